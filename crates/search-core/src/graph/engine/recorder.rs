//! A* that records many steps into each state rather than one, for the searches that want more than one path.
//!
//! The steps into a state are a linked list, whose head takes the place of the parent in the state's record. A path
//! ends at its first goal, so goals are not expanded.

use crate::Stop;
use crate::graph::query::Starts;
use crate::graph::queue::{Entry, Queue};
use crate::graph::run::Run;
use crate::graph::store::{Id, Inserted, NO_PARENT, Record, Store};
use crate::graph::{Cost, Event, Goal, Heuristic, Observer, StateSpace};

/// The end of a list.
const NO_LINK: u32 = NO_PARENT;
/// Links are numbered as states are. The margin leaves room for one more expansion.
const MAX_LINKS: usize = (1 << 31) - (1 << 26);

/// Which steps into a state are recorded.
pub trait Keep {
    const EVERY_STEP: bool;
}

/// Those that lie on a cheapest path to it.
pub struct CheapestSteps;
/// All of them.
pub struct EveryStep;

impl Keep for CheapestSteps {
    const EVERY_STEP: bool = false;
}

impl Keep for EveryStep {
    const EVERY_STEP: bool = true;
}

/// A step into a state.
#[derive(Clone, Copy)]
struct Link<C> {
    /// [`NO_PARENT`] if the state is a start.
    from: Id,
    step: C,
    next: u32,
}

pub struct Recorder<T, C> {
    queue: Queue<C>,
    children: Vec<(T, C, C)>,
    links: Vec<Link<C>>,
    /// The goals that have come off the frontier, some perhaps twice.
    pub goals: Vec<Id>,
    /// For whoever numbers the stored states anew. It is kept here so that its memory is reused.
    pub numbers: Vec<u32>,
    /// Whether a step was recorded for a cost that ties with the state's own only up to rounding.
    pub has_rounded_ties: bool,
}

impl<T, C> Default for Recorder<T, C> {
    fn default() -> Self {
        Self {
            queue: Queue::default(),
            children: Vec::new(),
            links: Vec::new(),
            goals: Vec::new(),
            numbers: Vec::new(),
            has_rounded_ties: false,
        }
    }
}

impl<T: Clone + Eq, C: Cost> Recorder<T, C> {
    pub fn start<S, G, H, O, M>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut M,
        starts: &Starts<T>,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
        M: Store<S>,
    {
        // A state has one depth, but the paths through it have many.
        if run.bounds.max_depth.is_some() {
            return Err(Stop::Depth);
        }
        table.reset(run.space)?;
        self.queue.clear();
        self.children.clear();
        self.links.clear();
        self.goals.clear();
        self.has_rounded_ties = false;
        run.history.record_bytes = (Queue::<C>::BYTES, M::BYTES);
        for start in starts.iter() {
            if let Some(entry) =
                self.link::<EveryStep, _, _, _, _>(run, table, NO_PARENT, (start.clone(), C::ZERO, C::ZERO))
            {
                self.queue.seed(entry);
            }
        }
        run.record_peaks(self.queue.len(), table.len());
        Ok(())
    }

    /// The memory of the recorded steps.
    pub fn bytes(&self) -> usize {
        size_of_val(self.links.as_slice())
    }

    /// The least f-value on the frontier. No path that is not yet recorded costs less.
    pub fn least_total<S: StateSpace<Cost = C>>(&mut self, table: &impl Store<S>) -> Option<C> {
        let entry = self.queue.pop(|id| table.is_closed(id))?;
        self.queue.unpop(entry);
        Some(entry.total)
    }

    /// The steps into the state that has this `record`: the state that each comes from, unless it begins a path, and its cost.
    pub fn steps_into(&self, record: Record<C>) -> impl Iterator<Item = (Option<Id>, C)> {
        let link = |number: u32| self.links.get(number as usize);
        std::iter::successors(record.parent().and_then(link), move |last| link(last.next))
            .map(|link| (Some(link.from).filter(|&from| from != NO_PARENT), link.step))
    }

    /// Expands states until the frontier is empty or `is_enough`, which is given the least f-value on the frontier,
    /// the cost of the best goal and the number of expansions. It is not asked before a goal is met.
    #[inline(never)]
    pub fn advance<K: Keep, S, G, H, O, M>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut M,
        is_enough: impl Fn(C, C, u64) -> bool,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
        M: Store<S>,
    {
        let space = run.space;
        let mut best = self.goals.iter().map(|&goal| table.record(goal).cost).min();
        while let Some(entry @ Entry { id, .. }) = self.queue.pop(|id| table.is_closed(id)) {
            if best.is_some_and(|best| is_enough(entry.total, best, run.history.stats.expanded)) {
                self.queue.unpop(entry);
                break;
            }
            let cost = table.record(id).cost;
            let state = table.state(space, id);
            if run.goal.is_goal(&state) {
                run.observe(Event::Goal { state: &state, cost });
                best = Some(best.map_or(cost, |best| best.min(cost)));
                self.goals.push(id);
                table.close(id);
                continue;
            }
            let room = if self.links.len() < MAX_LINKS { Ok(()) } else { Err(Stop::Memory) };
            if let Err(stop) = room.and_then(|()| run.begin_expansion(&state, cost, entry.estimate, entry.total)) {
                self.queue.unpop(entry);
                return Err(stop);
            }
            let mut generated = 0;
            if M::COMPUTES_STATES {
                // Nothing is borrowed from the table, so each child can go straight into it.
                let state = state.into_owned();
                table.close(id);
                space.successors(
                    &state,
                    #[inline(always)]
                    |_, child, step| {
                        generated += 1;
                        if let Some(cost) = run.generate_uncounted(&state, cost, &child, step)
                            && (K::EVERY_STEP || !table.is_stored_cheaper(space, &child, cost))
                            && let Some(entry) = self.link::<K, _, _, _, _>(run, table, id, (child, cost, step))
                        {
                            self.queue.push(entry);
                        }
                    },
                );
            } else {
                let mut children = std::mem::take(&mut self.children);
                // The step straight back is the commonest one that is too dear, and needs no look-up to be recognised.
                let parent = self.steps_into(table.record(id)).next().filter(|_| !K::EVERY_STEP);
                let parent =
                    parent.and_then(|(from, _)| from).map(|from| (table.state(space, from), table.record(from).cost));
                space.successors(&state, |_, child, step| {
                    generated += 1;
                    if let Some(cost) = run.generate_uncounted(&state, cost, &child, step)
                        && parent.as_ref().is_none_or(|(parent, least)| **parent != child || cost <= *least)
                    {
                        children.push((child, cost, step));
                    }
                });
                table.close(id);
                for child in children.drain(..) {
                    if let Some(entry) = self.link::<K, _, _, _, _>(run, table, id, child) {
                        self.queue.push(entry);
                    }
                }
                self.children = children;
            }
            run.history.stats.generated += generated;
            run.history.other_bytes = run.history.other_bytes.max(self.bytes());
            run.record_peaks(self.queue.len(), table.len());
            if run.is_cancelled() {
                return Err(Stop::Cancelled);
            }
        }
        // A goal test or a heuristic that cancels may have failed.
        if run.is_cancelled() { Err(Stop::Cancelled) } else { Ok(()) }
    }

    /// Records a `step` that leads `from` a state to `state` for `cost`, and gives an entry if that is the cheapest so far.
    #[inline(always)]
    fn link<K: Keep, S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        from: Id,
        (state, cost, step): (T, C, C),
    ) -> Option<Entry<C>>
    where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        let record = Record::open(cost, self.links.len() as u32);
        let Inserted { id, known, .. } = table.insert(run.space, state, record);
        let mut next = NO_LINK;
        if let Some(known) = known {
            let is_tied = !K::EVERY_STEP && cost.is_tied_with(known.cost);
            self.has_rounded_ties |= is_tied && cost != known.cost;
            if is_tied || K::EVERY_STEP {
                next = known.parent().unwrap_or(NO_LINK);
            } else if cost > known.cost {
                return None;
            }
            if is_tied || cost >= known.cost {
                table.set(id, known.with_parent(self.links.len() as u32));
                self.links.push(Link { from, step, next });
                return None;
            }
            run.history.stats.reopened += u64::from(known.is_closed());
            table.set(id, record);
        }
        self.links.push(Link { from, step, next });
        let state = table.state(run.space, id);
        let (estimate, total) = run.evaluate_within_bound(true, &state, cost)?;
        run.observe(Event::Queued { state: &state, cost, estimate, total });
        Some(Entry { total, estimate, id })
    }
}
