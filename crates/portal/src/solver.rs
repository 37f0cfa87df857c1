//! Shortest plans, and counts of positions.

use std::fmt;

use search_core::graph::{self, Duplicates, Query};
use search_core::{Limits, Outcome, Report, Stats};
use serde::{Serialize, Serializer};

use crate::check::{self, Replay};
use crate::codec::{Codec, Narrow, Wide};
use crate::heuristic::Heuristic;
use crate::space::{Scope, Space};
use crate::{Aim, Board, Plan, Rules};

/// A search algorithm. Each finds a shortest plan, or proves that there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search. Of the shortest plans it gives the first, in the order N, E, S, W.
    #[default]
    Bfs,
    /// Iterative deepening, with a transposition table.
    Iddfs,
    /// A*, with [`Board::lower_bound`] as its heuristic.
    AStar,
    /// Iterative deepening A*, with a transposition table.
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

/// An algorithm serializes as its [name](Algorithm::name).
impl Serialize for Algorithm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// The settings of a search. The default is breadth first, for any win, without limits.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) algorithm: Algorithm,
    pub(crate) aim: Aim,
    pub(crate) limits: Limits,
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

/// Finds a shortest plan and checks it, or proves that there is none.
///
/// ```
/// use portal::{Algorithm, Options, Rules};
///
/// let options = Options::default().algorithm(Algorithm::AStar);
/// let report = portal::solve(&portal::level(1)?, Rules::default(), &options)?;
/// assert_eq!(report.outcome.solved().unwrap().plan().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

/// Counts the reachable positions that are neither won nor lost, `board` included. Gems are
/// interchangeable. The outcome is never [`Outcome::Unsolvable`].
///
/// ```
/// use portal::{Limits, Outcome, Rules};
///
/// let report = portal::count_states(&portal::EXAMPLE.parse()?, Rules::default(), &Limits::none());
/// assert_eq!(report.outcome, Outcome::Solved(11_978));
/// # Ok::<(), portal::InputError>(())
/// ```
pub fn count_states(board: &Board, rules: Rules, limits: &Limits) -> Report<u64> {
    let report = search(board, rules, Scope::InPlay, Algorithm::Bfs, limits);
    match report.outcome {
        Outcome::Stopped(stop) => Report::new(Outcome::Stopped(stop), report.stats),
        _ => Report::new(Outcome::Solved(report.stats.peak_stored), report.stats),
    }
}

/// Finds a shortest winning plan within `scope`, without checking it.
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
    let query = Query::new(space, space.initial_state(), |state| space.board(state).is_won()).limits(limits.clone());
    let generic = match algorithm {
        Algorithm::Bfs => graph::Algorithm::Bfs,
        Algorithm::Iddfs => graph::Algorithm::Iddfs(Duplicates::Table),
        Algorithm::AStar => graph::Algorithm::AStar,
        Algorithm::IdaStar => graph::Algorithm::IdaStar(Duplicates::Table),
    };
    let report = match (algorithm, space.scope) {
        (Algorithm::AStar | Algorithm::IdaStar, Scope::Towards(aim)) => {
            let heuristic = Heuristic::new(&space.start, space.rules, aim);
            query.pruning_heuristic(|state| heuristic.evaluate(&space.board(state))).run(generic)
        }
        _ => query.run(generic),
    };
    report.map(|path| path.actions().iter().copied().collect())
}

impl Board {
    /// The admissible heuristic of A* and IDA*: no plan has fewer tilts than this. `None` proves that there is no plan.
    #[doc(alias = "heuristic")]
    pub fn lower_bound(&self, rules: Rules, aim: Aim) -> Option<u32> {
        Heuristic::new(self, rules, aim).evaluate(self)
    }
}
