//! A game in progress, with undo and advice.

use search_core::{Limits, Outcome};

use crate::{Aim, Board, Direction, Options, Plan, Rules, SolveError, Standing};

/// A game that a person plays.
#[derive(Clone, Debug)]
pub struct Game {
    start: Board,
    rules: Rules,
    turns: Vec<(Direction, Board, Standing)>,
}

impl Game {
    /// A game with no tilt made.
    pub fn new(start: &Board, rules: Rules) -> Self {
        Self { start: *start, rules, turns: Vec::new() }
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        self.turns.last().map_or(&self.start, |(_, board, _)| board)
    }

    /// How the game stands.
    pub fn standing(&self) -> Standing {
        self.turns.last().map_or(self.start.standing(self.rules), |&(.., standing)| standing)
    }

    /// The tilts so far.
    pub fn plan(&self) -> Plan {
        self.turns.iter().map(|&(direction, ..)| direction).collect()
    }

    /// Tilts the board, and says whether that counted: it does not when the game is over, or when
    /// it changes nothing.
    pub fn tilt(&mut self, direction: Direction) -> bool {
        let (board, standing) = self.board().tilt(self.rules, direction);
        let counts = self.standing() == Standing::Playing && (board != *self.board() || standing != Standing::Playing);
        if counts {
            self.turns.push((direction, board, standing));
        }
        counts
    }

    /// Takes back the last tilt, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.turns.pop().is_some()
    }

    /// A shortest plan that meets `aim` from here.
    ///
    /// # Errors
    /// As [`solve`](crate::solve).
    pub fn prospect(&self, aim: Aim, limits: &Limits) -> Result<Outcome<Plan>, SolveError> {
        if self.standing() == Standing::Caught {
            return Ok(Outcome::Unsolvable);
        }
        let options = Options::default().aim(aim).limits(limits.clone());
        Ok(crate::solve(self.board(), self.rules, &options)?.outcome.map(|replay| replay.plan().clone()))
    }
}
