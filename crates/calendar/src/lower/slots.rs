//! Every slot of a league, numbered, and those that each team can host in.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::{Index, Range};

use jiff::civil::{Date, Time};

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
    /// Whether it is that of a published game which takes no pitch of the host's ground.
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
    /// The games that never move, and those that may stay although they are not where the league would have them.
    settled: HashMap<Placement, Booking>,
    anchored: HashMap<Placement, Booking>,
}

type Placement = (Game, Option<Date>, Option<Time>);

fn placement((game, booking): &Entry) -> Placement {
    (*game, booking.date, booking.kick_off)
}

/// What a season under way has changed about the slots that the league offers.
#[derive(Default)]
struct UnderWay<'a> {
    played: usize,
    horizons: &'a [i32],
    /// Each by host and round.
    settled: HashMap<(usize, usize), Vec<&'a Entry>>,
    anchored: HashMap<(usize, usize), Vec<&'a Entry>>,
    put_off: HashMap<(usize, usize), &'a [Slot]>,
}

impl<'a> UnderWay<'a> {
    fn of(league: &'a League) -> Self {
        let mut state = Self::default();
        let mut settled = Vec::new();
        for rule in &league.rules {
            match &rule.constraint {
                Constraint::Played { rounds, horizons, entries } => {
                    state.played = *rounds;
                    state.horizons = horizons;
                    settled.extend(entries);
                }
                Constraint::Kept(entry) => settled.push(entry),
                Constraint::PutOff { game, slots } => _ = state.put_off.insert((game.home, game.round), slots),
                _ => {}
            }
        }
        for (entries, index) in [(settled, &mut state.settled), (league.anchored.iter().collect(), &mut state.anchored)]
        {
            entries.into_iter().for_each(|entry| index.entry((entry.0.home, entry.0.round)).or_default().push(entry));
        }
        state
    }

    fn slots(&self, league: &League, host: usize, round: usize) -> Vec<TimeSlot> {
        let calendar = league.calendar_of(host);
        let timed = |slot: Slot| TimeSlot::new(league, host, round, slot);
        let own = |index: &HashMap<_, Vec<&Entry>>| -> Vec<TimeSlot> {
            let entries = index.get(&(host, round)).into_iter().flatten();
            entries.map(|(game, booking)| TimeSlot::of_booking(league, *game, booking)).collect()
        };
        let settled = own(&self.settled);
        if !settled.is_empty() && !calendar.is_by_date {
            return settled;
        }
        if let Some(slots) = self.put_off.get(&(host, round)) {
            return slots.iter().copied().map(timed).chain(own(&self.anchored)).collect();
        }
        let horizon = self.horizons.get(league.division_of(host).calendar.0).copied().unwrap_or(i32::MIN);
        let is_open = |time: &TimeSlot| match time.slot.kind != SlotKind::Spare && round < self.played {
            // In full rounds, a played round that lacks a game can only have lost its row.
            true => league.division_of(host).is_compact && calendar.spare.is_empty(),
            false => time.span.start > horizon,
        };
        league
            .slots(host, round)
            .into_iter()
            .map(timed)
            .filter(is_open)
            .chain(settled)
            .chain(own(&self.anchored))
            .collect()
    }
}

impl Index<SlotId> for SlotTable {
    type Output = TimeSlot;

    #[inline]
    fn index(&self, slot: SlotId) -> &TimeSlot {
        &self.slots[slot as usize]
    }
}

impl SlotTable {
    pub fn new(league: &League) -> Self {
        let state = UnderWay::of(league);
        let mut table = Self {
            slots: Vec::new(),
            of_calendars: Vec::new(),
            offers: vec![Vec::new(); league.teams.len()],
            played: state.played,
            settled: state.settled.values().flatten().map(|entry| (placement(entry), entry.1.clone())).collect(),
            anchored: league.anchored.iter().map(|entry| (placement(entry), entry.1.clone())).collect(),
        };
        for calendar in &league.calendars {
            let first = table.slots.len() as SlotId;
            for round in 0..calendar.rounds.len() {
                let mut hosts: BTreeMap<TimeSlot, BTreeSet<usize>> = BTreeMap::new();
                for host in &calendar.teams {
                    state
                        .slots(league, host, round)
                        .into_iter()
                        .for_each(|slot| _ = hosts.entry(slot).or_default().insert(host));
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

    pub fn is_settled(&self, entry: &Entry) -> bool {
        self.settled.contains_key(&placement(entry))
    }

    /// The published booking of a game that is in a slot of its own, with the ground and pitch that it keeps.
    pub fn own_booking(&self, entry: &Entry) -> Option<Booking> {
        let own = self.settled.get(&placement(entry)).or_else(|| self.anchored.get(&placement(entry)))?;
        Some(Booking { minutes: entry.1.minutes, ..own.clone() })
    }

    /// The games that never move.
    pub fn settled(&self) -> impl Iterator<Item = (Game, &Booking)> {
        self.settled.iter().map(|(&(game, ..), booking)| (game, booking))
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
        let is_elsewhere = booking.elsewhere.is_some() || booking.record.is_time_open;
        Self { is_elsewhere, ..Self::new(league, game.home, game.round, slot) }
    }
}
