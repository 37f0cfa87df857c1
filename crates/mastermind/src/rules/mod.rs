//! The validated model: a size of game, its codes and their scores.

mod notation;

use std::fmt;

pub(crate) const MOST_PEGS: usize = 12;
pub(crate) const MOST_COLOURS: usize = 26;

pub use common::InputError;

/// A size of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pegs: usize,
    colours: usize,
    repeats: bool,
}

impl Rules {
    /// The assignment's game: four different colours out of eight.
    pub const COURSE: Self = Self { pegs: 4, colours: 8, repeats: false };
    /// Four pegs of six colours, with repeats.
    pub const CLASSIC: Self = Self { pegs: 4, colours: 6, repeats: true };
    /// Four different digits.
    pub const BULLS_AND_COWS: Self = Self { pegs: 4, colours: 10, repeats: false };

    /// `repeats` says whether a colour may appear twice, in secrets and in guesses.
    ///
    /// # Errors
    /// Unless there are 1 to 12 pegs and 1 to 26 colours, and enough colours for the pegs.
    pub fn new(pegs: usize, colours: usize, repeats: bool) -> Result<Self, InputError> {
        if !(1..=MOST_PEGS).contains(&pegs) || !(1..=MOST_COLOURS).contains(&colours) {
            return Err(InputError::new(format!(
                "a game has 1 to {MOST_PEGS} pegs and 1 to {MOST_COLOURS} colours, not {pegs} and {colours}"
            )));
        }
        if !repeats && pegs > colours {
            return Err(InputError::new(format!(
                "without repeats, {pegs} pegs need at least {pegs} colours, and there are {colours}"
            )));
        }
        Ok(Self { pegs, colours, repeats })
    }

    /// The pegs of a code.
    pub fn pegs(self) -> usize {
        self.pegs
    }

    /// The colours, which are numbered from 0.
    pub fn colours(self) -> usize {
        self.colours
    }

    /// Whether a colour may appear twice.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// The number of codes.
    pub fn code_count(self) -> u64 {
        (0..self.pegs).map(|place| (self.colours - if self.repeats { 0 } else { place }) as u64).product()
    }

    /// A row of these colours. It may repeat one; see [`allows`](Self::allows).
    ///
    /// # Errors
    /// If there are too many or too few, or one is not of this game.
    pub fn pegs_of(self, colours: &[usize]) -> Result<Pegs, InputError> {
        match colours.iter().find(|&&colour| colour >= self.colours) {
            _ if colours.len() != self.pegs => {
                Err(InputError::new(format!("a code has {} pegs, and this has {}", self.pegs, colours.len())))
            }
            Some(colour) => {
                Err(InputError::new(format!("there is no colour {colour}; they run from 0 to {}", self.colours - 1)))
            }
            None => Ok(Pegs::new(colours.iter().copied())),
        }
    }

    /// Whether `pegs` is a code of this game.
    pub fn allows(self, pegs: Pegs) -> bool {
        pegs.colours().len() == self.pegs
            && pegs.colours().all(|colour| colour < self.colours)
            && (self.repeats || !pegs.has_repeat())
    }

    /// The answer to `guess`. One that is not allowed uses a try and gets none, which is not a score of zero.
    pub fn judge(self, guess: Pegs, secret: Pegs) -> Option<Score> {
        self.allows(guess).then(|| guess.score(secret))
    }

    /// A score, if a guess of this size can get it.
    ///
    /// # Errors
    /// If it counts more pegs than there are, or has all right but one that is miss-placed.
    pub fn score_of(self, right: usize, misplaced: usize) -> Result<Score, InputError> {
        if right.saturating_add(misplaced) > self.pegs {
            return Err(InputError::new(format!(
                "{right} right-placed and {misplaced} miss-placed are more than the {} pegs",
                self.pegs
            )));
        }
        if (right + 1, misplaced) == (self.pegs, 1) {
            return Err(InputError::new(format!(
                "with {right} right-placed, the last peg has no other place to belong"
            )));
        }
        Ok(Score { right, misplaced })
    }
}

/// A row of coloured pegs. Rows sort by their first peg, then their second, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pegs {
    colours: [u8; MOST_PEGS],
    length: u8,
}

impl Pegs {
    pub(crate) fn new(colours: impl IntoIterator<Item = usize>) -> Self {
        let mut pegs = Self { colours: [0; MOST_PEGS], length: 0 };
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

    /// The pegs of `colour`.
    pub fn count(self, colour: usize) -> usize {
        self.colours().filter(|&own| own == colour).count()
    }

    /// Whether some colour appears twice.
    pub fn has_repeat(self) -> bool {
        self.colours().fold(0_u32, |seen, colour| seen | 1 << colour).count_ones() < self.length.into()
    }

    /// The score of this guess against `secret`, or the other way round.
    pub fn score(self, secret: Self) -> Score {
        let mut spare = [0_u8; MOST_COLOURS];
        secret.colours().for_each(|colour| spare[colour] += 1);
        let hits = self
            .colours()
            .filter(|&colour| spare[colour].checked_sub(1).map(|left| spare[colour] = left).is_some())
            .count();
        let right = self.colours().zip(secret.colours()).filter(|(own, other)| own == other).count();
        Score { right, misplaced: hits - right }
    }
}

/// The answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    /// Pegs of the right colour in the right place.
    pub right: usize,
    /// Further pegs of a right colour, in a wrong place.
    pub misplaced: usize,
}

impl Score {
    /// Both kinds together.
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
