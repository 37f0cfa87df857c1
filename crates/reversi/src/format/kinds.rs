//! The formats that can be written.

use std::path::Path;

use crate::InputError;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One game a line: its moves, after its first board if that is not the standard start.
    Transcript,
    /// The last position of each game, one a line.
    Obf,
    /// Tags and numbered moves.
    Pgn,
    /// The format of game servers and NBoard.
    Ggf,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Transcript, Self::Obf, Self::Pgn, Self::Ggf];

    /// The extension of its files.
    pub fn extension(self) -> &'static str {
        ["txt", "obf", "pgn", "ggf"][self as usize]
    }

    /// The format that the extension of `path` names, in any letter case.
    ///
    /// # Errors
    /// If it names none.
    pub fn of_path(path: &Path) -> Result<Self, InputError> {
        let extension = path.extension().unwrap_or_default();
        Self::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension())).ok_or_else(|| {
            let path = path.display();
            InputError::unknown_name(format!(
                "cannot tell what to write to {path}: end its name in .txt, .obf, .pgn or .ggf"
            ))
        })
    }
}
