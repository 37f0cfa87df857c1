//! The real game's lists.

use super::list::WordList;
use super::word::Accents;

/// Each word that today's game accepts, with its weight as an answer. [`weigh`](crate::weigh) made it.
const CURRENT: &str = include_str!("../../data/current.csv");
/// The weight, in that table, of a word of the old answer list.
pub const FULL_WEIGHT: f32 = 10_000.0;

/// The real game's lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuiltIn {
    /// Josh Wardle's of 2021: 2,315 answers and 12,972 guesses.
    Original,
    /// The New York Times's of February 2022: 2,309 answers and 12,947 guesses.
    Nyt,
    /// Today's 14,855 guesses. An editor now picks the answers, so each word has a [weight](super::Game::weight).
    /// Its answer list, from which a hosted game draws and which a strategy must find, is that of [`Nyt`](Self::Nyt).
    #[default]
    Current,
}

/// A word of a game.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub word: &'a str,
    pub is_answer: bool,
    pub weight: f32,
}

impl<'a> Listed<'a> {
    pub fn answer(word: &'a str) -> Self {
        Self { word, is_answer: true, weight: 1.0 }
    }

    pub fn guess(word: &'a str) -> Self {
        Self { word, is_answer: false, weight: 0.0 }
    }
}

impl BuiltIn {
    /// Its answers alone, for a game with a guess list of your own.
    pub fn answers(self, accents: Accents) -> WordList {
        WordList::of_english(
            self.words().into_iter().filter(|listed| listed.is_answer).map(|listed| listed.word),
            accents,
        )
    }

    pub(super) fn words(self) -> Vec<Listed<'static>> {
        let set = match self {
            Self::Original => cl_wordle::words::ORIGINAL,
            Self::Nyt => cl_wordle::words::NYTIMES,
            Self::Current => return CURRENT.lines().filter_map(weighted).collect(),
        };
        set.solutions
            .iter()
            .copied()
            .map(Listed::answer)
            .chain(set.acceptable.iter().copied().map(Listed::guess))
            .collect()
    }
}

/// Reads a line of the table. The header gives `None`.
fn weighted(line: &str) -> Option<Listed<'_>> {
    let (word, weight) = line.split_once(',')?;
    let weight = f32::from(weight.parse::<u16>().ok()?) / FULL_WEIGHT;
    Some(Listed { word, is_answer: weight == 1.0, weight })
}
