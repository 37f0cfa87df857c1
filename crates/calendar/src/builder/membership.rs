//! Teams that join late, withdraw, or replace another.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::divisions::Plan;
use super::settings::Team;
use super::{Mirroring, Order, roster};
use crate::model::{Constraint, Former, Rule, Set, When};
use crate::words::{key, quote};
use crate::{InputError, League};

/// Longer than any run can be.
const ANY_RUN: usize = 100;

/// The teams that have had one place in the league, the earliest first.
pub struct Succession(Vec<Team>);

impl Succession {
    /// The last of them, in the division of those before it.
    pub fn current(&self) -> Team {
        let division = self.0.iter().rev().find_map(|team| team.division.clone());
        Team { division, ..self.0.last().cloned().unwrap_or_default() }
    }

    pub fn former_grounds(&self) -> impl Iterator<Item = &Option<String>> {
        self.0.iter().rev().skip(1).map(|team| &team.ground)
    }
}

/// In the order of the list, where a team that replaces a listed one takes its place.
pub fn successions(teams: &[Team]) -> Result<Vec<Succession>, InputError> {
    let name_of = |team: &Team| key(team.name.as_deref().unwrap_or_default());
    let replaced_by = |team: &Team| team.replaces.as_deref().map(key).filter(|name| !name.is_empty());
    let listed: HashMap<String, usize> = teams.iter().map(name_of).zip(0..).collect();
    let mut successors: HashMap<String, &Team> = HashMap::new();
    for (team, replaced) in teams.iter().filter_map(|team| Some((team, replaced_by(team)?))) {
        if successors.insert(replaced, team).is_some() {
            let name = quote(team.replaces.as_deref().unwrap_or_default());
            return Err(team.origin.error("replaces", format!("two teams replace {name}")));
        }
    }
    let mut lines = Vec::new();
    let mut placed = 0;
    for team in teams.iter().filter(|team| replaced_by(team).is_none_or(|name| !listed.contains_key(&name))) {
        let chain = std::iter::successors(Some(team), |team| successors.get(&name_of(team)).copied());
        let chain: Vec<Team> = chain.take(teams.len() + 1 - placed.min(teams.len())).cloned().collect();
        placed += chain.len();
        let unlisted = replaced_by(team).map(|_| Team {
            name: team.replaces.clone(),
            origin: team.origin.clone(),
            ..Team::default()
        });
        lines.push(Succession(unlisted.into_iter().chain(chain).collect()));
    }
    match teams.iter().find(|team| replaced_by(team).is_some()).filter(|_| placed != teams.len()) {
        Some(team) => {
            Err(team.origin.error("replaces", "some teams replace themselves or each other, or are listed twice"))
        }
        None => Ok(lines),
    }
}

/// Gives each team its days and its forerunners, and loosens the format of a division that one joins late.
pub fn add(lines: &[Succession], plans: &mut [Plan], league: &mut League) -> Result<(), InputError> {
    for (at, Succession(line)) in lines.iter().enumerate() {
        let plan = &mut plans[league.teams[at].division.0];
        line.iter().try_for_each(|team| validate(team, plan))?;
        for pair in line.windows(2) {
            let name = roster::name(&pair[0].origin, "replaces", &pair[0].name)?.unwrap_or_default();
            let gone_on = pair[0].until.map(|last| last.saturating_add(1.day()));
            let replaced_on = pair[1].from.or(gone_on);
            let vacancy = gone_on.zip(replaced_on).map(|(gone, come)| gone..=come.saturating_sub(1.day()));
            let vacancy = vacancy.filter(|days| !days.is_empty());
            let deducted = pair[0].deducted.unwrap_or_default();
            let ground_of = |team: &Team| key(team.ground.as_deref().unwrap_or_default());
            let begins_elsewhere =
                replaced_on > plan.dates.first_day && ground_of(&pair[0]) != ground_of(&line[line.len() - 1]);
            league.team_index.insert(key(&name), at);
            league.teams[at].formers.push(Former { name, replaced_on, vacancy, begins_elsewhere, deducted });
        }
        let team = &mut league.teams[at];
        team.until = line[line.len() - 1].until;
        team.deducted = line[line.len() - 1].deducted.unwrap_or_default();
        team.from = line[0].from.filter(|&from| Some(from) > plan.dates.first_day);
        if let Some(from) = team.from {
            let absence =
                Constraint::absent(Set::from_iter([at]), When::dates([Date::MIN..=from.saturating_sub(1.day())]));
            league.rules.push(Rule::new(format!("{} joins on {from}", team.name), None, absence));
            league.notices.push(format!("{} joins late, so its division's legs may overlap", team.name));
            loosen(plan);
        }
    }
    Ok(())
}

fn validate(team: &Team, plan: &Plan) -> Result<(), InputError> {
    match (team.from, team.until) {
        (Some(from), Some(until)) if until < from => {
            Err(team.origin.error("until", format!("`until`, {until}, is before `from`, {from}")))
        }
        (from, until) if from.or(until).is_some() && plan.dates.first_day.is_none() => {
            let key = if from.is_some() { "from" } else { "until" };
            Err(team.origin.error(key, format!("`{key}` needs `first_day` under [dates]")))
        }
        _ => Ok(()),
    }
}

/// A late team cannot meet everyone in the first leg, so legs have no rounds of their own.
fn loosen(Plan { format, .. }: &mut Plan) {
    let is_berger = format.order.take() == Some(Order::Berger);
    if is_berger {
        format.longest_run.get_or_insert(ANY_RUN);
        format.least_gap.get_or_insert(0);
    }
    if format.mirrored.replace(Mirroring::Either) == Some(Mirroring::Always) {
        // A mirrored season may have had three games running at its turn.
        format.longest_run.get_or_insert(3);
    }
    format.phased = Some(false);
}
