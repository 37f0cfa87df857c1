//! The order of the general engines' work, and how they share the threads.

use std::time::Duration;

use search_core::local::Random;
use search_core::threads::with_helpers;

use super::asp::Prover;
use super::patterns::{self, Patterns};
use super::repetition::Repetition;
use super::tables::Tables;
use super::templates;
use super::worker::{self, Start, Worker};
use crate::SolveError;
use crate::asp::IS_BUILT_IN;
use crate::lower::Tier;
use crate::model::Game;
use crate::solve::construct;
use crate::solve::search::Search;
use crate::solve::shape::Shape;

/// The first time slice of the annealer, and then of clingo. Each later one is twice as long.
const FIRST_SLICE: Duration = Duration::from_millis(200);
/// A search that has a season ends when it has gained nothing for this share of its time limit, and for as long as
/// its last gain took. One of a RobinX instance, which is a contest, takes all its time.
const PATIENCE: f64 = 0.1;
/// The most of the time that seating the teams in their templates may take.
const SEATING_SHARE: f64 = 0.2;

pub fn solve(search: &Search<'_>) -> Result<(), SolveError> {
    if search.problem.league.own_rules.is_some() {
        return solve_by_clingo(search);
    }
    let tables = Tables::new(search.problem);
    let mut random = Random::new(search.options.seed);
    let start = first_season(search, &tables, &mut random)?;
    if !search.goes_on() {
        return Ok(());
    }
    let threads = search.options.thread_count();
    let patterns = Patterns::default();
    let mut worker = |number: usize| {
        let seed = random.bits();
        let (tables, start, patterns) = (&tables, &start, &patterns);
        move || {
            let result = work(search, tables, start, patterns, seed, number);
            search.state().is_over = true;
            result
        }
    };
    let first = worker(0);
    let (own, helped) = with_helpers((1..threads).map(worker), first);
    helped.into_iter().fold(own, Result::and)
}

pub fn solve_by_clingo(search: &Search<'_>) -> Result<(), SolveError> {
    crate::asp::require()?;
    let tables = Tables::new(search.problem);
    let start = first_season(search, &tables, &mut Random::new(search.options.seed))?;
    Prover::new(&tables, search.options.seed).solve(search, &start.entries)
}

/// What the engines start from, valid or not.
fn first_season(search: &Search<'_>, tables: &Tables<'_>, random: &mut Random) -> Result<Start, SolveError> {
    let problem = search.problem;
    let given = |games: &[Game]| Ok(Start { entries: problem.rebook(games), seated: Vec::new() });
    if problem.is_rescheduling() {
        let nearest = search.state().nearest.clone().map(|(entries, _)| Start { entries, seated: Vec::new() });
        return nearest.map_or_else(|| given(&problem.places.iter().map(|place| place.0).collect::<Vec<_>>()), Ok);
    }
    if !search.options.start.is_empty() {
        return given(&search.options.start);
    }
    // Templates are whole round robins.
    if !problem.league.pairings.is_empty() {
        return Ok(Start { entries: Vec::new(), seated: Vec::new() });
    }
    let mut games = construct::season(problem, &templates::find(search, random)?, random);
    for (division, shape) in problem.league.divisions.iter().zip(Shape::all(problem)) {
        let calendar = &problem.league.calendars[division.calendar];
        if let Some(repetition) = Repetition::of(problem, calendar).filter(|_| shape.phased && shape.mirrored.is_none())
        {
            let own: Vec<Game> = games.extract_if(.., |game| division.teams.contains(game.home)).collect();
            games.extend(own.into_iter().flat_map(|game| repetition.images(game)));
        }
    }
    search.propose(problem.rebook(&games), "construction")?;
    if patterns::describe(tables) && search.goes_on() {
        let limits = search.for_share(SEATING_SHARE).limits();
        games = patterns::reseat(tables, &games, worker::weights(problem, Tier::Wish), random.bits(), limits);
        search.propose(problem.rebook(&games), "construction")?;
    }
    let entries = problem.rebook(&games);
    search.offer_nearest(entries.clone());
    Ok(Start { entries, seated: if patterns::suit(tables) { games } else { Vec::new() } })
}

/// Anneals in time slices of growing length, between which one thread lets clingo try for a proof.
fn work<'a>(
    search: &Search<'_>,
    tables: &'a Tables<'a>,
    start: &Start,
    patterns: &Patterns<'a>,
    seed: u64,
    number: usize,
) -> Result<(), SolveError> {
    let mut worker = Worker::new(tables, start, patterns, seed);
    let has_clingo = IS_BUILT_IN && number + 1 == search.options.thread_count();
    let mut prover = has_clingo.then(|| Prover::new(tables, seed));
    let mut slice_length = FIRST_SLICE;
    let is_promising = || {
        let patience = search.options.time_limit.mul_f64(PATIENCE);
        let state = search.state();
        let patience = if state.are_moves_proved { FIRST_SLICE } else { patience };
        patterns.is_under_way()
            || (search.problem.league.is_instance && !state.are_moves_proved)
            || state
                .best
                .as_ref()
                .is_none_or(|best| search.elapsed() < best.time + patience.max(best.time.min(5 * patience)))
    };
    while search.goes_on() && is_promising() && (worker.is_some() || prover.is_some()) {
        let until = search.elapsed() + slice_length;
        while let Some(worker) =
            worker.as_mut().filter(|_| search.elapsed() < until && search.goes_on() && is_promising())
        {
            worker.advance(search)?;
        }
        // Until a search for patterns fails, clingo has one look for a conflict, and the thread then helps with them.
        let is_needed = slice_length == FIRST_SLICE || !patterns.is_under_way() || patterns.has_failed();
        if let Some(prover) = prover.as_mut().filter(|_| IS_BUILT_IN && is_needed && search.goes_on()) {
            let slice =
                search.for_time(if search.options.thread_count() > 1 { 2 * slice_length } else { slice_length / 2 });
            prover.advance(&slice, &is_promising)?;
        }
        slice_length = (2 * slice_length).min(search.options.time_limit / 8).max(FIRST_SLICE);
    }
    Ok(())
}
