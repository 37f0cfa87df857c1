//! Reads the network of a weights file of version 1, whose rows have 32 weights and which has no mobility features.
//!
//! The weights that it lacks are zero, so it gives the scores that it always did.

use super::network::{DenseWeights, Network, Row};
use crate::kernel::ACCUMULATOR_SIZE;
use crate::patterns::WEIGHT_SHARING;

const WIDTH: usize = 32;

pub fn network_of_version_1(bytes: &[u8]) -> Option<Network> {
    let (dense_bytes, row_bytes) =
        bytes.split_at_checked(bytes.len().checked_sub(WEIGHT_SHARING.distinct_rows * WIDTH)?)?;
    let (numbers, []) = dense_bytes.as_chunks() else { return None };
    let mut numbers = numbers.iter().map(|&bytes| f32::from_le_bytes(bytes));
    let mut next = || numbers.next().filter(|number| number.is_finite());

    let mut dense = Box::new(DenseWeights::ZERO);
    for bias in dense.accumulator_biases.iter_mut().flat_map(|biases| &mut biases[..WIDTH]) {
        *bias = next()?;
    }
    for bias in dense.hidden_biases.as_flattened_mut() {
        *bias = next()?;
    }
    // These are stored by input, and then by neuron.
    for layer in &mut dense.hidden_weights {
        for input in 0..WIDTH {
            for neuron in &mut *layer {
                neuron[input] = next()?;
            }
        }
    }
    for weight in dense.output_weights.as_flattened_mut() {
        *weight = next()?;
    }

    let rows = row_bytes.as_chunks::<WIDTH>().0;
    let widened = |index: usize| -> Row {
        let mut row = [0; ACCUMULATOR_SIZE];
        if let Some(narrow) = rows.get(index) {
            row[..WIDTH].copy_from_slice(&narrow.map(u8::cast_signed));
        }
        row
    };
    numbers.next().is_none().then(|| Network::new(dense, widened))
}
