//! The colours of a row, and how a guess earns them.

use std::fmt;
use std::str::FromStr;

use search_core::guess::Feedback;

use super::{LENGTHS, MOST_LETTERS};
use crate::InputError;
use common::words::quote;

/// The colour of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// The answer has no copy of the letter left over: the assignment's `NOT_FOUND`.
    Grey,
    /// The answer has the letter elsewhere: `WRONG_PLACE`.
    Yellow,
    /// The answer has the letter here: `RIGHT`.
    Green,
}

/// The colours of a row. It prints as `G`, `Y` and `B`, and parses from those, from `2`, `1` and `0`,
/// or from the emoji of a shared result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// In base 3, the first tile highest.
    pub(crate) number: Feedback,
    length: u8,
}

impl Pattern {
    pub(crate) fn new(number: Feedback, length: usize) -> Self {
        Self { number, length: length as u8 }
    }

    pub(crate) fn of(colours: impl IntoIterator<Item = Colour>) -> Self {
        colours.into_iter().fold(Self::new(0, 0), |so_far, colour| Self {
            number: so_far.number * 3 + colour as u32,
            length: so_far.length + 1,
        })
    }

    /// Greens first; then, from the left, a yellow for each letter that the answer has a copy of to spare.
    pub(crate) fn between(guess: &[char], answer: &[char]) -> Self {
        let mut spare = [None; MOST_LETTERS];
        for ((spare, guessed), &letter) in spare.iter_mut().zip(guess).zip(answer) {
            *spare = (*guessed != letter).then_some(letter);
        }
        Self::of(guess.iter().zip(answer).map(|(&guessed, &letter)| {
            if guessed == letter {
                return Colour::Green;
            }
            spare[..guess.len()]
                .iter_mut()
                .find(|spare| **spare == Some(guessed))
                .and_then(Option::take)
                .map_or(Colour::Grey, |_| Colour::Yellow)
        }))
    }

    /// The tiles from left to right.
    pub fn colours(self) -> impl ExactSizeIterator<Item = Colour> + Clone {
        (0..u32::from(self.length)).rev().map(move |power| {
            [Colour::Grey, Colour::Yellow, Colour::Green][(self.number / 3_u32.pow(power) % 3) as usize]
        })
    }

    /// Whether every tile is green.
    pub fn is_win(self) -> bool {
        self.number + 1 == 3_u32.pow(self.length.into())
    }

    /// The tiles as the squares that players share.
    pub fn emoji(self) -> String {
        self.colours().map(|colour| ['⬛', '🟨', '🟩'][colour as usize]).collect()
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.colours().map(|colour| ['B', 'Y', 'G'][colour as usize]).collect::<String>())
    }
}

impl FromStr for Pattern {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        // Orange and blue are the game's high-contrast green and yellow.
        let colour = |sign: char| match sign.to_ascii_uppercase() {
            'G' | '2' | '🟩' | '🟧' => Ok(Colour::Green),
            'Y' | '1' | '🟨' | '🟦' => Ok(Colour::Yellow),
            'B' | '0' | '.' | '-' | '_' | 'X' | '⬛' | '⬜' => Ok(Colour::Grey),
            _ => Err(InputError::new(format!(
                "{sign:?} in {} is not a colour; write G for green, Y for yellow and B for grey",
                quote(text)
            ))),
        };
        let colours: Vec<Colour> = text
            .chars()
            .filter(|&sign| !sign.is_whitespace() && sign != '\u{fe0f}')
            .map(colour)
            .collect::<Result<_, _>>()?;
        if !LENGTHS.contains(&colours.len()) {
            return Err(InputError::new(format!(
                "{} has {} colours; give one for each letter",
                quote(text),
                colours.len()
            )));
        }
        Ok(Self::of(colours))
    }
}
