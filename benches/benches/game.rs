//! search-core's alpha-beta beside `minimax`, on Connect Four. Both must find the same value.

use search_benches::four;

fn main() {
    let (mut criterion, grid) = (search_benches::criterion(), four::position("4453"));
    let expected = four::theirs(grid, 11, 0);
    criterion.bench_function("connect_four/search-core", |b| b.iter(|| assert_eq!(four::ours(grid, 11), expected)));
    criterion.bench_function("connect_four/minimax", |b| b.iter(|| assert_eq!(four::theirs(grid, 11, 4), expected)));
    criterion.final_summary();
}
