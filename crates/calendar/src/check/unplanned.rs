//! Faults in what no rule of the league covers: grounds that it does not know, two events at once, and teams that
//! have been replaced.

use std::collections::BTreeMap;

use super::ledger::Ledger;
use super::violation::Violation;
use crate::Schedule;
use crate::model::{Fixture, Span};
use crate::order::OrderByKey;
use crate::words::{self, key, place_key};

fn violation(rule: String, detail: String) -> Violation {
    Violation { rule, detail, hard: true, cost: 1 }
}

/// A game or an event: when it is, how it is published, and a game's place in the schedule.
type Use = (Span, Fixture, Option<usize>);

/// Calls `visit` for each of `uses` that overlaps an earlier one with which it `clashes`.
fn each_clash(mut uses: Vec<Use>, clashes: impl Fn(&Fixture, &Fixture) -> bool, mut visit: impl FnMut(&Use, &Use)) {
    uses.retain(|(span, ..)| span.start < span.end);
    uses.order_by_key(|&(span, ..)| span);
    let mut in_progress: Vec<&Use> = Vec::new();
    for next in &uses {
        in_progress.retain(|(earlier, ..)| earlier.overlaps(next.0));
        match in_progress.iter().find(|(_, earlier, _)| clashes(earlier, &next.1)) {
            Some(earlier) => visit(earlier, next),
            None => in_progress.push(next),
        }
    }
}

/// A ground that the league does not know holds one game at a time on each pitch. With no league at all, only games
/// that name one pitch are sure to clash. Each clash comes with the places of its games.
pub fn pitches(schedule: &Schedule<'_>) -> Vec<(Violation, Vec<usize>)> {
    let league = schedule.league;
    let moved = (0..schedule.games.len()).filter(|&at| schedule.bookings[at].elsewhere.is_some());
    let games = moved.map(|at| (schedule.span(at), schedule.fixture(at), Some(at)));
    let events = schedule.events.iter().filter_map(|event| Some((event.span()?, schedule.event_fixture(event), None)));
    let mut by_ground: BTreeMap<String, Vec<Use>> = BTreeMap::new();
    for (span, fixture, at) in games.chain(events) {
        let is_sure = !league.is_inferred || (fixture.pitch_name.is_some() && fixture.kick_off.is_some());
        let ground =
            fixture.ground.as_deref().filter(|name| !words::is_unknown(name) && league.ground_named(name).is_none());
        if let Some(ground) = ground.filter(|_| is_sure) {
            by_ground.entry(place_key(ground)).or_default().push((span, fixture, at));
        }
    }
    let pitch = |fixture: &Fixture| fixture.pitch_title().map(|title| key(&title));
    let mut found = Vec::new();
    for uses in by_ground.into_values() {
        each_clash(
            uses,
            |one, other| pitch(one) == pitch(other),
            |(_, one, first), (_, other, second)| {
                let rule = format!("{} holds 1 game at a time", one.place());
                let detail = format!("{} and {} need it at once", one.full_title(), other.full_title());
                found.push((violation(rule, detail), first.iter().chain(second).copied().collect()));
            },
        );
    }
    found
}

pub fn events(schedule: &Schedule<'_>) -> Vec<Violation> {
    let mut found = Vec::new();
    let mut events_of: BTreeMap<usize, Vec<Use>> = BTreeMap::new();
    for (event, span) in schedule.events.iter().filter_map(|event| Some((event, event.span()?))) {
        event
            .teams()
            .for_each(|team| events_of.entry(team).or_default().push((span, schedule.event_fixture(event), None)));
    }
    for (team, events) in events_of {
        each_clash(
            events,
            |_, _| true,
            |(_, one, _), (_, other, _)| {
                let detail = format!(
                    "{} has {} and {} at once",
                    schedule.league.teams[team].name,
                    one.full_title(),
                    other.full_title()
                );
                found.push(violation("A team is in one game at a time".to_owned(), detail));
            },
        );
    }
    found
}

pub fn replaced_teams(ledger: &Ledger<'_>) -> Vec<Violation> {
    let schedule = ledger.schedule;
    let mut found = Vec::new();
    for (at, (game, booking)) in schedule.entries().enumerate().filter(|(_, (_, booking))| !booking.record.is_decided())
    {
        for (team, name) in [game.home, game.away].into_iter().zip(&booking.record.former) {
            let former = ledger.league.teams[team].formers.iter().find(|former| Some(&former.name) == name.as_ref());
            if let Some((name, day)) = former.and_then(|former| Some((&former.name, former.replaced_on?)))
                && booking.date >= Some(day)
            {
                found.push(violation(format!("{name} is replaced from {day}"), format!("it has {}", ledger.title(at))));
            }
        }
    }
    found
}
