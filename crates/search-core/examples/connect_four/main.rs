//! Thinks for a second about the Connect Four position after some columns, each from 1 to 7:
//! `cargo run --release -p search-core --example connect_four -- 4453`

mod rules;

use std::time::Duration;

use rules::{ConnectFour, Grid};
use search_core::Limits;
use search_core::game::{AlphaBeta, Game};

fn main() -> Result<(), String> {
    let mut grid = Grid::default();
    for digit in std::env::args().nth(1).unwrap_or_default().bytes() {
        let column = digit.wrapping_sub(b'1');
        let mut is_legal = false;
        ConnectFour.moves(&grid, |open| is_legal |= open == column);
        if !is_legal || ConnectFour.result(&grid).is_some() {
            return Err(format!("{} cannot be played", char::from(digit)));
        }
        grid = ConnectFour.play(&grid, column);
    }
    let mut search = AlphaBeta::new(ConnectFour, ConnectFour).table_bytes(16 << 20);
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
    Ok(())
}
