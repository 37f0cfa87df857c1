//! Schedules as files: ours in JSON, CSV or xlsx, edited or not, and openfootball seasons.

use serde::Deserialize;

use common::tables::{Column, Table};

use super::named::{Named, Row};
use super::section::Section;
use super::{inference, robinx, values};
use crate::builder::PastGame;
use crate::value::{Value, too_large};
use crate::{InputError, League, Schedule, words};

const ROUND: Column = ("round", &["round", "matchday", "match_day", "round_number", "week"]);
const HOME: Column = ("home", &["home", "home_team", "host", "team1", "team_1"]);
const AWAY: Column = ("away", &["away", "away_team", "guest", "team2", "team_2"]);
/// In the order of the fields of [`Row`].
const COLUMNS: [Column; 11] = [
    ROUND,
    HOME,
    AWAY,
    ("date", &["date"]),
    ("kick_off", &["kick_off", "kickoff", "time"]),
    ("pitch", &["pitch"]),
    ("revision", &["revision"]),
    ("ground", &["ground", "venue", "stadium"]),
    ("division", &["division"]),
    ("duty", &["duty"]),
    ("minutes", &["event_minutes"]),
];

/// What holds for a whole schedule, though a table has it on every row.
const SETTINGS: [Column; 3] =
    [("name", &["league_name"]), ("season", &["first_season"]), ("time_zone", &["time_zone", "timezone"])];

/// The games in a file, before they are matched with a league.
#[derive(Clone, Debug)]
pub struct Listing(Source);

#[derive(Clone, Debug)]
enum Source {
    Named(Named),
    Numbered(robinx::Solution),
}

#[derive(Deserialize)]
struct JsonFile {
    version: Option<u32>,
    #[serde(alias = "league")]
    name: Option<String>,
    season: Option<serde_json::Value>,
    #[serde(alias = "matches")]
    games: Vec<JsonGame>,
}

#[derive(Deserialize)]
struct JsonGame {
    round: serde_json::Value,
    #[serde(alias = "team1")]
    home: String,
    #[serde(alias = "team2")]
    away: String,
    date: Option<String>,
    #[serde(alias = "time")]
    kick_off: Option<String>,
    time_zone: Option<String>,
    minutes: Option<u32>,
    pitch: Option<serde_json::Value>,
    revision: Option<u32>,
    ground: Option<String>,
    division: Option<String>,
    duty: Option<String>,
}

impl Listing {
    /// Reads our JSON, or a season of openfootball's.
    ///
    /// # Errors
    /// If it is neither, or is of a later version.
    pub fn from_json(text: &str) -> Result<Self, InputError> {
        common::check_table_count(text)?;
        let file: JsonFile = serde_json::from_str(text)
            .map_err(|error| InputError::new(format!("this is not a schedule in JSON: {error}")))?;
        if let Some(version) = file.version.filter(|&version| version != crate::render::JSON_VERSION) {
            return Err(InputError::new(format!(
                "this schedule is of version {version}, which this release does not read"
            )));
        }
        let mut settings = Section::default();
        let text = |text: Option<&str>| text.map(|text| Value::new(text, None));
        agree(&mut settings, "season", text(file.season.as_ref().and_then(|season| season.as_str())))?;
        agree(&mut settings, "time_zone", file.games.iter().filter_map(|game| text(game.time_zone.as_deref())))?;
        let row = |game: JsonGame| {
            let plain = |value: serde_json::Value| value.as_str().map_or(value.to_string(), str::to_owned);
            let number = |number: Option<u32>| number.map(|number| number.to_string());
            let cells = [
                Some(plain(game.round)),
                Some(game.home),
                Some(game.away),
                game.date,
                game.kick_off,
                game.pitch.map(plain),
                number(game.revision),
                game.ground,
                game.division,
                game.duty,
                number(game.minutes),
            ];
            Row::new(cells.map(|cell| Value::new(&cell.unwrap_or_default(), None)))
        };
        Self::new(file.name, file.games.into_iter().map(row).collect(), settings)
    }

    /// Reads a table with the columns `round`, `home` and `away`, and perhaps `division`, `date`, `kick-off`,
    /// `ground`, `pitch`, `duty`, `revision`, `time_zone`, `event_minutes`, `first_season` and `league_name`.
    ///
    /// # Errors
    /// If there is no such header, or a row does not fit it.
    pub fn from_csv(text: &str) -> Result<Self, InputError> {
        Self::from_table(&Table::from_csv(text, &COLUMNS[..3], &COLUMNS)?)
    }

    /// Reads the same from the visible sheet of a workbook that has most of those columns.
    ///
    /// # Errors
    /// If it is not a workbook, or no sheet has such a header.
    pub fn from_xlsx(bytes: &[u8]) -> Result<Self, InputError> {
        Self::from_table(&Table::from_xlsx(bytes, &COLUMNS[..3], &COLUMNS)?)
    }

    /// Reads a RobinX solution, whose teams are numbered from 0 in the league's order.
    ///
    /// # Errors
    /// If it is not one.
    pub fn from_robinx(xml: &str) -> Result<Self, InputError> {
        Ok(Self(Source::Numbered(robinx::Solution::parse(xml)?)))
    }

    fn from_table(table: &Table) -> Result<Self, InputError> {
        let columns = COLUMNS.iter().map(|column| values(table, column)).collect::<Result<Vec<_>, _>>()?;
        let rows =
            (0..columns[0].len()).map(|row| Row::new(std::array::from_fn(|column| columns[column][row].clone())));
        // A row without teams is a heading or a note.
        let rows = rows.filter(|row| !(row.home.text.is_empty() && row.away.text.is_empty())).collect();
        let mut settings = Section::default();
        SETTINGS.iter().try_for_each(|column| agree(&mut settings, column.0, values(table, column)?))?;
        Self::new(settings.text("name")?, rows, settings)
    }

    fn new(name: Option<String>, rows: Vec<Row>, settings: Section) -> Result<Self, InputError> {
        let message = || format!("a schedule has 1 to {} games, and this one has {}", League::MAX_GAMES, rows.len());
        match rows.len() {
            0 => Err(InputError::new(message())),
            1..=League::MAX_GAMES => Ok(Self(Source::Named(Named { name, rows, settings }))),
            _ => Err(too_large(None, message())),
        }
    }

    pub(super) fn past_games(&self) -> Result<Vec<PastGame>, InputError> {
        match &self.0 {
            Source::Named(named) => Ok(named.past_games()),
            Source::Numbered(_) => Err(InputError::invalid("`previous` needs a schedule whose teams have names")),
        }
    }

    /// A league of the teams and divisions listed, whose only rule is the format that their games suggest.
    ///
    /// # Errors
    /// If there are too few teams or too many.
    pub fn league(&self) -> Result<League, InputError> {
        self.league_in(None)
    }

    /// The same, with this time zone in place of any that the schedule names.
    ///
    /// # Errors
    /// As [`league`](Self::league), or if there is no such zone.
    pub fn league_in(&self, time_zone: Option<&str>) -> Result<League, InputError> {
        match &self.0 {
            Source::Named(named) => inference::league(named, time_zone.unwrap_or_default()),
            Source::Numbered(numbered) => numbered.league(),
        }
    }

    /// The schedule of `league` that this is. A game without a date gets the league's.
    ///
    /// # Errors
    /// If a team or a round is not the league's, or a date or a time cannot be read.
    pub fn schedule<'a>(&self, league: &'a League) -> Result<Schedule<'a>, InputError> {
        match &self.0 {
            Source::Named(named) => named.schedule(league),
            Source::Numbered(numbered) => numbered.schedule(league),
        }
    }

    /// Where the file says something that its `schedule` does not bear out.
    pub fn notices(&self, schedule: &Schedule<'_>) -> Vec<String> {
        match &self.0 {
            Source::Named(_) => Vec::new(),
            Source::Numbered(numbered) => numbered.notices(schedule),
        }
    }
}

/// Sets `key` to what all of `values` say, leaving aside the empty ones.
fn agree(settings: &mut Section, key: &str, values: impl IntoIterator<Item = Value>) -> Result<(), InputError> {
    let mut given = values.into_iter().filter(|value| !value.text.is_empty());
    let Some(first) = given.next() else { return Ok(()) };
    if let Some(other) = given.find(|other| words::key(&other.text) != words::key(&first.text)) {
        return Err(
            other.is_not(&format!("{}, as in the other games; a schedule has one `{key}`", words::quote(&first.text)))
        );
    }
    settings.set(key, first);
    Ok(())
}
