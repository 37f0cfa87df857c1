//! The assignment's chain of responsibility: links that each narrow the words, or choose one.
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

mod links;
mod player;
mod recipe;

use std::fmt;

use search_core::Deadline;
use search_core::guess::{Code, GuessingGame, Knowledge, Strategy};
use search_core::local::Random;

use crate::{Game, Row};
pub use links::{
    AnyWord, ConsiderNotFoundHints, ConsiderRightHints, ConsiderWrongPlaceHints, DiscardTriedWords, Filter,
    FitsAllHints, FreshLetters, SmartChoiceFirstWord,
};
pub use player::ChainPlayer;
pub use recipe::read_chains;

/// One link of a [`Chain`].
pub trait Link: Send + Sync {
    /// What reports call it.
    fn name(&self) -> String;

    /// Chooses a guess, or passes words on. `words` is in order, and is never empty.
    fn handle(&self, words: Vec<Code>, turn: &Turn<'_>) -> Step;

    /// Whether, on this turn, the link passes on just the words that it [`passes`](Self::passes).
    #[doc(hidden)]
    fn only_filters(&self, _turn: &Turn<'_>) -> bool {
        false
    }

    /// Whether `word` survives one earlier `row`.
    #[doc(hidden)]
    fn passes(&self, _word: &[char], _row: &Row) -> bool {
        true
    }
}

/// What a link decides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Guess this. Later links are not asked.
    Choose(Code),
    /// Let the next link decide among these.
    Pass(Vec<Code>),
}

/// What a link may know. The answer is not among it.
#[derive(Debug)]
pub struct Turn<'a> {
    game: &'a Game,
    rows: &'a [Row],
    seed: Option<u64>,
    deadline: Option<&'a Deadline>,
}

impl<'a> Turn<'a> {
    /// The game.
    pub fn game(&self) -> &'a Game {
        self.game
    }

    /// The earlier guesses and their colours.
    pub fn rows(&self) -> &'a [Row] {
        self.rows
    }

    /// Whether the game's mode allows guessing `word` now.
    pub fn allows(&self, word: Code) -> bool {
        self.rows.iter().all(|row| row.objection(self.game.letters(word), self.game.mode()).is_none())
    }

    /// Any one of `words`: the first or, in a chain with a seed, a random one.
    pub fn pick(&self, words: &[Code]) -> Option<Code> {
        let stir = |seed: u64, row: &Row| {
            row.letters.iter().fold(seed ^ u64::from(row.pattern.number), |seed, &letter| {
                Random::new(seed ^ u64::from(letter)).bits()
            })
        };
        let at = self.seed.map_or(0, |seed| Random::new(self.rows.iter().fold(seed, stir)).below(words.len()));
        words.get(at).copied()
    }
}

/// A chain's guess, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The guess.
    pub word: Code,
    /// The link that chose it, or that left so few words that the chain did.
    pub link: String,
    /// Each link that passed words on, and how many.
    pub trail: Vec<(String, usize)>,
}

/// A link left no word, or chose one that may not be guessed: the assignment's `FailedStrategyError`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategy failed: the link `{link}` left no word that may be guessed")]
#[non_exhaustive]
pub struct FailedStrategy {
    /// The link.
    pub link: String,
}

/// Links in order, ending in [`AnyWord`]. Each turn it starts from all the answers that the mode
/// allows guessing.
#[must_use]
pub struct Chain {
    links: Vec<Box<dyn Link>>,
    threshold: usize,
    seed: Option<u64>,
}

impl Default for Chain {
    fn default() -> Self {
        Self { links: Vec::new(), threshold: Self::DEFAULT_THRESHOLD, seed: None }
    }
}

impl Chain {
    const DEFAULT_THRESHOLD: usize = 10;

    /// A chain of nothing but its final link.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a link before the final one.
    pub fn link(mut self, link: impl Link + 'static) -> Self {
        self.links.push(Box::new(link));
        self
    }

    /// As soon as a link takes words out and leaves fewer than this many, one of them is guessed. 0 turns that off.
    pub fn threshold(self, threshold: usize) -> Self {
        Self { threshold, ..self }
    }

    /// Picks among equal words at random, rather than the first.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The next guess after `rows`.
    ///
    /// # Errors
    /// If a link leaves no word, or chooses one that is not allowed.
    pub fn choose_word(&self, game: &Game, rows: &[Row]) -> Result<Choice, FailedStrategy> {
        self.choose_in(&Turn { game, rows, seed: self.seed, deadline: None })
    }

    /// This chain as a strategy for `game` alone, which is far quicker over many games of a long list.
    pub fn player<'a>(&'a self, game: &'a Game) -> ChainPlayer<'a> {
        ChainPlayer::new(self, game)
    }

    fn choose_in(&self, turn: &Turn<'_>) -> Result<Choice, FailedStrategy> {
        self.choose_from(0, turn.game.answers().iter().copied().filter(|&word| turn.allows(word)).collect(), turn)
    }

    /// Hands `words` to the link numbered `first`.
    fn choose_from(&self, first: usize, mut words: Vec<Code>, turn: &Turn<'_>) -> Result<Choice, FailedStrategy> {
        let mut trail = Vec::new();
        for link in self.links[first..].iter().map(Box::as_ref).chain([&AnyWord as &dyn Link]) {
            let given = words.len();
            let step = if words.is_empty() { Step::Pass(words) } else { link.handle(words, turn) };
            let chosen = match step {
                Step::Choose(word) => Some(word),
                Step::Pass(left) => {
                    trail.push((link.name(), left.len()));
                    // A link that took nothing out has not earned the choice.
                    if left.len() >= self.threshold.min(given).max(1) {
                        words = left;
                        continue;
                    }
                    turn.pick(&left)
                }
            };
            let word = chosen
                .filter(|&word| word < turn.game.code_count() && turn.allows(word))
                .ok_or(FailedStrategy { link: link.name() })?;
            return Ok(Choice { word, link: link.name(), trail });
        }
        Err(FailedStrategy { link: AnyWord.name() })
    }
}

impl Strategy<Game> for Chain {
    fn choose(&self, knowledge: &Knowledge<'_, Game>) -> Option<Code> {
        let rows: Vec<Row> = knowledge.history().iter().map(|&turn| knowledge.game().row_of(turn)).collect();
        let turn = Turn { game: knowledge.game(), rows: &rows, seed: self.seed, deadline: knowledge.deadline() };
        self.choose_in(&turn).ok().map(|choice| choice.word)
    }
}

impl fmt::Debug for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let links: Vec<_> = self.links.iter().map(|link| link.name()).collect();
        f.debug_struct("Chain")
            .field("links", &links)
            .field("threshold", &self.threshold)
            .field("seed", &self.seed)
            .finish()
    }
}
