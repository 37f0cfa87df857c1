//! Open ground: scattered walls, caves and hills.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::canvas::Canvas;
use crate::direction::Direction;
use crate::rules::Code;
use crate::{Cell, Terrain};

/// The share of walls in the noise from which caves grow. It is below half, so that the open ground tends to connect.
const CAVE_WALL_PERCENT: u8 = 42;
/// The generations of the cellular automaton.
const CAVE_GENERATIONS: usize = 4;
/// The border grows inwards with each generation and would fill a narrow canvas, so each needs this much width.
const MIN_SIDE_PER_GENERATION: usize = 6;
/// A cell becomes a wall if this many of the nine cells around and including it are walls.
const MAJORITY: usize = 5;
/// The area of the maze for each hill, in cells.
const CELLS_PER_HILL: usize = 120;
/// The distance in cells at which the cost of the highest hill has fallen to 1.
const HILL_RADIUS: i32 = 4;

pub fn scatter(canvas: &mut Canvas, random: &mut ChaCha8Rng, wall_percent: u8) {
    for cell in canvas.interior() {
        if random.random_range(0..100) >= wall_percent {
            *canvas.at(cell) = Code::FREE;
        }
    }
}

/// Scatters walls, and smooths them with a cellular automaton that applies the majority rule.
pub fn caves(canvas: &mut Canvas, random: &mut ChaCha8Rng) {
    scatter(canvas, random, CAVE_WALL_PERCENT);
    let generations = CAVE_GENERATIONS.min(canvas.width.min(canvas.height) as usize / MIN_SIDE_PER_GENERATION);
    for _ in 0..generations {
        let before = Canvas { cells: canvas.cells.clone(), ..*canvas };
        for cell in canvas.interior() {
            let around = Direction::ALL.iter().filter(|direction| before.is_wall(direction.advance(cell, 1))).count();
            *canvas.at(cell) =
                if around + usize::from(before.is_wall(cell)) >= MAJORITY { Code::WALL } else { Code::FREE };
        }
    }
}

/// Adds conical hills, whose cost falls by 2 with each cell of distance from the peak.
pub fn hills(canvas: &mut Canvas, random: &mut ChaCha8Rng) {
    for _ in 0..canvas.cells.len().div_ceil(CELLS_PER_HILL) {
        let peak = Cell::new(random.random_range(1..canvas.width - 1), random.random_range(1..canvas.height - 1));
        let height: i32 = random.random_range(5..=9);
        let offsets = || -HILL_RADIUS..=HILL_RADIUS;
        for (dx, dy) in offsets().flat_map(|dy| offsets().map(move |dx| (dx, dy))) {
            let cell = Cell::new(peak.x.wrapping_add_signed(dx), peak.y.wrapping_add_signed(dy));
            let slope = u8::try_from(height - (4 * (dx * dx + dy * dy)).isqrt())
                .ok()
                .and_then(Terrain::with_cost)
                .map(Code::of);
            if let Some(slope) = slope.filter(|_| canvas.is_interior(cell) && !canvas.is_wall(cell)) {
                let terrain = canvas.at(cell);
                *terrain = slope.max(*terrain);
            }
        }
    }
}
