//! Thinks about the Connect Four position after some columns, each from 1 to 7, and then tries to solve it:
//! `cargo run --release -p search-core --example connect_four -- 4453`

mod rules;
mod solver;

use std::time::Duration;

use rules::{ConnectFour, Grid};
use search_core::Limits;
use search_core::game::{AlphaBeta, Game};
use solver::Solver;

fn main() -> Result<(), &'static str> {
    let grid = Grid::after(&std::env::args().nth(1).unwrap_or_default(), '1');
    let grid = grid
        .filter(|grid| ConnectFour.result(grid).is_none())
        .ok_or("expected the columns of a game that is not over")?;

    let mut search = AlphaBeta::new(ConnectFour, ConnectFour).table_bytes(16 << 20).aspiration(1);
    search.set_lines(3);
    let analysis = search.search(&grid, &Limits::none().timeout(Duration::from_secs(1)));
    println!("depth {}, {} nodes", analysis.depth(), analysis.nodes());
    for line in analysis.lines() {
        let columns: String = line.moves.iter().map(|column| char::from(b'1' + column)).collect();
        match (line.score.margin(), line.score.plies()) {
            (Some(margin), Some(plies)) => {
                println!("{columns}: {} in {plies} plies", if margin > 0 { "wins" } else { "loses" })
            }
            _ => println!("{columns}: {:+}", line.score.estimate().unwrap_or(0)),
        }
    }

    match Solver::new(64 << 20).score(grid, &Limits::none().timeout(Duration::from_secs(10))) {
        None => println!("Not solved in 10 seconds."),
        Some((0, nodes)) => println!("Proved a draw, in {nodes} nodes."),
        Some((score, nodes)) => {
            let winner = if score > 0 { "the side to move" } else { "the other side" };
            println!("Proved a win for {winner} with its disc number {}, in {nodes} nodes.", 22 - score.abs());
        }
    }
    Ok(())
}
