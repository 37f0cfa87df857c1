//! Connect Four on bitboards: seven bits a column, of which the top one stays empty.

use search_core::game::{Evaluator, Game, Player, Round};

pub const BOTTOM: u64 = 0x0000_0408_1020_4081;
pub const BOARD: u64 = BOTTOM * 0x3f;
/// Middle columns take part in more lines, so they come first.
pub const COLUMNS: [u8; 7] = [3, 2, 4, 1, 5, 0, 6];

/// A position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    /// The discs of the side to move.
    pub own: u64,
    /// All the discs.
    pub all: u64,
    is_seconds_turn: bool,
}

impl Grid {
    /// The position after some columns, each a digit counted from `first`; `None` if they are no game.
    pub fn after(columns: &str, first: char) -> Option<Self> {
        columns.chars().try_fold(Self::default(), |grid, digit| {
            let column = u8::try_from(u32::from(digit).checked_sub(first.into())?).ok()?;
            let is_legal = column < 7 && grid.all >> (7 * column + 5) & 1 == 0 && ConnectFour.result(&grid).is_none();
            is_legal.then(|| ConnectFour.play(&grid, column))
        })
    }
}

/// The rules, and an evaluator that counts threats.
#[derive(Clone, Copy)]
pub struct ConnectFour;

/// The empty cells that would give `discs` four in a row.
#[inline]
pub fn threats(discs: u64, all: u64) -> u64 {
    let along = |step: u32| {
        let before = discs << step & discs << (2 * step);
        let after = discs >> step & discs >> (2 * step);
        before & (discs << (3 * step) | discs >> step) | after & (discs >> (3 * step) | discs << step)
    };
    (along(1) | along(6) | along(7) | along(8)) & BOARD & !all
}

impl Game for ConnectFour {
    type State = Grid;
    type Move = u8;
    type Key = u64;

    #[inline]
    fn to_move(&self, grid: &Grid) -> Player {
        if grid.is_seconds_turn { Player::Second } else { Player::First }
    }

    #[inline]
    fn moves(&self, grid: &Grid, emit: impl FnMut(u8)) {
        COLUMNS.into_iter().filter(|column| grid.all >> (7 * column + 5) & 1 == 0).for_each(emit);
    }

    #[inline]
    fn play(&self, grid: &Grid, column: u8) -> Grid {
        Grid {
            own: grid.own ^ grid.all,
            all: grid.all | (grid.all + (1 << (7 * column))),
            is_seconds_turn: !grid.is_seconds_turn,
        }
    }

    #[inline]
    fn result(&self, grid: &Grid) -> Option<i16> {
        let last = grid.own ^ grid.all;
        let fours = |step: u32| (last & last >> step) & (last & last >> step) >> (2 * step);
        if fours(1) | fours(6) | fours(7) | fours(8) != 0 { Some(-1) } else { (grid.all == BOARD).then_some(0) }
    }

    #[inline]
    fn key(&self, grid: &Grid) -> u64 {
        grid.own + grid.all
    }
}

impl Evaluator<ConnectFour> for ConnectFour {
    #[inline]
    fn evaluate(&mut self, _: &ConnectFour, grid: &Grid) -> i32 {
        let merit = |discs: u64| (8 * threats(discs, grid.all).count_ones() + (discs & 0x3f << 21).count_ones()) as i32;
        merit(grid.own) - merit(grid.own ^ grid.all)
    }

    /// Near the leaves, evaluating every move costs more than the better order saves.
    #[inline]
    fn sorting_depth(&self, _: &ConnectFour, _: &Grid, depth: u32) -> Option<u32> {
        (depth >= 4).then_some(0)
    }

    /// At depth 1 the search itself sees a win as soon.
    #[inline]
    fn seeks_decisive_moves(&self, _: &ConnectFour, _: &Grid, depth: u32) -> bool {
        depth >= 2
    }

    /// The evaluation favours whoever moved last, so only odd depths are searched.
    fn next_round(&self, _: &ConnectFour, _: &Grid, last: Round) -> Round {
        Round::new((last.depth + 1) | 1, 0)
    }
}
