//! The assignment's plan: one A* to the suit, one to the wire, one to the target and one home.
//!
//! Each leg is priced on the map as it is when the leg begins, and removes a guard only to pass
//! through its cell. That is quick on any map and always finds a way, so it is also what
//! [`plan`](super::plan) falls back on.

use search_core::graph::{Algorithm, Query, StateSpace};

use super::space::Site;
use crate::frame::{self, Stance};
use crate::referee::{EXPOSURE, NEUTRALIZING, WITNESS};
use crate::{Action, Content};

#[derive(Clone, Copy, PartialEq)]
pub enum Suit {
    /// Fetched first, if it can be reached.
    First,
    Never,
}

pub fn plan(site: &Site, suit: Suit, expanded: &mut u64) -> Option<Vec<Action>> {
    let mut walker =
        Walker { site: site.clone(), stance: site.start, is_disguised: false, actions: Vec::new(), expanded };
    if suit == Suit::First && walker.fetch(Content::Suit, Action::TakeSuit).is_some() {
        // Changing before a witness costs more than most missions do.
        let is_private = |&at: &usize| walker.site.frame.watchers(at, |at| walker.site.contents[at]) == (0, 0);
        let private = site.frame.inside().filter(is_private).collect::<Vec<_>>();
        if walker.go_to(&private).is_some() {
            walker.actions.push(Action::PutOnSuit);
            walker.is_disguised = true;
        }
    }
    walker.fetch(Content::Wire, Action::TakeWeapon)?;
    walker.fetch(Content::Target, Action::KillTarget)?;
    walker.go_to(&[site.home()])?;
    Some(walker.actions)
}

struct Walker<'a> {
    site: Site,
    stance: Stance,
    is_disguised: bool,
    actions: Vec<Action>,
    expanded: &'a mut u64,
}

impl Walker<'_> {
    fn fetch(&mut self, thing: Content, deed: Action) -> Option<()> {
        self.go_to(&self.site.frame.inside().filter(|&at| self.site.contents[at] == thing).collect::<Vec<_>>())?;
        self.site.contents[frame::parts(self.stance).0] = Content::Empty;
        self.actions.push(deed);
        Some(())
    }

    /// `goals` are in rising order.
    fn go_to(&mut self, goals: &[usize]) -> Option<()> {
        let (frame, first) = (self.site.frame, *goals.first()?);
        let distance = |&stance: &Stance| {
            let (from, to) = (frame.cell(frame::parts(stance).0), frame.cell(first));
            if goals.len() == 1 { (from.x.abs_diff(to.x) + from.y.abs_diff(to.y)) as u32 } else { 0 }
        };
        let query = Query::new(&*self, self.stance, |&stance| goals.binary_search(&frame::parts(stance).0).is_ok());
        let report = query.heuristic(distance).run(Algorithm::AStar);
        *self.expanded += report.stats.expanded;
        let (stances, actions, _) = report.outcome.solved()?.into_parts();
        for (&stance, action) in stances[1..].iter().zip(actions) {
            let content = &mut self.site.contents[frame::parts(stance).0];
            if content.is_guard() {
                *content = Content::Empty;
                self.actions.push(Action::NeutralizeGuard);
            }
            self.actions.push(action);
            self.stance = stance;
        }
        Some(())
    }
}

impl StateSpace for Walker<'_> {
    type State = Stance;
    type Action = Action;
    type Cost = u32;

    fn successors(&self, &stance: &Stance, mut emit: impl FnMut(Action, Stance, u32)) {
        let (Site { frame, contents, .. }, (here, facing)) = (&self.site, frame::parts(stance));
        let watchers = |at| frame.watchers(at, |at| contents[at]);
        let price = |at| 1 + if self.is_disguised { 0 } else { EXPOSURE * watchers(at).0 };
        let ahead = frame.next(here, facing);
        let removal = match (contents[ahead], watchers(here)) {
            (Content::Guard(looks), (guards, civilians)) if looks != facing.turned(2) => {
                Some(1 + NEUTRALIZING + EXPOSURE * guards + WITNESS * (guards + civilians))
            }
            (content, _) => content.is_open().then_some(0),
        };
        if let Some(removal) = removal {
            emit(Action::Move, frame::stance(ahead, facing), removal + price(ahead));
        }
        frame::turns(stance).into_iter().for_each(|(turn, turned)| emit(turn, turned, price(here)));
    }
}
