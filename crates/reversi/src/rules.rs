//! The rules of Othello for the generic algorithms of search-core.

use search_core::game::{Game, Player};

use crate::{Board, Colour, Move};

/// The rules, as a [`Game`] of search-core. The [`Engine`](crate::Engine) uses a faster form of them.
///
/// ```
/// use reversi::{Board, Reversi, game};
///
/// assert_eq!(game::perft(&Reversi, &Board::default(), 3), 56);
/// ```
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
        (board.bits.own, board.bits.opponent)
    }
}
