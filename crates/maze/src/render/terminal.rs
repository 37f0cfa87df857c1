//! A picture as lines of text.

pub use common::Style;
use std::fmt::Write;

use anstyle::Ansi256Color;

use super::Picture;
use crate::Cell;

/// What a spot shows. Where a spot stands for several cells, a later look hides an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Ground(u8),
    Explored(u8),
    Wall,
    Route(u8),
    Exit,
    Start,
}

impl Look {
    fn sign(self) -> char {
        match self {
            Self::Ground(1) => '.',
            Self::Ground(cost) => char::from(b'0' + cost),
            Self::Explored(_) => '+',
            Self::Wall => '#',
            Self::Route(_) => '*',
            Self::Exit => 'E',
            Self::Start => 'S',
        }
    }

    fn colour(self) -> Ansi256Color {
        Ansi256Color(match self {
            Self::Ground(1) => 255,
            Self::Ground(cost) => [223, 187, 180, 137][usize::from(cost / 2 - 1)],
            Self::Explored(1) => 153,
            Self::Explored(_) => 110,
            Self::Wall => 238,
            Self::Route(_) => 208,
            Self::Exit => 197,
            Self::Start => 41,
        })
    }

    /// The look as one square, or as one sign.
    fn paint(self, style: Style, text: &mut String) {
        let label = match self {
            _ if style == Style::Plain => return text.push(self.sign()),
            Self::Ground(cost) | Self::Explored(cost) | Self::Route(cost) if cost > 1 => char::from(b'0' + cost),
            Self::Start | Self::Exit => self.sign(),
            _ => ' ',
        };
        let paint = Ansi256Color(16).on(self.colour());
        let _ = write!(text, "{paint}{label} {paint:#}");
    }
}

impl Picture<'_> {
    /// The picture within `columns` by `rows` characters, and then a legend. A maze too large for
    /// that is scaled down, and the legend says by how much.
    pub fn text(&self, style: Style, columns: usize, rows: usize) -> String {
        let (width, height) = (self.maze.grid().width() as usize, self.maze.grid().height() as usize);
        let half_rows = style == Style::Colour && (2 * width > columns || height > rows);
        let rows = if half_rows { rows.saturating_mul(2) } else { rows };
        let scale = width.div_ceil(columns.max(1)).max(height.div_ceil(rows.max(1)));
        let (looks, across) = (self.looks(scale), width.div_ceil(scale));

        let mut text = String::new();
        for band in looks.chunks(if half_rows { 2 * across } else { across }) {
            for (x, upper) in band[..across].iter().enumerate() {
                if half_rows {
                    let paint =
                        upper.colour().on_default().bg_color(band.get(across + x).map(|lower| lower.colour().into()));
                    let _ = write!(text, "{paint}▀{paint:#}");
                } else {
                    upper.paint(style, &mut text);
                }
            }
            text.push('\n');
        }
        text + &self.legend(style, scale)
    }

    /// One look for each square of `scale` by `scale` cells, row after row.
    fn looks(&self, scale: usize) -> Vec<Look> {
        let grid = self.maze.grid();
        let across = (grid.width() as usize).div_ceil(scale);
        let spot = |cell: Cell| cell.y as usize / scale * across + cell.x as usize / scale;
        // Each spot's look of open ground, and by how many its walls outnumber its free cells.
        let mut spots = vec![(Look::Ground(1), 0_i32); across * (grid.height() as usize).div_ceil(scale)];
        for (y, row) in grid.rows().enumerate() {
            for (column, (run, (look, walls))) in row.chunks(scale).zip(&mut spots[y / scale * across..]).enumerate() {
                for (index, terrain) in (y * row.len() + column * scale..).zip(run) {
                    *walls += if terrain.cost().is_none() { 1 } else { -1 };
                    if let Some(cost) = terrain.cost() {
                        *look = (*look).max(if self.explored.contains(index) {
                            Look::Explored(cost)
                        } else {
                            Look::Ground(cost)
                        });
                    }
                }
            }
        }
        // Where walls and corridors alternate, what was explored matters more than the walls.
        let is_wall = |look, walls| walls > 0 && matches!(look, Look::Ground(_));
        let mut looks: Vec<_> =
            spots.into_iter().map(|(look, walls)| if is_wall(look, walls) { Look::Wall } else { look }).collect();
        let route = self.route_cells().filter_map(|cell| Some((cell, Look::Route(grid.get(cell)?.cost()?))));
        let exits = self.maze.exits().iter().map(|&exit| (exit, Look::Exit));
        for (cell, look) in route.chain(exits).chain([(self.maze.start(), Look::Start)]) {
            looks[spot(cell)] = look;
        }
        looks
    }

    fn legend(&self, style: Style, scale: usize) -> String {
        let entries = [
            (Look::Start, "start", true),
            (Look::Exit, "exit", true),
            (Look::Route(1), self.route_name(), self.route.is_some()),
            (Look::Explored(1), "explored", !self.explored.is_empty()),
            (Look::Wall, "wall", true),
        ];
        let mut legend = String::new();
        for (look, name, _) in entries.into_iter().filter(|&(_, _, shown)| shown) {
            look.paint(style, &mut legend);
            let _ = write!(legend, " {name}  ");
        }
        if scale > 1 {
            let _ = write!(legend, "(scale 1:{scale})");
        }
        legend.trim_end().to_owned() + "\n"
    }
}
