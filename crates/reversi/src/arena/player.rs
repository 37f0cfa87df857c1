//! The players of a match.

use std::fmt;
use std::time::Duration;

use search_core::{Deadline, Limits};
use web_time::Instant;

use crate::{Engine, InputError, Move, Record};

/// A [`Mirror`]'s time limit until its opponent has moved.
pub const FIRST_MIRROR_TIME: Duration = Duration::from_millis(5);
/// A [`Mirror`] spreads the time that it has saved over this many moves, which is about two games.
const MOVES_TO_SPEND_SAVINGS: u32 = 60;

/// Why a player cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerError(String);

impl PlayerError {
    /// An error with this `message`.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// For a move that cannot be read or played.
impl From<InputError> for PlayerError {
    fn from(error: InputError) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Display for PlayerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for PlayerError {}

/// Anything that chooses moves.
pub trait Player {
    /// Chooses a move for the side to move in `record`, which has a move that is not a pass.
    ///
    /// `pace` is the mean time of the opponent's moves in this match, once there are some. The match ends at
    /// `deadline`. A move chosen after that is not used, so a player that can should then return at once.
    ///
    /// # Errors
    /// If the player has failed.
    fn choose(&mut self, record: &Record, pace: Option<Duration>, deadline: &Deadline) -> Result<Move, PlayerError>;

    /// Called before each game.
    fn new_game(&mut self) {}
}

impl Player for Engine {
    fn choose(&mut self, record: &Record, _: Option<Duration>, deadline: &Deadline) -> Result<Move, PlayerError> {
        Ok(self.think(&record.board(), &Limits::none().until(deadline)).best_move().unwrap_or(Move::Pass))
    }

    fn new_game(&mut self) {
        self.clear();
    }
}

/// An engine that takes its opponent's mean time for a move, which gives a match at equal time. What it saves on quick
/// moves, such as those of a solved endgame, it spends on later ones, as a player with a clock does.
#[derive(Debug)]
pub struct Mirror {
    engine: Engine,
    time_used: Duration,
    moves: u32,
}

impl Mirror {
    /// Wraps `engine`, whose time limit is then set before each move.
    pub fn new(engine: Engine) -> Self {
        Self { engine, time_used: Duration::ZERO, moves: 0 }
    }
}

impl Player for Mirror {
    fn choose(&mut self, record: &Record, pace: Option<Duration>, deadline: &Deadline) -> Result<Move, PlayerError> {
        let allowance = pace.unwrap_or(FIRST_MIRROR_TIME);
        let saved = allowance.saturating_mul(self.moves).saturating_sub(self.time_used);
        self.engine.set_move_time(Some(allowance.saturating_add(saved / MOVES_TO_SPEND_SAVINGS)));
        let started = Instant::now();
        let chosen = self.engine.choose(record, pace, deadline);
        self.time_used += started.elapsed();
        self.moves = self.moves.saturating_add(1);
        chosen
    }

    fn new_game(&mut self) {
        self.engine.clear();
    }
}
