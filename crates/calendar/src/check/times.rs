//! The constraints on days, times and pitches. They go by the bookings that the schedule really has.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use jiff::civil::{Date, Time};

use super::ledger::{Breaches, Ledger, Visit};
use super::rounds::beyond;
use crate::model::{Bounds, Entry, Game, GroundId, Set, Span, When};
use crate::order::OrderByKey;
use crate::words::{self, counted};

/// The games that are played at `ground`, by time.
fn games_at(ledger: &Ledger<'_>, ground: GroundId) -> Vec<Visit> {
    let visits = ledger.league.grounds[ground].tenants.iter().flat_map(|team| ledger.of(team));
    let is_here = |visit: &&Visit| visit.at_home && ledger.schedule.bookings[visit.game].elsewhere.is_none();
    let mut games: Vec<Visit> = visits.filter(is_here).copied().collect();
    games.order_by_key(|visit| visit.span);
    games
}

pub fn pitches(ledger: &Ledger<'_>, ground: GroundId, found: &mut Breaches) {
    let booking = |visit: &Visit| &ledger.schedule.bookings[visit.game];
    let mut in_progress: Vec<Visit> = Vec::new();
    for visit in games_at(ledger, ground).into_iter().filter(|visit| !booking(visit).is_overflow) {
        if visit.span.start == visit.span.end {
            continue;
        }
        in_progress.retain(|earlier| earlier.span.overlaps(visit.span));
        let pitch = booking(&visit).pitch;
        let on_its_pitch = in_progress.iter().find(|earlier| pitch.is_some() && booking(earlier).pitch == pitch);
        let is_full = in_progress.len() >= ledger.league.grounds[ground].pitch_count;
        match on_its_pitch.or(in_progress.last().filter(|_| is_full)) {
            Some(other) => found.add(1, || {
                format!("{} and {} need one pitch at once", ledger.title(other.game), ledger.title(visit.game))
            }),
            None => in_progress.push(visit),
        }
    }
}

/// Some of the ground's `pitches` are taken throughout `span`.
pub fn held(ledger: &Ledger<'_>, ground: GroundId, span: Span, pitches: &[Option<usize>], found: &mut Breaches) {
    let booking = |visit: &Visit| &ledger.schedule.bookings[visit.game];
    let count = ledger.league.grounds[ground].pitch_count;
    let is_named_twice = (1..pitches.len()).any(|at| pitches[at].is_some() && pitches[..at].contains(&pitches[at]));
    found.add(usize::from(is_named_twice || pitches.len() > count), || "they need one pitch at once".to_owned());
    let mut games = games_at(ledger, ground);
    games.retain(|visit| visit.span.overlaps(span) && !booking(visit).is_overflow);
    for (at, visit) in games.iter().enumerate() {
        let begun = games[..=at].iter().filter(|earlier| earlier.span.overlaps(visit.span)).count();
        let is_taken = booking(visit).pitch.is_some() && pitches.contains(&booking(visit).pitch);
        found.add(usize::from(is_taken || begun + pitches.len() > count), || {
            format!("{} needs that pitch too", ledger.title(visit.game))
        });
    }
}

pub fn busy(ledger: &Ledger<'_>, teams: &Set, span: Span, found: &mut Breaches) {
    for visit in teams.iter().flat_map(|team| ledger.of(team)).filter(|visit| visit.span.overlaps(span)) {
        found.add(1, || format!("it has {}", ledger.title(visit.game)));
    }
}

/// Whether `game` is in its round; and on this date and at this time, where they are given.
pub fn is_at(ledger: &Ledger<'_>, game: Game, date: Option<Date>, kick_off: Option<Time>) -> bool {
    ledger.meetings(game.home, game.away).any(|visit| {
        visit.at_home
            && visit.round == game.round
            && date.is_none_or(|_| visit.date == date)
            && kick_off.is_none_or(|_| ledger.schedule.bookings[visit.game].kick_off == kick_off)
    })
}

pub fn kept(ledger: &Ledger<'_>, entries: &[Entry], found: &mut Breaches) {
    for (game, booking) in entries {
        found.add(usize::from(!is_at(ledger, *game, booking.date, booking.kick_off)), || {
            format!("{} v {} has moved", ledger.name(game.home), ledger.name(game.away))
        });
    }
}

pub fn overflow(ledger: &Ledger<'_>, ground: GroundId, found: &mut Breaches) {
    for visit in games_at(ledger, ground) {
        let is_overflow = ledger.schedule.bookings[visit.game].is_overflow;
        found.add(usize::from(is_overflow && !visit.is_waiting), || {
            format!("{} has no pitch", ledger.title(visit.game))
        });
    }
}

pub fn never_together(ledger: &Ledger<'_>, teams: &Set, found: &mut Breaches) {
    for (a, b) in teams.iter().flat_map(|a| teams.iter().filter(move |&b| a < b).map(move |b| (a, b))) {
        for one in ledger.of(a) {
            for other in ledger.of(b).iter().filter(|other| other.game != one.game && other.span.overlaps(one.span)) {
                found.add(1, || format!("{} overlaps {}", ledger.title(one.game), ledger.title(other.game)));
            }
        }
    }
}

pub fn kick_offs(ledger: &Ledger<'_>, teams: &Set, times: &RangeInclusive<Time>, when: &When, found: &mut Breaches) {
    for visit in teams.iter().flat_map(|team| ledger.of(team)).filter(|visit| visit.counts(when, Bounds::at_most(0))) {
        if let Some(time) = ledger.schedule.bookings[visit.game].kick_off.filter(|time| !times.contains(time)) {
            found.add(1, || format!("{} at {}", ledger.describe(visit.game), words::clock(time)));
        }
    }
}

/// Each two games that one of `teams` plays one after the other.
fn consecutive(ledger: &Ledger<'_>, teams: &Set, mut visit: impl FnMut(usize, Visit, Visit)) {
    for team in teams {
        ledger.by_time(team).windows(2).for_each(|pair| visit(team, pair[0], pair[1]));
    }
}

pub fn rest_days(ledger: &Ledger<'_>, teams: &Set, least: usize, found: &mut Breaches) {
    consecutive(ledger, teams, |team, first, second| {
        // Two games on one day are a matter for `games_a_day`.
        if let Ok(free) = usize::try_from(second.span.day() - first.span.day() - 1) {
            found.add(least.saturating_sub(free), || {
                format!("{} has {} before {}", ledger.name(team), counted(free, "free day"), ledger.title(second.game))
            });
        }
    });
}

pub fn minutes_between(ledger: &Ledger<'_>, teams: &Set, bounds: Bounds, found: &mut Breaches) {
    consecutive(ledger, teams, |team, first, second| {
        let pause = (second.span.start - first.span.end).max(0) as usize;
        found.add(usize::from(first.span.day() == second.span.day() && beyond(pause, bounds) > 0), || {
            format!("{} has {} before {}", ledger.name(team), counted(pause, "minute"), ledger.title(second.game))
        });
    });
}

pub fn games_a_day(ledger: &Ledger<'_>, teams: &Set, bounds: Bounds, found: &mut Breaches) {
    for team in teams {
        for day in ledger.by_time(team).chunk_by(|a, b| a.span.day() == b.span.day()) {
            found.add(beyond(day.len(), bounds), || {
                let when = day[0].date.map_or(format!("in round {}", day[0].round + 1), |date| format!("on {date}"));
                format!("{} has {} {when}", ledger.name(team), counted(day.len(), "game"))
            });
        }
    }
}

pub fn duties(ledger: &Ledger<'_>, hosts: &Set, found: &mut Breaches) {
    let schedule = ledger.schedule;
    let ground_of = |game: usize| ledger.league.teams[schedule.games[game].home].ground;
    let mut turns: HashMap<usize, Vec<(usize, Span)>> = HashMap::new();
    for (game, booking) in schedule.bookings.iter().enumerate() {
        booking.duty.into_iter().for_each(|team| turns.entry(team).or_default().push((game, schedule.span(game))));
    }
    for visit in hosts.iter().flat_map(|host| ledger.of(host)).filter(|visit| visit.at_home && !visit.is_waiting) {
        let Some(team) = schedule.bookings[visit.game].duty else {
            found.add(1, || format!("{} has no team on duty", ledger.title(visit.game)));
            continue;
        };
        let is_busy = ledger.of(team).iter().any(|own| own.span.overlaps(visit.span))
            || turns[&team].iter().any(|&(game, span)| game != visit.game && span.overlaps(visit.span));
        let is_there = |own: &Visit| own.span.day() == visit.span.day() && ground_of(own.game) == ground_of(visit.game);
        found.add(usize::from(is_busy || !ledger.of(team).iter().any(is_there)), || {
            let cause = if is_busy { "is not free" } else { "does not play there that day" };
            format!("{} is on duty at {}, and {cause}", ledger.name(team), ledger.title(visit.game))
        });
    }
}
