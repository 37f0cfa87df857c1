//! A league as it is described, before it is validated.

use super::settings::{Dates, Division, Event, Format, Ground, Origin, Points, Rule, Team};
use crate::League;

/// A league that is still being described. [The module](crate::builder) has an example.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Builder {
    pub(crate) origin: Origin,
    pub(crate) name: Option<String>,
    pub(crate) season: Option<String>,
    pub(crate) format: Format,
    pub(crate) dates: Dates,
    pub(crate) teams: Vec<Team>,
    pub(crate) grounds: Vec<Ground>,
    pub(crate) divisions: Vec<Division>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) points: Points,
    pub(crate) events: Vec<Event>,
    pub(crate) asp: Option<(String, String)>,
    pub(crate) notices: Vec<String>,
}

impl League {
    /// Begins a league with no teams, and the default format.
    pub fn builder() -> Builder {
        Builder::default()
    }
}

impl Builder {
    /// Sets the league's name.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Sets what tells this season's calendar events from another's. By default that is the year of its first day.
    pub fn season(self, season: impl Into<String>) -> Self {
        Self { season: Some(season.into()), ..self }
    }

    /// Sets the format of every division that has none of its own.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Sets the days of every division that has none of its own.
    pub fn dates(self, dates: Dates) -> Self {
        Self { dates, ..self }
    }

    /// Adds teams.
    pub fn teams(mut self, teams: impl IntoIterator<Item = Team>) -> Self {
        self.teams.extend(teams);
        self
    }

    /// Describes a ground.
    pub fn ground(mut self, ground: Ground) -> Self {
        self.grounds.push(ground);
        self
    }

    /// Describes a division.
    pub fn division(mut self, division: Division) -> Self {
        self.divisions.push(division);
        self
    }

    /// Adds a rule or a wish.
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rules.push(rule);
        self
    }

    /// Sets what results are worth in the table.
    pub fn points(self, points: Points) -> Self {
        Self { points, ..self }
    }

    /// Adds a cup tie or a play-off.
    pub fn event(mut self, event: Event) -> Self {
        self.events.push(event);
        self
    }

    /// Adds hard rules in ASP. Messages will call them `name`.
    pub fn asp(self, name: impl Into<String>, program: impl Into<String>) -> Self {
        Self { asp: Some((name.into(), program.into())), ..self }
    }
}
