//! A chain that plays many games, without filtering the whole answer list in every position.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use search_core::guess::{Code, Knowledge, Strategy};

use super::{Chain, Turn};
use crate::{Game, Row};

/// The words that are tested to estimate how much of a list survives.
const SAMPLE_SIZE: usize = 16;
/// A list is copied out once less than one word in this many survives; until then, the longer one serves.
const SPARSE: usize = 4;

/// Chooses as its [`Chain`] does. It keeps the words that the chain's leading filters left after earlier rows,
/// and counts survivors only as far as the chain's threshold.
#[derive(Debug)]
pub struct ChainPlayer<'a> {
    chain: &'a Chain,
    game: &'a Game,
    answers: Arc<[Code]>,
    supersets: Mutex<HashMap<Stage, Arc<[Code]>>>,
}

/// A number of leading links, and the rows that they are given.
type Stage = (usize, Vec<Row>);

impl<'a> ChainPlayer<'a> {
    pub(super) fn new(chain: &'a Chain, game: &'a Game) -> Self {
        Self { chain, game, answers: game.answers().into(), supersets: Mutex::default() }
    }

    fn survives(&self, word: Code, links: usize, rows: &[Row]) -> bool {
        let letters = self.game.letters(word);
        rows.iter().rev().all(|row| {
            self.chain.links[..links].iter().rev().all(|link| link.passes(letters, row))
                && row.objection(letters, self.game.mode()).is_none()
        })
    }

    /// A list that has all the survivors, and not many times more.
    fn superset(&self, links: usize, rows: &[Row]) -> Arc<[Code]> {
        let Some((_, earlier)) = rows.split_last() else { return self.answers.clone() };
        let known = || self.supersets.lock().unwrap_or_else(PoisonError::into_inner);
        let stage = (links, rows.to_vec());
        if let Some(words) = known().get(&stage) {
            return words.clone();
        }
        let mut words = self.superset(links, earlier);
        let survives = |word: &Code| self.survives(*word, links, rows);
        let sample = words.iter().copied().step_by(words.len().div_ceil(SAMPLE_SIZE).max(1));
        if sample.filter(survives).count() * SPARSE < SAMPLE_SIZE {
            words = words.iter().copied().filter(survives).collect();
        }
        known().insert(stage, words.clone());
        words
    }

    /// The first `most` words that the first `links` links pass on.
    fn survivors(&self, links: usize, rows: &[Row], most: usize) -> Vec<Code> {
        self.superset(links, rows).iter().copied().filter(|&word| self.survives(word, links, rows)).take(most).collect()
    }
}

impl Strategy<Game> for ChainPlayer<'_> {
    fn choose(&self, knowledge: &Knowledge<'_, Game>) -> Option<Code> {
        let rows: Vec<Row> = knowledge.history().iter().map(|&turn| self.game.row_of(turn)).collect();
        let turn = Turn { game: self.game, rows: &rows, seed: self.chain.seed, deadline: knowledge.deadline() };
        let filters = self.chain.links.iter().take_while(|link| link.only_filters(&turn)).count();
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
