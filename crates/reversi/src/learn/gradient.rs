//! Gradient descent for the [patterns](crate::eval::patterns), in floating point.
//!
//! Sums are taken in a fixed order and nothing is fused, so every kernel learns the same weights.

use std::array;

use search_core::Deadline;
use search_core::local::Random;
use search_core::memory::{Pages, prefetch};

use super::{Sample, until};
use crate::eval::Arrangements;
use crate::eval::patterns::{self, DISCS, Head, Patterns, ROW_SCALE};
use crate::eval::shapes::{CORNERS, SHARING, VIEWS};
use crate::kernel::{INPUTS, Kernel, OUTPUTS};

/// The greatest sum that a corner can hold in a byte.
const CEILING: f32 = i8::MAX as f32 / ROW_SCALE;
/// The head is met in every sample, and so learns at this share of the rate.
const HEAD_PACE: f32 = 0.02;
/// A row that is met more often than once in this many samples learns more slowly.
const RARE: f32 = 10_000.0;
/// An error of more discs teaches no more than this one does.
const GREATEST_ERROR: f32 = 24.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; INPUTS]);

type Places = [[u32; VIEWS]; CORNERS];

pub struct Learner {
    head: Box<Head>,
    rows: Pages<Row>,
    /// For each row, how often it was met, and the share of the rate at which it learns.
    usage: Vec<(f32, f32)>,
    samples: f32,
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], values: &[f32; N], times: f32) {
    for at in 0..N {
        sums[at] += times * values[at];
    }
}

#[inline(always)]
fn dot(first: &[f32; OUTPUTS], second: &[f32; OUTPUTS]) -> f32 {
    let mut sums = [0.0; 4];
    for at in 0..OUTPUTS {
        sums[at % 4] += first[at] * second[at];
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

impl Learner {
    /// Rows of zeros, under neurons that differ so that they learn different things.
    pub fn untrained(random: &mut Random) -> Self {
        let (mut head, mut any) = (Box::new(Head::ZERO), |most: f32| most * (2.0 * random.fraction() as f32 - 1.0));
        head.starts.fill(array::from_fn(|_| 0.1 + any(0.1)));
        head.biases.fill([0.03; OUTPUTS]);
        head.layers.fill(array::from_fn(|_| array::from_fn(|_| any(0.25))));
        head.outputs.fill(array::from_fn(|neuron| if neuron == 0 { 1.0 } else { any(0.4) }));
        Self::new(head, &[])
    }

    pub fn from(patterns: &Patterns) -> Self {
        let (head, rows) = patterns.parts();
        Self::new(head, &rows)
    }

    fn new(head: Box<Head>, stored: &[patterns::Row]) -> Self {
        let mut rows = Pages::new(SHARING.distinct, || Row([0.0; INPUTS]));
        rows.iter_mut()
            .zip(stored)
            .for_each(|(row, stored)| row.0 = stored.map(|weight| f32::from(weight) / ROW_SCALE));
        Self { head, usage: vec![(0.0, 0.0); rows.len()], rows, samples: 0.0 }
    }

    pub fn patterns(&self) -> Patterns {
        Patterns::new(self.head.clone(), &self.rows.iter().map(|row| patterns::rounded(&row.0)).collect::<Vec<_>>())
    }

    /// Takes a step towards each of `samples`, and gives the mean error before those, in discs.
    pub fn learn<K: Kernel>(&mut self, kernel: K, samples: &[Sample], rate: f32, deadline: &Deadline) -> f64 {
        let places_of = |sample: &Sample| -> Places {
            kernel.enter(
                #[inline(always)]
                || {
                    let (arrangements, shared) = (Arrangements::of(sample.bits), &SHARING.places[..]);
                    array::from_fn(|corner| array::from_fn(|view| shared[arrangements.row(corner, view)]))
                },
            )
        };
        self.set_paces(until(deadline, samples.iter().step_by(8)).map(places_of));
        let (mut errors, mut places) = (0.0, samples.first().map(places_of).unwrap_or_default());
        for (at, sample) in until(deadline, samples.iter().enumerate()) {
            // The rows are scattered over more memory than the near caches hold.
            let next = samples.get(at + 1).map_or(places, places_of);
            for &place in next.as_flattened() {
                prefetch(&self.rows[place as usize].0[0]);
                prefetch(&self.rows[place as usize].0[INPUTS / 2]);
            }
            errors += f64::from(kernel.enter(
                #[inline(always)]
                || self.step(kernel, sample, &places, rate),
            ));
            places = next;
        }
        errors / samples.len().max(1) as f64
    }

    fn set_paces(&mut self, met: impl Iterator<Item = Places>) {
        for places in met {
            places.as_flattened().iter().for_each(|&place| self.usage[place as usize].0 += 1.0);
            self.samples += 1.0;
        }
        // Halving keeps the counts where adding one still changes them.
        let fading = if self.samples > 1e6 { 0.5 } else { 1.0 };
        for (count, pace) in &mut self.usage {
            (*count, *pace) = (*count * fading, (1.0 + *count * RARE / self.samples.max(1.0)).sqrt().sqrt().recip());
        }
        self.samples *= fading;
    }

    #[inline(always)]
    fn step(&mut self, kernel: impl Kernel, sample: &Sample, places: &Places, rate: f32) -> f32 {
        let (head, empties) = (&mut *self.head, sample.bits.empties() as usize);
        let (mut corners, mut pooled) = ([head.starts[empties]; CORNERS], [0.0; INPUTS]);
        for (corner, places) in corners.iter_mut().zip(places) {
            let mut sums = *corner;
            for &place in places {
                add(&mut sums, &self.rows[place as usize].0, 1.0);
            }
            for at in 0..INPUTS {
                pooled[at] += sums[at].clamp(0.0, CEILING);
            }
            *corner = sums;
        }
        let causes = patterns::causes(kernel, sample.bits, kernel.moves(sample.bits));
        let (layer, outputs) =
            (&mut head.layers[patterns::phase(empties)], &mut head.outputs[patterns::phase(empties)]);
        let mut neurons = [0.0; OUTPUTS];
        for cause in causes {
            add(&mut neurons, &head.biases[cause], 1.0);
        }
        for (weights, input) in layer.iter().zip(pooled) {
            add(&mut neurons, weights, input);
        }
        let mut firing = [0.0; OUTPUTS];
        for at in 0..OUTPUTS {
            firing[at] = if at == 0 || neurons[at] > 0.0 { 1.0 } else { 0.0 };
            neurons[at] *= firing[at];
        }
        let error = sample.discs - DISCS * dot(&neurons, outputs);

        let (pull, slow) = (error.clamp(-GREATEST_ERROR, GREATEST_ERROR) / DISCS, rate * HEAD_PACE);
        let (mut neuron_pulls, mut input_pulls) = ([0.0; OUTPUTS], [0.0; INPUTS]);
        for at in 0..OUTPUTS {
            neuron_pulls[at] = pull * outputs[at] * firing[at];
        }
        add(outputs, &neurons, slow * pull);
        for cause in causes {
            add(&mut head.biases[cause], &neuron_pulls, slow);
        }
        for at in 0..INPUTS {
            input_pulls[at] = dot(&layer[at], &neuron_pulls);
            add(&mut layer[at], &neuron_pulls, slow * pooled[at]);
        }
        for (corner, places) in corners.iter().zip(places) {
            let mut pulls = [0.0; INPUTS];
            for at in 0..INPUTS {
                pulls[at] = if (corner[at] > 0.0) & (corner[at] < CEILING) { input_pulls[at] } else { 0.0 };
            }
            add(&mut head.starts[empties], &pulls, slow);
            for &place in places {
                add(&mut self.rows[place as usize].0, &pulls, rate * self.usage[place as usize].1);
            }
        }
        error.abs()
    }
}
