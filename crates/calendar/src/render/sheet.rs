//! CSV and xlsx.

use rust_xlsxwriter::{Color, ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError};

use super::{RenderError, refusal};
use crate::{Fixture, Schedule, check};

const HEADER: [&str; 12] = [
    "round",
    "home",
    "away",
    "date",
    "kick_off",
    "ground",
    "pitch",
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
    let cells = |Fixture { round, home, away, date, kick_off, time_zone, minutes, ground, pitch, revision }| {
        let minutes = minutes.map(|minutes| minutes.to_string());
        let (pitch, revision) = (pitch.map(|pitch| pitch.to_string()), (revision > 0).then(|| revision.to_string()));
        [
            Some(round.to_string()),
            Some(home),
            Some(away),
            date,
            kick_off,
            ground,
            pitch,
            revision,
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
    let ((header, rows), mut writer) = (rows(schedule), csv::Writer::from_writer(Vec::new()));
    let guard = |cell: String| {
        if cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
    };
    writer.write_record(header).map_err(refusal)?;
    rows.into_iter().try_for_each(|row| writer.write_record(row.into_iter().map(guard))).map_err(refusal)?;
    let text = String::from_utf8(writer.into_inner().map_err(refusal)?).map_err(refusal)?;
    // Without a mark, Excel reads accents in the wrong encoding.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

/// A workbook with the games, which can be edited and read back, and the home and away grid.
///
/// # Errors
/// Only if `rust_xlsxwriter` refuses.
pub fn xlsx(schedule: &Schedule<'_>) -> Result<Vec<u8>, RenderError> {
    let mut workbook = Workbook::new();
    games_sheet(workbook.add_worksheet(), schedule).map_err(refusal)?;
    grid_sheet(workbook.add_worksheet(), schedule).map_err(refusal)?;
    workbook.save_to_buffer().map_err(refusal)
}

fn games_sheet(sheet: &mut Worksheet, schedule: &Schedule<'_>) -> Result<(), XlsxError> {
    let (header, rows) = rows(schedule);
    let (date, time) = (Format::new().set_num_format("yyyy-mm-dd"), Format::new().set_num_format("hh:mm"));
    sheet.set_name("Games")?.write_row_with_format(0, 0, header.clone(), &Format::new().set_bold())?;
    for (row, cells) in (1..).zip(&rows) {
        for ((column, cell), &title) in (0..).zip(cells).zip(&header).filter(|((_, cell), _)| !cell.is_empty()) {
            match (title, cell.parse::<u32>()) {
                ("round" | "pitch" | "revision" | "event_minutes", Ok(number)) => {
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

fn grid_sheet(sheet: &mut Worksheet, schedule: &Schedule<'_>) -> Result<(), XlsxError> {
    let (plain, rounds) = (Format::new().set_align(FormatAlign::Center), schedule.league.rounds() as u16);
    let (bold, home) = (plain.clone().set_bold(), plain.clone().set_background_color(Color::RGB(0xcf_e3_f7)));
    sheet.set_name("Home and away")?.write_row_with_format(0, 1, 1..=rounds, &bold)?.write_with_format(
        0,
        rounds + 1,
        "breaks",
        &bold,
    )?;
    for (row, team) in (1..).zip(check(schedule).teams) {
        sheet.write_string(row, 0, team.name)?.write_number_with_format(row, rounds + 1, team.breaks as u32, &plain)?;
        for (column, sign) in (1..).zip(team.pattern.chars()) {
            sheet.write_string_with_format(row, column, sign, if sign == 'H' { &home } else { &plain })?;
        }
    }
    sheet
        .set_freeze_panes(1, 1)?
        .set_landscape()
        .set_print_fit_to_pages(1, 1)
        .autofit()
        .set_column_range_width(1, rounds, 3.5)?;
    Ok(())
}
