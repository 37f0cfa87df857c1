//! The reports on the built-in levels and on a generated board.

use std::fmt;

use common::display;
use common::serialize::outcome_name;
use search_core::{Outcome, Stop};
use serde::Serialize;

use crate::generate::Generated;
use crate::{Aim, Options, Plan, Rules, SolveError, solve};

/// The result of [`levels`]. It prints as a table.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LevelsReport {
    /// The levels, in order.
    pub levels: Vec<Level>,
}

/// One built-in level.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Level {
    /// Its number, from 1.
    pub level: usize,
    /// The length of its shortest plan.
    pub moves: Option<usize>,
    /// The length of its shortest plan with the bonus.
    pub bonus_moves: Option<usize>,
    /// Whether it has the rival.
    pub rival: bool,
    /// The board in the text format.
    pub rows: Vec<String>,
}

/// Solves every built-in level, with and without the bonus.
///
/// # Errors
/// If a plan fails its check.
pub fn levels() -> Result<LevelsReport, SolveError> {
    let mut levels = Vec::new();
    for (level, board) in (1..).zip(crate::levels()) {
        let fewest_moves = |aim| -> Result<_, SolveError> {
            let report = solve(&board, Rules::default(), &Options::default().aim(aim))?;
            Ok(report.outcome.solved().map(|replay| replay.plan().len()))
        };
        let moves = fewest_moves(Aim::Portal)?;
        let bonus_moves = fewest_moves(Aim::Bonus)?;
        levels.push(Level { level, moves, bonus_moves, rival: board.has_rival(), rows: board.rows() });
    }
    Ok(LevelsReport { levels })
}

impl fmt::Display for LevelsReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figure = |moves: Option<usize>| moves.map_or("-".to_owned(), display::count);
        let rows = self.levels.iter().map(|level| {
            let rival = if level.rival { "yes" } else { "" };
            [level.level.to_string(), figure(level.moves), figure(level.bonus_moves), rival.to_owned()]
        });
        f.write_str(&display::table(&[">Level", ">Fewest tilts", ">With the bonus", "Rival"], rows))
    }
}

/// A [`Generated`] board as plain data. It prints as a phrase such as `takes 12 tilts, needs the hammer`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GenerateReport {
    /// Solved if the board fits the recipe, and otherwise stopped. It serializes as its name.
    #[serde(serialize_with = "outcome_name")]
    pub outcome: Outcome<()>,
    /// The length of the board's shortest plan.
    pub moves: usize,
    /// A shortest plan.
    pub plan: Plan,
    /// Whether it is proved that no plan wins without taking the hammer.
    pub needs_hammer: bool,
    /// Whether a plan with the bonus was found.
    pub allows_bonus: bool,
    /// The board in the text format.
    pub rows: Vec<String>,
}

impl From<&Generated> for GenerateReport {
    fn from(generated: &Generated) -> Self {
        // If no limit was reached, a board can only fall short because the annealer used up its rounds.
        let stop = generated.stopped.unwrap_or(Stop::Expansions);
        Self {
            outcome: if generated.fits { Outcome::Solved(()) } else { Outcome::Stopped(stop) },
            moves: generated.solution.plan().len(),
            plan: generated.solution.plan().clone(),
            needs_hammer: generated.needs_hammer,
            allows_bonus: generated.allows_bonus,
            rows: generated.board.rows(),
        }
    }
}

impl fmt::Display for GenerateReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hammer = if self.needs_hammer { ", needs the hammer" } else { "" };
        let bonus = if self.allows_bonus { ", allows the bonus" } else { "" };
        write!(f, "takes {}{hammer}{bonus}", display::counted(self.moves, "tilt"))
    }
}
