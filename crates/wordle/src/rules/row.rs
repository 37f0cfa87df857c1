//! A guess with its colours, and what they demand of later words.

use std::fmt;

use super::{Accents, Colour, Mode, Pattern, spelling};
use crate::InputError;
use common::words::quote;

/// A guess, on the list or not, and colours that some word could give it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub(crate) letters: Vec<char>,
    pub(crate) pattern: Pattern,
}

/// The colours that `guess` gets when the answer is `answer`. Neither need be on any list.
///
/// # Errors
/// Unless they are words of one length, from 4 to 11 letters.
pub fn score(guess: &str, answer: &str, accents: Accents) -> Result<Row, InputError> {
    let letters = spelling(guess, accents, None)?;
    let pattern = Pattern::between(&letters, &spelling(answer, accents, Some(letters.len()))?);
    Ok(Row { letters, pattern })
}

impl Row {
    /// Refuses colours that no word could give.
    pub(crate) fn new(letters: Vec<char>, pattern: Pattern) -> Result<Self, InputError> {
        let row = Self { letters, pattern };
        let (word, colours) = (quote(&row.guess()), pattern.colours().len());
        if colours != row.letters.len() {
            return Err(InputError::new(format!(
                "{word} has {} letters, but {pattern} has {colours} colours",
                row.letters.len()
            )));
        }
        let impossible =
            |reason: String| Err(InputError::new(format!("no word can give {word} the colours {pattern}: {reason}")));
        let mut yellows_left: Vec<char> =
            row.tiles().filter(|&(_, colour)| colour == Colour::Yellow).map(|(letter, _)| letter).collect();
        let open = || row.tiles().filter(|&(_, colour)| colour != Colour::Green);
        // Each yellow letter needs a place that is neither green nor one where it was guessed.
        let lacks_room = |&letter: &char| {
            open().filter(|&(other, _)| other != letter).count()
                < yellows_left.iter().filter(|&&yellow| yellow == letter).count()
        };
        if let Some(letter) = yellows_left.iter().copied().find(lacks_room) {
            return impossible(format!("the yellow {letter} has nowhere else to go"));
        }
        let leftmost = Pattern::of(row.tiles().map(|(letter, colour)| {
            match yellows_left.iter().position(|&yellow| yellow == letter) {
                _ if colour == Colour::Green => Colour::Green,
                Some(at) => (yellows_left.swap_remove(at), Colour::Yellow).1,
                None => Colour::Grey,
            }
        }));
        if leftmost != pattern {
            return impossible(format!(
                "of a repeated letter, the first copy is the yellow one; did you mean {leftmost}?"
            ));
        }
        Ok(row)
    }

    /// The word that was guessed.
    pub fn guess(&self) -> String {
        self.letters.iter().collect()
    }

    /// Its colours.
    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// Each letter with its colour.
    pub fn tiles(&self) -> impl Iterator<Item = (char, Colour)> + Clone {
        self.letters.iter().copied().zip(self.pattern.colours())
    }

    /// The green and yellow copies of `letter`: the answer has at least that many.
    pub fn coloured(&self, letter: char) -> usize {
        self.tiles().filter(|&(other, colour)| other == letter && colour != Colour::Grey).count()
    }

    /// Why a letter is grey although the answer has it, which players often take for a bug.
    pub fn remarks(&self) -> Vec<String> {
        let mut letters: Vec<char> = self
            .tiles()
            .filter(|&(letter, colour)| colour == Colour::Grey && self.coloured(letter) > 0)
            .map(|(letter, _)| letter)
            .collect();
        letters.sort_unstable();
        letters.dedup();
        let remark = |letter| {
            format!("The answer has exactly {} {letter}, so any further {letter} is grey.", self.coloured(letter))
        };
        letters.into_iter().map(remark).collect()
    }

    /// Whether `word` could be the answer. This one test is the whole filter.
    pub(crate) fn fits(&self, word: &[char]) -> bool {
        Pattern::between(&self.letters, word) == self.pattern
    }

    /// Why `mode` forbids guessing `word` after this row, if it does.
    pub(crate) fn objection(&self, word: &[char], mode: Mode) -> Option<String> {
        let moved =
            || self.tiles().zip(word).position(|((letter, colour), &given)| colour == Colour::Green && given != letter);
        let short = || {
            self.letters
                .iter()
                .copied()
                .find(|&letter| word.iter().filter(|&&given| given == letter).count() < self.coloured(letter))
        };
        match mode {
            Mode::Normal => None,
            Mode::Hard => moved()
                .map(|at| format!("letter {} must be {}", at + 1, self.letters[at]))
                .or_else(|| short().map(|letter| format!("it must have {} {letter}", self.coloured(letter)))),
            Mode::Strict => (!self.fits(word)).then(|| format!("it must fit {self}")),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess(), self.pattern)
    }
}
