//! A game in progress, with undo and hints.

use search_core::{Limits, Outcome};

use crate::{Aim, Board, Direction, Options, Plan, Rules, SolveError, Standing};

/// A game that a person plays. [`Session`](crate::play::Session) adds keys and messages to it.
///
/// ```
/// use portal::{Aim, Direction, Game, Limits, Rules};
///
/// let mut game = Game::new(&portal::EXAMPLE.parse()?, Rules::default());
/// assert!(game.tilt(Direction::South));
/// let rest = game.prospect(Aim::Portal, &Limits::none())?.solved().unwrap();
/// assert_eq!(rest.len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    start: Board,
    rules: Rules,
    turns: Vec<Turn>,
}

/// A tilt, and its result.
#[derive(Clone, Debug)]
struct Turn {
    direction: Direction,
    board: Board,
    standing: Standing,
}

impl Game {
    /// A game with no tilt made.
    pub fn new(start: &Board, rules: Rules) -> Self {
        Self { start: *start, rules, turns: Vec::new() }
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        self.turns.last().map_or(&self.start, |turn| &turn.board)
    }

    /// How the game stands.
    pub fn standing(&self) -> Standing {
        self.turns.last().map_or(self.start.standing(self.rules), |turn| turn.standing)
    }

    /// The tilts so far.
    pub fn plan(&self) -> Plan {
        self.turns.iter().map(|turn| turn.direction).collect()
    }

    /// Tilts the board, and returns whether that counted as a move. It does not if the game is over, or if
    /// nothing changes.
    pub fn tilt(&mut self, direction: Direction) -> bool {
        let (board, standing) = self.board().tilt(self.rules, direction);
        let counts = self.standing() == Standing::Playing && (board != *self.board() || standing != Standing::Playing);
        if counts {
            self.turns.push(Turn { direction, board, standing });
        }
        counts
    }

    /// Takes back the last tilt, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.turns.pop().is_some()
    }

    /// Solves the current position: finds a shortest plan that meets `aim` from here.
    ///
    /// # Errors
    /// As [`solve`](crate::solve).
    #[doc(alias = "hint", alias = "solve")]
    pub fn prospect(&self, aim: Aim, limits: &Limits) -> Result<Outcome<Plan>, SolveError> {
        if self.standing() == Standing::Caught {
            return Ok(Outcome::Unsolvable);
        }
        let options = Options::default().aim(aim).limits(limits.clone());
        Ok(crate::solve(self.board(), self.rules, &options)?.outcome.map(|replay| replay.plan().clone()))
    }
}
