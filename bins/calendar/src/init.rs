//! `calendar init`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use calendar::Draft;
use cli_common::{Status, file, input, output};

use crate::inputs;

const SAMPLE_TEAMS: &str =
    "team,city\nRovers,Ashby\nUnited,Ashby\nAthletic,Belford\nTown,Carrow\nWanderers,Dunmore\nAlbion,Farley";

const SAMPLE_ZONE: &str = "Europe/London";

#[derive(clap::Args)]
pub struct Init {
    /// A team list to take the teams from, as CSV, xlsx or ods
    teams: Option<PathBuf>,
    /// Write to this file, which must not exist yet, instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output if it does exist
    #[arg(long, requires = "output")]
    force: bool,
    /// Such as Europe/London [default: this machine's]
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    /// The day of the first round, such as 2027-09-04, which a list with `from` or `until` needs
    #[arg(long, value_name = "DATE")]
    first_day: Option<String>,
}

impl Init {
    pub fn run(self) -> anyhow::Result<Status> {
        if let Some(path) = &self.output {
            ensure!(
                self.force || !path.is_file(),
                "{} exists already; choose another name, or give --force",
                path.display()
            );
        }
        let mut draft = match &self.teams {
            Some(path) if input::extension(path) == "toml" && !path.exists() => {
                anyhow::bail!(
                    "{0} is not a team list; to write a league file of that name, give --output {0}",
                    path.display()
                )
            }
            Some(path) => inputs::read_team_list(path)?,
            None => Draft::from_csv(SAMPLE_TEAMS)?,
        };
        let zone = self.time_zone.or_else(inputs::machine_zone);
        draft.set("dates.time_zone", zone.as_deref().unwrap_or(SAMPLE_ZONE))?;
        self.first_day.iter().try_for_each(|day| draft.set("dates.first_day", day))?;
        match &self.teams {
            Some(path) => draft.build().context(input::name_of(path))?.notices().iter().for_each(output::notice),
            None => drop(draft.build()?),
        }
        file::check(&self.output, false)?;
        if zone.is_none() {
            output::notice(format_args!(
                "this machine has no time zone, so the file says {SAMPLE_ZONE}; change it to yours"
            ));
        }
        file::write(&self.output.unwrap_or("-".into()), draft.starter_file())?;
        Ok(Status::Answered)
    }
}
