//! Every slot of a league, numbered, and those that each team can host in.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::{Index, Range};

use crate::League;
use crate::model::{Booking, CalendarId, Constraint, Entry, Game, Slot, SlotKind, Span};

pub type SlotId = u32;

/// A slot in one round of one calendar. Hosts that have the same times share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TimeSlot {
    pub round: usize,
    pub span: Span,
    pub slot: Slot,
    pub period: usize,
    /// What orders a team's games: the round or, in a season by date, the start.
    pub turn: i32,
    /// Whether it is that of a played game, at another ground than the host's.
    pub is_elsewhere: bool,
}

pub struct SlotTable {
    /// By calendar, by round, and then by time.
    slots: Vec<TimeSlot>,
    of_calendars: Vec<Range<SlotId>>,
    /// For each host, in order.
    offers: Vec<Vec<SlotId>>,
    /// The rounds that have been played.
    pub played: usize,
}

impl Index<SlotId> for SlotTable {
    type Output = TimeSlot;

    fn index(&self, slot: SlotId) -> &TimeSlot {
        &self.slots[slot as usize]
    }
}

impl SlotTable {
    pub fn new(league: &League) -> Self {
        let played = league.rules.iter().find_map(|rule| match &rule.constraint {
            Constraint::Played { rounds, entries } => Some((*rounds, &entries[..])),
            _ => None,
        });
        let (played, entries) = played.unwrap_or_default();
        let mut hosted: HashMap<(usize, usize), Vec<Entry>> = HashMap::new();
        for entry in entries {
            hosted.entry((entry.0.home, entry.0.round)).or_default().push(entry.clone());
        }
        let today =
            entries.iter().filter(|(game, booking)| league.calendar_of(game.home).spare_period(booking.date).is_none());
        let today = today.filter_map(|(_, booking)| booking.date).max();
        let slots_of = |host: usize, round: usize| -> Vec<TimeSlot> {
            if let Some(entries) = hosted.get(&(host, round)) {
                return entries.iter().map(|(game, booking)| TimeSlot::of_booking(league, *game, booking)).collect();
            }
            // In full rounds, a played round that lacks a game can only have lost its row.
            let is_open = |slot: &Slot| match slot.kind {
                SlotKind::Spare => slot.date > today,
                SlotKind::Usual | SlotKind::Overflow => {
                    round >= played
                        || (league.division_of(host).is_compact && league.calendar_of(host).spare.is_empty())
                }
            };
            league
                .slots(host, round)
                .into_iter()
                .filter(is_open)
                .map(|slot| TimeSlot::new(league, host, round, slot))
                .collect()
        };
        let mut table =
            Self { slots: Vec::new(), of_calendars: Vec::new(), offers: vec![Vec::new(); league.teams.len()], played };
        for calendar in &league.calendars {
            let first = table.slots.len() as SlotId;
            for round in 0..calendar.rounds.len() {
                let mut hosts: BTreeMap<TimeSlot, BTreeSet<usize>> = BTreeMap::new();
                for host in &calendar.teams {
                    slots_of(host, round).into_iter().for_each(|slot| _ = hosts.entry(slot).or_default().insert(host));
                }
                for (slot, hosts) in hosts {
                    hosts.into_iter().for_each(|host| table.offers[host].push(table.slots.len() as SlotId));
                    table.slots.push(slot);
                }
            }
            table.of_calendars.push(first..table.slots.len() as SlotId);
        }
        table
    }

    pub fn of_calendar(&self, calendar: CalendarId) -> Range<SlotId> {
        self.of_calendars[calendar.0].clone()
    }

    /// The slots in which `host` can play at home.
    pub fn offered(&self, host: usize) -> &[SlotId] {
        &self.offers[host]
    }

    pub fn offered_in(&self, host: usize, round: usize) -> &[SlotId] {
        self.in_round(&self.offers[host], round)
    }

    /// The part of `slots`, which are of one calendar and in order, that is in `round`.
    pub fn in_round<'a>(&self, slots: &'a [SlotId], round: usize) -> &'a [SlotId] {
        let rest = &slots[slots.partition_point(|&slot| self[slot].round < round)..];
        &rest[..rest.partition_point(|&slot| self[slot].round == round)]
    }

    /// The host's slot for this booking, if it has one.
    pub fn find(&self, game: Game, booking: &Booking) -> Option<SlotId> {
        let fits =
            |&slot: &SlotId| (self[slot].slot.date, self[slot].slot.kick_off) == (booking.date, booking.kick_off);
        let fitting = self.offered_in(game.home, game.round).iter().copied().filter(fits);
        fitting.min_by_key(|&slot| (self[slot].slot.kind == SlotKind::Overflow) != booking.is_overflow)
    }

    /// Whether the slots of each round of `calendar` end before those of the next begin.
    pub fn are_rounds_in_order(&self, calendar: CalendarId) -> bool {
        let range = self.of_calendar(calendar);
        let rounds = self.slots[range.start as usize..range.end as usize].chunk_by(|a, b| a.round == b.round);
        rounds.clone().zip(rounds.skip(1)).all(|(one, next)| one.iter().all(|slot| slot.span.end <= next[0].span.start))
    }

    /// A game in a slot, as yet without a pitch.
    pub fn entry(&self, league: &League, home: usize, away: usize, slot: SlotId) -> Entry {
        (Game { round: self[slot].round, home, away }, Booking::in_slot(league, home, self[slot].slot))
    }
}

impl TimeSlot {
    fn new(league: &League, host: usize, round: usize, slot: Slot) -> Self {
        let calendar = league.calendar_of(host);
        let span = league.slot_span(host, round, slot);
        let turn = if calendar.is_by_date { span.start } else { round as i32 };
        Self { round, span, slot, period: calendar.period(round, slot.date), turn, is_elsewhere: false }
    }

    fn of_booking(league: &League, game: Game, booking: &Booking) -> Self {
        let kind = match league.calendar_of(game.home).spare_period(booking.date) {
            Some(_) => SlotKind::Spare,
            None if booking.is_overflow => SlotKind::Overflow,
            None => SlotKind::Usual,
        };
        let slot = Slot { date: booking.date, kick_off: booking.kick_off, kind };
        Self { is_elsewhere: booking.elsewhere.is_some(), ..Self::new(league, game.home, game.round, slot) }
    }
}
