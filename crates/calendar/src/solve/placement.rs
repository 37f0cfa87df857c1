//! The first repair to try: only the games that cannot stay move, each to the nearest slot that is free.
//!
//! No repair moves fewer, so if this one is valid there is nothing left to search for.

use std::collections::HashSet;

use super::domains::Domains;
use super::search::Search;
use crate::check::clashes;
use crate::lower::{Place, Problem, SlotId};
use crate::model::{Diaries, Entry, Game, Slot, SlotKind, Source, Span, Status};
use crate::order::OrderByKey;
use crate::{Schedule, SolveError};

pub const METHOD: &str = "moving only what had to move";
/// The share of the time for placing games one by one, with a check after each.
const CAREFUL_SHARE: f64 = 0.3;

/// The slots that neither a hard ban nor a settled game takes from a game.
pub struct Openings<'a> {
    problem: &'a Problem<'a>,
    domains: Domains,
    settled: Diaries<'a>,
}

impl<'a> Openings<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let mut settled = Diaries::new(problem.league);
        for entry in problem.published.iter().filter(|entry| problem.slots.is_settled(entry)) {
            settled.add(entry.0, &entry.1);
        }
        Self { problem, domains: Domains::new(problem), settled }
    }

    fn is_open(&self, game: Game, id: SlotId) -> bool {
        let time = self.problem.slots[id];
        self.domains.allows(self.problem, game.home, game.away, id)
            && (time.is_elsewhere || self.settled.free(Game { round: time.round, ..game }, time.slot).is_some())
    }

    fn is_in_place(&self, Place(game, date): Place, id: SlotId) -> bool {
        let time = self.problem.slots[id];
        time.round == game.round && date.is_none_or(|_| date == time.slot.date)
    }

    /// Whether no season has this published game in its place.
    pub fn must_move(&self, entry: &Entry) -> bool {
        let place = self.problem.place_of(entry);
        let mut slots = self.problem.slots.offered_in(entry.0.home, entry.0.round).iter();
        !self.problem.slots.is_settled(entry)
            && !slots.any(|&id| self.is_in_place(place, id) && self.is_open(entry.0, id))
    }

    /// The open slots for a published game, the best first: in its place; then after its date, the earliest first;
    /// and then before it. Spare dates come after other rounds, unless the game is postponed.
    pub fn for_game(&self, entry: &Entry) -> Vec<SlotId> {
        let problem = self.problem;
        let (game, booking) = entry;
        let calendar = problem.league.calendar_of(game.home);
        let is_waiting = booking.record.status == Status::Postponed
            || booking.record.source == Source::Repair
            || booking.date.is_none();
        let keeps_round = is_waiting && calendar.is_weekly();
        let slots = if keeps_round {
            problem.slots.offered_in(game.home, game.round)
        } else {
            problem.slots.offered(game.home)
        };
        let mut open: Vec<SlotId> = slots.iter().copied().filter(|&id| self.is_open(*game, id)).collect();
        let date = booking.date.or(calendar.rounds[game.round].date);
        let from = problem.league.span(game.home, game.round, date, None, 0).start;
        let place = problem.place_of(entry);
        open.order_by_key(|&id| {
            let time = problem.slots[id];
            let is_last_resort =
                time.slot.kind == SlotKind::Overflow || (time.slot.kind == SlotKind::Spare && !is_waiting);
            let is_other_time = booking.kick_off != time.slot.kick_off;
            let days = time.span.day() - Span { start: from, end: from }.day();
            (!self.is_in_place(place, id), is_last_resort, days < 0, days.abs(), is_other_time, time.span.start)
        });
        open
    }
}

/// The places among the published games of those that must move.
pub fn displaced(problem: &Problem<'_>) -> Vec<usize> {
    let openings = Openings::new(problem);
    (0..problem.published.len()).filter(|&at| openings.must_move(&problem.published[at])).collect()
}

/// Raises the bound on the moves, proposes the repair, and says whether it reaches that bound.
pub fn run(search: &Search<'_>) -> Result<bool, SolveError> {
    let problem = search.problem;
    let openings = Openings::new(problem);
    let mut seen = HashSet::new();
    let distinct: Vec<&Entry> = problem.published.iter().filter(|entry| seen.insert(problem.place_of(entry))).collect();
    let floor = distinct.iter().filter(|entry| openings.must_move(entry)).count();
    search.state().floor.moved = floor;
    let needs_slot = |entry: &&Entry| {
        let is_barred = problem.slots.find(entry.0, &entry.1).is_some_and(|id| !openings.is_open(entry.0, id));
        let is_undated = entry.1.date.is_none() && problem.league.is_dated();
        !problem.slots.is_settled(entry) && (is_barred || is_undated || openings.must_move(entry))
    };
    let (mut pending, staying): (Vec<&Entry>, Vec<&Entry>) = distinct.into_iter().partition(needs_slot);
    let mut booked = problem.rebook(&staying.iter().map(|(game, _)| *game).collect::<Vec<_>>());
    // A game that was put off gives way to a round that has been shifted onto its date.
    let is_put_off = |entry: &Entry| entry.1.record.source == Source::Repair && !problem.slots.is_settled(entry);
    let mut others = Diaries::new(problem.league);
    booked.iter().filter(|entry| !is_put_off(entry)).for_each(|(game, booking)| others.add(*game, booking));
    let mut published = staying.into_iter();
    booked.retain(|entry| {
        let slot = Slot { date: entry.1.date, kick_off: entry.1.kick_off, kind: SlotKind::Usual };
        let is_in_the_way = is_put_off(entry) && entry.1.elsewhere.is_none() && others.free(entry.0, slot).is_none();
        pending.extend(published.next().filter(|_| is_in_the_way));
        !is_in_the_way
    });
    let staying = booked;
    let faults = |entries: &[Entry]| clashes(&Schedule::from_entries(problem.league, entries.to_vec())).len();
    let careful = search.for_share(CAREFUL_SHARE);
    for is_careful in [false, true].into_iter().filter(|&is_careful| !is_careful || !pending.is_empty()) {
        let known = if is_careful { faults(&staying) } else { 0 };
        let accepts = |entries: &[Entry]| !is_careful || careful.stop().is_some() || faults(entries) <= known;
        let entries = place(&openings, staying.clone(), &pending, accepts);
        if search.propose(entries.clone(), METHOD)? {
            break;
        }
        search.offer_nearest(entries);
    }
    Ok(search.score().is_some_and(|best| best.moved == floor))
}

/// Adds each of `pending` in its best slot that is free and that `accepts` allows; or else where it was.
fn place(
    openings: &Openings<'_>,
    mut entries: Vec<Entry>,
    pending: &[&Entry],
    accepts: impl Fn(&[Entry]) -> bool,
) -> Vec<Entry> {
    let problem = openings.problem;
    let league = problem.league;
    let mut diaries = Diaries::new(league);
    entries.iter().for_each(|(game, booking)| diaries.add(*game, booking));
    let sides = |game: Game| [(game.home, game.round), (game.away, game.round)];
    let mut busy: HashSet<_> =
        entries.iter().chain(pending.iter().copied()).flat_map(|&(game, _)| sides(game)).collect();
    for &entry in pending {
        let calendar = league.calendar_of(entry.0.home);
        let is_placed = openings.for_game(entry).into_iter().any(|id| {
            let time = problem.slots[id];
            let game = Game { round: time.round, ..entry.0 };
            let has_room =
                calendar.is_by_date || game == entry.0 || sides(game).iter().all(|side| !busy.contains(side));
            let is_day_free = !calendar.is_weekly() || !diaries.is_busy_that_day(game, time.span);
            let Some(booking) = diaries.free(game, time.slot).filter(|_| has_room && is_day_free) else { return false };
            entries.push((game, booking));
            accepts(&entries) || entries.pop().is_none()
        });
        if !is_placed {
            entries.extend(problem.rebook(&[entry.0]));
        }
        if let Some((game, booking)) = entries.last() {
            diaries.add(*game, booking);
            busy.extend(sides(*game));
        }
    }
    entries
}
