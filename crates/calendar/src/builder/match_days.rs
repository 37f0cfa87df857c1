//! The days of a calendar's rounds: weekly, by date, or the kick-offs of one day.

use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use super::settings::{Dates, Settings};
use crate::model::{Round, Set};
use crate::order::OrderByKey;
use crate::value::too_large;
use crate::{InputError, League};

/// A host with a weekday of its own plays on the nearest such day, which is this many days from the round's at most.
const MAX_SHIFT: i8 = 3;
/// A season is refused if skips stretch it beyond this.
const MAX_WEEKS: i64 = 8 * League::MAX_ROUNDS as i64;
/// The years that a date may have.
const YEARS: RangeInclusive<i16> = 1900..=2999;

pub fn monday_of(date: Date) -> Date {
    date.saturating_sub(i64::from(date.weekday().since(Weekday::Monday)).days())
}

/// Refuses keys that contradict each other, and returns the first day.
pub fn validate(dates: &Dates) -> Result<Option<Date>, InputError> {
    let origin = &dates.origin;
    let given = dates.given();
    origin.within("minutes", dates.minutes, 1..=1440)?;
    origin.within("every_weeks", dates.every_weeks, 1..=8)?;
    let Some(first) = dates.first_day else {
        let other = given.iter().find(|key| !["minutes", "time_zone", "date_style", "clock"].contains(key));
        return other.map_or(Ok(None), |_| Err(origin.error("first_day", "a season with dates needs `first_day`")));
    };
    let mut all = dates.spare.iter().chain(&dates.midweek).flatten().chain([&first]).chain(&dates.last_day);
    if let Some(date) = all.find(|date| !YEARS.contains(&date.year())) {
        return Err(
            origin.error("first_day", format!("{date} is outside the years {} to {}", YEARS.start(), YEARS.end()))
        );
    }
    if let Some(last) = dates.last_day.filter(|&last| last < first) {
        return Err(origin.error("last_day", format!("`last_day`, {last}, is before `first_day`, {first}")));
    }
    let is_one_day = dates.last_day == Some(first);
    if dates.weekdays.is_some() || is_one_day {
        let kind = if is_one_day { "a tournament of one day" } else { "a season with `weekdays`" };
        if let Some(key) =
            given.iter().find(|key| ["weekday", "every_weeks", "midweek", "midweek_kick_off", "spare"].contains(key))
        {
            return Err(origin.error(key, format!("`{key}` is for a season in weekly rounds, and this is {kind}")));
        }
        if dates.last_day.is_none() {
            return Err(origin.error("weekdays", "a season with `weekdays` needs `last_day`"));
        }
    }
    if is_one_day && dates.weekdays.as_ref().is_some_and(|weekdays| !weekdays.contains(&first.weekday())) {
        return Err(origin.error("weekdays", format!("the one day, {first}, is none of `weekdays`")));
    }
    for &spare in dates.spare.iter().flatten() {
        if spare < first || dates.last_day.is_some_and(|last| spare > last) {
            return Err(
                origin.error("spare", format!("the spare date {spare} is before `first_day` or after `last_day`"))
            );
        }
    }
    Ok(Some(first))
}

fn is_skipped(dates: &Dates, day: Date) -> bool {
    dates.skip.iter().flatten().any(|skip| skip.0.contains(&day))
}

/// A round for each week from `first` to `last`, with its open days.
pub fn by_date(dates: &Dates, first: Date, last: Date) -> Result<Vec<Round>, InputError> {
    let mondays: Vec<Date> =
        monday_of(first).series(1.week()).take_while(|&monday| monday <= last).take(League::MAX_ROUNDS + 1).collect();
    if mondays.len() > League::MAX_ROUNDS {
        return Err(too_large(
            dates.origin.of("last_day"),
            format!("a season has at most {} weeks", League::MAX_ROUNDS),
        ));
    }
    let is_open = |day: &Date| {
        (first..=last).contains(day)
            && dates.weekdays.iter().flatten().any(|&weekday| weekday == day.weekday())
            && !is_skipped(dates, *day)
    };
    let week = |monday: Date| {
        let days: Vec<Date> = monday.series(1.day()).take(7).filter(is_open).collect();
        Round { date: Some(days.first().copied().unwrap_or(monday.max(first))), days, ..Round::default() }
    };
    Ok(mondays.into_iter().map(week).collect())
}

/// A round for each time at which one of `teams` can host.
pub fn of_one_day(day: Date, teams: &Set, league: &League) -> Vec<Round> {
    let mut times: Vec<_> = teams.iter().flat_map(|host| league.host_times(host, false)).flatten().collect();
    times.sort_unstable();
    times.dedup();
    let round = |time| Round { date: Some(day), days: vec![day], kick_off: Some(time), ..Round::default() };
    times.into_iter().map(round).collect()
}

/// The weekly and midweek rounds of `teams`: as many as `wanted`, or as `last_day` leaves time for.
pub fn weekly(
    dates: &Dates,
    first: Date,
    wanted: usize,
    teams: &Set,
    league: &League,
) -> Result<Vec<Round>, InputError> {
    let wait = dates.weekday.map_or(0, |weekday| weekday.since(first.weekday()));
    let host_days: Vec<Option<Weekday>> = teams.iter().map(|team| league.teams[team].weekday).collect();
    let round_of = |week: i64| {
        let date = first.saturating_add((i64::from(wait) + 7 * week).days());
        // A round's seven days begin late enough for the first round to have none before `first_day`.
        let days = date.saturating_sub(i64::from(wait.min(MAX_SHIFT)).days()).series(1.day()).take(7).collect();
        Round { date: Some(date), days, ..Round::default() }
    };
    let game_days = |round: &Round| -> Vec<Date> {
        let is_used =
            |day: &Date| host_days.iter().any(|own| own.map_or(Some(*day) == round.date, |own| own == day.weekday()));
        round.days.iter().copied().filter(is_used).collect()
    };
    let is_game_day = |date: Date| game_days(&round_of(0)).iter().any(|day| day.weekday() == date.weekday());
    // A date on which nobody would play stands for its week.
    let weeks_off =
        dates.skip.iter().flatten().filter(|skip| skip.0.start() == skip.0.end() && !is_game_day(*skip.0.start()));
    let weeks_off: Vec<Date> = weeks_off.map(|skip| monday_of(*skip.0.start())).collect();

    let mut rounds = Vec::new();
    let mut week = 0;
    while rounds.len() < wanted {
        if week > MAX_WEEKS {
            return Err(dates.origin.error("skip", "`skip` leaves no room for the season"));
        }
        let mut round = round_of(week);
        let played = game_days(&round);
        if dates.last_day.is_some_and(|last| played.iter().any(|&day| day > last)) {
            break;
        }
        if played.iter().any(|&day| is_skipped(dates, day))
            || round.date.is_some_and(|date| weeks_off.contains(&monday_of(date)))
        {
            week += 1;
            continue;
        }
        round.days.retain(|&day| !is_skipped(dates, day) && dates.last_day.is_none_or(|last| day <= last));
        rounds.push(round);
        week += dates.every_weeks.unwrap_or(1) as i64;
    }
    let mut taken: Vec<Date> = rounds.iter().flat_map(game_days).collect();
    for &date in dates.midweek.iter().flatten() {
        if taken.contains(&date) {
            let message = format!("the midweek round on {date} overlaps a round with games on {date}");
            return Err(dates.origin.error("midweek", message));
        }
        taken.push(date);
        rounds.iter_mut().for_each(|round| round.days.retain(|&day| day != date));
        if date >= first && dates.last_day.is_none_or(|last| date <= last) {
            rounds.push(Round { date: Some(date), days: vec![date], is_midweek: true, ..Round::default() });
        }
    }
    rounds.order_by_key(|round| round.date);
    rounds.truncate(wanted);
    Ok(rounds)
}
