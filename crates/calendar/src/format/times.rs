//! Dates, times and weekdays as people write them.

use jiff::civil::{Date, Time, Weekday};

use crate::InputError;
use crate::builder::Days;
use crate::value::Value;
use crate::words::{self, quote};

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// Which comes first in a date such as 03/04/2027.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    DayFirst,
    MonthFirst,
}

impl Order {
    /// The order that some of `dates` show, if none shows the other.
    pub fn shown_by<'a>(dates: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let fits = |order| dates.clone().filter(|text| !text.is_empty()).all(|text| read(text, order).is_some());
        match (fits(Self::DayFirst), fits(Self::MonthFirst)) {
            (true, false) => Some(Self::DayFirst),
            (false, true) => Some(Self::MonthFirst),
            _ => None,
        }
    }
}

fn read(text: &str, order: Order) -> Option<Date> {
    let numeric = if order == Order::DayFirst { "%d-%m-%Y" } else { "%m-%d-%Y" };
    let text = text.replace(", ", " ").replace(['/', '.', ' '], "-");
    let formats = ["%Y-%m-%d", numeric, "%d-%B-%Y", "%d-%b-%Y", "%B-%d-%Y", "%b-%d-%Y"];
    formats
        .iter()
        .find_map(|format| Date::strptime(format, &text).ok().filter(|date| (1900..=2999).contains(&date.year())))
}

pub fn date(value: &Value) -> Result<Date, InputError> {
    date_in(value, None)
}

pub fn date_in(value: &Value, order: Option<Order>) -> Result<Date, InputError> {
    let reading = |candidate| read(&value.text, candidate).filter(|_| order.is_none_or(|order| order == candidate));
    match (reading(Order::DayFirst), reading(Order::MonthFirst)) {
        (Some(one), Some(other)) if one != other => {
            Err(value.error(format!("the date {} is ambiguous; write {one} or {other}", quote(&value.text))))
        }
        (one, other) => one.or(other).ok_or_else(|| value.is_not("a date; write it as 2027-08-22")),
    }
}

/// A date, or "2027-12-20 to 2028-01-02".
pub fn days(value: &Value) -> Result<Days, InputError> {
    let text = value.text.to_lowercase();
    let (from, to) = text.split_once(" to ").or(text.split_once("..")).unwrap_or((&text, &text));
    let (from, to) = (date(&Value::new(from, value.line))?, date(&Value::new(to, value.line))?);
    if from > to {
        return Err(value.error(format!("{} ends before it begins", quote(&value.text))));
    }
    Ok(Days(from..=to))
}

pub fn time(value: &Value) -> Result<Time, InputError> {
    // A spreadsheet's cell may hold a date that its format hides.
    let time = value
        .text
        .split_once(' ')
        .filter(|(date, _)| date.parse::<Date>().is_ok())
        .map_or(&value.text[..], |(_, time)| time);
    let text = time.to_uppercase().replace(' ', "");
    let formats = ["%H:%M", "%H:%M:%S", "%I:%M%p", "%I:%M:%S%p", "%I%p"];
    formats
        .iter()
        .find_map(|format| Time::strptime(format, &text).ok())
        .ok_or_else(|| value.is_not("a time; write it as 15:00"))
}

pub fn weekday(value: &Value) -> Result<Weekday, InputError> {
    let given = value.text.to_lowercase();
    let mut days = WEEKDAYS.iter().zip(Weekday::Monday.cycle_forward());
    let found = days.find(|(name, _)| given.len() >= 3 && name.to_lowercase().starts_with(&given));
    found
        .map(|(_, day)| day)
        .ok_or_else(|| value.is_not(&format!("a day of the week{}", words::suggestion(&given, WEEKDAYS))))
}
