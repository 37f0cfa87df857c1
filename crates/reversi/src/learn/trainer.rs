//! A run of learning: batches of games, each followed by steps towards positions of the recent ones.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::Arc;

use search_core::local::Random;
use search_core::{Deadline, Limits};

use super::gradient::Learner;
use super::selfplay::{self, Batch, Game};
use super::{Games, Sample, fingerprint, margins, until};
use crate::Instructions;
use crate::eval::spread::Spread;
use crate::eval::{Parts, Small, Weights};
use crate::kernel::with_kernel;

/// The games between two lessons.
const BATCH: u64 = 2000;
/// A lesson draws on the last quarter of the games so far, and on at most this many batches.
const REMEMBERED: usize = 64;
/// The rate falls evenly, to this share of the first.
const LAST_RATE: f32 = 0.02;
/// The other combiners have few weights, and so need only half a pass, at this share of the rate.
const SMALL_RATE: f32 = 0.1;
/// The margins of ProbCut are measured on a position for every so many games, and on at most so many.
const MEASURED: (u64, u64) = (250, 1500);

/// The settings of a run of learning.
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

/// How far a run has got.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// The games that it has learnt from.
    pub games: u64,
    /// The patterns' mean error in the last lesson, in discs.
    pub error: f64,
    /// What it has learnt, from which it can [resume](Trainer::resume).
    pub weights: Weights,
}

struct Pupil {
    small: Small,
    learner: Learner,
    random: Random,
    recent: VecDeque<Vec<Sample>>,
    batches: usize,
}

impl Trainer {
    /// Plays this many `games`, searching to `depth`, and perfectly from 9 more empty squares than that.
    pub fn new(games: u64, depth: u32) -> Self {
        let depth = depth.clamp(1, 60);
        Self { games, depth, stored: None, passes: 2, rate: 0.02, seed: 0, threads: NonZeroUsize::MIN, start: None }
    }

    /// Learns from `games` that have been played already.
    pub fn replaying(games: Games) -> Self {
        Self { games: games.len() as u64, stored: Some(Arc::new(games)), ..Self::new(0, 1) }
    }

    /// Sets how often a position is learnt from, on average, rather than twice.
    pub fn passes(self, passes: u32) -> Self {
        Self { passes: passes.clamp(1, 100), ..self }
    }

    /// Sets the first rate of learning, rather than 0.02. It is held to at most 0.05, above which learning fails.
    pub fn rate(self, rate: f32) -> Self {
        Self { rate: if rate > 0.0 { rate.min(0.05) } else { 0.0 }, ..self }
    }

    /// Sets the seed, which decides the result of an unbroken run whatever the threads.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Improves on `start`, rather than on nothing.
    pub fn start(self, start: Weights) -> Self {
        Self { start: Some(start), ..self }
    }

    /// The games of the whole run.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many of those `saved` has learnt from, if it comes from a run with these settings.
    pub fn done_in(&self, saved: &Weights) -> Option<u64> {
        (saved.0.origin.0 == self.fingerprint()).then_some(saved.0.origin.1)
    }

    /// Learns until the games are played or the time limit or the token of `limits` comes, and shows each lesson to
    /// `progress`.
    /// At the end it measures the margins of selective search for the new weights.
    pub fn run(&self, limits: &Limits, progress: impl FnMut(&Lesson)) -> Weights {
        self.learn(self.start.as_ref(), 0, &limits.deadline(), progress)
    }

    /// As [`run`](Self::run), but goes on after `saved` if that [is of this run](Self::done_in).
    pub fn resume(&self, saved: &Weights, limits: &Limits, progress: impl FnMut(&Lesson)) -> Weights {
        match self.done_in(saved) {
            Some(done) => self.learn(Some(saved), done, &limits.deadline(), progress),
            None => self.run(limits, progress),
        }
    }

    fn fingerprint(&self) -> u64 {
        let stored = self.stored.as_ref().map_or(0, |games| games.checksum());
        let options =
            [self.games, self.depth.into(), stored, self.passes.into(), self.rate.to_bits().into(), self.seed];
        fingerprint(self.start.as_ref(), &options)
    }

    /// Each batch is played while the one before is learnt from, so that no thread waits.
    fn learn(
        &self,
        from: Option<&Weights>,
        mut done: u64,
        deadline: &Deadline,
        mut progress: impl FnMut(&Lesson),
    ) -> Weights {
        let (mut pupil, run) = (Pupil::new(from, Random::new(self.seed ^ done)), self.fingerprint());
        let spread = from.map_or_else(Spread::unfitted, |from| from.0.spread.clone());
        let mut weights = pupil.weights(spread.clone(), (run, done));
        let (mut played, mut waiting) = (done, Vec::new());
        while done < self.games {
            let (numbers, mut error) = (played..self.games.min(played + BATCH), 0.0);
            let rate = self.rate * (1.0 + LAST_RATE - done as f32 / self.games as f32);
            let (mut learnt, seed, depth) = (None, self.seed, self.depth);
            played = numbers.end;
            let mut study = || {
                if !waiting.is_empty() && deadline.reached().is_none() {
                    error = pupil.study(&waiting, self.passes, rate, deadline);
                    let is_whole = deadline.reached().is_none();
                    learnt = is_whole.then(|| pupil.weights(spread.clone(), (run, done + waiting.len() as u64)));
                }
            };
            let games = match &self.stored {
                Some(stored) => {
                    study();
                    Some(stored.games(numbers)).filter(|_| deadline.reached().is_none())
                }
                None => Batch { weights: &weights, depth, seed, numbers, deadline }.play(self.threads.get(), study),
            };
            if let Some(learnt) = learnt {
                (weights, done) = (learnt, done + waiting.len() as u64);
                progress(&Lesson { games: done, error, weights: weights.clone() });
            }
            let Some(games) = games else { return weights };
            waiting = games;
        }
        let positions = (self.games / MEASURED.0).min(MEASURED.1);
        let fitted = margins::measure(&weights, positions, self.seed, self.threads.get(), deadline);
        pupil.weights(fitted.unwrap_or(spread), (run, done))
    }
}

impl Pupil {
    fn new(from: Option<&Weights>, mut random: Random) -> Self {
        let (small, learner) = match from {
            Some(from) => (from.0.small.clone(), Learner::from(&from.0.patterns)),
            None => (Small::untrained(&mut random), Learner::untrained(&mut random)),
        };
        Self { small, learner, random, recent: VecDeque::new(), batches: 0 }
    }

    fn weights(&self, spread: Spread, origin: (u64, u64)) -> Weights {
        Weights(Arc::new(Parts { small: self.small.clone(), patterns: self.learner.patterns(), spread, origin }))
    }

    /// Gives the patterns' mean error. At the `deadline`, it leaves the lesson half done.
    fn study(&mut self, games: &[Game], passes: u32, rate: f32, deadline: &Deadline) -> f64 {
        let samples: Vec<_> = games.iter().flat_map(selfplay::samples).collect();
        let count = samples.len() * passes as usize;
        self.batches += 1;
        self.recent.push_front(samples);
        self.recent.truncate((self.batches / 4).clamp(1, REMEMBERED));
        let draw = |_| {
            let batch = &self.recent[self.random.below(self.recent.len())];
            batch.get(self.random.below(batch.len())).copied()
        };
        let drawn: Vec<_> = until(deadline, 0..count).filter_map(draw).collect();
        for sample in drawn.iter().step_by(2 * passes as usize) {
            self.small.learn(sample.bits, sample.discs, rate * SMALL_RATE);
        }
        with_kernel!(Instructions::default(), |kernel| self.learner.learn(kernel, &drawn, rate, deadline))
    }
}
