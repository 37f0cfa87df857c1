//! Mazes whose junctions lie on odd coordinates, with walls between them. If a side has an even length, its
//! last wall is two cells thick.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::canvas::Canvas;
use crate::Cell;
use crate::direction::Direction;
use crate::rules::Code;

const FIRST_JUNCTION: Cell = Cell::new(1, 1);
/// Rooms are divided until both sides span fewer junctions than this.
const ROOM_SPAN: u32 = 7;

/// The directions from `junction` to the neighbouring junctions that are not carved yet.
fn unvisited(canvas: &Canvas, junction: Cell) -> impl Iterator<Item = Direction> {
    Direction::STRAIGHT.into_iter().filter(move |direction| {
        let next = direction.advance(junction, 2);
        canvas.is_interior(next) && canvas.is_wall(next)
    })
}

/// The growing tree algorithm. Given the number of active junctions, `pick` chooses the one to grow from: the newest
/// for a backtracker, or a random one for Prim's algorithm.
fn grow_tree(canvas: &mut Canvas, random: &mut ChaCha8Rng, pick: fn(&mut ChaCha8Rng, usize) -> usize) {
    *canvas.at(FIRST_JUNCTION) = Code::FREE;
    let mut active = vec![FIRST_JUNCTION];
    while !active.is_empty() {
        let chosen = pick(random, active.len());
        let junction = active[chosen];
        if let Some(direction) = unvisited(canvas, junction).choose(random) {
            *canvas.at(direction.advance(junction, 1)) = Code::FREE;
            *canvas.at(direction.advance(junction, 2)) = Code::FREE;
            active.push(direction.advance(junction, 2));
        } else {
            active.swap_remove(chosen);
        }
    }
}

pub fn backtracker(canvas: &mut Canvas, random: &mut ChaCha8Rng) {
    grow_tree(canvas, random, |_, count| count - 1);
}

pub fn prim(canvas: &mut Canvas, random: &mut ChaCha8Rng) {
    grow_tree(canvas, random, |random, count| random.random_range(0..count));
}

/// Carves a perfect maze, and then opens one wall of each dead end.
pub fn braided(canvas: &mut Canvas, random: &mut ChaCha8Rng) {
    backtracker(canvas, random);
    for junction in canvas.interior().filter(|cell| cell.x % 2 == 1 && cell.y % 2 == 1) {
        let closed =
            || Direction::STRAIGHT.into_iter().filter(|direction| canvas.is_wall(direction.advance(junction, 1)));
        if closed().count() == 3
            && let Some(direction) =
                closed().filter(|direction| canvas.is_interior(direction.advance(junction, 2))).choose(random)
        {
            *canvas.at(direction.advance(junction, 1)) = Code::FREE;
        }
    }
}

/// Recursive division. Each wall is built across the longer side of an area, with a door for every [`ROOM_SPAN`]
/// junctions of its length.
pub fn rooms(canvas: &mut Canvas, random: &mut ChaCha8Rng) {
    let junctions = [(canvas.width - 1) / 2, (canvas.height - 1) / 2];
    for cell in canvas.interior().filter(|cell| cell.x < 2 * junctions[0] && cell.y < 2 * junctions[1]) {
        *canvas.at(cell) = Code::FREE;
    }
    let mut areas = vec![junctions.map(|count| 0..count)];
    while let Some(area) = areas.pop() {
        let axis = usize::from(area[1].len() > area[0].len());
        let split = area[axis].clone();
        let along = area[1 - axis].clone();
        if split.end - split.start < ROOM_SPAN {
            continue;
        }
        let cut = random.random_range(split.start + 2..split.end - 1);
        let on_wall = |at: u32| if axis == 0 { Cell::new(2 * cut, at) } else { Cell::new(at, 2 * cut) };
        for at in 2 * along.start + 1..2 * along.end {
            *canvas.at(on_wall(at)) = Code::WALL;
        }
        for _ in 0..(along.end - along.start).div_ceil(ROOM_SPAN) {
            *canvas.at(on_wall(2 * random.random_range(along.clone()) + 1)) = Code::FREE;
        }
        for part in [split.start..cut, cut..split.end] {
            let mut half = area.clone();
            half[axis] = part;
            areas.push(half);
        }
    }
}
