//! Evaluation functions, which predict the final margin of a position without search.
//!
//! A [`Combiner`] names one of the four functions. Three of them combine the classic [`Heuristic`]s, and the
//! default is a neural network over pattern features. [`Weights`] holds the parameters of all four, which are
//! [learnt](crate::learn) from self-play.
//!
//! ```
//! use reversi::Board;
//! use reversi::eval::{Combiner, Heuristic, Weights};
//!
//! let weights = Weights::default();
//! let board = Board::default();
//! assert_eq!(weights.heuristic(Heuristic::Mobility, &board), 0.0);
//! assert!(weights.evaluate(Combiner::Patterns, &board).abs() < 10.0);
//! ```

pub(crate) mod cache;
mod combiners;
mod heuristics;
mod migration;
pub(crate) mod mobility;
pub(crate) mod network;
pub(crate) mod probcut;
mod weights;

pub use combiners::Combiner;
pub(crate) use combiners::HeuristicModels;
pub use heuristics::Heuristic;
pub use weights::Weights;
pub(crate) use weights::{Parameters, Provenance};
