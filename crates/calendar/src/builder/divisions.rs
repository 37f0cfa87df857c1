//! The divisions, and the games that each team plays.

use std::collections::HashMap;

use super::description::Builder;
use super::settings::{Dates, Format, MAX_WEIGHT, Settings};
use super::{Mirroring, Order, roster};
use crate::model::{Amount, Bounds, CalendarId, Division, DivisionId, Set};
use crate::value::{invalid, too_large};
use crate::words::{self, counted, key, quote};
use crate::{InputError, League};

const MAX_LEGS: usize = 8;
const DEFAULT_LEGS: usize = 2;
/// The most teams in all the divisions that play each other.
const MAX_CROSS_TEAMS: usize = 400;

/// A division's settings, with the league's for those that it leaves out.
pub struct Plan {
    pub format: Format,
    pub dates: Dates,
}

impl Plan {
    pub fn has_cross_games(&self) -> bool {
        self.format.cross_games.is_some_and(|games| games > 0)
    }

    /// The key that fixes the rounds of each leg, if one does.
    pub fn fixed_rounds(&self) -> Option<&'static str> {
        let is_berger = self.format.order == Some(Order::Berger);
        let is_mirrored = self.format.mirrored == Some(Mirroring::Always);
        is_berger.then_some("order").or(is_mirrored.then_some("mirrored"))
    }
}

/// Adds the divisions, and returns a plan for each.
pub fn add(builder: &Builder, league: &mut League) -> Result<Vec<Plan>, InputError> {
    let index = assign_teams(builder, league)?;
    let mut described = vec![None; league.divisions.len()];
    for given in &builder.divisions {
        let origin = &given.origin;
        let name = roster::name(origin, "name", &given.name)?
            .ok_or_else(|| origin.error("name", "a division needs `name`"))?;
        let Some(&at) = index.get(&key(&name)) else {
            let hint = words::suggestion(&name, league.divisions());
            return Err(origin.error("name", format!("no team has the `division` {}{hint}", quote(&name))));
        };
        if described[at].replace(given).is_some() {
            return Err(origin.error("name", format!("the division {} is listed twice", quote(&name))));
        }
    }
    let mut plans = Vec::new();
    for (at, given) in described.into_iter().enumerate() {
        let own_format = given.and_then(|given| given.format.clone()).unwrap_or_default();
        let own_dates = given.and_then(|given| given.dates.clone()).unwrap_or_default();
        let plan = inherit(&own_format, &own_dates, builder)?;
        count_games(DivisionId(at), &plan.format, league)?;
        plans.push(plan);
    }
    count_cross_games(&plans, league)?;
    let games = league.teams.iter().map(|team| team.all_games()).sum::<usize>() / 2;
    if games > League::MAX_GAMES {
        return Err(too_large(
            None,
            format!("a season has at most {} games, and this one has {games}", League::MAX_GAMES),
        ));
    }
    Ok(plans)
}

fn assign_teams(builder: &Builder, league: &mut League) -> Result<HashMap<String, usize>, InputError> {
    let mut index = HashMap::new();
    for (number, team) in builder.teams.iter().enumerate() {
        let name = roster::name(&team.origin, "division", &team.division)?.unwrap_or_default();
        let at = *index.entry(key(&name)).or_insert_with(|| {
            league.divisions.push(Division {
                name,
                teams: Set::new(),
                calendar: CalendarId(0),
                meetings: Bounds::exactly(0),
                cross_meetings: 0,
                is_compact: false,
                phased: false,
                break_weight: 0,
                travel_weight: Amount::default(),
                is_touring: false,
                has_duty: false,
            });
            league.divisions.len() - 1
        });
        league.divisions[at].teams.insert(number);
        league.teams[number].division = DivisionId(at);
    }
    for division in &league.divisions {
        let Some(first) = division.teams.iter().next() else { continue };
        let line = builder.teams[first].origin.of("division");
        let team = &league.teams[first].name;
        if division.name.is_empty() && league.divisions.len() > 1 {
            return Err(invalid(line, format!("{team} has no `division`, though other teams have one")));
        }
        if division.teams.count() == 1 {
            let others = league.divisions().filter(|name| *name != division.name);
            let hint = words::suggestion(&division.name, others);
            return Err(invalid(
                line,
                format!("the division {} has only one team, {team}{hint}", quote(&division.name)),
            ));
        }
        if division.teams.count() > League::MAX_DIVISION_TEAMS {
            let limit = League::MAX_DIVISION_TEAMS;
            let message =
                format!("a division has at most {limit} teams, and that of {team} has {}", division.teams.count());
            return Err(too_large(None, message + "; give each team a `division`"));
        }
    }
    Ok(index)
}

/// A division's key also sets aside those of the league's that are another way to say the same.
fn inherit(format: &Format, dates: &Dates, builder: &Builder) -> Result<Plan, InputError> {
    if dates.time_zone.is_some() && dates.time_zone != builder.dates.time_zone {
        return Err(dates.origin.error("time_zone", "a league has one `time_zone`; give it under [dates]"));
    }
    if let Some(key) = dates.given().into_iter().find(|key| ["date_style", "clock"].contains(key)) {
        return Err(dates.origin.error(key, format!("a league has one `{key}`; give it under [dates]")));
    }
    let mut plan = Plan { format: format.or(&builder.format), dates: dates.or(&builder.dates) };
    if format.legs.is_some() || format.games.is_some() {
        plan.format.legs = format.legs;
        plan.format.games = format.games;
    }
    if dates.weekday.is_some() || dates.weekdays.is_some() {
        plan.dates.weekday = dates.weekday;
        plan.dates.weekdays.clone_from(&dates.weekdays);
    }
    Ok(plan)
}

fn count_games(id: DivisionId, format: &Format, league: &mut League) -> Result<(), InputError> {
    let origin = &format.origin;
    if format.legs.is_some() && format.games.is_some() {
        return Err(origin.error("games", "give either `legs` or `games`, since each sets the length of the season"));
    }
    let division = &mut league.divisions[id];
    let opponents = division.teams.count() - 1;
    let legs = origin.within("legs", format.legs, 1..=MAX_LEGS)?.unwrap_or(DEFAULT_LEGS);
    let games = origin.within("games", format.games, 1..=MAX_LEGS * opponents)?.unwrap_or(legs * opponents);
    division.meetings = Bounds::share(games, opponents);
    division.break_weight = origin.within("break_weight", format.break_weight, 0..=MAX_WEIGHT)?.unwrap_or(1) as u32;
    division.has_duty = format.duty == Some(true);
    division.teams.iter().for_each(|team| league.teams[team].games = games);
    if let Some(last) = division.teams.iter().last().filter(|_| games * division.teams.count() % 2 == 1) {
        league.teams[last].games += 1;
        let (teams, name) = (division.teams.count(), &league.teams[last].name);
        let notice = format!("{teams} teams cannot each play {}, so {name} plays one more", counted(games, "game"));
        league.notices.push(notice);
    }
    Ok(())
}

fn count_cross_games(plans: &[Plan], league: &mut League) -> Result<(), InputError> {
    let pool: Vec<usize> = (0..plans.len()).filter(|&at| plans[at].has_cross_games()).collect();
    let Some(origin) = pool.first().map(|&first| &plans[first].format.origin) else { return Ok(()) };
    if pool.len() == 1 {
        return Err(origin.error("cross_games", "`cross_games` needs two divisions or more that have them"));
    }
    let size = |at: usize| league.divisions[at].teams.count();
    let teams: usize = pool.iter().map(|&at| size(at)).sum();
    if teams > MAX_CROSS_TEAMS {
        let message = format!("at most {MAX_CROSS_TEAMS} teams may have `cross_games`, and here {teams} do");
        return Err(too_large(origin.of("cross_games"), message));
    }
    let mut totals = Vec::new();
    for &at in &pool {
        let format = &plans[at].format;
        let games = format.origin.within("cross_games", format.cross_games, 0..=MAX_LEGS * (teams - size(at)))?;
        totals.push((games.unwrap_or(0) * size(at), at));
        league.divisions[at].teams.iter().for_each(|team| league.teams[team].cross_games = games.unwrap_or(0));
    }
    totals.sort_unstable();
    let all: usize = totals.iter().map(|&(total, _)| total).sum();
    let (largest, at) = totals[totals.len() - 1];
    if 2 * largest > all.next_multiple_of(2) {
        let message = format!(
            "{} needs {largest} games against other divisions, and they have only {} to give; \
             give the divisions their own `cross_games`, so that these agree",
            league.divisions[at].name,
            all - largest
        );
        return Err(origin.error("cross_games", message));
    }
    if let Some(last) = league.divisions[totals[0].1].teams.iter().last().filter(|_| all % 2 == 1) {
        league.teams[last].cross_games += 1;
        let name = &league.teams[last].name;
        league.notices.push(format!("the games between divisions do not pair off, so {name} plays one more"));
    }
    let members = pool.iter().flat_map(|&at| league.divisions[at].teams.iter().map(move |team| (team, at)));
    let most = members.map(|(team, at)| league.teams[team].cross_games.div_ceil(teams - size(at))).max().unwrap_or(1);
    pool.into_iter().for_each(|at| league.divisions[at].cross_meetings = most);
    Ok(())
}
