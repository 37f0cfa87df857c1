//! Mazes that are drawn with lines between their cells, as in puzzle books and the micromouse contests.
//!
//! ```text
//! +--+--+    o---o---o
//! |S    |    | G     |
//! +--+  +    o---o   o
//! |E    |    | S     |
//! +--+--+    o---o---o
//! ```

use super::document::{Document, Format};
use super::error::Fault;
use super::lines::Line;
use crate::{Cell, Grid, InputError, Maze, Terrain};

const POSTS: [u8; 4] = *b"+oO.";
const LEGEND: &str = "`+` or `o` for a post, `-` and `|` for walls, `S` for the start, and `E` or `G` for an exit";

/// Whether `first` is the top line of such a drawing.
pub fn begins(first: Line<'_>) -> bool {
    let bytes = first.text.as_bytes();
    let is_post = |byte: &u8| POSTS.contains(byte);
    bytes.first().is_some_and(is_post)
        && bytes.contains(&b'-')
        && bytes.iter().all(|byte| is_post(byte) || b"- ".contains(byte))
}

/// The lines of a drawing. A line of cells may be blank, if it has no walls.
struct Drawing<'a> {
    lines: Vec<(usize, &'a str)>,
    /// The column of each post.
    posts: Vec<usize>,
}

impl<'a> Drawing<'a> {
    fn new(text: &'a str) -> Result<Self, InputError> {
        let mut lines: Vec<(usize, &str)> = Vec::new();
        let has_posts = |line: &str| line.trim_start().bytes().next().is_some_and(|first| POSTS.contains(&first));
        for (number, line) in
            common::words::numbered_lines(text).filter(|(_, line)| !line.trim_start().starts_with(';'))
        {
            match (lines.len().is_multiple_of(2), has_posts(line)) {
                (true, false) => return Err(InputError::from(Fault::UnevenDrawing).on_line(number)),
                (false, true) => lines.extend([(number, ""), (number, line.trim_end())]),
                _ => lines.push((number, line.trim_end())),
            }
        }
        if lines.len() < 3 || lines.len().is_multiple_of(2) {
            return Err(InputError::from(Fault::UnevenDrawing).on_line(lines.last().map_or(1, |line| line.0)));
        }
        let top = lines[0].1.as_bytes();
        Ok(Self { posts: (0..top.len()).filter(|&column| POSTS.contains(&top[column])).collect(), lines })
    }

    fn at(&self, line: usize, column: usize) -> u8 {
        self.lines[line].1.as_bytes().get(column).copied().unwrap_or(b' ')
    }

    /// Requires that each character is one that its place allows.
    fn check(&self) -> Result<(), InputError> {
        let inside = self.posts[0]..self.posts[self.posts.len() - 1];
        for (index, &(number, text)) in self.lines.iter().enumerate() {
            for column in 0..text.len().max(if index % 2 == 0 { inside.end + 1 } else { 0 }) {
                let byte = self.at(index, column);
                let allowed: &[u8] = match (index % 2 == 0, self.posts.binary_search(&column).is_ok()) {
                    (true, true) if POSTS.contains(&byte) => continue,
                    (true, true) => return Err(InputError::from(Fault::MissingPost).placed(number, column + 1)),
                    (false, true) => b"| ",
                    _ if !inside.contains(&column) => b" ",
                    (true, false) => b"- ",
                    (false, false) => b"SEGseg ",
                };
                if !allowed.contains(&byte) {
                    let character = text.get(column..).and_then(|rest| rest.chars().next()).unwrap_or('?');
                    let fault = Fault::UnknownCharacter { character, legend: LEGEND };
                    return Err(InputError::from(fault).placed(number, column + 1));
                }
            }
        }
        Ok(())
    }

    /// What stands between the posts `x` and `x + 1` on a line.
    fn span(&self, line: usize, x: u32) -> impl Iterator<Item = u8> {
        (self.posts[x as usize] + 1..self.posts[x as usize + 1])
            .map(move |column| self.at(line, column).to_ascii_uppercase())
    }

    /// Whether `cell`, which may be just beyond the grid, has a wall to its north.
    fn has_north_wall(&self, Cell { x, y }: Cell) -> bool {
        self.span(2 * y as usize, x).any(|byte| byte == b'-')
    }

    fn has_west_wall(&self, Cell { x, y }: Cell) -> bool {
        self.at(2 * y as usize + 1, self.posts[x as usize]) == b'|'
    }
}

pub fn read(text: &str, has_ends: bool) -> Result<Document, InputError> {
    let drawing = Drawing::new(text)?;
    let width = drawing.posts.len() as u64 - 1;
    let height = drawing.lines.len() as u64 / 2;
    Grid::area(width, height)?;
    drawing.check()?;
    let mut grid = Grid::filled(width as u32, height as u32, Terrain::FREE)?;
    let mut start = None;
    let mut exits = Vec::new();
    let mut gaps = Vec::new();
    for cell @ Cell { x, y } in grid.bounds().cells() {
        let east = Cell::new(x + 1, y);
        let south = Cell::new(x, y + 1);
        let mut is_gap = (x == 0 && !drawing.has_west_wall(cell)) || (y == 0 && !drawing.has_north_wall(cell));
        for (next, is_walled) in [(east, drawing.has_west_wall(east)), (south, drawing.has_north_wall(south))] {
            is_gap |= !is_walled && !grid.contains(next);
            if is_walled && grid.contains(next) {
                grid.add_thin_wall(cell, next)?;
            }
        }
        gaps.extend(is_gap.then_some(cell));
        let line = 2 * y as usize + 1;
        let number = drawing.lines[line].0;
        if drawing.span(line, x).any(|mark| mark == b'E' || mark == b'G') {
            exits.push(cell);
        }
        if drawing.span(line, x).any(|mark| mark == b'S')
            && let Some((_, first)) = start.replace((cell, number))
        {
            return Err(InputError::from(Fault::SecondStart(first)).on_line(number));
        }
    }
    let mut document = Document::new(Format::ThinWalls, grid, start.map(|(cell, _)| cell), exits);
    document.enter_by(gaps.try_into().ok().filter(|_| !has_ends));
    Ok(document)
}

/// A wall that is a whole cell is drawn as a cell with thin walls all round it.
pub fn write(maze: &Maze) -> String {
    let grid = maze.grid();
    let is_parted = |a: Cell, b: Cell| !grid.is_free(a) || !grid.is_free(b) || grid.has_thin_wall(a, b);
    let mut text = String::new();
    for y in 0..=grid.height() {
        let cells = || (0..grid.width()).map(|x| Cell::new(x, y));
        let north = |cell: Cell| if is_parted(cell, Cell::new(cell.x, y.wrapping_sub(1))) { "+--" } else { "+  " };
        text.extend(cells().map(north).chain(["+\n"]));
        for cell in cells().filter(|_| y < grid.height()) {
            let is_exit = maze.exits().binary_search_by_key(&(y, cell.x), |exit| (exit.y, exit.x)).is_ok();
            text.push(if is_parted(cell, Cell::new(cell.x.wrapping_sub(1), y)) { '|' } else { ' ' });
            text.push(if cell == maze.start() { 'S' } else { ' ' });
            text.push(if is_exit { 'E' } else { ' ' });
        }
        text.extend((y < grid.height()).then_some("|\n"));
    }
    text
}
