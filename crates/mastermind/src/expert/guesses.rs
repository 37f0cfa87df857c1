//! Rules that test assumptions, and rules that guess. None of them enumerates codes: a guess is built peg by peg.

use common::words::list;
use search_core::local::Random;

use super::engine::System;
use super::fact::Fact::{At, AtLeast, AtMost, NotAt};
use super::fact::{Conclusion, Fact};
use super::memory::Memory;
use crate::rules::Pegs;

/// A hunch is the best of this many random guesses. Several are drawn because one may repeat a remembered row, or put
/// a colour where it is ruled out.
const HUNCH_SAMPLES: usize = 30;

/// Something that is not known yet, as a fact and its negation.
#[derive(Clone, Copy)]
struct Question {
    yes: Fact,
    no: Fact,
}

/// The open questions: first whether each colour has one more peg, and then where each colour is.
fn open_questions<'m>(memory: &'m Memory<'_>) -> impl Iterator<Item = Question> + 'm {
    let about_counts = memory.colours().map(|colour| {
        let known = memory.least(colour);
        Question { yes: AtLeast(colour, known + 1), no: AtMost(colour, known) }
    });
    let about_places = memory.places().flat_map(|place| {
        memory.colours().map(move |colour| Question { yes: At(colour, place), no: NotAt(colour, place) })
    });
    about_counts.chain(about_places).filter(|question| !memory.knows(question.yes) && !memory.knows(question.no))
}

/// Failed-literal probing: an assumption that leads to a contradiction is false.
///
/// Assumptions are never nested, and the rule waits until there are two rows to combine.
pub fn what_if(memory: &Memory<'_>, system: &System) -> Option<Conclusion> {
    if memory.is_supposition() || memory.rows().count() < 2 {
        return None;
    }
    let probe = |assumption: Fact, negation: Fact| {
        let contradiction = system.suppose(memory, assumption).err()?;
        memory.deduce([negation], || format!("suppose {}: then {contradiction}", assumption.describe(memory.rules())))
    };
    // A question about a count is probed both ways. One about a place is only probed by putting the colour there.
    open_questions(memory).find_map(|Question { yes, no }| match yes {
        AtLeast(..) => probe(yes, no).or_else(|| probe(no, yes)),
        _ => probe(yes, no),
    })
}

/// The code, if the colour of every place is known.
fn known_code(memory: &Memory<'_>) -> Option<Pegs> {
    memory.places().map(|place| memory.placed(place)).collect::<Option<Vec<_>>>().map(Pegs::new)
}

/// Plays the code once every place is known.
pub fn certain(memory: &Memory<'_>) -> Option<Conclusion> {
    if memory.is_supposition() {
        return None;
    }
    Some(Conclusion::Guess(known_code(memory)?, "every place is known".to_owned()))
}

/// Opens with the first colours that are not ruled out.
pub fn opening(memory: &Memory<'_>) -> Option<Conclusion> {
    if memory.is_supposition() || memory.rows().next().is_some() {
        return None;
    }
    let colours = memory.colours().filter(|&colour| memory.most(colour) > 0);
    let guess = Pegs::new(colours.cycle().take(memory.rules().pegs()));
    Some(Conclusion::Guess(guess, "nothing has been tried, so begin with as many colours as fit".to_owned()))
}

/// Builds a guess greedily: it answers the open questions one by one, and propagates each answer.
///
/// An answer that fails at once is replaced by its negation. There is no backtracking, so if both fail the rule gives
/// up.
pub fn hypothesis(memory: &Memory<'_>, system: &System) -> Option<Conclusion> {
    if memory.is_supposition() {
        return None;
    }
    // Counts are settled before places, and a first peg of each colour before a second. Among those, the colours that
    // were tried least come first, since they have the most to tell.
    let times_tried = |colour: usize| memory.rows().filter(|(_, row)| row.guess.count(colour) > 0).count();
    let order = |question: &Question| match question.yes {
        AtLeast(colour, count) => (count, times_tried(colour)),
        _ => (usize::MAX, 0),
    };
    let next_question = |memory: &Memory<'_>| open_questions(memory).min_by_key(order);
    let mut assumed = memory.clone();
    let mut assumptions = Vec::new();
    while let Some(Question { yes, no }) = next_question(&assumed) {
        let (answer, consequences) =
            [yes, no].into_iter().find_map(|answer| Some((answer, system.suppose(&assumed, answer).ok()?)))?;
        assumed = consequences;
        assumptions.push(answer.describe(memory.rules()));
    }
    let guess = known_code(&assumed).filter(|&guess| !was_tried(memory, guess))?;
    Some(Conclusion::Guess(guess, format!("suppose {}; the other pegs follow", list(assumptions, "and"))))
}

/// Keeps as many colours of the last row as it had hits, and fills up at random where the facts allow.
pub fn hunch(memory: &Memory<'_>, system: &System) -> Option<Conclusion> {
    if memory.is_supposition() {
        return None;
    }
    // The rows are hashed into the seed, so that a hunch depends only on the position, and not on the order in which
    // games are played.
    let mut seed = system.seed;
    for (number, row) in memory.rows() {
        for part in row.guess.colours().chain([number, row.score.right, row.score.misplaced]) {
            seed = Random::new(seed ^ part as u64).bits();
        }
    }
    let mut random = Random::new(seed);
    let violations =
        |guess: Pegs| guess.colours().enumerate().filter(|&(place, colour)| !memory.may_be_at(colour, place)).count();
    let samples = (0..HUNCH_SAMPLES).map(|_| random_guess(memory, &mut random));
    let guess = samples.min_by_key(|&guess| (was_tried(memory, guess), violations(guess)))?;
    let reason = "keep as many colours as the last row had hits, and try them where they may go";
    Some(Conclusion::Guess(guess, reason.to_owned()))
}

fn was_tried(memory: &Memory<'_>, guess: Pegs) -> bool {
    memory.rows().any(|(_, row)| row.guess == guess)
}

/// Chooses colours that agree with the facts and the last row, and puts them in a random order.
fn random_guess(memory: &Memory<'_>, random: &mut Random) -> Pegs {
    let rules = memory.rules();
    // Of the last row, colours that are known to be in are kept first, and those known to be out are kept last.
    let last_row = memory.rows().last().map(|(_, row)| row);
    let mut kept: Vec<usize> = last_row.iter().flat_map(|row| row.guess.colours()).collect();
    random.shuffle(&mut kept);
    kept.sort_by_key(|&colour| (memory.least(colour) == 0, memory.most(colour) == 0));
    let dropped = kept.split_off(last_row.map_or(0, |row| row.score.hits()));

    // The bag has every peg that a code could use, as a colour and which copy of it this is.
    let max_copies = if rules.repeats() { rules.pegs() } else { 1 };
    let mut bag: Vec<(usize, usize)> =
        memory.colours().flat_map(|colour| (1..=max_copies).map(move |copy| (colour, copy))).collect();
    random.shuffle(&mut bag);
    bag.sort_by_key(|&(colour, copy)| {
        let is_required = copy <= memory.least(colour);
        let is_ruled_out = copy > memory.most(colour);
        let is_kept = copy <= kept.iter().filter(|&&own| own == colour).count();
        (!is_required, is_ruled_out, !is_kept, dropped.contains(&colour))
    });
    bag.truncate(rules.pegs());
    random.shuffle(&mut bag);
    Pegs::new(bag.into_iter().map(|(colour, _)| colour))
}
