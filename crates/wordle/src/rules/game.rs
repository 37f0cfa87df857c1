//! A pair of word lists and a mode, as a [`GuessingGame`].

use std::collections::BTreeSet;
use std::fmt;

use common::InputError;
use common::words::{quote, suggestion};
use search_core::guess::{Code, Feedback, GuessingGame};

use super::list::WordList;
use super::mode::Mode;
use super::pattern::{Colour, Pattern};
use super::planes::{HardModeConstraint, Planes};
use super::row::{Row, score};
use super::word::{Accents, STANDARD_LENGTH, spelling};

/// The number of guesses that the real game allows.
pub const STANDARD_GUESSES: usize = 6;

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

impl BuiltIn {
    /// Its answers alone, for a game with a guess list of your own.
    pub fn answers(self, accents: Accents) -> WordList {
        WordList::from_valid_words(self.words().solutions, STANDARD_LENGTH, accents)
    }

    fn words(self) -> cl_wordle::words::WordSet<'static> {
        match self {
            Self::Original => cl_wordle::words::ORIGINAL,
            Self::Nyt => cl_wordle::words::NYTIMES,
        }
    }
}

/// An answer list, a guess list and a mode. A word's [`Code`] is its index in the sorted guess list.
///
/// ```
/// use wordle::{Accents, Game, Mode, WordList};
///
/// let words = WordList::read("batch\ncatch\nhatch", None, Accents::Distinct)?;
/// let game = Game::new(&words, &words)?.in_mode(Mode::Hard);
/// assert_eq!(game.word(game.code("CATCH")?), "catch");
/// assert_eq!(game.score("catch", "hatch")?.to_string(), "catch=BGGGG");
/// # Ok::<(), wordle::InputError>(())
/// ```
#[derive(Clone)]
pub struct Game {
    words: Vec<String>,
    /// The letters of all the words, one word after another.
    letters: Vec<char>,
    /// The words laid out for SIMD scoring, or `None` if the alphabet is too large for a byte a letter.
    planes: Option<Planes>,
    answers: Vec<Code>,
    length: usize,
    accents: Accents,
    mode: Mode,
}

impl Game {
    /// A game on the real lists, in normal mode.
    pub fn built_in(list: BuiltIn) -> Self {
        let words = list.words();
        let answers = words.solutions.iter().copied();
        Self::from_words(answers, words.acceptable.iter().copied(), STANDARD_LENGTH, Accents::Distinct)
    }

    /// A game in normal mode. The answers can be guessed, whether or not they are among `guesses`.
    ///
    /// # Errors
    /// If the lists differ in their length of word, or in how they treat accents.
    pub fn new(answers: &WordList, guesses: &WordList) -> Result<Self, InputError> {
        if answers.length != guesses.length {
            return Err(InputError::invalid(format!(
                "the answers have {} letters, and the guesses {}",
                answers.length, guesses.length
            )));
        }
        if answers.accents != guesses.accents {
            return Err(InputError::invalid("the answers and the guesses treat accents differently"));
        }
        Ok(Self::from_words(answers.words(), guesses.words(), answers.length, answers.accents))
    }

    fn from_words<'a>(
        answers: impl Iterator<Item = &'a str>,
        guesses: impl Iterator<Item = &'a str>,
        length: usize,
        accents: Accents,
    ) -> Self {
        // Each word is paired with whether it is only a guess. An answer sorts before its copy among the guesses,
        // and so is the one that is kept.
        let mut entries: Vec<(&str, bool)> =
            guesses.map(|word| (word, true)).chain(answers.map(|word| (word, false))).collect();
        entries.sort();
        entries.dedup_by_key(|&mut (word, _)| word);
        let letters: Vec<char> = entries.iter().flat_map(|(word, _)| word.chars()).collect();
        let answers = (0..).zip(&entries).filter(|(_, (_, is_only_a_guess))| !is_only_a_guess);
        Self {
            answers: answers.map(|(code, _)| code).collect(),
            words: entries.into_iter().map(|(word, _)| word.to_owned()).collect(),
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

    /// The same game with more answers and more guesses. The codes of the words change.
    pub(crate) fn extended(&self, answers: &[String], guesses: &[String]) -> Self {
        let answers = self.answers().iter().map(|&code| self.word(code)).chain(answers.iter().map(String::as_str));
        Self::from_words(answers, self.words.iter().chain(guesses).map(String::as_str), self.length, self.accents)
            .in_mode(self.mode)
    }

    /// Its mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The number of letters in each word.
    pub fn word_length(&self) -> usize {
        self.length
    }

    /// The codes of the answers, in ascending order.
    pub fn answers(&self) -> &[Code] {
        &self.answers
    }

    /// Whether the word that has `code` is on the answer list.
    pub fn is_answer(&self, code: Code) -> bool {
        self.answers.binary_search(&code).is_ok()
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
            let answers_first =
                self.answers.iter().map(|&code| self.word(code)).chain(self.words.iter().map(String::as_str));
            InputError::unknown_name(format!(
                "{} is not on the guess list{}",
                quote(&word),
                suggestion(&word, answers_first)
            ))
        })
    }

    /// A guess, on the list or not, with the colours that it got.
    ///
    /// # Errors
    /// If either has the wrong length, or no word could give those colours.
    pub fn row(&self, guess: &str, colours: &str) -> Result<Row, InputError> {
        Row::new(self.spell(guess)?, colours.parse()?)
    }

    /// Reads a row as it prints: `crane=BBYBG`. A colon may replace the equals sign.
    ///
    /// # Errors
    /// If there is neither, or as [`row`](Self::row).
    pub fn read_row(&self, text: &str) -> Result<Row, InputError> {
        let missing = || InputError::new(format!("`{text}` has no colours; write a row as crane=BBYBG"));
        let (guess, colours) = text.split_once(['=', ':']).ok_or_else(missing)?;
        self.row(guess, colours)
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
        self.letters.iter().copied().collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn spell(&self, word: &str) -> Result<Vec<char>, InputError> {
        spelling(word, self.accents, Some(self.length))
    }

    /// A 64-bit FNV-1a hash of the lists. Journals store it, so it must be the same on every machine and in every
    /// release.
    pub(crate) fn fingerprint(&self) -> String {
        const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let words = self.words.iter().flat_map(|word| word.bytes());
        let answers = self.answers.iter().flat_map(|code| code.to_le_bytes());
        let mut hash = FNV_OFFSET_BASIS;
        for byte in words.chain(answers) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
        format!("{hash:016x}")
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
        // The tree checker asks about one word at a time. That takes the scalar path, so the checker does not depend
        // on the SIMD code whose results it checks.
        let Some(planes) = self.planes.as_ref().filter(|_| legal.len() > 1) else {
            return Some(legal.iter().copied().filter(|&code| row.allows(self.letters(code), self.mode)).collect());
        };
        let coloured = row.tiles().enumerate().filter(|(_, (_, colour))| *colour != Colour::Grey);
        let constraints: Vec<_> = coloured
            .map(|(place, (letter, colour))| HardModeConstraint {
                place,
                is_green: colour == Colour::Green,
                min_copies: row.coloured(letter) as u8,
            })
            .collect();
        let mut kept =
            if constraints.is_empty() { legal.to_vec() } else { planes.hard_mode(guess, &constraints, legal) };
        if self.mode == Mode::Strict {
            kept.retain(|&code| row.fits(self.letters(code)));
        }
        Some(kept)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("answers", &self.answers.len())
            .field("guesses", &self.words.len())
            .field("mode", &self.mode)
            .finish_non_exhaustive()
    }
}
