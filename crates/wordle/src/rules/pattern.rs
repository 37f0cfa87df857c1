//! The colours of a row, and how a guess earns them.

use std::fmt;
use std::str::FromStr;

use common::InputError;
use common::words::quote;
use search_core::guess::Feedback;
use serde::{Serialize, Serializer};

use super::alphabet::Alphabet;
use super::word::{LENGTHS, MAX_LENGTH};

/// The variation selector that some keyboards put after an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';
/// The names under which Slack and Discord copy the squares.
const SHORT_CODES: [(&str, &str); 10] = [
    (":black_large_square:", "⬛"),
    (":white_large_square:", "⬜"),
    (":large_yellow_square:", "🟨"),
    (":large_green_square:", "🟩"),
    (":large_orange_square:", "🟧"),
    (":large_blue_square:", "🟦"),
    (":yellow_square:", "🟨"),
    (":green_square:", "🟩"),
    (":orange_square:", "🟧"),
    (":blue_square:", "🟦"),
];

/// `text` with the squares themselves in place of their short codes.
pub fn with_emoji(text: &str) -> String {
    SHORT_CODES.iter().fold(text.to_owned(), |text, (code, square)| text.replace(code, square))
}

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

/// The feedback on a guess: the colours of its row. It prints as `G`, `Y` and `B`, and parses from those, from
/// `2`, `1` and `0`, or from the emoji of a shared result.
#[doc(alias = "feedback")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// The colours as digits in base 3, with the first tile the most significant.
    pub(crate) number: Feedback,
    length: u8,
}

impl Pattern {
    pub(crate) fn new(number: Feedback, length: usize) -> Self {
        Self { number, length: length as u8 }
    }

    pub(crate) fn of(colours: impl IntoIterator<Item = Colour>) -> Self {
        let mut pattern = Self::new(0, 0);
        for colour in colours {
            pattern.number = pattern.number * 3 + colour as u32;
            pattern.length += 1;
        }
        pattern
    }

    /// Scores `guess`. Greens are matched first. Then, from the left, a letter is yellow if the answer still has an
    /// unmatched copy of it.
    pub(crate) fn between(guess: &[char], answer: &[char]) -> Self {
        let mut unmatched = [None; MAX_LENGTH];
        for ((slot, guessed), &letter) in unmatched.iter_mut().zip(guess).zip(answer) {
            *slot = (*guessed != letter).then_some(letter);
        }
        Self::of(guess.iter().zip(answer).map(|(&guessed, &letter)| {
            if guessed == letter {
                return Colour::Green;
            }
            match unmatched[..guess.len()].iter_mut().find(|slot| **slot == Some(guessed)) {
                Some(slot) => {
                    *slot = None;
                    Colour::Yellow
                }
                None => Colour::Grey,
            }
        }))
    }

    /// The same for two words of one length.
    pub(crate) fn of_words(guess: &str, answer: &str) -> Self {
        let alphabet = Alphabet::of([guess, answer]);
        Self::between(&alphabet.encoded(guess), &alphabet.encoded(answer))
    }

    /// The number of tiles that have `colour`.
    pub(crate) fn count(self, colour: Colour) -> usize {
        self.colours().filter(|&other| other == colour).count()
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

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Pattern {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        // Orange and blue are the game's high-contrast green and yellow.
        let colour = |character: char| match character.to_ascii_uppercase() {
            'G' | '2' | '🟩' | '🟧' => Ok(Colour::Green),
            'Y' | '1' | '🟨' | '🟦' => Ok(Colour::Yellow),
            'B' | '0' | '.' | '-' | '_' | 'X' | '⬛' | '⬜' => Ok(Colour::Grey),
            _ => Err(InputError::new(format!(
                "{character:?} in {} is not a colour; write G for green, Y for yellow and B for grey",
                quote(text)
            ))),
        };
        let colours: Vec<Colour> = with_emoji(text)
            .chars()
            .filter(|&character| !character.is_whitespace() && character != EMOJI_SELECTOR)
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
