//! Lowers a league to a [`Problem`]: its slots, and a few kinds of term. The engines know terms, and never rules.

mod columns;
mod fairness;
mod fares;
mod measures;
mod rules;
mod slots;
mod term;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use jiff::civil::{Date, Time};

use crate::League;
use crate::model::{Booking, Bounds, Entry, Game, RuleId, Set, Side, SlotKind, Status, book};
pub use columns::Columns;
pub use fares::Fares;
pub use slots::{SlotId, SlotTable, TimeSlot};
pub use term::{Count, Counted, Kind, Meetings, Penalty, Related, Scope, Sequence, Slots, Term, Tier};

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

impl<'a> Problem<'a> {
    pub fn new(league: &'a League, published: &'a [Entry]) -> Self {
        let mut problem = Self {
            league,
            slots: SlotTable::new(league),
            terms: Vec::new(),
            published,
            places: Vec::new(),
            times: Vec::new(),
            offset: 0,
        };
        for (at, rule) in league.rules.iter().enumerate() {
            let tier = if rule.is_hard() { Tier::Hard } else { Tier::Wish };
            let term = |kind| Term { rule: Some(RuleId(at)), tier, weight: rule.penalty(), kind };
            problem.terms.extend(rules::lower(rule, league).into_iter().map(term));
        }
        problem.add_format();
        measures::add(&mut problem);
        problem.add_published();
        if !league.is_instance {
            fairness::add(&mut problem);
        }
        problem
    }

    fn add(&mut self, tier: Tier, weight: u32, kind: Kind) {
        self.terms.push(Term { rule: None, tier, weight, kind });
    }

    fn add_format(&mut self) {
        let league = self.league;
        for division in &league.divisions {
            if division.break_weight > 0 {
                self.add(
                    Tier::Wish,
                    division.break_weight,
                    Kind::Sequence(division.teams.clone(), Sequence::EachBreak),
                );
            }
            let calendar = &league.calendars[division.calendar];
            for team in division.teams.iter().filter(|&team| league.teams[team].cross_games > 0) {
                let opponents = Some(calendar.teams.difference(&division.teams).collect());
                let games = Counted::EachTeam { teams: Set::from_iter([team]), opponents, side: Side::Either };
                self.add(
                    Tier::Hard,
                    1,
                    Kind::bounded(games, Slots::Any, Bounds::exactly(league.teams[team].cross_games)),
                );
            }
            if !calendar.spare.is_empty() {
                let games = Counted::EachTeam { teams: division.teams.clone(), opponents: None, side: Side::Home };
                self.add(Tier::Spare, 1, Kind::bounded(games, Slots::Of(SlotKind::Spare), Bounds::at_most(0)));
            }
        }
    }

    pub fn place_of(&self, (game, booking): &Entry) -> Place {
        let mut offered = self.slots.offered_in(game.home, game.round).iter().map(|&slot| self.slots[slot].slot);
        let has_date = booking.record.status == Status::Postponed || offered.any(|slot| slot.date == booking.date);
        Place(*game, booking.date.filter(|_| has_date))
    }

    fn add_published(&mut self) {
        let mut seen = HashSet::new();
        for entry in self.published {
            let (game, booking) = entry;
            let offered = || self.slots.offered_in(game.home, game.round).iter().map(|&slot| self.slots[slot].slot);
            let Place(_, date) = self.place_of(entry);
            let has_choice =
                offered().count() > 1 && offered().any(|slot| (slot.date, slot.kick_off) == (date, booking.kick_off));
            if !seen.insert(Place(*game, date)) {
                continue;
            }
            self.places.push(Place(*game, date));
            let is_played = |kick_off| Kind::game_at(*game, date, kick_off, Bounds::at_least(1));
            self.add(Tier::Move, 1, is_played(None));
            if has_choice && booking.record.status != Status::Postponed && booking.kick_off.is_some() {
                self.times.push((Place(*game, date), booking.kick_off));
                self.add(Tier::Spare, 1, is_played(booking.kick_off));
            }
        }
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
