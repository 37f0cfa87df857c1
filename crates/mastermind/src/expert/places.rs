//! Rules about where the colours go.

use super::Fact::{At, AtLeast, AtMost, NotAt};
use super::{Conclusion, Memory, System, names};

fn places(memory: &Memory<'_>) -> std::ops::Range<usize> {
    0..memory.rules().pegs()
}

pub fn none_right(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    memory.rows().filter(|(_, row)| row.score.right == 0).find_map(|(number, row)| {
        memory.deduce(row.guess.colours().zip(0..).map(|(colour, place)| NotAt(colour, place)), || {
            format!("nothing in row {number} is right-placed")
        })
    })
}

pub fn count_right(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    memory.rows().find_map(|(number, row)| {
        let possible = row.guess.colours().zip(0..).filter(|&(colour, place)| memory.may_be_at(colour, place));
        let is_sure = |&(colour, place): &(usize, usize)| memory.placed(place) == Some(colour);
        let (right, low, high) = (row.score.right, possible.clone().filter(is_sure).count(), possible.clone().count());
        let what = || format!("row {number} has {right} right-placed");
        if !(low..=high).contains(&right) {
            return Some(Conclusion::Contradiction(format!(
                "{}, but would have {}",
                what(),
                if right < low { "more" } else { "fewer" }
            )));
        }
        let others =
            possible.clone().filter(|peg| low == right && !is_sure(peg)).map(|(colour, place)| NotAt(colour, place));
        let sure = || names(memory, possible.clone().filter(is_sure).map(|(colour, _)| colour));
        memory.deduce(others, || if low == 0 { what() } else { format!("{}, namely {}", what(), sure()) }).or_else(
            || {
                let all = possible.clone().filter(|_| high == right).map(|(colour, place)| At(colour, place));
                memory.deduce(all, || {
                    format!("{}, and only {} can be", what(), names(memory, possible.clone().map(|(colour, _)| colour)))
                })
            },
        )
    })
}

/// Without repeats, a peg is miss-placed exactly when its colour is somewhere else.
pub fn count_misplaced(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    let elsewhere = |(colour, own): (usize, usize)| {
        places(memory).filter(move |&place| place != own && memory.may_be_at(colour, place))
    };
    let is_sure = |&(colour, place): &(usize, usize)| memory.least(colour) > 0 && !memory.may_be_at(colour, place);
    memory.rows().filter(|_| !memory.rules().repeats()).find_map(|(number, row)| {
        let possible = row.guess.colours().zip(0..).filter(|&peg| elsewhere(peg).next().is_some());
        let (misplaced, low, high) =
            (row.score.misplaced, possible.clone().filter(is_sure).count(), possible.clone().count());
        let what = || format!("row {number} has {misplaced} miss-placed");
        if !(low..=high).contains(&misplaced) {
            return Some(Conclusion::Contradiction(format!(
                "{}, but would have {}",
                what(),
                if misplaced < low { "more" } else { "fewer" }
            )));
        }
        let settled = possible.clone().filter(|peg| low == misplaced && !is_sure(peg));
        let sure = || names(memory, possible.clone().filter(is_sure).map(|(colour, _)| colour));
        let nowhere_else = settled.flat_map(|peg| elsewhere(peg).map(move |place| NotAt(peg.0, place)));
        memory
            .deduce(nowhere_else, || if low == 0 { what() } else { format!("{}, namely {}", what(), sure()) })
            .or_else(|| {
                let all = possible
                    .clone()
                    .filter(|_| high == misplaced)
                    .flat_map(|(colour, place)| [AtLeast(colour, 1), NotAt(colour, place)]);
                memory.deduce(all, || {
                    format!("{}, and only {} can be", what(), names(memory, possible.clone().map(|(colour, _)| colour)))
                })
            })
    })
}

/// A colour that has just the places that it needs, or fewer than it might have.
pub fn last_place(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    (0..memory.rules().colours()).find_map(|colour| {
        let (open, name) =
            (places(memory).filter(|&place| memory.may_be_at(colour, place)), || memory.rules().name(colour));
        let (room, needed) = (open.clone().count(), memory.least(colour));
        if room < needed {
            return Some(Conclusion::Contradiction(format!("{} has no place left", name())));
        }
        let forced = open.filter(|_| room == needed).map(|place| At(colour, place));
        memory.deduce(forced, || format!("{} is in and can go nowhere else", name())).or_else(|| {
            memory.deduce([AtMost(colour, room)], || {
                format!("{} is ruled out of {} place", name(), if room == 0 { "every" } else { "some" })
            })
        })
    })
}

/// A place that has one colour left.
pub fn last_colour(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    places(memory).find_map(|place| {
        let mut fitting = (0..memory.rules().colours()).filter(|&colour| memory.may_be_at(colour, place));
        match (fitting.next(), fitting.next()) {
            (None, _) => Some(Conclusion::Contradiction(format!("no colour is left for place {}", place + 1))),
            (Some(only), None) => {
                memory.deduce([At(only, place)], || format!("every other colour is ruled out of place {}", place + 1))
            }
            _ => None,
        }
    })
}
