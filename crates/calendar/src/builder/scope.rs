//! The teams, grounds, rounds and dates that a rule names.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::Rounds;
use super::settings::{Origin, Rule};
use crate::model::{Calendar, CalendarId, GroundId, Set, When};
use crate::words::{self, key};
use crate::{InputError, League};

pub fn ground(origin: &Origin, name: &str, league: &League) -> Result<GroundId, InputError> {
    let names = || league.grounds.iter().map(|ground| ground.name.as_str());
    league.ground_named(name).ok_or_else(|| origin.value("ground", name).is_unknown("a ground of this league", names()))
}

/// The teams that are listed under `key`; `None` if there is no such list.
pub fn listed(
    origin: &Origin,
    key: &str,
    names: &Option<Vec<String>>,
    league: &League,
) -> Result<Option<Set>, InputError> {
    match names.as_deref() {
        None => Ok(None),
        Some([]) => Err(origin.error(key, format!("`{key}` is empty"))),
        Some(names) => {
            names.iter().map(|name| league.find_team(&origin.value(key, name))).collect::<Result<_, _>>().map(Some)
        }
    }
}

/// The teams that `rule` is about; `None` if it names none.
pub fn teams(rule: &Rule, league: &League) -> Result<Option<Set>, InputError> {
    let Some(name) = &rule.division else { return listed(&rule.origin, "teams", &rule.teams, league) };
    if rule.teams.is_some() {
        return Err(rule.origin.error("division", "give either `teams` or `division`"));
    }
    let found = league.divisions.iter().find(|division| key(&division.name) == key(name));
    let unknown = || rule.origin.value("division", name).is_unknown("a division of this league", league.divisions());
    Ok(Some(found.ok_or_else(unknown)?.teams.clone()))
}

/// `teams`, in groups that share a calendar.
pub fn by_calendar(teams: &Set, league: &League) -> BTreeMap<CalendarId, Set> {
    let mut groups: BTreeMap<CalendarId, Set> = BTreeMap::new();
    for team in teams {
        groups.entry(league.division_of(team).calendar).or_default().insert(team);
    }
    groups
}

/// One round or date of a rule. Each gets a rule of its own, so that a conflict names just the one that matters.
#[derive(Clone)]
pub struct Occasion {
    pub when: When,
    /// "in round 3", or "on 2027-09-05 (round 3)".
    pub phrase: String,
}

/// The rounds and dates that a rule names.
pub struct Times<'a> {
    rule: &'a Rule,
    league: &'a League,
}

impl<'a> Times<'a> {
    pub fn new(rule: &'a Rule, league: &'a League) -> Result<Self, InputError> {
        let times = Self { rule, league };
        if times.is_stated() && times.dates().count() + rule.rounds.iter().flatten().count() == 0 {
            return Err(rule.origin.error("rounds", "this rule's list of rounds or dates is empty"));
        }
        if let Some(dates) = times.dates().find(|dates| !league.is_dated() || dates.is_empty()) {
            let fault = if dates.is_empty() {
                "a period ends before it begins"
            } else {
                "a rule about dates needs `first_day` under [dates]"
            };
            return Err(rule.origin.error("dates", fault));
        }
        Ok(times)
    }

    pub fn is_stated(&self) -> bool {
        self.rule.rounds.is_some() || self.rule.dates.is_some()
    }

    fn dates(&self) -> impl Iterator<Item = &'a RangeInclusive<Date>> + use<'a> {
        self.rule.dates.iter().flatten().map(|days| &days.0)
    }

    /// A notice for each of its dates on which nobody plays.
    pub fn idle_dates(&self) -> Vec<String> {
        let is_used = |dates: &RangeInclusive<Date>| {
            self.league.calendars.iter().any(|calendar| !self.game_days(calendar, dates).is_empty())
        };
        let idle = self.rule.dates.iter().flatten().filter(|days| !is_used(&days.0));
        idle.map(|days| self.rule.origin.error("dates", format!("no round is played on {days}")).to_string()).collect()
    }

    /// The days among `dates` on which a team of `calendar` can host, by their round; under `None`, the spare ones.
    fn game_days(
        &self,
        calendar: &Calendar,
        dates: &RangeInclusive<Date>,
    ) -> BTreeMap<Option<usize>, RangeInclusive<Date>> {
        let span = |days: Vec<Date>| Some(*days.iter().min()?..=*days.iter().max()?);
        let mut found = BTreeMap::new();
        for (number, round) in calendar.rounds.iter().enumerate() {
            if round.days.iter().any(|day| dates.contains(day)) {
                let days = calendar.teams.iter().flat_map(|host| self.league.host_days(host, round));
                found.extend(span(days.filter(|day| dates.contains(day)).collect()).map(|days| (Some(number), days)));
            }
        }
        let spare = calendar.spare.iter().map(|&(date, _)| date).filter(|date| dates.contains(date));
        found.extend(span(spare.collect()).map(|days| (None, days)));
        found
    }

    /// The rounds of `calendar` that it names by number or word. A round that only longer divisions have is left out.
    fn rounds(&self, id: CalendarId, longest: usize) -> Result<Set, InputError> {
        let calendar = &self.league.calendars[id];
        let count = calendar.rounds.len();
        let regular = calendar.regular_rounds;
        let is_single = self
            .league
            .divisions
            .iter()
            .any(|it| it.calendar == id && (it.is_compact || regular < count) && it.legs() == 1);
        let half = if is_single { count } else { regular.div_ceil(2) };
        let mut all = Set::new();
        for &rounds in self.rule.rounds.iter().flatten() {
            let is_known = |number: usize| (1..=longest).contains(&number);
            let (text, found): (String, Option<Vec<usize>>) = match rounds {
                Rounds::Between(from, to) => {
                    let text = if from == to { from.to_string() } else { format!("{from}-{to}") };
                    (text, (is_known(from) && is_known(to) && from <= to).then(|| (from - 1..to.min(count)).collect()))
                }
                Rounds::From(from) => (format!("{from}-last"), is_known(from).then(|| (from - 1..count).collect())),
                Rounds::Last => ("last".to_owned(), Some(vec![regular - 1])),
                Rounds::FirstHalf => ("first half".to_owned(), Some((0..half).collect())),
                Rounds::SecondHalf => ("second half".to_owned(), (half < count).then(|| (half..count).collect())),
                Rounds::Midweek => {
                    let has_any = self.league.calendars.iter().flat_map(|it| &it.rounds).any(|round| round.is_midweek);
                    (
                        "midweek".to_owned(),
                        has_any.then(|| (0..count).filter(|&at| calendar.rounds[at].is_midweek).collect()),
                    )
                }
            };
            all.extend(
                found.ok_or_else(|| self.rule.origin.value("rounds", &text).is_not(&round_forms(Some(longest))))?,
            );
        }
        Ok(all)
    }

    fn longest(&self, teams: &Set) -> usize {
        teams.iter().map(|team| self.league.calendar_of(team).rounds.len()).max().unwrap_or(0)
    }

    /// For each calendar of `teams`: its teams among them, and the rule's rounds and dates there, one by one.
    pub fn occasions(&self, teams: &Set) -> Result<Vec<(Set, Vec<Occasion>)>, InputError> {
        let longest = self.longest(teams);
        let mut all = Vec::new();
        for (id, group) in by_calendar(teams, self.league) {
            let calendar = &self.league.calendars[id];
            let rounds = self.rounds(id, longest)?;
            let whole = |round: usize| Occasion {
                when: When::periods([calendar.rounds[round].period]),
                phrase: format!("in round {}", round + 1),
            };
            let mut occasions: Vec<Occasion> = rounds.iter().map(whole).collect();
            for dates in merged(self.dates()) {
                let days = self.game_days(calendar, &dates).into_iter();
                for (round, days) in days.filter(|(round, _)| round.is_none_or(|round| !rounds.contains(round))) {
                    let number = round.filter(|_| !calendar.is_by_date).map(|round| format!(" (round {})", round + 1));
                    let phrase = words::during(*days.start(), *days.end()) + &number.unwrap_or_default();
                    let spare =
                        calendar.spare.iter().filter(|(date, _)| days.contains(date)).map(|&(date, _)| date..=date);
                    let when = if round.is_some() { When::dates([days.clone()]) } else { When::dates(spare) };
                    occasions.push(Occasion { when, phrase });
                }
            }
            all.push((group, occasions));
        }
        Ok(all)
    }

    /// The same for a ban, which also holds on those of its dates that no round has, since a game may be put off to any.
    pub fn banned(&self, teams: &Set) -> Result<Vec<(Set, Vec<Occasion>)>, InputError> {
        let mut all = self.occasions(teams)?;
        for (_, occasions) in &mut all {
            let covered = When::dates(occasions.iter().flat_map(|occasion| occasion.when.dates.clone()));
            for dates in merged(self.dates()) {
                let when = covered.rest_of(&dates);
                let phrase = words::during(*dates.start(), *dates.end());
                occasions.extend((!when.dates.is_empty()).then_some(Occasion { when, phrase }));
            }
        }
        Ok(all)
    }

    /// All its rounds and dates together, for `teams`; or else the whole season.
    pub fn when(&self, teams: &Set) -> Result<When, InputError> {
        if !self.is_stated() {
            return Ok(When::periods(&self.league.all_periods()));
        }
        let mut when = When::dates(self.dates().cloned());
        let mut named = Vec::new();
        for id in by_calendar(teams, self.league).into_keys() {
            let rounds = self.rounds(id, self.longest(teams))?;
            when.periods.extend(rounds.iter().map(|round| self.league.calendars[id].rounds[round].period));
            named.push((id, rounds.count()));
        }
        let covered = |id: CalendarId| {
            self.league.calendars[id].rounds.iter().filter(|round| when.periods.contains(round.period)).count()
        };
        if named.into_iter().any(|(id, count)| covered(id) != count) {
            let message = "these rounds fall in different weeks for the divisions of this rule's teams; give `dates`, or a rule for each division";
            return Err(self.rule.origin.error("rounds", message));
        }
        Ok(when)
    }

    /// The periods of the rounds of `teams` that it touches at all.
    pub fn periods(&self, teams: &Set) -> Result<Set, InputError> {
        let mut periods = self.when(teams)?.periods;
        for id in by_calendar(teams, self.league).into_keys() {
            let calendar = &self.league.calendars[id];
            let rounds = self.dates().flat_map(|dates| self.game_days(calendar, dates).into_keys().flatten());
            periods.extend(rounds.map(|round| calendar.rounds[round].period));
        }
        Ok(periods)
    }

    /// `teams`, in groups for which its rounds are the same periods.
    pub fn groups(&self, teams: &Set) -> Result<Vec<(Set, When)>, InputError> {
        let mut groups: Vec<(Set, When)> = Vec::new();
        for (id, group) in by_calendar(teams, self.league) {
            let mut when = When::dates(self.dates().cloned());
            let rounds = self.rounds(id, self.longest(teams))?;
            when.periods = rounds.iter().map(|round| self.league.calendars[id].rounds[round].period).collect();
            let when = if self.is_stated() { when } else { self.when(teams)? };
            match groups.iter_mut().find(|(_, other)| *other == when) {
                Some((members, _)) => members.union_with(&group),
                None => groups.push((group, when)),
            }
        }
        Ok(groups)
    }

    /// Whether `host` can play at home at that time.
    pub fn can_host(&self, host: usize, when: &When) -> bool {
        let calendar = self.league.calendar_of(host);
        let is_covered = |round: usize| {
            let slots = self.league.slots(host, round);
            slots.iter().any(|slot| when.covers(calendar.period(round, slot.date), slot.date))
        };
        (0..calendar.rounds.len()).any(is_covered)
    }
}

/// Periods that overlap are joined, so that no game is charged twice.
fn merged<'a>(periods: impl Iterator<Item = &'a RangeInclusive<Date>>) -> Vec<RangeInclusive<Date>> {
    When::dates(periods.cloned()).dates
}

/// What a round may be, for an error.
pub fn round_forms(count: Option<usize>) -> String {
    let range = count.map_or(String::new(), |count| format!(" from 1 to {count}"));
    format!(
        "a round: give a number{range}, a range such as \"2-3\", \"first\", \"last\", \"first half\", \
         \"second half\" or, if the league has such rounds, \"midweek\""
    )
}
