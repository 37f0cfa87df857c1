//! The dates on which a postponed game of a weekly season can be made up.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;

use super::standing::Standing;
use crate::Schedule;
use crate::model::{Round, Slot, SlotKind, Source, Span, Status};

/// The weeks after the last round that are offered, beside those that other postponed games may take.
const LATER_WEEKS: usize = 4;

/// Which dates are offered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// The rounds in which both teams have a bye, and the first weeks after the last round.
    Near,
    /// Every round, in which other games may have to make room, and every later week.
    All,
}

/// Whether the published game at this place waits for such a date, or has one already and may need another.
pub fn is_needed(schedule: &Schedule<'_>, standings: &[Standing], at: usize) -> bool {
    let has_one = standings[at] == Standing::Anchored && schedule.bookings[at].record.source == Source::Repair;
    (has_one || standings[at] == Standing::Waiting) && schedule.league.calendar_of(schedule.games[at].home).is_weekly()
}

/// The days that have been called off: each had several games, and all of them are postponed.
fn days_off(schedule: &Schedule<'_>) -> HashSet<Date> {
    let mut postponed: HashMap<Date, usize> = HashMap::new();
    let mut in_use = HashSet::new();
    for (date, status) in schedule.bookings.iter().filter_map(|booking| Some((booking.date?, booking.record.status))) {
        match status {
            Status::Postponed => *postponed.entry(date).or_default() += 1,
            _ => _ = in_use.insert(date),
        }
    }
    postponed.into_iter().filter(|(date, games)| *games > 1 && !in_use.contains(date)).map(|(date, _)| date).collect()
}

/// For each such game: the rest of its own round, the spare dates, and the rounds and weeks within `reach`.
/// `horizon` gives the instant up to which a team's season is past.
pub fn slots(
    schedule: &Schedule<'_>,
    standings: &[Standing],
    horizon: impl Fn(usize) -> i32,
    reach: Reach,
) -> BTreeMap<usize, Vec<Slot>> {
    let league = schedule.league;
    let mut busy = HashSet::new();
    // For each team and each ground, the games that are put off or waiting to be.
    let mut backlog_of_team = vec![0; league.teams.len()];
    let mut backlog_of_ground: HashMap<_, usize> = HashMap::new();
    for ((game, booking), standing) in schedule.entries().zip(standings).filter(|(_, it)| **it != Standing::Dropped) {
        let calendar = league.calendar_of(game.home);
        let is_in_round = booking.date.is_none_or(|date| calendar.rounds[game.round].days.contains(&date));
        match *standing != Standing::Waiting && (is_in_round || *standing == Standing::Free) {
            true => busy.extend([(game.home, game.round), (game.away, game.round)]),
            false => {
                [game.home, game.away].into_iter().for_each(|team| backlog_of_team[team] += 1);
                league.teams[game.home]
                    .ground
                    .into_iter()
                    .for_each(|ground| *backlog_of_ground.entry(ground).or_default() += 1);
            }
        }
    }
    let days_off = days_off(schedule);
    let slots_for = |at: usize| {
        let game = schedule.games[at];
        let booking = &schedule.bookings[at];
        let calendar = league.calendar_of(game.home);
        let backlog = backlog_of_team[game.home]
            + backlog_of_team[game.away]
            + league.teams[game.home].ground.map_or(0, |ground| backlog_of_ground.get(&ground).copied().unwrap_or(0));
        let is_to_come =
            |week: &&Round| week.days.last().is_some_and(|&day| Span::on(day, None, 0).end > horizon(game.home));
        let later: Vec<&Round> = calendar.later.iter().filter(is_to_come).collect();
        let has_room = reach == Reach::Near && later.len() > LATER_WEEKS + backlog;
        let is_open = |&(round, _): &(usize, _)| {
            round > game.round
                && (!has_room || [game.home, game.away].iter().all(|&team| !busy.contains(&(team, round))))
        };
        let rounds = calendar.rounds.iter().enumerate().filter(is_open).map(|(_, round)| round);
        let weeks = rounds.chain(later.into_iter().take(if has_room { LATER_WEEKS + backlog } else { usize::MAX }));
        let others = weeks
            .flat_map(|round| league.slots_in(game.home, round))
            .filter(|slot| calendar.spare_period(slot.date).is_none());
        let mut slots: Vec<Slot> = league.slots(game.home, game.round).into_iter().chain(others).collect();
        let earliest = match booking.record.status {
            Status::Postponed => {
                booking.date.or(calendar.rounds[game.round].date).and_then(|date| date.tomorrow().ok())
            }
            _ => None,
        };
        slots.retain(|&slot| {
            slot.kind != SlotKind::Overflow
                && slot.date >= earliest
                && slot.date != booking.date
                && slot.date.is_none_or(|date| !days_off.contains(&date))
                && league.slot_span(game.home, game.round, slot).start > horizon(game.home)
        });
        (at, slots)
    };
    (0..schedule.games.len()).filter(|&at| is_needed(schedule, standings, at)).map(slots_for).collect()
}
