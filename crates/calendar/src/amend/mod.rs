//! A league as its season now stands.
//!
//! A league's rules are written before the season. A schedule then gains agreed dates, cup ties and gaps, which add
//! some rules and make others give way. The checker and a repair both go by the league that results.

mod agreed;
mod gaps;
mod giving_way;
mod holds;
mod notices;

use std::borrow::Cow;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::model::{Constraint, Game, Rule, Set, Status, When};
pub use gaps::restorable;

use crate::{League, Schedule};

/// The league that `schedule` is held against. `candidates` are further dates to which games may be put off.
pub fn league<'a>(schedule: &Schedule<'a>, candidates: &[(Game, Date)]) -> Cow<'a, League> {
    let mut league = Cow::Borrowed(schedule.league);
    gaps::apply(schedule, &mut league);
    agreed::apply(schedule, candidates, &mut league);
    holds::apply(schedule, &mut league);
    for (at, team) in schedule.league.teams.iter().enumerate() {
        if let Some(until) = team.until {
            // Its later games may be awarded to its opponents.
            let own = schedule.entries().filter(|(game, _)| game.home == at || game.away == at);
            let awarded =
                own.filter_map(|(_, booking)| booking.date.filter(|_| booking.record.status == Status::Awarded));
            let when = When::dates(awarded.map(|day| day..=day)).rest_of(&(until.saturating_add(1.day())..=Date::MAX));
            let absence = Constraint::absent(Set::from_iter([at]), when);
            league.to_mut().rules.push(Rule::new(
                format!("{} plays no game after its last day, {until}", team.name),
                None,
                absence,
            ));
        }
    }
    league
}

/// The league for which a season is made afresh. A team that will withdraw gets all its games, and then loses some.
pub fn before_the_season(league: &League) -> League {
    let mut amended = Cow::Borrowed(league);
    holds::apply(&Schedule::from_entries(league, Vec::new()), &mut amended);
    let mut amended = amended.into_owned();
    amended.calendars.iter_mut().for_each(|calendar| calendar.rounds.truncate(calendar.fresh_rounds));
    amended
}
