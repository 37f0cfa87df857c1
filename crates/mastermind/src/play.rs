//! Games with a person, who is either the codebreaker or the codemaker.
//!
//! Each game is a state machine. A front end shows its prompt, feeds it the line that was typed, and shows the reply.

use common::display::counted;
use search_core::Limits;
use search_core::guess::Greedy;

use crate::expert::System;
use crate::game::Game;
use crate::notes::Notes;
use crate::player::{Move, Player};
use crate::report::indented;
use crate::rules::{Pegs, Row, Rules};
use crate::setup::Setup;

/// A game in which the person guesses the secret. A line is a guess, or `hint` for the expert's advice.
///
/// ```
/// use mastermind::play::Codebreaker;
/// use mastermind::{Game, Limits, Rules, Setup};
///
/// let game = Game::new(Rules::COURSE)?;
/// let mut play = Codebreaker::new(&game, game.rules().secret_from("3618")?, &Setup::default());
/// assert_eq!(play.enter("1234", &Limits::none()), "blue green red yellow: 0 right-placed, 2 miss-placed");
/// assert_eq!(play.prompt().unwrap(), "Try 2 of 10: ");
/// assert_eq!(play.enter("3618", &Limits::none()), "Won in 2.");
/// # Ok::<(), mastermind::InputError>(())
/// ```
#[derive(Debug)]
pub struct Codebreaker<'g> {
    rules: Rules,
    secret: Pegs,
    notes: Notes<'g>,
    adviser: Player,
    tries: usize,
    tries_used: usize,
    is_won: bool,
}

impl<'g> Codebreaker<'g> {
    /// A game with the tries of `setup`, whose expert gives the hints.
    ///
    /// # Panics
    /// If `secret` is not a code of `game`.
    pub fn new(game: &'g Game, secret: Pegs, setup: &Setup) -> Self {
        let rules = game.rules();
        assert!(rules.allows(secret), "the secret is not a code of this game");
        let adviser = setup.reasoning_player(System::expert());
        Self { rules, secret, notes: Notes::new(game), adviser, tries: setup.tries, tries_used: 0, is_won: false }
    }

    /// The instructions to show at the start.
    pub fn introduction(&self) -> String {
        format!("Guess {}.\nType digits or names. Also: hint, quit.", describe_secret(self.rules))
    }

    /// The request for the next guess, or `None` once the game is won or its tries are used up.
    pub fn prompt(&self) -> Option<String> {
        (!self.is_over()).then(|| format!("Try {} of {}: ", self.tries_used + 1, self.tries))
    }

    /// Acts on one typed line, and returns the reply. `limits` are for the thinking about a hint.
    ///
    /// A line that is not a code costs no try. A code that the rules do not allow costs one, and gets no score.
    pub fn enter(&mut self, line: &str, limits: &Limits) -> String {
        if self.is_over() {
            return "The game is over.".to_owned();
        }
        if line.trim().eq_ignore_ascii_case("hint") {
            return self.hint(limits);
        }
        let guess = match self.rules.pegs_from(line) {
            Ok(guess) => guess,
            Err(error) => return format!("Not taken: {error}."),
        };
        self.tries_used += 1;
        if !self.rules.allows(guess) {
            return "A colour is repeated: that uses a try, and gets no answer.".to_owned();
        }
        let row = self.notes.add_scored(guess, self.secret);
        self.is_won = guess == self.secret;
        if self.is_won {
            return format!("Won in {}.", self.tries_used);
        }
        format!("{}: {}", self.rules.names(guess), row.score)
    }

    /// The rows that got a score.
    pub fn rows(&self) -> Vec<Row> {
        self.notes.rows()
    }

    /// Whether the secret has been guessed.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// Gives the secret away, for a game that was lost or given up.
    pub fn reveal(&self) -> String {
        format!("It was {}.", self.rules.names(self.secret))
    }

    fn is_over(&self) -> bool {
        self.is_won || self.tries_used >= self.tries
    }

    fn hint(&self, limits: &Limits) -> String {
        let left = counted(self.notes.knowledge().candidates().len(), "code");
        match self.adviser.next_move(&self.notes, limits) {
            Some(Move { guess, reasons }) => {
                format!("{}Try {}. {left} left.", indented(&reasons), self.rules.names(guess))
            }
            None => format!("{left} left."),
        }
    }
}

/// A game in which the person holds the secret, and scores the guesses of a player. A line is a score; or a guess of the
/// person's own with its score, for one who wants help with a game of theirs; or `why` for the player's reasons, or `undo`.
///
/// ```
/// use mastermind::guess::Greedy;
/// use mastermind::play::Codemaker;
/// use mastermind::{Game, Limits, Player, Rules};
///
/// let game = Game::new(Rules::COURSE)?;
/// let mut play = Codemaker::new(&game, Player::OneStep(Greedy::FirstCandidate), 10);
/// assert_eq!(play.prompt(&Limits::none()).unwrap(), "1. blue green red yellow? ");
/// assert_eq!(play.enter("4 0"), None);
/// assert_eq!(play.ending(), "Found in 1.");
/// # Ok::<(), mastermind::InputError>(())
/// ```
#[derive(Debug)]
pub struct Codemaker<'g> {
    rules: Rules,
    player: Player,
    notes: Notes<'g>,
    tries: usize,
    /// The guess that is waiting for its score.
    pending: Option<Move>,
}

impl<'g> Codemaker<'g> {
    /// A game in which `player` has this many `tries`.
    pub fn new(game: &'g Game, player: Player, tries: usize) -> Self {
        Self { rules: game.rules(), player, notes: Notes::new(game), tries, pending: None }
    }

    /// The instructions to show at the start.
    pub fn introduction(&self) -> String {
        format!(
            "Think of {}.\nScore each guess as right-placed and miss-placed, such as 2 1.\n\
             To play another guess, type it before its score. Also: why, undo, quit.",
            describe_secret(self.rules)
        )
    }

    /// The request for the score of the player's guess. The player thinks within `limits` if it has not chosen that
    /// guess yet.
    ///
    /// Returns `None` once the secret is found, the tries are used up, or the player has no guess to make.
    pub fn prompt(&mut self, limits: &Limits) -> Option<String> {
        let turns = self.notes.rows().len();
        if self.is_found() || turns >= self.tries {
            return None;
        }
        if self.pending.is_none() {
            // A tree has no guess once the person has played one of their own, so a one-step rule takes over.
            let substitute = matches!(self.player, Player::Tree(_)).then_some(Player::OneStep(Greedy::Entropy));
            let mut players = std::iter::once(&self.player).chain(&substitute);
            self.pending = players.find_map(|player| player.next_move_under(self.rules, &self.notes, limits));
        }
        Some(format!("{}. {}? ", turns + 1, self.rules.names(self.pending.as_ref()?.guess)))
    }

    /// Acts on one line that was typed after a [`prompt`](Self::prompt), and returns the reply if there is one. A score
    /// that no code fits is refused, and changes nothing.
    pub fn enter(&mut self, line: &str) -> Option<String> {
        match line.trim().to_lowercase().as_str() {
            "why" => Some(indented(&self.pending.as_ref()?.reasons).trim_end().to_owned()),
            "undo" | "u" => {
                self.notes.undo();
                self.pending = None;
                None
            }
            _ => self.add(line).unwrap_or_else(|refusal| Some(format!("Not taken: {refusal}. Try again, or undo."))),
        }
    }

    /// The rows so far.
    pub fn rows(&self) -> Vec<Row> {
        self.notes.rows()
    }

    /// Whether the player has found the secret.
    pub fn is_found(&self) -> bool {
        self.notes.rows().last().is_some_and(|row| row.score.right == self.rules.pegs())
    }

    /// The last words of a game that has no more prompts.
    pub fn ending(&self) -> String {
        let turns = self.notes.rows().len();
        if self.is_found() {
            format!("Found in {turns}.")
        } else if turns < self.tries {
            "No rule of this player offers another guess: you win.".to_owned()
        } else {
            "Not found: you win.".to_owned()
        }
    }

    /// Adds the row in `line`, and says what was recorded if the guess was the person's own.
    fn add(&mut self, line: &str) -> Result<Option<String>, Box<dyn std::error::Error>> {
        /// The characters of `2A1B`, which is the longest that a score is without its separators.
        const MAX_SCORE_LENGTH: usize = 4;
        let Some(pending) = &self.pending else { return Ok(None) };
        let score = self.rules.score_from(line);
        if score.is_ok()
            || line.chars().filter(|character| character.is_alphanumeric()).count()
                <= MAX_SCORE_LENGTH.min(self.rules.pegs() + 1)
        {
            self.notes.add(Row { guess: pending.guess, score: score? })?;
            self.pending = None;
            return Ok(None);
        }
        let rules = self.rules.adopting(line, &self.notes.rows());
        let row = rules.row_from(line)?;
        if !rules.allows(row.guess) {
            return Err("that guess repeats a colour, which needs --repeats".into());
        }
        self.notes.add(row)?;
        self.pending = None;
        let left = counted(self.notes.knowledge().candidates().len(), "code");
        let renamed =
            if rules == self.rules { String::new() } else { format!(" The colours are now {}.", rules.legend()) };
        self.rules = rules;
        Ok(Some(format!("Recorded {}: {}. {left} left.{renamed}", rules.names(row.guess), row.score)))
    }
}

fn describe_secret(rules: Rules) -> String {
    let colours = if rules.repeats() { "colours, which may repeat," } else { "different colours" };
    format!("{} {colours} from {}", rules.pegs(), rules.legend())
}
