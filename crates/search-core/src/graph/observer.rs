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
    /// A round of iterative deepening begins.
    #[non_exhaustive]
    Iteration {
        /// The round, counted from 1.
        number: u64,
    },
}

/// Receives the [`Event`]s of a search. Provided for closures, and for `()`, which costs nothing.
pub trait Observer<T, C> {
    /// Returning `Break` pauses the search, with [`Stop::Observer`](crate::Stop::Observer), once
    /// the current expansion is complete.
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
