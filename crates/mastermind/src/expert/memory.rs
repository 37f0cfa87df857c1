//! The working memory: the rows that are remembered, and the facts drawn from them.

use std::ops::Range;

use common::words::list;

use super::fact::{Conclusion, Fact};
use crate::rules::{MAX_COLOURS, MAX_PEGS, Row, Rules};

/// The working memory, which is all that a rule may look at. It holds neither the secret nor any list of codes.
#[derive(Clone, Debug)]
pub struct Memory<'a> {
    rules: Rules,
    rows: &'a [Row],
    /// The number of rows before `rows`.
    forgotten: usize,
    /// The bounds on the number of pegs of each colour.
    min_count: [usize; MAX_COLOURS],
    max_count: [usize; MAX_COLOURS],
    /// For each place, the bit set of the colours that are ruled out there.
    excluded: [u32; MAX_PEGS],
    /// For each place, the colour that is known to be there.
    placed: [Option<usize>; MAX_PEGS],
    pairs: Vec<(usize, usize)>,
    pub(super) is_supposition: bool,
    pub(super) is_contradictory: bool,
}

impl<'a> Memory<'a> {
    pub(super) fn new(rules: Rules, rows: &'a [Row], rows_remembered: usize) -> Self {
        let forgotten = rows.len().saturating_sub(rows_remembered);
        Self {
            rules,
            rows: &rows[forgotten..],
            forgotten,
            min_count: [0; MAX_COLOURS],
            max_count: [if rules.repeats() { rules.pegs() } else { 1 }; MAX_COLOURS],
            excluded: [0; MAX_PEGS],
            placed: [None; MAX_PEGS],
            pairs: Vec::new(),
            is_supposition: false,
            is_contradictory: false,
        }
    }

    /// The size of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The rows that are remembered, each with its number from 1.
    pub fn rows(&self) -> impl Iterator<Item = (usize, Row)> + Clone + use<'a> {
        (self.forgotten + 1..).zip(self.rows.iter().copied())
    }

    /// Whether some of its facts are only supposed, to see what follows.
    pub fn is_supposition(&self) -> bool {
        self.is_supposition
    }

    /// The lower bound on the number of pegs of `colour`.
    pub fn least(&self, colour: usize) -> usize {
        self.min_count.get(colour).copied().unwrap_or(0)
    }

    /// The upper bound on the number of pegs of `colour`.
    pub fn most(&self, colour: usize) -> usize {
        self.max_count.get(colour).copied().filter(|_| colour < self.rules.colours()).unwrap_or(0)
    }

    /// The colour known to be in `place`.
    pub fn placed(&self, place: usize) -> Option<usize> {
        self.placed.get(place).copied().flatten()
    }

    /// Whether nothing known keeps `colour` from `place`.
    pub fn may_be_at(&self, colour: usize, place: usize) -> bool {
        let is_open = || self.excluded[place] >> colour & 1 == 0 && self.placed_count(colour) < self.most(colour);
        place < self.rules.pegs()
            && colour < self.rules.colours()
            && self.placed(place).map_or_else(is_open, |placed| placed == colour)
    }

    /// The pairs of [`Fact::Together`].
    pub fn pairs(&self) -> &[(usize, usize)] {
        &self.pairs
    }

    /// Whether `fact` is known already.
    pub fn knows(&self, fact: Fact) -> bool {
        match fact {
            Fact::AtLeast(colour, count) => self.least(colour) >= count,
            Fact::AtMost(colour, count) => self.most(colour) <= count,
            Fact::At(colour, place) => self.placed(place) == Some(colour),
            Fact::NotAt(colour, place) => !self.may_be_at(colour, place),
            Fact::Together(a, b) => {
                self.pairs.contains(&(a, b))
                    || [a, b].iter().all(|&colour| self.least(colour) > 0)
                    || self.most(a) + self.most(b) == 0
            }
        }
    }

    /// Concludes those of `facts` that are new, or returns `None` if all are known. `because` gives the reason.
    pub fn deduce(
        &self,
        facts: impl IntoIterator<Item = Fact>,
        because: impl FnOnce() -> String,
    ) -> Option<Conclusion> {
        let mut new = Vec::new();
        for fact in facts.into_iter().filter(|&fact| !self.knows(fact)) {
            if !new.contains(&fact) {
                new.push(fact);
            }
        }
        (!new.is_empty()).then(|| Conclusion::Facts(new, because()))
    }

    pub(super) fn colours(&self) -> Range<usize> {
        0..self.rules.colours()
    }

    pub(super) fn places(&self) -> Range<usize> {
        0..self.rules.pegs()
    }

    /// `colours` in words, as in "blue, green and red".
    pub(super) fn names(&self, colours: impl Iterator<Item = usize>) -> String {
        list(colours.map(|colour| self.rules.name(colour)), "and")
    }

    /// The number of places that are known to have `colour`.
    fn placed_count(&self, colour: usize) -> usize {
        self.placed.iter().filter(|&&placed| placed == Some(colour)).count()
    }

    /// Adds `fact`, or marks the memory as contradictory if it cannot be true.
    pub(super) fn assert(&mut self, fact: Fact) {
        let is_colour = |colour: usize| colour < self.rules.colours();
        match fact {
            _ if self.knows(fact) => {}
            Fact::AtLeast(colour, count) if count <= self.most(colour) => self.min_count[colour] = count,
            Fact::AtMost(colour, count) if count >= self.least(colour) => self.max_count[colour] = count,
            Fact::At(colour, place) if self.may_be_at(colour, place) => {
                self.placed[place] = Some(colour);
                self.min_count[colour] = self.min_count[colour].max(self.placed_count(colour));
            }
            Fact::NotAt(colour, place) if self.placed(place).is_none() => self.excluded[place] |= 1 << colour,
            Fact::Together(a, b) if is_colour(a) && is_colour(b) => self.pairs.push((a, b)),
            _ => self.is_contradictory = true,
        }
    }
}
