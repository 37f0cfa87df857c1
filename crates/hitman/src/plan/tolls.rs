//! What the people cost at the least, as tolls on an empty map (a Lagrangian relaxation).
//!
//! A plan either leaves a person be, and pays whenever that person sees it, or pays 21 to be rid of
//! them. So a person may take tolls wherever they would see Hitman, each at most that penalty, as
//! long as no way pays them more than 21 in all. A cheapest way through the simpler mission enters
//! each cell at most once a stage, so it is enough to limit their sum over any chain of stages.

use super::space::{Site, Stage};
use crate::referee::{EXPOSURE, NEUTRALIZING, WITNESS};
use crate::{Action, Content};

/// Tolls are counted in these parts of a penalty point.
pub const UNIT: u32 = 32;
const BUDGET: u32 = (1 + NEUTRALIZING) * UNIT;

/// Where a toll is taken: on entering a cell, or on doing what there is to do in it, at one stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate(usize);

impl Gate {
    const A_CELL: usize = 2 * Stage::COUNT;

    pub fn entry(stage: Stage, at: usize) -> Self {
        Self(at * Self::A_CELL + usize::from(stage.0))
    }

    pub fn deed(stage: Stage, at: usize) -> Self {
        Self(Self::entry(stage, at).0 + Stage::COUNT)
    }

    fn stage(self) -> usize {
        self.0 % Stage::COUNT
    }
}

#[derive(Clone)]
struct Toll {
    gate: Gate,
    most: u32,
    amount: u32,
}

#[derive(Clone)]
pub struct Tolls {
    /// By the person's cell.
    by_person: Vec<Vec<Toll>>,
    /// The most that the person in a cell takes from each stage on.
    refunds: Vec<[u32; Stage::COUNT]>,
    /// Everyone's together, by gate.
    totals: Vec<u32>,
}

impl Tolls {
    /// All at nothing.
    pub fn new(site: &Site) -> Self {
        let cells = site.frame.len();
        let by_person = (0..cells).map(|at| possible_tolls(site, at)).collect();
        Self { by_person, refunds: vec![[0; _]; cells], totals: vec![0; cells * Gate::A_CELL] }
    }

    #[inline(always)]
    pub fn at(&self, gate: Gate) -> u32 {
        self.totals[gate.0]
    }

    /// What to take off an estimate at `stage` once the cell `person` is empty.
    #[inline(always)]
    pub fn refund(&self, person: usize, stage: Stage) -> u32 {
        self.refunds[person][usize::from(stage.0)]
    }

    /// Raises the tolls at `gates`, and lowers others where a person's budget demands it.
    pub fn raise<'a>(&mut self, gates: impl Iterator<Item = &'a Gate>, rise: u32) {
        let mut is_used = vec![false; self.totals.len()];
        gates.for_each(|gate| is_used[gate.0] = true);
        self.totals.fill(0);
        for (tolls, refunds) in self.by_person.iter_mut().zip(&mut self.refunds).filter(|(tolls, _)| !tolls.is_empty())
        {
            for toll in tolls.iter_mut().filter(|toll| is_used[toll.gate.0]) {
                toll.amount = (toll.amount + rise).min(toll.most);
            }
            *refunds = fit_to_budget(tolls);
            tolls.iter().for_each(|toll| self.totals[toll.gate.0] += toll.amount);
        }
    }
}

/// The gates at which the person in `at`, if left alone, is sure to cost something.
fn possible_tolls(site: &Site, at: usize) -> Vec<Toll> {
    let person @ (Content::Guard(looks) | Content::Civilian(looks)) = site.contents[at] else { return Vec::new() };
    let near = site.frame.next(at, looks);
    let far = (person.is_guard() && site.contents[near] == Content::Empty).then(|| site.frame.next(near, looks));
    let exposure = if person.is_guard() { EXPOSURE } else { 0 };
    let mut tolls = Vec::new();
    let mut allow = |gate, most: u32| tolls.extend((most > 0).then_some(Toll { gate, most: most * UNIT, amount: 0 }));
    for stage in Stage::all() {
        allow(Gate::entry(stage, at), if person.is_guard() { BUDGET } else { 0 });
        for watched in far.into_iter().chain([near]).filter(|&watched| !site.contents[watched].is_civilian()) {
            allow(Gate::entry(stage, watched), if stage.is_disguised() { 0 } else { exposure });
            if let Some((deed, _)) = stage.deed(site.contents[watched]) {
                allow(Gate::deed(stage, watched), if deed == Action::KillTarget { WITNESS } else { exposure });
            }
        }
    }
    tolls
}

/// Lowers the tolls of the dearest chain of stages, all alike, until every chain is within the
/// budget. Gives the dearest chain's sum from each stage on.
fn fit_to_budget(tolls: &mut [Toll]) -> [u32; Stage::COUNT] {
    loop {
        let mut onward = [0; Stage::COUNT];
        tolls.iter().for_each(|toll| onward[toll.gate.stage()] += toll.amount);
        let dearer_next = |onward: &[u32], stage: Stage| {
            stage.next_job().into_iter().chain(stage.next_suit()).max_by_key(|next| onward[usize::from(next.0)])
        };
        for stage in Stage::all().rev() {
            onward[usize::from(stage.0)] += dearer_next(&onward, stage).map_or(0, |next| onward[usize::from(next.0)]);
        }
        if onward[0] <= BUDGET {
            return onward;
        }
        let chain: Vec<_> = std::iter::successors(Some(Stage(0)), |&stage| dearer_next(&onward, stage)).collect();
        let is_lowered = |toll: &Toll| toll.amount > 0 && chain.contains(&Stage(toll.gate.stage() as u8));
        let cut = (onward[0] - BUDGET).div_ceil(tolls.iter().filter(|toll| is_lowered(toll)).count() as u32);
        tolls.iter_mut().filter(|toll| is_lowered(toll)).for_each(|toll| toll.amount = toll.amount.saturating_sub(cut));
    }
}
