//! The solver's transposition table. It stores whole positions, so that no hash collision can spoil a proof.

use search_core::memory::{Pages, prefetch};

use crate::bitboard::Bitboards;

/// A larger table gains nothing, since the generic search stores the positions with more empty squares.
pub const MAX_TABLE_BYTES: usize = 2 << 20;
/// A position with at most this many empty squares is solved in less time than a cache miss takes. Such positions
/// use only the first entries of the table, which stay in the processor's cache.
const MAX_SHALLOW_EMPTIES: u32 = 9;
/// The number of those entries, which take 64 KiB.
const MAX_SHALLOW_ENTRIES: usize = 2048;

/// A position, with bounds on its final margin.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Entry {
    bits: Bitboards,
    lower: i8,
    upper: i8,
}

/// It matches no position, because both sides have a disc on a1.
const VACANT: Entry = Entry { bits: Bitboards { own: 1, opponent: 1 }, lower: -64, upper: 64 };

/// A direct-mapped table with the always-replace policy.
#[derive(Clone)]
pub struct TranspositionTable {
    entries: Pages<Entry>,
    shallow_entries: usize,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let entries = (bytes.min(MAX_TABLE_BYTES) / size_of::<Entry>()).max(2);
        Self { entries: Pages::new(entries, || VACANT), shallow_entries: (entries / 2).min(MAX_SHALLOW_ENTRIES) }
    }

    pub fn clear(&mut self) {
        self.entries.fill(VACANT);
    }

    /// Finds the slot of a position and starts to prefetch it. The caller should do other work before it probes.
    #[inline(always)]
    pub fn prefetch_slot(&self, bits: Bitboards) -> usize {
        let hash = bits.mixed() >> 32;
        let region = if bits.empties() <= MAX_SHALLOW_EMPTIES {
            0..self.shallow_entries
        } else {
            self.shallow_entries..self.entries.len()
        };
        let slot = region.start + ((hash * (region.end - region.start) as u64) >> 32) as usize;
        prefetch(&self.entries[slot]);
        slot
    }

    /// A stored bound that cuts off the null-window search at `alpha`.
    #[inline(always)]
    pub fn probe(&self, slot: usize, bits: Bitboards, alpha: i32) -> Option<i32> {
        let entry = Some(&self.entries[slot]).filter(|entry| entry.bits == bits)?;
        let lower = i32::from(entry.lower);
        let upper = i32::from(entry.upper);
        if lower > alpha { Some(lower) } else { (upper <= alpha).then_some(upper) }
    }

    /// Stores the result of a null-window search: a lower bound if it failed high, and otherwise an upper bound.
    #[inline(always)]
    pub fn store(&mut self, slot: usize, bits: Bitboards, alpha: i32, bound: i32) {
        let entry = &mut self.entries[slot];
        if entry.bits != bits {
            *entry = Entry { bits, ..VACANT };
        }
        let side = if bound > alpha { &mut entry.lower } else { &mut entry.upper };
        *side = bound as i8;
    }
}
