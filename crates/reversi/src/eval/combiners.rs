//! The three evaluations that combine the classic heuristics, and their step of stochastic gradient descent.

use search_core::local::Random;

use super::heuristics::{HEURISTIC_COUNT, Inputs, SQUARE_CLASSES};
use crate::bitboard::Bitboards;

/// An evaluation function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias("evaluation", "NNUE"))]
#[non_exhaustive]
pub enum Combiner {
    /// A tapered sum of the heuristics: each weight moves linearly from an opening value to an endgame value.
    Algebraic,
    /// A single neuron over the heuristics, with separate weights for each quarter of the game.
    Perceptron,
    /// A multilayer perceptron with one hidden layer, over the heuristics and the progress of the game.
    Mlp,
    /// An NNUE-style network over 64 pattern features, which uses none of the heuristics. It is the strongest.
    #[default]
    Patterns,
}

impl Combiner {
    /// Every combiner.
    pub const ALL: &[Self] = &[Self::Algebraic, Self::Perceptron, Self::Mlp, Self::Patterns];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["algebraic", "perceptron", "mlp", "patterns"][self as usize]
    }
}

/// The square tables and the perceptron have separate weights for each quarter of the game.
const PHASES: usize = 4;
const HIDDEN_NEURONS: usize = 16;
/// The inputs are the heuristics, the progress of the game, and a constant for the bias.
const INPUT_COUNT: usize = HEURISTIC_COUNT + 2;
/// These bring each heuristic to a size of about 1, so that one learning rate suits them all.
const INPUT_SCALES: [f32; HEURISTIC_COUNT] = [1.0 / 16.0, 1.0 / 8.0, 1.0 / 12.0, 3.0, 3.0, 0.5];
/// An output of 1.0 stands for this many discs.
const DISCS_PER_OUTPUT: f32 = 16.0;
/// The perceptron's tanh saturates at this output, which is a wipe-out.
const MAX_OUTPUT: f32 = 64.0 / DISCS_PER_OUTPUT;
/// Errors are clipped to this output (32 discs), so that an outlier cannot make a large step.
const MAX_ERROR: f32 = 2.0;

// The offset of each part in the one array of weights, which is also the layout of the file.
const SQUARE_TABLES: usize = 0;
const ALGEBRAIC: usize = SQUARE_TABLES + PHASES * SQUARE_CLASSES.len();
const PERCEPTRON: usize = ALGEBRAIC + 2 * HEURISTIC_COUNT;
const MLP_HIDDEN: usize = PERCEPTRON + PHASES * INPUT_COUNT;
const MLP_OUTPUT: usize = MLP_HIDDEN + HIDDEN_NEURONS * INPUT_COUNT;
const WEIGHT_COUNT: usize = MLP_OUTPUT + HIDDEN_NEURONS;

/// The weights of the square tables, the algebraic sum, the perceptron and the MLP.
#[derive(Clone)]
pub struct HeuristicModels([f32; WEIGHT_COUNT]);

#[inline(always)]
fn phase(bits: Bitboards) -> usize {
    (60_u32.saturating_sub(bits.empties()) as usize * PHASES / 60).min(PHASES - 1)
}

/// The dot product of `inputs` with as many of `weights`.
fn dot(weights: &[f32], inputs: &[f32]) -> f32 {
    inputs.iter().zip(weights).map(|(input, weight)| input * weight).sum()
}

/// The delta rule: adds `step` times each input to its weight.
fn update(weights: &mut [f32], inputs: &[f32], step: f32) {
    for (weight, input) in weights.iter_mut().zip(inputs) {
        *weight += step * input;
    }
}

/// The input vector of the perceptron and the MLP.
fn normalised(inputs: &Inputs) -> [f32; INPUT_COUNT] {
    let extra = [2.0 * inputs.progress - 1.0, 1.0];
    std::array::from_fn(|i| {
        if i < HEURISTIC_COUNT { inputs.heuristics[i] * INPUT_SCALES[i] } else { extra[i - HEURISTIC_COUNT] }
    })
}

/// The input vector of the algebraic sum: each heuristic's share for its opening weight, and then for its endgame
/// weight.
fn tapered(inputs: &Inputs) -> [f32; 2 * HEURISTIC_COUNT] {
    let normalised = normalised(inputs);
    std::array::from_fn(|i| {
        normalised[i % HEURISTIC_COUNT] * if i < HEURISTIC_COUNT { 1.0 - inputs.progress } else { inputs.progress }
    })
}

impl HeuristicModels {
    pub const BYTES: usize = size_of::<f32>() * WEIGHT_COUNT;

    /// The linear weights start at zero. The MLP's start at random within 0.3, to break its neurons' symmetry.
    pub fn untrained(random: &mut Random) -> Self {
        Self(std::array::from_fn(|i| if i < MLP_HIDDEN { 0.0 } else { 0.6 * random.fraction() as f32 - 0.3 }))
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights: Vec<_> = bytes.as_chunks().0.iter().map(|&chunk| f32::from_le_bytes(chunk)).collect();
        let weights: [f32; WEIGHT_COUNT] = weights.try_into().ok()?;
        weights.iter().all(|weight| weight.is_finite()).then_some(Self(weights))
    }

    pub fn to_bytes(&self) -> impl Iterator<Item = u8> {
        self.0.into_iter().flat_map(f32::to_le_bytes)
    }

    #[inline]
    pub fn inputs(&self, bits: Bitboards) -> Inputs {
        Inputs::new(bits, &self.0[SQUARE_TABLES + phase(bits) * SQUARE_CLASSES.len()..])
    }

    /// The MLP's hidden layer, after ReLU.
    fn hidden(&self, normalised: &[f32; INPUT_COUNT]) -> [f32; HIDDEN_NEURONS] {
        std::array::from_fn(|neuron| dot(&self.0[MLP_HIDDEN + neuron * INPUT_COUNT..], normalised).max(0.0))
    }

    fn output(&self, combiner: Combiner, bits: Bitboards, inputs: &Inputs) -> f32 {
        match combiner {
            Combiner::Algebraic => dot(&self.0[ALGEBRAIC..], &tapered(inputs)),
            Combiner::Perceptron => {
                let sum = dot(&self.0[PERCEPTRON + phase(bits) * INPUT_COUNT..], &normalised(inputs));
                MAX_OUTPUT * (sum / MAX_OUTPUT).tanh()
            }
            _ => dot(&self.0[MLP_OUTPUT..], &self.hidden(&normalised(inputs))),
        }
    }

    pub fn discs(&self, combiner: Combiner, bits: Bitboards) -> f32 {
        DISCS_PER_OUTPUT * self.output(combiner, bits, &self.inputs(bits))
    }

    /// Takes one step of gradient descent towards `target` discs, in all three models.
    pub fn train(&mut self, bits: Bitboards, target: f32, rate: f32) {
        let inputs = self.inputs(bits);
        let phase = phase(bits);
        let normalised = normalised(&inputs);
        let step = |output: f32| rate * (target / DISCS_PER_OUTPUT - output).clamp(-MAX_ERROR, MAX_ERROR);

        // The square tables are trained through the algebraic sum, on what its other terms leave unexplained. Their
        // own weights in that sum stay at 1, so that the tables are in discs.
        let algebraic_step = step(self.output(Combiner::Algebraic, bits, &inputs));
        let table = &mut self.0[SQUARE_TABLES + phase * SQUARE_CLASSES.len()..];
        update(table, &inputs.class_leads, DISCS_PER_OUTPUT * algebraic_step / 4.0);
        update(&mut self.0[ALGEBRAIC..], &tapered(&inputs), algebraic_step);
        self.0[ALGEBRAIC] = 1.0;
        self.0[ALGEBRAIC + HEURISTIC_COUNT] = 1.0;

        let output = self.output(Combiner::Perceptron, bits, &inputs);
        let tanh_slope = 1.0 - (output / MAX_OUTPUT).powi(2);
        update(&mut self.0[PERCEPTRON + phase * INPUT_COUNT..], &normalised, step(output) * tanh_slope);

        // Backpropagation reaches only the neurons whose ReLU is active.
        let mlp_step = step(self.output(Combiner::Mlp, bits, &inputs));
        let hidden = self.hidden(&normalised);
        for neuron in (0..HIDDEN_NEURONS).filter(|&neuron| hidden[neuron] > 0.0) {
            let neuron_step = mlp_step * self.0[MLP_OUTPUT + neuron];
            update(&mut self.0[MLP_HIDDEN + neuron * INPUT_COUNT..], &normalised, neuron_step);
        }
        update(&mut self.0[MLP_OUTPUT..], &hidden, mlp_step);
    }
}
