//! The files that a season is published as.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};
use calendar::render::{FileFormat, Layout};
use calendar::{Change, League, Schedule, Successor, render, report};
use cli_common::arguments::{self, Json};
use cli_common::file::{self, Folder, Force};
use cli_common::input::{self, Contents, Input, extension};
use cli_common::output;

use crate::inputs::{self, machine_zone};

pub const FORCE_HELP: &str = "Replace a schedule although its scores or other entries would be lost";
/// Well above the calendar of the largest league.
const MAX_EARLIER_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
#[command(mut_arg("force", |flag| flag.help(FORCE_HELP)))]
pub struct Outputs {
    /// Write the season to this file: .html, .xlsx, .csv, .json, .ics or .xml (RobinX); or, from `reschedule`, each
    /// team's changes to a .txt file; may be repeated
    #[arg(long = "output", short = 'o', value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write each .csv output as this platform imports it
    #[arg(long, value_name = "NAME", value_parser = arguments::one_of(Layout::ALL, Layout::name), ignore_case = true)]
    layout: Option<Layout>,
    /// Write an iCalendar file for each team into this folder
    #[arg(long, value_name = "FOLDER")]
    team_calendars: Option<PathBuf>,
    /// Write a card for each team and each ground to this .html file, to print one a page
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    pub json: Json,
    /// Whether the command has changes to write.
    #[arg(skip)]
    pub takes_changes: bool,
}

/// What a file is to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Season(FileFormat),
    Platform(Layout),
    Changes,
}

impl Kind {
    /// Whether others take it in as it is, with nothing to tell them of a fault.
    fn is_published(self) -> bool {
        matches!(self, Self::Season(FileFormat::Icalendar) | Self::Platform(_) | Self::Changes)
    }
}

impl Outputs {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.team_calendars.is_none() && self.cards.is_none()
    }

    fn kind_of(&self, path: &Path) -> anyhow::Result<Kind> {
        match (FileFormat::of_extension(&extension(path)), self.layout) {
            (Some(FileFormat::Csv), Some(layout)) => Ok(Kind::Platform(layout)),
            (Some(format), _) => Ok(Kind::Season(format)),
            (None, _) if self.takes_changes && extension(path) == "txt" => Ok(Kind::Changes),
            (None, _) => bail!(
                "cannot tell what to write to {}: end its name in .html, .xlsx, .csv, .json, .ics or .xml",
                path.display()
            ),
        }
    }

    fn files_of(&self, is_such: impl Fn(Kind) -> bool) -> Vec<&PathBuf> {
        self.files.iter().filter(|path| self.kind_of(path).is_ok_and(&is_such)).collect()
    }

    /// Lets calendar events fall back on the machine's time zone.
    pub fn assume_zone(&self, league: &mut League) -> anyhow::Result<()> {
        Ok(machine_zone().filter(|_| self.has_events()).map_or(Ok(()), |zone| league.assume_time_zone(&zone))?)
    }

    fn has_events(&self) -> bool {
        self.team_calendars.is_some() || !self.files_of(|kind| kind == Kind::Season(FileFormat::Icalendar)).is_empty()
    }

    /// Refuses now what would otherwise fail after the search, or lose the organiser's work. Keep
    /// the result until the files are written.
    pub fn check(&self, league: &League, times: Times, successor: Successor<'_>) -> anyhow::Result<Option<Folder>> {
        self.files.iter().try_for_each(|path| self.kind_of(path).map(drop))?;
        let has_platform = !self.files_of(|kind| matches!(kind, Kind::Platform(_))).is_empty();
        ensure!(
            has_platform || self.layout.is_none(),
            "--layout shapes a CSV file: give -o with a name that ends in .csv"
        );
        ensure!(
            self.cards.iter().all(|path| FileFormat::of_extension(&extension(path)) == Some(FileFormat::Html)),
            "the cards are a page to print: end the name after --cards in .html"
        );
        ensure!(
            times.is_dated || !(self.has_events() || has_platform),
            "calendar events and platforms need dates: give --first-day, or `first_day` under [dates]"
        );
        if times.lacks_zone && self.has_events() {
            const HOW: &str = "--time-zone, or `time_zone` under [dates]";
            let Some(zone) = machine_zone() else {
                bail!("calendar events with times need a zone, such as Europe/London: give {HOW}")
            };
            output::notice(format_args!("times are taken to be in {zone}, as on this machine; to choose, give {HOW}"));
        }
        let folder = self.team_calendars.as_deref().map(Folder::make).transpose()?;
        let names = render::team_file_names(league);
        let team_files: Vec<_> =
            self.team_calendars.iter().flat_map(|folder| names.iter().map(|name| folder.join(name))).collect();
        file::check(self.files.iter().chain(&self.cards).chain(&team_files), self.json.get())?;
        self.force.protect(&self.files, |path| {
            work_lost(path, league, successor, self.layout.filter(|_| extension(path) == "csv"))
        })?;
        Ok(folder)
    }

    /// For a search that found no season. Only RobinX says of a schedule how invalid it is, and even so it replaces no
    /// earlier file.
    pub fn write_nearest(&self, schedule: &Schedule<'_>) -> anyhow::Result<()> {
        let mut new = self.files_of(|kind| kind == Kind::Season(FileFormat::RobinX));
        new.retain(|path| !path.exists());
        let solution = render::robinx_solution(schedule);
        file::write_all(new.iter().map(|path| (path.as_path(), &solution)))?;
        new.iter().for_each(|path| output::notice(format_args!("wrote {}, which breaks hard rules", path.display())));
        Ok(())
    }

    /// For a schedule that has failed its check: only the files in which the organiser can see and mend that.
    pub fn write_unpublished(&self, schedule: &Schedule<'_>) -> anyhow::Result<()> {
        let wanted = self.files_of(|kind| !kind.is_published());
        let contents = wanted.iter().map(|path| self.contents(schedule, path)).collect::<Result<Vec<_>, _>>()?;
        file::write_all(wanted.iter().map(|path| path.as_path()).zip(contents))?;
        wanted.iter().for_each(|path| output::notice(format_args!("wrote {}", path.display())));
        for path in self.files_of(Kind::is_published).into_iter().chain(&self.cards).chain(&self.team_calendars) {
            output::notice(format_args!("{} is not written, since the schedule breaks hard rules", path.display()));
        }
        Ok(())
    }

    pub fn write(&self, schedule: &Schedule<'_>, changes: &[Change]) -> anyhow::Result<()> {
        let mut outputs: Vec<(PathBuf, Vec<u8>)> = Vec::new();
        for path in &self.files {
            let contents = match self.kind_of(path)? {
                Kind::Changes => report::team_changes(schedule.league(), changes)
                    .into_iter()
                    .flat_map(|team| (team.message + "\n\n").into_bytes())
                    .collect(),
                _ => self.contents(schedule, path)?,
            };
            outputs.push((path.clone(), contents));
        }
        if let Some(path) = &self.cards {
            outputs.push((path.clone(), render::cards(schedule)?.into_bytes()));
        }
        let named = outputs.len();
        if let Some(folder) = &self.team_calendars {
            let calendars = render::team_icalendars_after(schedule, SystemTime::now(), &calendars_in(folder)?)?;
            outputs.extend(calendars.into_iter().map(|(name, events)| (folder.join(name), events.into_bytes())));
        }
        file::write_all(outputs.iter().map(|(path, contents)| (path.as_path(), contents)))?;
        outputs[..named].iter().for_each(|(path, _)| output::notice(format_args!("wrote {}", path.display())));
        if let Some(folder) = &self.team_calendars {
            output::notice(format_args!("wrote {} calendars into {}", outputs.len() - named, folder.display()));
        }
        Ok(())
    }

    /// `schedule` in the format that the ending of `path` names.
    pub fn contents(&self, schedule: &Schedule<'_>, path: &Path) -> anyhow::Result<Vec<u8>> {
        Ok(match self.kind_of(path)? {
            Kind::Season(FileFormat::Icalendar) => {
                render::icalendar_after(schedule, SystemTime::now(), &earlier_calendar(path))?.into_bytes()
            }
            Kind::Season(format) => format.render(schedule, SystemTime::now())?,
            Kind::Platform(layout) => render::platform_csv(schedule, layout)?.into_bytes(),
            Kind::Changes => bail!("a list of changes needs a finished repair"),
        })
    }
}

/// The one output of a command that writes the league in another form.
#[derive(clap::Args)]
#[command(mut_arg("force", |flag| flag.help(FORCE_HELP)))]
pub struct Translation {
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Translation {
    pub fn write(self, league: &League, text: String) -> anyhow::Result<()> {
        file::check(&self.output, false)?;
        self.force.protect(&self.output, |path| work_lost(path, league, Successor::Unrelated, None))?;
        file::write(&self.output.unwrap_or("-".into()), text)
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

/// What the organiser would lose if the file at `path` were replaced by `successor`.
pub fn work_lost(path: &Path, league: &League, successor: Successor<'_>, layout: Option<Layout>) -> Option<String> {
    ["csv", "xlsx", "json"].contains(&extension(path).as_str()).then_some(())?;
    match inputs::read_listing(path, None) {
        Ok(listing) => listing.work_lost(league, successor, layout),
        Err(_) if !is_table(path) => None,
        Err(error) => Some(format!("a table that cannot be read as a schedule ({})", error.root_cause())),
    }
}

/// Whether a file has rows and columns that somebody may have typed. A league table has not, since we wrote it.
fn is_table(path: &Path) -> bool {
    match input::read_contents(path, MAX_EARLIER_BYTES) {
        Ok(Contents::Text(text)) => {
            let is_ours = text.lines().next().is_some_and(|header| header.contains("position,team,played,won"));
            !is_ours && text.lines().filter(|line| line.contains([',', ';', '\t'])).count() > 2
        }
        Ok(Contents::Workbook(_)) => true,
        Err(_) => false,
    }
}

/// Nothing, unless `path` is a file of text.
fn earlier_calendar(path: &Path) -> String {
    let read = || Input::read(path, MAX_EARLIER_BYTES).ok().map(|input| input.text);
    path.is_file().then(|| input::replaceable(read)).flatten().unwrap_or_default()
}

/// The name and the text of each calendar in `folder`.
fn calendars_in(folder: &Path) -> anyhow::Result<Vec<(String, String)>> {
    let files = folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
    let calendars = files.flatten().filter(|file| extension(&file.path()) == "ics");
    Ok(calendars
        .filter_map(|file| Some((file.file_name().into_string().ok()?, earlier_calendar(&file.path()))))
        .collect())
}
