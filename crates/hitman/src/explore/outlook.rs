//! The map as the explorers plan on it: what each cell is expected to cost, and which are left to see.

use search_core::graph::{Query, Searcher, space_fn};

use super::memory::Memory;
use super::odds::Odds;
use super::routes::{Routes, UNIT};
use super::weights::{Weight, Weights};
use crate::referee::EXPOSURE;

pub struct Outlook {
    /// The unknown cells that are not sealed off.
    pub wanted: Vec<usize>,
    /// The guards that are expected to watch each cell.
    pub watchers: Vec<f32>,
    prices: Vec<u8>,
}

impl Outlook {
    /// Without `odds`, only the guards that are known count.
    pub fn new(memory: &Memory, odds: Option<&Odds>, weights: &Weights) -> Self {
        let frame = memory.frame;
        let steps = space_fn(|&at: &usize| {
            let may_be_open = |&next: &usize| memory.known[next].is_none_or(|content| content.is_open());
            frame.beside(at).into_iter().filter(may_be_open).map(|next| (next, 1_u32))
        });
        let mut outlook = Self { wanted: Vec::new(), watchers: vec![0.0; frame.len()], prices: vec![0; frame.len()] };
        for (at, _) in Searcher::new().explore(Query::new(&steps, memory.here(), |_| false)).iter() {
            outlook.watchers[at] = expected_watchers(memory, odds, weights[Weight::Suspicion], at);
            if memory.known[at].is_some() || memory.visits[at].is_some() {
                outlook.prices[at] = ((1.0 + EXPOSURE as f32 * outlook.watchers[at]) * UNIT as f32).round() as u8;
            }
            outlook.wanted.extend(memory.known[at].is_none().then_some(at));
        }
        outlook
    }

    pub fn routes<'a>(&'a self, memory: &'a Memory) -> Routes<'a> {
        Routes { frame: memory.frame, known: &memory.known, prices: &self.prices }
    }
}

fn expected_watchers(memory: &Memory, odds: Option<&Odds>, suspicion: f32, at: usize) -> f32 {
    if let Some(guards) = memory.visits[at].and_then(|visit| visit.guards) {
        return guards as f32;
    }
    let mut expected = 0.0;
    memory.sightlines(at, |line| {
        let clear = line.between.map_or(1.0, |between| odds.map_or(1.0, |odds| odds.empty(between)));
        let suspected = || odds.map_or(0.0, |odds| suspicion.max(0.0) * odds.guard(line.guard, line.looks));
        expected += clear * if memory.known[line.guard].is_some() { 1.0 } else { suspected() };
    });
    let hidden =
        memory.known[at].map_or(odds.map_or(0.0, |odds| odds.civilian(at)), |content| content.is_civilian().into());
    expected * (1.0 - hidden)
}
