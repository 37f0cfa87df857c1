//! Tables as people save them: any of three separators or a workbook, with a title above the header,
//! and columns in any order.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use crate::InputError;
use crate::draft::section::Value;
use crate::words::{self, quote};

/// Far more than the 1,560 games of the largest league.
const MOST_ROWS: usize = 20_000;
const MOST_COLUMNS: usize = 200;
const MOST_TITLE_ROWS: usize = 30;
/// Stands for a cell that shows an error, which matters only if its column is read.
const BROKEN: &str = "\0";

/// A column's key, and the titles that it may have, the first being the usual one.
pub type Column = (&'static str, &'static [&'static str]);

struct Row {
    line: usize,
    cells: Vec<String>,
}

/// The rows under a header.
pub struct Table {
    header: Row,
    rows: Vec<Row>,
    /// The sheet that it is on, if others could have been meant.
    sheet: Option<String>,
}

impl Table {
    /// Tries each separator, and takes the one under which the header has the most known columns.
    pub fn from_csv(text: &str, required: &[Column], known: &[Column]) -> Result<Self, InputError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let readings = [b'\t', b';', b','].map(|separator| csv_rows(&text, separator));
        let fit = |rows: &Result<Vec<Row>, InputError>| {
            rows.as_ref().ok().map(|rows| header_of(rows, required, known).map(|(_, fit)| fit))
        };
        let rows = readings.into_iter().max_by_key(fit).unwrap_or(Ok(Vec::new()))?;
        let table = Self::under_header(rows, required, known)?;
        table.check_rows()?;
        Ok(table)
    }

    /// Of the visible sheets, takes the first with the most known columns.
    pub fn from_xlsx(bytes: &[u8], required: &[Column], known: &[Column]) -> Result<Self, InputError> {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        let mut sheets = workbook.sheets_metadata().to_vec();
        sheets.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
        let mut readings = Vec::new();
        for sheet in sheets {
            let rows = sheet_rows(&mut workbook, &sheet.name)?;
            readings.push((header_of(&rows, required, known).map(|(_, fit)| fit / MOST_COLUMNS), sheet.name, rows));
        }
        let has_choice = readings.iter().filter(|(fit, ..)| fit.is_some()).count() > 1;
        let best = readings.into_iter().min_by_key(|&(fit, ..)| std::cmp::Reverse(fit));
        let (_, name, rows) = best.ok_or(InputError::new("the workbook has no visible sheets"))?;
        Ok(Self { sheet: has_choice.then_some(name), ..Self::under_header(rows, required, known)? })
    }

    /// Says which sheet was read, if that was a choice, and which columns were not.
    pub fn notices(&self, known: &[Column]) -> Result<Vec<String>, InputError> {
        let used = known.iter().map(|column| self.find(column)).collect::<Result<Vec<_>, _>>()?;
        let titles = self
            .header
            .cells
            .iter()
            .enumerate()
            .filter(|(at, title)| !used.contains(&Some(*at)) && !title.trim().is_empty());
        let unused: Vec<_> = titles.map(|(_, title)| quote(title)).collect();
        let read = words::list(known.iter().map(|(_, titles)| format!("`{}`", titles[0])), "and");
        let columns = (!unused.is_empty())
            .then(|| format!("not used: {}. The columns that are read are {read}", words::list(&unused, "and")));
        Ok(self
            .sheet
            .iter()
            .map(|name| format!("the sheet {} is the one that was read", quote(name)))
            .chain(columns)
            .collect())
    }

    fn under_header(mut rows: Vec<Row>, required: &[Column], known: &[Column]) -> Result<Self, InputError> {
        let Some((at, _)) = header_of(&rows, required, known) else {
            let wanted = words::list(required.iter().map(|(_, titles)| format!("`{}`", titles[0])), "and");
            let found = rows
                .first()
                .map_or("it is empty".to_owned(), |row| format!("its first row is {}", quote(&row.cells.join(", "))));
            return Err(InputError::new(format!("the table needs a header row with {wanted}, and {found}")));
        };
        let below = rows.split_off(at + 1);
        let header = rows.swap_remove(at);
        // Pasted and printed lists repeat their header.
        let rows = below.into_iter().filter(|row| row.cells != header.cells).collect();
        Ok(Self { header, rows, sheet: None })
    }

    /// A separator inside a name, or a quote left open, would shift or swallow cells.
    fn check_rows(&self) -> Result<(), InputError> {
        for row in &self.rows {
            if row.cells.iter().skip(self.header.cells.len()).any(|cell| !cell.trim().is_empty()) {
                let message = "this row has more cells than the header; put quotes around a name with a comma in it";
                return Err(InputError::at(Some(row.line), message));
            }
        }
        Ok(())
    }

    /// The place of `column`. Of several of its titles, the earliest in its list wins.
    pub fn find(&self, &(_, titles): &Column) -> Result<Option<usize>, InputError> {
        for title in titles {
            let mut places =
                (0..self.header.cells.len()).filter(|&at| words::setting_key(&self.header.cells[at]) == *title);
            match (places.next(), places.next()) {
                (Some(_), Some(_)) => {
                    return Err(InputError::at(Some(self.header.line), format!("two columns are called `{title}`")));
                }
                (Some(place), None) => return Ok(Some(place)),
                (None, _) => {}
            }
        }
        Ok(None)
    }

    /// For each row, the cell of `column`, which is empty if there is no such column.
    pub fn column(&self, column: &Column) -> Result<Vec<Value>, InputError> {
        let place = self.find(column)?;
        let cell = |row: &Row| match place.and_then(|at| row.cells.get(at)).map_or("", String::as_str) {
            BROKEN => Err(InputError::at(Some(row.line), format!("the cell under `{}` shows an error", column.1[0]))),
            text => Ok(Value::new(unguarded(text), Some(row.line))),
        };
        self.rows.iter().map(cell).collect()
    }

    /// Says which titles look like a slip for one of `known`, whose column would be silently lost.
    pub fn near_misses(&self, known: &[Column]) -> Result<(), InputError> {
        for cell in &self.header.cells {
            let given = words::setting_key(cell);
            if known.iter().any(|(_, titles)| titles.contains(&given.as_str())) {
                continue;
            }
            for column in known.iter().filter(|(_, titles)| strsim::osa_distance(&given, titles[0]) == 1) {
                if self.find(column)?.is_none() {
                    let message = format!(
                        "there is no column {}; did you mean `{}`? If not, give it another name",
                        quote(cell),
                        column.1[0]
                    );
                    return Err(InputError::at(Some(self.header.line), message));
                }
            }
        }
        Ok(())
    }
}

/// Takes off the apostrophe that keeps a spreadsheet from reading a name as a formula.
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| rest.trim_start_matches('\'').starts_with(['=', '+', '-', '@']))
        .unwrap_or(cell)
}

/// Of the top rows that have the required columns, the first with the most known ones; and how many.
fn header_of(rows: &[Row], required: &[Column], known: &[Column]) -> Option<(usize, usize)> {
    let fit = |(at, row): (usize, &Row)| {
        let given: Vec<String> = row.cells.iter().map(|cell| words::setting_key(cell)).collect();
        let has = |(_, titles): &&Column| given.iter().any(|title| titles.contains(&title.as_str()));
        required.iter().all(|column| has(&column)).then(|| {
            (
                at,
                known.iter().filter(has).count() * MOST_COLUMNS
                    + given.iter().filter(|title| !title.is_empty()).count(),
            )
        })
    };
    rows.iter()
        .take(MOST_TITLE_ROWS)
        .enumerate()
        .filter_map(fit)
        .min_by_key(|&(at, fit)| (std::cmp::Reverse(fit / MOST_COLUMNS), at))
}

fn csv_rows(text: &str, separator: u8) -> Result<Vec<Row>, InputError> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| InputError::new(error.to_string()))?;
        // A record's position is where the reader stood, which is before any blank lines.
        let (line, offset) =
            record.position().map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        let line = line + text.as_bytes()[offset..].iter().take_while(|&&byte| byte == b'\n').count();
        if record.iter().any(|cell| cell.contains('\n')) && text.matches('"').count() % 2 == 1 {
            return Err(InputError::at(Some(line), "a quote is opened here and never closed"));
        }
        // A list pasted from a chat comes between fences.
        let is_fence = record.len() == 1 && record[0].starts_with("```");
        if !is_fence && record.iter().any(|cell| !words::tidy(cell).is_empty()) {
            rows.push(Row { line, cells: record.iter().take(MOST_COLUMNS - 1).map(unquoted).collect() });
        }
        if rows.len() > MOST_ROWS {
            return Err(too_long());
        }
    }
    Ok(rows)
}

/// After a space that follows the separator, the reader leaves a cell's quotes on.
fn unquoted(cell: &str) -> String {
    let inner = cell.strip_prefix(' ').and_then(|cell| cell.trim().strip_prefix('"')?.strip_suffix('"'));
    inner.map_or(cell.to_owned(), |inner| inner.replace("\"\"", "\""))
}

/// Reads cell by cell, since one stray cell far away would make a whole sheet's rectangle huge.
fn sheet_rows(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>, InputError> {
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

fn unreadable(error: calamine::XlsxError) -> InputError {
    InputError::new(format!("it cannot be read as an xlsx workbook: {error}"))
}

fn too_long() -> InputError {
    InputError::new(format!("the table has more than {MOST_ROWS} rows"))
}
