//! What holds for games at dates and times that were agreed, which the league's own rules did not foresee.

use std::borrow::Cow;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::model::{Bounds, Constraint, Game, GroundId, Period, Rule, Set, Source, When};
use crate::words::{self, counted};
use crate::{League, Schedule};

pub fn apply(schedule: &Schedule<'_>, candidates: &[(Game, Date)], league: &mut Cow<'_, League>) {
    if league.is_inferred {
        return;
    }
    let mut off = Vec::new();
    for (game, booking) in
        schedule.entries().filter(|(game, it)| !it.record.is_waiting() && !it.is_offered(league, *game))
    {
        off.extend(booking.date.map(|date| ((game, date), booking.record.source != Source::League)));
    }
    off.extend(candidates.iter().map(|&candidate| (candidate, true)));
    if off.is_empty() {
        return;
    }
    let league = league.to_mut();
    limit_pitches(off.iter().filter_map(|((game, _), _)| Some(league.teams[game.home].ground?.0)).collect(), league);
    // The others are out of step with a league that has changed, and count in their own rounds.
    let agreed: Vec<(Game, Date)> = off.into_iter().filter_map(|(game, is_agreed)| is_agreed.then_some(game)).collect();
    let put_off: Vec<_> = agreed.iter().copied().filter(|&(game, date)| is_put_off(league, game, date)).collect();
    add_periods(&put_off, league);
    limit_games_a_day(put_off.iter().flat_map(|(game, _)| [game.home, game.away]).collect(), league);
    for calendar in league.calendars.iter().filter(|_| !agreed.is_empty()) {
        let before = calendar
            .first_day
            .map(|day| (format!("before `first_day`, {day}"), Date::MIN..=day.saturating_sub(1.day())));
        let after =
            calendar.last_day.map(|day| (format!("after `last_day`, {day}"), day.saturating_add(1.day())..=Date::MAX));
        for (phrase, dates) in before.into_iter().chain(after) {
            let absence = Constraint::absent(calendar.teams.clone(), When::dates([dates]));
            league.rules.push(Rule::new(format!("No game is {phrase}"), None, absence));
        }
    }
}

fn is_put_off(league: &League, game: Game, date: Date) -> bool {
    let calendar = league.calendar_of(game.home);
    calendar.is_weekly() && !calendar.rounds[game.round].days.contains(&date)
}

/// A game on the host's day of another round counts in that round. Any other date is like a spare one.
fn add_periods(put_off: &[(Game, Date)], league: &mut League) {
    let known = league.periods.len();
    for &(game, date) in put_off {
        let calendar = league.calendar_of(game.home);
        let round = calendar.round_at(date, None).map(|round| &calendar.rounds[round]);
        let in_round =
            round.filter(|round| league.host_days(game.home, round).contains(&date)).map(|round| round.period);
        let period = in_round.or(league.periods.iter().position(|&period| period == Period::Spare(date)));
        let period = period.unwrap_or_else(|| {
            league.periods.push(Period::Spare(date));
            league.periods.len() - 1
        });
        let calendar = league.division_of(game.home).calendar;
        league.calendars[calendar].put_off.insert((game.round, date), period);
    }
    let whens = league.rules.iter_mut().filter_map(|rule| rule.constraint.when_mut());
    whens
        .filter(|when| when.periods.count() == known)
        .for_each(|when| when.periods.extend(known..league.periods.len()));
}

/// Weekly rounds need no rule for this, until a game leaves its round.
fn limit_games_a_day(mut teams: Set, league: &mut League) {
    for rule in &league.rules {
        if let Constraint::GamesADay { teams: covered, .. } = &rule.constraint {
            teams.difference_with(covered);
        }
    }
    if !teams.is_empty() {
        let sentence = "A team plays once a day at most (the default; see `games_a_day`)".to_owned();
        league.rules.push(Rule::new(sentence, None, Constraint::GamesADay { teams, bounds: Bounds::at_most(1) }));
    }
}

/// Nor does a ground whose capacity keeps its games apart.
fn limit_pitches(mut grounds: Set, league: &mut League) {
    for rule in &league.rules {
        if let Constraint::Pitches(ground) = rule.constraint {
            grounds.remove(ground.0);
        }
    }
    for id in grounds.iter().map(GroundId) {
        let ground = &league.grounds[id];
        if ground.tenants.count() > ground.pitch_count {
            let title = words::capitalised(&ground.title());
            let sentence = format!("{title} holds {} at a time", counted(ground.pitch_count, "game"));
            league.rules.push(Rule::new(sentence, None, Constraint::Pitches(id)));
        }
    }
}
