//! `reversi convert`.

use std::path::{Path, PathBuf};

use anyhow::bail;
use cli_common::arguments::{self, Json};
use cli_common::{Status, file, input, output};
use reversi::format::{self, Format};
use reversi::report::GamesReport;

use crate::games::{self, Choice};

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
    #[command(flatten)]
    json: Json,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<Status> {
        let named = self.output.as_deref().filter(|&path| path != "-");
        let format = self.to.map_or_else(|| named.map_or(Ok(Format::Transcript), Format::of_path), Ok)?;
        let games = match &self.choice.given {
            Some(given) if self.choice.game.is_none() => games::read(given)?,
            _ => vec![self.choice.load_or_example(60)?],
        };
        file::check(&self.output, self.json.get())?;
        let loses_match =
            |path| input::replaceable(|| games::read_match(path)).is_ok_and(|held| held.would_be_lost_to(&games));
        if let Some(path) = named.filter(|&path| !self.force && path.is_file() && loses_match(path)) {
            bail!("{} holds a match, which would be lost; give --force to replace it", path.display());
        }
        if self.output.is_some() || !self.json.get() {
            file::write(named.unwrap_or(Path::new("-")), format::write(&games, format))?;
        }
        if self.json.get() {
            output::json(&GamesReport::new(&games))?;
        }
        Ok(Status::Answered)
    }
}
