//! Wordle: scoring, strategies, an assistant, game review and proved-optimal play.
//!
//! ```
//! use wordle::{Assistant, BuiltIn, Game};
//!
//! let game = Game::built_in(BuiltIn::Current);
//! let mut assistant = Assistant::new(&game);
//! assistant.add(game.row("crane", "BBBBB")?)?;
//! assistant.add(game.row("moist", "⬛🟩⬛⬛🟨")?)?;
//! assert!(assistant.candidates().contains(&"pouty"));
//! println!("try {}", assistant.suggest_ahead(6, 1)?[0].word);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Game`] is a [`GuessingGame`](search_core::guess::GuessingGame), so everything in
//! [`search_core::guess`] works on it.
//!
//! | To | Use |
//! |---|---|
//! | Help with a game that is played elsewhere | [`Assistant`] and [`rank`], or a [`Dialogue`] that takes typed lines |
//! | Host a game | [`Host`] for one board, or a [`Session`] for a whole game |
//! | Build and compare strategies | [`chain`], [`simulate()`] and [`compare`] |
//! | Find an optimal decision tree | [`optimal`], and [`mod@format`] for its files |
//! | Analyse a finished game | [`review()`] |
//! | Read a shared result | [`Share`] |
//! | Fit the words' weights to past answers | [`weigh`] |
//! | Show results as text or JSON | [`report`] and [`Screen`] |

mod assistant;
pub mod chain;
pub mod compare;
mod dialogue;
pub mod format;
mod host;
mod journal;
pub mod optimal;
mod play;
mod render;
pub mod report;
mod review;
mod rules;
mod simulate;
pub mod weigh;

pub use assistant::{Assistant, Caveat, Conflict, Likely, Ranking, Rule, Suggestion, rank, suggest_for_boards};
pub use common::{ErrorKind, InputError, Progress, Style};
pub use dialogue::{Dialogue, Reply};
pub use host::Host;
pub use play::Session;
pub use render::Screen;
pub use review::{Verdict, review, review_against};
pub use rules::{Accents, BuiltIn, Colour, Game, ListOptions, Mode, Pattern, Row, Share, WordList, score};
pub use search_core::guess;
pub use search_core::{CancelToken, Limits, Outcome, Report, Shard, Stats, Stop};
pub use simulate::{SimulatedTurn, Simulation, simulate};
