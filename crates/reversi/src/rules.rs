//! Othello as a game of search-core: plainly for anyone, and in the form that the engine searches.

use search_core::game::{Game, Player};

use crate::bits::{self, Bits};
use crate::eval::Arrangements;
use crate::kernel::Kernel;
use crate::{Board, Colour, Move, Square};

/// The rules, as a [`Game`] of search-core.
#[derive(Clone, Copy, Debug)]
pub struct Reversi;

impl Game for Reversi {
    type State = Board;
    type Move = Move;
    type Key = (u64, u64);

    #[inline(always)]
    fn to_move(&self, board: &Board) -> Player {
        if board.to_move() == Colour::Black { Player::First } else { Player::Second }
    }

    #[inline(always)]
    fn moves(&self, board: &Board, emit: impl FnMut(Move)) {
        board.moves().for_each(emit);
    }

    #[inline(always)]
    fn play(&self, board: &Board, legal: Move) -> Board {
        board.after(legal)
    }

    #[inline(always)]
    fn result(&self, board: &Board) -> Option<i16> {
        board.result().map(|margin| margin as i16)
    }

    #[inline(always)]
    fn key(&self, board: &Board) -> (u64, u64) {
        (board.bits.own, board.bits.other)
    }
}

/// A position, with what every visit to it needs.
#[derive(Clone, Copy)]
pub struct Node {
    pub arrangements: Arrangements,
    pub bits: Bits,
    pub moves: u64,
    /// Only its changes count: the table and the evaluation see the discs of the side to move.
    turn: Player,
}

impl Node {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, bits: Bits) -> Self {
        Self { arrangements: Arrangements::of(bits), bits, moves: kernel.moves(bits), turn: Player::First }
    }

    #[inline(always)]
    pub fn played(&self, kernel: impl Kernel, square: u32) -> Self {
        let flips = kernel.flips(self.bits, square);
        let bits = self.bits.flipped(square, flips);
        let arrangements = self.arrangements.played(square, flips);
        Self { arrangements, bits, moves: kernel.moves(bits), turn: self.turn.other() }
    }

    #[inline(always)]
    pub fn passed(&self, kernel: impl Kernel) -> Self {
        let bits = self.bits.passed();
        Self { arrangements: self.arrangements.passed(), bits, moves: kernel.moves(bits), turn: self.turn.other() }
    }
}

/// The rules on [`Node`]s, with one kernel.
pub struct Rules<K>(pub K);

/// A square's number, or this for a pass. It is smaller than a [`Move`], and quicker to compare.
pub const PASS: u8 = 64;

pub fn move_of(number: u8) -> Move {
    if number == PASS { Move::Pass } else { Move::Place(Square(number)) }
}

/// Corners first, and last the squares that give corners away.
pub const SQUARES_BY_WORTH: [u64; 3] = [bits::CORNERS, !(bits::CORNERS | BESIDE_CORNERS), BESIDE_CORNERS];
const BESIDE_CORNERS: u64 = 0x42c3_0000_0000_c342;

impl<K: Kernel> Game for Rules<K> {
    type State = Node;
    type Move = u8;
    type Key = Bits;

    #[inline(always)]
    fn to_move(&self, node: &Node) -> Player {
        node.turn
    }

    #[inline(always)]
    fn moves(&self, node: &Node, mut emit: impl FnMut(u8)) {
        if node.moves == 0 {
            return emit(PASS);
        }
        for squares in SQUARES_BY_WORTH {
            bits::squares(node.moves & squares).for_each(|square| emit(square as u8));
        }
    }

    #[inline(always)]
    fn play(&self, node: &Node, number: u8) -> Node {
        if number == PASS { node.passed(self.0) } else { node.played(self.0, number.into()) }
    }

    #[inline(always)]
    fn result(&self, node: &Node) -> Option<i16> {
        if node.moves == 0 && self.0.moves(node.bits.passed()) == 0 {
            Some(node.bits.final_margin() as i16)
        } else {
            None
        }
    }

    #[inline(always)]
    fn key(&self, node: &Node) -> Bits {
        node.bits
    }

    #[inline(always)]
    fn moves_left(&self, node: &Node) -> Option<u32> {
        Some(node.bits.empties())
    }

    #[inline(always)]
    fn enter<R>(&self, work: impl FnOnce() -> R) -> R {
        self.0.enter(work)
    }
}
