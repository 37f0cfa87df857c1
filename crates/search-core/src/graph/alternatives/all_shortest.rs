//! All the shortest paths, as a graph from which they are listed on demand.

use std::convert::Infallible;
use std::fmt;
use std::hash::Hash;

use super::components::Components;
use super::count::{self, PathCount};
use super::subgraph::{Node, SINK, SOURCE, Subgraph};
use crate::graph::engine::recorder::CheapestSteps;
use crate::graph::history::Measure;
use crate::graph::run::Run;
use crate::graph::store::{Layout, Store};
use crate::graph::{
    Algorithm, Cost, Goal, Guarantee, Heuristic, Observer, Path, PathOf, Query, Searcher, StateSpace, Storage,
};
use crate::{Limits, Outcome, Report, Stop};

/// Every shortest path of a query, from [`Searcher::all_shortest`]. It holds each state once, however many paths there are.
pub struct AllShortest<'a, S: StateSpace> {
    space: &'a S,
    graph: Subgraph<S::Cost>,
    /// Those of the graph's nodes, in order.
    states: Vec<S::State>,
}

impl<T: Clone + Eq + Hash, C: Cost, M: Layout> Searcher<T, C, M> {
    /// Finds all the shortest paths, by A* with any admissible heuristic.
    ///
    /// A path visits no state twice, even where a cycle is free, and ends at its first goal. Paths differ in their
    /// states, so of parallel steps only the cheapest counts. Float costs tie if they agree to about twelve digits.
    ///
    /// The search cannot be resumed, and a query with a [`max_depth`](Query::max_depth) is refused with [`Stop::Depth`].
    ///
    /// ```
    /// use search_core::Limits;
    /// use search_core::graph::{Query, Searcher, space_fn};
    ///
    /// let streets = space_fn(|&(x, y): &(u32, u32)| [(x + 1, y), (x, y + 1)]);
    /// let report = Searcher::new().all_shortest(Query::new(&streets, (0, 0), |&corner| corner == (70, 70)));
    /// let all = report.outcome.into_result()?;
    /// assert_eq!(all.count(&Limits::none())?.to_string(), "93820969697840041204785894580506297666600");
    /// assert!(all.paths().take(1000).all(|path| path.steps() == 140));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "astar_bag")]
    pub fn all_shortest<'a, S>(
        &mut self,
        query: Query<'a, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Report<AllShortest<'a, S>>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        self.restart(Algorithm::default());
        let (mut run, starts) = Run::new(query, self.history);
        let Self { recorder, table, .. } = self;
        let explored = recorder.start(&mut run, table, &starts).and_then(|()| {
            let is_enough = |least: C, best, _| least > best && !least.is_tied_with(best);
            recorder.advance::<CheapestSteps, _, _, _, _, _>(&mut run, table, is_enough)
        });
        let pruned = run.history.pruned;
        let best = || recorder.goals.iter().map(|&goal| table.record(goal).cost).min();
        let outcome = match run.fault().map_or(explored, Err).map(|()| best()) {
            Err(stop) => Outcome::Stopped(stop),
            Ok(None) => pruned.reason(Measure::Total).map_or(Outcome::Unsolvable, Outcome::Stopped),
            Ok(Some(best)) if pruned.overflow.is_some_and(|least| least < best) => Outcome::Stopped(Stop::CostOverflow),
            Ok(Some(best)) => {
                let space = run.space;
                let link_bytes = recorder.bytes();
                let check =
                    |graph: &Subgraph<C>| run.check_limits(link_bytes + graph.bytes() + graph.len() * size_of::<T>());
                Subgraph::of(recorder, table, |cost| cost.is_tied_with(best), check).map_or_else(
                    Outcome::Stopped,
                    |graph| {
                        let states =
                            graph.states().map(|node| table.state(space, graph.id(node)).into_owned()).collect();
                        Outcome::Solved(AllShortest { space, graph, states })
                    },
                )
            }
        };
        Report::new(outcome, run.history.stats())
    }
}

impl<S: StateSpace> AllShortest<'_, S> {
    /// The cost of each path.
    pub fn cost(&self) -> S::Cost {
        self.graph.cost(SINK)
    }

    /// The states that the paths pass, in no particular order. They include those of any free cycle beside a path.
    pub fn states(&self) -> &[S::State] {
        &self.states
    }

    /// The number of paths, exactly. That takes an addition for each step between two [`states`](Self::states).
    ///
    /// # Errors
    /// If a limit is reached. The ways through a set of states that free cycles join can only be counted one by one,
    /// so set a limit if your space has large ones. Each state that is visited counts as an expansion.
    pub fn count(&self, limits: &Limits) -> Result<PathCount, Stop> {
        count::paths(&self.graph, limits)
    }

    /// The paths, each made only when it is asked for, and each replayed against the space.
    ///
    /// # Panics
    /// If a step of a path has gone from the space, unless the space [has failed](StateSpace::has_failed). That ends
    /// the iterator.
    pub fn paths(&self) -> impl Iterator<Item = PathOf<S>>
    where
        S::Action: Clone,
    {
        let mut walk = Walk::new(&self.graph);
        // The last path, backwards. Only the part in which the next one differs is replayed.
        let mut states: Vec<S::State> = Vec::new();
        let mut actions: Vec<S::Action> = Vec::new();
        let next = move || {
            let (nodes, unchanged) = walk.next_path()?;
            states.truncate(unchanged);
            actions.truncate(unchanged.saturating_sub(1));
            for (at, &(node, _)) in nodes.iter().enumerate().skip(unchanged) {
                let state = &self.states[(node - SOURCE - 1) as usize];
                if let Some(next) = states.last() {
                    let is_arrival = |cost: S::Cost| cost.is_tied_with(self.graph.cost(nodes[at - 1].0));
                    let step = self.space.step(state, next);
                    let step =
                        step.filter(|&(_, step)| self.graph.cost(node).checked_add(step).is_some_and(is_arrival));
                    assert!(step.is_some() || self.space.has_failed(), "{}", Stop::SpaceChanged);
                    actions.push(step?.0);
                }
                states.push(state.clone());
            }
            Some(Path {
                states: states.iter().rev().cloned().collect(),
                actions: actions.iter().rev().cloned().collect(),
                cost: self.cost(),
                guarantee: Guarantee::Cheapest,
            })
        };
        std::iter::from_fn(next).fuse()
    }
}

impl<S: StateSpace> fmt::Debug for AllShortest<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AllShortest").field("cost", &self.cost()).finish_non_exhaustive()
    }
}

/// Backtracking from the sink to the source. It never enters a dead end, so the wait for each path is short.
struct Walk<'a, C> {
    graph: &'a Subgraph<C>,
    /// The nodes from the sink on, each with the number of its parents that have been tried.
    stack: Vec<(Node, usize)>,
    is_on_path: Vec<bool>,
    /// Found at the first free step.
    components: Option<Components>,
}

impl<'a, C: Cost> Walk<'a, C> {
    fn new(graph: &'a Subgraph<C>) -> Self {
        Self { graph, stack: vec![(SINK, 0)], is_on_path: vec![false; graph.len()], components: None }
    }

    /// The nodes of the next path from its goal to its start, and how many at its head are those of the path before.
    fn next_path(&mut self) -> Option<(&[(Node, usize)], usize)> {
        let mut unchanged = self.stack.len();
        loop {
            let (node, tried) = self.stack.last_mut()?;
            let node = *node;
            let parent = self.graph.parents(node).get(*tried).map(|&(parent, _)| parent);
            *tried += 1;
            match parent {
                Some(SOURCE) => return Some((&self.stack[1..], unchanged - 1)),
                Some(parent) if node == SINK || self.is_off_cycles(parent, node) || self.has_way_out(parent) => {
                    self.is_on_path[parent as usize] = true;
                    self.stack.push((parent, 0));
                }
                Some(_) => {}
                None => {
                    self.is_on_path[node as usize] = false;
                    self.stack.pop();
                    unchanged = unchanged.min(self.stack.len());
                }
            }
        }
    }

    /// A quick test. Where no step lowers the cost, one that raises it lies on no cycle.
    #[inline]
    fn is_off_cycles(&self, parent: Node, node: Node) -> bool {
        !self.graph.has_rounded_ties && self.graph.cost(parent) < self.graph.cost(node)
    }

    /// Whether steps that avoid the path lead back from `from` out of its strongly connected component.
    fn has_way_out(&mut self, from: Node) -> bool {
        let graph = self.graph;
        let components = self.components.get_or_insert_with(|| {
            let Ok(components) = Components::of(graph, || Ok::<_, Infallible>(()));
            components
        });
        let mut visited = Vec::new();
        let mut waiting = vec![from];
        let mut is_out = false;
        while let Some(node) = waiting.pop().filter(|_| !is_out) {
            is_out = !components.are_joined(node, from);
            if !is_out && !std::mem::replace(&mut self.is_on_path[node as usize], true) {
                visited.push(node);
                waiting.extend(graph.parents(node).iter().map(|&(parent, _)| parent));
            }
        }
        visited.into_iter().for_each(|node| self.is_on_path[node as usize] = false);
        is_out
    }
}
