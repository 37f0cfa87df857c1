//! One question about a space.

use std::hash::{BuildHasher, Hash};
use std::ops::ControlFlow;

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::{Cost, Event, Observer, StateSpace};
use crate::Limits;

/// Tells goals from other states. Provided for closures and for [`Targets`].
pub trait Goal<T> {
    /// Whether the search may end at `state`.
    fn is_goal(&mut self, state: &T) -> bool;

    /// A hash of the goals, if they can be listed, by which a resumed search tells that they are the same.
    #[doc(hidden)]
    fn fingerprint(&self) -> Option<u64> {
        None
    }
}

impl<T, F: FnMut(&T) -> bool> Goal<T> for F {
    #[inline(always)]
    fn is_goal(&mut self, state: &T) -> bool {
        self(state)
    }
}

/// Goals given as a list of states, by [`Query::between`].
#[derive(Clone, Debug)]
pub struct Targets<T>(pub(super) HashSet<T, FixedState>);

impl<T: Eq + Hash> Goal<T> for Targets<T> {
    fn is_goal(&mut self, state: &T) -> bool {
        self.0.contains(state)
    }

    fn fingerprint(&self) -> Option<u64> {
        // The rotation keeps the sum from being linear in small integers.
        let hash = |state| FixedState::default().hash_one(self.0.hasher().hash_one(state).rotate_left(32));
        Some(self.0.iter().map(hash).fold(0, u64::wrapping_add))
    }
}

/// Estimates the cost to the nearest goal. Provided for closures that give an `Option`, and for `()`,
/// which says zero.
pub trait Heuristic<T, C> {
    /// `None` asserts that no goal can be reached from `state`.
    fn estimate(&mut self, state: &T) -> Option<C>;
}

impl<T, C: Cost> Heuristic<T, C> for () {
    #[inline(always)]
    fn estimate(&mut self, _: &T) -> Option<C> {
        Some(C::ZERO)
    }
}

impl<T, C, F: FnMut(&T) -> Option<C>> Heuristic<T, C> for F {
    #[inline(always)]
    fn estimate(&mut self, state: &T) -> Option<C> {
        self(state)
    }
}

/// A space, its starts, a goal, and the conditions of the run.
///
/// ```
/// use search_core::graph::{Algorithm, Query, space_fn};
/// use search_core::{Limits, Outcome, Stop};
///
/// let evens = space_fn(|&n: &u64| [(n + 2, 1_u32)]);
/// let report = Query::new(&evens, 0, |&n| n == 7)
///     .limits(Limits::none().max_expansions(1000))
///     .run(Algorithm::Bfs);
/// assert_eq!(report.outcome, Outcome::Stopped(Stop::Expansions));
/// ```
#[must_use = "a query does nothing until it is run"]
pub struct Query<'a, S: StateSpace, G, H = (), O = ()> {
    pub(super) parts: QueryParts<'a, S>,
    pub(super) goal: G,
    pub(super) heuristic: H,
    pub(super) observer: O,
}

impl<S: StateSpace, G, H, O> std::fmt::Debug for Query<'_, S, G, H, O> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Query").field("limits", &self.parts.limits).finish_non_exhaustive()
    }
}

/// The parts of a query whose types do not vary.
pub(super) struct QueryParts<'a, S: StateSpace> {
    pub space: &'a S,
    pub starts: Starts<S::State>,
    pub limits: Limits,
    pub bounds: Bounds<S::Cost>,
}

/// One or more states, with no allocation for one.
pub(super) struct Starts<T> {
    first: T,
    others: Vec<T>,
}

impl<T> Starts<T> {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        std::iter::once(&self.first).chain(&self.others)
    }
}

/// Which paths a search considers, and in what order.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Bounds<C> {
    pub max_cost: Option<C>,
    pub max_depth: Option<u32>,
    pub first_depth: u32,
    pub has_fifo_ties: bool,
}

/// What a search remembers of its query, to tell whether it is resumed with another.
#[derive(Clone, Copy)]
pub(super) struct Signature<C> {
    bounds: Bounds<C>,
    revision: u64,
    pub goals: Option<u64>,
}

impl<C: Cost> Signature<C> {
    pub fn of<S: StateSpace<Cost = C>, H, O>(query: &Query<'_, S, impl Goal<S::State>, H, O>) -> Self {
        Self { bounds: query.parts.bounds, revision: query.parts.space.revision(), goals: query.goal.fingerprint() }
    }

    pub fn contradicts(self, other: Self) -> bool {
        let has_other_goals = self.goals.zip(other.goals).is_some_and(|(old, new)| old != new);
        self.bounds != other.bounds || self.revision != other.revision || has_other_goals
    }
}

impl<'a, S: StateSpace, G: FnMut(&S::State) -> bool> Query<'a, S, G> {
    /// Asks for a path from `start` to any state that satisfies `is_goal`.
    pub fn new(space: &'a S, start: S::State, is_goal: G) -> Self {
        Self::with_goal(space, start, is_goal)
    }
}

impl<'a, S: StateSpace> Query<'a, S, Targets<S::State>> {
    /// Asks for a path from `start` to any of `goals`. [`Bidirectional`](super::Bidirectional)
    /// search needs this form, and every other search accepts it.
    pub fn between(space: &'a S, start: S::State, goals: impl IntoIterator<Item = S::State>) -> Self {
        Self::with_goal(space, start, Targets(goals.into_iter().collect()))
    }
}

impl<'a, S: StateSpace, G> Query<'a, S, G> {
    /// As [`new`](Self::new), for a [`Goal`] of your own.
    pub fn with_goal(space: &'a S, start: S::State, goal: G) -> Self {
        let parts = QueryParts {
            space,
            starts: Starts { first: start, others: Vec::new() },
            limits: Limits::none(),
            bounds: Bounds { max_cost: None, max_depth: None, first_depth: 0, has_fifo_ties: false },
        };
        Self { parts, goal, heuristic: (), observer: () }
    }
}

impl<'a, S: StateSpace, G, H, O> Query<'a, S, G, H, O> {
    /// Adds more starts. The path may begin at any of them, at no cost.
    pub fn also_from(mut self, starts: impl IntoIterator<Item = S::State>) -> Self {
        self.parts.starts.others.extend(starts);
        self
    }

    /// Guides the search with an estimate of the cost to the nearest goal.
    ///
    /// [`Algorithm`](super::Algorithm) says what each search needs of it. BFS, DFS, IDDFS, Dijkstra and
    /// bidirectional search never call it.
    pub fn heuristic<F: FnMut(&S::State) -> S::Cost>(
        self,
        mut estimate: F,
    ) -> Query<'a, S, G, impl Heuristic<S::State, S::Cost> + use<'a, S, G, H, O, F>, O> {
        self.pruning_heuristic(move |state| Some(estimate(state)))
    }

    /// As [`heuristic`](Self::heuristic), where `None` marks a dead end, which is never expanded.
    pub fn pruning_heuristic<F: FnMut(&S::State) -> Option<S::Cost>>(self, estimate: F) -> Query<'a, S, G, F, O> {
        self.with_heuristic(estimate)
    }

    /// As [`heuristic`](Self::heuristic), for a [`Heuristic`] of your own.
    pub fn with_heuristic<F: Heuristic<S::State, S::Cost>>(self, heuristic: F) -> Query<'a, S, G, F, O> {
        Query { parts: self.parts, goal: self.goal, heuristic, observer: self.observer }
    }

    /// Reports each [`Event`] to `observer`, which may also pause the search.
    ///
    /// ```
    /// use search_core::graph::{Algorithm, Event, Query, space_fn};
    /// use std::ops::ControlFlow;
    ///
    /// let line = space_fn(|&n: &u8| [(n + 1, 10_u32)]);
    /// let mut trace = Vec::new();
    /// let _ = Query::new(&line, 0, |&n| n == 3)
    ///     .observer(|event| {
    ///         if let Event::Expanded { state, cost, .. } = event {
    ///             trace.push((*state, cost));
    ///         }
    ///         ControlFlow::Continue(())
    ///     })
    ///     .run(Algorithm::Dijkstra);
    /// assert_eq!(trace, [(0, 0), (1, 10), (2, 20)]);
    /// ```
    pub fn observer<F>(self, observer: F) -> Query<'a, S, G, H, F>
    where
        F: FnMut(Event<'_, S::State, S::Cost>) -> ControlFlow<()>,
    {
        self.with_observer(observer)
    }

    /// As [`observer`](Self::observer), for an [`Observer`] of your own.
    pub fn with_observer<F: Observer<S::State, S::Cost>>(self, observer: F) -> Query<'a, S, G, H, F> {
        Query { parts: self.parts, goal: self.goal, heuristic: self.heuristic, observer }
    }

    /// Sets the budget of the call that runs this query.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.parts.limits = limits;
        self
    }

    /// Leaves out paths that cost more than `bound`.
    ///
    /// If that leaves none, the outcome is [`Stop::CostBound`](crate::Stop::CostBound). From a
    /// search for the cheapest path, this proves that none is within the bound. From the others it proves
    /// nothing, since they keep one path to each state, and not always the cheapest.
    pub fn max_cost(mut self, bound: S::Cost) -> Self {
        self.parts.bounds.max_cost = Some(bound);
        self
    }

    /// Leaves out paths of more than `steps` steps.
    ///
    /// If that leaves none, the outcome is [`Stop::Depth`](crate::Stop::Depth). From BFS or IDDFS,
    /// this proves that none is within the bound. The other searches keep one path to each state,
    /// not always the one of fewest steps, so they guarantee nothing if a path that this bound cut could be better.
    ///
    /// Where both bounds have cut paths, the outcome names the one that proves nothing.
    pub fn max_depth(mut self, steps: u32) -> Self {
        self.parts.bounds.max_depth = Some(steps);
        self
    }

    /// Makes the first round of IDDFS this deep, which saves the rounds before it. A path found
    /// in that round may not have the fewest steps. With an equal
    /// [`max_depth`](Self::max_depth), this is depth-limited search.
    pub fn first_depth(mut self, steps: u32) -> Self {
        self.parts.bounds.first_depth = steps;
        self
    }

    /// Of states with equal *f*, expands first the one that joined the frontier first, as textbooks' traces do.
    ///
    /// By default ties go towards the lower *h*, in no promised order, which takes far fewer expansions.
    #[doc(alias = "tie-breaking")]
    pub fn fifo_ties(mut self) -> Self {
        self.parts.bounds.has_fifo_ties = true;
        self
    }
}
