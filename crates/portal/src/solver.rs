//! Shortest plans, and counts of positions.

use std::fmt;

use search_core::graph::{self, Duplicates, Query};
use search_core::{Limits, Outcome, Report, Stats};

use crate::check::{self, Replay};
use crate::estimate::Estimate;
use crate::space::{Codec, Narrow, Scope, Space, Wide};
use crate::{Aim, Board, Plan, Rules};

/// How to search. Each of these finds the fewest tilts, or proves that there is no way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth first. Of the shortest plans it gives the first, in the order N, E, S, W.
    #[default]
    Bfs,
    /// Iterative deepening, with a table of the positions seen.
    Iddfs,
    /// A*.
    AStar,
    /// Iterative deepening A*, with a table of the positions seen.
    IdaStar,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[Self::Bfs, Self::Iddfs, Self::AStar, Self::IdaStar];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["bfs", "iddfs", "astar", "idastar"][self as usize]
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The settings of a search. The default is breadth first, for any win, without limits.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    algorithm: Algorithm,
    aim: Aim,
    limits: Limits,
}

impl Options {
    /// Sets the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets what counts as success.
    pub fn aim(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    /// Sets the budget.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

/// Why a search gave no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The checker rejected the answer, which is a fault in this crate.
    #[error("the answer failed its check, which is a fault in the solver: {0}")]
    Check(String),
}

/// Finds a plan of the fewest tilts, or proves that there is none.
///
/// # Errors
/// If the plan fails its check.
pub fn solve(board: &Board, rules: Rules, options: &Options) -> Result<Report<Replay>, SolveError> {
    let report = search(board, rules, Scope::Towards(options.aim), options.algorithm, &options.limits);
    let outcome = match report.outcome {
        Outcome::Solved(plan) => {
            let replay = check::replay(board, rules, &plan);
            if replay.plan() != &plan || !options.aim.is_met(replay.standing()) {
                return Err(SolveError::Check(plan.to_string()));
            }
            Outcome::Solved(replay)
        }
        Outcome::Unsolvable => Outcome::Unsolvable,
        Outcome::Stopped(stop) => Outcome::Stopped(stop),
    };
    Ok(Report::new(outcome, report.stats))
}

/// Counts the positions in reach that are neither won nor lost, `board` included. Gems are
/// interchangeable. The outcome is never [`Outcome::Unsolvable`].
pub fn count_states(board: &Board, rules: Rules, limits: &Limits) -> Report<u64> {
    let report = search(board, rules, Scope::InPlay, Algorithm::Bfs, limits);
    match report.outcome {
        Outcome::Stopped(stop) => Report::new(Outcome::Stopped(stop), report.stats),
        _ => Report::new(Outcome::Solved(report.stats.peak_stored), report.stats),
    }
}

/// A shortest way to a win within `scope`, unchecked.
pub(crate) fn search(start: &Board, rules: Rules, scope: Scope, algorithm: Algorithm, limits: &Limits) -> Report<Plan> {
    match Narrow::new(start, rules) {
        Some(codec) => search_in(&Space { start: *start, rules, scope, codec }, algorithm, limits),
        None => search_in(&Space { start: *start, rules, scope, codec: Wide }, algorithm, limits),
    }
}

fn search_in<C: Codec>(space: &Space<C>, algorithm: Algorithm, limits: &Limits) -> Report<Plan> {
    if !space.admits(&space.start) {
        return Report::new(Outcome::Unsolvable, Stats::default());
    }
    let query = Query::new(space, space.first(), |state| space.board(state).is_won()).limits(limits.clone());
    let generic = match algorithm {
        Algorithm::Bfs => graph::Algorithm::Bfs,
        Algorithm::Iddfs => graph::Algorithm::Iddfs(Duplicates::Table),
        Algorithm::AStar => graph::Algorithm::AStar,
        Algorithm::IdaStar => graph::Algorithm::IdaStar(Duplicates::Table),
    };
    let report = match (algorithm, space.scope) {
        (Algorithm::AStar | Algorithm::IdaStar, Scope::Towards(aim)) => {
            let estimate = Estimate::new(&space.start, space.rules, aim);
            query.pruning_heuristic(|state| estimate.of(&space.board(state))).run(generic)
        }
        _ => query.run(generic),
    };
    report.map(|path| path.actions().iter().copied().collect())
}

impl Board {
    /// A number of tilts that no plan undercuts: the estimate that guides A* and IDA*. `None`
    /// proves that there is no plan.
    pub fn lower_bound(&self, rules: Rules, aim: Aim) -> Option<u32> {
        Estimate::new(self, rules, aim).of(self)
    }
}
