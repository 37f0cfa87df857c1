//! The 15-puzzle of the example, on Korf's instances.

#[path = "../../examples/fifteen_puzzle/puzzle.rs"]
mod puzzle;

use std::path::Path;

use puzzle::{Board, Puzzle, read_instances};
use search_core::graph::{Algorithm, Duplicates, Query};

fn solve(board: Board, algorithm: Algorithm) -> u32 {
    let report = Query::between(&Puzzle, board, [Board::GOAL]).heuristic(Board::manhattan).run(algorithm);
    report.outcome.solved().unwrap().cost()
}

#[test]
fn informed_searches_agree_with_breadth_first_on_a_short_scramble() {
    let board = "4 1 3 7 5 0 2 6 8 13 9 11 12 14 10 15".parse().unwrap();
    let fewest = solve(board, Algorithm::Bfs);
    assert!(fewest >= Board::manhattan(&board) && fewest > 10);
    assert_eq!(solve(board, Algorithm::AStar), fewest);
    assert_eq!(solve(board, Algorithm::IdaStar(Duplicates::Parent)), fewest);
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn korfs_instances_have_their_optimal_lengths() {
    let data = std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    let table = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("search/korf100/korf100.csv");
    for instance in read_instances(&table, &[12, 42, 55, 79]).unwrap() {
        for algorithm in
            [Algorithm::AStar, Algorithm::IdaStar(Duplicates::Parent), Algorithm::IdaStar(Duplicates::Table)]
        {
            assert_eq!(solve(instance.board, algorithm), instance.optimal_length, "{} by {algorithm:?}", instance.id);
        }
    }
}
