//! The interface of a link: what it is given, and what it decides.

use search_core::Deadline;
use search_core::guess::Code;
use search_core::local::Random;

use crate::rules::{Game, Row};

/// One link of a [`Chain`](super::Chain).
pub trait Link: Send + Sync {
    /// What reports call it.
    fn name(&self) -> String;

    /// Chooses a guess, or passes words on. `words` is sorted, and is never empty.
    fn handle(&self, words: Vec<Code>, turn: &Turn<'_>) -> Step;

    /// Whether, on this turn, the link is a pure filter that [`passes`](Self::passes) describes completely.
    /// A `ChainPlayer` caches the results of such links.
    #[doc(hidden)]
    fn only_filters(&self, _turn: &Turn<'_>, _: Sealed) -> bool {
        false
    }

    /// Whether `word` survives one earlier `row`.
    #[doc(hidden)]
    fn passes(&self, _word: &[char], _row: &Row, _: Sealed) -> bool {
        true
    }
}

/// Other crates cannot name this, and so can neither call nor override a method that takes it.
#[derive(Clone, Copy, Debug)]
pub struct Sealed;

/// What a link decides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Guess this. Later links are not asked.
    Choose(Code),
    /// Let the next link decide among these.
    Pass(Vec<Code>),
}

/// The position in which a link decides. It does not include the answer.
#[derive(Debug)]
pub struct Turn<'a> {
    pub(super) game: &'a Game,
    pub(super) rows: &'a [Row],
    pub(super) seed: Option<u64>,
    pub(super) deadline: Option<&'a Deadline>,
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
        self.rows.iter().all(|row| row.allows(self.game.letters(word), self.game.mode()))
    }

    /// Any one of `words`: the first or, in a chain with a seed, a random one.
    pub fn pick(&self, words: &[Code]) -> Option<Code> {
        let Some(mut seed) = self.seed else { return words.first().copied() };
        // The rows are hashed into the seed, so that a choice depends only on the position, and not on the order in
        // which games are played.
        for row in self.rows {
            seed ^= u64::from(row.pattern.number);
            for &letter in &row.letters {
                seed = Random::new(seed ^ u64::from(letter)).bits();
            }
        }
        words.get(Random::new(seed).below(words.len())).copied()
    }
}
