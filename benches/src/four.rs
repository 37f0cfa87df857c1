//! Connect Four to a fixed depth, with the same rules, evaluation and size of table. Each side is tuned with the
//! options that it has.

#[path = "../../crates/search-core/examples/connect_four/rules.rs"]
mod rules;
#[path = "../../crates/search-core/examples/connect_four/solver.rs"]
mod solver;

use minimax::{IterativeOptions, IterativeSearch, Strategy, Winner};
pub use rules::{ConnectFour, Grid};
use search_core::Limits;
use search_core::game::{AlphaBeta, Evaluator, Game};
pub use solver::Solver;

/// Columns from 1, none of which leads to a win within the depths searched.
pub const OPENINGS: [&str; 8] = ["", "4", "44", "43", "4453", "1726", "444333", "3544"];
const TABLE_BYTES: usize = 4 << 20;

/// The position after `columns`.
///
/// # Panics
/// If they are no game.
pub fn position(columns: &str) -> Grid {
    Grid::after(columns, '1').expect("legal moves")
}

type PeerForm = fn(IterativeOptions) -> IterativeOptions;

/// The settings of `minimax` that keep its result exact, by name. Which is quickest depends on the position.
pub const PEER_FORMS: [(&str, PeerForm); 5] = [
    ("plain", |options| options),
    ("MTD(f)", |options| options.with_double_step_increment().with_mtdf()),
    ("aspiration", |options| options.with_double_step_increment().with_aspiration_window(4)),
    ("countermoves", |options| {
        options.with_double_step_increment().with_mtdf().with_countermoves().with_countermove_history()
    }),
    ("sorted", |options| options.with_double_step_increment().with_mtdf().with_min_reorder_moves_depth(4)),
];

/// The value by search-core; `None` for a win or a loss.
pub fn ours(grid: Grid, depth: u8) -> Option<i32> {
    let mut search = AlphaBeta::new(ConnectFour, ConnectFour).table_bytes(TABLE_BYTES).aspiration(1);
    search.set_depths(0..=depth.into());
    search.search(&grid, &Limits::none()).score().estimate()
}

/// The value by `minimax`, in the one of [`PEER_FORMS`] that has this number.
pub fn theirs(grid: Grid, depth: u8, form: usize) -> Option<i32> {
    let mut search =
        IterativeSearch::new(Peer, PEER_FORMS[form].1(IterativeOptions::new().with_table_byte_size(TABLE_BYTES)));
    search.set_max_depth(depth);
    search.choose_move(&grid);
    Some(i32::from(search.root_value())).filter(|value| value.abs() < 30_000)
}

struct Peer;

impl minimax::Game for Peer {
    type S = Grid;
    type M = u8;

    fn generate_moves(grid: &Grid, moves: &mut Vec<u8>) -> Option<Winner> {
        Self::get_winner(grid).or_else(|| {
            ConnectFour.moves(grid, |column| moves.push(column));
            None
        })
    }

    fn apply(grid: &mut Grid, column: u8) -> Option<Grid> {
        Some(ConnectFour.play(grid, column))
    }

    fn get_winner(grid: &Grid) -> Option<Winner> {
        ConnectFour.result(grid).map(|margin| if margin == 0 { Winner::Draw } else { Winner::PlayerJustMoved })
    }

    fn zobrist_hash(grid: &Grid) -> u64 {
        let product = u128::from(ConnectFour.key(grid) + 1) * 0x9e37_79b9_7f4a_7c15;
        (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
    }

    fn table_index(column: u8) -> u16 {
        column.into()
    }

    fn max_table_index() -> u16 {
        6
    }
}

impl minimax::Evaluator for Peer {
    type G = Self;

    fn evaluate(&self, grid: &Grid) -> minimax::Evaluation {
        ConnectFour.evaluate(&ConnectFour, grid) as i16
    }
}
