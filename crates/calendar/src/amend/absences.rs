//! The days on which a place in the league has no team.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::model::{Constraint, Rule, Set, Status, When};
use crate::{League, Schedule};

/// Bans a team's games after its last day.
pub fn of_withdrawals(schedule: &Schedule<'_>, league: &mut Cow<'_, League>) {
    for (at, team) in schedule.league.teams.iter().enumerate() {
        if let Some(until) = team.until {
            let sentence = format!("{} plays no game after its last day, {until}", team.name);
            league.to_mut().rules.push(ban(schedule, at, &(until.saturating_add(1.day())..=Date::MAX), sentence));
        }
    }
}

/// Bans the games between a team's last day and the first of the team that replaces it.
pub fn of_vacancies(schedule: &Schedule<'_>, league: &mut Cow<'_, League>) {
    for (at, team) in schedule.league.teams.iter().enumerate() {
        for (former, next) in team.formers.iter().zip(team.names().skip(1)) {
            if let Some(days) = &former.vacancy {
                let (first, last) = (days.start(), days.end());
                let sentence = format!("From {first} to {last}, {} has left and {next} has not joined", former.name);
                league.to_mut().rules.push(ban(schedule, at, days, sentence));
            }
        }
    }
}

/// The team's games on these days may still be awarded to its opponents.
fn ban(schedule: &Schedule<'_>, team: usize, days: &RangeInclusive<Date>, sentence: String) -> Rule {
    let own = schedule.entries().filter(|(game, _)| game.home == team || game.away == team);
    let awarded = own.filter_map(|(_, booking)| booking.date.filter(|_| booking.record.status == Status::Awarded));
    let when = When::dates(awarded.map(|day| day..=day)).rest_of(days);
    Rule::new(sentence, None, Constraint::absent(Set::from_iter([team]), when))
}
