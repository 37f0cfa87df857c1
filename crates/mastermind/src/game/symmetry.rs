//! Symmetry reduction: of each class of equivalent guesses, only the lexicographically first is searched.
//!
//! A symmetry permutes the places and the colours so that every past guess stays as it was. Besides, the *free*
//! colours, which were never guessed, are interchangeable, and so are the *dead* colours, which no candidate has.

use crate::rules::{MAX_COLOURS, MAX_PEGS, Pegs, Rules};

/// With more pegs than this, trying the permutations of the places costs more than it saves.
const MAX_PEGS_PERMUTED: usize = 6;
const UNSET: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Symmetry {
    /// For each place, the place that it takes its peg from.
    sources: [u8; MAX_PEGS],
    /// For each colour that was guessed, the colour that it becomes.
    images: [u8; MAX_COLOURS],
}

/// The symmetries of a position.
pub struct Symmetries {
    all: Vec<Symmetry>,
    /// The bit set of the colours that no candidate has.
    dead: u32,
    /// The bit set of the other colours that were never guessed.
    free: u32,
    repeats: bool,
}

impl Symmetries {
    pub fn new(rules: Rules, past: &[Pegs], candidates: impl Iterator<Item = Pegs>) -> Self {
        let all_colours = (1 << rules.colours()) - 1;
        let alive = candidates.fold(0, |set, pegs| set | pegs.colour_set());
        let guessed = past.iter().fold(0, |set, pegs| set | pegs.colour_set());
        let empty = Symmetry { sources: [UNSET; MAX_PEGS], images: [UNSET; MAX_COLOURS] };
        let mut all = Vec::new();
        extend(empty, 0, rules.pegs(), past, &mut all);
        Self { all, dead: all_colours & !alive, free: alive & !guessed, repeats: rules.repeats() }
    }

    /// Whether no two guesses are equivalent.
    pub fn is_trivial(&self) -> bool {
        self.all.len() == 1 && self.dead.count_ones() <= 1 && self.free.count_ones() <= 1
    }

    /// Whether no symmetry turns `guess` into an earlier code.
    pub fn is_canonical(&self, guess: Pegs) -> bool {
        self.all.iter().all(|symmetry| !self.has_earlier_image(guess.bytes(), symmetry))
    }

    /// Applies `symmetry` peg by peg, and gives each dead or free colour the lowest image that is still unused.
    fn has_earlier_image(&self, pegs: &[u8], symmetry: &Symmetry) -> bool {
        let mut images = [UNSET; MAX_COLOURS];
        let mut unused_dead = self.dead;
        let mut unused_free = self.free;
        for (&original, &source) in pegs.iter().zip(&symmetry.sources) {
            let colour = usize::from(pegs[usize::from(source)]);
            if images[colour] == UNSET {
                let is_dead = self.dead >> colour & 1 == 1;
                let is_free = self.free >> colour & 1 == 1;
                images[colour] = if is_dead && self.repeats {
                    // No dead colour ever scores, so with repeats one of them can stand for all.
                    self.dead.trailing_zeros() as u8
                } else if is_dead {
                    pop_lowest(&mut unused_dead)
                } else if is_free {
                    pop_lowest(&mut unused_free)
                } else {
                    symmetry.images[colour]
                };
            }
            if images[colour] != original {
                return images[colour] < original;
            }
        }
        false
    }
}

fn pop_lowest(set: &mut u32) -> u8 {
    let lowest = set.trailing_zeros() as u8;
    *set &= *set - 1;
    lowest
}

impl Symmetry {
    /// Maps the colour `from` to `to`, and returns false if the mapping would no longer be one-to-one.
    fn map_colour(&mut self, from: u8, to: u8) -> bool {
        let from = usize::from(from);
        if self.images[from] == UNSET && !self.images.contains(&to) {
            self.images[from] = to;
        }
        self.images[from] == to
    }
}

/// Completes `partial` from `place` on by backtracking, in every way that leaves each of `past` as it was.
fn extend(partial: Symmetry, place: usize, pegs: usize, past: &[Pegs], all: &mut Vec<Symmetry>) {
    if place == pegs {
        all.push(partial);
        return;
    }
    let is_available =
        |&source: &usize| !partial.sources.contains(&(source as u8)) && (pegs <= MAX_PEGS_PERMUTED || source == place);
    for source in (0..pegs).filter(is_available) {
        let mut next = partial;
        next.sources[place] = source as u8;
        if past.iter().all(|guess| next.map_colour(guess.bytes()[source], guess.bytes()[place])) {
            extend(next, place + 1, pegs, past, all);
        }
    }
}
