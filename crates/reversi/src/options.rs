//! The engine's settings.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::board::Board;
use crate::book::Book;
use crate::eval::{Combiner, Weights};
use crate::kernel::Instructions;
use crate::search::MAX_DEPTH;

struct Level {
    depth: u32,
    /// It plays perfectly from this many empty squares.
    exact_empties: u32,
    /// Up to this many discs of random noise are added to each move's score.
    noise: u32,
}

const LEVELS: [Level; 10] = [
    Level { depth: 1, exact_empties: 0, noise: 40 },
    Level { depth: 1, exact_empties: 2, noise: 20 },
    Level { depth: 1, exact_empties: 4, noise: 10 },
    Level { depth: 2, exact_empties: 6, noise: 6 },
    Level { depth: 2, exact_empties: 8, noise: 3 },
    Level { depth: 4, exact_empties: 12, noise: 1 },
    Level { depth: 6, exact_empties: 14, noise: 0 },
    Level { depth: 8, exact_empties: 16, noise: 0 },
    Level { depth: 12, exact_empties: 18, noise: 0 },
    Level { depth: 16, exact_empties: 20, noise: 0 },
];
/// By default a fifth of a time limit is kept back, in case the system gives the processor to another program.
const SAFETY_MARGIN_DIVISOR: u32 = 5;
const MIN_SAFETY_MARGIN: Duration = Duration::from_millis(1);
const MAX_SAFETY_MARGIN: Duration = Duration::from_millis(250);
/// The nodes between two readings of the clock. [`calibrate`](crate::calibrate) shows what a reading costs.
const DEFAULT_POLL_INTERVAL: u64 = 256;
const DEFAULT_TABLE_BYTES: usize = 16 << 20;
const MIN_TABLE_BYTES: usize = 64 << 10;

/// How an [`Engine`](crate::Engine) plays. By default it uses the pattern network, the built-in book and one thread,
/// with no limit on depth or time.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) weights: Option<Weights>,
    pub(crate) combiner: Combiner,
    pub(crate) book: Option<Book>,
    pub(crate) least_depth: u32,
    pub(crate) depth: u32,
    pub(crate) exact_empties: u32,
    pub(crate) noise: u32,
    pub(crate) is_selective: bool,
    pub(crate) move_time: Option<Duration>,
    pub(crate) safety_margin: Option<Duration>,
    pub(crate) poll_interval: u64,
    table_bytes: Option<usize>,
    /// Whether the depths are those of a level, which a caller does not raise later.
    has_level: bool,
    pub(crate) seed: u64,
    pub(crate) threads: NonZeroUsize,
    pub(crate) instructions: Instructions,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            weights: None,
            combiner: Combiner::default(),
            book: Some(Book::built_in()),
            least_depth: 0,
            depth: MAX_DEPTH,
            exact_empties: 0,
            noise: 0,
            is_selective: true,
            move_time: None,
            safety_margin: None,
            poll_interval: DEFAULT_POLL_INTERVAL,
            table_bytes: None,
            has_level: false,
            seed: 0,
            threads: NonZeroUsize::MIN,
            instructions: Instructions::default(),
        }
    }
}

impl Options {
    /// The strongest [`level`](Self::level).
    pub const MAX_LEVEL: u32 = LEVELS.len() as u32;

    /// Sets the weights.
    pub fn weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// Sets the evaluation function.
    pub fn combiner(self, combiner: Combiner) -> Self {
        Self { combiner, ..self }
    }

    /// Sets the opening book, or turns it off with `None`.
    pub fn book(self, book: Option<Book>) -> Self {
        Self { book, ..self }
    }

    /// Sets the maximum depth. A position with at most this many empty squares is searched to the end.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: depth.clamp(1, MAX_DEPTH), ..self }
    }

    /// Sets the minimum depth, which is searched even if that overruns the time limit.
    #[doc(alias = "min_depth")]
    pub fn least_depth(self, least_depth: u32) -> Self {
        Self { least_depth, ..self }
    }

    /// Searches to the end from this many empty squares, whatever the depth.
    pub fn exact_empties(self, exact_empties: u32) -> Self {
        Self { exact_empties, ..self }
    }

    /// Plays at a level from 1, for a beginner, to 10. Below 7 it misjudges moves on purpose, and uses no book.
    pub fn level(self, level: u32) -> Self {
        let Level { depth, exact_empties, noise } = LEVELS[level.clamp(1, Self::MAX_LEVEL) as usize - 1];
        Self { depth, exact_empties, noise, has_level: true, book: self.book.filter(|_| noise == 0), ..self }
    }

    /// Turns off selective search (Multi-ProbCut), so that each depth gives the value of plain minimax.
    pub fn full_width(self) -> Self {
        Self { is_selective: false, ..self }
    }

    /// Answers within this time.
    pub fn move_time(self, move_time: Duration) -> Self {
        Self { move_time: Some(move_time), ..self }
    }

    /// Sets how much of the time limit is kept back. The default is a fifth, from 1 to 250 ms.
    pub fn safety_margin(self, margin: Duration) -> Self {
        Self { safety_margin: Some(margin), ..self }
    }

    /// Sets the number of nodes between two readings of the clock. The default is 256.
    pub fn poll_interval(self, poll_interval: u64) -> Self {
        Self { poll_interval, ..self }
    }

    /// Sets the size of the transposition tables, for all threads together. The default is 16 MiB, or as little
    /// as 64 KiB for a low [`level`](Self::level).
    pub fn table_bytes(self, table_bytes: usize) -> Self {
        Self { table_bytes: Some(table_bytes), ..self }
    }

    /// Sets the seed of the noise that the low levels add to their scores.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the threads. A proved score is the same on any number; estimates and node counts vary from
    /// run to run on more than one.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the SIMD instructions. The default is the fastest set that the processor has. If it lacks the chosen set,
    /// the portable code is used.
    pub fn instructions(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }

    /// The size of the tables. A search's nodes roughly double with each ply, or with each empty square that it solves.
    pub(crate) fn table_size(&self) -> usize {
        let bits = (self.depth + 14).max(self.exact_empties.saturating_add(6));
        let needed = 1 << bits.clamp(MIN_TABLE_BYTES.ilog2(), DEFAULT_TABLE_BYTES.ilog2());
        self.table_bytes.unwrap_or(if self.has_level { needed } else { DEFAULT_TABLE_BYTES })
    }

    /// The time limit less the safety margin.
    pub(crate) fn search_time(&self) -> Option<Duration> {
        let margin = |time: Duration| (time / SAFETY_MARGIN_DIVISOR).clamp(MIN_SAFETY_MARGIN, MAX_SAFETY_MARGIN);
        self.move_time.map(|time| time.saturating_sub(self.safety_margin.unwrap_or(margin(time))))
    }

    /// Whether `board` is searched to the end of the game.
    pub(crate) fn solves(&self, board: &Board) -> bool {
        board.empties() <= self.exact_empties.max(self.depth)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_the_level_unless_it_is_set() {
        let at = |level| Options::default().level(level);
        assert_eq!([2, 7, 10].map(|level| at(level).table_size()), [64 << 10, 1 << 20, 16 << 20]);
        assert_eq!(at(2).depth(20).table_size(), 16 << 20);
        assert_eq!(Options::default().table_bytes(1 << 20).level(2).table_size(), 1 << 20);
    }
}
