//! `hitman referee`.

use cli_common::{Status, output, text};
use hitman::referee::Referee;

use crate::files::MapFile;

#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    map: MapFile,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut referee = Referee::new(self.map.read_beside("calls")?);
        while let Some(line) = text::next_line()? {
            if !line.trim().is_empty() {
                output::line(referee.answer(&line))?;
            }
        }
        Ok(Status::Answered)
    }
}
