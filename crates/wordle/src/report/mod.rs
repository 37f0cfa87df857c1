//! The results of the commands. Each prints as text for people, without a final line end, and serializes as the
//! command's JSON.

mod advice;
mod review;
mod score;
mod tree;

pub use advice::Advice;
pub(crate) use advice::{suggestion_table, words_left};
pub use review::Review;
pub use score::Score;
pub use tree::{EmptyShard, Optimum, TreeFigures, Verification};
