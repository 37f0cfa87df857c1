//! The reports on a plan that was found, and on one that was given.

use std::fmt;
use std::time::Duration;

use common::display;
use common::serialize::outcome_name;
use search_core::Outcome;
use serde::Serialize;
use web_time::Instant;

use super::serialize::{replay_boards, standing_name};
use crate::check::{Replay, replay};
use crate::{Aim, Algorithm, Board, Options, Plan, Rules, SolveError, Standing};

/// The result of [`solve`]. It prints as two lines: the verdict, and the work done.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SolveReport {
    /// How the search ended. It serializes as `solved`, `unsolvable` or `stopped`.
    #[serde(serialize_with = "outcome_name")]
    pub outcome: Outcome<()>,
    /// Whether a plan was found, since every plan found is a shortest one.
    pub optimal: bool,
    /// The number of tilts in the plan.
    pub moves: Option<usize>,
    /// The plan.
    pub plan: Option<Plan>,
    /// Whether the plan earns the bonus.
    pub bonus: bool,
    /// The algorithm that ran.
    pub algorithm: Algorithm,
    /// The number of positions expanded.
    pub expanded: u64,
    /// The number of positions generated.
    pub generated: u64,
    /// The peak size of the search's own records, in bytes.
    pub peak_bytes: u64,
    /// The time of the search and its check, in microseconds.
    pub micros: f64,
    /// Why the search was stopped, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The aim of the search. It is not serialized.
    #[serde(skip)]
    pub aim: Aim,
    /// The boards to draw: those of the plan, or only the start if there is no plan. It is not serialized.
    #[serde(skip)]
    pub replay: Replay,
}

/// Runs and times [`portal::solve`](crate::solve).
///
/// # Errors
/// If the plan fails its check.
pub fn solve(board: &Board, rules: Rules, options: &Options) -> Result<SolveReport, SolveError> {
    let started = Instant::now();
    let report = crate::solve(board, rules, options)?;
    let elapsed = started.elapsed();
    let found = report.outcome.as_ref().solved();
    Ok(SolveReport {
        outcome: report.outcome.as_ref().map(|_| ()),
        optimal: found.is_some(),
        moves: found.map(|replay| replay.plan().len()),
        plan: found.map(|replay| replay.plan().clone()),
        bonus: found.is_some_and(|replay| replay.standing() == Standing::WonWithBonus),
        algorithm: options.algorithm,
        expanded: report.stats.expanded,
        generated: report.stats.generated,
        peak_bytes: report.stats.peak_bytes,
        micros: elapsed.as_nanos() as f64 / 1e3,
        reason: if let Outcome::Stopped(stop) = report.outcome { Some(stop.to_string()) } else { None },
        aim: options.aim,
        replay: found.cloned().unwrap_or_else(|| replay(board, rules, &[])),
    })
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let qualifier = self.aim.qualifier();
        let plan = self.replay.plan();
        match self.outcome {
            Outcome::Solved(()) if plan.is_empty() => writeln!(f, "The monster is in the portal already.")?,
            Outcome::Solved(()) => {
                let tilts = display::counted(plan.len(), "tilt");
                writeln!(f, "{plan} wins{qualifier} in {tilts}: checked, and proved shortest.")?;
            }
            Outcome::Unsolvable => writeln!(f, "There is no way to win{qualifier}: proved.")?,
            Outcome::Stopped(stop) => {
                writeln!(f, "Stopped without an answer, because {stop}. A plan may still exist.")?
            }
        }
        let expanded = display::counted(self.expanded, "position");
        let time = display::time(Duration::from_nanos((self.micros * 1e3) as u64));
        write!(f, "{} expanded {expanded} in {time}, using {}.", self.algorithm, display::bytes(self.peak_bytes))
    }
}

/// The result of [`check`]. It prints as the verdict.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// Whether the plan meets the aim with its last tilt.
    pub valid: bool,
    /// How the game stands at the end. It serializes as its [name](Standing::name).
    #[serde(serialize_with = "standing_name")]
    pub standing: Standing,
    /// The number of tilts played, which leaves out any after the end of the game.
    pub moves: usize,
    /// Whether the plan is valid and proved shortest.
    pub optimal: bool,
    /// The length of a shortest plan, if one was found within the limits.
    pub fewest_moves: Option<usize>,
    /// Whether it is not valid, but would be if it were read backwards. A search that collects its moves at the head of
    /// a list prints them so.
    pub valid_backwards: bool,
    /// The plan as it was played. It serializes as `boards`, each a list of rows.
    #[serde(rename = "boards", serialize_with = "replay_boards")]
    pub replay: Replay,
    /// The aim that the plan was judged by. It is not serialized.
    #[serde(skip)]
    pub aim: Aim,
}

/// Replays `plan`, judges it by the aim of `options`, and searches for a shortest plan to compare it with.
///
/// # Errors
/// If the shortest plan fails its check. A `plan` that does not win is not an error.
pub fn check(board: &Board, rules: Rules, plan: &Plan, options: &Options) -> Result<CheckReport, SolveError> {
    let meets_aim = |replay: &Replay| options.aim.is_met(replay.standing()) && replay.plan().len() == plan.len();
    let backwards = replay(board, rules, &plan.iter().rev().copied().collect::<Plan>());
    let replay = replay(board, rules, plan);
    let fewest_moves = crate::solve(board, rules, options)?.outcome.solved().map(|best| best.plan().len());
    let standing = replay.standing();
    let moves = replay.plan().len();
    let valid = meets_aim(&replay);
    let valid_backwards = !valid && meets_aim(&backwards);
    let optimal = valid && fewest_moves == Some(moves);
    Ok(CheckReport { valid, standing, moves, optimal, fewest_moves, valid_backwards, replay, aim: options.aim })
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.moves;
        let tilts = display::counted(moves, "tilt");
        if !self.valid {
            f.write_str("The plan fails: ")?;
            match self.standing {
                Standing::Playing => write!(f, "after {tilts} the monster is not in the portal."),
                Standing::Caught => write!(f, "the rival catches the monster at tilt {moves}."),
                standing if self.aim.is_met(standing) => {
                    write!(f, "it goes on after the game is won, at tilt {moves}.")
                }
                _ => write!(f, "it wins in {tilts}, but without the bonus."),
            }?;
            if self.valid_backwards {
                f.write_str(" Read backwards, it would win.")?;
            }
            let shortest = |fewest| write!(f, " The shortest win{} takes {fewest}.", self.aim.qualifier());
            return self.fewest_moves.map_or(Ok(()), shortest);
        }
        let wins = if self.standing == Standing::WonWithBonus { "wins with the bonus" } else { "wins" };
        write!(f, "The plan {wins} in {tilts}")?;
        match self.fewest_moves {
            _ if self.optimal => write!(f, ", and is proved shortest."),
            Some(fewest) => write!(f, ". The shortest win{} takes {fewest}.", self.aim.qualifier()),
            None => write!(f, ". Whether a shorter one exists was not settled."),
        }
    }
}
