//! Help with a game that is being played elsewhere.

mod board;
mod conflict;
mod ranking;
mod suggestion;

pub use board::{Assistant, Likely};
pub use conflict::Conflict;
pub use ranking::{Caveat, Ranking, Rule, rank, suggest_for_boards};
pub use suggestion::Suggestion;
