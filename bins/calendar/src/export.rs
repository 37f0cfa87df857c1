//! `calendar export`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use cli_common::{Status, input, output};

use crate::inputs::Settings;
use crate::outputs::Translation;

#[derive(clap::Args)]
pub struct Export {
    /// A league file, a team list or a RobinX instance; - is standard input
    file: PathBuf,
    #[command(flatten)]
    output: Translation,
    /// Leave out the rules that RobinX cannot state, instead of refusing the league
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    settings: Settings,
}

impl Export {
    pub fn run(self) -> anyhow::Result<Status> {
        let name = input::name_of(&self.file);
        let league = self.settings.load(Some(&self.file))?;
        let export = calendar::render::robinx_export(&league).context(name.clone())?;
        ensure!(
            self.partial || export.left_out.is_empty(),
            "{name}: RobinX has no way to state:\n  - {}\nGive --partial to write all the rest",
            export.left_out.join("\n  - ")
        );
        self.output.write(&league, export.xml)?;
        export.left_out.iter().for_each(|rule| output::notice(format_args!("left out: {rule}")));
        Ok(Status::Answered)
    }
}
