//! The order of the work.
//!
//! No stage is sure to pay, so each gets a budget of conflicts, and the budgets double from one pass
//! to the next. Unlike seconds, conflicts make a run repeatable. Only a stage that fixes nothing can
//! prove anything.

use std::sync::atomic::{AtomicUsize, Ordering};

use search_core::local::Random;

use super::asp::{self, Free};
use super::construction::Construction;
use super::direct::{self, EFFORT_PER_TEAM, Plans};
use super::search::Search;
use super::seating::{self, is_about_venues, is_impartial};
use super::{Encoding, bound, repair};
use crate::SolveError;
use crate::rules::Game;

/// The conflicts that one call of clingo gets in the first pass.
pub const CONFLICTS: u64 = 3000;
/// Beyond this many teams clingo seldom improves on a construction, and each copy of it is large.
const MOST_TEAMS_FOR_POLISH: usize = 26;

pub fn run(search: &Search<'_>) -> Result<(), SolveError> {
    asp::validate(search.league)?;
    if search.options.encoding == Encoding::Textbook {
        return asp::textbook(search);
    }
    if bound::shortage(search.league).is_some() || has_venue_conflict(search)? {
        search.prove();
        return Ok(());
    }
    if !search.published.is_empty() {
        return repair::run(search);
    }
    let shared = Shared {
        search,
        plans: Plans::new(search.league),
        whole_tried: 0.into(),
        venues_tried: 0.into(),
        patterns_tried: 0.into(),
    };
    // Most leagues are finished here, on one thread, and so come out the same on every machine.
    let mut first = Worker::new(&shared, 0);
    first.construct(1)?;
    let is_large = search.league.teams.len() > MOST_TEAMS_FOR_POLISH;
    if search.score().is_some() && !search.league.has_wishes() && (is_large || !asp::IS_BUILT_IN) {
        return Ok(());
    }
    first.given_venues(1)?;
    if !search.goes_on() {
        return Ok(());
    }
    let helpers = if is_large { 0 } else { search.options.threads.get() - 1 };
    std::thread::scope(|scope| {
        let (shared, hint) = (&shared, first.hint.clone());
        let spawn = |number: usize| {
            let hint = hint.clone();
            std::thread::Builder::new()
                .spawn_scoped(scope, move || Worker { hint, ..Worker::new(shared, number) }.work())
                .ok()
        };
        let helpers: Vec<_> = (1..=helpers).map_while(spawn).collect();
        let own = first.work();
        helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .fold(own, Result::and)
    })
}

/// Worth asking only if a rule tells some team where to play.
fn has_venue_conflict(search: &Search<'_>) -> Result<bool, SolveError> {
    let league = search.league;
    let mut constraints =
        league.rules.iter().filter(|rule| rule.is_hard() && rule.ground.is_none()).flat_map(|rule| &rule.constraints);
    let is_likely =
        constraints.any(|constraint| is_about_venues(league, constraint) && !is_impartial(league, constraint));
    Ok(asp::IS_BUILT_IN && is_likely && search.goes_on() && asp::venue_conflict(search)?.is_some())
}

/// The constructions, and how many of each list have been handed out.
struct Shared<'a> {
    search: &'a Search<'a>,
    plans: Plans,
    whole_tried: AtomicUsize,
    venues_tried: AtomicUsize,
    patterns_tried: AtomicUsize,
}

impl Shared<'_> {
    /// The next of `plans` that could still gain, starting over when all have had a turn.
    fn next(&self, plans: &[Construction], tried: &AtomicUsize) -> Option<Construction> {
        let promising = plans.iter().take_while(|plan| self.search.could_gain(plan.breaks)).count();
        let turn = tried.fetch_add(1, Ordering::Relaxed);
        plans.get(turn.checked_rem(promising)?).copied().filter(|_| self.search.goes_on())
    }
}

struct Worker<'a> {
    shared: &'a Shared<'a>,
    number: usize,
    random: Random,
    /// A construction that is nearly valid, for the free stage to start from.
    hint: Vec<Game>,
}

impl<'a> Worker<'a> {
    fn new(shared: &'a Shared<'a>, number: usize) -> Self {
        let seed = Random::new(shared.search.options.seed).bits().wrapping_add(number as u64);
        Self { shared, number, random: Random::new(Random::new(seed).bits()), hint: Vec::new() }
    }

    fn work(mut self) -> Result<(), SolveError> {
        let search = self.shared.search;
        let result = self.passes();
        search.state().is_over |= result.is_err();
        result
    }

    fn passes(&mut self) -> Result<(), SolveError> {
        let (search, mut free) = (self.shared.search, None);
        let is_large = search.league.teams.len() > MOST_TEAMS_FOR_POLISH;
        for effort in (0..40).map(|pass| 1 << pass).take_while(|_| search.goes_on()) {
            // Odd threads keep to the free stage, so that neither kind of work waits for the other.
            if self.number.is_multiple_of(2) || !asp::IS_BUILT_IN {
                self.construct(effort)?;
                if !is_large {
                    self.given_venues(effort)?;
                    self.given_patterns(effort)?;
                }
            }
            if asp::IS_BUILT_IN && search.goes_on() {
                let free = match &mut free {
                    Some(free) => free,
                    None => free.insert(Free::new(search, &self.hint, self.random.bits())?),
                };
                free.advance(search, effort * CONFLICTS)?;
                free.improve(search, 20 * effort, &mut self.random)?;
            }
        }
        Ok(())
    }

    /// How many constructions a stage tries in a pass, and the effort that each gets.
    fn share_out(effort: u64) -> (u64, u64) {
        let each = effort.isqrt();
        (effort / each, each)
    }

    fn construct(&mut self, effort: u64) -> Result<(), SolveError> {
        let (shared, (count, each)) = (self.shared, Self::share_out(effort));
        for _ in 0..3 * count {
            let Some(plan) = shared.next(&shared.plans.whole, &shared.whole_tried) else { break };
            let games = direct::attempt(shared.search, plan, each, self.random.bits())?;
            if self.hint.is_empty() {
                self.hint = games;
            }
        }
        Ok(())
    }

    /// Seats the teams by the rules about venues, and lets clingo choose the opponents.
    fn given_venues(&mut self, effort: u64) -> Result<(), SolveError> {
        let (shared, league, (count, each)) = (self.shared, self.shared.search.league, Self::share_out(effort));
        for _ in (0..4 * count).take_while(|_| asp::IS_BUILT_IN) {
            let Some(plan) = shared.next(&shared.plans.venues, &shared.venues_tried) else { break };
            let attempts = each * EFFORT_PER_TEAM * league.teams.len() as u64;
            let matters = |constraint: &_| is_about_venues(league, constraint);
            let seated = seating::seat(
                league,
                &plan.games(league),
                matters,
                attempts,
                self.random.bits(),
                shared.search.limits(),
            );
            if seated.faults == 0 {
                asp::given_venues(shared.search, &seated.games, each * CONFLICTS, self.random.bits())?;
            }
            if self.hint.is_empty() {
                self.hint = seated.games;
            }
        }
        Ok(())
    }

    /// Lets clingo seat the teams too; and then choose the second half's patterns as well.
    fn given_patterns(&mut self, effort: u64) -> Result<(), SolveError> {
        let (shared, league, (count, each)) = (self.shared, self.shared.search.league, Self::share_out(effort));
        for _ in (0..count).take_while(|_| asp::IS_BUILT_IN) {
            let Some(plan) = shared.next(&shared.plans.venues, &shared.patterns_tried) else { break };
            let rows = plan.games(league);
            asp::given_patterns(shared.search, &rows, each * CONFLICTS, self.random.bits())?;
            if league.phased && !league.is_odd() {
                asp::given_first_half(shared.search, &rows, 2 * each * CONFLICTS, self.random.bits())?;
            }
        }
        Ok(())
    }
}
