//! `[dates]`: a day for each round.

use jiff::ToSpan;
use jiff::civil::Date;

use super::section::{Section, Value};
use super::{times, zones};
use crate::rules::{Dates, MatchDay, Timing};
use crate::{InputError, League};

const KEYS: [&str; 9] =
    ["first_day", "weekday", "every_weeks", "skip", "midweek", "kick_off", "midweek_kick_off", "minutes", "time_zone"];
/// A season is refused if skips stretch it beyond this.
const MOST_WEEKS: i64 = 1000;

pub fn read(section: &Section, league: &mut League) -> Result<Option<Dates>, InputError> {
    section.allow("[dates]", &KEYS)?;
    if section.fields.iter().all(|field| ["minutes", "time_zone"].contains(&field.key.as_str())) {
        return Ok(None);
    }
    let days = match_days(section, league)?;
    notice_surprises(section, &days, league)?;
    Ok(Some(Dates {
        days,
        kick_off: section.parsed("kick_off", times::time)?,
        midweek_kick_off: section.parsed("midweek_kick_off", times::time)?,
    }))
}

/// `league` must have its dates already.
pub fn timing(section: &Section, league: &League) -> Result<Timing, InputError> {
    let days: Vec<Date> = league.dates.iter().flat_map(|dates| &dates.days).map(|day| day.date).collect();
    let zone = section.parsed("time_zone", |value| zones::time_zone(value, &days))?;
    Ok(Timing { zone, minutes: section.number("minutes", 1..=1440)? })
}

fn match_days(section: &Section, league: &League) -> Result<Vec<MatchDay>, InputError> {
    let first_day = times::date(section.required("first_day", "a season with dates")?)?;
    let wait = section.parsed("weekday", times::weekday)?.map_or(0, |weekday| weekday.since(first_day.weekday()));
    let every = section.number("every_weeks", 1..=8)?.unwrap_or(1) as i64;
    let skips = section.list(&["skip"]).into_iter().map(times::period).collect::<Result<Vec<_>, _>>()?;

    let (mut days, mut week) = (Vec::new(), 0);
    while days.len() < league.rounds() {
        if week > MOST_WEEKS {
            return Err(section.error("`skip` leaves no room for the season"));
        }
        let day = MatchDay { date: first_day.saturating_add((i64::from(wait) + 7 * week).days()), is_midweek: false };
        let is_skipped = skips.iter().any(|&period| is_skipped(day, period, league));
        days.extend((!is_skipped).then_some(day));
        week += if is_skipped { 1 } else { every };
    }
    let midweek = section.list(&["midweek"]);
    for value in &midweek {
        days.push(MatchDay { date: times::date(value)?, is_midweek: true });
    }
    days.sort_unstable();
    days.truncate(league.rounds());
    for value in midweek {
        check_midweek(value, &days, first_day, league)?;
    }
    Ok(days)
}

fn notice_surprises(section: &Section, days: &[MatchDay], league: &mut League) -> Result<(), InputError> {
    let first_day = times::date(section.required("first_day", "a season with dates")?)?;
    let last_day = days[days.len() - 1].date;
    for value in section.list(&["skip"]) {
        let (from, to) = times::period(value)?;
        if to < first_day.saturating_sub(6.days()) || from > last_day.saturating_add(6.days()) {
            let message = format!("`skip` {} is outside the season, from {first_day} to {last_day}", value.text);
            league.notices.push(value.error(message).to_string());
        }
    }
    if let Some(host) = league.teams.iter().find(|host| days[0].for_host(host) < first_day) {
        let (name, date) = (&host.name, days[0].for_host(host));
        league
            .notices
            .push(format!("{name} has its own weekday, and so would host round 1 on {date}, before `first_day`"));
    }
    Ok(())
}

/// A single date stands for its week, Monday to Sunday.
fn is_skipped(day: MatchDay, (from, to): (Date, Date), league: &League) -> bool {
    let week = |date: Date| (date.iso_week_date().year(), date.iso_week_date().week());
    (from == to && week(from) == week(day.date))
        || league.teams.iter().any(|host| (from..=to).contains(&day.for_host(host)))
}

fn check_midweek(value: &Value, days: &[MatchDay], first_day: Date, league: &League) -> Result<(), InputError> {
    let date = times::date(value)?;
    let Some(round) = days.iter().position(|day| day.date == date).filter(|_| date >= first_day) else {
        let last = days[days.len() - 1].date;
        return Err(
            value.error(format!("the midweek round on {date} is outside the season, from {first_day} to {last}"))
        );
    };
    let overlaps = |(other, day): (usize, &MatchDay)| {
        let is_out_of_order = |played: Date| other != round && played.cmp(&date) != other.cmp(&round);
        league.teams.iter().map(|host| day.for_host(host)).find(|&played| is_out_of_order(played))
    };
    match days.iter().enumerate().find_map(overlaps) {
        Some(played) => {
            Err(value.error(format!("the midweek round on {date} overlaps a round with games on {played}")))
        }
        None => Ok(()),
    }
}
