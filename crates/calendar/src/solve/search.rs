//! What the threads of one search share: the clock, the best schedule so far, and what is proved.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use search_core::{Limits, Stop};

use super::{Options, Progress, bound};
use crate::rules::Game;
use crate::{Audit, League, SolveError, check};

/// Lower is better, and moves count before all else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub moved: usize,
    pub cost: u64,
}

#[derive(Clone)]
pub struct Best {
    pub games: Vec<Game>,
    pub score: Score,
    pub method: &'static str,
}

#[derive(Default)]
pub struct State {
    pub best: Option<Best>,
    /// Nothing is better than `best`; so if there is none, the league is impossible.
    pub is_proved: bool,
    /// No schedule moves fewer games than `best`.
    pub are_moves_proved: bool,
    /// Nothing more is to be tried.
    pub is_over: bool,
}

pub struct Search<'a> {
    pub league: &'a League,
    pub options: &'a Options,
    /// The schedule to stay close to; empty unless rescheduling.
    pub published: &'a [Game],
    /// No schedule costs less.
    pub floor: u64,
    started: Instant,
    progress: &'a (dyn Fn(Progress) + Sync),
    state: Mutex<State>,
}

impl<'a> Search<'a> {
    pub fn new(
        league: &'a League,
        options: &'a Options,
        started: Instant,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Self {
        let floor = bound::breaks(league) as u64 * u64::from(league.break_weight);
        Self { league, options, published: &[], floor, started, progress, state: Mutex::default() }
    }

    /// A search of another league, on the same clock.
    pub fn of<'b>(&'b self, league: &'b League) -> Search<'b> {
        Search::new(league, self.options, self.started, &|_| ())
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn score(&self) -> Option<Score> {
        self.state().best.as_ref().map(|best| best.score)
    }

    /// The limit that has been reached, if any.
    pub fn stop(&self) -> Option<Stop> {
        let is_late = self.started.elapsed() >= self.options.time_limit;
        self.options.token.is_cancelled().then_some(Stop::Cancelled).or(is_late.then_some(Stop::Timeout))
    }

    pub fn goes_on(&self) -> bool {
        !self.state().is_over && self.stop().is_none()
    }

    pub fn limits(&self) -> Limits {
        Limits::none()
            .cancel_on(self.options.token.clone())
            .timeout(self.options.time_limit.saturating_sub(self.started.elapsed()))
    }

    /// Whether a schedule with this many breaks could be the best so far.
    pub fn could_gain(&self, breaks: usize) -> bool {
        self.score().is_none_or(|best| breaks as u64 * u64::from(self.league.break_weight) < best.cost)
    }

    /// Two seasons of different cost differ by this at least. When every team plays in every round,
    /// a round has as many home breaks as away breaks, so breaks come in pairs.
    pub fn cost_step(&self) -> i64 {
        let league = self.league;
        if league.is_odd() || league.has_wishes() { 1 } else { (2 * i64::from(league.break_weight)).max(1) }
    }

    /// Checks `games`, which are claimed to meet the hard rules, and keeps them if they are the best so far.
    pub fn offer(&self, games: Vec<Game>, method: &'static str) -> Result<(), SolveError> {
        let audit = check::audit(self.league, &games);
        match audit.violations.iter().find(|violation| violation.hard) {
            Some(violation) => return Err(SolveError::Check(format!("{}, but {}", violation.rule, violation.detail))),
            None => self.keep(games, &audit, method),
        }
        Ok(())
    }

    fn keep(&self, games: Vec<Game>, audit: &Audit, method: &'static str) {
        let kept: HashSet<&Game> = games.iter().collect();
        let moved = self.published.iter().filter(|game| !kept.contains(game)).count();
        let score = Score { moved, cost: cost(self.league, audit) };
        let mut state = self.state();
        if state.best.as_ref().is_none_or(|best| score < best.score) {
            state.best = Some(Best { games, score, method });
            state.is_proved |= score == Score { moved: 0, cost: self.floor };
            state.is_over |= state.is_proved || self.options.first_only;
            (self.progress)(Progress {
                breaks: audit.breaks,
                objective: audit.objective,
                moved,
                lower_bound: self.floor,
            });
        }
    }

    /// Records that a search with nothing fixed found nothing better.
    pub fn prove(&self) {
        let mut state = self.state();
        (state.is_proved, state.are_moves_proved, state.is_over) = (true, true, true);
    }
}

pub fn cost(league: &League, audit: &Audit) -> u64 {
    audit.objective + audit.breaks as u64 * u64::from(league.break_weight)
}
