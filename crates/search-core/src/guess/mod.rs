//! Games in which a hidden secret is found by guessing, such as Wordle and Mastermind.
//!
//! Describe the game as a [`GuessingGame`]. A [`Knowledge`] then follows one play of it, a
//! [`Greedy`] rule or any other [`Strategy`] chooses guesses, [`play_all`] tries one on every
//! secret, and [`Exact`] finds the [`Tree`] that needs the fewest guesses in total. Where some
//! secrets are likelier than others, [`Lookahead`] ranks the guesses.
//!
//! ```
//! use search_core::guess::{Code, Exact, Feedback, GuessingGame, Knowledge};
//!
//! /// A number from 0 to 6: is the secret lower (0), this one (1) or higher (2)?
//! struct HighLow;
//!
//! impl GuessingGame for HighLow {
//!     fn code_count(&self) -> u32 {
//!         7
//!     }
//!     fn feedback_count(&self) -> u32 {
//!         3
//!     }
//!     fn feedback(&self, guess: Code, secret: Code) -> Feedback {
//!         (secret.cmp(&guess) as i32 + 1) as Feedback
//!     }
//! }
//!
//! let start = Knowledge::new(&HighLow);
//! let plan = Exact::new(&HighLow).best(&start).outcome.solved().unwrap();
//! assert_eq!((plan.tree.opener(), plan.tree.total(), plan.is_optimal), (3, 1 + 2 * 2 + 4 * 3, true));
//! assert!(plan.tree.check(&start, 3).is_ok());
//! ```

mod exact;
mod game;
mod greedy;
mod knowledge;
mod lookahead;
mod matrix;
mod play;
mod tree;
mod zobrist;

pub use exact::{Exact, Plan, Progress};
pub use game::{Code, Feedback, GuessingGame};
pub use greedy::Greedy;
pub use knowledge::{Contradiction, Knowledge};
pub use lookahead::{Forecast, Lookahead};
pub use play::{Strategy, Tally, Transcript, play, play_all};
pub use tree::{Tree, TreeError};
