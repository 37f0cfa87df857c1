//! A schedule's games and events as they are published.

use jiff::civil::{Date, Time};

use super::booking::Booking;
use super::event::{Entrant, Event};
use super::fixture::Fixture;
use super::game::Game;
use super::league::League;
use super::record::Record;
use super::schedule::Schedule;
use super::slots::DEFAULT_MINUTES;
use crate::order::OrderByKey;
use crate::words;

impl Schedule<'_> {
    /// The games as they are published, in the order of [`games`](Self::games).
    pub fn fixtures(&self) -> Vec<Fixture> {
        (0..self.games.len()).map(|at| self.fixture(at)).collect()
    }

    /// The games that will not be played.
    pub fn cancelled(&self) -> Vec<Fixture> {
        self.cancelled.iter().map(|(game, booking)| self.fixture_of(*game, booking)).collect()
    }

    /// Its cup ties and play-offs. A side that the results do not yet give is a placeholder, such as `1st`.
    pub fn events(&self) -> Vec<Fixture> {
        self.events.iter().map(|event| self.event_fixture(event)).collect()
    }

    /// Whether any game has a score.
    pub fn has_results(&self) -> bool {
        self.bookings.iter().any(|booking| booking.record.result().is_some())
    }

    /// All three with their records, as a file lists them: by round, and then the events.
    pub(crate) fn rows(&self) -> Vec<(Fixture, &Record)> {
        let mut games: Vec<_> = self.all_entries().collect();
        games.order_by_key(|(game, _)| (game.round, self.league.teams[game.home].division));
        let games = games.into_iter().map(|(game, booking)| (self.fixture_of(game, booking), &booking.record));
        games.chain(self.events.iter().map(|event| (self.event_fixture(event), &event.record))).collect()
    }

    pub(crate) fn fixture(&self, at: usize) -> Fixture {
        self.fixture_of(self.games[at], &self.bookings[at])
    }

    /// The names under which host and guest play a game.
    pub(crate) fn names_in<'s>(&'s self, game: Game, booking: &'s Booking) -> [&'s str; 2] {
        let name = |side: usize, team: usize| {
            booking.record.former[side].as_deref().unwrap_or_else(|| self.league.teams[team].name_on(booking.date))
        };
        [name(0, game.home), name(1, game.away)]
    }

    pub(crate) fn fixture_of(&self, game: Game, booking: &Booking) -> Fixture {
        let league = self.league;
        let ground = league.ground_of(game.home);
        let pitch_name = |pitch: usize| {
            let named = ground.filter(|_| booking.elsewhere.is_none()).and_then(|ground| ground.pitch_names.get(pitch));
            named.cloned().unwrap_or_else(|| (pitch + 1).to_string())
        };
        let [home, away] = self.names_in(game, booking).map(str::to_owned);
        Fixture {
            round: game.round + 1,
            home,
            away,
            division: Some(league.division_of(game.home).name.clone()).filter(|name| !name.is_empty()),
            ground: booking.elsewhere.clone().or_else(|| Some(ground?.name.clone())),
            pitch: booking.pitch.map(|pitch| pitch + 1),
            pitch_name: booking.pitch.map(pitch_name).or_else(|| booking.pitch_elsewhere.clone()),
            duty: booking.duty.map(|team| league.teams[team].name_on(booking.date).to_owned()),
            revision: booking.revision,
            ..self.timed(booking.date, booking.kick_off, booking.minutes, &booking.record)
        }
    }

    pub(crate) fn event_fixture(&self, event: &Event) -> Fixture {
        let [home, away] = event.sides.each_ref().map(|side| side.title(self.league, event.date).to_owned());
        Fixture {
            event: Some(event.name.clone()),
            home,
            away,
            ground: event.ground_name(self.league).map(str::to_owned),
            pitch_name: event.pitch.clone(),
            revision: event.revision,
            ..self.timed(event.date, event.kick_off, event.minutes, &event.record)
        }
    }

    /// What a game and an event have alike.
    fn timed(&self, date: Option<Date>, kick_off: Option<Time>, minutes: usize, record: &Record) -> Fixture {
        let is_timed = date.and(kick_off).is_some();
        let cells = self.columns.iter().zip(&record.own).filter(|(_, cell)| !cell.is_empty());
        Fixture {
            date: date.map(|date| date.to_string()),
            kick_off: kick_off.map(words::clock),
            time_zone: self.zone_name().filter(|_| is_timed).map(str::to_owned),
            minutes: Some(minutes).filter(|&minutes| is_timed && minutes != DEFAULT_MINUTES),
            date_tbc: record.is_date_open,
            time_tbc: record.is_time_open,
            home_score: record.score.map(|score| score[0]),
            away_score: record.score.map(|score| score[1]),
            status: Some(record.status_text.clone()).filter(|status| !status.is_empty()),
            columns: cells.map(|(title, cell)| (title.clone(), cell.clone())).collect(),
            ..Fixture::default()
        }
    }
}

impl Entrant {
    pub fn title<'a>(&'a self, league: &'a League, date: Option<Date>) -> &'a str {
        match self {
            Self::Team(team) => league.teams[*team].name_on(date),
            Self::Other(title) | Self::Place { title, .. } | Self::Outcome { title, .. } => title,
        }
    }
}

impl Event {
    pub fn ground_name<'a>(&'a self, league: &'a League) -> Option<&'a str> {
        self.ground.as_deref().or_else(|| Some(&league.ground_of(self.sides[0].team()?)?.name))
    }
}
