//! What the threads of one search share: the clock, the best schedule so far, and what is proved.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use search_core::{Limits, Stop};

use super::{Options, bound};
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

#[derive(Clone, Default)]
pub struct State {
    pub best: Option<Best>,
    /// Until there is a `best`, the round robin that breaks the hard rules least, and its infeasibility.
    pub nearest: Option<(Vec<Game>, u64)>,
    /// Nothing is better than `best`; so if there is none, the league is impossible.
    pub is_proved: bool,
    /// No schedule moves fewer games than `best`.
    pub are_moves_proved: bool,
    /// Nothing more is to be tried.
    pub is_over: bool,
}

/// Is told of each schedule that is the best so far, its audit, and the games that it moves.
pub type Listener<'a> = &'a (dyn Fn(&[Game], &Audit, usize) + Sync);

#[derive(Clone)]
pub struct Search<'a> {
    pub league: &'a League,
    pub options: &'a Options,
    /// The schedule to stay close to; empty unless rescheduling.
    pub published: &'a [Game],
    /// The rounds of it that have been played.
    pub played: usize,
    /// No schedule costs less.
    pub floor: u64,
    started: Instant,
    time_limit: Duration,
    listener: Listener<'a>,
    state: Arc<Mutex<State>>,
}

impl<'a> Search<'a> {
    pub fn new(league: &'a League, options: &'a Options, started: Instant) -> Self {
        let (floor, time_limit) = (bound::cost(league), options.time_limit);
        Self {
            league,
            options,
            published: &[],
            played: 0,
            floor,
            started,
            time_limit,
            listener: &|_, _, _| (),
            state: Arc::default(),
        }
    }

    pub fn reporting_to(self, state: Arc<Mutex<State>>, listener: Listener<'a>) -> Self {
        Self { state, listener, ..self }
    }

    /// A search of another league, on the same clock.
    pub fn of<'b>(&'b self, league: &'b League) -> Search<'b> {
        Search { time_limit: self.time_limit, ..Search::new(league, self.options, self.started) }
    }

    /// The same search, but for this long at most.
    pub fn for_time(&self, time: Duration) -> Self {
        Self { time_limit: self.time_limit.min(self.started.elapsed().saturating_add(time)), ..self.clone() }
    }

    /// The same, for this share of the time that is left.
    pub fn for_share(&self, share: f64) -> Self {
        if share < 1.0 { self.for_time(self.time_left().mul_f64(share)) } else { self.clone() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn score(&self) -> Option<Score> {
        self.state().best.as_ref().map(|best| best.score)
    }

    pub fn has_made_one(&self) -> bool {
        self.state().best.as_ref().is_some_and(|best| best.method != super::stages::GIVEN)
    }

    pub fn time_left(&self) -> Duration {
        self.time_limit.saturating_sub(self.started.elapsed())
    }

    /// The limit that has been reached, if any.
    pub fn stop(&self) -> Option<Stop> {
        self.limits().deadline().reached()
    }

    pub fn goes_on(&self) -> bool {
        !self.state().is_over && self.stop().is_none()
    }

    pub fn limits(&self) -> Limits {
        Limits::none().until(&self.options.limits.deadline()).timeout(self.time_left())
    }

    /// Whether a schedule with this many breaks could be the best so far.
    pub fn could_gain(&self, breaks: usize) -> bool {
        self.score().is_none_or(|best| bound::cost_of_breaks(self.league, breaks) < best.cost)
    }

    /// Two seasons of different cost differ by this at least. When every team plays in every round,
    /// a round has as many home breaks as away breaks, so breaks come in pairs.
    pub fn cost_step(&self) -> i64 {
        let league = self.league;
        if league.is_odd() || league.has_wishes() { 1 } else { (2 * i64::from(league.break_weight)).max(1) }
    }

    /// Whether `games` are shown to meet all the hard rules, those in ASP included, before the time is up.
    pub fn is_valid(&self, games: &[Game]) -> Result<bool, SolveError> {
        Ok(check::audit(self.league, games).infeasibility == 0
            && super::asp::accepts(self.league, games, &|| self.stop().is_none())?)
    }

    /// Checks `games`, which are claimed to meet the hard rules, and keeps them if they are the best so far.
    pub fn offer(&self, games: Vec<Game>, method: &'static str) -> Result<(), SolveError> {
        let audit = check::audit(self.league, &games);
        if let Some(violation) = audit.violations.iter().find(|violation| violation.hard) {
            return Err(SolveError::Check(format!("{}, but {}", violation.rule, violation.detail)));
        }
        let score = Score { moved: self.moved_by(&games), cost: self.league.cost(&audit) };
        let mut state = self.state();
        if state.best.as_ref().is_none_or(|best| score < best.score) {
            (self.listener)(&games, &audit, score.moved);
            state.best = Some(Best { games, score, method });
            state.is_proved |= score == Score { moved: 0, cost: self.floor };
            state.is_over |= state.is_proved || self.options.first_only;
        }
        Ok(())
    }

    /// Keeps a round robin that breaks hard rules, if nothing so far is nearer to meeting them.
    pub fn offer_nearest(&self, games: &[Game]) {
        if self.score().is_some() {
            return;
        }
        let (audit, mut state) = (check::audit(self.league, games), self.state());
        let least = state.nearest.as_ref().map_or(u64::MAX, |&(_, least)| least);
        if state.best.is_none() && (1..least).contains(&audit.infeasibility) {
            (self.listener)(games, &audit, self.moved_by(games));
            state.nearest = Some((games.to_vec(), audit.infeasibility));
        }
    }

    fn moved_by(&self, games: &[Game]) -> usize {
        let kept: HashSet<&Game> = games.iter().collect();
        self.published.iter().filter(|game| !kept.contains(game)).count()
    }

    /// Records that a search with nothing fixed found nothing better.
    pub fn prove(&self) {
        let mut state = self.state();
        (state.is_proved, state.are_moves_proved, state.is_over) = (true, true, true);
    }
}
