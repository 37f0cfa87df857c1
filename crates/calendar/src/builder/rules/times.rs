//! The rules about days and times.

use jiff::civil::Time;

use super::reader::{Parts, Reader};
use crate::InputError;
use crate::model::{Bounds, Constraint};
use crate::words::{clock, counted};

impl Reader<'_> {
    fn needs_dates(&self) -> Result<(), InputError> {
        if self.league.is_dated() { Ok(()) } else { Err(self.needs("`first_day` under [dates]")) }
    }

    /// A rule about times would say nothing of a game that has none.
    fn needs_times(&self) -> Result<(), InputError> {
        let league = self.league;
        let hosts = self.named_or_all();
        let hosts = league.calendars.iter().filter(|it| !it.teams.is_disjoint(&hosts)).flat_map(|it| &it.teams);
        match hosts.into_iter().find(|&host| league.host_times(host, false).contains(&None)) {
            None => Ok(()),
            Some(host) => {
                Err(self.needs(&format!("games with times, and those of {} have no `kick_off`", self.name(host))))
            }
        }
    }

    pub(super) fn never_together(&self) -> Parts {
        let teams =
            self.named.clone().filter(|teams| teams.count() > 1).ok_or_else(|| self.needs("two `teams` or more"))?;
        let sentence = format!("The games of {} never overlap in time", self.league.team_names(&teams));
        Ok(vec![(sentence, Constraint::NeverTogether { teams })])
    }

    pub(super) fn kick_off_between(&self) -> Parts {
        let bounds = match (self.rule.earliest, self.rule.latest) {
            (Some(earliest), None) => format!("at {} or later", clock(earliest)),
            (None, Some(latest)) => format!("at {} or earlier", clock(latest)),
            (Some(earliest), Some(latest)) if earliest <= latest => {
                format!("from {} to {}", clock(earliest), clock(latest))
            }
            _ => return Err(self.needs("`earliest` or `latest`, the first no later than the second")),
        };
        self.needs_times()?;
        let times = self.rule.earliest.unwrap_or(Time::MIN)..=self.rule.latest.unwrap_or(Time::MAX);
        let part = |(teams, when)| {
            let during =
                if self.times.is_stated() { format!(" {}", self.league.during(&when, "and")) } else { String::new() };
            (
                format!("{} kicks off {bounds}{during}", self.league.each_of(&teams)),
                Constraint::KickOff { teams, times: times.clone(), when },
            )
        };
        Ok(self.times.groups(&self.named_or_all())?.into_iter().map(part).collect())
    }

    pub(super) fn rest_days(&self) -> Parts {
        let least = self.positive("least", self.rule.least, 365)?;
        self.needs_dates()?;
        let sentence = format!("{} has at least {} between its games", self.each(), counted(least, "free day"));
        Ok(vec![(sentence, Constraint::RestDays { teams: self.named_or_all(), least })])
    }

    pub(super) fn games_a_day(&self) -> Parts {
        let bounds = self.bounds()?;
        self.rule.origin.within("most", self.rule.most, 1..=Bounds::UNBOUNDED - 1)?;
        self.needs_dates()?;
        let has_one_a_day = |team: usize| {
            let calendar = self.league.calendar_of(team);
            !calendar.is_by_date && calendar.rounds[0].kick_off.is_none() && calendar.spare.is_empty()
        };
        if bounds.least > 1 && self.named_or_all().iter().any(has_one_a_day) {
            return Err(self.needs("a season by date for double-headers: give `weekdays` and `last_day` under [dates]"));
        }
        let sentence = format!("{} has {} on a day on which it plays", self.each(), bounds.of("game"));
        Ok(vec![(sentence, Constraint::GamesADay { teams: self.named_or_all(), bounds })])
    }

    pub(super) fn minutes_between(&self) -> Parts {
        let bounds = self.bounds()?;
        self.needs_dates().and(self.needs_times())?;
        let sentence = format!("{} has {} between its games on one day", self.each(), bounds.of("minute"));
        Ok(vec![(sentence, Constraint::MinutesBetween { teams: self.named_or_all(), bounds })])
    }
}
