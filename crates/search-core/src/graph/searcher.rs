//! The owner of a search's memory.

use std::fmt;
use std::hash::Hash;

use super::engine::Progress;
use super::engine::beam::Beam;
use super::engine::best_first::{self, BestFirst};
use super::engine::blind::{self, Blind};
use super::engine::deepening::{Deepening, Measure};
use super::query::Starts;
use super::run::{Ledger, Run};
use super::store::{Id, Layout, Store};
use super::{
    Algorithm, Cost, Dense, Duplicates, Goal, Guarantee, Hashed, Heuristic, Observer, Path, PathOf, Query, Reached,
    StateSpace, Storage,
};
use crate::{Outcome, Report, Stop};

/// Beyond this a weight orders states no differently, and an infinite one would spoil arithmetic.
const GREATEST_WEIGHT: f64 = 1e9;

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
    table: M::Table<T, C>,
    best_first: BestFirst<T, C>,
    blind: Blind<T, C>,
    beam: Beam<T, C>,
    deepening: Deepening<T, C>,
    engine: Engine,
    phase: Phase,
    ledger: Ledger,
}

/// An [`Algorithm`], as the machine that runs it and that machine's setting.
#[derive(Clone, Copy)]
enum Engine {
    BestFirst(best_first::Order),
    Blind(blind::Order),
    Beam(usize),
    Deepening((Measure, Duplicates)),
}

impl From<Algorithm> for Engine {
    fn from(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Bfs => Self::Blind(blind::Order::Oldest),
            Algorithm::Dfs => Self::Blind(blind::Order::Newest),
            Algorithm::Dijkstra => Self::BestFirst(best_first::Order::Cost),
            Algorithm::WeightedAStar(weight) if weight > 1.0 => {
                Self::BestFirst(best_first::Order::Weighted(weight.min(GREATEST_WEIGHT)))
            }
            Algorithm::AStar | Algorithm::WeightedAStar(_) => Self::BestFirst(best_first::Order::Total),
            Algorithm::Greedy => Self::BestFirst(best_first::Order::Estimate),
            Algorithm::Beam(width) => Self::Beam(width),
            Algorithm::Iddfs(duplicates) => Self::Deepening((Measure::Depth, duplicates)),
            Algorithm::IdaStar(duplicates) => Self::Deepening((Measure::Total, duplicates)),
        }
    }
}

#[derive(Clone, Copy)]
enum Phase {
    NotStarted,
    Paused,
    Found(End),
    RanDry,
}

/// Where the path to a goal is kept.
#[derive(Clone, Copy)]
enum End {
    Stored(Id),
    DepthFirstPath,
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
            blind: Blind::default(),
            beam: Beam::default(),
            deepening: Deepening::default(),
            engine: Algorithm::default().into(),
            phase: Phase::NotStarted,
            ledger: Ledger::default(),
        }
    }
}

impl<T, C, M: Layout> fmt::Debug for Searcher<T, C, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").field("stats", &self.ledger.stats()).finish_non_exhaustive()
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
    pub fn resume<S>(
        &mut self,
        query: Query<'_, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Report<PathOf<S>>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        let (space, max_depth) = (query.terms.space, query.terms.bounds.max_depth);
        let outcome = match self.advance(query) {
            Ok(Some(end)) => {
                let states = match end {
                    End::Stored(id) => self.table.ancestry(space, id),
                    End::DepthFirstPath => self.deepening.path.clone(),
                };
                Path::answer(space, states, self.guarantee(), max_depth)
            }
            Ok(None) => self.ledger.cuts.outcome(),
            Err(stop) => Outcome::Stopped(stop),
        };
        Report::new(outcome, self.ledger.stats())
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
        if matches!(self.phase, Phase::NotStarted) || !self.table.fits(space) {
            return None;
        }
        let states = match self.engine {
            Engine::BestFirst(_) => self.table.ancestry(space, self.best_first.closest.id()?),
            Engine::Beam(_) => self.table.ancestry(space, self.beam.closest.id()?),
            Engine::Deepening(_) if !self.deepening.closest.is_empty() => self.deepening.closest.clone(),
            Engine::Deepening(_) | Engine::Blind(_) => return None,
        };
        Path::replay(space, states, Guarantee::None).ok()
    }

    /// Finds the cheapest way to every state, in order of cost, until a goal or a limit is met.
    ///
    /// Use the goal `|_| false` for everything reachable, and [`Query::max_cost`] for everything
    /// in range. The heuristic is not called.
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
        let space = query.terms.space;
        self.restart(Algorithm::Dijkstra);
        let stopped = match self.advance(query) {
            Ok(Some(_)) => None,
            Ok(None) => self.ledger.cuts.reason(),
            Err(stop) => Some(stop),
        };
        Reached { space, table: &self.table, guarantee: self.guarantee(), stopped, stats: self.ledger.stats() }
    }

    fn restart(&mut self, algorithm: Algorithm) {
        (self.engine, self.phase, self.ledger) = (algorithm.into(), Phase::NotStarted, Ledger::default());
    }

    fn advance<S>(
        &mut self,
        query: Query<'_, S, impl Goal<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Progress<End>
    where
        S: StateSpace<State = T, Cost = C>,
        M: Storage<S>,
    {
        let (mut run, starts) = Run::new(query, self.ledger);
        match self.phase {
            Phase::NotStarted => self.start(&mut run, &starts)?,
            _ if !self.table.fits(run.space) => return Err(Stop::SpaceChanged),
            Phase::Found(end) => return Ok(Some(end)),
            Phase::RanDry => return Ok(None),
            Phase::Paused => {}
        }
        let table = &mut self.table;
        let stored = |goal: Option<Id>| goal.map(End::Stored);
        let progress = match self.engine {
            Engine::BestFirst(order) => self.best_first.advance(&mut run, table, order).map(stored),
            Engine::Blind(order) => self.blind.advance(&mut run, table, order).map(stored),
            Engine::Beam(width) => self.beam.advance(&mut run, table, width).map(stored),
            Engine::Deepening(mode) => {
                self.deepening.advance(&mut run, table, mode).map(|goal| goal.map(|()| End::DepthFirstPath))
            }
        };
        self.ledger = run.ledger;
        self.phase = match progress {
            Ok(Some(end)) => Phase::Found(end),
            Ok(None) => Phase::RanDry,
            Err(_) => Phase::Paused,
        };
        progress
    }

    fn start<S>(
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
            Engine::Blind(_) => self.blind.start(run, table, starts),
            Engine::Beam(_) => self.beam.start(run, table, starts),
            Engine::Deepening(mode) => self.deepening.start(run, table, mode, starts),
        }
        Ok(())
    }

    /// What the algorithm proves, unless a bound of another kind than its measure cut paths.
    fn guarantee(&self) -> Guarantee {
        use best_first::Order::{Cost, Total, Weighted};
        let cuts = self.ledger.cuts;
        let cut_by_cost = cuts.cost || cuts.overflow;
        match self.engine {
            Engine::BestFirst(Cost | Total) | Engine::Deepening((Measure::Total, _)) if !cuts.depth => {
                Guarantee::Cheapest
            }
            Engine::BestFirst(Weighted(_)) if cuts.reason().is_none() => Guarantee::WithinWeight,
            Engine::Blind(blind::Order::Oldest) if !cut_by_cost => Guarantee::FewestSteps,
            Engine::Deepening((Measure::Depth, _)) if !cut_by_cost && !self.deepening.skipped_depths() => {
                Guarantee::FewestSteps
            }
            _ => Guarantee::None,
        }
    }
}
