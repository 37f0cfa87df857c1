//! The default evaluation: a quantised neural network over [pattern features](crate::patterns), in the style of
//! NNUE (Nasu, 2018).
//!
//! 1. The first layer is sparse. Each feature's configuration selects a row of 64 weights. Each corner sums the
//!    rows of its sixteen patterns and its two [mobility features](super::mobility) into an accumulator, and applies a
//!    clipped ReLU.
//! 2. The four corners share their weights, and their activations are summed (sum pooling).
//! 3. A dense hidden layer of 16 neurons follows. Its weights depend on the phase of the game, and its biases on
//!    the number of empty squares and on both sides' mobility.
//! 4. The output is a weighted sum of those neurons, after ReLU on all but the first.
//!
//! The non-linearity lets a corner respond to several patterns together, which the classic linear model with one
//! weight for each configuration cannot. Unlike in a chess NNUE, the accumulators are summed afresh at each
//! evaluation, since a move changes many features. Only the configurations are updated incrementally.
//!
//! Inference uses integers alone, so every kernel gives the same score.

use search_core::memory::Pages;

use super::mobility::{MOBILITY_CONFIGURATIONS, MOBILITY_FEATURES_PER_CORNER, Mobility};
use crate::kernel::{ACCUMULATOR_SIZE, HIDDEN_SIZE, Kernel, Layer};
use crate::node::Node;
use crate::patterns::{FEATURES_PER_CORNER, PATTERN_ROWS, WEIGHT_SHARING};
use crate::score::SCORE_SCALE;

/// See [`phase`].
const PHASES: usize = 14;
/// A board has from 0 to 64 empty squares.
const EMPTY_COUNTS: usize = 65;
/// Each mobility from 0 to 23 has its own biases, and a greater one counts as 23.
const MOBILITY_COUNTS: usize = 24;
const BIAS_ROWS: usize = EMPTY_COUNTS + 2 * MOBILITY_COUNTS;

/// Quantisation: the integer that stands for 1.0 in the first layer. An `i8` then holds values below 2.
pub const ACCUMULATOR_SCALE: f32 = 64.0;
/// The same for the weights of the hidden layer.
const HIDDEN_SCALE: f32 = 1024.0;
/// The same for the weights of the output.
const OUTPUT_SCALE: f32 = 1024.0;
/// Dense weights are clipped to this size, so that they fit an `i16` once they are scaled.
const MAX_DENSE_WEIGHT: f32 = 31.0;
/// Hidden activations are shifted right by this many bits, to leave room in an `i32` for the output's products.
const HIDDEN_SHIFT: u32 = 7;
/// An output of 1.0 stands for this many discs.
pub const DISCS_PER_OUTPUT: f32 = 16.0;
/// The shift that removes the remaining scales from the output, and leaves the search's score units.
const OUTPUT_SHIFT: u32 =
    ((ACCUMULATOR_SCALE * HIDDEN_SCALE * OUTPUT_SCALE / DISCS_PER_OUTPUT) as i32 / SCORE_SCALE).ilog2() - HIDDEN_SHIFT;

/// All parameters except the pattern rows, in floating point, as training and files have them.
#[derive(Clone)]
#[repr(align(64))]
pub struct DenseWeights {
    /// The value that each corner's accumulator starts from, by the number of empty squares.
    pub accumulator_biases: [[f32; ACCUMULATOR_SIZE]; EMPTY_COUNTS],
    /// A position sums the three of these that [`bias_rows`] selects.
    pub hidden_biases: [[f32; HIDDEN_SIZE]; BIAS_ROWS],
    pub hidden_weights: [[[f32; ACCUMULATOR_SIZE]; HIDDEN_SIZE]; PHASES],
    pub output_weights: [[f32; HIDDEN_SIZE]; PHASES],
}

impl DenseWeights {
    pub const ZERO: Self = Self {
        accumulator_biases: [[0.0; ACCUMULATOR_SIZE]; EMPTY_COUNTS],
        hidden_biases: [[0.0; HIDDEN_SIZE]; BIAS_ROWS],
        hidden_weights: [[[0.0; ACCUMULATOR_SIZE]; HIDDEN_SIZE]; PHASES],
        output_weights: [[0.0; HIDDEN_SIZE]; PHASES],
    };

    /// Every parameter, in the order of the file.
    fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let parts = [
            self.accumulator_biases.as_flattened_mut(),
            self.hidden_biases.as_flattened_mut(),
            self.hidden_weights.as_flattened_mut().as_flattened_mut(),
            self.output_weights.as_flattened_mut(),
        ];
        parts.into_iter().flatten()
    }
}

/// Selects the hidden and output weights. Each band of ten empty squares has two phases, one for each parity.
#[inline(always)]
pub fn phase(empties: usize) -> usize {
    empties / 10 * 2 + empties % 2
}

/// The rows of hidden biases for the number of empty squares, for the mover's mobility and for the opponent's.
#[inline(always)]
pub fn bias_rows(empties: usize, mobility: Mobility) -> [usize; 3] {
    let own_mobility = mobility.own.count_ones() as usize;
    let opponent_mobility = mobility.opponent.count_ones() as usize;
    [
        empties,
        EMPTY_COUNTS + own_mobility.min(MOBILITY_COUNTS - 1),
        EMPTY_COUNTS + MOBILITY_COUNTS + opponent_mobility.min(MOBILITY_COUNTS - 1),
    ]
}

/// The quantised first-layer weights of one configuration of one pattern.
pub type Row = [i8; ACCUMULATOR_SIZE];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct AlignedRow(Row);

/// The rows that training and files keep: those of the patterns, without the copies that weight sharing makes, and then
/// those of the mobility features.
pub fn distinct_row_count() -> usize {
    WEIGHT_SHARING.distinct_rows + MOBILITY_CONFIGURATIONS
}

/// The rows that one position selects for each corner.
pub const ROWS_PER_CORNER: usize = FEATURES_PER_CORNER + MOBILITY_FEATURES_PER_CORNER;

/// For each row of the table that inference reads, its index among the distinct rows.
fn distinct_indices() -> impl Iterator<Item = usize> {
    let patterns = WEIGHT_SHARING.distinct_index.iter().map(|&index| index as usize);
    patterns.chain(WEIGHT_SHARING.distinct_rows..distinct_row_count())
}

const ROW_COUNT: usize = PATTERN_ROWS + MOBILITY_CONFIGURATIONS;

/// The quantised network, ready for inference.
pub struct Network {
    rows: Pages<AlignedRow>,
    accumulator_biases: [AlignedRow; EMPTY_COUNTS],
    hidden_biases: [[i32; HIDDEN_SIZE]; BIAS_ROWS],
    hidden_weights: [Layer; PHASES],
    output_weights: [[i32; HIDDEN_SIZE]; PHASES],
    /// The same parameters before quantisation, for saving and for further training.
    pub dense: Box<DenseWeights>,
}

/// Rounds first-layer weights to the nearest step. Weights that are too large saturate.
pub fn quantise_row(weights: &[f32; ACCUMULATOR_SIZE]) -> Row {
    weights.map(|weight| (weight * ACCUMULATOR_SCALE + 0.5_f32.copysign(weight)) as i8)
}

fn quantise(weight: f32, scale: f32) -> i32 {
    (weight.clamp(-MAX_DENSE_WEIGHT, MAX_DENSE_WEIGHT) * scale).round() as i32
}

fn quantise_layer(weights: &[[f32; ACCUMULATOR_SIZE]; HIDDEN_SIZE]) -> Layer {
    Layer(std::array::from_fn(|pair| {
        let inputs = [2 * pair, 2 * pair + 1];
        std::array::from_fn(|neuron| inputs.map(|input| quantise(weights[neuron][input], HIDDEN_SCALE) as i16))
    }))
}

#[inline(always)]
fn accumulate(accumulator: &mut Row, row: &Row) {
    for lane in 0..ACCUMULATOR_SIZE {
        accumulator[lane] = accumulator[lane].saturating_add(row[lane]);
    }
}

impl Network {
    /// Quantises `dense`, and copies each distinct row to the configurations that share it.
    pub fn new(dense: Box<DenseWeights>, distinct_row: impl Fn(usize) -> Row) -> Self {
        let mut rows = Pages::new(ROW_COUNT, || AlignedRow([0; ACCUMULATOR_SIZE]));
        for (row, index) in rows.iter_mut().zip(distinct_indices()) {
            row.0 = distinct_row(index);
        }
        let bias_scale = ACCUMULATOR_SCALE * HIDDEN_SCALE;
        Self {
            rows,
            accumulator_biases: dense.accumulator_biases.each_ref().map(|biases| AlignedRow(quantise_row(biases))),
            hidden_biases: dense.hidden_biases.map(|biases| biases.map(|bias| quantise(bias, bias_scale))),
            hidden_weights: dense.hidden_weights.each_ref().map(quantise_layer),
            output_weights: dense.output_weights.map(|weights| weights.map(|weight| quantise(weight, OUTPUT_SCALE))),
            dense,
        }
    }

    /// The first layer without the copies that weight sharing makes.
    pub fn distinct_rows(&self) -> Vec<Row> {
        let mut distinct = vec![[0; ACCUMULATOR_SIZE]; distinct_row_count()];
        for (index, row) in distinct_indices().zip(&*self.rows) {
            distinct[index] = row.0;
        }
        distinct
    }

    /// Reads the dense weights, and then the distinct rows.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (dense_bytes, row_bytes) = bytes.split_at_checked(size_of::<DenseWeights>())?;
        let mut dense = Box::new(DenseWeights::ZERO);
        for (value, &bytes) in dense.values_mut().zip(dense_bytes.as_chunks().0) {
            *value = f32::from_le_bytes(bytes);
        }
        let is_valid = row_bytes.len() == distinct_row_count() * ACCUMULATOR_SIZE
            && dense.values_mut().all(|value| value.is_finite());
        let rows = row_bytes.as_chunks().0;
        is_valid.then(|| Self::new(dense, |index| rows[index].map(u8::cast_signed)))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.dense.clone().values_mut().flat_map(|value| value.to_le_bytes()).collect();
        bytes.extend(self.distinct_rows().as_flattened().iter().map(|weight| weight.cast_unsigned()));
        bytes
    }

    /// The forward pass. It returns the search's score units, for the side to move.
    #[inline(always)]
    pub fn score(&self, kernel: impl Kernel, node: &Node) -> i32 {
        let empties = node.bits.empties() as usize;
        let rows = &self.rows[..ROW_COUNT];
        let mobility = Mobility { own: node.moves, opponent: kernel.moves(node.bits.passed()) };
        let mut pooled = [0_i16; ACCUMULATOR_SIZE];
        for (corner, configurations) in mobility.configurations().into_iter().enumerate() {
            let mut accumulator = self.accumulator_biases[empties].0;
            for feature in 0..FEATURES_PER_CORNER {
                accumulate(&mut accumulator, &rows[node.features.row(corner, feature)].0);
            }
            for configuration in configurations {
                accumulate(&mut accumulator, &rows[PATTERN_ROWS + configuration].0);
            }
            // This is a clipped ReLU: the saturating additions have already clipped the top.
            for lane in 0..ACCUMULATOR_SIZE {
                pooled[lane] += i16::from(accumulator[lane].max(0));
            }
        }

        let mut biases = [0; HIDDEN_SIZE];
        for row in bias_rows(empties, mobility) {
            for (sum, bias) in biases.iter_mut().zip(&self.hidden_biases[row]) {
                *sum += bias;
            }
        }
        let hidden = kernel.affine(&pooled, &self.hidden_weights[phase(empties)], biases);

        let mut output = 0_i32;
        for (neuron, (sum, weight)) in hidden.into_iter().zip(&self.output_weights[phase(empties)]).enumerate() {
            // Neuron 0 skips the ReLU, which gives the output a linear path from the accumulators.
            let activation = sum.max(if neuron == 0 { i32::MIN } else { 0 }) >> HIDDEN_SHIFT;
            output = output.wrapping_add(activation.wrapping_mul(*weight));
        }
        output >> OUTPUT_SHIFT
    }
}
