//! Players side by side, each played against every secret.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use common::{TimeShares, display};
use search_core::guess::Tally;
use search_core::{Limits, Outcome, Stop};
use serde::Serialize;

use crate::game::Game;
use crate::player::Record;
use crate::setup::{NoOptimalPlayer, PlayerKind, Setup};

/// The number of hardest secrets that are listed for a player. Three fit in a column of the table.
const HARDEST_SHOWN: usize = 3;

/// How to run a comparison. By default: the default [`Setup`], without limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    setup: Setup,
    limits: Limits,
    time_each: Option<Duration>,
}

impl Default for Options {
    fn default() -> Self {
        Self { setup: Setup::default(), limits: Limits::none(), time_each: None }
    }
}

impl Options {
    /// Sets the tries, the threads, and how the players are made.
    pub fn setup(self, setup: Setup) -> Self {
        Self { setup, ..self }
    }

    /// Sets the time limit, which the players share, and the token that cancels the comparison.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the maximum time for any one player.
    pub fn time_each(self, time_each: impl Into<Option<Duration>>) -> Self {
        Self { time_each: time_each.into(), ..self }
    }
}

/// What a comparison has begun to do. It prints as a message for a progress line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// The optimal player searches for its tree.
    Searching,
    /// This player plays every secret.
    Playing(PlayerKind),
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Searching => f.write_str("searching for the optimal strategy"),
            Self::Playing(player) => write!(f, "{player} is playing"),
        }
    }
}

/// Why a player is not in a [`Comparison`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LeftOut {
    /// The optimal player has no tree.
    #[error(transparent)]
    NoTree(#[from] NoOptimalPlayer),
    /// A limit was reached before this player had played every secret.
    #[error("{0} is left out, because {1}")]
    Stopped(PlayerKind, Stop),
}

/// The result of [`run`]. It prints as a histogram for each player, a table, and the head-to-head results.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The players who finished, in the order given.
    pub players: Vec<Performance>,
    /// The others.
    #[serde(skip)]
    pub left_out: Vec<LeftOut>,
}

/// How one player did against every secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Performance {
    /// The player's name.
    pub name: &'static str,
    /// The number of games, which is the number of secrets.
    pub games: usize,
    /// The number of games won.
    pub wins: usize,
    /// The guesses of all the games won.
    pub total: usize,
    /// The guesses of the longest game won.
    pub worst: usize,
    /// How many games were won in 1, 2, 3, … guesses.
    pub histogram: Vec<usize>,
    /// The three secrets that went worst, losses first.
    pub hardest: Vec<String>,
    /// For each player by name, the number of secrets that this one finds sooner.
    pub beats: BTreeMap<&'static str, usize>,
    #[serde(skip)]
    tally: Tally,
}

/// Plays each of `players` against every secret, and tells `progress` of each stage as it begins.
///
/// ```
/// use mastermind::compare::{self, Options};
/// use mastermind::{Game, PlayerKind, Rules};
///
/// let game = Game::new(Rules::new(3, 4, true)?)?;
/// let comparison = compare::run(&game, &[PlayerKind::Expert, PlayerKind::Optimal], &Options::default(), |_| ());
/// assert_eq!(comparison.players[1].total, 206);
/// # Ok::<(), mastermind::InputError>(())
/// ```
pub fn run(game: &Game, players: &[PlayerKind], options: &Options, mut progress: impl FnMut(Stage)) -> Comparison {
    let setup = &options.setup;
    let mut shares = TimeShares::new(&options.limits, players.len(), options.time_each);
    let mut records = Vec::new();
    let mut left_out = Vec::new();
    for &kind in players {
        let limits = shares.next_run();
        let deadline = limits.deadline();
        if kind == PlayerKind::Optimal {
            progress(Stage::Searching);
        }
        let player = match setup.player(kind, game, &limits) {
            Ok(player) => player,
            Err(error) => {
                left_out.push(error.into());
                continue;
            }
        };
        progress(Stage::Playing(kind));
        match player.record(game, setup.tries, setup.threads, &limits.until(&deadline)) {
            Outcome::Stopped(stop) => left_out.push(LeftOut::Stopped(kind, stop)),
            finished => records.extend(finished.solved().map(|record| (kind, record))),
        }
    }
    let players = records.iter().map(|(kind, record)| Performance::new(game, *kind, record, &records)).collect();
    Comparison { players, left_out }
}

impl Performance {
    fn new(game: &Game, kind: PlayerKind, record: &Record, all: &[(PlayerKind, Record)]) -> Self {
        let tally = record.tally();
        let hardest = record.hardest(HARDEST_SHOWN);
        Self {
            name: kind.name(),
            games: record.games().len(),
            wins: tally.wins(),
            total: tally.total(),
            worst: tally.worst(),
            histogram: tally.histogram.clone(),
            hardest: hardest.iter().map(|played| game.rules().signs(game.pegs(played.secret))).collect(),
            beats: all.iter().map(|(other, theirs)| (other.name(), record.beats(theirs))).collect(),
            tally,
        }
    }

    fn cells(&self) -> [String; 7] {
        [
            self.name.to_owned(),
            display::count(self.wins),
            display::count(self.tally.lost),
            display::mean(&self.tally),
            display::count(self.total),
            display::count(self.worst),
            self.hardest.join(" "),
        ]
    }
}

impl Comparison {
    fn head_to_head(&self) -> String {
        let titles: Vec<String> = self.players.iter().map(|player| format!(">{}", player.name)).collect();
        let mut header = vec!["Sooner than"];
        header.extend(titles.iter().map(String::as_str));
        let row = |player: &Performance| {
            let mut cells = vec![player.name.to_owned()];
            for other in &self.players {
                let sooner = player.beats.get(other.name).filter(|_| other.name != player.name);
                cells.push(sooner.map_or("-".to_owned(), |&secrets| display::count(secrets)));
            }
            cells
        };
        display::table(&header, self.players.iter().map(row))
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for player in &self.players {
            write!(f, "{}\n{}\n\n", player.name, display::histogram(&player.tally))?;
        }
        let header = ["Player", ">Won", ">Lost", ">Mean of wins", ">Total", ">Worst", "Hardest secrets"];
        f.write_str(&display::table(&header, self.players.iter().map(Performance::cells)))?;
        if self.players.len() > 1 {
            let table = self.head_to_head();
            write!(f, "\n\nHead to head: the secrets that each row finds sooner than each column.\n{table}")?;
        }
        Ok(())
    }
}
