//! Othello for search-core's alpha-beta: the rules, and all that the engine knows, as its hooks.

use search_core::Stop;
use search_core::game::{Budget, Evaluator, Game, Player, Probe};

use crate::eval::{Combiner, UNITS, Weights};
use crate::{Board, Colour, Move, endgame};

/// More plies than any game has, with its passes.
pub const TO_THE_END: u32 = 128;
/// Rounds stop deepening this far before the end, where going all the way costs about as much.
const LAST_LEAP: u32 = 11;
/// From this depth, moves are sorted by what the position after them looks like.
const LEAST_SORTED_DEPTH: u32 = 3;
const LEAST_PROBED_DEPTH: u32 = 4;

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

pub struct Judge {
    weights: Weights,
    combiner: Combiner,
    is_selective: bool,
}

impl Judge {
    pub fn new(weights: Weights, combiner: Combiner, is_selective: bool) -> Self {
        Self { weights, combiner, is_selective }
    }

    /// The value of `board` after its best-looking move.
    fn one_ply(&self, board: &Board) -> i32 {
        let values = board.expand().map(|(_, child)| -self.weights.units(self.combiner, child.bits));
        values.max().unwrap_or_else(|| board.bits.final_margin() * UNITS)
    }
}

impl Evaluator<Reversi> for Judge {
    const UNITS_A_POINT: Option<i32> = Some(UNITS);
    const TRIES_KILLERS: bool = true;

    #[inline(always)]
    fn evaluate(&mut self, _: &Reversi, board: &Board) -> i32 {
        self.weights.units(self.combiner, board.bits)
    }

    #[inline]
    fn order(&mut self, _: &Reversi, board: &Board, depth: u32, moves: &mut [Move]) -> bool {
        if depth < LEAST_SORTED_DEPTH {
            return false;
        }
        // In a solve, a move that leaves few replies is refuted or confirmed soonest.
        let (reach, per_reply) =
            if depth >= board.empties() { (board.empties().saturating_sub(9), UNITS) } else { (depth, UNITS / 6) };
        let mut keyed = [(0, Move::Pass); 64];
        for (slot, &legal) in keyed.iter_mut().zip(&*moves) {
            let child = board.after(legal);
            let value = if reach >= 7 { self.one_ply(&child) } else { self.weights.units(self.combiner, child.bits) };
            *slot = (value + per_reply * endgame::replies(child.bits), legal);
        }
        keyed[..moves.len()].sort_unstable();
        moves.iter_mut().zip(keyed).for_each(|(slot, (_, legal))| *slot = legal);
        true
    }

    /// The shallow search keeps the deep one's parity, since values swing between odd and even depths.
    #[inline]
    fn probe(&mut self, _: &Reversi, board: &Board, depth: u32) -> Option<Probe> {
        (self.is_selective && depth >= LEAST_PROBED_DEPTH && depth < board.empties()).then(|| {
            let played = 64 - board.empties() as i32;
            Probe { depth: depth / 4 * 2 + depth % 2, margin: 3 * UNITS + played * UNITS / 9 }
        })
    }

    #[inline]
    fn solve(
        &mut self,
        _: &Reversi,
        board: &Board,
        depth: u32,
        (alpha, beta): (i16, i16),
        budget: &mut Budget,
    ) -> Option<Result<i16, Stop>> {
        let window = (i32::from(alpha).max(-65), i32::from(beta).min(65));
        match board.empties() {
            empties if empties > depth => None,
            ..=endgame::MOST_EMPTIES => Some(endgame::solve(board.bits, window, budget).map(|margin| margin as i16)),
            _ => endgame::stability_bound(board.bits, window).map(|bound| Ok(bound as i16)),
        }
    }

    fn next_depth(&self, _: &Reversi, board: &Board, depth: u32) -> u32 {
        if depth > 0 && depth + LAST_LEAP >= board.empties() { TO_THE_END } else { depth + 1 }
    }
}
