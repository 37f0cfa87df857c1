//! The bindings of the search lab.

// Every error is a message for the user, which the page catches as an exception.
#![allow(clippy::missing_errors_doc)]

use maze::format::{self, Format};
use maze::generate::{Kind, Recipe};
use maze::graph::StateSpace;
use maze::{Algorithm, Cell, Grid, Limits, Map, Moves, Options, Outcome, Solver, Terrain};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web::{Reply, reply};

/// The cells of a larger maze would be too small to see.
const MAX_SIDE: u32 = 150;
/// Iterative deepening can make billions of expansions, and the page keeps each one.
const MAX_EXPANSIONS: u64 = 100_000;

fn main() {}

/// Cells are numbered row by row from 0.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Maze {
    width: u32,
    height: u32,
    /// What it costs to enter each cell, or 0 for a wall.
    costs: Vec<f64>,
    start: u32,
    exits: Vec<u32>,
}

impl Maze {
    fn of(maze: &maze::Maze) -> Result<Self, JsError> {
        let grid = maze.grid();
        let (width, height) = (grid.width(), grid.height());
        if width.max(height) > MAX_SIDE {
            return Err(JsError::new(&format!(
                "it is {width} by {height}, and the lab shows up to {MAX_SIDE} cells a side"
            )));
        }
        if grid.has_thin_walls() {
            return Err(JsError::new("it has walls between cells, which the lab cannot draw"));
        }
        let cost = |number| grid.get(Cell::new(number % width, number / width)).and_then(Terrain::cost).unwrap_or(0.0);
        let number = |cell: &Cell| cell.y * width + cell.x;
        let exits = maze.exits().iter().map(number).collect();
        Ok(Self { width, height, costs: (0..width * height).map(cost).collect(), start: number(&maze.start()), exits })
    }

    fn number(&self, cell: Cell) -> u32 {
        cell.y * self.width + cell.x
    }

    fn checked(&self) -> Result<maze::Maze, JsError> {
        let grid = Grid::from_fn(self.width, self.height, |cell| {
            self.costs
                .get(self.number(cell) as usize)
                .and_then(|&cost| Terrain::new(cost).ok())
                .unwrap_or(Terrain::WALL)
        })?;
        let cell = |number: &u32| Cell::new(number % self.width, number / self.width);
        Ok(maze::Maze::new(grid, cell(&self.start), self.exits.iter().map(cell).collect())?)
    }
}

/// Makes a maze of the family that `maze generate --kind` calls `kind`.
#[wasm_bindgen]
pub fn generate(kind: &str, width: u32, height: u32, has_terrain: bool, seed: u32) -> Reply<Maze> {
    let &kind = Kind::ALL.iter().find(|known| known.name() == kind).ok_or_else(|| JsError::new("no such kind"))?;
    let recipe = Recipe::new(kind, width, height).seed(seed.into()).exits(1);
    reply(Maze::of(&if has_terrain { recipe.with_terrain() } else { recipe }.generate()?)?)
}

/// A maze, and what was assumed in reading it.
#[derive(Serialize, Tsify)]
pub struct Opened {
    maze: Maze,
    notices: Vec<String>,
}

/// Reads a file in any text format that the command reads.
#[wasm_bindgen]
pub fn read(bytes: &[u8], locale: &str) -> Reply<Opened> {
    let document = format::read(&common::text::decode(bytes, locale)?)?;
    let notices = document.notices.clone();
    reply(Opened { maze: Maze::of(&document.into_maze()?)?, notices })
}

/// The maze as a text file.
#[wasm_bindgen]
pub fn write(maze: Ts<Maze>) -> Result<String, JsError> {
    Ok(format::write(&maze.to_rust()?.checked()?, Format::Text)?)
}

#[derive(Serialize, Tsify)]
#[serde(tag = "outcome", rename_all = "lowercase")]
enum Answer {
    Solved { route: Vec<u32>, cost: f64, is_optimal: bool },
    Unsolvable,
    Stopped { reason: String },
}

/// A search, with an entry in each list for each expansion. Lists of numbers reach the page far sooner than objects.
#[derive(Serialize, Tsify)]
pub struct Run {
    answer: Answer,
    cells: Vec<u32>,
    g: Vec<f32>,
    h: Vec<f32>,
    f: Vec<f32>,
    /// The expansions with which the iterations of iterative deepening begin.
    restarts: Vec<usize>,
    /// For each cell, the expansions after which it is on the frontier or beyond, or 0 if it never is. It is empty for an
    /// algorithm whose frontier is not simply the neighbours of what it has expanded.
    reached_after: Vec<u32>,
    generated: f64,
    peak_frontier: f64,
}

/// Runs the algorithm that `maze solve --algorithm` calls `algorithm`, and checks its answer.
#[wasm_bindgen]
pub fn search(maze: Ts<Maze>, algorithm: &str, allows_diagonals: bool) -> Reply<Run> {
    let drawn = maze.to_rust()?;
    let maze = drawn.checked()?;
    let known = Algorithm::ALL.iter().find(|known| known.name() == algorithm);
    let &algorithm = known.ok_or_else(|| JsError::new("no such algorithm"))?;
    let options = Options::default().algorithm(algorithm).limits(Limits::none().max_expansions(MAX_EXPANSIONS));
    let map = Map::of_maze(&maze, if allows_diagonals { Moves::Eight } else { Moves::Four });
    let mut trace = Vec::new();
    let solution = Solver::new().solve_watched(&map, maze.start(), maze.exits(), &options, |step| trace.push(step))?;
    let answer = match solution.outcome {
        Outcome::Solved(route) => Answer::Solved {
            route: route.cells().map(|cell| drawn.number(cell)).collect(),
            cost: route.cost(),
            is_optimal: route.is_optimal(),
        },
        Outcome::Unsolvable => Answer::Unsolvable,
        Outcome::Stopped(stop) => Answer::Stopped { reason: stop.to_string() },
    };
    let mut reached_after = Vec::new();
    if !matches!(algorithm, Algorithm::Iddfs | Algorithm::IdaStar | Algorithm::Beam | Algorithm::Jps) {
        reached_after.resize(drawn.costs.len(), 0);
        for (count, step) in (1..trace.len() as u32 + 1).zip(&trace).rev() {
            map.successors(&step.cell, |_, next, _| reached_after[drawn.number(next) as usize] = count);
        }
    }
    reply(Run {
        answer,
        reached_after,
        cells: trace.iter().map(|step| drawn.number(step.cell)).collect(),
        g: trace.iter().map(|step| step.g as f32).collect(),
        h: trace.iter().map(|step| step.h as f32).collect(),
        f: trace.iter().map(|step| step.f as f32).collect(),
        restarts: (1..trace.len()).filter(|&at| trace[at].round != trace[at - 1].round).collect(),
        generated: solution.stats.generated as f64,
        peak_frontier: solution.stats.peak_frontier as f64,
    })
}
