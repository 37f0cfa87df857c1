//! A schedule as each team sees it.

use crate::League;
use crate::rules::{Game, Set};

/// One game of one team.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Visit {
    pub round: usize,
    pub opponent: usize,
    pub at_home: bool,
}

pub struct Ledger<'a> {
    pub league: &'a League,
    /// For each team, its games by round.
    visits: Vec<Vec<Visit>>,
}

impl<'a> Ledger<'a> {
    pub fn new(league: &'a League, games: &[Game]) -> Self {
        let mut visits: Vec<_> = league.teams.iter().map(|_| Vec::with_capacity(league.rounds())).collect();
        for &Game { round, home, away } in games {
            visits[home].push(Visit { round, opponent: away, at_home: true });
            visits[away].push(Visit { round, opponent: home, at_home: false });
        }
        for season in &mut visits {
            season.sort_by_key(|visit| visit.round);
        }
        Self { league, visits }
    }

    pub fn of(&self, team: usize) -> &[Visit] {
        &self.visits[team]
    }

    /// The later game of each break of `team`.
    pub fn breaks(&self, team: usize) -> impl Iterator<Item = Visit> {
        self.of(team).windows(2).filter(|pair| pair[0].at_home == pair[1].at_home).map(|pair| pair[1])
    }

    pub fn all_breaks(&self) -> usize {
        (0..self.visits.len()).map(|team| self.breaks(team).count()).sum()
    }

    /// The games of `team`, in runs at one venue.
    pub fn runs(&self, team: usize) -> impl Iterator<Item = &[Visit]> {
        self.of(team).chunk_by(|a, b| a.at_home == b.at_home)
    }

    pub fn pairs(&self, teams: Set) -> impl Iterator<Item = (usize, usize)> {
        teams.iter().flat_map(move |a| teams.iter().filter(move |&b| a < b).map(move |b| (a, b)))
    }

    pub fn first_half_meetings(&self, a: usize, b: usize) -> usize {
        self.of(a).iter().filter(|visit| visit.opponent == b && visit.round < self.league.half()).count()
    }

    /// Each pair of `teams` that meets twice, and the rounds between its meetings.
    pub fn gaps(&self, teams: Set) -> impl Iterator<Item = (usize, usize, usize)> {
        teams.iter().flat_map(move |team| {
            let mut last_met = vec![None; self.visits.len()];
            self.of(team)
                .iter()
                .filter(move |visit| team < visit.opponent && teams.contains(visit.opponent))
                .filter_map(move |visit| {
                    let before: usize = last_met[visit.opponent].replace(visit.round)?;
                    Some((team, visit.opponent, (visit.round - before).saturating_sub(1)))
                })
        })
    }
}
