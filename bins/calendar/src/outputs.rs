//! The files that a season is published as.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};
use calendar::render::FileFormat;
use calendar::{League, Schedule, render};
use cli_common::arguments::Json;
use cli_common::file::{self, Folder};
use cli_common::input::extension;
use cli_common::output;

use crate::inputs::machine_zone;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Outputs {
    /// Write the season to this file: .html, .xlsx, .csv, .json, .ics or .xml (RobinX); may be repeated
    #[arg(long = "output", short = 'o', value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write an iCalendar file for each team into this folder
    #[arg(long, value_name = "FOLDER")]
    team_calendars: Option<PathBuf>,
    #[command(flatten)]
    pub json: Json,
}

fn format_of(path: &Path) -> anyhow::Result<FileFormat> {
    FileFormat::of_extension(&extension(path)).with_context(|| {
        format!(
            "cannot tell what to write to {}: end its name in .html, .xlsx, .csv, .json, .ics or .xml",
            path.display()
        )
    })
}

impl Outputs {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.team_calendars.is_none()
    }

    /// Lets calendar events fall back on the machine's time zone.
    pub fn assume_zone(&self, league: &mut League) -> anyhow::Result<()> {
        Ok(machine_zone().filter(|_| self.has_events()).map_or(Ok(()), |zone| league.assume_time_zone(&zone))?)
    }

    fn has_events(&self) -> bool {
        self.team_calendars.is_some()
            || self.files.iter().any(|path| matches!(format_of(path), Ok(FileFormat::Icalendar)))
    }

    /// Refuses now what would otherwise fail after the search. Keep the result until the files are written.
    pub fn check(&self, league: &League, Times { is_dated, lacks_zone }: Times) -> anyhow::Result<Option<Folder>> {
        self.files.iter().try_for_each(|path| format_of(path).map(drop))?;
        ensure!(
            is_dated || !self.has_events(),
            "calendar events need dates: give --first-day, or `first_day` under [dates]"
        );
        if lacks_zone && self.has_events() {
            const HOW: &str = "--time-zone, or `time_zone` under [dates]";
            let Some(zone) = machine_zone() else {
                bail!("calendar events with times need a zone, such as Europe/London: give {HOW}")
            };
            output::notice(format_args!("times are taken to be in {zone}, as on this machine; to choose, give {HOW}"));
        }
        let folder = self.team_calendars.as_deref().map(Folder::make).transpose()?;
        file::check(self.files.iter().chain(&self.team_files(league)), self.json.get())?;
        Ok(folder)
    }

    fn team_files(&self, league: &League) -> Vec<PathBuf> {
        let names = render::team_file_names(league);
        self.team_calendars.iter().flat_map(|folder| names.iter().map(|name| folder.join(name))).collect()
    }

    /// Only RobinX says of a schedule how invalid it is, and even so it replaces no earlier file.
    pub fn write_invalid(&self, schedule: &Schedule<'_>) -> anyhow::Result<()> {
        let is_wanted = |path: &&PathBuf| matches!(format_of(path), Ok(FileFormat::RobinX)) && !path.exists();
        let new: Vec<_> = self.files.iter().filter(is_wanted).collect();
        let solution = render::robinx_solution(schedule);
        file::write_all(new.iter().map(|path| (path.as_path(), &solution)))?;
        new.iter().for_each(|path| output::notice(format_args!("wrote {}, which breaks hard rules", path.display())));
        Ok(())
    }

    pub fn write(&self, schedule: &Schedule<'_>) -> anyhow::Result<()> {
        let team_files = self.team_files(schedule.league());
        let mut contents = self.files.iter().map(|path| contents(schedule, path)).collect::<Result<Vec<_>, _>>()?;
        if self.team_calendars.is_some() {
            let calendars = render::team_icalendars(schedule, SystemTime::now())?;
            contents.extend(calendars.into_iter().map(|(_, events)| events.into_bytes()));
        }
        file::write_all(self.files.iter().chain(&team_files).map(PathBuf::as_path).zip(contents))?;
        self.files.iter().for_each(|path| output::notice(format_args!("wrote {}", path.display())));
        if let Some(folder) = &self.team_calendars {
            output::notice(format_args!("wrote {} calendars into {}", team_files.len(), folder.display()));
        }
        Ok(())
    }
}

/// What decides whether games can be calendar events.
pub struct Times {
    pub is_dated: bool,
    pub lacks_zone: bool,
}

impl Times {
    pub fn of_league(league: &League) -> Self {
        Self { is_dated: league.is_dated(), lacks_zone: league.lacks_time_zone() }
    }
}

/// `schedule` in the format that the ending of `path` names.
pub fn contents(schedule: &Schedule<'_>, path: &Path) -> anyhow::Result<Vec<u8>> {
    Ok(format_of(path)?.render(schedule, SystemTime::now())?)
}
