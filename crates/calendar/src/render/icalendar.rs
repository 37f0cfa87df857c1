//! iCalendar (RFC 5545). It is written here because the `icalendar` crate can leave the last line of
//! a folded value a byte too long.

use std::collections::{HashMap, HashSet};
use std::time::SystemTime;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::earlier::Earlier;
use super::entry::{CANCELLED, Entry, PRODUCT, SEASON, TEAM};
use super::{RenderError, refusal};
use crate::model::{DEFAULT_MINUTES, Identity, Record, Source, Status};
use crate::words::{key, stable_hash};
use crate::{Fixture, Schedule};

const MAX_LINE_LENGTH: usize = 75;

/// An event for each game that has a date. One that is cancelled or postponed is marked as cancelled. `now` is
/// stamped on each as the time it was written.
///
/// Where the schedule [lacks a time zone](Schedule::lacks_time_zone) and the league assumes none, times are
/// floating, which some calendar programs take for UTC.
///
/// # Errors
/// If a game has no date, and is not marked as waiting for one.
pub fn icalendar(schedule: &Schedule<'_>, now: SystemTime) -> Result<String, RenderError> {
    icalendar_after(schedule, now, "")
}

/// The same, to replace the file `earlier`. If that is of this season, each event that differs from it gets a higher
/// `SEQUENCE`, and each that has gone is cancelled.
///
/// # Errors
/// As [`icalendar`].
pub fn icalendar_after(schedule: &Schedule<'_>, now: SystemTime, earlier: &str) -> Result<String, RenderError> {
    let edition = Edition::new(schedule, now)?;
    let entries = edition.entries.iter().map(|(entry, _)| entry.clone()).collect();
    Ok(edition.file(None, entries, Earlier::read(earlier).as_ref()))
}

/// A season's events as they are published at one time.
pub struct Edition<'a> {
    league_name: &'a str,
    season: String,
    stamp: String,
    pub entries: Vec<(Entry, Fixture)>,
    uids: HashSet<String>,
}

impl<'a> Edition<'a> {
    pub fn new(schedule: &Schedule<'a>, now: SystemTime) -> Result<Self, RenderError> {
        let games = schedule.all_entries().zip(schedule.identities());
        let games = games.map(|((game, booking), identity)| {
            (game_uid(schedule, identity), schedule.fixture_of(game, booking), &booking.record)
        });
        let mut seen: HashMap<String, usize> = HashMap::new();
        let events = schedule.events.iter().enumerate().map(|(at, event)| {
            let fixture = schedule.event_fixture(event);
            // The league's own events have names of their own, and teams that come later.
            let is_planned = at < schedule.league.events.len() || event.record.source == Source::League;
            let mut teams = [&fixture.home, &fixture.away].map(|team| key(team));
            teams.sort();
            let subject =
                if is_planned { key(&event.name) } else { format!("{}\n{}", key(&event.name), teams.join("\n")) };
            let occurrence = seen.entry(subject.clone()).or_default();
            *occurrence += 1;
            (uid(schedule, &subject, *occurrence), fixture, &event.record)
        });
        let mut entries = Vec::new();
        for (uid, fixture, record) in games.chain(events) {
            let has_no_day = fixture.date.is_none() && (record.is_waiting() || fixture.event.is_some());
            if !has_no_day {
                entries.push((
                    Entry { uid, sequence: fixture.revision, lines: lines(schedule, &fixture, record)? },
                    fixture,
                ));
            }
        }
        Ok(Self {
            league_name: schedule.league.name(),
            season: uid(schedule, "", 1),
            stamp: Timestamp::try_from(now).map_err(refusal)?.strftime("%Y%m%dT%H%M%SZ").to_string(),
            uids: entries.iter().map(|(entry, _)| entry.uid.clone()).collect(),
            entries,
        })
    }

    /// A file that does not name its season shows it by its events.
    pub fn continues(&self, earlier: &Earlier) -> bool {
        earlier.season.as_ref() == Some(&self.season) || earlier.entries.keys().any(|uid| self.uids.contains(uid))
    }

    /// The whole league's calendar, or that of a `team` whose name is [escaped].
    pub fn file(&self, team: Option<&str>, entries: Vec<Entry>, earlier: Option<&Earlier>) -> String {
        let entries = match earlier.filter(|earlier| self.continues(earlier)) {
            Some(earlier) => earlier.updated(entries),
            None => entries,
        };
        let league = escaped(self.league_name);
        let title = team.map_or(league.clone(), |team| format!("{team} ({league})"));
        let mut lines: Vec<String> = ["BEGIN:VCALENDAR", "VERSION:2.0", PRODUCT].map(str::to_owned).into();
        lines.extend([format!("X-WR-CALNAME:{title}"), format!("{SEASON}:{}", self.season)]);
        lines.extend(team.map(|team| format!("{TEAM}:{team}")));
        for Entry { uid, sequence, lines: shown } in entries {
            lines.extend([
                "BEGIN:VEVENT".to_owned(),
                format!("UID:{uid}"),
                format!("DTSTAMP:{}", self.stamp),
                format!("SEQUENCE:{sequence}"),
            ]);
            lines.extend(shown.into_iter().chain(["END:VEVENT".to_owned()]));
        }
        lines.iter().map(String::as_str).chain(["END:VCALENDAR"]).map(folded).collect()
    }
}

fn lines(schedule: &Schedule<'_>, fixture: &Fixture, record: &Record) -> Result<Vec<String>, RenderError> {
    let date = fixture.day().ok_or(RenderError::Undated)?;
    let mut lines = match fixture.time() {
        Some(time) => {
            let minutes = fixture.minutes.unwrap_or(DEFAULT_MINUTES);
            times(schedule.zone.clone(), date.to_datetime(time), minutes).map_err(refusal)?.into()
        }
        None => vec![format!("DTSTART;VALUE=DATE:{}", date.strftime("%Y%m%d"))],
    };
    let off = match record.status {
        Status::Cancelled => Some("Cancelled"),
        Status::Postponed => Some("Postponed"),
        Status::Open | Status::Fixed | Status::Played | Status::Awarded => None,
    };
    let summary: Vec<String> =
        off.map(str::to_owned).into_iter().chain(fixture.event.clone()).chain([fixture.title()]).collect();
    let round = fixture.event.clone().unwrap_or(format!("round {}", fixture.round));
    let about = [Some(schedule.league.name.clone()), fixture.division.clone(), Some(round)];
    let about = about.into_iter().flatten().chain(fixture.duty.iter().map(|team| format!("{team} on duty")));
    lines.push(format!("SUMMARY:{}", escaped(&summary.join(": "))));
    lines.push(format!("DESCRIPTION:{}", escaped(&about.collect::<Vec<_>>().join(", "))));
    lines.extend(
        Some(fixture.place()).filter(|place| !place.is_empty()).map(|place| format!("LOCATION:{}", escaped(&place))),
    );
    lines.extend(off.map(|_| CANCELLED.to_owned()));
    Ok(lines)
}

/// In UTC if there is a time zone, and otherwise in whatever time the reader keeps.
fn times(zone: Option<TimeZone>, kick_off: DateTime, minutes: usize) -> Result<[String; 2], jiff::Error> {
    let format = if zone.is_some() { "%Y%m%dT%H%M%SZ" } else { "%Y%m%dT%H%M%S" };
    let start = zone.unwrap_or(TimeZone::UTC).to_timestamp(kick_off)?;
    let end = start.checked_add((minutes as i64).minutes())?;
    Ok([format!("DTSTART:{}", start.strftime(format)), format!("DTEND:{}", end.strftime(format))])
}

/// A team that replaces another takes over its events.
fn game_uid(schedule: &Schedule<'_>, Identity { teams, has_fixed_hosts, occurrence }: Identity) -> String {
    let mut teams = teams.map(|team| key(schedule.league.teams[team].names().next().unwrap_or_default()));
    if !has_fixed_hosts {
        teams.sort();
    }
    uid(schedule, &teams.join("\n"), occurrence)
}

/// From the league, the season and `subject`, and never the date, so that a moved game replaces its old event. It
/// must never change.
fn uid(schedule: &Schedule<'_>, subject: &str, occurrence: usize) -> String {
    let hash = stable_hash(&[&key(&schedule.league.name), &key(&schedule.season), subject].join("\n"));
    if occurrence == 1 { format!("{hash:016x}@searchlight") } else { format!("{hash:016x}-{occurrence}@searchlight") }
}

/// Names have no line ends, so those need no escape.
pub fn escaped(text: &str) -> String {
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
