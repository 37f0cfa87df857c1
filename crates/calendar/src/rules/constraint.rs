//! Rules as the organiser states them, and the constraints that they come down to.

use super::Set;

/// One thing that the organiser asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// The rule in words, without a full stop.
    pub sentence: String,
    /// What each breach of a wish costs; `None` for a hard rule.
    pub weight: Option<u32>,
    /// What each breach of a hard rule adds to the infeasibility.
    pub severity: u32,
    pub constraints: Vec<Constraint>,
    /// The ground whose capacity this is.
    pub ground: Option<usize>,
}

impl Rule {
    pub fn new(sentence: String, weight: Option<u32>, constraints: Vec<Constraint>) -> Self {
        Self { sentence, weight, severity: 1, constraints, ground: None }
    }

    pub fn is_hard(&self) -> bool {
        self.weight.is_none()
    }

    pub fn price(&self) -> u32 {
        self.weight.unwrap_or(self.severity)
    }
}

/// Which of a team's games count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Home,
    Away,
    Either,
}

impl Side {
    pub fn includes(self, at_home: bool) -> bool {
        self == Self::Either || (self == Self::Home) == at_home
    }
}

/// The counts that are allowed. Any other deviates by its distance from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub least: usize,
    pub most: usize,
}

impl Range {
    /// More than any count can be.
    pub const UNBOUNDED: usize = 10_000;

    pub fn at_most(most: usize) -> Self {
        Self { least: 0, most }
    }

    pub fn at_least(least: usize) -> Self {
        Self { least, most: Self::UNBOUNDED }
    }
}

/// The constraint types of RobinX, by their names there, and the mirroring of the halves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Constraint {
    /// CA1: each team's games in `rounds`.
    Venues { teams: Set, rounds: Set, side: Side, range: Range },
    /// CA2: each team's games against `opponents` in `rounds`.
    Opponents { teams: Set, opponents: Set, rounds: Set, side: Side, range: Range },
    /// CA3: each team's games against `opponents` in every `length` rounds running.
    Stretch { teams: Set, opponents: Set, length: usize, side: Side, range: Range },
    /// CA3 over games rather than rounds: each team's games running at one venue.
    Run { teams: Set, longest: usize },
    /// CA4: the games of `teams` against `opponents` in each of `rounds`, each game counted once.
    EachRound { teams: Set, opponents: Set, rounds: Set, side: Side, range: Range },
    /// GA1: how many of `games`, as host and guest, are played in `rounds`.
    Games { games: Vec<(usize, usize)>, rounds: Set, range: Range },
    /// BR1: each team's breaks in `rounds`.
    Breaks { teams: Set, rounds: Set, side: Side, most: usize },
    /// BR2: the breaks of `teams` together in `rounds`.
    AllBreaks { teams: Set, rounds: Set, most: usize },
    /// FA2: for each pair, the difference between their home games so far, at its worst in `rounds`.
    Balance { teams: Set, rounds: Set, most: usize },
    /// SE1: the rounds between the two meetings of each pair.
    Gap { teams: Set, least: usize },
    /// Each round of the second half repeats its round of the first, with hosts swapped.
    Mirrored,
    /// No round does.
    Unmirrored,
}

impl Constraint {
    /// How many counts it bounds in a season of this length, which is a measure of the work that it makes.
    pub fn counts(&self, season: usize) -> usize {
        match *self {
            Self::Venues { teams, .. }
            | Self::Opponents { teams, .. }
            | Self::Breaks { teams, .. }
            | Self::Run { teams, .. } => teams.len(),
            Self::Stretch { teams, length, .. } => teams.len() * (season + 1).saturating_sub(length),
            Self::EachRound { teams, opponents, rounds, .. } => rounds.len() * (1 + teams.len() * opponents.len() / 32),
            Self::Games { ref games, .. } => 1 + games.len() / 32,
            Self::Balance { teams, .. } | Self::Gap { teams, .. } => teams.len() * teams.len() / 2,
            Self::AllBreaks { .. } | Self::Mirrored | Self::Unmirrored => 1,
        }
    }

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
