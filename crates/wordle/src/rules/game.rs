//! A pair of word lists and a mode, as a [`GuessingGame`].

use std::collections::BTreeSet;
use std::fmt;

use common::InputError;
use common::words::{quote, suggestion};
use search_core::guess::{Code, Feedback, GuessingGame};

use super::alphabet::Alphabet;
use super::built_in::{BuiltIn, Listed};
use super::list::{ListOptions, WordList};
use super::mode::Mode;
use super::pattern::{Colour, Pattern};
use super::planes::{HardModeConstraint, Planes};
use super::row::Row;
use super::word::{self, STANDARD_LENGTH, Spelling};

/// The number of guesses that the real game allows.
pub const STANDARD_GUESSES: usize = 6;
/// A word that has been the answer keeps this share of its weight. The real game has repeated answers since 2026.
const REPEAT_WEIGHT: f32 = 0.07;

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
    /// For each word, if the answers are not equally likely.
    weights: Option<Vec<f32>>,
    length: usize,
    spelling: Spelling,
    clusters: Alphabet,
    mode: Mode,
}

impl Game {
    /// A game on the real lists, in normal mode.
    pub fn built_in(list: BuiltIn) -> Self {
        Self::from_words(list.words(), list == BuiltIn::Current, STANDARD_LENGTH, Spelling::default())
    }

    /// A game in normal mode. The answers can be guessed, whether or not they are among `guesses`. If they have
    /// counts, those are their weights.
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
        if answers.spelling.accents != guesses.spelling.accents {
            return Err(InputError::invalid("the answers and the guesses treat accents differently"));
        }
        let weight = |index: usize| answers.weights.as_ref().map_or(1.0, |weights| weights[index]);
        let weighted =
            answers.words().enumerate().map(|(index, word)| Listed { weight: weight(index), ..Listed::answer(word) });
        let words = weighted.chain(guesses.words().map(Listed::guess)).collect();
        let has_dotless_i = answers.spelling.has_dotless_i || guesses.spelling.has_dotless_i;
        Ok(Self::from_words(
            words,
            answers.weights.is_some(),
            answers.length,
            Spelling { has_dotless_i, ..answers.spelling },
        ))
    }

    /// Of several copies of a word, the first is kept.
    fn from_words(mut words: Vec<Listed<'_>>, is_weighted: bool, length: usize, spelling: Spelling) -> Self {
        words.sort_by(|a, b| word::compare(a.word, b.word));
        words.dedup_by(|a, b| word::compare(a.word, b.word).is_eq());
        let clusters = Alphabet::of(words.iter().map(|listed| listed.word));
        let mut letters = Vec::with_capacity(words.len() * length);
        words.iter().for_each(|listed| clusters.encode(listed.word, &mut letters));
        Self {
            answers: (0..).zip(&words).filter(|(_, listed)| listed.is_answer).map(|(code, _)| code).collect(),
            weights: is_weighted.then(|| words.iter().map(|listed| listed.weight).collect()),
            words: words.into_iter().map(|listed| listed.word.to_owned()).collect(),
            planes: Planes::new(&letters, length),
            letters,
            length,
            spelling,
            clusters,
            mode: Mode::Normal,
        }
    }

    /// The same game in another mode.
    #[must_use]
    pub fn in_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// The same game, in which the words of `past` have been answers before, and so are less likely. Words that it does
    /// not have are passed over.
    ///
    /// ```
    /// use wordle::{BuiltIn, Game};
    ///
    /// let game = Game::built_in(BuiltIn::Current).with_past(["cigar"]);
    /// assert!(game.weight(game.code("cigar")?) < game.weight(game.code("rebut")?) / 10.0);
    /// # Ok::<(), wordle::InputError>(())
    /// ```
    #[must_use]
    pub fn with_past<'a>(self, past: impl IntoIterator<Item = &'a str>) -> Self {
        let mut weights: Vec<f32> = (0..self.code_count()).map(|code| self.weight(code)).collect();
        for code in past.into_iter().filter_map(|word| self.find(&self.spelling.normalised(word))) {
            weights[code as usize] = REPEAT_WEIGHT * self.weight(code);
        }
        Self { weights: Some(weights), ..self }
    }

    /// Reads a list of past answers, in this game's length and spelling. `column` names the words of a table.
    ///
    /// # Errors
    /// As [`WordList::read`].
    pub fn read_past(&self, text: &str, column: Option<&str>) -> Result<WordList, InputError> {
        let mut options = ListOptions::default().beside(self.length, self.spelling).count_column("none");
        options.expects_repeats = true;
        WordList::read_with(text, &column.into_iter().fold(options, ListOptions::column))
    }

    /// The same game, in which `answer` can be the answer and `guesses` can be guessed. The codes of the words change.
    pub(crate) fn extended(&self, answer: &str, guesses: &[String]) -> Self {
        let listed =
            |code| Listed { word: self.word(code), is_answer: self.is_answer(code), weight: self.weight(code) };
        let least_weight =
            (0..self.code_count()).map(|code| self.weight(code)).filter(|&it| it > 0.0).fold(1.0, f32::min);
        let weight = self.find(answer).map_or(0.0, |code| self.weight(code)).max(least_weight);
        let words = std::iter::once(Listed { weight, ..Listed::answer(answer) })
            .chain((0..self.code_count()).map(listed))
            .chain(guesses.iter().map(|word| Listed::guess(word)));
        Self::from_words(words.collect(), self.is_weighted(), self.length, self.spelling).in_mode(self.mode)
    }

    /// Whether some answers are likelier than others.
    pub fn is_weighted(&self) -> bool {
        self.weights.is_some()
    }

    /// How likely the word that has `code` is as the answer, from 0 to 1, beside the other words. In a game that is not
    /// [weighted](Self::is_weighted), it is 1 on the answer list and 0 elsewhere.
    ///
    /// # Panics
    /// If this game has no such code.
    pub fn weight(&self, code: Code) -> f32 {
        self.weights.as_ref().map_or_else(|| self.is_answer(code).into(), |weights| weights[code as usize])
    }

    /// The weights for a [`Lookahead`](search_core::guess::Lookahead). There are none if the answers are equally likely.
    pub(crate) fn weights(&self) -> &[f32] {
        self.weights.as_deref().unwrap_or_default()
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

    /// The letters of the word that has `code`, as [`Row::tiles`] gives them.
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
        let word = self.spell(word)?;
        self.find(&word).ok_or_else(|| {
            let answers_first =
                self.answers.iter().map(|&code| self.word(code)).chain(self.words.iter().map(String::as_str));
            InputError::unknown_name(format!(
                "{} is not on the guess list{}",
                quote(&word),
                suggestion(&word, answers_first)
            ))
        })
    }

    fn find(&self, word: &str) -> Option<Code> {
        self.words.binary_search_by(|own| word::compare(own, word)).ok().map(|at| at as Code)
    }

    /// A guess, on the list or not, with the colours that it got.
    ///
    /// # Errors
    /// If either has the wrong length, or no word could give those colours.
    pub fn row(&self, guess: &str, colours: &str) -> Result<Row, InputError> {
        self.unchecked_row(self.spell(guess)?, colours.parse()?).checked()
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
        let guess = self.spell(guess)?;
        let pattern = Pattern::of_words(&guess, &self.spell(answer)?);
        Ok(self.unchecked_row(guess, pattern))
    }

    /// The row in this game's alphabet.
    pub(crate) fn unchecked_row(&self, guess: String, pattern: Pattern) -> Row {
        Row { letters: self.clusters.encoded(&guess), guess, pattern, has_dotless_i: self.spelling.has_dotless_i }
    }

    /// The row of one turn of a [`Knowledge`](search_core::guess::Knowledge) or a transcript.
    ///
    /// # Panics
    /// If this game has no such code.
    pub fn row_of(&self, (guess, feedback): (Code, Feedback)) -> Row {
        self.unchecked_row(self.word(guess).to_owned(), Pattern::new(feedback, self.length))
    }

    /// The letters that the words use, in order.
    pub fn alphabet(&self) -> Vec<char> {
        self.letters.iter().copied().collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn spell(&self, word: &str) -> Result<String, InputError> {
        self.spelling.word(word, Some(self.length))
    }

    /// A 64-bit FNV-1a hash of the lists. Journals store it, so it must be the same on every machine and in every
    /// release.
    pub(crate) fn fingerprint(&self) -> String {
        const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let words: String = self.words.iter().flat_map(|word| word.chars().map(word::non_final)).collect();
        let answers = self.answers.iter().flat_map(|code| code.to_le_bytes());
        let mut hash = FNV_OFFSET_BASIS;
        for byte in words.bytes().chain(answers) {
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
