//! Stochastic gradient descent for the [pattern network](crate::eval::network), on a floating-point copy of it.
//!
//! The loss is Huber's. Sums are taken in a fixed order and without fused multiply-add, so that every kernel
//! learns the same weights.

use std::array;

use search_core::Deadline;
use search_core::local::Random;
use search_core::memory::{Pages, prefetch};

use super::sample::Sample;
use super::work::until;
use crate::eval::network::{self, ACCUMULATOR_SCALE, DISCS_PER_OUTPUT, DenseWeights, Network};
use crate::kernel::{ACCUMULATOR_SIZE, HIDDEN_SIZE, Kernel};
use crate::patterns::{CORNER_COUNT, FEATURES_PER_CORNER, Features, WEIGHT_SHARING};

/// The top of the clipped ReLU, which is where the quantised accumulator saturates.
const MAX_ACTIVATION: f32 = i8::MAX as f32 / ACCUMULATOR_SCALE;
/// The dense weights are updated by far more samples than any row is, so they learn at this share of the rate.
const DENSE_RATE_FACTOR: f32 = 0.02;
/// A row that is active more often than once in this many samples gets a markedly lower learning rate.
const RARE_ROW_PERIOD: f32 = 10_000.0;
/// Row frequencies are estimated from one sample in this many.
const FREQUENCY_STRIDE: usize = 8;
/// Beyond this many samples the counts are halved, which keeps them where an `f32` can still add 1.
const MAX_COUNTED_SAMPLES: f32 = 1e6;
/// The threshold of the Huber loss, in discs: a larger error gives no larger gradient.
const MAX_ERROR: f32 = 24.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; ACCUMULATOR_SIZE]);

/// For each feature of each corner, the distinct row that it selects in one position.
type ActiveRows = [[u32; FEATURES_PER_CORNER]; CORNER_COUNT];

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

/// Four partial sums let the compiler vectorise this without changing the order of additions.
#[inline(always)]
fn dot(first: &[f32; HIDDEN_SIZE], second: &[f32; HIDDEN_SIZE]) -> f32 {
    let mut sums = [0.0; 4];
    for i in 0..HIDDEN_SIZE {
        sums[i % 4] += first[i] * second[i];
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

impl FloatNetwork {
    /// The rows start at zero. The dense weights are random, to break the neurons' symmetry, and the biases are
    /// slightly positive, so that no ReLU starts dead.
    pub fn untrained(random: &mut Random) -> Self {
        let mut dense = Box::new(DenseWeights::ZERO);
        let mut uniform = |radius: f32| radius * (2.0 * random.fraction() as f32 - 1.0);
        dense.accumulator_biases.fill(array::from_fn(|_| 0.1 + uniform(0.1)));
        dense.hidden_biases.fill([0.03; HIDDEN_SIZE]);
        dense.hidden_weights.fill(array::from_fn(|_| array::from_fn(|_| uniform(0.25))));
        dense.output_weights.fill(array::from_fn(|neuron| if neuron == 0 { 1.0 } else { uniform(0.4) }));
        Self::new(dense, &[])
    }

    pub fn dequantised(network: &Network) -> Self {
        Self::new(network.dense.clone(), &network.distinct_rows())
    }

    fn new(dense: Box<DenseWeights>, quantised_rows: &[network::Row]) -> Self {
        let mut rows = Pages::new(WEIGHT_SHARING.distinct_rows, || Row([0.0; ACCUMULATOR_SIZE]));
        for (row, quantised) in rows.iter_mut().zip(quantised_rows) {
            row.0 = quantised.map(|weight| f32::from(weight) / ACCUMULATOR_SCALE);
        }
        Self { dense, usage: vec![RowUsage::default(); rows.len()], rows, counted_samples: 0.0 }
    }

    pub fn quantised(&self) -> Network {
        let rows: Vec<_> = self.rows.iter().map(|row| network::quantise_row(&row.0)).collect();
        Network::new(self.dense.clone(), &rows)
    }

    /// Takes one step for each of `samples`. Returns the mean absolute error before each step, in discs.
    pub fn train<K: Kernel>(&mut self, kernel: K, samples: &[Sample], rate: f32, deadline: &Deadline) -> f64 {
        let active_rows = |sample: &Sample| -> ActiveRows {
            kernel.enter(
                #[inline(always)]
                || {
                    let features = Features::of(sample.bits);
                    let distinct_index = &WEIGHT_SHARING.distinct_index[..];
                    array::from_fn(|corner| array::from_fn(|feature| distinct_index[features.row(corner, feature)]))
                },
            )
        };
        self.adapt_row_rates(until(deadline, samples.iter().step_by(FREQUENCY_STRIDE)).map(active_rows));
        let mut total_error = 0.0;
        let mut active = samples.first().map(active_rows).unwrap_or_default();
        for (index, sample) in until(deadline, samples.iter().enumerate()) {
            // The rows do not fit the nearer caches, so those of the next sample are prefetched: two lines each.
            let next = samples.get(index + 1).map_or(active, active_rows);
            for &row in next.as_flattened() {
                prefetch(&self.rows[row as usize].0[0]);
                prefetch(&self.rows[row as usize].0[ACCUMULATOR_SIZE / 2]);
            }
            total_error += f64::from(kernel.enter(
                #[inline(always)]
                || self.step(kernel, sample, &active, rate),
            ));
            active = next;
        }
        total_error / samples.len().max(1) as f64
    }

    /// Gives each row its own learning rate, which falls with the fourth root of the row's frequency. As with
    /// AdaGrad, rare configurations then take larger steps than common ones.
    fn adapt_row_rates(&mut self, positions: impl Iterator<Item = ActiveRows>) {
        for active in positions {
            for &row in active.as_flattened() {
                self.usage[row as usize].count += 1.0;
            }
            self.counted_samples += 1.0;
        }
        let decay = if self.counted_samples > MAX_COUNTED_SAMPLES { 0.5 } else { 1.0 };
        for usage in &mut self.usage {
            let relative_frequency = usage.count * RARE_ROW_PERIOD / self.counted_samples.max(1.0);
            usage.rate_factor = (1.0 + relative_frequency).sqrt().sqrt().recip();
            usage.count *= decay;
        }
        self.counted_samples *= decay;
    }

    /// One forward and one backward pass. Returns the absolute error before the step.
    #[inline(always)]
    fn step(&mut self, kernel: impl Kernel, sample: &Sample, active: &ActiveRows, rate: f32) -> f32 {
        let dense = &mut *self.dense;
        let empties = sample.bits.empties() as usize;

        // The forward pass follows `Network::score`.
        let mut accumulators = [dense.accumulator_biases[empties]; CORNER_COUNT];
        let mut pooled = [0.0; ACCUMULATOR_SIZE];
        for (accumulator, rows) in accumulators.iter_mut().zip(active) {
            let mut sums = *accumulator;
            for &row in rows {
                add_scaled(&mut sums, &self.rows[row as usize].0, 1.0);
            }
            for lane in 0..ACCUMULATOR_SIZE {
                pooled[lane] += sums[lane].clamp(0.0, MAX_ACTIVATION);
            }
            *accumulator = sums;
        }
        let bias_rows = network::bias_rows(kernel, sample.bits, kernel.moves(sample.bits));
        let hidden_weights = &mut dense.hidden_weights[network::phase(empties)];
        let output_weights = &mut dense.output_weights[network::phase(empties)];
        let mut hidden = [0.0; HIDDEN_SIZE];
        for row in bias_rows {
            add_scaled(&mut hidden, &dense.hidden_biases[row], 1.0);
        }
        for (weights, input) in hidden_weights.iter().zip(pooled) {
            add_scaled(&mut hidden, weights, input);
        }
        let mut relu_slopes = [0.0; HIDDEN_SIZE];
        for neuron in 0..HIDDEN_SIZE {
            relu_slopes[neuron] = if neuron == 0 || hidden[neuron] > 0.0 { 1.0 } else { 0.0 };
            hidden[neuron] *= relu_slopes[neuron];
        }
        let error = sample.target - DISCS_PER_OUTPUT * dot(&hidden, output_weights);

        // Backpropagation. Each delta is minus the gradient of the loss, so it is added to the weights.
        let output_delta = error.clamp(-MAX_ERROR, MAX_ERROR) / DISCS_PER_OUTPUT;
        let dense_rate = rate * DENSE_RATE_FACTOR;
        let mut hidden_deltas = [0.0; HIDDEN_SIZE];
        let mut pooled_deltas = [0.0; ACCUMULATOR_SIZE];
        for neuron in 0..HIDDEN_SIZE {
            hidden_deltas[neuron] = output_delta * output_weights[neuron] * relu_slopes[neuron];
        }
        add_scaled(output_weights, &hidden, dense_rate * output_delta);
        for row in bias_rows {
            add_scaled(&mut dense.hidden_biases[row], &hidden_deltas, dense_rate);
        }
        for lane in 0..ACCUMULATOR_SIZE {
            pooled_deltas[lane] = dot(&hidden_weights[lane], &hidden_deltas);
            add_scaled(&mut hidden_weights[lane], &hidden_deltas, dense_rate * pooled[lane]);
        }
        for (accumulator, rows) in accumulators.iter().zip(active) {
            let mut deltas = [0.0; ACCUMULATOR_SIZE];
            for lane in 0..ACCUMULATOR_SIZE {
                let is_unclipped = (accumulator[lane] > 0.0) & (accumulator[lane] < MAX_ACTIVATION);
                deltas[lane] = if is_unclipped { pooled_deltas[lane] } else { 0.0 };
            }
            add_scaled(&mut dense.accumulator_biases[empties], &deltas, dense_rate);
            for &row in rows {
                add_scaled(&mut self.rows[row as usize].0, &deltas, rate * self.usage[row as usize].rate_factor);
            }
        }
        error.abs()
    }
}
