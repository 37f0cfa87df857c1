//! The solver's entry point, and its search with fastest-first ordering and a transposition table.

use super::bounds::{MINUS_INFINITY, stability_cutoff};
use super::ordering::{MoveList, NO_KEY};
use super::shallow;
use super::table::TranspositionTable;
use crate::bitboard::Bitboards;
use crate::kernel::Kernel;

/// The generic search hands over at this many empty squares. Such a solve takes a few milliseconds at worst, so
/// the solver never has to read the clock.
pub const MAX_EMPTIES: u32 = 12;

/// The result of one call of the solver.
pub struct Solution {
    /// The final margin if it is inside the window, and otherwise a bound on it.
    pub margin: i32,
    /// The nodes searched, without the root.
    pub nodes: u64,
}

/// One thread's solver. It has a transposition table of its own, which needs no lock.
#[derive(Clone)]
pub struct Solver {
    table: TranspositionTable,
    nodes: u64,
}

impl Solver {
    pub fn new(table_bytes: usize) -> Self {
        Self { table: TranspositionTable::new(table_bytes), nodes: 0 }
    }

    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Solves a position with at most [`MAX_EMPTIES`] empty squares, whose legal moves are `moves`.
    ///
    /// A wider window is narrowed by bisection with null-window searches, as in NegaC*.
    #[inline(always)]
    pub fn solve<K: Kernel>(&mut self, kernel: K, bits: Bitboards, moves: u64, alpha: i32, beta: i32) -> Solution {
        // Final margins are even, so the window is widened to even numbers.
        let mut lower = alpha & !1;
        let mut upper = (beta + 1) & !1;
        loop {
            let alpha = (lower + upper - 2) >> 1 & !1;
            let bound = self.null_window(kernel, bits, moves, alpha);
            if bound > alpha {
                lower = bound;
            } else {
                upper = bound;
            }
            if lower >= upper {
                return Solution { margin: bound, nodes: std::mem::take(&mut self.nodes) };
            }
        }
    }

    /// Chooses the routine for this number of empty squares.
    #[inline(always)]
    fn null_window<K: Kernel>(&mut self, kernel: K, bits: Bitboards, moves: u64, alpha: i32) -> i32 {
        if bits.empties() <= shallow::MAX_EMPTIES {
            return shallow::null_window(kernel, bits, moves, alpha, &mut self.nodes);
        }
        kernel.enter(
            #[inline(always)]
            move || self.fastest_first(kernel, bits, moves, alpha),
        )
    }

    #[inline(always)]
    fn fastest_first<K: Kernel>(&mut self, kernel: K, bits: Bitboards, moves: u64, alpha: i32) -> i32 {
        if moves == 0 {
            let replies = kernel.moves(bits.passed());
            self.nodes += u64::from(replies != 0);
            return if replies == 0 {
                bits.final_margin()
            } else {
                -self.null_window(kernel, bits.passed(), replies, -alpha - 2)
            };
        }
        let slot = self.table.prefetch_slot(bits);
        if let Some(bound) = stability_cutoff(kernel, bits, alpha) {
            return bound;
        }
        // The moves are scored while the prefetch is under way. Few probes cut off, so this is seldom wasted.
        let (list, mut key) = MoveList::new(kernel, bits, moves);
        if let Some(bound) = self.table.probe(slot, bits, alpha) {
            return bound;
        }
        let mut best = MINUS_INFINITY;
        while best <= alpha && key != NO_KEY {
            let (child, replies) = list.child(bits, key);
            key = list.next_key(key);
            self.nodes += 1;
            best = best.max(-self.null_window(kernel, child, replies, -alpha - 2));
        }
        self.table.store(slot, bits, alpha, best);
        best
    }
}
