//! Explains why no word fits a set of rows.

use search_core::guess::GuessingGame;

use crate::rules::{Colour, Game, Row};

/// Why no word fits any more. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Conflict {
    /// No letters at all could fit both rows.
    #[error("row {row} contradicts row {earlier}: {reason}")]
    #[non_exhaustive]
    Contradiction {
        /// The row that was added.
        row: usize,
        /// The row that it contradicts.
        earlier: usize,
        /// What they disagree about.
        reason: String,
    },
    /// The rows agree pair by pair, but no listed word fits them all.
    #[error(
        "no listed word fits after row {row}: a colour is wrong, or the answer is not on the lists{}",
        hint(.without)
    )]
    #[non_exhaustive]
    Unlisted {
        /// The row that was added.
        row: usize,
        /// Each earlier row without which some word would fit, and one such word.
        without: Vec<(usize, String)>,
    },
}

fn hint(without: &[(usize, String)]) -> String {
    without.iter().map(|(row, word)| format!(". If row {row} is wrong, {word} fits")).collect()
}

impl Conflict {
    /// Finds out why no word fits both the `earlier` rows and the `added` one.
    pub(super) fn diagnose(game: &Game, earlier: &[Row], added: &Row) -> Self {
        let row = earlier.len() + 1;
        for (number, other) in (1..).zip(earlier) {
            if let Some(reason) = contradiction(other, added).or_else(|| contradiction(added, other)) {
                return Self::Contradiction { row, earlier: number, reason };
            }
        }
        let mut without = Vec::new();
        // A row of another length fits no word, whichever earlier row is left out.
        if added.letters.len() == game.word_length() {
            for left_out in 0..earlier.len() {
                let others = || earlier[..left_out].iter().chain(&earlier[left_out + 1..]).chain([added]);
                let fitting = (0..game.code_count()).filter(|&code| others().all(|row| row.fits(game.letters(code))));
                // An answer makes a better example than a word that is only on the guess list.
                if let Some(code) = fitting.min_by_key(|&code| !game.is_answer(code)) {
                    without.push((left_out + 1, game.word(code).to_owned()));
                }
            }
        }
        Self::Unlisted { row, without }
    }
}

/// Describes something that `first` shows the answer to have, and `second` rules out.
fn contradiction(first: &Row, second: &Row) -> Option<String> {
    for (place, ((letter, colour), (other, other_colour))) in (1..).zip(first.tiles().zip(second.tiles())) {
        match (colour, other_colour) {
            (Colour::Green, Colour::Green) if letter != other => {
                return Some(format!(
                    "letter {place} cannot be both {} and {}",
                    first.name(letter),
                    second.name(other)
                ));
            }
            (Colour::Green, Colour::Yellow | Colour::Grey) if letter == other => {
                return Some(format!("{} in place {place} is green in only one of them", first.name(letter)));
            }
            _ => {}
        }
    }
    // A grey tile shows that the answer has no more copies of its letter than were coloured in that row.
    let (letter, _) = second
        .tiles()
        .find(|&(letter, colour)| colour == Colour::Grey && second.coloured(letter) < first.coloured(letter))?;
    let name = first.name(letter);
    Some(format!("{first} shows {} {name}, but {second} allows {}", first.coloured(letter), second.coloured(letter)))
}
