//! Paths, and what is proved about them.

use super::{Cost, StateSpace};
use crate::{Outcome, Stop};

/// What the search proved about a path, given a heuristic that meets the
/// [`Algorithm`](super::Algorithm)'s conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Guarantee {
    /// No path to any goal costs less.
    Cheapest,
    /// No path to any goal has fewer steps.
    FewestSteps,
    /// It costs at most the weight times the cheapest.
    WithinWeight,
    /// It is a valid path, and nothing more.
    None,
}

/// The [`Path`] type of a space.
pub type PathOf<S> = Path<<S as StateSpace>::State, <S as StateSpace>::Action, <S as StateSpace>::Cost>;

/// A walk through a space, replayed step by step before it was returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<T, A, C> {
    states: Vec<T>,
    actions: Vec<A>,
    cost: C,
    guarantee: Guarantee,
}

impl<T, A, C: Cost> Path<T, A, C> {
    /// The outcome of a search that reached a goal through `states`.
    pub(super) fn answer<S>(space: &S, states: Vec<T>, guarantee: Guarantee, max_depth: Option<u32>) -> Outcome<Self>
    where
        S: StateSpace<State = T, Action = A, Cost = C>,
    {
        // A state on the way may have been given a cheaper but deeper parent after it was passed.
        if max_depth.is_some_and(|most| states.len() - 1 > most as usize) {
            return Outcome::Stopped(Stop::Depth);
        }
        Self::replay(space, states, guarantee).map_or_else(Outcome::Stopped, Outcome::Solved)
    }

    /// Asks the space for the action and the cost between each two of `states`.
    pub(super) fn replay<S>(space: &S, states: Vec<T>, guarantee: Guarantee) -> Result<Self, Stop>
    where
        S: StateSpace<State = T, Action = A, Cost = C>,
    {
        let mut actions = Vec::with_capacity(states.len().saturating_sub(1));
        let mut cost = C::ZERO;
        for pair in states.windows(2) {
            let (action, step) = space.step(&pair[0], &pair[1]).ok_or(Stop::SpaceChanged)?;
            cost = cost.checked_add(step).ok_or(Stop::CostOverflow)?;
            actions.push(action);
        }
        Ok(Self { states, actions, cost, guarantee })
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
