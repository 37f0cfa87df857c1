//! What a search has done and what it has pruned, which decides what it may claim.

use super::Cost;
use crate::{Stats, Stop};

/// What a search keeps track of from one call to the next.
#[derive(Clone, Copy)]
pub struct History<C> {
    pub stats: Stats,
    pub pruned: Pruned<C>,
    /// The bytes of a frontier entry and of a stored state.
    pub record_bytes: (usize, usize),
    /// The bytes of any other records.
    pub other_bytes: usize,
}

/// The reasons for which paths were pruned. After any of them, an empty frontier proves nothing.
#[derive(Clone, Copy)]
pub struct Pruned<C> {
    /// A lower bound on the cost of the paths that were too deep.
    pub depth: Option<C>,
    /// A lower bound on the cost of the paths that overflowed, unless they were over the cost bound too.
    pub overflow: Option<C>,
    pub cost: bool,
    pub beam: bool,
    /// Whether a cost was met that is none, after which nothing at all is proved.
    pub invalid: bool,
}

/// What an algorithm minimises.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Depth,
    Total,
}

impl<C> Default for History<C> {
    fn default() -> Self {
        let pruned = Pruned { depth: None, overflow: None, cost: false, beam: false, invalid: false };
        Self { stats: Stats::default(), pruned, record_bytes: (0, 0), other_bytes: 0 }
    }
}

impl<C> History<C> {
    pub fn stats(&self) -> Stats {
        let (entry, state) = self.record_bytes;
        let peak_bytes =
            self.stats.peak_frontier * entry as u64 + self.stats.peak_stored * state as u64 + self.other_bytes as u64;
        Stats { peak_bytes, iterations: self.stats.iterations.max(1), ..self.stats }
    }
}

impl<C: Cost> Pruned<C> {
    /// Why a search that exhausted its frontier has no proof; `None` if it has one.
    ///
    /// Naming the bound on its own `measure` claims that no path is within that bound, so any other
    /// reason comes first.
    pub fn reason(self, measure: Measure) -> Option<Stop> {
        let depth = self.depth.map(|_| Stop::Depth);
        let cost = self.cost.then_some(Stop::CostBound);
        let bound = if measure == Measure::Depth { cost.or(depth) } else { depth.or(cost) };
        self.beam.then_some(Stop::BeamWidth).or(self.overflow.map(|_| Stop::CostOverflow)).or(bound)
    }

    /// The least that a path may cost which was left out for its depth or for overflow.
    pub fn min_pruned_cost(self) -> Option<C> {
        self.depth.into_iter().chain(self.overflow).min()
    }

    /// Whether a path was left out for its cost, which says nothing of its depth.
    pub fn is_by_cost(self) -> bool {
        self.cost || self.overflow.is_some()
    }
}
