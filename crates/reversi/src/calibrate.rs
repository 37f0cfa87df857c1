//! Experiments on the clock: what reading it costs, and how long a search takes to stop.

use std::time::Duration;

use common::Progress;
use search_core::Limits;
use serde::{Serialize, Serializer};
use web_time::Instant;

use crate::Interval;
use crate::arena::random_openings;
use crate::{Board, Engine, Options};

const FIXED_DEPTH: u32 = 8;
const FORWARD_TIME: Duration = Duration::from_millis(20);
/// The experiments run on positions after this many random moves.
const OPENING_PLIES: usize = 20;
/// Each search is timed this many times and the best counts, since a disturbance is larger than the effect measured.
const REPEATS: usize = 3;
/// The share of the time that reading the clock may take.
const MAX_CLOCK_SHARE: f64 = 0.002;
/// A sample seldom holds the worst case, so the margin is this many times the worst in it.
const SAFETY_FACTOR: u32 = 10;

/// What the experiments found. Intervals are 95% ones.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Calibration {
    /// The seconds from a deadline until the search has unwound and returned its answer.
    pub backing_up: Interval,
    /// The time spent searching divided by the time spent backing up, for searches of 20 ms.
    pub ratio: Interval,
    /// The seconds of a search of fixed depth that never reads the clock.
    pub without_clock: Interval,
    /// The same, reading it at every node.
    pub with_clock: Interval,
    /// The seconds that one reading adds.
    pub reading: Interval,
    /// The nodes between readings that keep their cost to 0.2%.
    pub poll_interval: u64,
    /// The minimum time to keep back: ten times the sum of the longest backing up and one polling interval.
    #[serde(serialize_with = "as_seconds")]
    pub safety_margin: Duration,
}

fn as_seconds<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(time.as_secs_f64())
}

impl Calibration {
    /// Whether a time that the advice rests on cannot be told from zero. The advice should then not be followed.
    pub fn is_too_noisy(&self) -> bool {
        [self.backing_up, self.reading, self.without_clock].iter().any(|time| time.low <= 0.0)
    }
}

/// The measurements on one position, in seconds.
struct Trial {
    backing_up: f64,
    without_clock: f64,
    with_clock: f64,
    nodes: f64,
}

/// One timed search.
struct Timing {
    seconds: f64,
    nodes: u64,
}

fn time_search(options: Options, board: &Board) -> Timing {
    let mut engine = Engine::new(options);
    let started = Instant::now();
    let nodes = engine.analyse(board, 1, &Limits::none(), |_| {}).nodes;
    Timing { seconds: started.elapsed().as_secs_f64(), nodes }
}

fn run_trial(options: &Options, board: &Board) -> Trial {
    // The time limit is never reached, but without one the clock would not be read.
    let fixed_depth = options.clone().depth(FIXED_DEPTH).move_time(Duration::from_secs(3600));
    let mut trial = Trial { backing_up: 0.0, without_clock: f64::INFINITY, with_clock: f64::INFINITY, nodes: 0.0 };
    for _ in 0..REPEATS {
        let without_clock = time_search(fixed_depth.clone().poll_interval(u64::MAX), board);
        let with_clock = time_search(fixed_depth.clone().poll_interval(1), board);
        trial.without_clock = trial.without_clock.min(without_clock.seconds);
        trial.with_clock = trial.with_clock.min(with_clock.seconds);
        trial.nodes = without_clock.nodes.max(1) as f64;
    }
    let stopped = time_search(options.clone().move_time(FORWARD_TIME).poll_interval(1), board);
    trial.backing_up = (stopped.seconds - FORWARD_TIME.as_secs_f64()).max(1e-9);
    trial
}

/// Runs each experiment on `runs` midgame positions, or at least two, and calls `progress` after each position.
///
/// ```
/// use reversi::{Options, calibrate::calibrate};
///
/// let found = calibrate(&Options::default(), 2, 0, |_| {});
/// assert!(found.poll_interval.is_power_of_two());
/// ```
pub fn calibrate(options: &Options, runs: usize, seed: u64, mut progress: impl FnMut(Progress)) -> Calibration {
    let options = options.clone().book(None).table_bytes(1 << 20).safety_margin(Duration::ZERO);
    let runs = runs.max(2);
    let mut trials = Vec::new();
    for opening in random_openings(OPENING_PLIES, seed).take(runs) {
        trials.push(run_trial(&options, &opening.board()));
        progress(Progress::new(trials.len(), runs));
    }
    let interval = |figure: fn(&Trial) -> f64| Interval::of(&trials.iter().map(figure).collect::<Vec<_>>());
    let reading = interval(|trial| (trial.with_clock - trial.without_clock) / trial.nodes);
    let node = interval(|trial| trial.without_clock / trial.nodes);
    let poll_interval = ((reading.high / (MAX_CLOCK_SHARE * node.mean)).clamp(1.0, 1e6) as u64).next_power_of_two();
    let max_backing_up = trials.iter().map(|trial| trial.backing_up).fold(0.0, f64::max);
    Calibration {
        backing_up: interval(|trial| trial.backing_up),
        ratio: interval(|trial| FORWARD_TIME.as_secs_f64() / trial.backing_up),
        without_clock: interval(|trial| trial.without_clock),
        with_clock: interval(|trial| trial.with_clock),
        reading,
        poll_interval,
        safety_margin: Duration::from_secs_f64(max_backing_up + poll_interval as f64 * node.high) * SAFETY_FACTOR,
    }
}
