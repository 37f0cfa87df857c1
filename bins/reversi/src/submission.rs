//! `reversi submission`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use cli_common::{Status, file, output};

/// The name and the text of each file of a submission. `@ENGINE@` stands for the executable beside them.
const FILES: &[(&str, &str)] = &[
    ("launch.sh", include_str!("../data/submission/launch.sh")),
    ("prepara.sh", include_str!("../data/submission/prepara.sh")),
    ("Makefile", include_str!("../data/submission/Makefile")),
    ("agent.py", include_str!("../data/submission/agent.py")),
    ("tournament_agent.py", include_str!("../data/submission/tournament_agent.py")),
];

#[derive(clap::Args)]
pub struct Submission {
    /// A new or empty folder. For the Python kits, make it inside advsearch
    folder: PathBuf,
}

impl Submission {
    pub fn run(self) -> anyhow::Result<Status> {
        let name = self.folder.display();
        let _folder = file::Folder::make(&self.folder)?;
        ensure!(self.folder.read_dir()?.next().is_none(), "{name} is not empty, and its files could be lost");
        let engine = std::env::current_exe().and_then(std::fs::read).context("cannot read this executable")?;
        let executable = format!("reversi{}", std::env::consts::EXE_SUFFIX);
        let texts = FILES.iter().map(|&(name, text)| (name, text.replace("@ENGINE@", &executable).into_bytes()));
        let files: Vec<_> =
            texts.chain([(&executable[..], engine)]).map(|(name, bytes)| (self.folder.join(name), bytes)).collect();
        file::write_all(files.iter().map(|(path, bytes)| (path.as_path(), bytes)))?;
        #[cfg(unix)]
        for name in [&executable, "launch.sh", "prepara.sh"] {
            std::fs::set_permissions(self.folder.join(name), std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        }
        output::line(format_args!(
            "{name} is ready for machines like this one. Add your report as a PDF, and run `make zip` in it."
        ))?;
        Ok(Status::Answered)
    }
}
