//! The tables of a league file, as the builder's settings.

use std::collections::HashMap;

use super::section::Section;
use super::times;
use crate::builder::{
    Dates, Division, Event, Format, Ground, Mirroring, Order, PastGame, Points, Rounds, Rule, RuleKind, Team, TieBreak,
    round_forms,
};
use crate::model::Amount;
use crate::value::Value;
use crate::{InputError, words};

const FORMAT_KEYS: [&str; 15] = [
    "legs",
    "games",
    "cross_games",
    "rounds",
    "phased",
    "mirrored",
    "longest_run",
    "least_gap",
    "break_weight",
    "travel_weight",
    "touring",
    "order",
    "previous",
    "previous_weight",
    "duty",
];
const DATES_KEYS: [&str; 14] = [
    "first_day",
    "last_day",
    "weekday",
    "weekdays",
    "every_weeks",
    "skip",
    "midweek",
    "spare",
    "kick_off",
    "midweek_kick_off",
    "minutes",
    "time_zone",
    "date_style",
    "clock",
];

/// Earlier seasons, by the names of their files.
pub type Seasons = HashMap<String, Vec<PastGame>>;

fn text(value: &Value) -> Result<String, InputError> {
    Ok(value.text.clone())
}

pub fn team(section: &Section) -> Result<Team, InputError> {
    let keys = [
        "name",
        "division",
        "city",
        "ground",
        "capacity",
        "weekday",
        "kick_off",
        "from",
        "until",
        "replaces",
        "deducted",
        "latitude",
        "longitude",
    ];
    section.allow("a team", &keys)?;
    let deduction = |value: &Value| {
        let points = Amount::parse(&value.text).filter(|&points| points >= Amount::default());
        points.ok_or_else(|| value.is_not("the number of points that are taken off, such as 3"))
    };
    Ok(Team {
        origin: section.origin(),
        name: section.text("name")?,
        division: section.text("division")?,
        city: section.text("city")?,
        ground: section.text("ground")?,
        capacity: section.number("capacity")?,
        weekday: section.parsed("weekday", times::weekday)?,
        kick_off: section.parsed("kick_off", times::time)?,
        from: section.parsed("from", times::date)?,
        until: section.parsed("until", times::date)?,
        replaces: section.text("replaces")?,
        deducted: section.parsed("deducted", deduction)?,
        latitude: section.parsed("latitude", |value| degrees(value, ['N', 'S']))?,
        longitude: section.parsed("longitude", |value| degrees(value, ['E', 'W']))?,
    })
}

pub fn points(section: &Section) -> Result<Points, InputError> {
    section.allow("[points]", &["win", "draw", "loss", "tie_breaks"])?;
    let amount =
        |value: &Value| Amount::parse(&value.text).ok_or_else(|| value.is_not("a number of points, such as 3 or 0.5"));
    let names = [
        ("difference", TieBreak::Difference),
        ("scored", TieBreak::Scored),
        ("head_to_head", TieBreak::HeadToHead),
        ("wins", TieBreak::Wins),
    ];
    let tie_break = |value: &Value| {
        let found = names.iter().find(|(name, _)| *name == words::setting_key(&value.text));
        found
            .map(|&(_, tie_break)| tie_break)
            .ok_or_else(|| value.is_unknown("a tie-break", names.map(|(name, _)| name)))
    };
    Ok(Points {
        origin: section.origin(),
        win: section.parsed("win", amount)?,
        draw: section.parsed("draw", amount)?,
        loss: section.parsed("loss", amount)?,
        tie_breaks: section.list(&["tie_breaks"], tie_break)?,
    })
}

pub fn event(section: &Section) -> Result<Event, InputError> {
    section.allow("an event", &["name", "date", "kick_off", "minutes", "ground", "pitch", "home", "away"])?;
    Ok(Event {
        origin: section.origin(),
        name: section.text("name")?,
        home: section.text("home")?,
        away: section.text("away")?,
        ground: section.text("ground")?,
        pitch: section.text("pitch")?,
        date: section.parsed("date", times::date)?,
        kick_off: section.parsed("kick_off", times::time)?,
        minutes: section.number("minutes")?,
    })
}

pub fn ground(section: &Section) -> Result<Ground, InputError> {
    section.allow(
        "a ground",
        &["name", "capacity", "pitches", "kick_offs", "weekdays", "dates", "weight", "latitude", "longitude"],
    )?;
    let is_number = match section.values(&["pitches"])[..] {
        [only] => only.text.is_empty() || only.text.parse::<f64>().is_ok(),
        _ => false,
    };
    Ok(Ground {
        origin: section.origin(),
        name: section.text("name")?,
        capacity: section.number("capacity")?,
        pitches: if is_number { section.number("pitches")? } else { None },
        pitch_names: if is_number { None } else { section.list(&["pitches"], text)? },
        weight: section.number("weight")?,
        kick_offs: section.list(&["kick_offs"], times::time)?,
        weekdays: section.list(&["weekdays"], times::weekday)?,
        dates: section.list(&["dates"], times::days)?,
        latitude: section.parsed("latitude", |value| degrees(value, ['N', 'S']))?,
        longitude: section.parsed("longitude", |value| degrees(value, ['E', 'W']))?,
    })
}

/// "-1.55", "1,55° W" or "1°33'00\"W", as maps show it. The second of `points` is the negative one.
fn degrees(value: &Value, points: [char; 2]) -> Result<f64, InputError> {
    let text = value.text.to_uppercase().replace(',', ".").replace('−', "-");
    let bare = text.trim_matches(points).trim();
    let is_negative = text.contains(points[1]) || bare.starts_with('-');
    let parts = bare
        .trim_start_matches(['-', '+'])
        .split(['°', '\'', '′', '"', '″'])
        .map(str::trim)
        .filter(|part| !part.is_empty());
    let parts: Option<Vec<f64>> =
        parts.map(|part| part.parse().ok().filter(|number: &f64| number.is_sign_positive())).collect();
    let has_one_sign = bare.len() == text.len() || !bare.starts_with('-');
    let parts = parts
        .filter(|parts| (1..=3).contains(&parts.len()) && parts[1..].iter().all(|&part| part < 60.0) && has_one_sign);
    let size = parts.map(|parts| parts.iter().rfold(0.0, |finer, part| part + finer / 60.0));
    let size =
        size.ok_or_else(|| value.is_not(&format!("a number of degrees, such as -1.55 or 1.55 {}", points[1])))?;
    Ok(if is_negative { -size } else { size })
}

pub fn division(section: &Section, seasons: &Seasons) -> Result<Division, InputError> {
    section.allow("a division", &[&["name"][..], &FORMAT_KEYS, &DATES_KEYS].concat())?;
    let part = |keys: &[&str]| {
        let fields = section.fields.iter().filter(|field| keys.contains(&field.key.as_str()));
        Section { line: section.line, fields: fields.cloned().collect() }
    };
    Ok(Division {
        origin: section.origin(),
        name: section.text("name")?,
        format: Some(format(&part(&FORMAT_KEYS), seasons)?),
        dates: Some(dates(&part(&DATES_KEYS))?),
    })
}

pub fn format(section: &Section, seasons: &Seasons) -> Result<Format, InputError> {
    use Mirroring::{Always, Either, Never};
    section.allow("[format]", &FORMAT_KEYS)?;
    let mirroring = [("true", Always), ("yes", Always), ("false", Never), ("no", Never), ("either", Either)];
    let season = |file: &Value| {
        seasons.get(&file.text).cloned().ok_or_else(|| file.error("the file that `previous` names was not supplied"))
    };
    Ok(Format {
        origin: section.origin(),
        legs: section.number("legs")?,
        games: section.number("games")?,
        cross_games: section.number("cross_games")?,
        rounds: section.number("rounds")?,
        phased: section.flag("phased")?,
        mirrored: section.choice("mirrored", &mirroring, "true, false or \"either\"")?,
        longest_run: section.number("longest_run")?,
        least_gap: section.number("least_gap")?,
        break_weight: section.number("break_weight")?,
        travel_weight: section.parsed("travel_weight", |value| {
            Amount::parse(&value.text)
                .ok_or_else(|| value.is_not("a `travel_weight` with two decimals at most, such as 0.1"))
        })?,
        touring: section.flag("touring")?,
        order: section.choice(
            "order",
            &[("berger", Order::Berger), ("free", Order::Free)],
            "\"berger\" or \"free\"",
        )?,
        previous: section.parsed("previous", season)?,
        previous_weight: section.number("previous_weight")?,
        duty: section.flag("duty")?,
    })
}

pub fn dates(section: &Section) -> Result<Dates, InputError> {
    section.allow("[dates]", &DATES_KEYS)?;
    Ok(Dates {
        origin: section.origin(),
        first_day: section.parsed("first_day", times::date)?,
        last_day: section.parsed("last_day", times::date)?,
        weekday: section.parsed("weekday", times::weekday)?,
        weekdays: section.list(&["weekdays"], times::weekday)?,
        every_weeks: section.number("every_weeks")?,
        skip: section.list(&["skip"], times::days)?,
        midweek: section.list(&["midweek"], times::date)?,
        spare: section.list(&["spare"], times::date)?,
        kick_off: section.parsed("kick_off", times::time)?,
        midweek_kick_off: section.parsed("midweek_kick_off", times::time)?,
        minutes: section.number("minutes")?,
        time_zone: section.text("time_zone")?,
        date_style: section.text("date_style")?,
        clock: section.number("clock")?,
    })
}

pub fn rule(section: &Section) -> Result<Rule, InputError> {
    let names = || RuleKind::ALL.iter().map(|kind| kind.name());
    let all_kinds = format!("The kinds are: {}", names().collect::<Vec<_>>().join(", "));
    let given = section.one("kind")?.ok_or_else(|| section.error(format!("a rule needs `kind`. {all_kinds}")))?;
    let Some(&kind) = RuleKind::ALL.iter().find(|kind| kind.name() == words::setting_key(&given.text)) else {
        return Err(given.is_not(&format!("a kind of rule{} {all_kinds}", words::suggestion(&given.text, names()))));
    };
    section.allow(&format!("a `{}` rule", kind.name()), &kind.keys())?;
    Ok(Rule {
        origin: section.origin(),
        kind: Some(kind),
        division: section.text("division")?,
        ground: section.text("ground")?,
        home: section.text("home")?,
        away: section.text("away")?,
        weight: section.number("weight")?,
        least: section.number("least")?,
        most: section.number("most")?,
        in_any: section.number("in_any")?,
        earliest: section.parsed("earliest", times::time)?,
        latest: section.parsed("latest", times::time)?,
        teams: section.list(&["team", "teams"], text)?,
        against: section.list(&["against"], text)?,
        rounds: section.list(&["round", "rounds"], rounds)?,
        dates: section.list(&["date", "dates"], times::days)?,
    })
}

/// A number, a range such as "5-8", or a word.
fn rounds(value: &Value) -> Result<Rounds, InputError> {
    let text = words::key(&value.text);
    let number = |part: &str| if part.trim() == "first" { Some(1) } else { part.trim().parse().ok() };
    let (from, to) = text.split_once(['-', '–']).or(text.split_once(" to ")).unwrap_or((&text, &text));
    match (text.as_str(), number(from), number(to)) {
        ("first half", ..) => Ok(Rounds::FirstHalf),
        ("second half", ..) => Ok(Rounds::SecondHalf),
        ("midweek", ..) => Ok(Rounds::Midweek),
        ("last", ..) => Ok(Rounds::Last),
        (_, Some(from), Some(to)) => Ok(Rounds::Between(from, to)),
        (_, Some(from), None) if to.trim() == "last" => Ok(Rounds::From(from)),
        _ => Err(value.is_not(&round_forms(None))),
    }
}
