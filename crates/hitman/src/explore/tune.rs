//! Learning an explorer's weights by annealing, on generated maps.
//!
//! The least change of a weight sends Hitman another way on most maps, so the best weights met are
//! mostly the luckiest. The mean of those that annealing dwelt on is steadier, and is what comes out.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use search_core::local::{Annealer, Landscape, Random};
use search_core::threads::on_threads;
use search_core::{CancelToken, Deadline, Limits, Stop};

use super::weights::TABLE;
use super::{Explorer, Options, TrialLog, Weights, explore};
use crate::{InputError, Map, SolveError, generate};

/// As shares of the total penalty on one map. The noise falls with the root of their number.
const TEMPERATURES: (f64, f64) = (0.05, 0.025);
const WEIGHTS_A_CHANGE: usize = 3;
/// The final test costs two trials. The third is a margin.
const TRIALS_RESERVED: u32 = 3;
/// After a stop, the weights are tested on as many maps as fit in this.
const TEST_TIME_AFTER_STOP: Duration = Duration::from_millis(200);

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
    /// The penalties that an earlier run measured.
    known: Vec<u64>,
}

/// What learning came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tuned {
    /// The weights learnt; the first ones, if those did no worse.
    pub weights: Weights,
    /// The first weights' total penalty, on maps that were not learnt from.
    pub before: u64,
    /// The same for `weights`.
    pub after: u64,
    /// The weights that were tried.
    pub trials: u64,
    /// The maps of that test: as many as were learnt from, unless a limit cut it short.
    pub maps_tested: usize,
    /// The limit that cut the trials or the test short, if one did.
    pub stopped: Option<Stop>,
}

impl Tuner {
    /// Tries `trials` changes to `start`, each on the same `maps` maps, with one thread and seed 0.
    pub fn new(explorer: Explorer, start: Weights, maps: usize, trials: u64) -> Self {
        Self {
            explorer,
            start,
            maps: maps.max(1),
            trials,
            seed: 0,
            threads: NonZeroUsize::MIN,
            limits: Limits::none(),
            known: Vec::new(),
        }
    }

    /// Sets the seed, which decides the result whatever the threads.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the budget, of which a trial counts as an expansion.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Goes on from `log`, with its first weights.
    ///
    /// # Errors
    /// If it is the log of a run with other settings.
    pub fn resume(self, log: TrialLog) -> Result<Self, InputError> {
        if log.run != self.settings() {
            return Err(InputError::new(format!("it is a run of {}, and this one is of {}", log.run, self.settings())));
        }
        Ok(Self { start: log.start.parse()?, known: log.penalties, ..self })
    }

    /// Learns, and calls `progress` with the current total penalty after each trial. For speed, the
    /// maps are explored without the knowledge base and the imagined worlds.
    ///
    /// # Errors
    /// If an exploration fails its check.
    pub fn run(&self, mut progress: impl FnMut(u64)) -> Result<Tuned, SolveError> {
        self.run_logged(|penalty, _| progress(penalty))
    }

    /// As [`run`](Self::run), and gives `progress` what to save so as to [`resume`](Self::resume).
    ///
    /// # Errors
    /// As [`run`](Self::run).
    pub fn run_logged(&self, progress: impl FnMut(u64, &TrialLog)) -> Result<Tuned, SolveError> {
        let deadline = self.limits.deadline();
        let drawn = generate::assorted_lazily(self.seed).take(2 * self.maps);
        let all: Vec<_> = drawn.take_while(|_| deadline.reached().is_none()).collect();
        let (maps, unseen) = all.split_at(self.maps.min(all.len()));
        let mut walk = Walk {
            tuner: self,
            maps,
            deadline: &deadline,
            weights: self.start.clone(),
            penalty: 0,
            visited: Vec::new(),
            log: TrialLog::new(self.settings(), self.start.to_string()),
            trial_time: Duration::ZERO,
            end: None,
            halt: CancelToken::new(),
            progress,
        };
        if let Some(penalty) = walk.measure(&self.start) {
            walk.penalty = penalty;
            let scale = penalty as f64 / (self.maps as f64).sqrt();
            let annealer = Annealer::new(self.trials).cooling(TEMPERATURES.0 * scale, TEMPERATURES.1 * scale);
            // The annealer gets no clock, which would set its pace, and so make the log of no use.
            let limits = self.limits.clone().until(&Limits::none().cancel_on(walk.halt.clone()).deadline());
            let stopped = annealer.seed(self.seed).limits(limits).run(&mut walk).stopped;
            walk.end = walk.end.or(stopped.map(Ok));
        }
        let stopped = walk.end.transpose()?;
        let trials = walk.visited.len() as u64;

        walk.visited.push(walk.weights);
        let settled = &walk.visited[walk.visited.len() / 2..];
        let mean = |place: usize| settled.iter().map(|weights| weights.0[place]).sum::<f32>() / settled.len() as f32;
        let learnt = Weights(std::array::from_fn(|place| (mean(place) * 1000.0).round() / 1000.0));
        let grace = Limits::none().timeout(TEST_TIME_AFTER_STOP).deadline();
        let is_late = || deadline.reached().and(grace.reached()).is_some();
        let (maps_tested, [before, after]) = self.penalties([&self.start, &learnt], unseen, is_late)?;
        Ok(Tuned {
            weights: if after < before { learnt } else { self.start.clone() },
            before,
            after: after.min(before),
            trials,
            maps_tested,
            stopped: stopped.or(deadline.reached().filter(|_| maps_tested < self.maps)),
        })
    }

    fn settings(&self) -> String {
        format!("{} with {} maps, {} trials and seed {}", self.explorer.name(), self.maps, self.trials, self.seed)
    }

    /// How many of `maps` were explored before it was too late, and the total penalty there of each of `weights`.
    fn penalties<const N: usize>(
        &self,
        weights: [&Weights; N],
        maps: &[Map],
        is_late: impl Fn() -> bool + Sync,
    ) -> Result<(usize, [u64; N]), SolveError> {
        let options = weights.map(|weights| Options {
            uses_rollouts: false,
            ..Options::default().explorer(self.explorer).weights(weights.clone()).without_sat()
        });
        let next = AtomicUsize::new(0);
        let work = || {
            let mut totals = [0; N];
            while !is_late()
                && let Some(map) = maps.get(next.fetch_add(1, Ordering::Relaxed))
            {
                for (total, options) in totals.iter_mut().zip(&options) {
                    *total += explore(map, options)?.route.penalty();
                }
            }
            Ok(totals)
        };
        let shares = on_threads(self.threads.get().min(maps.len()), work).into_iter().collect::<Result<Vec<_>, _>>()?;
        let totals = std::array::from_fn(|at| shares.iter().map(|share| share[at]).sum());
        Ok((next.into_inner().min(maps.len()), totals))
    }
}

struct Walk<'a, F> {
    tuner: &'a Tuner,
    maps: &'a [Map],
    deadline: &'a Deadline,
    weights: Weights,
    penalty: u64,
    /// Where the walk stood at each trial.
    visited: Vec<Weights>,
    log: TrialLog,
    trial_time: Duration,
    /// Why there are no more trials.
    end: Option<Result<Stop, SolveError>>,
    /// Tells the annealer so.
    halt: CancelToken,
    progress: F,
}

impl<F> Walk<'_, F> {
    /// The total penalty of `weights`, from the earlier run if it came this far. `None` ends the walk.
    fn measure(&mut self, weights: &Weights) -> Option<u64> {
        let penalty = self.tuner.known.get(self.log.penalties.len()).copied().or_else(|| {
            let started = Instant::now();
            let reserve = self.trial_time * TRIALS_RESERVED;
            let is_short = || self.deadline.time_left().is_some_and(|left| left < reserve);
            let stop = || self.deadline.reached().or(is_short().then_some(Stop::Timeout));
            match self.tuner.penalties([weights], self.maps, || stop().is_some()) {
                Ok((explored, [penalty])) if explored == self.tuner.maps => {
                    self.trial_time = started.elapsed();
                    return Some(penalty);
                }
                Ok(_) => self.end = stop().map(Ok),
                Err(error) => self.end = Some(Err(error)),
            }
            None
        })?;
        self.log.penalties.push(penalty);
        Some(penalty)
    }
}

impl<F: FnMut(u64, &TrialLog)> Landscape for Walk<'_, F> {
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
        (!places.is_empty()).then_some((weights, 0))
    }

    fn price(&mut self, (weights, penalty): &mut Self::Move, _: i64) -> Option<i64> {
        let Some(measured) = self.measure(weights) else {
            self.halt.cancel();
            return None;
        };
        *penalty = measured;
        self.visited.push(self.weights.clone());
        (self.progress)(self.penalty, &self.log);
        Some(*penalty as i64 - self.penalty as i64)
    }

    fn apply(&mut self, change: Self::Move) {
        (self.weights, self.penalty) = change;
    }

    fn solution(&self) {}
}
