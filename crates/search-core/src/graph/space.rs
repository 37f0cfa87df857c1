//! The traits that describe a problem.

use std::hash::Hash;
use std::marker::PhantomData;

use super::Cost;

/// States, and the actions that lead from one to another.
///
/// Starts and goals belong to a [`Query`](super::Query), because one space answers many
/// questions. A space must give the same answers throughout a search, or count its changes in
/// [`revision`](Self::revision).
pub trait StateSpace {
    /// A point of the space. Small states search faster.
    type State: Clone + Eq + Hash;
    /// The label of a step. Use `()` if there is none.
    type Action;
    /// The cost of a step.
    type Cost: Cost;

    /// Calls `emit(action, next, cost)` for each step out of `state`.
    ///
    /// Depth-first searches try the steps in this order.
    fn successors(&self, state: &Self::State, emit: impl FnMut(Self::Action, Self::State, Self::Cost));

    /// The successors worth trying when `state` was reached from `parent`; by default, all.
    ///
    /// Dijkstra, A*, weighted A* and greedy search call this for every state but the starts.
    /// Override it to prune symmetric paths, as jump point search does. A cheapest path must
    /// survive whichever of several equally cheap parents a state is given.
    #[inline(always)]
    fn successors_after(
        &self,
        parent: &Self::State,
        state: &Self::State,
        emit: impl FnMut(Self::Action, Self::State, Self::Cost),
    ) {
        let _ = parent;
        self.successors(state, emit);
    }

    /// The cheapest step from `from` to `to`, if there is one.
    ///
    /// Searches store no actions; they ask for each step of the finished path instead. The
    /// default looks through the successors, so override it where those are slow to generate.
    fn step(&self, from: &Self::State, to: &Self::State) -> Option<(Self::Action, Self::Cost)> {
        let mut cheapest: Option<(Self::Action, Self::Cost)> = None;
        self.successors(from, |action, next, cost| {
            if next == *to && cheapest.as_ref().is_none_or(|(_, least)| cost < *least) {
                cheapest = Some((action, cost));
            }
        });
        cheapest
    }

    /// A number that differs after any change to the space, for one that may change while a search is paused.
    ///
    /// A resumed search notices by itself a change to the steps of its path. To notice one elsewhere it
    /// would have to repeat all its work, so it compares this number instead.
    fn revision(&self) -> u64 {
        0
    }
}

/// A space whose states can be numbered, which allows [`Dense`](super::Dense) storage.
pub trait Indexed: StateSpace {
    /// One more than the greatest index. Some indices may be unused.
    fn state_count(&self) -> usize;

    /// The number of `state`: below [`state_count`](Self::state_count), or the search panics, and
    /// different for different states.
    fn index(&self, state: &Self::State) -> usize;

    /// The inverse of [`index`](Self::index). It is called only with numbers that `index` gave.
    fn state(&self, index: usize) -> Self::State;
}

/// A space that can be walked backwards, which allows [`Bidirectional`](super::Bidirectional) search.
pub trait Reversible: StateSpace {
    /// Calls `emit(previous, cost)` for each step into `state`.
    fn predecessors(&self, state: &Self::State, emit: impl FnMut(Self::State, Self::Cost));
}

/// A space made of a closure that lists `(next state, cost)` pairs. Its actions are `()`.
///
/// Return an array or an iterator rather than a `Vec` to avoid an allocation per expansion. The
/// iterator cannot borrow the state; implement [`StateSpace`] for that.
///
/// ```
/// use search_core::graph::{Algorithm, Query, space_fn};
///
/// let collatz = space_fn(|&n: &u64| [(if n % 2 == 0 { n / 2 } else { 3 * n + 1 }, 1_u32)]);
/// let report = Query::new(&collatz, 27, |&n| n == 1).run(Algorithm::Bfs);
/// assert_eq!(report.outcome.solved().unwrap().steps(), 111);
/// ```
pub fn space_fn<T, C, I>(successors: impl Fn(&T) -> I) -> impl StateSpace<State = T, Action = (), Cost = C>
where
    T: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (T, C)>,
{
    FnSpace(successors, PhantomData)
}

struct FnSpace<F, T>(F, PhantomData<fn(&T)>);

impl<F, T, C, I> StateSpace for FnSpace<F, T>
where
    F: Fn(&T) -> I,
    T: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (T, C)>,
{
    type State = T;
    type Action = ();
    type Cost = C;

    #[inline]
    fn successors(&self, state: &T, mut emit: impl FnMut((), T, C)) {
        (self.0)(state).into_iter().for_each(|(next, cost)| emit((), next, cost));
    }
}
