//! Stochastic gradient descent for the [pattern network](crate::eval::network), on a floating-point copy of it.
//!
//! The loss is Huber's. Sums are taken in a fixed order and without fused multiply-add, so that every kernel
//! learns the same weights.

use std::array;
use std::hint::black_box;

use search_core::Deadline;
use search_core::local::Random;
use search_core::memory::{Pages, prefetch};

use super::sample::Sample;
use super::work::until;
use crate::bitboard::Bitboards;
use crate::eval::mobility::Mobility;
use crate::eval::network::{self, ACCUMULATOR_SCALE, DISCS_PER_OUTPUT, DenseWeights, Network, ROWS_PER_CORNER};
use crate::kernel::{ACCUMULATOR_SIZE, HIDDEN_SIZE, Kernel};
use crate::patterns::{CORNER_COUNT, FEATURES_PER_CORNER, Features, WEIGHT_SHARING};

/// The top of the clipped ReLU, which is where the quantised accumulator saturates.
const MAX_ACTIVATION: f32 = i8::MAX as f32 / ACCUMULATOR_SCALE;
/// The dense weights are updated by far more samples than any row is, so they learn at this share of the rate.
const DENSE_RATE_FACTOR: f32 = 0.04;
/// The rarest rows learn at this multiple of the rate.
const ROW_RATE_FACTOR: f32 = 2.0;
/// A row that is active more often than once in this many samples gets a markedly lower learning rate.
const RARE_ROW_PERIOD: f32 = 10_000.0;
/// Row frequencies are estimated from one sample in this many.
const FREQUENCY_STRIDE: usize = 8;
/// Beyond this many samples the counts are halved, which keeps them where an `f32` can still add 1.
const MAX_COUNTED_SAMPLES: f32 = 1e6;
/// The threshold of the Huber loss, in discs: a larger error gives no larger gradient.
const MAX_ERROR: f32 = 24.0;

/// Numbers that begin on a cache line, so that no vector of them straddles two.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned<T>(T);

type Row = Aligned<[f32; ACCUMULATOR_SIZE]>;

/// The `f32`s in a cache line, and in the widest vector.
const LANES: usize = 16;

/// What one position selects in the network.
#[derive(Clone, Copy)]
struct Inputs {
    /// For each feature of each corner, a distinct row.
    rows: [[u32; ROWS_PER_CORNER]; CORNER_COUNT],
    bias_rows: [usize; 3],
}

impl Inputs {
    #[inline(always)]
    fn of(kernel: impl Kernel, bits: Bitboards) -> Self {
        let features = Features::of(bits);
        let mobility = Mobility { own: kernel.moves(bits), opponent: kernel.moves(bits.passed()) };
        let sharing = &*WEIGHT_SHARING;
        let mut rows = [[0; ROWS_PER_CORNER]; CORNER_COUNT];
        for (corner, configurations) in mobility.configurations().into_iter().enumerate() {
            let (pattern_rows, mobility_rows) = rows[corner].split_at_mut(FEATURES_PER_CORNER);
            for (feature, row) in pattern_rows.iter_mut().enumerate() {
                *row = sharing.distinct_index[features.row(corner, feature)];
            }
            for (row, configuration) in mobility_rows.iter_mut().zip(configurations) {
                *row = (sharing.distinct_rows + configuration) as u32;
            }
        }
        Self { rows, bias_rows: network::bias_rows(bits.empties() as usize, mobility) }
    }
}

#[derive(Clone, Copy, Default)]
struct RowUsage {
    /// How often the row was active in the samples that were counted.
    count: f32,
    /// The factor on the row's learning rate.
    rate_factor: f32,
}

/// The network as it is trained.
pub struct FloatNetwork {
    dense: Box<DenseWeights>,
    rows: Pages<Row>,
    usage: Vec<RowUsage>,
    counted_samples: f32,
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], factor: f32) {
    for i in 0..N {
        sums[i] += factor * values[i];
    }
}

/// The products of a dot product, summed by lane. That lets the compiler vectorise without changing the order.
#[inline(always)]
fn partial_sums<const N: usize>(first: &[f32; N], second: &[f32; N]) -> [f32; LANES] {
    let mut sums = [0.0; LANES];
    for (first, second) in first.as_chunks::<LANES>().0.iter().zip(second.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += first[lane] * second[lane];
        }
    }
    sums
}

#[inline(always)]
fn total(sums: &[f32; LANES]) -> f32 {
    let mut quarters = [0.0; 4];
    for lane in 0..4 {
        quarters[lane] = (sums[lane] + sums[lane + 8]) + (sums[lane + 4] + sums[lane + 12]);
    }
    (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
}

fn uniform(random: &mut Random, radius: f32) -> f32 {
    radius * (2.0 * random.fraction() as f32 - 1.0)
}

impl FloatNetwork {
    /// The rows start at zero. The dense weights are random, to break the neurons' symmetry, and the biases are
    /// slightly positive, so that no ReLU starts dead.
    pub fn untrained(random: &mut Random) -> Self {
        let mut dense = Box::new(DenseWeights::ZERO);
        dense.hidden_biases.fill([0.03; HIDDEN_SIZE]);
        dense.output_weights.fill(array::from_fn(|neuron| if neuron == 0 { 1.0 } else { uniform(random, 0.4) }));
        Self::new(dense, &[], random)
    }

    pub fn dequantised(network: &Network, random: &mut Random) -> Self {
        Self::new(network.dense.clone(), &network.distinct_rows(), random)
    }

    /// A lane of the accumulator that no neuron reads would never learn, so it gets random weights. Such lanes are all
    /// those of an untrained network, and those that a narrower network was padded with.
    fn new(mut dense: Box<DenseWeights>, quantised_rows: &[network::Row], random: &mut Random) -> Self {
        for lane in 0..ACCUMULATOR_SIZE {
            if dense.hidden_weights.as_flattened().iter().all(|weights| weights[lane] == 0.0) {
                let bias = 0.1 + uniform(random, 0.1);
                dense.accumulator_biases.iter_mut().for_each(|biases| biases[lane] = bias);
                for neuron in 0..HIDDEN_SIZE {
                    let weight = uniform(random, (2.0 / ACCUMULATOR_SIZE as f32).sqrt());
                    dense.hidden_weights.iter_mut().for_each(|layer| layer[neuron][lane] = weight);
                }
            }
        }
        let mut rows = Pages::new(network::distinct_row_count(), || Aligned([0.0; ACCUMULATOR_SIZE]));
        for (row, quantised) in rows.iter_mut().zip(quantised_rows) {
            row.0 = quantised.map(|weight| f32::from(weight) / ACCUMULATOR_SCALE);
        }
        Self { dense, usage: vec![RowUsage::default(); rows.len()], rows, counted_samples: 0.0 }
    }

    pub fn quantised(&self) -> Network {
        Network::new(self.dense.clone(), |index| network::quantise_row(&self.rows[index].0))
    }

    /// Takes one step for each of `samples`. Returns the mean absolute error before each step, in discs.
    pub fn train<K: Kernel>(&mut self, kernel: K, samples: &[Sample], rate: f32, deadline: &Deadline) -> f64 {
        let inputs = |sample: &Sample| {
            kernel.enter(
                #[inline(always)]
                || Inputs::of(kernel, sample.bits),
            )
        };
        self.adapt_row_rates(until(deadline, samples.iter().step_by(FREQUENCY_STRIDE)).map(inputs));
        let mut total_error = 0.0;
        let Some(mut current) = samples.first().map(inputs) else { return total_error };
        for (index, sample) in until(deadline, samples.iter().enumerate()) {
            let next = samples.get(index + 1).map_or(current, inputs);
            total_error += f64::from(kernel.enter(
                #[inline(always)]
                || self.step(sample, &current, &next, rate),
            ));
            current = next;
        }
        total_error / samples.len() as f64
    }

    /// Gives each row its own learning rate, which falls with the power 3/8 of the row's frequency. As with
    /// AdaGrad, rare configurations then take larger steps than common ones.
    fn adapt_row_rates(&mut self, positions: impl Iterator<Item = Inputs>) {
        for inputs in positions {
            for &row in inputs.rows.as_flattened() {
                self.usage[row as usize].count += 1.0;
            }
            self.counted_samples += 1.0;
        }
        let decay = if self.counted_samples > MAX_COUNTED_SAMPLES { 0.5 } else { 1.0 };
        for usage in &mut self.usage {
            let relative_frequency = usage.count * RARE_ROW_PERIOD / self.counted_samples.max(1.0);
            // Square roots are rounded alike on every processor, which `powf` is not.
            let fourth_root = (1.0 + relative_frequency).sqrt().sqrt();
            usage.rate_factor = ROW_RATE_FACTOR / (fourth_root * fourth_root.sqrt());
            usage.count *= decay;
        }
        self.counted_samples *= decay;
    }

    /// One forward and one backward pass. Returns the absolute error before the step.
    ///
    /// The rows do not fit the nearer caches, so those of the `next` sample are prefetched between the updates.
    #[inline(always)]
    fn step(&mut self, sample: &Sample, inputs: &Inputs, next: &Inputs, rate: f32) -> f32 {
        let dense = &mut *self.dense;
        let empties = sample.bits.empties() as usize;

        // The forward pass follows `Network::score`.
        let mut accumulators = [Aligned(dense.accumulator_biases[empties]); CORNER_COUNT];
        let mut pooled = [0.0; ACCUMULATOR_SIZE];
        for (Aligned(accumulator), rows) in accumulators.iter_mut().zip(&inputs.rows) {
            let mut sums = *accumulator;
            for &row in rows {
                add_scaled(&mut sums, &self.rows[row as usize].0, 1.0);
            }
            for lane in 0..ACCUMULATOR_SIZE {
                pooled[lane] += sums[lane].clamp(0.0, MAX_ACTIVATION);
            }
            *accumulator = sums;
        }
        let hidden_weights = &mut dense.hidden_weights[network::phase(empties)];
        let output_weights = &mut dense.output_weights[network::phase(empties)];
        let mut hidden = [0.0; HIDDEN_SIZE];
        for row in inputs.bias_rows {
            add_scaled(&mut hidden, &dense.hidden_biases[row], 1.0);
        }
        let mut products = Aligned([[0.0; LANES]; HIDDEN_SIZE]);
        for (sums, weights) in products.0.iter_mut().zip(&*hidden_weights) {
            *sums = partial_sums(weights, &pooled);
        }
        // Without this barrier, the compiler does the loop above in the narrow vectors of the one below.
        for (sum, sums) in hidden.iter_mut().zip(&black_box(&products).0) {
            *sum += total(sums);
        }
        let mut relu_slopes = [0.0; HIDDEN_SIZE];
        for neuron in 0..HIDDEN_SIZE {
            relu_slopes[neuron] = if neuron == 0 || hidden[neuron] > 0.0 { 1.0 } else { 0.0 };
            hidden[neuron] *= relu_slopes[neuron];
        }
        let error = sample.target - DISCS_PER_OUTPUT * total(&partial_sums(&hidden, output_weights));

        // Backpropagation. Each delta is minus the gradient of the loss, so it is added to the weights.
        let output_delta = error.clamp(-MAX_ERROR, MAX_ERROR) / DISCS_PER_OUTPUT;
        let dense_rate = rate * DENSE_RATE_FACTOR;
        let mut hidden_deltas = [0.0; HIDDEN_SIZE];
        let mut pooled_deltas = [0.0; ACCUMULATOR_SIZE];
        for neuron in 0..HIDDEN_SIZE {
            hidden_deltas[neuron] = output_delta * output_weights[neuron] * relu_slopes[neuron];
        }
        add_scaled(output_weights, &hidden, dense_rate * output_delta);
        for row in inputs.bias_rows {
            add_scaled(&mut dense.hidden_biases[row], &hidden_deltas, dense_rate);
        }
        for (weights, delta) in hidden_weights.iter_mut().zip(hidden_deltas) {
            add_scaled(&mut pooled_deltas, weights, delta);
            add_scaled(weights, &pooled, dense_rate * delta);
        }
        for (corner, Aligned(accumulator)) in accumulators.iter().enumerate() {
            let mut deltas = [0.0; ACCUMULATOR_SIZE];
            for lane in 0..ACCUMULATOR_SIZE {
                let is_unclipped = (accumulator[lane] > 0.0) & (accumulator[lane] < MAX_ACTIVATION);
                deltas[lane] = if is_unclipped { pooled_deltas[lane] } else { 0.0 };
            }
            add_scaled(&mut dense.accumulator_biases[empties], &deltas, dense_rate);
            for (&row, &next_row) in inputs.rows[corner].iter().zip(&next.rows[corner]) {
                self.rows[next_row as usize].0.as_chunks::<LANES>().0.iter().for_each(prefetch);
                add_scaled(&mut self.rows[row as usize].0, &deltas, rate * self.usage[row as usize].rate_factor);
            }
        }
        error.abs()
    }
}
