//! The settings of an exploration.

use search_core::Limits;

use super::explorer::Explorer;
use super::policy::Policy;
use super::weights::Weights;

/// The settings of an exploration. By default it has no limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) explorer: Explorer,
    pub(crate) weights: Weights,
    pub(crate) policy: Policy,
    pub(crate) uses_sat: bool,
    /// Tuning turns the rollouts off, for speed.
    pub(crate) uses_rollouts: bool,
    pub(crate) seed: u64,
    pub(crate) budget: u64,
    pub(crate) limits: Limits,
    pub(crate) keeps_dimacs: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            explorer: Explorer::default(),
            weights: Weights::default(),
            policy: Policy::default(),
            uses_sat: true,
            uses_rollouts: true,
            seed: 0,
            budget: u64::MAX,
            limits: Limits::none(),
            keeps_dimacs: false,
        }
    }
}

impl Options {
    /// Sets the explorer.
    pub fn explorer(self, explorer: Explorer) -> Self {
        Self { explorer, ..self }
    }

    /// Sets its weights.
    pub fn weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// Sets the policy of [`Explorer::Lookahead`].
    pub fn policy(self, policy: Policy) -> Self {
        Self { policy, ..self }
    }

    /// Does without the knowledge base, so that a cell is known only once it is seen.
    pub fn without_sat(self) -> Self {
        Self { uses_sat: false, ..self }
    }

    /// Sets the seed for the maps that the rollouts sample.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Makes [`explore`](super::explore) stop once the penalty is this or more.
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Makes it stop, and guess the rest, at the time limit or the token of `limits`.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Keeps the knowledge base in the result, as DIMACS.
    pub fn with_dimacs(self) -> Self {
        Self { keeps_dimacs: true, ..self }
    }
}
