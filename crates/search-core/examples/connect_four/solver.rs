//! Solving Connect Four, by telling the generic search what a player knows: never to lose at once, to make threats
//! first, and that a win cannot come sooner than the discs allow.
//!
//! A score is 0 for a draw, and otherwise 22 less the winner's discs, negative for a loss.

use search_core::game::{AlphaBeta, Budget, Evaluator, Game, Player, Round};
use search_core::{Limits, Stop};

use super::rules::{BOARD, BOTTOM, COLUMNS, ConnectFour, Grid, threats};

/// A solver, which keeps its table from one position to the next.
pub struct Solver(AlphaBeta<SafePlay, SafePlay>);

impl Solver {
    /// A solver with a table of this size.
    pub fn new(table_bytes: usize) -> Self {
        Self(AlphaBeta::new(SafePlay, SafePlay).table_bytes(table_bytes).aspiration(1))
    }

    /// The score of a game that is not over, for the side to move, and the nodes that it took; `None` if it was stopped.
    pub fn score(&mut self, grid: Grid, limits: &Limits) -> Option<(i16, u64)> {
        let position = Position::new(grid, 42 - grid.all.count_ones() as u8);
        if threats(grid.own, grid.all) & playable(grid) != 0 {
            return Some((i16::from(position.empty + 1) / 2, 0));
        }
        let analysis = self.0.search(&position, limits);
        Some((analysis.score().margin().filter(|_| analysis.is_exact())?, analysis.nodes()))
    }
}

/// A position in which the side to move cannot win at once.
#[derive(Clone, Copy)]
struct Position {
    grid: Grid,
    /// The cells that can be played without letting the opponent win at once.
    safe: u64,
    empty: u8,
}

#[inline(always)]
fn playable(grid: Grid) -> u64 {
    (grid.all + BOTTOM) & BOARD
}

#[inline(always)]
fn cells_of(column: u8) -> u64 {
    0x3f << (7 * column)
}

impl Position {
    #[inline(always)]
    fn new(grid: Grid, empty: u8) -> Self {
        let danger = threats(grid.own ^ grid.all, grid.all);
        let forced = playable(grid) & danger;
        let open = if forced == 0 {
            playable(grid)
        } else if forced.is_power_of_two() {
            forced
        } else {
            0
        };
        Self { grid, safe: open & !(danger >> 1), empty }
    }
}

/// The game without the moves that lose at once, and its evaluator.
#[derive(Clone, Copy)]
struct SafePlay;

impl Game for SafePlay {
    type State = Position;
    type Move = u8;
    type Key = u64;

    #[inline(always)]
    fn to_move(&self, position: &Position) -> Player {
        ConnectFour.to_move(&position.grid)
    }

    #[inline(always)]
    fn moves(&self, position: &Position, emit: impl FnMut(u8)) {
        COLUMNS.into_iter().filter(|&column| position.safe & cells_of(column) != 0).for_each(emit);
    }

    #[inline(always)]
    fn play(&self, position: &Position, column: u8) -> Position {
        Position::new(ConnectFour.play(&position.grid, column), position.empty - 1)
    }

    #[inline(always)]
    fn result(&self, position: &Position) -> Option<i16> {
        if position.safe == 0 { Some(-i16::from(position.empty / 2)) } else { (position.empty <= 2).then_some(0) }
    }

    #[inline(always)]
    fn key(&self, position: &Position) -> u64 {
        ConnectFour.key(&position.grid)
    }

    #[inline(always)]
    fn moves_left(&self, position: &Position) -> Option<u32> {
        Some(position.empty.into())
    }
}

impl Evaluator<SafePlay> for SafePlay {
    const UNITS_A_POINT: Option<i32> = Some(1);

    #[inline(always)]
    fn evaluate(&mut self, _: &SafePlay, _: &Position) -> i32 {
        0
    }

    #[inline(always)]
    fn order(&mut self, _: &SafePlay, position: &Position, _: u32, columns: &mut [u8]) -> bool {
        let Grid { own, all, .. } = position.grid;
        let mut merits = [0; 7];
        for at in 0..columns.len() {
            merits[at] = threats(own | position.safe & cells_of(columns[at]), all).count_ones();
            let mut place = at;
            while place > 0 && merits[place - 1] < merits[place] {
                merits.swap(place - 1, place);
                columns.swap(place - 1, place);
                place -= 1;
            }
        }
        true
    }

    #[inline(always)]
    fn seeks_transpositions(&self, _: &SafePlay, _: &Position, depth: u32) -> bool {
        depth >= 14
    }

    /// Neither side can win with its next disc, which bounds the score.
    #[inline(always)]
    fn solve(
        &mut self,
        _: &SafePlay,
        position: &Position,
        _: u32,
        (alpha, beta): (i16, i16),
        _: &mut Budget,
    ) -> Option<Result<i16, Stop>> {
        let most = i16::from(position.empty - 1) / 2;
        let least = -i16::from(position.empty - 2) / 2;
        if most <= alpha { Some(Ok(most)) } else { (least >= beta).then_some(Ok(least)) }
    }

    /// A few short searches find the quick wins, and then one goes to the end.
    fn next_round(&self, _: &SafePlay, position: &Position, last: Round) -> Round {
        let empty = u32::from(position.empty);
        Round::new(if 2 * last.depth < empty { last.depth + 4 } else { empty }, 0)
    }
}
