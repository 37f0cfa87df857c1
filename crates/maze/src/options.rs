//! How to search a maze.

use std::fmt;

use search_core::Limits;
use serde::{Serialize, Serializer};

const DEFAULT_WEIGHT: f64 = 2.0;
const DEFAULT_BEAM_WIDTH: usize = 10;

/// A search algorithm. Those marked *shortest* always find a route of least cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Jump point search or A*, whichever suits the map, with the landmark heuristic on a prepared map. Shortest.
    #[default]
    Auto,
    /// Breadth-first search. It finds the fewest steps, which is shortest when every step costs the same.
    Bfs,
    /// Depth-first search. It may find any route.
    Dfs,
    /// Iterative deepening depth-first search. It finds the fewest steps.
    Iddfs,
    /// Dijkstra's uniform-cost search. Shortest.
    Dijkstra,
    /// Dijkstra from the start and from the exits at once. Shortest.
    Bidirectional,
    /// Greedy best-first search, which expands the cell that is nearest to an exit. It may find any route.
    Greedy,
    /// Beam search. It keeps the [best few](Options::beam_width) cells of each layer, and may miss every route.
    Beam,
    /// Weighted A* (Pohl, 1970). Its route costs at most the [weight](Options::weight) times the shortest.
    WeightedAStar,
    /// A* (Hart, Nilsson and Raphael, 1968), with the Manhattan or octile distance to the nearest exit as its
    /// heuristic. Shortest.
    AStar,
    /// Iterative deepening A* (Korf, 1985), with a transposition table. Shortest.
    IdaStar,
    /// Jump point search (Harabor and Grastien, 2011). Shortest. With terrain costs, it jumps across each stretch of
    /// one cost.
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

/// An algorithm serializes as its [name](Algorithm::name).
impl Serialize for Algorithm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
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

    /// Sets the weight of [`Algorithm::WeightedAStar`], which is 2 by default. A weight below 1 counts as 1.
    pub fn weight(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// Sets how many cells [`Algorithm::Beam`] keeps in each layer. The default is 10, and 0 counts as 1.
    pub fn beam_width(self, beam_width: usize) -> Self {
        Self { beam_width, ..self }
    }

    /// Leaves out [`Solution::closest`](crate::Solution::closest). To find that, [`Algorithm::Auto`] visits every
    /// reachable cell, even when a [prepared](crate::Map::prepared) map knows at once that there is no route.
    pub fn without_closest(self) -> Self {
        Self { wants_closest: false, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            limits: Limits::none(),
            weight: DEFAULT_WEIGHT,
            beam_width: DEFAULT_BEAM_WIDTH,
            wants_closest: true,
        }
    }
}
