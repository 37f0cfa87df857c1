//! iCalendar (RFC 5545). It is written here because the `icalendar` crate can leave the last line of
//! a folded value a byte too long.

use std::time::SystemTime;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::{RenderError, place, refusal};
use crate::rules::{Game, Timing};
use crate::{League, Schedule, words};

const LONGEST_LINE: usize = 75;

/// An event for each game. `now` is stamped on each as the time it was written.
///
/// Where the schedule [lacks a time zone](Schedule::lacks_time_zone) and the league assumes none, times are
/// floating, which some calendar programs take for UTC.
///
/// # Errors
/// If a game has no date.
pub fn icalendar(schedule: &Schedule<'_>, now: SystemTime) -> Result<String, RenderError> {
    calendar(schedule, schedule.league.name(), now, |_| true)
}

/// For each team, its [file name](team_file_names) and its events.
///
/// # Errors
/// If a game has no date.
pub fn team_icalendars(schedule: &Schedule<'_>, now: SystemTime) -> Result<Vec<(String, String)>, RenderError> {
    let league = schedule.league;
    let file = |(team, file_name): (usize, String)| {
        let title = format!("{} ({})", league.teams[team].name, league.name());
        Ok((file_name, calendar(schedule, &title, now, |game| [game.home, game.away].contains(&team))?))
    };
    team_file_names(league).into_iter().enumerate().map(file).collect()
}

/// For each team, the name of its calendar file, which is safe and distinct on any system.
pub fn team_file_names(league: &League) -> Vec<String> {
    let mut names = Vec::new();
    for (team, name) in league.teams().enumerate() {
        let lowered: String = name.to_lowercase().chars().take(50).collect();
        let parts: Vec<&str> =
            lowered.split(|sign: char| !sign.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
        let mut stem = match parts[..] {
            [] => "team".to_owned(),
            [only] if is_windows_device(only) => format!("{only}-team"),
            _ => parts.join("-"),
        };
        while names.contains(&format!("{stem}.ics")) {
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
            format!("UID:{}", identity(schedule, game)),
            format!("DTSTAMP:{stamp}"),
        ]);
        lines.push(format!("SEQUENCE:{}", booking.revision));
        match booking.kick_off {
            Some(time) => lines.extend(times(&schedule.timing, date.to_datetime(time)).map_err(refusal)?),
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

/// In UTC if there is a time zone, and otherwise in whatever time the reader keeps.
fn times(timing: &Timing, kick_off: DateTime) -> Result<[String; 2], jiff::Error> {
    let zone = timing.zone.clone();
    let format = if zone.is_some() { "%Y%m%dT%H%M%SZ" } else { "%Y%m%dT%H%M%S" };
    let start = zone.unwrap_or(TimeZone::UTC).to_timestamp(kick_off)?;
    let end = start.checked_add((timing.length() as i64).minutes())?;
    Ok([format!("DTSTART:{}", start.strftime(format)), format!("DTEND:{}", end.strftime(format))])
}

/// From the league, the season and the teams, and never the date, so that a moved game replaces its
/// old event. The hash is FNV-1a, and must never change.
fn identity(schedule: &Schedule<'_>, game: Game) -> String {
    let league = schedule.league;
    let mut teams = [game.home, game.away].map(|team| words::key(&league.teams[team].name));
    if league.legs == 1 {
        teams.sort();
    }
    let text = [words::key(&league.name), words::key(&schedule.season), teams.join("\n")].join("\n");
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
