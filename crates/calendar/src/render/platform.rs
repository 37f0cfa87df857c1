//! A schedule as a platform imports it.

use jiff::ToSpan;

use super::{RenderError, sheet};
use crate::model::{DEFAULT_MINUTES, DateOrder, Status};
use crate::order::OrderByKey;
use crate::platform::Layout;
use crate::words::key;
use crate::{Fixture, Schedule};

/// The games as CSV for a platform to import. Those that are cancelled or wait for a date are left out, as are events
/// whose teams are not yet known. An event's name stands in place of a division.
///
/// # Errors
/// If a game has no date.
pub fn platform_csv(schedule: &Schedule<'_>, layout: Layout) -> Result<String, RenderError> {
    let mut fixtures = Vec::new();
    let unknown = schedule.events.iter().filter(|event| event.sides.iter().any(|side| side.is_placeholder()));
    let unknown: Vec<&String> = unknown.map(|event| &event.name).collect();
    for (fixture, record) in schedule.rows() {
        let is_known = fixture.event.as_ref().is_none_or(|name| !unknown.contains(&name));
        fixtures.extend((is_known && !record.is_waiting() && record.status != Status::Cancelled).then_some(fixture));
    }
    fixtures.order_by_key(Fixture::when);
    let header =
        (layout != Layout::TopScore).then(|| Ok(layout.titles().iter().map(|&title| title.to_owned()).collect()));
    let rows = header.into_iter().chain(fixtures.iter().map(|fixture| row(fixture, layout, schedule)));
    sheet::write(rows.collect::<Result<Vec<_>, _>>()?)
}

fn row(game: &Fixture, layout: Layout, schedule: &Schedule<'_>) -> Result<Vec<String>, RenderError> {
    let day = game.day().ok_or(RenderError::Undated)?;
    let minutes = game.minutes.unwrap_or(DEFAULT_MINUTES);
    let start = game.time().map(|time| day.to_datetime(time));
    let end = start.map(|start| start.saturating_add((minutes as i64).minutes()));
    let (date_format, time_format) = match (layout, schedule.league.style.order) {
        (Layout::FullTime, _) | (Layout::TopScore, Some(DateOrder::DayFirst)) => ("%d/%m/%Y", "%H:%M"),
        (Layout::TeamSnap | Layout::SportsEngine, _) => ("%m/%d/%Y", "%I:%M %p"),
        (Layout::TopScore, Some(DateOrder::MonthFirst)) => ("%m/%d/%Y", "%H:%M"),
        (Layout::TopScore, None) => ("%Y-%m-%d", "%H:%M"),
    };
    let cell = |title: &&str| {
        let own = || game.columns.iter().find(|(own, _)| key(own) == key(title)).map(|(_, cell)| cell.clone());
        let cell = match *title {
            "Date" => Some(day.strftime(date_format).to_string()),
            "End date" => Some(end.map_or(day, |end| end.date()).strftime(date_format).to_string()),
            "Time" | "Start time" => start.map(|start| start.strftime(time_format).to_string()),
            "End time" => end.map(|end| end.strftime(time_format).to_string()),
            "Duration" => Some(minutes.to_string()),
            "Division" | "Division Name" => game.event.clone().or(game.division.clone()),
            "Home Team" => Some(game.home.clone()),
            "Away Team" => Some(game.away.clone()),
            "Home Score" | "Home Team Score" => game.home_score.map(|goals| goals.to_string()),
            "Away Score" | "Away Team Score" => game.away_score.map(|goals| goals.to_string()),
            "Venue" => game.ground.clone(),
            "Pitch" => game.pitch_name.clone(),
            "Location" => Some(game.place()),
            "Event type" => own().or(Some("Game".to_owned())),
            "Status" => Some("Scheduled".to_owned()),
            _ => own(),
        };
        cell.unwrap_or_default()
    };
    Ok(layout.titles().iter().map(cell).collect())
}
