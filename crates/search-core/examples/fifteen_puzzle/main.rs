//! Solves the 15-puzzle in the fewest moves, with IDA*.
//!
//! ```text
//! cargo run --release --example fifteen_puzzle                           # a built-in scramble
//! cargo run --release --example fifteen_puzzle -- korf100.csv 12 42 55   # Korf's instances, by id
//! ```

mod puzzle;

use std::error::Error;
use std::time::{Duration, Instant};

use puzzle::{Board, Puzzle, read_instances};
use search_core::graph::{Algorithm, Duplicates, Query};
use search_core::{Limits, Outcome};

const SCRAMBLE: &str = "6 5 3 8 9 1 11 10 4 14 7 15 2 12 13 0";
const QUICK_INSTANCES: [u32; 4] = [12, 42, 55, 79];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let Some(table) = arguments.next() else {
        println!("The built-in scramble, {SCRAMBLE}");
        solve(SCRAMBLE.parse()?);
        return Ok(());
    };
    let ids = arguments.map(|id| id.parse()).collect::<Result<Vec<u32>, _>>()?;
    for instance in read_instances(table.as_ref(), if ids.is_empty() { &QUICK_INSTANCES } else { &ids })? {
        println!("Instance {}, known to need {} moves", instance.id, instance.optimal_length);
        solve(instance.board);
    }
    Ok(())
}

fn solve(board: Board) {
    let started = Instant::now();
    // Half of all boards have no solution, and this search would never find that out.
    let report = Query::new(&Puzzle, board, |&board| board == Board::GOAL)
        .heuristic(Board::manhattan)
        .limits(Limits::none().timeout(Duration::from_secs(600)))
        .run(Algorithm::IdaStar(Duplicates::Parent));
    match report.outcome {
        Outcome::Solved(path) => println!("  {} moves: {:?}", path.steps(), path.actions()),
        Outcome::Unsolvable => println!("  no solution"),
        Outcome::Stopped(why) => println!("  {why}"),
    }
    println!("  {} expansions in {:.1?}", report.stats.expanded, started.elapsed());
}
