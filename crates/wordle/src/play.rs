//! A whole game for a person, on one board or several.

use common::InputError;
use common::display::counted;

use crate::host::Host;
use crate::render::Screen;
use crate::rules::{Game, Row};

/// A game of Wordle, Dordle, Quordle or Absurdle in progress. A front end feeds it guesses, and shows its texts.
///
/// By default there are five more guesses than boards, and Absurdle has any number.
///
/// ```
/// let game = wordle::Game::built_in(wordle::BuiltIn::Original);
/// let mut session = wordle::Session::with_answers(&game, &["pouty"])?;
/// session.guess("moist")?;
/// assert_eq!(session.prompt(), "Guess 2 of 6: ");
/// session.guess("pouty")?;
/// assert!(session.is_over() && session.ending().starts_with("Won in 2."));
/// # Ok::<(), wordle::InputError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Session<'g> {
    game: &'g Game,
    alphabet: Vec<char>,
    boards: Vec<Host<'g>>,
    is_absurdle: bool,
}

impl<'g> Session<'g> {
    /// A game on `boards` boards, whose different answers are drawn by `seed`. There are fewer boards if the answer
    /// list is shorter than that.
    pub fn drawn(game: &'g Game, boards: usize, seed: u64) -> Self {
        Self::new(game, Host::drawn(game, boards, seed))
    }

    /// A game with a board for each of `answers`.
    ///
    /// # Errors
    /// If one of them is not on the guess list.
    pub fn with_answers(game: &'g Game, answers: &[impl AsRef<str>]) -> Result<Self, InputError> {
        let boards = answers.iter().map(|answer| Host::new(game, answer.as_ref())).collect::<Result<_, _>>()?;
        Ok(Self::new(game, boards))
    }

    /// A game against [Absurdle's host](Host::absurdle).
    pub fn absurdle(game: &'g Game) -> Self {
        Self { game, alphabet: game.alphabet(), boards: vec![Host::absurdle(game)], is_absurdle: true }
    }

    fn new(game: &'g Game, boards: Vec<Host<'g>>) -> Self {
        let max_guesses = crate::host::guesses_for_boards(boards.len());
        Self { game, alphabet: game.alphabet(), boards, is_absurdle: false }.max_guesses(max_guesses)
    }

    /// Sets the number of guesses allowed.
    pub fn max_guesses(self, max_guesses: usize) -> Self {
        Self { boards: self.boards.into_iter().map(|board| board.max_guesses(max_guesses)).collect(), ..self }
    }

    /// The boards.
    pub fn boards(&self) -> &[Host<'g>] {
        &self.boards
    }

    /// Whether every board is won.
    pub fn is_won(&self) -> bool {
        self.boards.iter().all(Host::is_won)
    }

    /// Whether the game is won, or its guesses are used up.
    pub fn is_over(&self) -> bool {
        self.boards.iter().all(Host::is_over)
    }

    /// Plays `word` on every board that is not won yet.
    ///
    /// # Errors
    /// If the game is over, or any of those boards refuses the word. Nothing changes then, and no turn is used.
    pub fn guess(&mut self, word: &str) -> Result<(), InputError> {
        if self.is_over() {
            return Err(InputError::invalid("the game is over"));
        }
        let mut boards = self.boards.clone();
        for board in boards.iter_mut().filter(|board| !board.is_won()) {
            board.guess(word)?;
        }
        self.boards = boards;
        Ok(())
    }

    /// The instructions to show before the first guess.
    pub fn introduction(&self, screen: Screen) -> String {
        let legend = if screen.has_colour() { "" } else { " [A] is green, (A) yellow." };
        format!("Guess a word of {} letters, or type quit.{legend}", self.game.word_length())
    }

    /// The request for the next guess.
    pub fn prompt(&self) -> String {
        let number = self.guesses_made() + 1;
        match self.boards.iter().filter_map(Host::guesses_left).min() {
            Some(left) => format!("Guess {number} of {}: ", self.guesses_made() + left),
            None => format!("Guess {number}: "),
        }
    }

    /// The boards and, until the game is won, the keyboard and remarks on the last row. Each line has its line end.
    pub fn draw(&self, screen: Screen) -> String {
        let boards: Vec<&[Row]> = self.boards.iter().map(Host::rows).collect();
        let mut lines = vec![String::new(), screen.boards(&boards)];
        if !self.is_won() {
            let open_rows: Vec<&Row> = self.open_boards().flat_map(Host::rows).collect();
            lines.push(screen.keyboard(&self.alphabet, &open_rows));
            if let [board] = &self.boards[..] {
                lines.extend(board.rows().last().map(Row::remarks).unwrap_or_default());
                if self.is_absurdle {
                    lines.push(format!("The host keeps {} open.", counted(board.answers_open(), "answer")));
                }
            }
        }
        lines.join("\n") + "\n"
    }

    /// The last words of the game: the win, with squares to share if there was one board, or the answers that were
    /// missed.
    pub fn ending(&self) -> String {
        if !self.is_won() {
            let missed: Vec<&str> = self.open_boards().map(Host::answer).collect();
            let verb = if self.is_absurdle { "could have been" } else { "was" };
            return format!("It {verb} {}.", missed.join(", "));
        }
        let mut lines = vec![format!("Won in {}.", self.guesses_made())];
        if let [board] = &self.boards[..] {
            lines.extend(board.rows().iter().map(|row| row.pattern().emoji()));
        }
        lines.join("\n")
    }

    fn guesses_made(&self) -> usize {
        self.boards.iter().map(|board| board.rows().len()).max().unwrap_or(0)
    }

    fn open_boards(&self) -> impl Iterator<Item = &Host<'g>> {
        self.boards.iter().filter(|board| !board.is_won())
    }
}
