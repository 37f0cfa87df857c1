//! `calendar table`.

use std::path::PathBuf;

use anyhow::bail;
use calendar::report::StandingsReport;
use calendar::{Successor, render};
use cli_common::arguments::Json;
use cli_common::file::{self, Force};
use cli_common::{Status, input, output};

use crate::inputs::Season;
use crate::outputs;

pub const EXAMPLES: &str = "\
Examples:
  calendar table league.toml season.xlsx        by the league's [points]
  calendar table results.csv -o table.csv       with 3 points for a win

Type the scores into the schedule, under home_score and away_score.";

#[derive(clap::Args)]
#[command(override_usage = "calendar table [OPTIONS] [FILE] <SCHEDULE>")]
#[command(mut_arg("force", |flag| flag.help(outputs::FORCE_HELP)))]
pub struct Table {
    #[command(flatten)]
    season: Season,
    /// Write the tables to this .csv file, or the season's page with them to this .html file; may be repeated
    #[arg(long = "output", short = 'o', value_name = "FILE", help_heading = "Output")]
    files: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "Output")]
    force: Force,
    #[command(flatten)]
    json: Json,
}

impl Table {
    pub fn run(self) -> anyhow::Result<Status> {
        let (league, listing) = self.season.load()?;
        let schedule = self.season.schedule(&listing, &league)?;
        let contents = |path: &PathBuf| match input::extension(path).as_str() {
            "csv" => Ok(render::standings_csv(&schedule)?),
            "html" | "htm" => Ok(render::html(&schedule)?),
            _ => bail!("cannot tell what to write to {}: end its name in .csv or .html", path.display()),
        };
        let contents = self.files.iter().map(contents).collect::<anyhow::Result<Vec<_>>>()?;
        file::check(&self.files, self.json.get())?;
        self.force.protect(&self.files, |path| outputs::work_lost(path, &league, Successor::Unrelated, None))?;
        file::write_all(self.files.iter().map(PathBuf::as_path).zip(contents))?;
        self.files.iter().for_each(|path| output::notice(format_args!("wrote {}", path.display())));
        if !schedule.has_results() {
            output::notice("no game has a score yet; type them under `home_score` and `away_score`");
        }
        self.json.print(&StandingsReport::new(&schedule))?;
        Ok(Status::Answered)
    }
}
