//! The rows of a schedule whose teams have names, and their meaning in a league.

use common::tables::cell_name;
use jiff::civil::{Date, Time};

use super::labels;
use super::provenance::{self, Edits};
use super::rounds::{self, Sighting};
use super::row::{Field, Row, whole_number};
use crate::builder::PastGame;
use crate::format::section::Section;
use crate::format::times::{self, DateReader};
use crate::model::{
    Booking, DEFAULT_MINUTES, DateOrder, Entry, Game, Ground, Record, Source, Stamp, Status, Written, book,
};
use crate::platform::Layout;
use crate::value::{Value, too_large};
use crate::words::{self, key, place_key};
use crate::{ErrorKind, InputError, League, Schedule, results, zones};

#[derive(Clone, Debug, Default)]
pub struct Named {
    pub name: Option<String>,
    /// Those with two teams.
    pub rows: Vec<Row>,
    /// What holds for the whole schedule.
    pub settings: Section,
    /// The titles of the organiser's own columns, and the [remarks](Schedule::remarks).
    pub columns: Vec<String>,
    pub remarks: Vec<Vec<String>>,
    /// The place of each field's column. JSON has none.
    pub places: Vec<Option<usize>>,
    /// What the organiser has added to a workbook outside its table of games.
    pub addition: Option<String>,
    pub layout: Option<Layout>,
    /// The order of day and month that the header implies, and that the user has stated.
    pub header_order: Option<DateOrder>,
    pub stated_order: Option<DateOrder>,
    pub date_style: Option<String>,
    pub notices: Vec<String>,
}

/// What a game and an event have alike.
pub struct Common {
    pub date: Option<Date>,
    pub kick_off: Option<Time>,
    pub minutes: Option<usize>,
    pub revision: u32,
    pub record: Record,
    /// What its stamp shows, if it has one.
    pub edits: Option<Edits>,
}

impl Named {
    /// Sets aside headings, notes and byes.
    pub fn with_rows(mut self, rows: Vec<Row>) -> Result<Self, InputError> {
        for mut row in rows {
            let is_bye = row.teams().into_iter().any(words::is_bye);
            if is_bye && self.score(&row)?.is_some() {
                let field = if row.given(Field::HomeScore).is_some() { Field::HomeScore } else { Field::Score };
                return Err(self.locate(&row, field, row[field].error("a bye has no score")));
            }
            if is_bye || row.teams() == ["", ""] {
                let remark = [vec![if is_bye { String::new() } else { labels::note(&row) }], row.own].concat();
                self.remarks.extend(remark.iter().any(|cell| !cell.is_empty()).then_some(remark));
                continue;
            }
            if let Some(empty) = [Field::Home, Field::Away].into_iter().find(|&side| row.given(side).is_none()) {
                return Err(self.locate(
                    &row,
                    empty,
                    row[empty].error("this game has only one team; for a bye, write BYE"),
                ));
            }
            row.split_date();
            self.rows.push(row);
        }
        let most = League::MAX_GAMES + League::MAX_EVENTS;
        let message = format!("a schedule has 1 to {} games, and this one has {}", League::MAX_GAMES, self.rows.len());
        match self.rows.len() {
            0 => Err(InputError::new(message)),
            count if count > most => Err(too_large(None, message)),
            _ => Ok(self),
        }
    }

    /// `error`, with the cell that it is about.
    pub fn locate(&self, row: &Row, field: Field, error: InputError) -> InputError {
        match self.places.get(field as usize) {
            Some(Some(column)) => error.within(format_args!("cell {}", cell_name(*column, row.number))),
            Some(None) => error,
            None => error.within(format_args!("game {}", row.number)),
        }
    }

    /// The value of a cell that holds one.
    pub fn parsed<T>(
        &self,
        row: &Row,
        field: Field,
        parse: impl FnOnce(&Value) -> Result<T, InputError>,
    ) -> Result<Option<T>, InputError> {
        row.given(field).map(parse).transpose().map_err(|error| self.locate(row, field, error))
    }

    /// The rows of the round robin.
    pub fn games(&self, league: Option<&League>) -> Vec<&Row> {
        self.rows
            .iter()
            .zip(labels::events(&self.rows, league))
            .filter(|(_, event)| event.is_none())
            .map(|(row, _)| row)
            .collect()
    }

    pub fn past_games(&self) -> Vec<PastGame> {
        let past = |row: &Row| {
            let [home, away] = row.teams().map(str::to_owned);
            PastGame { round: row.round_number().unwrap_or(1), home, away }
        };
        self.games(None).into_iter().map(past).collect()
    }

    pub fn schedule<'a>(&self, league: &'a League) -> Result<Schedule<'a>, InputError> {
        let reader = self.date_reader(league)?;
        let rows = self.games(Some(league));
        let (games, commons) = self.placed_games(&rows, league, reader)?;
        let mut entries = Vec::new();
        let mut stamped = Vec::new();
        for ((row, game), mut common) in rows.iter().zip(games).zip(commons) {
            self.check_round(row, game, league)?;
            stamped.push(common.edits.take());
            entries.push((game, self.booking(row, game, common, league)?));
        }
        let odd = if stamped.iter().all(Option::is_some) {
            vec![false; rows.len()]
        } else {
            provenance::odd_ones(league, &entries)
        };
        for (((_, booking), edits), is_odd) in entries.iter_mut().zip(stamped).zip(odd) {
            let edits = edits.unwrap_or_else(|| provenance::without_stamp(&booking.record, is_odd));
            edits.apply(&mut booking.record, &mut booking.revision);
        }
        let (cancelled, entries) =
            entries.into_iter().partition(|(_, booking): &Entry| booking.record.status == Status::Cancelled);
        let mut schedule = Schedule {
            cancelled: complete(league, cancelled),
            columns: self.columns.clone(),
            has_result_columns: [Field::HomeScore, Field::Score, Field::Status]
                .iter()
                .any(|&field| matches!(self.places.get(field as usize), Some(Some(_)))),
            remarks: self.remarks.clone(),
            ..Schedule::from_entries(league, complete(league, entries))
        };
        if let (None, Some(season)) = (&league.season, self.settings.one("season")?) {
            schedule.season.clone_from(&season.text);
        }
        let days: Vec<_> = schedule.bookings.iter().filter_map(|booking| booking.date).collect();
        schedule.zone = self.settings.parsed("time_zone", |zone| zones::time_zone(zone, &days))?.or(schedule.zone);
        schedule.written_events = self.add_events(&mut schedule, reader)?;
        results::fill_in(&mut schedule);
        provenance::raise_revisions(&mut schedule);
        Ok(schedule)
    }

    /// The game of each of `rows`, in the round that the row or its date gives.
    pub fn placed_games(
        &self,
        rows: &[&Row],
        league: &League,
        reader: DateReader,
    ) -> Result<(Vec<Game>, Vec<Common>), InputError> {
        let mut sightings = Vec::new();
        let mut commons = Vec::new();
        for row in rows {
            let last = if league.is_inferred { League::MAX_ROUNDS } else { league.rounds() };
            let number = |value: &Value| {
                let number = row.round_number().filter(|number| (1..=last).contains(number));
                number.ok_or_else(|| value.is_not(&format!("a round of this league, which has rounds 1 to {last}")))
            };
            let teams = [self.team(row, Field::Home, league)?, self.team(row, Field::Away, league)?];
            if teams[0] == teams[1] {
                let error = row[Field::Away].error(format!("{} plays itself", row[Field::Home].text));
                return Err(self.locate(row, Field::Away, error));
            }
            let mut common = self.common(row, true, league.ground_of(teams[0]), reader)?;
            // A league has more rounds while some rule needs byes. A game that we wrote into one of those keeps its date
            // once the rule has gone, as one that was put off.
            let has_gone = |number: usize| teams.iter().any(|&team| number > league.calendar_of(team).rounds.len());
            let is_stranded = !league.is_inferred && common.date.is_some() && row.round_number().is_some_and(has_gone);
            let round = match &mut common.edits {
                Some(edits) if is_stranded => {
                    if edits.source == Source::League {
                        edits.source = Source::Repair;
                    }
                    None
                }
                _ => self.parsed(row, Field::Round, number)?,
            };
            sightings.push(Sighting {
                teams,
                round: round.map(|round| round - 1),
                date: common.date,
                kick_off: common.kick_off,
            });
            commons.push(common);
        }
        let game = |(Sighting { teams: [home, away], .. }, round): (&Sighting, usize)| Game {
            round,
            home: *home,
            away: *away,
        };
        Ok((sightings.iter().zip(rounds::assign(league, &sightings)).map(game).collect(), commons))
    }

    fn team(&self, row: &Row, side: Field, league: &League) -> Result<usize, InputError> {
        let name = &row[side];
        league.find_team(name).map_err(|error| {
            // A slip of the keys is seldom made twice.
            let is_recurring = self.rows.iter().filter(|other| other.teams().contains(&name.text.as_str())).count() > 1;
            let advice = format!(
                "{} is not a team of this league{} If it has left, list it again with its last day as `until`, or name \
                 it in another team's `replaces`",
                words::quote(&name.text),
                words::suggestion(&name.text, league.teams())
            );
            self.locate(
                row,
                side,
                if is_recurring { crate::value::fault(ErrorKind::UnknownName, name.line, advice) } else { error },
            )
        })
    }

    fn check_round(&self, row: &Row, game: Game, league: &League) -> Result<(), InputError> {
        match [game.home, game.away].into_iter().find(|&team| game.round >= league.calendar_of(team).rounds.len()) {
            None => Ok(()),
            Some(team) => {
                let rounds = league.calendar_of(team).rounds.len();
                let expected = format!("a round of {}, which has rounds 1 to {rounds}", league.division_of(team).name);
                Err(self.locate(row, Field::Round, row[Field::Round].is_not(&expected)))
            }
        }
    }

    /// `venue` is the ground that the league gives the row.
    pub fn common(
        &self,
        row: &Row,
        is_game: bool,
        venue: Option<&Ground>,
        reader: DateReader,
    ) -> Result<Common, InputError> {
        let record = self.record(row)?;
        let date = if record.is_date_open { None } else { self.parsed(row, Field::Date, |date| reader.date(date))? };
        let kick_off = if record.is_time_open { None } else { self.parsed(row, Field::KickOff, times::time)? };
        let minutes = |value: &Value| {
            let minutes =
                whole_number(value).map(|minutes| minutes as usize).filter(|minutes| (1..=1440).contains(minutes));
            minutes.ok_or_else(|| value.is_not("a whole number from 1 to 1440, as `minutes` must be"))
        };
        let whole = |value: &Value| whole_number(value).ok_or_else(|| value.is_not("a whole number"));
        let pitch = row[Field::Pitch].text.strip_suffix(".0").unwrap_or(&row[Field::Pitch].text);
        let written = Written {
            teams: is_game.then(|| row.teams()),
            date,
            kick_off,
            ground: &row[Field::Ground].text,
            pitch,
            record: &record,
        };
        // A file that names its time zone also names each length that is not the usual one.
        let usual_minutes = self.settings.has(&["time_zone"]).then_some(DEFAULT_MINUTES);
        Ok(Common {
            date,
            kick_off,
            minutes: self.parsed(row, Field::Minutes, minutes)?.or(usual_minutes),
            revision: self.parsed(row, Field::Revision, whole)?.unwrap_or(0),
            edits: provenance::by_stamp(row, Stamp::of(written), venue),
            record,
        })
    }

    fn booking(&self, row: &Row, game: Game, common: Common, league: &League) -> Result<Booking, InputError> {
        let Common { date, kick_off, minutes, revision, mut record, .. } = common;
        for (side, (team, name)) in [game.home, game.away].into_iter().zip(row.teams()).enumerate() {
            let team = &league.teams[team];
            let written = team.names().find(|own| key(own) == key(name)).filter(|_| !team.formers.is_empty());
            record.former[side] = written.map(str::to_owned);
        }
        let own = league.ground_of(game.home);
        let (ground, pitch) = ground_and_pitch(row, league);
        let mut booking = Booking {
            date,
            kick_off,
            minutes: minutes.unwrap_or_else(|| league.minutes(game.home, kick_off)),
            elsewhere: ground.filter(|listed| own.is_none_or(|own| place_key(&own.name) != place_key(listed))),
            duty: self.parsed(row, Field::Duty, |team| league.find_team(team))?,
            revision,
            record,
            ..Booking::default()
        };
        if let Some(pitch) = pitch {
            let here = own.filter(|ground| booking.elsewhere.is_none() && !ground.pitch_names.is_empty());
            let numbered = || whole_number(&pitch)?.checked_sub(1).map(|pitch| pitch as usize);
            booking.pitch = here.and_then(|ground| ground.pitch_named(&pitch.text)).or_else(numbered);
            match here {
                _ if booking.pitch.is_some() => {}
                None => booking.pitch_elsewhere = Some(pitch.text),
                Some(ground) => {
                    let known = words::names(ground.pitch_names.iter().map(String::as_str));
                    return Err(self.locate(row, Field::Pitch, pitch.is_not(&format!("one of the pitches {known}"))));
                }
            }
        }
        Ok(booking)
    }
}

/// A platform with one column for both has "Sports Centre, pitch 2".
pub fn ground_and_pitch(row: &Row, league: &League) -> (Option<String>, Option<Value>) {
    let ground = row.given(Field::Ground);
    let joined = ground.filter(|_| row.given(Field::Pitch).is_none()).and_then(|value| {
        let (name, pitch) = value.text.rsplit_once(", ")?;
        let is_known = league.ground_named(name).is_some_and(|id| league.grounds[id].pitch_named(pitch).is_some());
        is_known.then(|| (Some(name.to_owned()), Some(Value::new(pitch, value.line))))
    });
    joined.unwrap_or_else(|| (ground.map(|value| value.text.clone()), row.given(Field::Pitch).cloned()))
}

/// Gives each game whose date is left empty the league's.
fn complete(league: &League, entries: Vec<Entry>) -> Vec<Entry> {
    let games: Vec<Game> = entries.iter().map(|&(game, _)| game).collect();
    let is_given = |booking: &&Booking| booking.date.is_some() || booking.record.is_date_open;
    let given = entries.iter().map(|(_, booking)| Some(booking).filter(is_given).cloned()).collect();
    let merge = |((game, given), due): (Entry, Booking)| {
        let kick_off = given.kick_off.or(due.kick_off).filter(|_| !given.record.is_time_open);
        let pitch = given.pitch.or(due.pitch).filter(|_| given.pitch.is_some() || given.elsewhere.is_none());
        (game, Booking { date: due.date, kick_off, pitch, is_overflow: due.is_overflow, ..given })
    };
    entries.iter().cloned().zip(book(league, &games, given)).map(merge).collect()
}
