//! The stages that clingo carries out.

#[cfg(feature = "asp")]
mod atoms;
#[cfg_attr(not(feature = "asp"), path = "absent.rs")]
mod engine;
mod free;
#[cfg(feature = "asp")]
mod own_rules;
pub mod program;
#[cfg(feature = "asp")]
mod syntax;
#[cfg(feature = "asp")]
mod terms;
#[cfg(feature = "asp")]
mod trial;

use std::cell::Cell;

use super::search::Search;
use super::seating::is_about_venues;
use crate::rules::Game;
use crate::{League, SolveError};
use engine::Engine;
pub use free::{FewestMoves, Free};
use program::{
    BOUNDS, COST, GIVEN_FIRST_HALF, GIVEN_PATTERNS, GIVEN_VENUES, OPPONENTS, RULES, TERMS, TEXTBOOK, VENUES,
};

#[cfg(not(feature = "asp"))]
pub use engine::{read_own_rules, run_trial, wait_at_exit};
#[cfg(feature = "asp")]
pub use {own_rules::read as read_own_rules, syntax::wait_at_exit, trial::run as run_trial};

/// Hard rules in the user's own ASP.
#[derive(Clone, Debug)]
pub struct OwnRules {
    pub name: String,
    pub program: String,
    #[cfg(feature = "asp")]
    trial: std::sync::Arc<trial::Trial>,
}

pub const IS_BUILT_IN: bool = cfg!(feature = "asp");

/// The most clauses that clingo keeps of what it learns, and their megabytes.
const LEARNT_LIMIT: &str = "--del-max=50000,64";

/// An atom that can be assumed. Numbers are from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Atom {
    Game(Game),
    Meet { pair: (usize, usize), round: usize },
    Home { team: usize, round: usize },
    Waived(usize),
    Ordered,
}

/// An atom, and whether it holds.
type Assumption = (Atom, bool);

#[derive(Default)]
#[cfg_attr(not(feature = "asp"), expect(dead_code, reason = "only clingo reads a request"))]
struct Request<'a> {
    conflicts: u64,
    /// The highest cost allowed, by level; empty for any.
    bound: Vec<i64>,
    assumptions: &'a [Assumption],
    wants_core: bool,
}

#[cfg_attr(not(feature = "asp"), expect(dead_code, reason = "only clingo ends a search"))]
enum Ending {
    /// There is no further model. If there was none at all, these assumptions are why.
    Exhausted(Vec<Atom>),
    Unfinished,
}

impl<'a> Request<'a> {
    /// For schedules better than the search's best.
    fn better(search: &Search<'_>, conflicts: u64, assumptions: &'a [Assumption]) -> Self {
        let bound = match search.score().filter(|_| !search.options.first_only) {
            None => Vec::new(),
            Some(best) if search.published.is_empty() => vec![best.cost as i64 - search.cost_step()],
            Some(best) => vec![best.moved as i64, best.cost as i64 - 1],
        };
        Self { conflicts, bound, assumptions, wants_core: false }
    }
}

/// Grounds the league with `parts`, and with its cost unless any schedule will do.
fn ground(search: &Search<'_>, parts: &[&str], seed: u64, arguments: &[&str]) -> Result<Engine, SolveError> {
    let mut league = search.league.clone();
    for wish in league.rules.iter_mut().filter(|rule| !rule.is_hard() && !parts.contains(&COST)) {
        wish.constraints.clear();
    }
    let (format, rules) = (program::format_facts(&league), program::rule_facts(&league));
    let own = league.own_rules.as_ref().map(|own| own.program.as_str());
    let all: Vec<&str> = [&format, &rules, TERMS, RULES].into_iter().chain(parts.iter().copied()).chain(own).collect();
    let arguments = arguments
        .iter()
        .map(|&argument| argument.to_owned())
        .chain([format!("--seed={}", seed >> 33), LEARNT_LIMIT.to_owned()]);
    Engine::ground(&all, &arguments.collect::<Vec<_>>())
}

fn cost(search: &Search<'_>) -> &'static str {
    if search.options.first_only { "" } else { COST }
}

/// Solves once, with something fixed, so that running dry proves nothing.
fn restricted(
    search: &Search<'_>,
    parts: &[&str],
    conflicts: u64,
    seed: u64,
    method: &'static str,
) -> Result<(), SolveError> {
    if search.goes_on() {
        let mut engine = ground(search, &[parts, &[VENUES, OPPONENTS, cost(search)]].concat(), seed, &[])?;
        engine.solve(
            &Request::better(search, conflicts, &[]),
            || search.goes_on(),
            |games| search.offer(games, method),
        )?;
    }
    Ok(())
}

fn venue_facts<'a>(games: impl IntoIterator<Item = &'a Game>) -> String {
    let facts =
        |game: &Game| format!("venue({},{2},home). venue({},{2},away). ", game.home + 1, game.away + 1, game.round + 1);
    games.into_iter().map(facts).collect()
}

pub fn given_venues(search: &Search<'_>, games: &[Game], conflicts: u64, seed: u64) -> Result<(), SolveError> {
    restricted(search, &[GIVEN_VENUES, &venue_facts(games)], conflicts, seed, "clingo, with venues given")
}

pub fn given_patterns(search: &Search<'_>, rows: &[Game], conflicts: u64, seed: u64) -> Result<(), SolveError> {
    restricted(search, &[GIVEN_PATTERNS, &venue_facts(rows)], conflicts, seed, "clingo, with patterns given")
}

pub fn given_first_half(search: &Search<'_>, rows: &[Game], conflicts: u64, seed: u64) -> Result<(), SolveError> {
    let facts = venue_facts(rows.iter().filter(|game| game.round < search.league.half()));
    restricted(
        search,
        &[GIVEN_PATTERNS, GIVEN_FIRST_HALF, BOUNDS, &facts],
        conflicts,
        seed,
        "clingo, with the first half's patterns given",
    )
}

pub fn textbook(search: &Search<'_>) -> Result<(), SolveError> {
    let mut engine = ground(search, &[TEXTBOOK, cost(search)], search.options.seed << 33, &[])?;
    while search.goes_on() {
        let found = |games| search.offer(games, "clingo, with the textbook encoding");
        if let Ending::Exhausted(_) =
            engine.solve(&Request::better(search, u64::MAX, &[]), || search.goes_on(), found)?
        {
            search.prove();
        }
    }
    Ok(())
}

/// The places in the league's list of some rules that conflict; `None` if time runs out.
pub fn core(search: &Search<'_>) -> Result<Option<Vec<usize>>, SolveError> {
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
pub fn venue_conflict(search: &Search<'_>) -> Result<Option<Vec<usize>>, SolveError> {
    const CONFLICTS: u64 = 1000;
    let mut loose = League { own_rules: None, ..search.league.clone() };
    for rule in &mut loose.rules {
        let is_hard = rule.is_hard();
        rule.constraints.retain(|constraint| is_hard && is_about_venues(search.league, constraint));
    }
    conflict_among(&search.of(&loose), &[VENUES], CONFLICTS)
}

fn conflict_among(search: &Search<'_>, parts: &[&str], conflicts: u64) -> Result<Option<Vec<usize>>, SolveError> {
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
    Ok(match engine.solve(&request, || search.goes_on() && !is_met.get(), found)? {
        Ending::Exhausted(core) => Some((0..count).filter(|&rule| core.contains(&Atom::Waived(rule))).collect()),
        Ending::Unfinished => None,
    })
}

/// Tries out the user's own rules, if there are any. False if `goes_on` ended that early.
pub fn validate(league: &League, goes_on: &dyn Fn() -> bool) -> Result<bool, SolveError> {
    league.own_rules.as_ref().map_or(Ok(true), |own| run_trial(own, league, goes_on))
}

/// Whether `games` are shown to meet the user's own rules before `goes_on` ends that.
pub fn accepts(league: &League, games: &[Game], goes_on: &dyn Fn() -> bool) -> Result<bool, SolveError> {
    const VENUES_OF_GAMES: &str = "home(H,R) :- game(H,_,R). away(A,R) :- game(_,A,R). \
        rest(T,R) :- team(T), round(R), not home(T,R), not away(T,R).";
    let Some(own) = &league.own_rules else { return Ok(true) };
    if !validate(league, goes_on)? {
        return Ok(false);
    }
    let (format, facts) = (program::format_facts(league), program::game_facts("game", games));
    let mut engine = Engine::ground(&[&format, &facts, TERMS, VENUES_OF_GAMES, &own.program], &[])?;
    let is_accepted = Cell::new(false);
    let found = |_| {
        is_accepted.set(true);
        Ok(())
    };
    engine.solve(&Request { conflicts: u64::MAX, ..Request::default() }, || goes_on() && !is_accepted.get(), found)?;
    Ok(is_accepted.get())
}
