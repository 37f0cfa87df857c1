//! What rules conclude: facts about the secret, contradictions and guesses.

use crate::rules::{Pegs, Rules};

/// Something known about the secret. Colours and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// A colour, and a lower bound on its number of pegs. With 1, the colour is in.
    AtLeast(usize, usize),
    /// A colour, and an upper bound on its number of pegs. With 0, the colour is out.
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

/// What a rule concludes, with its reason in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conclusion {
    /// These facts hold. [`Memory::deduce`](super::Memory::deduce) builds it.
    Facts(Vec<Fact>, String),
    /// What the memory holds cannot all be true.
    Contradiction(String),
    /// Play this.
    Guess(Pegs, String),
}
