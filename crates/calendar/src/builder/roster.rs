//! Who plays, and where.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::settings::{self, Origin};
use crate::model::{Ground, GroundId, Team};
use crate::value::{invalid, too_large};
use crate::words::{self, key, place_key, quote};
use crate::{InputError, League};

const MAX_NAME_LENGTH: usize = 120;

/// The name under `key`, tidied. An empty one counts as absent.
pub fn name(origin: &Origin, key: &str, text: &Option<String>) -> Result<Option<String>, InputError> {
    let value = origin.value(key, text.as_deref().unwrap_or_default());
    if value.text.chars().count() > MAX_NAME_LENGTH {
        return Err(value.is_not(&format!("a name, which has at most {MAX_NAME_LENGTH} characters")));
    }
    Ok(Some(value.text).filter(|text| !text.is_empty()))
}

/// Adds the teams, and the grounds that they name. Of `venues`, which no team need name, it adds those described.
pub fn add<'a>(
    teams: &[settings::Team],
    grounds: &[settings::Ground],
    venues: impl Iterator<Item = &'a String>,
    league: &mut League,
) -> Result<(), InputError> {
    let message = || {
        format!("a league has {} to {} teams, and this one has {}", League::MIN_TEAMS, League::MAX_TEAMS, teams.len())
    };
    match teams.len() {
        ..League::MIN_TEAMS => return Err(invalid(None, message())),
        League::MIN_TEAMS..=League::MAX_TEAMS => {}
        _ => return Err(too_large(None, message())),
    }
    let described = grounds.iter().filter_map(|ground| Some(key(ground.name.as_deref()?))).collect();
    let mut roster = Roster { league, described, city_grounds: HashMap::new() };
    let mut without_ground = Vec::new();
    for (number, team) in teams.iter().enumerate() {
        roster.add_team(team, teams)?;
        without_ground.extend(name(&team.origin, "ground", &team.ground)?.is_none().then_some(number));
    }
    // Only now is it known which grounds each city has.
    for team in without_ground {
        roster.settle_in_city(team, &teams[team].origin)?;
    }
    for venue in venues {
        if roster.described.contains(&key(venue)) {
            roster.ground_named(words::tidy(venue), false);
        }
    }
    for (number, team) in league.teams.iter().enumerate() {
        team.ground.into_iter().for_each(|ground| _ = league.grounds[ground].tenants.insert(number));
    }
    notice_slips(league);
    Ok(())
}

struct Roster<'a> {
    league: &'a mut League,
    /// The keys of the grounds that have a description. One may really be called "TBC".
    described: Vec<String>,
    /// By city, the grounds that its teams name.
    city_grounds: HashMap<String, Vec<GroundId>>,
}

impl Roster<'_> {
    fn add_team(&mut self, team: &settings::Team, all: &[settings::Team]) -> Result<(), InputError> {
        let origin = &team.origin;
        let own = name(origin, "name", &team.name)?.ok_or_else(|| origin.error("name", "a team needs `name`"))?;
        if let Some(first) = self.league.team_index.insert(key(&own), self.league.teams.len()) {
            let place = all[first].origin.line.map_or(String::new(), |line| format!("; it is also on line {line}"));
            return Err(origin.error("name", format!("the team {} is listed twice{place}", quote(&own))));
        }
        let is_known = |place: &String| !words::is_unknown(place) || self.described.contains(&key(place));
        let city = name(origin, "city", &team.city)?.filter(is_known);
        let ground = name(origin, "ground", &team.ground)?.filter(is_known).map(|name| self.ground_named(name, false));
        if let (Some(city), Some(ground)) = (&city, ground) {
            let named = self.city_grounds.entry(place_key(city)).or_default();
            named.extend((!named.contains(&ground)).then_some(ground));
        }
        let settings::Team { weekday, kick_off, .. } = *team;
        self.league.teams.push(Team { name: own, city, ground, weekday, kick_off, ..Team::default() });
        Ok(())
    }

    fn ground_named(&mut self, name: String, is_nameless: bool) -> GroundId {
        *self.league.ground_index.entry(place_key(&name)).or_insert_with(|| {
            self.league.grounds.push(Ground { name, is_nameless, pitch_count: 1, ..Ground::default() });
            GroundId(self.league.grounds.len() - 1)
        })
    }

    /// A team that names no ground plays at its city's one ground.
    fn settle_in_city(&mut self, team: usize, origin: &Origin) -> Result<(), InputError> {
        let Some(city) = self.league.teams[team].city.clone() else { return Ok(()) };
        self.league.teams[team].ground = Some(match self.city_grounds.get(&place_key(&city)).map(Vec::as_slice) {
            None => self.ground_named(city, true),
            Some(&[only]) => only,
            Some(several) => {
                let choices = words::names(several.iter().map(|&ground| self.league.grounds[ground].name.as_str()));
                let team = &self.league.teams[team].name;
                let message = format!("{team} has no ground, and {city} has several ({choices}); name its ground");
                return Err(invalid(origin.line, message));
            }
        });
        Ok(())
    }
}

/// Names that differ only in their accents may be one ground, which would then be booked twice.
fn notice_slips(league: &mut League) {
    let mut by_bare_name = HashMap::new();
    for ground in &league.grounds {
        let bare: String = place_key(&ground.name).nfd().filter(|&character| !is_combining_mark(character)).collect();
        if let Some(earlier) = by_bare_name.insert(bare, &ground.name) {
            let both = format!("{} and {}", quote(earlier), quote(&ground.name));
            league.notices.push(format!("{both} are taken as different places; if they are one, spell them alike"));
        }
    }
}
