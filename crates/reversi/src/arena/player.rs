//! The players of a match.

use std::fmt;
use std::time::Duration;

use search_core::{Deadline, Limits};

use crate::{Engine, InputError, Move, Record};

/// A [`Mirror`]'s time limit until its opponent has moved.
pub const FIRST_MIRROR_TIME: Duration = Duration::from_millis(5);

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

/// An engine whose time limit is its opponent's mean time for a move, which gives a match at equal time.
#[derive(Debug)]
pub struct Mirror(Engine);

impl Mirror {
    /// Wraps `engine`, whose time limit is then set before each move.
    pub fn new(engine: Engine) -> Self {
        Self(engine)
    }
}

impl Player for Mirror {
    fn choose(&mut self, record: &Record, pace: Option<Duration>, deadline: &Deadline) -> Result<Move, PlayerError> {
        self.0.set_move_time(Some(pace.unwrap_or(FIRST_MIRROR_TIME)));
        self.0.choose(record, pace, deadline)
    }

    fn new_game(&mut self) {
        self.0.clear();
    }
}
