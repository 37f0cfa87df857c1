//! Lowers a league to a [`Problem`]: its slots, and a few kinds of term. The engines know terms, and never rules.

mod columns;
mod fairness;
mod fares;
mod measures;
mod problem;
mod rules;
mod slots;
mod term;

use std::collections::HashSet;

use crate::League;
use crate::model::{Bounds, Entry, RuleId, Set, Side, SlotKind, Status};
pub use columns::Columns;
pub use fares::Fares;
pub use problem::{Place, Problem};
pub use rules::measure;
pub use slots::{SlotId, SlotTable, TimeSlot};
pub use term::{Count, Counted, Kind, Meetings, Penalty, Related, Scope, Sequence, Slots, Term, Tier};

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
}
