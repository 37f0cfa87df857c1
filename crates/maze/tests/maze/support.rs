//! Random mazes, and a simple shortest-path routine to compare the solvers with.

use maze::{Algorithm, Cell, Grid, Maze, Moves, Options, Solution, Terrain};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn solve(text: &str, moves: Moves, algorithm: Algorithm) -> Solution {
    maze::solve(&text.parse().unwrap(), moves, &Options::default().algorithm(algorithm)).unwrap()
}

pub fn any_moves() -> impl Strategy<Value = Moves> {
    prop_oneof![Just(Moves::Four), Just(Moves::Eight)]
}

/// Some shapes are longer than a machine word, in either direction. The end points cost 1.
pub fn any_maze(max_cost: u8) -> impl Strategy<Value = Maze> {
    let shape = prop_oneof![(1..20_u32, 1..20_u32), (60..140_u32, 1..6_u32), (1..6_u32, 60..140_u32)];
    (shape, 0..45_u8, prop_oneof![1..4_usize, 9..20_usize]).prop_flat_map(move |((width, height), walls, exits)| {
        let cells = proptest::collection::vec((0..100_u8, 1..=max_cost), (width * height) as usize);
        let ends = proptest::collection::vec((0..width, 0..height).prop_map(|(x, y)| Cell::new(x, y)), exits + 1);
        (cells, ends).prop_map(move |(cells, ends)| {
            let terrain = |cell: Cell| match cells[(cell.y * width + cell.x) as usize] {
                _ if ends.contains(&cell) => Terrain::FREE,
                (roll, _) if roll < walls => Terrain::WALL,
                (_, cost) => Terrain::with_cost(cost).unwrap(),
            };
            Maze::new(Grid::from_fn(width, height, terrain).unwrap(), ends[0], ends[1..].to_vec()).unwrap()
        })
    })
}

/// The Bellman-Ford algorithm, with a queue of the cells whose cost has changed.
pub fn least_cost(grid: &Grid, moves: Moves, start: Cell, exits: &[Cell]) -> Option<f64> {
    let mut costs = std::collections::HashMap::from([(start, 0.0_f64)]);
    let mut changed = std::collections::VecDeque::from([start]);
    while let Some(from) = changed.pop_front() {
        let at = |dx, dy| Cell::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        for (dx, dy) in [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let is_open = [at(dx, dy), at(dx, 0), at(0, dy)].iter().all(|&cell| grid.is_free(cell));
            if is_open && (dx * dy == 0 || moves == Moves::Eight) {
                let entry = f64::from(grid.get(at(dx, dy)).unwrap().cost().unwrap());
                let cost = costs[&from] + entry * f64::from(dx).hypot(dy.into());
                if costs.get(&at(dx, dy)).is_none_or(|&known| cost < known - 1e-9) {
                    costs.insert(at(dx, dy), cost);
                    changed.push_back(at(dx, dy));
                }
            }
        }
    }
    exits.iter().filter_map(|exit| costs.get(exit).copied()).min_by(f64::total_cmp)
}
