//! A league as it was written down, and its validation.

mod dates;
mod format;
mod rules;
pub(crate) mod section;
mod selection;
mod teams;
pub(crate) mod times;
pub(crate) mod zones;

use std::str::FromStr;

use crate::rules::Timing;
use crate::{InputError, League};
use section::{Section, Value};

/// The version of the league file that this release reads and writes.
const VERSION: usize = 1;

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
    pub(crate) rules: Vec<Section>,
    pub(crate) notices: Vec<String>,
    own_rules: Option<(String, String)>,
}

impl Draft {
    /// Sets a key of the league file, such as `name`, `format.legs` or `dates.first_day`. The key
    /// and the value are examined by [`build`](Self::build).
    ///
    /// # Errors
    /// If the part before a dot is neither `format` nor `dates`.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), InputError> {
        let (section, key) = match key.split_once('.') {
            None => (&mut self.top, key),
            Some(("format", key)) => (&mut self.format, key),
            Some(("dates", key)) => (&mut self.dates, key),
            Some(_) => return Err(InputError::new(format!("`{key}` is not in `format` or `dates`"))),
        };
        section.set(key, Value::new(value, None));
        Ok(())
    }

    /// The file that the key `asp` names. Read it, and pass it to [`set_asp`](Self::set_asp).
    pub fn asp_file(&self) -> Option<&str> {
        self.top.one("asp").ok().flatten().map(|value| value.text.as_str())
    }

    /// Adds hard rules in ASP. Messages will call them `name`.
    pub fn set_asp(&mut self, name: &str, program: &str) {
        self.own_rules = Some((name.to_owned(), program.to_owned()));
    }

    /// Validates the league.
    ///
    /// # Errors
    /// The first fault, with its line.
    pub fn build(&self) -> Result<League, InputError> {
        self.check_version()?;
        self.top.allow(
            "a league file",
            &["version", "name", "season", "asp", "format", "dates", "team", "ground", "rule"],
        )?;
        let mut notices = self.notices.clone();
        let (teams, grounds) = teams::read(&self.teams, &self.grounds, &mut notices)?;
        let mut league = League {
            name: self.top.parsed("name", teams::name)?.unwrap_or_else(|| "League".to_owned()),
            season: self.top.parsed("season", teams::name)?,
            teams,
            grounds,
            legs: 2,
            phased: true,
            rules: Vec::new(),
            break_weight: 1,
            dates: None,
            timing: Timing::default(),
            assumed_zone: None,
            own_rules: None,
            notices,
        };
        format::apply(&self.format, &mut league)?;
        league.dates = dates::read(&self.dates, &mut league)?;
        league.timing = dates::timing(&self.dates, &league)?;
        rules::add_grounds(&mut league);
        let (mut counted, mut counts) = (0, 0);
        for section in &self.rules {
            rules::add(section, &mut league)?;
            let added = league.rules[counted..].iter().flat_map(|rule| &rule.constraints);
            counts += added.map(|constraint| constraint.counts(league.rounds())).sum::<usize>();
            counted = league.rules.len();
            if counts > League::MOST_COUNTS {
                let most = League::MOST_COUNTS;
                return Err(section.error(format!("with this rule, the league's rules bound more than {most} counts")));
            }
        }
        match (&self.own_rules, self.top.one("asp")?) {
            (Some((name, program)), _) => {
                league.own_rules = Some(crate::solve::asp::read_own_rules(name, program, &league)?)
            }
            (None, Some(file)) => return Err(file.error("the file that `asp` names was not supplied")),
            (None, None) => {}
        }
        Ok(league)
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
