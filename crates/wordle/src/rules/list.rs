//! Word lists, and how they are read from plain lists and from dictionaries.

use std::collections::BTreeSet;

use common::words::{numbered_lines, quote};
use common::{ErrorKind, InputError};

use super::word::{Accents, LENGTHS, STANDARD_LENGTH, is_letter, normalised};

/// A list counts as a dictionary if it has this many words, of this many different lengths. A list of one length
/// with a few typing errors has fewer lengths.
const MIN_DICTIONARY_WORDS: usize = 100;
const MIN_DICTIONARY_LENGTHS: usize = 5;

/// Distinct words of one length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    pub(crate) words: BTreeSet<String>,
    pub(crate) length: usize,
    pub(crate) accents: Accents,
    notices: Vec<String>,
}

impl WordList {
    /// The maximum number of words in a list.
    pub const MAX_WORDS: usize = 1_000_000;

    /// Reads one word a line, in any letter case.
    ///
    /// A list with many lengths of word is taken for a dictionary. It gives its words of `length` letters (five by
    /// default), without capitalised names. Any other list must have only one length, unless `length` says which
    /// to keep, because a word of another length there is probably a typing error.
    ///
    /// ```
    /// use wordle::{Accents, WordList};
    ///
    /// let list = WordList::read("Niños\nninos\nsueño", None, Accents::Fold)?;
    /// assert!(list.words().eq(["ninos", "sueno"]));
    /// assert_eq!(list.notices(), ["left out 1 of the entries, which repeat a word"]);
    /// # Ok::<(), wordle::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If no word is left, or too many, or lengths are mixed.
    pub fn read(text: &str, length: Option<usize>, accents: Accents) -> Result<Self, InputError> {
        let (mut entries, non_words): (Vec<_>, Vec<_>) = numbered_lines(text)
            .map(|(line, text)| Entry { line, text: text.trim(), letters: normalised(text, accents) })
            .partition(|entry| entry.letters.iter().all(|&character| is_letter(character)));
        let mut notices = Vec::new();
        let mut note_left_out = |count: usize, reason: &str| {
            if count > 0 {
                notices.push(format!("left out {count} of the entries, {reason}"));
            }
        };
        if let Some(Entry { line, text, .. }) = non_words.first() {
            let reason = format!("which are not all letters, such as {} on line {line}", quote(text));
            note_left_out(non_words.len(), &reason);
        }
        if entries.is_empty() {
            return Err(InputError::new("there are no words in it; a list has one word a line"));
        }

        let is_dictionary = is_dictionary(&entries);
        let length = match length {
            Some(length) => length,
            None if is_dictionary => STANDARD_LENGTH,
            None => common_length(&entries)?,
        };
        if !LENGTHS.contains(&length) {
            return Err(InputError::invalid(format!("words have 4 to 11 letters, not {length}")));
        }
        let name_cases = if is_dictionary { name_cases(&entries) } else { Vec::new() };

        let before = entries.len();
        entries.retain(|entry| entry.letters.len() == length);
        note_left_out(before - entries.len(), &format!("whose length is not {length}"));

        let before = entries.len();
        entries.retain(|entry| !name_cases.contains(&Case::of(entry.text)));
        note_left_out(before - entries.len(), "which are capitalised, as names are");

        let words: BTreeSet<String> = entries.iter().map(|entry| entry.letters.iter().collect()).collect();
        note_left_out(entries.len() - words.len(), "which repeat a word");
        if !(1..=Self::MAX_WORDS).contains(&words.len()) {
            let kind = if words.is_empty() { ErrorKind::Invalid } else { ErrorKind::TooLarge };
            let message =
                format!("it has {} words of {length} letters, and 1 to {} are needed", words.len(), Self::MAX_WORDS);
            return Err(InputError::of_kind(kind, message));
        }
        Ok(Self { words, length, accents, notices })
    }

    /// Reads a guess list to go with `answers`. A dictionary gives its words of the answers' length. Any other list
    /// that mixes lengths is refused, unless `length` is given.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn read_guesses(text: &str, length: Option<usize>, answers: &Self) -> Result<Self, InputError> {
        let list = Self::read(text, length, answers.accents)?;
        if list.length == answers.length { Ok(list) } else { Self::read(text, Some(answers.length), answers.accents) }
    }

    pub(super) fn from_valid_words(words: &[&str], length: usize, accents: Accents) -> Self {
        Self { words: words.iter().map(|&word| word.to_owned()).collect(), length, accents, notices: Vec::new() }
    }

    /// The number of letters in each word.
    pub fn word_length(&self) -> usize {
        self.length
    }

    /// The words, sorted.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    /// What was left out, and why.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }
}

/// One line of a list.
struct Entry<'a> {
    line: usize,
    text: &'a str,
    letters: Vec<char>,
}

fn is_dictionary(entries: &[Entry<'_>]) -> bool {
    let lengths: BTreeSet<usize> = entries.iter().map(|entry| entry.letters.len()).collect();
    entries.len() >= MIN_DICTIONARY_WORDS && lengths.len() >= MIN_DICTIONARY_LENGTHS
}

/// The length that all of `entries` share. There must be at least one entry.
fn common_length(entries: &[Entry<'_>]) -> Result<usize, InputError> {
    let first = &entries[0];
    let length = first.letters.len();
    let Some(other) = entries.iter().find(|entry| entry.letters.len() != length) else { return Ok(length) };
    let message = format!(
        "the list mixes lengths: {} has {} letters, but {} on line {} has {length}",
        quote(other.text),
        other.letters.len(),
        quote(first.text),
        first.line
    );
    Err(InputError::invalid(message).on_line(other.line))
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

/// The letter cases that mark names and acronyms in this dictionary. A case that is common marks nothing, since it is
/// just how the dictionary was typed.
fn name_cases(entries: &[Entry<'_>]) -> Vec<Case> {
    /// Acronyms are about one word in a hundred of a system dictionary, so this leaves a wide margin.
    const MIN_WORDS_PER_ACRONYM: usize = 10;
    let count = |case| entries.iter().filter(|entry| Case::of(entry.text) == case).count();
    let lower = count(Case::Lower);
    let title = count(Case::Title);
    let upper = count(Case::Upper);
    let mut cases = Vec::new();
    if title < lower && upper < lower {
        cases.push(Case::Title);
    }
    if upper * MIN_WORDS_PER_ACRONYM < lower {
        cases.push(Case::Upper);
    }
    cases
}
