//! A picture as lines of text.

use std::fmt::Write;

use anstyle::Ansi256Color;
use common::Style;

use super::picture::Picture;
use crate::Terrain;

/// What one position of the picture shows. When it covers several cells, later variants take priority.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tile {
    Ground(u8),
    Explored(u8),
    Wall,
    Route(u8),
    Exit,
    Start,
}

impl Tile {
    fn character(self) -> char {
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

    /// Appends the tile as a coloured square, or as one plain character.
    fn paint(self, style: Style, text: &mut String) {
        let label = match self {
            _ if style == Style::Plain => return text.push(self.character()),
            Self::Ground(cost) | Self::Explored(cost) | Self::Route(cost) if cost > 1 => char::from(b'0' + cost),
            Self::Start | Self::Exit => self.character(),
            _ => ' ',
        };
        let paint = Ansi256Color(16).on(self.colour());
        let _ = write!(text, "{paint}{label} {paint:#}");
    }
}

/// A summary of the cells that one tile covers.
#[derive(Clone, Copy)]
struct Block {
    /// The tile of highest priority among the free cells.
    ground: Tile,
    /// The number of walls minus the number of free cells.
    wall_surplus: i32,
}

impl Block {
    const EMPTY: Self = Self { ground: Tile::Ground(1), wall_surplus: 0 };

    fn add(&mut self, terrain: Terrain, is_explored: bool) {
        if let Some(cost) = terrain.cost() {
            self.wall_surplus -= 1;
            self.ground = self.ground.max(if is_explored { Tile::Explored(cost) } else { Tile::Ground(cost) });
        } else {
            self.wall_surplus += 1;
        }
    }

    /// A block of mostly walls is drawn as a wall only if none of it was explored. Otherwise a maze of narrow
    /// corridors would hide the search.
    fn tile(self) -> Tile {
        if self.wall_surplus > 0 && matches!(self.ground, Tile::Ground(_)) { Tile::Wall } else { self.ground }
    }
}

impl Picture<'_> {
    /// The picture within `columns` by `rows` characters, and then a legend. A maze too large for
    /// that is scaled down, and the legend says by how much.
    pub fn text(&self, style: Style, columns: usize, rows: usize) -> String {
        let (width, height) = (self.maze.grid().width() as usize, self.maze.grid().height() as usize);
        // A coloured tile is two characters wide. If that does not fit, half blocks show two tiles in each character.
        let half_rows = style == Style::Colour && (2 * width > columns || height > rows);
        let rows = if half_rows { rows.saturating_mul(2) } else { rows };
        let scale = width.div_ceil(columns.max(1)).max(height.div_ceil(rows.max(1)));
        let tiles = self.tiles(scale);
        let across = width.div_ceil(scale);

        let mut text = String::new();
        for band in tiles.chunks(if half_rows { 2 * across } else { across }) {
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

    /// One tile for each square of `scale` by `scale` cells, row after row.
    fn tiles(&self, scale: usize) -> Vec<Tile> {
        let grid = self.maze.grid();
        let across = (grid.width() as usize).div_ceil(scale);
        let mut blocks = vec![Block::EMPTY; across * (grid.height() as usize).div_ceil(scale)];
        for (y, row) in grid.rows().enumerate() {
            for (column, (run, block)) in row.chunks(scale).zip(&mut blocks[y / scale * across..]).enumerate() {
                for (index, &terrain) in (y * row.len() + column * scale..).zip(run) {
                    block.add(terrain, self.explored.contains(index));
                }
            }
        }
        let mut tiles: Vec<_> = blocks.into_iter().map(Block::tile).collect();
        let route = self.route_cells().filter_map(|cell| Some((cell, Tile::Route(grid.get(cell)?.cost()?))));
        let exits = self.maze.exits().iter().map(|&exit| (exit, Tile::Exit));
        for (cell, tile) in route.chain(exits).chain([(self.maze.start(), Tile::Start)]) {
            tiles[cell.y as usize / scale * across + cell.x as usize / scale] = tile;
        }
        tiles
    }

    fn legend(&self, style: Style, scale: usize) -> String {
        let entries = [
            (Tile::Start, "start", true),
            (Tile::Exit, "exit", true),
            (Tile::Route(1), self.route_name(), self.route.is_some()),
            (Tile::Explored(1), "explored", !self.explored.is_empty()),
            (Tile::Wall, "wall", true),
        ];
        let mut legend = String::new();
        for (tile, name, _) in entries.into_iter().filter(|&(_, _, shown)| shown) {
            tile.paint(style, &mut legend);
            let _ = write!(legend, " {name}  ");
        }
        if scale > 1 {
            let _ = write!(legend, "(scale 1:{scale})");
        }
        legend.trim_end().to_owned() + "\n"
    }
}
