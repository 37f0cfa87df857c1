//! Open ground: scattered walls, caves and hills.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::Canvas;
use crate::direction::Direction;
use crate::{Cell, Terrain};

const CAVE_WALL_PERCENT: u8 = 42;
const CAVE_SMOOTHINGS: usize = 4;
const CELLS_PER_HILL: usize = 120;

pub fn scatter(canvas: &mut Canvas, random: &mut ChaCha8Rng, wall_percent: u8) {
    for cell in canvas.interior() {
        if random.random_range(0..100) >= wall_percent {
            *canvas.at(cell) = Terrain::FREE;
        }
    }
}

/// Noise, smoothed by letting each cell follow the majority around it.
pub fn caves(canvas: &mut Canvas, random: &mut ChaCha8Rng) {
    scatter(canvas, random, CAVE_WALL_PERCENT);
    // On a narrow canvas the rim would close every cave.
    let smoothings = CAVE_SMOOTHINGS.min(canvas.width.min(canvas.height) as usize / 6);
    for _ in 0..smoothings {
        let before = Canvas { cells: canvas.cells.clone(), ..*canvas };
        for cell in canvas.interior() {
            let around = Direction::ALL.iter().filter(|direction| before.is_wall(direction.from(cell, 1))).count();
            *canvas.at(cell) =
                if around + usize::from(before.is_wall(cell)) >= 5 { Terrain::WALL } else { Terrain::FREE };
        }
    }
}

/// Cones of cost, which fall by 2 with each step from their peak.
pub fn hills(canvas: &mut Canvas, random: &mut ChaCha8Rng) {
    for _ in 0..canvas.cells.len().div_ceil(CELLS_PER_HILL) {
        let peak = Cell::new(random.random_range(1..canvas.width - 1), random.random_range(1..canvas.height - 1));
        let height: i32 = random.random_range(5..=9);
        for (dx, dy) in (-4..=4_i32).flat_map(|dy| (-4..=4_i32).map(move |dx| (dx, dy))) {
            let cell = Cell::new(peak.x.wrapping_add_signed(dx), peak.y.wrapping_add_signed(dy));
            let slope = u8::try_from(height - (4 * (dx * dx + dy * dy)).isqrt()).ok().and_then(Terrain::with_cost);
            if let Some(slope) = slope.filter(|_| canvas.is_interior(cell) && !canvas.is_wall(cell)) {
                let terrain = canvas.at(cell);
                *terrain = std::cmp::max_by_key(*terrain, slope, |terrain| terrain.cost());
            }
        }
    }
}
