//! The puzzle as a state space. A state holds only what can change; the rest stays with the space.

use std::hash::Hash;

use search_core::graph::StateSpace;

use crate::board::{CELLS, MOST_GEMS, cells};
use crate::lanes::{self, Lanes};
use crate::tilt::beside;
use crate::{Aim, Board, Direction, Rules, Switch};

const CELL_BITS: u32 = 6;
const RIVAL_AT: u32 = CELL_BITS;
const GEMS_AT: u32 = 2 * CELL_BITS;
const ARMED_AT: u32 = GEMS_AT + MOST_GEMS * CELL_BITS;
/// Above the pieces there is room for the ice or, in a wide state, for the portal.
const REST_AT: u32 = 32;
const MOST_NUMBERED_ICE: u32 = u64::BITS - REST_AT;

/// A way to turn the boards of one game into states and back.
pub(crate) trait Codec {
    type State: Copy + Eq + Hash;

    /// The state before any ice is broken.
    const UNBROKEN: Self::State;

    /// The state of `board`, which follows from the state and board `before`.
    fn encode(&self, before: (Self::State, &Board), board: &Board) -> Self::State;
    fn decode(&self, start: &Board, state: Self::State) -> Board;

    /// For each direction, the state after a tilt in which nothing happens but sliding, if that can
    /// be told quickly.
    #[inline(always)]
    fn plain_tilts(&self, _: Self::State, _: &Board, _: Rules) -> [Option<Self::State>; 4] {
        [None; 4]
    }
}

/// The gems go in rising order, which makes them interchangeable.
#[inline(always)]
fn pack_pieces(board: &Board) -> u64 {
    // An absent piece is written as the last cell, and masked out when it is read.
    let cell = |set: u64| u64::from((set | 1 << 63).trailing_zeros());
    let second = board.gems & board.gems.wrapping_sub(1);
    let third = second & second.wrapping_sub(1);
    let gems = cell(board.gems) | cell(second) << CELL_BITS | cell(third) << (2 * CELL_BITS);
    cell(board.monster) | cell(board.rival) << RIVAL_AT | gems << GEMS_AT | u64::from(board.armed) << ARMED_AT
}

#[inline(always)]
fn unpack_pieces(start: &Board, bits: u64) -> Board {
    let cell = |at: u32, present: bool| u64::from(present) << (bits >> at & 63);
    let second = start.gems & start.gems.wrapping_sub(1);
    let third = second & second.wrapping_sub(1);
    let armed = bits >> ARMED_AT & 1 == 1;
    Board {
        monster: cell(0, true),
        rival: cell(RIVAL_AT, start.rival != 0),
        gems: cell(GEMS_AT, start.gems != 0)
            | cell(GEMS_AT + CELL_BITS, second != 0)
            | cell(GEMS_AT + 2 * CELL_BITS, third != 0),
        hammer: if armed { 0 } else { start.hammer },
        armed,
        ..*start
    }
}

/// 64 bits, with one for each block of ice that the start has.
#[derive(Clone, Debug)]
pub(crate) struct Narrow {
    /// For each four blocks, the cells of every choice among them.
    blocks: [[u64; 16]; MOST_NUMBERED_ICE as usize / 4],
    /// The number of the block in each cell.
    numbers: [u8; CELLS],
    has_all_gems: bool,
}

/// A position of a [`PackedSpace`], in 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Packed(u64);

impl Narrow {
    /// `None` if the ice moves, or there is too much of it to number.
    pub fn new(start: &Board, rules: Rules) -> Option<Self> {
        if rules.has(Switch::AllObjects) || start.ice.count_ones() > MOST_NUMBERED_ICE {
            return None;
        }
        let mut codec = Self { blocks: [[0; _]; _], numbers: [0; _], has_all_gems: start.gems() == MOST_GEMS };
        for (number, cell) in cells(start.ice).enumerate() {
            codec.numbers[cell] = number as u8;
            for (choice, cells) in codec.blocks[number / 4].iter_mut().enumerate() {
                *cells |= (choice as u64 >> (number % 4) & 1) << cell;
            }
        }
        Some(codec)
    }
}

impl Codec for Narrow {
    type State = Packed;

    const UNBROKEN: Packed = Packed(0);

    #[inline(always)]
    fn encode(&self, (Packed(bits), before): (Packed, &Board), board: &Board) -> Packed {
        let broken = cells(before.ice ^ board.ice).fold(bits >> REST_AT, |bits, cell| bits | 1 << self.numbers[cell]);
        Packed(pack_pieces(board) | broken << REST_AT)
    }

    #[inline(always)]
    fn decode(&self, start: &Board, Packed(bits): Packed) -> Board {
        let broken = (0..).zip(&self.blocks).map(|(four, cells)| cells[(bits >> (REST_AT + 4 * four)) as usize & 15]);
        let ice = broken.fold(start.ice, |ice, cells| ice ^ cells);
        Board { ice, ..unpack_pieces(start, bits) }
    }

    #[inline(always)]
    fn plain_tilts(&self, Packed(bits): Packed, board: &Board, rules: Rules) -> [Option<Packed>; 4] {
        if rules.has(Switch::FloorFixtures) || !self.has_all_gems {
            return [None; 4];
        }
        let cell = |at: u32| (bits >> at & 63) as u32;
        let (monster, rival) = (cell(0), cell(RIVAL_AT));
        let (a, b, c) = (cell(GEMS_AT), cell(GEMS_AT + CELL_BITS), cell(GEMS_AT + 2 * CELL_BITS));
        let solid = board.walls | board.ice | board.portal | board.hammer;
        let [monster, a, b, c, rival] = if board.has_rival() {
            lanes::rest([monster, a, b, c, rival], solid)
        } else {
            let [monster, a, b, c] = lanes::rest([monster, a, b, c], solid);
            [monster, a, b, c, u32::MAX]
        };
        // A monster that rests beside none of these has entered, taken and broken nothing.
        let eventful = beside(board.portal | board.hammer | if board.armed { board.ice } else { 0 });
        let mut tilts = [None; 4];
        for (tilt, (lane, step)) in tilts.iter_mut().zip([(0, 8), (8, 1), (16, 8), (24, 1)]) {
            let cell = |lanes: Lanes| u64::from(lanes >> lane & 63);
            let (monster, rival, a, b, c) = (cell(monster), cell(rival), cell(a), cell(b), cell(c));
            let (low, high) = (a.min(b).min(c), a.max(b).max(c));
            let gems = low | (a + b + c - low - high) << CELL_BITS | high << (2 * CELL_BITS);
            let is_plain = (eventful >> monster & 1 == 0) & (monster.abs_diff(rival) != step);
            *tilt = is_plain
                .then_some(Packed(bits >> ARMED_AT << ARMED_AT | monster | rival << RIVAL_AT | gems << GEMS_AT));
        }
        tilts
    }
}

/// 128 bits, which hold any position.
pub(crate) struct Wide;

impl Codec for Wide {
    type State = (u64, u64);

    const UNBROKEN: (u64, u64) = (0, 0);

    #[inline(always)]
    fn encode(&self, _: ((u64, u64), &Board), board: &Board) -> (u64, u64) {
        (pack_pieces(board) | u64::from(board.portal.trailing_zeros()) << REST_AT, board.ice)
    }

    #[inline(always)]
    fn decode(&self, start: &Board, (bits, ice): (u64, u64)) -> Board {
        Board { ice, portal: 1 << (bits >> REST_AT), ..unpack_pieces(start, bits) }
    }
}

/// Which positions a search may enter. Lost ones never are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scope {
    /// Those in play, and the wins that meet this aim.
    Towards(Aim),
    /// Those in play or won, in which the monster has no hammer.
    Unarmed,
    /// Those in play.
    InPlay,
}

#[derive(Clone, Debug)]
pub(crate) struct Space<C> {
    pub start: Board,
    pub rules: Rules,
    pub scope: Scope,
    pub codec: C,
}

impl<C: Codec> Space<C> {
    pub fn first(&self) -> C::State {
        self.codec.encode((C::UNBROKEN, &self.start), &self.start)
    }

    #[inline(always)]
    pub fn board(&self, state: &C::State) -> Board {
        self.codec.decode(&self.start, *state)
    }

    #[inline(always)]
    pub fn admits(&self, board: &Board) -> bool {
        match self.scope {
            Scope::Towards(aim) => !board.is_won() || aim.is_met(board.standing(self.rules)),
            Scope::Unarmed => !board.armed,
            Scope::InPlay => !board.is_won(),
        }
    }

    #[inline(never)]
    fn after(&self, state: &C::State, board: &Board, way: Direction) -> Option<C::State> {
        // Spelt out, so that each tilt is compiled for its direction.
        let (after, caught) = match way {
            Direction::North => board.rolled(self.rules, Direction::North),
            Direction::East => board.rolled(self.rules, Direction::East),
            Direction::South => board.rolled(self.rules, Direction::South),
            Direction::West => board.rolled(self.rules, Direction::West),
        };
        (!caught && self.admits(&after)).then(|| self.codec.encode((*state, board), &after))
    }
}

impl<C: Codec> StateSpace for Space<C> {
    type State = C::State;
    type Action = Direction;
    type Cost = u32;

    #[inline]
    fn successors(&self, state: &C::State, mut emit: impl FnMut(Direction, C::State, u32)) {
        let board = self.board(state);
        if board.is_won() {
            return;
        }
        for (way, plain) in Direction::ALL.into_iter().zip(self.codec.plain_tilts(*state, &board, self.rules)) {
            if let Some(next) = plain.or_else(|| self.after(state, &board, way)).filter(|next| next != state) {
                emit(way, next, 1);
            }
        }
    }
}

/// The puzzle as a [`StateSpace`], for running any search of `search-core`, or of your own.
///
/// Tilts that change nothing, lose, or win without meeting the aim are left out.
///
/// ```
/// use portal::{Aim, PackedSpace, Rules};
/// use search_core::graph::{Algorithm, Query};
///
/// let space = PackedSpace::new(&portal::EXAMPLE.parse()?, Rules::default(), Aim::Portal).unwrap();
/// let report = Query::new(&space, space.start(), |state| space.is_goal(state)).run(Algorithm::Dfs);
/// assert!(report.outcome.solved().unwrap().steps() >= 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PackedSpace(Space<Narrow>);

impl PackedSpace {
    /// `None` if a position does not fit 64 bits: under [`Switch::AllObjects`], or with more than
    /// 32 blocks of ice. [`solve`](crate::solve) has no such limit.
    pub fn new(start: &Board, rules: Rules, aim: Aim) -> Option<Self> {
        Some(Self(Space { start: *start, rules, scope: Scope::Towards(aim), codec: Narrow::new(start, rules)? }))
    }

    /// The first position.
    pub fn start(&self) -> Packed {
        self.0.first()
    }

    /// Whether `state` meets the aim.
    #[inline]
    pub fn is_goal(&self, state: &Packed) -> bool {
        let board = self.0.board(state);
        board.is_won() && self.0.admits(&board)
    }

    /// The board that `state`, a position of this space, stands for.
    pub fn board(&self, state: &Packed) -> Board {
        self.0.board(state)
    }
}

impl StateSpace for PackedSpace {
    type State = Packed;
    type Action = Direction;
    type Cost = u32;

    #[inline]
    fn successors(&self, state: &Packed, emit: impl FnMut(Direction, Packed, u32)) {
        self.0.successors(state, emit);
    }
}
