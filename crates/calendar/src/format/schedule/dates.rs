//! Whether day or month comes first in a schedule's dates.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::Date;

use super::named::Named;
use super::row::Field;
use crate::format::times::DateReader;
use crate::model::DateOrder;
use crate::words::quote;
use crate::{InputError, League};

/// A date without a year is at most this long before the season.
const LEAD_DAYS: i64 = 45;

impl Named {
    /// The dates themselves settle the order if they can, and then the league's days, the header, and the league's
    /// style. If none does, a date that can be read both ways is refused.
    pub fn date_reader(&self, league: &League) -> Result<DateReader, InputError> {
        let first_day = league.calendars.iter().filter_map(|calendar| calendar.rounds[0].date).min();
        let reader = DateReader { order: None, earliest: first_day.map(|day| day.saturating_sub(LEAD_DAYS.days())) };
        let readings: Vec<[Option<Date>; 2]> =
            self.rows.iter().map(|row| reader.readings(&row[Field::Date].text)).collect();
        let only = |order: usize| readings.iter().position(|both| both[order].is_some() && both[1 - order].is_none());
        let shown = match (only(0), only(1)) {
            (Some(one), Some(other)) => {
                let [earlier, later] = [one.min(other), one.max(other)].map(|at| &self.rows[at]);
                let [first, second] = [earlier, later].map(|row| quote(&row[Field::Date].text));
                let message = format!(
                    "{second} has day and month the other way round from {first}; write every date as 2027-08-22"
                );
                return Err(self.locate(later, Field::Date, later[Field::Date].error(message)));
            }
            (day_first, month_first) => {
                day_first.map(|_| DateOrder::DayFirst).or(month_first.map(|_| DateOrder::MonthFirst))
            }
        };
        let order = shown.or(self.stated_order).or_else(|| by_league(league, &readings));
        Ok(DateReader { order: order.or(self.header_order).or(league.style.order), ..reader })
    }
}

/// The order in which most of the doubtful dates are days of the league's games, if that is clear.
fn by_league(league: &League, readings: &[[Option<Date>; 2]]) -> Option<DateOrder> {
    let doubtful: Vec<_> = readings.iter().filter(|both| both[0] != both[1]).collect();
    let mut days: HashSet<Date> = HashSet::new();
    for calendar in league.calendars.iter().filter(|_| !doubtful.is_empty()) {
        days.extend(
            calendar
                .rounds
                .iter()
                .flat_map(|round| calendar.teams.iter().flat_map(|host| league.host_days(host, round))),
        );
        days.extend(calendar.spare.iter().map(|&(date, _)| date));
    }
    let hits =
        [0, 1].map(|order| doubtful.iter().filter(|both| both[order].is_some_and(|date| days.contains(&date))).count());
    let is_clear = |order: usize| 2 * hits[order] > doubtful.len() && hits[order] > hits[1 - order];
    is_clear(0).then_some(DateOrder::DayFirst).or(is_clear(1).then_some(DateOrder::MonthFirst))
}
