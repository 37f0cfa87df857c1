//! The changes that rescheduling made.

use std::collections::HashMap;

use common::display;
use serde::Serialize;

use crate::order::OrderByKey;
use crate::words::{self, counted, key};
use crate::{Change, Fixture, League};

/// What each game was, and is now.
pub fn table(changes: &[Change]) -> String {
    let row = |change: &Change| {
        let Change { before, after, .. } = change;
        let was = before.as_ref().map_or("missing".to_owned(), |before| describe(before, after, after));
        let now = describe(after, after, before.as_ref().unwrap_or(after));
        [after.title(), was, if change.is_cancellation() { "cancelled".to_owned() } else { now }]
    };
    display::table(&["Game", "Was", "Now"], changes.iter().map(row))
}

/// The round, time and pitch of `game`, and whatever else differs in `other`. It is listed under the teams of `now`.
fn describe(game: &Fixture, now: &Fixture, other: &Fixture) -> String {
    let parts = [
        Some(game.event.clone().unwrap_or(format!("round {}", game.round))),
        (game.title() != now.title()).then(|| format!("as {}", game.title())),
        game.date_tbc.then(|| "with no date".to_owned()),
        Some(game.when()).filter(|when| !when.is_empty() && !game.date_tbc),
        game.time_zone.clone().filter(|_| game.time_zone != other.time_zone),
        game.minutes.filter(|_| game.minutes != other.minutes).map(|minutes| format!("for {minutes} minutes")),
        game.ground.clone().filter(|_| game.home == other.home && game.ground != other.ground),
        game.pitch_title(),
        game.duty.as_ref().filter(|_| game.duty != other.duty).map(|team| format!("with {team} on duty")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// For each game that was put off, the other dates that fit.
pub fn alternatives(changes: &[Change]) -> String {
    let line = |change: &Change| {
        let offer =
            |game: &Fixture| game.when() + &game.pitch_title().map_or(String::new(), |pitch| format!(" ({pitch})"));
        format!(
            "{} could also be played on {}.\n",
            change.after.title(),
            words::list(change.alternatives.iter().map(offer), "or")
        )
    };
    let lines: String = changes.iter().filter(|change| !change.alternatives.is_empty()).map(line).collect();
    if lines.is_empty() { lines } else { lines + "To choose one of those, type it into the new schedule.\n\n" }
}

/// What one team should be told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TeamChanges {
    /// Its name.
    pub team: String,
    /// Plain text with a line for each change, to paste into a message.
    pub message: String,
}

/// A message for each team that `changes` concern, in the order of `league`, with dates in its style.
pub fn team_changes(league: &League, changes: &[Change]) -> Vec<TeamChanges> {
    let mut changes: Vec<&Change> = changes.iter().collect();
    changes.order_by_key(|change| change.before.as_ref().unwrap_or(&change.after).date.clone());
    let mut lines_of: HashMap<String, Vec<String>> = HashMap::new();
    for change in changes {
        let games = || change.before.iter().chain([&change.after]);
        let named = games().flat_map(|game| [&game.home, &game.away].into_iter().chain(&game.duty));
        for team in words::distinct(named.cloned().collect()) {
            lines_of.entry(key(&team)).or_default().push(line_for(&team, change, league));
        }
    }
    let message = |team: &str| {
        let lines = lines_of.remove(&key(team))?;
        let message =
            format!("{}: {} for {team}\n- {}", league.name, counted(lines.len(), "change"), lines.join("\n- "));
        Some(TeamChanges { team: team.to_owned(), message })
    };
    league.teams.iter().flat_map(|team| team.names()).filter_map(message).collect()
}

fn line_for(team: &str, change: &Change, league: &League) -> String {
    let after = &change.after;
    let is_in = |game: &Fixture| game.home == team || game.away == team || game.duty.as_deref() == Some(team);
    let setting = |game: &Fixture, other: Option<&Fixture>| {
        let when = format!("{} {}", game.date_in(|date| league.style.date(date)), game.time_in(&league.style));
        let parts = [
            Some(if game.date.is_some() { when.trim().to_owned() } else { format!("round {}", game.round) }),
            game.time_zone
                .clone()
                .filter(|_| other.is_some_and(|other| other.time_zone.is_some() && other.time_zone != game.time_zone)),
            game.minutes
                .filter(|_| other.is_some_and(|other| other.minutes != game.minutes))
                .map(|minutes| format!("for {minutes} minutes")),
            Some(game.place()).filter(|place| !place.is_empty()).map(|place| format!("at {place}")),
            game.duty.as_ref().map(|team| format!("with {team} on duty")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    let line = match change.before.as_ref().filter(|before| is_in(before)) {
        None => format!("New: {}, {}.", after.title(), setting(after, None)),
        Some(before) if change.is_cancellation() => {
            format!("Cancelled: {}, {}.", before.title(), setting(before, None))
        }
        Some(before) if !is_in(after) => format!("No longer yours: {}, {}.", before.title(), setting(before, None)),
        Some(before) if before.date_tbc => format!("{} now has a date: {}.", after.title(), setting(after, None)),
        Some(before) if before.title() != after.title() => {
            format!(
                "{}, {}, is now {}, {}.",
                before.title(),
                setting(before, Some(after)),
                after.title(),
                setting(after, Some(before))
            )
        }
        Some(before) => format!(
            "{} is now {}. It was {}.",
            after.title(),
            setting(after, Some(before)),
            setting(before, Some(after))
        ),
    };
    after.event.as_ref().map_or(line.clone(), |name| format!("{name}: {line}"))
}
