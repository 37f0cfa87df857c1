//! Phase 2: the cheapest way to take a wire, kill the target and return.

mod heuristic;
mod multipliers;
mod options;
mod search;
mod space;
mod staged;

use std::fmt;

use search_core::{Limits, Outcome, Stop};

use crate::check::{self, Replay, Route};
use crate::{Map, SolveError};
pub use options::{Options, Planner};
use search::MissionSearch;
use space::Board;

/// A plan that completes the mission.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mission {
    /// The plan, as the referee played it.
    pub route: Route,
    /// Whether it is proved that none costs less.
    pub is_optimal: bool,
    /// A lower bound on the penalty of every plan.
    pub lower_bound: u64,
    /// The limit that came before the proof, if one did.
    pub stopped: Option<Stop>,
}

/// What [`plan`] found, and the work that it took.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// Never [`Outcome::Stopped`]: a mission that can be completed always gets a plan.
    pub outcome: Outcome<Mission>,
    /// The states of the mission that were expanded.
    pub expanded: u64,
    /// The states of the relaxed mission that were expanded to build the heuristic.
    #[doc(alias = "heuristic_expanded")]
    pub estimate_expanded: u64,
}

/// Plans the mission on a known map, or proves that it cannot be completed.
///
/// ```
/// use hitman::plan::{Options, plan};
///
/// let mission = plan(&hitman::EXAMPLE.parse()?, &Options::default())?.outcome.solved().unwrap();
/// assert!(mission.is_optimal);
/// assert_eq!(mission.route.penalty(), 46);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the answer fails its check.
pub fn plan(map: &Map, options: &Options) -> Result<Solution, SolveError> {
    Planning::new(map, options.planner).advance(&options.limits)
}

/// The work of [`plan`] in slices, for a program that must stay responsive.
///
/// ```
/// use hitman::Limits;
/// use hitman::plan::{Planner, Planning};
/// use std::time::Duration;
///
/// let mut planning = Planning::new(&hitman::EXAMPLE.parse()?, Planner::Whole);
/// let slice = Limits::none().timeout(Duration::from_millis(10));
/// while planning.advance(&slice)?.outcome.solved().is_some_and(|mission| mission.stopped.is_some()) {}
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Planning {
    map: Map,
    board: Board,
    planner: Planner,
    search: MissionSearch,
    has_staged_plans: bool,
    best: Option<Route>,
}

impl Planning {
    /// A search that has not begun.
    pub fn new(map: &Map, planner: Planner) -> Self {
        let board = Board::new(map);
        Self {
            map: map.clone(),
            search: MissionSearch::new(&board),
            board,
            planner,
            has_staged_plans: false,
            best: None,
        }
    }

    /// Goes on until the proof is done, or until the time limit, the token or the memory limit of `limits`, and
    /// returns the best plan so far.
    ///
    /// # Errors
    /// If the answer fails its check.
    pub fn advance(&mut self, limits: &Limits) -> Result<Solution, SolveError> {
        let Some(first_bound) = self.search.lower_bound else {
            if check::is_solvable(&self.map) {
                return Err(SolveError::Check("the mission was taken to be impossible".to_owned()));
            }
            return Ok(self.solution(Outcome::Unsolvable));
        };
        let mut plans = Vec::new();
        let stopped = match self.planner {
            Planner::Whole => self.search.advance(limits, &mut plans).err(),
            Planner::Staged => None,
        };
        if (self.planner == Planner::Staged || stopped.is_some())
            && !std::mem::replace(&mut self.has_staged_plans, true)
        {
            plans.extend(staged::plan(&self.board, staged::Suit::First, &mut self.search.expanded));
            if stopped.is_some() {
                plans.extend(staged::plan(&self.board, staged::Suit::Never, &mut self.search.expanded));
            }
        }
        let routes = plans.iter().map(|plan| match check::replay(&self.map, plan) {
            Replay { route, is_complete: true } => Ok(route),
            Replay { route, .. } => {
                Err(SolveError::Check(format!("{} does not complete the mission", route.letters())))
            }
        });
        let routes = routes.collect::<Result<Vec<_>, _>>()?;
        self.best = self.best.take().into_iter().chain(routes).min_by_key(Route::penalty);
        let route = self.best.clone().ok_or(SolveError::Check("no plan was found".to_owned()))?;
        let lower_bound = u64::from(self.search.lower_bound.unwrap_or(first_bound));
        let is_optimal = route.penalty() == lower_bound;
        if route.penalty() < lower_bound || (!is_optimal && self.planner == Planner::Whole && stopped.is_none()) {
            return Err(SolveError::Check(format!("{} costs {}, not {lower_bound}", route.letters(), route.penalty())));
        }
        Ok(self.solution(Outcome::Solved(Mission { route, is_optimal, lower_bound, stopped })))
    }

    fn solution(&self, outcome: Outcome<Mission>) -> Solution {
        Solution { outcome, expanded: self.search.expanded, estimate_expanded: self.search.heuristic.expanded }
    }
}

impl fmt::Debug for Planning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planning").field("planner", &self.planner).field("best", &self.best).finish_non_exhaustive()
    }
}
