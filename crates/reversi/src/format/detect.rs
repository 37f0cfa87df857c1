//! Tells what a user has given, before it is parsed.

use std::path::Path;

/// Whether `argument`, which names no existing file, is a game or a position written out. Otherwise it is better
/// reported as a missing file.
///
/// ```
/// use reversi::format::is_inline_game;
///
/// assert!(is_inline_game("f5d6c3"));
/// assert!(!is_inline_game("game.ggf"));
/// ```
pub fn is_inline_game(argument: &str) -> bool {
    let is_pasted = ["(;", "://", "\n", "{\""].iter().any(|mark| argument.contains(mark));
    let has_folder = argument.contains('/');
    // A position may use dots for its empty squares, and so seem to have an extension.
    let could_be_position = argument.len() >= 64;
    let has_extension = Path::new(argument).extension().is_some_and(|extension| {
        extension.len() == 3 && extension.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
    });
    is_pasted || (!has_folder && (could_be_position || !has_extension))
}

/// Whether the file `path`, which holds `bytes`, is for [`read_wthor`](super::read_wthor) and is not text.
pub fn is_wthor(path: &Path, bytes: &[u8]) -> bool {
    // A WTHOR file begins with the century in which it was made. In text, those bytes are control characters.
    matches!(bytes.first(), Some(19..=21))
        || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wtb"))
}
