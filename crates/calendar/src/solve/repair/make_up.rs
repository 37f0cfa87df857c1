//! The dates on which a postponed game of a weekly season can be made up.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::plan::{Plan, Standing};
use crate::model::{Slot, SlotKind, Status};

/// The weeks after the last round that are offered, beside those that other postponed games may take.
const LATER_WEEKS: usize = 4;

/// For each waiting game of a weekly season, by its place in the published schedule: the rest of its own round, the
/// spare dates, the rounds in which both its teams have a bye, and the weeks after the last round.
pub fn slots(plan: &Plan<'_, '_>) -> BTreeMap<usize, Vec<Slot>> {
    let schedule = plan.published;
    let league = schedule.league;
    let mut busy = HashSet::new();
    // For each team and each ground, the games that are put off or waiting to be.
    let mut backlog_of_team = vec![0; league.teams.len()];
    let mut backlog_of_ground: HashMap<_, usize> = HashMap::new();
    for ((game, booking), standing) in
        schedule.entries().zip(&plan.standings).filter(|(_, it)| **it != Standing::Dropped)
    {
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
    let slots_for = |at: usize| {
        let game = schedule.games[at];
        let booking = &schedule.bookings[at];
        let calendar = league.calendar_of(game.home);
        let backlog = backlog_of_team[game.home]
            + backlog_of_team[game.away]
            + league.teams[game.home].ground.map_or(0, |ground| backlog_of_ground[&ground]);
        // With no weeks to add, other games may have to make room.
        let is_open = |&(round, _): &(usize, _)| {
            round > game.round
                && (calendar.later.is_empty()
                    || [game.home, game.away].iter().all(|&team| !busy.contains(&(team, round))))
        };
        let rounds = calendar.rounds.iter().enumerate().filter(is_open).map(|(_, round)| round);
        let weeks = rounds.chain(calendar.later.iter().take(LATER_WEEKS + backlog));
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
                && league.slot_span(game.home, game.round, slot).start > plan.horizon(game.home)
        });
        (at, slots)
    };
    let is_waiting = |&at: &usize| {
        plan.standings[at] == Standing::Waiting && league.calendar_of(schedule.games[at].home).is_weekly()
    };
    (0..schedule.games.len()).filter(is_waiting).map(slots_for).collect()
}
