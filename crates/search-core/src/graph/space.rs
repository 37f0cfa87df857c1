//! The traits that describe a problem.

use std::hash::Hash;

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

    /// Whether a call for successors has failed, and so may have left some out. The search then pauses with
    /// [`Stop::Failed`](crate::Stop::Failed), and repeats that expansion if it is resumed.
    #[inline(always)]
    fn has_failed(&self) -> bool {
        false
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
