//! Games, and when and where they are played.

use std::collections::HashMap;

use serde::Serialize;

use super::{Booking, League, Timing, book};
use crate::InputError;

const MOST_CLASHES_NAMED: usize = 10;

/// A game by numbers, all from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game {
    /// Its round.
    pub round: usize,
    /// The host's place in [`League::teams`].
    pub home: usize,
    /// The guest's.
    pub away: usize,
}

/// Games between the teams of a league, in its rounds. Whether they make a good season, or a whole
/// one, is for [`check`](crate::check()) to say.
#[derive(Clone, Debug)]
pub struct Schedule<'a> {
    pub(crate) league: &'a League,
    /// By round, and then by time.
    pub(crate) games: Vec<Game>,
    /// One for each game.
    pub(crate) bookings: Vec<Booking>,
    /// The games that are listed at another ground than their host's.
    pub(crate) elsewhere: HashMap<Game, String>,
    /// The season that its events are known by. It stays as it was first published, whatever becomes of the dates.
    pub(crate) season: String,
    pub(crate) timing: Timing,
}

/// A game as it is published.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fixture {
    /// Its round, from 1.
    pub round: usize,
    /// The host.
    pub home: String,
    /// The guest.
    pub away: String,
    /// As `2027-08-22`.
    pub date: Option<String>,
    /// The local time, as `15:00`.
    pub kick_off: Option<String>,
    /// The zone of that time, as `Europe/Rome`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    /// The length of its event, if that is not two hours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<usize>,
    /// The host's ground, or else its city.
    pub ground: Option<String>,
    /// The pitch from 1, where the ground has several.
    pub pitch: Option<usize>,
    /// How many times rescheduling has changed it.
    pub revision: u32,
}

impl<'a> Schedule<'a> {
    /// Gives `games` the dates, times and pitches that `league` has for them.
    ///
    /// # Errors
    /// If a team or a round is not the league's, or a team plays itself.
    pub fn new(league: &'a League, games: impl IntoIterator<Item = Game>) -> Result<Self, InputError> {
        let games: Vec<Game> = games.into_iter().collect();
        let is_foreign = |game: &&Game| {
            game.round >= league.rounds() || game.home.max(game.away) >= league.teams.len() || game.home == game.away
        };
        match games.iter().find(is_foreign) {
            Some(game) => Err(InputError::new(format!("{game:?} is not a game of this league"))),
            None => Ok(Self::booked(league, games)),
        }
    }

    pub(crate) fn booked(league: &'a League, games: Vec<Game>) -> Self {
        let bookings = book(league, &games, vec![None; games.len()]);
        Self::with_bookings(league, games.into_iter().zip(bookings).collect())
    }

    pub(crate) fn with_bookings(league: &'a League, mut entries: Vec<(Game, Booking)>) -> Self {
        entries.sort_by_key(|(game, booking)| (game.round, booking.date, booking.kick_off, booking.pitch, *game));
        let (games, bookings) = entries.into_iter().unzip();
        let timing = Timing { zone: league.timing.zone.clone().or(league.assumed_zone.clone()), ..league.timing };
        let schedule = Self { league, games, bookings, elsewhere: HashMap::new(), season: String::new(), timing };
        Self { season: league.season.clone().unwrap_or_else(|| schedule.first_year()), ..schedule }
    }

    /// The year of its first round, or nothing if it has no dates.
    pub(crate) fn first_year(&self) -> String {
        /// A host with a weekday of its own plays this many days at most from the day of the round.
        const SPREAD: i32 = 3;
        let first_game = self.bookings.iter().find_map(|booking| booking.date);
        let first_day = self.league.dates.as_ref().map(|dates| dates.days[0].date);
        let is_kept = self.games.first().is_none_or(|game| game.round > 0);
        let first_day =
            first_day.filter(|&day| is_kept || first_game.is_none_or(|date| (date - day).get_days().abs() <= SPREAD));
        first_day.or(first_game).map_or(String::new(), |date| date.year().to_string())
    }

    /// Its time zone and length of games, where the league does not state others.
    pub(crate) fn league_timing(&self) -> Timing {
        let stated = &self.league.timing;
        let minutes = stated.minutes.or(self.timing.minutes.filter(|_| !self.league.is_dated()));
        Timing { zone: stated.zone.clone().or(self.timing.zone.clone()), minutes }
    }

    pub(crate) fn is_retimed_by_league(&self) -> bool {
        let timing = self.league_timing();
        (timing.zone_name(), timing.length()) != (self.timing.zone_name(), self.timing.length())
    }

    /// The same games in the league's time zone and with its length of games. If a file gave others, the revision
    /// of each game with a time goes up, so that calendars replace its event.
    #[must_use]
    pub fn in_league_time(mut self) -> Self {
        if self.is_retimed_by_league() {
            self.timing = self.league_timing();
            for booking in self.bookings.iter_mut().filter(|booking| booking.kick_off.is_some()) {
                booking.revision = booking.revision.saturating_add(1);
            }
        }
        self
    }

    /// Whether it has games with times, in no zone or in one that is only [assumed](League::assume_time_zone).
    pub fn lacks_time_zone(&self) -> bool {
        let is_stated = self.league.timing.zone.is_some()
            || (self.timing.zone.is_some() && self.timing.zone != self.league.assumed_zone);
        !is_stated && self.bookings.iter().any(|booking| booking.date.is_some() && booking.kick_off.is_some())
    }

    /// The league that it is for.
    pub fn league(&self) -> &'a League {
        self.league
    }

    /// The games, by round and then by time.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The games as they are published, in the same order.
    pub fn fixtures(&self) -> Vec<Fixture> {
        (0..self.games.len()).map(|at| self.fixture(at)).collect()
    }

    /// What the rules, which go by rounds, do not see: games at a date, time, pitch or ground that the
    /// league does not give them, and two games in one place.
    pub fn notices(&self) -> Vec<String> {
        let title = |at: usize| {
            let Fixture { home, away, round, .. } = self.fixture(at);
            format!("{home} v {away} in round {round}")
        };
        let mut notices = Vec::new();
        let mut edited = (0..self.games.len()).filter(|&at| !self.is_as_offered(at));
        if let Some(first) = edited.next() {
            let others = Some(edited.count())
                .filter(|&more| more > 0)
                .map_or(String::new(), |more| format!(", like {more} more,"));
            notices.push(format!(
                "{}{others} is not at the league's date, time, pitch or ground; rules are checked by round, \
                 and do not see this",
                title(first)
            ));
        }
        let clashes = (0..self.games.len()).filter_map(|at| Some((self.earlier_in_same_place(at)?, at)));
        notices.extend(
            clashes
                .take(MOST_CLASHES_NAMED)
                .map(|(a, b)| format!("{} and {} have the same pitch and time", title(a), title(b))),
        );
        notices
    }

    fn is_as_offered(&self, at: usize) -> bool {
        let game = self.games[at];
        let has_left_its_ground = self.league.teams[game.home].ground.is_some() && self.elsewhere.contains_key(&game);
        self.bookings[at].is_offered(self.league, game) && !has_left_its_ground
    }

    /// Only a ground with several pitches or kick-offs gives its games places of their own.
    pub(crate) fn earlier_in_same_place(&self, at: usize) -> Option<usize> {
        let ground_of = |at: usize| {
            self.league.teams[self.games[at].home].ground.filter(|_| !self.elsewhere.contains_key(&self.games[at]))
        };
        let ground = &self.league.grounds[ground_of(at)?];
        let has_place =
            if ground.pitches > 1 { self.bookings[at].pitch.is_some() } else { !ground.kick_offs.is_empty() };
        let key = |at: usize| (self.games[at].round, self.bookings[at].place());
        (0..at)
            .rev()
            .take_while(|&other| has_place && key(other) == key(at))
            .find(|&other| ground_of(other) == ground_of(at))
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (Game, Booking)> {
        self.games.iter().copied().zip(self.bookings.iter().copied())
    }

    pub(crate) fn fixture(&self, at: usize) -> Fixture {
        let Game { round, home, away } = self.games[at];
        let booking = self.bookings[at];
        let host = &self.league.teams[home];
        let own_ground = host.ground.map(|ground| &self.league.grounds[ground].name);
        let timing = booking.date.and(booking.kick_off).map(|_| &self.timing);
        Fixture {
            round: round + 1,
            home: host.name.clone(),
            away: self.league.teams[away].name.clone(),
            date: booking.date.map(|date| date.to_string()),
            kick_off: booking.kick_off.map(|time| time.strftime("%H:%M").to_string()),
            time_zone: timing.and_then(Timing::zone_name).map(str::to_owned),
            minutes: timing.map(Timing::length).filter(|&minutes| minutes != Timing::USUAL_MINUTES),
            ground: self.elsewhere.get(&self.games[at]).or(own_ground).cloned(),
            pitch: booking.pitch,
            revision: booking.revision,
        }
    }
}
