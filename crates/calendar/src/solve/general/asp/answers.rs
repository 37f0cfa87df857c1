//! Between clingo's models and costs, and our seasons and scores.

use std::collections::HashMap;

use crate::asp::Atom;
use crate::lower::{Problem, SlotId};
use crate::model::Entry;
use crate::solve::bound::Score;

pub const METHOD: &str = "clingo";

pub fn entries_in(problem: &Problem<'_>, model: Vec<Atom>) -> Vec<Entry> {
    let duty =
        |atom: &Atom| if let Atom::Duty { host, slot, team } = *atom { Some(((host, slot), team)) } else { None };
    let duties: HashMap<_, _> = model.iter().filter_map(duty).collect();
    let entry = |atom| {
        let Atom::Play { home, away, slot } = atom else { return None };
        let (game, mut booking) = problem.slots.entry(problem.league, home, away, slot as SlotId);
        booking.duty = duties.get(&(home, slot)).copied();
        Some((game, booking))
    };
    model.into_iter().filter_map(entry).collect()
}

/// The highest cost at each level of a program with all the [`TIERS`](super::TIERS).
pub fn better_than(score: Score) -> Vec<i64> {
    vec![score.moved as i64, score.spare as i64, score.cost as i64 - 1]
}
