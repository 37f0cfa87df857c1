//! Colours and codes as text.

use common::words::suggestion;

use super::{InputError, Pegs, Rules, Score};

const NAMES: [&str; 8] = ["blue", "green", "red", "yellow", "orange", "white", "black", "purple"];

impl Rules {
    /// A colour as one sign: a digit from 1; from 0 if there are ten colours; a letter if there are more.
    pub fn sign(self, colour: usize) -> char {
        let first = match self.colours {
            ..10 => b'1',
            10 => b'0',
            _ => b'a',
        };
        char::from(first + (colour % super::MOST_COLOURS) as u8)
    }

    /// A colour in words: by the assignment's names if there are eight or fewer, and otherwise its sign.
    pub fn name(self, colour: usize) -> String {
        NAMES
            .get(colour)
            .filter(|_| self.colours <= NAMES.len())
            .map_or_else(|| self.sign(colour).to_string(), |name| (*name).to_owned())
    }

    /// A code as signs: `1234`.
    pub fn signs(self, pegs: Pegs) -> String {
        pegs.colours().map(|colour| self.sign(colour)).collect()
    }

    /// A code in words: `blue green red yellow`.
    pub fn names(self, pegs: Pegs) -> String {
        pegs.colours().map(|colour| self.name(colour)).collect::<Vec<_>>().join(" ")
    }

    /// Reads signs, or names with spaces or commas between them. A name may be cut short while it
    /// stays clear. The row may repeat a colour; see [`allows`](Self::allows).
    ///
    /// # Errors
    /// If a colour is unknown or ambiguous, or there are too many or too few.
    pub fn pegs_from(self, text: &str) -> Result<Pegs, InputError> {
        let (text, mut colours) = (text.to_lowercase(), Vec::new());
        for word in text.split(|sign: char| sign.is_whitespace() || sign == ',').filter(|word| !word.is_empty()) {
            let signs: Option<Vec<usize>> =
                word.chars().map(|sign| (0..self.colours).find(|&colour| self.sign(colour) == sign)).collect();
            colours.extend(signs.map_or_else(|| self.colour_named(word).map(|colour| vec![colour]), Ok)?);
        }
        self.pegs_of(&colours)
    }

    fn colour_named(self, word: &str) -> Result<usize, InputError> {
        let (word, names): (String, Vec<_>) =
            (word.chars().take(40).collect(), (0..self.colours).map(|colour| self.name(colour)).collect());
        match (0..self.colours).filter(|&colour| names[colour].starts_with(&word)).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [one, other, ..] => Err(InputError::new(format!("`{word}` could be {} or {}", names[one], names[other]))),
            [] => {
                let is_name = self.colours <= NAMES.len() && word.starts_with(char::is_alphabetic);
                let hint = if is_name { suggestion(&word, names.iter().map(String::as_str)) } else { ".".to_owned() };
                Err(InputError::new(format!("`{word}` is not a colour{hint} The colours are {}", self.legend())))
            }
        }
    }

    /// Each colour with its sign: `1 blue, 2 green, ...`.
    pub fn legend(self) -> String {
        if self.colours > NAMES.len() {
            return format!("{} to {}", self.sign(0), self.sign(self.colours - 1));
        }
        (0..self.colours)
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
        let is_separator = |sign: char| sign.is_whitespace() || ",/()aAbB".contains(sign);
        let mut parts: Vec<&str> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
        if let [both] = parts[..]
            && let (2, Some((right, misplaced))) = (both.len(), both.split_at_checked(1))
        {
            parts = vec![right, misplaced];
        }
        let place = |letter: char| text.to_lowercase().find(letter);
        if place('b').is_some_and(|b| place('a').is_some_and(|a| b < a)) {
            parts.reverse();
        }
        match parts.iter().map(|part| part.parse()).collect::<Result<Vec<usize>, _>>().as_deref() {
            Ok(&[right, misplaced]) => self.score_of(right, misplaced),
            _ => Err(InputError::new(
                "a score is two numbers, right-placed and then miss-placed, such as 2 1".to_owned(),
            )),
        }
    }
}
