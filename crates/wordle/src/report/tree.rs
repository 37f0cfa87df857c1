//! Decision trees that were found or checked.

use std::fmt;
use std::time::Duration;

use common::display;
use search_core::guess::{Knowledge, Plan, Tally, Tree};
use search_core::{Outcome, Stop};
use serde::Serialize;

use crate::format::read_tree;
use crate::optimal::Options;
use crate::rules::{Game, Mode};

/// The figures of a decision tree. It prints as a histogram and a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TreeFigures {
    /// The first guess.
    pub opener: String,
    /// The guesses summed over every answer.
    pub total: usize,
    /// The guesses of the longest game.
    pub worst: usize,
    /// How many answers take 1, 2, 3, … guesses.
    pub histogram: Vec<usize>,
    #[serde(skip)]
    tally: Tally,
}

impl TreeFigures {
    fn new(game: &Game, tree: &Tree) -> Self {
        let tally = tree.tally();
        let opener = game.word(tree.opener()).to_owned();
        Self { opener, total: tally.total(), worst: tally.worst(), histogram: tally.histogram.clone(), tally }
    }
}

impl fmt::Display for TreeFigures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { opener, total, worst, tally, .. } = self;
        let answers = display::counted(tally.wins(), "answer");
        writeln!(f, "{}", display::histogram(tally))?;
        write!(f, "{opener}: {total} guesses for {answers}, a mean of {}, and {worst} at worst.", display::mean(tally))
    }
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
    /// The guesses summed over every answer.
    pub total: Option<usize>,
    /// The guesses of the longest game.
    pub worst: Option<usize>,
    /// How many answers take 1, 2, 3, … guesses.
    pub histogram: Option<Vec<usize>>,
    /// The number of answers.
    pub answers: usize,
    /// The time that the search took.
    pub seconds: f64,
    #[serde(skip)]
    text: String,
}

impl Optimum {
    /// The report on the `outcome` of a search of `game` with `options`.
    pub fn new(game: &Game, options: &Options, outcome: &Outcome<Plan>, elapsed: Duration) -> Self {
        let plan = outcome.as_ref().solved();
        let figures = plan.map(|plan| TreeFigures::new(game, &plan.tree));
        Self {
            outcome: outcome.name(),
            optimal: plan.is_some_and(|plan| plan.is_optimal),
            opener: figures.as_ref().map(|figures| figures.opener.clone()),
            total: figures.as_ref().map(|figures| figures.total),
            worst: figures.as_ref().map(|figures| figures.worst),
            histogram: figures.map(|figures| figures.histogram),
            answers: game.answers().len(),
            seconds: elapsed.as_secs_f64(),
            text: describe_search(game, options, outcome, elapsed),
        }
    }
}

fn describe_search(game: &Game, options: &Options, outcome: &Outcome<Plan>, elapsed: Duration) -> String {
    let mode = game.mode().name();
    let limit = options.max_guesses;
    match outcome {
        Outcome::Solved(plan) => format!(
            "{}\nChecked, {} the best {}, in {mode} mode with at most {limit} guesses. {}.",
            TreeFigures::new(game, &plan.tree),
            if plan.is_optimal { "and proved" } else { "but not proved" },
            if options.opener.is_some() { "with this opener" } else { "of all" },
            display::time(elapsed),
        ),
        Outcome::Unsolvable => format!("No such strategy always wins in {limit} guesses in {mode} mode: proved."),
        Outcome::Stopped(Stop::CostBound) => {
            "No tree yet: the best opener is among those that are not settled.".to_owned()
        }
        Outcome::Stopped(Stop::Memory) if options.opener.is_some() => {
            "Stopped without a tree, because this opener leaves a group of answers that is too large for the 1 GiB of \
             the search's table. Try an opener that splits them better, or a shorter list."
                .to_owned()
        }
        Outcome::Stopped(Stop::Memory) => {
            "Stopped without a tree, because the answers times the guesses exceed the 1 GiB of the search's table. \
             Give --opener, which needs a table only for each of its groups."
                .to_owned()
        }
        Outcome::Stopped(stop) => format!("Stopped without a tree, because {stop}. One may still exist."),
    }
}

impl fmt::Display for Optimum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The result of a shard that is finished, but has no tree to show because each of its openers only got a lower bound.
/// It has the main fields of an [`Optimum`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EmptyShard {
    /// Always `solved`, since the shard did its job.
    pub outcome: &'static str,
    /// Always false.
    pub optimal: bool,
    /// Always `None`.
    pub opener: Option<String>,
    /// Always `None`.
    pub total: Option<usize>,
    /// Always `None`.
    pub worst: Option<usize>,
}

impl Default for EmptyShard {
    fn default() -> Self {
        Self { outcome: Outcome::Solved(()).name(), optimal: false, opener: None, total: None, worst: None }
    }
}

impl fmt::Display for EmptyShard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This shard is done, and none of its openers is the best. Join the journals with `wordle merge`.")
    }
}

/// Whether a file holds a decision tree that wins every game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verification {
    /// Whether it does.
    pub valid: bool,
    /// The figures of a valid tree.
    #[serde(flatten)]
    pub figures: Option<TreeFigures>,
    /// The first fault of an invalid one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip)]
    file_name: String,
    #[serde(skip)]
    mode: Mode,
}

impl Verification {
    /// Reads a tree in either format from `text`, and replays it for every answer. The printed report names a faulty
    /// file by `file_name`.
    ///
    /// ```
    /// use wordle::report::Verification;
    /// use wordle::{Accents, Game, WordList};
    ///
    /// let words = WordList::read("batch\ncatch", None, Accents::Distinct)?;
    /// let game = Game::new(&words, &words)?;
    /// assert!(Verification::new(&game, "whole.txt", "batch\nbatch,catch", 6).valid);
    /// assert!(!Verification::new(&game, "half.txt", "batch", 6).valid);
    /// # Ok::<(), wordle::InputError>(())
    /// ```
    pub fn new(game: &Game, file_name: &str, text: &str, max_guesses: usize) -> Self {
        let checked = read_and_check(game, text, max_guesses);
        Self {
            valid: checked.is_ok(),
            figures: checked.as_ref().ok().map(|tree| TreeFigures::new(game, tree)),
            reason: checked.err(),
            file_name: file_name.to_owned(),
            mode: game.mode(),
        }
    }
}

fn read_and_check(game: &Game, text: &str, max_guesses: usize) -> Result<Tree, String> {
    let tree = read_tree(game, text).map_err(|error| error.to_string())?;
    tree.check(&Knowledge::new(game), max_guesses)
        .map_err(|error| error.describe(|code| game.word(code).to_owned()))?;
    Ok(tree)
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(figures) = &self.figures {
            return write!(f, "{figures}\nValid in {} mode. That does not show it to be the best.", self.mode.name());
        }
        // The reason quotes the file, whose control characters must not reach a terminal.
        let reason = self.reason.as_deref().unwrap_or_default().replace(char::is_control, " ");
        write!(f, "Not valid: {}: {reason}.", self.file_name)
    }
}
