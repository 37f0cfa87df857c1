//! Experiments on the clock: what reading it costs, and how long a search takes to stop.

use std::time::{Duration, Instant};

use search_core::Limits;

use crate::Interval;
use crate::arena::random_openings;
use crate::{Board, Engine, Options};

const FIXED_DEPTH: u32 = 8;
const FORWARD_TIME: Duration = Duration::from_millis(20);
/// The share of the time that reading the clock may take.
const CLOCK_SHARE: f64 = 0.002;
/// A sample seldom holds the worst case, so the margin is this many times the worst in it.
const CAUTION: u32 = 10;

/// What the experiments found. Intervals are 95% ones.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Calibration {
    /// The seconds from a deadline, at which the search turns back, until its answer is in hand.
    pub backing_up: Interval,
    /// The time spent going forward over that time, for searches of 20 ms.
    pub ratio: Interval,
    /// The seconds of a search of fixed depth that never reads the clock.
    pub without_clock: Interval,
    /// The same, reading it at every node.
    pub with_clock: Interval,
    /// The seconds that one reading adds.
    pub reading: Interval,
    /// The nodes between readings that keep their cost to 0.2%.
    pub poll_interval: u64,
    /// The least time to keep back: ten times the longest backing up, with one polling interval.
    pub safety_margin: Duration,
}

impl Calibration {
    /// Whether a time that the advice rests on cannot be told from zero, so that it should not be followed.
    pub fn is_too_noisy(&self) -> bool {
        [self.backing_up, self.reading, self.without_clock].iter().any(|time| time.low <= 0.0)
    }
}

/// Runs each experiment on `runs` middle games, at least two, and calls `progress` after each.
pub fn calibrate(options: &Options, runs: usize, seed: u64, mut progress: impl FnMut()) -> Calibration {
    let options = options.clone().book(None).table_bytes(1 << 20).safety_margin(Duration::ZERO);
    let timed = |options: Options, board: &Board| {
        let (mut engine, started) = (Engine::new(options), Instant::now());
        let nodes = engine.analyse(board, 1, &Limits::none(), |_| {}).nodes;
        (started.elapsed().as_secs_f64(), nodes.max(1) as f64)
    };
    let mut samples = [const { Vec::new() }; 5];
    for opening in random_openings(runs.max(2), 20, seed) {
        let fixed = |interval| {
            timed(
                options.clone().depth(FIXED_DEPTH).move_time(Duration::from_secs(3600)).poll_interval(interval),
                &opening.board(),
            )
        };
        // The best of three turns each, since a passing disturbance is larger than the difference.
        let turns = [(); 3].map(|()| [fixed(u64::MAX), fixed(1)]);
        let [without, with] = [0, 1].map(|side| turns.iter().map(|turn| turn[side].0).fold(f64::INFINITY, f64::min));
        let (whole, nodes) =
            (timed(options.clone().move_time(FORWARD_TIME).poll_interval(1), &opening.board()).0, turns[0][0].1);
        let figures =
            [(whole - FORWARD_TIME.as_secs_f64()).max(1e-9), without, with, (with - without) / nodes, without / nodes];
        samples.iter_mut().zip(figures).for_each(|(sample, figure)| sample.push(figure));
        progress();
    }
    let [backing_up, without_clock, with_clock, reading, node] = samples.each_ref().map(|sample| Interval::of(sample));
    let poll_interval = ((reading.high / (CLOCK_SHARE * node.mean)).clamp(1.0, 1e6) as u64).next_power_of_two();
    let longest = samples[0].iter().copied().fold(0.0, f64::max) + poll_interval as f64 * node.high;
    let ratios: Vec<_> = samples[0].iter().map(|back| FORWARD_TIME.as_secs_f64() / back).collect();
    let safety_margin = Duration::from_secs_f64(longest) * CAUTION;
    Calibration {
        backing_up,
        ratio: Interval::of(&ratios),
        without_clock,
        with_clock,
        reading,
        poll_interval,
        safety_margin,
    }
}
