//! Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983): improving one solution by small random changes.
//!
//! It proves nothing, but it copes with problems far too large to search. Describe the problem as a
//! [`Landscape`], and run an [`Annealer`] over it:
//!
//! ```
//! use search_core::local::{Annealer, Landscape, Random};
//!
//! /// Splits numbers into two piles of equal sum. A negative number is in the second pile.
//! struct Piles(Vec<i64>);
//!
//! impl Landscape for Piles {
//!     type Move = usize;
//!     type Solution = Vec<i64>;
//!
//!     fn cost(&self) -> i64 {
//!         self.0.iter().sum::<i64>().abs()
//!     }
//!     fn propose(&mut self, random: &mut Random) -> Option<usize> {
//!         Some(random.below(self.0.len()))
//!     }
//!     fn price(&mut self, &mut at: &mut usize, _most: i64) -> Option<i64> {
//!         Some((self.0.iter().sum::<i64>() - 2 * self.0[at]).abs() - self.cost())
//!     }
//!     fn apply(&mut self, at: usize) {
//!         self.0[at] = -self.0[at];
//!     }
//!     fn solution(&self) -> Vec<i64> {
//!         self.0.clone()
//!     }
//! }
//!
//! let annealer = Annealer::new(100_000).cooling(20.0, 0.5).target(0).seed(7);
//! assert_eq!(annealer.run(&mut Piles(vec![31, 4, 15, 9, 26, 5, 35, 8, 9, 7, 9, 32])).cost, 0);
//! ```

mod cooling;
mod penalties;
mod random;

use crate::meter::Meter;
use crate::{Limits, Stats, Stop};
use cooling::Cooling;
#[doc(hidden)]
pub use penalties::{Adaptation, PenaltyWeights, WeightUpdate};
pub use random::Random;

/// These suit costs that change by about 1 in a move.
const DEFAULT_TEMPERATURES: (f64, f64) = (1.0, 0.05);

/// A current solution and its neighbourhood: the moves that can be made from it. Lower costs are better.
pub trait Landscape {
    /// A change to the current solution.
    type Move;
    /// What is kept of the best solution.
    type Solution;

    /// The cost of the current solution. It is asked once a round, and then kept up by [`price`](Self::price).
    fn cost(&self) -> i64;

    /// Draws a change without making it; `None` gives up this attempt.
    fn propose(&mut self, random: &mut Random) -> Option<Self::Move>;

    /// Delta evaluation: by how much `change` would raise the cost. It will be made only if that is `most` or less, so
    /// return `None` as soon as it is clearly more. What is learnt here may be noted in `change`.
    #[doc(alias = "delta")]
    fn price(&mut self, change: &mut Self::Move, most: i64) -> Option<i64>;

    /// Makes the change that was just priced.
    fn apply(&mut self, change: Self::Move);

    /// A copy of the current solution. It is asked for only when a best one is about to be left.
    fn solution(&self) -> Self::Solution;

    /// Called before each round but the first. By default, the round goes on from where the last ended.
    fn restart(&mut self, random: &mut Random) {
        let _ = random;
    }
}

/// The settings of a run of simulated annealing.
#[derive(Clone, Debug)]
#[must_use]
pub struct Annealer {
    attempts: u64,
    temperatures: (f64, f64),
    restarts: u32,
    target: i64,
    seed: u64,
    limits: Limits,
}

/// The best solution that annealing met.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub struct Annealed<T> {
    /// The solution; the first one, if none was better.
    pub best: T,
    /// Its cost.
    pub cost: i64,
    /// The limit that cut the run short, if one did.
    pub stopped: Option<Stop>,
    /// The changes that were asked for, in all rounds.
    pub attempts: u64,
    /// Those that were proposed, and so evaluated.
    pub priced: u64,
    /// Those that were made.
    pub made: u64,
    /// The rounds that were begun.
    pub rounds: u64,
}

impl Annealer {
    /// One round of this many attempts, cooling from 1 to 0.05, with seed 0.
    ///
    /// If the [limits](Self::limits) would end a round sooner, it cools over the time or the attempts that they
    /// leave. So `u64::MAX` with a timeout anneals for just that long.
    pub fn new(attempts: u64) -> Self {
        Self {
            attempts,
            temperatures: DEFAULT_TEMPERATURES,
            restarts: 0,
            target: i64::MIN,
            seed: 0,
            limits: Limits::none(),
        }
    }

    /// Sets the temperatures at which a round begins and ends; it cools geometrically between them.
    /// A change that raises the cost by the temperature is made about one time in three.
    pub fn cooling(self, hot: f64, cold: f64) -> Self {
        Self { temperatures: (hot.max(f64::MIN_POSITIVE), cold.max(f64::MIN_POSITIVE)), ..self }
    }

    /// Adds this many more rounds.
    pub fn restarts(self, restarts: u32) -> Self {
        Self { restarts, ..self }
    }

    /// Ends the run as soon as the cost is this or less.
    pub fn target(self, target: i64) -> Self {
        Self { target, ..self }
    }

    /// Sets the seed. One seed gives one result, unless a time limit cuts the run or sets its pace.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the budget. An attempt counts as an expansion.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Anneals `landscape`, and leaves it at the last solution, which need not be the best. It is compiled
    /// into its caller, and so with any target features that the caller has.
    #[inline(always)]
    pub fn run<L: Landscape>(&self, landscape: &mut L) -> Annealed<L::Solution> {
        let mut stats = Stats::default();
        let mut meter = Meter::new(&self.limits, &stats);
        let mut random = Random::new(self.seed);
        let mut best = Incumbent { cost: landscape.cost(), copy: None };
        let mut stopped = None;
        for round in 0..=self.restarts {
            if round > 0 {
                best.before_leaving(landscape);
                landscape.restart(&mut random);
            }
            stats.iterations += 1;
            stopped = self.round(landscape, &mut best, &mut random, &mut meter, &mut stats).err();
            if stopped.is_some() || best.cost <= self.target {
                break;
            }
        }
        let Stats { expanded: attempts, evaluated: priced, generated: made, iterations: rounds, .. } = stats;
        let cost = best.cost;
        let best = best.copy.unwrap_or_else(|| landscape.solution());
        Annealed { best, cost, stopped, attempts, priced, made, rounds }
    }

    #[inline(always)]
    fn round<L: Landscape>(
        &self,
        landscape: &mut L,
        best: &mut Incumbent<L::Solution>,
        random: &mut Random,
        meter: &mut Meter,
        stats: &mut Stats,
    ) -> Result<(), Stop> {
        let allowed = self.limits.expansions.map_or(u64::MAX, |most| most - stats.expanded);
        let mut cooling = Cooling::new(self.temperatures, self.attempts.min(allowed), meter.deadline.time_left());
        let mut cost = landscape.cost();
        best.arrive_at(cost);
        for _ in 0..self.attempts {
            if best.cost <= self.target {
                break;
            }
            if meter.is_check_due() {
                cooling.keep_pace(meter.deadline.time_left());
            } else if meter.deadline.is_cancelled() {
                return Err(Stop::Cancelled);
            }
            meter.tick(|| *stats)?;
            stats.expanded += 1;
            let temperature = cooling.step();
            let Some(mut change) = landscape.propose(random) else { continue };
            // The Metropolis criterion, as a threshold. Drawing it first lets the delta evaluation reject early.
            let threshold = (temperature * random.exponential()) as i64;
            stats.evaluated += 1;
            if let Some(delta) = landscape.price(&mut change, threshold).filter(|&delta| delta <= threshold) {
                if delta > 0 {
                    best.before_leaving(landscape);
                }
                landscape.apply(change);
                stats.generated += 1;
                cost = cost.saturating_add(delta);
                best.arrive_at(cost);
            }
        }
        Ok(())
    }
}

/// The least cost so far. While the landscape itself is at that cost, no copy is needed.
struct Incumbent<T> {
    cost: i64,
    copy: Option<T>,
}

impl<T> Incumbent<T> {
    #[inline(always)]
    fn arrive_at(&mut self, cost: i64) {
        if cost < self.cost {
            self.cost = cost;
            self.copy = None;
        }
    }

    #[inline(always)]
    fn before_leaving(&mut self, landscape: &impl Landscape<Solution = T>) {
        self.copy.get_or_insert_with(|| landscape.solution());
    }
}
