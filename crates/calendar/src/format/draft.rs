//! A league as it was written down.

use std::str::FromStr;

use super::schedule::Listing;
use super::section::Section;
use super::settings::{self, Seasons};
use crate::builder::Builder;
use crate::value::Value;
use crate::{InputError, League, words};

/// The version of the league file that this release reads and writes.
pub(super) const VERSION: usize = 1;

/// A league that has been read but not yet validated, so that settings can still be added.
///
/// ```
/// let mut draft = calendar::Draft::from_csv("team,city\nRovers,Leeds\nUnited,Leeds\nAthletic,York")?;
/// draft.set("dates.first_day", "2027-09-04")?;
/// assert!(draft.build()?.is_dated());
/// # Ok::<(), calendar::InputError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub(crate) top: Section,
    pub(crate) format: Section,
    pub(crate) dates: Section,
    pub(crate) teams: Vec<Section>,
    pub(crate) grounds: Vec<Section>,
    pub(crate) divisions: Vec<Section>,
    pub(crate) rules: Vec<Section>,
    pub(crate) points: Section,
    pub(crate) events: Vec<Section>,
    pub(crate) notices: Vec<String>,
    own_rules: Option<(String, String)>,
    seasons: Seasons,
}

impl Draft {
    /// Sets a key of the league file, such as `name`, `format.legs` or `dates.first_day`. The key
    /// and the value are examined by [`build`](Self::build).
    ///
    /// # Errors
    /// If the part before a dot is not `format`, `dates` or `points`.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), InputError> {
        let (section, key) = match key.split_once('.') {
            None => (&mut self.top, key),
            Some(("format", key)) => (&mut self.format, key),
            Some(("dates", key)) => (&mut self.dates, key),
            Some(("points", key)) => (&mut self.points, key),
            Some(_) => return Err(InputError::new(format!("`{key}` is not in `format`, `dates` or `points`"))),
        };
        // These are two ways to give the length of a season, and the later one holds.
        if ["legs", "games"].contains(&key) {
            section.fields.retain(|field| !["legs", "games"].contains(&field.key.as_str()));
        }
        section.set(key, Value::new(value, None));
        Ok(())
    }

    /// How a team list was read, where that was a choice. [`League::notices`] repeats these.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// The file that the key `asp` names. Read it, and pass it to [`set_asp`](Self::set_asp).
    pub fn asp_file(&self) -> Option<&str> {
        self.top.one("asp").ok().flatten().map(|value| value.text.as_str())
    }

    /// Adds hard rules in ASP. Messages will call them `name`.
    pub fn set_asp(&mut self, name: &str, program: &str) {
        self.own_rules = Some((name.to_owned(), program.to_owned()));
    }

    /// The files that the keys `previous` name. Read each, and pass it to [`set_previous`](Self::set_previous).
    pub fn previous_files(&self) -> Vec<String> {
        let named = self.divisions.iter().chain([&self.format]).filter_map(|section| section.text("previous").ok()?);
        words::distinct(named.collect())
    }

    /// Supplies last season's schedule, which the league calls `file`.
    ///
    /// # Errors
    /// If it is a RobinX solution, whose teams have no names.
    pub fn set_previous(&mut self, file: &str, schedule: &Listing) -> Result<(), InputError> {
        self.seasons.insert(file.to_owned(), schedule.past_games()?);
        Ok(())
    }

    /// Validates the league.
    ///
    /// # Errors
    /// The first fault, with its line.
    pub fn build(&self) -> Result<League, InputError> {
        self.builder()?.build()
    }

    /// The league as a [`Builder`], to which a program can add.
    ///
    /// # Errors
    /// If a key is unknown, or a value is not of its key's type.
    pub fn builder(&self) -> Result<Builder, InputError> {
        self.check_top()?;
        if let (None, Some(file)) = (&self.own_rules, self.top.one("asp")?) {
            return Err(file.error("the file that `asp` names was not supplied"));
        }
        let division = |section| settings::division(section, &self.seasons);
        let is_team = |team: &&Section| !team.values(&["name"]).iter().any(|name| words::is_bye(&name.text));
        Ok(Builder {
            origin: self.top.origin(),
            name: self.top.text("name")?,
            season: self.top.text("season")?,
            teams: self.teams.iter().filter(is_team).map(settings::team).collect::<Result<_, _>>()?,
            grounds: self.grounds.iter().map(settings::ground).collect::<Result<_, _>>()?,
            format: settings::format(&self.format, &self.seasons)?,
            dates: settings::dates(&self.dates)?,
            divisions: self.divisions.iter().map(division).collect::<Result<_, _>>()?,
            rules: self.rules.iter().map(settings::rule).collect::<Result<_, _>>()?,
            points: settings::points(&self.points)?,
            events: self.events.iter().map(settings::event).collect::<Result<_, _>>()?,
            asp: self.own_rules.clone(),
            notices: self.notices.clone(),
        })
    }

    /// Refuses a later version, and any key or table that a league file does not have.
    pub(super) fn check_top(&self) -> Result<(), InputError> {
        self.check_version()?;
        let keys = [
            "version", "name", "season", "asp", "format", "dates", "points", "team", "ground", "division", "rule",
            "event",
        ];
        self.top.allow("a league file", &keys)
    }

    pub(crate) fn check_version(&self) -> Result<(), InputError> {
        match self.top.one("version")? {
            Some(version) if version.text != VERSION.to_string() => Err(version
                .is_not(&format!("a version of the league file that this release reads; it reads version {VERSION}"))),
            _ => Ok(()),
        }
    }
}

impl FromStr for League {
    type Err = InputError;

    fn from_str(toml: &str) -> Result<Self, InputError> {
        Draft::from_toml(toml)?.build()
    }
}
