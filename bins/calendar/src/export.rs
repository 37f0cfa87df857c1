//! `calendar export`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use cli_common::{Status, file, input, output};

use crate::inputs::Settings;

#[derive(clap::Args)]
pub struct Export {
    /// A league file, a team list or a RobinX instance; - is standard input
    file: PathBuf,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Leave out the rules that RobinX cannot state, instead of refusing the league
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    settings: Settings,
}

impl Export {
    pub fn run(self) -> anyhow::Result<Status> {
        let name = input::name_of(&self.file);
        let export = calendar::render::robinx_export(&self.settings.load(Some(&self.file))?).context(name.clone())?;
        ensure!(
            self.partial || export.left_out.is_empty(),
            "{name}: RobinX has no way to state:\n  - {}\nGive --partial to write all the rest",
            export.left_out.join("\n  - ")
        );
        file::check(&self.output, false)?;
        file::write(&self.output.unwrap_or("-".into()), export.xml)?;
        export.left_out.iter().for_each(|rule| output::notice(format_args!("left out: {rule}")));
        Ok(Status::Answered)
    }
}
