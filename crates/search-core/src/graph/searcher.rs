//! Runs queries, and keeps a search's memory between them.

use std::fmt;
use std::hash::Hash;

use super::engine::beam::Beam;
use super::engine::best_first::{self, BestFirst};
use super::engine::breadth_first::BreadthFirst;
use super::engine::deepening::Deepening;
use super::engine::depth_first::DepthFirst;
use super::engine::recorder::Recorder;
use super::history::{History, Measure};
use super::query::{Signature, Starts};
use super::run::Run;
use super::store::{Id, Layout, Store};
use super::{
    Algorithm, Cost, Dense, Duplicates, Goal, Guarantee, Hashed, Heuristic, Observer, Path, PathOf, Query, Reached,
    StateSpace, Storage,
};
use crate::{Outcome, Report, Stats, Stop};

/// Beyond this a weight orders states no differently, and an infinite one would spoil arithmetic.
const MAX_WEIGHT: f64 = 1e9;

/// Runs queries over states `T` with costs `C`, and keeps its memory from one to the next.
///
/// It borrows nothing, so a game can keep one per unit and advance its search a little each frame:
///
/// ```
/// use search_core::graph::{Algorithm, Query, Searcher, space_fn};
/// use search_core::{Limits, Outcome, Stop};
///
/// let line = space_fn(|&x: &i32| [(x - 1, 1_u32), (x + 1, 1)]);
/// let this_frame = || {
///     Query::new(&line, 0, |&x| x == 250)
///         .heuristic(|&x| x.abs_diff(250))
///         .limits(Limits::none().max_expansions(100))
/// };
///
/// let mut searcher: Searcher<i32, u32> = Searcher::new();
/// let first = searcher.run(Algorithm::AStar, this_frame());
/// assert_eq!(first.outcome, Outcome::Stopped(Stop::Expansions));
/// assert_eq!(searcher.closest(&line).unwrap().end(), &100); // somewhere to walk meanwhile
///
/// let _second = searcher.resume(this_frame());
/// let third = searcher.resume(this_frame());
/// assert_eq!(third.outcome.solved().unwrap().cost(), 250);
/// ```
pub struct Searcher<T, C, M: Layout = Hashed> {
    pub(super) table: M::Table<T, C>,
    pub(super) best_first: BestFirst<T, C>,
    breadth_first: BreadthFirst<T, C>,
    depth_first: DepthFirst<T, C>,
    beam: Beam<T, C>,
    deepening: Deepening<T, C>,
    pub(super) recorder: Recorder<T, C>,
    engine: Engine,
    /// The query that began the search; `None` before that.
    signature: Option<Signature<C>>,
    /// How the search ended; `None` while it can go on.
    end: Option<End<C>>,
    pub(super) history: History<C>,
}

/// The engine that runs an [`Algorithm`], with its setting.
#[derive(Clone, Copy)]
enum Engine {
    BestFirst(best_first::Order),
    BreadthFirst,
    DepthFirst,
    Beam(usize),
    Deepening((Measure, Duplicates)),
}

impl From<Algorithm> for Engine {
    fn from(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Bfs => Self::BreadthFirst,
            Algorithm::Dfs => Self::DepthFirst,
            Algorithm::Dijkstra => Self::BestFirst(best_first::Order::Cost),
            Algorithm::WeightedAStar(weight) if weight > 1.0 => {
                Self::BestFirst(best_first::Order::Weighted(weight.min(MAX_WEIGHT)))
            }
            Algorithm::AStar | Algorithm::WeightedAStar(_) => Self::BestFirst(best_first::Order::Total),
            Algorithm::Greedy => Self::BestFirst(best_first::Order::Estimate),
            Algorithm::Beam(width) => Self::Beam(width),
            Algorithm::Iddfs(duplicates) => Self::Deepening((Measure::Depth, duplicates)),
            Algorithm::IdaStar(duplicates) => Self::Deepening((Measure::Total, duplicates)),
        }
    }
}

impl Engine {
    fn measure(self) -> Measure {
        match self {
            Self::BreadthFirst => Measure::Depth,
            Self::Deepening((measure, _)) => measure,
            Self::BestFirst(_) | Self::DepthFirst | Self::Beam(_) => Measure::Total,
        }
    }
}

#[derive(Clone, Copy)]
enum End<C> {
    /// At this goal in the table.
    Stored(Id),
    /// At the end of the path of iterative deepening, which had this cost.
    OnPath(C),
    /// The frontier ran empty.
    Exhausted,
}

impl<T, C> Searcher<T, C> {
    /// A searcher with [`Hashed`] storage.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<T, C> Searcher<T, C, Dense> {
    /// A searcher with [`Dense`] storage, for [`Indexed`](super::Indexed) spaces.
    pub fn dense() -> Self {
        Self::default()
    }
}

impl<T, C, M: Layout> Default for Searcher<T, C, M> {
    fn default() -> Self {
        Self {
            table: Default::default(),
            best_first: BestFirst::default(),
            breadth_first: BreadthFirst::default(),
            depth_first: DepthFirst::default(),
            beam: Beam::default(),
            deepening: Deepening::default(),
            recorder: Recorder::default(),
            engine: Algorithm::default().into(),
            signature: None,
            end: None,
            history: History::default(),
        }
    }
}

impl<T, C, M: Layout> fmt::Debug for Searcher<T, C, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").field("stats", &self.history.stats()).finish_non_exhaustive()
    }
}

impl<T: Clone + Eq + Hash, C: Cost, M: Layout> Searcher<T, C, M> {
    /// Forgets any earlier search, and runs this one until it ends or reaches a limit.
    pub fn run<S>(
        &mut self,
        algorithm: Algorithm,
        query: Query<'_, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Report<PathOf<S>>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        self.restart(algorithm);
        self.resume(query)
    }

    /// Continues a search that was [paused](Stop::is_pause), on the budget of this query's limits.
    ///
    /// Pass the same space, goal, heuristic and bounds as before; the starts are not read again.
    /// A search that has ended reports its result again, and a new searcher begins with A*.
    ///
    /// The outcome is [`Stop::SpaceChanged`] if the bounds, the [`Targets`](super::Targets) or the space's
    /// [`revision`](StateSpace::revision) differ, if a step of the path has gone or become dearer, or if a stored
    /// state that was passed over has become a goal. Then [`run`](Self::run) the query anew.
    pub fn resume<S>(
        &mut self,
        query: Query<'_, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Report<PathOf<S>>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        self.resume_with::<true, S>(query)
    }

    /// As [`run`](Self::run) with A*, or as [`resume`](Self::resume), for a solver that has many types of space. The other
    /// algorithms are not compiled for this one.
    #[doc(hidden)]
    pub fn a_star<S>(
        &mut self,
        is_resumed: bool,
        query: Query<'_, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Report<PathOf<S>>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        if !is_resumed || !matches!(self.engine, Engine::BestFirst(_)) {
            self.restart(Algorithm::AStar);
        }
        self.resume_with::<false, S>(query)
    }

    /// Without `ANY_ENGINE`, the engine must be best-first search.
    fn resume_with<const ANY_ENGINE: bool, S>(
        &mut self,
        query: Query<'_, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Report<PathOf<S>>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        let signature = Signature::of(&query);
        let earlier = self.signature;
        let (mut run, starts) = Run::new(query, self.history);
        let end = self.advance::<ANY_ENGINE, S>(&mut run, &starts, signature).and_then(|end| match earlier {
            Some(earlier) if earlier.goals.and(signature.goals).is_none() && self.has_goal_moved(&mut run, end) => {
                Err(Stop::SpaceChanged)
            }
            _ => Ok(end),
        });
        let mut stats = self.history.stats();
        let outcome = match end.and_then(|end| self.conclude(&run, end, earlier.is_some(), &mut stats)) {
            // A callback that failed, and so cancelled, may have hidden a goal or a step.
            Ok(_) | Err(Stop::SpaceChanged) if run.is_cancelled() => Outcome::Stopped(Stop::Cancelled),
            Ok(Some(path)) => Outcome::Solved(path),
            Ok(None) => self.history.pruned.reason(self.engine.measure()).map_or(Outcome::Unsolvable, Outcome::Stopped),
            // Of two steps between the same states, the cheaper is replayed, though it may be the one that overflowed.
            Err(Stop::SpaceChanged) if self.history.pruned.overflow.is_some() => Outcome::Stopped(Stop::CostOverflow),
            Err(stop) => Outcome::Stopped(stop),
        };
        Report::new(run.finish(outcome), stats)
    }

    /// The best partial path of the last search: to the state of least estimate that it reached.
    ///
    /// This is where to go when the goal is walled off or the budget is spent. It is `None` after
    /// a search that uses no heuristic.
    pub fn closest<S>(&self, space: &S) -> Option<PathOf<S>>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        if self.signature.is_none() || !self.table.fits(space) {
            return None;
        }
        let states = match self.engine {
            Engine::BestFirst(_) => self.table.ancestry(space, self.best_first.closest.id()?),
            Engine::Beam(_) => self.table.ancestry(space, self.beam.closest.id()?),
            Engine::Deepening(_) if !self.deepening.closest.is_empty() => self.deepening.closest.clone(),
            Engine::Deepening(_) | Engine::BreadthFirst | Engine::DepthFirst => return None,
        };
        Path::replay(space, states).ok()
    }

    /// Finds the cheapest way to every state, in order of cost, until a goal or a limit is met.
    ///
    /// Use the goal `|_| false` for everything reachable, and [`Query::max_cost`] for everything
    /// in range. The heuristic is not called. Once [`Query::max_depth`] or an overflow has cut a path, states
    /// that cost more than it are left out, since it might have led to them for less.
    ///
    /// ```
    /// use search_core::graph::{Query, Searcher, space_fn};
    ///
    /// let clock = space_fn(|&hour: &u8| [((hour + 1) % 12, 1_u32), ((hour + 11) % 12, 1)]);
    /// let mut searcher = Searcher::new();
    /// let reached = searcher.explore(Query::new(&clock, 0, |_| false));
    /// assert_eq!(reached.cost_to(&9), Some(3));
    /// assert_eq!(reached.iter().count(), 12);
    /// ```
    pub fn explore<'a, S>(
        &'a mut self,
        query: Query<'a, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Reached<'a, S, M>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        self.restart(Algorithm::Dijkstra);
        let signature = Signature::of(&query);
        let (mut run, starts) = Run::new(query, self.history);
        let stopped = match self.advance::<false, S>(&mut run, &starts, signature) {
            Ok(End::Exhausted) => self.history.pruned.reason(Measure::Total),
            Ok(End::Stored(_) | End::OnPath(_)) => None,
            Err(stop) => Some(stop),
        };
        let stopped = run.fault().or(stopped);
        let proved_up_to = self.history.pruned.min_pruned_cost();
        Reached { space: run.space, table: &self.table, proved_up_to, stopped, stats: self.history.stats() }
    }

    pub(super) fn restart(&mut self, algorithm: Algorithm) {
        self.engine = algorithm.into();
        self.signature = None;
        self.end = None;
        self.history = History::default();
    }

    #[inline]
    fn advance<const ANY_ENGINE: bool, S>(
        &mut self,
        run: &mut Run<'_, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
        starts: &Starts<T>,
        signature: Signature<C>,
    ) -> Result<End<C>, Stop>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        match self.signature {
            None => {
                self.start::<ANY_ENGINE, S>(run, starts)?;
                self.signature = Some(signature);
            }
            Some(earlier) if earlier.contradicts(signature) || !self.table.fits(run.space) => {
                return Err(Stop::SpaceChanged);
            }
            Some(_) => {}
        }
        if let Some(end) = self.end {
            return Ok(end);
        }
        let table = &mut self.table;
        let stored = |goal: Option<Id>| goal.map(End::Stored);
        let progress = match self.engine {
            Engine::BestFirst(order) => self.best_first.advance(run, table, order).map(stored),
            _ if !ANY_ENGINE => unreachable!("the engine is best-first search"),
            Engine::BreadthFirst => self.breadth_first.advance(run, table).map(stored),
            Engine::DepthFirst => self.depth_first.advance(run, table).map(stored),
            Engine::Beam(width) => self.beam.advance(run, table, width).map(stored),
            Engine::Deepening(mode) => self.deepening.advance(run, table, mode).map(|cost| cost.map(End::OnPath)),
        };
        self.history = run.history;
        Ok(*self.end.insert(progress?.unwrap_or(End::Exhausted)))
    }

    fn start<const ANY_ENGINE: bool, S>(
        &mut self,
        run: &mut Run<'_, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
        starts: &Starts<T>,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        let table = &mut self.table;
        table.reset(run.space)?;
        match self.engine {
            Engine::BestFirst(order) => self.best_first.start(run, table, order, starts),
            _ if !ANY_ENGINE => unreachable!("the engine is best-first search"),
            Engine::BreadthFirst => self.breadth_first.start(run, table, starts),
            Engine::DepthFirst => self.depth_first.start(run, table, starts),
            Engine::Beam(_) => self.beam.start(run, table, starts),
            Engine::Deepening(mode) => self.deepening.start(run, table, mode, starts),
        }
        Ok(())
    }

    /// Whether the goal test now disagrees with what the search made of the states that it remembers.
    fn has_goal_moved<S, H, O>(&self, run: &mut Run<'_, S, impl Goal<T>, H, O>, end: End<C>) -> bool
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        let table = &self.table;
        let was_passed_over = |&id: &Id| match (self.engine, end) {
            (_, End::Stored(goal)) if id == goal => false,
            (Engine::BestFirst(_) | Engine::DepthFirst, _) => table.is_closed(id),
            (Engine::BreadthFirst | Engine::Beam(_), _) => true,
            (Engine::Deepening((Measure::Total, _)), End::OnPath(cost)) => table.record(id).cost < cost,
            (Engine::Deepening((Measure::Depth, _)), End::OnPath(_)) => self.deepening.is_of_earlier_round(id),
            (Engine::Deepening(_), _) => self.history.pruned.reason(Measure::Total).is_none(),
        };
        let is_still_a_goal = match end {
            End::Stored(id) => run.goal.is_goal(&table.state(run.space, id)),
            End::OnPath(_) => self.deepening.path.last().is_some_and(|state| run.goal.is_goal(state)),
            End::Exhausted => true,
        };
        !is_still_a_goal || table.ids().filter(was_passed_over).any(|id| run.goal.is_goal(&table.state(run.space, id)))
    }

    /// The path to the goal, if one was found, replayed and with what is proved of it.
    fn conclude<S, G, H, O>(
        &self,
        run: &Run<'_, S, G, H, O>,
        end: End<C>,
        was_paused: bool,
        stats: &mut Stats,
    ) -> Result<Option<PathOf<S>>, Stop>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        let space = run.space;
        let max_depth = run.bounds.max_depth;
        let path = match end {
            End::Exhausted => return Ok(None),
            End::Stored(id) => {
                let is_as_found = |from: &T, to: &T, step| !was_paused || self.table.allows_step(space, from, to, step);
                Path::answer(space, self.table.ancestry(space, id), max_depth, stats, is_as_found)?
            }
            End::OnPath(cost) => {
                let path = Path::answer(space, self.deepening.path.clone(), max_depth, stats, |_, _, _| true)?;
                Some(path).filter(|path| !was_paused || path.cost() <= cost).ok_or(Stop::SpaceChanged)?
            }
        };
        let guarantee = self.guarantee(path.cost());
        Ok(Some(path.with_guarantee(guarantee)))
    }

    /// What the algorithm proves of a path of this `cost`, unless one that was left out could be better.
    fn guarantee(&self, cost: C) -> Guarantee {
        use best_first::Order::{Cost, Total, Weighted};
        let pruned = self.history.pruned;
        let beats_omitted = |weight| pruned.min_pruned_cost().is_none_or(|least| cost <= least.scaled(weight));
        match self.engine {
            Engine::BestFirst(Cost | Total) | Engine::Deepening((Measure::Total, _))
                if pruned.min_pruned_cost().is_none_or(|least| cost <= least) =>
            {
                Guarantee::Cheapest
            }
            Engine::BestFirst(Weighted(weight)) if beats_omitted(weight) => Guarantee::WithinWeight,
            Engine::BreadthFirst if !pruned.is_by_cost() => Guarantee::FewestSteps,
            Engine::Deepening((Measure::Depth, _)) if !pruned.is_by_cost() && !self.deepening.skipped_depths() => {
                Guarantee::FewestSteps
            }
            _ => Guarantee::None,
        }
    }
}

impl<S: StateSpace, G, H, O> Query<'_, S, G, H, O> {
    /// Runs the query on a new [`Searcher`] with hashed storage.
    pub fn run(self, algorithm: Algorithm) -> Report<PathOf<S>>
    where
        G: Goal<S::State>,
        H: Heuristic<S::State, S::Cost>,
        O: Observer<S::State, S::Cost>,
    {
        Searcher::new().run(algorithm, self)
    }
}
