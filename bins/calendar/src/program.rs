//! `calendar program`.

use std::path::PathBuf;

use cli_common::{Status, file};

use crate::inputs::Settings;
use crate::search::EncodingName;

#[derive(clap::Args)]
pub struct Program {
    /// A league file or a team list; - is standard input
    file: Option<PathBuf>,
    /// Which encoding to write
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    encoding: EncodingName,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

impl Program {
    pub fn run(self) -> anyhow::Result<Status> {
        let league = self.settings.load(self.file.as_deref())?;
        file::check(&self.output, false)?;
        file::write(&self.output.unwrap_or("-".into()), calendar::asp_program(&league, self.encoding.into()))?;
        Ok(Status::Answered)
    }
}
