//! Word lists, and how they are read from plain lists and from dictionaries.

use std::collections::BTreeSet;

use common::words::quote;
use common::{ErrorKind, InputError};

use super::alphabet::{Alphabet, MAX_CLUSTERS};
use super::entries::{self, Columns, Entries};
use super::word::{self, Accents, LENGTHS, STANDARD_LENGTH, Spelling, is_letter, letter_count};

/// A list counts as a dictionary if it has this many words, of this many different lengths. A list of one length
/// with a few typing errors has fewer lengths.
const MIN_DICTIONARY_WORDS: usize = 100;
const MIN_DICTIONARY_LENGTHS: usize = 5;

/// Distinct words of one length, which may have weights.
#[derive(Clone, Debug, PartialEq)]
pub struct WordList {
    /// In the order of [`word::compare`].
    words: Vec<String>,
    /// For each word, if the list has counts. They are above 0, and at most 1.
    pub(crate) weights: Option<Vec<f32>>,
    pub(crate) length: usize,
    pub(crate) spelling: Spelling,
    notices: Vec<String>,
}

impl Eq for WordList {}

/// How to read a list. By default its length, its words and its counts are found from the text.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ListOptions {
    length: Option<usize>,
    accents: Accents,
    columns: Columns,
    /// The spelling of the answers, for a list that goes with them.
    partner: Option<(usize, Spelling)>,
    /// Past answers repeat, and that needs no notice.
    pub(crate) expects_repeats: bool,
}

impl ListOptions {
    /// Keeps only the words of this many letters.
    pub fn length(self, length: usize) -> Self {
        Self { length: Some(length), ..self }
    }

    /// Sets how accents are treated.
    pub fn accents(self, accents: Accents) -> Self {
        Self { accents, ..self }
    }

    /// Takes the words from the column that has this title or this number from 1, or from this key of a JSON object.
    pub fn column(mut self, name: impl Into<String>) -> Self {
        self.columns.words = Some(name.into());
        self
    }

    /// Takes the counts from this column. With `none`, the words are equally likely.
    pub fn count_column(mut self, name: impl Into<String>) -> Self {
        self.columns.counts = Some(name.into());
        self
    }

    /// Reads a guess list to go with `answers`: in their spelling, and from a dictionary in their length.
    ///
    /// ```
    /// use wordle::{Accents, ListOptions, WordList};
    ///
    /// let answers = WordList::read("banana", None, Accents::Distinct)?;
    /// let options = ListOptions::default().guesses_for(&answers);
    /// assert!(WordList::read_with("2\napple\ncherry/S", &options)?.words().eq(["cherry"]));
    /// # Ok::<(), wordle::InputError>(())
    /// ```
    pub fn guesses_for(mut self, answers: &WordList) -> Self {
        self.columns.prefers_guesses = true;
        self.beside(answers.length, answers.spelling).count_column("none")
    }

    pub(crate) fn beside(self, length: usize, spelling: Spelling) -> Self {
        Self { accents: spelling.accents, partner: Some((length, spelling)), ..self }
    }
}

impl WordList {
    /// The maximum number of words in a list.
    pub const MAX_WORDS: usize = 1_000_000;

    /// Reads a list in any letter case: one word a line, a Hunspell dictionary, JSON, or a table with counts.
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
    /// If no word is left, or too many, or lengths are mixed, or it is not clear which column is meant.
    pub fn read(text: &str, length: Option<usize>, accents: Accents) -> Result<Self, InputError> {
        Self::read_with(text, &ListOptions { length, accents, ..ListOptions::default() })
    }

    /// The same with more options.
    ///
    /// ```
    /// use wordle::{ListOptions, WordList};
    ///
    /// let list = WordList::read_with("en,fr\napple,pomme\ngrape,raisin", &ListOptions::default().column("en"))?;
    /// assert!(list.words().eq(["apple", "grape"]));
    /// # Ok::<(), wordle::InputError>(())
    /// ```
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn read_with(text: &str, options: &ListOptions) -> Result<Self, InputError> {
        let Entries { entries, is_dictionary: has_any_length, mut notices } = entries::read(text, &options.columns)?;
        let mut spelling = Spelling::of(entries.iter().map(|entry| entry.text.as_str()), options.accents);
        spelling.has_dotless_i |= options.partner.is_some_and(|(_, partner)| partner.has_dotless_i);
        let (mut entries, non_words): (Vec<_>, Vec<_>) = (entries.iter())
            .map(|entry| Entry::new(entry, spelling))
            .partition(|entry| !entry.word.is_empty() && entry.word.chars().all(is_letter));
        let mut note_left_out = |count: usize, reason: &str| {
            if count > 0 {
                notices.push(format!("left out {count} of the entries, {reason}"));
            }
        };
        if let Some(entry) = non_words.first() {
            let reason = format!("which are not all letters, such as {}", entry.cited());
            note_left_out(non_words.len(), &reason);
        }
        if entries.is_empty() {
            return Err(InputError::new("there are no words in it; a list has one word a line"));
        }

        let lengths: BTreeSet<usize> = entries.iter().map(|entry| entry.length).collect();
        let is_long = entries.len() >= MIN_DICTIONARY_WORDS && lengths.len() >= MIN_DICTIONARY_LENGTHS;
        let is_dictionary = is_long || (lengths.len() > 1 && (has_any_length || entries[0].count.is_some()));
        let wanted = options.partner.map(|(length, _)| length);
        let length = match options.length {
            Some(length) => wanted.unwrap_or(length),
            None if is_dictionary => wanted.unwrap_or(STANDARD_LENGTH),
            None => common_length(&entries).map(|length| wanted.unwrap_or(length))?,
        };
        if !LENGTHS.contains(&length) {
            return Err(InputError::invalid(format!("words have 4 to 11 letters, not {length}")));
        }
        let name_cases = if is_dictionary || has_any_length { name_cases(&entries) } else { Vec::new() };

        let before = entries.len();
        entries.retain(|entry| entry.length == length);
        note_left_out(before - entries.len(), &format!("whose length is not {length}"));

        let before = entries.len();
        entries.retain(|entry| !name_cases.contains(&Case::of(entry.text)));
        note_left_out(before - entries.len(), "which are capitalised, as names are");

        let before = entries.len();
        entries.sort_by(|a, b| word::compare(&a.word, &b.word));
        entries.dedup_by(|repeat, kept| {
            let is_repeat = word::compare(&repeat.word, &kept.word).is_eq();
            if is_repeat {
                kept.count = kept.count.zip(repeat.count).map(|(kept, repeat)| kept + repeat);
            }
            is_repeat
        });
        if !options.expects_repeats {
            note_left_out(before - entries.len(), "which repeat a word");
        }
        let weights = entries.iter().map(|entry| entry.count).collect::<Option<Vec<f64>>>().map(weights);
        let words: Vec<String> = entries.into_iter().map(|entry| entry.word).collect();
        if !(1..=Self::MAX_WORDS).contains(&words.len()) {
            let kind = if words.is_empty() { ErrorKind::Invalid } else { ErrorKind::TooLarge };
            let message =
                format!("it has {} words of {length} letters, and 1 to {} are needed", words.len(), Self::MAX_WORDS);
            return Err(InputError::of_kind(kind, message));
        }
        if Alphabet::of(words.iter().map(String::as_str)).clusters() > MAX_CLUSTERS {
            return Err(InputError::too_large(format!("it has more than {MAX_CLUSTERS} different letters")));
        }
        Ok(Self { words, weights, length, spelling, notices })
    }

    /// A list of five-letter English `words`.
    pub(super) fn of_english<'a>(words: impl Iterator<Item = &'a str>, accents: Accents) -> Self {
        Self {
            words: words.collect::<BTreeSet<_>>().into_iter().map(str::to_owned).collect(),
            weights: None,
            length: STANDARD_LENGTH,
            spelling: Spelling { accents, has_dotless_i: false },
            notices: Vec::new(),
        }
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

/// Scales `counts` so that the greatest is 1. A word that was never counted gets half the least count.
fn weights(counts: Vec<f64>) -> Vec<f32> {
    let greatest = counts.iter().copied().fold(f64::MIN_POSITIVE, f64::max).min(f64::MAX);
    let least = counts.iter().copied().filter(|&count| count > 0.0).fold(greatest, f64::min);
    counts.into_iter().map(|count| ((count.max(least / 2.0) / greatest) as f32).clamp(f32::MIN_POSITIVE, 1.0)).collect()
}

/// An entry of a list, with the word that it spells.
struct Entry<'a> {
    line: Option<usize>,
    text: &'a str,
    count: Option<f64>,
    word: String,
    length: usize,
}

impl<'a> Entry<'a> {
    fn new(entry: &'a entries::Entry, spelling: Spelling) -> Self {
        let word = spelling.normalised(&entry.text);
        Self { line: entry.line, text: &entry.text, count: entry.count, length: letter_count(&word), word }
    }

    fn cited(&self) -> String {
        quote(self.text) + &self.line.map_or(String::new(), |line| format!(" on line {line}"))
    }
}

/// The length that all of `entries` share. There must be at least one entry.
fn common_length(entries: &[Entry<'_>]) -> Result<usize, InputError> {
    let first = &entries[0];
    let Some(other) = entries.iter().find(|entry| entry.length != first.length) else { return Ok(first.length) };
    let error = InputError::invalid(format!(
        "the list mixes lengths: {} has {} letters, but {} has {}; mend it, or give --length",
        quote(other.text),
        other.length,
        first.cited(),
        first.length
    ));
    Err(if let Some(line) = other.line { error.on_line(line) } else { error })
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
