//! Replaying a plan on the referee, and plain reachability tests. The searches share no logic with this module.

use std::collections::HashSet;

use crate::referee::{Referee, Status};
use crate::rules::SIGHT_RANGE;
use crate::{Action, Cell, Content, Facing, Map, Pose};

/// Actions as the referee played them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Pose,
    steps: Vec<Step>,
}

/// One action of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What was tried.
    pub action: Action,
    /// Whether it succeeded.
    pub ok: bool,
    /// Where Hitman was afterwards.
    pub pose: Pose,
    /// The penalty so far.
    pub penalty: u64,
}

impl Route {
    /// A route with no actions yet.
    pub fn new(start: Pose) -> Self {
        Self { start, steps: Vec::new() }
    }

    /// Adds `action`, to which the referee answered `status`.
    pub fn record(&mut self, action: Action, status: &Status) {
        self.steps.push(Step { action, ok: status.ok, pose: status.pose, penalty: status.penalties });
    }

    /// The actions and their effects.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Where Hitman is after this many actions, or after all if there are fewer.
    pub fn pose_after(&self, actions: usize) -> Pose {
        self.steps[..actions.min(self.steps.len())].last().map_or(self.start, |step| step.pose)
    }

    /// The whole penalty.
    pub fn penalty(&self) -> u64 {
        self.steps.last().map_or(0, |step| step.penalty)
    }

    /// A letter for each action.
    pub fn letters(&self) -> String {
        self.steps.iter().map(|step| step.action.letter()).collect()
    }
}

/// A plan as the referee played it in phase 2.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// Its actions, and what they cost.
    pub route: Route,
    /// Whether it ends at the start, with the target dead.
    pub is_complete: bool,
}

/// Plays `plan` in phase 2.
///
/// ```
/// let replay = hitman::check::replay(&hitman::EXAMPLE.parse()?, &hitman::format::read_plan("MR")?);
/// assert_eq!(replay.route.penalty(), 2);
/// assert!(!replay.is_complete);
/// # Ok::<(), hitman::InputError>(())
/// ```
pub fn replay(map: &Map, plan: &[Action]) -> Replay {
    let mut referee = Referee::new(map.clone());
    let mut route = Route::new(map.start());
    let has_started = referee.start_phase2().is_ok();
    for &action in plan {
        if let Ok(status) = referee.act(action) {
            route.record(action, &status);
        }
    }
    Replay { route, is_complete: has_started && referee.end_phase2().is_some() }
}

/// The cells that Hitman can see in phase 1, or stand on.
pub fn visible_cells(map: &Map) -> HashSet<Cell> {
    let mut visible = walkable(map, |content, _| content.is_open());
    for (cell, direction) in visible.clone().into_iter().flat_map(|cell| Facing::ALL.map(|direction| (cell, direction)))
    {
        for (seen, content) in map.ray(cell, direction).take(SIGHT_RANGE) {
            visible.insert(seen);
            if content != Content::Empty {
                break;
            }
        }
    }
    visible
}

/// Whether some plan completes the mission: whether a wire and a target can be reached, with every
/// guard removed that can be approached from the side or from behind.
pub fn is_solvable(map: &Map) -> bool {
    let reached =
        walkable(map, |content, direction| content != Content::Wall && content != Content::Guard(direction.opposite()));
    [Content::Wire, Content::Target].iter().all(|&thing| reached.iter().any(|&cell| map.get(cell) == Some(thing)))
}

/// A flood fill from the start. `can_enter` gets a cell's content and the direction of the step into it.
fn walkable(map: &Map, can_enter: impl Fn(Content, Facing) -> bool) -> HashSet<Cell> {
    let mut reached = HashSet::from([map.start().cell]);
    let mut stack = vec![map.start().cell];
    while let Some(cell) = stack.pop() {
        for direction in Facing::ALL {
            if let Some((next, content)) = map.ray(cell, direction).next()
                && can_enter(content, direction)
                && reached.insert(next)
            {
                stack.push(next);
            }
        }
    }
    reached
}
