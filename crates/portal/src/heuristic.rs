//! An admissible heuristic, from a relaxed problem.
//!
//! In the relaxation the monster moves like a rook: it may stop anywhere on a straight line, and no other sliding piece
//! is in its way. A tilt moves the monster along one line, so a plan has at least as many tilts as the rook needs
//! moves. Until the hammer is taken, ice counts as wall, and afterwards as empty.

use search_core::graph::{Query, Searcher, space_fn};

use crate::board::{CELLS, MAX_GEMS, cells};
use crate::{Aim, Board, Direction, Rules, Switch};

/// The fewest rook moves from each cell to a goal, or `None` where the goal cannot be reached.
type Distances = [Option<u32>; CELLS];

pub(crate) enum Heuristic {
    /// The bonus is wanted, and there are too few gems.
    Unsolvable,
    FixedPortal {
        armed: Box<Distances>,
        unarmed: Box<Distances>,
    },
    /// Under `objects=all`, a table for each cell that the portal may be in.
    SlidingPortal(Vec<Distances>),
}

impl Heuristic {
    pub fn new(start: &Board, rules: Rules, aim: Aim) -> Self {
        if aim == Aim::Bonus && start.gems() < MAX_GEMS {
            return Self::Unsolvable;
        }
        if rules.has(Switch::AllObjects) {
            return Self::SlidingPortal((0..CELLS).map(|portal| rook_distances(1 << portal, start.walls)).collect());
        }
        let armed = rook_distances(start.portal, start.walls);
        let mut unarmed = rook_distances(start.portal, start.walls | start.ice);
        if let Some(onward) = cells(start.hammer).find_map(|hammer| armed[hammer]) {
            for (direct, to_hammer) in unarmed.iter_mut().zip(rook_distances(start.hammer, start.walls | start.ice)) {
                // The move that takes the hammer may also be the first of those that follow.
                let by_hammer = to_hammer.map(|moves| (moves + onward).saturating_sub(1));
                *direct = [*direct, by_hammer].into_iter().flatten().min();
            }
        }
        Self::FixedPortal { armed: armed.into(), unarmed: unarmed.into() }
    }

    /// A lower bound on the tilts from `board`. `None` marks a dead end, from which the aim cannot be met.
    #[inline]
    pub fn evaluate(&self, board: &Board) -> Option<u32> {
        let monster = board.monster.trailing_zeros() as usize;
        match self {
            Self::Unsolvable => None,
            Self::FixedPortal { armed, .. } if board.armed => armed[monster],
            Self::FixedPortal { unarmed, .. } => unarmed[monster],
            // Monster and portal may each make a move in every tilt but the last, which needs them one move apart.
            Self::SlidingPortal(tables) => {
                tables[board.portal.trailing_zeros() as usize][monster].map(|moves| moves / 2 + moves.min(1))
            }
        }
    }
}

/// Searches backwards from `goal`, which gives the same distances because rook moves are reversible.
fn rook_distances(goal: u64, solid: u64) -> Distances {
    let space = space_fn(|&cell: &u64| {
        let ray = move |direction: Direction| {
            let step = move |cell: &u64| Some(direction.ahead(*cell) & !solid).filter(|&next| next != 0);
            std::iter::successors(step(&cell), step)
        };
        Direction::ALL.into_iter().flat_map(ray).map(|next| (next, 1_u32))
    });
    let mut searcher = Searcher::new();
    let reached = searcher.explore(Query::new(&space, goal, |_| false));
    std::array::from_fn(|cell| reached.cost_to(&(1 << cell)))
}
