//! Walking over the cells that are known to be open, to the stances that show something new.

use std::ops::ControlFlow;

use search_core::graph::{Algorithm, Dense, Event, Indexed, Query, Searcher, StateSpace};

use crate::frame::{self, Frame, Stance};
use crate::referee::SIGHT;
use crate::{Action, Content};

pub type Finder = Searcher<Stance, u32, Dense>;
pub type Path = search_core::graph::Path<Stance, Action, u32>;

/// Prices are in these parts of a penalty point, since some are only expected.
pub const UNIT: u32 = 4;

#[derive(Clone, Copy)]
pub struct Routes<'a> {
    pub frame: Frame,
    pub known: &'a [Option<Content>],
    /// What an action that ends in a cell costs; 0 if Hitman is not known to be able to stand there.
    pub prices: &'a [u8],
}

impl Routes<'_> {
    /// Whether `stance` is sure to show a cell that is not known.
    #[inline]
    pub fn shows_news(&self, stance: Stance) -> bool {
        let (mut at, facing) = frame::parts(stance);
        for _ in 0..SIGHT {
            at = self.frame.next(at, facing);
            if self.known[at] != Some(Content::Empty) {
                return self.known[at].is_none();
            }
        }
        false
    }

    /// The way to the nearest such stance.
    pub fn nearest(&self, finder: &mut Finder, algorithm: Algorithm, from: Stance) -> Option<Path> {
        finder.run(algorithm, Query::new(self, from, |&stance| self.shows_news(stance))).outcome.solved()
    }

    /// The ways to the `count` cheapest such stances that are not reached through another.
    pub fn several(&self, finder: &mut Finder, from: Stance, count: usize) -> Vec<Path> {
        let mut found = Vec::new();
        let ends = EndingAtNews(*self);
        let query = Query::new(&ends, from, |_| false).observer(|event| {
            if let Event::Expanded { state, .. } = event {
                found.extend(self.shows_news(*state).then_some(*state));
            }
            if found.len() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let reached = finder.explore(query);
        found.iter().filter_map(|stance| reached.path_to(stance)).collect()
    }
}

impl StateSpace for Routes<'_> {
    type State = Stance;
    type Action = Action;
    type Cost = u32;

    #[inline(always)]
    fn successors(&self, &stance: &Stance, mut emit: impl FnMut(Action, Stance, u32)) {
        let (here, facing) = frame::parts(stance);
        let ahead = self.frame.next(here, facing);
        if self.prices[ahead] > 0 {
            emit(Action::Move, frame::stance(ahead, facing), self.prices[ahead].into());
        }
        for (turn, turned) in frame::turns(stance) {
            emit(turn, turned, self.prices[here].into());
        }
    }
}

/// [`Routes`] that go no further once they have shown something.
struct EndingAtNews<'a>(Routes<'a>);

impl StateSpace for EndingAtNews<'_> {
    type State = Stance;
    type Action = Action;
    type Cost = u32;

    fn successors(&self, stance: &Stance, emit: impl FnMut(Action, Stance, u32)) {
        if !self.0.shows_news(*stance) {
            self.0.successors(stance, emit);
        }
    }
}

macro_rules! indexed_by_stance {
    ($($space:ty: $prices:expr),*) => {$(
        impl Indexed for $space {
            fn state_count(&self) -> usize {
                4 * $prices(self)
            }

            fn index(&self, &stance: &Stance) -> usize {
                stance as usize
            }

            fn state(&self, index: usize) -> Stance {
                index as Stance
            }
        }
    )*};
}
indexed_by_stance!(Routes<'_>: |routes: &Self| routes.prices.len(), EndingAtNews<'_>: |ends: &Self| ends.0.prices.len());
