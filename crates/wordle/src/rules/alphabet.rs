//! One `char` for each letter, so that scoring and the links of a chain need not know about scripts.

use std::collections::BTreeSet;

use super::word::{letters, non_final};

/// A letter of several characters is stood for by one of Unicode's two private planes, which begin here.
const FIRST_STAND_IN: u32 = 0xf_0000;
/// The most such letters in one list. Those of two lists then fit in the two planes.
pub const MAX_CLUSTERS: usize = 60_000;

/// The letters of several characters that some words have, sorted.
#[derive(Clone, Debug, Default)]
pub struct Alphabet(Vec<String>);

impl Alphabet {
    pub fn of<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let all = words.into_iter().filter(|word| !word.is_ascii()).flat_map(letters);
        let clusters: BTreeSet<String> = all.filter(|letter| letter.chars().count() > 1).map(key).collect();
        Self(clusters.into_iter().collect())
    }

    pub fn clusters(&self) -> usize {
        self.0.len()
    }

    /// Adds a `char` for each letter of `word` to `encoded`. A letter that the alphabet lacks gets one that no word of
    /// the alphabet has.
    pub fn encode(&self, word: &str, encoded: &mut Vec<char>) {
        if word.is_ascii() {
            return encoded.extend(word.chars());
        }
        let stand_in = |letter: &str| {
            let first_place = || letters(word).position(|other| other == letter).unwrap_or(0);
            let index = self.0.binary_search(&key(letter)).unwrap_or_else(|_| self.0.len() + first_place());
            char::from_u32(FIRST_STAND_IN + index as u32).unwrap_or(char::MAX)
        };
        encoded.extend(letters(word).map(|letter| letter.parse().map_or_else(|_| stand_in(letter), non_final)));
    }

    pub fn encoded(&self, word: &str) -> Vec<char> {
        let mut encoded = Vec::new();
        self.encode(word, &mut encoded);
        encoded
    }
}

pub fn is_stand_in(letter: char) -> bool {
    u32::from(letter) >= FIRST_STAND_IN
}

fn key(letter: &str) -> String {
    letter.chars().map(non_final).collect()
}
