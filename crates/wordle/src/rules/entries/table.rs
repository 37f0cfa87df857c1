//! Word lists that have several cells a row: words with their counts, dates or ranks, or many words a line.

use std::collections::BTreeSet;

use common::InputError;
use common::words::{self, numbered_lines, quote};

use super::entry::{Columns, Entries, Entry};
use crate::rules::word::{is_letter, letter_count};

const WORD_TITLES: [&str; 7] = ["word", "words", "answer", "answers", "solution", "solutions", "lemma"];
const COUNT_TITLES: [&str; 9] =
    ["count", "counts", "frequency", "freq", "occurrences", "occurrence", "weight", "probability", "chance"];
/// The titles of numbers that are plainly no counts.
const LABEL_TITLES: [&str; 11] =
    ["rank", "id", "index", "number", "no", "#", "puzzle", "day", "date", "year", "length"];
const SUM_LABELS: [&str; 6] = ["total", "totals", "totale", "sum", "summe", "suma"];
/// Rows of words that are no wider than this may as well be columns, such as a word and its translation.
const MAX_AMBIGUOUS_WIDTH: usize = 3;
/// The value of `--count-column` that turns counts off.
pub const NO_COUNTS: &str = "none";
/// A header is looked for in this many rows, since a title may stand above it.
const MAX_HEADER_ROW: usize = 30;
/// A row with more cells than this is a run of words, and no row of a table.
const MAX_COLUMNS: usize = 200;

pub struct Row {
    pub line: Option<usize>,
    pub cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

pub fn is_word_title(cell: &str) -> bool {
    WORD_TITLES.iter().any(|title| title.eq_ignore_ascii_case(cell))
}

/// The rows of `text`, or `None` if most of its lines have only one cell.
pub fn split(text: &str) -> Result<Option<Vec<Row>>, InputError> {
    let lines = numbered_lines(text).count();
    let is_separator = |&separator: &char| {
        let has_cells = |line: &str| line.split(separator).filter(|cell| !cell.trim().is_empty()).nth(1).is_some();
        let is_header =
            |(_, line): (usize, &str)| has_cells(line) && line.split(separator).any(|cell| is_word_title(cell.trim()));
        2 * numbered_lines(text).filter(|(_, line)| has_cells(line)).count() > lines
            || (separator != ' ' && numbered_lines(text).next().is_some_and(is_header))
    };
    let Some(separator) = ['\t', ';', ',', ' '].into_iter().find(is_separator) else { return Ok(None) };
    if separator == ' ' {
        let row = |(line, text): (usize, &str)| Row {
            line: Some(line),
            cells: text.split_whitespace().map(str::to_owned).collect(),
        };
        return Ok(Some(numbered_lines(text).map(row).collect()));
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator as u8).has_headers(false).flexible(true);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.map_err(|error| InputError::new(error.to_string()))?;
        let line = record.position().map(|position| position.line() as usize);
        if record.iter().any(|cell| cell.trim().contains('\n')) {
            return Err(InputError::at(line, "a quote is not closed on this line"));
        }
        let cells: Vec<String> = record.iter().map(|cell| cell.trim().trim_matches(['"', '\'']).to_owned()).collect();
        rows.extend(cells.iter().any(|cell| !cell.is_empty()).then_some(Row { line, cells }));
    }
    Ok(Some(rows))
}

pub fn read(mut rows: Vec<Row>, columns: &Columns) -> Result<Entries, InputError> {
    let is_narrow = rows.len() > 1
        && rows.iter().all(|row| row.cells.len() <= MAX_AMBIGUOUS_WIDTH)
        && rows.iter().any(|row| row.cells.len() > 1);
    let has_header = is_narrow && rows[0].cells.iter().any(|cell| is_word_title(cell));
    if columns.words.is_none() && !has_header && is_run_of_words(&rows) {
        if is_narrow {
            return Err(InputError::invalid(
                "several columns hold words; choose one with --column, or to take them all, put each on its own line",
            ));
        }
        let entries = |row: Row| row.cells.into_iter().map(move |text| Entry { line: row.line, text, count: None });
        let entries = rows.into_iter().flat_map(entries).filter(|entry| !entry.text.is_empty()).collect();
        return Ok(Entries { entries, ..Entries::default() });
    }
    let titles = take_header(&mut rows, columns);
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS);
    let table = Table { titles, rows, width };
    let words = table.word_column(columns.words.as_deref())?;
    let counts = table.count_column(columns.counts.as_deref())?.map(|column| table.counts(column, words));
    let mut counts = counts.transpose()?.map(Vec::into_iter);
    let entry = |row: &Row| Entry {
        line: row.line,
        text: row.cell(words).to_owned(),
        count: counts.as_mut().and_then(Iterator::next),
    };
    let mut entries: Vec<Entry> = table.rows.iter().map(entry).collect();
    let total = ends_with_total(&entries).then(|| entries.pop()).flatten();
    let notices = total.map(|total| format!("left out the last row, {}, which sums the others", quote(&total.text)));
    Ok(Entries { entries, notices: Vec::from_iter(notices), ..Entries::default() })
}

/// `Total` has five letters, and would be the likeliest answer. The counts may have been rounded.
fn ends_with_total(entries: &[Entry]) -> bool {
    let [others @ .., last] = entries else { return false };
    let sum: f64 = others.iter().filter_map(|entry| entry.count).sum();
    others.len() > 1
        && SUM_LABELS.contains(&words::key(&last.text).as_str())
        && last.count.is_some_and(|count| (count - sum).abs() < sum / 100.0)
}

fn is_word(cell: &str) -> bool {
    !cell.is_empty() && cell.chars().all(is_letter)
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|first: char| first.is_ascii_digit() || first == '-') && number(cell, false).is_some()
        || number(cell, true).is_some()
}

/// The value of `cell`. With `has_thousands` it must be a whole number, whose points and commas separate thousands.
fn number(cell: &str, has_thousands: bool) -> Option<f64> {
    let digits: String = cell.chars().filter(|&it| !it.is_whitespace() && it != '\'' && it != '_').collect();
    if !has_thousands {
        return digits.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
    }
    let mut groups = digits.split([',', '.']);
    let first =
        groups.next().filter(|first| first.len() == digits.len() || (first.len() <= 3 && !first.starts_with('0')));
    let is_whole = first.is_some() && groups.all(|group| group.len() == 3);
    let digits = digits.replace([',', '.'], "");
    (is_whole && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().ok()).flatten()
}

/// Whether every cell is a word, and they all have one length or are too many for columns.
fn is_run_of_words(rows: &[Row]) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty());
    let lengths: BTreeSet<usize> = cells().map(|cell| letter_count(&words::tidy(cell))).collect();
    let is_wide = rows.len() == 1 || rows.iter().any(|row| row.cells.len() > MAX_COLUMNS);
    (lengths.len() == 1 || is_wide) && !cells().any(|cell| cell.contains(|it: char| it.is_ascii_digit()))
}

/// Removes the header and the rows above it, and returns its titles. There are none if there is no header.
fn take_header(rows: &mut Vec<Row>, columns: &Columns) -> Vec<String> {
    let has_number = |row: &Row| row.cells.iter().any(|cell| cell.contains(|it: char| it.is_ascii_digit()));
    let is_title = |cell: &String| {
        is_word_title(cell) || columns.words.as_ref().is_some_and(|name| words::key(name) == words::key(cell))
    };
    let is_header = |row: &Row| !has_number(row) && row.cells.len() > 1 && row.cells.iter().any(is_title);
    // A header in another language is the one row with no number in it.
    let is_foreign_header =
        || rows.len() > 1 && !has_number(&rows[0]) && rows[0].cells.len() > 1 && has_number(&rows[1]);
    // A title has fewer cells than the header, and a remark is more than a word. Any other row above it is data.
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let is_data = |row: &Row, header: &Row| {
        let column = header.cells.iter().position(is_title).unwrap_or(0);
        filled(row) >= filled(header)
            && is_word(row.cell(column))
            && !row.cells.iter().any(|cell| cell.contains([' ', ':', '-']))
    };
    let titled = rows.iter().take(MAX_HEADER_ROW).position(is_header);
    let titled = titled.filter(|&at| !rows[..at].iter().any(|row| is_data(row, &rows[at])));
    let Some(at) = titled.or(is_foreign_header().then_some(0)) else {
        return Vec::new();
    };
    rows.drain(..=at).next_back().map_or(Vec::new(), |header| header.cells)
}

struct Table {
    titles: Vec<String>,
    rows: Vec<Row>,
    width: usize,
}

impl Table {
    /// The columns in which most cells pass `test`.
    fn columns_of(&self, test: fn(&str) -> bool) -> Vec<usize> {
        let passes =
            |&column: &usize| 2 * self.rows.iter().filter(|row| test(row.cell(column))).count() > self.rows.len();
        (0..self.width).filter(passes).collect()
    }

    fn titled(&self, titles: &[&str]) -> Option<usize> {
        titles.iter().find_map(|title| self.titles.iter().position(|own| words::key(own) == words::key(title)))
    }

    /// The column that has this title, or this number from 1.
    fn named(&self, name: &str) -> Result<usize, InputError> {
        let numbered = name.parse::<usize>().ok().filter(|number| (1..=self.width).contains(number));
        self.titled(&[name]).or(numbered.map(|number| number - 1)).ok_or_else(|| {
            let hint = words::suggestion(name, self.titles.iter().map(String::as_str));
            InputError::unknown_name(format!("it has no column {}{hint}", quote(name)))
        })
    }

    fn names(&self, columns: &[usize]) -> String {
        let name = |&column: &usize| self.titles.get(column).map_or((column + 1).to_string(), |title| quote(title));
        words::list(columns.iter().map(name), "and")
    }

    fn word_column(&self, name: Option<&str>) -> Result<usize, InputError> {
        if let Some(name) = name {
            return self.named(name);
        }
        match (self.titled(&WORD_TITLES), &self.columns_of(is_word)[..]) {
            (Some(column), _) | (None, &[column]) => Ok(column),
            (None, []) => Err(InputError::new("there are no words in it; a list has one word a line")),
            (None, several) => Err(InputError::invalid(format!(
                "the columns {} each hold words; choose one with --column",
                self.names(several)
            ))),
        }
    }

    fn count_column(&self, name: Option<&str>) -> Result<Option<usize>, InputError> {
        match name {
            Some(name) if name.eq_ignore_ascii_case(NO_COUNTS) => return Ok(None),
            Some(name) => return self.named(name).map(Some),
            None if let Some(column) = self.titled(&COUNT_TITLES) => return Ok(Some(column)),
            None => {}
        }
        let values = |column: usize| {
            self.rows.iter().filter_map(move |row| number(row.cell(column).trim_end_matches('.'), true))
        };
        let steps = |column: usize| values(column).zip(values(column).skip(1)).map(|(value, next)| next - value);
        let runs_by = |column: usize, by: f64| steps(column).count() > 1 && steps(column).all(|step| step == by);
        let is_label = |column: usize| {
            self.titles.get(column).is_some_and(|title| LABEL_TITLES.contains(&words::key(title).as_str()))
        };
        let mut numbers = self.columns_of(is_number);
        numbers.retain(|&column| !runs_by(column, 1.0) && !is_label(column));
        match numbers[..] {
            [] => Ok(None),
            _ if !self.titles.is_empty() => Err(InputError::invalid(format!(
                "the numbers under {} may or may not be counts; choose the counts with --count-column, which may be \
                 {NO_COUNTS}",
                self.names(&numbers)
            ))),
            [column] if steps(column).next().is_none() => Ok(Some(column)),
            [column] if steps(column).any(|step| step <= 0.0) && !runs_by(column, -1.0) => Ok(Some(column)),
            [column] => Err(InputError::invalid(format!(
                "the numbers of column {0} only rise, or fall by one, so they may be ranks and not counts; give --count-column {0} or \
                 --count-column {NO_COUNTS}",
                column + 1
            ))),
            _ => Err(InputError::invalid(format!(
                "the columns {} each hold numbers; choose the counts with --count-column, which may be {NO_COUNTS}",
                self.names(&numbers)
            ))),
        }
    }

    /// The count of each row. A row that has no word needs none.
    fn counts(&self, column: usize, words: usize) -> Result<Vec<f64>, InputError> {
        let has_word = |row: &&Row| is_word(row.cell(words));
        let has_thousands = self.rows.iter().filter(has_word).all(|row| number(row.cell(column), true).is_some());
        let written = || self.rows.iter().filter(has_word).map(|row| row.cell(column));
        let is_split = |cell: &&str| cell.contains([',', '.']);
        // Beside small whole numbers alone, 1.250 could as well be a fraction.
        let plain = written().filter(|cell| !is_split(cell)).map(str::len).max();
        if let Some(doubtful) =
            written().find(is_split).filter(|_| has_thousands && plain.is_some_and(|digits| digits < 3))
            && written().all(|cell| cell.matches([',', '.']).count() < 2)
        {
            return Err(InputError::invalid(format!(
                "the count {} may be a fraction or be in thousands; write it with no separator, or with another decimal",
                quote(doubtful)
            )));
        }
        let usual_width =
            self.titles.len().max(self.rows.iter().filter(has_word).map(|row| row.cells.len()).min().unwrap_or(0));
        let count = |row: &Row| {
            if !has_word(&row) {
                return Ok(0.0);
            }
            if row.cells.iter().skip(usual_width).any(|cell| !cell.is_empty()) {
                return Err(InputError::at(
                    row.line,
                    "this row has too many cells; put quotes around a number with a comma",
                ));
            }
            number(row.cell(column), has_thousands).filter(|&count| count >= 0.0).ok_or_else(|| {
                let message = format!(
                    "the count of {} is {}, and no number from 0 up",
                    quote(row.cell(words)),
                    quote(row.cell(column))
                );
                InputError::at(row.line, message)
            })
        };
        self.rows.iter().map(count).collect()
    }
}

/// The `entries` of a list that has no columns, with a notice for each that was asked for. That is no error, since one
/// `--column` serves the answers and the guesses, of which only one may be a table.
pub fn without_columns(entries: Vec<Entry>, columns: &Columns) -> Entries {
    let words = columns.words.as_ref().filter(|name| *name != "1").map(|_| "--column");
    let counts = columns.counts.as_ref().filter(|name| !name.eq_ignore_ascii_case(NO_COUNTS)).map(|_| "--count-column");
    let notices = words.into_iter().chain(counts).map(|flag| format!("it has no columns, so {flag} is not used"));
    Entries { entries, is_dictionary: false, notices: notices.collect() }
}
