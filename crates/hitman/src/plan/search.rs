//! The searches of the whole mission, in an order that can be paused anywhere.

use std::ops::ControlFlow;

use search_core::graph::{Algorithm, Event, Query, Searcher};
use search_core::{Limits, Outcome, Stop};

use super::heuristic::Heuristic;
use super::options::Options;
use super::space::{Board, Space, State};
use crate::Action;

/// A* first gets this many expansions with a heuristic that knows only the walls. That solves most missions in less
/// time than the Lagrangian heuristic takes to build.
const QUICK_EXPANSIONS: u64 = 1_000;
/// After this many more, weighted A* looks for an incumbent plan, in case a limit stops the proof.
const EXPANSIONS_BEFORE_INCUMBENT: u64 = 300_000;
/// The weights of those searches. The greedier one goes first, because it is the likelier to finish.
const HEURISTIC_WEIGHTS: [f64; 2] = [1.6, 1.2];

/// What is to be done next.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Quick,
    AddPeople,
    Guided,
    /// Weighted A*, with the weight of this number.
    Incumbent(usize),
    Proof,
    Done,
}

pub struct MissionSearch {
    space: Space,
    pub heuristic: Heuristic,
    exact: Searcher<State, u32>,
    weighted: Searcher<State, u32>,
    phase: Phase,
    /// The expansions that the search of this phase has made, once it has begun.
    spent: Option<u64>,
    pub expanded: u64,
    /// `None` if the mission cannot be completed.
    pub lower_bound: Option<u32>,
}

impl MissionSearch {
    pub fn new(board: &Board) -> Self {
        let space = Space::new(board);
        let heuristic = Heuristic::new(board);
        let lower_bound = heuristic.of(&space, &space.start());
        Self {
            space,
            heuristic,
            exact: Searcher::new(),
            weighted: Searcher::new(),
            phase: Phase::Quick,
            spent: None,
            expanded: 0,
            lower_bound,
        }
    }

    /// Adds the plans that it finds, until the last is proved or a limit is reached.
    pub fn advance(&mut self, limits: &Limits, plans: &mut Vec<Vec<Action>>) -> Result<(), Stop> {
        let deadline = limits.deadline();
        let limits = || limits.clone().or_max_memory(Options::USUAL_MEMORY).max_expansions(u64::MAX).until(&deadline);
        loop {
            let (algorithm, expansions, next) = match self.phase {
                Phase::Quick => (Algorithm::AStar, QUICK_EXPANSIONS, Phase::AddPeople),
                Phase::AddPeople => {
                    self.heuristic.add_people(limits)?;
                    self.phase = Phase::Guided;
                    continue;
                }
                Phase::Guided => (Algorithm::AStar, EXPANSIONS_BEFORE_INCUMBENT, Phase::Incumbent(0)),
                Phase::Incumbent(number) => {
                    let next =
                        if number + 1 < HEURISTIC_WEIGHTS.len() { Phase::Incumbent(number + 1) } else { Phase::Proof };
                    (Algorithm::WeightedAStar(HEURISTIC_WEIGHTS[number]), EXPANSIONS_BEFORE_INCUMBENT, next)
                }
                Phase::Proof => (Algorithm::AStar, u64::MAX, Phase::Done),
                Phase::Done => return Ok(()),
            };
            let is_exact = algorithm == Algorithm::AStar;
            let found = self.run(algorithm, limits().max_expansions(expansions - self.spent.unwrap_or(0)));
            self.phase = match found {
                Ok(_) if is_exact => Phase::Done,
                Ok(_) | Err(Stop::Expansions) => next,
                Err(Stop::Memory) if !is_exact => next,
                Err(stop) => return Err(stop),
            };
            plans.extend(found);
            self.spent = None;
            self.weighted = Searcher::new();
        }
    }

    /// Begins the search of this phase, or resumes it. The proof resumes the guided search.
    fn run(&mut self, algorithm: Algorithm, limits: Limits) -> Result<Vec<Action>, Stop> {
        let is_exact = algorithm == Algorithm::AStar;
        let space = &self.space;
        let mut expanded = 0;
        let mut max_f = 0;
        let query = Query::new(space, space.start(), |state| space.is_goal(state))
            .pruning_heuristic(|state| self.heuristic.of(space, state))
            .observer(|event| {
                if let Event::Expanded { total, .. } = event {
                    expanded += 1;
                    max_f = total.max(max_f);
                }
                ControlFlow::Continue(())
            })
            .limits(limits);
        let searcher = if is_exact { &mut self.exact } else { &mut self.weighted };
        let has_begun = self.spent.is_some() || self.phase == Phase::Proof;
        let report = if has_begun { searcher.resume(query) } else { searcher.run(algorithm, query) };
        *self.spent.get_or_insert(0) += expanded;
        self.expanded += expanded;
        if is_exact {
            // With an admissible heuristic, A* expands no state whose f-value exceeds the optimal cost.
            let cost = report.outcome.as_ref().solved().map(|path| path.cost());
            self.lower_bound = self.lower_bound.max(cost.or(Some(max_f)));
        }
        match report.outcome {
            Outcome::Solved(path) => Ok(path.into_parts().1),
            Outcome::Stopped(stop) => Err(stop),
            // This cannot happen: the heuristic is finite at the start only if the mission can be completed.
            Outcome::Unsolvable => Err(Stop::SpaceChanged),
        }
    }
}
