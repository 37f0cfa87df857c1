//! The least and the most that a count may be.

use crate::words::counted;

/// The counts that are allowed. Any other deviates by its distance from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: usize,
    pub most: usize,
}

impl Bounds {
    /// More than any count that has only a lower bound can be.
    pub const UNBOUNDED: usize = 10_000;

    pub fn at_most(most: usize) -> Self {
        Self { least: 0, most }
    }

    pub fn at_least(least: usize) -> Self {
        Self { least, most: Self::UNBOUNDED }
    }

    pub fn exactly(count: usize) -> Self {
        Self { least: count, most: count }
    }

    /// `total` shared as evenly as it can be among `parts`.
    pub fn share(total: usize, parts: usize) -> Self {
        Self { least: total / parts, most: total.div_ceil(parts) }
    }

    /// How far `count` is from them. This is for the engines, since the checker shares no logic with those.
    #[inline]
    pub fn deviation(self, count: usize) -> usize {
        count.saturating_sub(self.most) + self.least.saturating_sub(count)
    }

    /// "at most 2 games", "no games", "2 to 3 games".
    pub fn of(self, noun: &str) -> String {
        match (self.least, self.most) {
            (_, 0) => format!("no {noun}s"),
            (0, most) => format!("at most {}", counted(most, noun)),
            (least, Self::UNBOUNDED) => format!("at least {}", counted(least, noun)),
            (least, most) if least == most => format!("exactly {}", counted(most, noun)),
            (least, most) => format!("{least} to {most} {noun}s"),
        }
    }
}
