//! What the engines solve, and what they ask of it.

use std::collections::HashMap;
use std::ops::Range;

use jiff::civil::{Date, Time};

use super::slots::{SlotId, SlotTable};
use super::term::{Kind, Term, Tier};
use crate::League;
use crate::model::{Booking, Entry, Game, Status, book};

/// What the engines solve. Of `league` they read the teams, divisions and calendars, which say who meets whom.
pub struct Problem<'a> {
    pub league: &'a League,
    pub slots: SlotTable,
    pub terms: Vec<Term>,
    /// The schedule to stay close to; empty unless rescheduling.
    pub published: &'a [Entry],
    /// The places of its games. Each that a season does not fill counts as a move.
    pub places: Vec<Place>,
    /// The times of those that could have another.
    pub times: Vec<(Place, Option<Time>)>,
    /// What the wishes' terms come to beyond a season's cost. It keeps them above 0 where games have negative prices.
    pub offset: i64,
}

/// A game in its round; and on its date, if the league still offers that or it is postponed from there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place(pub Game, pub Option<Date>);

impl Problem<'_> {
    pub(super) fn add(&mut self, tier: Tier, weight: u32, kind: Kind) {
        self.terms.push(Term { rule: None, tier, weight, kind });
    }

    pub fn place_of(&self, (game, booking): &Entry) -> Place {
        let mut offered = self.slots.offered_in(game.home, game.round).iter().map(|&slot| self.slots[slot].slot);
        let has_date = booking.record.status == Status::Postponed || offered.any(|slot| slot.date == booking.date);
        Place(*game, booking.date.filter(|_| has_date))
    }

    /// `games` in the slots that they were published in where those are still to be had, and else in the first free.
    pub fn rebook(&self, games: &[Game]) -> Vec<Entry> {
        let league = self.league;
        let mut published: HashMap<Game, Vec<&Booking>> = HashMap::new();
        self.published.iter().rev().for_each(|(game, booking)| published.entry(*game).or_default().push(booking));
        // The search for a conflict has no published games, but some are settled all the same.
        for (game, booking) in self.slots.settled().filter(|_| self.published.is_empty()) {
            published.entry(game).or_default().push(booking);
        }
        let mut in_use: HashMap<_, usize> = HashMap::new();
        let mut keep = |&game: &Game| {
            let old = published.get_mut(&game)?.pop()?;
            let slot = self.slots[self.slots.find(game, old)?];
            let booking = Booking::in_slot(league, game.home, slot.slot);
            let own = self.slots.own_booking(&(game, booking.clone()));
            let has_own_slot = own.is_some();
            let booking = own.unwrap_or(booking);
            let has_room = booking.ground(league, game).is_none_or(|ground| {
                let games = in_use.entry((ground, slot.span)).or_default();
                *games += 1;
                *games <= league.grounds[ground].pitch_count
            });
            (has_own_slot || (has_room && !booking.is_overflow)).then_some(booking)
        };
        games.iter().copied().zip(book(league, games, games.iter().map(&mut keep).collect())).collect()
    }

    /// All the slots of the calendar of `team`.
    pub fn slots_of(&self, team: usize) -> Range<SlotId> {
        self.slots.of_calendar(self.league.division_of(team).calendar)
    }

    pub fn is_rescheduling(&self) -> bool {
        !self.published.is_empty()
    }

    pub fn terms_of(&self, tier: Tier) -> impl Iterator<Item = &Term> + Clone {
        self.terms.iter().filter(move |term| term.tier == tier)
    }

    pub fn has(&self, tier: Tier) -> bool {
        self.terms_of(tier).next().is_some()
    }
}
