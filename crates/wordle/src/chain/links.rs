//! The links that come with the crate.

use search_core::guess::{Code, Greedy, GuessingGame, Knowledge, Strategy};

use super::link::{Link, Sealed, Step, Turn};
use crate::rules::{Colour, Row};

/// The greedy one-step rules, by their names in recipes and on the command line.
pub const GREEDY_RULES: [(&str, Greedy); 5] = [
    ("candidate", Greedy::FirstCandidate),
    ("worst-case", Greedy::WorstCase),
    ("expected-size", Greedy::ExpectedSize),
    ("entropy", Greedy::Entropy),
    ("parts", Greedy::MostParts),
];

pub fn greedy_name(rule: Greedy) -> &'static str {
    GREEDY_RULES.iter().find(|&&(_, known)| known == rule).map_or("one-step", |(name, _)| name)
}

/// A link that only drops words. This is a template method: a filter supplies the test, and the loop over words and
/// rows is shared.
pub trait Filter: Send + Sync {
    /// What reports call it.
    const NAME: &'static str;

    /// Whether `word` survives one earlier `row`.
    fn keeps(&self, word: &[char], row: &Row) -> bool;
}

impl<F: Filter> Link for F {
    fn name(&self) -> String {
        F::NAME.to_owned()
    }

    fn handle(&self, mut words: Vec<Code>, turn: &Turn<'_>) -> Step {
        words.retain(|&word| turn.rows().iter().all(|row| self.keeps(turn.game().letters(word), row)));
        Step::Pass(words)
    }

    fn only_filters(&self, _: &Turn<'_>, _: Sealed) -> bool {
        true
    }

    fn passes(&self, word: &[char], row: &Row, _: Sealed) -> bool {
        self.keeps(word, row)
    }
}

/// The null object that ends every chain: it takes any word that is left.
#[derive(Clone, Copy, Debug)]
pub struct AnyWord;

impl Link for AnyWord {
    fn name(&self) -> String {
        "any".to_owned()
    }

    fn handle(&self, words: Vec<Code>, turn: &Turn<'_>) -> Step {
        turn.pick(&words).map_or(Step::Pass(words), Step::Choose)
    }
}

/// Drops the words already guessed. Put it first, or an early choice may repeat a word for ever.
#[derive(Clone, Copy, Debug)]
pub struct DiscardTriedWords;

impl Filter for DiscardTriedWords {
    const NAME: &'static str = "tried";

    fn keeps(&self, word: &[char], row: &Row) -> bool {
        word != row.letters
    }
}

/// Keeps the words that have each green letter in its place.
#[derive(Clone, Copy, Debug)]
pub struct ConsiderRightHints;

impl Filter for ConsiderRightHints {
    const NAME: &'static str = "right";

    fn keeps(&self, word: &[char], row: &Row) -> bool {
        row.tiles().zip(word).all(|((letter, colour), &own)| colour != Colour::Green || own == letter)
    }
}

/// Keeps the words that have each yellow letter, but not in that place.
#[derive(Clone, Copy, Debug)]
pub struct ConsiderWrongPlaceHints;

impl Filter for ConsiderWrongPlaceHints {
    const NAME: &'static str = "wrong-place";

    fn keeps(&self, word: &[char], row: &Row) -> bool {
        row.tiles()
            .zip(word)
            .all(|((letter, colour), &own)| colour != Colour::Yellow || (own != letter && word.contains(&letter)))
    }
}

/// Keeps the words that have no grey letter in that place, and no more copies of it than were coloured.
///
/// Grey does not mean "absent": that reading would lose the answer when a guess repeats a letter.
#[derive(Clone, Copy, Debug)]
pub struct ConsiderNotFoundHints;

impl Filter for ConsiderNotFoundHints {
    const NAME: &'static str = "not-found";

    fn keeps(&self, word: &[char], row: &Row) -> bool {
        let has_no_extra_copy = |letter| {
            !word.contains(&letter) || word.iter().filter(|&&own| own == letter).count() <= row.coloured(letter)
        };
        row.tiles()
            .zip(word)
            .all(|((letter, colour), &own)| colour != Colour::Grey || (own != letter && has_no_extra_copy(letter)))
    }
}

/// Keeps exactly the words that could be the answer.
#[derive(Clone, Copy, Debug)]
pub struct FitsAllHints;

impl Filter for FitsAllHints {
    const NAME: &'static str = "fits";

    fn keeps(&self, word: &[char], row: &Row) -> bool {
        row.fits(word)
    }
}

/// In this many first turns, chooses a word with no letter that was tried. Later, or if there is no
/// such word, it does nothing.
#[derive(Clone, Copy, Debug)]
pub struct FreshLetters(pub usize);

impl Link for FreshLetters {
    fn name(&self) -> String {
        format!("fresh:{}", self.0)
    }

    fn handle(&self, words: Vec<Code>, turn: &Turn<'_>) -> Step {
        let is_fresh = |word: &Code| {
            turn.game().letters(*word).iter().all(|letter| turn.rows().iter().all(|row| !row.letters.contains(letter)))
        };
        if turn.rows().len() >= self.0 {
            return Step::Pass(words);
        }
        let fresh: Vec<Code> = words.iter().copied().filter(is_fresh).collect();
        turn.pick(&fresh).map_or(Step::Pass(words), Step::Choose)
    }

    fn only_filters(&self, turn: &Turn<'_>, _: Sealed) -> bool {
        turn.rows().len() >= self.0
    }
}

/// Chooses this word in the first turn, and then does nothing.
#[derive(Clone, Copy, Debug)]
pub struct SmartChoiceFirstWord(pub Code);

impl Link for SmartChoiceFirstWord {
    fn name(&self) -> String {
        "first".to_owned()
    }

    fn handle(&self, words: Vec<Code>, turn: &Turn<'_>) -> Step {
        if turn.rows().is_empty() { Step::Choose(self.0) } else { Step::Pass(words) }
    }

    fn only_filters(&self, turn: &Turn<'_>, _: Sealed) -> bool {
        !turn.rows().is_empty()
    }
}

/// A one-step rule chooses, from the whole guess list, the word that best splits those passed to it.
impl Link for Greedy {
    fn name(&self) -> String {
        greedy_name(*self).to_owned()
    }

    fn handle(&self, words: Vec<Code>, turn: &Turn<'_>) -> Step {
        // A probe is a guess that cannot win. With one or two candidates, none is better than a candidate.
        let needs_probes = *self != Self::FirstCandidate && words.len() > 2;
        let probes = if needs_probes { 0..turn.game().code_count() } else { 0..0 };
        let legal = probes.filter(|&word| turn.allows(word)).collect();
        let Ok(mut position) = Knowledge::among(turn.game(), words, legal) else { return Step::Pass(Vec::new()) };
        if let Some(deadline) = turn.deadline {
            position = position.until(deadline);
        }
        self.choose(&position).map_or(Step::Pass(Vec::new()), Step::Choose)
    }
}
