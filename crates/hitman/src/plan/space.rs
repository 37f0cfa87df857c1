//! The mission as a state space: where Hitman is, how far he has got, and which cells he has emptied.

use std::cell::{Ref, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use search_core::graph::StateSpace;

use crate::grid::{self, Grid, PackedPose};
use crate::rules::{GUARD_PENALTY, NEUTRALIZE_PENALTY, WITNESS_PENALTY};
use crate::{Action, Content, Map};

/// A map inside its border of walls.
#[derive(Clone)]
pub struct Board {
    pub grid: Grid,
    pub contents: Vec<Content>,
    pub start: PackedPose,
}

impl Board {
    pub fn new(map: &Map) -> Self {
        let grid = Grid { width: map.width(), height: map.height() };
        let contents = grid.surround(Content::Wall, map.contents.iter().copied());
        Self { grid, contents, start: grid.pack(map.start()) }
    }

    pub fn home(&self) -> usize {
        grid::unpack(self.start).0
    }
}

/// The progress of the mission, as three times the job (0 begun, 1 wire taken, 2 target dead) plus
/// the suit (0 lying, 1 taken, 2 worn).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stage(pub u8);

impl Stage {
    pub const COUNT: usize = 9;
    pub const START: Self = Self(0);
    /// The first of the stages at which the target is dead.
    pub const FIRST_FINAL: Self = Self(6);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn job(self) -> u8 {
        self.0 / 3
    }

    pub fn suit(self) -> u8 {
        self.0 % 3
    }

    pub fn is_target_down(self) -> bool {
        self.job() == 2
    }

    pub fn is_disguised(self) -> bool {
        self.suit() == 2
    }

    pub fn next_job(self) -> Option<Self> {
        (self.job() < 2).then_some(Self(self.0 + 3))
    }

    pub fn next_suit(self) -> Option<Self> {
        (self.suit() < 2).then_some(Self(self.0 + 1))
    }

    /// What there is to do on a cell that holds `content`, and the stage after it. A second wire,
    /// suit or target is left alone: emptying a cell only lets the guards see further.
    pub fn interaction(self, content: Content) -> Option<(Action, Self)> {
        match (content, self.job(), self.suit()) {
            (Content::Wire, 0, _) => Some((Action::TakeWeapon, self.next_job()?)),
            (Content::Target, 1, _) => Some((Action::KillTarget, self.next_job()?)),
            (Content::Suit, _, 0) => Some((Action::TakeSuit, self.next_suit()?)),
            _ => None,
        }
    }
}

/// A search state. Sets of emptied cells are interned, so it takes eight bytes however many people the map has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The packed pose, shifted left by four bits that hold the stage.
    place: u32,
    /// The id of the set of emptied cells.
    emptied: u32,
}

impl State {
    fn new(pose: PackedPose, stage: Stage, emptied: u32) -> Self {
        Self { place: pose << 4 | u32::from(stage.0), emptied }
    }

    pub fn pose(&self) -> PackedPose {
        self.place >> 4
    }

    pub fn stage(&self) -> Stage {
        Stage(self.place as u8 & 15)
    }
}

pub struct Space {
    board: Board,
    sets: RefCell<Interner>,
}

/// Interns each set of emptied cells, as a sorted list.
struct Interner {
    by_id: Vec<Rc<[u16]>>,
    ids: HashMap<Rc<[u16]>, u32>,
}

impl Space {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), sets: RefCell::new(Interner { by_id: vec![Rc::new([])], ids: HashMap::new() }) }
    }

    pub fn start(&self) -> State {
        State::new(self.board.start, Stage::START, 0)
    }

    pub fn is_goal(&self, state: &State) -> bool {
        state.stage().is_target_down() && grid::unpack(state.pose()).0 == self.board.home()
    }

    pub fn emptied(&self, state: &State) -> Ref<'_, Rc<[u16]>> {
        Ref::map(self.sets.borrow(), |sets| &sets.by_id[state.emptied as usize])
    }

    /// The id of the set `emptied` with `at` added.
    fn intern_with(&self, emptied: &[u16], at: usize) -> u32 {
        let mut larger = emptied.to_vec();
        larger.insert(emptied.partition_point(|&other| usize::from(other) < at), at as u16);
        let Interner { by_id, ids } = &mut *self.sets.borrow_mut();
        *ids.entry(larger.into()).or_insert_with_key(|set| {
            by_id.push(Rc::clone(set));
            by_id.len() as u32 - 1
        })
    }
}

impl StateSpace for Space {
    type State = State;
    type Action = Action;
    type Cost = u32;

    fn successors(&self, state: &State, mut emit: impl FnMut(Action, State, u32)) {
        let grid = self.board.grid;
        let stage = state.stage();
        let pose = state.pose();
        let (here, facing) = grid::unpack(pose);
        let emptied = Rc::clone(&self.emptied(state));
        let content = |at: usize| match self.board.contents[at] {
            lasting @ (Content::Empty | Content::Wall) => lasting,
            _ if emptied.contains(&(at as u16)) => Content::Empty,
            other => other,
        };
        let watchers = grid.watchers(here, content);
        let guards = watchers.guards;
        let unless_disguised = |guards: u32| if stage.is_disguised() { 0 } else { GUARD_PENALTY * guards };
        let exposure = GUARD_PENALTY * guards;
        let witnesses = WITNESS_PENALTY * watchers.witnesses();

        let ahead = grid.next(here, facing);
        if content(ahead).is_open() {
            let next = State::new(grid::pack(ahead, facing), stage, state.emptied);
            emit(Action::Move, next, 1 + unless_disguised(grid.watchers(ahead, content).guards));
        }
        for (turn, turned) in grid::turns(pose) {
            emit(turn, State::new(turned, stage, state.emptied), 1 + unless_disguised(guards));
        }
        if let Some((interaction, next)) = stage.interaction(content(here)) {
            let cost = if interaction == Action::KillTarget { unless_disguised(guards) + witnesses } else { exposure };
            emit(interaction, State::new(pose, next, self.intern_with(&emptied, here)), 1 + cost);
        }
        if let Some(dressed) = stage.next_suit().filter(|next| next.is_disguised()) {
            emit(Action::PutOnSuit, State::new(pose, dressed, state.emptied), 1 + exposure + witnesses);
        }
        if let victim @ (Content::Guard(looks) | Content::Civilian(looks)) = content(ahead)
            && looks != facing.opposite()
        {
            let remaining = grid.watchers(here, |at| if at == ahead { Content::Empty } else { content(at) });
            let action = if victim.is_guard() { Action::NeutralizeGuard } else { Action::NeutralizeCivil };
            let next = State::new(pose, stage, self.intern_with(&emptied, ahead));
            emit(action, next, 1 + exposure + NEUTRALIZE_PENALTY + WITNESS_PENALTY * remaining.witnesses());
        }
    }
}
