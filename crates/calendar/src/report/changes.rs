//! The changes that rescheduling made.

use common::display;

use crate::{Change, Fixture};

/// What each game was, and is now.
pub fn table(changes: &[Change]) -> String {
    let row = |Change { before, after, .. }: &Change| {
        let was = before.as_ref().map_or("missing".to_owned(), |before| describe(before, after, after));
        [format!("{} v {}", after.home, after.away), was, describe(after, after, before.as_ref().unwrap_or(after))]
    };
    display::table(&["Game", "Was", "Now"], changes.iter().map(row))
}

/// The round, time and pitch of `game`, and whatever else differs in `other`. It is listed under the teams of `now`.
fn describe(game: &Fixture, now: &Fixture, other: &Fixture) -> String {
    let parts = [
        Some(format!("round {}", game.round)),
        (game.home != now.home).then(|| format!("at {}", game.home)),
        Some(game.when()).filter(|when| !when.is_empty()),
        game.time_zone.clone().filter(|_| game.time_zone != other.time_zone),
        game.minutes.filter(|_| game.minutes != other.minutes).map(|minutes| format!("for {minutes} minutes")),
        game.ground.clone().filter(|_| game.home == other.home && game.ground != other.ground),
        game.pitch_title(),
        game.duty.as_ref().filter(|_| game.duty != other.duty).map(|team| format!("with {team} on duty")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
