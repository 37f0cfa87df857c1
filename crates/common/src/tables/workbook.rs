//! The rows of the sheets of a workbook, as text.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, ExcelDateTime, ExcelDateTimeType, Reader, SheetType, SheetVisible, Xlsx};

use super::open_document;
use super::sheet::{
    BROKEN, MAX_COLUMNS, MAX_MIB, MAX_ROWS, Row, Sheet, cell_name, put, too_large, too_long, unreadable,
};
use crate::InputError;

/// The sheets of an xlsx or ods file.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, InputError> {
    check_unpacked_size(bytes)?;
    if let Ok(part) = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?.by_name("content.xml") {
        return open_document::sheets(&io::read_to_string(part).map_err(unreadable)?, MAX_MIB << 20);
    }
    let mut workbook =
        Workbook { xlsx: Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?, room: MAX_MIB << 20, has_formulas: false };
    let sheets = workbook.xlsx.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let read = |calamine::Sheet { name, visible, .. }| {
        let is_hidden = visible != SheetVisible::Visible;
        let rows = if is_hidden { Vec::new() } else { workbook.rows(&name)? };
        Ok(Sheet { rows, name, is_hidden, has_formulas: std::mem::take(&mut workbook.has_formulas) })
    };
    sheets.map(read).collect()
}

/// Whether any cell of an xlsx file has a comment.
pub(super) fn has_comments(bytes: &[u8]) -> bool {
    let is_comments = |name: &str| name.starts_with("xl/comments");
    zip::ZipArchive::new(Cursor::new(bytes))
        .is_ok_and(|archive| archive.file_names().flatten().any(|name| is_comments(&name)))
}

struct Workbook<'a> {
    xlsx: Xlsx<Cursor<&'a [u8]>>,
    /// The bytes that the cells still to be read may take.
    room: usize,
    /// Whether the sheet that is being read has any.
    has_formulas: bool,
}

impl Workbook<'_> {
    /// Reads cell by cell, since one stray cell far away would make a whole sheet's rectangle huge.
    fn rows(&mut self, sheet: &str) -> Result<Vec<Row>, InputError> {
        let merged = self.xlsx.merge_cells_by_sheet_name(sheet).map_err(unreadable)?;
        let mut cells = self.xlsx.worksheet_cells_reader(sheet).map_err(unreadable)?;
        let mut rows = Vec::<Row>::new();
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
            self.has_formulas |= cell.formula.is_some();
            let line = cell.pos.0 as usize + 1;
            let column = cell.pos.1 as usize;
            let broken = |reason| format!("{BROKEN}the cell {} {reason}", cell_name(column, line));
            let text = match cell.value {
                DataRef::Empty if cell.formula.is_some() => {
                    broken("has a formula but no value; open the workbook in a spreadsheet, and save it")
                }
                ref value => cell_text(value).unwrap_or_else(|| broken("shows an error")),
            };
            if text.trim().is_empty() || column >= MAX_COLUMNS - 1 {
                continue;
            }
            if rows.last().is_none_or(|row| row.line != line) {
                rows.push(Row { line, cells: Vec::new() });
            }
            if let [.., row] = &mut rows[..] {
                put(row, column, text, &mut self.room)?;
            }
            if rows.len() > MAX_ROWS {
                return Err(too_long());
            }
        }
        // A cell merged down a column, such as the ground of two teams, holds for each of its rows.
        for area in merged.iter().filter(|area| area.start.1 == area.end.1) {
            let first = rows.partition_point(|row| row.line <= area.start.0 as usize);
            let mut covered = rows[first..].iter_mut().take_while(|row| row.line <= area.end.0 as usize + 1);
            let column = area.start.1 as usize;
            let Some(text) = covered.next().and_then(|row| row.cells.get(column).cloned()) else { continue };
            covered.try_for_each(|row| put(row, column, text.clone(), &mut self.room))?;
        }
        Ok(rows)
    }
}

/// Counts what comes out, since the sizes that an archive states may be wrong.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), InputError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = (MAX_MIB as u64) << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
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
            let (year, month, day, hour, minute, ..) = rounded_to_minute(moment).to_ymd_hms_milli();
            let time = if (hour, minute) == (0, 0) { String::new() } else { format!(" {hour:02}:{minute:02}") };
            format!("{year}-{month:02}-{day:02}{time}")
        }
        DataRef::DateTime(_) | DataRef::Error(_) => return None,
    })
}

/// A time is a fraction of a day, and so is often stored a hair short of its minute.
fn rounded_to_minute(moment: &ExcelDateTime) -> ExcelDateTime {
    let at = |days, is_1904| ExcelDateTime::new(days, ExcelDateTimeType::DateTime, is_1904);
    // calamine does not tell from which year a workbook counts its days, except through a date.
    let is_1904 = at(moment.as_f64(), false).to_ymd_hms_milli() != moment.to_ymd_hms_milli();
    at(((moment.as_f64() * 1440.0).round() + 0.25) / 1440.0, is_1904)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_small_file_that_unpacks_past_the_limit_is_refused() {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(&vec![b' '; (MAX_MIB << 20) + 1]).unwrap();
        let bytes = archive.finish().unwrap().into_inner();
        assert!(bytes.len() < 1 << 20);
        assert_eq!(sheets(&bytes).err(), Some(too_large()));
    }

    #[test]
    fn a_long_text_counts_each_time_that_it_is_used() {
        let read = |rows: u32| {
            let mut saved = rust_xlsxwriter::Workbook::new();
            let text = "a".repeat(32_000);
            saved.add_worksheet().write_column(0, 0, (0..rows).map(|_| text.as_str())).unwrap();
            sheets(&saved.save_to_buffer().unwrap()).map(|sheets| sheets[0].rows.len())
        };
        assert_eq!([read(2000), read(2100)], [Ok(2000), Err(too_large())]);
    }
}
