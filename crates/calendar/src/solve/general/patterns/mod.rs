//! Home-away patterns first and opponents second, for divisions of different lengths that share grounds.
//!
//! No template suits them all, and annealing whole games is slow to untangle the clashes, since each change of venue
//! must travel from division to division. Patterns alone are bits, and settle quickly. Each division then looks for
//! its opponents by itself, and may change whatever venues the others leave free.

mod rows;
mod seating;
mod venues;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use search_core::local::{Annealer, Random};

use super::tables::Tables;
use crate::model::Game;
use crate::solve::compact;
use crate::solve::construct::{self, Pattern, Rounds};
use crate::solve::shape::Shape;
pub use seating::reseat;
use venues::{TEMPERATURE, Venues};

/// The attempts between two looks for faults, for each team.
const STRIDE_PER_TEAM: u64 = 4;
const STRIDES_PER_STEP: usize = 100;
/// The search begins this many times warmer, for so many strides. Patterns that stay near the templates' are too
/// alike for opponents to be found.
const WARMTH: f64 = 2.5;
const WARM_STRIDES: usize = 200;
/// What is only desirable is charged less and less over this many strides, until the hard terms can be met.
const FADING_STRIDES: usize = 2000;
const LIKENESS_PRICE: f64 = 0.25 * TEMPERATURE;
/// Patterns that have not settled after this many strides probably cannot.
const MAX_STRIDES: usize = 5000;
/// The exact cover finds the opponents at once, or is slower than annealing.
const COVER_RESTARTS: usize = 3;
/// The attempts of the annealer on one division, for each of its games.
const ATTEMPTS_PER_GAME: u64 = 25_000;
/// How often divisions may fail, for each that there is.
const FAILURES_PER_DIVISION: usize = 3;

/// Whether every division plays whole round robins in full rounds, which patterns can describe.
pub fn describe(tables: &Tables<'_>) -> bool {
    let league = tables.problem.league;
    league.divisions.iter().all(|division| division.is_compact) && league.rounds() < Rounds::BITS as usize
}

/// Whether a search for new patterns suits the league.
pub fn suit(tables: &Tables<'_>) -> bool {
    let shapes = Shape::all(tables.problem);
    describe(tables) && shapes.len() > 1 && shapes.into_iter().all(Pattern::suits)
}

pub enum Step {
    /// There is no search to work on.
    Idle,
    Unfinished,
    /// Whole round robins that keep the hard terms about venues.
    Found(Vec<Game>),
}

/// The search for patterns that the threads share. It goes on in short steps, and each thread takes other divisions.
#[derive(Default)]
pub struct Patterns<'a> {
    search: Mutex<Option<PatternSearch<'a>>>,
    has_failed: AtomicBool,
}

impl<'a> Patterns<'a> {
    fn search(&self) -> MutexGuard<'_, Option<PatternSearch<'a>>> {
        self.search.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Begins a search unless one is under way. `start` must be whole round robins. `thrift` is what a unit of cost is
    /// charged at first, as a share of the temperature: more gives fewer breaks, and makes opponents harder to find.
    pub fn begin(&self, tables: &'a Tables<'a>, start: &[Game], thrift: f64) {
        self.search().get_or_insert_with(|| PatternSearch::new(tables, start, thrift));
    }

    pub fn is_under_way(&self) -> bool {
        self.search.try_lock().map_or(true, |search| search.is_some())
    }

    /// Whether any search has been given up.
    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    pub fn step(&self, random: &mut Random, goes_on: &dyn Fn() -> bool) -> Step {
        let mut guard = self.search();
        let Some(search) = guard.as_mut() else { return Step::Idle };
        let is_settled = search.settle_venues(random, goes_on);
        if search.strides > MAX_STRIDES || search.failures > FAILURES_PER_DIVISION * search.games.len() {
            *guard = None;
            self.has_failed.store(true, Ordering::Relaxed);
            return Step::Idle;
        }
        if !is_settled {
            return Step::Unfinished;
        }
        let Some(task) = search.next_task() else {
            return guard.take().map_or(Step::Idle, |search| Step::Found(search.into_games()));
        };
        drop(guard);
        let found = task.find_opponents(random, goes_on);
        self.search().iter_mut().for_each(|search| search.record(task.division, found.clone(), random));
        Step::Unfinished
    }
}

struct PatternSearch<'a> {
    venues: Venues<'a>,
    /// Each division's games, between the places of its teams.
    games: Vec<Vec<Game>>,
    /// For each division, the threads that are looking for its opponents.
    claims: Vec<usize>,
    thrift: f64,
    strides: usize,
    failures: usize,
}

impl<'a> PatternSearch<'a> {
    fn new(tables: &'a Tables<'a>, start: &[Game], thrift: f64) -> Self {
        let problem = tables.problem;
        let venues = Venues::new(tables, Pattern::of_rows(problem.league.teams.len(), start));
        let mut games = vec![Vec::new(); venues.members.len()];
        for &game in start {
            let division = problem.league.teams[game.home].division.0;
            let place = |team| venues.members[division].partition_point(|&member| member < team);
            games[division].push(Game { home: place(game.home), away: place(game.away), ..game });
        }
        Self { venues, claims: vec![0; games.len()], games, thrift, strides: 0, failures: 0 }
    }

    /// Anneals the patterns for a while, and says whether they keep every hard term.
    fn settle_venues(&mut self, random: &mut Random, goes_on: &dyn Fn() -> bool) -> bool {
        for _ in (0..STRIDES_PER_STEP).take_while(|_| goes_on()) {
            let left = |strides: usize| (1.0 - self.strides as f64 / strides as f64).max(0.0);
            self.venues.wish_price = (TEMPERATURE * self.thrift * left(FADING_STRIDES)) as i64;
            self.venues.likeness_price = (LIKENESS_PRICE * left(FADING_STRIDES / 2)) as i64;
            if self.venues.find_faults(random) == 0 && (self.strides >= WARM_STRIDES || self.strides == 0) {
                return true;
            }
            let temperature = TEMPERATURE * (1.0 + (WARMTH - 1.0) * left(WARM_STRIDES));
            let attempts = STRIDE_PER_TEAM * self.venues.patterns.len() as u64;
            let _ = Annealer::new(attempts).cooling(temperature, temperature).seed(random.bits()).run(&mut self.venues);
            self.strides += 1;
        }
        false
    }

    fn is_open(&self, division: usize) -> bool {
        self.venues.members[division].iter().any(|&team| self.venues.settled[team] != Some(self.venues.patterns[team]))
    }

    /// A division whose patterns have no opponents yet. Small ones fail most often, so they come while few are settled.
    fn next_task(&mut self) -> Option<Task> {
        let venues = &self.venues;
        let open = (0..self.games.len()).filter(|&division| self.is_open(division));
        let division = open.min_by_key(|&division| (self.claims[division], venues.shapes[division].teams))?;
        self.claims[division] += 1;
        let teams = venues.members[division].iter();
        Some(Task {
            division,
            shape: venues.shapes[division],
            patterns: teams.clone().map(|&team| venues.patterns[team]).collect(),
            barred: teams.map(|&team| venues.barred(team)).collect(),
            near: self.games[division].clone(),
        })
    }

    fn record(&mut self, division: usize, found: Option<Vec<Game>>, random: &mut Random) {
        self.claims[division] = self.claims[division].saturating_sub(1);
        match found {
            _ if !self.is_open(division) => {}
            Some(games) => {
                self.venues.settle(division, Pattern::of_rows(self.venues.shapes[division].teams, &games));
                self.games[division] = games;
            }
            None => {
                self.venues.shake(division, random);
                self.failures += 1;
            }
        }
    }

    fn into_games(self) -> Vec<Game> {
        let divisions = self.venues.members.iter().zip(&self.games);
        divisions
            .flat_map(|(teams, games)| {
                games.iter().map(|game| Game { home: teams[game.home], away: teams[game.away], ..*game })
            })
            .collect()
    }
}

/// One division's search for opponents.
struct Task {
    division: usize,
    shape: Shape,
    patterns: Vec<Pattern>,
    /// The venues that each team may not take instead.
    barred: Vec<Pattern>,
    near: Vec<Game>,
}

impl Task {
    fn find_opponents(&self, random: &mut Random, goes_on: &dyn Fn() -> bool) -> Option<Vec<Game>> {
        construct::choose_opponents(self.shape, &self.patterns, &self.near, COVER_RESTARTS, random).or_else(|| {
            let start = any_opponents(self.shape, &self.patterns);
            compact::solve_division(
                self.shape,
                &self.barred,
                &start,
                ATTEMPTS_PER_GAME * start.len() as u64,
                random.bits(),
                goes_on,
            )
        })
    }
}

/// Games with these patterns, whoever meets whom.
fn any_opponents(shape: Shape, patterns: &[Pattern]) -> Vec<Game> {
    let of_round = |round: usize| {
        let hosts = (0..shape.teams).filter(move |&row| patterns[row].home >> round & 1 == 1);
        let guests = (0..shape.teams).filter(move |&row| patterns[row].away >> round & 1 == 1);
        hosts.zip(guests).map(move |(home, away)| Game { round, home, away })
    };
    (0..shape.legs * shape.leg_length()).flat_map(of_round).collect()
}
