//! Hex on 7 by 7 bitboards, with eight bits a row. The first player joins the top to the bottom, and the second the
//! left to the right.

use search_core::game::{Game, Player, TwoPlayers};
use search_core::local::Random;

/// The cells along an edge.
pub const SIDE: u8 = 7;
const TOP: u64 = 0x7f;
const LEFT: u64 = 0x0001_0101_0101_0101;
const BOARD: u64 = TOP * LEFT;
/// By player, the edge that they start from and the one that they must reach.
const EDGES: [(u64, u64); 2] = [(TOP, TOP << 48), (LEFT, LEFT << 6)];

/// A position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// By player.
    pub stones: [u64; 2],
    /// Those that are joined to the player's first edge.
    joined: [u64; 2],
    mover: usize,
}

/// The rules. A move is eight times the row, plus the column.
#[derive(Clone, Copy)]
pub struct Hex;

#[inline]
fn neighbours(cells: u64) -> u64 {
    cells << 1 | cells >> 1 | cells << 8 | cells >> 8 | cells << 7 | cells >> 7
}

impl Board {
    #[inline]
    fn place(&mut self, player: usize, cells: u64) {
        self.stones[player] |= cells;
        let mut front = cells & (EDGES[player].0 | neighbours(self.joined[player]));
        while front != 0 {
            self.joined[player] |= front;
            front = neighbours(front) & self.stones[player] & !self.joined[player];
        }
    }

    #[inline]
    fn empty(&self) -> u64 {
        BOARD & !(self.stones[0] | self.stones[1])
    }

    /// A full board has the winner that the game would have had, so a playout need only share out the empty cells.
    #[inline]
    pub fn fill(&mut self, random: &mut Random) {
        let empty = self.empty();
        let own_count = empty.count_ones().div_ceil(2);
        let own =
            std::iter::repeat_with(|| empty & random.bits()).find(|own| own.count_ones() == own_count).unwrap_or(0);
        self.place(self.mover, own);
        self.place(1 - self.mover, empty ^ own);
    }
}

/// [`Board::fill`], as a playout policy.
pub fn playout(_: &TwoPlayers<Hex>, board: &mut Board, random: &mut Random) {
    board.fill(random);
}

impl Game for Hex {
    type State = Board;
    type Move = u8;
    type Key = [u64; 2];

    #[inline]
    fn to_move(&self, board: &Board) -> Player {
        [Player::First, Player::Second][board.mover]
    }

    #[inline]
    fn moves(&self, board: &Board, mut emit: impl FnMut(u8)) {
        let mut empty = board.empty();
        while empty != 0 {
            emit(empty.trailing_zeros() as u8);
            empty &= empty - 1;
        }
    }

    #[inline]
    fn play(&self, board: &Board, cell: u8) -> Board {
        let mut next = Board { mover: 1 - board.mover, ..*board };
        next.place(board.mover, 1 << cell);
        next
    }

    #[inline]
    fn result(&self, board: &Board) -> Option<i16> {
        let winner = (0..2).find(|&player| board.joined[player] & EDGES[player].1 != 0)?;
        Some(if winner == board.mover { 1 } else { -1 })
    }

    fn key(&self, board: &Board) -> [u64; 2] {
        board.stones
    }
}
