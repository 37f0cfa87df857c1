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

/// A sequence of tilts. It prints and serializes as letters, such as `SESEN`, and parses from letters, from words
/// in English, Italian, French or Spanish, or from a list in a program's output, such as `Mosse = [sud,est].`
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
        Self::read_answer(text)?
            .ok_or_else(|| InputError::invalid("this says that there is no plan, and one is needed"))
    }
}

impl Plan {
    /// Reads a plan, or gives `None` for the claim that there is none, such as Prolog's `false`.
    ///
    /// # Errors
    /// If something in the plan is no tilt, or there are several different plans.
    pub fn read_answer(text: &str) -> Result<Option<Self>, InputError> {
        let tilt = |(number, offset)| match offset {
            (0, -1) => Ok(Direction::North),
            (1, 0) => Ok(Direction::East),
            (0, 1) => Ok(Direction::South),
            (-1, 0) => Ok(Direction::West),
            _ => Err(InputError::invalid(format!("tilt {number} of the plan is diagonal, and a tilt is N, E, S or W"))),
        };
        common::compass::read_answer(text, false)?.map(|offsets| (1..).zip(offsets).map(tilt).collect()).transpose()
    }
}
