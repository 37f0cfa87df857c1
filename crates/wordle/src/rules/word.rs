//! How a word is spelt: its length, its letter case and its accents.

use std::ops::RangeInclusive;

use common::InputError;
use common::words::quote;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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

/// `word` in lower case, with its accents composed (NFC) or removed.
pub fn normalised(word: &str, accents: Accents) -> Vec<char> {
    // Turkish İ would become two characters in lower case, and Greek has a second sigma for the end of a word.
    let lower = word
        .trim()
        .chars()
        .flat_map(|character| if character == 'İ' { 'i' } else { character }.to_lowercase())
        .map(|character| if character == 'ς' { 'σ' } else { character });
    match accents {
        Accents::Distinct => lower.nfc().collect(),
        Accents::Fold => lower.nfd().filter(|character| !DIACRITICS.contains(character)).nfc().collect(),
    }
}

pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || is_combining_mark(character)
}

/// The normalised letters of `word`. If `length` is given, there must be that many.
pub fn spelling(word: &str, accents: Accents, length: Option<usize>) -> Result<Vec<char>, InputError> {
    let letters = normalised(word, accents);
    let word = quote(word.trim());
    let count = letters.len();
    if let Some(character) = letters.iter().find(|&&character| !is_letter(character)) {
        return Err(InputError::new(format!("{word} is not a word: {character:?} is not a letter")));
    }
    if let Some(length) = length.filter(|&length| length != count) {
        return Err(InputError::invalid(format!("{word} has {count} letters, and {length} are needed")));
    }
    if !LENGTHS.contains(&count) {
        return Err(InputError::invalid(format!("{word} has {count} letters, and a word has 4 to 11")));
    }
    Ok(letters)
}
