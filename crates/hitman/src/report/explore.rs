//! The result of phase 1.

use std::fmt;
use std::time::Duration;

use common::display::{counted, time};
use serde::{Serialize, Serializer};
use web_time::Instant;

use crate::explore::{self, Basis, Ending, Exploration, Options};
use crate::render::Animation;
use crate::{Map, Outcome, SolveError};

/// A timed exploration.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ExploreReport {
    /// Always `solved`, because a map is handed in however the exploration ends.
    pub outcome: &'static str,
    /// Always false, because no penalty of phase 1 is proved to be the least.
    pub optimal: bool,
    /// Whether every cell that can be seen is known.
    pub complete: bool,
    /// The penalty.
    pub penalty: u64,
    /// The letters of the actions.
    pub plan: String,
    /// The course's score.
    pub score: i64,
    /// The number of cells on the map.
    pub cells: usize,
    /// How many of them are right.
    pub cells_right: usize,
    /// How many were seen.
    pub seen: usize,
    /// How many were deduced.
    pub deduced: usize,
    /// How many were guessed.
    pub guessed: usize,
    /// The exploration itself. It serializes as `map`, with `[x, y, token, basis]` for each cell.
    #[serde(rename = "map", serialize_with = "findings")]
    pub exploration: Exploration,
    /// The explorer's name.
    pub explorer: &'static str,
    /// The number of calls to the SAT solver.
    pub sat_calls: u64,
    /// The time that it took.
    pub seconds: f64,
}

impl ExploreReport {
    /// Explores `map`.
    ///
    /// # Errors
    /// As [`explore::explore`].
    pub fn new(map: &Map, options: &Options) -> Result<Self, SolveError> {
        let started = Instant::now();
        let exploration = explore::explore(map, options)?;
        let count = |basis| exploration.findings.iter().filter(|finding| finding.basis == basis).count();
        Ok(Self {
            seconds: started.elapsed().as_secs_f64(),
            outcome: Outcome::Solved(()).name(),
            optimal: false,
            complete: exploration.ending == Ending::Complete,
            penalty: exploration.route.penalty(),
            plan: exploration.route.letters(),
            score: exploration.score,
            cells: exploration.findings.len(),
            cells_right: exploration.cells_right,
            seen: count(Basis::Seen),
            deduced: count(Basis::Deduced),
            guessed: count(Basis::Guessed),
            explorer: options.explorer.name(),
            sat_calls: exploration.sat_calls,
            exploration,
        })
    }

    /// The pictures of the exploration.
    pub fn animation(&self) -> Animation<'_> {
        Animation::of_exploration(&self.exploration)
    }
}

impl fmt::Display for ExploreReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { penalty, score, cells, cells_right, seen, deduced, guessed, explorer, .. } = *self;
        match self.exploration.ending {
            Ending::Complete if guessed == 0 => writeln!(f, "Every cell is known: checked."),
            Ending::Complete => {
                writeln!(f, "Every cell that can be seen is known: checked. The others cannot be looked at.")
            }
            Ending::Budget => writeln!(f, "The penalty reached the budget."),
            Ending::Stopped(stop) => writeln!(f, "Stopped early, because {stop}."),
            Ending::NotWorthMore => writeln!(f, "No further action was expected to raise the score."),
        }?;
        let actions = counted(self.exploration.route.steps().len(), "action");
        write!(f, "{cells_right} of {cells} cells right ({seen} seen, {deduced} deduced, {guessed} guessed). ")?;
        writeln!(f, "Penalty {penalty} in {actions}, not proved least; score {score}.")?;
        let elapsed = time(Duration::from_secs_f64(self.seconds));
        write!(f, "{explorer} took {elapsed}, with {} to the SAT solver.", counted(self.sat_calls, "call"))
    }
}

fn findings<S: Serializer>(exploration: &Exploration, serializer: S) -> Result<S::Ok, S::Error> {
    let findings = exploration.findings.iter();
    serializer
        .collect_seq(findings.map(|found| (found.cell.x, found.cell.y, found.content.token(), found.basis.name())))
}
