//! Packing a position into a state of 64 or 128 bits. A state holds only what can change, and the rest is taken from
//! the starting board.
//!
//! | Bits | Contents |
//! |---|---|
//! | 0 to 5 | the monster's cell |
//! | 6 to 11 | the rival's cell |
//! | 12 to 29 | the cells of the three gems, in increasing order |
//! | 30 | whether the monster holds the hammer |
//! | 32 to 63 | in a [`Narrow`] state, which blocks of ice are broken; in a [`Wide`] one, the portal's cell |

use std::hash::Hash;

use crate::bitboard::neighbours;
use crate::board::{CELLS, MAX_GEMS, cells};
use crate::swar::{self, Lanes};
use crate::{Board, Rules, Switch};

const CELL_BITS: u32 = 6;
const RIVAL_SHIFT: u32 = CELL_BITS;
const GEMS_SHIFT: u32 = 2 * CELL_BITS;
const ARMED_SHIFT: u32 = GEMS_SHIFT + MAX_GEMS * CELL_BITS;
const EXTRA_SHIFT: u32 = 32;
const MAX_NARROW_ICE: u32 = u64::BITS - EXTRA_SHIFT;

/// Converts the boards of one game to states and back.
pub(crate) trait Codec {
    type State: Copy + Eq + Hash;

    /// The state before any ice is broken.
    const UNBROKEN: Self::State;

    /// The state of `board`, which follows from `parent_board` by one tilt. The state of that board is `parent`.
    fn encode(&self, parent: Self::State, parent_board: &Board, board: &Board) -> Self::State;
    fn decode(&self, start: &Board, state: Self::State) -> Board;

    /// The fast path of move generation. For each direction it gives the successor if the pieces only slide, or
    /// `None` if the tilt needs the full rules.
    #[inline(always)]
    fn fast_tilts(&self, _: Self::State, _: &Board, _: Rules) -> [Option<Self::State>; 4] {
        [None; 4]
    }
}

/// The gems are stored in increasing order, so that positions which differ only by swapping gems are one state.
#[inline(always)]
fn pack_pieces(board: &Board) -> u64 {
    // An absent piece is written as the last cell, and masked out when it is read.
    let cell = |set: u64| u64::from((set | 1 << 63).trailing_zeros());
    let second = board.gems & board.gems.wrapping_sub(1);
    let third = second & second.wrapping_sub(1);
    let gems = cell(board.gems) | cell(second) << CELL_BITS | cell(third) << (2 * CELL_BITS);
    cell(board.monster) | cell(board.rival) << RIVAL_SHIFT | gems << GEMS_SHIFT | u64::from(board.armed) << ARMED_SHIFT
}

#[inline(always)]
fn unpack_pieces(start: &Board, bits: u64) -> Board {
    let cell = |shift: u32, present: bool| u64::from(present) << (bits >> shift & 63);
    let second = start.gems & start.gems.wrapping_sub(1);
    let third = second & second.wrapping_sub(1);
    let armed = bits >> ARMED_SHIFT & 1 == 1;
    Board {
        monster: cell(0, true),
        rival: cell(RIVAL_SHIFT, start.rival != 0),
        gems: cell(GEMS_SHIFT, start.gems != 0)
            | cell(GEMS_SHIFT + CELL_BITS, second != 0)
            | cell(GEMS_SHIFT + 2 * CELL_BITS, third != 0),
        hammer: if armed { 0 } else { start.hammer },
        armed,
        ..*start
    }
}

/// The codec for 64-bit states, with one bit for each block of ice on the starting board.
#[derive(Clone, Debug)]
pub(crate) struct Narrow {
    /// For each group of four blocks, the bitboard of every subset, so that a state is decoded four bits at a time.
    blocks: [[u64; 16]; MAX_NARROW_ICE as usize / 4],
    /// For each cell with ice, the number of its bit.
    numbers: [u8; CELLS],
    has_all_gems: bool,
}

/// A position of a [`PackedSpace`](crate::PackedSpace), in 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Packed(u64);

impl Narrow {
    /// Returns `None` if the ice slides, or if there are more blocks than bits.
    pub fn new(start: &Board, rules: Rules) -> Option<Self> {
        if rules.has(Switch::AllObjects) || start.ice.count_ones() > MAX_NARROW_ICE {
            return None;
        }
        let mut codec = Self { blocks: [[0; _]; _], numbers: [0; _], has_all_gems: start.gems() == MAX_GEMS };
        for (number, cell) in cells(start.ice).enumerate() {
            codec.numbers[cell] = number as u8;
            for (subset, cells) in codec.blocks[number / 4].iter_mut().enumerate() {
                *cells |= (subset as u64 >> (number % 4) & 1) << cell;
            }
        }
        Some(codec)
    }
}

impl Codec for Narrow {
    type State = Packed;

    const UNBROKEN: Packed = Packed(0);

    #[inline(always)]
    fn encode(&self, Packed(bits): Packed, parent_board: &Board, board: &Board) -> Packed {
        let mut broken = bits >> EXTRA_SHIFT;
        for cell in cells(parent_board.ice ^ board.ice) {
            broken |= 1 << self.numbers[cell];
        }
        Packed(pack_pieces(board) | broken << EXTRA_SHIFT)
    }

    #[inline(always)]
    fn decode(&self, start: &Board, Packed(bits): Packed) -> Board {
        let mut ice = start.ice;
        for (group, subsets) in (0..).zip(&self.blocks) {
            ice ^= subsets[(bits >> (EXTRA_SHIFT + 4 * group)) as usize & 15];
        }
        Board { ice, ..unpack_pieces(start, bits) }
    }

    #[inline(always)]
    fn fast_tilts(&self, Packed(bits): Packed, board: &Board, rules: Rules) -> [Option<Packed>; 4] {
        if rules.has(Switch::FloorFixtures) || !self.has_all_gems {
            return [None; 4];
        }
        let cell = |shift: u32| (bits >> shift & 63) as u32;
        let monster = cell(0);
        let rival = cell(RIVAL_SHIFT);
        let a = cell(GEMS_SHIFT);
        let b = cell(GEMS_SHIFT + CELL_BITS);
        let c = cell(GEMS_SHIFT + 2 * CELL_BITS);
        let solid = board.walls | board.ice | board.portal | board.hammer;
        let [monster, a, b, c, rival] = if board.has_rival() {
            swar::resting_cells([monster, a, b, c, rival], solid)
        } else {
            let [monster, a, b, c] = swar::resting_cells([monster, a, b, c], solid);
            [monster, a, b, c, u32::MAX]
        };
        // A monster that stops in none of these cells has not reached the portal, taken the hammer or broken ice.
        let needs_full_rules = neighbours(board.portal | board.hammer | if board.armed { board.ice } else { 0 });
        let mut tilts = [None; 4];
        // Each direction has the shift of its lane, and the difference of index between two cells in line.
        for (tilt, (lane, step)) in tilts.iter_mut().zip([(0, 8), (8, 1), (16, 8), (24, 1)]) {
            let cell = |lanes: Lanes| u64::from(lanes >> lane & 63);
            let monster = cell(monster);
            let rival = cell(rival);
            let a = cell(a);
            let b = cell(b);
            let c = cell(c);
            // Sorts the three gems without a branch.
            let low = a.min(b).min(c);
            let high = a.max(b).max(c);
            let gems = low | (a + b + c - low - high) << CELL_BITS | high << (2 * CELL_BITS);
            let only_slides = (needs_full_rules >> monster & 1 == 0) & (monster.abs_diff(rival) != step);
            *tilt = only_slides.then_some(Packed(
                bits >> ARMED_SHIFT << ARMED_SHIFT | monster | rival << RIVAL_SHIFT | gems << GEMS_SHIFT,
            ));
        }
        tilts
    }
}

/// The codec for 128-bit states, which can hold any position.
pub(crate) struct Wide;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct WideState {
    pieces: u64,
    ice: u64,
}

impl Codec for Wide {
    type State = WideState;

    const UNBROKEN: WideState = WideState { pieces: 0, ice: 0 };

    #[inline(always)]
    fn encode(&self, _: WideState, _: &Board, board: &Board) -> WideState {
        let portal = u64::from(board.portal.trailing_zeros());
        WideState { pieces: pack_pieces(board) | portal << EXTRA_SHIFT, ice: board.ice }
    }

    #[inline(always)]
    fn decode(&self, start: &Board, WideState { pieces, ice }: WideState) -> Board {
        Board { ice, portal: 1 << (pieces >> EXTRA_SHIFT), ..unpack_pieces(start, pieces) }
    }
}
