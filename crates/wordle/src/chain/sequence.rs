//! A sequence of links, and how it arrives at a guess.

use std::fmt;

use search_core::guess::{Code, GuessingGame, Knowledge, Strategy};

use super::link::{Link, Step, Turn};
use super::links::AnyWord;
use crate::rules::{Game, Row};

/// A chain's guess, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The guess.
    pub word: Code,
    /// The link that chose it, or that left so few words that the chain did.
    pub link: String,
    /// The name of each link that passed words on, and how many it passed.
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
    pub(super) links: Vec<Box<dyn Link>>,
    pub(super) threshold: usize,
    pub(super) seed: Option<u64>,
}

impl Default for Chain {
    fn default() -> Self {
        Self { links: Vec::new(), threshold: Self::DEFAULT_THRESHOLD, seed: None }
    }
}

impl Chain {
    /// The assignment's rule: guess as soon as fewer than 10 words are left.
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

    fn choose_in(&self, turn: &Turn<'_>) -> Result<Choice, FailedStrategy> {
        self.choose_from(0, turn.game.answers().iter().copied().filter(|&word| turn.allows(word)).collect(), turn)
    }

    /// Runs the chain on `words`, starting at the link whose index is `first`.
    pub(super) fn choose_from(
        &self,
        first: usize,
        mut words: Vec<Code>,
        turn: &Turn<'_>,
    ) -> Result<Choice, FailedStrategy> {
        let mut trail = Vec::new();
        for link in self.links[first..].iter().map(Box::as_ref).chain([&AnyWord as &dyn Link]) {
            let given = words.len();
            let step = if words.is_empty() { Step::Pass(words) } else { link.handle(words, turn) };
            let chosen = match step {
                Step::Choose(word) => Some(word),
                Step::Pass(left) => {
                    trail.push((link.name(), left.len()));
                    // The threshold applies only after a link that removed words. Otherwise a short answer list would
                    // be guessed from before the later filters had seen it.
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
