//! Dates and times in a league's own style.

use jiff::civil::{Date, Time};

use crate::words;

/// The codes of a spreadsheet's date format, and those of `strftime`. A longer one comes before its beginnings.
const CODES: [(&str, &str); 10] = [
    ("dddd", "%A"),
    ("ddd", "%a"),
    ("dd", "%d"),
    ("d", "%-d"),
    ("mmmm", "%B"),
    ("mmm", "%b"),
    ("mm", "%m"),
    ("m", "%-m"),
    ("yyyy", "%Y"),
    ("yy", "%y"),
];
const DEFAULT_DATE: &str = "%a %-d %b %Y";
const DEFAULT_DAY: &str = "%a %-d %b";

/// Which comes first in a date such as 03/04/2027.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Debug, Default)]
pub struct Style {
    /// For `strftime`.
    date: Option<String>,
    pub order: Option<DateOrder>,
    pub has_twelve_hours: bool,
}

impl Style {
    /// From a format such as "ddd d mmm" or "MM/DD/YYYY"; `None` if it has other letters, or lacks a day or a month.
    pub fn of_dates(pattern: &str) -> Option<Self> {
        let pattern = pattern.to_lowercase();
        let mut rest = pattern.as_str();
        let mut format = String::new();
        while let Some(next) = rest.chars().next() {
            match CODES.iter().find(|(code, _)| rest.starts_with(code)) {
                Some((code, directive)) => {
                    format += directive;
                    rest = &rest[code.len()..];
                }
                None if next.is_ascii_alphanumeric() || next == '%' => return None,
                None => {
                    format.push(next);
                    rest = &rest[next.len_utf8()..];
                }
            }
        }
        let is_day_first = format.find('d')? < format.find(['m', 'b', 'B'])?;
        let order = if is_day_first { DateOrder::DayFirst } else { DateOrder::MonthFirst };
        Some(Self { date: Some(format), order: Some(order), has_twelve_hours: false })
    }

    pub fn date(&self, date: Date) -> String {
        date.strftime(self.date.as_deref().unwrap_or(DEFAULT_DATE)).to_string()
    }

    /// The same where room is short and the year is plain.
    pub fn day(&self, date: Date) -> String {
        date.strftime(self.date.as_deref().unwrap_or(DEFAULT_DAY)).to_string()
    }

    pub fn time(&self, time: Time) -> String {
        if self.has_twelve_hours { time.strftime("%-I:%M %P").to_string() } else { words::clock(time) }
    }
}
