//! A league that has been validated.

use std::collections::{BTreeMap, HashMap};

use jiff::tz::TimeZone;

use super::booking::Entry;
use super::bounds::Bounds;
use super::calendar::{Calendar, Period};
use super::constraint::{Constraint, Rule, Selection};
use super::event::Event;
use super::game::{Game, Side};
use super::ids::{GroundId, Set};
use super::objective::Objective;
use super::pairing::Pairing;
use super::parts::{Division, Ground, Team};
use super::scoring::Scoring;
use super::style::Style;
use super::travel::Map;
use crate::InputError;
use crate::asp::OwnRules;
use crate::value::Value;
use crate::words::{key, place_key};

/// Teams, the format of their season, and its rules. It comes from a [`Builder`](crate::builder::Builder), from a file by way
/// of a [`Draft`](crate::Draft), or parses from TOML.
#[derive(Clone, Debug, Default)]
pub struct League {
    pub(crate) name: String,
    /// With the name, this tells one season's calendar events from another's. Without it, a schedule goes by its year.
    pub(crate) season: Option<String>,
    pub(crate) teams: Vec<Team>,
    /// The teams by the [keys](key) of their names, and of those of the teams that they replace.
    pub(crate) team_index: HashMap<String, usize>,
    pub(crate) grounds: Vec<Ground>,
    /// The grounds by the [keys](crate::words::place_key) of their names.
    pub(crate) ground_index: HashMap<String, GroundId>,
    pub(crate) divisions: Vec<Division>,
    pub(crate) calendars: Vec<Calendar>,
    pub(crate) periods: Vec<Period>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) zone: Option<TimeZone>,
    /// For a schedule whose zone neither it nor the league gives.
    pub(crate) assumed_zone: Option<TimeZone>,
    pub(crate) own_rules: Option<OwnRules>,
    /// A season for the search to start from: last year's, with its hosts reversed.
    pub(crate) hint: Vec<Game>,
    /// The place of a game in its round, where Berger's tables give one.
    pub(crate) boards: HashMap<Game, usize>,
    pub(crate) events: Vec<Event>,
    pub(crate) scoring: Scoring,
    pub(crate) style: Style,
    /// Whether it was worked out from a schedule, so that nothing is known of its grounds.
    pub(crate) is_inferred: bool,
    /// The pairs, the lower number first, whose games are not what the format gives: some are lost to a withdrawal or
    /// a cancellation, or a RobinX instance lists them. Those games may be in any leg.
    pub(crate) pairings: HashMap<(usize, usize), Pairing>,
    /// Whether nothing fixes how many games each team plays. A search then has it play all that there is room for, and
    /// so can prove nothing.
    pub(crate) has_open_totals: bool,
    pub(crate) map: Option<Map>,
    pub(crate) objective: Objective,
    /// Soft constraints with a negative penalty: what each unit of deviation earns.
    pub(crate) rewards: Vec<(u32, Constraint)>,
    /// Whether it is a RobinX instance, which asks for nothing but what it states.
    pub(crate) is_instance: bool,
    /// What a RobinX instance states and its official validator does not score, a phrase each.
    pub(crate) unscored: Vec<String>,
    /// Published games that may stay where they are, although the league does not offer that, or no longer does.
    pub(crate) anchored: Vec<Entry>,
    pub(crate) notices: Vec<String>,
}

impl League {
    /// The fewest teams of a league. A division may have two.
    pub const MIN_TEAMS: usize = 3;
    /// The most teams of a league.
    pub const MAX_TEAMS: usize = 4000;
    /// The most teams of one division.
    pub const MAX_DIVISION_TEAMS: usize = 100;
    /// The most games of a season.
    pub const MAX_GAMES: usize = 50_000;
    /// The most cup ties and play-offs of a season.
    pub const MAX_EVENTS: usize = 1000;
    /// The most rounds of a season.
    pub const MAX_ROUNDS: usize = 800;

    /// The league's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The teams' names. A team's place here is its number in a [`Game`].
    pub fn teams(&self) -> impl ExactSizeIterator<Item = &str> {
        self.teams.iter().map(|team| team.name.as_str())
    }

    /// The names of the divisions. A league that names none has none.
    pub fn divisions(&self) -> impl Iterator<Item = &str> {
        self.divisions.iter().map(|division| division.name.as_str()).filter(|name| !name.is_empty())
    }

    /// The number of rounds, in the division that has most.
    pub fn rounds(&self) -> usize {
        self.calendars.iter().map(|calendar| calendar.rounds.len()).max().unwrap_or(0)
    }

    /// Whether its rounds have dates.
    pub fn is_dated(&self) -> bool {
        self.calendars[0].is_dated()
    }

    /// Whether its games have dates and times, and it names no time zone for them.
    pub fn lacks_time_zone(&self) -> bool {
        let is_timed = self.teams.iter().any(|team| team.kick_off.is_some())
            || self.grounds.iter().any(|ground| !ground.kick_offs.is_empty())
            || self.calendars.iter().any(|calendar| calendar.kick_off.or(calendar.midweek_kick_off).is_some());
        self.zone.is_none() && self.is_dated() && is_timed
    }

    /// Sets the time zone, such as the machine's, that holds where neither the league nor a schedule names one.
    ///
    /// # Errors
    /// If there is no zone of that name.
    pub fn assume_time_zone(&mut self, name: &str) -> Result<(), InputError> {
        self.assumed_zone = Some(TimeZone::get(name).map_err(|error| InputError::unknown_name(error.to_string()))?);
        Ok(())
    }

    /// What its organiser should know about how the input was read.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// A hash of all that a search goes by. It may change from one version of this crate to the next.
    pub(crate) fn fingerprint(&self) -> String {
        let Self { teams, grounds, divisions, calendars, map, objective, rewards, hint, events, .. } = self;
        let pairings: BTreeMap<_, _> = self.pairings.iter().collect();
        let asp = self.own_rules.as_ref().map(|own| &own.program);
        let whole = format!(
            "{:?}",
            (teams, grounds, divisions, calendars, map, objective, rewards, hint, events, pairings, asp)
        );
        let rules = self.rules.iter().map(|rule| format!("{:?}", (rule.weight, &rule.constraint)));
        format!("{:016x}", super::stamp::hash(rules.chain([whole])))
    }

    pub(crate) fn everyone(&self) -> Set {
        (0..self.teams.len()).collect()
    }

    pub(crate) fn all_periods(&self) -> Set {
        (0..self.periods.len()).collect()
    }

    pub(crate) fn division_of(&self, team: usize) -> &Division {
        &self.divisions[self.teams[team].division]
    }

    pub(crate) fn calendar_of(&self, team: usize) -> &Calendar {
        &self.calendars[self.division_of(team).calendar]
    }

    pub(crate) fn ground_of(&self, team: usize) -> Option<&Ground> {
        self.teams[team].ground.map(|ground| &self.grounds[ground])
    }

    pub(crate) fn ground_named(&self, name: &str) -> Option<GroundId> {
        self.ground_index.get(&place_key(name)).copied()
    }

    /// Whether `team` plays in every round of the league, so that its games, its rounds and the periods are one.
    pub(crate) fn never_rests(&self, team: usize) -> bool {
        let calendar = self.calendar_of(team);
        let last = calendar.rounds.len() - 1;
        !calendar.is_by_date && calendar.rounds[last].period == last && self.teams[team].all_games() == last + 1
    }

    /// How often two teams meet.
    pub(crate) fn meetings(&self, a: usize, b: usize) -> Bounds {
        match self.pairing(a, b) {
            Some(pairing) => pairing.meetings(),
            None if self.teams[a].division == self.teams[b].division => self.division_of(a).meetings,
            None => Bounds::at_most(self.max_meetings(a, b)),
        }
    }

    pub(crate) fn pairing(&self, a: usize, b: usize) -> Option<Pairing> {
        self.pairings.get(&(a.min(b), a.max(b))).copied()
    }

    /// The games that `host` is sure to have at home against `guest`.
    pub(crate) fn min_hosted(&self, host: usize, guest: usize) -> usize {
        match self.pairing(host, guest) {
            Some(pairing) => pairing.hosting(usize::from(host > guest)).least,
            None => self.meetings(host, guest).least / 2,
        }
    }

    /// The games that `team` is sure to have at home, and also away.
    pub(crate) fn min_games_each_way(&self, team: usize) -> usize {
        self.division_of(team)
            .teams
            .iter()
            .filter(|&other| other != team)
            .map(|other| self.min_hosted(team, other).min(self.min_hosted(other, team)))
            .sum()
    }

    /// The most times that two teams meet.
    pub(crate) fn max_meetings(&self, a: usize, b: usize) -> usize {
        let (first, second) = (self.division_of(a), self.division_of(b));
        if self.teams[a].division == self.teams[b].division {
            first.meetings.most
        } else if first.calendar == second.calendar {
            first.cross_meetings.min(second.cross_meetings)
        } else {
            0
        }
    }

    /// The pairs among `teams` that share a calendar, the lower number first.
    pub(crate) fn pairs<'a>(&'a self, teams: &'a Set) -> impl Iterator<Item = (usize, usize)> + 'a {
        teams.iter().flat_map(move |a| {
            self.calendar_of(a).teams.intersection(teams).filter(move |&b| a < b).map(move |b| (a, b))
        })
    }

    /// The teams that may host one of `games`.
    pub(crate) fn hosts_of(&self, games: &Selection) -> Set {
        match games {
            Selection::Between { side: Side::Home, .. } | Selection::Listed(_) => games.teams(),
            Selection::Between { teams, .. } => {
                let calendars = self.calendars.iter().filter(|calendar| !calendar.teams.is_disjoint(teams));
                calendars.flat_map(|calendar| &calendar.teams).collect()
            }
        }
    }

    /// The hosts and guests of those of `games` that can be played.
    pub(crate) fn games_of<'a>(&'a self, games: &'a Selection) -> impl Iterator<Item = (usize, usize)> + 'a {
        let hosts: Vec<usize> = self.hosts_of(games).iter().collect();
        let all = hosts.into_iter().flat_map(|home| self.calendar_of(home).teams.iter().map(move |away| (home, away)));
        all.filter(|&(home, away)| home != away && games.contains(home, away))
    }

    pub(crate) fn find_team(&self, name: &Value) -> Result<usize, InputError> {
        // A CSV file that was saved as a workbook keeps the apostrophes that guarded its names.
        let spellings = [Some(name.text.as_str()), name.text.strip_prefix('\'')];
        let found = spellings.into_iter().flatten().find_map(|text| self.team_index.get(&key(text)));
        found.copied().ok_or_else(|| name.is_unknown("a team of this league", self.teams()))
    }
}
