//! A part of a job that is spread over several machines.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// One of several equal parts of a numbered job. It prints as and parses from `K/N`, with K from 1. The
/// default is the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u32,
    count: u32,
}

/// Text that does not name a [`Shard`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotAShard;

impl Shard {
    /// Whether the piece with this `number`, from 0, is in it. The shards take turns, so that each gets
    /// its share of both the easy pieces and the hard.
    pub fn contains(self, number: u64) -> bool {
        number % u64::from(self.count) == u64::from(self.index)
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self { index: 0, count: 1 }
    }
}

impl FromStr for Shard {
    type Err = NotAShard;

    fn from_str(text: &str) -> Result<Self, NotAShard> {
        let parse = |(part, count): (&str, &str)| {
            Some(Self { index: part.trim().parse::<u32>().ok()?.checked_sub(1)?, count: count.trim().parse().ok()? })
        };
        text.split_once('/').and_then(parse).filter(|shard| shard.index < shard.count).ok_or(NotAShard)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index + 1, self.count)
    }
}

impl fmt::Display for NotAShard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("that is not a shard; write K/N with K from 1 to N, such as 2/8")
    }
}

impl Error for NotAShard {}
