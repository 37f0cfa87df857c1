//! The links that come with the crate.

use search_core::guess::{Code, Greedy, GuessingGame, Knowledge, Strategy};

use super::{Link, Step, Turn};
use crate::{Colour, Row};

/// A link that only drops words. It supplies the test, and the loop over words and rows is shared.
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

    fn only_filters(&self, _: &Turn<'_>) -> bool {
        true
    }

    fn passes(&self, word: &[char], row: &Row) -> bool {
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

/// Keeps the words that have no grey letter in that place, and no more copies of it than were
/// coloured. To read grey as "absent" would throw away answers when a guess repeats a letter.
#[derive(Clone, Copy, Debug)]
pub struct ConsiderNotFoundHints;

impl Filter for ConsiderNotFoundHints {
    const NAME: &'static str = "not-found";

    fn keeps(&self, word: &[char], row: &Row) -> bool {
        let is_within = |letter| {
            !word.contains(&letter) || word.iter().filter(|&&own| own == letter).count() <= row.coloured(letter)
        };
        row.tiles()
            .zip(word)
            .all(|((letter, colour), &own)| colour != Colour::Grey || (own != letter && is_within(letter)))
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
        let fresh = (turn.rows().len() < self.0)
            .then(|| turn.pick(&words.iter().copied().filter(is_fresh).collect::<Vec<_>>()));
        fresh.flatten().map_or(Step::Pass(words), Step::Choose)
    }

    fn only_filters(&self, turn: &Turn<'_>) -> bool {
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

    fn only_filters(&self, turn: &Turn<'_>) -> bool {
        !turn.rows().is_empty()
    }
}

/// A one-step rule chooses, from the whole guess list, the word that best splits those passed to it.
impl Link for Greedy {
    fn name(&self) -> String {
        super::recipe::RULES.iter().find(|(_, rule)| rule == self).map_or("one-step", |(name, _)| name).to_owned()
    }

    fn handle(&self, words: Vec<Code>, turn: &Turn<'_>) -> Step {
        let needs_probes = *self != Self::FirstCandidate && words.len() > 2;
        let probes = 0..if needs_probes { turn.game().code_count() } else { 0 };
        let position = Knowledge::among(turn.game(), words, probes.filter(|&word| turn.allows(word)).collect());
        let choice =
            position.ok().and_then(|position| self.choose(&turn.deadline.into_iter().fold(position, Knowledge::until)));
        choice.map_or(Step::Pass(Vec::new()), Step::Choose)
    }
}
