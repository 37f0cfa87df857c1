//! The text format: one character for each cell. A line that starts with `;` is a comment. The usual marks of other
//! courses and games are read too, where they cannot be taken for ours.
//!
//! A later version of the format will announce itself with `; maze format 2`. A file without such
//! a comment is version 1, so none is written.

use super::document::{Document, Format};
use super::error::Fault;
use super::gaps::two_gaps;
use super::layout::{Layout, comments_of};
use super::lines::{Line, lines};
use super::rows::{self, Alphabet};
use crate::{Cell, InputError, Maze, Terrain};

const LEGEND: &str =
    "`#` wall, `.` free, `1` to `9` free at that cost, `S` start and `E` exit, and any that --cost gives a meaning";

/// The characters that mark the end points.
#[derive(Clone, Copy)]
struct Marks {
    start: u8,
    exit: u8,
}

/// `ends` are the start and the exits that the caller has in place of the file's.
pub fn read(text: &str, costs: &[(u8, Terrain)], ends: &[Cell]) -> Result<Document, InputError> {
    lines(text).filter(comments_of(text)).try_for_each(check_version)?;
    if costs.iter().any(|(character, _)| b"SsEe".contains(character)) {
        return Err(Fault::CostOfAnEnd.into());
    }
    let has_cost = |character: u8| costs.iter().any(|(own, _)| own.eq_ignore_ascii_case(&character));
    let layout = Layout::new(text, |character| u8::try_from(character).is_ok_and(has_cost))?;
    let characters = layout.characters();
    let has = |character: u8| characters[usize::from(character)] && !has_cost(character);
    let mut notices = layout.notices.clone();

    let digits = (1..=9).filter_map(|cost| Some((b'0' + cost, Terrain::with_cost(cost)?)));
    let mut meanings: Vec<(u8, Terrain)> = digits.chain([(b'#', Terrain::WALL), (b'.', Terrain::FREE)]).collect();
    meanings.extend(layout.has_free_spaces.then_some((b' ', Terrain::FREE)));
    let is_pacman = has(b'%') && has(b'P') && !has(b'S');
    let marks = match () {
        () if is_pacman => Marks { start: b'P', exit: b'.' },
        () if has(b'A') && has(b'B') && !has(b'S') && !has(b'E') => Marks { start: b'A', exit: b'B' },
        () if has(b'G') && !has(b'E') => Marks { start: b'S', exit: b'G' },
        () => Marks { start: b'S', exit: b'E' },
    };
    if is_pacman {
        // The search projects of Pac-Man have no use for ghosts and capsules.
        meanings.extend([(b'%', Terrain::WALL), (b' ', Terrain::FREE), (b'G', Terrain::FREE), (b'o', Terrain::FREE)]);
    }
    let is_binary = characters[usize::from(b'0')] && !b"#.23456789".iter().any(|&other| has(other));
    if is_binary {
        meanings.push((b'0', Terrain::FREE));
        if !has_cost(b'0') && !has_cost(b'1') && has(b'1') {
            let wall = binary_wall(&layout, ends, &mut notices)?;
            meanings.push((wall, Terrain::WALL));
        }
    } else if has(b'0') && b"23456789".iter().any(|&digit| has(digit)) && !has(b'#') && !has(b'.') {
        return Err(Fault::ZeroAmongDigits.into());
    } else if has(b' ') && has(b'1') && !b"#%23456789".iter().any(|&other| characters[usize::from(other)]) {
        return Err(Fault::OneAmongSpaces.into());
    }
    meanings.extend([(marks.start, Terrain::FREE), (marks.exit, Terrain::FREE)]);
    let width = layout.rows().next().ok_or(Fault::Empty)?.text.len();
    let alphabet = Alphabet::new(meanings.into_iter().chain(costs.iter().copied()), LEGEND);
    let grid = alphabet.read(layout.rows(), width, "the first row has")?;

    let (start, exits) =
        layout.ends.map_or_else(|| find_marks(&layout, marks), |(start, exit)| Ok((Some(start), vec![exit])))?;
    let gaps = two_gaps(grid.width(), grid.height(), |cell| grid.is_free(cell)).filter(|_| ends.is_empty());
    let mut document = Document { notices, ..Document::new(Format::Text, grid, start, exits) };
    document.enter_by(gaps);
    Ok(document)
}

/// Which of 0 and 1 is the wall. Both are usual, but the end points must be on the other one.
fn binary_wall(layout: &Layout<'_>, ends: &[Cell], notices: &mut Vec<String>) -> Result<u8, InputError> {
    let stated = layout.ends.map(|(start, exit)| [start, exit]);
    let ends = stated.as_ref().map_or(ends, |stated| stated);
    let mut under = ends.iter().filter_map(|&end| layout.at(end)).filter(u8::is_ascii_digit);
    let floor = under.next().filter(|&first| under.all(|other| other == first)).ok_or(Fault::ZeroOrOne)?;
    let wall = b'0' + b'1' - floor;
    notices.push(format!(
        "{} is taken for a wall, since the end points are on {}",
        char::from(wall),
        char::from(floor)
    ));
    Ok(wall)
}

fn find_marks(layout: &Layout<'_>, marks: Marks) -> Result<(Option<Cell>, Vec<Cell>), InputError> {
    let mut start = None;
    let mut exits = Vec::new();
    for (y, row) in (0..).zip(layout.rows()) {
        for (x, character) in (0..).zip(row.text.bytes().map(|character| character.to_ascii_uppercase())) {
            if character == marks.exit {
                exits.push(Cell::new(x, y));
            } else if character == marks.start
                && let Some((_, first)) = start.replace((Cell::new(x, y), row.number))
            {
                return Err(row.error_at(x as usize, Fault::SecondStart(first)));
            }
        }
    }
    Ok((start.map(|(cell, _)| cell), exits))
}

fn check_version(comment: Line<'_>) -> Result<(), InputError> {
    let newer = common::newer_version("maze", &comment.text[1..]);
    newer.map_or(Ok(()), |version| Err(comment.error(Fault::NewerVersion(version))))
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
