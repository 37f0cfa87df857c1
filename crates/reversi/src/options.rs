//! The choices that make an engine.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::eval::{Combiner, Weights};
use crate::search::TO_THE_END;
use crate::{Book, Instructions};

/// By level: the depth, the empty squares from which it plays perfectly, and by how many discs it
/// may misjudge a move.
const LEVELS: [(u32, u32, u32); 10] = [
    (1, 0, 40),
    (1, 2, 20),
    (1, 4, 10),
    (2, 6, 6),
    (2, 8, 3),
    (4, 12, 1),
    (6, 14, 0),
    (8, 16, 0),
    (12, 18, 0),
    (16, 20, 0),
];
/// What is kept back of a time limit for an unlucky scheduler: a fifth, within these bounds.
const SAFETY_MARGINS: (Duration, Duration) = (Duration::from_millis(1), Duration::from_millis(250));

/// How an [`Engine`](crate::Engine) plays. By default: the patterns, the built-in book, one thread, and no limit on
/// depth or time.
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
    pub(crate) table_bytes: usize,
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
            depth: TO_THE_END,
            exact_empties: 0,
            noise: 0,
            is_selective: true,
            move_time: None,
            safety_margin: None,
            poll_interval: 256,
            table_bytes: 16 << 20,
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

    /// Sets how positions are judged.
    pub fn combiner(self, combiner: Combiner) -> Self {
        Self { combiner, ..self }
    }

    /// Sets the book, or does without.
    pub fn book(self, book: Option<Book>) -> Self {
        Self { book, ..self }
    }

    /// Searches at most this deep, and to the end from as many empty squares.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: depth.clamp(1, TO_THE_END), ..self }
    }

    /// Searches at least this deep, even if that overruns the time limit.
    pub fn least_depth(self, least_depth: u32) -> Self {
        Self { least_depth, ..self }
    }

    /// Searches to the end from this many empty squares, whatever the depth.
    pub fn exact_empties(self, exact_empties: u32) -> Self {
        Self { exact_empties, ..self }
    }

    /// Plays at a level from 1, for a beginner. Below 7 it misjudges moves on purpose, and has no book.
    pub fn level(self, level: u32) -> Self {
        let (depth, exact_empties, noise) = LEVELS[level.clamp(1, Self::MAX_LEVEL) as usize - 1];
        Self { depth, exact_empties, noise, book: self.book.filter(|_| noise == 0), ..self }
    }

    /// Prunes nothing that could matter, so that each depth gives the value of plain minimax.
    pub fn full_width(self) -> Self {
        Self { is_selective: false, ..self }
    }

    /// Answers within this time.
    pub fn move_time(self, move_time: Duration) -> Self {
        Self { move_time: Some(move_time), ..self }
    }

    /// Sets how much of the time limit is kept back, rather than a fifth up to 250 ms.
    pub fn safety_margin(self, margin: Duration) -> Self {
        Self { safety_margin: Some(margin), ..self }
    }

    /// Reads the clock once in this many nodes, rather than in 256.
    pub fn poll_interval(self, poll_interval: u64) -> Self {
        Self { poll_interval, ..self }
    }

    /// Sets the size of the transposition tables, those of all threads together, which is otherwise 16 MiB.
    pub fn table_bytes(self, table_bytes: usize) -> Self {
        Self { table_bytes, ..self }
    }

    /// Sets the seed of the misjudgements of the low levels.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the threads. A proved score is the same on any number; estimates and node counts vary from
    /// run to run on more than one.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the instructions, which are otherwise the fastest that the processor has. In place of any
    /// that it lacks, the portable ones are used.
    pub fn instructions(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }

    /// What a search may take of the time limit.
    pub(crate) fn search_time(&self) -> Option<Duration> {
        let margin = |time: Duration| (time / 5).clamp(SAFETY_MARGINS.0, SAFETY_MARGINS.1);
        self.move_time.map(|time| time.saturating_sub(self.safety_margin.unwrap_or(margin(time))))
    }

    /// Whether `board` is searched to the end of the game.
    pub(crate) fn solves(&self, board: &crate::Board) -> bool {
        board.empties() <= self.exact_empties.max(self.depth)
    }
}
