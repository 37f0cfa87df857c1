//! `reversi submission`.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use cli_common::{Status, file, output};

/// The name and the text of each file of a submission. They expect the executable `reversi` beside them.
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
        std::fs::create_dir_all(&self.folder).with_context(|| format!("cannot make the folder {name}"))?;
        ensure!(self.folder.read_dir()?.next().is_none(), "{name} is not empty, and its files could be lost");
        let engine = std::env::current_exe().and_then(std::fs::read).context("cannot read this executable")?;
        let texts = FILES.iter().map(|&(name, text)| (name, text.as_bytes()));
        for (name, contents) in texts.chain([("reversi", &engine[..])]) {
            file::write(&self.folder.join(name), contents)?;
            if name == "reversi" || name.ends_with(".sh") {
                make_executable(&self.folder.join(name))?;
            }
        }
        output::line(format_args!(
            "{name} is ready for machines like this one. Add your report as a PDF, and run `make zip` in it."
        ))?;
        Ok(Status::Answered)
    }
}

#[cfg(unix)]
fn make_executable(path: &Path) -> std::io::Result<()> {
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))
}

#[cfg(not(unix))]
fn make_executable(_: &Path) -> std::io::Result<()> {
    Ok(())
}
