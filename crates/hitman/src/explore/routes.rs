//! Shortest routes, over the cells that are known to be open, to the poses that reveal an unknown cell.

use std::ops::ControlFlow;

use search_core::graph::{Algorithm, Dense, Event, Indexed, Query, Searcher, StateSpace};

use crate::grid::{self, Grid, PackedPose};
use crate::rules::SIGHT_RANGE;
use crate::{Action, Content};

pub type RouteSearcher = Searcher<PackedPose, u32, Dense>;
pub type Path = search_core::graph::Path<PackedPose, Action, u32>;

/// Costs are fixed-point numbers with this many units to a penalty point, because expected penalties are fractions.
pub const COST_SCALE: u32 = 4;

#[derive(Clone, Copy)]
pub struct Routes<'a> {
    pub grid: Grid,
    pub known: &'a [Option<Content>],
    /// What an action that ends in a cell costs; 0 if Hitman is not known to be able to stand there.
    pub costs: &'a [u8],
}

impl Routes<'_> {
    /// Whether `pose` is certain to reveal a cell that is not known.
    #[inline]
    pub fn reveals_unknown(&self, pose: PackedPose) -> bool {
        let (mut at, facing) = grid::unpack(pose);
        for _ in 0..SIGHT_RANGE {
            at = self.grid.next(at, facing);
            if self.known[at] != Some(Content::Empty) {
                return self.known[at].is_none();
            }
        }
        false
    }

    /// The route to the nearest pose that reveals an unknown cell.
    pub fn nearest(&self, searcher: &mut RouteSearcher, algorithm: Algorithm, from: PackedPose) -> Option<Path> {
        searcher.run(algorithm, Query::new(self, from, |&pose| self.reveals_unknown(pose))).outcome.solved()
    }

    /// The routes to the `count` nearest such poses that are not reached through another.
    pub fn several(&self, searcher: &mut RouteSearcher, from: PackedPose, count: usize) -> Vec<Path> {
        let mut found = Vec::new();
        let ends = EndingAtFrontier(*self);
        let query = Query::new(&ends, from, |_| false).observer(|event| {
            if let Event::Expanded { state, .. } = event {
                found.extend(self.reveals_unknown(*state).then_some(*state));
            }
            if found.len() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let reached = searcher.explore(query);
        found.iter().filter_map(|pose| reached.path_to(pose)).collect()
    }
}

impl StateSpace for Routes<'_> {
    type State = PackedPose;
    type Action = Action;
    type Cost = u32;

    #[inline(always)]
    fn successors(&self, &pose: &PackedPose, mut emit: impl FnMut(Action, PackedPose, u32)) {
        let (here, facing) = grid::unpack(pose);
        let ahead = self.grid.next(here, facing);
        if self.costs[ahead] > 0 {
            emit(Action::Move, grid::pack(ahead, facing), self.costs[ahead].into());
        }
        for (turn, turned) in grid::turns(pose) {
            emit(turn, turned, self.costs[here].into());
        }
    }
}

/// [`Routes`] that go no further once they have revealed a cell.
struct EndingAtFrontier<'a>(Routes<'a>);

impl StateSpace for EndingAtFrontier<'_> {
    type State = PackedPose;
    type Action = Action;
    type Cost = u32;

    fn successors(&self, pose: &PackedPose, emit: impl FnMut(Action, PackedPose, u32)) {
        if !self.0.reveals_unknown(*pose) {
            self.0.successors(pose, emit);
        }
    }
}

impl Indexed for Routes<'_> {
    fn state_count(&self) -> usize {
        4 * self.costs.len()
    }

    fn index(&self, &pose: &PackedPose) -> usize {
        pose as usize
    }

    fn state(&self, index: usize) -> PackedPose {
        index as PackedPose
    }
}

impl Indexed for EndingAtFrontier<'_> {
    fn state_count(&self) -> usize {
        self.0.state_count()
    }

    fn index(&self, pose: &PackedPose) -> usize {
        self.0.index(pose)
    }

    fn state(&self, index: usize) -> PackedPose {
        self.0.state(index)
    }
}
