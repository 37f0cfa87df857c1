//! A picture as lines of text.

use std::collections::HashSet;
use std::fmt::Write;

use anstyle::Ansi256Color;
use common::Style;

use super::picture::{DISTANCE_SHADES, Picture, Shading};
use crate::rules::Area;
use crate::{Cell, Terrain};

/// In the order of the directions.
const ARROWS: [char; 8] = ['↑', '→', '↓', '←', '↗', '↘', '↙', '↖'];
const DISTANCE_COLOURS: [u8; DISTANCE_SHADES as usize] = [195, 159, 153, 117, 111, 147, 141, 105, 99, 135, 134, 133];
const REGION_COLOURS: [u8; 8] = [117, 215, 114, 218, 228, 75, 209, 250];

/// A cost as it is shown: 0 for any below 1, a digit for any other up to 9, which is rounded up, and 10 for more.
fn level(terrain: Terrain) -> Option<u8> {
    terrain.cost().map(|cost| if cost < 1.0 { 0 } else { cost.ceil().min(10.0) as u8 })
}

fn level_character(level: u8) -> char {
    char::from(b"=.23456789%"[usize::from(level)])
}

/// What one position of the picture shows. When it covers several cells, later variants take priority.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tile {
    Ground(u8),
    Explored(u8),
    /// The shade of a distance, and the arrow of its step.
    Flow(u8, char),
    /// The last digit of a region's number, and its colour.
    Region(u8, u8),
    Wall,
    Route(u8),
    Target,
    Exit,
    Start,
}

impl Tile {
    fn character(self) -> char {
        match self {
            Self::Ground(level) => level_character(level),
            Self::Flow(_, arrow) => arrow,
            Self::Region(digit, _) => char::from(b'0' + digit),
            Self::Explored(_) => '+',
            Self::Wall => '#',
            Self::Route(_) => '*',
            Self::Target => 'X',
            Self::Exit => 'E',
            Self::Start => 'S',
        }
    }

    fn colour(self) -> Ansi256Color {
        Ansi256Color(match self {
            Self::Ground(level) => [229, 255, 223, 223, 187, 187, 180, 180, 137, 137, 137][usize::from(level)],
            Self::Flow(shade, _) => DISTANCE_COLOURS[usize::from(shade)],
            Self::Region(_, colour) => colour,
            Self::Explored(1) => 153,
            Self::Explored(_) => 110,
            Self::Wall => 238,
            Self::Route(_) => 208,
            Self::Target => 171,
            Self::Exit => 197,
            Self::Start => 41,
        })
    }

    /// Appends the tile as a coloured square, or as one plain character.
    fn paint(self, style: Style, text: &mut String) {
        let label = match self {
            _ if style == Style::Plain => return text.push(self.character()),
            Self::Ground(level) | Self::Explored(level) | Self::Route(level) if level != 1 => level_character(level),
            Self::Start | Self::Exit | Self::Target | Self::Flow(..) | Self::Region(..) => self.character(),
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
    ground: Option<Tile>,
    /// The number of walls minus the number of free cells.
    wall_surplus: i32,
}

impl Block {
    const EMPTY: Self = Self { ground: None, wall_surplus: 0 };

    /// Adds a free cell's tile, or a wall for `None`.
    fn add(&mut self, tile: Option<Tile>) {
        self.wall_surplus += if tile.is_some() { -1 } else { 1 };
        self.ground = self.ground.max(tile);
    }

    /// A block of mostly walls is drawn as a wall only if none of it was explored. Otherwise a maze of narrow
    /// corridors would hide the search.
    fn tile(self) -> Tile {
        self.ground.filter(|tile| self.wall_surplus <= 0 || !matches!(tile, Tile::Ground(_))).unwrap_or(Tile::Wall)
    }
}

impl Picture<'_> {
    /// The picture within `columns` by `rows` characters, and then a legend. A maze too large for
    /// that is scaled down, and the legend says by how much.
    pub fn text(&self, style: Style, columns: usize, rows: usize) -> String {
        // A thin wall is drawn as a tile of its own, between those of the cells.
        let drawn = |cells: u32| if self.grid.has_thin_walls() { 2 * cells as usize + 1 } else { cells as usize };
        let (width, height) = (drawn(self.grid.width()), drawn(self.grid.height()));
        // A coloured tile is two characters wide. If that does not fit, half blocks show two tiles in each character.
        let half_rows = style == Style::Colour && (2 * width > columns || height > rows);
        let rows = if half_rows { rows.saturating_mul(2) } else { rows };
        let scale = width.div_ceil(columns.max(1)).max(height.div_ceil(rows.max(1)));
        let tiles = if self.grid.has_thin_walls() { self.tiles_with_thin_walls(scale) } else { self.tiles(scale) };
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
        text + &self.legend(style, scale, !half_rows)
    }

    /// One tile for each square of `scale` by `scale` cells, row after row.
    fn tiles(&self, scale: usize) -> Vec<Tile> {
        let grid = self.grid;
        let across = (grid.width() as usize).div_ceil(scale);
        let mut blocks = vec![Block::EMPTY; across * (grid.height() as usize).div_ceil(scale)];
        for y in 0..grid.height() {
            for (first, block) in (0..grid.width()).step_by(scale).zip(&mut blocks[y as usize / scale * across..]) {
                (first..grid.width()).take(scale).for_each(|x| block.add(self.ground_tile(Cell::new(x, y))));
            }
        }
        let mut tiles: Vec<_> = blocks.into_iter().map(Block::tile).collect();
        let route = self.route_cells().filter_map(|cell| Some((cell, Tile::Route(level(grid.get(cell)?)?))));
        let ends = self.free_exits().map(|exit| (exit, Tile::Exit)).chain(self.start.map(|start| (start, Tile::Start)));
        let bodies = ends.flat_map(|(end, tile)| {
            Area::new(end, self.unit_size, self.unit_size).cells().map(move |cell| (cell, tile))
        });
        for (cell, tile) in route.chain(self.target.map(|cell| (cell, Tile::Target))).chain(bodies) {
            tiles[cell.y as usize / scale * across + cell.x as usize / scale] = tile;
        }
        tiles
    }

    /// As [`tiles`](Self::tiles), with the cells at odd coordinates, and their sides and corners between them.
    fn tiles_with_thin_walls(&self, scale: usize) -> Vec<Tile> {
        let grid = self.grid;
        let cells = self.tiles(1);
        let steps: HashSet<(Cell, Cell)> =
            self.route_cells().zip(self.route_cells().skip(1)).map(|(a, b)| (a.min(b), a.max(b))).collect();
        let tile = |Cell { x, y }| {
            let before = Cell::new(x.checked_sub(1)? / 2, y.checked_sub(1)? / 2);
            let after = Cell::new(x / 2, y / 2);
            let crossing = (Cell::new(before.x, after.y), Cell::new(after.x, before.y));
            match () {
                () if !grid.is_free(before) || !grid.is_free(after) || grid.has_thin_wall(before, after) => None,
                () if before == after => Some(cells[grid.index(before)]),
                () if steps.contains(&(before, after)) || steps.contains(&crossing) => Some(Tile::Route(1)),
                () => (x % 2 == 1 || y % 2 == 1).then_some(Tile::Ground(1)),
            }
        };
        let drawn = Area::new(Cell::new(0, 0), 2 * grid.width() + 1, 2 * grid.height() + 1);
        let across = (drawn.width() as usize).div_ceil(scale);
        let mut blocks = vec![Block::EMPTY; across * (drawn.height() as usize).div_ceil(scale)];
        drawn.cells().for_each(|at| blocks[at.y as usize / scale * across + at.x as usize / scale].add(tile(at)));
        blocks.into_iter().map(Block::tile).collect()
    }

    /// `None` for a wall.
    fn ground_tile(&self, cell: Cell) -> Option<Tile> {
        let index = self.grid.index(cell);
        let level = level(self.grid.terrain(index))?;
        Some(match self.shading.and_then(|shading| Some((shading, shading.of(cell)?))) {
            Some((Shading::Field { field, .. }, shade)) => {
                Tile::Flow(shade as u8, field.direction(cell).map_or('.', |direction| ARROWS[direction.index()]))
            }
            Some((Shading::Regions(_), number)) => {
                Tile::Region((number % 10) as u8, REGION_COLOURS[number % REGION_COLOURS.len()])
            }
            None if self.explored.contains(index) => Tile::Explored(level),
            None => Tile::Ground(level),
        })
    }

    fn legend(&self, style: Style, scale: usize, has_labels: bool) -> String {
        let is_field = matches!(self.shading, Some(Shading::Field { .. }));
        let cut_off = self.cut_off_name();
        let has_level = |wanted| self.grid.terrains().any(|terrain| level(terrain) == Some(wanted));
        let entries = [
            (Tile::Start, "start", self.start.is_some()),
            (Tile::Exit, "exit", !self.exits.is_empty()),
            (Tile::Target, "target", self.target.is_some()),
            (Tile::Route(1), self.route_name(), self.has_route()),
            (Tile::Explored(1), "explored", !self.explored.is_empty()),
            (Tile::Flow(0, ARROWS[1]), "next step", is_field && has_labels),
            (Tile::Flow(0, ' '), "near", is_field && style == Style::Colour),
            (Tile::Flow(DISTANCE_SHADES - 1, ' '), "far", is_field && style == Style::Colour),
            (Tile::Ground(1), cut_off.unwrap_or_default(), cut_off.is_some()),
            (
                Tile::Region(0, REGION_COLOURS[0]),
                if has_labels { "last digit of the region" } else { "a region" },
                matches!(self.shading, Some(Shading::Regions(_))),
            ),
            (Tile::Ground(0), "cheap", has_level(0)),
            (Tile::Ground(10), "dearer than 9", has_level(10)),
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
