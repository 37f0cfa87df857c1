//! The text format: one character for each cell. A line that starts with `;` is a comment.
//!
//! A later version of the format will announce itself with `; maze format 2`. A file without such
//! a comment is version 1, so none is written.

use super::document::{Document, Format};
use super::error::Fault;
use super::lines::{Line, lines};
use super::rows::{self, Alphabet};
use crate::{Cell, InputError, Maze, Terrain};

const LEGEND: &str =
    "`#` wall, `.` free, `1` to `9` free at that cost, `S` start and `E` exit, and any that is given a cost";

pub fn read(text: &str, costs: &[(u8, Terrain)]) -> Result<Document, InputError> {
    let is_comment = |line: &Line<'_>| line.text.starts_with(';');
    lines(text).filter(is_comment).try_for_each(check_version)?;

    if costs.iter().any(|(character, _)| b"SsEe".contains(character)) {
        return Err(Fault::CostOfAnEnd.into());
    }
    let plain = [(b'#', Terrain::WALL), (b'.', Terrain::FREE), (b'S', Terrain::FREE), (b'E', Terrain::FREE)];
    let digits = (1..=9).filter_map(|cost| Some((b'0' + cost, Terrain::with_cost(cost)?)));
    let rows = || lines(text).filter(|line| !is_comment(line));
    let width = rows().next().ok_or(Fault::Empty)?.text.len();
    let grid = Alphabet::new(digits.chain(plain).chain(costs.iter().copied()), LEGEND).read(
        rows(),
        width,
        "the first row has",
    )?;

    let mut start = None;
    let mut exits = Vec::new();
    for (y, row) in (0..).zip(rows()) {
        for (x, character) in (0..).zip(row.text.bytes()).filter(|(_, character)| b"SsEe".contains(character)) {
            if character.eq_ignore_ascii_case(&b'E') {
                exits.push(Cell::new(x, y));
            } else if let Some((_, first)) = start.replace((Cell::new(x, y), row.number)) {
                return Err(row.error_at(x as usize, Fault::SecondStart(first)));
            }
        }
    }
    Ok(Document { format: Format::Text, grid, start: start.map(|(cell, _)| cell), exits })
}

fn check_version(comment: Line<'_>) -> Result<(), InputError> {
    let words = comment.text[1..].to_ascii_lowercase();
    match words.split_whitespace().collect::<Vec<_>>()[..] {
        ["maze", "format", version] if version.parse::<u32>().is_ok_and(|number| number != 1) => {
            Err(comment.error(Fault::NewerVersion(version.to_owned())))
        }
        _ => Ok(()),
    }
}

pub fn write(maze: &Maze) -> Result<String, InputError> {
    let grid = maze.grid();
    let is_digit = |cost: f64| cost.fract() == 0.0 && cost <= 9.0;
    if !grid.terrains().filter_map(Terrain::cost).all(is_digit) {
        return Err(Fault::Unwritable("in text, a cost is a whole number from 1 to 9").into());
    }
    let mut characters = rows::write(grid, |terrain| match terrain.cost() {
        None => b'#',
        Some(1.0) => b'.',
        Some(cost) => b'0' + cost as u8,
    });
    for (&cell, mark) in maze.exits().iter().map(|exit| (exit, b'E')).chain([(&maze.start(), b'S')]) {
        // Each earlier row is followed by a line feed, which moves the cell along by `y`.
        if std::mem::replace(&mut characters[grid.index(cell) + cell.y as usize], mark) != b'.' {
            return Err(Fault::Unwritable("in text, an end point costs 1 and is not both start and exit").into());
        }
    }
    Ok(characters.into_iter().map(char::from).collect())
}
