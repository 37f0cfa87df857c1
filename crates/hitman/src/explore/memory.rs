//! What Hitman has been told, and the cells that he is sure of.

use crate::frame::{self, Frame, Stance};
use crate::referee::{EXPOSURE, Status};
use crate::{Content, Facing};

#[derive(Clone, Copy, Debug, Default)]
pub struct Visit {
    pub heard: usize,
    /// Unknown at the start, until an action has been paid for there.
    pub guards: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Memory {
    pub frame: Frame,
    /// Seen or deduced. The ring is walls.
    pub known: Vec<Option<Content>>,
    pub visits: Vec<Option<Visit>>,
    pub guards: usize,
    pub civilians: usize,
    pub stance: Stance,
    pub penalty: u64,
}

/// What one status added.
#[derive(Default)]
pub struct News {
    pub sightings: Vec<(usize, Content)>,
    pub heard: Option<usize>,
    pub guards: Option<usize>,
}

impl News {
    pub fn is_empty(&self) -> bool {
        self.sightings.is_empty() && self.heard.is_none() && self.guards.is_none()
    }
}

/// A way in which a guard might watch a cell: from `guard`, looking `looks`, perhaps across `between`.
pub struct Sightline {
    pub guard: usize,
    pub looks: Facing,
    pub between: Option<usize>,
}

impl Memory {
    pub fn new(status: &Status) -> Self {
        let frame = Frame { width: status.width, height: status.height };
        Self {
            frame,
            known: frame.surround(Some(Content::Wall), std::iter::repeat(None)),
            visits: vec![None; frame.len()],
            guards: status.guards,
            civilians: status.civilians,
            stance: frame.stance(status.pose),
            penalty: status.penalties,
        }
    }

    pub fn here(&self) -> usize {
        frame::parts(self.stance).0
    }

    pub fn record(&mut self, status: &Status) -> News {
        // An action costs 1, and 5 for each guard who watches the cell that it ends in.
        let rise = status.penalties.checked_sub(self.penalty + 1);
        (self.stance, self.penalty) = (self.frame.stance(status.pose), status.penalties);
        let (here, mut news) = (self.here(), News::default());
        news.heard = self.visits[here].is_none().then_some(status.hear);
        let visit = self.visits[here].get_or_insert(Visit { heard: status.hear, guards: None });
        news.guards = rise.filter(|_| visit.guards.is_none()).map(|rise| (rise / u64::from(EXPOSURE)) as usize);
        visit.guards = visit.guards.or(news.guards);
        for &(cell, content) in &status.vision {
            let at = self.frame.at(cell);
            news.sightings.extend(self.known[at].replace(content).is_none().then_some((at, content)));
        }
        news
    }

    pub fn unknown(&self) -> impl Iterator<Item = usize> {
        (0..self.known.len()).filter(|&at| self.known[at].is_none())
    }

    /// The guards and the civilians whose cells are not known yet.
    pub fn people_left(&self) -> (usize, usize) {
        let count = |is_one: fn(Content) -> bool| self.known.iter().filter(|known| known.is_some_and(is_one)).count();
        (
            self.guards.saturating_sub(count(Content::is_guard)),
            self.civilians.saturating_sub(count(Content::is_civilian)),
        )
    }

    /// Calls `visit` with each line along which `at` is, or may be, watched by a guard.
    #[inline]
    pub fn sightlines(&self, at: usize, mut visit: impl FnMut(Sightline)) {
        for way in Facing::ALL {
            let (near, looks) = (self.frame.next(at, way), way.turned(2));
            let may_hold = |at: usize, content| self.known[at].is_none_or(|known| known == content);
            if may_hold(near, Content::Guard(looks)) {
                visit(Sightline { guard: near, looks, between: None });
            }
            if may_hold(near, Content::Empty) && may_hold(self.frame.next(near, way), Content::Guard(looks)) {
                visit(Sightline {
                    guard: self.frame.next(near, way),
                    looks,
                    between: Some(near).filter(|&near| self.known[near].is_none()),
                });
            }
        }
    }
}
