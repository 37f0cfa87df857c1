//! iCalendar (RFC 5545). It is written here because the `icalendar` crate can leave the last line of
//! a folded value a byte too long.

use std::time::SystemTime;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::{RenderError, place, refusal};
use crate::rules::Game;
use crate::{League, Schedule, words};

const LONGEST_LINE: usize = 75;

/// An event for each game. `now` is stamped on each as the time it was written.
///
/// # Errors
/// If a game has no date.
pub fn icalendar(schedule: &Schedule<'_>, now: SystemTime) -> Result<String, RenderError> {
    calendar(schedule, schedule.league.name(), now, |_| true)
}

/// For each team, a file name that is safe and distinct on any system, and the team's events.
///
/// # Errors
/// If a game has no date.
pub fn team_icalendars(schedule: &Schedule<'_>, now: SystemTime) -> Result<Vec<(String, String)>, RenderError> {
    let mut files: Vec<(String, String)> = Vec::new();
    for (team, name) in schedule.league.teams().enumerate() {
        let lowered: String = name.to_lowercase().chars().take(50).collect();
        let parts: Vec<&str> =
            lowered.split(|sign: char| !sign.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
        let mut stem = if parts.is_empty() { "team".to_owned() } else { parts.join("-") };
        while files.iter().any(|(taken, _)| *taken == format!("{stem}.ics")) {
            stem = format!("{stem}-{}", team + 1);
        }
        let title = format!("{name} ({})", schedule.league.name());
        files.push((
            format!("{stem}.ics"),
            calendar(schedule, &title, now, |game| [game.home, game.away].contains(&team))?,
        ));
    }
    Ok(files)
}

fn calendar(
    schedule: &Schedule<'_>,
    title: &str,
    now: SystemTime,
    wanted: impl Fn(Game) -> bool,
) -> Result<String, RenderError> {
    let league = schedule.league;
    let stamp = Timestamp::try_from(now).map_err(refusal)?.strftime("%Y%m%dT%H%M%SZ").to_string();
    let mut lines =
        ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Searchlight//calendar//EN"].map(str::to_owned).to_vec();
    lines.push(format!("X-WR-CALNAME:{}", escaped(title)));
    for (at, (game, booking)) in schedule.entries().enumerate().filter(|(_, (game, _))| wanted(*game)) {
        let (fixture, date) = (schedule.fixture(at), booking.date.ok_or(RenderError::Undated)?);
        lines.extend([
            "BEGIN:VEVENT".to_owned(),
            format!("UID:{}", identity(league, game)),
            format!("DTSTAMP:{stamp}"),
        ]);
        lines.push(format!("SEQUENCE:{}", booking.revision));
        match booking.kick_off {
            Some(time) => lines.extend(times(league, date.to_datetime(time)).map_err(refusal)?),
            None => lines.push(format!("DTSTART;VALUE=DATE:{}", date.strftime("%Y%m%d"))),
        }
        lines.push(format!("SUMMARY:{}", escaped(&format!("{} v {}", fixture.home, fixture.away))));
        lines.push(format!("DESCRIPTION:{}", escaped(&format!("{}, round {}", league.name(), fixture.round))));
        lines.extend(
            Some(place(&fixture))
                .filter(|place| !place.is_empty())
                .map(|place| format!("LOCATION:{}", escaped(&place))),
        );
        lines.push("END:VEVENT".to_owned());
    }
    lines.push("END:VCALENDAR".to_owned());
    Ok(lines.iter().map(|line| folded(line)).collect())
}

/// In UTC if the league has a time zone, and otherwise in whatever time the reader keeps.
fn times(league: &League, kick_off: DateTime) -> Result<[String; 2], jiff::Error> {
    let (zone, minutes) = league.dates.as_ref().map_or((None, 120), |dates| (dates.time_zone.clone(), dates.minutes));
    let format = if zone.is_some() { "%Y%m%dT%H%M%SZ" } else { "%Y%m%dT%H%M%S" };
    let start = zone.unwrap_or(TimeZone::UTC).to_timestamp(kick_off)?;
    let end = start.checked_add((minutes as i64).minutes())?;
    Ok([format!("DTSTART:{}", start.strftime(format)), format!("DTEND:{}", end.strftime(format))])
}

/// From the league, the season and the teams, and never the date, so that a moved game replaces its
/// old event. The hash is FNV-1a, and must never change.
fn identity(league: &League, game: Game) -> String {
    let mut teams = [game.home, game.away].map(|team| words::key(&league.teams[team].name));
    if league.legs == 1 {
        teams.sort();
    }
    let text = [words::key(&league.name), words::key(&league.season), teams.join("\n")].join("\n");
    let hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}@searchlight")
}

/// Names have no line ends, so those need no escape.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(',', "\\,").replace(';', "\\;")
}

fn folded(mut line: &str) -> String {
    let (mut text, mut room) = (String::new(), LONGEST_LINE);
    while line.len() > room {
        let (head, rest) = line.split_at(line.floor_char_boundary(room));
        text.extend([head, "\r\n "]);
        (line, room) = (rest, LONGEST_LINE - 1);
    }
    text + line + "\r\n"
}
