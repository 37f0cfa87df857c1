//! Wordle: scoring, strategies, an assistant, game review and proved-optimal play.
//!
//! ```
//! use wordle::guess::Greedy;
//! use wordle::{Assistant, BuiltIn, Game};
//!
//! let game = Game::built_in(BuiltIn::Original);
//! let mut assistant = Assistant::new(&game);
//! assistant.add(game.row("crane", "BBBBB")?)?;
//! assistant.add(game.row("moist", "⬛🟩⬛⬛🟨")?)?;
//! assert!(assistant.candidates().contains(&"pouty"));
//! println!("try {}", assistant.suggest(Greedy::MostParts, 1)[0].word);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Game`] is a [`GuessingGame`](search_core::guess::GuessingGame), so everything in
//! [`search_core::guess`] works on it. [`chain`] has the chain of strategies, [`optimal`] the exact
//! trees, and [`Host`] the other side of the table.

mod assistant;
pub mod chain;
pub mod format;
mod host;
mod journal;
pub mod optimal;
mod review;
mod rules;

pub use assistant::{Assistant, Conflict, Suggestion, suggest_for_boards};
pub use common::InputError;
pub use host::Host;
pub use review::{Verdict, review};
pub use rules::{Accents, BuiltIn, Colour, Game, Mode, Pattern, Row, WordList, score};
pub use search_core::guess;
pub use search_core::{CancelToken, Limits, Outcome, Report, Shard, Stats, Stop};
