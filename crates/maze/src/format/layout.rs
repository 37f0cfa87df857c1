//! How the cells of a text maze are laid out in its lines: side by side, with spaces for the free ones, or with
//! separators between them, as in a spreadsheet or a program's array.

use std::borrow::Cow;

use super::array::Array;
use super::error::Fault;
use super::lines::{Line, lines};
use crate::{Cell, Grid, InputError};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// What may stand around a cell.
const WRAPPING: [char; 5] = ['(', ')', '"', '\'', ' '];

/// One blank column may be a corridor.
const MIN_SPREAD_WIDTH: usize = 5;

/// A row with one byte for each cell.
struct Row<'a> {
    number: usize,
    /// The columns of the file before its first cell.
    indent: usize,
    cells: Cow<'a, str>,
}

/// The rows of a text maze, and what stands above them.
#[derive(Default)]
pub struct Layout<'a> {
    rows: Vec<Row<'a>>,
    /// The start and the exit that a header gives.
    pub ends: Option<(Cell, Cell)>,
    /// Whether a space is a free cell.
    pub has_free_spaces: bool,
    pub notices: Vec<String>,
}

/// Tells a comment, which begins with a semicolon, from a spreadsheet's row whose first cell is empty.
pub fn comments_of(text: &str) -> impl Fn(&Line<'_>) -> bool {
    let has_cells = lines(text).any(|line| !line.text.starts_with(';') && line.text.contains(';'));
    move |line| line.text.starts_with(';') && (!has_cells || line.text.split(';').any(|cell| cell.trim().len() > 1))
}

/// Adds to `all` the lines of `text` that are a whole row of spaces or tabs, in a maze that has no other free cell.
fn restore_blank_rows<'a>(all: &mut Vec<Line<'a>>, text: &'a str) {
    let Some(first) = all.first().map(|line| line.number) else { return };
    if all.iter().any(|line| line.text.contains(['.', '0'])) {
        return;
    }
    let has_tabs = all.iter().any(|line| line.text.contains('\t'));
    let width = all.iter().map(|line| line.indent + line.text.chars().count()).max().unwrap_or(0);
    let is_row = |raw: &str| raw.trim().is_empty() && if has_tabs { raw.contains('\t') } else { raw.len() == width };
    let blank = (1..).zip(text.lines()).filter(|&(number, raw)| number + 1 >= first && is_row(raw));
    all.extend(blank.map(|(number, _)| Line { number, indent: width, text: "" }));
    all.sort_by_key(|line| line.number);
}

impl<'a> Layout<'a> {
    /// A character that `has_cost` is a cell, and so never a separator or a bracket.
    pub fn new(text: &'a str, has_cost: impl Fn(char) -> bool) -> Result<Self, InputError> {
        let is_comment = comments_of(text);
        let mut all: Vec<Line<'a>> = lines(text).filter(|line| !is_comment(line)).collect();
        let mut layout = Self::default();
        let size = layout.take_header(&mut all);
        let first = *all.first().ok_or(Fault::Empty)?;
        restore_blank_rows(&mut all, text);
        let is_separated =
            |separator: &char| !has_cost(*separator) && all.iter().take(3).any(|line| line.text.contains(*separator));
        let is_spaced = |line: &Line<'_>| line.text.split_whitespace().all(|cell| cell.chars().count() == 1);
        let has_spaces = all.iter().any(|line| line.text.is_empty() || line.text.contains(' '));
        let has = |wanted: &[char]| all.iter().any(|line| line.text.contains(wanted));
        if has(&['[']) && has(&[']']) && !has_cost('[') {
            layout.take_array(&all)?;
        } else if let Some(separator) = SEPARATORS.into_iter().find(is_separated) {
            layout.split(&all, text, separator)?;
        } else if has_spaces && all.len() > 1 && all.iter().all(is_spaced) && has(&['.', '0', '1']) {
            layout.split(&all, text, ' ')?;
        } else if (has_spaces || is_ragged(&all, text))
            && all.len() > 1
            && (!has(&['.', '0']) || first.text.starts_with('%'))
        {
            layout.keep_spaces(&all, text)?;
        } else {
            layout.rows = all
                .iter()
                .map(|line| Row { number: line.number, indent: line.indent, cells: narrowed(line.text) })
                .collect();
        }
        let found = (layout.rows.first().map_or(0, |row| row.cells.len()), layout.rows.len());
        match size {
            Some((line, stated)) if stated != found => Err(line.error(Fault::WrongSize { stated, found })),
            _ => Ok(layout),
        }
    }

    /// Removes three lines of two numbers each, which are the size, the start and the exit. Returns the size.
    fn take_header(&mut self, all: &mut Vec<Line<'a>>) -> Option<(Line<'a>, (usize, usize))> {
        let pair = |line: &Line<'_>| {
            let (x, y) = line.text.split_once(char::is_whitespace)?;
            Some(Cell::new(x.parse().ok()?, y.trim().parse().ok()?))
        };
        let [size, start, exit, ..] = &all[..] else { return None };
        let stated = pair(size).filter(|size| size.x > 1 || size.y > 1)?;
        self.ends = Some((pair(start)?, pair(exit)?));
        let line = *size;
        all.drain(..3);
        Some((line, (stated.x as usize, stated.y as usize)))
    }

    /// Reads rows whose cells have a `separator` between them. An empty cell is free.
    fn split(&mut self, all: &[Line<'a>], text: &'a str, separator: char) -> Result<(), InputError> {
        // Trimming would lose the empty cells that tabs leave at the ends of a line.
        let raw: Vec<&str> = if separator == '\t' { text.lines().collect() } else { Vec::new() };
        for line in all {
            let whole = raw.get(line.number - 1).copied().unwrap_or(line.text);
            self.push_row(line, whole.split(separator).filter(|cell| separator != ' ' || !cell.is_empty()))?;
        }
        let is_open_ended = |rows: &[Row<'_>]| !rows.is_empty() && rows.iter().all(|row| row.cells.ends_with(' '));
        self.has_free_spaces = !self.has_marked_floor()
            && self.rows.iter().any(|row| row.cells.trim_end().contains(' ') || row.cells.ends_with("  "));
        if !self.has_free_spaces {
            // A separator at the end of every row closes it, and begins no cell.
            self.rows.retain(|row| !row.cells.trim().is_empty());
            while is_open_ended(&self.rows) {
                self.rows.iter_mut().for_each(|row| _ = row.cells.to_mut().pop());
            }
            self.has_free_spaces = !self.has_marked_floor();
        } else if is_open_ended(&self.rows) {
            self.notices.push("every row ends with an empty cell, so the last column is free".to_owned());
        }
        Ok(())
    }

    fn has_marked_floor(&self) -> bool {
        self.rows.iter().any(|row| row.cells.contains(['.', '0']))
    }

    fn take_array(&mut self, all: &[Line<'a>]) -> Result<(), InputError> {
        let Array { rows, has_others } = Array::new(all)?;
        if has_others {
            self.notices.push("only the array of rows is read, and not the other arrays beside it".to_owned());
        }
        match &rows[..] {
            [(line, strings)] if strings.iter().all(|string| string.len() > 3 && string.starts_with(['"', '\''])) => {
                let row = |string: &&str| narrowed(string.trim_matches(['"', '\''])).into_owned().into();
                self.rows = strings.iter().map(|it| Row { number: line.number, indent: 0, cells: row(it) }).collect();
            }
            _ => rows.iter().try_for_each(|(line, cells)| self.push_row(line, cells.iter().copied()))?,
        }
        self.has_free_spaces = !self.has_marked_floor();
        Ok(())
    }

    fn push_row<'b>(&mut self, line: &Line<'_>, written: impl Iterator<Item = &'b str>) -> Result<(), InputError> {
        let mut cells = String::new();
        for cell in written {
            // A numeric library writes 1 as 1.0.
            let cell = cell.trim_matches(WRAPPING);
            let cell = narrowed(cell.strip_suffix(".0").unwrap_or(cell));
            if cell.chars().count() > 1 {
                return Err(line.error(Fault::expected("a cell of one character", &cell)));
            }
            cells += if cell.is_empty() { " " } else { &cell };
        }
        self.rows.push(Row { number: line.number, indent: 0, cells: cells.into() });
        Ok(())
    }

    /// Reads rows in which a space is a free cell. Editors drop the spaces at the end of a line, so those are restored.
    fn keep_spaces(&mut self, all: &[Line<'a>], text: &'a str) -> Result<(), InputError> {
        let indent = all.iter().map(|line| line.indent).min().unwrap_or(0);
        let length = |line: &Line<'_>| line.indent - indent + line.text.chars().count();
        let width = all.iter().map(length).max().unwrap_or(0);
        Grid::area(width as u64, all.len() as u64)?;
        let short: Vec<&Line<'_>> = all.iter().filter(|line| length(line) < width).collect();
        if let Some(line) = short.first() {
            if 2 * short.len() > all.len() {
                let fault =
                    Fault::RaggedRow { found: length(line), expected: width, source_of_width: "the longest row has" };
                return Err(line.error(fault));
            }
            let is_cut = |line: &Line<'_>| {
                text.lines().nth(line.number - 1).is_some_and(|raw| raw.chars().count() < indent + width)
            };
            if is_cut(line) {
                self.notices
                    .push(format!("line {} is short, and the cells that it lacks are taken as free", line.number));
            }
        }
        let row = |line: &Line<'_>| {
            let cells = " ".repeat(line.indent - indent) + &narrowed(line.text) + &" ".repeat(width - length(line));
            Row { number: line.number, indent, cells: cells.into() }
        };
        self.rows = all.iter().map(row).collect();
        // With one space between the cells, every other column would be free from top to bottom.
        let is_spread = |row: &Row<'_>| row.cells.chars().skip(1).step_by(2).all(|character| character == ' ');
        if width >= MIN_SPREAD_WIDTH && self.rows.iter().all(is_spread) {
            self.notices.push("every other column is blank, and is taken to separate the cells".to_owned());
            self.rows.iter_mut().for_each(|row| row.cells = row.cells.chars().step_by(2).collect::<String>().into());
        }
        self.has_free_spaces = true;
        Ok(())
    }

    pub fn rows(&self) -> impl Iterator<Item = Line<'_>> {
        self.rows.iter().map(|row| Line { number: row.number, indent: row.indent, text: &row.cells })
    }

    /// Whether each byte is among the cells. A letter counts as its capital.
    pub fn characters(&self) -> [bool; 256] {
        let mut is_used = [false; 256];
        self.rows.iter().flat_map(|row| row.cells.bytes()).for_each(|byte| is_used[usize::from(byte)] = true);
        (b'a'..=b'z')
            .for_each(|letter| is_used[usize::from(letter.to_ascii_uppercase())] |= is_used[usize::from(letter)]);
        is_used
    }

    pub fn at(&self, Cell { x, y }: Cell) -> Option<u8> {
        self.rows.get(y as usize)?.cells.as_bytes().get(x as usize).copied()
    }
}

/// Whether the rows have one length only if the spaces around them are counted.
fn is_ragged(all: &[Line<'_>], text: &str) -> bool {
    let differ = |length: fn(&Line<'_>) -> usize| all.iter().any(|line| length(line) != length(&all[0]));
    let mut raw = text.lines().filter(|raw| !raw.is_empty() && !raw.starts_with(';')).map(|raw| raw.chars().count());
    let is_padded = raw.next().is_some_and(|width| raw.all(|other| other == width));
    differ(|line| line.text.len()) && (is_padded || !differ(|line| line.indent + line.text.len()))
}

/// `cells` with `#` for the block that some programs draw a wall with.
fn narrowed(cells: &str) -> Cow<'_, str> {
    if cells.is_ascii() { cells.into() } else { cells.replace('█', "#").into() }
}
