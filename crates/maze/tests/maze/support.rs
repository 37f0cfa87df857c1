//! Random mazes, and a simple shortest-path routine to compare the solvers with.

use maze::{Algorithm, Cell, Grid, Maze, Moves, Options, Solution, Terrain};
use proptest::prelude::{Just, ProptestConfig, Strategy, prop_oneof};
use proptest::test_runner::RngSeed;
use rand::RngExt as _;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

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

/// Scattered walls, and then rectangles of walls and of each of `costs`, so that there is room to jump.
pub fn patchy_grid(random: &mut ChaCha8Rng, costs: &[f64]) -> Grid {
    let (width, height) = *[(12, 12), (25, 30), (70, 9), (8, 135)].choose(random).unwrap();
    let density = *[0.0, 0.02, 0.1, 0.3].choose(random).unwrap();
    let mut grid =
        Grid::from_fn(width, height, |_| if random.random_bool(density) { Terrain::WALL } else { Terrain::FREE })
            .unwrap();
    let kinds: Vec<_> = costs.iter().map(|&cost| Terrain::new(cost).unwrap()).chain([Terrain::WALL]).collect();
    for _ in 0..random.random_range(0..12) {
        let patch =
            Grid::filled(random.random_range(1..8), random.random_range(1..8), *kinds.choose(random).unwrap()).unwrap();
        let at =
            Cell::new(random.random_range(0..=width - patch.width()), random.random_range(0..=height - patch.height()));
        grid.lay(&patch, at).unwrap();
    }
    grid
}

pub fn cells(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let width = grid.width();
    (0..grid.height()).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

pub fn free_cells(grid: &Grid) -> Vec<Cell> {
    cells(grid).filter(|&cell| grid.is_free(cell)).collect()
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
                let entry = grid.get(at(dx, dy)).unwrap().cost().unwrap();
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
