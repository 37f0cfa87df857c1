//! Search in games of perfect information.
//!
//! | The game has | Its rules are a | Search it with |
//! |---|---|---|
//! | Two players, and an evaluation or a small tree | [`Game`] | [`AlphaBeta`]; in class, [`trace_alpha_beta`] |
//! | No good evaluation | [`GeneralGame`], or a [`Game`] in [`TwoPlayers`] | [`Mcts`] |
//! | Dice, or any number of players | [`GeneralGame`] | [`Expectimax`] or [`Mcts`] |
//!
//! For two players, describe the rules as a [`Game`], and the evaluation and move ordering as an [`Evaluator`]. [`AlphaBeta`] then
//! runs principal variation search with iterative deepening and a transposition table, until the position is
//! solved or a limit is reached.
//!
//! ```
//! use search_core::Limits;
//! use search_core::game::{AlphaBeta, Game, Player};
//!
//! /// Take one to three from a pile. Whoever takes the last wins.
//! struct Pile;
//!
//! impl Game for Pile {
//!     type State = (u32, Player);
//!     type Move = u32;
//!     type Key = u32;
//!
//!     fn to_move(&self, state: &Self::State) -> Player {
//!         state.1
//!     }
//!     fn moves(&self, state: &Self::State, emit: impl FnMut(u32)) {
//!         (1..=state.0.min(3)).for_each(emit);
//!     }
//!     fn play(&self, state: &Self::State, taken: u32) -> Self::State {
//!         (state.0 - taken, state.1.other())
//!     }
//!     fn result(&self, state: &Self::State) -> Option<i16> {
//!         (state.0 == 0).then_some(-1)
//!     }
//!     fn max_margin(&self) -> Option<i16> {
//!         Some(1)
//!     }
//!     fn key(&self, state: &Self::State) -> u32 {
//!         state.0
//!     }
//! }
//!
//! let analysis = AlphaBeta::new(Pile, ()).search(&(21, Player::First), &Limits::none());
//! assert_eq!((analysis.best_move(), analysis.is_exact()), (Some(1), true));
//! assert_eq!((analysis.score().margin(), analysis.score().plies()), (Some(1), Some(11)));
//! ```

mod abort;
mod analysis;
mod budget;
mod evaluator;
mod general;
mod node;
mod ordering;
mod parallel;
mod perft;
mod pool;
mod pruning;
mod pvs;
mod quiescence;
mod repetition;
mod retrograde;
mod root;
mod rules;
mod score;
mod search;
mod table;
mod textbook;
mod thread;

pub use analysis::{Analysis, Line};
pub use budget::Budget;
pub use evaluator::{Evaluator, Probe, Round};
pub use general::{Decision, Expectimax, GameError, GeneralGame, Mcts, RatedMove, Turn, TwoPlayers};
pub use perft::perft;
pub use rules::{Game, Player};
pub use score::Score;
pub use search::AlphaBeta;
pub use textbook::{Visit, minimax, trace_alpha_beta, trace_minimax};
