//! Games, and when and where they are played.

use std::collections::HashMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::booking::{Booking, Entry};
use super::diaries::book;
use super::event::Event;
use super::fixture::Fixture;
use super::game::Game;
use super::league::League;
use super::record::Source;
use super::slots::Span;
use crate::InputError;
use crate::order::OrderByKey;

/// Games between the teams of a league, in its rounds. Whether they make a good season, or a whole
/// one, is for [`check`](crate::check()) to say.
#[derive(Clone, Debug)]
pub struct Schedule<'a> {
    pub(crate) league: &'a League,
    /// By round, then by division, and then by time.
    pub(crate) games: Vec<Game>,
    /// One for each game.
    pub(crate) bookings: Vec<Booking>,
    /// The season that its events are known by. It stays as it was first published, whatever becomes of the dates.
    pub(crate) season: String,
    pub(crate) zone: Option<TimeZone>,
    /// The games that will not be played. Their rows stay, so that calendars learn of it.
    pub(crate) cancelled: Vec<Entry>,
    /// The league's events in its order, and then any that only the schedule has.
    pub(crate) events: Vec<Event>,
    /// Each event as its row had it, if it was read from one.
    pub(crate) written_events: Vec<Option<Fixture>>,
    /// The titles of the organiser's own columns.
    pub(crate) columns: Vec<String>,
    /// Whether its file had columns for scores or statuses, which then stay even when they are empty.
    pub(crate) has_result_columns: bool,
    /// The rows that have no game: the words in our columns, and then the own cells.
    pub(crate) remarks: Vec<Vec<String>>,
}

/// What makes a game the same one after a move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Identity {
    pub teams: [usize; 2],
    /// Whether `teams` are host and guest. If a pair may meet an odd number of times, even the host may change.
    pub has_fixed_hosts: bool,
    /// Which of their games it is, from 1.
    pub occurrence: usize,
}

impl<'a> Schedule<'a> {
    /// Gives each of `games` the first date, time and pitch that `league` has free in its round.
    ///
    /// # Errors
    /// If a team or a round is not the league's, or a team plays itself.
    pub fn new(league: &'a League, games: impl IntoIterator<Item = Game>) -> Result<Self, InputError> {
        let games: Vec<Game> = games.into_iter().collect();
        match games.iter().find(|&&game| !league.has_game(game)) {
            Some(game) => Err(InputError::invalid(format!("{game:?} is not a game of this league"))),
            None => Ok(Self::booked(league, games)),
        }
    }

    pub(crate) fn booked(league: &'a League, games: Vec<Game>) -> Self {
        let bookings = book(league, &games, vec![None; games.len()]);
        Self::from_entries(league, games.into_iter().zip(bookings).collect())
    }

    pub(crate) fn from_entries(league: &'a League, mut entries: Vec<Entry>) -> Self {
        entries.order_by_key(|(game, booking)| {
            let division = league.teams[game.home].division;
            (game.round, division, booking.date, booking.kick_off, booking.pitch, league.boards.get(game), *game)
        });
        mark_overflow(league, &mut entries);
        let (games, bookings) = entries.into_iter().unzip();
        let zone = league.zone.clone().or(league.assumed_zone.clone());
        let schedule = Self {
            league,
            games,
            bookings,
            season: String::new(),
            zone,
            cancelled: Vec::new(),
            events: league.events.clone(),
            written_events: Vec::new(),
            columns: Vec::new(),
            has_result_columns: false,
            remarks: Vec::new(),
        };
        Self { season: league.season.clone().unwrap_or_else(|| schedule.first_year()), ..schedule }
    }

    /// The date of its first game that has not been put off.
    pub(crate) fn first_date(&self) -> Option<Date> {
        let dated = || self.bookings.iter().filter(|booking| booking.date.is_some());
        dated().find(|booking| booking.record.source == Source::League).or(dated().next())?.date
    }

    /// The year of its first round, or nothing if it has no dates.
    fn first_year(&self) -> String {
        /// A host with a weekday of its own plays this many days at most from the day of the round.
        const SPREAD: i32 = 6;
        let first_game = self.first_date();
        let first_day = self.league.calendars.iter().filter_map(|calendar| calendar.rounds[0].date).min();
        let begins_later = self.games.first().is_none_or(|game| game.round > 0);
        let first_day = first_day
            .filter(|&day| begins_later || first_game.is_none_or(|date| (date - day).get_days().abs() <= SPREAD));
        first_day.or(first_game).map_or(String::new(), |date| date.year().to_string())
    }

    /// The length of a game by the league, or by the file where the league has no say.
    pub(crate) fn league_minutes(&self, at: usize) -> usize {
        let host = self.games[at].home;
        let has_say = self.league.is_dated() || self.league.calendar_of(host).minutes.is_some();
        if has_say { self.league.minutes(host, self.bookings[at].kick_off) } else { self.bookings[at].minutes }
    }

    pub(crate) fn league_zone(&self) -> Option<TimeZone> {
        self.league.zone.clone().or(self.zone.clone())
    }

    pub(crate) fn span(&self, at: usize) -> Span {
        self.bookings[at].span_for(self.league, self.games[at], self.league_minutes(at))
    }

    /// The same games in the league's time zone and with its length of games. If a file gave others, the revision
    /// of each game with a time goes up, so that calendars replace its event.
    #[must_use]
    pub fn in_league_time(mut self) -> Self {
        let zone = self.league_zone();
        let is_rezoned = zone.as_ref().and_then(TimeZone::iana_name) != self.zone_name();
        for at in 0..self.games.len() {
            let minutes = self.league_minutes(at);
            let booking = &mut self.bookings[at];
            let is_changed = booking.kick_off.is_some() && (is_rezoned || booking.minutes != minutes);
            booking.revision = booking.revision.saturating_add(is_changed.into());
            booking.minutes = minutes;
        }
        Self { zone, ..self }
    }

    pub(crate) fn zone_name(&self) -> Option<&str> {
        self.zone.as_ref()?.iana_name()
    }

    /// Whether it has games with times, in no zone or in one that is only [assumed](League::assume_time_zone).
    pub fn lacks_time_zone(&self) -> bool {
        let is_stated = self.league.zone.is_some() || (self.zone.is_some() && self.zone != self.league.assumed_zone);
        !is_stated && self.bookings.iter().any(|booking| booking.date.is_some() && booking.kick_off.is_some())
    }

    /// The league that it is for.
    pub fn league(&self) -> &'a League {
        self.league
    }

    /// The games: by round, then by division, and then by time.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (Game, &Booking)> {
        self.games.iter().copied().zip(&self.bookings)
    }

    /// Its games, and then those that are cancelled.
    pub(crate) fn all_entries(&self) -> impl Iterator<Item = (Game, &Booking)> {
        self.entries().chain(self.cancelled.iter().map(|(game, booking)| (*game, booking)))
    }

    /// What each of [those](Self::all_entries) is known by, wherever it moves.
    pub(crate) fn identities(&self) -> Vec<Identity> {
        let mut seen: HashMap<[usize; 2], usize> = HashMap::new();
        let identity = |&Game { home, away, .. }: &Game| {
            let division = self.league.division_of(home);
            let meetings = division.meetings;
            let has_fixed_hosts =
                division.teams.contains(away) && meetings.least == meetings.most && meetings.most.is_multiple_of(2);
            let teams = if has_fixed_hosts { [home, away] } else { [home.min(away), home.max(away)] };
            let earlier = seen.entry(teams).or_default();
            *earlier += 1;
            Identity { teams, has_fixed_hosts, occurrence: *earlier }
        };
        let games: Vec<Game> = self.all_entries().map(|(game, _)| game).collect();
        let mut order: Vec<usize> = (0..games.len()).collect();
        order.order_by_key(|&at| games[at].round);
        let mut identities: Vec<_> =
            order.iter().copied().zip(order.iter().map(|&at| &games[at]).map(identity)).collect();
        identities.order_by_key(|&(at, _)| at);
        identities.into_iter().map(|(_, identity)| identity).collect()
    }

    pub(crate) fn to_entries(&self) -> Vec<Entry> {
        self.entries().map(|(game, booking)| (game, booking.clone())).collect()
    }
}

impl League {
    /// Whether `game` is between two of its teams, in a round that both have.
    pub(crate) fn has_game(&self, Game { round, home, away }: Game) -> bool {
        let has_round = |team: usize| team < self.teams.len() && round < self.calendar_of(team).rounds.len();
        home != away && has_round(home) && has_round(away)
    }
}

/// Settles which games have no pitch from what a file can show, so that a schedule means the same when it is read
/// back. Where games are given no pitch by name, those that end first get one.
fn mark_overflow(league: &League, entries: &mut [Entry]) {
    let mut in_progress: Vec<Vec<Span>> = vec![Vec::new(); league.grounds.len()];
    let mut crowded: Vec<_> = entries.iter_mut().collect();
    crowded.retain(|(game, _)| league.ground_of(game.home).is_some_and(|ground| ground.allows_overflow));
    crowded.order_by_key(|(game, booking)| (booking.span(league, *game).end, booking.is_overflow));
    for (game, booking) in crowded {
        let Some(id) = league.teams[game.home].ground.filter(|_| booking.elsewhere.is_none()) else { continue };
        let ground = &league.grounds[id];
        let span = booking.span(league, *game);
        in_progress[id.0].retain(|earlier| earlier.end > span.start);
        let is_listed = |is_midweek| league.host_times(game.home, is_midweek).contains(&booking.kick_off);
        booking.is_overflow = match ground.pitch_names.is_empty() {
            true if !ground.kick_offs.is_empty() && !is_listed(false) && !is_listed(true) => true,
            true => in_progress[id.0].len() >= ground.pitch_count,
            false => booking.pitch.is_none(),
        };
        in_progress[id.0].extend((!booking.is_overflow).then_some(span));
    }
}
