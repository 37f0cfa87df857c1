//! The history of percepts, and the cells whose content is certain.

use crate::grid::{self, Grid, PackedPose};
use crate::referee::Status;
use crate::rules::GUARD_PENALTY;
use crate::{Content, Facing};

/// What Hitman perceived while he stood in a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Visit {
    pub heard: usize,
    /// The number of guards who watch the cell. At the start it is unknown until an action has been charged there.
    pub guards: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Memory {
    pub grid: Grid,
    /// The contents that were seen or deduced. The border counts as known walls.
    pub known: Vec<Option<Content>>,
    pub visits: Vec<Option<Visit>>,
    pub guards: usize,
    pub civilians: usize,
    pub pose: PackedPose,
    pub penalty: u64,
}

/// The guards and the civilians whose cells are not known yet.
pub struct PeopleLeft {
    pub guards: usize,
    pub civilians: usize,
}

/// The part of a status that was not known before.
#[derive(Default)]
pub struct Percept {
    pub sightings: Vec<(usize, Content)>,
    pub heard: Option<usize>,
    pub guards: Option<usize>,
}

impl Percept {
    pub fn is_empty(&self) -> bool {
        self.sightings.is_empty() && self.heard.is_none() && self.guards.is_none()
    }
}

/// A line along which a guard might watch a cell: from the cell `guard`, facing `looks`, and perhaps across the
/// unknown cell `between`.
pub struct Sightline {
    pub guard: usize,
    pub looks: Facing,
    pub between: Option<usize>,
}

impl Memory {
    pub fn new(status: &Status) -> Self {
        let grid = Grid { width: status.width, height: status.height };
        Self {
            grid,
            known: grid.surround(Some(Content::Wall), std::iter::repeat(None)),
            visits: vec![None; grid.len()],
            guards: status.guards,
            civilians: status.civilians,
            pose: grid.pack(status.pose),
            penalty: status.penalties,
        }
    }

    pub fn here(&self) -> usize {
        grid::unpack(self.pose).0
    }

    pub fn record(&mut self, status: &Status) -> Percept {
        // An action costs 1, and 5 for each guard who watches the cell that it ends in.
        let rise = status.penalties.checked_sub(self.penalty + 1);
        self.pose = self.grid.pack(status.pose);
        self.penalty = status.penalties;
        let here = self.here();
        let heard = self.visits[here].is_none().then_some(status.hear);
        let mut percept = Percept { heard, ..Percept::default() };
        let visit = self.visits[here].get_or_insert(Visit { heard: status.hear, guards: None });
        percept.guards = rise.filter(|_| visit.guards.is_none()).map(|rise| (rise / u64::from(GUARD_PENALTY)) as usize);
        visit.guards = visit.guards.or(percept.guards);
        for &(cell, content) in &status.vision {
            let at = self.grid.at(cell);
            percept.sightings.extend(self.known[at].replace(content).is_none().then_some((at, content)));
        }
        percept
    }

    pub fn unknown(&self) -> impl Iterator<Item = usize> {
        (0..self.known.len()).filter(|&at| self.known[at].is_none())
    }

    /// The cells that no known wall or guard cuts off from Hitman, in ascending order.
    pub fn maybe_reachable(&self) -> Vec<usize> {
        let may_be_open = |at: usize| self.known[at].is_none_or(Content::is_open);
        let is_reached = self.grid.flood(self.here(), may_be_open);
        (0..is_reached.len()).filter(|&at| is_reached[at]).collect()
    }

    pub fn people_left(&self) -> PeopleLeft {
        let count = |is_one: fn(Content) -> bool| self.known.iter().filter(|known| known.is_some_and(is_one)).count();
        PeopleLeft {
            guards: self.guards.saturating_sub(count(Content::is_guard)),
            civilians: self.civilians.saturating_sub(count(Content::is_civilian)),
        }
    }

    /// Calls `visit` with each line along which `at` is, or may be, watched by a guard.
    #[inline]
    pub fn sightlines(&self, at: usize, mut visit: impl FnMut(Sightline)) {
        for direction in Facing::ALL {
            let near = self.grid.next(at, direction);
            let looks = direction.opposite();
            let may_hold = |at: usize, content| self.known[at].is_none_or(|known| known == content);
            if may_hold(near, Content::Guard(looks)) {
                visit(Sightline { guard: near, looks, between: None });
            }
            if may_hold(near, Content::Empty) && may_hold(self.grid.next(near, direction), Content::Guard(looks)) {
                visit(Sightline {
                    guard: self.grid.next(near, direction),
                    looks,
                    between: Some(near).filter(|&near| self.known[near].is_none()),
                });
            }
        }
    }
}
