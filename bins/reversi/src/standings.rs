//! `reversi standings`.

use std::path::PathBuf;

use anyhow::Context;
use cli_common::arguments::Json;
use cli_common::{Status, display, input, output};
use reversi::arena::Match;
use reversi::report;

use crate::games;

#[derive(clap::Args)]
pub struct Standings {
    /// The .ggf or .pgn outputs of a match or of its shards
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    json: Json,
}

impl Standings {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut played = Match::default();
        for path in &self.files {
            let name = input::name_of(path);
            let part = games::read_match(path)?;
            let in_all = played.games.len() + part.games.len();
            played = played.join(part).context(name.clone())?;
            if played.games.len() < in_all {
                let left_out = display::counted(in_all - played.games.len(), "game");
                output::notice(format_args!("{name}: left out {left_out}, counted already or without a return game"));
            }
        }
        self.json.print(&report::Standings::new(&played, played.players()?))?;
        Ok(Status::Answered)
    }
}
