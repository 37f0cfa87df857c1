//! The interactive game, as a state machine. A front end feeds it keys or commands, and draws its board and caption.
//!
//! ```
//! use portal::play::{Command, Session};
//! use portal::{Aim, Rules};
//!
//! let mut session = Session::new(&portal::EXAMPLE.parse()?, Rules::default(), Aim::Portal)?;
//! session.execute(Command::Hint)?;
//! assert!(session.message().starts_with("Hint: tilt south"));
//! for key in "sesen".chars() {
//!     session.press(key)?;
//! }
//! assert_eq!(session.status(), "You won, in the fewest tilts possible!");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::time::Duration;

use common::display::counted;
use search_core::{Limits, Outcome};

use crate::{Aim, Board, Direction, Game, Plan, Rules, SolveError, Standing};

const KEYS: &str = "Arrows or N E S W: tilt   U: undo   R: restart   H: hint   Q: quit";
const LEGEND: &str = "M you (A with the hammer)   P portal   H hammer   I ice   G gem   R rival";
/// The limit of the search after each tilt, which must not keep the player waiting.
const MAX_SEARCH_TIME: Duration = Duration::from_secs(1);

/// Something that the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Tilt the board.
    Tilt(Direction),
    /// Take back the last tilt.
    Undo,
    /// Take back every tilt.
    Restart,
    /// Name the first tilt of a shortest plan.
    Hint,
    /// End the session.
    Quit,
}

impl Command {
    /// The command of a key, in either case: `N`, `E`, `S`, `W`, `U`, `R`, `H` or `?`, and `Q`.
    pub fn from_key(key: char) -> Option<Self> {
        Some(match key.to_ascii_lowercase() {
            'n' => Self::Tilt(Direction::North),
            'e' => Self::Tilt(Direction::East),
            's' => Self::Tilt(Direction::South),
            'w' => Self::Tilt(Direction::West),
            'u' => Self::Undo,
            'r' => Self::Restart,
            'h' | '?' => Self::Hint,
            'q' => Self::Quit,
            _ => return None,
        })
    }
}

/// A [`Game`] with its messages. It solves each new position for up to a second, so that it can give hints and warn
/// as soon as the game cannot be won.
#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    aim: Aim,
    /// A shortest plan from the starting board.
    from_start: Outcome<Plan>,
    /// A shortest plan from the current board.
    from_here: Outcome<Plan>,
    message: String,
    has_quit: bool,
}

impl Session {
    /// Starts a game on `board`.
    ///
    /// # Errors
    /// If a plan fails its check.
    pub fn new(board: &Board, rules: Rules, aim: Aim) -> Result<Self, SolveError> {
        let game = Game::new(board, rules);
        let from_start = shortest_plan(&game, aim)?;
        Ok(Self { game, aim, from_here: from_start.clone(), from_start, message: String::new(), has_quit: false })
    }

    /// The game as it is now.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the player has asked to quit. A game that is won or lost goes on until then, so that it can be undone.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The reply to the last key or command, which may be empty.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Executes the [command of `key`](Command::from_key), or replies that it has none.
    ///
    /// # Errors
    /// If a plan fails its check.
    pub fn press(&mut self, key: char) -> Result<(), SolveError> {
        match Command::from_key(key) {
            Some(command) => self.execute(command)?,
            None => self.message = format!("The key {key:?} does nothing."),
        }
        Ok(())
    }

    /// Executes `command`.
    ///
    /// # Errors
    /// If a plan fails its check.
    pub fn execute(&mut self, command: Command) -> Result<(), SolveError> {
        let before = self.game.plan();
        self.message.clear();
        match command {
            Command::Tilt(direction) => {
                if !self.game.tilt(direction) && self.game.standing() == Standing::Playing {
                    self.message = format!("Tilting {} changes nothing.", direction.name());
                }
            }
            Command::Undo => {
                if !self.game.undo() {
                    self.message = "There is nothing to undo.".to_owned();
                }
            }
            Command::Restart => while self.game.undo() {},
            Command::Hint => self.message = self.hint(),
            Command::Quit => self.has_quit = true,
        }
        if self.game.plan() != before {
            self.from_here = shortest_plan(&self.game, self.aim)?;
        }
        Ok(())
    }

    /// The text to show under the board: a legend, the keys, the tilts so far, the status and the message.
    pub fn caption(&self) -> String {
        let plan = self.game.plan();
        format!("\n{LEGEND}\n{KEYS}\n\n{} {plan}\n{}\n{}\n", counted(plan.len(), "tilt"), self.status(), self.message)
    }

    /// A sentence or two on how the game stands.
    pub fn status(&self) -> String {
        match self.game.standing() {
            Standing::Playing => self.status_in_play(),
            Standing::Caught => "The rival has caught you. U undoes.".to_owned(),
            standing if self.aim.is_met(standing) => self.status_after_win(),
            _ => "You reached the portal, but without the bonus. U undoes.".to_owned(),
        }
    }

    fn status_in_play(&self) -> String {
        let qualifier = self.aim.qualifier();
        match &self.from_start {
            Outcome::Unsolvable => format!("This board cannot be won{qualifier}."),
            _ if self.from_here == Outcome::Unsolvable => {
                format!("Lost: there is no way to win{qualifier} from here. U undoes.")
            }
            Outcome::Solved(best) => {
                format!("Reach the portal{qualifier}. It can be done in {}.", counted(best.len(), "tilt"))
            }
            Outcome::Stopped(_) => format!("Reach the portal{qualifier}."),
        }
    }

    fn status_after_win(&self) -> String {
        let won = if self.game.standing() == Standing::WonWithBonus { "You won, with the bonus" } else { "You won" };
        match &self.from_start {
            Outcome::Solved(best) if best.len() == self.game.plan().len() => {
                format!("{won}, in the fewest tilts possible!")
            }
            Outcome::Solved(best) => format!("{won}! The shortest win{} takes {}.", self.aim.qualifier(), best.len()),
            _ => format!("{won}!"),
        }
    }

    fn hint(&self) -> String {
        match &self.from_here {
            Outcome::Solved(plan) if plan.is_empty() => String::new(),
            Outcome::Solved(plan) => {
                let tilts = counted(plan.len(), "tilt");
                format!("Hint: tilt {}. The shortest way from here takes {tilts}.", plan[0].name())
            }
            Outcome::Unsolvable => "Hint: no tilt helps here.".to_owned(),
            Outcome::Stopped(_) => "No hint: this position is too large to solve in a moment.".to_owned(),
        }
    }
}

fn shortest_plan(game: &Game, aim: Aim) -> Result<Outcome<Plan>, SolveError> {
    game.prospect(aim, &Limits::none().timeout(MAX_SEARCH_TIME))
}
