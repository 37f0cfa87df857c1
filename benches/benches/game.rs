//! search-core's alpha-beta beside `minimax`, on Connect Four, where both must find the same value; and its
//! Monte Carlo tree search on Hex, where one seed must give one move.

use search_benches::{four, hex};
use search_core::Limits;

fn main() {
    let (mut criterion, grid) = (search_benches::criterion(), four::position("4453"));
    let expected = four::theirs(grid, 11, 0);
    criterion.bench_function("connect_four/search-core", |b| b.iter(|| assert_eq!(four::ours(grid, 11), expected)));
    criterion.bench_function("connect_four/minimax", |b| b.iter(|| assert_eq!(four::theirs(grid, 11, 4), expected)));
    let opening = || hex::ours(Limits::none().max_expansions(10_000), 1)(&hex::Board::default());
    let first = opening().expect("the board is empty");
    criterion.bench_function("hex/10000_playouts", |b| b.iter(|| assert_eq!(opening(), Some(first))));
    criterion.final_summary();
}
