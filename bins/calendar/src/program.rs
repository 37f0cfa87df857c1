//! `calendar program`.

use std::path::PathBuf;

use cli_common::Status;

use crate::inputs::Settings;
use crate::outputs::Translation;
use crate::search::EncodingName;

#[derive(clap::Args)]
pub struct Program {
    /// A league file or a team list; - is standard input
    file: Option<PathBuf>,
    /// Which encoding to write
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    encoding: EncodingName,
    #[command(flatten)]
    output: Translation,
    #[command(flatten)]
    settings: Settings,
}

impl Program {
    pub fn run(self) -> anyhow::Result<Status> {
        let league = self.settings.load(self.file.as_deref())?;
        self.output.write(&league, calendar::asp_program(&league, self.encoding.into()))?;
        Ok(Status::Answered)
    }
}
