//! A multilayer perceptron with two hidden layers, a linear skip connection and one output, and its backpropagation.
//!
//! Sums are taken in a fixed order and without fused multiply-add, so that every instruction set gives the same result.

use search_core::local::Random;
use serde::{Deserialize, Serialize};

const FIRST: usize = 64;
const SECOND: usize = 32;
/// The parameters that do not depend on the number of inputs: both layers' biases, the second layer's weights, and the
/// output's weights.
const INNER_PARAMETERS: usize = FIRST + SECOND + FIRST * SECOND + SECOND;

/// The parameters, in the order of [`Layers`]. A gradient has the same shape, and so the same type.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Network(pub Vec<f32>);

/// The parts of a [`Network`].
struct Layers<T> {
    skip: T,
    first_weights: T,
    first_biases: T,
    second_weights: T,
    second_biases: T,
    output_weights: T,
}

/// The result of a forward pass, which the backward pass needs.
pub struct Activations {
    first: [f32; FIRST],
    second: [f32; SECOND],
    pub output: f32,
}

impl Network {
    /// The hidden layers get He's initialisation. Their output starts at zero, so at first the network is the linear
    /// function whose leading weights are `skip`.
    pub fn untrained(inputs: usize, skip: &[f32], random: &mut Random) -> Self {
        let mut network = Self(vec![0.0; inputs * (FIRST + 1) + INNER_PARAMETERS]);
        let layers = network.layers_mut();
        layers.skip[..skip.len()].copy_from_slice(skip);
        for (weights, fan_in) in [(layers.first_weights, inputs), (layers.second_weights, FIRST)] {
            let radius = (6.0 / fan_in as f32).sqrt();
            weights.fill_with(|| radius * (2.0 * random.fraction() as f32 - 1.0));
        }
        network
    }

    pub fn zeroed(&self) -> Self {
        Self(vec![0.0; self.0.len()])
    }

    /// Whether it has the parameters of a network with this many `inputs`.
    pub fn takes(&self, inputs: usize) -> bool {
        self.0.len() == inputs * (FIRST + 1) + INNER_PARAMETERS && self.0.iter().all(|value| value.is_finite())
    }

    fn inputs(&self) -> usize {
        (self.0.len() - INNER_PARAMETERS) / (FIRST + 1)
    }

    fn layers(&self) -> Layers<&[f32]> {
        let (skip, rest) = self.0.split_at(self.inputs());
        let (first_weights, rest) = rest.split_at(skip.len() * FIRST);
        let (first_biases, rest) = rest.split_at(FIRST);
        let (second_weights, rest) = rest.split_at(FIRST * SECOND);
        let (second_biases, output_weights) = rest.split_at(SECOND);
        Layers { skip, first_weights, first_biases, second_weights, second_biases, output_weights }
    }

    fn layers_mut(&mut self) -> Layers<&mut [f32]> {
        let inputs = self.inputs();
        let (skip, rest) = self.0.split_at_mut(inputs);
        let (first_weights, rest) = rest.split_at_mut(inputs * FIRST);
        let (first_biases, rest) = rest.split_at_mut(FIRST);
        let (second_weights, rest) = rest.split_at_mut(FIRST * SECOND);
        let (second_biases, output_weights) = rest.split_at_mut(SECOND);
        Layers { skip, first_weights, first_biases, second_weights, second_biases, output_weights }
    }

    pub fn forward(&self, inputs: &[f32]) -> Activations {
        forward(self.layers(), inputs)
    }

    /// Adds to `gradient` the gradient of the output, times `factor`.
    pub fn backward(&self, inputs: &[f32], activations: &Activations, factor: f32, gradient: &mut Self) {
        backward(self.layers(), inputs, activations, factor, gradient.layers_mut());
    }
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

/// Sixteen partial sums let the compiler vectorise this without changing the order of additions.
#[inline(always)]
fn dot(first: &[f32], second: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    let (whole, rest) = first.as_chunks::<16>();
    for (left, right) in whole.iter().zip(second.as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            sums[lane] += sums[lane + half];
        }
    }
    sums[0] + rest.iter().zip(&second[whole.len() * 16..]).map(|(left, right)| left * right).sum::<f32>()
}

/// A dense layer with ReLU.
#[inline(always)]
fn layer<const N: usize>(inputs: &[f32], weights: &[f32], biases: &[f32]) -> [f32; N] {
    let mut sums = [0.0; N];
    sums.copy_from_slice(biases);
    for (row, &input) in weights.as_chunks::<N>().0.iter().zip(inputs) {
        for neuron in 0..N {
            sums[neuron] += input * row[neuron];
        }
    }
    sums.iter_mut().for_each(|sum| *sum = sum.max(0.0));
    sums
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn forward(layers: Layers<&[f32]>, inputs: &[f32]) -> Activations {
    let first = layer::<FIRST>(inputs, layers.first_weights, layers.first_biases);
    let second = layer::<SECOND>(&first, layers.second_weights, layers.second_biases);
    Activations { first, second, output: dot(&second, layers.output_weights) + dot(inputs, layers.skip) }
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn backward(layers: Layers<&[f32]>, inputs: &[f32], seen: &Activations, factor: f32, gradient: Layers<&mut [f32]>) {
    add_scaled(gradient.skip, inputs, factor);
    add_scaled(gradient.output_weights, &seen.second, factor);
    let mut second_deltas = [0.0; SECOND];
    for ((delta, &activation), weight) in second_deltas.iter_mut().zip(&seen.second).zip(layers.output_weights) {
        *delta = if activation > 0.0 { factor * weight } else { 0.0 };
    }
    add_scaled(gradient.second_biases, &second_deltas, 1.0);
    let mut first_deltas = [0.0; FIRST];
    let rows = layers.second_weights.as_chunks::<SECOND>().0.iter();
    let rows = rows.zip(gradient.second_weights.as_chunks_mut::<SECOND>().0);
    for ((delta, &activation), (weights, sums)) in first_deltas.iter_mut().zip(&seen.first).zip(rows) {
        if activation > 0.0 {
            *delta = dot(weights, &second_deltas);
            add_scaled(sums, &second_deltas, activation);
        }
    }
    add_scaled(gradient.first_biases, &first_deltas, 1.0);
    for (sums, &input) in gradient.first_weights.as_chunks_mut::<FIRST>().0.iter_mut().zip(inputs) {
        if input != 0.0 {
            add_scaled(sums, &first_deltas, input);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backpropagation_agrees_with_finite_differences() {
        const STEP: f32 = 1e-3;
        let mut random = Random::new(1);
        let mut network = Network::untrained(19, &[0.5], &mut random);
        network.layers_mut().output_weights.fill_with(|| random.fraction() as f32 - 0.5);
        let inputs: Vec<f32> = (0..19).map(|_| random.fraction() as f32).collect();
        let activations = network.forward(&inputs);
        let mut gradient = network.zeroed();
        network.backward(&inputs, &activations, 1.0, &mut gradient);
        let is_wrong = |&index: &usize| {
            let mut moved = network.clone();
            moved.0[index] += STEP;
            ((moved.forward(&inputs).output - activations.output) / STEP - gradient.0[index]).abs() > 0.01
        };
        // A step may cross the kink of a ReLU.
        assert!((0..network.0.len()).filter(is_wrong).count() < 20);
        assert!(gradient.0.iter().filter(|value| value.abs() > 0.01).count() > 500);
    }
}
