//! `calendar init`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use calendar::Draft;
use cli_common::{Status, file, input, output};

use crate::inputs;

const SAMPLE_TEAMS: &str =
    "team,city\nRovers,Ashby\nUnited,Ashby\nAthletic,Belford\nTown,Carrow\nWanderers,Dunmore\nAlbion,Farley";

#[derive(clap::Args)]
pub struct Init {
    /// A team list to take the teams from, as CSV or xlsx
    teams: Option<PathBuf>,
    /// Write to this file, which must not exist yet, instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Init {
    pub fn run(self) -> anyhow::Result<Status> {
        if let Some(path) = &self.output {
            ensure!(!path.is_file(), "{} exists already; choose another name, or delete it first", path.display());
        }
        file::check_outputs(&self.output, &self.teams)?;
        let draft = match &self.teams {
            Some(path) if input::extension(path) == "toml" && !path.exists() => {
                anyhow::bail!(
                    "{0} is not a team list; to write a league file of that name, give --output {0}",
                    path.display()
                )
            }
            Some(path) => {
                let draft = inputs::read_draft(path)?;
                draft.build().context(input::name_of(path))?.notices().iter().for_each(output::notice);
                draft
            }
            None => Draft::from_csv(SAMPLE_TEAMS)?,
        };
        file::write(&self.output.unwrap_or("-".into()), draft.starter_file())?;
        Ok(Status::Answered)
    }
}
