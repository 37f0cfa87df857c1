//! Runs one query with one algorithm, through search-core.

use std::ops::ControlFlow;

use search_core::graph::{
    self, Bidirectional, Dense, Duplicates, Event, Goal, Guarantee, Heuristic, Indexed, Observer, Path, Query, Searcher,
};
use search_core::{Outcome, Report, Stats, Stop};

use crate::exits::Exits;
use crate::jump::{self, Bounds, GraphSpace, JumpSpace, Vertex};
use crate::metric::Metric;
use crate::space::CellSpace;
use crate::{Algorithm, Cell, Expansion, Map, Moves, Options, Route, Solution};

/// The memory of the searches with one type of cost.
#[derive(Debug, Default)]
pub struct Searchers<C> {
    unidirectional: Searcher<Cell, C, Dense>,
    bidirectional: Bidirectional<Cell, C, Dense>,
    on_graph: Searcher<Vertex, C, Dense>,
    /// The exits' distances to the landmarks.
    exits: Vec<Bounds>,
}

pub type Watcher<'a> = Option<&'a mut dyn FnMut(Expansion)>;

/// A query whose algorithm has been chosen, and so is not [`Algorithm::Auto`].
pub struct Task<'a, 'w> {
    pub map: &'a Map,
    pub start: Cell,
    pub exits: &'a Exits,
    pub algorithm: Algorithm,
    pub options: &'a Options,
    pub watcher: Watcher<'w>,
    /// If the search is to be resumed, the round that it is in.
    pub paused_in: Option<u64>,
}

impl Task<'_, '_> {
    pub fn run<M: Metric>(mut self, searchers: &mut Searchers<M::Cost>) -> Solution {
        let generic = match self.algorithm {
            Algorithm::Jps => return self.unobstructed::<M>().unwrap_or_else(|| self.jump::<M>(searchers)),
            Algorithm::Bidirectional => return self.bidirectional::<M>(&mut searchers.bidirectional),
            Algorithm::Bfs => graph::Algorithm::Bfs,
            Algorithm::Dfs => graph::Algorithm::Dfs,
            Algorithm::Iddfs => graph::Algorithm::Iddfs(Duplicates::Table),
            Algorithm::Dijkstra => graph::Algorithm::Dijkstra,
            Algorithm::Greedy => graph::Algorithm::Greedy,
            Algorithm::Beam => graph::Algorithm::Beam(self.options.beam_width),
            Algorithm::WeightedAStar => graph::Algorithm::WeightedAStar(self.options.weight),
            Algorithm::AStar | Algorithm::Auto => graph::Algorithm::AStar,
            Algorithm::IdaStar => graph::Algorithm::IdaStar(Duplicates::Table),
        };
        let space = CellSpace::<M>::new(self.map.graph());
        let searcher = &mut searchers.unidirectional;
        let is_resumed = self.paused_in.is_some();
        let query = self.query::<M, _>(&space, self.start, |_| 0);
        let report = if is_resumed { searcher.resume(query) } else { searcher.run(generic, query) };
        self.solution::<M, _>(report, || searcher.closest(&space))
    }

    /// On a prepared map, [`Algorithm::Auto`] does not search if nothing is in the way.
    #[inline]
    fn unobstructed<M: Metric>(&self) -> Option<Solution> {
        let graph = self.map.graph();
        let &[exit] = self.exits.cells() else { return None };
        let is_worth_a_try =
            self.options.algorithm == Algorithm::Auto && !M::IS_WEIGHTED && self.map.jump_table().is_some();
        let turn = is_worth_a_try.then(|| jump::unobstructed_turn(graph, self.start, exit))??;
        let mut waypoints = vec![self.start, turn, exit];
        waypoints.dedup();
        let cost = M::length(M::between(self.start, exit, || graph.cheapest()));
        let outcome = Outcome::Solved(Route { waypoints, moves: M::MOVES, cost, is_optimal: true });
        Some(Solution { outcome, closest: None, algorithm: self.algorithm, stats: Stats::default() })
    }

    /// Only [`Algorithm::Auto`] is helped by the landmarks and by the graph.
    fn jump<M: Metric>(mut self, searchers: &mut Searchers<M::Cost>) -> Solution {
        let Self { map, start, .. } = self;
        let space = JumpSpace::<M>::new(map.graph(), map.jump_table(), self.exits.cells());
        let landmarks = map.landmarks().filter(|_| self.options.algorithm == Algorithm::Auto);
        searchers.exits.clear();
        searchers.exits.extend(space.exits.iter().filter_map(|&exit| Some(landmarks?.bounds_of(&space, exit))));
        let exits = &searchers.exits[..];
        let is_resumed = self.paused_in.is_some();
        if let (Some(landmarks), Some(graph)) = (landmarks, map.jump_graph()) {
            let space = GraphSpace { graph, numbering: &landmarks.numbering, grid: space, start };
            let query = self.query::<M, _>(
                &space,
                space.start(),
                #[inline(always)]
                |vertex| if space.is_jump_point(vertex) { landmarks.heuristic(vertex.number, exits) } else { 0 },
            );
            let report = searchers.on_graph.a_star(is_resumed, query);
            return self.solution::<M, _>(report, || searchers.on_graph.closest(&space));
        }
        let query = self.query::<M, _>(&space, start, |cell| {
            landmarks.and_then(|landmarks| Some(landmarks.heuristic(landmarks.numbering.of(cell)?, exits))).unwrap_or(0)
        });
        let report = searchers.unidirectional.a_star(is_resumed, query);
        self.solution::<M, _>(report, || searchers.unidirectional.closest(&space))
    }

    /// `by_landmarks` is a second heuristic, on the scale of [`STRAIGHT`](crate::metric::STRAIGHT).
    #[inline(always)]
    #[expect(clippy::type_complexity, reason = "an alias cannot name the types of closures")]
    fn query<'s, M: Metric, S>(
        &mut self,
        space: &'s S,
        start: S::State,
        by_landmarks: impl Fn(S::State) -> u64,
    ) -> Query<'s, S, impl Goal<S::State>, impl Heuristic<S::State, M::Cost>, impl Observer<S::State, M::Cost>>
    where
        S: Indexed<State: Copy + Into<Cell>, Action = (), Cost = M::Cost>,
    {
        let exits = self.exits;
        let cheapest = self.map.graph().cheapest();
        Query::new(space, start, move |&state| exits.contains(state.into()))
            .pruning_heuristic(
                #[inline(always)]
                move |&state| {
                    Some(exits.heuristic::<M>(state.into(), cheapest)?.max(M::from_wide(by_landmarks(state))))
                },
            )
            .limits(self.options.limits.clone())
            .observer(relay::<M, _>(self.watcher.take(), self.paused_in.unwrap_or(1)))
    }

    fn bidirectional<M: Metric>(mut self, searcher: &mut Bidirectional<Cell, M::Cost, Dense>) -> Solution {
        let space = CellSpace::<M>::new(self.map.graph());
        let query = Query::between(&space, self.start, self.exits.cells().iter().copied())
            .limits(self.options.limits.clone())
            .observer(relay::<M, _>(self.watcher.take(), self.paused_in.unwrap_or(1)));
        let report = if self.paused_in.is_some() { searcher.resume(query) } else { searcher.run(query) };
        self.solution::<M, _>(report, || None)
    }

    fn solution<M: Metric, T: Into<Cell>>(
        &self,
        report: Report<CellPath<M, T>>,
        closest: impl FnOnce() -> Option<CellPath<M, T>>,
    ) -> Solution {
        let has_unit_costs = M::MOVES == Moves::Four && !M::IS_WEIGHTED;
        let route = |path: CellPath<M, T>| {
            let is_optimal = match path.guarantee() {
                Guarantee::Cheapest => true,
                Guarantee::FewestSteps => has_unit_costs,
                _ => false,
            };
            let (states, _, cost) = path.into_parts();
            let waypoints = states.into_iter().map(Into::into).collect();
            Route { waypoints, moves: M::MOVES, cost: M::length(cost), is_optimal }
        };
        let closest = (self.options.wants_closest && !report.outcome.is_solved()).then(closest).flatten();
        let outcome = match report.outcome {
            // A long jump over dear ground saturates.
            Outcome::Solved(path) if path.cost().into() == u64::MAX => Outcome::Stopped(Stop::CostOverflow),
            other => other.map(route),
        };
        Solution { outcome, closest: closest.map(route), algorithm: self.algorithm, stats: report.stats }
    }
}

type CellPath<M, T> = Path<T, (), <M as Metric>::Cost>;

/// An observer that passes expansions on to `watcher`, with integer costs converted to lengths.
fn relay<M: Metric, T: Copy + Into<Cell>>(
    mut watcher: Watcher<'_>,
    mut round: u64,
) -> impl FnMut(Event<'_, T, M::Cost>) -> ControlFlow<()> {
    move |event| {
        match (event, &mut watcher) {
            (Event::Iteration { number, .. }, _) => round = number,
            (Event::Expanded { state: &state, cost, estimate, total, .. }, Some(watcher)) => {
                watcher(Expansion {
                    cell: state.into(),
                    g: M::length(cost),
                    h: M::length(estimate),
                    f: M::length(total),
                    round,
                });
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }
}
