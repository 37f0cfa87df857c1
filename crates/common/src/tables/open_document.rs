//! The sheets of an OpenDocument spreadsheet (`.ods`), as text.
//!
//! calamine reads these too, but it fills each sheet's whole rectangle, so a few repeated cells can take gigabytes.

use std::collections::HashSet;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::sheet::{BROKEN, MAX_COLUMNS, MAX_ROWS, Row, Sheet, cell_name, put, too_long, unreadable};
use crate::InputError;

/// The sheets in `content`, which is the part `content.xml`. Their cells may take `room` bytes.
pub(super) fn sheets(content: &str, room: usize) -> Result<Vec<Sheet>, InputError> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document { room, ..Document::default() };
    loop {
        match reader.read_event().map_err(unreadable)? {
            // A comment on a cell is no part of its text.
            Event::Start(tag) if tag.local_name().as_ref() == "annotation" => {
                reader.read_to_end(tag.name()).map_err(unreadable)?;
            }
            Event::Start(tag) => document.open(&tag),
            Event::End(tag) => document.close(tag.local_name().as_ref())?,
            Event::Text(text) if document.is_in_paragraph => document.cell.text += &text,
            Event::GeneralRef(name) if document.is_in_paragraph => {
                document.cell.text += &unescape(&format!("&{};", &*name)).map_err(unreadable)?;
            }
            Event::Eof => return Ok(document.sheets),
            _ => {}
        }
    }
}

#[derive(Default)]
struct Cell {
    text: String,
    /// What it holds, if that is a number, a date or a time. Its text is then only how that is shown.
    value: Option<String>,
    is_error: bool,
    repeats: usize,
    /// The rows that it is merged down.
    height: usize,
}

#[derive(Default)]
struct Document {
    sheets: Vec<Sheet>,
    room: usize,
    style: String,
    hidden_styles: HashSet<String>,
    /// The sheet that is being read.
    sheet: Option<Sheet>,
    row: Row,
    row_repeats: usize,
    column: usize,
    cell: Cell,
    is_in_paragraph: bool,
    /// Each cell that is merged down a column: that column, its text, and the line after its last.
    merged: Vec<(usize, String, usize)>,
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|attribute| attribute.key.as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

/// "19:30", from "PT19H30M00S".
fn clock(duration: &str) -> Option<String> {
    let mut parts = duration.strip_prefix("PT")?.split(['H', 'M', 'S']).map(|part| part.parse::<f64>().ok());
    let minutes = (60.0 * parts.next()?? + parts.next()?? + parts.next()?? / 60.0).round() as u32;
    Some(format!("{:02}:{:02}", minutes / 60, minutes % 60))
}

impl Document {
    fn open(&mut self, tag: &BytesStart<'_>) {
        let get = |name| attribute(tag, name);
        let count = |name| get(name).and_then(|count| count.parse().ok()).unwrap_or(1_usize);
        match tag.local_name().as_ref() {
            "style" => self.style = get("style:name").unwrap_or_default(),
            "table-properties" if get("table:display").as_deref() == Some("false") => {
                self.hidden_styles.insert(self.style.clone());
            }
            "table" => {
                let is_hidden = get("table:style-name").is_some_and(|style| self.hidden_styles.contains(&style));
                let name = get("table:name").unwrap_or_default();
                self.sheet = Some(Sheet { name, is_hidden, rows: Vec::new(), has_formulas: false });
                self.row = Row { line: 1, cells: Vec::new() };
                self.merged.clear();
            }
            "table-row" => {
                self.row_repeats = count("table:number-rows-repeated");
                self.column = 0;
            }
            "table-cell" | "covered-table-cell" => {
                let moment = |date: String| date.replace("T00:00:00", "").replace('T', " ").chars().take(16).collect();
                self.cell = Cell {
                    text: String::new(),
                    value: (get("office:date-value").map(moment))
                        .or_else(|| clock(&get("office:time-value")?))
                        .or_else(|| get("office:value")),
                    is_error: get("calcext:value-type").as_deref() == Some("error"),
                    repeats: count("table:number-columns-repeated"),
                    height: if count("table:number-columns-spanned") == 1 {
                        count("table:number-rows-spanned")
                    } else {
                        1
                    },
                };
            }
            "p" => {
                self.cell.text.extend((!self.cell.text.is_empty()).then_some('\n'));
                self.is_in_paragraph = true;
            }
            "s" | "tab" | "line-break" => self.cell.text.push(' '),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<(), InputError> {
        match name {
            "p" => self.is_in_paragraph = false,
            "table-cell" | "covered-table-cell" => self.close_cell()?,
            "table-row" => self.close_row()?,
            "table" => self.sheets.extend(self.sheet.take()),
            _ => {}
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Result<(), InputError> {
        let Cell { text, value, is_error, repeats, height } = std::mem::take(&mut self.cell);
        let text = match is_error {
            true => format!("{BROKEN}the cell {} shows an error", cell_name(self.column, self.row.line)),
            false => value.unwrap_or(text),
        };
        let end = self.column.saturating_add(repeats).min(MAX_COLUMNS - 1);
        for column in (self.column..end).filter(|_| !text.trim().is_empty()) {
            put(&mut self.row, column, text.clone(), &mut self.room)?;
            self.merged.extend((height > 1).then(|| (column, text.clone(), self.row.line.saturating_add(height))));
        }
        self.column = end;
        Ok(())
    }

    fn close_row(&mut self) -> Result<(), InputError> {
        let first = self.row.line;
        let end = first.saturating_add(self.row_repeats);
        let cells = std::mem::replace(&mut self.row, Row { line: end, cells: Vec::new() }).cells;
        let Some(sheet) = self.sheet.as_mut().filter(|sheet| !sheet.is_hidden && !cells.is_empty()) else {
            return Ok(());
        };
        for line in first..end {
            self.merged.retain(|&(.., end)| end > line);
            let merged = self.merged.iter().map(|(column, text, _)| (*column, text));
            let mut row = Row { line, cells: Vec::new() };
            for (column, text) in cells.iter().enumerate().chain(merged) {
                put(&mut row, column, text.clone(), &mut self.room)?;
            }
            sheet.rows.push(row);
            if sheet.rows.len() > MAX_ROWS {
                return Err(too_long());
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rows: &str) -> Result<Vec<(usize, Vec<String>)>, InputError> {
        let mut sheets = sheets(&format!("<table:table table:name='S'>{rows}</table:table>"), 1 << 30)?;
        Ok(sheets.remove(0).rows.into_iter().map(|row| (row.line, row.cells)).collect())
    }

    #[test]
    fn cells_are_read_by_their_values_and_empty_repeats_cost_nothing() {
        let rows = read(
            "<table:table-row table:number-rows-repeated='1000000'><table:table-cell table:number-columns-repeated='16384'/></table:table-row>\
             <table:table-row><table:table-cell table:number-rows-spanned='2'><office:annotation><text:p>no</text:p></office:annotation>\
             <text:p>Fox &amp;<text:s/>Hounds</text:p></table:table-cell>\
             <table:table-cell office:date-value='2027-09-04'><text:p>09/04/27</text:p></table:table-cell></table:table-row>\
             <table:table-row><table:covered-table-cell/><table:table-cell office:time-value='PT19H44M59.999S'/></table:table-row>",
        );
        let row = |line, cell: &str| (line, vec!["Fox & Hounds".to_owned(), cell.to_owned()]);
        assert_eq!(rows, Ok(vec![row(1_000_001, "2027-09-04"), row(1_000_002, "19:45")]));
    }

    #[test]
    fn a_row_that_repeats_past_the_limit_is_refused() {
        let row = "<table:table-row table:number-rows-repeated='999999999'><table:table-cell office:value='1'/></table:table-row>";
        assert_eq!(read(row), Err(too_long()));
    }
}
