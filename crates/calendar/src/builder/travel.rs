//! Where the teams and grounds are, and what travel costs.

use super::divisions::Plan;
use super::settings::{self, Origin};
use crate::model::{Amount, DivisionId, Location, Map, Trips};
use crate::{InputError, League};

/// It keeps the cost of a team's season within 32 bits.
const MAX_TRAVEL_WEIGHT: i32 = 50;

pub fn add(
    teams: &[settings::Team],
    grounds: &[settings::Ground],
    plans: &[Plan],
    league: &mut League,
) -> Result<(), InputError> {
    let mut sites = vec![None; league.grounds.len()];
    for given in grounds {
        let site = location(&given.origin, given.latitude, given.longitude)?;
        given.name.iter().filter_map(|name| league.ground_named(name)).for_each(|ground| sites[ground.0] = site);
    }
    let own = teams.iter().map(|team| location(&team.origin, team.latitude, team.longitude));
    let own: Vec<Option<Location>> = own.collect::<Result<_, _>>()?;
    // A ground that has no place of its own is where its first team with one is.
    for (site, ground) in sites.iter_mut().zip(&league.grounds) {
        *site = site.or_else(|| ground.tenants.iter().find_map(|team| own[team]));
    }
    let venue = |team: usize| league.teams[team].ground.and_then(|ground| sites[ground.0]).or(own[team]);
    let placed: Vec<_> = (0..teams.len()).map(|team| Some((own[team].or(venue(team))?, venue(team)?))).collect();
    let weighted = plans.iter().find(|plan| plan.format.travel_weight > Some(Amount::default()));
    if let Some(lost) = placed.iter().position(Option::is_none) {
        let lack = format!("{} has no `latitude` and `longitude`, and nor has its ground", league.teams[lost].name);
        if let Some(plan) = weighted {
            return Err(plan
                .format
                .origin
                .error("travel_weight", format!("`travel_weight` needs every team's place, and {lack}")));
        }
        league
            .notices
            .extend(placed.iter().any(Option::is_some).then(|| format!("travel is not measured, since {lack}")));
    } else {
        let (homes, venues) = placed.into_iter().flatten().unzip();
        league.map = Some(Map::Globe { homes, venues });
    }
    plans.iter().enumerate().try_for_each(|(at, plan)| weigh(DivisionId(at), plan, league))
}

fn location(origin: &Origin, latitude: Option<f64>, longitude: Option<f64>) -> Result<Option<Location>, InputError> {
    for (key, degrees, most) in [("latitude", latitude, 90.0), ("longitude", longitude, 180.0)] {
        if let Some(degrees) = degrees.filter(|degrees| !(-most..=most).contains(degrees)) {
            return Err(origin
                .value(key, &degrees.to_string())
                .is_not(&format!("a `{key}`, which is from -{most} to {most}")));
        }
    }
    match (latitude, longitude) {
        (Some(latitude), Some(longitude)) => Ok(Some(Location { latitude, longitude })),
        (None, None) => Ok(None),
        (Some(_), None) => Err(origin.error("latitude", "a `latitude` needs a `longitude`")),
        (None, Some(_)) => Err(origin.error("longitude", "a `longitude` needs a `latitude`")),
    }
}

fn weigh(id: DivisionId, Plan { format, .. }: &Plan, league: &mut League) -> Result<(), InputError> {
    let weight = format.travel_weight.unwrap_or_default();
    if !(Amount::default()..=Amount::from(MAX_TRAVEL_WEIGHT)).contains(&weight) {
        let expected = format!("a `travel_weight`, which is from 0 to {MAX_TRAVEL_WEIGHT}");
        return Err(format.origin.value("travel_weight", &weight.to_string()).is_not(&expected));
    }
    league.divisions[id].is_touring = format.touring == Some(true);
    let division = &league.divisions[id];
    let is_fixed = division.teams.iter().all(|team| league.trips_of(team) == Trips::OneGame)
        && division.meetings.least == division.meetings.most
        && division.legs().is_multiple_of(2)
        && division.cross_meetings == 0;
    if is_fixed && weight > Amount::default() {
        let notice = "every team visits each other and goes home after each game, so `travel_weight` changes nothing; \
                      set `touring = true` if teams go from one away game straight to the next";
        league.notices.push(league.in_division(id, notice).replacen("Every", "every", 1));
    } else {
        league.divisions[id].travel_weight = weight;
    }
    Ok(())
}
