//! The exact solver for the last empty squares, where the generic search would cost more than it saves.
//!
//! Every routine is a scout: it asks whether the final margin exceeds `alpha`, and gives a bound on
//! the side of `alpha` that the margin is on. The fewer squares are left, the less is spent on choosing a
//! move: here the number of replies sorts them, and in [`few`] nothing does.

mod few;
mod table;

use std::hint::select_unpredictable;

use crate::bits::{self, Bits, CORNERS};
use crate::kernel::{Children, Kernel, take_four};
pub use table::MOST_BYTES as MOST_TABLE_BYTES;
use table::Table;

/// The generic search hands over at this many empty squares.
pub const MOST_EMPTIES: u32 = 12;
const NO_MOVE: i32 = -66;

/// One thread's solver, with a table of its own that needs no lock.
#[derive(Clone)]
pub struct Solver {
    table: Table,
    nodes: u64,
}

impl Solver {
    pub fn new(table_bytes: usize) -> Self {
        Self { table: Table::new(table_bytes), nodes: 0 }
    }

    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// The final margin if it is inside the window, and otherwise a bound; and the nodes after this one.
    /// There are at most [`MOST_EMPTIES`], which take a few milliseconds at worst.
    #[inline(always)]
    pub fn solve<K: Kernel>(&mut self, kernel: K, bits: Bits, moves: u64, (alpha, beta): (i32, i32)) -> (i32, u64) {
        // Margins are even.
        let (mut least, mut most) = (alpha & !1, (beta + 1) & !1);
        loop {
            let alpha = (least + most - 2) >> 1 & !1;
            let bound = self.scout(kernel, bits, moves, alpha);
            (least, most) = if bound > alpha { (bound, most) } else { (least, bound) };
            if least >= most {
                return (bound, std::mem::take(&mut self.nodes));
            }
        }
    }

    #[inline(always)]
    fn scout<K: Kernel>(&mut self, kernel: K, bits: Bits, moves: u64, alpha: i32) -> i32 {
        if bits.empties() <= few::MOST_EMPTIES {
            return few::scout(kernel, bits, moves, alpha, &mut self.nodes);
        }
        kernel.enter(
            #[inline(always)]
            move || self.sorted(kernel, bits, moves, alpha),
        )
    }

    #[inline(always)]
    fn sorted<K: Kernel>(&mut self, kernel: K, bits: Bits, moves: u64, alpha: i32) -> i32 {
        if moves == 0 {
            let moves = kernel.moves(bits.passed());
            self.nodes += u64::from(moves != 0);
            return if moves == 0 {
                bits.final_margin()
            } else {
                -self.scout(kernel, bits.passed(), moves, -alpha - 2)
            };
        }
        let slot = self.table.slot(bits);
        if let Some(bound) = stability_bound(kernel, bits, alpha) {
            return bound;
        }
        // The table seldom answers, and the wait for it is as long as this work.
        let (queue, mut rank) = Queue::new(kernel, bits, moves);
        if let Some(bound) = self.table.get(slot, bits, alpha) {
            return bound;
        }
        let mut best = NO_MOVE;
        while best <= alpha && rank != NO_RANK {
            let (next, replies) = queue.child(bits, rank);
            (rank, self.nodes) = (queue.after(rank), self.nodes + 1);
            best = best.max(-self.scout(kernel, next, replies, -alpha - 2));
        }
        self.table.put(slot, bits, alpha, best);
        best
    }
}

const PLACES: usize = 16;
const NO_RANK: i32 = i32::MAX;

/// The moves of a position. A rank holds a move's cost, its square, and its place here.
struct Queue {
    ranks: [i32; PLACES],
    children: [Children; PLACES / 4],
}

impl Queue {
    /// Also gives the least rank. The fewer replies, the sooner a search is over; among equals, a
    /// square with no empty neighbour goes first, and then one in a quadrant with an odd number.
    #[inline(always)]
    fn new(kernel: impl Kernel, bits: Bits, mut moves: u64) -> (Self, i32) {
        let (mut queue, mut least) = (Self { ranks: [NO_RANK; PLACES], children: Default::default() }, NO_RANK);
        let (odd, alone) = (few::odd_quadrants(bits.empty()), !bits::beside(bits.empty()));
        for group in 0..PLACES / 4 {
            let squares = take_four(&mut moves);
            queue.children[group] = kernel.children(bits, squares);
            for (at, square) in squares.into_iter().enumerate() {
                let has = |set: u64| (set >> (square % 64) & 1) as i32;
                let cost = 4 * replies(queue.children[group].replies[at]) - 2 * has(alone) - has(odd);
                let rank = cost << 10 | (square << 4) as i32 | (4 * group + at) as i32;
                queue.ranks[4 * group + at] = select_unpredictable(square < 64, rank, NO_RANK);
                least = least.min(queue.ranks[4 * group + at]);
            }
            if moves == 0 {
                break;
            }
        }
        (queue, least)
    }

    /// The position after a move, and the moves in it.
    #[inline(always)]
    fn child(&self, bits: Bits, rank: i32) -> (Bits, u64) {
        let (group, at) = (&self.children[rank as usize % PLACES / 4], rank as usize % 4);
        (bits.flipped((rank >> 4) as u32 % 64, group.flips[at]), group.replies[at])
    }

    /// The least rank above `tried`. Most nodes need only one move, so nothing is sorted.
    #[inline(always)]
    fn after(&self, tried: i32) -> i32 {
        let mut least = u32::MAX;
        for rank in self.ranks {
            least = least.min(rank.wrapping_sub(tried + 1).cast_unsigned());
        }
        least.cast_signed().wrapping_add(tried + 1)
    }
}

/// A bound of at most `alpha`, if the opponent's stable discs give one. They are worked out only if
/// it has more discs to spare than there are empty squares.
#[inline(always)]
pub fn stability_bound(kernel: impl Kernel, bits: Bits, alpha: i32) -> Option<i32> {
    let most = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    if most(bits.other) + 3 * bits.empties() as i32 > alpha {
        return None;
    }
    Some(most(kernel.stable(bits.passed()))).filter(|&most| most <= alpha)
}

/// How free the side to move is; corners count double.
#[inline(always)]
pub fn replies(moves: u64) -> i32 {
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}
