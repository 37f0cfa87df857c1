//! `hitman referee`.

use std::path::PathBuf;

use anyhow::ensure;
use cli_common::{Status, output, text};
use hitman::referee::Referee;

use crate::files;

#[derive(clap::Args)]
pub struct Serve {
    /// A map
    map: Option<PathBuf>,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<Status> {
        ensure!(
            self.map.as_ref().is_none_or(|map| map.as_os_str() != "-"),
            "standard input carries the calls, so the map must be a file"
        );
        let mut referee = Referee::new(files::read_map(self.map.as_deref())?);
        while let Some(line) = text::next_line()? {
            if !line.trim().is_empty() {
                output::line(referee.answer(&line))?;
            }
        }
        Ok(Status::Answered)
    }
}
