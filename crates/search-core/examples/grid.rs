//! A unit in a game crosses a grid: dense storage, a search spread over frames, and somewhere to
//! walk while it waits. Run it with `cargo run --example grid`.

use search_core::graph::{Algorithm, Dense, Indexed, Query, Searcher, StateSpace};
use search_core::{Limits, Outcome};

const ROWS: [&str; 7] = [
    "..........#.............",
    "..........#....~~~~.....",
    "...#####..#....~~~~..#..",
    ".......#..#....~~~~..#..",
    ".......#..####.~~~~..#..",
    ".......#.............#..",
    ".......#.............#..",
];
const WIDTH: usize = ROWS[0].len();

type Tile = (usize, usize);

/// `#` is rock, and `~` is marsh, which is five times slower to cross.
struct World;

impl StateSpace for World {
    type State = Tile;
    type Action = char;
    type Cost = usize;

    fn successors(&self, &(x, y): &Tile, mut emit: impl FnMut(char, Tile, usize)) {
        let west = x.wrapping_sub(1);
        let north = y.wrapping_sub(1);
        for (arrow, (x, y)) in [('^', (x, north)), ('>', (x + 1, y)), ('v', (x, y + 1)), ('<', (west, y))] {
            match ROWS.get(y).and_then(|row| row.as_bytes().get(x)) {
                Some(b'.') => emit(arrow, (x, y), 1),
                Some(b'~') => emit(arrow, (x, y), 5),
                _ => {}
            }
        }
    }
}

impl Indexed for World {
    fn state_count(&self) -> usize {
        WIDTH * ROWS.len()
    }

    fn index(&self, &(x, y): &Tile) -> usize {
        y * WIDTH + x
    }

    fn state(&self, index: usize) -> Tile {
        (index % WIDTH, index / WIDTH)
    }
}

fn main() {
    let (start, goal): (Tile, Tile) = ((1, 5), (23, 6));
    let this_frame = || {
        Query::new(&World, start, |&tile| tile == goal)
            .heuristic(|&(x, y)| x.abs_diff(goal.0) + y.abs_diff(goal.1))
            .limits(Limits::none().max_expansions(30))
    };

    let mut searcher: Searcher<Tile, usize, Dense> = Searcher::dense();
    let mut report = searcher.run(Algorithm::AStar, this_frame());
    while matches!(report.outcome, Outcome::Stopped(why) if why.is_pause()) {
        if let Some(partial) = searcher.closest(&World) {
            println!("after {:3} expansions, head for {:?}", report.stats.expanded, partial.end());
        }
        report = searcher.resume(this_frame());
    }

    let Outcome::Solved(path) = report.outcome else {
        return println!("there is no way through");
    };
    let mut picture = ROWS.map(|row| row.chars().collect::<Vec<_>>());
    for (&(x, y), &arrow) in path.states().iter().zip(path.actions()) {
        picture[y][x] = arrow;
    }
    picture[goal.1][goal.0] = 'G';
    picture.iter().for_each(|row| println!("{}", String::from_iter(row)));
    println!("cost {}, guarantee: {:?}", path.cost(), path.guarantee());
}
