//! Strategies as a chain of responsibility (Gamma et al., 1994): each link narrows the words down, or chooses one.
//!
//! ```
//! use wordle::chain::{Chain, DiscardTriedWords, Link, Step, Turn};
//! use wordle::guess::Code;
//!
//! /// A link of your own: passes on only words with no letter twice.
//! struct NoDoubles;
//!
//! impl Link for NoDoubles {
//!     fn name(&self) -> String {
//!         "no-doubles".to_owned()
//!     }
//!
//!     fn handle(&self, mut words: Vec<Code>, turn: &Turn<'_>) -> Step {
//!         let has_double = |word: &[char]| (1..word.len()).any(|at| word[..at].contains(&word[at]));
//!         words.retain(|&word| !has_double(turn.game().letters(word)));
//!         Step::Pass(words)
//!     }
//! }
//!
//! let game = wordle::Game::built_in(wordle::BuiltIn::Original);
//! let choice = Chain::new().link(DiscardTriedWords).link(NoDoubles).choose_word(&game, &[])?;
//! assert_eq!((game.word(choice.word), choice.link.as_str()), ("abhor", "any"));
//! # Ok::<(), wordle::chain::FailedStrategy>(())
//! ```

mod link;
mod links;
mod player;
mod recipe;
mod sequence;

pub use link::{Link, Step, Turn};
pub(crate) use links::greedy_name;
pub use links::{
    AnyWord, ConsiderNotFoundHints, ConsiderRightHints, ConsiderWrongPlaceHints, DiscardTriedWords, Filter,
    FitsAllHints, FreshLetters, SmartChoiceFirstWord,
};
pub use player::ChainPlayer;
pub use recipe::read_chains;
pub use sequence::{Chain, Choice, FailedStrategy};
