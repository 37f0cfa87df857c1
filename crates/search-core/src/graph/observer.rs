//! Watching a search at work.

use std::ops::ControlFlow;

/// Something that a search has just done.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a, T, C> {
    /// A state's successors are about to be requested.
    #[non_exhaustive]
    Expanded {
        /// The state.
        state: &'a T,
        /// *g*: the cost from the start or, in the backward half of a bidirectional search, to the goal.
        cost: C,
        /// *h*: the heuristic's estimate, or zero if the algorithm uses none.
        estimate: C,
        /// *f*: cost plus estimate; weighted in weighted A*, and the estimate alone in greedy search.
        total: C,
    },
    /// A successor was emitted, whether or not it is new.
    #[non_exhaustive]
    Generated {
        /// The state being expanded.
        parent: &'a T,
        /// The successor.
        state: &'a T,
        /// The cost of this one step.
        step: C,
    },
    /// A state joins the frontier, or joins it again by a better path.
    #[non_exhaustive]
    Queued {
        /// The state.
        state: &'a T,
        /// *g*, as in [`Expanded`](Self::Expanded).
        cost: C,
        /// *h*.
        estimate: C,
        /// *f*.
        total: C,
    },
    /// A state is left for a later round: its *f* is over the bound of IDA*, or it is at the depth limit of IDDFS.
    #[non_exhaustive]
    CutOff {
        /// The state.
        state: &'a T,
        /// *g*.
        cost: C,
        /// *h*.
        estimate: C,
        /// *f*.
        total: C,
    },
    /// The search ends at a goal, which is not expanded.
    #[non_exhaustive]
    Goal {
        /// The goal.
        state: &'a T,
        /// The cost of the path to it.
        cost: C,
    },
    /// A round of iterative deepening begins.
    #[non_exhaustive]
    Iteration {
        /// The round, counted from 1.
        number: u64,
        /// In IDA*, the greatest *f* of this round.
        bound: Option<C>,
        /// In IDDFS, the depth limit of this round.
        depth: Option<u32>,
    },
}

/// Receives the [`Event`]s of a search. Provided for closures, and for `()`, which costs nothing.
pub trait Observer<T, C> {
    /// Returning `Break` pauses the search, with [`Stop::Observer`](crate::Stop::Observer), once
    /// the current expansion is complete. The starts are queued before any, and cannot pause it.
    fn event(&mut self, event: Event<'_, T, C>) -> ControlFlow<()>;
}

impl<T, C> Observer<T, C> for () {
    #[inline(always)]
    fn event(&mut self, _: Event<'_, T, C>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl<T, C, F: FnMut(Event<'_, T, C>) -> ControlFlow<()>> Observer<T, C> for F {
    #[inline(always)]
    fn event(&mut self, event: Event<'_, T, C>) -> ControlFlow<()> {
        self(event)
    }
}
