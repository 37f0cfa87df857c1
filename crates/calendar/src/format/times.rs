//! Dates, times and weekdays as people write them.

use jiff::civil::{Date, Time, Weekday};

use crate::InputError;
use crate::builder::Days;
use crate::model::DateOrder;
use crate::value::Value;
use crate::words::{self, quote};

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// How to read the dates of one file.
#[derive(Clone, Copy, Default)]
pub struct DateReader {
    pub order: Option<DateOrder>,
    /// A date without a year is the first such day from this one.
    pub earliest: Option<Date>,
}

impl DateReader {
    /// `None` if `text` is no date in this `order`, or not on the day of the week that it names.
    pub fn reading(self, text: &str, order: DateOrder) -> Option<Date> {
        let lowered = text.to_lowercase();
        let mut parts: Vec<&str> =
            lowered.split([' ', ',', '/', '.', '-']).filter(|part| !["", "of"].contains(part)).collect();
        let named_day = parts.first().and_then(|first| weekday_named(first));
        parts.drain(..usize::from(named_day.is_some()));
        let month_at = parts.iter().position(|part| month_named(part).is_some());
        let (day, month, year) = match (&parts[..], month_at, order) {
            (&[year, month, day], None | Some(1), _) if year.len() == 4 && year.parse::<u16>().is_ok() => {
                (day, month, Some(year))
            }
            // 27-09-04 may have its year at either end.
            (&[.., year], None, _) if year.len() != 4 && lowered.contains('-') => return None,
            (&[month, day, ref year @ ..], Some(0), _)
            | (&[month, day, ref year @ ..], None, DateOrder::MonthFirst)
                if year.len() < 2 =>
            {
                (day, month, year.first().copied())
            }
            (&[day, month, ref year @ ..], Some(1), _) | (&[day, month, ref year @ ..], None, DateOrder::DayFirst)
                if year.len() < 2 =>
            {
                (day, month, year.first().copied())
            }
            _ => return None,
        };
        let day =
            ["st", "nd", "rd", "th"].iter().find_map(|ending| day.strip_suffix(ending)).unwrap_or(day).parse().ok()?;
        let month = month_named(month).or_else(|| month.parse().ok())?;
        let in_year = |year: i16| Date::new(year, month, day).ok();
        let date = match year {
            Some(year) if year.len() == 2 => in_year(2000 + year.parse::<i16>().ok()?),
            Some(year) => in_year(year.parse().ok()?),
            None => {
                let earliest = self.earliest.filter(|_| month_at.is_some() || lowered.contains('/'))?;
                in_year(earliest.year()).filter(|&date| date >= earliest).or_else(|| in_year(earliest.year() + 1))
            }
        };
        date.filter(|date| (1900..=2999).contains(&date.year()) && named_day.is_none_or(|day| day == date.weekday()))
    }

    /// The day-first reading of `text`, and the month-first one.
    pub fn readings(self, text: &str) -> [Option<Date>; 2] {
        [DateOrder::DayFirst, DateOrder::MonthFirst].map(|order| self.reading(text, order))
    }

    pub fn date(self, value: &Value) -> Result<Date, InputError> {
        match (self.readings(&value.text), self.order) {
            ([Some(one), Some(other)], None) if one != other => {
                Err(value.error(format!("the date {} is ambiguous; write {one} or {other}", quote(&value.text))))
            }
            ([Some(date), _], None | Some(DateOrder::DayFirst)) | ([_, Some(date)], _) => Ok(date),
            ([Some(date), None], Some(DateOrder::MonthFirst)) => Ok(date),
            ([None, None], _) => Err(value.is_not("a date, or not on the day that it names; write it as 2027-08-22")),
        }
    }
}

pub fn date(value: &Value) -> Result<Date, InputError> {
    DateReader::default().date(value)
}

pub fn looks_like_date(text: &str) -> bool {
    DateReader::default().readings(split_moment(text).0) != [None, None]
}

/// A cell such as "2027-09-04 15:00" or "4 Sep 2027 7:30 PM", as its date and its time.
pub fn split_moment(text: &str) -> (&str, &str) {
    let before_colon =
        text.find(':').map(|colon| text[..colon].trim_end_matches(|character: char| character.is_ascii_digit()));
    match before_colon.filter(|date| date.ends_with([' ', 'T'])) {
        Some(date) => (date.trim_end_matches([' ', 'T', ',']), &text[date.len()..]),
        None => (text, ""),
    }
}

fn month_named(word: &str) -> Option<i8> {
    let is_meant = |name: &&str| word.len() >= 3 && name.starts_with(word);
    MONTHS.iter().position(is_meant).map(|at| at as i8 + 1)
}

/// From "thursday", "thurs", "thursdays" or "weds".
fn weekday_named(word: &str) -> Option<Weekday> {
    let stem = word.trim_end_matches('.').trim_end_matches('s');
    let mut days = WEEKDAYS.iter().zip(Weekday::Monday.cycle_forward());
    days.find(|(name, _)| stem.len() >= 3 && name.to_lowercase().starts_with(stem)).map(|(_, day)| day)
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

/// Whether `text` is such as "7.45" or "7:30", at which few games begin in the morning.
pub fn may_be_evening(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1'..=b'8', b'.' | b':', b'0'..=b'9', b'0'..=b'9'])
}

pub fn time(value: &Value) -> Result<Time, InputError> {
    // A spreadsheet's cell may hold a date that its format hides.
    let time = value
        .text
        .split_once(' ')
        .filter(|(date, _)| date.parse::<Date>().is_ok())
        .map_or(&value.text[..], |(_, time)| time);
    let text = time.to_uppercase().replace(' ', "").replace(".M.", "M").replace(['.', 'H'], ":");
    let text = match text.strip_suffix(':') {
        Some(hour) => format!("{hour}:00"),
        None if ["NOON", "12NOON", "MIDDAY"].contains(&text.as_str()) => "12:00".to_owned(),
        None => text,
    };
    // A spreadsheet makes 19.3 of 19.30, and 0.75 may be a part of a day.
    let minutes = text.split(':').nth(1).map(|minutes| minutes.trim_end_matches(['A', 'P', 'M']));
    let is_plain = !time.contains('.') || (minutes.is_none_or(|minutes| minutes.len() == 2) && !time.starts_with("0."));
    if time.contains('.') && may_be_evening(time) {
        return Err(value.is_not("plainly in the morning or the evening; add am or pm"));
    }
    let formats = ["%H:%M", "%H:%M:%S", "%I:%M%p", "%I:%M:%S%p", "%I%p"];
    formats
        .iter()
        .find_map(|format| Time::strptime(format, &text).ok().filter(|_| is_plain))
        .ok_or_else(|| value.is_not("a time; write it as 15:00"))
}

pub fn weekday(value: &Value) -> Result<Weekday, InputError> {
    let given = value.text.to_lowercase();
    weekday_named(given.trim_end_matches(" night").trim_end_matches(" nights"))
        .ok_or_else(|| value.is_not(&format!("a day of the week{}", words::suggestion(&given, WEEKDAYS))))
}
