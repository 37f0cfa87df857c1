//! A repair as the next edition of the published schedule: with the organiser's records, and its changes listed.

use std::collections::HashMap;

use super::plan::Plan;
use super::standing::Standing;
use crate::check::unplanned;
use crate::model::{Booking, Entry, Game, Source, Status};
use crate::solve::solution::Change;
use crate::{Fixture, Schedule};

/// Whether calendars would show the two alike.
fn is_same(one: &Fixture, other: &Fixture) -> bool {
    let shown = |game: &Fixture| {
        let time = (game.when(), game.time_zone.clone(), game.minutes);
        (game.round, game.title(), time, game.place(), game.duty.clone())
    };
    shown(one) == shown(other)
}

pub fn republish<'a>(plan: &Plan<'a>, entries: Vec<Entry>) -> (Schedule<'a>, Vec<Change>) {
    let published = &plan.published;
    let Schedule { games, bookings, .. } = Schedule::from_entries(published.league, entries);
    let mut schedule = Schedule { games, bookings, zone: published.league_zone(), ..published.clone() };
    let origins = origins(plan, &schedule.games, &schedule.bookings);
    let mut is_continued = vec![false; published.games.len()];
    for (at, old) in origins.iter().enumerate().filter_map(|(at, old)| Some((at, (*old)?))) {
        is_continued[old] = true;
        carry_over(plan, old, schedule.games[at], &mut schedule.bookings[at]);
    }
    leave_taken_grounds(plan, &origins, &mut schedule);
    let dropped: Vec<usize> = (0..is_continued.len()).filter(|&old| !is_continued[old]).collect();
    for &old in &dropped {
        let mut booking = published.bookings[old].clone();
        booking.record.set_status(Status::Cancelled);
        booking.record.source = Source::Repair;
        booking.revision = booking.revision.saturating_add(1);
        schedule.cancelled.push((published.games[old], booking));
    }
    raise_revisions(published, &mut schedule);

    let change = |(at, old): (usize, &Option<usize>)| {
        let old = old.filter(|&old| !plan.restored.contains(&published.games[old]));
        let before = old.map(|old| published.fixture(old));
        let after = schedule.fixture(at);
        let is_move = old.is_some_and(|old| has_moved(plan, old, schedule.games[at], &schedule.bookings[at]));
        let is_changed = before.as_ref().is_none_or(|before| !is_same(before, &after));
        is_changed.then_some(Change { before, after, alternatives: Vec::new(), is_move, is_cancellation: false })
    };
    let cancellation = |(&old, after): (&usize, Fixture)| Change {
        before: Some(published.fixture(old)),
        after,
        alternatives: Vec::new(),
        is_move: false,
        is_cancellation: true,
    };
    let cancellations = dropped.iter().zip(schedule.cancelled().split_off(published.cancelled.len())).map(cancellation);
    // An event follows the league's file and the results, and so may have changed as it was read.
    let event = |(before, after): (&Option<Fixture>, Fixture)| {
        let before = before.clone().filter(|before| !is_same(before, &after))?;
        Some(Change { before: Some(before), after, alternatives: Vec::new(), is_move: false, is_cancellation: false })
    };
    let events = schedule.written_events.iter().zip(schedule.events()).filter_map(event);
    let changes = origins.iter().enumerate().filter_map(change).chain(cancellations).chain(events).collect();
    (schedule, changes)
}

/// For each game, the published one that it continues. A pair's games that stay are matched first, so that one move
/// does not seem to shift its other games.
fn origins(plan: &Plan<'_>, games: &[Game], bookings: &[Booking]) -> Vec<Option<usize>> {
    let published = &plan.published;
    let pair = |game: Game| (game.home.min(game.away), game.home.max(game.away));
    let mut left: HashMap<_, Vec<usize>> = HashMap::new();
    for old in (0..published.games.len()).filter(|&old| plan.standings[old] != Standing::Dropped) {
        left.entry(pair(published.games[old])).or_default().push(old);
    }
    let likenesses: [&dyn Fn(usize, usize) -> bool; 5] = [
        &|at, old| {
            let was = &published.bookings[old];
            (games[at], bookings[at].date, bookings[at].kick_off) == (published.games[old], was.date, was.kick_off)
                && plan.standings[old] != Standing::Waiting
        },
        &|at, old| (games[at], bookings[at].date) == (published.games[old], published.bookings[old].date),
        &|at, old| games[at] == published.games[old],
        &|at, old| games[at].home == published.games[old].home,
        &|_, _| true,
    ];
    let mut origins = vec![None; games.len()];
    for is_like in likenesses {
        for (at, origin) in origins.iter_mut().enumerate().filter(|(_, origin)| origin.is_none()) {
            let Some(candidates) = left.get_mut(&pair(games[at])) else { continue };
            // Of two rows for one game, the one that is settled is the real one.
            let alike = (0..candidates.len()).filter(|&place| is_like(at, candidates[place]));
            let found = alike
                .min_by_key(|&place| !matches!(plan.standings[candidates[place]], Standing::Played | Standing::Kept));
            *origin = found.map(|place| candidates.remove(place));
        }
    }
    origins
}

fn has_moved(plan: &Plan<'_>, old: usize, game: Game, booking: &Booking) -> bool {
    let date = plan.published.bookings[old].date;
    let could_stay = || plan.published.league.slots(game.home, game.round).iter().any(|slot| slot.date == date);
    game != plan.published.games[old]
        || (booking.date != date && (plan.standings[old] != Standing::Free || could_stay()))
}

/// Gives `booking` the record of the published game that it continues.
fn carry_over(plan: &Plan<'_>, old: usize, game: Game, booking: &mut Booking) {
    let published = &plan.published;
    let league = published.league;
    let was = &published.bookings[old];
    let standing = plan.standings[old];
    booking.revision = was.revision;
    booking.record = was.record.clone();
    if !league.is_dated() && league.calendar_of(game.home).minutes.is_none() {
        booking.minutes = was.minutes;
    }
    if standing == Standing::Waiting {
        let is_in_its_round = was.record.is_date_open
            && was.record.status != Status::Postponed
            && league
                .slots_in(game.home, &league.calendar_of(game.home).rounds[game.round])
                .iter()
                .any(|slot| slot.date == booking.date)
            && league.calendar_of(game.home).is_weekly();
        booking.record.source = if is_in_its_round { Source::League } else { Source::Repair };
        booking.record.stop_waiting();
    }
    booking.record.is_time_open &= booking.kick_off.is_none();
    // A game that is over keeps the names that it was played under, unless the league says otherwise.
    let is_over = standing == Standing::Played || booking.span(league, game).start <= plan.horizon(game.home);
    for (side, team) in [game.home, game.away].into_iter().enumerate() {
        let team = &league.teams[team];
        let is_dated = team.formers.iter().all(|former| former.replaced_on.is_some());
        booking.record.former[side].take_if(|_| !was.record.is_decided() && (is_dated || !is_over));
    }
    // A host with no ground in the league has no better one than the file gives it.
    if league.ground_of(game.home).is_none()
        && matches!(standing, Standing::Free | Standing::Waiting | Standing::Anchored)
    {
        let is_same_host = published.names_in(game, booking)[0] == published.names_in(published.games[old], was)[0];
        let source = if is_same_host { was } else { &Booking::default() };
        let is_league_ground = source.elsewhere.as_ref().is_some_and(|name| league.ground_named(name).is_some());
        let source = if is_league_ground && (booking.date, booking.kick_off) != (was.date, was.kick_off) {
            &Booking::default()
        } else {
            source
        };
        booking.elsewhere.clone_from(&source.elsewhere);
        booking.pitch_elsewhere.clone_from(&source.pitch_elsewhere);
        booking.pitch = source.pitch;
    }
}

/// A game that has taken such a ground to a time at which it is in use is left without one.
fn leave_taken_grounds(plan: &Plan<'_>, origins: &[Option<usize>], schedule: &mut Schedule<'_>) {
    for at in unplanned::pitches(schedule).into_iter().flat_map(|(_, games)| games) {
        if origins[at].is_some_and(|old| schedule.fixture(at).when() != plan.published.fixture(old).when()) {
            let booking = &mut schedule.bookings[at];
            booking.elsewhere = None;
            booking.pitch = None;
            booking.pitch_elsewhere = None;
        }
    }
}

/// A revision belongs to a calendar event, which is not always to the game that had it: a pair's games are known by
/// their order.
fn raise_revisions(published: &Schedule<'_>, schedule: &mut Schedule<'_>) {
    let old: HashMap<_, _> = published.identities().into_iter().zip(published.all_entries()).collect();
    let revision = |(identity, (game, booking)): (_, (Game, &Booking))| {
        old.get(&identity).map_or(0, |&(old_game, was): &(Game, &Booking)| {
            let is_changed = !is_same(&published.fixture_of(old_game, was), &schedule.fixture_of(game, booking))
                || was.record.status != booking.record.status;
            was.revision.saturating_add(is_changed.into())
        })
    };
    let revisions: Vec<u32> = schedule.identities().into_iter().zip(schedule.all_entries()).map(revision).collect();
    let bookings = schedule.bookings.iter_mut().chain(schedule.cancelled.iter_mut().map(|(_, booking)| booking));
    bookings.zip(revisions).for_each(|(booking, revision)| booking.revision = revision);
}
