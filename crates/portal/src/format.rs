//! The text format: eight lines of eight characters. A line that starts with `;` is a comment.
//!
//! A later version will announce itself with `; portal format 2`. A file without such a comment is
//! version 1, so none is written.

use std::fmt;
use std::str::FromStr;

use common::ErrorKind;

use crate::board::{CELLS, MAX_GEMS, SIDE};
use crate::{Board, InputError};

const ALPHABET: &str = ".#IPHMGRA*";

/// How many of one piece a board may have.
struct PieceLimit {
    name: &'static str,
    /// The characters that stand for a cell with this piece. The usual one comes first.
    characters: &'static str,
    min: usize,
    max: usize,
}

const PIECE_LIMITS: [PieceLimit; 5] = [
    PieceLimit { name: "monster", characters: "MA*", min: 1, max: 1 },
    PieceLimit { name: "portal", characters: "P*", min: 1, max: 1 },
    PieceLimit { name: "hammer", characters: "HA", min: 0, max: 1 },
    PieceLimit { name: "rival", characters: "R", min: 0, max: 1 },
    PieceLimit { name: "gem", characters: "G", min: 0, max: MAX_GEMS as usize },
];

impl PieceLimit {
    fn count_in(&self, cells: &[char]) -> usize {
        cells.iter().filter(|&&cell| self.characters.contains(cell)).count()
    }
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{0:?} is not one of . empty, # wall, I ice, P portal, H hammer, M monster, G gem and R rival")]
    UnknownCharacter(char),
    #[error("a row has 8 cells, but this one has {0}")]
    Width(usize),
    #[error("a board has 8 rows, but the text ends after {0}")]
    TooFewRows(usize),
    #[error("a board has 8 rows, and this is a ninth; a comment starts with `;`")]
    TooManyRows,
    #[error("this is one {piece} too many: a board has at most {max}")]
    Surplus { piece: &'static str, max: usize },
    #[error("the board ends here without a {piece} (`{character}`)")]
    Missing { piece: &'static str, character: &'static str },
    #[error("this is version {0} of the format, and this release reads version 1")]
    NewerVersion(u32),
}

impl Fault {
    fn at(self, line: usize, column: usize) -> InputError {
        let kind = match self {
            Self::Surplus { .. } | Self::Missing { .. } => ErrorKind::Invalid,
            Self::NewerVersion(_) => ErrorKind::UnsupportedVersion,
            _ => ErrorKind::Malformed,
        };
        InputError::of_kind(kind, self.to_string()).placed(line, column)
    }
}

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut cells = ['.'; CELLS];
        let mut rows = 0;
        // Where the last row ends, which is where anything missing is reported.
        let mut end_line = 1;
        let mut end_column = 1;
        for (line, content) in (1..).zip(text.lines()) {
            // Spaces between the cells are allowed, since that is how boards are drawn.
            let row: Vec<_> = (1..).zip(content.chars()).filter(|(_, character)| !character.is_whitespace()).collect();
            let Some(&(first_column, first_character)) = row.first() else { continue };
            if first_character == ';' {
                if let Some(version) = common::newer_version("portal", &content.trim_start()[1..]) {
                    return Err(Fault::NewerVersion(version).at(line, first_column));
                }
                continue;
            }
            if rows == SIDE {
                return Err(Fault::TooManyRows.at(line, first_column));
            }
            for (offset, &(column, character)) in row.iter().enumerate() {
                if !ALPHABET.contains(character.to_ascii_uppercase()) {
                    return Err(Fault::UnknownCharacter(character).at(line, column));
                }
                if offset == SIDE {
                    return Err(Fault::Width(row.len()).at(line, column));
                }
                cells[rows * SIDE + offset] = character.to_ascii_uppercase();
                if let Some(limit) = PIECE_LIMITS.iter().find(|limit| limit.count_in(&cells) > limit.max) {
                    return Err(Fault::Surplus { piece: limit.name, max: limit.max }.at(line, column));
                }
                end_line = line;
                end_column = column + 1;
            }
            if row.len() < SIDE {
                return Err(Fault::Width(row.len()).at(end_line, end_column));
            }
            rows += 1;
        }
        if rows < SIDE {
            return Err(Fault::TooFewRows(rows).at(end_line, end_column));
        }
        if let Some(limit) = PIECE_LIMITS.iter().find(|limit| limit.count_in(&cells) < limit.min) {
            return Err(
                Fault::Missing { piece: limit.name, character: &limit.characters[..1] }.at(end_line, end_column)
            );
        }
        Ok(Self::from_characters(&cells))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
