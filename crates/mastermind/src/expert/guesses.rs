//! Rules that suppose, and rules that guess. None goes through codes: a guess is built peg by peg.

use search_core::local::Random;

use super::Fact::{At, AtLeast, AtMost, NotAt};
use super::{Conclusion, Fact, Memory, System, list};
use crate::Pegs;

/// A hunch is drawn again this often at most, to get a guess that is not in the remembered rows.
const HUNCHES: usize = 30;

/// The questions still open, colours before places: each as a fact and its opposite.
fn questions<'m>(memory: &'m Memory<'_>) -> impl Iterator<Item = (Fact, Fact)> + 'm {
    let (colours, places) = (0..memory.rules().colours(), 0..memory.rules().pegs());
    let counts =
        colours.clone().map(|colour| (AtLeast(colour, memory.least(colour) + 1), AtMost(colour, memory.least(colour))));
    let spots =
        places.flat_map(move |place| colours.clone().map(move |colour| (At(colour, place), NotAt(colour, place))));
    counts.chain(spots).filter(|&(fact, opposite)| !memory.knows(fact) && !memory.knows(opposite))
}

/// One supposition at a time, never one inside another.
pub fn what_if(memory: &Memory<'_>, system: &System) -> Option<Conclusion> {
    let open = questions(memory).take_while(|_| !memory.is_supposition() && memory.rows().nth(1).is_some());
    let mut both_ways = open
        .flat_map(|(fact, opposite)| [Some((fact, opposite)), matches!(fact, AtLeast(..)).then_some((opposite, fact))])
        .flatten();
    both_ways.find_map(|(supposed, otherwise)| {
        let contradiction = system.suppose(memory, supposed).err()?;
        memory.deduce([otherwise], || format!("suppose {}: then {contradiction}", supposed.describe(memory.rules())))
    })
}

fn all_placed(memory: &Memory<'_>) -> Option<Pegs> {
    (0..memory.rules().pegs()).map(|place| memory.placed(place)).collect::<Option<Vec<_>>>().map(Pegs::new)
}

pub fn certain(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    Some(Conclusion::Guess(all_placed(memory).filter(|_| !memory.is_supposition())?, "every place is known".to_owned()))
}

pub fn opening(memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
    let guess = Pegs::new(
        (0..memory.rules().colours()).filter(|&colour| memory.most(colour) > 0).cycle().take(memory.rules().pegs()),
    );
    let is_first = !memory.is_supposition() && memory.rows().next().is_none();
    is_first
        .then(|| Conclusion::Guess(guess, "nothing has been tried, so begin with as many colours as fit".to_owned()))
}

/// Settles the open questions one by one, following each answer through. An answer that fails at once
/// gives way to its opposite; earlier ones are never taken back, and if both fail it gives up.
pub fn hypothesis(memory: &Memory<'_>, system: &System) -> Option<Conclusion> {
    if memory.is_supposition() {
        return None;
    }
    let (mut picture, mut supposed) = (memory.clone(), Vec::new());
    let tries = |colour: usize| memory.rows().filter(|(_, row)| row.guess.count(colour) > 0).count();
    loop {
        // Colours that have been tried least have the most to tell, and one peg of each comes before a second.
        let urgency = |&(fact, _): &(Fact, Fact)| {
            if let AtLeast(colour, count) = fact { (count, tries(colour)) } else { (usize::MAX, 0) }
        };
        let Some((fact, opposite)) = questions(&picture).min_by_key(urgency) else { break };
        let (answer, next) =
            [fact, opposite].into_iter().find_map(|answer| Some((answer, system.suppose(&picture, answer).ok()?)))?;
        picture = next;
        supposed.push(answer.describe(memory.rules()));
    }
    let guess = all_placed(&picture).filter(|&guess| memory.rows().all(|(_, row)| row.guess != guess))?;
    Some(Conclusion::Guess(guess, format!("suppose {}; the other pegs follow", list(supposed.into_iter()))))
}

/// Keeps as many colours of the last row as it had hits, and fills up at random where the facts allow.
pub fn hunch(memory: &Memory<'_>, system: &System) -> Option<Conclusion> {
    if memory.is_supposition() {
        return None;
    }
    let stir = |seed: u64, (number, row): (usize, crate::Row)| {
        row.guess
            .colours()
            .chain([number, row.score.right, row.score.misplaced])
            .fold(seed, |seed, part| Random::new(seed ^ part as u64).bits())
    };
    let mut random = Random::new(memory.rows().fold(system.seed, stir));
    let draws: Vec<(usize, Pegs)> = (0..HUNCHES).map(|_| draw(memory, &mut random)).collect();
    let (_, guess) = draws
        .into_iter()
        .min_by_key(|&(misfits, guess)| (memory.rows().any(|(_, row)| row.guess == guess), misfits))?;
    Some(Conclusion::Guess(
        guess,
        "keep as many colours as the last row had hits, and try them where they may go".to_owned(),
    ))
}

/// A guess, and how many of its pegs go against a known fact.
fn draw(memory: &Memory<'_>, random: &mut Random) -> (usize, Pegs) {
    let (rules, last) = (memory.rules(), memory.rows().last().map(|(_, row)| row));
    let mut kept: Vec<usize> = last.iter().flat_map(|row| row.guess.colours()).collect();
    random.shuffle(&mut kept);
    kept.sort_by_key(|&colour| (memory.least(colour) == 0, memory.most(colour) == 0));
    let dropped = kept.split_off(last.map_or(0, |row| row.score.hits()));

    let mut bag: Vec<(usize, usize)> = (0..rules.colours())
        .flat_map(|colour| (1..=if rules.repeats() { rules.pegs() } else { 1 }).map(move |copy| (colour, copy)))
        .collect();
    random.shuffle(&mut bag);
    bag.sort_by_key(|&(colour, copy)| {
        let is_kept = copy <= kept.iter().filter(|&&own| own == colour).count();
        (copy > memory.least(colour), copy > memory.most(colour), !is_kept, dropped.contains(&colour))
    });
    bag.truncate(rules.pegs());
    random.shuffle(&mut bag);
    let misfits = bag.iter().zip(0..).filter(|&(&(colour, _), place)| !memory.may_be_at(colour, place)).count();
    (misfits, Pegs::new(bag.into_iter().map(|(colour, _)| colour)))
}
