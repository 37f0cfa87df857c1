//! The models as they are trained, one batch of positions at a time.

use std::sync::{Arc, OnceLock};

use search_core::Deadline;
use search_core::local::Random;

use super::gradient::FloatNetwork;
use super::sample::Sample;
use super::work::until;
use crate::eval::probcut::ErrorModel;
use crate::eval::{HeuristicModels, Parameters, Provenance, Weights};
use crate::kernel::{Instructions, with_kernel};

/// The heuristic models have few weights, so they need only half a pass, at this share of the rate.
const HEURISTIC_RATE_FACTOR: f32 = 0.1;
/// Only the lowest levels evaluate a position with fewer empty squares than this. Such positions are the hardest to
/// fit, so the network sees only one in [`LATE_POSITION_ODDS`], and spends its weights on the others.
const MIN_EVALUATED_EMPTIES: u32 = 8;
const LATE_POSITION_ODDS: usize = 8;

/// The progress of a training run, after a batch of games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// The games that it has learnt from.
    pub games: u64,
    /// The pattern network's mean absolute error on the last batch, in discs.
    pub error: f64,
    /// A checkpoint, from which the run can [resume](super::Trainer::resume).
    pub weights: Weights,
}

pub struct Learner {
    heuristic_models: HeuristicModels,
    network: FloatNetwork,
    probcut: ErrorModel,
    pub provenance: Provenance,
    pub random: Random,
}

impl Learner {
    pub fn new(from: Option<&Weights>, provenance: Provenance, mut random: Random) -> Self {
        match from {
            Some(Weights(from)) => Self {
                heuristic_models: from.heuristic_models.clone(),
                network: FloatNetwork::dequantised(&from.network, &mut random),
                probcut: from.probcut.clone(),
                provenance,
                random,
            },
            None => Self {
                heuristic_models: HeuristicModels::untrained(&mut random),
                network: FloatNetwork::untrained(&mut random),
                probcut: ErrorModel::unfitted(),
                provenance,
                random,
            },
        }
    }

    pub fn with_probcut(self, probcut: ErrorModel) -> Self {
        Self { probcut, ..self }
    }

    /// A snapshot that can play.
    pub fn weights(&self) -> Weights {
        Weights(Arc::new(Parameters {
            heuristic_models: self.heuristic_models.clone(),
            network: self.network.quantised(),
            probcut: self.probcut.clone(),
            provenance: self.provenance,
            checksum: OnceLock::new(),
        }))
    }

    /// Trains on `samples`, which stand for so many `passes` over so many `games`. At the `deadline` it stops part of
    /// the way, and returns `None`.
    pub fn train(
        &mut self,
        mut samples: Vec<Sample>,
        games: u64,
        passes: u32,
        rate: f32,
        deadline: &Deadline,
    ) -> Option<Lesson> {
        for sample in until(deadline, samples.iter().step_by(2 * passes as usize)) {
            self.heuristic_models.train(sample.bits, sample.target, rate * HEURISTIC_RATE_FACTOR);
        }
        samples.retain(|sample| {
            sample.bits.empties() >= MIN_EVALUATED_EMPTIES || self.random.below(LATE_POSITION_ODDS) == 0
        });
        let error =
            with_kernel!(Instructions::default(), |kernel| self.network.train(kernel, &samples, rate, deadline));
        deadline.reached().is_none().then(|| {
            self.provenance.games += games;
            Lesson { games: self.provenance.games, error, weights: self.weights() }
        })
    }
}
