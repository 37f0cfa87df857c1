//! Monte Carlo tree search at Hex, with the same rules and the same playouts, which fill the board at once.

#[path = "../../crates/search-core/examples/hex/rules.rs"]
mod rules;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use minimax::{MCTSOptions, MonteCarloTreeSearch, RolloutPolicy, Strategy, Winner};
use rand::rngs::SmallRng;
pub use rules::{Board, Hex, SIDE};
use search_core::Limits;
use search_core::game::{Game, Mcts, TwoPlayers};
use search_core::local::Random;

/// Chooses a move, unless the game is over.
pub type Player = Box<dyn FnMut(&Board) -> Option<u8>>;

/// search-core's player, on one thread.
pub fn ours(limits: Limits, seed: u64) -> Player {
    let mut search = Mcts::new(TwoPlayers(Hex)).playout(rules::playout).seed(seed);
    Box::new(move |board| search.search(board, &limits).ok()?.best_move())
}

/// `minimax`'s player, on one thread. It expands a leaf after this many `playouts`.
pub fn theirs(time: Duration, playouts: u32) -> Player {
    let options = MCTSOptions::default().with_num_threads(1).with_rollouts_before_expanding(playouts);
    let mut search = MonteCarloTreeSearch::new_with_policy(options, Box::new(Peer));
    search.set_timeout(time);
    Box::new(move |board| search.choose_move(board))
}

/// Plays a game in which the first of `players` is made to begin at the cell with this `number`, and returns the winner.
///
/// # Panics
/// If a player has no move before the end.
pub fn winner(mut players: [Player; 2], number: usize) -> usize {
    let side = usize::from(SIDE);
    let mut board = Hex.play(&Board::default(), (number / side % side * 8 + number % side) as u8);
    let mut last_mover = 0;
    while let Some(cell) = players[1 - last_mover](&board) {
        board = Hex.play(&board, cell);
        last_mover = 1 - last_mover;
    }
    assert_eq!(Hex.result(&board), Some(-1), "a player gave up");
    last_mover
}

struct Peer;

impl minimax::Game for Peer {
    type S = Board;
    type M = u8;

    fn generate_moves(board: &Board, moves: &mut Vec<u8>) -> Option<Winner> {
        Self::get_winner(board).or_else(|| {
            Hex.moves(board, |cell| moves.push(cell));
            None
        })
    }

    fn apply(board: &mut Board, cell: u8) -> Option<Board> {
        Some(Hex.play(board, cell))
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        Hex.result(board).map(|_| Winner::PlayerJustMoved)
    }
}

impl RolloutPolicy for Peer {
    type G = Self;

    fn random_move(&self, _: &mut Board, _: &mut Vec<u8>, _: &mut SmallRng) -> Result<u8, Winner> {
        unreachable!("a rollout makes no single moves")
    }

    /// The result for the player who has just moved, in which the greatest number means a proved win.
    fn rollout(&self, _: &MCTSOptions, board: &Board) -> i32 {
        thread_local!(static RANDOM: std::cell::RefCell<Random> = Random::new(RandomState::new().hash_one(0)).into());
        if Hex.result(board).is_some() {
            return i32::MAX;
        }
        let mut full = *board;
        RANDOM.with_borrow_mut(|random| full.fill(random));
        Hex.result(&full).map_or(0, |margin| -i32::from(margin))
    }
}
