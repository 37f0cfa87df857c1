//! Strategies side by side, each played against every answer.

use std::fmt;
use std::num::NonZeroUsize;
use std::time::Duration;

use common::{Progress, TimeShares, display};
use search_core::Limits;
use search_core::guess::{Knowledge, Tally, Transcript, play_all};
use serde::Serialize;

use crate::chain::Chain;
use crate::rules::{Game, STANDARD_GUESSES};

/// The recipes of the standard comparison: the assignment's chain, two variants of it, and each one-step rule.
pub const DEFAULT_RECIPES: &[&str] = &[
    Chain::ASSIGNMENT,
    "fresh:3,tried,right,wrong-place,not-found",
    "tried,right,wrong-place,not-found,below:0",
    "candidate",
    "worst-case",
    "expected-size",
    "entropy",
    "parts",
];

/// The turns after which a game is lost by default. It is far more than six, so that weak chains finish their games
/// and their totals can be compared.
pub const DEFAULT_MAX_GUESSES: u16 = 20;

/// How to run a comparison. By default: [`DEFAULT_MAX_GUESSES`] turns, on one thread, without limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    max_guesses: usize,
    threads: NonZeroUsize,
    limits: Limits,
    time_each: Option<Duration>,
}

impl Default for Options {
    fn default() -> Self {
        let max_guesses = DEFAULT_MAX_GUESSES.into();
        Self { max_guesses, threads: NonZeroUsize::MIN, limits: Limits::none(), time_each: None }
    }
}

impl Options {
    /// Sets the number of turns after which a game is lost.
    pub fn max_guesses(self, max_guesses: usize) -> Self {
        Self { max_guesses, ..self }
    }

    /// Sets the number of threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the time limit, which the strategies share, and the token that cancels the comparison.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the maximum time for any one strategy.
    pub fn time_each(self, time_each: impl Into<Option<Duration>>) -> Self {
        Self { time_each: time_each.into(), ..self }
    }
}

/// The result of [`run`]. It prints as a table, and a histogram for each strategy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The strategies that finished, in the order given.
    pub strategies: Vec<Performance>,
    /// The names of the strategies that a limit stopped.
    #[serde(skip)]
    pub unfinished: Vec<String>,
}

/// How one strategy did against every answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Performance {
    /// The strategy's name.
    pub name: String,
    /// Its first guess, unless it failed to make one.
    pub opener: Option<String>,
    /// The number of games, which is the number of answers.
    pub games: usize,
    /// The number of games won.
    pub wins: usize,
    /// The number of games won in six guesses or fewer.
    pub within_six: usize,
    /// The guesses of all the games won.
    pub total: usize,
    /// The guesses of the longest game won.
    pub worst: usize,
    /// How many games were won in 1, 2, 3, … guesses.
    pub histogram: Vec<usize>,
    #[serde(skip)]
    tally: Tally,
}

/// Plays each of `chains`, which come after their names, against every answer. `progress` counts the chains.
///
/// ```
/// use wordle::chain::Chain;
/// use wordle::compare::{self, Options};
///
/// let game = wordle::Game::built_in(wordle::BuiltIn::Original);
/// let chains = [("first that fits".to_owned(), Chain::parse("candidate", &game)?)];
/// let comparison = compare::run(&game, &chains, &Options::default(), |_| ());
/// assert_eq!(comparison.strategies[0].total, 10_069);
/// # Ok::<(), wordle::InputError>(())
/// ```
pub fn run(
    game: &Game,
    chains: &[(String, Chain)],
    options: &Options,
    mut progress: impl FnMut(Progress),
) -> Comparison {
    let mut shares = TimeShares::new(&options.limits, chains.len(), options.time_each);
    let start = Knowledge::new(game);
    let mut comparison = Comparison::default();
    for (done, (name, chain)) in (1..).zip(chains) {
        match play_all(&start, &chain.player(game), options.max_guesses, options.threads, &shares.next_run()).solved() {
            Some(games) => comparison.strategies.push(Performance::new(game, name, &games)),
            None => comparison.unfinished.push(name.clone()),
        }
        progress(Progress::new(done, chains.len()));
    }
    comparison
}

impl Performance {
    fn new(game: &Game, name: &str, games: &[Transcript]) -> Self {
        let tally: Tally = games.iter().collect();
        Self {
            name: name.to_owned(),
            opener: games[0].turns.first().map(|&(guess, _)| game.word(guess).to_owned()),
            games: games.len(),
            wins: tally.wins(),
            within_six: tally.histogram.iter().take(STANDARD_GUESSES).sum(),
            total: tally.total(),
            worst: tally.worst(),
            histogram: tally.histogram.clone(),
            tally,
        }
    }

    fn cells(&self) -> [String; 7] {
        [
            self.name.clone(),
            self.opener.as_deref().unwrap_or("-").to_owned(),
            display::mean(&self.tally),
            display::count(self.total),
            display::count(self.worst),
            display::count(self.within_six),
            display::count(self.tally.lost),
        ]
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = ["Strategy", "Opener", ">Mean", ">Total", ">Worst", ">In six", ">Lost"];
        f.write_str(&display::table(&header, self.strategies.iter().map(Performance::cells)))?;
        for strategy in &self.strategies {
            write!(f, "\n\n{}\n{}", strategy.name, display::histogram(&strategy.tally))?;
        }
        Ok(())
    }
}
