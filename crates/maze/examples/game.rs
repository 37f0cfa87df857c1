//! A small game loop: `cargo run --release -p search-maze --example game`
//!
//! A hero walks towards a click on a wall, a crowd chases him along one flow field, and a cart of 2 by 2 cells plans its
//! way a little in each frame. Part of the way through, a rockfall changes the map.

use maze::format::Reader;
use maze::{
    Cell, FlowField, Grid, Limits, Map, Moves, Options, Outcome, Point, RulesError, Solver, Terrain, any_angle,
};

const LEVEL: &str = "
..........#...........#.......
..........#...~~~~~...#.......
..........#..~~~~~~~..#..###..
..............~~~~~......###..
.........................###..
..........#...........#.......
######..###...........#.......
..........#...........####..##
==============================
..........#...................";

const FRAMES: u32 = 32;
const ROCKFALL_FRAME: u32 = 8;

/// A unit with a search of its own, which may take several frames.
struct Walker {
    at: Cell,
    click: Cell,
    solver: Solver,
    /// The cells ahead, with the next one last.
    way: Vec<Cell>,
}

impl Walker {
    fn new(at: Cell, click: Cell) -> Self {
        Self { at, click, solver: Solver::new(), way: Vec::new() }
    }

    /// Takes a step if it has a way that is still open, and otherwise plans within `limits`.
    fn update(&mut self, map: &Map, limits: Limits) -> Result<(), RulesError> {
        if let Some(next) = self.way.pop().filter(|&next| map.steps_from(self.at).any(|(_, cell)| cell == next)) {
            self.at = next;
            return Ok(());
        }
        self.way.clear();
        let goals = map.nearest_reachable(self.at, self.click)?;
        let solution = self.solver.advance_unchecked(map, self.at, &goals, &Options::default().limits(limits))?;
        if let Outcome::Solved(route) = solution.outcome {
            self.way.extend(route.cells().skip(1));
            self.way.reverse();
        }
        Ok(())
    }
}

fn draw(grid: &Grid, hero: Cell, cart: Cell, crowd: &[Cell]) {
    let character = |cell: Cell| match grid.get(cell).and_then(Terrain::cost) {
        _ if cell == hero => '@',
        _ if cell.x.wrapping_sub(cart.x) < 2 && cell.y.wrapping_sub(cart.y) < 2 => 'C',
        _ if crowd.contains(&cell) => 'z',
        None => '#',
        Some(..1.0) => '=',
        Some(1.0) => '.',
        Some(_) => '~',
    };
    for y in 0..grid.height() {
        println!("{}", (0..grid.width()).map(|x| character(Cell::new(x, y))).collect::<String>());
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let grid = Reader::default().cost('~', Terrain::new(3.5)?).cost('=', Terrain::new(0.5)?).read(LEVEL)?.grid;
    // Each size of unit has a map of its own, and every change goes to them all.
    let mut maps = [Map::prepared(grid.clone(), Moves::Eight), Map::for_unit(grid, Moves::Eight, 2)?];
    let mut hero = Walker::new(Cell::new(4, 2), Cell::new(26, 2));
    let mut cart = Walker::new(Cell::new(0, 3), Cell::new(27, 5));
    let mut crowd = [(0, 0), (1, 9), (3, 7), (12, 9), (20, 0)].map(|(x, y)| Cell::new(x, y));
    let mut field = FlowField::default();

    for frame in 1..=FRAMES {
        if frame == ROCKFALL_FRAME {
            let rocks = Grid::filled(1, 2, Terrain::WALL)?;
            maps.iter_mut().try_for_each(|map| map.lay(&rocks, Cell::new(22, 3)))?;
        }
        let [small, large] = &maps;
        // Searches only read their maps, so they can run side by side.
        std::thread::scope(|scope| {
            let cart = scope.spawn(|| cart.update(large, Limits::none().max_expansions(20)));
            hero.update(small, Limits::none()).and(cart.join().expect("a search does not panic"))
        })?;
        field.update_unchecked(small, &[hero.at])?;
        for chaser in crowd.iter_mut().filter(|_| frame % 3 == 0) {
            *chaser = field.next(*chaser).unwrap_or(*chaser);
        }
        if frame % 8 == 0 {
            let sees_hero =
                |chaser: &&Cell| any_angle::line_of_sight(small, Point::centre(**chaser), Point::centre(hero.at));
            println!("\nFrame {frame}: {} of the crowd can see the hero.", crowd.iter().filter(sees_hero).count());
            draw(small.grid(), hero.at, cart.at, &crowd);
        }
    }
    Ok(())
}
