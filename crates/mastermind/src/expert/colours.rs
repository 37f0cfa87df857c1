//! Rules about which colours are in the secret. A *hit* is a right-placed or a miss-placed peg.

use std::cmp::Ordering;

use common::display::counted;

use super::fact::Conclusion;
use super::fact::Fact::{AtLeast, AtMost, Together};
use super::memory::Memory;

/// A row with no hits has only colours that are out, and a row of hits has only colours that are in.
pub fn all_or_none(memory: &Memory<'_>) -> Option<Conclusion> {
    memory.rows().find_map(|(number, row)| match row.score.hits() {
        0 => memory.deduce(row.guess.colours().map(|colour| AtMost(colour, 0)), || format!("row {number} has no hits")),
        hits if hits == memory.rules().pegs() => {
            let facts = row.guess.colours().map(|colour| AtLeast(colour, row.guess.count(colour)));
            memory.deduce(facts, || format!("every peg of row {number} is a hit"))
        }
        _ => None,
    })
}

/// When two rows differ in one colour, the change in hits tells about both the old colour and the new one.
pub fn exchange(memory: &Memory<'_>) -> Option<Conclusion> {
    let rows = memory.rows().filter(|(_, row)| !row.guess.has_repeat());
    let name = |colour| memory.rules().name(colour);
    for (second, after) in rows.clone() {
        for (first, before) in rows.clone().take_while(|&(first, _)| first < second) {
            let added = after.guess.colour_set() & !before.guess.colour_set();
            let removed = before.guess.colour_set() & !after.guess.colour_set();
            // Both rows have one colour for each peg, so as many colours were removed as were added.
            if added.count_ones() != 1 {
                continue;
            }
            let new = added.trailing_zeros() as usize;
            let old = removed.trailing_zeros() as usize;
            let (verb, facts) = match after.score.hits().cmp(&before.score.hits()) {
                Ordering::Greater => ("rose", [AtLeast(new, 1), AtMost(old, 0)]),
                Ordering::Less => ("fell", [AtMost(new, 0), AtLeast(old, 1)]),
                Ordering::Equal => ("stayed", [Together(old, new); 2]),
            };
            let because =
                || format!("hits {verb} when {} replaced {} (rows {first} and {second})", name(new), name(old));
            if let Some(conclusion) = memory.deduce(facts, because) {
                return Some(conclusion);
            }
        }
    }
    None
}

/// Of two colours that are both in or both out, one settles the other.
pub fn together(memory: &Memory<'_>) -> Option<Conclusion> {
    let name = |colour| memory.rules().name(colour);
    memory.pairs().iter().flat_map(|&(a, b)| [(a, b), (b, a)]).find_map(|(known, other)| {
        if memory.least(known) > 0 {
            memory.deduce([AtLeast(other, 1)], || format!("{} is in and goes with {}", name(known), name(other)))
        } else if memory.most(known) == 0 {
            memory.deduce([AtMost(other, 0)], || format!("{} is out and goes with {}", name(known), name(other)))
        } else {
            None
        }
    })
}

/// The colours of a row account for exactly its hits.
pub fn count_hits(memory: &Memory<'_>) -> Option<Conclusion> {
    memory.rows().find_map(|(number, row)| {
        let hits = row.score.hits();
        let premise = || format!("row {number} has {}", counted(hits, "hit"));
        propagate_sum(memory, |colour| row.guess.count(colour), hits, premise)
    })
}

/// Without repeats, the colours that a row left out account for exactly the pegs that it misses.
pub fn left_out(memory: &Memory<'_>) -> Option<Conclusion> {
    if memory.rules().repeats() {
        return None;
    }
    memory.rows().find_map(|(number, row)| {
        let missed = memory.rules().pegs() - row.score.hits();
        let premise = || format!("row {number} misses {missed} of the secret's colours");
        propagate_sum(memory, |colour| 1 - row.guess.count(colour), missed, premise)
    })
}

/// All the colours together account for exactly the pegs of the secret.
pub fn count_pegs(memory: &Memory<'_>) -> Option<Conclusion> {
    let pegs = memory.rules().pegs();
    propagate_sum(memory, |_| pegs, pegs, || format!("the secret has {pegs} pegs"))
}

/// Bounds propagation on the constraint that `min(count(colour), cap(colour))`, summed over the colours, is `total`.
///
/// Once the lower bounds reach the total, the other colours are out. If the upper bounds only just reach it, those
/// colours are in. `premise` states the constraint in words.
fn propagate_sum(
    memory: &Memory<'_>,
    cap: impl Fn(usize) -> usize,
    total: usize,
    premise: impl Fn() -> String,
) -> Option<Conclusion> {
    let lower = |colour| memory.least(colour).min(cap(colour));
    let upper = |colour| memory.most(colour).min(cap(colour));
    let min_sum: usize = memory.colours().map(lower).sum();
    let max_sum: usize = memory.colours().map(upper).sum();
    if !(min_sum..=max_sum).contains(&total) {
        let direction = if total < min_sum { "more" } else { "fewer" };
        return Some(Conclusion::Contradiction(format!("{}, but the colours would give {direction}", premise())));
    }

    // An upper bound at or above the cap says nothing, since further pegs of that colour would not be counted.
    let upper_bounds = memory.colours().filter_map(|colour| {
        let bound = lower(colour) + total - min_sum;
        (bound < cap(colour)).then_some(AtMost(colour, bound))
    });
    let accounted_for = || {
        if min_sum == 0 {
            return premise();
        }
        let known = memory.names(memory.colours().filter(|&colour| lower(colour) > 0));
        format!("{}, of which {min_sum} must be {known}", premise())
    };
    let lower_bounds = memory.colours().map(|colour| AtLeast(colour, upper(colour).saturating_sub(max_sum - total)));
    let only_just_enough = || {
        let possible = memory.names(memory.colours().filter(|&colour| upper(colour) > 0));
        format!("{}, and only {possible} can give them", premise())
    };
    memory.deduce(upper_bounds, accounted_for).or_else(|| memory.deduce(lower_bounds, only_just_enough))
}
