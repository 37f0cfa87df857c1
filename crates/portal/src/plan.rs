//! Tilts, and sequences of them.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::InputError;

/// The edge that a tilt lowers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Towards the first row.
    North,
    /// Towards the last column.
    East,
    /// Towards the last row.
    South,
    /// Towards the first column.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// `N`, `E`, `S` or `W`.
    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    /// `north`, `east`, `south` or `west`.
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

/// A sequence of tilts. It prints and serializes as letters, such as `SESEN`, and parses from letters or whole
/// words in any case, with or without spaces and commas between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plan(Vec<Direction>);

impl Deref for Plan {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Plan {
    fn from_iter<I: IntoIterator<Item = Direction>>(tilts: I) -> Self {
        Self(tilts.into_iter().collect())
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|tilt| tilt.letter()).collect::<String>())
    }
}

impl Serialize for Plan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Plan {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut tilts = Vec::new();
        let mut word_start = 0;
        for word in text.split(|character: char| character.is_whitespace() || character == ',') {
            if let Some(tilt) = Direction::ALL.into_iter().find(|tilt| word.eq_ignore_ascii_case(tilt.name())) {
                tilts.push(tilt);
            } else {
                for (offset, character) in word.chars().enumerate() {
                    let tilt = Direction::ALL.into_iter().find(|tilt| tilt.letter().eq_ignore_ascii_case(&character));
                    let number = word_start + offset + 1;
                    let fault =
                        || format!("character {number} of the plan is {character:?}, but a tilt is N, E, S or W");
                    tilts.push(tilt.ok_or_else(|| InputError::new(fault()))?);
                }
            }
            word_start += word.chars().count() + 1;
        }
        Ok(Self(tilts))
    }
}
