//! Who beats whom. The relation is not transitive, so cards are ranked by their records in a round robin.

use search_core::graph::{Algorithm, Query, space_fn};

use crate::{Card, Duel, InputError, Record, advice, card};

/// A round robin among some cards. Its methods refer to a card by its rank, from 0 for the best record.
///
/// ```
/// use supercard::{Deck, Ranking, Rules};
///
/// let deck = Deck::built_in(&Rules::default())?;
/// let ranking = Ranking::new(&deck)?;
/// let component = &ranking.tangles()[0];
/// let cycle = ranking.cycle(component[0]).unwrap();
/// assert!(cycle.len() >= 3 && ranking.beats(cycle[0], cycle[1]));
/// # Ok::<(), supercard::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ranking<'a> {
    cards: Vec<(&'a Card, Record)>,
    /// The adjacency matrix of the dominance graph: for each card, a bitset of the cards that it beats.
    beaten: Vec<Vec<u64>>,
}

fn has(bits: &[u64], at: usize) -> bool {
    bits[at / 64] >> (at % 64) & 1 == 1
}

impl<'a> Ranking<'a> {
    /// The most cards of a ranking.
    pub const MAX_CARDS: usize = 5000;

    /// Plays every card against every other.
    ///
    /// # Errors
    /// If there are more than [`MAX_CARDS`](Self::MAX_CARDS).
    pub fn new(cards: &'a [Card]) -> Result<Self, InputError> {
        if cards.len() > Self::MAX_CARDS {
            return Err(InputError::too_large(format!(
                "a ranking has at most {} cards, and there are {}",
                Self::MAX_CARDS,
                cards.len()
            )));
        }
        let ranked = advice::counters(cards, &card::stats_of(cards));
        let cards: Vec<_> = ranked.into_iter().map(|(at, record)| (&cards[at], record)).collect();
        let row = |(card, _): &(&Card, Record)| {
            let bit = |bits: u64, (other, _): &(&Card, Record)| {
                bits << 1 | u64::from(Duel::between(card.stats(), other.stats()).winner() == Some(0))
            };
            cards.chunks(64).map(|others| others.iter().rev().fold(0, bit)).collect()
        };
        Ok(Self { beaten: cards.iter().map(row).collect(), cards })
    }

    /// The cards by rank, with their records against all the others.
    pub fn cards(&self) -> &[(&'a Card, Record)] {
        &self.cards
    }

    /// Whether the card of the rank `first` beats that of `second`.
    pub fn beats(&self, first: usize, second: usize) -> bool {
        first.max(second) < self.cards.len() && has(&self.beaten[first], second)
    }

    /// The number of cards that beat this one.
    pub fn losses(&self, rank: usize) -> usize {
        (0..self.cards.len()).filter(|&other| self.beats(other, rank)).count()
    }

    /// The cards that none beats. There may be none.
    pub fn unbeaten(&self) -> Vec<usize> {
        (0..self.cards.len()).filter(|&rank| self.losses(rank) == 0).collect()
    }

    /// The strongly connected components of more than one card: the groups in which a chain of wins leads from any
    /// card to any other. Every cycle lies within one of them.
    #[doc(alias = "strongly connected components", alias = "scc")]
    pub fn tangles(&self) -> Vec<Vec<usize>> {
        let count = self.cards.len();
        // The graph is dense, so this takes its transitive closure on bitsets (Warshall, 1962).
        let mut reaches = self.beaten.clone();
        for middle in 0..count {
            let onward = reaches[middle].clone();
            for row in reaches.iter_mut().filter(|row| has(row, middle)) {
                row.iter_mut().zip(&onward).for_each(|(bits, more)| *bits |= more);
            }
        }
        let mut components = Vec::new();
        for rank in 0..count {
            let component: Vec<_> =
                (0..count).filter(|&other| has(&reaches[rank], other) && has(&reaches[other], rank)).collect();
            // Each component is reported once, at its best-ranked card.
            if component.first() == Some(&rank) {
                components.push(component);
            }
        }
        components
    }

    /// A shortest cycle through this card: each beats the next, and the last beats the first.
    pub fn cycle(&self, rank: usize) -> Option<Vec<usize>> {
        let wins = space_fn(|&card: &usize| (0..self.cards.len()).filter(move |&other| self.beats(card, other)));
        let path = Query::new(&wins, rank, |&card| self.beats(card, rank)).run(Algorithm::Bfs).outcome.solved()?;
        Some(path.into_parts().0)
    }
}
