//! Plays the agent against the referee, and checks what it claims.

use search_core::Stop;

use super::agent::Agent;
use super::explorer::Explorer;
use super::finding::{Basis, Finding};
use super::options::Options;
use crate::check::{self, Route};
use crate::referee::{Referee, Refusal};
use crate::rules::POINTS_PER_CELL;
use crate::{Cell, Facing, Map, SolveError};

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
    /// The number of calls to the SAT solver.
    pub sat_calls: u64,
    /// The knowledge base as it was at the end, if [that was asked for](Options::with_dimacs).
    pub dimacs: Option<String>,
}

/// Plays phase 1 on `map`, which only the referee sees.
///
/// ```
/// use hitman::explore::{Ending, Explorer, Options, explore};
///
/// let exploration = explore(&hitman::EXAMPLE.parse()?, &Options::default().explorer(Explorer::Frontier))?;
/// assert_eq!(exploration.ending, Ending::Complete);
/// assert_eq!(exploration.cells_right, 42);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a cell that is called known is wrong, or one that can be seen was missed.
pub fn explore(map: &Map, options: &Options) -> Result<Exploration, SolveError> {
    let refused = SolveError::refused;
    let deadline = options.limits.deadline();
    let mut referee = Referee::new(map.clone());
    let mut route = Route::new(map.start());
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
    let cells_right = ((score + route.penalty() as i64) / POINTS_PER_CELL) as usize;
    let sat_calls = agent.sat_calls();
    let dimacs = options.keeps_dimacs.then(|| agent.dimacs());
    Ok(Exploration { route, findings, cells_right, score, ending, sat_calls, dimacs })
}

fn can_be_looked_at(map: &Map, cell: Cell) -> bool {
    Facing::ALL
        .into_iter()
        .any(|direction| map.ray(cell, direction).next().is_some_and(|(_, content)| content.is_open()))
}
