//! A Lagrangian relaxation of the people: their cost is moved onto the edges of the mission without people.
//!
//! A plan either leaves a person in place, and pays whenever that person sees Hitman, or pays 21 to neutralize them.
//! So each person gets a Lagrange multiplier on each transition that they would see. The bound stays admissible under
//! two constraints: no multiplier exceeds the real penalty, and no path pays one person more than 21 in all. A shortest
//! relaxed path enters each cell at most once in each stage, so it suffices to bound the sum over each chain of stages.

use super::space::{Board, Stage};
use crate::rules::{GUARD_PENALTY, NEUTRALIZE_PENALTY, WITNESS_PENALTY};
use crate::{Action, Content};

/// Multipliers are fixed-point numbers with this many units to a penalty point.
pub const COST_SCALE: u32 = 32;
/// The least that it costs to neutralize a person, and so the most that their multipliers may add to a path.
const BUDGET: u32 = (1 + NEUTRALIZE_PENALTY) * COST_SCALE;

/// The edges that share a multiplier: at one stage, those that enter a cell, or those that use the item in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition(usize);

impl Transition {
    const PER_CELL: usize = 2 * Stage::COUNT;

    pub fn entry(stage: Stage, at: usize) -> Self {
        Self(at * Self::PER_CELL + usize::from(stage.0))
    }

    pub fn interaction(stage: Stage, at: usize) -> Self {
        Self(Self::entry(stage, at).0 + Stage::COUNT)
    }

    fn stage(self) -> usize {
        self.0 % Stage::COUNT
    }
}

#[derive(Clone)]
struct Multiplier {
    transition: Transition,
    /// The real penalty, which `value` must not exceed.
    max: u32,
    value: u32,
}

#[derive(Clone)]
pub struct Multipliers {
    /// By the person's cell.
    by_person: Vec<Vec<Multiplier>>,
    /// For the person in each cell, the most that their multipliers add to a path from each stage on.
    refunds: Vec<[u32; Stage::COUNT]>,
    /// The sum of everyone's multipliers on each transition.
    totals: Vec<u32>,
}

impl Multipliers {
    /// Multipliers that are all zero.
    pub fn new(board: &Board) -> Self {
        let cells = board.grid.len();
        let by_person = (0..cells).map(|at| multipliers_of(board, at)).collect();
        Self { by_person, refunds: vec![[0; _]; cells], totals: vec![0; cells * Transition::PER_CELL] }
    }

    #[inline(always)]
    pub fn at(&self, transition: Transition) -> u32 {
        self.totals[transition.0]
    }

    /// What to subtract from the bound at `stage` once the person in the cell `person` has been neutralized.
    #[inline(always)]
    pub fn refund(&self, person: usize, stage: Stage) -> u32 {
        self.refunds[person][usize::from(stage.0)]
    }

    /// One subgradient step: raises the multipliers on `transitions`, and then restores each person's budget.
    pub fn raise<'a>(&mut self, transitions: impl Iterator<Item = &'a Transition>, step: u32) {
        let mut is_used = vec![false; self.totals.len()];
        transitions.for_each(|transition| is_used[transition.0] = true);
        self.totals.fill(0);
        for (multipliers, refunds) in
            self.by_person.iter_mut().zip(&mut self.refunds).filter(|(multipliers, _)| !multipliers.is_empty())
        {
            for multiplier in multipliers.iter_mut().filter(|multiplier| is_used[multiplier.transition.0]) {
                multiplier.value = (multiplier.value + step).min(multiplier.max);
            }
            *refunds = fit_to_budget(multipliers);
            multipliers.iter().for_each(|multiplier| self.totals[multiplier.transition.0] += multiplier.value);
        }
    }
}

/// A multiplier for each transition on which the person in `at`, if left in place, is certain to cost something.
fn multipliers_of(board: &Board, at: usize) -> Vec<Multiplier> {
    let person @ (Content::Guard(looks) | Content::Civilian(looks)) = board.contents[at] else { return Vec::new() };
    let near = board.grid.next(at, looks);
    let far = (person.is_guard() && board.contents[near] == Content::Empty).then(|| board.grid.next(near, looks));
    let exposure = if person.is_guard() { GUARD_PENALTY } else { 0 };
    let mut multipliers = Vec::new();
    let mut allow = |transition, max: u32| {
        multipliers.extend((max > 0).then_some(Multiplier { transition, max: max * COST_SCALE, value: 0 }))
    };
    for stage in Stage::all() {
        allow(Transition::entry(stage, at), if person.is_guard() { BUDGET } else { 0 });
        for watched in far.into_iter().chain([near]).filter(|&watched| !board.contents[watched].is_civilian()) {
            allow(Transition::entry(stage, watched), if stage.is_disguised() { 0 } else { exposure });
            if let Some((interaction, _)) = stage.interaction(board.contents[watched]) {
                allow(
                    Transition::interaction(stage, watched),
                    if interaction == Action::KillTarget { WITNESS_PENALTY } else { exposure },
                );
            }
        }
    }
    multipliers
}

/// Lowers the multipliers on the costliest chain of stages, all by the same amount, until every chain is within the
/// budget. It returns the sum along the costliest chain from each stage on.
fn fit_to_budget(multipliers: &mut [Multiplier]) -> [u32; Stage::COUNT] {
    loop {
        let mut onward = [0; Stage::COUNT];
        multipliers.iter().for_each(|multiplier| onward[multiplier.transition.stage()] += multiplier.value);
        let costlier_next = |onward: &[u32], stage: Stage| {
            stage.next_job().into_iter().chain(stage.next_suit()).max_by_key(|next| onward[usize::from(next.0)])
        };
        for stage in Stage::all().rev() {
            onward[usize::from(stage.0)] += costlier_next(&onward, stage).map_or(0, |next| onward[usize::from(next.0)]);
        }
        if onward[0] <= BUDGET {
            return onward;
        }
        let chain: Vec<_> = std::iter::successors(Some(Stage::START), |&stage| costlier_next(&onward, stage)).collect();
        let is_lowered = |multiplier: &Multiplier| {
            multiplier.value > 0 && chain.contains(&Stage(multiplier.transition.stage() as u8))
        };
        let cut = (onward[0] - BUDGET)
            .div_ceil(multipliers.iter().filter(|multiplier| is_lowered(multiplier)).count() as u32);
        multipliers
            .iter_mut()
            .filter(|multiplier| is_lowered(multiplier))
            .for_each(|multiplier| multiplier.value = multiplier.value.saturating_sub(cut));
    }
}
