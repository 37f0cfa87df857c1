//! The results of one game and of a search. Each prints as text for people, without a final line end, and serializes
//! as the command's JSON.

use std::fmt;
use std::time::Duration;

use common::display;
use search_core::Outcome;
use search_core::guess::Plan;
use serde::Serialize;

use crate::game::Game;
use crate::rules::{Pegs, Row, Rules};

const WON: &str = "solved";
const NOT_WON: &str = "stopped";

/// The record of one game, with the player's reasons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// `solved` if the secret was found, and otherwise `stopped`.
    pub outcome: &'static str,
    /// The secret, as in `3618`.
    pub secret: String,
    /// The turns, in order.
    pub turns: Vec<Turn>,
    #[serde(skip)]
    rules: Rules,
}

/// One turn of a [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Turn {
    /// The guess, as in `1234`.
    pub guess: String,
    /// The number of right-placed pegs.
    pub right: usize,
    /// The number of miss-placed pegs.
    pub misplaced: usize,
    /// The player's reasons for the guess.
    pub reasons: Vec<String>,
    #[serde(skip)]
    row: Row,
}

impl Solution {
    /// A game in which no guess was made, as when its player could not be set up.
    pub fn unplayed(rules: Rules, secret: Pegs) -> Self {
        Self { outcome: NOT_WON, secret: rules.signs(secret), turns: Vec::new(), rules }
    }

    /// Whether the secret was found.
    pub fn is_won(&self) -> bool {
        self.outcome == WON
    }

    pub(crate) fn add_turn(&mut self, row: Row, reasons: Vec<String>) {
        let guess = self.rules.signs(row.guess);
        if guess == self.secret {
            self.outcome = WON;
        }
        self.turns.push(Turn { guess, right: row.score.right, misplaced: row.score.misplaced, reasons, row });
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut previous_reasons: &[String] = &[];
        for (number, turn) in (1..).zip(&self.turns) {
            // Each turn reasons from the rows afresh, so deductions that the previous turn showed are left out. The
            // last reason is the one for the guess itself, and is always shown.
            let is_shown =
                |&reason: &&String| !previous_reasons.contains(reason) || turn.reasons.last() == Some(reason);
            f.write_str(&indented(turn.reasons.iter().filter(is_shown)))?;
            writeln!(f, "{number}. {}: {}", self.rules.names(turn.row.guess), turn.row.score)?;
            previous_reasons = &turn.reasons;
        }
        let verdict = if self.is_won() { "Found" } else { "Not found" };
        write!(f, "{verdict} after {}.", display::counted(self.turns.len(), "row"))
    }
}

/// An indented line for each reason, each with its line end.
pub(crate) fn indented<'a>(reasons: impl IntoIterator<Item = &'a String>) -> String {
    reasons.into_iter().map(|reason| format!("    {reason}\n")).collect()
}

/// The result of a search for an optimal tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Optimum {
    /// `solved`, `unsolvable` or `stopped`.
    pub outcome: &'static str,
    /// Whether the tree is proved to be the best.
    pub optimal: bool,
    /// The tree's first guess. This and the next three fields are `None` if there is no tree.
    pub opener: Option<String>,
    /// The guesses summed over every secret.
    pub total: Option<usize>,
    /// The guesses of the longest game.
    pub worst: Option<usize>,
    /// How many secrets take 1, 2, 3, … guesses.
    pub histogram: Option<Vec<usize>>,
    /// The time that the search took.
    pub seconds: f64,
    #[serde(skip)]
    text: String,
}

impl Optimum {
    /// The report on the `outcome` of a search of `game`.
    pub fn new(game: &Game, outcome: &Outcome<Plan>, elapsed: Duration) -> Self {
        let plan = outcome.as_ref().solved();
        let tally = plan.map(|plan| plan.tree.tally());
        let text = match outcome {
            Outcome::Solved(plan) => describe_plan(game, plan, elapsed),
            Outcome::Unsolvable => "No strategy always wins in so few guesses: proved.".to_owned(),
            Outcome::Stopped(stop) => format!("Stopped without a tree, because {stop}. One may still exist."),
        };
        Self {
            outcome: outcome.name(),
            optimal: plan.is_some_and(|plan| plan.is_optimal),
            opener: plan.map(|plan| opener(game, plan)),
            total: tally.as_ref().map(|tally| tally.total()),
            worst: tally.as_ref().map(|tally| tally.worst()),
            histogram: tally.map(|tally| tally.histogram),
            seconds: elapsed.as_secs_f64(),
            text,
        }
    }
}

fn opener(game: &Game, plan: &Plan) -> String {
    game.rules().signs(game.pegs(plan.tree.opener()))
}

fn describe_plan(game: &Game, plan: &Plan, elapsed: Duration) -> String {
    let tally = plan.tree.tally();
    format!(
        "{}\nOpening with {}: {} guesses for {}, a mean of {}, and {} at worst.\nChecked, {} the fewest. {}.",
        display::histogram(&tally),
        opener(game, plan),
        tally.total(),
        display::counted(tally.wins(), "secret"),
        display::mean(&tally),
        tally.worst(),
        if plan.is_optimal { "and proved" } else { "but not proved" },
        display::time(elapsed),
    )
}

impl fmt::Display for Optimum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
