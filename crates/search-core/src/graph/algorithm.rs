//! The graph search algorithms.

/// How to search. [`Bidirectional`](super::Bidirectional) search needs more of the space, and has
/// a type of its own.
///
/// A heuristic is *admissible* if it never exceeds the true cost to the nearest goal, and
/// *consistent* if it also never falls by more than the cost of a step. With one that is not
/// admissible, paths are still valid, but their [`Guarantee`](super::Guarantee) does not hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search: the fewest steps, whatever they cost.
    Bfs,
    /// Depth-first search, visiting each state once and its successors in their order: any path.
    Dfs,
    /// Iterative deepening depth-first search: the fewest steps, by iterations that each go one step deeper.
    Iddfs(Duplicates),
    /// Dijkstra's algorithm, or uniform-cost search: the shortest path, without a heuristic.
    #[doc(alias = "ucs")]
    Dijkstra,
    /// A* (Hart, Nilsson and Raphael, 1968): the shortest path, for any admissible heuristic. States are reopened when needed.
    #[default]
    AStar,
    /// Weighted A* (Pohl, 1970), with the heuristic multiplied by this weight: usually much quicker, and for any admissible
    /// heuristic at most that many times the shortest. States are reopened only as far as that bound needs.
    ///
    /// A weight below 1, or one that is not a number, counts as 1.
    WeightedAStar(f64),
    /// Greedy best-first search, which expands the state of lowest heuristic value: any path.
    Greedy,
    /// Beam search: breadth first, keeping only this many states a layer (at least one), those of lowest
    /// f-value. It may miss every path, and then ends with
    /// [`Stop::BeamWidth`](crate::Stop::BeamWidth).
    Beam(usize),
    /// Iterative deepening A* (Korf, 1985): the shortest path for any admissible heuristic.
    /// There is an iteration for each distinct f-value, so it suits steps of few different costs.
    IdaStar(Duplicates),
}

/// Duplicate detection in iterative deepening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Duplicates {
    /// Parent pruning: never step straight back. The fastest per expansion, and right for puzzles with few short
    /// cycles. It cannot prove a space with cycles unsolvable, and IDA* needs a limit to escape a
    /// cycle that costs nothing.
    Parent,
    /// Cycle checking: never revisit a state of the current path. Memory stays in step with the depth, and every
    /// finite space is finished, though perhaps in exponential time.
    Path,
    /// A transposition table, with the best path to every state, kept across iterations. It takes as much memory as
    /// breadth-first search, and is the only choice that copes with grids.
    #[default]
    Table,
}
