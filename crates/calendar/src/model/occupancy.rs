//! The slot, time and ground that a booking takes up in its league.

use super::booking::Booking;
use super::game::Game;
use super::ids::GroundId;
use super::league::League;
use super::slots::{Slot, SlotKind, Span};

impl Booking {
    pub fn in_slot(league: &League, host: usize, Slot { date, kick_off, kind }: Slot) -> Self {
        let minutes = league.minutes(host, kick_off);
        Self { date, kick_off, minutes, is_overflow: kind == SlotKind::Overflow, ..Self::default() }
    }

    pub fn span(&self, league: &League, game: Game) -> Span {
        self.span_for(league, game, self.minutes)
    }

    /// The time that it holds its teams and its pitch, if it lasts this long. That is none until it is known.
    pub fn span_for(&self, league: &League, game: Game, minutes: usize) -> Span {
        if self.record.is_waiting() || self.record.is_time_open {
            let date = self.date.or(league.calendar_of(game.home).rounds[game.round].date);
            return league.span(game.home, game.round, date, None, minutes).vacated();
        }
        league.span(game.home, game.round, self.date, self.kick_off, minutes)
    }

    /// The ground of the league at which it takes a pitch.
    pub fn ground(&self, league: &League, game: Game) -> Option<GroundId> {
        league.teams[game.home].ground.filter(|_| self.elsewhere.is_none() && !self.is_overflow)
    }

    /// Whether `league` could have given `game` this booking. What the league leaves open is free.
    pub fn is_offered(&self, league: &League, game: Game) -> bool {
        let fits = |slot: &Slot| {
            slot.date.is_none_or(|date| self.date == Some(date))
                && slot.kick_off.is_none_or(|time| self.kick_off == Some(time))
        };
        let is_at_home = league
            .ground_of(game.home)
            .is_none_or(|ground| self.elsewhere.is_none() && self.pitch.is_none_or(|pitch| pitch < ground.pitch_count));
        is_at_home && league.slots(game.home, game.round).iter().any(fits)
    }
}
