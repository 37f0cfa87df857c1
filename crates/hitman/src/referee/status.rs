//! What the referee tells a player.

use crate::{Cell, Content, Pose};

/// What Hitman has and has done in phase 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kit {
    /// He has taken the suit.
    pub has_suit: bool,
    /// He wears it.
    pub is_suit_on: bool,
    /// He has taken the wire.
    pub has_weapon: bool,
    /// The target is dead.
    pub is_target_down: bool,
}

/// All that a player is told after a call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// Whether the action succeeded. One that fails is charged all the same.
    pub ok: bool,
    /// 1 or 2.
    pub phase: usize,
    /// The guards now on the map.
    pub guards: usize,
    /// The civilians now on the map.
    pub civilians: usize,
    /// The map's columns.
    pub width: usize,
    /// The map's rows.
    pub height: usize,
    /// Where Hitman is.
    pub pose: Pose,
    /// Up to three cells ahead, as far as the first that is not empty.
    pub vision: Vec<(Cell, Content)>,
    /// The people in the 5 by 5 square around him; 5 means five or more.
    pub hear: usize,
    /// The penalty of this phase so far.
    pub penalties: u64,
    /// Whether a guard saw him when the referee last counted the guards, which may be some actions ago.
    pub is_in_guard_range: bool,
    /// The same for civilians; always false in phase 1.
    pub is_in_civil_range: bool,
    /// What he has and has done.
    pub kit: Kit,
}

/// The result of a phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Two points for each cell guessed right in phase 1, less the phase's penalty.
    pub score: i64,
    /// The actions of the phase.
    pub actions: u64,
}

/// A call that is not allowed now. It changes nothing and costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// An action outside its phases, or a phase that was started before.
    #[error("that is not allowed in this phase")]
    InvalidPhase,
    /// A second guess.
    #[error("the map has been guessed already")]
    AlreadyGuessed,
}
