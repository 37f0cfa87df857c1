//! How to search a maze.

use std::fmt;

use search_core::Limits;

/// A way to search. Those marked *shortest* always find a route of least cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Jump points or A*, whichever suits the map, with a prepared map's landmarks. Shortest.
    #[default]
    Auto,
    /// Breadth first: the fewest steps, which is shortest when every step costs the same.
    Bfs,
    /// Depth first: any route.
    Dfs,
    /// Iterative deepening: the fewest steps.
    Iddfs,
    /// Dijkstra's uniform-cost search. Shortest.
    Dijkstra,
    /// Dijkstra from the start and from the exits at once. Shortest.
    Bidirectional,
    /// Always towards the nearest exit: any route.
    Greedy,
    /// Keeps the [best few](Options::beam_width) cells of each layer, and may miss every route.
    Beam,
    /// A* with a [weighted](Options::weight) estimate: at most that many times the shortest.
    WeightedAStar,
    /// A* with the distance to the nearest exit as its estimate. Shortest.
    AStar,
    /// Iterative deepening A*. Shortest.
    IdaStar,
    /// Jump point search. Shortest. It needs equal costs, so on terrain A* runs in its place.
    Jps,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[
        Self::Bfs,
        Self::Dfs,
        Self::Iddfs,
        Self::Dijkstra,
        Self::Bidirectional,
        Self::Greedy,
        Self::Beam,
        Self::WeightedAStar,
        Self::AStar,
        Self::IdaStar,
        Self::Jps,
        Self::Auto,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::Iddfs => "iddfs",
            Self::Dijkstra => "dijkstra",
            Self::Bidirectional => "bidirectional",
            Self::Greedy => "greedy",
            Self::Beam => "beam",
            Self::WeightedAStar => "wastar",
            Self::AStar => "astar",
            Self::IdaStar => "idastar",
            Self::Jps => "jps",
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// An algorithm, its settings and its limits. The default is [`Algorithm::Auto`] without limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) algorithm: Algorithm,
    pub(crate) limits: Limits,
    pub(crate) weight: f64,
    pub(crate) beam_width: usize,
    pub(crate) wants_closest: bool,
}

impl Options {
    /// Sets the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets the budget of each search.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the weight of [`Algorithm::WeightedAStar`], which is otherwise 2. Below 1 it counts as 1.
    pub fn weight(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// Sets the cells a layer that [`Algorithm::Beam`] keeps: at least one, and otherwise 10.
    pub fn beam_width(self, beam_width: usize) -> Self {
        Self { beam_width, ..self }
    }

    /// Leaves out [`Solution::closest`](crate::Solution::closest). To find it, [`Algorithm::Auto`] visits every cell
    /// in reach, where a [prepared](crate::Map::prepared) map knows at once that there is no route.
    pub fn without_closest(self) -> Self {
        Self { wants_closest: false, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            limits: Limits::none(),
            weight: 2.0,
            beam_width: 10,
            wants_closest: true,
        }
    }
}
