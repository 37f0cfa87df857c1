//! `reversi standings`, and the report of a match.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use cli_common::{Status, display, input, output};
use reversi::arena::Match;
use serde_json::json;

use crate::calibrate::interval;
use crate::games;

#[derive(clap::Args)]
pub struct Standings {
    /// The .ggf or .pgn outputs of a match or of its shards
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Standings {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut played = Match::default();
        for path in &self.files {
            let part = read_match(path)?;
            let in_all = played.games.len() + part.games.len();
            played = played.join(part).context(input::name_of(path))?;
            if played.games.len() < in_all {
                let left_out = display::counted(in_all - played.games.len(), "game");
                output::notice(format_args!(
                    "{}: left out {left_out}, counted already or without a return game",
                    input::name_of(path)
                ));
            }
        }
        let names = played.games.first().context("those files have no pair of games")?.players.each_ref();
        ensure!(names.iter().all(|name| !name.is_empty()), "those games name no players; save a match as .ggf or .pgn");
        report(&played, names.map(String::as_str), self.json).map(|()| Status::Answered)
    }
}

pub fn read_match(path: &Path) -> anyhow::Result<Match> {
    Match::of(games::read(path)?).context(input::name_of(path))
}

pub fn report(played: &Match, names: [&str; 2], as_json: bool) -> anyhow::Result<()> {
    let ([wins, draws, losses], score, elo, count) = (played.tally(), played.score(), played.elo(), played.games.len());
    let (paces, margin) =
        ([0, 1].map(|player| played.pace(player)), f64::from(played.margins().sum::<i32>()) / count.max(1) as f64);
    if as_json {
        return output::json(&json!({
            "games": count,
            "wins": wins,
            "draws": draws,
            "losses": losses,
            "score": interval(score),
            "elo": interval(elo),
            "mean_margin": margin,
            "seconds_a_move": paces.map(|pace| pace.map(|pace| pace.as_secs_f64())),
            "failure": played.failure.as_ref().map(ToString::to_string),
        }));
    }
    if count == 0 {
        return output::line("No game was finished.");
    }
    let rows = [(names[0], wins, losses, paces[0]), (names[1], losses, wins, paces[1])];
    let rows = rows.map(|(name, wins, losses, pace)| {
        [
            name.to_owned(),
            display::count(wins),
            display::count(draws),
            display::count(losses),
            pace.map_or("-".to_owned(), display::time),
        ]
    });
    output::line(format_args!(
        "{}\n\nThe first scores {:.1}% ({:.1} to {:.1}), or {:+.0} Elo ({:+.0} to {:+.0}), with 95% confidence; \
         {margin:+.1} discs a game.",
        display::table(&["Player", ">Won", ">Drawn", ">Lost", ">A move"], rows),
        100.0 * score.mean,
        100.0 * score.low,
        100.0 * score.high,
        elo.mean,
        elo.low,
        elo.high,
    ))
}
