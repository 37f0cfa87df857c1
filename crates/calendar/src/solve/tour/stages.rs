//! The order of the work on a travelling tournament: a construction, beam searches where their tables fit, and
//! annealing.

use std::time::Duration;

use search_core::local::Random;
use search_core::threads::with_helpers;

use super::annealing::{Recipe, Walk};
use super::beam::{BYTES_PER_WIDTH, Beam};
use super::construction;
use super::grid::Grid;
use super::heuristic::{self, Heuristic, Progress};
use super::tournament::Tournament;
use crate::SolveError;
use crate::model::Game;
use crate::solve::search::Search;
use crate::solve::trips::{MAX_TRIP, Routes};

/// The memory of the tables and of all the threads' beams together.
const MAX_BYTES: usize = 240 << 20;
/// The work of one entry of a table, and of one node of a beam.
const ENTRY_TIME: Duration = Duration::from_nanos(350);
const NODE_TIME: Duration = Duration::from_nanos(250);
/// The most of the time that the tables may take.
const TABLE_SHARE: f64 = 0.5;
/// The first beam's width, and how many times wider each next one may be.
const FIRST_WIDTH: usize = 500;
const WIDENING: usize = 8;
/// A thread stops when this many searches in a row end at the best season's cost, which is then likely the least.
const AGREEMENTS: usize = 6;
/// Checking a season takes milliseconds, so a run shows its best no more often than this.
const REPORT_INTERVAL: Duration = Duration::from_millis(500);

/// From random rounds, for where neither the construction nor beam search does well.
const MELT: Recipe = Recipe {
    temperatures: (1.0, 0.25),
    least_price: 0.1,
    margin: 3.0,
    longest_chain: 12,
    stride_time: Duration::from_millis(3),
};
/// From the construction. Its pattern outlasts this heat, while the teams find better places in it.
const RESEAT: Recipe = Recipe {
    temperatures: (0.6, 0.1),
    least_price: 4.0,
    margin: 1.0,
    longest_chain: 6,
    stride_time: Duration::from_micros(500),
};
/// From the best of the beams.
const POLISH: Recipe = Recipe {
    temperatures: (0.15, 0.05),
    least_price: 2.0,
    margin: 1.0,
    longest_chain: 12,
    stride_time: Duration::from_millis(2),
};
/// A run for n teams takes n to the sixth times this at most; longer ones gain less than more of them.
const RUN_TIME: f64 = 4e-6;

pub fn solve(search: &Search<'_>, tournament: &Tournament) -> Result<(), SolveError> {
    let start = construction::season(tournament).games();
    if !search.propose(search.problem.rebook(&start), "construction")? {
        search.offer_nearest(search.problem.rebook(&start));
    }
    let routes = tables(search, tournament);
    let mut random = Random::new(search.options.seed);
    let mut thread = |_| {
        let mut worker = Worker { search, tournament, random: Random::new(random.bits()), agreements: 0 };
        let routes = routes.as_deref();
        move || {
            routes.map_or(Ok(()), |routes| worker.search_beams(routes)).and_then(|()| worker.anneal(routes.is_some()))
        }
    };
    let first = thread(0);
    let (own, helped) = with_helpers((1..search.options.thread_count()).map(thread), first);
    helped.into_iter().fold(own, Result::and)
}

/// Each team's routes, if beam search suits the tournament and there is time for them.
fn tables(search: &Search<'_>, tournament: &Tournament) -> Option<Vec<Routes>> {
    let teams = tournament.teams;
    (teams <= Progress::MAX_TEAMS && !tournament.is_mirrored && tournament.longest_runs[0] <= MAX_TRIP).then_some(())?;
    let each = ENTRY_TIME * (1 << (teams - 1));
    let share = teams.div_ceil(search.options.thread_count());
    (each * (share as u32) < search.time_left().mul_f64(TABLE_SHARE)).then_some(())?;
    let job = |first: usize| {
        move || {
            let own = (first..teams.min(first + share)).take_while(|_| search.goes_on());
            own.map(|team| heuristic::routes(tournament, team))
                .inspect(|_| search.clock.charge(each))
                .collect::<Vec<_>>()
        }
    };
    let (mut routes, others) = with_helpers((share..teams).step_by(share).map(job), job(0));
    routes.extend(others.into_iter().flatten());
    (routes.len() == teams).then_some(routes)
}

struct Worker<'w> {
    search: &'w Search<'w>,
    tournament: &'w Tournament,
    random: Random,
    agreements: usize,
}

impl Worker<'_> {
    fn goes_on(&self) -> bool {
        self.agreements < AGREEMENTS && self.search.goes_on()
    }

    /// Takes the result of one search.
    fn conclude(&mut self, games: &[Game], method: &'static str) -> Result<(), SolveError> {
        let travel = Grid::new(self.tournament, games).travel as u64;
        self.agreements =
            if self.search.score().is_some_and(|best| best.cost == travel) { self.agreements + 1 } else { 0 };
        self.search.offer(self.search.problem.rebook(games), method)
    }

    /// Each beam is as wide as the memory allows, and as the pace of the one before says that there is time for.
    fn search_beams(&mut self, routes: &[Routes]) -> Result<(), SolveError> {
        let search = self.search;
        let table_bytes: usize = routes.iter().map(Routes::bytes).sum();
        let widest = ((MAX_BYTES - table_bytes) / search.options.thread_count()).saturating_sub(Heuristic::BYTES)
            / BYTES_PER_WIDTH;
        let mut heuristic = Heuristic::new(self.tournament, routes);
        let mut width = FIRST_WIDTH.min(widest);
        while width >= FIRST_WIDTH && self.goes_on() {
            let started = search.elapsed();
            let found = Beam::new(self.tournament, &mut heuristic, width, self.random.bits()).search(|nodes| {
                search.clock.charge(NODE_TIME * nodes as u32);
                search.goes_on()
            });
            found.map_or(Ok(()), |games| self.conclude(&games, "beam search"))?;
            // A wider beam takes longer over each node, since less of it is in the cache.
            let affordable = 0.8 * width as f64 * search.time_left().div_duration_f64(search.elapsed() - started);
            width = (affordable as usize).min(widest).min(WIDENING * width);
        }
        Ok(())
    }

    fn anneal(&mut self, has_beams: bool) -> Result<(), SolveError> {
        let search = self.search;
        let tournament = self.tournament;
        while self.goes_on() {
            let best =
                search.state().best.as_ref().map(|best| best.entries.iter().map(|entry| entry.0).collect::<Vec<_>>());
            let best = best.filter(|games| games.iter().all(|game| game.round < tournament.rounds()));
            let is_large = tournament.teams > Progress::MAX_TEAMS && !tournament.is_mirrored;
            let walk = match best.map(|games| Grid::new(tournament, &games)) {
                Some(best) if has_beams => Walk::new(best, POLISH),
                Some(best) if is_large => Walk::new(best, RESEAT),
                _ => Walk::new(construction::any_season(tournament, &mut self.random), MELT),
            };
            let longest = Duration::from_secs_f64(RUN_TIME * (tournament.teams as f64).powi(6));
            self.run(walk, search.time_left().min(longest))?;
        }
        Ok(())
    }

    fn run(&mut self, mut walk: Walk<'_>, length: Duration) -> Result<(), SolveError> {
        let search = self.search;
        let started = search.elapsed();
        let mut reported = started;
        while search.goes_on() && search.elapsed() < started + length {
            walk.stride((search.elapsed() - started).div_duration_f64(length), &mut self.random);
            search.clock.charge(walk.recipe.stride_time);
            let is_news = || search.score().is_none_or(|best| (walk.record as u64) < best.cost);
            let is_due = search.elapsed() > reported + REPORT_INTERVAL || search.options.first_only;
            if let Some(games) = walk.best.as_ref().filter(|_| is_due && is_news()) {
                search.offer(search.problem.rebook(games), "annealing")?;
                reported = search.elapsed();
            }
        }
        walk.best.map_or(Ok(()), |games| self.conclude(&games, "annealing"))
    }
}
