//! How a word is spelt: its letters, their case and their accents.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use common::InputError;
use common::words::quote;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

pub const MAX_LENGTH: usize = 11;
pub const LENGTHS: RangeInclusive<usize> = 4..=MAX_LENGTH;
/// The length of a word in the real game.
pub const STANDARD_LENGTH: usize = 5;
/// Unicode's block of combining diacritical marks. Other marks, such as the vowels of Indic scripts, are not accents.
const DIACRITICS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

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

/// The rules by which typed text becomes a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    pub accents: Accents,
    /// Whether the capital of ı is I and that of i is İ, as in Turkish and Azerbaijani.
    pub has_dotless_i: bool,
}

impl Spelling {
    /// The rules for the language that `words` are in.
    pub fn of<'a>(words: impl IntoIterator<Item = &'a str>, accents: Accents) -> Self {
        /// A quarter of Turkish words have one of the two letters. An English dictionary has them in a few names.
        const MAX_WORDS_PER_DOTLESS_I: usize = 50;
        let mut all = 0;
        let mut turkish = 0;
        for word in words {
            all += 1;
            turkish += usize::from(!word.is_ascii() && word.nfc().any(|letter| matches!(letter, 'ı' | 'İ')));
        }
        Self { accents, has_dotless_i: turkish > 0 && turkish * MAX_WORDS_PER_DOTLESS_I >= all }
    }

    /// `text` in lower case, with its accents composed (NFC) or removed.
    pub fn normalised(self, text: &str) -> String {
        let text = text.trim();
        if text.is_ascii() && !self.has_dotless_i {
            return text.to_ascii_lowercase();
        }
        // The joiners only choose a letter's shape.
        let visible = text.nfc().filter(|character| !matches!(character, '\u{200c}' | '\u{200d}'));
        let lower_i = |character| match character {
            'İ' => 'i',
            'I' if self.has_dotless_i => 'ı',
            other => other,
        };
        let lower = visible.map(lower_i).collect::<String>().to_lowercase();
        match self.accents {
            Accents::Distinct => lower.nfc().collect(),
            Accents::Fold => lower.nfd().filter(|character| !DIACRITICS.contains(character)).nfc().collect(),
        }
    }

    /// The word in `text`. If `length` is given, it must have that many letters.
    pub fn word(self, text: &str, length: Option<usize>) -> Result<String, InputError> {
        let word = self.normalised(text);
        let text = quote(text.trim());
        let count = letter_count(&word);
        if let Some(character) = word.chars().find(|&character| !is_letter(character)) {
            return Err(InputError::new(format!("{text} is not a word: {character:?} is not a letter")));
        }
        if let Some(length) = length.filter(|&length| length != count) {
            return Err(InputError::invalid(format!("{text} has {count} letters, and {length} are needed")));
        }
        if !LENGTHS.contains(&count) {
            return Err(InputError::invalid(format!("{text} has {count} letters, and a word has 4 to 11")));
        }
        Ok(word)
    }
}

pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || is_combining_mark(character)
}

/// A letter is a grapheme cluster, so a consonant with its vowel sign is one in Hindi and in Tamil.
pub fn letters(word: &str) -> impl Iterator<Item = &str> + Clone {
    word.graphemes(true)
}

pub fn letter_count(word: &str) -> usize {
    if word.is_ascii() { word.len() } else { letters(word).count() }
}

/// Greek and Hebrew write some letters differently at the end of a word. It is still the same letter.
pub fn non_final(character: char) -> char {
    match character {
        'ς' => 'σ',
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        other => other,
    }
}

/// The order of a list, in which words that differ only in final forms are equal.
pub fn compare(first: &str, second: &str) -> Ordering {
    if first.is_ascii() && second.is_ascii() {
        return first.cmp(second);
    }
    first.chars().map(non_final).cmp(second.chars().map(non_final))
}
