//! Monte Carlo tree search plays itself at Hex, a game with no simple evaluation:
//! `cargo run --release -p search-core --example hex`

mod rules;

use std::num::NonZeroUsize;
use std::time::Duration;

use rules::{Board, Hex, SIDE};
use search_core::Limits;
use search_core::game::{Game, GameError, Mcts, TwoPlayers};

fn main() -> Result<(), GameError> {
    let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    // One search plays both sides, so each move starts with the tree of the move before.
    let mut search = Mcts::new(TwoPlayers(Hex)).playout(rules::playout).threads(threads);
    let limits = Limits::none().timeout(Duration::from_millis(100));
    let mut board = Board::default();
    for stone in ['X', 'O'].into_iter().cycle() {
        let decision = search.search(&board, &limits)?;
        let Some(cell) = decision.best_move() else { break };
        let wins = 100.0 * decision.payoff().unwrap_or(0.5);
        let proof = if decision.is_exact() { "proved".to_owned() } else { format!("{} playouts", decision.nodes()) };
        println!("{stone} {}{}: wins {wins:.0}% ({proof})", char::from(b'a' + cell % 8), 1 + cell / 8);
        board = Hex.play(&board, cell);
    }
    println!("\nX joins the top to the bottom, and O the left to the right.");
    for row in 0..SIDE {
        let sign = |column| board.stones.iter().position(|stones| stones >> (8 * row + column) & 1 == 1);
        let cells: String = (0..SIDE).map(|column| sign(column).map_or(" .", |player| [" X", " O"][player])).collect();
        println!("{:indent$}{cells}", "", indent = row.into());
    }
    Ok(())
}
