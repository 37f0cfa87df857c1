//! Phase 2: the cheapest way to take a wire, kill the target and return.

mod estimate;
mod space;
mod staged;
mod tolls;

use std::cell::Cell;
use std::ops::ControlFlow;

use search_core::graph::{Algorithm, Event, Query, Searcher};
use search_core::{Deadline, Limits, Outcome, Stop};

use crate::SolveError;
use crate::check::{self, Replay, Route};
use crate::{Action, Map};
use estimate::Estimate;
use space::{Site, Space, State};

/// Most missions are settled within this by an estimate that knows only the walls. The others get
/// one that knows the guards, which takes longer to make than they do to search.
const QUICK_EXPANSIONS: u64 = 1_000;
/// After this many, a good plan is sought by weighted A*, in case the proof is not finished.
const PATIENT_EXPANSIONS: u64 = 300_000;
const WEIGHTS: [f64; 2] = [1.6, 1.2];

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
    planner: Planner,
    limits: Limits,
}

impl Default for Options {
    fn default() -> Self {
        Self { planner: Planner::Whole, limits: Limits::none() }
    }
}

impl Options {
    /// The bytes of states that the search may take, unless its limits say otherwise.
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
    /// A penalty that no plan undercuts.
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
    /// The states of a simpler mission that were expanded to make the estimate.
    pub estimate_expanded: u64,
}

/// Plans the mission on a known map, or proves that it cannot be completed.
///
/// # Errors
/// If the answer fails its check.
pub fn plan(map: &Map, options: &Options) -> Result<Solution, SolveError> {
    let site = Site::new(map);
    let mut work =
        Work { options, deadline: options.limits.deadline(), space: Space::new(&site), expanded: 0, lower_bound: 0 };
    let mut estimate = Estimate::new(&site);
    let Some(bound) = estimate.of(&work.space, &work.space.start()) else {
        if check::is_solvable(map) {
            return Err(SolveError::Check("the mission was taken to be impossible".to_owned()));
        }
        return Ok(Solution { outcome: Outcome::Unsolvable, expanded: 0, estimate_expanded: estimate.expanded });
    };
    work.lower_bound = bound;
    let (mut plans, stopped) = match options.planner {
        Planner::Whole => work.search(&mut estimate),
        Planner::Staged => (Vec::new(), None),
    };
    if options.planner == Planner::Staged || stopped.is_some() {
        plans.extend(staged::plan(&site, staged::Suit::First, &mut work.expanded));
    }
    if stopped.is_some() {
        plans.extend(staged::plan(&site, staged::Suit::Never, &mut work.expanded));
    }
    let routes = plans.iter().map(|plan| match check::replay(map, plan) {
        Replay { route, is_complete: true } => Ok(route),
        Replay { route, .. } => Err(SolveError::Check(format!("{} does not complete the mission", route.letters()))),
    });
    let best = routes.collect::<Result<Vec<_>, _>>()?.into_iter().min_by_key(Route::penalty);
    let (route, lower_bound) =
        (best.ok_or(SolveError::Check("no plan was found".to_owned()))?, u64::from(work.lower_bound));
    let is_optimal = route.penalty() == lower_bound;
    if route.penalty() < lower_bound || (!is_optimal && options.planner == Planner::Whole && stopped.is_none()) {
        return Err(SolveError::Check(format!("{} costs {}, not {lower_bound}", route.letters(), route.penalty())));
    }
    let outcome = Outcome::Solved(Mission { route, is_optimal, lower_bound, stopped });
    Ok(Solution { outcome, expanded: work.expanded, estimate_expanded: estimate.expanded })
}

struct Work<'a> {
    options: &'a Options,
    deadline: Deadline,
    space: Space<'a>,
    expanded: u64,
    lower_bound: u32,
}

impl Work<'_> {
    /// The plans that were found, and the limit that came before the proof.
    fn search(&mut self, estimate: &mut Estimate<'_>) -> (Vec<Vec<Action>>, Option<Stop>) {
        let (mut plans, mut searcher) = (Vec::new(), Searcher::new());
        let mut found = self.run(&mut searcher, Some(Algorithm::AStar), estimate, QUICK_EXPANSIONS);
        if found == Err(Stop::Expansions) {
            estimate.learn_guards(|| self.limits());
            found = self.run(&mut searcher, Some(Algorithm::AStar), estimate, PATIENT_EXPANSIONS);
        }
        if found == Err(Stop::Expansions) {
            for weight in WEIGHTS {
                let algorithm = Some(Algorithm::WeightedAStar(weight));
                plans.extend(self.run(&mut Searcher::new(), algorithm, estimate, PATIENT_EXPANSIONS));
            }
            found = self.run(&mut searcher, None, estimate, u64::MAX);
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
        estimate: &Estimate<'_>,
        expansions: u64,
    ) -> Result<Vec<Action>, Stop> {
        let (space, expanded, greatest_total) = (&self.space, Cell::new(0), Cell::new(0));
        let query = Query::new(space, space.start(), |state| space.is_goal(state))
            .pruning_heuristic(|state| estimate.of(space, state))
            .observer(|event| {
                if let Event::Expanded { total, .. } = event {
                    expanded.set(expanded.get() + 1);
                    greatest_total.set(greatest_total.get().max(total));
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
            // A* expands no state whose total exceeds the cheapest plan's cost.
            let cost = report.outcome.as_ref().solved().map(|path| path.cost());
            self.lower_bound = self.lower_bound.max(cost.unwrap_or(greatest_total.get()));
        }
        match report.outcome {
            Outcome::Solved(path) => Ok(path.into_parts().1),
            Outcome::Stopped(stop) => Err(stop),
            // The estimate found a way, and it finds none that is not there.
            Outcome::Unsolvable => Err(Stop::SpaceChanged),
        }
    }

    fn limits(&self) -> Limits {
        self.options.limits.clone().or_max_memory(Options::USUAL_MEMORY).max_expansions(u64::MAX).until(&self.deadline)
    }
}
