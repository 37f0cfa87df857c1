//! The rows of cup ties and play-offs.

use super::named::{Common, Named, ground_and_pitch};
use super::row::{Field, Row};
use super::{labels, provenance};
use crate::format::times::DateReader;
use crate::model::{Entrant, Event, Fixture, Source, Status};
use crate::value::too_large;
use crate::words::{self, key, place_key};
use crate::{InputError, League, Schedule};

impl Named {
    /// Puts the file's events with the league's, and returns each as its row has it, if it has a row.
    pub fn add_events(
        &self,
        schedule: &mut Schedule<'_>,
        reader: DateReader,
    ) -> Result<Vec<Option<Fixture>>, InputError> {
        let league = schedule.league;
        let mut written = vec![None; league.events.len()];
        let rows = self.rows.iter().zip(labels::events(&self.rows, Some(league)));
        for (row, name) in rows.filter_map(|(row, name)| Some((row, name?))) {
            let planned = league.event_named(name).filter(|&at| written[at].is_none());
            let plan = planned.map(|at| &league.events[at]);
            let listed = self.event(row, name, plan, reader, league)?;
            let as_written = Some(schedule.event_fixture(&listed));
            match planned {
                Some(at) => {
                    schedule.events[at] = merge(&league.events[at], listed);
                    written[at] = as_written;
                }
                None if schedule.events.len() == League::MAX_EVENTS => {
                    return Err(too_large(
                        row[Field::Home].line,
                        format!("a schedule has at most {} events", League::MAX_EVENTS),
                    ));
                }
                None => {
                    schedule.events.push(unplanned(listed, league));
                    written.push(as_written);
                }
            }
        }
        Ok(written)
    }

    fn event(
        &self,
        row: &Row,
        name: &str,
        plan: Option<&Event>,
        reader: DateReader,
        league: &League,
    ) -> Result<Event, InputError> {
        let venue = plan.and_then(|plan| league.ground_named(plan.ground_name(league)?)).map(|id| &league.grounds[id]);
        let Common { date, kick_off, minutes, mut revision, mut record, edits } =
            self.common(row, false, venue, reader)?;
        let side = |at: usize| {
            let field = [Field::Home, Field::Away][at];
            let name = &row[field];
            let placeholder =
                plan.map(|plan| &plan.sides[at]).filter(|side| key(side.title(league, date)) == key(&name.text));
            match (placeholder, league.find_team(name)) {
                (Some(side), _) => Ok(side.clone()),
                (None, Ok(team)) => Ok(Entrant::Team(team)),
                // A cup brings in teams of other leagues, but a name that is nearly one of ours is a slip.
                (None, Err(error)) if !league.is_inferred && league.teams().any(|own| is_slip(&name.text, own)) => {
                    Err(self.locate(row, field, error))
                }
                (None, Err(_)) => Ok(Entrant::Other(name.text.clone())),
            }
        };
        let (ground, pitch) = ground_and_pitch(row, league);
        let is_moved = plan.is_none_or(|plan| {
            let is_elsewhere =
                ground.as_deref().zip(plan.ground_name(league)).is_some_and(|(a, b)| place_key(a) != place_key(b));
            date.is_some() && ((date, kick_off) != (plan.date, plan.kick_off) || is_elsewhere)
        });
        let mut edits = edits.unwrap_or_else(|| provenance::without_stamp(&record, is_moved));
        edits.is_revised &= plan.is_some() || row.given(Field::Stamp).is_some();
        edits.apply(&mut record, &mut revision);
        let pitch = pitch.map(|pitch| pitch.text);
        let event = Event {
            name: name.to_owned(),
            sides: [side(0)?, side(1)?],
            date,
            kick_off,
            minutes: 0,
            ground,
            pitch,
            revision,
            record,
        };
        Ok(Event { minutes: minutes.unwrap_or_else(|| league.event_minutes(&event)), ..event })
    }
}

/// Sides of one club differ only in their last letter or number, and so are no slips for each other.
fn is_slip(given: &str, team: &str) -> bool {
    let [given, team] = [given, team].map(key);
    let is_sibling = given.rsplit_once(' ').is_some_and(|(club, _)| team.starts_with(club));
    words::is_slip(&given, &team) && !is_sibling && team.len() > 3
}

/// An event follows the league's file, unless it has been played or was changed by hand.
fn merge(plan: &Event, listed: Event) -> Event {
    let is_own = listed.record.source == Source::Hand || listed.record.is_decided() || listed.record.is_waiting();
    let side = |at: usize| match plan.sides[at].is_placeholder() || listed.record.is_decided() {
        true => listed.sides[at].clone(),
        false => plan.sides[at].clone(),
    };
    let sides = [side(0), side(1)];
    match is_own && (listed.date.is_some() || listed.record.is_date_open) {
        true => Event {
            name: plan.name.clone(),
            sides,
            minutes: plan.minutes,
            ground: listed.ground.clone().or(plan.ground.clone()),
            ..listed
        },
        false => Event { sides, revision: listed.revision, record: listed.record, ..plan.clone() },
    }
}

/// One that we wrote from the league's file, and that is no longer there, is off.
fn unplanned(mut event: Event, league: &League) -> Event {
    if event.record.source == Source::League && !league.is_inferred && !event.record.is_decided() {
        event.record.set_status(Status::Cancelled);
    }
    event
}
