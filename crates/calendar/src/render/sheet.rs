//! CSV and xlsx.

use rust_xlsxwriter::{Color, ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError};

use super::{RenderError, refusal};
use crate::{Audit, Fixture, Schedule, check};

const HEADER: [&str; 14] = [
    "round",
    "home",
    "away",
    "division",
    "date",
    "kick_off",
    "ground",
    "pitch",
    "duty",
    "revision",
    "time_zone",
    "event_minutes",
    "first_season",
    "league_name",
];

/// The cells of each game, under those titles of [`HEADER`] that some game has a use for.
fn rows(schedule: &Schedule<'_>) -> (Vec<&'static str>, Vec<Vec<String>>) {
    // Once the first round has moved to another year, the dates no longer show the season that events are known by.
    let first_year = schedule.bookings.iter().find_map(|booking| booking.date).map(|date| date.year().to_string());
    let name = first_year.as_ref().map(|_| schedule.league.name.clone()).filter(|name| !name.is_empty());
    let has_moved = first_year.is_some_and(|year| year != schedule.season);
    let season = has_moved.then(|| schedule.season.clone());
    let cells = |Fixture {
                     round,
                     home,
                     away,
                     division,
                     date,
                     kick_off,
                     time_zone,
                     minutes,
                     ground,
                     pitch_name,
                     duty,
                     revision,
                     ..
                 }| {
        let minutes = minutes.map(|minutes| minutes.to_string());
        [
            Some(round.to_string()),
            Some(home),
            Some(away),
            division,
            date,
            kick_off,
            ground,
            pitch_name,
            duty,
            (revision > 0).then(|| revision.to_string()),
            time_zone,
            minutes,
            season.clone(),
            name.clone(),
        ]
    };
    let rows: Vec<_> = schedule.fixtures().into_iter().map(cells).collect();
    let used: Vec<usize> =
        (0..HEADER.len()).filter(|&column| column < 3 || rows.iter().any(|row| row[column].is_some())).collect();
    let kept = rows.iter().map(|row| used.iter().map(|&column| row[column].clone().unwrap_or_default()).collect());
    (used.iter().map(|&column| HEADER[column]).collect(), kept.collect())
}

/// A row a game. A name that a spreadsheet would take for a formula gets an apostrophe in front,
/// which [`Listing`](crate::Listing) takes off again.
///
/// # Errors
/// Only if `csv` refuses.
pub fn csv(schedule: &Schedule<'_>) -> Result<String, RenderError> {
    let (header, rows) = rows(schedule);
    let mut writer = csv::Writer::from_writer(Vec::new());
    let guard = |cell: String| {
        if cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
    };
    writer.write_record(header).map_err(refusal)?;
    rows.into_iter().try_for_each(|row| writer.write_record(row.into_iter().map(guard))).map_err(refusal)?;
    let text = String::from_utf8(writer.into_inner().map_err(refusal)?).map_err(refusal)?;
    // Without a mark, Excel reads accents in the wrong encoding.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

/// A workbook with the games, which can be edited and read back; the home and away grid; and a table of fairness.
///
/// # Errors
/// Only if `rust_xlsxwriter` refuses.
pub fn xlsx(schedule: &Schedule<'_>) -> Result<Vec<u8>, RenderError> {
    let mut workbook = Workbook::new();
    games_sheet(workbook.add_worksheet(), schedule).map_err(refusal)?;
    let audit = check(schedule);
    grid_sheet(workbook.add_worksheet(), &audit).map_err(refusal)?;
    fairness_sheet(workbook.add_worksheet(), &audit).map_err(refusal)?;
    workbook.save_to_buffer().map_err(refusal)
}

fn games_sheet(sheet: &mut Worksheet, schedule: &Schedule<'_>) -> Result<(), XlsxError> {
    let (header, rows) = rows(schedule);
    let date = Format::new().set_num_format("yyyy-mm-dd");
    let time = Format::new().set_num_format("hh:mm");
    sheet.set_name("Games")?.write_row_with_format(0, 0, header.clone(), &Format::new().set_bold())?;
    for (row, cells) in (1..).zip(&rows) {
        for ((column, cell), &title) in (0..).zip(cells).zip(&header).filter(|((_, cell), _)| !cell.is_empty()) {
            match (title, cell.parse::<u32>()) {
                ("round" | "pitch" | "revision" | "event_minutes", Ok(number)) if number.to_string() == *cell => {
                    sheet.write_number(row, column, number)
                }
                ("date", _) => {
                    sheet.write_datetime_with_format(row, column, ExcelDateTime::parse_from_str(cell)?, &date)
                }
                ("kick_off", _) => {
                    sheet.write_datetime_with_format(row, column, ExcelDateTime::parse_from_str(cell)?, &time)
                }
                _ => sheet.write_string(row, column, cell),
            }?;
        }
    }
    sheet
        .autofilter(0, 0, rows.len() as u32, header.len() as u16 - 1)?
        .set_freeze_panes(1, 0)?
        .set_repeat_rows(0, 0)?
        .autofit();
    Ok(())
}

/// Writes the teams down the sheet, with their divisions if they have any, and returns the next column.
fn team_columns(sheet: &mut Worksheet, audit: &Audit) -> Result<u16, XlsxError> {
    let has_divisions = audit.teams.iter().any(|team| team.division.is_some());
    for (row, team) in (1..).zip(&audit.teams) {
        sheet.write_row(row, 0, team.division.iter().chain([&team.name]))?;
    }
    let next = 1 + u16::from(has_divisions);
    sheet.set_freeze_panes(1, next)?.set_repeat_rows(0, 0)?.set_landscape().set_print_fit_to_pages(1, 0);
    Ok(next)
}

fn grid_sheet(sheet: &mut Worksheet, audit: &Audit) -> Result<(), XlsxError> {
    let plain = Format::new().set_align(FormatAlign::Center);
    let bold = plain.clone().set_bold();
    let home = plain.clone().set_background_color(Color::RGB(0xcf_e3_f7));
    let first = team_columns(sheet.set_name("Home and away")?, audit)?;
    let rounds = audit.teams.iter().map(|team| team.pattern.len()).max().unwrap_or(0).max(1) as u16;
    sheet.write_row_with_format(0, first, 1..=rounds, &bold)?.write_with_format(0, first + rounds, "breaks", &bold)?;
    for (row, team) in (1..).zip(&audit.teams) {
        sheet.write_number_with_format(row, first + rounds, team.breaks as u32, &plain)?;
        for (column, side) in (first..).zip(team.pattern.chars()) {
            sheet.write_string_with_format(row, column, side, if side == 'H' { &home } else { &plain })?;
        }
    }
    sheet.autofit().set_column_range_width(first, first + rounds - 1, 3.5)?;
    Ok(())
}

fn fairness_sheet(sheet: &mut Worksheet, audit: &Audit) -> Result<(), XlsxError> {
    let first = team_columns(sheet.set_name("Fairness")?, audit)?;
    let titles = ["Home games", "Away games", "Breaks"]
        .into_iter()
        .chain(audit.fairness.iter().map(|share| share.name.as_str()));
    sheet.write_row_with_format(0, first, titles, &Format::new().set_bold().set_align(FormatAlign::Right))?;
    for (at, team) in audit.teams.iter().enumerate() {
        let counts =
            [team.home, team.away, team.breaks].into_iter().chain(audit.fairness.iter().map(|share| share.counts[at]));
        sheet.write_row(at as u32 + 1, first, counts.map(|count| count as u32))?;
    }
    sheet.autofit();
    Ok(())
}
