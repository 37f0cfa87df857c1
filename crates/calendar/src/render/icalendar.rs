//! iCalendar (RFC 5545). It is written here because the `icalendar` crate can leave the last line of
//! a folded value a byte too long.

use std::collections::HashSet;
use std::time::SystemTime;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::{RenderError, refusal};
use crate::model::Identity;
use crate::{League, Schedule, words};

const MAX_LINE_LENGTH: usize = 75;

/// An event for each game. `now` is stamped on each as the time it was written.
///
/// Where the schedule [lacks a time zone](Schedule::lacks_time_zone) and the league assumes none, times are
/// floating, which some calendar programs take for UTC.
///
/// # Errors
/// If a game has no date.
pub fn icalendar(schedule: &Schedule<'_>, now: SystemTime) -> Result<String, RenderError> {
    Ok(calendar(schedule.league.name(), &events(schedule, now)?))
}

/// For each team, its [file name](team_file_names) and the events of its games and duties.
///
/// # Errors
/// If a game has no date.
pub fn team_icalendars(schedule: &Schedule<'_>, now: SystemTime) -> Result<Vec<(String, String)>, RenderError> {
    let league = schedule.league;
    let events = events(schedule, now)?;
    let mut events_of = vec![Vec::new(); league.teams.len()];
    for ((game, booking), event) in schedule.entries().zip(&events) {
        [game.home, game.away].into_iter().chain(booking.duty).for_each(|team| events_of[team].push(event));
    }
    let file = |(team, events): (&str, Vec<&String>)| calendar(&format!("{team} ({})", league.name()), events);
    Ok(team_file_names(league).into_iter().zip(league.teams().zip(events_of).map(file)).collect())
}

/// For each team, the name of its calendar file, which is safe and distinct on any system.
pub fn team_file_names(league: &League) -> Vec<String> {
    let mut names = Vec::new();
    let mut taken = HashSet::new();
    for (team, name) in league.teams().enumerate() {
        let lowered: String = name.to_lowercase().chars().take(50).collect();
        let parts: Vec<&str> =
            lowered.split(|character: char| !character.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
        let mut stem = match parts[..] {
            [] => "team".to_owned(),
            [only] if is_windows_device(only) => format!("{only}-team"),
            _ => parts.join("-"),
        };
        while !taken.insert(stem.clone()) {
            stem = format!("{stem}-{}", team + 1);
        }
        names.push(format!("{stem}.ics"));
    }
    names
}

fn is_windows_device(stem: &str) -> bool {
    ["con", "prn", "aux", "nul"].contains(&stem)
        || stem.strip_suffix(char::is_numeric).is_some_and(|port| ["com", "lpt"].contains(&port))
}

fn calendar<'a>(title: &str, events: impl IntoIterator<Item = &'a String>) -> String {
    let name = format!("X-WR-CALNAME:{}", escaped(title));
    let mut text =
        ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Searchlight//calendar//EN", &name].map(folded).concat();
    text.extend(events.into_iter().map(String::as_str));
    text + &folded("END:VCALENDAR")
}

fn events(schedule: &Schedule<'_>, now: SystemTime) -> Result<Vec<String>, RenderError> {
    let stamp = Timestamp::try_from(now).map_err(refusal)?.strftime("%Y%m%dT%H%M%SZ").to_string();
    let event = |(at, identity): (usize, Identity)| {
        let fixture = schedule.fixture(at);
        let booking = &schedule.bookings[at];
        let date = booking.date.ok_or(RenderError::Undated)?;
        let mut lines = vec![
            "BEGIN:VEVENT".to_owned(),
            format!("UID:{}", uid(schedule, identity)),
            format!("DTSTAMP:{stamp}"),
            format!("SEQUENCE:{}", booking.revision),
        ];
        match booking.kick_off {
            Some(time) => {
                lines.extend(times(schedule.zone.clone(), date.to_datetime(time), booking.minutes).map_err(refusal)?)
            }
            None => lines.push(format!("DTSTART;VALUE=DATE:{}", date.strftime("%Y%m%d"))),
        }
        let about =
            [Some(schedule.league.name.clone()), fixture.division.clone(), Some(format!("round {}", fixture.round))];
        let about = about.into_iter().flatten().chain(fixture.duty.iter().map(|team| format!("{team} on duty")));
        lines.push(format!("SUMMARY:{}", escaped(&format!("{} v {}", fixture.home, fixture.away))));
        lines.push(format!("DESCRIPTION:{}", escaped(&about.collect::<Vec<_>>().join(", "))));
        lines.extend(
            Some(fixture.place())
                .filter(|place| !place.is_empty())
                .map(|place| format!("LOCATION:{}", escaped(&place))),
        );
        lines.push("END:VEVENT".to_owned());
        Ok(lines.iter().map(|line| folded(line)).collect())
    };
    schedule.identities().into_iter().enumerate().map(event).collect()
}

/// In UTC if there is a time zone, and otherwise in whatever time the reader keeps.
fn times(zone: Option<TimeZone>, kick_off: DateTime, minutes: usize) -> Result<[String; 2], jiff::Error> {
    let format = if zone.is_some() { "%Y%m%dT%H%M%SZ" } else { "%Y%m%dT%H%M%S" };
    let start = zone.unwrap_or(TimeZone::UTC).to_timestamp(kick_off)?;
    let end = start.checked_add((minutes as i64).minutes())?;
    Ok([format!("DTSTART:{}", start.strftime(format)), format!("DTEND:{}", end.strftime(format))])
}

/// From the league, the season and the teams, and never the date, so that a moved game replaces its
/// old event. The hash is FNV-1a, and must never change.
fn uid(schedule: &Schedule<'_>, Identity { teams, has_fixed_hosts, occurrence }: Identity) -> String {
    let league = schedule.league;
    let mut teams = teams.map(|team| words::key(&league.teams[team].name));
    if !has_fixed_hosts {
        teams.sort();
    }
    let text = [words::key(&league.name), words::key(&schedule.season), teams.join("\n")].join("\n");
    let hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    if occurrence == 1 { format!("{hash:016x}@searchlight") } else { format!("{hash:016x}-{occurrence}@searchlight") }
}

/// Names have no line ends, so those need no escape.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(',', "\\,").replace(';', "\\;")
}

fn folded(mut line: &str) -> String {
    let (mut text, mut room) = (String::new(), MAX_LINE_LENGTH);
    while line.len() > room {
        let (head, rest) = line.split_at(line.floor_char_boundary(room));
        text.extend([head, "\r\n "]);
        (line, room) = (rest, MAX_LINE_LENGTH - 1);
    }
    text + line + "\r\n"
}
