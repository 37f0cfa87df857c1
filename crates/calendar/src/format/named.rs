//! The games of a schedule whose teams have names, and their meaning in a league.

use super::section::Section;
use super::times::{self, Order};
use crate::builder::PastGame;
use crate::model::{Booking, DEFAULT_MINUTES, Game, book};
use crate::value::Value;
use crate::words::{self, key, place_key};
use crate::{InputError, League, Schedule, zones};

#[derive(Clone, Debug)]
pub struct Named {
    pub name: Option<String>,
    pub rows: Vec<Row>,
    /// What holds for the whole schedule.
    pub settings: Section,
}

/// One game. A value that the file lacks is empty.
#[derive(Clone, Debug)]
pub struct Row {
    pub round: Value,
    pub home: Value,
    pub away: Value,
    pub date: Value,
    pub kick_off: Value,
    pub pitch: Value,
    pub revision: Value,
    pub ground: Value,
    pub division: Value,
    pub duty: Value,
    pub minutes: Value,
}

impl Named {
    pub fn schedule<'a>(&self, league: &'a League) -> Result<Schedule<'a>, InputError> {
        let order = Order::shown_by(self.rows.iter().map(|row| row.date.text.as_str()));
        let has_zone = self.settings.has(&["time_zone"]);
        let read = self.rows.iter().map(|row| row.read(league, order, has_zone)).collect::<Result<Vec<_>, _>>()?;
        let games: Vec<Game> = read.iter().map(|&(game, _)| game).collect();
        let dated = read.iter().map(|(_, booking)| booking.date.map(|_| booking.clone())).collect();
        let merge = |((game, given), due): ((Game, Booking), Booking)| {
            let kick_off = given.kick_off.or(due.kick_off);
            (
                game,
                Booking {
                    date: due.date,
                    kick_off,
                    pitch: given.pitch.or(due.pitch),
                    is_overflow: due.is_overflow,
                    ..given
                },
            )
        };
        let bookings = book(league, &games, dated);
        let mut schedule = Schedule::from_entries(league, read.into_iter().zip(bookings).map(merge).collect());
        if let (None, Some(season)) = (&league.season, self.settings.one("season")?) {
            schedule.season.clone_from(&season.text);
        }
        let days: Vec<_> = schedule.bookings.iter().filter_map(|booking| booking.date).collect();
        schedule.zone = self.settings.parsed("time_zone", |zone| zones::time_zone(zone, &days))?.or(schedule.zone);
        Ok(schedule)
    }

    pub fn past_games(&self) -> Vec<PastGame> {
        let past = |row: &Row| PastGame {
            round: row.round_number().unwrap_or(1),
            home: row.home.text.clone(),
            away: row.away.text.clone(),
        };
        self.rows.iter().map(past).collect()
    }
}

impl Row {
    /// From the cells in the order of the fields. A spreadsheet's date cell may hold the time too.
    pub fn new(
        [round, home, away, mut date, mut kick_off, pitch, revision, ground, division, duty, minutes]: [Value; 11],
    ) -> Self {
        if let Some((day, time)) = date.text.rsplit_once([' ', 'T']).filter(|(_, time)| time.contains(':')) {
            if kick_off.text.is_empty() {
                kick_off = Value::new(time, date.line);
            }
            date = Value::new(day, date.line);
        }
        Self { round, home, away, date, kick_off, pitch, revision, ground, division, duty, minutes }
    }

    /// The number in "7", "Round 7" or "7. Spieltag", if there is exactly one.
    pub fn round_number(&self) -> Option<usize> {
        let text = self.round.text.strip_suffix(".0").unwrap_or(&self.round.text);
        let mut numbers = text.split(|character: char| !character.is_ascii_digit()).filter(|digits| !digits.is_empty());
        numbers.next().filter(|_| numbers.next().is_none() && !text.starts_with('-'))?.parse().ok()
    }

    fn game(&self, league: &League) -> Result<Game, InputError> {
        let no_round =
            |rounds: usize| self.round.is_not(&format!("a round of this league, which has rounds 1 to {rounds}"));
        let number = self.round_number().filter(|number| (1..=league.rounds()).contains(number));
        let number = number.ok_or_else(|| no_round(league.rounds()))?;
        if self.home.text.is_empty() || self.away.text.is_empty() {
            return Err(self.home.error(format!("a game of round {number} has only one team; a bye needs no row")));
        }
        let game = Game { round: number - 1, home: league.find_team(&self.home)?, away: league.find_team(&self.away)? };
        if game.home == game.away {
            return Err(self.home.error(format!("{} plays itself in round {number}", self.home.text)));
        }
        for team in [game.home, game.away] {
            let rounds = league.calendar_of(team).rounds.len();
            if number > rounds {
                let division = &league.division_of(team).name;
                return Err(self.round.is_not(&format!("a round of {division}, which has rounds 1 to {rounds}")));
            }
        }
        Ok(game)
    }

    /// A file that names its time zone also names each length that is not the usual one.
    fn read(&self, league: &League, order: Option<Order>, has_zone: bool) -> Result<(Game, Booking), InputError> {
        fn given(value: &Value) -> Option<&Value> {
            Some(value).filter(|value| !value.text.is_empty())
        }
        let game = self.game(league)?;
        let ground = league.ground_of(game.home);
        let kick_off = given(&self.kick_off).map(times::time).transpose()?;
        let whole = |value: &Value| whole_number(value).ok_or_else(|| value.is_not("a whole number"));
        let minutes = |value: &Value| {
            let minutes =
                whole_number(value).map(|minutes| minutes as usize).filter(|minutes| (1..=1440).contains(minutes));
            minutes.ok_or_else(|| value.is_not("a whole number from 1 to 1440, as `minutes` must be"))
        };
        let usual_minutes = if has_zone { DEFAULT_MINUTES } else { league.minutes(game.home, kick_off) };
        let is_elsewhere = |listed: &&Value| ground.is_none_or(|own| place_key(&own.name) != place_key(&listed.text));
        let mut booking = Booking {
            date: given(&self.date).map(|date| times::date_in(date, order)).transpose()?,
            kick_off,
            minutes: given(&self.minutes).map(minutes).transpose()?.unwrap_or(usual_minutes),
            pitch: None,
            pitch_elsewhere: None,
            is_overflow: false,
            elsewhere: given(&self.ground).filter(is_elsewhere).map(|listed| listed.text.clone()),
            duty: given(&self.duty).map(|team| league.find_team(team)).transpose()?,
            revision: given(&self.revision).map(whole).transpose()?.unwrap_or(0),
        };
        if let Some(pitch) = given(&self.pitch) {
            let names = ground.filter(|_| booking.elsewhere.is_none()).map_or(&[][..], |ground| &ground.pitch_names);
            let is_named =
                |name: &String| [&pitch.text[..], pitch.text.trim_start_matches('\'')].map(key).contains(&key(name));
            let numbered = || whole_number(pitch)?.checked_sub(1).map(|pitch| pitch as usize);
            match names.iter().position(is_named).or_else(numbered) {
                None if names.is_empty() && ground.is_none_or(|_| booking.elsewhere.is_some()) => {
                    booking.pitch_elsewhere = Some(pitch.text.clone());
                }
                None => {
                    let known = words::names(names.iter().map(String::as_str));
                    let known = if names.is_empty() {
                        "a whole number from 1".to_owned()
                    } else {
                        format!("one of the pitches {known}")
                    };
                    return Err(pitch.is_not(&known));
                }
                found => booking.pitch = found,
            }
        }
        Ok((game, booking))
    }
}

/// A spreadsheet may write 15 as `15.0`.
fn whole_number(value: &Value) -> Option<u32> {
    value.text.strip_suffix(".0").unwrap_or(&value.text).parse().ok()
}
