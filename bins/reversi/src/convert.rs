//! `reversi convert`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::bail;
use cli_common::{Status, arguments, file, input, output};
use reversi::Record;
use reversi::format::{self, Format};

use crate::games::{Choice, example, format_of, read};
use crate::standings::read_match;

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    choice: Choice,
    /// The format; obf has each game's last position [default: by the output's ending, or txt]
    #[arg(long, value_name = "FORMAT")]
    #[arg(ignore_case = true, value_parser = arguments::one_of(Format::ALL, Format::extension))]
    to: Option<Format>,
    /// Write to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output although it holds a match
    #[arg(long, requires = "output")]
    force: bool,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<Status> {
        let named = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        let format = self.to.map_or_else(|| named.map_or(Ok(Format::Transcript), format_of), Ok)?;
        let games = match &self.choice.given {
            Some(given) if self.choice.game.is_none() => read(given)?,
            _ => vec![self.choice.load()?.map_or_else(|| example(60), Ok)?],
        };
        file::check(&self.output, self.json)?;
        if let Some(path) = named.filter(|path| !self.force && path.is_file() && holds_other_match(path, &games)) {
            bail!("{} holds a match, which would be lost; give --force to replace it", path.display());
        }
        if self.output.is_some() || !self.json {
            file::write(&self.output.unwrap_or("-".into()), format::write(&games, format))?;
        }
        if self.json {
            let describe = |game: &Record| {
                serde_json::json!({
                    "start": game.start().to_string(),
                    "moves": game.transcript(),
                    "position": game.board().to_string(),
                    "black": game.players[0],
                    "white": game.players[1],
                    "margin": game.margin(),
                    "stated_margin": game.stated_margin,
                    "termination": game.termination.map(|how| format!("{how:?}").to_lowercase()),
                })
            };
            output::json(&serde_json::json!({ "games": games.iter().map(describe).collect::<Vec<_>>() }))?;
        }
        Ok(Status::Answered)
    }
}

/// Whether `path` has games of a match that are not among `games`.
fn holds_other_match(path: &Path, games: &[Record]) -> bool {
    input::replaceable(|| read_match(path)).is_ok_and(|held| {
        let kept: HashSet<_> = games.iter().map(Record::transcript).collect();
        let is_lost = |game: &Record| !game.players[0].is_empty() && !kept.contains(&game.transcript());
        held.games.len() > 1 && held.games.iter().any(is_lost)
    })
}
