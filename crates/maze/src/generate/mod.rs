//! Seeded mazes. One recipe gives one maze, on every machine.
//!
//! ```
//! use maze::generate::{Kind, Recipe};
//!
//! let maze = Recipe::new(Kind::Caves, 60, 30).seed(7).exits(3).sealed_exits(1).generate()?;
//! assert_eq!(maze.exits().len(), 3);
//! # Ok::<(), maze::InputError>(())
//! ```

mod ends;
mod lattice;
mod open;

use std::fmt;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{Cell, Grid, InputError, Maze, Terrain};

const SMALLEST_SIDE: u32 = 5;

/// A family of mazes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Long winding corridors with one way between any two cells (a depth-first spanning tree).
    Backtracker,
    /// Many short dead ends, with one way between any two cells (Prim's spanning tree).
    Prim,
    /// Corridors with loops, so that there are better and worse routes.
    #[default]
    Braided,
    /// Rooms with doors between them (recursive division).
    Rooms,
    /// Rounded caves (a cellular automaton).
    Caves,
    /// Walls scattered one by one, as densely as [`Recipe::wall_percent`] says.
    Random,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Backtracker, Self::Prim, Self::Braided, Self::Rooms, Self::Caves, Self::Random];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Prim => "prim",
            Self::Braided => "braided",
            Self::Rooms => "rooms",
            Self::Caves => "caves",
            Self::Random => "random",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Everything that decides a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    kind: Kind,
    width: u32,
    height: u32,
    seed: u64,
    exits: usize,
    sealed_exits: usize,
    wall_percent: u8,
    terrain: bool,
}

impl Recipe {
    const DEFAULT_WALL_PERCENT: u8 = 25;

    /// A maze of this size in cells, walls included, with seed 0 and two exits in reach.
    pub fn new(kind: Kind, width: u32, height: u32) -> Self {
        let wall_percent = Self::DEFAULT_WALL_PERCENT;
        Self { kind, width, height, seed: 0, exits: 2, sealed_exits: 0, wall_percent, terrain: false }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of exits, sealed ones included.
    pub fn exits(self, exits: usize) -> Self {
        Self { exits, ..self }
    }

    /// Walls in this many of the exits. The others can always be reached.
    pub fn sealed_exits(self, sealed_exits: usize) -> Self {
        Self { sealed_exits, ..self }
    }

    /// Sets the share of walls in a [`Kind::Random`] maze.
    pub fn wall_percent(self, wall_percent: u8) -> Self {
        Self { wall_percent, ..self }
    }

    /// Adds hills: patches of ground that cost up to 9 to enter.
    pub fn with_terrain(self) -> Self {
        Self { terrain: true, ..self }
    }

    /// Makes the maze.
    ///
    /// # Errors
    /// If the size is out of range, or the exits asked for do not fit.
    pub fn generate(&self) -> Result<Maze, InputError> {
        if self.width.min(self.height) < SMALLEST_SIDE {
            return Err(InputError::new(format!("a generated maze is at least {SMALLEST_SIDE} cells wide and high")));
        }
        let reachable = self
            .exits
            .checked_sub(self.sealed_exits)
            .ok_or(InputError::new("there are more sealed exits than exits"))?;
        let area = Grid::area(self.width.into(), self.height.into())?;
        let mut canvas = Canvas { width: self.width, height: self.height, cells: vec![Terrain::WALL; area] };
        let random = &mut ChaCha8Rng::seed_from_u64(self.seed);
        match self.kind {
            Kind::Backtracker => lattice::backtracker(&mut canvas, random),
            Kind::Prim => lattice::prim(&mut canvas, random),
            Kind::Braided => lattice::braided(&mut canvas, random),
            Kind::Rooms => lattice::rooms(&mut canvas, random),
            Kind::Caves => open::caves(&mut canvas, random),
            Kind::Random => open::scatter(&mut canvas, random, self.wall_percent),
        }
        if self.terrain {
            open::hills(&mut canvas, random);
        }
        ends::place(Grid::from_rows(self.width as usize, canvas.cells)?, random, reachable, self.sealed_exits)
    }
}

/// A grid under construction, which begins as solid wall.
struct Canvas {
    width: u32,
    height: u32,
    cells: Vec<Terrain>,
}

impl Canvas {
    /// Whether `cell` is on the canvas and not on its rim.
    fn is_interior(&self, cell: Cell) -> bool {
        (1..self.width - 1).contains(&cell.x) && (1..self.height - 1).contains(&cell.y)
    }

    fn interior(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (1..self.height - 1).flat_map(move |y| (1..width - 1).map(move |x| Cell::new(x, y)))
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.cells[cell.y as usize * self.width as usize + cell.x as usize] == Terrain::WALL
    }

    fn at(&mut self, cell: Cell) -> &mut Terrain {
        &mut self.cells[cell.y as usize * self.width as usize + cell.x as usize]
    }
}
