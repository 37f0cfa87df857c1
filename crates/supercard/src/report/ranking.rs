//! The standings of a round robin.

use std::fmt::{self, Write};

use common::display::{count, counted, table};
use serde::{Serialize, Serializer};

use crate::{Card, Ranking};

/// The matrix of results is left out of the text beyond this many cards, because it would not fit a terminal.
const MAX_MATRIX_COLUMNS: usize = 60;

/// The standings of a [`Ranking`], with its unbeaten cards and its cycles.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RankingReport<'a> {
    /// The cards, the best first.
    pub ranking: Vec<Standing<'a>>,
    /// The names of the cards that no other beats.
    pub unbeaten: Vec<&'a str>,
    /// The strongly connected components of more than one card.
    pub cycles: Vec<Component<'a>>,
}

/// One card's line in the standings.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standing<'a> {
    /// The card.
    pub card: &'a Card,
    /// The number of cards that it beats.
    pub wins: usize,
    /// The number of cards that beat it.
    pub losses: usize,
    /// The contests that it takes, minus those that it loses.
    pub margin: i64,
    /// Its result against each card.
    pub results: Results<'a>,
}

/// A row of the matrix of results. It displays and serializes as one character for each card, in order of rank:
/// `+` for a win, `-` for a loss, `=` for neither, and `\` for the card itself.
#[derive(Clone, Copy)]
pub struct Results<'a> {
    ranking: &'a Ranking<'a>,
    rank: usize,
}

/// A group of cards in which a chain of wins leads from any card to any other.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Component<'a> {
    /// The names of its cards.
    pub cards: Vec<&'a str>,
    /// The names along a shortest cycle through its best card.
    pub example: Vec<&'a str>,
}

impl<'a> RankingReport<'a> {
    /// The report of `ranking`.
    pub fn new(ranking: &'a Ranking<'a>) -> Self {
        let names = |ranks: &[usize]| ranks.iter().map(|&rank| ranking.cards()[rank].0.name()).collect();
        let standings = ranking.cards().iter().enumerate().map(|(rank, &(card, record))| Standing {
            card,
            wins: record.wins,
            losses: ranking.losses(rank),
            margin: record.margin,
            results: Results { ranking, rank },
        });
        let components = ranking.tangles().into_iter().map(|ranks| Component {
            cards: names(&ranks),
            example: names(&ranking.cycle(ranks[0]).unwrap_or_default()),
        });
        Self { ranking: standings.collect(), unbeaten: names(&ranking.unbeaten()), cycles: components.collect() }
    }
}

impl fmt::Display for RankingReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_matrix = self.ranking.len() <= MAX_MATRIX_COLUMNS;
        let mut header = vec![">#", "Card", ">Wins", ">Losses", ">Margin"];
        header.extend(has_matrix.then_some("Against 1, 2, 3... (+ wins, - loses)"));
        let rows = self.ranking.iter().enumerate().map(|(rank, standing)| {
            let Standing { card, wins, losses, margin, results } = standing;
            let figures = [count(rank + 1), card.to_string(), count(*wins), count(*losses), format!("{margin:+}")];
            figures.into_iter().chain(has_matrix.then(|| results.to_string()))
        });
        let unbeaten = if self.unbeaten.is_empty() { "none".to_owned() } else { self.unbeaten.join(", ") };
        write!(f, "{}\n\nUnbeaten: {unbeaten}.", table(&header, rows))?;
        for Component { cards, example } in &self.cycles {
            let cycle: Vec<_> = example.iter().chain(example.first()).copied().collect();
            write!(f, "\nCycles join {}, such as: {}.", counted(cards.len(), "card"), cycle.join(" beats "))?;
        }
        if self.cycles.is_empty() {
            f.write_str("\nThere are no cycles.")?;
        }
        Ok(())
    }
}

impl fmt::Display for Results<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ranking, rank } = *self;
        (0..ranking.cards().len()).try_for_each(|other| {
            f.write_char(match (ranking.beats(rank, other), ranking.beats(other, rank)) {
                _ if other == rank => '\\',
                (true, _) => '+',
                (_, true) => '-',
                _ => '=',
            })
        })
    }
}

impl fmt::Debug for Results<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Results<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}
