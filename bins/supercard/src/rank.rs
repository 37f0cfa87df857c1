//! `supercard rank`.

use std::path::PathBuf;

use cli_common::{Status, file};
use supercard::report::RankingReport;
use supercard::{Ranking, render};

use crate::files::Files;

#[derive(clap::Args)]
pub struct Rank {
    /// Put every card at this category and level
    #[arg(long, value_name = "CATEGORY[:LEVEL]")]
    at: Option<String>,
    /// Draw who beats whom in this SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    files: Files,
}

impl Rank {
    pub fn run(self) -> anyhow::Result<Status> {
        let cards = self.files.load()?.pool(self.at.as_deref())?;
        file::check(&self.svg, self.files.json.get())?;
        let ranking = Ranking::new(&cards)?;
        if let Some(path) = &self.svg {
            file::write(path, render::svg(&ranking))?;
        }
        if self.svg.is_none_or(|path| path.as_os_str() != "-") {
            self.files.json.print(&RankingReport::new(&ranking))?;
        }
        Ok(Status::Answered)
    }
}
