//! The working memory: the rows that are remembered, and the facts drawn from them.

use super::Conclusion;
use crate::rules::{MOST_COLOURS, MOST_PEGS};
use crate::{Pegs, Row, Rules};

/// Something known about the secret. Colours and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// A colour, and the fewest pegs that have it. With 1, the colour is in.
    AtLeast(usize, usize),
    /// A colour, and the most pegs that have it. With 0, the colour is out.
    AtMost(usize, usize),
    /// A colour, and a place that has it.
    At(usize, usize),
    /// A colour, and a place that does not.
    NotAt(usize, usize),
    /// Two colours that are both in or both out.
    Together(usize, usize),
}

impl Fact {
    /// Whether it is true of `secret`.
    pub fn holds(self, secret: Pegs) -> bool {
        match self {
            Self::AtLeast(colour, count) => secret.count(colour) >= count,
            Self::AtMost(colour, count) => secret.count(colour) <= count,
            Self::At(colour, place) => secret.colours().nth(place) == Some(colour),
            Self::NotAt(colour, place) => secret.colours().nth(place) != Some(colour),
            Self::Together(a, b) => (secret.count(a) > 0) == (secret.count(b) > 0),
        }
    }

    /// The fact in words.
    pub fn describe(self, rules: Rules) -> String {
        let name = |colour| rules.name(colour);
        match self {
            Self::AtLeast(colour, 1) => format!("{} is in", name(colour)),
            Self::AtMost(colour, 0) => format!("{} is out", name(colour)),
            Self::AtLeast(colour, count) => format!("{} has at least {count} pegs", name(colour)),
            Self::AtMost(colour, count) => format!("{} has at most {count} of the pegs", name(colour)),
            Self::At(colour, place) => format!("{} is in place {}", name(colour), place + 1),
            Self::NotAt(colour, place) => format!("{} is not in place {}", name(colour), place + 1),
            Self::Together(a, b) => format!("{} and {} are both in or both out", name(a), name(b)),
        }
    }
}

/// All that a rule may look at. The secret is not in it, and neither is any list of codes.
#[derive(Clone, Debug)]
pub struct Memory<'a> {
    rules: Rules,
    rows: &'a [Row],
    forgotten: usize,
    least: [usize; MOST_COLOURS],
    most: [usize; MOST_COLOURS],
    /// For each place: the set of colours ruled out there, and the colour known to be there.
    barred: [u32; MOST_PEGS],
    placed: [Option<usize>; MOST_PEGS],
    pairs: Vec<(usize, usize)>,
    pub(super) is_supposition: bool,
    pub(super) is_contradictory: bool,
}

impl<'a> Memory<'a> {
    pub(super) fn new(rules: Rules, rows: &'a [Row], span: usize) -> Self {
        let forgotten = rows.len().saturating_sub(span);
        Self {
            rules,
            rows: &rows[forgotten..],
            forgotten,
            least: [0; MOST_COLOURS],
            most: [if rules.repeats() { rules.pegs() } else { 1 }; MOST_COLOURS],
            barred: [0; MOST_PEGS],
            placed: [None; MOST_PEGS],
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

    /// The fewest pegs that `colour` is known to have.
    pub fn least(&self, colour: usize) -> usize {
        self.least.get(colour).copied().unwrap_or(0)
    }

    /// The most.
    pub fn most(&self, colour: usize) -> usize {
        self.most.get(colour).copied().filter(|_| colour < self.rules.colours()).unwrap_or(0)
    }

    /// The colour known to be in `place`.
    pub fn placed(&self, place: usize) -> Option<usize> {
        self.placed.get(place).copied().flatten()
    }

    /// Whether nothing known keeps `colour` from `place`.
    pub fn may_be_at(&self, colour: usize, place: usize) -> bool {
        let is_open = || {
            self.barred[place] >> colour & 1 == 0
                && self.placed.iter().filter(|&&placed| placed == Some(colour)).count() < self.most(colour)
        };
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

    /// Concludes those of `facts` that are new, `because` of something; `None` if none is.
    pub fn deduce(
        &self,
        facts: impl IntoIterator<Item = Fact>,
        because: impl FnOnce() -> String,
    ) -> Option<Conclusion> {
        let mut new = Vec::new();
        for fact in facts.into_iter().filter(|&fact| !self.knows(fact)) {
            new.extend((!new.contains(&fact)).then_some(fact));
        }
        (!new.is_empty()).then(|| Conclusion::Facts(new, because()))
    }

    /// Adds `fact`, or notes that it cannot be.
    pub(super) fn assert(&mut self, fact: Fact) {
        let is_colour = |colour: usize| colour < self.rules.colours();
        match fact {
            _ if self.knows(fact) => {}
            Fact::AtLeast(colour, count) if count <= self.most(colour) => self.least[colour] = count,
            Fact::AtMost(colour, count) if count >= self.least(colour) => self.most[colour] = count,
            Fact::At(colour, place) if self.may_be_at(colour, place) => {
                self.placed[place] = Some(colour);
                self.least[colour] =
                    self.least[colour].max(self.placed.iter().filter(|&&placed| placed == Some(colour)).count());
            }
            Fact::NotAt(colour, place) if self.placed(place).is_none() => self.barred[place] |= 1 << colour,
            Fact::Together(a, b) if is_colour(a) && is_colour(b) => self.pairs.push((a, b)),
            _ => self.is_contradictory = true,
        }
    }
}
