//! `reversi convert`.

use std::path::{Path, PathBuf};

use cli_common::arguments::{self, Json};
use cli_common::file::Force;
use cli_common::{Status, file, output};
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
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    json: Json,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<Status> {
        let named = self.output.as_deref().filter(|&path| path != "-");
        let format = self.to.map_or_else(|| named.map_or(Ok(Format::Transcript), Format::of_path), Ok)?;
        let games = match &self.choice.given.get()? {
            Some(given) if self.choice.game.is_none() => games::read(given)?,
            _ => vec![self.choice.load_or_example(60)?],
        };
        file::check(&self.output, self.json.get())?;
        if self.output.is_some() || !self.json.get() {
            let text = format::write(&games, format);
            self.force.protect(named, |path| games::work_lost(path, &text))?;
            file::write(named.unwrap_or(Path::new("-")), text)?;
            let losses = format::losses(&games, format);
            if !losses.is_empty() {
                let extension = format.extension();
                output::notice(format_args!("left out what .{extension} cannot hold: {}", losses.join(", ")));
            }
        }
        if self.json.get() {
            output::json(&GamesReport::new(&games))?;
        }
        Ok(Status::Answered)
    }
}
