//! Tuning an explorer's weights by simulated annealing, on generated maps.
//!
//! The objective is noisy: the smallest change of a weight sends Hitman another way on most maps, so the best weights
//! seen are mostly the luckiest. The result is therefore the mean over the second half of the run (iterate averaging),
//! and it is kept only if it beats the starting weights on held-out maps.

use std::num::NonZeroUsize;
use std::time::Duration;

use search_core::local::{Annealer, Landscape, Random};
use search_core::threads::map_until;
use search_core::{CancelToken, Deadline, Limits, Stop};
use web_time::Instant;

use super::exploration::explore;
use super::explorer::Explorer;
use super::options::Options;
use super::trial_log::TrialLog;
use super::weights::{TABLE, Weights};
use crate::{InputError, Map, Progress, SolveError, generate};

/// The temperatures, as shares of the total penalty over the square root of the number of maps. That is how the noise
/// in the total scales.
const START_TEMPERATURE: f64 = 0.05;
const END_TEMPERATURE: f64 = 0.025;
/// The number of weights that one move perturbs.
const WEIGHTS_PER_MOVE: usize = 3;
/// A move changes a weight by up to this many of its steps, either way.
const MAX_STEPS: f32 = 1.5;
/// The time of this many trials is kept for the final test, which takes as long as two. The third is a margin.
const TRIALS_RESERVED: u32 = 3;
/// After a stop, the weights are tested on as many maps as fit in this.
const TEST_TIME_AFTER_STOP: Duration = Duration::from_millis(200);

/// Tunes an explorer's weights by simulated annealing.
///
/// ```
/// use hitman::explore::{Explorer, Tuner, Weights};
///
/// let tuner = Tuner::new(Explorer::Frontier, Weights::untuned(), 2, 5);
/// let tuned = tuner.run(|progress| println!("trial {}: {}", progress.trials.done, progress.penalty))?;
/// assert!(tuned.after <= tuned.before);
/// # Ok::<(), hitman::SolveError>(())
/// ```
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

/// The state of a [`Tuner`] after a trial.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TuningProgress<'a> {
    /// The trials that are done, out of those asked for.
    pub trials: Progress,
    /// The total penalty of the current weights on the training maps.
    pub penalty: u64,
    /// What to save in order to [`resume`](Tuner::resume) from here.
    pub log: &'a TrialLog,
}

/// The result of tuning.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tuned {
    /// The tuned weights, or the starting ones if those did no worse on the test maps.
    pub weights: Weights,
    /// The total penalty of the starting weights on the test maps, which are held out from training.
    pub before: u64,
    /// The same for `weights`.
    pub after: u64,
    /// The number of trials that were made.
    pub trials: u64,
    /// The number of test maps. It equals that of the training maps, unless a limit cut the test short.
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

    /// Continues the run that wrote `log`, from that run's starting weights.
    ///
    /// # Errors
    /// If it is the log of a run with other settings.
    pub fn resume(self, log: TrialLog) -> Result<Self, InputError> {
        if log.run != self.settings() {
            return Err(InputError::invalid(format!(
                "it is a run of {}, and this one is of {}",
                log.run,
                self.settings()
            )));
        }
        Ok(Self { start: log.start.parse()?, known: log.penalties, ..self })
    }

    /// Tunes the weights, and calls `progress` after each trial. For speed, the maps are explored without the
    /// knowledge base and the rollouts.
    ///
    /// # Errors
    /// If an exploration fails its check.
    pub fn run(&self, progress: impl FnMut(TuningProgress<'_>)) -> Result<Tuned, SolveError> {
        let deadline = self.limits.deadline();
        let drawn = generate::endless(self.seed).take(2 * self.maps);
        let all: Vec<_> = drawn.take_while(|_| deadline.reached().is_none()).collect();
        let (maps, test_maps) = all.split_at(self.maps.min(all.len()));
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
            let annealer = Annealer::new(self.trials).cooling(START_TEMPERATURE * scale, END_TEMPERATURE * scale);
            // The annealer gets no time limit. It would cool by the clock, and a resumed run could not repeat that.
            let limits = self.limits.clone().until(&Limits::none().cancel_on(walk.halt.clone()).deadline());
            let stopped = annealer.seed(self.seed).limits(limits).run(&mut walk).stopped;
            walk.end = walk.end.or(stopped.map(Ok));
        }
        let stopped = walk.end.transpose()?;
        let trials = walk.visited.len() as u64;

        walk.visited.push(walk.weights);
        let settled = &walk.visited[walk.visited.len() / 2..];
        let mean = |index: usize| settled.iter().map(|weights| weights.0[index]).sum::<f32>() / settled.len() as f32;
        let learnt = Weights(std::array::from_fn(|index| (mean(index) * 1000.0).round() / 1000.0));
        let grace = Limits::none().timeout(TEST_TIME_AFTER_STOP).deadline();
        let is_late = || deadline.reached().and(grace.reached()).is_some();
        let (maps_tested, [before, after]) = self.penalties([&self.start, &learnt], test_maps, is_late)?;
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

    /// Explores `maps` with each of `weights` until `is_late`. It returns the maps done, and each total penalty.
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
        let on_map = |number: u64| -> Result<Vec<u64>, SolveError> {
            options.iter().map(|options| Ok(explore(&maps[number as usize], options)?.route.penalty())).collect()
        };
        let done = map_until(0..maps.len() as u64, self.threads.get(), is_late, || {}, || &on_map);
        let done = done.into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok((done.len(), std::array::from_fn(|at| done.iter().map(|penalties| penalties[at]).sum())))
    }
}

/// The annealer's random walk through the space of weights.
struct Walk<'a, F> {
    tuner: &'a Tuner,
    maps: &'a [Map],
    deadline: &'a Deadline,
    weights: Weights,
    penalty: u64,
    /// The current weights at each trial.
    visited: Vec<Weights>,
    log: TrialLog,
    trial_time: Duration,
    /// Why there are no more trials.
    end: Option<Result<Stop, SolveError>>,
    /// Stops the annealer once `end` is set.
    halt: CancelToken,
    progress: F,
}

impl<F> Walk<'_, F> {
    /// The total penalty of `weights`, from the earlier run if it came this far. `None` ends the walk.
    fn measure(&mut self, weights: &Weights) -> Option<u64> {
        let logged = self.tuner.known.get(self.log.penalties.len()).copied();
        let penalty = logged.or_else(|| self.run_trial(weights))?;
        self.log.penalties.push(penalty);
        Some(penalty)
    }

    /// Explores the training maps. If that is cut short or fails, it sets `end` and returns `None`.
    fn run_trial(&mut self, weights: &Weights) -> Option<u64> {
        let started = Instant::now();
        let reserve = self.trial_time * TRIALS_RESERVED;
        let deadline = self.deadline;
        let is_short = || deadline.time_left().is_some_and(|left| left < reserve);
        let stop = || deadline.reached().or(is_short().then_some(Stop::Timeout));
        match self.tuner.penalties([weights], self.maps, || stop().is_some()) {
            Ok((explored, [penalty])) if explored == self.tuner.maps => {
                self.trial_time = started.elapsed();
                return Some(penalty);
            }
            Ok(_) => self.end = stop().map(Ok),
            Err(error) => self.end = Some(Err(error)),
        }
        None
    }
}

/// Weights to try. Their penalty is filled in when the move is evaluated.
#[derive(Clone, Debug)]
struct Candidate {
    weights: Weights,
    penalty: u64,
}

impl<F: FnMut(TuningProgress<'_>)> Landscape for Walk<'_, F> {
    type Move = Candidate;
    type Solution = ();

    fn cost(&self) -> i64 {
        self.penalty as i64
    }

    fn propose(&mut self, random: &mut Random) -> Option<Self::Move> {
        let mut indices: Vec<_> =
            (0..TABLE.len()).filter(|&index| TABLE[index].explorer == self.tuner.explorer).collect();
        random.shuffle(&mut indices);
        let mut weights = self.weights.clone();
        for &index in indices.iter().take(WEIGHTS_PER_MOVE) {
            weights.0[index] += TABLE[index].step * (2.0 * MAX_STEPS * random.fraction() as f32 - MAX_STEPS);
        }
        (!indices.is_empty()).then_some(Candidate { weights, penalty: 0 })
    }

    fn price(&mut self, Candidate { weights, penalty }: &mut Self::Move, _: i64) -> Option<i64> {
        let Some(measured) = self.measure(weights) else {
            self.halt.cancel();
            return None;
        };
        *penalty = measured;
        self.visited.push(self.weights.clone());
        let trials = Progress::new(self.visited.len(), usize::try_from(self.tuner.trials).unwrap_or(usize::MAX));
        (self.progress)(TuningProgress { trials, penalty: self.penalty, log: &self.log });
        Some(*penalty as i64 - self.penalty as i64)
    }

    fn apply(&mut self, change: Self::Move) {
        self.weights = change.weights;
        self.penalty = change.penalty;
    }

    fn solution(&self) {}
}
