//! Who beats whom. Beating goes round in circles, so it is no order to sort by; records are.

use search_core::graph::{Algorithm, Query, space_fn};

use crate::{Card, Duel, InputError, Record, advice};

/// Every duel among some cards. A card is known by its rank, from 0 for the best record.
#[derive(Clone, Debug)]
pub struct Ranking<'a> {
    cards: Vec<(&'a Card, Record)>,
    /// For each card, a bit for each card that it beats.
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
            return Err(InputError::new(format!(
                "a ranking has at most {} cards, and there are {}",
                Self::MAX_CARDS,
                cards.len()
            )));
        }
        let ranked = advice::counters(cards, &cards.iter().map(Card::stats).collect::<Vec<_>>());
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

    /// The cards that beat this one.
    pub fn losses(&self, rank: usize) -> usize {
        (0..self.cards.len()).filter(|&other| self.beats(other, rank)).count()
    }

    /// The cards that none beats. There may be none.
    pub fn unbeaten(&self) -> Vec<usize> {
        (0..self.cards.len()).filter(|&rank| self.losses(rank) == 0).collect()
    }

    /// The groups in which a chain of wins leads from any card to any other. Every cycle lies in one.
    pub fn tangles(&self) -> Vec<Vec<usize>> {
        let (count, mut leads) = (self.cards.len(), self.beaten.clone());
        for middle in 0..count {
            let onward = leads[middle].clone();
            for row in leads.iter_mut().filter(|row| has(row, middle)) {
                row.iter_mut().zip(&onward).for_each(|(bits, more)| *bits |= more);
            }
        }
        let tangle = |rank: usize| {
            (0..count).filter(|&other| has(&leads[rank], other) && has(&leads[other], rank)).collect::<Vec<_>>()
        };
        (0..count).filter_map(|rank| Some(tangle(rank)).filter(|tangle| tangle.first() == Some(&rank))).collect()
    }

    /// A shortest cycle through this card: each beats the next, and the last beats the first.
    pub fn cycle(&self, rank: usize) -> Option<Vec<usize>> {
        let wins = space_fn(|&card: &usize| {
            (0..self.cards.len()).filter(move |&other| self.beats(card, other)).map(|other| (other, 1_u32))
        });
        let path = Query::new(&wins, rank, |&card| self.beats(card, rank)).run(Algorithm::Bfs).outcome.solved()?;
        Some(path.into_parts().0)
    }
}
