//! A solver's own transposition table. It holds whole positions, so that no collision can spoil a proof.

use search_core::memory::{Pages, prefetch};

use crate::bits::Bits;

/// Positions with at most this many empty squares are so quickly solved that a wait for memory would cost
/// more, so they keep to the first few entries, which stay in the processor's cache.
const NEAR: (u32, usize) = (9, 2048);
/// More gains nothing, since the generic search remembers the positions above.
pub const MOST_BYTES: usize = 2 << 20;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Entry {
    bits: Bits,
    least: i8,
    most: i8,
}

/// No position has a square twice.
const VACANT: Entry = Entry { bits: Bits { own: 1, other: 1 }, least: -64, most: 64 };

/// The newest entry always takes the slot.
#[derive(Clone)]
pub struct Table {
    entries: Pages<Entry>,
    near: usize,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let entries = (bytes.min(MOST_BYTES) / size_of::<Entry>()).max(2);
        Self { entries: Pages::new(entries, || VACANT), near: (entries / 2).min(NEAR.1) }
    }

    pub fn clear(&mut self) {
        self.entries.fill(VACANT);
    }

    /// Where `bits` would be. It begins to fetch that, so there should be other work to do meanwhile.
    #[inline(always)]
    pub fn slot(&self, bits: Bits) -> usize {
        let mixed = u128::from(bits.own ^ 0x243f_6a88_85a3_08d3) * u128::from(bits.other ^ 0x9e37_79b9_7f4a_7c15);
        let hash = (mixed as u64 ^ (mixed >> 64) as u64) >> 16 & 0xffff_ffff;
        let (first, end) = if bits.empties() <= NEAR.0 { (0, self.near) } else { (self.near, self.entries.len()) };
        let slot = first + ((hash * (end - first) as u64) >> 32) as usize;
        prefetch(&self.entries[slot]);
        slot
    }

    /// A bound that settles the scout.
    #[inline(always)]
    pub fn get(&self, slot: usize, bits: Bits, alpha: i32) -> Option<i32> {
        let entry = Some(&self.entries[slot]).filter(|entry| entry.bits == bits)?;
        let (least, most) = (i32::from(entry.least), i32::from(entry.most));
        if least > alpha { Some(least) } else { (most <= alpha).then_some(most) }
    }

    #[inline(always)]
    pub fn put(&mut self, slot: usize, bits: Bits, alpha: i32, bound: i32) {
        let entry = &mut self.entries[slot];
        if entry.bits != bits {
            *entry = Entry { bits, ..VACANT };
        }
        *if bound > alpha { &mut entry.least } else { &mut entry.most } = bound as i8;
    }
}
