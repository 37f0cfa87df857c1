//! Words, and lists of them.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::LENGTHS;
use crate::InputError;
use common::words::{numbered_lines, quote};

/// Whether an accented letter is a letter of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Accents {
    /// It is, as in Finnish, or ñ in Spanish.
    #[default]
    Distinct,
    /// It counts as the plain letter, as in French and Portuguese.
    Fold,
}

/// `word` in lower case, with its accents composed or taken off.
fn normalised(word: &str, accents: Accents) -> Vec<char> {
    let lower = word
        .trim()
        .chars()
        .flat_map(|sign| if sign == 'İ' { 'i' } else { sign }.to_lowercase())
        .map(|sign| if sign == 'ς' { 'σ' } else { sign });
    match accents {
        Accents::Distinct => lower.nfc().collect(),
        Accents::Fold => lower.nfd().filter(|sign| !('\u{300}'..='\u{36f}').contains(sign)).nfc().collect(),
    }
}

fn is_letter(sign: char) -> bool {
    sign.is_alphabetic() || is_combining_mark(sign)
}

/// The letters of `word`, of which there must be `length` if that is given.
pub fn spelling(word: &str, accents: Accents, length: Option<usize>) -> Result<Vec<char>, InputError> {
    let letters = normalised(word, accents);
    let (word, count) = (quote(word.trim()), letters.len());
    match (letters.iter().find(|&&sign| !is_letter(sign)), length) {
        (Some(sign), _) => Err(InputError::new(format!("{word} is not a word: {sign:?} is not a letter"))),
        (None, Some(length)) if count != length => {
            Err(InputError::new(format!("{word} has {count} letters, and {length} are needed")))
        }
        _ if !LENGTHS.contains(&count) => {
            Err(InputError::new(format!("{word} has {count} letters, and a word has 4 to 11")))
        }
        _ => Ok(letters),
    }
}

/// Distinct words of one length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    pub(crate) words: BTreeSet<String>,
    pub(crate) length: usize,
    pub(crate) accents: Accents,
    notices: Vec<String>,
}

impl WordList {
    /// The most words of a list.
    pub const MAX_WORDS: usize = 1_000_000;

    /// Reads a word a line, in any letter case.
    ///
    /// A dictionary, which is a list of many lengths, gives its words of `length` letters, or of five,
    /// without the names that its capitals mark. Any other list must have one length, unless `length` says which
    /// to keep: a stray word there is more likely a slip.
    ///
    /// # Errors
    /// If no word is left, or too many, or lengths are mixed.
    pub fn read(text: &str, length: Option<usize>, accents: Accents) -> Result<Self, InputError> {
        let entries = numbered_lines(text).map(|(line, entry)| (line, entry.trim(), normalised(entry, accents)));
        let (mut words, others): (Vec<_>, Vec<_>) =
            entries.partition(|(.., letters)| letters.iter().all(|&sign| is_letter(sign)));
        let mut notices = Vec::new();
        if let Some((line, entry, _)) = others.first() {
            notices.push(format!(
                "left out {}, which are not all letters, such as {} on line {line}",
                entries_of(others.len()),
                quote(entry)
            ));
        }
        let Some((first_line, first, first_letters)) = words.first().cloned() else {
            return Err(InputError::new("there are no words in it; a list has one word a line"));
        };
        let is_dictionary =
            words.len() >= 100 && words.iter().map(|(.., letters)| letters.len()).collect::<BTreeSet<_>>().len() >= 5;
        let wanted = length.unwrap_or(if is_dictionary { 5 } else { first_letters.len() });
        if let (Some((line, word, letters)), None, false) =
            (words.iter().find(|(.., letters)| letters.len() != wanted), length, is_dictionary)
        {
            let message = format!(
                "the list mixes lengths: {} has {} letters, but {} on line {first_line} has {wanted}",
                quote(word),
                letters.len(),
                quote(first)
            );
            return Err(InputError::new(message).on_line(*line));
        }
        if !LENGTHS.contains(&wanted) {
            return Err(InputError::new(format!("words have 4 to 11 letters, not {wanted}")));
        }
        let names = name_cases(words.iter().map(|&(_, entry, _)| entry));
        let before = words.len();
        words.retain(|(.., letters)| letters.len() == wanted);
        notices.extend(
            (words.len() < before)
                .then(|| format!("left out {}, whose length is not {wanted}", entries_of(before - words.len()))),
        );

        let before = words.len();
        if is_dictionary {
            words.retain(|(_, entry, _)| !names.contains(&Case::of(entry)));
            notices.extend((words.len() < before).then(|| {
                format!("left out {}, which are capitalised, as names are", entries_of(before - words.len()))
            }));
        }
        let distinct: BTreeSet<String> = words.iter().map(|(.., letters)| letters.iter().collect()).collect();
        notices.extend(
            (distinct.len() < words.len())
                .then(|| format!("left out {}, which repeat a word", entries_of(words.len() - distinct.len()))),
        );
        if !(1..=Self::MAX_WORDS).contains(&distinct.len()) {
            return Err(InputError::new(format!(
                "it has {} words of {wanted} letters, and 1 to {} are needed",
                distinct.len(),
                Self::MAX_WORDS
            )));
        }
        Ok(Self { words: distinct, length: wanted, accents, notices })
    }

    /// The letters of each word.
    pub fn word_length(&self) -> usize {
        self.length
    }

    /// The words, in order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    /// What was left out, and why.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Lower,
    Title,
    Upper,
}

impl Case {
    fn of(entry: &str) -> Self {
        match (entry.starts_with(char::is_uppercase), entry.contains(char::is_lowercase)) {
            (false, _) => Self::Lower,
            (true, true) => Self::Title,
            (true, false) => Self::Upper,
        }
    }
}

/// The cases that mark names and acronyms in a dictionary. One that is common there is only how it was typed.
fn name_cases<'a>(entries: impl Iterator<Item = &'a str>) -> Vec<Case> {
    /// Acronyms are about one word in a hundred of a system dictionary.
    const WORDS_PER_ACRONYM: usize = 10;
    let mut counts = [0; 3];
    entries.for_each(|entry| counts[Case::of(entry) as usize] += 1);
    let [lower, title, upper] = counts;
    let marks = [(Case::Title, title < lower && upper < lower), (Case::Upper, upper * WORDS_PER_ACRONYM < lower)];
    marks.into_iter().filter_map(|(case, is_mark)| is_mark.then_some(case)).collect()
}

fn entries_of(count: usize) -> String {
    format!("{count} of the entries")
}
