//! A league as its season now stands.
//!
//! A league's rules are written before the season. A schedule then gains agreed dates, cup ties and gaps, which add
//! some rules and make others give way. The checker and a repair both go by the league that results.

mod absences;
mod agreed;
mod gaps;
mod giving_way;
mod holds;
mod notices;

use std::borrow::Cow;

use jiff::civil::Date;

use crate::model::Game;
pub use gaps::restorable;

use crate::{League, Schedule};

/// The league that `schedule` is held against. `candidates` are further dates to which games may be put off.
pub fn league<'a>(schedule: &Schedule<'a>, candidates: &[(Game, Date)]) -> Cow<'a, League> {
    let mut league = Cow::Borrowed(schedule.league);
    gaps::apply(schedule, &mut league);
    agreed::apply(schedule, candidates, &mut league);
    holds::apply(schedule, &mut league);
    absences::of_withdrawals(schedule, &mut league);
    absences::of_vacancies(schedule, &mut league);
    league
}

/// The league for which a season is made afresh. A team that will withdraw gets all its games, and then loses some.
pub fn before_the_season(league: &League) -> League {
    let mut amended = Cow::Borrowed(league);
    let nothing_played = Schedule::from_entries(league, Vec::new());
    holds::apply(&nothing_played, &mut amended);
    absences::of_vacancies(&nothing_played, &mut amended);
    let mut amended = amended.into_owned();
    amended.calendars.iter_mut().for_each(|calendar| calendar.rounds.truncate(calendar.fresh_rounds));
    amended
}
