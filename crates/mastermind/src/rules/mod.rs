//! The validated model: a size of game, its codes and their scores.

mod notation;
mod palette;
mod pegs;
mod size;

pub(crate) use pegs::{MAX_COLOURS, MAX_PEGS};
pub use pegs::{Pegs, Row, Score};
pub use size::Rules;
