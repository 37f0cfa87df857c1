//! Learning an explorer's weights by annealing, on generated maps.
//!
//! The least change of a weight sends Hitman another way on most maps, so the best weights met are
//! mostly the luckiest. The mean of those that annealing dwelt on is steadier, and is what comes out.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use search_core::Limits;
use search_core::local::{Annealer, Landscape, Random};

use super::weights::TABLE;
use super::{Explorer, Options, Weights, explore};
use crate::SolveError;
use crate::{Map, generate};

/// As shares of the total penalty on one map. The noise falls with the root of their number.
const TEMPERATURES: (f64, f64) = (0.05, 0.025);
const WEIGHTS_A_CHANGE: usize = 3;

/// The settings of a run of learning.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tuner {
    explorer: Explorer,
    start: Weights,
    maps: usize,
    trials: u64,
    seed: u64,
    threads: NonZeroUsize,
    limits: Limits,
}

/// What learning came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tuned {
    /// The weights learnt; the first ones, if those did no worse.
    pub weights: Weights,
    /// The first weights' total penalty, on as many other maps as were learnt from.
    pub before: u64,
    /// The same for `weights`.
    pub after: u64,
    /// The weights that were tried.
    pub trials: u64,
}

impl Tuner {
    /// Tries `trials` changes to `start`, each on the same `maps` maps, with one thread and seed 0.
    pub fn new(explorer: Explorer, start: Weights, maps: usize, trials: u64) -> Self {
        Self { explorer, start, maps: maps.max(1), trials, seed: 0, threads: NonZeroUsize::MIN, limits: Limits::none() }
    }

    /// Sets the seed, which decides the result whatever the threads.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the budget, which is looked at between trials.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Learns, and calls `progress` with the current total penalty after each trial. For speed, the
    /// maps are explored without the knowledge base and the imagined worlds.
    ///
    /// # Errors
    /// If an exploration fails its check.
    pub fn run(&self, progress: impl FnMut(u64)) -> Result<Tuned, SolveError> {
        let all = generate::assorted(2 * self.maps, self.seed);
        let (maps, unseen) = all.split_at(self.maps);
        let penalty = self.penalty(&self.start, maps)?;
        let mut walk = Walk {
            tuner: self,
            maps,
            weights: self.start.clone(),
            penalty,
            visited: Vec::new(),
            failure: None,
            progress,
        };
        let scale = penalty as f64 / (self.maps as f64).sqrt();
        let annealer = Annealer::new(self.trials).cooling(TEMPERATURES.0 * scale, TEMPERATURES.1 * scale);
        let trials = annealer.seed(self.seed).limits(self.limits.clone()).run(&mut walk).priced;
        walk.failure.map_or(Ok(()), Err)?;

        walk.visited.push(walk.weights);
        let settled = &walk.visited[walk.visited.len() / 2..];
        let mean = |place: usize| settled.iter().map(|weights| weights.0[place]).sum::<f32>() / settled.len() as f32;
        let learnt = Weights(std::array::from_fn(|place| (mean(place) * 1000.0).round() / 1000.0));
        let (before, after) = (self.penalty(&self.start, unseen)?, self.penalty(&learnt, unseen)?);
        Ok(Tuned {
            weights: if after < before { learnt } else { self.start.clone() },
            before,
            after: after.min(before),
            trials,
        })
    }

    fn penalty(&self, weights: &Weights, maps: &[Map]) -> Result<u64, SolveError> {
        let options = Options {
            uses_rollouts: false,
            ..Options::default().explorer(self.explorer).weights(weights.clone()).without_sat()
        };
        let next = AtomicUsize::new(0);
        let work = || -> Result<u64, SolveError> {
            let mine = std::iter::from_fn(|| maps.get(next.fetch_add(1, Ordering::Relaxed)));
            mine.map(|map| Ok(explore(map, &options)?.route.penalty())).sum()
        };
        std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..self.threads.get().min(maps.len()))
                .map_while(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            [work()].into_iter().chain(joined).sum()
        })
    }
}

struct Walk<'a, F> {
    tuner: &'a Tuner,
    maps: &'a [Map],
    weights: Weights,
    penalty: u64,
    /// Where the walk stood at each trial.
    visited: Vec<Weights>,
    failure: Option<SolveError>,
    progress: F,
}

impl<F: FnMut(u64)> Landscape for Walk<'_, F> {
    /// New weights and, once priced, their penalty.
    type Move = (Weights, u64);
    type Solution = ();

    fn cost(&self) -> i64 {
        self.penalty as i64
    }

    fn propose(&mut self, random: &mut Random) -> Option<Self::Move> {
        let mut places: Vec<_> =
            (0..TABLE.len()).filter(|&place| TABLE[place].explorer == self.tuner.explorer).collect();
        random.shuffle(&mut places);
        let mut weights = self.weights.clone();
        for &place in places.iter().take(WEIGHTS_A_CHANGE) {
            weights.0[place] += TABLE[place].step * (3.0 * random.fraction() as f32 - 1.5);
        }
        (!places.is_empty() && self.failure.is_none()).then_some((weights, 0))
    }

    fn price(&mut self, (weights, penalty): &mut Self::Move, _: i64) -> Option<i64> {
        self.visited.push(self.weights.clone());
        *penalty = self.tuner.penalty(weights, self.maps).map_err(|failure| self.failure = Some(failure)).ok()?;
        (self.progress)(self.penalty);
        Some(*penalty as i64 - self.penalty as i64)
    }

    fn apply(&mut self, change: Self::Move) {
        (self.weights, self.penalty) = change;
    }

    fn solution(&self) {}
}
