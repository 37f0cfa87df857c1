//! Bidirectional Dijkstra.

use std::fmt;
use std::hash::Hash;

use super::engine::{Depths, Progress};
use super::history::{History, Measure};
use super::open_list::OpenList;
use super::query::Signature;
use super::queue::Entry;
use super::run::Run;
use super::store::{Id, Layout, NO_PARENT, Record, Store};
use super::{
    Cost, Dense, Event, Guarantee, Hashed, Heuristic, Observer, Path, PathOf, Query, Reversible, Storage, Targets,
};
use crate::{Outcome, Report, Stop};

const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// Finds the shortest path by searching from the starts and from the goals until the two meet.
///
/// It uses no heuristic. It beats Dijkstra where the number of states grows quickly with distance,
/// and proves a walled-in goal unreachable at once. Like a [`Searcher`](super::Searcher), it keeps
/// its memory between queries and can resume.
///
/// ```
/// use search_core::graph::{Bidirectional, Query, Reversible, StateSpace};
///
/// struct Line;
///
/// impl StateSpace for Line {
///     type State = i32;
///     type Action = ();
///     type Cost = u32;
///
///     fn successors(&self, &x: &i32, mut emit: impl FnMut((), i32, u32)) {
///         emit((), x + 1, 2);
///     }
/// }
///
/// impl Reversible for Line {
///     fn predecessors(&self, &x: &i32, mut emit: impl FnMut(i32, u32)) {
///         emit(x - 1, 2);
///     }
/// }
///
/// let report = Bidirectional::new().run(Query::between(&Line, 0, [9, 4]));
/// assert_eq!(report.outcome.solved().unwrap().cost(), 8);
/// ```
pub struct Bidirectional<T, C, M: Layout = Hashed> {
    sides: [Side<M::Table<T, C>, C>; 2],
    neighbours: Vec<(T, C)>,
    /// The cheapest path so far: its cost, and the state where the two searches meet.
    best: Option<(C, T)>,
    /// The query that began the search; `None` before that.
    signature: Option<Signature<C>>,
    history: History<C>,
}

struct Side<Table, C> {
    table: Table,
    open: OpenList<C>,
    depths: Depths,
}

impl<T, C> Bidirectional<T, C> {
    /// A bidirectional searcher with [`Hashed`] storage.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<T, C> Bidirectional<T, C, Dense> {
    /// A bidirectional searcher with [`Dense`] storage, an array for each direction.
    pub fn dense() -> Self {
        Self::default()
    }
}

impl<T, C, M: Layout> Default for Bidirectional<T, C, M> {
    fn default() -> Self {
        let half = || Side { table: Default::default(), open: OpenList::default(), depths: Depths::default() };
        Self {
            sides: [half(), half()],
            neighbours: Vec::new(),
            best: None,
            signature: None,
            history: History::default(),
        }
    }
}

impl<T, C, M: Layout> fmt::Debug for Bidirectional<T, C, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bidirectional").field("stats", &self.history.stats()).finish_non_exhaustive()
    }
}

impl<T: Clone + Eq + Hash, C: Cost, M: Layout> Bidirectional<T, C, M> {
    /// Forgets any earlier search, and runs this one until it ends or reaches a limit.
    pub fn run<S>(
        &mut self,
        query: Query<'_, S, Targets<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Report<PathOf<S>>
    where
        S: Reversible<State = T, Cost = C>,
        M: Storage<S>,
    {
        self.signature = None;
        self.history = History::default();
        self.resume(query)
    }

    /// Continues a paused search, as [`Searcher::resume`](super::Searcher::resume) does.
    pub fn resume<S>(
        &mut self,
        query: Query<'_, S, Targets<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Report<PathOf<S>>
    where
        S: Reversible<State = T, Cost = C>,
        M: Storage<S>,
    {
        let signature = Signature::of(&query);
        let was_paused = self.signature.is_some();
        let (mut run, starts) = Run::new(query, self.history);
        let ready = match self.signature {
            None => self.start(&mut run, starts.iter()).map(|()| self.signature = Some(signature)),
            Some(earlier) if earlier.contradicts(signature) => Err(Stop::SpaceChanged),
            Some(_) => Ok(()),
        };
        let progress = ready.and_then(|()| self.advance(&mut run));
        self.history = run.history;
        let mut stats = self.history.stats();
        let [forward, backward] = self.sides.each_ref().map(|half| &half.table);
        let mut has_met = false;
        let is_as_found = |from: &T, to: &T, step| {
            has_met |= self.best.as_ref().is_some_and(|(_, meeting)| meeting == from);
            let (table, parent, child) = if has_met { (backward, to, from) } else { (forward, from, to) };
            !was_paused || table.allows_step(run.space, parent, child, step)
        };
        let answer = |states| Path::answer(run.space, states, run.bounds.max_depth, &mut stats, is_as_found);
        let outcome = match progress.and_then(|states| states.map(answer).transpose()) {
            // A callback that failed, and so cancelled, may have hidden a step.
            Ok(_) | Err(Stop::SpaceChanged) if run.is_cancelled() => Outcome::Stopped(Stop::Cancelled),
            Ok(Some(path)) if self.history.pruned.min_pruned_cost().is_none_or(|least| path.cost() <= least) => {
                Outcome::Solved(path.with_guarantee(Guarantee::Cheapest))
            }
            Ok(Some(path)) => Outcome::Solved(path),
            Ok(None) => self.history.pruned.reason(Measure::Total).map_or(Outcome::Unsolvable, Outcome::Stopped),
            // Of two steps between the same states, the cheaper is replayed, though it may be the one that overflowed.
            Err(Stop::SpaceChanged) if self.history.pruned.overflow.is_some() => Outcome::Stopped(Stop::CostOverflow),
            Err(stop) => Outcome::Stopped(stop),
        };
        Report::new(run.finish(outcome), stats)
    }

    fn start<'s, S>(
        &mut self,
        run: &mut Run<'_, S, Targets<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
        starts: impl Iterator<Item = &'s T>,
    ) -> Result<(), Stop>
    where
        T: 's,
        S: Reversible<State = T, Cost = C>,
        M: Storage<S>,
    {
        for half in &mut self.sides {
            half.table.reset(run.space)?;
            run.history.record_bytes = (half.open.reset(run.bounds.has_fifo_ties), <M::Table<T, C> as Store<S>>::BYTES);
        }
        self.best = None;
        self.neighbours.clear();
        self.neighbours.extend(starts.map(|start| (start.clone(), C::ZERO)));
        self.relax_neighbours(run, FORWARD, None);
        self.neighbours.extend(run.goal.0.iter().map(|goal| (goal.clone(), C::ZERO)));
        self.relax_neighbours(run, BACKWARD, None);
        Ok(())
    }

    fn advance<S>(
        &mut self,
        run: &mut Run<'_, S, Targets<T>, impl Heuristic<T, C>, impl Observer<T, C>>,
    ) -> Progress<Vec<T>>
    where
        S: Reversible<State = T, Cost = C>,
        M: Storage<S>,
    {
        let space = run.space;
        if !self.sides[FORWARD].table.fits(space) {
            return Err(Stop::SpaceChanged);
        }
        while let [Some(forward), Some(backward)] = self.sides.each_mut().map(Side::least) {
            // The first meeting need not be the best: any path not yet seen costs at least this.
            let Some(unseen) = run.add(forward.total, backward.total) else { break };
            if self.best.as_ref().is_some_and(|(best, _)| *best <= unseen) || run.over_max_cost(unseen) {
                break;
            }
            let side = if forward.total <= backward.total { FORWARD } else { BACKWARD };
            let Entry { id, total: cost, .. } = [forward, backward][side];
            let half = &mut self.sides[side];
            if !run.over_max_depth(cost, || half.depths.get(id) + 1) {
                let state = half.table.state(space, id);
                run.begin_expansion(&state, cost, C::ZERO, cost)?;
                let mut emit = |next: T, step| {
                    if let Some(cost) = run.generate(&state, cost, &next, step) {
                        self.neighbours.push((next, cost));
                    }
                };
                match side {
                    FORWARD => space.successors(&state, |_, next, step| emit(next, step)),
                    _ => space.predecessors(&state, emit),
                }
                if run.is_cancelled() {
                    self.neighbours.clear();
                    return Err(Stop::Cancelled);
                }
            }
            half.open.pop(|_| false);
            half.table.set(id, half.table.record(id).closed());
            self.relax_neighbours(run, side, Some(id));
        }
        Ok(self.best.as_ref().and_then(|(_, meeting)| self.join(space, meeting)))
    }

    /// Stores the neighbours that one half has found, and notes where they meet the other half.
    fn relax_neighbours<S, G>(
        &mut self,
        run: &mut Run<'_, S, G, impl Heuristic<T, C>, impl Observer<T, C>>,
        side: usize,
        parent: Option<Id>,
    ) where
        S: Reversible<State = T, Cost = C>,
        M: Storage<S>,
    {
        let [forward, backward] = &mut self.sides;
        let (half, other) = if side == FORWARD { (forward, backward) } else { (backward, forward) };
        for (state, cost) in self.neighbours.drain(..) {
            let record = Record::open(cost, parent.unwrap_or(NO_PARENT));
            let stored = half.table.insert(run.space, state, record);
            if stored.known.is_some_and(|known| known.cost <= cost) {
                continue;
            }
            let id = stored.id;
            half.depths.track(run.bounds.max_depth, id, parent);
            if let Some(met) = other.table.find(run.space, &stored.state)
                && let Some(total) = run.add(cost, other.table.record(met).cost)
                && self.best.as_ref().is_none_or(|(best, _)| total < *best)
                && !run.over_max_cost(total)
                && !run.over_max_depth(total, || half.depths.get(id) + other.depths.get(met))
            {
                self.best = Some((total, stored.state.clone().into_owned()));
            }
            run.observe(Event::Queued { state: &stored.state, cost, estimate: C::ZERO, total: cost });
            drop(stored);
            half.table.set(id, record);
            half.open.push(Entry { total: cost, estimate: C::ZERO, id });
        }
        run.record_peaks(half.open.len() + other.open.len(), half.table.len() + other.table.len());
    }

    /// The states from a start, through `meeting`, to a goal.
    fn join<S>(&self, space: &S, meeting: &T) -> Option<Vec<T>>
    where
        S: Reversible<State = T, Cost = C>,
        M: Storage<S>,
    {
        let [forward, backward] = self.sides.each_ref().map(|half| &half.table);
        let mut states = forward.ancestry(space, forward.find(space, meeting)?);
        states.extend(backward.ancestry(space, backward.find(space, meeting)?).into_iter().rev().skip(1));
        Some(states)
    }
}

impl<Table, C: Cost> Side<Table, C> {
    /// The entry that this half would expand next.
    fn least<S: Reversible<Cost = C>>(&mut self) -> Option<Entry<C>>
    where
        Table: Store<S>,
    {
        let entry = self.open.pop(|id| self.table.record(id).is_closed())?;
        self.open.unpop(entry);
        Some(entry)
    }
}
