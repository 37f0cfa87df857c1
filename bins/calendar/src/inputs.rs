//! Reading leagues and schedules, in whichever format they come.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use calendar::{Draft, League, Listing, Schedule};
use cli_common::input::{self, Contents, Input, extension};
use cli_common::{file, output};

const MAX_BYTES: u64 = 16 << 20;

/// Settings that add to the league's file, or replace what it says.
#[derive(clap::Args)]
#[command(next_help_heading = "League")]
pub struct Settings {
    /// The league's name
    #[arg(long)]
    name: Option<String>,
    /// How often each pair meets, from 1 to 8 [default: 2]
    #[arg(long, value_name = "N")]
    legs: Option<String>,
    /// In place of --legs: how many games each team plays
    #[arg(long, value_name = "N", conflicts_with = "legs")]
    games: Option<String>,
    /// The day of the first round, such as 2027-09-04; the others follow weekly
    #[arg(long, value_name = "DATE")]
    first_day: Option<String>,
    /// No game is later; teams get byes if slots are short
    #[arg(long, value_name = "DATE")]
    last_day: Option<String>,
    /// The time of the games, such as 15:00
    #[arg(long, value_name = "TIME")]
    kick_off: Option<String>,
    /// Such as Europe/London
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    /// How pages show dates, such as dd/mm/yyyy; it also says whether day or month comes first in a schedule
    #[arg(long, value_name = "STYLE")]
    date_style: Option<String>,
    /// More hard rules, in ASP
    #[arg(long, value_name = "FILE")]
    asp: Option<PathBuf>,
}

impl Settings {
    /// Whether none is given that only a league can have.
    fn suits_a_schedule(&self) -> bool {
        let texts = [&self.name, &self.legs, &self.games, &self.first_day, &self.last_day, &self.kick_off];
        texts.into_iter().all(Option::is_none) && self.asp.is_none()
    }

    /// The league in `file`, or the built-in one.
    pub fn load(&self, file: Option<&Path>) -> anyhow::Result<League> {
        let (name, mut draft) = match file {
            Some(path) => match (input::name_of(path), read(path)?) {
                (name, Contents::Text(xml)) if League::is_robinx(&xml, &extension(path)) => {
                    ensure!(
                        self.suits_a_schedule() && self.time_zone.is_none() && self.date_style.is_none(),
                        "{name}: the League flags do not apply to a RobinX instance"
                    );
                    return Ok(announce(&name, League::from_robinx(&xml).context(name.clone())?));
                }
                (name, contents) => (name, draft_of(path, contents)?),
            },
            None => {
                let example = Input::read_or(None, 0, calendar::EXAMPLE)?;
                (example.name.clone(), example.parse(Draft::from_toml)?)
            }
        };
        let settings = [
            ("name", &self.name),
            ("format.legs", &self.legs),
            ("dates.first_day", &self.first_day),
            ("format.games", &self.games),
            ("dates.last_day", &self.last_day),
            ("dates.kick_off", &self.kick_off),
            ("dates.time_zone", &self.time_zone),
            ("dates.date_style", &self.date_style),
        ];
        for (key, value) in settings.into_iter().filter_map(|(key, value)| Some((key, value.as_ref()?))) {
            draft.set(key, value)?;
        }
        let beside_league = |name: &str| file.and_then(Path::parent).unwrap_or(Path::new("")).join(name);
        for previous in draft.previous_files() {
            draft.set_previous(&previous, &read_listing(&beside_league(&previous), None)?).context(name.clone())?;
        }
        let own_rules = draft.asp_file().map(beside_league);
        if let (Some(own), Some(given)) = (&own_rules, &self.asp) {
            ensure!(
                file::is_same(own, given),
                "{name} has its own rules in {}; add those of --asp to that file",
                own.display()
            );
        }
        if let Some(path) = self.asp.clone().or(own_rules) {
            let rules = Input::read(&path, MAX_BYTES)?;
            draft.set_asp(&rules.name, &rules.text);
        }
        Ok(announce(&name, draft.build().context(name.clone())?))
    }
}

/// Shows the notices of the league in the file `name`.
fn announce(name: &str, league: League) -> League {
    league.notices().iter().for_each(|notice| output::notice(format_args!("{name}: {notice}")));
    league
}

/// A schedule, and perhaps its league.
#[derive(clap::Args)]
pub struct Season {
    /// A league file, a team list or a RobinX instance; or a backup from the planner, which has a schedule too
    file: PathBuf,
    /// The schedule: CSV, xlsx, ods, JSON, a RobinX solution or clingo's atoms
    schedule: Option<PathBuf>,
    /// The sheet to read, where several have games
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    #[command(flatten)]
    settings: Settings,
}

impl Season {
    pub fn has_league(&self) -> bool {
        // Standard input cannot be read twice, as a backup must be.
        let is_backup = || {
            extension(&self.file) == "json"
                && matches!(read(&self.file), Ok(Contents::Text(text)) if Draft::from_backup(&text).is_some())
        };
        self.schedule.is_some() || is_backup()
    }

    fn path(&self) -> &Path {
        self.schedule.as_ref().unwrap_or(&self.file)
    }

    /// The league, which is worked out from the schedule if none is named.
    pub fn load(&self) -> anyhow::Result<(League, Listing)> {
        ensure!(
            self.has_league() || self.settings.suits_a_schedule(),
            "the League flags need a league: name its file before the schedule"
        );
        let stated = self.has_league().then(|| self.settings.load(Some(&self.file))).transpose()?;
        let listing = read_listing(self.path(), self.sheet.as_deref())?;
        let listing = self.settings.date_style.iter().try_fold(listing, |listing, style| listing.date_style(style))?;
        let unstated = || listing.league_in(self.settings.time_zone.as_deref());
        Ok((stated.map_or_else(unstated, Ok).context(input::name_of(self.path()))?, listing))
    }

    pub fn schedule<'a>(&self, listing: &Listing, league: &'a League) -> anyhow::Result<Schedule<'a>> {
        let schedule = listing.schedule(league).context(input::name_of(self.path()))?;
        listing.notices(&schedule).iter().for_each(output::notice);
        Ok(schedule)
    }
}

fn read(path: &Path) -> anyhow::Result<Contents> {
    input::read_contents(path, MAX_BYTES)
}

/// The machine's time zone, unless that is unknown or UTC, which is mostly a sign that nobody has set it.
pub fn machine_zone() -> Option<String> {
    let zone = jiff::tz::TimeZone::try_system().ok()?;
    let name = zone.iana_name()?;
    (name.contains('/') && !name.starts_with("Etc/")).then(|| name.to_owned())
}

pub fn read_team_list(path: &Path) -> anyhow::Result<Draft> {
    match read(path)? {
        Contents::Text(text) if Draft::is_toml(&text, &extension(path)) => {
            bail!(
                "{}: this is a league file already, and `init` takes only the teams of a list; copy it instead",
                input::name_of(path)
            )
        }
        contents => draft_of(path, contents),
    }
}

fn draft_of(path: &Path, contents: Contents) -> anyhow::Result<Draft> {
    let draft = match contents {
        Contents::Workbook(bytes) => Draft::from_xlsx(&bytes),
        Contents::Text(text) => Draft::from_text(&text, &extension(path)),
    };
    draft.map_err(|error| anyhow!("{}: {error}", input::name_of(path)))
}

pub fn read_listing(path: &Path, sheet: Option<&str>) -> anyhow::Result<Listing> {
    let listing = match read(path)? {
        Contents::Workbook(bytes) => {
            sheet.map_or_else(|| Listing::from_xlsx(&bytes), |name| Listing::from_sheet(&bytes, name))
        }
        Contents::Text(_) if sheet.is_some() => {
            bail!("{}: this is no workbook, so it has no --sheet", input::name_of(path))
        }
        Contents::Text(text) => Listing::from_text(&text, &extension(path)),
    };
    listing.context(input::name_of(path))
}
