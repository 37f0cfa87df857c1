//! Shortest plans, and counts of positions.

use std::fmt;

use search_core::graph::{self, Duplicates, Query, Searcher};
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
    Search::new(board, rules, options.aim, options.algorithm).advance(&options.limits)
}

/// A search that goes on from one call to the next, for a program that must stay responsive.
///
/// ```
/// use portal::{Aim, Algorithm, Limits, Rules, Search};
///
/// let mut search = Search::new(&portal::EXAMPLE.parse()?, Rules::default(), Aim::Bonus, Algorithm::Bfs);
/// let slice = Limits::none().max_expansions(100);
/// while !search.advance(&slice)?.outcome.is_solved() {}
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    board: Board,
    rules: Rules,
    aim: Aim,
    slices: Slices,
}

/// Advances a search, whose type of state depends on the board.
type Slices = Box<dyn FnMut(&Limits) -> Report<Plan> + Send + Sync>;

impl Search {
    /// A search that has not begun.
    pub fn new(board: &Board, rules: Rules, aim: Aim, algorithm: Algorithm) -> Self {
        Self { board: *board, rules, aim, slices: slices(board, rules, Scope::Towards(aim), algorithm) }
    }

    /// Goes on until it has the result of [`solve`], or reaches one of `limits`.
    ///
    /// # Errors
    /// If the plan fails its check.
    pub fn advance(&mut self, limits: &Limits) -> Result<Report<Replay>, SolveError> {
        let report = (self.slices)(limits);
        let outcome = match report.outcome {
            Outcome::Solved(plan) => {
                let replay = check::replay(&self.board, self.rules, &plan);
                if replay.plan() != &plan || !self.aim.is_met(replay.standing()) {
                    return Err(SolveError::Check(plan.to_string()));
                }
                Outcome::Solved(replay)
            }
            Outcome::Unsolvable => Outcome::Unsolvable,
            Outcome::Stopped(stop) => Outcome::Stopped(stop),
        };
        Ok(Report::new(outcome, report.stats))
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("rules", &self.rules).field("aim", &self.aim).finish_non_exhaustive()
    }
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
    slices(start, rules, scope, algorithm)(limits)
}

fn slices(start: &Board, rules: Rules, scope: Scope, algorithm: Algorithm) -> Slices {
    match Narrow::new(start, rules) {
        Some(codec) => slices_in(Space { start: *start, rules, scope, codec }, algorithm),
        None => slices_in(Space { start: *start, rules, scope, codec: Wide }, algorithm),
    }
}

fn slices_in<C: Codec<State: Send + Sync> + Send + Sync + 'static>(space: Space<C>, algorithm: Algorithm) -> Slices {
    if !space.admits(&space.start) {
        return Box::new(|_| Report::new(Outcome::Unsolvable, Stats::default()));
    }
    let heuristic = match (algorithm, space.scope) {
        (Algorithm::AStar | Algorithm::IdaStar, Scope::Towards(aim)) => {
            Some(Heuristic::new(&space.start, space.rules, aim))
        }
        _ => None,
    };
    let mut to_begin = Some(match algorithm {
        Algorithm::Bfs => graph::Algorithm::Bfs,
        Algorithm::Iddfs => graph::Algorithm::Iddfs(Duplicates::Table),
        Algorithm::AStar => graph::Algorithm::AStar,
        Algorithm::IdaStar => graph::Algorithm::IdaStar(Duplicates::Table),
    });
    let mut searcher = Searcher::new();
    Box::new(move |limits| {
        let query = Query::new(&space, space.initial_state(), |state| space.board(state).is_won())
            .pruning_heuristic(|state| {
                heuristic.as_ref().map_or(Some(0), |heuristic| heuristic.evaluate(&space.board(state)))
            })
            .limits(limits.clone());
        let report = match to_begin.take() {
            Some(algorithm) => searcher.run(algorithm, query),
            None => searcher.resume(query),
        };
        report.map(|path| path.actions().iter().copied().collect())
    })
}

impl Board {
    /// The admissible heuristic of A* and IDA*: no plan has fewer tilts than this. `None` proves that there is no plan.
    #[doc(alias = "heuristic")]
    pub fn lower_bound(&self, rules: Rules, aim: Aim) -> Option<u32> {
        Heuristic::new(self, rules, aim).evaluate(self)
    }
}
