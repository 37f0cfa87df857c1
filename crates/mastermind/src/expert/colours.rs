//! Rules about which colours are in the secret. A *hit* is a right-placed or a miss-placed peg.

use super::Fact::{AtLeast, AtMost, Together};
use super::{Conclusion, Memory, System, names};

fn colours(memory: &Memory<'_>) -> std::ops::Range<usize> {
    0..memory.rules().colours()
}

pub fn all_or_none(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    memory.rows().find_map(|(number, row)| match row.score.hits() {
        0 => memory.deduce(row.guess.colours().map(|colour| AtMost(colour, 0)), || format!("row {number} has no hits")),
        hits if hits == memory.rules().pegs() => memory
            .deduce(row.guess.colours().map(|colour| AtLeast(colour, row.guess.count(colour))), || {
                format!("every peg of row {number} is a hit")
            }),
        _ => None,
    })
}

/// Two rows that differ in one colour.
pub fn exchange(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    let rows = memory.rows().filter(|(_, row)| !row.guess.has_repeat());
    let mut pairs = rows.clone().flat_map(|later| {
        rows.clone().take_while(move |earlier| earlier.0 < later.0).map(move |earlier| (earlier, later))
    });
    pairs.find_map(|((first, before), (second, after))| {
        let mut added = after.guess.colours().filter(|&colour| before.guess.count(colour) == 0);
        let (new, old) = (
            added.next().filter(|_| added.next().is_none())?,
            before.guess.colours().find(|&colour| after.guess.count(colour) == 0)?,
        );
        let (verb, facts) = match after.score.hits().cmp(&before.score.hits()) {
            std::cmp::Ordering::Greater => ("rose", [AtLeast(new, 1), AtMost(old, 0)]),
            std::cmp::Ordering::Less => ("fell", [AtMost(new, 0), AtLeast(old, 1)]),
            std::cmp::Ordering::Equal => ("stayed", [Together(old, new); 2]),
        };
        let name = |colour| memory.rules().name(colour);
        memory.deduce(facts, || {
            format!("hits {verb} when {} replaced {} (rows {first} and {second})", name(new), name(old))
        })
    })
}

pub fn together(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    memory.pairs().iter().flat_map(|&(a, b)| [(a, b), (b, a)]).find_map(|(known, other)| {
        let (fact, state) = match (memory.least(known), memory.most(known)) {
            (1.., _) => (AtLeast(other, 1), "in"),
            (_, 0) => (AtMost(other, 0), "out"),
            _ => return None,
        };
        memory.deduce([fact], || {
            format!("{} is {state} and goes with {}", memory.rules().name(known), memory.rules().name(other))
        })
    })
}

/// The colours account for `total` pegs, each for `cap(colour)` at most. So once the known ones
/// reach it the others are out, and if only just enough are left they are in.
fn tally(
    memory: &Memory<'_>,
    cap: impl Fn(usize) -> usize,
    total: usize,
    what: impl Fn() -> String,
) -> Option<Conclusion> {
    let (sure, possible) =
        (|colour| memory.least(colour).min(cap(colour)), |colour| memory.most(colour).min(cap(colour)));
    let (low, high): (usize, usize) = (colours(memory).map(sure).sum(), colours(memory).map(possible).sum());
    if !(low..=high).contains(&total) {
        return Some(Conclusion::Contradiction(format!(
            "{}, but the colours would give {}",
            what(),
            if total < low { "more" } else { "fewer" }
        )));
    }
    let capped =
        colours(memory).map(|colour| (colour, sure(colour) + total - low)).filter(|&(colour, most)| most < cap(colour));
    let known = || names(memory, colours(memory).filter(|&colour| sure(colour) > 0));
    let because = || if low == 0 { what() } else { format!("{}, of which {} must be {}", what(), low, known()) };
    memory.deduce(capped.map(|(colour, most)| AtMost(colour, most)), because).or_else(|| {
        let needed = colours(memory).map(|colour| AtLeast(colour, possible(colour).saturating_sub(high - total)));
        memory.deduce(needed, || {
            format!(
                "{}, and only {} can give them",
                what(),
                names(memory, colours(memory).filter(|&colour| possible(colour) > 0))
            )
        })
    })
}

pub fn count_hits(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    memory.rows().find_map(|(number, row)| {
        let hits = row.score.hits();
        tally(
            memory,
            |colour| row.guess.count(colour),
            hits,
            || format!("row {number} has {hits} hit{}", if hits == 1 { "" } else { "s" }),
        )
    })
}

/// Without repeats, the pegs that a row misses have colours that it left out.
pub fn left_out(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    memory.rows().filter(|_| !memory.rules().repeats()).find_map(|(number, row)| {
        let missed = memory.rules().pegs() - row.score.hits();
        tally(
            memory,
            |colour| 1 - row.guess.count(colour),
            missed,
            || format!("row {number} misses {missed} of the secret's colours"),
        )
    })
}

pub fn count_pegs(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    let pegs = memory.rules().pegs();
    tally(memory, |_| pegs, pegs, || format!("the secret has {pegs} pegs"))
}
