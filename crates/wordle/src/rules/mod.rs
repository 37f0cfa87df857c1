//! The validated model: words, colours and games.

mod list;
mod pattern;
mod planes;
mod row;

use std::fmt;
use std::ops::RangeInclusive;

use search_core::guess::{Code, Feedback, GuessingGame};

use crate::InputError;
use common::words::{quote, suggestion};
use list::spelling;
pub use list::{Accents, WordList};
pub use pattern::{Colour, Pattern};
use planes::{Demand, Planes};
pub use row::{Row, score};

const MOST_LETTERS: usize = 11;
const LENGTHS: RangeInclusive<usize> = 4..=MOST_LETTERS;

/// What earlier colours demand of a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Nothing.
    #[default]
    Normal,
    /// The real game's hard mode: greens stay in place, and coloured letters are used again.
    Hard,
    /// The guess must itself fit all the colours so far.
    Strict,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Normal, Self::Hard, Self::Strict];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Strict => "strict",
        }
    }
}

/// The real game's lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuiltIn {
    /// Josh Wardle's of 2021: 2,315 answers and 12,972 guesses.
    #[default]
    Original,
    /// The New York Times's of February 2022: 2,309 answers and 12,947 guesses.
    Nyt,
}

/// Answers, guesses and a mode. A word's [`Code`] is its place among the guesses in order.
#[derive(Clone)]
pub struct Game {
    words: Vec<String>,
    letters: Vec<char>,
    /// `None` if the alphabet does not fit a byte.
    planes: Option<Planes>,
    answers: Vec<Code>,
    length: usize,
    accents: Accents,
    mode: Mode,
}

impl Game {
    /// A game on the real lists, in normal mode.
    pub fn built_in(list: BuiltIn) -> Self {
        let set = if list == BuiltIn::Nyt { cl_wordle::words::NYTIMES } else { cl_wordle::words::ORIGINAL };
        Self::of(set.solutions.iter().copied(), set.acceptable.iter().copied(), 5, Accents::Distinct)
    }

    /// A game in normal mode. The answers can be guessed, whether or not they are among `guesses`.
    ///
    /// # Errors
    /// If the lists differ in their length of word, or in how they treat accents.
    pub fn new(answers: &WordList, guesses: &WordList) -> Result<Self, InputError> {
        if answers.length != guesses.length {
            return Err(InputError::new(format!(
                "the answers have {} letters, and the guesses {}",
                answers.length, guesses.length
            )));
        }
        if answers.accents != guesses.accents {
            return Err(InputError::new("the answers and the guesses treat accents differently"));
        }
        Ok(Self::of(answers.words(), guesses.words(), answers.length, answers.accents))
    }

    fn of<'a>(
        answers: impl Iterator<Item = &'a str>,
        guesses: impl Iterator<Item = &'a str>,
        length: usize,
        accents: Accents,
    ) -> Self {
        let mut marked: Vec<(&str, bool)> =
            guesses.map(|word| (word, true)).chain(answers.map(|word| (word, false))).collect();
        marked.sort();
        marked.dedup_by_key(|&mut (word, _)| word);
        let letters: Vec<char> = marked.iter().flat_map(|(word, _)| word.chars()).collect();
        Self {
            answers: (0..)
                .zip(&marked)
                .filter(|(_, (_, is_only_a_guess))| !is_only_a_guess)
                .map(|(code, _)| code)
                .collect(),
            words: marked.into_iter().map(|(word, _)| word.to_owned()).collect(),
            planes: Planes::new(&letters, length),
            letters,
            length,
            accents,
            mode: Mode::Normal,
        }
    }

    /// The same game in another mode.
    #[must_use]
    pub fn in_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// The same game with more answers and more guesses. Codes change.
    pub(crate) fn widened(&self, answers: &[String], guesses: &[String]) -> Self {
        let answers = self.answers().iter().map(|&code| self.word(code)).chain(answers.iter().map(String::as_str));
        Self::of(answers, self.words.iter().chain(guesses).map(String::as_str), self.length, self.accents)
            .in_mode(self.mode)
    }

    /// Its mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The letters of each word.
    pub fn word_length(&self) -> usize {
        self.length
    }

    /// The answers, in order.
    pub fn answers(&self) -> &[Code] {
        &self.answers
    }

    /// The word that has `code`.
    ///
    /// # Panics
    /// If this game has no such code.
    pub fn word(&self, code: Code) -> &str {
        &self.words[code as usize]
    }

    /// The letters of the word that has `code`.
    ///
    /// # Panics
    /// If this game has no such code.
    pub fn letters(&self, code: Code) -> &[char] {
        &self.letters[code as usize * self.length..][..self.length]
    }

    /// The code of `word`, in any letter case.
    ///
    /// # Errors
    /// If it is not on the guess list.
    pub fn code(&self, word: &str) -> Result<Code, InputError> {
        let word: String = self.spell(word)?.into_iter().collect();
        self.words.binary_search(&word).map(|at| at as Code).map_err(|_| {
            let likeliest_first =
                self.answers.iter().map(|&code| self.word(code)).chain(self.words.iter().map(String::as_str));
            InputError::new(format!("{} is not on the guess list{}", quote(&word), suggestion(&word, likeliest_first)))
        })
    }

    /// A guess, on the list or not, with the colours that it got.
    ///
    /// # Errors
    /// If either has the wrong length, or no word could give those colours.
    pub fn row(&self, guess: &str, colours: &str) -> Result<Row, InputError> {
        Row::new(self.spell(guess)?, colours.parse()?)
    }

    /// The row that `guess`, on the list or not, gets when the answer is `answer`.
    ///
    /// # Errors
    /// If either is not a word of this game's length.
    pub fn score(&self, guess: &str, answer: &str) -> Result<Row, InputError> {
        self.spell(guess)?;
        score(guess, answer, self.accents)
    }

    /// The row of one turn of a [`Knowledge`](search_core::guess::Knowledge) or a transcript.
    ///
    /// # Panics
    /// If this game has no such code.
    pub fn row_of(&self, (guess, feedback): (Code, Feedback)) -> Row {
        Row { letters: self.letters(guess).to_vec(), pattern: Pattern::new(feedback, self.length) }
    }

    /// The letters that the words use, in order.
    pub fn alphabet(&self) -> Vec<char> {
        self.letters.iter().copied().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    fn spell(&self, word: &str) -> Result<Vec<char>, InputError> {
        spelling(word, self.accents, Some(self.length))
    }

    /// The same for the same lists, on every machine and in every release (FNV-1a).
    pub(crate) fn fingerprint(&self) -> String {
        let bytes = self
            .words
            .iter()
            .flat_map(|word| word.bytes())
            .chain(self.answers.iter().flat_map(|code| code.to_le_bytes()));
        format!(
            "{:016x}",
            bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
        )
    }
}

impl GuessingGame for Game {
    fn code_count(&self) -> u32 {
        self.words.len() as u32
    }

    fn feedback_count(&self) -> u32 {
        3_u32.pow(self.length as u32)
    }

    fn feedback(&self, guess: Code, secret: Code) -> Feedback {
        Pattern::between(self.letters(guess), self.letters(secret)).number
    }

    fn secrets(&self) -> Vec<Code> {
        self.answers.clone()
    }

    fn rows(&self, secrets: &[Code], guesses: &[Code], mut row: impl FnMut(&[Feedback])) {
        match &self.planes {
            Some(planes) => planes.rows(secrets, guesses, row),
            None => secrets.iter().for_each(|&secret| {
                row(&guesses.iter().map(|&guess| self.feedback(guess, secret)).collect::<Vec<_>>())
            }),
        }
    }

    fn restrict(&self, guess: Code, feedback: Feedback, legal: &[Code]) -> Option<Vec<Code>> {
        if self.mode == Mode::Normal {
            return None;
        }
        let row = self.row_of((guess, feedback));
        // One word at a time takes the plain way, so the tree checker does not rest on the vectors.
        let Some(planes) = self.planes.as_ref().filter(|_| legal.len() > 1) else {
            return Some(
                legal.iter().copied().filter(|&code| row.objection(self.letters(code), self.mode).is_none()).collect(),
            );
        };
        let coloured = row.tiles().enumerate().filter(|(_, (_, colour))| *colour != Colour::Grey);
        let demands: Vec<_> = coloured
            .map(|(place, (letter, colour))| Demand {
                place,
                is_green: colour == Colour::Green,
                copies: row.coloured(letter) as u8,
            })
            .collect();
        let mut kept = if demands.is_empty() { legal.to_vec() } else { planes.hard_mode(guess, &demands, legal) };
        if self.mode == Mode::Strict {
            kept.retain(|&code| row.fits(self.letters(code)));
        }
        Some(kept)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (answers, guesses) = (self.answers.len(), self.words.len());
        f.debug_struct("Game")
            .field("answers", &answers)
            .field("guesses", &guesses)
            .field("mode", &self.mode)
            .finish_non_exhaustive()
    }
}
