//! `hitman referee`.

use std::path::PathBuf;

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
        let mut referee = Referee::new(files::read_map_file(self.map.as_deref(), "calls")?);
        while let Some(line) = text::next_line()? {
            if !line.trim().is_empty() {
                output::line(referee.answer(&line))?;
            }
        }
        Ok(Status::Answered)
    }
}
