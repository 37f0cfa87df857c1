//! The schedule as an xlsx workbook.

use rust_xlsxwriter::{Color, ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError};

use super::sheet::{self, Grid};
use super::{RenderError, refusal};
use crate::format::SHEET_NAMES;
use crate::{Audit, Schedule, check};

/// A spreadsheet rounds a longer number.
const MAX_DIGITS: usize = 15;

/// A workbook with the games, which can be edited and read back; the league tables, once there are results; the home
/// and away grid; and a table of fairness.
///
/// # Errors
/// Only if `rust_xlsxwriter` refuses.
pub fn xlsx(schedule: &Schedule<'_>) -> Result<Vec<u8>, RenderError> {
    let write = || {
        let [games, table, grid, fairness] = SHEET_NAMES;
        let mut workbook = Workbook::new();
        let audit = check(schedule);
        fill(workbook.add_worksheet().set_name(games)?, &sheet::games(schedule, true))?;
        if schedule.has_results() {
            fill(workbook.add_worksheet().set_name(table)?, &sheet::standings(schedule))?;
        }
        grid_sheet(workbook.add_worksheet().set_name(grid)?, &audit)?;
        fairness_sheet(workbook.add_worksheet().set_name(fairness)?, &audit)?;
        workbook.save_to_buffer()
    };
    write().map_err(refusal)
}

fn fill(sheet: &mut Worksheet, Grid { header, rows }: &Grid) -> Result<(), XlsxError> {
    let date = Format::new().set_num_format("yyyy-mm-dd");
    let time = Format::new().set_num_format("hh:mm");
    sheet.write_row_with_format(0, 0, header, &Format::new().set_bold())?;
    for (row, cells) in (1..).zip(rows) {
        for ((column, cell), title) in (0..).zip(cells).zip(header).filter(|((_, cell), _)| !cell.is_empty()) {
            let number = cell
                .parse::<f64>()
                .ok()
                .filter(|number| number.is_finite() && number.to_string() == *cell && cell.len() <= MAX_DIGITS);
            let is_date = cell.parse::<jiff::civil::Date>().is_ok_and(|date| date.to_string() == *cell);
            match (title.as_str(), number, ExcelDateTime::parse_from_str(cell)) {
                ("home" | "away" | "team" | "division" | "ground" | "duty", ..) => {
                    sheet.write_string(row, column, cell)
                }
                (_, Some(number), _) => sheet.write_number(row, column, number),
                (_, _, Ok(day)) if is_date => sheet.write_datetime_with_format(row, column, day, &date),
                ("kick_off", _, Ok(moment)) => sheet.write_datetime_with_format(row, column, moment, &time),
                _ => sheet.write_string(row, column, cell),
            }?;
        }
    }
    sheet
        .autofilter(0, 0, rows.len() as u32, header.len() as u16 - 1)?
        .set_freeze_panes(1, 0)?
        .set_repeat_rows(0, 0)?
        .autofit();
    if let Some(stamp) = header.iter().position(|title| title == "stamp") {
        sheet.set_column_hidden(stamp as u16)?;
    }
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
    let first = team_columns(sheet, audit)?;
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
    let first = team_columns(sheet, audit)?;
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
