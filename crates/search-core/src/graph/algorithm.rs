//! The menu of searches.

/// How to search. [`Bidirectional`](super::Bidirectional) search needs more of the space, and has
/// a type of its own.
///
/// A heuristic is *admissible* if it never exceeds the true cost to the nearest goal, and
/// *consistent* if it also never falls by more than the cost of a step. With one that is not
/// admissible, paths are still valid, but their [`Guarantee`](super::Guarantee) does not hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth first: the fewest steps, whatever they cost.
    Bfs,
    /// Depth first, visiting each state once and its successors in their order: any path.
    Dfs,
    /// Iterative deepening: the fewest steps, by depth-first rounds that each go one step deeper.
    Iddfs(Duplicates),
    /// The cheapest path, without a heuristic.
    Dijkstra,
    /// The cheapest path, for any admissible heuristic. States are reopened when needed.
    #[default]
    AStar,
    /// A* with the estimate multiplied by this weight: usually much quicker, and for any admissible
    /// heuristic at most that many times dearer. States are reopened only as far as that bound needs.
    ///
    /// A weight below 1, or one that is not a number, counts as 1.
    WeightedAStar(f64),
    /// Always the state that looks nearest to a goal: any path.
    Greedy,
    /// Breadth first, keeping only this many states a layer (at least one), those of least cost
    /// plus estimate. It may miss every path, and then ends with
    /// [`Stop::BeamWidth`](crate::Stop::BeamWidth).
    Beam(usize),
    /// Iterative deepening A*: the cheapest path for any admissible heuristic, by depth-first
    /// rounds. There is a round for each distinct total, so it suits steps of few different costs.
    IdaStar(Duplicates),
}

/// How iterative deepening notices that it has been somewhere before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Duplicates {
    /// Never step straight back. The fastest per expansion, and right for puzzles with few short
    /// cycles. It cannot prove a space with cycles unsolvable, and IDA* needs a limit to escape a
    /// cycle that costs nothing.
    Parent,
    /// Never revisit a state of the current path. Memory stays in step with the depth, and every
    /// finite space is finished, though perhaps in exponential time.
    Path,
    /// Remember the best way to every state, across rounds. It takes as much memory as
    /// breadth-first search, and is the only choice that copes with grids.
    #[default]
    Table,
}
