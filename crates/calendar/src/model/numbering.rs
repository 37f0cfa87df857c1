//! Which slot of RobinX a game of a league is in.

use jiff::ToSpan;
use jiff::civil::Date;

use super::booking::Booking;
use super::game::Game;
use super::league::League;

/// A slot is a period of the league; or a day, if all its divisions play by date.
#[derive(Clone, Copy)]
pub struct Numbering<'a> {
    league: &'a League,
    /// The first day and the last.
    days: Option<(Date, Date)>,
    count: usize,
}

impl<'a> Numbering<'a> {
    pub fn of(league: &'a League) -> Self {
        let days =
            || league.calendars.iter().flat_map(|calendar| &calendar.rounds).flat_map(|round| &round.days).copied();
        let is_by_date = league.calendars.iter().all(|calendar| calendar.is_by_date);
        let days = days().min().zip(days().max()).filter(|_| is_by_date);
        let periods = league.calendars.iter().flat_map(|calendar| calendar.rounds.last()).map(|round| round.period);
        let last = days.map_or(periods.max().unwrap_or(0), |(first, last)| (last - first).get_days() as usize);
        Self { league, days, count: last + 1 }
    }

    pub fn is_by_day(self) -> bool {
        self.days.is_some()
    }

    /// Whether the slots are just the rounds of `team`.
    pub fn has_rounds_of(self, team: usize) -> bool {
        let calendar = self.league.calendar_of(team);
        !calendar.is_by_date && calendar.rounds.len() == self.count
    }

    pub fn count(self) -> usize {
        self.count
    }

    /// The day of `slot`, if slots are days.
    pub fn day(self, slot: usize) -> Option<Date> {
        self.days.map(|(first, _)| first.saturating_add((slot as i64).days()))
    }

    pub fn slot(self, host: usize, round: usize, date: Option<Date>) -> usize {
        let round = &self.league.calendar_of(host).rounds[round];
        match (self.days, date.or(round.date)) {
            (Some((first, last)), Some(date)) => (date.clamp(first, last) - first).get_days() as usize,
            _ => round.period,
        }
    }

    /// A game in `slot`, and its booking if the slot tells more than the round. `None` if the host has no such slot.
    pub fn game(self, home: usize, away: usize, slot: usize) -> Option<(Game, Option<Booking>)> {
        let calendar = self.league.calendar_of(home);
        let Some(date) = self.day(slot) else {
            let round = calendar.rounds.iter().position(|round| round.period == slot)?;
            return Some((Game { round, home, away }, None));
        };
        let round = calendar.round_at(date, None)?;
        let first = self.league.slots(home, round).into_iter().find(|slot| slot.date == Some(date))?;
        Some((Game { round, home, away }, Some(Booking::in_slot(self.league, home, first))))
    }
}
