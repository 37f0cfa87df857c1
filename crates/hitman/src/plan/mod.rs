//! Phase 2: the cheapest way to take a wire, kill the target and return.

mod heuristic;
mod multipliers;
mod space;
mod staged;

use std::cell::Cell;
use std::ops::ControlFlow;

use search_core::graph::{Algorithm, Event, Query, Searcher};
use search_core::{Deadline, Limits, Outcome, Stop};

use crate::SolveError;
use crate::check::{self, Replay, Route};
use crate::{Action, Map};
use heuristic::Heuristic;
use space::{Board, Space, State};

/// A* first gets this many expansions with a heuristic that knows only the walls. That solves most missions in less
/// time than the Lagrangian heuristic takes to build.
const QUICK_EXPANSIONS: u64 = 1_000;
/// After this many more, weighted A* looks for an incumbent plan, in case a limit stops the proof.
const EXPANSIONS_BEFORE_INCUMBENT: u64 = 300_000;
/// The weights of those searches. The greedier one goes first, because it is the likelier to finish.
const HEURISTIC_WEIGHTS: [f64; 2] = [1.6, 1.2];

/// How to plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Planner {
    /// One A* over the whole mission, which proves its plan the cheapest.
    #[default]
    Whole,
    /// The assignment's four searches: suit, wire, target, home. It proves nothing.
    Staged,
}

impl Planner {
    /// Every planner.
    pub const ALL: &[Self] = &[Self::Whole, Self::Staged];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["whole", "staged"][self as usize]
    }
}

/// The settings of [`plan`]. By default there is no time limit.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) planner: Planner,
    limits: Limits,
}

impl Default for Options {
    fn default() -> Self {
        Self { planner: Planner::Whole, limits: Limits::none() }
    }
}

impl Options {
    /// The default memory limit: the bytes of states that the search may take, unless its limits say otherwise.
    #[doc(alias = "DEFAULT_MEMORY")]
    pub const USUAL_MEMORY: usize = 400 << 20;

    /// Sets the planner.
    pub fn planner(self, planner: Planner) -> Self {
        Self { planner, ..self }
    }

    /// Ends the proof at the time limit, the token or the memory limit of `limits`, with the best plan
    /// so far. The process takes up to twice the memory that is counted.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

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
    let board = Board::new(map);
    let mut search = MissionSearch {
        options,
        deadline: options.limits.deadline(),
        space: Space::new(&board),
        expanded: 0,
        lower_bound: 0,
    };
    let mut heuristic = Heuristic::new(&board);
    let Some(bound) = heuristic.of(&search.space, &search.space.start()) else {
        if check::is_solvable(map) {
            return Err(SolveError::Check("the mission was taken to be impossible".to_owned()));
        }
        return Ok(Solution { outcome: Outcome::Unsolvable, expanded: 0, estimate_expanded: heuristic.expanded });
    };
    search.lower_bound = bound;
    let (mut plans, stopped) = match options.planner {
        Planner::Whole => search.solve(&mut heuristic),
        Planner::Staged => (Vec::new(), None),
    };
    if options.planner == Planner::Staged || stopped.is_some() {
        plans.extend(staged::plan(&board, staged::Suit::First, &mut search.expanded));
    }
    if stopped.is_some() {
        plans.extend(staged::plan(&board, staged::Suit::Never, &mut search.expanded));
    }
    let routes = plans.iter().map(|plan| match check::replay(map, plan) {
        Replay { route, is_complete: true } => Ok(route),
        Replay { route, .. } => Err(SolveError::Check(format!("{} does not complete the mission", route.letters()))),
    });
    let best = routes.collect::<Result<Vec<_>, _>>()?.into_iter().min_by_key(Route::penalty);
    let route = best.ok_or(SolveError::Check("no plan was found".to_owned()))?;
    let lower_bound = u64::from(search.lower_bound);
    let is_optimal = route.penalty() == lower_bound;
    if route.penalty() < lower_bound || (!is_optimal && options.planner == Planner::Whole && stopped.is_none()) {
        return Err(SolveError::Check(format!("{} costs {}, not {lower_bound}", route.letters(), route.penalty())));
    }
    let outcome = Outcome::Solved(Mission { route, is_optimal, lower_bound, stopped });
    Ok(Solution { outcome, expanded: search.expanded, estimate_expanded: heuristic.expanded })
}

/// What the successive searches of one mission share.
struct MissionSearch<'a> {
    options: &'a Options,
    deadline: Deadline,
    space: Space<'a>,
    expanded: u64,
    lower_bound: u32,
}

impl MissionSearch<'_> {
    /// The plans that were found, and the limit that came before the proof.
    fn solve(&mut self, heuristic: &mut Heuristic<'_>) -> (Vec<Vec<Action>>, Option<Stop>) {
        let mut plans = Vec::new();
        let mut searcher = Searcher::new();
        let mut found = self.run(&mut searcher, Some(Algorithm::AStar), heuristic, QUICK_EXPANSIONS);
        if found == Err(Stop::Expansions) {
            heuristic.add_people(|| self.limits());
            found = self.run(&mut searcher, Some(Algorithm::AStar), heuristic, EXPANSIONS_BEFORE_INCUMBENT);
        }
        if found == Err(Stop::Expansions) {
            for weight in HEURISTIC_WEIGHTS {
                let algorithm = Some(Algorithm::WeightedAStar(weight));
                plans.extend(self.run(&mut Searcher::new(), algorithm, heuristic, EXPANSIONS_BEFORE_INCUMBENT));
            }
            found = self.run(&mut searcher, None, heuristic, u64::MAX);
        }
        let stopped = found.as_ref().err().copied();
        plans.extend(found);
        (plans, stopped)
    }

    /// Runs `algorithm` or, without one, resumes A*.
    fn run(
        &mut self,
        searcher: &mut Searcher<State, u32>,
        algorithm: Option<Algorithm>,
        heuristic: &Heuristic<'_>,
        expansions: u64,
    ) -> Result<Vec<Action>, Stop> {
        let space = &self.space;
        let expanded = Cell::new(0);
        let max_f = Cell::new(0);
        let query = Query::new(space, space.start(), |state| space.is_goal(state))
            .pruning_heuristic(|state| heuristic.of(space, state))
            .observer(|event| {
                if let Event::Expanded { total, .. } = event {
                    expanded.set(expanded.get() + 1);
                    max_f.set(max_f.get().max(total));
                }
                ControlFlow::Continue(())
            })
            .limits(self.limits().max_expansions(expansions));
        let report = match algorithm {
            Some(algorithm) => searcher.run(algorithm, query),
            None => searcher.resume(query),
        };
        self.expanded += expanded.get();
        if matches!(algorithm, None | Some(Algorithm::AStar)) {
            // With an admissible heuristic, A* expands no state whose f-value exceeds the optimal cost.
            let cost = report.outcome.as_ref().solved().map(|path| path.cost());
            self.lower_bound = self.lower_bound.max(cost.unwrap_or(max_f.get()));
        }
        match report.outcome {
            Outcome::Solved(path) => Ok(path.into_parts().1),
            Outcome::Stopped(stop) => Err(stop),
            // This cannot happen: the heuristic is finite at the start only if the mission can be completed.
            Outcome::Unsolvable => Err(Stop::SpaceChanged),
        }
    }

    fn limits(&self) -> Limits {
        self.options.limits.clone().or_max_memory(Options::USUAL_MEMORY).max_expansions(u64::MAX).until(&self.deadline)
    }
}
