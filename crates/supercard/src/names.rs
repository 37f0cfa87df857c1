//! Comparing the names of cards and categories.

use common::words::key;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Removes case, accents, spaces and punctuation, so that different spellings of a name compare equal.
pub fn fold_name(name: &str) -> String {
    key(name).nfd().filter(|&character| character.is_alphanumeric() && !is_combining_mark(character)).collect()
}
