//! A training run, which alternates batches of self-play with gradient descent on the replay buffer.

use std::num::NonZeroUsize;
use std::sync::Arc;

use search_core::local::Random;
use search_core::{Deadline, Limits};

use super::fingerprint::fingerprint;
use super::gradient::FloatNetwork;
use super::journal::Games;
use super::probcut_fit;
use super::sample::{Game, ReplayBuffer, samples};
use super::selfplay::Batch;
use super::work::until;
use crate::eval::probcut::ErrorModel;
use crate::eval::{HeuristicModels, Parameters, Provenance, Weights};
use crate::kernel::{Instructions, with_kernel};

/// The games that are played with one set of weights, before those are updated.
const BATCH_GAMES: u64 = 2000;
const DEFAULT_PASSES: u32 = 2;
const MAX_PASSES: u32 = 100;
const DEFAULT_RATE: f32 = 0.02;
/// Training fails at a higher learning rate.
const MAX_RATE: f32 = 0.05;
/// The learning rate decays linearly, to this share of its first value.
const FINAL_RATE_FACTOR: f32 = 0.02;
/// The heuristic models have few weights, so they need only half a pass, at this share of the rate.
const HEURISTIC_RATE_FACTOR: f32 = 0.1;
/// ProbCut is fitted on one position for every so many games, so that a short run spends little time on it.
const GAMES_PER_PROBCUT_POSITION: u64 = 250;
const MAX_PROBCUT_POSITIONS: u64 = 1500;

/// The settings of a training run. The [module](crate::learn) has an example.
#[derive(Clone, Debug)]
#[must_use]
pub struct Trainer {
    games: u64,
    depth: u32,
    stored: Option<Arc<Games>>,
    passes: u32,
    rate: f32,
    seed: u64,
    threads: NonZeroUsize,
    start: Option<Weights>,
}

/// The progress of a training run, after a batch of games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// The games that it has learnt from.
    pub games: u64,
    /// The pattern network's mean absolute error on the last batch, in discs.
    pub error: f64,
    /// A checkpoint, from which the run can [resume](Trainer::resume).
    pub weights: Weights,
}

/// The models that are being trained, with the data that they train on.
struct Learner {
    heuristic_models: HeuristicModels,
    network: FloatNetwork,
    replay_buffer: ReplayBuffer,
    random: Random,
}

impl Trainer {
    /// A run that plays this many `games`. Each move is searched to `depth`, and play is perfect from `depth + 9` empty
    /// squares.
    pub fn new(games: u64, depth: u32) -> Self {
        let depth = depth.clamp(1, 60);
        Self {
            games,
            depth,
            stored: None,
            passes: DEFAULT_PASSES,
            rate: DEFAULT_RATE,
            seed: 0,
            threads: NonZeroUsize::MIN,
            start: None,
        }
    }

    /// Learns from `games` that have been played already.
    pub fn replaying(games: Games) -> Self {
        Self { games: games.len() as u64, stored: Some(Arc::new(games)), ..Self::new(0, 1) }
    }

    /// Sets how many times each position is trained on, on average. The default is 2.
    pub fn passes(self, passes: u32) -> Self {
        Self { passes: passes.clamp(1, MAX_PASSES), ..self }
    }

    /// Sets the initial learning rate, which decays linearly. The default is 0.02. A rate above 0.05 counts as 0.05,
    /// since training fails there.
    pub fn rate(self, rate: f32) -> Self {
        Self { rate: if rate > 0.0 { rate.min(MAX_RATE) } else { 0.0 }, ..self }
    }

    /// Sets the seed. It decides the result of an uninterrupted run, whatever the number of threads.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Starts from these weights instead of untrained ones.
    pub fn start(self, start: Weights) -> Self {
        Self { start: Some(start), ..self }
    }

    /// The games of the whole run.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The number of games that `saved` has learnt from, if it comes from a run with these settings.
    pub fn done_in(&self, saved: &Weights) -> Option<u64> {
        (saved.0.provenance.run == self.fingerprint()).then_some(saved.0.provenance.games)
    }

    /// Trains until all the games are played, and then fits the ProbCut margins to the new weights. It calls `progress`
    /// after each batch of games.
    ///
    /// At the time limit or the token of `limits`, it returns the weights of the last whole batch.
    pub fn run(&self, limits: &Limits, progress: impl FnMut(&Lesson)) -> Weights {
        self.learn(self.start.as_ref(), 0, &limits.deadline(), progress)
    }

    /// As [`run`](Self::run), but continues from `saved` if that [comes from this run](Self::done_in).
    pub fn resume(&self, saved: &Weights, limits: &Limits, progress: impl FnMut(&Lesson)) -> Weights {
        match self.done_in(saved) {
            Some(done) => self.learn(Some(saved), done, &limits.deadline(), progress),
            None => self.run(limits, progress),
        }
    }

    fn fingerprint(&self) -> u64 {
        let stored = self.stored.as_ref().map_or(0, |games| games.checksum());
        let settings =
            [self.games, self.depth.into(), stored, self.passes.into(), self.rate.to_bits().into(), self.seed];
        fingerprint(self.start.as_ref(), &settings)
    }

    /// Each batch is played while the one before it is trained on, so that no thread waits. `done` is the number of
    /// games that `from` has already learnt from.
    fn learn(
        &self,
        from: Option<&Weights>,
        done: u64,
        deadline: &Deadline,
        mut progress: impl FnMut(&Lesson),
    ) -> Weights {
        let mut learner = Learner::new(from, Random::new(self.seed ^ done));
        let mut provenance = Provenance { run: self.fingerprint(), games: done };
        let probcut = from.map_or_else(ErrorModel::unfitted, |from| from.0.probcut.clone());
        let mut weights = learner.weights(probcut.clone(), provenance);
        let mut played = done;
        let mut pending = Vec::new();
        while provenance.games < self.games {
            let numbers = played..self.games.min(played + BATCH_GAMES);
            played = numbers.end;
            let rate = self.rate * (1.0 + FINAL_RATE_FACTOR - provenance.games as f32 / self.games as f32);
            let mut lesson = None;
            let mut train = || {
                if pending.is_empty() || deadline.reached().is_some() {
                    return;
                }
                let error = learner.train(&pending, self.passes, rate, deadline);
                if deadline.reached().is_none() {
                    provenance.games += pending.len() as u64;
                    let weights = learner.weights(probcut.clone(), provenance);
                    lesson = Some(Lesson { games: provenance.games, error, weights });
                }
            };
            let next_batch = match &self.stored {
                Some(stored) => {
                    train();
                    deadline.reached().is_none().then(|| stored.games(numbers))
                }
                None => {
                    let batch = Batch { weights: &weights, depth: self.depth, seed: self.seed, numbers, deadline };
                    batch.play(self.threads.get(), train)
                }
            };
            if let Some(lesson) = lesson {
                progress(&lesson);
                weights = lesson.weights;
            }
            let Some(next_batch) = next_batch else { return weights };
            pending = next_batch;
        }
        let positions = (self.games / GAMES_PER_PROBCUT_POSITION).min(MAX_PROBCUT_POSITIONS);
        let fitted = probcut_fit::fit(&weights, positions, self.seed, self.threads.get(), deadline);
        learner.weights(fitted.unwrap_or(probcut), provenance)
    }
}

impl Learner {
    fn new(from: Option<&Weights>, mut random: Random) -> Self {
        let heuristic_models =
            from.map_or_else(|| HeuristicModels::untrained(&mut random), |from| from.0.heuristic_models.clone());
        let network = from
            .map_or_else(|| FloatNetwork::untrained(&mut random), |from| FloatNetwork::dequantised(&from.0.network));
        Self { heuristic_models, network, replay_buffer: ReplayBuffer::default(), random }
    }

    /// A snapshot that can play.
    fn weights(&self, probcut: ErrorModel, provenance: Provenance) -> Weights {
        let heuristic_models = self.heuristic_models.clone();
        Weights(Arc::new(Parameters { heuristic_models, network: self.network.quantised(), probcut, provenance }))
    }

    /// Adds `games` to the replay buffer, and trains on `passes` draws from it for each new position. Returns the
    /// network's mean absolute error. At the `deadline` it stops part of the way.
    fn train(&mut self, games: &[Game], passes: u32, rate: f32, deadline: &Deadline) -> f64 {
        let batch: Vec<_> = games.iter().flat_map(samples).collect();
        let draws = batch.len() * passes as usize;
        self.replay_buffer.push(batch);
        let drawn: Vec<_> =
            until(deadline, 0..draws).filter_map(|_| self.replay_buffer.draw(&mut self.random)).collect();
        for sample in drawn.iter().step_by(2 * passes as usize) {
            self.heuristic_models.train(sample.bits, sample.target, rate * HEURISTIC_RATE_FACTOR);
        }
        with_kernel!(Instructions::default(), |kernel| self.network.train(kernel, &drawn, rate, deadline))
    }
}
