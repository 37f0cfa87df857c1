//! Paths, and what is proved about them.

use super::{Cost, StateSpace};
use crate::{Stats, Stop};

/// What the search proved about a path, given a heuristic that meets the
/// [`Algorithm`](super::Algorithm)'s conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Guarantee {
    /// It is a shortest path: no path to any goal costs less.
    #[doc(alias = "shortest", alias = "optimal")]
    Cheapest,
    /// No path to any goal has fewer steps.
    FewestSteps,
    /// It is bounded suboptimal: it costs at most the weight times the cheapest.
    WithinWeight,
    /// It is a valid path, and nothing more.
    None,
}

/// The [`Path`] type of a space.
pub type PathOf<S> = Path<<S as StateSpace>::State, <S as StateSpace>::Action, <S as StateSpace>::Cost>;

/// A walk through a space, replayed step by step before it was returned. One that is deserialized is not replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(try_from = "Parts<T, A, C>"))]
pub struct Path<T, A, C> {
    pub(super) states: Vec<T>,
    pub(super) actions: Vec<A>,
    pub(super) cost: C,
    pub(super) guarantee: Guarantee,
}

/// A path as it is read, before its lengths are checked.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Path")]
struct Parts<T, A, C> {
    states: Vec<T>,
    actions: Vec<A>,
    cost: C,
    guarantee: Guarantee,
}

#[cfg(feature = "serde")]
impl<T, A, C> TryFrom<Parts<T, A, C>> for Path<T, A, C> {
    type Error = &'static str;

    fn try_from(Parts { states, actions, cost, guarantee }: Parts<T, A, C>) -> Result<Self, Self::Error> {
        let is_whole = states.len() == actions.len() + 1;
        is_whole.then_some(Self { states, actions, cost, guarantee }).ok_or("a path has one more state than actions")
    }
}

impl<T, A, C: Cost> Path<T, A, C> {
    /// The outcome of a search that reached a goal through `states`, with no guarantee yet. The steps that are
    /// asked of the space are counted in `stats`.
    pub(super) fn answer<S>(
        space: &S,
        states: Vec<T>,
        max_depth: Option<u32>,
        stats: &mut Stats,
        mut is_as_found: impl FnMut(&T, &T, C) -> bool,
    ) -> Result<Self, Stop>
    where
        S: StateSpace<State = T, Action = A, Cost = C>,
    {
        // A state on the way may have been given a cheaper but deeper parent after it was passed.
        if max_depth.is_some_and(|most| states.len() - 1 > most as usize) {
            return Err(Stop::Depth);
        }
        Self::from_steps(states, |from, to| {
            stats.replayed += 1;
            space.step(from, to).filter(|&(_, step)| is_as_found(from, to, step))
        })
    }

    /// Asks the space for the action and the cost between each two of `states`.
    pub(super) fn replay<S>(space: &S, states: Vec<T>) -> Result<Self, Stop>
    where
        S: StateSpace<State = T, Action = A, Cost = C>,
    {
        Self::from_steps(states, |from, to| space.step(from, to))
    }

    fn from_steps(states: Vec<T>, mut step: impl FnMut(&T, &T) -> Option<(A, C)>) -> Result<Self, Stop> {
        let mut actions = Vec::with_capacity(states.len().saturating_sub(1));
        let mut cost = C::ZERO;
        for pair in states.windows(2) {
            let (action, step) = step(&pair[0], &pair[1]).ok_or(Stop::SpaceChanged)?;
            cost = cost.checked_add(step).ok_or(Stop::CostOverflow)?;
            actions.push(action);
        }
        Ok(Self { states, actions, cost, guarantee: Guarantee::None })
    }

    pub(super) fn with_guarantee(self, guarantee: Guarantee) -> Self {
        Self { guarantee, ..self }
    }

    /// The states in order, first and last included, so never empty.
    pub fn states(&self) -> &[T] {
        &self.states
    }

    /// The state where the path ends.
    pub fn end(&self) -> &T {
        &self.states[self.actions.len()]
    }

    /// The actions in order, one fewer than the states.
    pub fn actions(&self) -> &[A] {
        &self.actions
    }

    /// The number of actions.
    pub fn steps(&self) -> usize {
        self.actions.len()
    }

    /// The sum of the steps' costs.
    pub fn cost(&self) -> C {
        self.cost
    }

    /// What is proved about this path.
    pub fn guarantee(&self) -> Guarantee {
        self.guarantee
    }

    /// The states, the actions and the cost.
    pub fn into_parts(self) -> (Vec<T>, Vec<A>, C) {
        (self.states, self.actions, self.cost)
    }
}
