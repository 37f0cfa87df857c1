//! The endgame: with few cells left, their order decides. Each of the nearest sights is tried in
//! worlds drawn from the odds, finishing greedily, and the worse half is dropped after each round.

use search_core::graph::Algorithm;
use search_core::local::Random;

use super::memory::Memory;
use super::odds::Odds;
use super::outlook::Outlook;
use super::routes::{Finder, Path, Routes, UNIT};
use crate::frame::{self, Frame, Stance};
use crate::referee::{EXPOSURE, SIGHT};
use crate::{Action, Content};

pub const MOST_CELLS: usize = 40;
const CANDIDATES: usize = 8;
/// The worlds of the first round; each later one has half as many more.
const WORLDS: usize = 24;

pub fn choose(
    memory: &Memory,
    odds: &Odds,
    outlook: &Outlook,
    finder: &mut Finder,
    random: &mut Random,
) -> Option<Vec<Action>> {
    let routes = outlook.routes(memory);
    let mut candidates: Vec<(u32, Path)> =
        routes.several(finder, memory.stance, CANDIDATES).into_iter().map(|path| (0, path)).collect();
    let mut world: Vec<_> = memory.known.iter().map(|known| known.unwrap_or(Content::Wall)).collect();
    let mut worlds = WORLDS;
    while candidates.len() > 1 {
        for _ in 0..worlds {
            for &at in &outlook.wanted {
                world[at] = if memory.visits[at].is_some() { Content::Empty } else { odds.draw(at, random) };
            }
            for (total, path) in &mut candidates {
                let mut trial = Trial {
                    frame: memory.frame,
                    world: &world,
                    known: memory.known.clone(),
                    prices: routes.prices.to_vec(),
                    left: outlook.wanted.len(),
                };
                *total += trial.finish(path, finder);
            }
        }
        candidates.sort_by_key(|&(total, _)| total);
        candidates.truncate(candidates.len() / 2);
        worlds += worlds / 2;
    }
    Some(candidates.pop()?.1.into_parts().1)
}

/// The rest of an exploration, in one drawn world.
struct Trial<'a> {
    frame: Frame,
    world: &'a [Content],
    known: Vec<Option<Content>>,
    prices: Vec<u8>,
    left: usize,
}

impl Trial<'_> {
    fn finish(&mut self, first: &Path, finder: &mut Finder) -> u32 {
        let (mut penalty, mut stance) = (self.walk(first), *first.end());
        while self.left > 0 {
            let routes = Routes { frame: self.frame, known: &self.known, prices: &self.prices };
            let Some(path) = routes.nearest(finder, Algorithm::Dijkstra, stance) else { break };
            (penalty, stance) = (penalty + self.walk(&path), *path.end());
        }
        penalty
    }

    fn walk(&mut self, path: &Path) -> u32 {
        let mut penalty = 0;
        for &stance in &path.states()[1..] {
            let at = frame::parts(stance).0;
            self.prices[at] = self.price(at, |at| self.world[at]);
            penalty += u32::from(self.prices[at]);
        }
        self.look(*path.end());
        penalty
    }

    fn price(&self, at: usize, content: impl Fn(usize) -> Content) -> u8 {
        (UNIT * (1 + EXPOSURE * self.frame.watchers(at, content).0)) as u8
    }

    fn look(&mut self, stance: Stance) {
        let (mut at, facing) = frame::parts(stance);
        for _ in 0..SIGHT {
            at = self.frame.next(at, facing);
            if self.known[at].replace(self.world[at]).is_none() {
                self.left -= 1;
                self.reprice(at);
            }
            if self.world[at] != Content::Empty {
                break;
            }
        }
    }

    /// Prices the cell that was just seen or, if it holds a guard, the cells that the guard watches.
    fn reprice(&mut self, seen: usize) {
        let near = if let Content::Guard(looks) = self.world[seen] { self.frame.next(seen, looks) } else { seen };
        let far = (near != seen && self.world[near] == Content::Empty).then(|| 2 * near - seen);
        for at in far.into_iter().chain([near]) {
            if self.known[at].is_some_and(Content::is_open) {
                self.prices[at] = self.prices[at].max(self.price(at, |at| self.known[at].unwrap_or(Content::Empty)));
            }
        }
    }
}
