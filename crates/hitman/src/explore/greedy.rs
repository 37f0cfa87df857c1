//! The quick policy of the rollouts. It takes a near new view, and prefers cells that would otherwise be left behind.

use super::routes::{COST_SCALE, Path};
use crate::grid::{self, Grid, PackedPose};
use crate::rules::{GUARD_PENALTY, SIGHT_RANGE};
use crate::{Content, Facing};

/// The worth of seeing a cell, by the number of unknown cells beside it.
const WORTH: [f32; 5] = [4.0, 2.2, 1.4, 1.0, 0.8];
/// What is added to the cost of a walk to see a cell, by the same number.
const RELUCTANCE: [u32; 5] = [0, 7, 10, 12, 12];
/// A turn comes before a step, which may leave a cell behind.
const WEIGHT_OF_MOVING: f32 = 0.8;

/// The rest of an exploration, on one sampled map.
pub struct GreedyWalk {
    grid: Grid,
    known: Vec<Option<Content>>,
    costs: Vec<u8>,
    /// The number of cells that are still to be seen.
    left: usize,
    /// The scratch space of the search. Only the cells in the queue have an arrival.
    arrivals: Vec<Arrival>,
    queue: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Arrival {
    cost: u32,
    facing: Facing,
}

fn turns_between(from: Facing, to: Facing) -> u32 {
    [0, 1, 2, 1][(4 + to as usize - from as usize) % 4]
}

impl GreedyWalk {
    pub fn new(grid: Grid) -> Self {
        let arrivals = vec![Arrival { cost: u32::MAX, facing: Facing::North }; grid.len()];
        Self { grid, known: Vec::new(), costs: Vec::new(), left: 0, arrivals, queue: Vec::new() }
    }

    /// Starts again from what is `known`, in which `left` cells are still to be seen.
    pub fn restart(&mut self, known: &[Option<Content>], costs: &[u8], left: usize) {
        known.clone_into(&mut self.known);
        costs.clone_into(&mut self.costs);
        self.left = left;
    }

    /// Follows `first`, and then always goes to a near new view. It returns the total penalty.
    pub fn finish(&mut self, world: &[Content], first: &Path) -> f32 {
        let mut penalty = self.walk(world, &first.states()[1..]);
        let mut pose = *first.end();
        while self.left > 0 {
            if let Some(next) = self.best_neighbour(pose) {
                penalty += self.walk(world, &[next]);
                pose = next;
                continue;
            }
            let Some(view) = self.nearest_view(pose) else { break };
            penalty += self.walk_back(world, pose, view);
            self.look(world, view);
            pose = view;
        }
        penalty as f32 / COST_SCALE as f32
    }

    /// A near view. To be quick, the search keeps only the cheapest arrival in each cell, whatever its facing, and
    /// corrects its labels in a plain queue.
    fn nearest_view(&mut self, from: PackedPose) -> Option<PackedPose> {
        self.queue.drain(..).for_each(|at| self.arrivals[at as usize].cost = u32::MAX);
        let (start, facing) = grid::unpack(from);
        self.arrivals[start] = Arrival { cost: 0, facing };
        self.queue.push(start as u32);
        let mut best = (u32::MAX, None);
        let mut next_in_queue = 0;
        while let Some(&at) = self.queue.get(next_in_queue) {
            next_in_queue += 1;
            let at = at as usize;
            let Arrival { cost, facing } = self.arrivals[at];
            if cost >= best.0 {
                continue;
            }
            for (direction, next) in Facing::ALL.into_iter().zip(self.grid.beside(at)) {
                let turned = cost + turns_between(facing, direction) * u32::from(self.costs[at]);
                if turned < best.0
                    && let Some(target) = self.first_unknown(at, next.wrapping_sub(at))
                {
                    let score = turned + RELUCTANCE[self.unknown_beside(target)];
                    if score < best.0 {
                        best = (score, Some(grid::pack(at, direction)));
                    }
                }
                let arrived = turned + u32::from(self.costs[next]);
                if self.costs[next] > 0 && arrived < self.arrivals[next].cost.min(best.0) {
                    self.arrivals[next] = Arrival { cost: arrived, facing: direction };
                    self.queue.push(next as u32);
                }
            }
        }
        best.1
    }

    #[inline(always)]
    fn first_unknown(&self, mut at: usize, stride: usize) -> Option<usize> {
        for _ in 0..SIGHT_RANGE {
            at = at.wrapping_add(stride);
            if self.known[at] != Some(Content::Empty) {
                return self.known[at].is_none().then_some(at);
            }
        }
        None
    }

    /// The true penalty of the route that the last search found from `from` to `view`.
    fn walk_back(&mut self, world: &[Content], from: PackedPose, view: PackedPose) -> u32 {
        let (mut at, mut leaving) = grid::unpack(view);
        let mut penalty = 0;
        loop {
            let is_start = at == grid::unpack(from).0;
            let arriving = self.arrivals[at].facing;
            penalty += (turns_between(arriving, leaving) + u32::from(!is_start)) * self.stand_in(world, at);
            if is_start {
                return penalty;
            }
            leaving = arriving;
            at = self.grid.next(at, arriving.opposite());
        }
    }

    /// The true cost of an action in `at`, which Hitman knows from now on.
    fn stand_in(&mut self, world: &[Content], at: usize) -> u32 {
        self.costs[at] = self.cost(at, |at| world[at]);
        self.costs[at].into()
    }

    /// The most rewarding view that is one action away, where Hitman is not likely to be watched.
    fn best_neighbour(&self, pose: PackedPose) -> Option<PackedPose> {
        let (here, facing) = grid::unpack(pose);
        let ahead = grid::pack(self.grid.next(here, facing), facing);
        let [(_, right), (_, left)] = grid::turns(pose);
        let mut best = (0.0, None);
        for (next, weight) in [(ahead, WEIGHT_OF_MOVING), (right, 1.0), (left, 1.0)] {
            if (1..=2 * COST_SCALE as u8).contains(&self.costs[grid::unpack(next).0]) {
                let worth = weight * self.worth(next);
                if worth > best.0 {
                    best = (worth, Some(next));
                }
            }
        }
        best.1
    }

    /// The worth of the first unknown cell that `pose` shows, or 0.
    #[inline(always)]
    fn worth(&self, pose: PackedPose) -> f32 {
        let (mut at, facing) = grid::unpack(pose);
        for _ in 0..SIGHT_RANGE {
            at = self.grid.next(at, facing);
            match self.known[at] {
                None => return WORTH[self.unknown_beside(at)],
                Some(Content::Empty) => {}
                Some(_) => break,
            }
        }
        0.0
    }

    #[inline(always)]
    fn unknown_beside(&self, at: usize) -> usize {
        self.grid.beside(at).iter().filter(|&&next| self.known[next].is_none()).count()
    }

    fn walk(&mut self, world: &[Content], poses: &[PackedPose]) -> u32 {
        let mut penalty = 0;
        for &pose in poses {
            penalty += self.stand_in(world, grid::unpack(pose).0);
        }
        poses.last().into_iter().for_each(|&pose| self.look(world, pose));
        penalty
    }

    fn cost(&self, at: usize, content: impl Fn(usize) -> Content) -> u8 {
        (COST_SCALE * (1 + GUARD_PENALTY * self.grid.watchers(at, content).guards)) as u8
    }

    fn look(&mut self, world: &[Content], pose: PackedPose) {
        let (mut at, facing) = grid::unpack(pose);
        for _ in 0..SIGHT_RANGE {
            at = self.grid.next(at, facing);
            if self.known[at].replace(world[at]).is_none() {
                self.left -= 1;
                self.update_costs(world, at);
            }
            if world[at] != Content::Empty {
                break;
            }
        }
    }

    /// Updates the cost of the cell that was just seen or, if it holds a guard, of the cells that the guard watches.
    fn update_costs(&mut self, world: &[Content], seen: usize) {
        let near = if let Content::Guard(looks) = world[seen] { self.grid.next(seen, looks) } else { seen };
        let far = (near != seen && world[near] == Content::Empty).then(|| 2 * near - seen);
        for at in far.into_iter().chain([near]) {
            if self.known[at].is_some_and(Content::is_open) {
                self.costs[at] = self.costs[at].max(self.cost(at, |at| self.known[at].unwrap_or(Content::Empty)));
            }
        }
    }
}
