//! The order of the work, and how the exact stages and the annealer share it.

use std::time::Duration;

use search_core::local::Random;
use search_core::threads::with_helpers;

use super::annealing::{self, Annealing};
use super::asp::{self, MAX_TEAMS_FOR_PROOF};
use super::constraint::Constraint;
use super::context::Context;
use super::exact::{Constructions, Exact};
use super::repair;
use super::seating::{is_about_venues, is_impartial};
use crate::SolveError;
use crate::asp::IS_BUILT_IN;
use crate::model::Side;

/// With more constraints than this, the exact stages seldom find a season, and take long to set up.
const MAX_CONSTRAINTS_FOR_EXACT: usize = 250;
/// The share of the time in which both methods are tried, before the better takes over.
const CONTEST: f64 = 0.3;
/// Constructions miss the fewest breaks in the smallest leagues. So many short runs of annealing find them, in a second.
const RUNS_IN_PLACE_OF_CLINGO: usize = 100;

pub fn run(search: &Context<'_>) -> Result<(), SolveError> {
    let league = search.league;
    if has_venue_conflict(search)? {
        search.prove();
        return Ok(());
    }
    if !search.published.is_empty() {
        return repair::run(search);
    }
    let constructions = Constructions::new(league);
    let mut first = Worker::new(search, &constructions, 0);
    // Most leagues are finished here, on one thread, and so come out the same on every machine.
    if suits_exact(search)
        && first.exact.begin(&search.for_share(if annealing::suits(league) { CONTEST } else { 1.0 }))?
    {
        let runs = if !IS_BUILT_IN && league.teams.len() <= MAX_TEAMS_FOR_PROOF { RUNS_IN_PLACE_OF_CLINGO } else { 0 };
        return (0..runs).try_for_each(|_| first.annealing.short_run(search));
    }
    if !search.goes_on() {
        return Ok(());
    }
    let helper = |number: usize| {
        let mut helper = Worker::new(search, &constructions, number);
        helper.exact.hint = first.exact.hint.clone();
        move || helper.work()
    };
    let helpers: Vec<_> = (1..search.options.thread_count()).map(helper).collect();
    let (own, helped) = with_helpers(helpers, || first.work());
    helped.into_iter().fold(own, Result::and)
}

/// Worth asking only if a rule tells some team where to play.
fn has_venue_conflict(search: &Context<'_>) -> Result<bool, SolveError> {
    let league = search.league;
    let is_shared_ground = |constraint: &&Constraint| matches!(**constraint, Constraint::EachRound { rounds, side: Side::Home, range, .. } if rounds == league.all_rounds() && range.most > 0);
    let mut constraints = league.hard_constraints().filter(|constraint| !is_shared_ground(constraint));
    let is_likely =
        constraints.any(|constraint| is_about_venues(league, constraint) && !is_impartial(league, constraint));
    Ok(IS_BUILT_IN
        && is_likely
        && search.goes_on()
        && search.score().is_none()
        && asp::venue_conflict(search)?.is_some())
}

/// Beyond small leagues, what the exact stages are good at is seasons with very few breaks, or with few rules.
fn suits_exact(search: &Context<'_>) -> bool {
    let league = search.league;
    let is_light = league.rules.iter().map(|rule| rule.constraints.len()).sum::<usize>() <= MAX_CONSTRAINTS_FOR_EXACT;
    let counts_breaks = search.cost_of_breaks(2 * league.shape.min_breaks()) > 0;
    let wants_fewest_breaks = league.break_weight > 0 || is_light && (counts_breaks || !league.has_wishes());
    let needs_fewest_breaks = league.hard_constraints().any(|constraint| {
        let fewest = Constraint::TotalBreaks {
            teams: league.everyone(),
            rounds: league.all_rounds(),
            most: league.shape.min_breaks(),
        };
        *constraint == fewest
    });
    !annealing::suits(league) || league.teams.len() <= MAX_TEAMS_FOR_PROOF || wants_fewest_breaks || needs_fewest_breaks
}

struct Worker<'a> {
    search: &'a Context<'a>,
    number: usize,
    exact: Exact<'a>,
    annealing: Annealing,
}

impl<'a> Worker<'a> {
    fn new(search: &'a Context<'a>, constructions: &'a Constructions, number: usize) -> Self {
        let seed = Random::new(search.options.seed).bits().wrapping_add(number as u64);
        let exact = Exact::new(constructions, Random::new(seed).bits());
        Self { search, number, exact, annealing: Annealing::new(Random::new(!seed).bits()) }
    }

    fn work(mut self) -> Result<(), SolveError> {
        let (search, league) = (self.search, self.search.league);
        let is_small = IS_BUILT_IN && league.teams.len() <= MAX_TEAMS_FOR_PROOF;
        let is_plain = suits_exact(search) && !league.has_wishes() && search.has_made_one();
        let result = match annealing::suits(league) {
            true if !is_small && !is_plain => self.contest(),
            true if league.has_wishes() => {
                self.annealing.short_run(search).and_then(|()| self.exact.passes(search, self.number))
            }
            _ => self.exact.passes(search, self.number),
        };
        search.state().is_over |= result.is_err();
        result
    }

    /// The last thread tries the exact stages while the others anneal; one alone does both in turn.
    fn contest(&mut self) -> Result<(), SolveError> {
        let (search, threads) = (self.search, self.search.options.thread_count());
        let (is_last, has_rival) = (self.number + 1 == threads, suits_exact(search));
        if is_last && has_rival {
            self.exact.passes(&search.for_share(CONTEST), 0)?;
        }
        // Only clingo can show that there is nothing to find, so it gets turns of growing length.
        let mut turn = (search.time_left() / 10).min(Duration::from_secs(1));
        while is_last && IS_BUILT_IN && search.goes_on() && search.score().is_none() {
            self.annealing.find_valid(&search.for_time(turn.saturating_mul(if has_rival { 1 } else { 5 })))?;
            self.exact.test_feasibility(&search.for_time(turn))?;
            turn = turn.saturating_mul(3);
        }
        self.annealing.find_valid(search)?;
        self.annealing.try_starts(search, search.time_left())?;
        let is_outdone = search.state().best.as_ref().is_some_and(|best| best.method != annealing::METHOD);
        if is_last && has_rival && is_outdone {
            self.exact.passes(&search.for_share(if threads == 1 { 0.7 } else { 1.0 }), 0)?;
        }
        self.annealing.finish(search)
    }
}
