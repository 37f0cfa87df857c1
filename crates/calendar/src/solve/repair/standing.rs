//! How free a repair is to move a published game.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Played,
    /// Fixed, or moved by hand.
    Kept,
    /// It stays unless it must move, wherever the league would have it.
    Anchored,
    /// It follows the league, and moves only if it must.
    Free,
    /// It needs a date.
    Waiting,
    /// It is cancelled, since one of its teams has withdrawn.
    Dropped,
}
