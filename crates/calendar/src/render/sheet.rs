//! The schedule and the league tables as rows of cells, and those as CSV.

use super::{RenderError, refusal};
use crate::model::{Record, Stamp};
use crate::{Fixture, Schedule};

/// The organiser's own columns come between these and [`BOOKKEEPING`].
const HEADER: [&str; 12] = [
    "round",
    "home",
    "away",
    "division",
    "date",
    "kick_off",
    "ground",
    "pitch",
    "duty",
    "home_score",
    "away_score",
    "status",
];
const BOOKKEEPING: [&str; 6] = ["revision", "time_zone", "event_minutes", "first_season", "league_name", "stamp"];

pub struct Grid {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// A row for each game, under the titles that some game has a use for. With `invites_results`, there are always
/// columns for scores and statuses.
pub fn games(schedule: &Schedule<'_>, invites_results: bool) -> Grid {
    // Once the first round has moved to another year, the dates no longer show the season that events are known by.
    let first_year = schedule.first_date().map(|date| date.year().to_string());
    let name = first_year.as_ref().map(|_| schedule.league.name.clone());
    let has_moved = first_year.is_some_and(|year| year != schedule.season);
    let season = has_moved.then(|| schedule.season.clone());
    let width = schedule.columns.len();
    let all = schedule.rows();
    let needs_stamps = all.iter().any(|(fixture, record)| {
        fixture.date.is_some() || **record != Record { is_edited: record.is_edited, ..Record::default() }
    });
    let cells = |(fixture, record): (Fixture, &Record)| {
        let stamp = needs_stamps.then(|| Stamp::of_fixture(&fixture, record).to_string());
        let open = |is_open: bool| is_open.then(|| "TBC".to_owned());
        let shown = [
            fixture.event.or(Some(fixture.round.to_string())),
            Some(fixture.home),
            Some(fixture.away),
            fixture.division,
            fixture.date.or(open(fixture.date_tbc)),
            fixture.kick_off.or(open(fixture.time_tbc)),
            fixture.ground,
            fixture.pitch_name,
            fixture.duty,
            fixture.home_score.map(|goals| goals.to_string()),
            fixture.away_score.map(|goals| goals.to_string()),
            fixture.status,
        ];
        let bookkeeping = [
            (fixture.revision > 0).then(|| fixture.revision.to_string()),
            fixture.time_zone,
            fixture.minutes.map(|minutes| minutes.to_string()),
            season.clone(),
            name.clone(),
            stamp,
        ];
        let own = (0..width).map(|at| record.own.get(at).cloned());
        shown.into_iter().chain(own).chain(bookkeeping).map(Option::unwrap_or_default).collect()
    };
    let gap = |cells: usize| vec![String::new(); cells];
    let remark =
        |cells: &Vec<String>| [&cells[..1], &gap(HEADER.len() - 1), &cells[1..], &gap(BOOKKEEPING.len())].concat();
    let rows: Vec<Vec<String>> = all.into_iter().map(cells).chain(schedule.remarks.iter().map(remark)).collect();
    let own = schedule.columns.iter().map(String::as_str);
    let header: Vec<&str> = HEADER.into_iter().chain(own).chain(BOOKKEEPING).collect();
    let first_kept = if invites_results || schedule.has_result_columns { HEADER.len() - 3 } else { HEADER.len() };
    let is_used = |&at: &usize| {
        at < 3 || (first_kept..HEADER.len() + width).contains(&at) || rows.iter().any(|row| !row[at].is_empty())
    };
    let used: Vec<usize> = (0..header.len()).filter(is_used).collect();
    Grid {
        header: used.iter().map(|&at| header[at].to_owned()).collect(),
        rows: rows.iter().map(|row| used.iter().map(|&at| row[at].clone()).collect()).collect(),
    }
}

pub fn standings(schedule: &Schedule<'_>) -> Grid {
    let titles = [
        "position",
        "team",
        "played",
        "won",
        "drawn",
        "lost",
        "scored",
        "conceded",
        "difference",
        "deducted",
        "points",
    ];
    let tables = crate::standings(schedule);
    let mut rows = Vec::new();
    for (table, line) in tables.iter().flat_map(|table| table.rows.iter().map(move |line| (table, line))) {
        let counts = [line.played, line.won, line.drawn, line.lost].map(|count| count.to_string());
        let amounts =
            [line.scored, line.conceded, line.difference, line.deducted, line.points].map(|amount| amount.to_string());
        let names = table.division.iter().cloned().chain([line.position.to_string(), line.team.clone()]);
        rows.push(names.chain(counts).chain(amounts).collect());
    }
    let header = tables[0].division.as_ref().map(|_| "division").into_iter().chain(titles).map(str::to_owned).collect();
    Grid { header, rows }
}

/// A row a game, with the organiser's own columns. A text that a spreadsheet would take for a formula gets an
/// apostrophe in front, which [`Listing`](crate::Listing) takes off again.
///
/// # Errors
/// Only if `csv` refuses.
pub fn csv(schedule: &Schedule<'_>) -> Result<String, RenderError> {
    for_spreadsheets(games(schedule, false))
}

/// The league tables, a row a team.
///
/// # Errors
/// Only if `csv` refuses.
pub fn standings_csv(schedule: &Schedule<'_>) -> Result<String, RenderError> {
    for_spreadsheets(standings(schedule))
}

fn for_spreadsheets(Grid { header, rows }: Grid) -> Result<String, RenderError> {
    let text = write([header].into_iter().chain(rows))?;
    // Without a mark, Excel reads accents in the wrong encoding.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> Result<String, RenderError> {
    let guard = |cell: String| {
        let is_negative_number = cell.starts_with('-')
            && cell.parse::<f64>().is_ok_and(|number| number.is_finite() && number.to_string() == cell);
        let is_formula = cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@']) && !is_negative_number;
        if is_formula { format!("'{cell}") } else { cell }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row.into_iter().map(guard))).map_err(refusal)?;
    String::from_utf8(writer.into_inner().map_err(refusal)?).map_err(refusal)
}
