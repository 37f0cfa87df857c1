//! The pitches, times and days of the grounds.

use super::divisions::Plan;
use super::roster;
use super::settings::{self, Origin};
use crate::model::{Ground, GroundId};
use crate::order::OrderByKey;
use crate::words::{self, key, place_key, quote};
use crate::{InputError, League};

const MAX_PITCHES: usize = 100;
const MAX_KICK_OFFS: usize = 200;
/// A larger figure counts spectators.
const MAX_CAPACITY: usize = 100;

pub fn describe(
    grounds: &[settings::Ground],
    teams: &[settings::Team],
    plans: &[Plan],
    league: &mut League,
) -> Result<(), InputError> {
    let mut descriptions = vec![None; league.grounds.len()];
    for given in grounds {
        let origin = &given.origin;
        let name =
            roster::name(origin, "name", &given.name)?.ok_or_else(|| origin.error("name", "a ground needs `name`"))?;
        let Some(GroundId(at)) = league.ground_named(&name) else {
            let hint = words::suggestion(&name, league.grounds.iter().map(|ground| ground.name.as_str()));
            return Err(origin.error("name", format!("no team plays at {}{hint}", quote(&name))));
        };
        if descriptions[at].replace(given).is_some() {
            return Err(origin.error("name", format!("the ground {} is listed twice", quote(&name))));
        }
        apply(given, &mut league.grounds[at])?;
        if !league.grounds[at].is_always_open() && plans[0].dates.first_day.is_none() {
            return Err(origin.error("weekdays", "the days of a ground need `first_day` under [dates]"));
        }
    }
    for (team, given) in league.teams.iter().zip(teams) {
        if let Some(ground) = team.ground {
            state_capacity(&given.origin, given.capacity, &mut league.grounds[ground])?;
            let ground = &league.grounds[ground];
            if let Some(own) =
                team.kick_off.filter(|own| !ground.kick_offs.is_empty() && !ground.kick_offs.contains(own))
            {
                let (own, title) = (words::clock(own), ground.title());
                league.notices.push(format!(
                    "{} kicks off at {own} where it can, though that is none of the `kick_offs` of {title}",
                    team.name
                ));
            }
        }
    }
    for (at, given) in descriptions.into_iter().enumerate() {
        let has_pitches = given.is_some_and(|given| given.pitches.is_some() || given.pitch_names.is_some());
        settle_room(GroundId(at), has_pitches, plans, league);
        notice_namesakes(GroundId(at), league);
    }
    Ok(())
}

fn apply(given: &settings::Ground, ground: &mut Ground) -> Result<(), InputError> {
    let origin = &given.origin;
    ground.weight = origin.weight("weight", given.weight)?;
    if given.pitches.is_some() && given.pitch_names.is_some() {
        return Err(origin.error("pitches", "give the pitches either by number or by name"));
    }
    let count = given.pitch_names.as_ref().map(Vec::len).or(given.pitches);
    ground.pitch_count = origin.within("pitches", count, 1..=MAX_PITCHES)?.unwrap_or(1);
    for name in given.pitch_names.iter().flatten() {
        let name = roster::name(origin, "pitches", &Some(name.clone()))?.unwrap_or_default();
        if name.is_empty() || ground.pitch_names.iter().any(|earlier| key(earlier) == key(&name)) {
            return Err(origin.error("pitches", "each pitch needs a name of its own"));
        }
        ground.pitch_names.push(name);
    }
    if ground.pitch_names.is_empty() && ground.pitch_count > 1 {
        ground.pitch_names = (1..=ground.pitch_count).map(|pitch| pitch.to_string()).collect();
    }
    ground.kick_offs = given.kick_offs.clone().unwrap_or_default();
    ground.kick_offs.sort_unstable();
    ground.kick_offs.dedup();
    if ground.kick_offs.len() > MAX_KICK_OFFS {
        return Err(origin.error("kick_offs", format!("a ground has at most {MAX_KICK_OFFS} `kick_offs`")));
    }
    if given.weekdays.as_ref().is_some_and(Vec::is_empty) || given.dates.as_ref().is_some_and(Vec::is_empty) {
        return Err(
            origin.error("weekdays", format!("{} has an empty list of days, so it can never be had", ground.name))
        );
    }
    ground.weekdays = given.weekdays.clone().unwrap_or_default();
    ground.dates = given.dates.iter().flatten().map(|days| days.0.clone()).collect();
    state_capacity(origin, given.capacity, ground)
}

fn state_capacity(origin: &Origin, capacity: Option<usize>, ground: &mut Ground) -> Result<(), InputError> {
    let Some(capacity) = capacity else { return Ok(()) };
    if !(1..=MAX_CAPACITY).contains(&capacity) {
        let expected =
            format!("a capacity, which is the games that a ground holds in a round, from 1 to {MAX_CAPACITY}");
        return Err(origin.value("capacity", &capacity.to_string()).is_not(&expected));
    }
    match ground.capacity.replace(capacity).filter(|&earlier| earlier != capacity) {
        None => Ok(()),
        Some(earlier) => {
            let message = format!("{} has a capacity of {capacity} here, and of {earlier} elsewhere", ground.name);
            Err(origin.error("capacity", message))
        }
    }
}

/// Where all the tenants play at one time, a capacity above the pitches can only mean that games share that time.
fn settle_room(id: GroundId, has_pitches: bool, plans: &[Plan], league: &mut League) {
    let time_of = |team: usize| {
        let team = &league.teams[team];
        let dates = &plans[team.division.0].dates;
        let usual_day = dates.weekday.or(dates.first_day.map(|day| day.weekday()));
        (team.weekday.or(usual_day), team.kick_off.or(dates.kick_off), dates.weekdays.is_some())
    };
    let times: Vec<_> = league.grounds[id].tenants.iter().map(time_of).collect();
    let is_one_day = times.iter().all(|&(day, _, is_by_date)| day == times[0].0 && !is_by_date);
    let is_one_time = is_one_day && times.iter().all(|time| *time == times[0]);
    let ground = &mut league.grounds[id];
    ground.allows_overflow = ground.weight.is_some();
    let room = ground.pitch_count * ground.kick_offs.len().max(1);
    match ground.capacity.filter(|&capacity| capacity > room) {
        Some(capacity) if is_one_time && !has_pitches && ground.kick_offs.len() <= 1 => ground.pitch_count = capacity,
        Some(_) if is_one_time || (is_one_day && !ground.kick_offs.is_empty()) => {
            ground.allows_overflow = true;
            let title = ground.title();
            league.notices.push(format!(
                "{title} has a capacity above its pitches times its kick-offs, so some games get no slot"
            ));
        }
        _ => {}
    }
}

/// Two towns may each have a "Town Park"; or two teams may really share one.
fn notice_namesakes(id: GroundId, league: &mut League) {
    let ground = &league.grounds[id];
    let mut cities: Vec<&str> = ground.tenants.iter().filter_map(|team| league.teams[team].city.as_deref()).collect();
    cities.order_by_key(|city| place_key(city));
    cities.dedup_by_key(|city| place_key(city));
    if cities.len() > 1 && ground.capacity.unwrap_or(ground.pitch_count * ground.kick_offs.len().max(1)) == 1 {
        league.notices.push(format!(
            "teams from {} name {}, which is taken as one ground; if it is not, give the grounds different names",
            words::names(cities),
            ground.name
        ));
    }
}
