//! `[[team]]` and `[[ground]]`: who plays, and where.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::section::{Section, Value};
use super::times;
use crate::rules::{Ground, Team};
use crate::words::{self, key, place_key, quote};
use crate::{InputError, League};

const LONGEST_NAME: usize = 120;
/// The [keys](place_key) of what people write for a place that they do not know yet.
const UNKNOWN_PLACES: [&str; 13] = [
    "",
    "tba",
    "tbc",
    "tbd",
    "na",
    "none",
    "unknown",
    "notknown",
    "pending",
    "tobeadvised",
    "tobeannounced",
    "tobeconfirmed",
    "tobedecided",
];
/// No round has more games than this.
pub const MOST_GAMES: usize = League::MAX_TEAMS / 2;

pub fn name(value: &Value) -> Result<String, InputError> {
    if value.text.chars().count() > LONGEST_NAME {
        return Err(value.is_not(&format!("a name, which has at most {LONGEST_NAME} characters")));
    }
    Ok(value.text.clone())
}

pub fn read(
    teams: &[Section],
    grounds: &[Section],
    notices: &mut Vec<String>,
) -> Result<(Vec<Team>, Vec<Ground>), InputError> {
    let (count, least, most) = (teams.len(), League::MIN_TEAMS, League::MAX_TEAMS);
    if !(least..=most).contains(&count) {
        return Err(InputError::new(format!("a league has {least} to {most} teams, and this one has {count}")));
    }
    let mut roster = Roster::default();
    for section in teams {
        roster.add_team(section, teams, grounds)?;
    }
    // Only now is it known which grounds each city has.
    for (team, section) in teams.iter().enumerate() {
        roster.settle_in_city(team, section)?;
    }
    roster.describe_grounds(teams, grounds, notices)?;
    roster.notice_namesakes(notices);
    roster.notice_slips(notices);
    Ok((roster.teams, roster.grounds))
}

#[derive(Default)]
struct Roster {
    teams: Vec<Team>,
    grounds: Vec<Ground>,
    names_its_ground: Vec<bool>,
}

impl Roster {
    fn add_team(&mut self, section: &Section, all: &[Section], grounds: &[Section]) -> Result<(), InputError> {
        section.allow("a team", &["name", "city", "ground", "capacity", "weekday", "kick_off"])?;
        let given = section.required("name", "a team")?;
        if let Some(first) = self.teams.iter().position(|team| key(&team.name) == key(&given.text)) {
            let place = all[first].line.map_or(String::new(), |line| format!("; it is also on line {line}"));
            return Err(given.error(format!("the team {} is listed twice{place}", quote(&given.text))));
        }
        let is_described = |place: &str| {
            grounds.iter().flat_map(|ground| ground.list(&["name"])).any(|name| key(&name.text) == key(place))
        };
        let is_known = |place: &String| !UNKNOWN_PLACES.contains(&place_key(place).as_str()) || is_described(place);
        let ground = section.parsed("ground", name)?;
        self.names_its_ground.push(ground.is_some());
        let ground = ground.filter(is_known).map(|name| self.ground_named(name, false));
        self.teams.push(Team {
            name: name(given)?,
            city: section.parsed("city", name)?.filter(is_known),
            ground,
            weekday: section.parsed("weekday", times::weekday)?,
            kick_off: section.parsed("kick_off", times::time)?,
        });
        Ok(())
    }

    fn ground_named(&mut self, name: String, is_nameless: bool) -> usize {
        self.find_ground(&name).unwrap_or_else(|| {
            self.grounds.push(Ground {
                name,
                is_nameless,
                capacity: 1,
                pitches: 1,
                kick_offs: Vec::new(),
                weight: None,
            });
            self.grounds.len() - 1
        })
    }

    fn find_ground(&self, name: &str) -> Option<usize> {
        self.grounds.iter().position(|ground| place_key(&ground.name) == place_key(name))
    }

    /// A team that names no ground plays at its city's one ground. One whose ground is not known yet shares with nobody.
    fn settle_in_city(&mut self, team: usize, section: &Section) -> Result<(), InputError> {
        let (false, Some(city)) = (self.names_its_ground[team], self.teams[team].city.clone()) else { return Ok(()) };
        let neighbours = self
            .teams
            .iter()
            .zip(&self.names_its_ground)
            .filter(|(other, named)| **named && other.city.as_deref().map(place_key) == Some(place_key(&city)));
        let mut named: Vec<usize> = neighbours.filter_map(|(other, _)| other.ground).collect();
        named.sort_unstable();
        named.dedup();
        self.teams[team].ground = Some(match named[..] {
            [] => self.ground_named(city, true),
            [only] => only,
            _ => {
                let choices = words::list(named.iter().map(|&ground| &self.grounds[ground].name), "and");
                let team = &self.teams[team].name;
                return Err(
                    section.error(format!("{team} has no ground, and {city} has several ({choices}); name its ground"))
                );
            }
        });
        Ok(())
    }

    fn describe_grounds(
        &mut self,
        teams: &[Section],
        grounds: &[Section],
        notices: &mut Vec<String>,
    ) -> Result<(), InputError> {
        let mut stated: Vec<Option<usize>> = vec![None; self.grounds.len()];
        let mut state =
            |ground: usize, capacity: usize, name: &str, section: &Section| match stated[ground].replace(capacity) {
                Some(earlier) if earlier != capacity => {
                    Err(section.error(format!("{name} has a capacity of {capacity} here, and of {earlier} elsewhere")))
                }
                _ => Ok(()),
            };
        let mut described = Vec::new();
        for section in grounds {
            section.allow("a ground", &["name", "capacity", "pitches", "kick_offs", "weight"])?;
            let given = section.required("name", "a ground")?;
            let Some(at) = self.find_ground(&given.text) else {
                let hint = words::suggestion(&given.text, self.grounds.iter().map(|ground| ground.name.as_str()));
                return Err(given.error(format!("no team plays at {}{hint}", quote(&given.text))));
            };
            if described.contains(&at) {
                return Err(given.error(format!("the ground {} is listed twice", quote(&given.text))));
            }
            described.push(at);
            if let Some(capacity) = describe(&mut self.grounds[at], section)? {
                state(at, capacity, &given.text, section)?;
            }
        }
        for (team, section) in self.teams.iter().zip(teams) {
            if let (Some(ground), Some(capacity)) = (team.ground, capacity(section)?) {
                state(ground, capacity, &self.grounds[ground].name, section)?;
                self.grounds[ground].capacity = capacity;
            }
        }
        let is_unplanned = |ground: &&Ground| {
            ground.capacity > ground.pitches * ground.kick_offs.len().max(1)
                && ground.pitches * ground.kick_offs.len().max(1) > 1
        };
        notices.extend(self.grounds.iter().filter(is_unplanned).map(|ground| {
            format!(
                "{} has a capacity above its pitches times its kick-offs, so some games get no slot",
                ground.title()
            )
        }));
        Ok(())
    }

    /// Names that differ only in their accents may be one ground, which would then be booked twice.
    fn notice_slips(&self, notices: &mut Vec<String>) {
        let bare = |ground: &Ground| {
            place_key(&ground.name).nfd().filter(|&sign| !is_combining_mark(sign)).collect::<String>()
        };
        for (at, ground) in self.grounds.iter().enumerate() {
            if let Some(earlier) = self.grounds[..at].iter().find(|earlier| bare(earlier) == bare(ground)) {
                let (one, other) = (quote(&earlier.name), quote(&ground.name));
                notices.push(format!(
                    "{one} and {other} are taken as different places; if they are one, spell them alike"
                ));
            }
        }
    }

    /// Two towns may each have a "Town Park"; or two teams may really share one.
    fn notice_namesakes(&self, notices: &mut Vec<String>) {
        for (at, ground) in self.grounds.iter().enumerate() {
            let mut cities: Vec<&str> = self
                .teams
                .iter()
                .filter(|team| team.ground == Some(at))
                .filter_map(|team| team.city.as_deref())
                .collect();
            cities.sort_by_key(|city| place_key(city));
            cities.dedup_by_key(|city| place_key(city));
            if cities.len() > 1 && ground.capacity == 1 {
                let (name, cities) = (&ground.name, words::list(cities, "and"));
                notices.push(format!(
                    "teams from {cities} name {name}, which is taken as one ground; \
                     if it is not, give the grounds different names"
                ));
            }
        }
    }
}

/// Returns the capacity, if the section states or implies one.
fn describe(ground: &mut Ground, section: &Section) -> Result<Option<usize>, InputError> {
    ground.weight = section.weight()?;
    ground.pitches = section.number("pitches", 1..=100)?.unwrap_or(1);
    ground.kick_offs = section.list(&["kick_offs"]).into_iter().map(times::time).collect::<Result<_, _>>()?;
    ground.kick_offs.sort_unstable();
    ground.kick_offs.dedup();
    let slots = section.has(&["pitches", "kick_offs"]).then(|| ground.pitches * ground.kick_offs.len().max(1));
    let capacity = capacity(section)?.or(slots);
    ground.capacity = capacity.unwrap_or(1);
    Ok(capacity)
}

fn capacity(section: &Section) -> Result<Option<usize>, InputError> {
    section.parsed("capacity", |value| {
        let games = value.text.parse().ok().filter(|games| (1..=5 * MOST_GAMES).contains(games));
        games.ok_or_else(|| {
            value.is_not(&format!(
                "a capacity, which is the games that a ground holds in a round, from 1 to {}",
                5 * MOST_GAMES
            ))
        })
    })
}
