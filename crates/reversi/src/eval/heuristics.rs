//! The classic Othello heuristics. Each compares the side to move with its opponent.

use crate::bitboard::{self, Bitboards, CORNERS};
use crate::kernel::{Kernel, Portable};

/// A hand-crafted feature of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The value of the squares held, in discs, from a learnt disc-square table for each quarter of the game.
    Squares,
    /// The lead in discs, times the share of the game that has been played.
    Discs,
    /// The lead in stable discs, which can never be flipped. A corner counts three times.
    Stable,
    /// The opponent's frontier discs (those next to an empty square) less the mover's, as a share of both.
    Frontier,
    /// The lead in legal moves, as a share of both sides'.
    Mobility,
    /// 1 if the mover gets the last move unless somebody passes, and otherwise -1.
    Parity,
}

pub const HEURISTIC_COUNT: usize = 6;
/// The squares that the board's symmetries make alike: a1, b1, c1, d1, b2, c2, d2, c3, d3 and d4.
pub const SQUARE_CLASSES: [u64; 10] = [
    CORNERS,
    0x4281_0000_0000_8142,
    0x2400_8100_0081_0024,
    0x1800_0081_8100_0018,
    0x0042_0000_0000_4200,
    0x0024_4200_0042_2400,
    0x0018_0042_4200_1800,
    0x0000_2400_0024_0000,
    0x0000_1824_2418_0000,
    0x0000_0018_1800_0000,
];

impl Heuristic {
    /// Every heuristic.
    pub const ALL: &[Self] = &[Self::Squares, Self::Discs, Self::Stable, Self::Frontier, Self::Mobility, Self::Parity];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["squares", "discs", "stable", "frontier", "mobility", "parity"][self as usize]
    }
}

/// The values that the combiners take from a position.
pub struct Inputs {
    pub heuristics: [f32; HEURISTIC_COUNT],
    /// The lead in discs within each of the [`SQUARE_CLASSES`].
    pub class_leads: [f32; SQUARE_CLASSES.len()],
    /// The share of the game that has been played, from 0 at the start to 1 on a full board.
    pub progress: f32,
}

impl Inputs {
    #[inline]
    pub fn new(bits: Bitboards, square_weights: &[f32]) -> Self {
        let lead = |own: u64, opponent: u64| own.count_ones() as f32 - opponent.count_ones() as f32;
        // The 2 keeps the divisor above zero, and damps the ratio of small counts.
        let relative_lead =
            |own: u64, opponent: u64| lead(own, opponent) / (own.count_ones() + opponent.count_ones() + 2) as f32;
        let class_leads = SQUARE_CLASSES.map(|class| lead(bits.own & class, bits.opponent & class));
        let progress = 60_u32.saturating_sub(bits.empties()) as f32 / 60.0;
        let next_to_empty = bitboard::dilated(bits.empty());
        let heuristics = [
            class_leads.iter().zip(square_weights).map(|(lead, weight)| lead * weight).sum(),
            lead(bits.own, bits.opponent) * progress,
            // The first class is the corners, which are stable and count twice more.
            lead(Portable.stable(bits), Portable.stable(bits.passed())) + 2.0 * class_leads[0],
            relative_lead(bits.opponent & next_to_empty, bits.own & next_to_empty),
            relative_lead(bits.moves(), bits.passed().moves()),
            if bits.empties() % 2 == 1 { 1.0 } else { -1.0 },
        ];
        Self { heuristics, class_leads, progress }
    }
}
