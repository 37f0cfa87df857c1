//! Cup ties and play-offs, and the placeholders that stand for their teams.

use super::{roster, settings};
use crate::model::{DEFAULT_MINUTES, DivisionId, Entrant, Event, Record};
use crate::value::{Value, too_large};
use crate::words::{self, key, quote};
use crate::{InputError, League};

pub fn add(events: &[settings::Event], league: &mut League) -> Result<(), InputError> {
    if events.len() > League::MAX_EVENTS {
        return Err(too_large(None, format!("a league has at most {} events", League::MAX_EVENTS)));
    }
    for given in events {
        let origin = &given.origin;
        let needs = |key: &str| origin.error(key, format!("an event needs `{key}`"));
        let text = |key, text| roster::name(origin, key, text);
        let name = text("name", &given.name)?.ok_or_else(|| needs("name"))?;
        if league.event_named(&name).is_some() {
            return Err(origin.error("name", format!("the event {} is listed twice", quote(&name))));
        }
        let side = |key, side| entrant(&origin.value(key, &text(key, side)?.ok_or_else(|| needs(key))?), league);
        let sides = [side("home", &given.home)?, side("away", &given.away)?];
        if sides[0] == sides[1] {
            return Err(origin.error("away", format!("{name} has the same side twice")));
        }
        let minutes = origin.within("minutes", given.minutes, 1..=1440)?;
        let mut event = Event {
            name,
            sides,
            date: Some(given.date.ok_or_else(|| needs("date"))?),
            kick_off: given.kick_off,
            minutes: 0,
            ground: text("ground", &given.ground)?,
            pitch: text("pitch", &given.pitch)?,
            revision: 0,
            record: Record::default(),
        };
        event.minutes = minutes.unwrap_or_else(|| league.event_minutes(&event));
        event.pitch = pitch(&event, origin, league)?;
        let is_at_once = |other: &&Event| other.overlaps(&event);
        if let Some(other) = league
            .events
            .iter()
            .filter(is_at_once)
            .find(|other| other.sides.iter().any(|side| event.sides.contains(side)))
        {
            return Err(
                origin.error("date", format!("one side cannot be in both {} and {} at once", other.name, event.name))
            );
        }
        league.events.push(event);
    }
    Ok(())
}

/// The pitch that it names, or else the first that no earlier event has then.
fn pitch(event: &Event, origin: &settings::Origin, league: &League) -> Result<Option<String>, InputError> {
    let ground_of = |event: &Event| league.ground_named(event.ground_name(league)?);
    let is_at_once = |other: &&Event| other.overlaps(event);
    let Some(id) = ground_of(event) else {
        let place = |event: &Event| {
            let ground = event.ground.as_deref().filter(|name| !words::is_unknown(name))?;
            Some((words::place_key(ground), event.pitch.as_deref().map(key)))
        };
        return match league
            .events
            .iter()
            .filter(is_at_once)
            .find(|other| place(event).is_some() && place(other) == place(event))
        {
            Some(other) => Err(origin.error(
                "ground",
                format!("{} and {} are at one ground at once; give each its `pitch`", other.name, event.name),
            )),
            None => Ok(event.pitch.clone()),
        };
    };
    let ground = &league.grounds[id];
    let rivals: Vec<&Event> =
        league.events.iter().filter(is_at_once).filter(|other| ground_of(other) == Some(id)).collect();
    let is_free = |name: &&String| rivals.iter().all(|rival| rival.pitch.as_ref() != Some(name));
    let named = match &event.pitch {
        Some(name) if !ground.pitch_names.is_empty() => {
            let known = ground.pitch_names.iter().map(String::as_str);
            let unknown = || origin.value("pitch", name).is_unknown(&format!("a pitch of {}", ground.name), known);
            Some(&ground.pitch_names[ground.pitch_named(name).ok_or_else(unknown)?]).filter(is_free)
        }
        _ => ground.pitch_names.iter().find(is_free),
    };
    let is_full = if ground.pitch_names.is_empty() { rivals.len() >= ground.pitch_count } else { named.is_none() };
    match rivals.last().filter(|_| is_full) {
        Some(rival) => Err(origin
            .error("date", format!("{} and {} need one pitch of {} at once", rival.name, event.name, ground.name))),
        None => Ok(named.or(event.pitch.as_ref()).cloned()),
    }
}

fn entrant(side: &Value, league: &League) -> Result<Entrant, InputError> {
    let unknown = match league.find_team(side) {
        Ok(team) => return Ok(Entrant::Team(team)),
        Err(unknown) => unknown,
    };
    let title = side.text.clone();
    let text = key(&title);
    let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
    let without = |words: &[&str]| words.iter().fold(rest, |rest, word| rest.strip_prefix(word).unwrap_or(rest)).trim();
    if ["winner", "loser"].contains(&first) {
        let earlier = league.events.iter().map(|event| event.name.as_str());
        let event = league.event_named(rest).or_else(|| league.event_named(without(&["of "])));
        let event = event.ok_or_else(|| {
            Value::new(rest, side.line).is_unknown("an event that is listed before this one", earlier)
        })?;
        return Ok(Entrant::Outcome { event, is_winner: first == "winner", title });
    }
    let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|ending| first.strip_suffix(ending)?.parse::<usize>().ok());
    let Some(place) = ordinal else { return Err(unknown) };
    let name = without(&["place", " ", "in ", "of "]);
    let is_meant = |name: &str| league.divisions.iter().position(|division| key(&division.name) == name);
    let division = match is_meant(rest).or_else(|| is_meant(name)) {
        Some(division) => division,
        None if name.is_empty() && league.divisions.len() == 1 => 0,
        None => {
            let example = league.divisions().next().map_or(String::new(), |name| format!(" {name}"));
            let hint = if name.is_empty() { String::new() } else { words::suggestion(name, league.divisions()) };
            return Err(side.is_not(&format!("a place in a division, such as `{first}{example}`{hint}")));
        }
    };
    match league.divisions[division].teams.count() {
        teams if (1..=teams).contains(&place) => {
            Ok(Entrant::Place { division: DivisionId(division), rank: place - 1, title })
        }
        teams => Err(side.is_not(&format!("a place among {teams} teams"))),
    }
}

impl League {
    pub(crate) fn event_named(&self, name: &str) -> Option<usize> {
        let wanted = key(name);
        self.events.iter().position(|event| key(&event.name) == wanted)
    }

    /// As long as a league game at its ground and time.
    pub(crate) fn event_minutes(&self, event: &Event) -> usize {
        let ground = event.ground_name(self).and_then(|name| self.ground_named(name));
        match ground.and_then(|ground| self.grounds[ground].tenants.iter().next()) {
            Some(tenant) => self.minutes(tenant, event.kick_off),
            None => self.calendar_of(event.teams().next().unwrap_or(0)).minutes.unwrap_or(DEFAULT_MINUTES),
        }
    }
}
