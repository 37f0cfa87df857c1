//! A chain that plays many games, without filtering the whole answer list in every position.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use search_core::guess::{Code, Knowledge, Strategy};

use super::link::{Sealed, Turn};
use super::sequence::Chain;
use crate::rules::{Game, Row};

/// How many words of a list are tested to estimate the share that survives a row.
const SAMPLE_SIZE: usize = 16;
/// A filtered copy of a list is cached only if it is estimated to be this many times shorter. Otherwise the longer
/// list is shared, which bounds the memory that weak filters take.
const MIN_SHRINK_FACTOR: usize = 4;

/// A [`Chain`] with memoised filters, which makes the same choices.
///
/// It caches the words that the chain's leading filters left after earlier rows, and counts the survivors of a filter
/// only up to the chain's threshold.
#[derive(Debug)]
pub struct ChainPlayer<'a> {
    chain: &'a Chain,
    game: &'a Game,
    answers: Arc<[Code]>,
    supersets: Mutex<HashMap<CacheKey, Arc<[Code]>>>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct CacheKey {
    /// How many of the chain's leading links are applied.
    links: usize,
    rows: Vec<Row>,
}

impl Chain {
    /// This chain as a strategy for `game` alone, which is far quicker over many games of a long list.
    pub fn player<'a>(&'a self, game: &'a Game) -> ChainPlayer<'a> {
        ChainPlayer { chain: self, game, answers: game.answers().into(), supersets: Mutex::default() }
    }
}

impl ChainPlayer<'_> {
    /// Whether the mode allows `word` after `rows`, and the first `links` links pass it on.
    fn survives(&self, word: Code, links: usize, rows: &[Row]) -> bool {
        let letters = self.game.letters(word);
        rows.iter().rev().all(|row| {
            self.chain.links[..links].iter().rev().all(|link| link.passes(letters, row, Sealed))
                && row.allows(letters, self.game.mode())
        })
    }

    /// A list that contains every surviving word, and is not many times longer than it need be.
    fn superset(&self, links: usize, rows: &[Row]) -> Arc<[Code]> {
        let Some((_, earlier)) = rows.split_last() else { return self.answers.clone() };
        let cache = || self.supersets.lock().unwrap_or_else(PoisonError::into_inner);
        let key = CacheKey { links, rows: rows.to_vec() };
        if let Some(words) = cache().get(&key) {
            return words.clone();
        }
        let mut words = self.superset(links, earlier);
        let survives = |word: &Code| self.survives(*word, links, rows);
        let sample = words.iter().copied().step_by(words.len().div_ceil(SAMPLE_SIZE).max(1));
        if sample.filter(survives).count() * MIN_SHRINK_FACTOR < SAMPLE_SIZE {
            words = words.iter().copied().filter(survives).collect();
        }
        cache().insert(key, words.clone());
        words
    }

    /// The first `limit` words that the first `links` links pass on.
    fn survivors(&self, links: usize, rows: &[Row], limit: usize) -> Vec<Code> {
        self.superset(links, rows)
            .iter()
            .copied()
            .filter(|&word| self.survives(word, links, rows))
            .take(limit)
            .collect()
    }
}

impl Strategy<Game> for ChainPlayer<'_> {
    fn choose(&self, knowledge: &Knowledge<'_, Game>) -> Option<Code> {
        let rows: Vec<Row> = knowledge.history().iter().map(|&turn| self.game.row_of(turn)).collect();
        let turn = Turn { game: self.game, rows: &rows, seed: self.chain.seed, deadline: knowledge.deadline() };
        let filters = self.chain.links.iter().take_while(|link| link.only_filters(&turn, Sealed)).count();
        let threshold = self.chain.threshold;
        let mut given = self.survivors(0, &rows, threshold).len();
        for links in 1..=filters {
            let left = self.survivors(links, &rows, threshold);
            if left.len() < given {
                return turn.pick(&left);
            }
            given = left.len();
        }
        self.chain
            .choose_from(filters, self.survivors(filters, &rows, usize::MAX), &turn)
            .ok()
            .map(|choice| choice.word)
    }
}
