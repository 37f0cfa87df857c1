//! The sides of play-offs, once results give them.

use super::{Standings, standings};
use crate::Schedule;
use crate::model::Entrant;
use crate::words::key;

/// Puts teams in the place of the placeholders that the results settle. A side that the schedule names stays if its
/// game has a score, or if the results leave it open, as a tie does.
pub fn fill_in(schedule: &mut Schedule<'_>) {
    let planned = &schedule.league.events;
    if !planned.iter().flat_map(|event| &event.sides).any(Entrant::is_placeholder) {
        return;
    }
    let tables = standings(schedule);
    for (at, plan) in planned.iter().enumerate() {
        for (side, placeholder) in plan.sides.iter().enumerate().filter(|(_, side)| side.is_placeholder()) {
            let event = &schedule.events[at];
            let is_history = event.record.is_decided() && !event.sides[side].is_placeholder();
            if let Some(entrant) = resolve(placeholder, &tables, schedule).filter(|_| !is_history) {
                schedule.events[at].sides[side] = entrant;
            }
        }
    }
}

/// Who `placeholder` stands for, if that is certain.
fn resolve(placeholder: &Entrant, tables: &[Standings], schedule: &Schedule<'_>) -> Option<Entrant> {
    let league = schedule.league;
    match *placeholder {
        Entrant::Place { division, rank, .. } => {
            let table = Some(&tables[division.0]).filter(|table| table.is_final)?;
            // A team that has left takes no place in the play-offs.
            let member = |name: &str| {
                let &team = league.team_index.get(&key(name))?;
                (league.teams[team].name == name && league.teams[team].until.is_none()).then_some(team)
            };
            let rows: Vec<_> = table.rows.iter().filter_map(|row| Some((member(&row.team)?, row.position))).collect();
            let &(team, position) = rows.get(rank)?;
            (rows.iter().filter(|row| row.1 == position).count() == 1).then_some(Entrant::Team(team))
        }
        Entrant::Outcome { event, is_winner, .. } => {
            let event = &schedule.events[event];
            let [home, away] = event.record.result().filter(|[home, away]| home != away)?;
            Some(event.sides[usize::from((home > away) != is_winner)].clone()).filter(|side| !side.is_placeholder())
        }
        Entrant::Team(_) | Entrant::Other(_) => None,
    }
}
