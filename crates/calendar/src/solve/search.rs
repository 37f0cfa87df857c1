//! What the engines of one search share: the clock, the incumbent, and what is proved.
//!
//! Every season that an engine offers passes the checker here before it becomes the incumbent.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use search_core::{Limits, Stop};

use super::allot::{self, Effort};
use super::bound::{self, Score};
use super::clock::Clock;
use super::options::Options;
use crate::asp::{Atom, Ending, Engine, Request};
use crate::check::check_as_given;
use crate::lower::{Place, Problem};
use crate::model::{Entry, Game};
use crate::{Audit, Schedule, SolveError};

/// The method of a season that was not made here.
pub const GIVEN: &str = "the start that was given";
/// The work between two looks at the clock, which is about a stride of any annealer.
const STRIDE_TIME: Duration = Duration::from_micros(300);
/// The work of checking a season, for each game.
const CHECK_TIME: Duration = Duration::from_micros(5);
/// The work of one call of clingo, and of each of its conflicts.
const CALL_TIME: Duration = Duration::from_millis(10);
const CONFLICT_TIME: Duration = Duration::from_micros(100);

/// The best valid season so far.
#[derive(Clone)]
pub struct Incumbent {
    pub entries: Vec<Entry>,
    pub score: Score,
    pub method: &'static str,
    /// When it was found, from the start of the search.
    pub time: Duration,
}

#[derive(Clone, Default)]
pub struct State {
    /// No schedule scores less.
    pub floor: Score,
    pub best: Option<Incumbent>,
    /// Until there is a `best`, the season that breaks the hard rules least, and its infeasibility.
    pub nearest: Option<(Vec<Entry>, u64)>,
    /// Nothing is better than `best`; so if there is none, the league is impossible.
    pub is_proved: bool,
    /// No schedule moves fewer games than `best`.
    pub are_moves_proved: bool,
    /// Nothing more is to be tried.
    pub is_over: bool,
    /// That of the [problem](Problem::offset).
    offset: i64,
}

impl State {
    pub fn of(problem: &Problem<'_>) -> Self {
        Self { floor: bound::score(problem), offset: problem.offset, ..Self::default() }
    }

    /// The cost of a score, as the checker has it.
    pub fn signed(&self, cost: u64) -> i64 {
        cost as i64 - self.offset
    }
}

/// A season that is the best so far.
pub struct Improvement {
    pub entries: Vec<Entry>,
    pub audit: Audit,
    pub moved: usize,
    pub lower_bound: u64,
}

pub type Listener<'a> = &'a (dyn Fn(Improvement) + Sync);

#[derive(Clone)]
pub struct Search<'a> {
    pub problem: &'a Problem<'a>,
    pub options: &'a Options,
    pub clock: Clock,
    time_limit: Duration,
    listener: Listener<'a>,
    state: Arc<Mutex<State>>,
}

impl<'a> Search<'a> {
    pub fn new(problem: &'a Problem<'a>, options: &'a Options, clock: Clock) -> Self {
        let state = Arc::new(Mutex::new(State::of(problem)));
        Self { problem, options, clock, time_limit: options.time_limit, listener: &|_| (), state }
    }

    pub fn reporting_to(self, state: Arc<Mutex<State>>, listener: Listener<'a>) -> Self {
        *state.lock().unwrap_or_else(PoisonError::into_inner) = self.state().clone();
        Self { state, listener, ..self }
    }

    /// A search of the same problem on the same clock, with an incumbent of its own.
    pub fn apart<'b>(&'b self, options: &'b Options) -> Search<'b> {
        Search {
            options,
            listener: &|_| (),
            state: Arc::new(Mutex::new(State { floor: self.floor(), offset: self.problem.offset, ..State::default() })),
            ..self.clone()
        }
    }

    /// A search of another problem, for the time that is left.
    pub fn aside<'b>(&self, problem: &'b Problem<'b>, options: &'b Options) -> Search<'b> {
        Search { time_limit: self.time_limit, ..Search::new(problem, options, self.clock.clone()) }
    }

    /// The same search, but for this long at most.
    pub fn for_time(&self, time: Duration) -> Self {
        Self { time_limit: self.time_limit.min(self.elapsed().saturating_add(time)), ..self.clone() }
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

    pub fn floor(&self) -> Score {
        self.state().floor
    }

    /// Records that no season costs less than this.
    pub fn raise_bound(&self, cost: u64) {
        let mut state = self.state();
        if self.problem.league.has_open_totals {
            return;
        }
        state.floor.cost = state.floor.cost.max(cost);
        state.is_proved |= state.best.as_ref().is_some_and(|best| best.score == state.floor);
        state.is_over |= state.is_proved;
    }

    pub fn has_made_one(&self) -> bool {
        self.state().best.as_ref().is_some_and(|best| best.method != GIVEN)
    }

    pub fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    pub fn time_left(&self) -> Duration {
        self.time_limit.saturating_sub(self.elapsed())
    }

    /// The limit that has been reached, if any.
    pub fn stop(&self) -> Option<Stop> {
        self.clock.stop(self.time_limit)
    }

    /// An engine asks this after each stride, so it counts as one.
    pub fn has_time(&self) -> bool {
        self.clock.charge(STRIDE_TIME);
        self.stop().is_none()
    }

    pub fn goes_on(&self) -> bool {
        self.has_time() && !self.state().is_over
    }

    /// For a short search of search-core's, which knows only the wall clock.
    pub fn limits(&self) -> Limits {
        let limits = Limits::none().until(&self.clock.deadline);
        if self.clock.counts_work() { limits } else { limits.timeout(self.time_left()) }
    }

    /// [`Engine::solve`], on this search's clock.
    pub fn ask_clingo(
        &self,
        engine: &mut Engine,
        request: &Request<'_>,
        goes_on: impl Fn() -> bool,
        found: impl FnMut(Vec<Atom>) -> Result<(), SolveError>,
    ) -> Result<Ending, SolveError> {
        if !self.clock.counts_work() {
            return engine.solve(request, goes_on, found);
        }
        // Whether it is asked while it is at work depends on the machine.
        if !goes_on() {
            return Ok(Ending::Unfinished);
        }
        let conflicts = request.conflicts.min(1 + self.time_left().div_duration_f64(CONFLICT_TIME) as u64);
        let request = Request { conflicts, bound: request.bound.clone(), ..*request };
        let ending = self.clock.pausing(|| engine.solve(&request, goes_on, found))?;
        self.clock.charge(CALL_TIME + CONFLICT_TIME.mul_f64(engine.conflicts()?));
        Ok(ending)
    }

    /// `entries` with their pitches and duties, and what the checker says of them.
    pub fn audited(&self, entries: Vec<Entry>, effort: Effort) -> (Vec<Entry>, Audit) {
        self.clock.charge(CHECK_TIME * entries.len() as u32);
        let schedule = Schedule::from_entries(self.problem.league, allot::complete(self.problem, entries, effort));
        (schedule.to_entries(), check_as_given(&schedule))
    }

    pub fn score_of(&self, entries: &[Entry], audit: &Audit) -> Score {
        let places = entries.iter().flat_map(|(game, booking)| [Place(*game, None), Place(*game, booking.date)]);
        let filled: HashSet<Place> = if self.problem.is_rescheduling() { places.collect() } else { HashSet::new() };
        let moved = self.problem.places.iter().filter(|place| !filled.contains(place)).count();
        let times: HashSet<_> = entries
            .iter()
            .filter(|_| !self.problem.times.is_empty())
            .map(|(game, booking)| (Place(*game, booking.date), booking.kick_off))
            .collect();
        let retimed = self.problem.times.iter().filter(|time| !times.contains(time)).count();
        Score {
            moved,
            spare: audit.spare_games + retimed,
            cost: (audit.signed_cost + self.problem.offset).try_into().unwrap_or(0),
        }
    }

    /// Keeps `entries` if they are the best so far, and says whether they are shown to meet all the hard rules, those
    /// in ASP included.
    pub fn propose(&self, entries: Vec<Entry>, method: &'static str) -> Result<bool, SolveError> {
        // The checker lets an organiser agree on any day, but a search may use only the league's.
        if entries.iter().any(|(game, booking)| self.problem.slots.find(*game, booking).is_none()) {
            return Ok(false);
        }
        let (entries, audit) = self.audited(entries, Effort::Greedy);
        let games = || entries.iter().map(|(game, _)| game).map(Game::numbers);
        let is_valid = match &self.problem.league.own_rules {
            Some(own) if audit.infeasibility == 0 => own.accepts(games(), &|| self.stop().is_none())?,
            _ => audit.infeasibility == 0,
        };
        if is_valid {
            self.keep(entries, audit, method);
        }
        Ok(is_valid)
    }

    /// The same for an engine that knows every rule, so that a fault in its season is a fault of its own.
    pub fn offer(&self, entries: Vec<Entry>, method: &'static str) -> Result<(), SolveError> {
        let (entries, audit) = self.audited(entries, Effort::Greedy);
        if let Some(violation) = audit.violations.iter().find(|violation| violation.hard) {
            return Err(SolveError::Check(format!("{}, but {}", violation.rule, violation.detail)));
        }
        self.keep(entries, audit, method);
        Ok(())
    }

    fn keep(&self, entries: Vec<Entry>, audit: Audit, method: &'static str) {
        let score = self.score_of(&entries, &audit);
        let mut state = self.state();
        if state.best.as_ref().is_none_or(|best| score < best.score) {
            (self.listener)(Improvement {
                entries: entries.clone(),
                audit,
                moved: score.moved,
                lower_bound: state.signed(state.floor.cost).try_into().unwrap_or(0),
            });
            state.best = Some(Incumbent { entries, score, method, time: self.elapsed() });
            state.is_proved |= score == state.floor && !self.problem.league.has_open_totals;
            state.are_moves_proved |= self.problem.is_rescheduling() && score.moved == state.floor.moved;
            state.is_over |= state.is_proved || self.options.first_only;
        }
    }

    /// Puts a fairer form of the incumbent in its place, unless that scores worse.
    pub fn replace(&self, entries: Vec<Entry>) {
        let (entries, audit) = self
            .audited(entries, Effort::Even(if self.clock.counts_work() { Duration::MAX } else { self.time_left() }));
        let score = self.score_of(&entries, &audit);
        if let Some(best) = self.state().best.as_mut().filter(|best| audit.infeasibility == 0 && score <= best.score) {
            *best = Incumbent { entries, score, ..*best };
        }
    }

    /// Keeps a season that breaks hard rules, if nothing so far is nearer to meeting them.
    pub fn offer_nearest(&self, entries: Vec<Entry>) {
        if self.score().is_some() {
            return;
        }
        let (entries, audit) = self.audited(entries, Effort::Greedy);
        let mut state = self.state();
        let least = state.nearest.as_ref().map_or(u64::MAX, |&(_, least)| least);
        if state.best.is_none() && (1..least).contains(&audit.infeasibility) {
            let moved = self.score_of(&entries, &audit).moved;
            state.nearest = Some((entries.clone(), audit.infeasibility));
            (self.listener)(Improvement {
                entries,
                audit,
                moved,
                lower_bound: state.signed(state.floor.cost).try_into().unwrap_or(0),
            });
        }
    }

    /// Records that a search with nothing fixed found nothing better.
    pub fn prove(&self) {
        let mut state = self.state();
        state.is_proved = !self.problem.league.has_open_totals;
        state.are_moves_proved = state.is_proved;
        state.is_over = true;
    }
}
