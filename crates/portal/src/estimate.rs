//! A number of tilts that no plan can undercut.
//!
//! One tilt moves the monster in a straight line, so a plan has at least as many tilts as the way
//! to the portal has straight *runs*, if a run may end anywhere and no loose piece is in the way.
//! Until the hammer is taken, the ice is as firm as a wall.

use search_core::graph::{Query, Searcher, space_fn};

use crate::board::{CELLS, MOST_GEMS, cells};
use crate::{Aim, Board, Direction, Rules, Switch};

/// The fewest runs from each cell, if there is a way.
type Runs = [Option<u32>; CELLS];

pub(crate) enum Estimate {
    /// The bonus is wanted, and there are too few gems.
    Hopeless,
    FixedPortal {
        armed: Box<Runs>,
        unarmed: Box<Runs>,
    },
    /// By the portal's cell.
    SlidingPortal(Vec<Runs>),
}

impl Estimate {
    pub fn new(start: &Board, rules: Rules, aim: Aim) -> Self {
        if aim == Aim::Bonus && start.gems() < MOST_GEMS {
            return Self::Hopeless;
        }
        if rules.has(Switch::AllObjects) {
            return Self::SlidingPortal((0..CELLS).map(|portal| runs_to(1 << portal, start.walls)).collect());
        }
        let armed = runs_to(start.portal, start.walls);
        let mut unarmed = runs_to(start.portal, start.walls | start.ice);
        if let Some(onward) = cells(start.hammer).find_map(|hammer| armed[hammer]) {
            for (direct, to_hammer) in unarmed.iter_mut().zip(runs_to(start.hammer, start.walls | start.ice)) {
                // The run that takes the hammer may also be the first of those that follow.
                let by_hammer = to_hammer.map(|runs| (runs + onward).saturating_sub(1));
                *direct = direct.iter().copied().chain(by_hammer).min();
            }
        }
        Self::FixedPortal { armed: armed.into(), unarmed: unarmed.into() }
    }

    /// `None` proves that the aim cannot be met from `board`.
    #[inline]
    pub fn of(&self, board: &Board) -> Option<u32> {
        let monster = board.monster.trailing_zeros() as usize;
        match self {
            Self::Hopeless => None,
            Self::FixedPortal { armed, .. } if board.armed => armed[monster],
            Self::FixedPortal { unarmed, .. } => unarmed[monster],
            // Both may make a run in each tilt but the last, which needs them one run apart.
            Self::SlidingPortal(tables) => {
                tables[board.portal.trailing_zeros() as usize][monster].map(|runs| runs / 2 + runs.min(1))
            }
        }
    }
}

fn runs_to(goal: u64, solid: u64) -> Runs {
    let space = space_fn(|&cell: &u64| {
        let run = move |way: Direction| {
            let step = move |cell: &u64| Some(way.ahead(*cell) & !solid).filter(|&next| next != 0);
            std::iter::successors(step(&cell), step)
        };
        Direction::ALL.into_iter().flat_map(run).map(|next| (next, 1_u32))
    });
    let mut searcher = Searcher::new();
    let reached = searcher.explore(Query::new(&space, goal, |_| false));
    std::array::from_fn(|cell| reached.cost_to(&(1 << cell)))
}
