//! Colours and codes as text.

use common::InputError;
use common::words::suggestion;

use super::palette::Palette;
use super::pegs::{MAX_COLOURS, Pegs, Row, Score};
use super::size::Rules;

const NAMES: [&str; 8] = ["blue", "green", "red", "yellow", "orange", "white", "black", "purple"];
/// More colours that boards have.
const OTHER_NAMES: [&str; 12] =
    ["pink", "brown", "grey", "gray", "violet", "cyan", "turquoise", "magenta", "teal", "lime", "gold", "silver"];
/// A word is cut to this many characters, so that a message that quotes it stays short.
const MAX_QUOTED_LENGTH: usize = 40;

fn is_same_colour(one: &str, other: &str) -> bool {
    one == other || [one, other].iter().all(|name| ["grey", "gray"].contains(name))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || character == ',').filter(|word| !word.is_empty())
}

/// The black and the white pegs of a score such as `2b 1w` or `1W2B`.
fn black_and_white(text: &str) -> Option<(usize, usize)> {
    let text = text.to_lowercase();
    let pair = |first: char, second: char| {
        let (one, other) = text.trim().strip_suffix(second)?.split_once(first)?;
        Some((one.trim().parse().ok()?, other.trim_start_matches(',').trim().parse().ok()?))
    };
    pair('b', 'w').or_else(|| pair('w', 'b').map(|(white, black)| (black, white)))
}

impl Rules {
    /// The same game with these names for its colours, as on one's own board.
    ///
    /// ```
    /// let rules = mastermind::Rules::new(2, 3, false)?.with_names(["rosso", "verde", "blu"])?;
    /// assert_eq!(rules.names(rules.pegs_from("b r")?), "blu rosso");
    /// # Ok::<(), mastermind::InputError>(())
    /// ```
    ///
    /// # Errors
    /// Unless there is one name for each colour, and they are different words.
    pub fn with_names(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, InputError> {
        let names: Vec<String> = names.into_iter().map(|name| name.as_ref().trim().to_lowercase()).collect();
        if names.len() != self.colours() {
            return Err(InputError::invalid(format!(
                "there are {} colours, and {} names",
                self.colours(),
                names.len()
            )));
        }
        self.palette = Palette::new(&names)?;
        Ok(self)
    }

    /// The same game, in which each usual colour that `text` names and the game lacks, such as black among six, takes
    /// the place of the last colour that neither `text` nor `played` has.
    ///
    /// ```
    /// let rules = mastermind::Rules::CLASSIC.adopting("red white black yellow", &[]);
    /// assert_eq!(rules.legend(), "1 blue, 2 green, 3 red, 4 yellow, 5 black, 6 white");
    /// assert_eq!(rules.adopting("grey gray", &[]).legend().matches("gr").count(), 2);
    /// ```
    #[must_use]
    pub fn adopting(self, text: &str, played: &[Row]) -> Self {
        let text = text.to_lowercase();
        let mut names: Vec<String> = (0..self.colours()).map(|colour| self.name(colour)).collect();
        let typed: Vec<usize> = words(&text).flat_map(|word| self.colours_in(word)).flatten().collect();
        let is_used = |colour: &usize| typed.contains(colour) || played.iter().any(|row| row.guess.count(*colour) > 0);
        let mut unused = (0..self.colours()).rev().filter(|colour| !is_used(colour));
        let mut rules = self;
        for word in words(&text).filter(|word| NAMES.contains(word) || OTHER_NAMES.contains(word)) {
            if !names.iter().any(|name| is_same_colour(name, word))
                && let Some(colour) = unused.next()
            {
                word.clone_into(&mut names[colour]);
                rules = self.with_names(&names).unwrap_or(self);
            }
        }
        rules
    }

    fn has_names(self) -> bool {
        self.colours() <= NAMES.len() || self.palette != Palette::NONE
    }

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

    /// A colour in words: by [its own name](Self::with_names), by the assignment's names if there are eight or fewer,
    /// and otherwise its character.
    pub fn name(self, colour: usize) -> String {
        let usual = NAMES.get(colour).copied().filter(|_| self.has_names());
        self.palette.name(colour).or(usual).map_or_else(|| self.sign(colour).to_string(), str::to_owned)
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

    /// Reads characters, a row of initials such as `RRGG`, or names with spaces or commas between them. A name may be
    /// cut short while it stays unambiguous. The row may repeat a colour; see [`allows`](Self::allows).
    ///
    /// # Errors
    /// If a colour is unknown or ambiguous, or there are too many or too few.
    pub fn pegs_from(self, text: &str) -> Result<Pegs, InputError> {
        let colours: Vec<Vec<usize>> =
            words(&text.to_lowercase()).map(|word| self.colours_in(word)).collect::<Result<_, _>>()?;
        self.pegs_of(&colours.concat())
    }

    /// The colours of a name, or of a run of characters. With many colours a name may look like such a run.
    fn colours_in(self, word: &str) -> Result<Vec<usize>, InputError> {
        let colour_of = |character| (0..self.colours()).find(|&colour| self.sign(colour) == character);
        let named =
            (0..self.colours()).find(|&colour| self.palette.name(colour) == Some(word)).map(|colour| vec![colour]);
        if let Some(colours) = named.or_else(|| word.chars().map(colour_of).collect()) {
            return Ok(colours);
        }
        match self.colour_named(word) {
            Err(_) if self.is_row_of_initials(word) => {
                word.chars().map(|initial| self.colour_named(&initial.to_string())).collect()
            }
            colour => Ok(vec![colour?]),
        }
    }

    /// Only a whole row counts, so that a slip in a name is not taken for several pegs.
    fn is_row_of_initials(self, word: &str) -> bool {
        let is_initial = |letter: char| (0..self.colours()).any(|colour| self.name(colour).starts_with(letter));
        let is_name = NAMES.contains(&word) || OTHER_NAMES.contains(&word);
        !is_name && word.chars().count() == self.pegs() && word.chars().all(is_initial)
    }

    /// Reads a guess and then its score, such as `red red blue blue 1 1` or `3311 1A1B`. The guess may repeat a colour.
    ///
    /// # Errors
    /// As [`pegs_from`](Self::pegs_from) and [`score_from`](Self::score_from).
    pub fn row_from(self, text: &str) -> Result<Row, InputError> {
        let text = text.replace([':', '='], " ");
        let all: Vec<&str> = words(&text).collect();
        let with_score_in = |count: usize| {
            let (guess, score) = all.split_at(all.len().saturating_sub(count));
            Ok(Row { score: self.score_from(&score.join(" "))?, guess: self.pegs_from(&guess.join(" "))? })
        };
        if self.pegs_from(&text).is_ok() {
            return Err(InputError::new("this guess has no score; type both on one line, with the score last"));
        }
        with_score_in(1).or_else(|_: InputError| with_score_in(2))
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
            _ if let Some(exact) = names.iter().position(|name| is_same_colour(name, &word)) => return Ok(exact),
            [only] => return Ok(only),
            [first, second, ..] => format!("`{word}` could be {} or {}", names[first], names[second]),
            [] if NAMES.contains(&&*word) || OTHER_NAMES.contains(&&*word) => {
                format!("`{word}` is not a colour of this game. The colours are {}", self.legend())
            }
            [] => {
                let is_name = self.has_names() && word.starts_with(char::is_alphabetic);
                let hint = if is_name { suggestion(&word, names.iter().map(String::as_str)) } else { ".".to_owned() };
                format!("`{word}` is not a colour{hint} The colours are {}", self.legend())
            }
        };
        Err(InputError::unknown_name(message))
    }

    /// Each colour with its character: `1 blue, 2 green, ...`.
    pub fn legend(self) -> String {
        if !self.has_names() {
            return format!("{} to {}", self.sign(0), self.sign(self.colours() - 1));
        }
        (0..self.colours())
            .map(|colour| format!("{} {}", self.sign(colour), self.name(colour)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Reads the right-placed and then the miss-placed: `2 1`, `2,1`, `21`, `2A1B`, or `2b 1w` for black and white pegs.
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
        if let Some((black, white)) = black_and_white(text) {
            return self.score_of(black, white);
        }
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
