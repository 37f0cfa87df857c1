//! The stages that clingo carries out.

mod free;
mod grounding;
pub mod program;

use std::cell::Cell;

use super::context::Context;
use super::round_robin::RoundRobin;
use super::seating::is_about_venues;
use crate::SolveError;
use crate::asp::programs::{BOUNDS, GIVEN_FIRST_HALF, GIVEN_PATTERNS, GIVEN_VENUES, OPPONENTS, TEXTBOOK, VENUES};
use crate::asp::{Assumption, Atom, Ending, IS_BUILT_IN, Request};
use crate::model::Game;
pub use free::{FewestMoves, Free};
use grounding::{better, cost, games_in, ground};

/// Up to this many teams clingo is likely to prove its answer, so it gets all the time.
pub const MAX_TEAMS_FOR_PROOF: usize = 8;

/// Solves once, with something fixed, so that running dry proves nothing.
fn restricted(
    search: &Context<'_>,
    parts: &[&str],
    conflicts: u64,
    seed: u64,
    method: &'static str,
) -> Result<(), SolveError> {
    if search.goes_on() {
        let mut engine = ground(search, &[parts, &[VENUES, OPPONENTS, cost(search)]].concat(), seed, &[])?;
        search.ask_clingo(
            &mut engine,
            &better(search, conflicts, &[]),
            || search.goes_on(),
            |model| search.offer(&games_in(model), method),
        )?;
    }
    Ok(())
}

fn venue_facts<'a>(games: impl IntoIterator<Item = &'a Game>) -> String {
    let facts =
        |game: &Game| format!("venue({},{2},home). venue({},{2},away). ", game.home + 1, game.away + 1, game.round + 1);
    games.into_iter().map(facts).collect()
}

pub fn given_venues(search: &Context<'_>, games: &[Game], conflicts: u64, seed: u64) -> Result<(), SolveError> {
    restricted(search, &[GIVEN_VENUES, &venue_facts(games)], conflicts, seed, "clingo, with venues given")
}

pub fn given_patterns(search: &Context<'_>, rows: &[Game], conflicts: u64, seed: u64) -> Result<(), SolveError> {
    restricted(search, &[GIVEN_PATTERNS, &venue_facts(rows)], conflicts, seed, "clingo, with patterns given")
}

pub fn given_first_half(search: &Context<'_>, rows: &[Game], conflicts: u64, seed: u64) -> Result<(), SolveError> {
    let facts = venue_facts(rows.iter().filter(|game| game.round < search.league.half()));
    restricted(
        search,
        &[GIVEN_PATTERNS, GIVEN_FIRST_HALF, BOUNDS, &facts],
        conflicts,
        seed,
        "clingo, with the first half's patterns given",
    )
}

pub fn textbook(search: &Context<'_>) -> Result<(), SolveError> {
    let mut engine = ground(search, &[TEXTBOOK, cost(search)], search.options.seed << 33, &[])?;
    while search.goes_on() {
        let found = |model| search.offer(&games_in(model), "clingo, with the textbook encoding");
        if let Ending::Exhausted(_) =
            search.ask_clingo(&mut engine, &better(search, u64::MAX, &[]), || search.goes_on(), found)?
        {
            search.prove();
        }
    }
    Ok(())
}

/// The places in the league's list of some rules that conflict; `None` if time runs out.
pub fn core(search: &Context<'_>) -> Result<Option<Vec<usize>>, SolveError> {
    if !IS_BUILT_IN || !search.goes_on() {
        return Ok(None);
    }
    match venue_conflict(search)? {
        None => conflict_among(search, &[VENUES, OPPONENTS, BOUNDS], u64::MAX),
        found => Ok(found),
    }
}

/// Looks briefly for rules that conflict over venues alone, with opponents left out altogether. That
/// is freer than any season, so a conflict in it is a proof; and most conflicts are of this kind.
pub fn venue_conflict(search: &Context<'_>) -> Result<Option<Vec<usize>>, SolveError> {
    const CONFLICTS: u64 = 1000;
    let mut loose = RoundRobin { own_rules: None, ..search.league.clone() };
    for rule in &mut loose.rules {
        let is_hard = rule.is_hard();
        rule.constraints.retain(|constraint| is_hard && is_about_venues(search.league, constraint));
    }
    conflict_among(&Context::new(search, &loose), &[VENUES], CONFLICTS)
}

fn conflict_among(search: &Context<'_>, parts: &[&str], conflicts: u64) -> Result<Option<Vec<usize>>, SolveError> {
    let count = search.league.rules.len();
    let mut engine =
        ground(search, &[parts, &[&format!("doubted(1..{count}).")]].concat(), 0, &[])?.with_assumptions()?;
    // The organiser's own rules are assumed first, so a conflict among them alone is met first.
    let assumptions: Vec<Assumption> = (0..count).rev().map(|rule| (Atom::Waived(rule), false)).collect();
    let request = Request { conflicts, assumptions: &assumptions, wants_core: true, ..Request::default() };
    let is_met = Cell::new(false);
    let found = |_| {
        is_met.set(true);
        Ok(())
    };
    Ok(match search.ask_clingo(&mut engine, &request, || search.goes_on() && !is_met.get(), found)? {
        Ending::Exhausted(core) => Some((0..count).filter(|&rule| core.contains(&Atom::Waived(rule))).collect()),
        Ending::Unfinished => None,
    })
}
