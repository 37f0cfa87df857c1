//! The assignment's plan: one A* to the suit, one to the wire, one to the target and one home.
//!
//! Each leg is planned on the map as it is when the leg begins, and removes a guard only to pass
//! through its cell. That is quick on any map and always finds a way, so it is also what
//! [`plan`](super::plan) falls back on.

use search_core::graph::{Algorithm, Query, StateSpace};

use super::space::Board;
use crate::grid::{self, PackedPose};
use crate::rules::{GUARD_PENALTY, NEUTRALIZE_PENALTY, WITNESS_PENALTY};
use crate::{Action, Content};

#[derive(Clone, Copy, PartialEq)]
pub enum Suit {
    /// Fetched first, if it can be reached.
    First,
    Never,
}

/// Plans leg by leg, and adds the work to `expanded`. It is `None` if the mission cannot be completed.
pub fn plan(board: &Board, suit: Suit, expanded: &mut u64) -> Option<Vec<Action>> {
    let mut walker =
        Walker { board: board.clone(), pose: board.start, is_disguised: false, actions: Vec::new(), expanded };
    if suit == Suit::First && walker.fetch(Content::Suit, Action::TakeSuit).is_some() {
        // Changing before a witness costs more than most missions do.
        let is_private = |&at: &usize| walker.board.grid.watchers(at, |at| walker.board.contents[at]).witnesses() == 0;
        let private = board.grid.inside().filter(is_private).collect::<Vec<_>>();
        if walker.go_to(&private).is_some() {
            walker.actions.push(Action::PutOnSuit);
            walker.is_disguised = true;
        }
    }
    walker.fetch(Content::Wire, Action::TakeWeapon)?;
    walker.fetch(Content::Target, Action::KillTarget)?;
    walker.go_to(&[board.home()])?;
    Some(walker.actions)
}

struct Walker<'a> {
    board: Board,
    pose: PackedPose,
    is_disguised: bool,
    actions: Vec<Action>,
    expanded: &'a mut u64,
}

impl Walker<'_> {
    fn fetch(&mut self, thing: Content, interaction: Action) -> Option<()> {
        self.go_to(&self.board.grid.inside().filter(|&at| self.board.contents[at] == thing).collect::<Vec<_>>())?;
        self.board.contents[grid::unpack(self.pose).0] = Content::Empty;
        self.actions.push(interaction);
        Some(())
    }

    /// Walks to the nearest of `goals`, which must be sorted. A single goal gets the Manhattan distance as a heuristic.
    fn go_to(&mut self, goals: &[usize]) -> Option<()> {
        let grid = self.board.grid;
        let first = *goals.first()?;
        let distance = |&pose: &PackedPose| {
            let from = grid.cell(grid::unpack(pose).0);
            let to = grid.cell(first);
            if goals.len() == 1 { (from.x.abs_diff(to.x) + from.y.abs_diff(to.y)) as u32 } else { 0 }
        };
        let query = Query::new(&*self, self.pose, |&pose| goals.binary_search(&grid::unpack(pose).0).is_ok());
        let report = query.heuristic(distance).run(Algorithm::AStar);
        *self.expanded += report.stats.expanded;
        let (poses, actions, _) = report.outcome.solved()?.into_parts();
        for (&pose, action) in poses[1..].iter().zip(actions) {
            let content = &mut self.board.contents[grid::unpack(pose).0];
            if content.is_guard() {
                *content = Content::Empty;
                self.actions.push(Action::NeutralizeGuard);
            }
            self.actions.push(action);
            self.pose = pose;
        }
        Some(())
    }
}

impl StateSpace for Walker<'_> {
    type State = PackedPose;
    type Action = Action;
    type Cost = u32;

    fn successors(&self, &pose: &PackedPose, mut emit: impl FnMut(Action, PackedPose, u32)) {
        let Board { grid, contents, .. } = &self.board;
        let (here, facing) = grid::unpack(pose);
        let watchers = |at| grid.watchers(at, |at| contents[at]);
        let cost = |at| 1 + if self.is_disguised { 0 } else { GUARD_PENALTY * watchers(at).guards };
        let ahead = grid.next(here, facing);
        let removal = match contents[ahead] {
            Content::Guard(looks) if looks != facing.opposite() => {
                let watchers = watchers(here);
                Some(1 + NEUTRALIZE_PENALTY + GUARD_PENALTY * watchers.guards + WITNESS_PENALTY * watchers.witnesses())
            }
            content => content.is_open().then_some(0),
        };
        if let Some(removal) = removal {
            emit(Action::Move, grid::pack(ahead, facing), removal + cost(ahead));
        }
        grid::turns(pose).into_iter().for_each(|(turn, turned)| emit(turn, turned, cost(here)));
    }
}
