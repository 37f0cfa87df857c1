//! Small spaces, and one way to run every search on them.

use search_core::graph::{
    Algorithm, Bidirectional, Cost, Dense, Duplicates, Indexed, PathOf, Query, Reversible, Searcher, StateSpace,
};
use search_core::{Limits, Report};

/// One-way edges between numbered states. An action is the edge's position in the list.
#[derive(Clone, Debug)]
pub struct Graph<C> {
    pub size: usize,
    pub edges: Vec<(usize, usize, C)>,
}

impl<C: Cost> Graph<C> {
    pub fn new(edges: &[(usize, usize, C)]) -> Self {
        let size = edges.iter().map(|&(from, to, _)| from.max(to) + 1).max().unwrap_or(1);
        Self { size, edges: edges.to_vec() }
    }

    pub fn two_way(edges: &[(usize, usize, C)]) -> Self {
        Self::new(&edges.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]).collect::<Vec<_>>())
    }

    /// An open square with four moves, numbered row by row.
    pub fn grid(side: usize, cost: impl Fn(usize) -> C) -> Self {
        let across = (0..side * side).filter(|at| at % side + 1 < side).map(|at| (at, at + 1, cost(at)));
        let down = (0..side * (side - 1)).map(|at| (at, at + side, cost(at + 1)));
        Self::two_way(&across.chain(down).collect::<Vec<_>>())
    }
}

impl<C: Cost> StateSpace for Graph<C> {
    type State = usize;
    type Action = usize;
    type Cost = C;

    fn successors(&self, state: &usize, mut emit: impl FnMut(usize, usize, C)) {
        for (action, &(from, to, cost)) in self.edges.iter().enumerate() {
            if from == *state {
                emit(action, to, cost);
            }
        }
    }
}

impl<C: Cost> Indexed for Graph<C> {
    fn state_count(&self) -> usize {
        self.size
    }

    fn index(&self, state: &usize) -> usize {
        *state
    }

    fn state(&self, index: usize) -> usize {
        index
    }
}

impl<C: Cost> Reversible for Graph<C> {
    fn predecessors(&self, state: &usize, mut emit: impl FnMut(usize, C)) {
        self.edges.iter().filter(|edge| edge.1 == *state).for_each(|&(from, _, cost)| emit(from, cost));
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    One(Algorithm),
    Bidirectional,
}

pub const CHEAPEST: [Search; 5] = [
    Search::One(Algorithm::Dijkstra),
    Search::One(Algorithm::AStar),
    Search::One(Algorithm::IdaStar(Duplicates::Table)),
    Search::One(Algorithm::IdaStar(Duplicates::Path)),
    Search::Bidirectional,
];

pub const FEWEST_STEPS: [Search; 3] = [
    Search::One(Algorithm::Bfs),
    Search::One(Algorithm::Iddfs(Duplicates::Table)),
    Search::One(Algorithm::Iddfs(Duplicates::Path)),
];

pub const ANY_PATH: [Search; 4] = [
    Search::One(Algorithm::Dfs),
    Search::One(Algorithm::Greedy),
    Search::One(Algorithm::WeightedAStar(2.0)),
    Search::One(Algorithm::Beam(1000)),
];

/// Every search that finishes on a small finite space.
pub fn complete_searches() -> impl Iterator<Item = Search> {
    CHEAPEST.into_iter().chain(FEWEST_STEPS).chain(ANY_PATH)
}

#[derive(Clone, Debug)]
pub struct Problem<C> {
    pub graph: Graph<C>,
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
    /// By state; zero beyond its end.
    pub estimates: Vec<C>,
    pub max_cost: Option<C>,
    pub max_depth: Option<u32>,
}

pub type Answer<C> = Report<PathOf<Graph<C>>>;

impl<C: Cost> Problem<C> {
    pub fn new(graph: Graph<C>, start: usize, goals: &[usize]) -> Self {
        Self { graph, starts: vec![start], goals: goals.to_vec(), estimates: vec![], max_cost: None, max_depth: None }
    }

    pub fn solve(&self, search: Search) -> Answer<C> {
        Searchers::default().run(self, search, Limits::none())
    }
}

/// Searchers of both storages, which must always report the same.
pub struct Searchers<C> {
    pub hashed: Searcher<usize, C>,
    dense: Searcher<usize, C, Dense>,
    both_ways_hashed: Bidirectional<usize, C>,
    both_ways_dense: Bidirectional<usize, C, Dense>,
}

impl<C> Default for Searchers<C> {
    fn default() -> Self {
        Self {
            hashed: Searcher::new(),
            dense: Searcher::dense(),
            both_ways_hashed: Bidirectional::new(),
            both_ways_dense: Bidirectional::dense(),
        }
    }
}

impl<C: Cost> Searchers<C> {
    pub fn run(&mut self, problem: &Problem<C>, search: Search, limits: Limits) -> Answer<C> {
        self.advance(problem, search, limits, true)
    }

    pub fn resume(&mut self, problem: &Problem<C>, search: Search, limits: Limits) -> Answer<C> {
        self.advance(problem, search, limits, false)
    }

    fn advance(&mut self, problem: &Problem<C>, search: Search, limits: Limits, afresh: bool) -> Answer<C> {
        let query = || {
            let mut query = Query::between(&problem.graph, problem.starts[0], problem.goals.iter().copied())
                .also_from(problem.starts[1..].iter().copied())
                .heuristic(|&state| problem.estimates.get(state).copied().unwrap_or(C::ZERO))
                .limits(limits.clone());
            if let Some(bound) = problem.max_cost {
                query = query.max_cost(bound);
            }
            if let Some(steps) = problem.max_depth {
                query = query.max_depth(steps);
            }
            query
        };
        let (hashed, mut dense) = match (search, afresh) {
            (Search::One(algorithm), true) => (self.hashed.run(algorithm, query()), self.dense.run(algorithm, query())),
            (Search::One(_), false) => (self.hashed.resume(query()), self.dense.resume(query())),
            (Search::Bidirectional, true) => (self.both_ways_hashed.run(query()), self.both_ways_dense.run(query())),
            (Search::Bidirectional, false) => {
                (self.both_ways_hashed.resume(query()), self.both_ways_dense.resume(query()))
            }
        };
        dense.stats.peak_bytes = hashed.stats.peak_bytes;
        assert_eq!(hashed, dense, "{search:?} differs between hashed and dense storage");
        hashed
    }
}

pub fn cost_of<C: Cost>(answer: Answer<C>) -> Option<C> {
    answer.outcome.solved().map(|path| path.cost())
}
