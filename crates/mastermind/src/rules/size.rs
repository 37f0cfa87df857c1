//! The size of a game, and the codes and scores that it allows.

use common::{ErrorKind, InputError};

use super::palette::Palette;
use super::pegs::{MAX_COLOURS, MAX_PEGS, Pegs, Score};

/// The size of a game: its pegs, its colours, and whether a colour may repeat.
///
/// ```
/// let rules = mastermind::Rules::new(4, 6, true)?;
/// let secret = rules.pegs_from("1234")?;
/// let score = rules.pegs_from("1122")?.score(secret);
/// assert_eq!((rules.code_count(), score.right, score.misplaced), (1296, 1, 1));
/// # Ok::<(), mastermind::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pegs: usize,
    colours: usize,
    repeats: bool,
    pub(super) palette: Palette,
}

impl Rules {
    /// The assignment's game: four different colours out of eight.
    pub const COURSE: Self = Self { pegs: 4, colours: 8, repeats: false, palette: Palette::NONE };
    /// Four pegs of six colours, with repeats.
    pub const CLASSIC: Self = Self { pegs: 4, colours: 6, repeats: true, palette: Palette::NONE };
    /// Four different digits.
    pub const BULLS_AND_COWS: Self = Self { pegs: 4, colours: 10, repeats: false, palette: Palette::NONE };

    /// `repeats` says whether a colour may appear twice, in secrets and in guesses.
    ///
    /// # Errors
    /// Unless there are 1 to 12 pegs and 1 to 26 colours, and enough colours for the pegs.
    pub fn new(pegs: usize, colours: usize, repeats: bool) -> Result<Self, InputError> {
        if !(1..=MAX_PEGS).contains(&pegs) || !(1..=MAX_COLOURS).contains(&colours) {
            let kind = if pegs == 0 || colours == 0 { ErrorKind::Invalid } else { ErrorKind::TooLarge };
            return Err(InputError::of_kind(
                kind,
                format!("a game has 1 to {MAX_PEGS} pegs and 1 to {MAX_COLOURS} colours, not {pegs} and {colours}"),
            ));
        }
        if !repeats && pegs > colours {
            return Err(InputError::invalid(format!(
                "without repeats, {pegs} pegs need at least {pegs} colours, and there are {colours}"
            )));
        }
        Ok(Self { pegs, colours, repeats, palette: Palette::NONE })
    }

    /// The same game with repeats allowed.
    pub(crate) fn with_repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// The number of pegs in a code.
    pub fn pegs(self) -> usize {
        self.pegs
    }

    /// The number of colours. They are numbered from 0.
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
        if colours.len() != self.pegs {
            return Err(InputError::invalid(format!("a code has {} pegs, and this has {}", self.pegs, colours.len())));
        }
        if let Some(colour) = colours.iter().find(|&&colour| colour >= self.colours) {
            let last = self.colours - 1;
            return Err(InputError::invalid(format!("there is no colour {colour}; they run from 0 to {last}")));
        }
        Ok(Pegs::new(colours.iter().copied()))
    }

    /// Whether `pegs` is a code of this game.
    pub fn allows(self, pegs: Pegs) -> bool {
        pegs.colours().len() == self.pegs
            && pegs.colours().all(|colour| colour < self.colours)
            && (self.repeats || !pegs.has_repeat())
    }

    /// The score of `guess`. A guess that is not allowed uses a try and gets no score, which is not the same as a
    /// score of zero.
    pub fn judge(self, guess: Pegs, secret: Pegs) -> Option<Score> {
        self.allows(guess).then(|| guess.score(secret))
    }

    /// A score, if a guess of this size can get it.
    ///
    /// # Errors
    /// If it counts more pegs than there are, or has all right but one that is miss-placed.
    pub fn score_of(self, right: usize, misplaced: usize) -> Result<Score, InputError> {
        if right.saturating_add(misplaced) > self.pegs {
            return Err(InputError::invalid(format!(
                "{right} right-placed and {misplaced} miss-placed are more than the {} pegs",
                self.pegs
            )));
        }
        if (right + 1, misplaced) == (self.pegs, 1) {
            return Err(InputError::invalid(format!(
                "with {right} right-placed, the last peg has no other place to belong"
            )));
        }
        Ok(Score { right, misplaced })
    }
}
