//! The rules about when a team is at home, away, or not playing.

use super::reader::{Parts, Reader};
use crate::builder::scope::{self, Occasion};
use crate::model::{Bounds, Constraint, Selection, Set, Side, When};
use crate::words;

fn games_of(team: usize, side: Side, when: When, bounds: Bounds) -> Constraint {
    Constraint::TeamGames { teams: Set::from_iter([team]), opponents: None, side, when, bounds }
}

fn each_team_and_occasion(groups: Vec<(Set, Vec<Occasion>)>) -> Vec<(usize, Occasion)> {
    let mut all = Vec::new();
    for (teams, occasions) in groups {
        all.extend(teams.iter().flat_map(|team| occasions.iter().map(move |occasion| (team, occasion.clone()))));
    }
    all
}

impl Reader<'_> {
    pub(super) fn required_venue(&self, side: Side) -> Parts {
        let demands = each_team_and_occasion(self.occasions(&self.named()?)?);
        if demands.is_empty() {
            return Err(self.needs("a date on which games are played"));
        }
        let part = |(team, Occasion { when, phrase })| {
            let name = self.name(team);
            if side == Side::Home && !when.dates.is_empty() && !self.times.can_host(team, &when) {
                return Err(self.error(format!("{name} cannot play at home {phrase}: it hosts on another weekday")));
            }
            let place = if side == Side::Home { "at home" } else { "away" };
            Ok((format!("{name} must play {place} {phrase}"), games_of(team, side, when, Bounds::at_least(1))))
        };
        demands.into_iter().map(part).collect()
    }

    pub(super) fn barred(&self, side: Side, verb: &str) -> Parts {
        let part = |(team, Occasion { when, phrase })| {
            (format!("{} {verb} {phrase}", self.name(team)), games_of(team, side, when, Bounds::at_most(0)))
        };
        Ok(each_team_and_occasion(self.banned(&self.named()?)?).into_iter().map(part).collect())
    }

    pub(super) fn unavailable(&self) -> Parts {
        let ground = match (&self.rule.ground, &self.named) {
            (None, Some(_)) => return self.barred(Side::Either, "cannot play at all, at home or away,"),
            (Some(ground), None) => &self.league.grounds[scope::ground(&self.rule.origin, ground, self.league)?],
            _ => return Err(self.needs("either `team` or `ground`")),
        };
        // The tenants of several divisions share one rule where their rounds agree.
        let mut closures: Vec<(Set, Occasion)> = Vec::new();
        for (hosts, occasions) in self.banned(&ground.tenants)? {
            for occasion in occasions {
                match closures.iter_mut().find(|(_, other)| other.when == occasion.when) {
                    Some((others, _)) => others.union_with(&hosts),
                    None => closures.push((hosts.clone(), occasion)),
                }
            }
        }
        let part = |(hosts, Occasion { when, phrase })| {
            let sentence = format!("{} is closed {phrase}", words::capitalised(&ground.title()));
            (sentence, Constraint::Total { games: Selection::hosted_by(hosts), when, bounds: Bounds::at_most(0) })
        };
        Ok(closures.into_iter().map(part).collect())
    }

    pub(super) fn alternate(&self) -> Parts {
        let teams =
            self.named.clone().filter(|teams| teams.count() == 2).ok_or_else(|| self.needs("two different `teams`"))?;
        if teams.iter().any(|team| self.league.calendar_of(team).is_by_date) {
            return Err(
                self.needs("a season in rounds; by date, give the two teams one `ground`, or use `never_together`")
            );
        }
        let when = self.times.when(&teams)?;
        if !teams.iter().all(|team| self.times.can_host(team, &when)) {
            return Err(self.needs("dates that take in the home days of both teams"));
        }
        let during =
            if self.times.is_stated() { format!(" {}", self.league.during(&when, "and")) } else { String::new() };
        let sentence = format!("{} are never both at home{during}", self.league.team_names(&teams));
        Ok(vec![(
            sentence,
            Constraint::EachRound { games: Selection::hosted_by(teams), when, bounds: Bounds::at_most(1) },
        )])
    }

    pub(super) fn home_first_or_last(&self) -> Parts {
        let part = |team| {
            let calendar = self.league.calendar_of(team);
            let ends = When::periods([0, calendar.regular_rounds - 1].map(|round| calendar.rounds[round].period));
            let sentence = format!("{} must play at home in the first or the last round", self.name(team));
            (sentence, games_of(team, Side::Home, ends, Bounds::at_least(1)))
        };
        Ok(self.named_or_all().iter().map(part).collect())
    }

    pub(super) fn home_games(&self) -> Parts {
        let bounds = self.bounds()?;
        let amount = bounds.of("home game");
        let teams = self.named_or_all();
        let shortest = teams.iter().map(|team| self.league.calendar_of(team).rounds.len()).min().unwrap_or(1);
        if let Some(length) = self.rule.origin.within("in_any", self.rule.in_any, 1..=shortest)? {
            if self.times.is_stated() {
                return Err(self.needs("either `in_any` or `rounds`, not both"));
            }
            let sentence = format!("{} has {amount} in any {length} rounds running", self.each());
            return Ok(vec![(
                sentence,
                Constraint::Window { teams, opponents: None, side: Side::Home, length, bounds },
            )]);
        }
        let part = |(teams, when): (Set, When)| {
            if let Some(team) = teams.iter().find(|&team| bounds.least > 0 && !self.times.can_host(team, &when)) {
                return Err(self.error(format!("{} hosts on none of these dates", self.name(team))));
            }
            let sentence = format!("{} has {amount} {}", self.league.each_of(&teams), self.league.during(&when, "and"));
            Ok((sentence, Constraint::TeamGames { teams, opponents: None, side: Side::Home, when, bounds }))
        };
        self.times.groups(&teams)?.into_iter().map(part).collect()
    }
}
