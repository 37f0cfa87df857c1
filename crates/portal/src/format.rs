//! The text format: eight lines of eight signs. A line that starts with `;` is a comment.
//!
//! A later version will announce itself with `; portal format 2`. A file without such a comment is
//! version 1, so none is written.

use std::fmt;
use std::str::FromStr;

use crate::board::{CELLS, MOST_GEMS, SIDE};
use crate::{Board, InputError};

const SIGNS: &str = ".#IPHMGRA*";

/// What may be on a board only so often: its name, the signs that hold it, the least and the most.
const COUNTED: [(&str, &str, usize, usize); 5] = [
    ("monster", "MA*", 1, 1),
    ("portal", "P*", 1, 1),
    ("hammer", "HA", 0, 1),
    ("rival", "R", 0, 1),
    ("gem", "G", 0, MOST_GEMS as usize),
];

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{0:?} is not one of . empty, # wall, I ice, P portal, H hammer, M monster, G gem and R rival")]
    Sign(char),
    #[error("a row has 8 cells, but this one has {0}")]
    Width(usize),
    #[error("a board has 8 rows, but the text ends after {0}")]
    TooFewRows(usize),
    #[error("a board has 8 rows, and this is a ninth; a comment starts with `;`")]
    TooManyRows,
    #[error("this is one {thing} too many: a board has at most {most}")]
    Surplus { thing: &'static str, most: usize },
    #[error("the board ends here without a {thing} (`{sign}`)")]
    Missing { thing: &'static str, sign: &'static str },
    #[error("this is version {0} of the format, and this release reads version 1")]
    NewerVersion(String),
}

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (mut signs, mut rows, mut end) = (['.'; CELLS], 0, (1, 1));
        for (line, content) in (1..).zip(text.lines()) {
            // Spaces between the signs are allowed, since that is how boards are drawn.
            let row: Vec<_> = (1..).zip(content.chars()).filter(|(_, sign)| !sign.is_whitespace()).collect();
            let (Some(&(first, opening)), Some(&(last, _))) = (row.first(), row.last()) else { continue };
            let at = |column, fault: Fault| InputError::new(fault.to_string()).placed(line, column);
            if opening == ';' {
                check_version(content).map_err(|fault| at(first, fault))?;
                continue;
            }
            if rows == SIDE {
                return Err(at(first, Fault::TooManyRows));
            }
            for (offset, &(column, sign)) in row.iter().enumerate() {
                if !SIGNS.contains(sign.to_ascii_uppercase()) {
                    return Err(at(column, Fault::Sign(sign)));
                }
                if offset == SIDE {
                    return Err(at(column, Fault::Width(row.len())));
                }
                signs[rows * SIDE + offset] = sign.to_ascii_uppercase();
                if let Some(&(thing, _, _, most)) = COUNTED.iter().find(|kind| count(&signs, kind.1) > kind.3) {
                    return Err(at(column, Fault::Surplus { thing, most }));
                }
            }
            if row.len() < SIDE {
                return Err(at(last + 1, Fault::Width(row.len())));
            }
            (rows, end) = (rows + 1, (line, last + 1));
        }
        let at_end = |fault: Fault| Err(InputError::new(fault.to_string()).placed(end.0, end.1));
        if rows < SIDE {
            return at_end(Fault::TooFewRows(rows));
        }
        match COUNTED.iter().find(|kind| count(&signs, kind.1) < kind.2) {
            Some(&(thing, signs, ..)) => at_end(Fault::Missing { thing, sign: &signs[..1] }),
            None => Ok(Self::from_signs(&signs)),
        }
    }
}

fn count(signs: &[char], wanted: &str) -> usize {
    signs.iter().filter(|&&sign| wanted.contains(sign)).count()
}

fn check_version(comment: &str) -> Result<(), Fault> {
    let words = comment.trim_start()[1..].to_ascii_lowercase();
    match words.split_whitespace().collect::<Vec<_>>()[..] {
        ["portal", "format", version] if version.parse::<u32>().is_ok_and(|number| number != 1) => {
            Err(Fault::NewerVersion(version.to_owned()))
        }
        _ => Ok(()),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row: usize| (0..SIDE).map(|column| self.sign(row * SIDE + column)).collect::<String>();
        (0..SIDE).try_for_each(|number| writeln!(f, "{}", row(number)))
    }
}
