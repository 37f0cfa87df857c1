//! The score of a match.

use std::fmt;
use std::time::Duration;

use common::display;
use serde::Serialize;

use crate::Interval;
use crate::arena::Match;

/// The score of a [`Match`], from the first player's side.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// The games that were finished.
    pub games: usize,
    /// Those that the first player won.
    pub wins: usize,
    /// Those that were drawn.
    pub draws: usize,
    /// Those that it lost.
    pub losses: usize,
    /// Its [share of the points](Match::score).
    pub score: Interval,
    /// The same as an Elo difference.
    pub elo: Interval,
    /// Its mean final margin, in discs.
    pub mean_margin: f64,
    /// Each player's mean time for a move, which saved games do not give.
    pub seconds_a_move: [Option<f64>; 2],
    /// Why the match ended early, if a player failed.
    pub failure: Option<String>,
    #[serde(skip)]
    names: [String; 2],
}

impl Standings {
    /// Scores `played`, a match between the players of these `names`.
    pub fn new(played: &Match, names: [&str; 2]) -> Self {
        let [wins, draws, losses] = played.tally();
        let games = played.games.len();
        Self {
            games,
            wins,
            draws,
            losses,
            score: played.score(),
            elo: played.elo(),
            mean_margin: f64::from(played.margins().sum::<i32>()) / games.max(1) as f64,
            seconds_a_move: [0, 1].map(|player| played.pace(player).map(|pace| pace.as_secs_f64())),
            failure: played.failure.as_ref().map(ToString::to_string),
            names: names.map(str::to_owned),
        }
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.games == 0 {
            return f.write_str("No game was finished.");
        }
        let row = |player: usize, wins: usize, losses: usize| {
            let pace = self.seconds_a_move[player].map(Duration::from_secs_f64);
            [
                self.names[player].clone(),
                display::count(wins),
                display::count(self.draws),
                display::count(losses),
                pace.map_or("-".to_owned(), display::time),
            ]
        };
        let rows = [row(0, self.wins, self.losses), row(1, self.losses, self.wins)];
        writeln!(f, "{}\n", display::table(&["Player", ">Won", ">Drawn", ">Lost", ">A move"], rows))?;
        let [mean, low, high] = [self.score.mean, self.score.low, self.score.high].map(|share| 100.0 * share);
        write!(f, "The first scores {mean:.1}% ({low:.1} to {high:.1}), ")?;
        let Interval { mean, low, high } = self.elo;
        write!(f, "or {mean:+.0} Elo ({low:+.0} to {high:+.0}), with 95% confidence; ")?;
        write!(f, "{:+.1} discs a game.", self.mean_margin)
    }
}
