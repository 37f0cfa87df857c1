//! The algorithms, each as a state machine that can pause before any expansion.

pub mod beam;
pub mod best_first;
pub mod breadth_first;
pub mod deepening;
pub mod depth_first;
pub mod recorder;

use super::run::Run;
use super::store::{Id, Store};
use super::{Heuristic, Observer, StateSpace};
use crate::Stop;

/// How far a call got: to a goal, to the end of the space (`None`), or to a limit.
pub type Progress<Goal> = Result<Option<Goal>, Stop>;

/// The depths of stored states, for the searches that need them. It is never cleared, since a
/// depth is always written before it is read.
#[derive(Default)]
pub struct Depths(Vec<u32>);

impl Depths {
    #[inline]
    pub fn get(&self, id: Id) -> u32 {
        self.0.get(id as usize).copied().unwrap_or(0)
    }

    pub fn set(&mut self, id: Id, depth: u32) {
        if id as usize >= self.0.len() {
            self.0.resize(id as usize + 1, 0);
        }
        self.0[id as usize] = depth;
    }

    /// Records that `id` was reached from `parent`, if depth is bounded at all.
    #[inline(always)]
    pub fn track(&mut self, max_depth: Option<u32>, id: Id, parent: Option<Id>) {
        if max_depth.is_some() {
            self.set(id, parent.map_or(0, |parent| self.get(parent) + 1));
        }
    }
}

/// The state of least estimate so far.
pub struct Closest<C>(Option<(C, Id)>);

impl<C> Default for Closest<C> {
    fn default() -> Self {
        Self(None)
    }
}

impl<C: Ord + Copy> Closest<C> {
    #[inline(always)]
    pub fn consider(&mut self, id: Id, estimate: C) {
        if self.0.is_none_or(|(least, _)| estimate < least) {
            self.0 = Some((estimate, id));
        }
    }

    pub fn id(&self) -> Option<Id> {
        self.0.map(|(_, id)| id)
    }
}

/// Passes to `keep`, with their costs, the successors of `state` that may be worth storing.
///
/// The caller stores them afterwards, since `state` may be borrowed from the table. With a closure of its own, each
/// caller gets its own copy of the space's successor function, which the compiler then inlines.
#[inline(always)]
pub fn generate_children<S, G, H, O>(
    run: &mut Run<'_, S, G, H, O>,
    table: &impl Store<S>,
    id: Id,
    state: &S::State,
    prune: Pruning,
    mut keep: impl FnMut(S::State, S::Cost),
) where
    S: StateSpace,
    H: Heuristic<S::State, S::Cost>,
    O: Observer<S::State, S::Cost>,
{
    let space = run.space;
    let record = table.record(id);
    let grandparent = record.parent();
    let emit = |_, child: S::State, step| {
        if let Some(cost) = run.generate(state, record.cost, &child, step)
            && table.may_improve(space, &child, cost, grandparent)
        {
            keep(child, cost);
        }
    };
    match (prune, grandparent) {
        (Pruning::ByParent, Some(parent)) => space.successors_after(&table.state(space, parent), state, emit),
        _ => space.successors(state, emit),
    }
}

/// Whether [`generate_children`] uses [`StateSpace::successors_after`].
#[derive(Clone, Copy)]
pub enum Pruning {
    None,
    ByParent,
}
