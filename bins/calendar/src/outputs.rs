//! The files that a season is published as.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};
use calendar::{Schedule, render};
use cli_common::{file, output};

use cli_common::input::extension;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Outputs {
    /// Write the season to this file: .html, .xlsx, .csv, .json, .ics or .xml (RobinX); may be repeated
    #[arg(long = "output", short = 'o', value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write an iCalendar file for each team into this folder
    #[arg(long, value_name = "FOLDER")]
    team_calendars: Option<PathBuf>,
    /// Print one JSON object instead of tables
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Html,
    Xlsx,
    Csv,
    Json,
    Icalendar,
    RobinX,
}

fn format_of(path: &Path) -> anyhow::Result<Format> {
    Ok(match extension(path).as_str() {
        "html" | "htm" => Format::Html,
        "xlsx" => Format::Xlsx,
        "csv" => Format::Csv,
        "json" => Format::Json,
        "ics" | "ical" => Format::Icalendar,
        "xml" => Format::RobinX,
        _ => {
            bail!(
                "cannot tell what to write to {}: end its name in .html, .xlsx, .csv, .json, .ics or .xml",
                path.display()
            )
        }
    })
}

impl Outputs {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.team_calendars.is_none()
    }

    /// Refuses now what would otherwise fail after the search.
    pub fn check<'a>(&'a self, is_dated: bool, inputs: impl IntoIterator<Item = &'a PathBuf>) -> anyhow::Result<()> {
        let formats = self.files.iter().map(|path| format_of(path)).collect::<Result<Vec<_>, _>>()?;
        let has_events = formats.contains(&Format::Icalendar) || self.team_calendars.is_some();
        ensure!(is_dated || !has_events, "calendar events need dates: give --first-day, or `first_day` under [dates]");
        if let Some(folder) = &self.team_calendars {
            ensure!(folder.is_dir() || !folder.exists(), "cannot write into {}: it is not a folder", folder.display());
        }
        file::check_outputs(&self.files, inputs)
    }

    /// Writes the files without a word, but for those that cannot be written twice, such as pipes.
    pub fn save(&self, schedule: &Schedule<'_>) -> anyhow::Result<()> {
        write_all(schedule, self.files.iter().filter(|path| path.is_file() || !path.exists()), |_| ())
    }

    /// Only RobinX says of a schedule how invalid it is, and even so it replaces no earlier file.
    pub fn write_invalid(&self, schedule: &Schedule<'_>) -> anyhow::Result<()> {
        let new = self.files.iter().filter(|path| matches!(format_of(path), Ok(Format::RobinX)) && !path.exists());
        write_all(schedule, new, |path| {
            output::notice(format_args!("wrote {}, which breaks hard rules", path.display()))
        })
    }

    pub fn write(&self, schedule: &Schedule<'_>) -> anyhow::Result<()> {
        write_all(schedule, &self.files, |path| output::notice(format_args!("wrote {}", path.display())))?;
        if let Some(folder) = &self.team_calendars {
            let calendars = render::team_icalendars(schedule, SystemTime::now())?;
            std::fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
            calendars.iter().try_for_each(|(name, contents)| file::write(&folder.join(name), contents))?;
            output::notice(format_args!("wrote {} calendars into {}", calendars.len(), folder.display()));
        }
        Ok(())
    }
}

/// Makes every file before it writes any.
fn write_all<'a>(
    schedule: &Schedule<'_>,
    paths: impl IntoIterator<Item = &'a PathBuf>,
    written: impl Fn(&Path),
) -> anyhow::Result<()> {
    let render = |path: &'a PathBuf| {
        let contents = match format_of(path)? {
            Format::Html => render::html(schedule)?.into_bytes(),
            Format::Xlsx => render::xlsx(schedule)?,
            Format::Csv => render::csv(schedule)?.into_bytes(),
            Format::Json => render::json(schedule)?.into_bytes(),
            Format::Icalendar => render::icalendar(schedule, SystemTime::now())?.into_bytes(),
            Format::RobinX => render::robinx_solution(schedule).into_bytes(),
        };
        anyhow::Ok((path, contents))
    };
    for (path, contents) in paths.into_iter().map(render).collect::<Result<Vec<_>, _>>()? {
        file::write(path, contents)?;
        written(path);
    }
    Ok(())
}
