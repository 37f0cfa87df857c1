//! The terms of a problem, by rounds and venues alone.

use super::set::Set;
use crate::model::{Bounds, RuleId, Side};

/// The constraints that come from one rule.
#[derive(Clone, Debug)]
pub struct Rule {
    pub id: RuleId,
    /// `None` if they are hard.
    pub weight: Option<u32>,
    pub constraints: Vec<Constraint>,
}

impl Rule {
    pub fn is_hard(&self) -> bool {
        self.weight.is_none()
    }
}

/// The constraint types of RobinX, by their names there, and the mirroring of the halves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Constraint {
    /// CA1: each team's games in `rounds`.
    Venues { teams: Set, rounds: Set, side: Side, range: Bounds },
    /// CA2: each team's games against `opponents` in `rounds`.
    Opponents { teams: Set, opponents: Set, rounds: Set, side: Side, range: Bounds },
    /// CA3: each team's games against `opponents` in every `length` rounds running.
    Window { teams: Set, opponents: Set, length: usize, side: Side, range: Bounds },
    /// CA3 over games rather than rounds: each team's games running at one venue.
    Run { teams: Set, longest: usize },
    /// CA4: the games of `teams` against `opponents` in each of `rounds`, each game counted once.
    EachRound { teams: Set, opponents: Set, rounds: Set, side: Side, range: Bounds },
    /// GA1: how many of `games`, as host and guest, are played in `rounds`.
    Games { games: Vec<(usize, usize)>, rounds: Set, range: Bounds },
    /// BR1: each team's breaks in `rounds`.
    Breaks { teams: Set, rounds: Set, side: Side, most: usize },
    /// BR2: the breaks of `teams` together in `rounds`.
    TotalBreaks { teams: Set, rounds: Set, most: usize },
    /// FA2: for each pair, the difference between their home games so far, at its worst in `rounds`.
    Balance { teams: Set, rounds: Set, most: usize },
    /// SE1: the rounds between the two meetings of each pair.
    Separation { teams: Set, least: usize },
    /// Each round of the second half repeats its round of the first, with hosts swapped.
    Mirrored,
    /// No round does.
    Unmirrored,
}

impl Constraint {
    /// The games that it counts as host and guest, if it is of a type that counts over a whole round.
    pub fn counted_games(&self) -> Option<Vec<(usize, usize)>> {
        let mut counted = match *self {
            Self::Games { ref games, .. } => games.clone(),
            Self::EachRound { teams, opponents, side, .. } => {
                let pairs = teams.iter().flat_map(|team| opponents.iter().map(move |opponent| (team, opponent)));
                let both_ways = pairs.filter(|(team, opponent)| team != opponent).flat_map(|(team, opponent)| {
                    [side.includes(true).then_some((team, opponent)), side.includes(false).then_some((opponent, team))]
                });
                both_ways.flatten().collect()
            }
            _ => return None,
        };
        counted.sort_unstable();
        counted.dedup();
        Some(counted)
    }
}
