//! The order of the work when rescheduling: the fewest moves from below, and any repair from above.

use search_core::local::Random;
use search_core::threads::with_helpers;

use super::annealing::{self, Annealing};
use super::asp::{self, Free, MAX_TEAMS_FOR_PROOF};
use super::context::Context;
use super::exact::CONFLICTS;
use crate::SolveError;

pub fn run(search: &Context<'_>) -> Result<(), SolveError> {
    if !search.goes_on() {
        return Ok(());
    }
    let can_anneal = search.league.teams.len() > MAX_TEAMS_FOR_PROOF && annealing::suits(search.league);
    // A season made for its wishes is irregular, and clingo is slow to find any repair of it.
    if can_anneal && search.league.has_wishes() {
        Annealing::new(search.options.seed).repair(&search.for_share(0.3), 1)?;
    }
    let mut fewest = asp::FewestMoves::new(search)?;
    let is_open = || search.goes_on() && !search.state().are_moves_proved;
    let from_above = |free: &mut Option<Free>, effort: u64| {
        let seed = search.options.seed.wrapping_add(effort);
        if can_anneal && (is_open() || search.league.has_wishes()) {
            Annealing::new(seed).repair(&search.for_share(0.3), effort)?;
        }
        if !search.goes_on() || annealing::must_price_venues(search) {
            return Ok(());
        }
        let free = match free {
            Some(free) => free,
            None => free.insert(Free::new(search, search.published, seed)?),
        };
        if search.score().is_none() || !is_open() {
            free.advance(search, effort * CONFLICTS)?;
        }
        free.improve(search, 20 * effort, &mut Random::new(seed))
    };
    let efforts = || (0..40).map(|pass| 1_u64 << pass).take_while(|_| is_open());
    let mut free = None;
    fewest.advance(search, 3 * CONFLICTS)?;
    if search.options.thread_count() > 1 && is_open() {
        let help = || {
            let mut free = None;
            efforts().try_for_each(|effort| from_above(&mut free, effort))
        };
        let lead = || {
            let own = fewest.advance(search, u64::MAX);
            search.state().is_over = true;
            own
        };
        let (own, helped) = with_helpers([help], lead);
        helped.into_iter().fold(own, Result::and)?;
    }
    for effort in efforts() {
        from_above(&mut free, effort)?;
        fewest.advance(search, 8 * effort * CONFLICTS)?;
    }
    // With the moves settled, one more pass looks for a cheaper season with as few.
    let is_proved = search.state().is_proved;
    search.state().is_over = is_proved || search.options.first_only;
    if search.goes_on() { from_above(&mut free, 1) } else { Ok(()) }
}
