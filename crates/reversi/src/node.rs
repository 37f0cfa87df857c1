//! The rules in the form that the engine searches: on one kernel, with pattern features updated at each move.

use search_core::game::{Game, Player};

use crate::bitboard::{self, Bitboards};
use crate::board::{Move, Square};
use crate::kernel::Kernel;
use crate::patterns::Features;

/// A position in the search, with its legal moves and its pattern features.
#[derive(Clone, Copy)]
pub struct Node {
    pub features: Features,
    pub bits: Bitboards,
    pub moves: u64,
    /// The search needs only to see this change. The table and the evaluation ignore colours.
    turn: Player,
}

impl Node {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, bits: Bitboards) -> Self {
        Self { features: Features::of(bits), bits, moves: kernel.moves(bits), turn: Player::First }
    }

    #[inline(always)]
    pub fn played(&self, kernel: impl Kernel, square: u32) -> Self {
        let flips = kernel.flips(self.bits, square);
        let bits = self.bits.flipped(square, flips);
        let features = self.features.played(square, flips);
        Self { features, bits, moves: kernel.moves(bits), turn: self.turn.other() }
    }

    #[inline(always)]
    pub fn passed(&self, kernel: impl Kernel) -> Self {
        let bits = self.bits.passed();
        Self { features: self.features.passed(), bits, moves: kernel.moves(bits), turn: self.turn.other() }
    }
}

/// The rules on [`Node`]s, with one kernel.
pub struct Rules<K> {
    pub kernel: K,
}

/// In the search a move is the number of its square, or this for a pass. A byte is smaller than a [`Move`], and quicker
/// to compare.
pub const PASS: u8 = 64;

pub fn move_of(number: u8) -> Move {
    if number == PASS { Move::Pass } else { Move::Place(Square(number)) }
}

/// The order in which moves are generated: corners first, and last the X- and C-squares, which give corners away.
const STATIC_MOVE_ORDER: [u64; 3] = [bitboard::CORNERS, !(bitboard::CORNERS | X_AND_C_SQUARES), X_AND_C_SQUARES];
const X_AND_C_SQUARES: u64 = 0x42c3_0000_0000_c342;

impl<K: Kernel> Game for Rules<K> {
    type State = Node;
    type Move = u8;
    type Key = Bitboards;

    #[inline(always)]
    fn to_move(&self, node: &Node) -> Player {
        node.turn
    }

    #[inline(always)]
    fn moves(&self, node: &Node, mut emit: impl FnMut(u8)) {
        if node.moves == 0 {
            return emit(PASS);
        }
        for squares in STATIC_MOVE_ORDER {
            bitboard::squares(node.moves & squares).for_each(|square| emit(square as u8));
        }
    }

    #[inline(always)]
    fn play(&self, node: &Node, number: u8) -> Node {
        if number == PASS { node.passed(self.kernel) } else { node.played(self.kernel, number.into()) }
    }

    #[inline(always)]
    fn result(&self, node: &Node) -> Option<i16> {
        if node.moves == 0 && self.kernel.moves(node.bits.passed()) == 0 {
            Some(node.bits.final_margin() as i16)
        } else {
            None
        }
    }

    #[inline(always)]
    fn key(&self, node: &Node) -> Bitboards {
        node.bits
    }

    #[inline(always)]
    fn moves_left(&self, node: &Node) -> Option<u32> {
        Some(node.bits.empties())
    }

    #[inline(always)]
    fn enter<R>(&self, work: impl FnOnce() -> R) -> R {
        self.kernel.enter(work)
    }
}
