//! Rules about where the colours go.

use super::fact::Fact::{At, AtLeast, AtMost, NotAt};
use super::fact::{Conclusion, Fact};
use super::memory::Memory;
use crate::rules::Row;

/// One peg of a guess.
#[derive(Clone, Copy)]
struct Peg {
    colour: usize,
    place: usize,
}

fn pegs_of(row: Row) -> impl Iterator<Item = Peg> + Clone {
    row.guess.colours().enumerate().map(|(place, colour)| Peg { colour, place })
}

/// In a row with nothing right-placed, no colour belongs where it stood.
pub fn none_right(memory: &Memory<'_>) -> Option<Conclusion> {
    memory.rows().filter(|(_, row)| row.score.right == 0).find_map(|(number, row)| {
        let facts = pegs_of(row).map(|peg| NotAt(peg.colour, peg.place));
        memory.deduce(facts, || format!("nothing in row {number} is right-placed"))
    })
}

/// Exactly as many pegs of a row are right-placed as its score says.
pub fn count_right(memory: &Memory<'_>) -> Option<Conclusion> {
    memory.rows().find_map(|(number, row)| {
        let constraint = Cardinality {
            count: row.score.right,
            possible: pegs_of(row).filter(|peg| memory.may_be_at(peg.colour, peg.place)),
            is_certain: |peg: &Peg| memory.placed(peg.place) == Some(peg.colour),
        };
        let if_true = |peg: Peg| [At(peg.colour, peg.place)];
        let if_false = |peg: Peg| [NotAt(peg.colour, peg.place)];
        constraint.propagate(memory, if_true, if_false, || format!("row {number} has {} right-placed", row.score.right))
    })
}

/// Exactly as many pegs of a row are miss-placed as its score says. The rule needs a game without repeats, in which a
/// peg is miss-placed exactly when its colour is in another place.
pub fn count_misplaced(memory: &Memory<'_>) -> Option<Conclusion> {
    if memory.rules().repeats() {
        return None;
    }
    let other_places =
        |peg: Peg| memory.places().filter(move |&place| place != peg.place && memory.may_be_at(peg.colour, place));
    memory.rows().find_map(|(number, row)| {
        let count = row.score.misplaced;
        let constraint = Cardinality {
            count,
            possible: pegs_of(row).filter(|&peg| other_places(peg).next().is_some()),
            is_certain: |peg: &Peg| memory.least(peg.colour) > 0 && !memory.may_be_at(peg.colour, peg.place),
        };
        let if_true = |peg: Peg| [AtLeast(peg.colour, 1), NotAt(peg.colour, peg.place)];
        let if_false = |peg: Peg| other_places(peg).map(move |place| NotAt(peg.colour, place));
        constraint.propagate(memory, if_true, if_false, || format!("row {number} has {count} miss-placed"))
    })
}

/// A cardinality constraint: exactly `count` pegs of a row have some property.
struct Cardinality<Pegs, Test> {
    count: usize,
    /// The pegs that may have the property.
    possible: Pegs,
    /// Whether one of those is known to have it.
    is_certain: Test,
}

impl<Pegs: Iterator<Item = Peg> + Clone, Test: Fn(&Peg) -> bool> Cardinality<Pegs, Test> {
    /// If the certain pegs make up the count, no other peg has the property. If the possible pegs only just make it
    /// up, they all have it.
    ///
    /// `if_true` and `if_false` give the facts that follow for one peg, and `premise` states the constraint in words.
    fn propagate<T: IntoIterator<Item = Fact>, F: IntoIterator<Item = Fact>>(
        &self,
        memory: &Memory<'_>,
        if_true: impl Fn(Peg) -> T,
        if_false: impl Fn(Peg) -> F,
        premise: impl Fn() -> String,
    ) -> Option<Conclusion> {
        let possible = || self.possible.clone();
        let certain = || possible().filter(&self.is_certain);
        let min = certain().count();
        let max = possible().count();
        if !(min..=max).contains(&self.count) {
            let direction = if self.count < min { "more" } else { "fewer" };
            return Some(Conclusion::Contradiction(format!("{}, but would have {direction}", premise())));
        }
        if self.count == min {
            let facts = possible().filter(|peg| !(self.is_certain)(peg)).flat_map(if_false);
            let because = || match min {
                0 => premise(),
                _ => format!("{}, namely {}", premise(), memory.names(certain().map(|peg| peg.colour))),
            };
            if let Some(conclusion) = memory.deduce(facts, because) {
                return Some(conclusion);
            }
        }
        if self.count == max {
            let because =
                || format!("{}, and only {} can be", premise(), memory.names(possible().map(|peg| peg.colour)));
            return memory.deduce(possible().flat_map(if_true), because);
        }
        None
    }
}

/// A colour with only as many places left as it has pegs takes them all, like a hidden single in Sudoku. It also
/// cannot have more pegs than it has places left.
pub fn last_place(memory: &Memory<'_>) -> Option<Conclusion> {
    memory.colours().find_map(|colour| {
        let name = || memory.rules().name(colour);
        let open_places = memory.places().filter(|&place| memory.may_be_at(colour, place));
        let room = open_places.clone().count();
        let needed = memory.least(colour);
        if room < needed {
            return Some(Conclusion::Contradiction(format!("{} has no place left", name())));
        }
        if room == needed {
            let facts = open_places.map(|place| At(colour, place));
            if let Some(conclusion) = memory.deduce(facts, || format!("{} is in and can go nowhere else", name())) {
                return Some(conclusion);
            }
        }
        let extent = if room == 0 { "every" } else { "some" };
        memory.deduce([AtMost(colour, room)], || format!("{} is ruled out of {extent} place", name()))
    })
}

/// A place with one colour left has that colour, like a naked single in Sudoku.
pub fn last_colour(memory: &Memory<'_>) -> Option<Conclusion> {
    memory.places().find_map(|place| {
        let mut fitting = memory.colours().filter(|&colour| memory.may_be_at(colour, place));
        let Some(colour) = fitting.next() else {
            return Some(Conclusion::Contradiction(format!("no colour is left for place {}", place + 1)));
        };
        if fitting.next().is_some() {
            return None;
        }
        memory.deduce([At(colour, place)], || format!("every other colour is ruled out of place {}", place + 1))
    })
}
