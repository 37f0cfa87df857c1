//! Patterns: the discs on some squares, read as a number in base 3, pick a weight from a table that
//! all symmetric copies of those squares share.

use std::sync::LazyLock;

use super::{UNITS, phase};
use crate::bits::{self, Bits};

const PHASES: usize = 6;
/// The 46 copies, rounded up for vectors.
const LANES: usize = 48;
const SHAPES: [&[u8]; 12] = [
    &[0, 1, 8, 9, 2, 16, 10, 17, 18],
    &[32, 24, 16, 8, 0, 9, 1, 2, 3, 4],
    &[9, 0, 1, 2, 3, 4, 5, 6, 7, 14],
    &[0, 2, 3, 10, 11, 12, 13, 4, 5, 7],
    &[8, 9, 10, 11, 12, 13, 14, 15],
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    &[0, 9, 18, 27, 36, 45, 54, 63],
    &[1, 10, 19, 28, 37, 46, 55],
    &[2, 11, 20, 29, 38, 47],
    &[3, 12, 21, 30, 39],
    &[4, 13, 22, 31],
];

struct Layout {
    /// For each row and each set of discs in it, what those add to every copy's number.
    rows: Vec<[u16; LANES]>,
    /// Where each copy's table begins.
    offsets: Vec<usize>,
    /// For each arrangement, its place among the weights that differ: a shape's mirror image shares one.
    shared: Vec<u32>,
    distinct: usize,
}

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let mut layout = Layout { rows: vec![[0; LANES]; 8 * 256], offsets: Vec::new(), shared: Vec::new(), distinct: 0 };
    for shape in SHAPES {
        let image = |symmetry| {
            shape.iter().map(|&square| bits::transformed(1 << square, symmetry).ilog2() as usize).collect::<Vec<_>>()
        };
        let set = |symmetry| image(symmetry).iter().map(|square| 1 << square).sum::<u64>();
        for symmetry in (0..8).filter(|&symmetry| (0..symmetry).all(|earlier| set(earlier) != set(symmetry))) {
            for (digit, square) in (0..).zip(image(symmetry)) {
                for discs in (0..256).filter(|discs| discs >> (square % 8) & 1 == 1) {
                    layout.rows[square / 8 * 256 + discs][layout.offsets.len()] += 3_u16.pow(digit);
                }
            }
            layout.offsets.push(layout.shared.len());
        }
        let mirror =
            image((1..8).find(|&symmetry| set(symmetry) == set(0) && image(symmetry) != image(0)).unwrap_or(0));
        let mut mirrored = vec![0];
        for square in image(0) {
            let worth = 3_usize.pow(mirror.iter().position(|&other| other == square).unwrap_or(0) as u32);
            mirrored = (0..3).flat_map(|disc| mirrored.iter().map(move |lower| lower + disc * worth)).collect();
        }
        let first = layout.shared.len();
        for (number, twin) in mirrored.into_iter().enumerate() {
            layout.distinct += usize::from(twin >= number);
            layout.shared.push(if twin < number { layout.shared[first + twin] } else { layout.distinct as u32 - 1 });
        }
    }
    layout
});

impl Layout {
    /// The arrangement of each copy.
    #[inline(always)]
    fn arrangements(&self, bits: Bits) -> impl Iterator<Item = usize> {
        let mut numbers = [0_u16; LANES];
        for (row, (own, other)) in bits.own.to_le_bytes().into_iter().zip(bits.other.to_le_bytes()).enumerate() {
            let (own, other) = (&self.rows[row * 256 + usize::from(own)], &self.rows[row * 256 + usize::from(other)]);
            for lane in 0..LANES {
                numbers[lane] += own[lane] + 2 * other[lane];
            }
        }
        self.offsets.iter().zip(numbers).map(|(offset, number)| offset + usize::from(number))
    }
}

/// For each phase, a weight for every arrangement; and a bonus for each number of empty squares.
pub struct Patterns {
    tables: Vec<Vec<i16>>,
    bonus: Vec<i16>,
}

/// The weights that differ, by phase, and then the bonuses; in discs.
pub struct Learner(Vec<f32>);

fn stored() -> usize {
    PHASES * LAYOUT.distinct + 65
}

impl Patterns {
    fn new(stored: &[i16]) -> Self {
        let (phases, bonus) = stored.split_at(PHASES * LAYOUT.distinct);
        let spread = |weights: &[i16]| LAYOUT.shared.iter().map(|&place| weights[place as usize]).collect();
        Self { tables: phases.chunks(LAYOUT.distinct).map(spread).collect(), bonus: bonus.to_vec() }
    }

    fn stored(&self) -> Vec<i16> {
        let mut stored = vec![0; PHASES * LAYOUT.distinct];
        for (weights, table) in stored.chunks_mut(LAYOUT.distinct).zip(&self.tables) {
            LAYOUT.shared.iter().zip(table).for_each(|(&place, &weight)| weights[place as usize] = weight);
        }
        [stored, self.bonus.clone()].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights = || bytes.as_chunks().0.iter().map(|&chunk| i16::from_le_bytes(chunk)).collect::<Vec<_>>();
        (bytes.len() == 2 * stored()).then(|| Self::new(&weights()))
    }

    pub fn to_bytes(&self) -> impl Iterator<Item = u8> {
        self.stored().into_iter().flat_map(i16::to_le_bytes)
    }

    #[inline]
    pub fn units(&self, bits: Bits) -> i32 {
        let table = &self.tables[phase(bits, PHASES)][..];
        LAYOUT.arrangements(bits).map(|at| i32::from(table[at])).sum::<i32>()
            + i32::from(self.bonus[bits.empties() as usize])
    }
}

impl Learner {
    pub fn new(start: Option<&Patterns>) -> Self {
        let discs =
            |start: &Patterns| start.stored().into_iter().map(|units| f32::from(units) / UNITS as f32).collect();
        Self(start.map_or_else(|| vec![0.0; stored()], discs))
    }

    pub fn patterns(&self) -> Patterns {
        Patterns::new(&self.0.iter().map(|discs| (discs * UNITS as f32).round() as i16).collect::<Vec<_>>())
    }

    /// Moves towards `target` discs, and gives the error before that.
    pub fn learn(&mut self, bits: Bits, target: f32, rate: f32) -> f32 {
        let (layout, mut places) = (&*LAYOUT, [0; LANES]);
        let first = phase(bits, PHASES) * layout.distinct;
        let used = layout.arrangements(bits).map(|at| first + layout.shared[at] as usize);
        let bonus = PHASES * layout.distinct + bits.empties() as usize;
        let count = places.iter_mut().zip(used.chain([bonus])).map(|(slot, place)| *slot = place).count();
        let error = target - places[..count].iter().map(|&place| self.0[place]).sum::<f32>();
        places[..count].iter().for_each(|&place| self.0[place] += rate * error);
        error.abs()
    }
}
