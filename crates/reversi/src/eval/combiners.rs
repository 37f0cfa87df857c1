//! The three ways to combine the heuristics, each with its step of gradient descent.

use search_core::local::Random;

use super::heuristics::{CLASSES, COUNT, Inputs};
use super::{Combiner, phase};
use crate::bits::Bits;

const PHASES: usize = 4;
const HIDDEN: usize = 16;
/// The heuristics, the time and a constant.
const WIDTH: usize = COUNT + 2;
/// These bring each heuristic to about one, and an output of one to so many discs.
const SCALES: [f32; COUNT] = [1.0 / 16.0, 1.0 / 8.0, 1.0 / 12.0, 3.0, 3.0, 0.5];
const DISCS: f32 = 16.0;
/// The perceptron's output levels off at a wipe-out.
const CEILING: f32 = 64.0 / DISCS;

/// Where each part begins among the weights.
const SQUARES: usize = 0;
const ALGEBRAIC: usize = SQUARES + PHASES * CLASSES.len();
const PERCEPTRON: usize = ALGEBRAIC + 2 * COUNT;
const FIRST_LAYER: usize = PERCEPTRON + PHASES * WIDTH;
const SECOND_LAYER: usize = FIRST_LAYER + HIDDEN * WIDTH;
const ALL: usize = SECOND_LAYER + HIDDEN;

#[derive(Clone)]
pub struct Small([f32; ALL]);

fn dot(weights: &[f32], inputs: &[f32]) -> f32 {
    inputs.iter().zip(weights).map(|(input, weight)| input * weight).sum()
}

fn nudge(weights: &mut [f32], inputs: &[f32], by: f32) {
    weights.iter_mut().zip(inputs).for_each(|(weight, input)| *weight += by * input);
}

fn scaled(inputs: &Inputs) -> [f32; WIDTH] {
    let rest = [2.0 * inputs.time - 1.0, 1.0];
    std::array::from_fn(|at| if at < COUNT { inputs.heuristics[at] * SCALES[at] } else { rest[at - COUNT] })
}

/// Each heuristic as it counts at the start, and as it counts at the end.
fn by_time(inputs: &Inputs) -> [f32; 2 * COUNT] {
    let scaled = scaled(inputs);
    std::array::from_fn(|at| scaled[at % COUNT] * if at < COUNT { 1.0 - inputs.time } else { inputs.time })
}

impl Small {
    pub const BYTES: usize = 4 * ALL;

    /// Zeros, but for the network, whose neurons must differ to learn different things.
    pub fn untrained(random: &mut Random) -> Self {
        Self(std::array::from_fn(|at| if at < FIRST_LAYER { 0.0 } else { 0.6 * random.fraction() as f32 - 0.3 }))
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights: Vec<_> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&chunk| f32::from_le_bytes(chunk))
            .filter(|weight| weight.is_finite())
            .collect();
        weights.try_into().ok().map(Self)
    }

    pub fn to_bytes(&self) -> impl Iterator<Item = u8> {
        self.0.into_iter().flat_map(f32::to_le_bytes)
    }

    #[inline]
    pub fn inputs(&self, bits: Bits) -> Inputs {
        Inputs::new(bits, &self.0[SQUARES + phase(bits, PHASES) * CLASSES.len()..])
    }

    fn hidden(&self, scaled: &[f32; WIDTH]) -> [f32; HIDDEN] {
        std::array::from_fn(|neuron| dot(&self.0[FIRST_LAYER + neuron * WIDTH..], scaled).max(0.0))
    }

    fn output(&self, combiner: Combiner, bits: Bits, inputs: &Inputs) -> f32 {
        match combiner {
            Combiner::Algebraic => dot(&self.0[ALGEBRAIC..], &by_time(inputs)),
            Combiner::Perceptron => {
                CEILING * (dot(&self.0[PERCEPTRON + phase(bits, PHASES) * WIDTH..], &scaled(inputs)) / CEILING).tanh()
            }
            _ => dot(&self.0[SECOND_LAYER..], &self.hidden(&scaled(inputs))),
        }
    }

    pub fn discs(&self, combiner: Combiner, bits: Bits) -> f32 {
        DISCS * self.output(combiner, bits, &self.inputs(bits))
    }

    /// Moves all three towards `target` discs.
    pub fn learn(&mut self, bits: Bits, target: f32, rate: f32) {
        let (inputs, phase) = (self.inputs(bits), phase(bits, PHASES));
        let [algebraic, perceptron, mlp] = [Combiner::Algebraic, Combiner::Perceptron, Combiner::Mlp]
            .map(|combiner| self.output(combiner, bits, &inputs));
        let step = |output: f32| rate * (target / DISCS - output).clamp(-2.0, 2.0);
        let (scaled, hidden) = (scaled(&inputs), self.hidden(&scaled(&inputs)));

        // The tables learn what the other heuristics leave unexplained, so their own weight stays at one.
        nudge(&mut self.0[SQUARES + phase * CLASSES.len()..], &inputs.held, DISCS * step(algebraic) / 4.0);
        nudge(&mut self.0[ALGEBRAIC..], &by_time(&inputs), step(algebraic));
        (self.0[ALGEBRAIC], self.0[ALGEBRAIC + COUNT]) = (1.0, 1.0);
        nudge(
            &mut self.0[PERCEPTRON + phase * WIDTH..],
            &scaled,
            step(perceptron) * (1.0 - (perceptron / CEILING).powi(2)),
        );
        for neuron in (0..HIDDEN).filter(|&neuron| hidden[neuron] > 0.0) {
            let by = step(mlp) * self.0[SECOND_LAYER + neuron];
            nudge(&mut self.0[FIRST_LAYER + neuron * WIDTH..], &scaled, by);
        }
        nudge(&mut self.0[SECOND_LAYER..], &hidden, step(mlp));
    }
}
