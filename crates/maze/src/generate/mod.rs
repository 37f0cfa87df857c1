//! Maze generators. The same recipe gives the same maze on every machine and in every release.
//!
//! ```
//! use maze::generate::{Kind, Recipe};
//!
//! let maze = Recipe::new(Kind::Caves, 60, 30).seed(7).exits(3).sealed_exits(1).generate()?;
//! assert_eq!(maze.exits().len(), 3);
//! # Ok::<(), maze::InputError>(())
//! ```

mod canvas;
mod ends;
mod lattice;
mod open;

use std::fmt;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::rules::Code;
use crate::{Grid, InputError, Maze};
use canvas::Canvas;

/// The smallest side that has room for a border, two junctions and the wall between them.
const MIN_SIDE: u32 = 5;
const DEFAULT_EXITS: usize = 2;
const DEFAULT_WALL_PERCENT: u8 = 25;

/// A family of mazes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A perfect maze, with one route between any two cells, made of long corridors (the recursive backtracker).
    Backtracker,
    /// A perfect maze with many short dead ends (a randomised variant of Prim's algorithm).
    Prim,
    /// A braid maze, which has loops in place of dead ends, so that there are better and worse routes.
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
    /// A maze of this size in cells, walls included, with seed 0 and two reachable exits.
    pub fn new(kind: Kind, width: u32, height: u32) -> Self {
        Self {
            kind,
            width,
            height,
            seed: 0,
            exits: DEFAULT_EXITS,
            sealed_exits: 0,
            wall_percent: DEFAULT_WALL_PERCENT,
            terrain: false,
        }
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
        if self.width.min(self.height) < MIN_SIDE {
            return Err(InputError::invalid(format!("a generated maze is at least {MIN_SIDE} cells wide and high")));
        }
        let reachable = self
            .exits
            .checked_sub(self.sealed_exits)
            .ok_or(InputError::invalid("there are more sealed exits than exits"))?;
        let area = Grid::area(self.width.into(), self.height.into())?;
        let mut canvas = Canvas { width: self.width, height: self.height, cells: vec![Code::WALL; area] };
        // The docs promise that a seed gives the same maze in every release. So this must stay ChaCha8, not
        // search-core's generator, and every generator must keep drawing the same numbers in the same order.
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
        ends::place(Grid::from_codes(self.width as usize, canvas.cells)?, random, reachable, self.sealed_exits)
    }
}
