//! The settings of phase 2.

use search_core::Limits;

/// How to plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Planner {
    /// One A* over the whole mission, which proves its plan the cheapest.
    #[default]
    Whole,
    /// The assignment's four searches: suit, wire, target, home. It proves nothing.
    Staged,
}

impl Planner {
    /// Every planner.
    pub const ALL: &[Self] = &[Self::Whole, Self::Staged];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["whole", "staged"][self as usize]
    }
}

/// The settings of [`plan`](super::plan). By default there is no time limit.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) planner: Planner,
    pub(super) limits: Limits,
}

impl Default for Options {
    fn default() -> Self {
        Self { planner: Planner::Whole, limits: Limits::none() }
    }
}

impl Options {
    /// The default memory limit: the bytes of states that the search may take, unless its limits say otherwise.
    #[doc(alias = "DEFAULT_MEMORY")]
    pub const USUAL_MEMORY: usize = 400 << 20;

    /// Sets the planner.
    pub fn planner(self, planner: Planner) -> Self {
        Self { planner, ..self }
    }

    /// Ends the proof at the time limit, the token or the memory limit of `limits`, with the best plan
    /// so far. The process takes up to twice the memory that is counted.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}
