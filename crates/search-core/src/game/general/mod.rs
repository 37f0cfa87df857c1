//! Games of any number of players, with or without chance, and the searches that play them.

mod decision;
mod expectimax;
mod mcts;
mod playout;
mod rules;
mod table;
mod tree;
mod uct;

pub use decision::{Decision, RatedMove};
pub use expectimax::Expectimax;
pub use mcts::Mcts;
pub use rules::{GameError, GeneralGame, Turn, TwoPlayers};
