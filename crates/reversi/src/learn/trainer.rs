//! A training run, which alternates batches of self-play with gradient descent, or goes over stored games.

use std::num::NonZeroUsize;
use std::sync::Arc;

use search_core::local::Random;
use search_core::{Deadline, Limits};

use super::fingerprint::fingerprint;
use super::journal::Games;
use super::learner::{Learner, Lesson};
use super::probcut_fit;
use super::sample::{Game, ReplayBuffer, samples};
use super::selfplay::Batch;
use super::work::until;
use crate::eval::{Provenance, Weights};

/// The games that are played with one set of weights, before those are updated.
const BATCH_GAMES: u64 = 2000;
/// The stored games whose positions are shuffled together, between two checkpoints.
const REPLAYED_BATCH_GAMES: u64 = 20_000;
const DEFAULT_PASSES: u32 = 2;
const MAX_PASSES: u32 = 100;
const DEFAULT_RATE: f32 = 0.02;
/// Training fails at a higher learning rate.
const MAX_RATE: f32 = 0.05;
/// The learning rate decays linearly, to this share of its first value.
const FINAL_RATE_FACTOR: f32 = 0.02;
/// ProbCut is fitted on one position for every so many games, so that a short run spends little time on it.
const GAMES_PER_PROBCUT_POSITION: u64 = 250;
const MAX_PROBCUT_POSITIONS: u64 = 500;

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

    /// `done` is the number of games that `from` has already learnt from.
    fn learn(
        &self,
        from: Option<&Weights>,
        done: u64,
        deadline: &Deadline,
        mut progress: impl FnMut(&Lesson),
    ) -> Weights {
        let provenance = Provenance { run: self.fingerprint(), games: done };
        let mut learner = Learner::new(from, provenance, Random::new(self.seed ^ done));
        let weights = match &self.stored {
            Some(stored) => self.replay(stored, &mut learner, deadline, &mut progress),
            None => self.play_and_learn(&mut learner, deadline, &mut progress),
        };
        if weights.0.provenance.games < self.games {
            return weights;
        }
        let positions = (self.games / GAMES_PER_PROBCUT_POSITION).min(MAX_PROBCUT_POSITIONS);
        let fitted = probcut_fit::fit(&weights, positions, self.seed, self.threads.get(), deadline);
        fitted.map_or(weights, |probcut| learner.with_probcut(probcut).weights())
    }

    fn rate_after(&self, games: u64) -> f32 {
        self.rate * (1.0 + FINAL_RATE_FACTOR - games as f32 / self.games as f32)
    }

    /// Each pass goes through all the `stored` games, so that the last steps do not fit the last games alone. Progress
    /// is counted as if all the passes over a game came together.
    fn replay(
        &self,
        stored: &Games,
        learner: &mut Learner,
        deadline: &Deadline,
        progress: &mut dyn FnMut(&Lesson),
    ) -> Weights {
        let shuffled = stored.shuffled(&mut Random::new(self.seed));
        let passes = u64::from(self.passes);
        let mut weights = learner.weights();
        while learner.provenance.games < self.games {
            let done = learner.provenance.games;
            let count = (REPLAYED_BATCH_GAMES / passes).min(self.games - done);
            let mut batch = Vec::new();
            for game in until(deadline, shuffled.games(done * passes..(done + count) * passes)) {
                batch.extend(samples(&game));
            }
            learner.random.shuffle(&mut batch);
            let Some(lesson) = learner.train(batch, count, self.passes, self.rate_after(done), deadline) else { break };
            progress(&lesson);
            weights = lesson.weights;
        }
        weights
    }

    /// Each batch is played while the one before it is trained on, so that no thread waits.
    fn play_and_learn(&self, learner: &mut Learner, deadline: &Deadline, progress: &mut dyn FnMut(&Lesson)) -> Weights {
        let mut replay_buffer = ReplayBuffer::default();
        let mut weights = learner.weights();
        let mut played = learner.provenance.games;
        let mut pending: Vec<Game> = Vec::new();
        while learner.provenance.games < self.games {
            let numbers = played..self.games.min(played + BATCH_GAMES);
            played = numbers.end;
            let mut lesson = None;
            let batch = Batch { weights: &weights, depth: self.depth, seed: self.seed, numbers, deadline };
            let next_batch = batch.play(self.threads.get(), || {
                if pending.is_empty() {
                    return;
                }
                let new: Vec<_> = pending.iter().flat_map(samples).collect();
                let draws = new.len() * self.passes as usize;
                replay_buffer.push(new);
                let drawn = until(deadline, 0..draws).filter_map(|_| replay_buffer.draw(&mut learner.random)).collect();
                let rate = self.rate_after(learner.provenance.games);
                lesson = learner.train(drawn, pending.len() as u64, self.passes, rate, deadline);
            });
            if let Some(lesson) = lesson {
                progress(&lesson);
                weights = lesson.weights;
            }
            let Some(next_batch) = next_batch else { break };
            pending = next_batch;
        }
        weights
    }
}
