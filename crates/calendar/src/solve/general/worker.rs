//! One thread's annealing: which run comes next.

use std::time::Duration;

use search_core::local::Random;

use super::annealing::{Annealing, Run};
use super::patterns::{Patterns, Step};
use super::season::{self, Match};
use super::start;
use super::tables::Tables;
use super::timetable::{Timetable, Totals};
use crate::SolveError;
use crate::lower::{Kind, Problem, Related, Sequence, Tier};
use crate::model::{Entry, Game};
use crate::solve::bound::Score;
use crate::solve::search::Search;

const METHOD: &str = "annealing";
/// Checking a season takes milliseconds, so a run shows its best no more often than this.
const REPORT_INTERVAL: Duration = Duration::from_millis(250);
/// The attempts of the shortest run, for each game that it moves.
const MIN_EFFORT: u64 = 200;
/// The attempts to seat the teams in their templates, for each team.
const SEATING_EFFORT: u64 = 50;
/// A wish is met for good only at a temperature far below its weight, since it has many more ways to fail.
const COLDEST: f64 = 0.15;
/// Any warmer, as a share of a wish's weight, and a run forgets the season that it started from.
const HOTTEST: f64 = 0.9;
/// The first [levels](Run::levels) of a run that looks for any season, improves one, or mends one gently.
const LOOSE_LEVELS: [f64; 2] = [1.5, 6.0];
const MIDDLE_LEVELS: [f64; 2] = [2.0, 5.0];
const FIRM_LEVELS: [f64; 2] = [3.0, 6.0];
/// Those of a run that lets rules give way before the round robin does, which suits leagues with tight patterns.
const PLIANT_LEVELS: [f64; 2] = [2.2, 3.0];
/// A sparse season can go from one valid state to another without breaking anything, and loses by doing so.
const RIGID_LEVELS: [f64; 2] = [20.0, 15.0];
/// What a good move changes travel by, in mean fares; and prices, in mean deviations.
const TRAVEL_STEP: f64 = 0.4;
const PRICE_STEP: f64 = 0.7;
/// The most of the time limit that one run takes.
const MAX_RUN_SHARE: f64 = 0.25;
/// That share, and the last temperature, where rebooking settles a season soon, and many short runs gain more.
const SPARSE_RUNS: (f64, f64) = (0.05, 0.25);
const MAX_DOUBLINGS: usize = 12;
/// The shares of moves that are aimed at a violated part.
const REPAIR_FOCUS: f64 = 0.6;
const PLIANT_FOCUS: f64 = 0.9;
const IMPROVEMENT_FOCUS: f64 = 0.4;
/// With more calendars than this, all are seldom valid at once while they are warm, so a run warms only one.
const MAX_CALENDARS_AT_ONCE: usize = 4;
/// The runs that fail to find a valid season before patterns are tried afresh.
const RUNS_BETWEEN_PATTERNS: u32 = 3;
/// Each of those is kept this short, since in a large league only patterns are likely to succeed.
const MAX_ATTEMPTS_BETWEEN_PATTERNS: u64 = 400_000;
/// See [`Patterns::begin`].
const THRIFT: f64 = 1.0;

fn score_of(totals: Totals) -> Score {
    Score {
        moved: totals[Tier::Move as usize] as usize,
        spare: totals[Tier::Spare as usize] as usize,
        cost: totals[Tier::Wish as usize] as u64,
    }
}

/// The dearest step of a tier's cost, and the cheapest.
pub fn weights(problem: &Problem<'_>, tier: Tier) -> (f64, f64) {
    let steps = problem.terms_of(tier).map(|term| f64::from(term.weight) * usual_step(&term.kind));
    (steps.clone().reduce(f64::max).unwrap_or(1.0), steps.reduce(f64::min).unwrap_or(1.0))
}

/// By how much a good move changes the deviation.
fn usual_step(kind: &Kind) -> f64 {
    let step = match kind {
        Kind::Sequence(_, Sequence::Travel(fares)) => TRAVEL_STEP * fares.mean(),
        Kind::Related(_, Related::Spending { prices, .. }) => {
            let count = prices.len().max(1) as f64;
            let mean = prices.values().map(|&price| i64::from(price)).sum::<i64>() as f64 / count;
            let deviations: i64 = prices.values().map(|&price| (f64::from(price) - mean).abs() as i64).sum();
            PRICE_STEP * deviations as f64 / count
        }
        _ => 1.0,
    };
    step.max(1.0)
}

/// What the threads start from.
pub struct Start {
    pub entries: Vec<Entry>,
    /// The templates with the teams seated, from which a search for patterns begins; empty if that does not suit.
    pub seated: Vec<Game>,
}

pub struct Worker<'w, 'a> {
    annealing: Annealing<'a>,
    start: &'w Start,
    patterns: &'w Patterns<'a>,
    /// The runs so far that looked for any valid season, and for a better one.
    repairs: u32,
    improvements: usize,
    /// The repairs after which patterns are tried.
    next_patterns: u32,
    /// The attempts that the last whole run made in a second.
    pace: f64,
}

impl<'w, 'a> Worker<'w, 'a> {
    pub fn new(tables: &'a Tables<'a>, start: &'w Start, patterns: &'w Patterns<'a>, seed: u64) -> Option<Self> {
        let games = start::complete(tables, &start.entries, &mut Random::new(seed))?;
        let annealing = Annealing::new(Timetable::new(tables, games), !seed);
        Some(Self { annealing, start, patterns, repairs: 0, improvements: 0, next_patterns: 0, pace: f64::MAX })
    }

    fn tables(&self) -> &'a Tables<'a> {
        self.annealing.timetable.season.tables
    }

    fn load(&mut self, entries: &[Entry]) {
        if let Some(games) = start::complete(self.tables(), entries, &mut self.annealing.random) {
            self.annealing.timetable = Timetable::new(self.tables(), games);
        }
    }

    /// One run, or one step of a search for patterns.
    pub fn advance(&mut self, search: &Search<'_>) -> Result<(), SolveError> {
        // A fault or two in the templates is soon mended by moving whole games, which keeps their few breaks.
        let is_near = self.repairs == 0 && self.annealing.timetable.totals()[Tier::Hard as usize] <= 2;
        if self.repairs >= self.next_patterns && !is_near && !self.start.seated.is_empty() && search.score().is_none() {
            self.patterns.begin(self.tables(), &self.start.seated, 0.0);
            self.next_patterns = self.repairs + RUNS_BETWEEN_PATTERNS;
        }
        match self.patterns.step(&mut self.annealing.random, &|| search.goes_on()) {
            Step::Idle => {}
            Step::Unfinished => return Ok(()),
            Step::Found(games) => {
                let entries = search.problem.rebook(&games);
                let is_first = search.score().is_none();
                self.load(&entries);
                // The quick search is followed by one that heeds the cost.
                if search.propose(entries, "choosing venues first")? && is_first && !self.start.seated.is_empty() {
                    self.patterns.begin(
                        self.tables(),
                        &self.start.seated,
                        THRIFT / weights(search.problem, Tier::Wish).1,
                    );
                    return Ok(());
                }
            }
        }
        let own = self.annealing.timetable.record.map(score_of);
        let better = search
            .state()
            .best
            .as_ref()
            .filter(|best| own.is_none_or(|own| best.score < own))
            .map(|best| best.entries.clone());
        better.into_iter().for_each(|entries| self.load(&entries));
        let before = self.annealing.timetable.record.map(score_of);
        let run = if before.is_some() { self.improvement(search) } else { self.repair() };
        let started = search.elapsed();
        self.anneal(search, run)?;
        if before.is_some() && !run.only_seating {
            self.pace = run.attempts as f64 / (search.elapsed() - started).as_secs_f64();
        }
        self.annealing.timetable.restore();
        Ok(())
    }

    /// The next run towards a first valid season. The early ones heed the tier that matters most, so that they keep
    /// what is good in the start.
    fn repair(&mut self) -> Run {
        let problem = self.tables().problem;
        let games = self.annealing.timetable.season.games.len() as u64;
        self.repairs += 1;
        let aim =
            [Tier::Move, Tier::Spare, Tier::Wish].into_iter().find(|&tier| problem.has(tier)).unwrap_or(Tier::Hard);
        let temperature = 0.5 * weights(problem, aim).1;
        let run = Run {
            aim: Tier::Hard,
            temperatures: (1.0, 1.0),
            levels: LOOSE_LEVELS,
            attempts: ((MIN_EFFORT * games) << self.repairs.min(3)).min(if self.start.seated.is_empty() {
                u64::MAX
            } else {
                MAX_ATTEMPTS_BETWEEN_PATTERNS
            }),
            calendar: None,
            only_seating: false,
            rebooks: false,
            focus: REPAIR_FOCUS,
            wants_any: true,
        };
        match self.repairs {
            1 => Run { aim, temperatures: (temperature, temperature), levels: FIRM_LEVELS, ..run },
            repairs if repairs % 2 == 1 => Run { levels: PLIANT_LEVELS, focus: PLIANT_FOCUS, ..run },
            _ => run,
        }
    }

    /// The next run from the best season. Runs take turns at the tiers and the calendars, and grow longer.
    fn improvement(&mut self, search: &Search<'_>) -> Run {
        let floor = search.floor();
        let tables = self.tables();
        let best = self.annealing.timetable.record.map_or(floor, score_of);
        self.improvements += 1;
        let tiers = [
            (Tier::Move, best.moved > floor.moved),
            (Tier::Spare, best.spare > floor.spare),
            (Tier::Wish, best.cost > floor.cost),
        ];
        let open: Vec<Tier> = tiers.into_iter().filter_map(|(tier, is_open)| is_open.then_some(tier)).collect();
        let random = &mut self.annealing.random;
        let aim = open.get(random.below(open.len().max(1))).copied().unwrap_or(Tier::Wish);
        let (dearest, cheapest) = weights(tables.problem, aim);
        let weight = cheapest * (dearest / cheapest).powf(random.fraction());
        let calendars = tables.calendar_teams.len();
        let calendar = (calendars > MAX_CALENDARS_AT_ONCE).then_some(self.improvements % calendars);
        let games = self
            .annealing
            .timetable
            .season
            .games
            .iter()
            .filter(|game| calendar.is_none_or(|it| it == tables.calendar_of(game.home())));
        let cycle = 2 * calendar.map_or(1, |_| calendars);
        let doublings = (self.improvements / cycle).min(MAX_DOUBLINGS);
        let is_sparse = tables.is_sparse.iter().all(|&is_sparse| is_sparse);
        let (share, coldest) = if is_sparse { SPARSE_RUNS } else { (MAX_RUN_SHARE, COLDEST) };
        let time = search.options.time_limit.mul_f64(share / (cycle / 2) as f64).min(search.time_left());
        let shortest = 2 * MIN_EFFORT * games.count() as u64;
        // A long run has the time to find its way back from further off.
        let least_warmth = COLDEST + (HOTTEST - COLDEST) * doublings.min(4) as f64 / 8.0;
        let run = Run {
            aim,
            temperatures: (
                weight * (least_warmth + (HOTTEST - least_warmth) * random.fraction()).max(coldest),
                coldest * cheapest,
            ),
            levels: if is_sparse { RIGID_LEVELS } else { MIDDLE_LEVELS },
            attempts: (shortest << doublings).min((self.pace * time.as_secs_f64()) as u64).max(shortest / 8),
            calendar,
            only_seating: false,
            rebooks: is_sparse,
            focus: IMPROVEMENT_FOCUS,
            wants_any: false,
        };
        // Exchanging teams keeps the templates' few breaks, so the wishes get that first.
        let is_seating =
            self.improvements == 1 && aim == Tier::Wish && tables.problem.terms_of(aim).any(|term| term.rule.is_some());
        if is_seating {
            Run {
                only_seating: true,
                rebooks: false,
                calendar: None,
                attempts: SEATING_EFFORT * tables.problem.league.teams.len() as u64,
                ..run
            }
        } else {
            run
        }
    }

    fn anneal(&mut self, search: &Search<'_>, run: Run) -> Result<(), SolveError> {
        let tables = self.tables();
        let mut result = Ok(true);
        let mut reported = search.elapsed();
        // The annealer's count of teams on duty is not exact, so its seasons are only proposed.
        let report = |timetable: &Timetable<'_>| match timetable.record.map(score_of) {
            Some(own) if search.score().is_none_or(|best| own < best) => {
                search.propose(season::entries(tables, &timetable.best), METHOD)
            }
            _ => Ok(true),
        };
        let mut nearest: Option<(i64, Vec<Match>)> = None;
        let stride_time = self.annealing.stride_time();
        self.annealing.run(run, |timetable| {
            search.clock.charge(stride_time);
            let faults = timetable.totals()[Tier::Hard as usize];
            if timetable.record.is_none() && nearest.as_ref().is_none_or(|&(least, _)| faults < least) {
                nearest = Some((faults, timetable.season.games.clone()));
            }
            if search.elapsed() - reported >= REPORT_INTERVAL {
                result = report(timetable);
                reported = search.elapsed();
            }
            result.is_ok()
                && search.goes_on()
                && timetable.record.map(score_of) != Some(search.floor())
                && !(run.wants_any && search.score().is_some())
        });
        result?;
        let timetable = &mut self.annealing.timetable;
        if !report(timetable)? {
            timetable.record = None;
        }
        nearest
            .filter(|_| timetable.record.is_none())
            .into_iter()
            .for_each(|(_, games)| search.offer_nearest(season::entries(tables, &games)));
        Ok(())
    }
}
