//! The patterns: a small network whose first layer is looked up rather than computed.
//!
//! Each arrangement of a [view](super::shapes) picks a row of 32 weights. A corner adds up the rows of its
//! sixteen views and drops what is below zero, so that it can notice what holds in several views at once,
//! which a single weight for each arrangement cannot. The sum over the four corners, with both sides' numbers
//! of moves, feeds sixteen neurons that differ by phase of the game. All of it is in whole numbers, so that
//! every kernel gives the same value.

use search_core::memory::Pages;

use super::UNITS;
use super::shapes::{CORNERS, FIRST_ROWS, SHARING, VIEWS};
use crate::bits::Bits;
use crate::kernel::{INPUTS, Kernel, Layer, OUTPUTS};
use crate::rules::Node;

/// Ten empty squares each, for an even and for an odd number.
const PHASES: usize = 14;
const EMPTIES: usize = 65;
/// More moves count as this many less one.
const MOBILITIES: usize = 24;

/// The whole numbers that stand for one: in a row, in the weights of a neuron, and in those of the output.
pub const ROW_SCALE: f32 = 64.0;
const LAYER_SCALE: f32 = 1024.0;
const OUTPUT_SCALE: f32 = 1024.0;
/// The neurons' values lose these bits before the output weighs them.
const NEURON_SHIFT: u32 = 7;
/// An output of one is this many discs.
pub const DISCS: f32 = 16.0;
const OUTPUT_SHIFT: u32 = ((ROW_SCALE * LAYER_SCALE * OUTPUT_SCALE / DISCS) as i32 / UNITS).ilog2() - NEURON_SHIFT;

/// Every weight but the rows, as learning has them and as files do.
#[derive(Clone)]
pub struct Head {
    /// By empty squares, what each corner begins with.
    pub starts: [[f32; INPUTS]; EMPTIES],
    /// What the neurons begin with: one of these for each of the [`causes`].
    pub biases: [[f32; OUTPUTS]; EMPTIES + 2 * MOBILITIES],
    pub layers: [[[f32; OUTPUTS]; INPUTS]; PHASES],
    /// The first neuron is linear, and the others drop what is below zero.
    pub outputs: [[f32; OUTPUTS]; PHASES],
}

impl Head {
    pub const ZERO: Self = Self {
        starts: [[0.0; INPUTS]; EMPTIES],
        biases: [[0.0; OUTPUTS]; EMPTIES + 2 * MOBILITIES],
        layers: [[[0.0; OUTPUTS]; INPUTS]; PHASES],
        outputs: [[0.0; OUTPUTS]; PHASES],
    };

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { starts, biases, layers, outputs } = self;
        let layers = layers.as_flattened_mut().as_flattened_mut();
        [starts.as_flattened_mut(), biases.as_flattened_mut(), layers, outputs.as_flattened_mut()].into_iter().flatten()
    }
}

#[inline(always)]
pub fn phase(empties: usize) -> usize {
    empties / 10 * 2 + empties % 2
}

/// The biases for the empty squares, for the mover's moves and for the opponent's.
#[inline(always)]
pub fn causes(kernel: impl Kernel, bits: Bits, moves: u64) -> [usize; 3] {
    let (own, other) = (moves.count_ones() as usize, kernel.moves(bits.passed()).count_ones() as usize);
    [bits.empties() as usize, EMPTIES + own.min(MOBILITIES - 1), EMPTIES + MOBILITIES + other.min(MOBILITIES - 1)]
}

pub type Row = [i8; INPUTS];

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Aligned(Row);

/// Long enough for any 16-bit arrangement, so that no look-up needs a check.
const ROWS: usize = FIRST_ROWS[VIEWS - 1] + (1 << 16);

pub struct Patterns {
    rows: Pages<Aligned>,
    starts: [Aligned; EMPTIES],
    biases: [[i32; OUTPUTS]; EMPTIES + 2 * MOBILITIES],
    layers: [Layer; PHASES],
    outputs: [[i32; OUTPUTS]; PHASES],
    head: Box<Head>,
}

pub fn rounded(weights: &[f32; INPUTS]) -> Row {
    weights.map(|weight| (weight * ROW_SCALE + 0.5_f32.copysign(weight)) as i8)
}

impl Patterns {
    pub const BYTES_BEFORE_ROWS: usize = size_of::<Head>();

    /// From the rows that differ.
    pub fn new(head: Box<Head>, distinct: &[Row]) -> Self {
        let mut rows = Pages::new(ROWS, || Aligned([0; INPUTS]));
        rows.iter_mut().zip(&SHARING.places).for_each(|(row, &place)| row.0 = distinct[place as usize]);
        let scaled = |weight: f32, scale: f32| (weight.clamp(-31.0, 31.0) * scale).round() as i32;
        let layer = |layer: &[[f32; OUTPUTS]; INPUTS]| {
            let pair =
                |pair: usize, neuron: usize| [0, 1].map(|at| scaled(layer[2 * pair + at][neuron], LAYER_SCALE) as i16);
            Layer(std::array::from_fn(|at| std::array::from_fn(|neuron| pair(at, neuron))))
        };
        Self {
            rows,
            starts: head.starts.each_ref().map(|start| Aligned(rounded(start))),
            biases: head.biases.map(|biases| biases.map(|bias| scaled(bias, ROW_SCALE * LAYER_SCALE))),
            layers: head.layers.each_ref().map(layer),
            outputs: head.outputs.map(|outputs| outputs.map(|output| scaled(output, OUTPUT_SCALE))),
            head,
        }
    }

    /// The head, and the rows that differ.
    pub fn parts(&self) -> (Box<Head>, Vec<Row>) {
        let mut distinct = vec![[0; INPUTS]; SHARING.distinct];
        SHARING.places.iter().zip(&*self.rows).for_each(|(&place, row)| distinct[place as usize] = row.0);
        (self.head.clone(), distinct)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let ((numbers, rows), mut head) = (bytes.split_at_checked(Self::BYTES_BEFORE_ROWS)?, Box::new(Head::ZERO));
        head.numbers().zip(numbers.as_chunks().0).for_each(|(number, &bytes)| *number = f32::from_le_bytes(bytes));
        let is_sound = rows.len() == SHARING.distinct * INPUTS && head.numbers().all(|number| number.is_finite());
        let rows: Vec<Row> = rows.as_chunks().0.iter().map(|row: &[u8; INPUTS]| row.map(u8::cast_signed)).collect();
        is_sound.then(|| Self::new(head, &rows))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut head, rows) = self.parts();
        let numbers = head.numbers().flat_map(|number| number.to_le_bytes());
        numbers.chain(rows.as_flattened().iter().map(|weight| weight.cast_unsigned())).collect()
    }

    #[inline(always)]
    pub fn units(&self, kernel: impl Kernel, node: &Node) -> i32 {
        let (empties, mut pooled) = (node.bits.empties() as usize, [0_i16; INPUTS]);
        let rows = &self.rows[..ROWS];
        for corner in 0..CORNERS {
            let mut sums = self.starts[empties].0;
            for view in 0..VIEWS {
                let row = &rows[node.arrangements.row(corner, view)].0;
                for at in 0..INPUTS {
                    sums[at] = sums[at].saturating_add(row[at]);
                }
            }
            for at in 0..INPUTS {
                pooled[at] += i16::from(sums[at].max(0));
            }
        }
        let mut biases = [0; OUTPUTS];
        for cause in causes(kernel, node.bits, node.moves) {
            for (sum, bias) in biases.iter_mut().zip(&self.biases[cause]) {
                *sum += bias;
            }
        }
        let (neurons, mut output) = (kernel.weigh(&pooled, &self.layers[phase(empties)], biases), 0_i32);
        for (at, (neuron, weight)) in neurons.into_iter().zip(&self.outputs[phase(empties)]).enumerate() {
            let value = neuron.max(if at == 0 { i32::MIN } else { 0 }) >> NEURON_SHIFT;
            output = output.wrapping_add(value.wrapping_mul(*weight));
        }
        output >> OUTPUT_SHIFT
    }
}
