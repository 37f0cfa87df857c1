//! A result as players share it: a heading and rows of squares, with no letters.

use std::str::FromStr;

use common::InputError;
use common::display::counted;
use common::words::numbered_lines;

use super::game::Game;
use super::pattern::{Pattern, with_emoji};
use super::row::Row;

const SQUARES: [char; 6] = ['⬛', '⬜', '🟨', '🟩', '🟧', '🟦'];

/// A shared result. It parses from the text that the game copies, with any other lines around it.
///
/// ```
/// let share: wordle::Share = "Wordle 1,234 2/6*\n\n⬛🟩⬛⬛🟨\n🟩🟩🟩🟩🟩".parse()?;
/// assert!(share.is_hard && share.is_won());
/// let game = wordle::Game::built_in(wordle::BuiltIn::Current);
/// assert_eq!(share.rows(&game, &["moist", "pouty"])?[0].to_string(), "moist=BGBBY");
/// # Ok::<(), wordle::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// Whether the heading has the star of hard mode.
    pub is_hard: bool,
    /// The colours of each guess.
    pub patterns: Vec<Pattern>,
}

/// What a heading such as `Wordle 1,234 4/6*` says.
pub struct Heading {
    /// `None` for a lost game, which is written `X/6`.
    won_in: Option<usize>,
    max_guesses: usize,
    pub is_hard: bool,
}

impl Heading {
    pub fn find(line: &str) -> Option<Self> {
        line.split_whitespace().skip(1).find_map(|field| {
            let (used, allowed) = field.trim_end_matches(['*', '\\']).split_once('/')?;
            let won_in = if used.eq_ignore_ascii_case("x") { None } else { Some(used.parse().ok()?) };
            let max_guesses = allowed.parse().ok().filter(|&allowed| won_in.is_none_or(|used| used <= allowed))?;
            Some(Self { won_in, max_guesses, is_hard: field.ends_with('*') })
        })
    }
}

impl Share {
    /// Whether the last row is all green.
    pub fn is_won(&self) -> bool {
        self.patterns.last().is_some_and(|pattern| pattern.is_win())
    }

    /// Its first rows, with `guesses` as their words.
    ///
    /// # Errors
    /// If there are more guesses than rows, or as [`Game::row`].
    pub fn rows(&self, game: &Game, guesses: &[impl AsRef<str>]) -> Result<Vec<Row>, InputError> {
        if guesses.len() > self.patterns.len() {
            return Err(self.miscount(guesses.len()));
        }
        let row = |(number, (guess, pattern)): (usize, (&str, &Pattern))| {
            game.row(guess, &pattern.to_string()).map_err(|error| error.within(format_args!("row {number}")))
        };
        (1..).zip(guesses.iter().map(AsRef::as_ref).zip(&self.patterns)).map(row).collect()
    }

    /// Checks that `guesses` are the whole game, and get its colours when the answer is `answer`.
    ///
    /// # Errors
    /// The first that does not.
    pub fn check(&self, game: &Game, guesses: &[impl AsRef<str>], answer: &str) -> Result<(), InputError> {
        if guesses.len() != self.patterns.len() {
            return Err(self.miscount(guesses.len()));
        }
        for (number, (guess, shared)) in (1..).zip(guesses.iter().zip(&self.patterns)) {
            let row = game.score(guess.as_ref(), answer)?;
            if row.pattern() != *shared {
                return Err(InputError::invalid(format!(
                    "row {number} of the shared result is {shared}, but `{}` gets {} against `{answer}`",
                    row.guess(),
                    row.pattern()
                )));
            }
        }
        Ok(())
    }

    fn miscount(&self, guesses: usize) -> InputError {
        let rows = counted(self.patterns.len(), "row");
        InputError::invalid(format!("the shared result has {rows}, and the guesses are {guesses}"))
    }
}

impl FromStr for Share {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let text = with_emoji(text);
        let mut heading = None;
        let mut patterns: Vec<Pattern> = Vec::new();
        for (number, line) in numbered_lines(&text) {
            // A date such as 10/19 may stand on either side of the heading, which names the game.
            let is_better = heading.is_none() || line.to_lowercase().contains("wordle");
            if let Some(found) = Heading::find(line).filter(|_| patterns.is_empty() && is_better) {
                heading = Some(found);
            }
            // Some chats put the rows on one line, and some put a space between the squares of a row.
            let runs = line.split_whitespace().map(|field| field.matches(SQUARES).collect::<String>());
            let mut runs: Vec<String> = runs.filter(|run| !run.is_empty()).collect();
            if runs.iter().all(|run| run.chars().count() == 1) && !runs.is_empty() {
                runs = vec![runs.concat()];
            }
            for run in runs {
                if patterns.last().is_some_and(|pattern| pattern.is_win()) {
                    return Err(InputError::invalid("this row comes after a win; give one result").on_line(number));
                }
                patterns.push(run.parse().map_err(|error: InputError| error.on_line(number))?);
            }
        }
        if patterns.is_empty() {
            return Err(InputError::new("it has no rows of squares, so it is no shared result"));
        }
        let share = Self { is_hard: heading.as_ref().is_some_and(|heading| heading.is_hard), patterns };
        match heading.map(|heading| heading.won_in.unwrap_or(heading.max_guesses)) {
            Some(rows) if rows != share.patterns.len() => Err(InputError::invalid(format!(
                "its heading tells of {}, and it has {}",
                counted(rows, "row"),
                share.patterns.len()
            ))),
            _ => Ok(share),
        }
    }
}
