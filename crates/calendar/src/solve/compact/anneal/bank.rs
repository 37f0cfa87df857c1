//! Many bounded counts, side by side in bytes, so that a vector instruction updates and prices 32 at once.

use super::prices::{Kind, Price, Visitor};
use crate::solve::compact::set::Set;

const LANES: usize = 32;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Lanes([i8; LANES]);

/// One bound on the things of some keys in some rounds. What a key stands for is up to the bank's owner.
pub struct Bound {
    pub keys: Vec<u16>,
    pub rounds: Set,
    /// 1 for an upper bound, and -1 for a lower one.
    pub sign: i8,
    pub limit: i8,
    pub price: Price,
}

#[derive(Clone, Default)]
struct Block {
    /// By how much each bound is passed; below 0 if there is room.
    excess: Lanes,
    amounts: [i16; LANES],
}

pub struct Bank {
    blocks: Vec<Block>,
    /// For each block, its lanes of hard rules as bits.
    hard: Vec<u32>,
    /// By key and then by block, what such a thing adds to each excess.
    steps: Vec<Lanes>,
    /// For each round, the blocks that it counts in, and -1 in the lanes that it does.
    rounds: Vec<Vec<(usize, Lanes)>>,
}

impl Bank {
    pub fn new(mut bounds: Vec<Bound>, keys: usize, rounds: usize) -> Self {
        // Bounds on few rounds running come together, so that a round is in few blocks.
        let span = |bound: &Bound| (bound.rounds.iter().next().unwrap_or(0), bound.rounds.iter().last().unwrap_or(0));
        bounds.sort_by_key(|bound| Some(span(bound)).filter(|(first, last)| last - first < bound.rounds.len() + 1));
        let count = bounds.len().div_ceil(LANES);
        let (blocks, steps) = (vec![Block::default(); count], vec![Lanes::default(); keys * count]);
        let mut bank = Self { blocks, hard: vec![0; count], steps, rounds: vec![Vec::new(); rounds] };
        for (block, bounds) in bounds.chunks(LANES).enumerate() {
            for (lane, bound) in bounds.iter().enumerate() {
                bank.blocks[block].excess.0[lane] = -bound.sign * bound.limit;
                bank.blocks[block].amounts[lane] = bound.price.amount;
                bank.hard[block] |= u32::from(bound.price.is_hard) << lane;
                bound.keys.iter().for_each(|&key| bank.steps[usize::from(key) * count + block].0[lane] = bound.sign);
            }
            for (round, touched) in bank.rounds.iter_mut().enumerate() {
                let lanes = std::array::from_fn(|lane| {
                    -i8::from(bounds.get(lane).is_some_and(|bound| bound.rounds.contains(round)))
                });
                touched.extend(lanes.contains(&-1).then_some((block, Lanes(lanes))));
            }
        }
        bank
    }

    pub fn add(&mut self, round: usize, key: usize) {
        for (block, lanes) in &self.rounds[round] {
            let steps = self.steps[key * self.blocks.len() + block];
            (0..LANES).for_each(|lane| {
                let excess = &mut self.blocks[*block].excess.0[lane];
                *excess = excess.wrapping_add(steps.0[lane] & lanes.0[lane]);
            });
        }
    }

    /// Has things of the keys `added` replace those of `removed` in `round`, if it `WRITES`; and gives the rise
    /// in cost, if it `PRICES`.
    #[inline(always)]
    pub fn shift<const PRICES: bool, const WRITES: bool, const N: usize>(
        &mut self,
        round: usize,
        added: [usize; N],
        removed: [usize; N],
    ) -> i32 {
        let (count, mut rises) = (self.blocks.len(), [0_i32; LANES / 4]);
        let row = |key: usize| &self.steps[key * count..][..count];
        let (added, removed) = (added.map(row), removed.map(row));
        for &(at, ref lanes) in &self.rounds[round] {
            let (block, mut step) = (&mut self.blocks[at], [0_i8; LANES]);
            for (added, removed) in added.iter().zip(&removed) {
                for (lane, step) in step.iter_mut().enumerate() {
                    *step = step.wrapping_add(added[at].0[lane]).wrapping_sub(removed[at].0[lane]);
                }
            }
            let (old, mut new, mut worse) = (block.excess.0, [0_i8; LANES], [0_i16; LANES]);
            for lane in 0..LANES {
                new[lane] = old[lane].wrapping_add(step[lane] & lanes.0[lane]);
                worse[lane] = new[lane].max(0).wrapping_sub(old[lane].max(0)).into();
            }
            if PRICES {
                let cost = |lane: usize| i32::from(worse[lane]) * i32::from(block.amounts[lane]);
                for half in [0, LANES / 2] {
                    for (pair, rise) in rises.iter_mut().enumerate() {
                        *rise = rise.wrapping_add(cost(half + 2 * pair).wrapping_add(cost(half + 2 * pair + 1)));
                    }
                }
            }
            if WRITES {
                block.excess.0 = new;
            }
        }
        rises.into_iter().fold(0, i32::wrapping_add)
    }

    #[inline(always)]
    pub fn cost(&self) -> i64 {
        let cost = |block: &Block| {
            (0..LANES).map(|lane| i32::from(block.excess.0[lane].max(0)) * i32::from(block.amounts[lane])).sum::<i32>()
        };
        self.blocks.iter().map(|block| i64::from(cost(block))).sum()
    }

    /// Shows only the hard prices.
    #[inline(always)]
    pub fn visit(&mut self, visitor: &mut impl Visitor) {
        for (block, &(mut hard)) in self.blocks.iter_mut().zip(&self.hard) {
            while hard != 0 {
                let lane = hard.trailing_zeros() as usize;
                let mut price = Price { amount: block.amounts[lane], is_hard: true };
                visitor(Kind::Rule, &mut price, block.excess.0[lane].max(0).into());
                (block.amounts[lane], hard) = (price.amount, hard & (hard - 1));
            }
        }
    }
}
