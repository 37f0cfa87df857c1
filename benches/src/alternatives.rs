//! All the shortest paths and the k shortest, on grids and on random graphs.

use pathfinding::prelude::{astar_bag, yen};
use search_core::graph::{Goal, Heuristic, Indexed, Query, Searcher, StateSpace, Storage};
use search_core::local::Random;

/// The most shortest paths that are listed. A grid has more than could ever be.
pub const LISTED: usize = 1000;

/// A space of numbered states that also lists its successors as `pathfinding` wants them.
pub trait Neighbours: Indexed<State = u32, Action = (), Cost = u32> {
    /// The successors of `state`, with their costs.
    fn neighbours(&self, state: u32) -> impl Iterator<Item = (u32, u32)>;
}

/// One query.
pub struct Task<'a, S, H> {
    /// The space.
    pub space: &'a S,
    /// The start.
    pub start: u32,
    /// The goal.
    pub goal: u32,
    /// The heuristic. `pathfinding`'s `yen` takes none.
    pub estimate: H,
}

impl<S: Neighbours, H: Fn(u32) -> u32> Task<'_, S, H> {
    fn query(&self) -> Query<'_, S, impl Goal<u32>, impl Heuristic<u32, u32>> {
        Query::new(self.space, self.start, |&state| state == self.goal).heuristic(|&state| (self.estimate)(state))
    }

    /// The least cost, and the number of paths listed, by `search-core`.
    pub fn our_all<M: Storage<S>>(&self, searcher: &mut Searcher<u32, u32, M>) -> Option<(u32, usize)> {
        let all = searcher.all_shortest(self.query()).outcome.solved()?;
        Some((all.cost(), all.paths().take(LISTED).map(std::hint::black_box).count()))
    }

    /// The same by `pathfinding`.
    pub fn their_all(&self) -> Option<(u32, usize)> {
        let neighbours = |&state: &u32| self.space.neighbours(state);
        let (paths, cost) =
            astar_bag(&self.start, neighbours, |&state| (self.estimate)(state), |&state| state == self.goal)?;
        Some((cost, paths.take(LISTED).map(std::hint::black_box).count()))
    }

    /// The costs of the `k` shortest paths, by `search-core`.
    pub fn our_best<M: Storage<S>>(&self, searcher: &mut Searcher<u32, u32, M>, k: usize) -> Vec<u32> {
        searcher.k_shortest(k, self.query()).paths.iter().map(|path| path.cost()).collect()
    }

    /// The same by `pathfinding`.
    pub fn their_best(&self, k: usize) -> Vec<u32> {
        let paths = yen(&self.start, |&state| self.space.neighbours(state), |&state| state == self.goal, k);
        paths.into_iter().map(|(_, cost)| cost).collect()
    }
}

/// A graph in which every state has as many steps, to states drawn at random.
pub struct RandomGraph {
    degree: usize,
    steps: Vec<(u32, u32)>,
}

impl RandomGraph {
    /// Its steps cost from 1 to `max_cost`.
    pub fn new(states: usize, degree: usize, max_cost: usize) -> Self {
        let mut random = Random::new(1);
        let steps = (0..states * degree).map(|_| (random.below(states) as u32, 1 + random.below(max_cost) as u32));
        Self { degree, steps: steps.collect() }
    }

    /// The query with this `number`, which has no heuristic.
    pub fn task(&self, number: u32) -> Task<'_, Self, impl Fn(u32) -> u32> {
        Task { space: self, start: 2 * number, goal: 2 * number + 1, estimate: |_| 0 }
    }
}

impl Neighbours for RandomGraph {
    #[inline(always)]
    fn neighbours(&self, state: u32) -> impl Iterator<Item = (u32, u32)> {
        self.steps[state as usize * self.degree..][..self.degree].iter().copied()
    }
}

impl StateSpace for RandomGraph {
    type State = u32;
    type Action = ();
    type Cost = u32;

    #[inline(always)]
    fn successors(&self, &state: &u32, mut emit: impl FnMut((), u32, u32)) {
        self.neighbours(state).for_each(|(next, cost)| emit((), next, cost));
    }
}

impl Indexed for RandomGraph {
    fn state_count(&self) -> usize {
        self.steps.len() / self.degree
    }

    #[inline(always)]
    fn index(&self, &state: &u32) -> usize {
        state as usize
    }

    #[inline(always)]
    fn state(&self, index: usize) -> u32 {
        index as u32
    }
}
