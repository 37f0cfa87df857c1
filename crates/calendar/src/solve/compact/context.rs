//! The shared search, in the terms of the compact engines.

use std::ops::Deref;
use std::time::Duration;

use super::round_robin::RoundRobin;
use crate::SolveError;
use crate::model::{Entry, Game};
use crate::solve::bound;
use crate::solve::search::Search;

#[derive(Clone)]
pub struct Context<'a> {
    search: Search<'a>,
    pub league: &'a RoundRobin,
    pub published: &'a [Game],
}

impl<'a> Deref for Context<'a> {
    type Target = Search<'a>;

    fn deref(&self) -> &Search<'a> {
        &self.search
    }
}

pub fn games_of(entries: &[Entry]) -> Vec<Game> {
    entries.iter().map(|&(game, _)| game).collect()
}

impl<'a> Context<'a> {
    pub fn new(search: &Search<'a>, league: &'a RoundRobin) -> Self {
        Self { search: search.clone(), league, published: &league.published }
    }

    pub fn for_time(&self, time: Duration) -> Self {
        Self { search: self.search.for_time(time), ..*self }
    }

    pub fn for_share(&self, share: f64) -> Self {
        Self { search: self.search.for_share(share), ..*self }
    }

    /// The incumbent's games, and how it was found.
    pub fn best(&self) -> Option<(Vec<Game>, &'static str)> {
        self.state().best.as_ref().map(|best| (games_of(&best.entries), best.method))
    }

    /// What a season costs for having this many breaks.
    pub fn cost_of_breaks(&self, breaks: usize) -> u64 {
        bound::cost_of_breaks(self.problem, &[breaks])
    }

    /// Whether a schedule with this many breaks could be the best so far.
    pub fn could_gain(&self, breaks: usize) -> bool {
        self.score().is_none_or(|best| self.cost_of_breaks(breaks) < best.cost)
    }

    /// Two seasons of different cost differ by this at least. When every team plays in every round,
    /// a round has as many home breaks as away breaks, so breaks come in pairs.
    pub fn cost_step(&self) -> i64 {
        let league = self.league;
        if league.is_odd() || league.has_wishes() { 1 } else { (2 * i64::from(league.break_weight)).max(1) }
    }

    pub fn propose(&self, games: &[Game], method: &'static str) -> Result<bool, SolveError> {
        self.search.propose(self.problem.rebook(games), method)
    }

    pub fn offer(&self, games: &[Game], method: &'static str) -> Result<(), SolveError> {
        self.search.offer(self.problem.rebook(games), method)
    }

    pub fn offer_nearest(&self, games: &[Game]) {
        self.search.offer_nearest(self.problem.rebook(games));
    }
}
