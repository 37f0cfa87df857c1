//! Hands a round robin to clingo, and reads its models.

use std::time::Duration;

use super::program;
use crate::SolveError;
use crate::asp::programs::{COST, LEARNT_LIMIT, RULES, TERMS};
use crate::asp::{Assumption, Atom, Engine, Request};
use crate::model::Game;
use crate::solve::compact::context::Context;

/// The work of grounding, for each host, guest and round.
const GROUNDING_TIME: Duration = Duration::from_micros(10);

/// Asks for schedules better than the incumbent.
pub fn better<'a>(search: &Context<'_>, conflicts: u64, assumptions: &'a [Assumption]) -> Request<'a> {
    let bound = match search.score().filter(|_| !search.options.first_only) {
        None => Vec::new(),
        Some(best) if search.published.is_empty() => vec![best.cost as i64 - search.cost_step()],
        Some(best) => vec![best.moved as i64, best.cost as i64 - 1],
    };
    Request { conflicts, bound, assumptions, wants_core: false }
}

pub fn games_in(model: Vec<Atom>) -> Vec<Game> {
    let game = |atom| if let Atom::Game { round, home, away } = atom { Some(Game { round, home, away }) } else { None };
    model.into_iter().filter_map(game).collect()
}

/// Grounds the league with `parts`, and with its cost unless any schedule will do.
pub fn ground(search: &Context<'_>, parts: &[&str], seed: u64, arguments: &[&str]) -> Result<Engine, SolveError> {
    let mut league = search.league.clone();
    search.clock.charge(GROUNDING_TIME * (league.teams.len().pow(2) * league.rounds()) as u32);
    for wish in league.rules.iter_mut().filter(|rule| !rule.is_hard() && !parts.contains(&COST)) {
        wish.constraints.clear();
    }
    let (format, rules) = (program::format_facts(&league), program::rule_facts(&league, |_| String::new()));
    let own = league.own_rules.as_ref().map(|own| own.program.as_str());
    let all: Vec<&str> = [&format, &rules, TERMS, RULES].into_iter().chain(parts.iter().copied()).chain(own).collect();
    let arguments = arguments
        .iter()
        .map(|&argument| argument.to_owned())
        .chain([format!("--seed={}", seed >> 33), LEARNT_LIMIT.to_owned()]);
    Engine::ground(&all, &arguments.collect::<Vec<_>>())
}

pub fn cost(search: &Context<'_>) -> &'static str {
    if search.options.first_only { "" } else { COST }
}
