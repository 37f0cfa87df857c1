//! The puzzle as a state space.

use search_core::graph::StateSpace;

use crate::codec::{Codec, Narrow, Packed};
use crate::{Aim, Board, Direction, Rules};

/// Which positions a search may enter. It never enters a lost one.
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
    pub fn initial_state(&self) -> C::State {
        self.codec.encode(C::UNBROKEN, &self.start, &self.start)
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

    /// The successor by the full rules. It is kept out of line, so that the fast path stays small.
    #[inline(never)]
    fn successor(&self, state: &C::State, board: &Board, direction: Direction) -> Option<C::State> {
        // Each arm passes a constant, so that the inlined tilt is specialised for its direction.
        let (after, caught) = match direction {
            Direction::North => board.apply_tilt(self.rules, Direction::North),
            Direction::East => board.apply_tilt(self.rules, Direction::East),
            Direction::South => board.apply_tilt(self.rules, Direction::South),
            Direction::West => board.apply_tilt(self.rules, Direction::West),
        };
        (!caught && self.admits(&after)).then(|| self.codec.encode(*state, board, &after))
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
        for (direction, fast) in Direction::ALL.into_iter().zip(self.codec.fast_tilts(*state, &board, self.rules)) {
            if let Some(next) = fast.or_else(|| self.successor(state, &board, direction)).filter(|next| next != state) {
                emit(direction, next, 1);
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
    /// Returns `None` if a position does not fit in 64 bits, as under [`objects=all`](crate::Switch::AllObjects) or
    /// with more than 32 blocks of ice. [`solve`](crate::solve) has no such limit.
    pub fn new(start: &Board, rules: Rules, aim: Aim) -> Option<Self> {
        Some(Self(Space { start: *start, rules, scope: Scope::Towards(aim), codec: Narrow::new(start, rules)? }))
    }

    /// The initial state.
    pub fn start(&self) -> Packed {
        self.0.initial_state()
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
