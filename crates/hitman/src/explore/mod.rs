//! Phase 1: learning a map that is not shown, at the least penalty.
//!
//! An [`Agent`] remembers what it is told, keeps odds on the rest, proves what it can with a SAT
//! solver, and leaves the next step to one of the [`Explorer`]s. [`explore`] plays it against the
//! referee, and checks what it claims.

mod agent;
mod encoding;
mod frontier;
mod knowledge;
mod lookahead;
mod memory;
mod odds;
mod outlook;
mod rollout;
mod routes;
mod trial_log;
mod tune;
mod weights;

use search_core::{Limits, Stop};

use crate::SolveError;
use crate::check::{self, Route};
use crate::referee::{POINTS_A_CELL, Referee, Refusal};
use crate::{Cell, Content, Map};
pub use agent::Agent;
pub use trial_log::TrialLog;
pub use tune::{Tuned, Tuner};
pub use weights::Weights;

/// How to choose the next action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Explorer {
    /// Looks ten actions ahead, and plays out the end in imagined worlds.
    #[default]
    Lookahead,
    /// The assignment's: the best of the nearest new sights, by a weighted estimate.
    Frontier,
    /// Acts only while that is expected to raise the course's score, and guesses the rest.
    Score,
}

impl Explorer {
    /// Every explorer.
    pub const ALL: &[Self] = &[Self::Lookahead, Self::Frontier, Self::Score];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["lookahead", "frontier", "score"][self as usize]
    }
}

/// The settings of an exploration. By default it has no limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    explorer: Explorer,
    weights: Weights,
    uses_sat: bool,
    uses_rollouts: bool,
    seed: u64,
    budget: u64,
    limits: Limits,
    keeps_dimacs: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            explorer: Explorer::default(),
            weights: Weights::default(),
            uses_sat: true,
            uses_rollouts: true,
            seed: 0,
            budget: u64::MAX,
            limits: Limits::none(),
            keeps_dimacs: false,
        }
    }
}

impl Options {
    /// Sets the explorer.
    pub fn explorer(self, explorer: Explorer) -> Self {
        Self { explorer, ..self }
    }

    /// Sets its weights.
    pub fn weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// Does without the knowledge base, so that a cell is known only once it is seen.
    pub fn without_sat(self) -> Self {
        Self { uses_sat: false, ..self }
    }

    /// Sets the seed of the imagined worlds.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Makes [`explore`] stop once the penalty is this or more.
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Makes it stop, and guess the rest, at the time limit or the token of `limits`.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Keeps the knowledge base in the result, as DIMACS.
    pub fn with_dimacs(self) -> Self {
        Self { keeps_dimacs: true, ..self }
    }
}

/// Why a cell is believed to hold what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Basis {
    /// Hitman saw it.
    Seen,
    /// It is proved from what he saw, heard and paid.
    Deduced,
    /// It is the likeliest content, or follows only if the map has one target, suit and wire.
    Guessed,
}

impl Basis {
    /// `seen`, `deduced` or `guessed`.
    pub fn name(self) -> &'static str {
        ["seen", "deduced", "guessed"][self as usize]
    }
}

/// What is believed of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The cell.
    pub cell: Cell,
    /// What it is believed to hold.
    pub content: Content,
    /// Why.
    pub basis: Basis,
    /// After how many actions that was first believed.
    pub since: usize,
}

/// Why an exploration ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Every cell that can be seen is known.
    Complete,
    /// No more actions were expected to raise the score.
    NotWorthMore,
    /// The penalty reached the budget.
    Budget,
    /// The time limit or the token ended it.
    Stopped(Stop),
}

/// A played and checked phase 1.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exploration {
    /// What Hitman did, and what it cost.
    pub route: Route,
    /// The map that he handed in, row by row from the south.
    pub findings: Vec<Finding>,
    /// How many of those cells are right.
    pub cells_right: usize,
    /// The course's score: two points for each of them, less the penalty.
    pub score: i64,
    /// Why he stopped.
    pub ending: Ending,
    /// The questions put to the SAT solver.
    pub sat_calls: u64,
    /// The knowledge base as it was at the end, if [that was asked for](Options::with_dimacs).
    pub dimacs: Option<String>,
}

/// Plays phase 1 on `map`, which only the referee sees.
///
/// # Errors
/// If a cell that is called known is wrong, or one that can be seen was missed.
pub fn explore(map: &Map, options: &Options) -> Result<Exploration, SolveError> {
    let refused = |refusal: Refusal| SolveError::Check(refusal.to_string());
    let (deadline, mut referee, mut route) =
        (options.limits.deadline(), Referee::new(map.clone()), Route::new(map.start()));
    let mut agent = Agent::new(&referee.start_phase1().map_err(refused)?, options);
    let ending = loop {
        let action = match agent.next_action() {
            None if options.explorer == Explorer::Score => break Ending::NotWorthMore,
            None => break Ending::Complete,
            _ if route.penalty() >= options.budget => break Ending::Budget,
            _ if let Some(stop) = deadline.reached() => break Ending::Stopped(stop),
            Some(action) => action,
        };
        let status = referee.act(action).map_err(refused)?;
        route.record(action, &status);
        agent.observe(&status);
    };
    let findings = agent.findings();
    referee.send_content(findings.iter().map(|finding| (finding.cell, finding.content))).map_err(refused)?;
    let score = referee.end_phase1().ok_or(refused(Refusal::InvalidPhase))?.score;

    let visible = check::visible_cells(map);
    let is_faulty = |finding: &&Finding| match finding.basis {
        // A start that is walled in can be stood on, but never looked at.
        Basis::Guessed => {
            ending == Ending::Complete && visible.contains(&finding.cell) && can_be_looked_at(map, finding.cell)
        }
        Basis::Seen | Basis::Deduced => map.get(finding.cell) != Some(finding.content),
    };
    if let Some(finding) = findings.iter().find(is_faulty) {
        return Err(SolveError::Check(format!("{finding:?}")));
    }
    let cells_right = ((score + route.penalty() as i64) / POINTS_A_CELL) as usize;
    let (sat_calls, dimacs) = (agent.sat_calls(), options.keeps_dimacs.then(|| agent.dimacs()));
    Ok(Exploration { route, findings, cells_right, score, ending, sat_calls, dimacs })
}

fn can_be_looked_at(map: &Map, cell: Cell) -> bool {
    crate::Facing::ALL.into_iter().any(|way| map.ray(cell, way).next().is_some_and(|(_, content)| content.is_open()))
}
