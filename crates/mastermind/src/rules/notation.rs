//! Colours and codes as text.

use common::InputError;
use common::words::suggestion;

use super::pegs::{MAX_COLOURS, Pegs, Score};
use super::size::Rules;

const NAMES: [&str; 8] = ["blue", "green", "red", "yellow", "orange", "white", "black", "purple"];
/// A word is cut to this many characters, so that a message that quotes it stays short.
const MAX_QUOTED_LENGTH: usize = 40;

impl Rules {
    /// A colour as one character. That is a digit from 1, a digit from 0 if there are ten colours, or a letter if
    /// there are more.
    #[doc(alias = "character")]
    pub fn sign(self, colour: usize) -> char {
        let first = match self.colours() {
            ..10 => b'1',
            10 => b'0',
            _ => b'a',
        };
        char::from(first + (colour % MAX_COLOURS) as u8)
    }

    /// A colour in words: by the assignment's names if there are eight or fewer, and otherwise its character.
    pub fn name(self, colour: usize) -> String {
        NAMES
            .get(colour)
            .filter(|_| self.colours() <= NAMES.len())
            .map_or_else(|| self.sign(colour).to_string(), |name| (*name).to_owned())
    }

    /// A code as one character for each peg: `1234`.
    #[doc(alias = "characters")]
    pub fn signs(self, pegs: Pegs) -> String {
        pegs.colours().map(|colour| self.sign(colour)).collect()
    }

    /// A code in words: `blue green red yellow`.
    pub fn names(self, pegs: Pegs) -> String {
        pegs.colours().map(|colour| self.name(colour)).collect::<Vec<_>>().join(" ")
    }

    /// Reads characters, or names with spaces or commas between them. A name may be cut short while it
    /// stays unambiguous. The row may repeat a colour; see [`allows`](Self::allows).
    ///
    /// # Errors
    /// If a colour is unknown or ambiguous, or there are too many or too few.
    pub fn pegs_from(self, text: &str) -> Result<Pegs, InputError> {
        let mut colours = Vec::new();
        let text = text.to_lowercase();
        let is_separator = |character: char| character.is_whitespace() || character == ',';
        let colour_of = |character| (0..self.colours()).find(|&colour| self.sign(colour) == character);
        for word in text.split(is_separator).filter(|word| !word.is_empty()) {
            match word.chars().map(colour_of).collect::<Option<Vec<usize>>>() {
                Some(run) => colours.extend(run),
                None => colours.push(self.colour_named(word)?),
            }
        }
        self.pegs_of(&colours)
    }

    /// Reads a code as [`pegs_from`](Self::pegs_from) does, and checks that it can be the secret.
    ///
    /// # Errors
    /// Those of `pegs_from`, or if it repeats a colour in a game without repeats.
    pub fn secret_from(self, text: &str) -> Result<Pegs, InputError> {
        let secret = self.pegs_from(text)?;
        if !self.allows(secret) {
            return Err(InputError::invalid("the secret repeats a colour, which needs --repeats"));
        }
        Ok(secret)
    }

    fn colour_named(self, word: &str) -> Result<usize, InputError> {
        let word: String = word.chars().take(MAX_QUOTED_LENGTH).collect();
        let names: Vec<String> = (0..self.colours()).map(|colour| self.name(colour)).collect();
        let matches: Vec<usize> = (0..self.colours()).filter(|&colour| names[colour].starts_with(&word)).collect();
        let message = match matches[..] {
            [only] => return Ok(only),
            [first, second, ..] => format!("`{word}` could be {} or {}", names[first], names[second]),
            [] => {
                let is_name = self.colours() <= NAMES.len() && word.starts_with(char::is_alphabetic);
                let hint = if is_name { suggestion(&word, names.iter().map(String::as_str)) } else { ".".to_owned() };
                format!("`{word}` is not a colour{hint} The colours are {}", self.legend())
            }
        };
        Err(InputError::unknown_name(message))
    }

    /// Each colour with its character: `1 blue, 2 green, ...`.
    pub fn legend(self) -> String {
        if self.colours() > NAMES.len() {
            return format!("{} to {}", self.sign(0), self.sign(self.colours() - 1));
        }
        (0..self.colours())
            .map(|colour| format!("{} {}", self.sign(colour), self.name(colour)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Reads the right-placed and then the miss-placed: `2 1`, `2,1`, `21` or `2A1B`.
    ///
    /// ```
    /// let rules = mastermind::Rules::new(4, 8, false)?;
    /// assert_eq!(rules.score_from("1B2A")?, rules.score_from("2 1")?);
    /// # Ok::<(), mastermind::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If those are not two numbers, or not a possible score.
    pub fn score_from(self, text: &str) -> Result<Score, InputError> {
        let is_separator = |character: char| character.is_whitespace() || ",/()aAbB".contains(character);
        let mut parts: Vec<&str> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
        if let [both] = parts[..]
            && let (2, Some((right, misplaced))) = (both.len(), both.split_at_checked(1))
        {
            parts = vec![right, misplaced];
        }
        // In the notation of Bulls and Cows, A marks the bulls and B the cows, in either order.
        let position = |letter: char| text.to_lowercase().find(letter);
        if position('b').is_some_and(|b| position('a').is_some_and(|a| b < a)) {
            parts.reverse();
        }
        match parts.iter().map(|part| part.parse()).collect::<Result<Vec<usize>, _>>().as_deref() {
            Ok(&[right, misplaced]) => self.score_of(right, misplaced),
            _ => Err(InputError::new("a score is two numbers, right-placed and then miss-placed, such as 2 1")),
        }
    }
}
