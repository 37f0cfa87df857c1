//! How many rounds each division has, and how the rounds of different divisions line up.

use std::collections::{BTreeMap, HashMap};

use jiff::ToSpan;
use jiff::civil::Date;

use super::divisions::Plan;
use super::match_days::{self, monday_of};
use super::settings::Dates;
use super::{Rule, RuleKind};
use crate::model::{Calendar, CalendarId, GroundId, Period, Round, Set, SlotKind, most_disjoint};
use crate::order::OrderByKey;
use crate::value::{invalid, too_large};
use crate::words::{self, counted};
use crate::{InputError, League};

/// Postponed games are made up within a year of the last round.
const MAX_LATER_WEEKS: usize = 52;

pub fn add(plans: &[Plan], rules: &[Rule], league: &mut League) -> Result<(), InputError> {
    let leaders = group_divisions(plans, league)?;
    for (at, plan) in leaders.iter().enumerate() {
        lay_out(CalendarId(at), plan, league)?;
    }
    if league.calendars.iter().any(|calendar| calendar.is_dated() != league.is_dated()) {
        return Err(invalid(None, "some divisions have a `first_day` and others have none; give one under [dates]"));
    }
    let has_absences = rules.iter().any(|rule| rule.kind == Some(RuleKind::Unavailable) && rule.weight.is_none());
    let mut crowded = Set::new();
    for ground in (0..league.grounds.len()).map(GroundId).filter(|&ground| is_short_of_slots(ground, league)) {
        crowded.union_with(&league.grounds[ground].tenants);
    }
    for (at, plan) in leaders.iter().enumerate() {
        let calendar = &league.calendars[at];
        let needs_byes = !calendar.teams.is_disjoint(&crowded) || (has_absences && plan.dates.spare.is_none());
        let is_weekly = !calendar.is_by_date && calendar.rounds[0].kick_off.is_none();
        let takes_all = (needs_byes && plan.dates.last_day.is_some() && plan.fixed_rounds().is_none())
            || plan.format.rounds.is_some();
        let all = calendar.rounds.len();
        let lengths = if is_weekly && !takes_all { Lengths::of(calendar, league) } else { Lengths::all(all) };
        let calendar = &mut league.calendars[at];
        calendar.rounds.truncate(lengths.most);
        calendar.regular_rounds = lengths.regular.min(all);
        calendar.fresh_rounds = lengths.fresh.min(all);
        if plan.dates.last_day.is_none() {
            calendar.max_rounds = calendar.rounds.len();
        }
        league.calendars[at].later = later_weeks(&league.calendars[at], &plan.dates, league);
    }
    for (division, plan) in league.divisions.iter_mut().zip(plans) {
        let calendar = &league.calendars[division.calendar];
        division.is_compact = !calendar.is_by_date
            && !plan.has_cross_games()
            && division.meetings.least == division.meetings.most
            && calendar.rounds.len() == division.legs() * division.leg_length();
        if let Some(key) = plan.fixed_rounds().filter(|_| !division.is_compact) {
            let message = format!(
                "`{key}` needs whole legs in full rounds, without `games`, `cross_games`, `rounds` or `weekdays`"
            );
            return Err(plan.format.origin.error(key, message));
        }
    }
    number_periods(&leaders, league);
    check_dates_are_used(plans, league)
}

/// The numbers of a weekly calendar's rounds, as [`Calendar`] explains them.
struct Lengths {
    regular: usize,
    fresh: usize,
    most: usize,
}

impl Lengths {
    fn all(rounds: usize) -> Self {
        Self { regular: rounds, fresh: rounds, most: rounds }
    }

    /// With a round for each game of a team that joins late, no published game need move for it.
    fn of(calendar: &Calendar, league: &League) -> Self {
        let joiners: Vec<_> =
            calendar.teams.iter().map(|team| &league.teams[team]).filter(|team| team.from.is_some()).collect();
        let Some(from) = joiners.iter().map(|team| team.from).max() else { return Self::all(calendar.min_rounds) };
        let missed = calendar.rounds.partition_point(|round| round.days.first().copied() < from);
        let added: usize = joiners.iter().map(|team| team.all_games()).sum();
        let regular = match league.divisions.iter().find(|division| division.teams == calendar.teams) {
            Some(division) if division.meetings.least == division.meetings.most => {
                division.legs() * ((division.teams.count() - joiners.len()).max(1).next_multiple_of(2) - 1)
            }
            _ => calendar.min_rounds,
        };
        let fresh = (missed + if joiners.len() == 1 { added } else { calendar.min_rounds }).max(calendar.min_rounds);
        Self { regular, fresh, most: fresh.max(regular.max(missed) + added) }
    }
}

/// The weeks after the last round that `skip` and `last_day` leave.
fn later_weeks(calendar: &Calendar, dates: &Dates, league: &League) -> Vec<Round> {
    let first = dates.first_day.filter(|_| calendar.is_weekly());
    let wanted = calendar.rounds.len() + MAX_LATER_WEEKS;
    let rounds = first.and_then(|first| match_days::weekly(dates, first, wanted, &calendar.teams, league).ok());
    rounds.into_iter().flatten().skip(calendar.rounds.len()).collect()
}

/// Gives each division a calendar, and returns the plan of each calendar's first division.
fn group_divisions<'a>(plans: &'a [Plan], league: &mut League) -> Result<Vec<&'a Plan>, InputError> {
    let mut leaders: Vec<&Plan> = Vec::new();
    let mut shared = None;
    for (division, plan) in league.divisions.iter_mut().zip(plans) {
        let at = if plan.has_cross_games() { *shared.get_or_insert(leaders.len()) } else { leaders.len() };
        if at == leaders.len() {
            leaders.push(plan);
            let Dates { kick_off, midweek_kick_off, minutes, first_day, last_day, .. } = plan.dates;
            let skipped = plan.dates.skip.iter().flatten().map(|days| days.0.clone()).collect();
            league.calendars.push(Calendar {
                kick_off,
                midweek_kick_off,
                minutes,
                first_day,
                last_day,
                skipped,
                ..Calendar::default()
            });
        } else if !have_same_days(plan, leaders[at]) {
            let message =
                format!("{} has days of its own, and divisions with `cross_games` must share theirs", division.name);
            return Err(plan.format.origin.error("cross_games", message));
        }
        division.calendar = CalendarId(at);
        league.calendars[at].teams.union_with(&division.teams);
    }
    Ok(leaders)
}

fn have_same_days(one: &Plan, other: &Plan) -> bool {
    let days = |Plan { format, dates }: &Plan| {
        let lists = (dates.weekdays.clone(), dates.skip.clone(), dates.midweek.clone(), dates.spare.clone());
        let times = (dates.kick_off, dates.midweek_kick_off, dates.minutes);
        (format.rounds, dates.first_day, dates.last_day, dates.weekday, dates.every_weeks, lists, times)
    };
    days(one) == days(other)
}

/// The fewest rounds that hold the games of a calendar, with one game a round for a team.
fn min_rounds(calendar: &Calendar, league: &League) -> usize {
    let total = |team: usize| league.teams[team].all_games();
    let rounds_for = |sides: usize, teams: &Set| (sides / 2).div_ceil(teams.count() / 2);
    let divisions = league.divisions.iter().filter(|division| division.teams.is_subset(&calendar.teams));
    let within = divisions.map(|it| rounds_for(it.teams.iter().map(|team| league.teams[team].games).sum(), &it.teams));
    let overall = rounds_for(calendar.teams.iter().map(total).sum(), &calendar.teams);
    calendar.teams.iter().map(total).chain(within).fold(overall, usize::max)
}

/// Gives a calendar all the rounds that it has time for.
fn lay_out(id: CalendarId, Plan { format, dates }: &Plan, league: &mut League) -> Result<(), InputError> {
    let calendar = &league.calendars[id];
    let needed = min_rounds(calendar, league);
    let whose = match league.divisions.iter().find(|division| division.teams == calendar.teams) {
        Some(division) if league.divisions.len() > 1 => format!("the games of {}", division.name),
        _ => "the games".to_owned(),
    };
    let stated = format.origin.within("rounds", format.rounds, 1..=League::MAX_ROUNDS)?;
    let first_day = match_days::validate(dates)?;
    let is_one_day = first_day.is_some() && dates.last_day == first_day;
    let is_by_date = dates.weekdays.is_some() && !is_one_day;
    if needed > League::MAX_ROUNDS && !is_by_date {
        return Err(too_large(
            None,
            format!("a season has at most {} rounds, and {whose} need {needed}", League::MAX_ROUNDS),
        ));
    }
    if stated.is_some() && (is_one_day || is_by_date) {
        return Err(format
            .origin
            .error("rounds", "`rounds` is for a season in weekly rounds, and these dates set their own"));
    }
    if let Some(stated) = stated.filter(|&stated| stated < needed) {
        return Err(format.origin.error("rounds", format!("`rounds` is {stated}, and {whose} need {needed}")));
    }
    let wanted = stated.unwrap_or(needed);
    let rounds = match (first_day, dates.last_day) {
        (None, _) => vec![Round::default(); wanted],
        (Some(day), _) if is_one_day => match_days::of_one_day(day, &calendar.teams, league),
        (Some(first), Some(last)) if is_by_date => match_days::by_date(dates, first, last)?,
        (Some(first), last) => {
            let has_joiners = calendar.teams.iter().any(|team| league.teams[team].from.is_some());
            let most = if (last.is_some() || has_joiners) && stated.is_none() { League::MAX_ROUNDS } else { wanted };
            match_days::weekly(dates, first, most, &calendar.teams, league)?
        }
    };
    if rounds.len() < wanted && !is_by_date {
        let message = match is_one_day {
            true => format!(
                "{whose} need {needed} kick-off times, and the day has {}; give the ground more `kick_offs`",
                rounds.len()
            ),
            false => format!(
                "{whose} need {}, and there is time for {} by `last_day`; make that later, add `midweek` rounds, \
                 or play fewer `legs` or `games`",
                counted(wanted, "round"),
                rounds.len()
            ),
        };
        return Err(dates.origin.error("last_day", message));
    }
    let is_possible = |day| rounds.iter().flat_map(|round| &round.days).any(|open: &Date| open.weekday() == day);
    let misfit = calendar.teams.iter().find(|&team| league.teams[team].weekday.is_some_and(|day| !is_possible(day)));
    if let Some(team) = misfit.filter(|_| is_by_date) {
        let name = &league.teams[team].name;
        return Err(dates
            .origin
            .error("weekdays", format!("the `weekday` of {name} is not among the season's `weekdays`")));
    }
    if let Some(team) = calendar.teams.iter().find(|&team| is_one_day && league.host_times(team, false).contains(&None))
    {
        let name = &league.teams[team].name;
        return Err(dates
            .origin
            .error("last_day", format!("a tournament of one day needs `kick_offs` at the ground of {name}")));
    }
    let calendar = &mut league.calendars[id];
    calendar.min_rounds = needed;
    calendar.max_rounds = rounds.len();
    calendar.rounds = rounds;
    calendar.is_by_date = is_by_date;
    Ok(())
}

/// Whether the fewest rounds would leave a ground with more games than slots.
fn is_short_of_slots(id: GroundId, league: &League) -> bool {
    let ground = &league.grounds[id];
    let calendars = || ground.tenants.iter().map(|team| league.calendar_of(team));
    if ground.weight.is_some() || calendars().all(|calendar| calendar.max_rounds <= calendar.min_rounds) {
        return false;
    }
    let mut spans_by_week: HashMap<_, Vec<_>> = HashMap::new();
    for (host, calendar) in ground.tenants.iter().zip(calendars()) {
        for (number, round) in calendar.rounds.iter().enumerate().take(calendar.min_rounds) {
            let mut slots = league.slots(host, number);
            slots.retain(|slot| slot.kind == SlotKind::Usual && slot.date.is_none_or(|date| ground.is_open(date)));
            let spans = slots.into_iter().map(|slot| league.slot_span(host, number, slot));
            spans_by_week.entry(period_of(number, round)).or_default().extend(spans);
        }
    }
    let room = |spans| (most_disjoint(spans) * ground.pitch_count).min(ground.capacity.unwrap_or(usize::MAX));
    let sides: usize = ground.tenants.iter().map(|team| league.teams[team].all_games()).sum();
    sides / 2 > spans_by_week.into_values().map(room).sum()
}

fn period_of(number: usize, round: &Round) -> Period {
    match (round.date, round.kick_off) {
        (None, _) => Period::Numbered(number),
        (Some(date), Some(time)) => Period::KickOff(date, time),
        (Some(date), None) if round.is_midweek => Period::Midweek(date),
        (Some(date), None) => Period::Week(monday_of(date)),
    }
}

fn number_periods(leaders: &[&Plan], league: &mut League) {
    // Each period, and its place in time. The spare dates come after all the rounds.
    let mut periods = BTreeMap::new();
    for (calendar, plan) in league.calendars.iter().zip(leaders) {
        for (number, round) in calendar.rounds.iter().enumerate() {
            periods.entry(period_of(number, round)).or_insert((false, round.date));
        }
        periods.extend(plan.dates.spare.iter().flatten().map(|&date| (Period::Spare(date), (true, Some(date)))));
    }
    league.periods = periods.keys().copied().collect();
    league.periods.order_by_key(|period| periods[period]);
    let index: HashMap<Period, usize> = league.periods.iter().enumerate().map(|(at, &period)| (period, at)).collect();
    for (calendar, plan) in league.calendars.iter_mut().zip(leaders) {
        for (number, round) in calendar.rounds.iter_mut().enumerate() {
            round.period = index[&period_of(number, round)];
        }
        calendar.spare = plan.dates.spare.iter().flatten().map(|&date| (date, index[&Period::Spare(date)])).collect();
        calendar.spare.sort_unstable();
        calendar.spare.dedup();
    }
}

/// A date that nothing uses is mostly a slip in its year.
fn check_dates_are_used(plans: &[Plan], league: &mut League) -> Result<(), InputError> {
    let rounds = || league.calendars.iter().flat_map(|calendar| &calendar.rounds);
    let Some(last) = rounds().filter_map(|round| round.date).max() else { return Ok(()) };
    let mut notices = Vec::new();
    for (Plan { dates, .. }, division) in plans.iter().zip(&league.divisions) {
        let first = dates.first_day.unwrap_or(last);
        let is_round = |date: Date| rounds().any(|round| round.is_midweek && round.date == Some(date));
        if let Some(date) = dates.midweek.iter().flatten().find(|&&date| !is_round(date)) {
            let message = format!("the midweek round on {date} is outside the season, from {first} to {last}");
            return Err(dates.origin.error("midweek", message));
        }
        let calendar = &league.calendars[division.calendar];
        for &(date, _) in &calendar.spare {
            let on_that_day = calendar.rounds.iter().filter(|round| round.days.contains(&date));
            let mut days =
                on_that_day.flat_map(|round| calendar.teams.iter().flat_map(|host| league.host_days(host, round)));
            if days.any(|day| day == date) {
                return Err(dates
                    .origin
                    .error("spare", format!("the spare date {date} is a day of one of the rounds")));
            }
        }
        for skip in dates.skip.iter().flatten() {
            if *skip.0.end() < first.saturating_sub(6.days()) || *skip.0.start() > last.saturating_add(6.days()) {
                let message = format!("`skip` {skip} is outside the season, from {first} to {last}");
                notices.push(dates.origin.error("skip", message).to_string());
            }
        }
    }
    league.notices.extend(words::distinct(notices));
    Ok(())
}
