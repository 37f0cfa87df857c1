//! Goals and points, which in some sports come in halves.

use std::fmt;
use std::ops::{Add, AddAssign, Sub};

use serde::{Serialize, Serializer};

/// A score or a number of points, exact to a hundredth. It is a plain number in JSON, and comes from an `i32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(i64);

const HUNDREDTHS: i64 = 100;
/// Far above any score, and small enough for a season's sums.
const MAX_SIZE: f64 = 1e7;

impl Amount {
    /// `None` if `number` has more than two decimals, or is beyond ten million.
    pub fn new(number: f64) -> Option<Self> {
        let scaled = number * HUNDREDTHS as f64;
        (number.abs() <= MAX_SIZE && (scaled - scaled.round()).abs() < 1e-6).then(|| Self(scaled.round() as i64))
    }

    /// Its value.
    pub fn get(self) -> f64 {
        self.0 as f64 / HUNDREDTHS as f64
    }

    /// From "2", "2.5", "2,5" or "2½".
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let decimal = text.trim().replace('½', ".5").replace(',', ".");
        let is_plain = decimal.chars().all(|character| character.is_ascii_digit() || ".-".contains(character));
        // Three digits after a mark are more likely thousands.
        let has_thousands = decimal.split_once('.').is_some_and(|(_, decimals)| decimals.len() > 2);
        Self::new(decimal.parse().ok().filter(|_| is_plain && !has_thousands)?)
    }
}

impl From<i32> for Amount {
    fn from(whole: i32) -> Self {
        Self(i64::from(whole) * HUNDREDTHS)
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(formatter)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % HUNDREDTHS {
            0 => serializer.serialize_i64(self.0 / HUNDREDTHS),
            _ => serializer.serialize_f64(self.get()),
        }
    }
}
