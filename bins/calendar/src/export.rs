//! `calendar export`.

use std::path::PathBuf;

use anyhow::Context;
use cli_common::{Status, file, input};

use crate::inputs::Settings;

#[derive(clap::Args)]
pub struct Export {
    /// A league file or a team list; - is standard input
    file: PathBuf,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

impl Export {
    pub fn run(self) -> anyhow::Result<Status> {
        let instance = calendar::render::robinx_instance(&self.settings.load(Some(&self.file))?);
        file::check(&self.output, false)?;
        file::write(&self.output.unwrap_or("-".into()), instance.context(input::name_of(&self.file))?)?;
        Ok(Status::Answered)
    }
}
