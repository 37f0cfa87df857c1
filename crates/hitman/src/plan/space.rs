//! The mission as a state space: where Hitman is, how far he has got, and which cells he has emptied.

use std::cell::{Ref, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use search_core::graph::StateSpace;

use crate::frame::{self, Frame, Stance};
use crate::referee::{EXPOSURE, NEUTRALIZING, WITNESS};
use crate::{Action, Content, Map};

/// A map inside its ring of walls.
#[derive(Clone)]
pub struct Site {
    pub frame: Frame,
    pub contents: Vec<Content>,
    pub start: Stance,
}

impl Site {
    pub fn new(map: &Map) -> Self {
        let frame = Frame { width: map.width(), height: map.height() };
        let contents = frame.surround(Content::Wall, map.contents.iter().copied());
        Self { frame, contents, start: frame.stance(map.start()) }
    }

    pub fn home(&self) -> usize {
        frame::parts(self.start).0
    }
}

/// How far the mission has got, as three times the job (0 begun, 1 wire taken, 2 target dead) plus
/// the suit (0 lying, 1 taken, 2 worn).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stage(pub u8);

impl Stage {
    pub const COUNT: usize = 9;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn job(self) -> u8 {
        self.0 / 3
    }

    pub fn suit(self) -> u8 {
        self.0 % 3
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
    pub fn deed(self, content: Content) -> Option<(Action, Self)> {
        match (content, self.job(), self.suit()) {
            (Content::Wire, 0, _) => Some((Action::TakeWeapon, self.next_job()?)),
            (Content::Target, 1, _) => Some((Action::KillTarget, self.next_job()?)),
            (Content::Suit, _, 0) => Some((Action::TakeSuit, self.next_suit()?)),
            _ => None,
        }
    }
}

/// Eight bytes, however many people the map has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The stance, above four bits of stage.
    place: u32,
    /// The number of the set of emptied cells.
    emptied: u32,
}

impl State {
    fn new(stance: Stance, stage: Stage, emptied: u32) -> Self {
        Self { place: stance << 4 | u32::from(stage.0), emptied }
    }

    pub fn stance(&self) -> Stance {
        self.place >> 4
    }

    pub fn stage(&self) -> Stage {
        Stage(self.place as u8 & 15)
    }
}

pub struct Space<'a> {
    site: &'a Site,
    sets: RefCell<Sets>,
}

/// Each set of emptied cells that has been met, in rising order, under a number.
struct Sets {
    by_number: Vec<Rc<[u16]>>,
    numbers: HashMap<Rc<[u16]>, u32>,
}

impl<'a> Space<'a> {
    pub fn new(site: &'a Site) -> Self {
        Self { site, sets: RefCell::new(Sets { by_number: vec![Rc::new([])], numbers: HashMap::new() }) }
    }

    pub fn start(&self) -> State {
        State::new(self.site.start, Stage(0), 0)
    }

    pub fn is_goal(&self, state: &State) -> bool {
        state.stage().job() == 2 && frame::parts(state.stance()).0 == self.site.home()
    }

    pub fn emptied(&self, state: &State) -> Ref<'_, Rc<[u16]>> {
        Ref::map(self.sets.borrow(), |sets| &sets.by_number[state.emptied as usize])
    }

    fn number_with(&self, emptied: &[u16], at: usize) -> u32 {
        let mut larger = emptied.to_vec();
        larger.insert(emptied.partition_point(|&other| usize::from(other) < at), at as u16);
        let Sets { by_number, numbers } = &mut *self.sets.borrow_mut();
        *numbers.entry(larger.into()).or_insert_with_key(|set| {
            by_number.push(Rc::clone(set));
            by_number.len() as u32 - 1
        })
    }
}

impl StateSpace for Space<'_> {
    type State = State;
    type Action = Action;
    type Cost = u32;

    fn successors(&self, state: &State, mut emit: impl FnMut(Action, State, u32)) {
        let (frame, stage, stance) = (self.site.frame, state.stage(), state.stance());
        let ((here, facing), emptied) = (frame::parts(stance), Rc::clone(&self.emptied(state)));
        let content = |at: usize| match self.site.contents[at] {
            lasting @ (Content::Empty | Content::Wall) => lasting,
            _ if emptied.contains(&(at as u16)) => Content::Empty,
            other => other,
        };
        let (guards, civilians) = frame.watchers(here, content);
        let waived = |guards: u32| if stage.is_disguised() { 0 } else { EXPOSURE * guards };
        let (exposure, witnesses) = (EXPOSURE * guards, WITNESS * (guards + civilians));

        let ahead = frame.next(here, facing);
        if content(ahead).is_open() {
            let next = State::new(frame::stance(ahead, facing), stage, state.emptied);
            emit(Action::Move, next, 1 + waived(frame.watchers(ahead, content).0));
        }
        for (turn, turned) in frame::turns(stance) {
            emit(turn, State::new(turned, stage, state.emptied), 1 + waived(guards));
        }
        if let Some((deed, next)) = stage.deed(content(here)) {
            let price = if deed == Action::KillTarget { waived(guards) + witnesses } else { exposure };
            emit(deed, State::new(stance, next, self.number_with(&emptied, here)), 1 + price);
        }
        if let Some(dressed) = stage.next_suit().filter(|next| next.is_disguised()) {
            emit(Action::PutOnSuit, State::new(stance, dressed, state.emptied), 1 + exposure + witnesses);
        }
        if let victim @ (Content::Guard(looks) | Content::Civilian(looks)) = content(ahead)
            && looks != facing.turned(2)
        {
            let (guards, civilians) = frame.watchers(here, |at| if at == ahead { Content::Empty } else { content(at) });
            let action = if victim.is_guard() { Action::NeutralizeGuard } else { Action::NeutralizeCivil };
            let next = State::new(stance, stage, self.number_with(&emptied, ahead));
            emit(action, next, 1 + exposure + NEUTRALIZING + WITNESS * (guards + civilians));
        }
    }
}
