//! Tables as people save them: any of three separators or a workbook, with a title above the header,
//! and columns in any order.

mod open_document;
mod sheet;
mod workbook;

use crate::InputError;
use crate::words::{self, quote};
pub use sheet::cell_name;
use sheet::{BROKEN, MAX_COLUMNS, MAX_ROWS, Row, Sheet, too_long};

const MAX_TITLE_ROWS: usize = 30;
/// The [keys](words::setting_key) of the rows that sum up a list.
const TOTALS: [&str; 7] = ["total", "totals", "subtotal", "grand_total", "sum", "totale", "gesamt"];

/// A column's key, and the titles that it may have, the first being the usual one.
pub type Column = (&'static str, &'static [&'static str]);

/// The text of a cell.
#[derive(Clone, Debug)]
pub struct Cell {
    /// What it says, [tidied](words::tidy).
    pub text: String,
    /// Its line, or its row of a spreadsheet, from 1.
    pub line: usize,
}

/// The rows under a header.
#[derive(Default)]
pub struct Table {
    header: Row,
    rows: Vec<Row>,
    /// The sheet that it is on, if others could have been meant.
    sheet: Option<String>,
    other_sheets: Vec<OtherSheet>,
    has_comments: bool,
    has_formulas: bool,
}

/// A sheet that was not read, and is hidden or holds something.
pub struct OtherSheet {
    /// What it is called.
    pub name: String,
    /// Whether it has such a table too.
    pub is_rival: bool,
    /// Whether it has cells beside or below a table that begins at its top.
    pub has_strays: bool,
}

impl Table {
    /// Tries each separator, and takes the one under which the header has the most known columns.
    ///
    /// # Errors
    /// If no header has the `required` columns, or a row does not fit it.
    pub fn from_csv(text: &str, required: &[Column], known: &[Column]) -> Result<Self, InputError> {
        let readings = csv_readings(text);
        let fit = |rows: &Result<Vec<Row>, InputError>| {
            rows.as_ref().ok().map(|rows| header_of(rows, required, known).map(|(_, fit)| fit))
        };
        let rows = readings.into_iter().max_by_key(fit).unwrap_or(Ok(Vec::new()))?;
        let table = Self::under_header(rows, required, known)?;
        table.check_rows()?;
        Ok(table)
    }

    /// Of the visible sheets, takes the first with the most known columns.
    ///
    /// # Errors
    /// If it is not a workbook, or no sheet has the `required` columns.
    pub fn from_xlsx(bytes: &[u8], required: &[Column], known: &[Column]) -> Result<Self, InputError> {
        Self::from_sheet(bytes, None, required, known)
    }

    /// The same, from the sheet of this `name` if one is given.
    ///
    /// # Errors
    /// As [`from_xlsx`](Self::from_xlsx), or if there is no such sheet.
    pub fn from_sheet(
        bytes: &[u8],
        name: Option<&str>,
        required: &[Column],
        known: &[Column],
    ) -> Result<Self, InputError> {
        let (hidden, mut sheets): (Vec<_>, Vec<_>) =
            workbook::sheets(bytes)?.into_iter().partition(|sheet| sheet.is_hidden);
        let fit = |sheet: &Sheet| header_of(&sheet.rows, required, known).map(|(_, fit)| fit / MAX_COLUMNS);
        let has_formulas = sheets.iter().any(|sheet| sheet.has_formulas);
        let at = match name {
            Some(name) => {
                sheets.iter().position(|sheet| words::key(&sheet.name) == words::key(name)).ok_or_else(|| {
                    let hint = words::suggestion(name, sheets.iter().map(|sheet| sheet.name.as_str()));
                    InputError::unknown_name(format!("the workbook has no visible sheet {}{hint}", quote(name)))
                })?
            }
            None => (0..sheets.len())
                .min_by_key(|&at| std::cmp::Reverse(fit(&sheets[at])))
                .ok_or(InputError::new("the workbook has no visible sheets"))?,
        };
        let Sheet { name, rows, .. } = sheets.remove(at);
        let describe = |sheet: &Sheet| OtherSheet {
            name: sheet.name.clone(),
            is_rival: fit(sheet).is_some(),
            has_strays: sheet
                .rows
                .iter()
                .zip(1..)
                .any(|(row, line)| row.line != line || row.width() > sheet.rows[0].width()),
        };
        let other_sheets: Vec<_> =
            sheets.iter().filter(|sheet| !sheet.rows.is_empty()).chain(&hidden).map(describe).collect();
        let sheet = other_sheets.iter().any(|other| other.is_rival).then_some(name);
        let has_comments = workbook::has_comments(bytes);
        Ok(Self { sheet, other_sheets, has_comments, has_formulas, ..Self::under_header(rows, required, known)? })
    }

    /// A text with no header, whose rows have no more cells than there are `titles`.
    pub fn headless_csv(text: &str, titles: &[&str]) -> Option<Self> {
        let width = |rows: &Vec<Row>| rows.iter().map(Row::width).max();
        Self::headless(csv_readings(text).into_iter().flatten().max_by_key(width)?, titles)
    }

    /// The same for a workbook that has one sheet in use.
    pub fn headless_xlsx(bytes: &[u8], titles: &[&str]) -> Option<Self> {
        let mut used = workbook::sheets(bytes).ok()?.into_iter().filter(|sheet| !sheet.rows.is_empty());
        Self::headless(used.next().filter(|_| used.next().is_none())?.rows, titles)
    }

    fn headless(rows: Vec<Row>, titles: &[&str]) -> Option<Self> {
        let header = Row { line: 0, cells: titles.iter().map(|&title| title.to_owned()).collect() };
        let fits = !rows.is_empty() && rows.iter().all(|row| row.width() <= titles.len());
        fits.then_some(Self { header, rows, ..Self::default() })
    }

    /// The title of each column that is in use. One may be empty.
    pub fn titles(&self) -> Vec<String> {
        let width = self.rows.iter().chain([&self.header]).map(Row::width).max().unwrap_or(0);
        (0..width).map(|at| self.header.cells.get(at).map_or(String::new(), |title| words::tidy(title))).collect()
    }

    /// For each row, the cell at this place just as it was typed.
    pub fn verbatim(&self, place: usize) -> Vec<String> {
        let cells = self.rows.iter().map(|row| row.cells.get(place).map_or("", String::as_str));
        cells.map(|text| if text.starts_with(BROKEN) { "#N/A" } else { text.trim() }.to_owned()).collect()
    }

    /// The sheet that it is on, if others have such a table too.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// The workbook's other sheets.
    pub fn other_sheets(&self) -> &[OtherSheet] {
        &self.other_sheets
    }

    /// Whether any cell of the workbook has a comment.
    pub fn has_comments(&self) -> bool {
        self.has_comments
    }

    /// Whether any cell of the workbook has a formula.
    pub fn has_formulas(&self) -> bool {
        self.has_formulas
    }

    /// Says which sheet was read, if that was a choice, and which columns were not.
    ///
    /// # Errors
    /// As [`find`](Self::find).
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
        let header = rows.remove(at);
        // Pasted and printed lists repeat their header.
        let keys = |row: &Row| {
            row.cells.iter().map(|cell| words::setting_key(cell)).filter(|key| !key.is_empty()).collect::<Vec<_>>()
        };
        let titles = keys(&header);
        let is_header = |row: &&Row| {
            let given = keys(row);
            let count = |columns: &[Column]| {
                columns.iter().filter(|(_, titles)| given.iter().any(|key| titles.contains(&key.as_str()))).count()
            };
            count(required) == required.len()
                && (count(known) == given.len() || count(known) > 1 || given.first() == titles.first())
        };
        // A title such as "Teams" may stand above the header, with a line or so under it.
        let has_list_above = rows.iter().rev().skip(2).any(|row| is_header(&row));
        let is_repeat = |row: &Row| {
            row.cells.len() >= titles.len()
                && row.cells.iter().zip(&header.cells).all(|(a, b)| a.trim().eq_ignore_ascii_case(b.trim()))
                && keys(row) == titles
        };
        let rows: Vec<Row> = below.into_iter().filter(|row| !is_repeat(row)).collect();
        if let Some(second) = has_list_above.then_some(&header).or(rows.iter().find(is_header)) {
            let message = "this row is a second header, with other columns; join the two lists under one";
            return Err(InputError::at(Some(second.line), message));
        }
        Ok(Self { header, rows, ..Self::default() })
    }

    /// A separator inside a name, or a quote left open, would shift or swallow cells.
    fn check_rows(&self) -> Result<(), InputError> {
        let shortest = self.rows.iter().map(|row| row.cells.len()).min();
        for row in &self.rows {
            // Empty cells at the end are harmless, unless a number that was split in two has pushed them there.
            let is_digits = |cell: &str, lengths: &[usize]| {
                lengths.contains(&cell.len()) && cell.bytes().all(|byte| byte.is_ascii_digit())
            };
            let is_split =
                || row.cells.windows(2).any(|pair| is_digits(pair[0].trim(), &[1, 2, 3]) && is_digits(&pair[1], &[3]));
            let surplus = row.cells.get(self.header.cells.len()..).unwrap_or_default();
            let is_longer_than_others = self.rows.len() == 1 || shortest < Some(row.cells.len());
            if surplus.iter().any(|cell| !cell.trim().is_empty())
                || (!surplus.is_empty() && is_split() && is_longer_than_others)
            {
                let message =
                    "this row has more cells than the header; put quotes around a name or a number with a comma in it";
                return Err(InputError::at(Some(row.line), message));
            }
        }
        Ok(())
    }

    /// The place of `column`. Of several of its titles, the earliest in its list wins.
    ///
    /// # Errors
    /// If two columns have the same title.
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
    ///
    /// # Errors
    /// As [`find`](Self::find), or if a cell shows an error or has no value.
    pub fn column(&self, column: &Column) -> Result<Vec<Cell>, InputError> {
        let place = self.find(column)?;
        let cell = |row: &Row| match place.and_then(|at| row.cells.get(at)).map_or("", String::as_str) {
            text if let Some(reason) = text.strip_prefix(BROKEN) => {
                Err(InputError::at(Some(row.line), format!("under `{}`, {reason}", column.1[0])))
            }
            text => Ok(Cell { text: words::tidy(text), line: row.line }),
        };
        self.rows.iter().map(cell).collect()
    }

    /// Refuses a row that sums up the list, and would be taken for one more of its names.
    ///
    /// # Errors
    /// The first such row.
    pub fn refuse_totals(&self, names: &Column) -> Result<(), InputError> {
        let is_total = |cell: &Cell| TOTALS.contains(&words::setting_key(&cell.text).trim_end_matches(':'));
        self.column(names)?.into_iter().find(is_total).map_or(Ok(()), |Cell { text, line }| {
            Err(InputError::at(
                Some(line),
                format!("{} looks like a sum of the other rows, and not a name; delete this row", quote(&text)),
            ))
        })
    }

    /// Says which titles look like a slip for one of `known`, whose column would be silently lost.
    ///
    /// # Errors
    /// The first such title.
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
                known.iter().filter(has).count() * MAX_COLUMNS + given.iter().filter(|title| !title.is_empty()).count(),
            )
        })
    };
    rows.iter()
        .take(MAX_TITLE_ROWS)
        .enumerate()
        .filter_map(fit)
        .min_by_key(|&(at, fit)| (std::cmp::Reverse(fit / MAX_COLUMNS), at))
}

/// The rows under each separator; or under the one that a first line such as `sep=|` names, as Excel has it.
fn csv_readings(text: &str) -> Vec<Result<Vec<Row>, InputError>> {
    let first = text.lines().next().unwrap_or_default();
    match first.trim_matches(['"', ' ']).to_ascii_lowercase().as_bytes() {
        &[b's', b'e', b'p', b'=', separator] => vec![csv_rows(&text[first.len()..], separator)],
        _ => [b'\t', b';', b','].map(|separator| csv_rows(text, separator)).into(),
    }
}

fn csv_rows(text: &str, separator: u8) -> Result<Vec<Row>, InputError> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let has_open_quote = text.matches('"').count() % 2 == 1;
    for record in reader.records() {
        let record = record.map_err(|error| InputError::new(error.to_string()))?;
        // A record's position is where the reader stood, which is before any blank lines.
        let (line, offset) =
            record.position().map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        let line = line + text.as_bytes()[offset..].iter().take_while(|&&byte| byte == b'\n').count();
        if has_open_quote && record.iter().any(|cell| cell.contains('\n')) {
            return Err(InputError::at(Some(line), "a quote is opened here and never closed"));
        }
        // A list pasted from a chat comes between fences.
        let is_fence = record.len() == 1 && record[0].starts_with("```");
        if !is_fence && record.iter().any(|cell| !words::tidy(cell).is_empty()) {
            rows.push(Row {
                line,
                cells: record.iter().take(MAX_COLUMNS - 1).map(|cell| unguarded(&unquoted(cell)).to_owned()).collect(),
            });
        }
        if rows.len() > MAX_ROWS {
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
