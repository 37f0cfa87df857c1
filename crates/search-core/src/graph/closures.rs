//! Spaces made of a closure that lists a state's successors.

use std::cell::RefCell;
use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::rc::Rc;

use super::{Cost, FloatCost, StateSpace};

/// One successor of a state `T`, as a closure lists it, with a cost `C`.
///
/// | Listed as | Action | Cost |
/// |---|---|---|
/// | `next` | `()` | `1_u32` |
/// | `(next, cost)` | `()` | `cost` |
/// | `(action, next, cost)` | `action` | `cost` |
///
/// A `cost` is any [`Cost`], or an `f32` or `f64`, which becomes a [`FloatCost`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a successor of `{T}`",
    note = "list `next`, `(next, cost)` or `(action, next, cost)`",
    note = "costs are never negative: use an unsigned integer such as `1_u32`, or a float"
)]
pub trait Successor<T, C> {
    /// The label of the step.
    type Action;

    /// The action, the next state and the cost.
    fn into_step(self) -> (Self::Action, T, C);
}

/// `f32` or `f64`. One implementation for both lets a literal such as `0.5` settle the type of the cost.
pub trait Float: Into<FloatCost> {}

impl Float for f32 {}
impl Float for f64 {}

impl<T> Successor<T, u32> for T {
    type Action = ();

    #[inline(always)]
    fn into_step(self) -> ((), T, u32) {
        ((), self, 1)
    }
}

impl<T, C: Cost> Successor<T, C> for (T, C) {
    type Action = ();

    #[inline(always)]
    fn into_step(self) -> ((), T, C) {
        ((), self.0, self.1)
    }
}

impl<T, F: Float> Successor<T, FloatCost> for (T, F) {
    type Action = ();

    #[inline(always)]
    fn into_step(self) -> ((), T, FloatCost) {
        ((), self.0, self.1.into())
    }
}

impl<T, A, C: Cost> Successor<T, C> for (A, T, C) {
    type Action = A;

    #[inline(always)]
    fn into_step(self) -> (A, T, C) {
        self
    }
}

impl<T, A, F: Float> Successor<T, FloatCost> for (A, T, F) {
    type Action = A;

    #[inline(always)]
    fn into_step(self) -> (A, T, FloatCost) {
        (self.0, self.1, self.2.into())
    }
}

/// A space made of a closure that lists a state's [successors](Successor).
///
/// Return an array or an iterator rather than a `Vec` to avoid an allocation per expansion. The
/// iterator cannot borrow the state; implement [`StateSpace`] for that.
///
/// ```
/// use search_core::graph::{Algorithm, Query, space_fn};
///
/// let collatz = space_fn(|&n: &u64| [if n % 2 == 0 { n / 2 } else { 3 * n + 1 }]);
/// let report = Query::new(&collatz, 27, |&n| n == 1).run(Algorithm::Bfs);
/// assert_eq!(report.outcome.solved().unwrap().steps(), 111);
///
/// let counter = space_fn(|&n: &u64| [("add", n + 1, 1_u32), ("double", n * 2, 2)]);
/// let report = Query::new(&counter, 3, |&n| n == 13).run(Algorithm::Dijkstra);
/// assert_eq!(report.outcome.solved().unwrap().actions(), ["double", "double", "add"]);
/// ```
pub fn space_fn<T, C, I>(
    successors: impl Fn(&T) -> I,
) -> impl StateSpace<State = T, Action = <I::Item as Successor<T, C>>::Action, Cost = C>
where
    T: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item: Successor<T, C>>,
{
    FnSpace(successors, PhantomData)
}

/// As [`space_fn`], for a closure that mutates what it captures, such as a cache or a counter.
///
/// It must still give the same successors each time, since it is asked again when the path is replayed.
///
/// ```
/// use search_core::graph::{Algorithm, Query, space_fn_mut};
///
/// let mut asked = Vec::new();
/// let line = space_fn_mut(|&n: &u8| {
///     asked.push(n);
///     [n + 1]
/// });
/// assert!(Query::new(&line, 0, |&n| n == 2).run(Algorithm::Bfs).outcome.is_solved());
/// drop(line);
/// assert_eq!(asked, [0, 1, 0, 1]);
/// ```
pub fn space_fn_mut<T, C, I>(
    successors: impl FnMut(&T) -> I,
) -> impl StateSpace<State = T, Action = <I::Item as Successor<T, C>>::Action, Cost = C>
where
    T: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item: Successor<T, C>>,
{
    let successors = RefCell::new(successors);
    space_fn(move |state: &T| successors.borrow_mut()(state))
}

/// As [`space_fn_mut`], for a closure that can fail.
///
/// A failure pauses the search with [`Stop::Failed`](crate::Stop::Failed), so it is never taken for a dead end, and
/// [`TrySpace::check`] hands the error back.
///
/// ```
/// use search_core::graph::{Algorithm, Query, try_space_fn};
/// use search_core::{Outcome, Stop};
///
/// let links = ["1", "2", "three"];
/// let pages = try_space_fn(|&page: &usize| links[page].parse::<usize>().map(|next| [next]));
/// let report = Query::new(&pages, 0, |&page| page == 3).run(Algorithm::Bfs);
/// assert_eq!(report.outcome, Outcome::Stopped(Stop::Failed));
/// assert_eq!(pages.check().unwrap_err().to_string(), "invalid digit found in string");
/// ```
pub fn try_space_fn<T, C, I, E>(
    mut successors: impl FnMut(&T) -> Result<I, E>,
) -> TrySpace<impl StateSpace<State = T, Action = <I::Item as Successor<T, C>>::Action, Cost = C>, E>
where
    T: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item: Successor<T, C>>,
{
    let error = Rc::new(RefCell::new(None));
    let slot = Rc::clone(&error);
    let space = space_fn_mut(move |state: &T| {
        successors(state).map_err(|error| *slot.borrow_mut() = Some(error)).into_iter().flatten()
    });
    TrySpace { space, error }
}

struct FnSpace<F, T, C>(F, PhantomData<fn(&T) -> C>);

impl<F, T, C, I> StateSpace for FnSpace<F, T, C>
where
    F: Fn(&T) -> I,
    T: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item: Successor<T, C>>,
{
    type State = T;
    type Action = <I::Item as Successor<T, C>>::Action;
    type Cost = C;

    #[inline]
    fn successors(&self, state: &T, mut emit: impl FnMut(Self::Action, T, C)) {
        (self.0)(state).into_iter().map(Successor::into_step).for_each(|(action, next, cost)| emit(action, next, cost));
    }
}

/// A space whose successors can fail, from [`try_space_fn`].
pub struct TrySpace<S, E> {
    space: S,
    /// Shared with the closure of `space`.
    error: Rc<RefCell<Option<E>>>,
}

impl<S, E> TrySpace<S, E> {
    /// Takes the error, after which the search can be [resumed](super::Searcher::resume) to try again.
    ///
    /// # Errors
    /// If the closure has failed since the last call.
    pub fn check(&self) -> Result<(), E> {
        self.error.take().map_or(Ok(()), Err)
    }
}

impl<S: StateSpace, E> StateSpace for TrySpace<S, E> {
    type State = S::State;
    type Action = S::Action;
    type Cost = S::Cost;

    #[inline]
    fn successors(&self, state: &S::State, emit: impl FnMut(S::Action, S::State, S::Cost)) {
        if !self.has_failed() {
            self.space.successors(state, emit);
        }
    }

    #[inline]
    fn has_failed(&self) -> bool {
        self.error.borrow().is_some()
    }
}

impl<S, E: fmt::Debug> fmt::Debug for TrySpace<S, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TrySpace").field("error", &self.error.borrow()).finish_non_exhaustive()
    }
}
