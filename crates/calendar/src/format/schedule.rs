//! Schedules as files: ours in JSON, CSV or xlsx, edited or not, and openfootball seasons.

use serde::Deserialize;

use common::tables::{Column, Table};

use super::{robinx, values};
use crate::draft::section::{Section, Value};
use crate::draft::times::{self, Order};
use crate::draft::zones;
use crate::rules::{Booking, Game, Timing, book};
use crate::{Draft, InputError, League, Schedule, words};

const ROUND: Column = ("round", &["round", "matchday", "match_day", "round_number", "week"]);
const HOME: Column = ("home", &["home", "home_team", "host", "team1", "team_1"]);
const AWAY: Column = ("away", &["away", "away_team", "guest", "team2", "team_2"]);
const COLUMNS: [Column; 8] = [
    ROUND,
    HOME,
    AWAY,
    ("date", &["date"]),
    ("kick_off", &["kick_off", "kickoff", "time"]),
    ("pitch", &["pitch"]),
    ("revision", &["revision"]),
    ("ground", &["ground", "venue", "stadium"]),
];

/// What holds for a whole schedule, though a table has it on every row.
const SETTINGS: [Column; 4] = [
    ("name", &["league_name"]),
    ("season", &["first_season"]),
    ("time_zone", &["time_zone", "timezone"]),
    ("minutes", &["event_minutes"]),
];

/// The games in a file, before they are matched with a league.
#[derive(Clone, Debug)]
pub struct Listing(Source);

#[derive(Clone, Debug)]
enum Source {
    Named(Named),
    Numbered(robinx::Solution),
}

/// Games whose teams have names.
#[derive(Clone, Debug)]
struct Named {
    name: Option<String>,
    entries: Vec<Entry>,
    settings: Section,
}

/// A value for each of [`COLUMNS`]; empty if there is none.
#[derive(Clone, Debug)]
struct Entry([Value; 8]);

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
    pitch: Option<u32>,
    revision: Option<u32>,
    ground: Option<String>,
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
        agree(&mut settings, "minutes", file.games.iter().filter_map(|game| text(Some(&game.minutes?.to_string()))))?;
        let entry = |game: JsonGame| {
            let round = game.round.as_str().map_or(game.round.to_string(), str::to_owned);
            let number = |number: Option<u32>| number.map(|number| number.to_string());
            let cells = [
                Some(round),
                Some(game.home),
                Some(game.away),
                game.date,
                game.kick_off,
                number(game.pitch),
                number(game.revision),
                game.ground,
            ];
            Entry(cells.map(|cell| Value::new(&cell.unwrap_or_default(), None)))
        };
        Self::new(file.name, file.games.into_iter().map(entry).collect(), settings)
    }

    /// Reads a table with the columns `round`, `home` and `away`, and perhaps `date`, `kick-off`,
    /// `ground`, `pitch`, `revision`, `time_zone`, `event_minutes`, `first_season` and `league_name`.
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
        let entries = (0..columns[0].len())
            .map(|row| Entry(std::array::from_fn(|column| columns[column][row].clone())).with_time_apart());
        let mut settings = Section::default();
        SETTINGS.iter().try_for_each(|column| agree(&mut settings, column.0, values(table, column)?))?;
        // A row without teams is a heading or a note.
        Self::new(
            settings.one("name")?.map(|name| name.text.clone()),
            entries.filter(|Entry([_, home, away, ..])| !(home.text.is_empty() && away.text.is_empty())).collect(),
            settings,
        )
    }

    fn new(name: Option<String>, entries: Vec<Entry>, settings: Section) -> Result<Self, InputError> {
        const MOST_GAMES: usize = 20_000;
        if !(1..=MOST_GAMES).contains(&entries.len()) {
            return Err(InputError::new(format!(
                "a schedule has 1 to {MOST_GAMES} games, and this one has {}",
                entries.len()
            )));
        }
        Ok(Self(Source::Named(Named { name, entries, settings })))
    }

    /// A league of the teams listed, whose only rule is that of a single or a double round robin.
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
            Source::Named(named) => named.league(time_zone.unwrap_or_default()),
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

impl Named {
    fn league(&self, time_zone: &str) -> Result<League, InputError> {
        let mut names: Vec<&Value> = self
            .entries
            .iter()
            .flat_map(|Entry([_, home, away, ..])| [home, away])
            .filter(|name| !name.text.is_empty())
            .collect();
        names.sort_by_cached_key(|name| words::key(&name.text));
        names.dedup_by_key(|name| words::key(&name.text));
        let mut draft = Draft::default();
        for &name in &names {
            let mut team = Section::default();
            team.set("name", name.clone());
            draft.teams.push(team);
        }
        let last_round =
            self.entries.iter().filter_map(|Entry([round, ..])| round_number(&round.text)).max().unwrap_or(0);
        draft.set("format.legs", if last_round > names.len() { "2" } else { "1" })?;
        draft.set("dates.time_zone", time_zone)?;
        draft.set("format.phased", "false")?;
        draft.set("name", self.name.as_deref().unwrap_or_default())?;
        Ok(League { rules: Vec::new(), ..draft.build()? })
    }

    fn schedule<'a>(&self, league: &'a League) -> Result<Schedule<'a>, InputError> {
        let order = Order::shown_by(self.entries.iter().map(|Entry([_, _, _, date, ..])| date.text.as_str()));
        let read = self.entries.iter().map(|entry| entry.read(league, order)).collect::<Result<Vec<_>, _>>()?;
        let games: Vec<Game> = read.iter().map(|&(game, _)| game).collect();
        let bookings = book(league, &games, read.iter().map(|&(_, booking)| booking.date.map(|_| booking)).collect());
        let merged = read.iter().zip(bookings).map(|(&(game, given), due)| {
            (
                game,
                Booking {
                    date: due.date,
                    kick_off: given.kick_off.or(due.kick_off),
                    pitch: given.pitch.or(due.pitch),
                    ..given
                },
            )
        });
        let listed = games.iter().zip(&self.entries).map(|(&game, Entry([.., ground]))| (game, ground.text.clone()));
        let is_elsewhere = |(game, listed): &(Game, String)| {
            let own = league.teams[game.home].ground.map(|ground| words::place_key(&league.grounds[ground].name));
            !listed.is_empty() && own != Some(words::place_key(listed))
        };
        let mut schedule = Schedule::with_bookings(league, merged.collect());
        schedule.elsewhere = listed.filter(is_elsewhere).collect();
        if let (None, Some(season)) = (&league.season, self.settings.one("season")?) {
            schedule.season.clone_from(&season.text);
        }
        let days: Vec<_> = schedule.bookings.iter().filter_map(|booking| booking.date).collect();
        let minutes = self.settings.number("minutes", 1..=1440)?;
        match self.settings.parsed("time_zone", |zone| zones::time_zone(zone, &days))? {
            None => schedule.timing.minutes = minutes.or(schedule.timing.minutes),
            zone => schedule.timing = Timing { zone, minutes },
        }
        Ok(schedule)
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

impl Entry {
    /// A spreadsheet's date cell may hold the time too.
    fn with_time_apart(mut self) -> Self {
        let Self([_, _, _, date, kick_off, ..]) = &mut self;
        if let Some((day, time)) = date.text.rsplit_once([' ', 'T']).filter(|(_, time)| time.contains(':')) {
            if kick_off.text.is_empty() {
                *kick_off = Value::new(time, date.line);
            }
            *date = Value::new(day, date.line);
        }
        self
    }

    fn read(&self, league: &League, order: Option<Order>) -> Result<(Game, Booking), InputError> {
        let Self([round, home, away, date, kick_off, pitch, revision, _]) = self;
        let number = round_number(&round.text).filter(|number| (1..=league.rounds()).contains(number));
        let number = number.ok_or_else(|| {
            round.is_not(&format!("a round of this league, which has rounds 1 to {}", league.rounds()))
        })?;
        if home.text.is_empty() || away.text.is_empty() {
            return Err(home.error(format!("a game of round {number} has only one team; a rest needs no row")));
        }
        let game = Game { round: number - 1, home: league.find_team(home)?, away: league.find_team(away)? };
        if game.home == game.away {
            return Err(home.error(format!("{} plays itself in round {number}", home.text)));
        }
        let given = |value: &Value| !value.text.is_empty();
        let whole = |value: &Value| value.text.parse::<u32>().map_err(|_| value.is_not("a whole number"));
        let booking = Booking {
            date: given(date).then(|| times::date_in(date, order)).transpose()?,
            kick_off: given(kick_off).then(|| times::time(kick_off)).transpose()?,
            pitch: given(pitch).then(|| whole(pitch)).transpose()?.map(|pitch| pitch as usize),
            revision: given(revision).then(|| whole(revision)).transpose()?.unwrap_or(0),
        };
        Ok((game, booking))
    }
}

/// The number in "7", "Round 7" or "7. Spieltag", if there is exactly one.
fn round_number(text: &str) -> Option<usize> {
    let text = text.strip_suffix(".0").unwrap_or(text);
    let mut numbers = text.split(|sign: char| !sign.is_ascii_digit()).filter(|digits| !digits.is_empty());
    numbers.next().filter(|_| numbers.next().is_none() && !text.starts_with('-'))?.parse().ok()
}
