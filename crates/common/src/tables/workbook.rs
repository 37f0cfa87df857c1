//! The rows of a sheet of an xlsx workbook, as text.

use std::io::Cursor;

use calamine::{DataRef, Xlsx};

use super::{BROKEN, MOST_COLUMNS, MOST_ROWS, Row, too_long};
use crate::InputError;

/// Reads cell by cell, since one stray cell far away would make a whole sheet's rectangle huge.
pub(super) fn sheet_rows(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>, InputError> {
    let merged = workbook.merge_cells_by_sheet_name(sheet).map_err(unreadable)?;
    let (mut cells, mut rows) = (workbook.worksheet_cells_reader(sheet).map_err(unreadable)?, Vec::<Row>::new());
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let text = cell_text(cell.get_value()).unwrap_or_else(|| BROKEN.to_owned());
        if text.trim().is_empty() || column >= MOST_COLUMNS - 1 {
            continue;
        }
        if rows.last().is_none_or(|row| row.line != line) {
            rows.push(Row { line, cells: Vec::new() });
        }
        if let [.., Row { cells, .. }] = &mut rows[..] {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        if rows.len() > MOST_ROWS {
            return Err(too_long());
        }
    }
    // A cell merged down a column, such as the ground of two teams, holds for each of its rows.
    for area in merged.iter().filter(|area| area.start.1 == area.end.1) {
        let first = rows.partition_point(|row| row.line <= area.start.0 as usize);
        let mut covered = rows[first..].iter_mut().take_while(|row| row.line <= area.end.0 as usize + 1);
        let column = area.start.1 as usize;
        let Some(text) = covered.next().and_then(|row| row.cells.get(column).cloned()) else { continue };
        for Row { cells, .. } in covered {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column].clone_from(&text);
        }
    }
    Ok(rows)
}

fn cell_text(cell: &DataRef<'_>) -> Option<String> {
    Some(match cell {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::DateTime(moment) if (0.0..1.0).contains(&moment.as_f64()) => {
            let minutes = (moment.as_f64() * 1440.0).round() as u32;
            format!("{:02}:{:02}", minutes / 60, minutes % 60)
        }
        DataRef::DateTime(moment) if (1.0..1e6).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let time = if (hour, minute) == (0, 0) { String::new() } else { format!(" {hour:02}:{minute:02}") };
            format!("{year}-{month:02}-{day:02}{time}")
        }
        DataRef::DateTime(_) | DataRef::Error(_) => return None,
    })
}

pub(super) fn unreadable(error: calamine::XlsxError) -> InputError {
    InputError::new(format!("it cannot be read as an xlsx workbook: {error}"))
}
