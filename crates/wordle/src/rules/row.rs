//! A guess with its colours, and what they demand of later words.

use std::fmt;

use common::InputError;
use common::words::quote;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::alphabet::Alphabet;
use super::mode::Mode;
use super::pattern::{Colour, Pattern};
use super::word::{self, Accents, Spelling};

/// A guess, on the list or not, and colours that some word could give it.
///
/// It prints as `crane=BBYBG`, and serializes with the fields `guess` and `feedback`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub(crate) guess: String,
    /// In the alphabet of the game that made the row.
    pub(crate) letters: Vec<char>,
    pub(crate) pattern: Pattern,
    /// Whether the capital of i is İ.
    pub(crate) has_dotless_i: bool,
}

/// The colours that `guess` gets when the answer is `answer`. Neither need be on any list.
///
/// ```
/// let row = wordle::score("geese", "those", wordle::Accents::Distinct)?;
/// assert_eq!(row.pattern().to_string(), "BBBGG");
/// # Ok::<(), wordle::InputError>(())
/// ```
///
/// # Errors
/// Unless they are words of one length, from 4 to 11 letters.
pub fn score(guess: &str, answer: &str, accents: Accents) -> Result<Row, InputError> {
    let spelling = Spelling::of([guess, answer], accents);
    let guess = spelling.word(guess, None)?;
    let answer = spelling.word(answer, Some(word::letter_count(&guess)))?;
    let letters = Alphabet::default().encoded(&guess);
    Ok(Row { pattern: Pattern::of_words(&guess, &answer), guess, letters, has_dotless_i: spelling.has_dotless_i })
}

impl Row {
    /// Refuses colours that no word could give.
    pub(crate) fn checked(self) -> Result<Self, InputError> {
        let pattern = self.pattern;
        let word = quote(&self.guess);
        let length = self.letters.len();
        let colours = pattern.colours().len();
        if colours != length {
            let message = format!("{word} has {length} letters, but {pattern} has {colours} colours");
            return Err(InputError::invalid(message));
        }
        match self.impossibility() {
            Some(reason) => {
                Err(InputError::invalid(format!("no word can give {word} the colours {pattern}: {reason}")))
            }
            None => Ok(self),
        }
    }

    /// Why no answer could give this guess these colours, if none could.
    fn impossibility(&self) -> Option<String> {
        let mut yellows: Vec<char> =
            self.tiles().filter(|&(_, colour)| colour == Colour::Yellow).map(|(letter, _)| letter).collect();
        // Each yellow copy of a letter needs a place that is not green, and where that letter was not guessed.
        for &letter in &yellows {
            let places = self.tiles().filter(|&(other, colour)| colour != Colour::Green && other != letter).count();
            if places < copies(&yellows, letter) {
                return Some(format!("the yellow {} has nowhere else to go", self.name(letter)));
            }
        }
        // The game gives a repeated letter its yellows from the left.
        let expected = Pattern::of(self.tiles().map(|(letter, colour)| {
            if colour == Colour::Green {
                return Colour::Green;
            }
            let Some(index) = yellows.iter().position(|&yellow| yellow == letter) else { return Colour::Grey };
            yellows.swap_remove(index);
            Colour::Yellow
        }));
        (expected != self.pattern)
            .then(|| format!("of a repeated letter, the first copy is the yellow one; did you mean {expected}?"))
    }

    /// The word that was guessed.
    pub fn guess(&self) -> String {
        self.guess.clone()
    }

    /// Each letter as it is written. In scripts such as Hindi's, one may have several characters.
    pub fn written_letters(&self) -> impl Iterator<Item = &str> + Clone {
        word::letters(&self.guess)
    }

    /// How one of its [`tiles`](Self::tiles) is written.
    pub(crate) fn name(&self, letter: char) -> &str {
        self.written_letters().zip(&self.letters).find(|&(_, &own)| own == letter).map_or("", |(name, _)| name)
    }

    /// Its colours.
    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// Each letter with its colour, for comparing letters. A final form is given as the usual one, and a letter of
    /// several characters as one private-use character. To show them, use [`written_letters`](Self::written_letters).
    pub fn tiles(&self) -> impl Iterator<Item = (char, Colour)> + Clone {
        self.letters.iter().copied().zip(self.pattern.colours())
    }

    /// The number of green and yellow copies of `letter`. The answer has at least that many.
    pub fn coloured(&self, letter: char) -> usize {
        self.tiles().filter(|&(other, colour)| other == letter && colour != Colour::Grey).count()
    }

    /// Explains each letter that is grey although the answer has it. Players often take that for a bug.
    pub fn remarks(&self) -> Vec<String> {
        let mut letters: Vec<char> = self
            .tiles()
            .filter(|&(letter, colour)| colour == Colour::Grey && self.coloured(letter) > 0)
            .map(|(letter, _)| letter)
            .collect();
        letters.sort_unstable();
        letters.dedup();
        let remark = |letter| {
            let name = self.name(letter);
            format!("The answer has exactly {} {name}, so any further {name} is grey.", self.coloured(letter))
        };
        letters.into_iter().map(remark).collect()
    }

    /// Whether `word` is consistent with this row, and so could be the answer.
    pub(crate) fn fits(&self, word: &[char]) -> bool {
        Pattern::between(&self.letters, word) == self.pattern
    }

    /// Whether `mode` allows guessing `word` after this row.
    pub(crate) fn allows(&self, word: &[char], mode: Mode) -> bool {
        match mode {
            Mode::Normal => true,
            Mode::Hard => self.moved_green(word).is_none() && self.missing_letter(word).is_none(),
            Mode::Strict => self.fits(word),
        }
    }

    /// Why `mode` forbids guessing `word` after this row, if it does.
    pub(crate) fn violation(&self, word: &[char], mode: Mode) -> Option<String> {
        match mode {
            Mode::Normal => None,
            Mode::Hard => match self.moved_green(word) {
                Some(place) => Some(format!("letter {} must be {}", place + 1, self.name(self.letters[place]))),
                None => self
                    .missing_letter(word)
                    .map(|letter| format!("it must have {} {}", self.coloured(letter), self.name(letter))),
            },
            Mode::Strict => (!self.fits(word)).then(|| format!("it must fit {self}")),
        }
    }

    /// The first green place in which `word` has another letter.
    fn moved_green(&self, word: &[char]) -> Option<usize> {
        self.tiles().zip(word).position(|((letter, colour), &given)| colour == Colour::Green && given != letter)
    }

    /// The first letter of which `word` has fewer copies than were coloured.
    fn missing_letter(&self, word: &[char]) -> Option<char> {
        self.letters.iter().copied().find(|&letter| copies(word, letter) < self.coloured(letter))
    }
}

fn copies(letters: &[char], letter: char) -> usize {
    letters.iter().filter(|&&other| other == letter).count()
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Row", 2)?;
        object.serialize_field("guess", &self.guess())?;
        object.serialize_field("feedback", &self.pattern)?;
        object.end()
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess(), self.pattern)
    }
}
