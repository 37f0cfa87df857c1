//! The teams, grounds, rounds and dates that a rule names.

use jiff::civil::Date;

use super::section::{Section, Value};
use super::times;
use crate::rules::Set;
use crate::words::{self, key};
use crate::{InputError, League};

pub const TEAMS: [&str; 2] = ["team", "teams"];
pub const ROUNDS: [&str; 2] = ["round", "rounds"];
pub const DATES: [&str; 2] = ["date", "dates"];

impl League {
    pub(crate) fn find_team(&self, value: &Value) -> Result<usize, InputError> {
        let position = |wanted: String| self.teams().position(|name| key(name) == wanted);
        // A CSV file that was saved as a workbook keeps the apostrophes that guarded its names.
        let found = position(key(&value.text)).or_else(|| position(key(value.text.strip_prefix('\'')?)));
        found.ok_or_else(|| {
            value.is_not(&format!("a team of this league{}", words::suggestion(&value.text, self.teams())))
        })
    }
}

pub fn ground(value: &Value, league: &League) -> Result<usize, InputError> {
    let names = || league.grounds.iter().map(|ground| ground.name.as_str());
    let found = names().position(|name| words::place_key(name) == words::place_key(&value.text));
    found.ok_or_else(|| value.is_not(&format!("a ground of this league{}", words::suggestion(&value.text, names()))))
}

/// `None` if the rule has no such key.
pub fn teams(section: &Section, keys: &[&str], league: &League) -> Result<Option<Set>, InputError> {
    let named: Set = section.list(keys).into_iter().map(|value| league.find_team(value)).collect::<Result<_, _>>()?;
    if named.is_empty() && section.has(keys) {
        return Err(section.error(format!("`{}` is empty", keys[keys.len() - 1])));
    }
    Ok(Some(named).filter(|named| !named.is_empty()))
}

/// When a rule applies. Teams may host on different days, so a date can cover part of a round.
pub struct When {
    /// For each round, the hosts whose games it covers.
    hosts: Vec<Set>,
    /// For each round, the date that was named in it.
    dates: Vec<Option<Date>>,
}

impl When {
    /// `None` if the rule names neither rounds nor dates.
    pub fn read(section: &Section, league: &mut League) -> Result<Option<Self>, InputError> {
        if !section.has(&ROUNDS) && !section.has(&DATES) {
            return Ok(None);
        }
        if section.list(&ROUNDS).is_empty() && section.list(&DATES).is_empty() {
            return Err(section.error("this rule's list of rounds or dates is empty"));
        }
        let mut when = Self { hosts: vec![Set::default(); league.rounds()], dates: vec![None; league.rounds()] };
        for value in section.list(&DATES) {
            when.add_dates(value, league)?;
        }
        for value in section.list(&ROUNDS) {
            for round in rounds(value, league)?.iter() {
                (when.hosts[round], when.dates[round]) = (league.everyone(), None);
            }
        }
        Ok(Some(when))
    }

    pub fn always(league: &League) -> Self {
        Self { hosts: vec![league.everyone(); league.rounds()], dates: vec![None; league.rounds()] }
    }

    fn add_dates(&mut self, value: &Value, league: &mut League) -> Result<(), InputError> {
        let (from, to) = times::period(value)?;
        let dates =
            league.dates.as_ref().ok_or_else(|| value.error("a rule about dates needs `first_day` under [dates]"))?;
        let mut is_used = false;
        for (round, day) in dates.days.iter().enumerate() {
            for (host, team) in
                league.teams.iter().enumerate().filter(|(_, team)| (from..=to).contains(&day.for_host(team)))
            {
                self.hosts[round] = self.hosts[round].iter().chain([host]).collect();
                (self.dates[round], is_used) = (Some(day.for_host(team)), true);
            }
        }
        if !is_used {
            league.notices.push(value.error(format!("no games are played on {}", value.text)).to_string());
        }
        Ok(())
    }

    /// The rounds that it touches at all.
    pub fn rounds(&self) -> Set {
        (0..self.hosts.len()).filter(|&round| !self.hosts[round].is_empty()).collect()
    }

    /// The rounds in which it covers a game hosted by `host`.
    pub fn rounds_of(&self, host: usize) -> Set {
        (0..self.hosts.len()).filter(|&round| self.hosts[round].contains(host)).collect()
    }

    pub fn hosts(&self, round: usize) -> Set {
        self.hosts[round]
    }

    /// "in round 3", or "on 2027-09-05 (round 3)".
    pub fn phrase(&self, round: usize) -> String {
        match self.dates[round] {
            Some(date) => format!("on {date} (round {})", round + 1),
            None => format!("in round {}", round + 1),
        }
    }
}

/// A number, a range such as "5-8", or a word.
fn rounds(value: &Value, league: &League) -> Result<Set, InputError> {
    let (text, count, half) = (words::key(&value.text), league.rounds(), league.half());
    let number = |part: &str| match part.trim() {
        "first" => Some(1),
        "last" => Some(count),
        digits => digits.parse().ok().filter(|number| (1..=count).contains(number)),
    };
    let (from, to) = text.split_once(['-', '–']).or(text.split_once(" to ")).unwrap_or((&text, &text));
    match (text.as_str(), number(from), number(to), &league.dates) {
        ("first half", ..) => Ok(Set::first(half)),
        ("second half", ..) if league.legs == 2 => Ok((half..count).collect()),
        ("midweek", .., Some(dates)) if dates.days.iter().any(|day| day.is_midweek) => {
            Ok((0..count).filter(|&round| dates.days[round].is_midweek).collect())
        }
        (_, Some(from), Some(to), _) if from <= to => Ok((from - 1..to).collect()),
        _ => Err(value.is_not(&format!(
            "a round: give a number from 1 to {count}, a range such as \"2-3\", \"first\", \"last\", \"first half\", \
             \"second half\" or, if the league has such rounds, \"midweek\""
        ))),
    }
}
