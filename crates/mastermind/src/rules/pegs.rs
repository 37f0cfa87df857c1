//! Codes, and the score that one gets against another.

use std::fmt;

/// A code is a fixed array of this length, so that it can be copied.
pub const MAX_PEGS: usize = 12;
/// Each colour can be written as a letter, and a set of colours fits in a `u32`.
pub const MAX_COLOURS: usize = 26;

/// A code: a row of coloured pegs. Codes sort lexicographically.
#[doc(alias = "code")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pegs {
    colours: [u8; MAX_PEGS],
    length: u8,
}

impl Pegs {
    pub(crate) fn new(colours: impl IntoIterator<Item = usize>) -> Self {
        let mut pegs = Self { colours: [0; MAX_PEGS], length: 0 };
        for (peg, colour) in pegs.colours.iter_mut().zip(colours) {
            *peg = colour as u8;
            pegs.length += 1;
        }
        pegs
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.colours[..self.length.into()]
    }

    /// The colours from left to right.
    pub fn colours(self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.colours.into_iter().take(self.length.into()).map(usize::from)
    }

    /// The number of pegs of `colour`.
    pub fn count(self, colour: usize) -> usize {
        self.colours().filter(|&own| own == colour).count()
    }

    /// Whether some colour appears twice.
    pub fn has_repeat(self) -> bool {
        self.colour_set().count_ones() < self.length.into()
    }

    /// The colours that appear, as a bit set.
    pub(crate) fn colour_set(self) -> u32 {
        self.colours().fold(0, |set, colour| set | 1 << colour)
    }

    /// The score of this guess against `secret`. Scoring is symmetric.
    pub fn score(self, secret: Self) -> Score {
        let mut unmatched = [0_u8; MAX_COLOURS];
        for colour in secret.colours() {
            unmatched[colour] += 1;
        }
        let mut hits = 0;
        for colour in self.colours() {
            if unmatched[colour] > 0 {
                unmatched[colour] -= 1;
                hits += 1;
            }
        }
        let right = self.colours().zip(secret.colours()).filter(|(own, other)| own == other).count();
        Score { right, misplaced: hits - right }
    }
}

/// The feedback on a guess: the numbers of black and white key pegs, or of bulls and cows.
#[doc(alias = "feedback")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    /// Pegs of the right colour in the right place: black pegs, or bulls.
    pub right: usize,
    /// Further pegs of a right colour, in a wrong place: white pegs, or cows.
    pub misplaced: usize,
}

impl Score {
    /// The right-placed and the miss-placed pegs together.
    pub fn hits(self) -> usize {
        self.right + self.misplaced
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} right-placed, {} miss-placed", self.right, self.misplaced)
    }
}

/// A guess and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// The guess.
    pub guess: Pegs,
    /// Its score.
    pub score: Score,
}
