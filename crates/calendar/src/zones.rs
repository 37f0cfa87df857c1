//! Time zones as people name them.

use jiff::civil::Date;
use jiff::tz::{self, TimeZone};

use crate::value::Value;
use crate::words::quote;
use crate::{InputError, words};

/// What people call their time, and the zones that they may mean, the likeliest first. Where such a name is a
/// zone at all, it is one without summer time.
const EVERYDAY_NAMES: [(&[&str], &[&str]); 7] = [
    (&["GMT", "GMT0", "GMT+0", "GMT-0", "GREENWICH", "BST"], &["Europe/London", "Europe/Dublin", "UTC"]),
    (&["EST", "EDT", "ET"], &["America/New_York", "America/Toronto", "America/Panama"]),
    (&["CST", "CDT", "CT"], &["America/Chicago", "America/Mexico_City", "Asia/Shanghai"]),
    (&["MST", "MDT", "MT"], &["America/Denver", "America/Edmonton", "America/Phoenix"]),
    (&["PST", "PDT", "PT"], &["America/Los_Angeles", "America/Vancouver"]),
    (&["CEST"], &["Europe/Paris", "Europe/Berlin", "Europe/Rome"]),
    (&["AEST", "AEDT"], &["Australia/Sydney", "Australia/Melbourne", "Australia/Brisbane"]),
];

/// The zone of a season on these `days`, of which there are none if they are not known.
pub fn time_zone(value: &Value, days: &[Date]) -> Result<TimeZone, InputError> {
    let zone = TimeZone::get(&value.text).ok();
    let everyday = EVERYDAY_NAMES.iter().find(|(names, _)| names.contains(&value.text.to_uppercase().as_str()));
    let Some((_, meant)) = everyday else { return zone.ok_or_else(|| unknown(value)) };
    let noon = |zone: &TimeZone, day: &Date| zone.to_timestamp(day.at(12, 0, 0, 0)).ok();
    let is_harmless = |zone: &TimeZone| {
        !days.is_empty()
            && TimeZone::get(meant[0])
                .is_ok_and(|likeliest| days.iter().all(|day| noon(zone, day) == noon(&likeliest, day)))
    };
    zone.filter(is_harmless).ok_or_else(|| {
        let meant = words::list(meant.iter().map(|name| quote(name)), "or");
        value.error(format!(
            "the time zone {} does not say whether the clocks change in summer; write {meant}",
            quote(&value.text)
        ))
    })
}

fn unknown(value: &Value) -> InputError {
    let known: Vec<String> = tz::db().available().map(|name| name.to_string()).collect();
    let city = format!("/{}", value.text.to_lowercase().replace(' ', "_"));
    let by_city = known.iter().find(|name| name.to_lowercase().ends_with(&city)).unwrap_or(&value.text);
    value.is_not(&format!("a time zone{}", words::suggestion(by_city, known.iter().map(String::as_str))))
}
