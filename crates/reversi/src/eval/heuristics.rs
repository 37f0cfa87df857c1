//! What can be said of a position at a glance, each as the mover's figure against the opponent's.

use crate::bits::{self, Bits, CORNERS};
use crate::kernel::{Kernel, Portable};

/// One thing that makes a position good for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The learnt worth of the squares held, from a table for each quarter of the game; in discs.
    Squares,
    /// The lead in discs, times the share of the game that has been played.
    Discs,
    /// The lead in discs that can never flip, in which a corner counts three times.
    Stable,
    /// The opponent's discs beside an empty square less the mover's, as a share of both.
    Frontier,
    /// The lead in legal moves, as a share of both sides'.
    Mobility,
    /// 1 if the mover gets the last move unless somebody passes, and otherwise -1.
    Parity,
}

pub const COUNT: usize = 6;
/// The squares that the board's symmetries make alike: a1, b1, c1, d1, b2, c2, d2, c3, d3 and d4.
pub const CLASSES: [u64; 10] = [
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

pub struct Inputs {
    pub heuristics: [f32; COUNT],
    /// The lead in each of the [`CLASSES`].
    pub held: [f32; CLASSES.len()],
    /// From 0 at the start to 1 on a full board.
    pub time: f32,
}

impl Inputs {
    #[inline]
    pub fn new(bits: Bits, square_weights: &[f32]) -> Self {
        let lead = |own: u64, other: u64| own.count_ones() as f32 - other.count_ones() as f32;
        let share = |own: u64, other: u64| lead(own, other) / (own.count_ones() + other.count_ones() + 2) as f32;
        let held = CLASSES.map(|class| lead(bits.own & class, bits.other & class));
        let (time, open) = (60_u32.saturating_sub(bits.empties()) as f32 / 60.0, bits::around(bits.empty()));
        let heuristics = [
            held.iter().zip(square_weights).map(|(held, weight)| held * weight).sum(),
            lead(bits.own, bits.other) * time,
            lead(Portable.stable(bits), Portable.stable(bits.passed())) + 2.0 * held[0],
            share(bits.other & open, bits.own & open),
            share(bits.moves(), bits.passed().moves()),
            if bits.empties() % 2 == 1 { 1.0 } else { -1.0 },
        ];
        Self { heuristics, held, time }
    }
}
