//! The stages that start from constructions, and those that clingo solves freely.
//!
//! No stage is sure to pay, so each gets a budget of conflicts, and the budgets double from one pass
//! to the next. Unlike seconds, conflicts make a run repeatable. Only a stage that fixes nothing can
//! prove anything.

use std::sync::atomic::{AtomicUsize, Ordering};

use search_core::local::Random;

use super::annealing;
use super::asp::{self, Free};
use super::constraint::Rule;
use super::context::{self, Context};
use super::direct::{self, EFFORT_PER_TEAM, Plans};
use super::round_robin::RoundRobin;
use super::seating::{self, is_about_venues};
use crate::SolveError;
use crate::asp::IS_BUILT_IN;
use crate::model::Game;
use crate::solve::construct::Construction;

/// The conflicts that one call of clingo gets in the first pass.
pub const CONFLICTS: u64 = 3000;
/// Beyond this many teams clingo seldom improves on a construction, and each copy of it is large.
const MAX_TEAMS_FOR_POLISH: usize = 26;

/// The constructions, and how many of each list have been handed out.
pub struct Constructions {
    plans: Plans,
    whole_tried: AtomicUsize,
    venues_tried: AtomicUsize,
    patterns_tried: AtomicUsize,
}

impl Constructions {
    pub fn new(league: &RoundRobin) -> Self {
        Self { plans: Plans::new(league), whole_tried: 0.into(), venues_tried: 0.into(), patterns_tried: 0.into() }
    }

    /// The next of `plans` that could still gain, starting over when all have had a turn.
    fn next(&self, search: &Context<'_>, plans: &[Construction], tried: &AtomicUsize) -> Option<Construction> {
        let promising = plans.iter().take_while(|plan| search.could_gain(plan.breaks)).count();
        let turn = tried.fetch_add(1, Ordering::Relaxed);
        plans.get(turn.checked_rem(promising)?).copied().filter(|_| search.goes_on())
    }
}

/// One thread's share of these stages.
pub struct Exact<'a> {
    constructions: &'a Constructions,
    random: Random,
    /// The effort of the next pass.
    effort: u64,
    /// A construction that is nearly valid, for the free stage to start from.
    pub hint: Vec<Game>,
}

impl<'a> Exact<'a> {
    pub fn new(constructions: &'a Constructions, seed: u64) -> Self {
        Self { constructions, random: Random::new(seed), effort: 1, hint: Vec::new() }
    }

    /// The quickest stages. Says whether more work would be wasted.
    pub fn begin(&mut self, search: &Context<'_>) -> Result<bool, SolveError> {
        self.construct(search, 1)?;
        if !IS_BUILT_IN && search.goes_on() {
            direct::attempt_template(search, &mut self.random)?;
        }
        let is_large = search.league.teams.len() > MAX_TEAMS_FOR_POLISH;
        if search.has_made_one() && !search.league.has_wishes() && (is_large || !IS_BUILT_IN) {
            return Ok(true);
        }
        self.given_venues(search, 1).map(|()| false)
    }

    /// All the stages in turn, on the thread of this `number`.
    pub fn passes(&mut self, search: &Context<'_>, number: usize) -> Result<(), SolveError> {
        let (is_large, mut free) = (search.league.teams.len() > MAX_TEAMS_FOR_POLISH, None);
        let opens_venues = IS_BUILT_IN && !annealing::must_price_venues(search);
        while search.goes_on() && self.effort < 1 << 40 && (number == 0 || !is_large) {
            let effort = self.effort;
            // Odd threads keep to the free stage, so that neither kind of work waits for the other.
            if number.is_multiple_of(2) || !IS_BUILT_IN {
                self.construct(search, effort)?;
                if !is_large {
                    self.given_venues(search, effort)?;
                }
                if !is_large && opens_venues {
                    self.given_patterns(search, effort)?;
                }
            }
            if opens_venues && search.goes_on() {
                let free = match &mut free {
                    Some(free) => free,
                    None => free.insert(Free::new(search, &self.hint, self.random.bits())?),
                };
                free.advance(search, effort * CONFLICTS)?;
                free.improve(search, 20 * effort, &mut self.random)?;
            }
            self.effort *= 2;
        }
        Ok(())
    }

    /// Until there is a valid season, has clingo look for one near the nearest, or prove that there is none.
    pub fn test_feasibility(&mut self, search: &Context<'_>) -> Result<(), SolveError> {
        let mut league = search.league.clone();
        league.rules.retain(Rule::is_hard);
        let options = search.options.clone().first_only();
        let bare = Context::new(&search.apart(&options), &league);
        let mut free = None;
        while bare.goes_on() && search.goes_on() && search.score().is_none() {
            let nearest =
                search.state().nearest.clone().map_or(self.hint.clone(), |(entries, _)| context::games_of(&entries));
            let free = match &mut free {
                Some(free) => free,
                None => free.insert(Free::new(&bare, &nearest, self.random.bits())?),
            };
            free.advance(&bare, 3 * CONFLICTS)?;
        }
        let state = std::mem::take(&mut *bare.state());
        match state.best {
            Some(best) => search.offer(&context::games_of(&best.entries), best.method)?,
            None if state.is_proved => search.prove(),
            None => {}
        }
        Ok(())
    }

    /// How many constructions a stage tries in a pass, and the effort that each gets.
    fn share_out(effort: u64) -> (u64, u64) {
        let each = effort.isqrt();
        (effort / each, each)
    }

    fn construct(&mut self, search: &Context<'_>, effort: u64) -> Result<(), SolveError> {
        let (shared, (count, each)) = (self.constructions, Self::share_out(effort));
        for _ in 0..3 * count {
            let Some(plan) = shared.next(search, &shared.plans.whole, &shared.whole_tried) else { break };
            let games = direct::attempt(search, plan, each, self.random.bits())?;
            if self.hint.is_empty() {
                self.hint = games;
            }
        }
        Ok(())
    }

    /// Seats the teams by the rules about venues, and lets clingo choose the opponents.
    fn given_venues(&mut self, search: &Context<'_>, effort: u64) -> Result<(), SolveError> {
        let (shared, league, (count, each)) = (self.constructions, search.league, Self::share_out(effort));
        for _ in (0..4 * count).take_while(|_| IS_BUILT_IN) {
            let Some(plan) = shared.next(search, &shared.plans.venues, &shared.venues_tried) else { break };
            let attempts = each * EFFORT_PER_TEAM * league.teams.len() as u64;
            let matters = |constraint: &_| is_about_venues(league, constraint);
            let seated = seating::seat(search, &plan.games(league.shape), matters, attempts, self.random.bits());
            if seated.faults == 0 {
                asp::given_venues(search, &seated.games, each * CONFLICTS, self.random.bits())?;
            }
            if self.hint.is_empty() {
                self.hint = seated.games;
            }
        }
        Ok(())
    }

    /// Lets clingo seat the teams too; and then choose the second half's patterns as well.
    fn given_patterns(&mut self, search: &Context<'_>, effort: u64) -> Result<(), SolveError> {
        let (shared, league, (count, each)) = (self.constructions, search.league, Self::share_out(effort));
        for _ in 0..count {
            let Some(plan) = shared.next(search, &shared.plans.venues, &shared.patterns_tried) else { break };
            let rows = plan.games(league.shape);
            asp::given_patterns(search, &rows, each * CONFLICTS, self.random.bits())?;
            if league.phased && !league.is_odd() {
                asp::given_first_half(search, &rows, 2 * each * CONFLICTS, self.random.bits())?;
            }
        }
        Ok(())
    }
}
