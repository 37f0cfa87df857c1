//! The k shortest loopless paths.
//!
//! A path that is not yet recorded costs at least the least f-value on the frontier, so the recorded paths up to that
//! cost are the shortest of all. While they are too few, the search goes on for half as long again.

use std::hash::Hash;

use super::subgraph::Subgraph;
use super::yen::Yen;
use crate::graph::engine::recorder::EveryStep;
use crate::graph::history::Measure;
use crate::graph::run::Run;
use crate::graph::store::{Layout, Store};
use crate::graph::{
    Algorithm, Cost, Goal, Guarantee, Heuristic, Observer, Path, PathOf, Query, Searcher, StateSpace, Storage,
};
use crate::{Limits, Stats, Stop};

/// The result of [`Searcher::k_shortest`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
#[non_exhaustive]
pub struct KShortest<P> {
    /// The paths, the cheapest first. It is proved that no other path costs less than the last of them.
    pub paths: Vec<P>,
    /// Why there are fewer than were asked for; `None` if there are enough, or if it is proved that these are all.
    pub stopped: Option<Stop>,
    /// The work done.
    pub stats: Stats,
}

impl<T: Clone + Eq + Hash, C: Cost, M: Layout> Searcher<T, C, M> {
    /// Finds the `k` shortest paths that visit no state twice, by Yen's algorithm with any admissible heuristic.
    ///
    /// What counts as a path, and what a query may ask, is as in [`all_shortest`](Self::all_shortest). For every path
    /// up to some cost, give a [`max_cost`](Query::max_cost) and `usize::MAX`. The memory limit counts the paths too,
    /// and a limit on expansions also stops it once there are more paths than that.
    ///
    /// ```
    /// use search_core::graph::{Query, Searcher, space_fn};
    ///
    /// let roads = [('a', 'b', 3_u32), ('a', 'c', 2), ('c', 'b', 2), ('b', 'd', 4), ('c', 'd', 7)];
    /// let map = space_fn(|&town: &char| roads.into_iter().filter(move |road| road.0 == town).map(|road| (road.1, road.2)));
    /// let found = Searcher::new().k_shortest(5, Query::new(&map, 'a', |&town| town == 'd'));
    /// assert_eq!(found.paths.iter().map(|path| path.cost()).collect::<Vec<_>>(), [7, 8, 9]);
    /// assert_eq!(found.stopped, None); // so there is no fourth
    /// ```
    #[doc(alias = "yen")]
    pub fn k_shortest<S>(
        &mut self,
        k: usize,
        query: Query<'_, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> KShortest<PathOf<S>>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        self.restart(Algorithm::default());
        let (mut run, starts) = Run::new(query, self.history);
        let mut paths = Vec::new();
        let ended =
            self.recorder.start(&mut run, &mut self.table, &starts).and_then(|()| self.rank(&mut run, k, &mut paths));
        if run.history.pruned.invalid {
            paths.clear();
        }
        // Floats that were added up from the other end may have been a little out of order.
        paths.sort_by_key(Path::cost);
        let least = paths.first().map(Path::cost);
        for path in paths.iter_mut().filter(|path| Some(path.cost) == least) {
            path.guarantee = Guarantee::Cheapest;
        }
        let stopped = run.fault().or(ended.err()).filter(|_| paths.len() < k);
        KShortest { paths, stopped, stats: run.history.stats() }
    }

    /// Explores, and takes paths from what is explored, in turn until there are `k`.
    fn rank<S>(
        &mut self,
        run: &mut Run<'_, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
        k: usize,
        paths: &mut Vec<PathOf<S>>,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        let mut allowance = 0;
        while paths.len() < k {
            let is_enough = |_, _, expanded| expanded >= allowance;
            let explored = self.recorder.advance::<EveryStep, _, _, _, _, _>(run, &mut self.table, is_enough);
            if let Err(stop @ (Stop::Cancelled | Stop::Timeout | Stop::Memory)) = explored {
                return Err(stop);
            }
            let unexplored = self.recorder.least_total(&self.table);
            let left_out = self.take_paths(run, k, unexplored, paths)?;
            explored.and(run.fault().map_or(Ok(()), Err))?;
            if unexplored.is_none() {
                return left_out.map_or(Ok(()), Err);
            }
            allowance = run.history.stats.expanded * 3 / 2 + 1;
        }
        Ok(())
    }

    /// Replaces `paths` with up to `k` recorded ones that no `unexplored` path can beat, unless those are no more.
    /// Returns the bound that left others out.
    fn take_paths<S, G>(
        &mut self,
        run: &mut Run<'_, S, G, impl Heuristic<T, C>, impl Observer<T, C>>,
        k: usize,
        unexplored: Option<C>,
        paths: &mut Vec<PathOf<S>>,
    ) -> Result<Option<Stop>, Stop>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        let space = run.space;
        let pruned = run.history.pruned;
        let bound = [unexplored, pruned.overflow, run.bounds.max_cost].into_iter().flatten().min();
        let link_bytes = self.recorder.bytes();
        let graph = Subgraph::of(
            &mut self.recorder,
            &self.table,
            |_| true,
            |graph| run.check_limits(link_bytes + graph.bytes()),
        )?;
        let mut yen = Yen::new(&graph);
        let deadline = run.deadline().clone();
        let mut path_bytes = graph.bytes() + paths.iter().map(bytes_of).sum::<usize>();
        let mut found = Vec::new();
        let mut take = || {
            while found.len() < k {
                run.check_limits(link_bytes + path_bytes + yen.bytes())?;
                if found.len() as u64 > run.max_expansions() {
                    return Err(Stop::Expansions);
                }
                let Some(nodes) = yen.next_path(bound, || Limits::none().until(&deadline))? else { break };
                let states = nodes.iter().rev().map(|&node| self.table.state(space, graph.id(node)).into_owned());
                let path = Path::answer(space, states.collect(), None, &mut run.history.stats, |_, _, _| true)?;
                path_bytes += bytes_of(&path);
                found.push(path);
            }
            Ok(())
        };
        let taken = take();
        if found.len() > paths.len() {
            *paths = found;
        }
        let overflow = yen.overflow.filter(|&least| run.bounds.max_cost.is_none_or(|most| least <= most));
        let is_over_bound = yen.has_candidates() || yen.overflow.is_some();
        let left_out = overflow.map(|_| Stop::CostOverflow).or(pruned.reason(Measure::Total));
        taken.map(|()| left_out.or(is_over_bound.then_some(Stop::CostBound)))
    }
}

fn bytes_of<T, A, C>(path: &Path<T, A, C>) -> usize {
    size_of_val(path) + size_of_val(path.states.as_slice()) + size_of_val(path.actions.as_slice())
}
