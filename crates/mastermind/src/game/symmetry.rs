//! Guesses that are as good as one another.
//!
//! Moving the places and renaming the colours changes nothing, if it leaves every past guess as it
//! was. Colours never guessed can be renamed freely, and so can those that no candidate has.

use crate::rules::{MOST_COLOURS, MOST_PEGS};
use crate::{Pegs, Rules};

/// With more pegs than this, trying the orders of the places costs more than it saves.
const MOST_PEGS_MOVED: usize = 6;
const UNSET: u8 = u8::MAX;

/// For each place, the place that it takes its peg from; and each guessed colour's new name.
#[derive(Clone, Copy)]
struct Symmetry {
    sources: [u8; MOST_PEGS],
    names: [u8; MOST_COLOURS],
}

pub struct Symmetries {
    all: Vec<Symmetry>,
    /// Sets of colours: those that no candidate has, and the others that were never guessed.
    dead: u32,
    free: u32,
    repeats: bool,
}

impl Symmetries {
    pub fn new(rules: Rules, past: &[Pegs], candidates: impl Iterator<Item = Pegs>) -> Self {
        let colours_of = |set: u32, pegs: Pegs| pegs.colours().fold(set, |set, colour| set | 1 << colour);
        let (alive, guessed) = (candidates.fold(0, colours_of), past.iter().copied().fold(0, colours_of));
        let mut all = Vec::new();
        extend(Symmetry { sources: [UNSET; MOST_PEGS], names: [UNSET; MOST_COLOURS] }, 0, rules.pegs(), past, &mut all);
        Self { all, dead: ((1 << rules.colours()) - 1) & !alive, free: alive & !guessed, repeats: rules.repeats() }
    }

    pub fn is_trivial(&self) -> bool {
        self.all.len() == 1 && self.dead.count_ones() <= 1 && self.free.count_ones() <= 1
    }

    /// Whether no symmetry turns `guess` into an earlier code.
    pub fn is_least(&self, guess: Pegs) -> bool {
        let pegs = guess.bytes();
        self.all.iter().all(|symmetry| {
            let (mut renamed, mut dead, mut free) = ([UNSET; MOST_COLOURS], self.dead, self.free);
            for (&own, &source) in pegs.iter().zip(&symmetry.sources) {
                let colour = usize::from(pegs[usize::from(source)]);
                if renamed[colour] == UNSET {
                    let take_lowest = |set: &mut u32| std::mem::replace(set, *set & (*set - 1)).trailing_zeros() as u8;
                    renamed[colour] = match (self.dead >> colour & 1, self.free >> colour & 1) {
                        (1, _) if self.repeats => self.dead.trailing_zeros() as u8,
                        (1, _) => take_lowest(&mut dead),
                        (_, 1) => take_lowest(&mut free),
                        _ => symmetry.names[colour],
                    };
                }
                if renamed[colour] != own {
                    return renamed[colour] > own;
                }
            }
            true
        })
    }
}

/// Completes `partial` from `place` on, in every way that leaves each of `past` as it was.
fn extend(partial: Symmetry, place: usize, pegs: usize, past: &[Pegs], all: &mut Vec<Symmetry>) {
    if place == pegs {
        return all.push(partial);
    }
    let is_open =
        |&source: &usize| !partial.sources.contains(&(source as u8)) && (pegs <= MOST_PEGS_MOVED || source == place);
    for source in (0..pegs).filter(is_open) {
        let mut next = partial;
        next.sources[place] = source as u8;
        let fits = past.iter().all(|guess| {
            let (from, to) = (usize::from(guess.bytes()[source]), guess.bytes()[place]);
            let is_new = next.names[from] == UNSET && !next.names.contains(&to);
            (is_new || next.names[from] == to).then(|| next.names[from] = to).is_some()
        });
        if fits {
            extend(next, place + 1, pegs, past, all);
        }
    }
}
