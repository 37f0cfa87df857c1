//! Many bounded counts, side by side in bytes, so that a vector instruction updates and prices 32 at once.

use super::lanes::{Block, Kernel, LANES, Lanes, Rise};
use super::prices::{Kind, Price, Visitor};
use crate::order::OrderByKey;
use crate::solve::compact::set::Set;

/// One bound on the things of some keys in some rounds. What a key stands for is up to the bank's owner.
pub struct Bound {
    pub keys: Vec<u16>,
    pub rounds: Set,
    /// 1 for an upper bound, and -1 for a lower one.
    pub sign: i8,
    pub limit: i8,
    pub price: Price,
}

pub struct Bank {
    blocks: Vec<Block>,
    /// For each block, its lanes of hard rules as bits.
    hard: Vec<u32>,
    /// By key and then by block, what such a thing adds to each excess.
    steps: Vec<Lanes>,
    /// For each round, the blocks that it counts in, and -1 in the lanes that it does.
    rounds: Vec<Vec<(usize, Lanes)>>,
    kernel: Kernel,
}

impl Bank {
    pub fn new(mut bounds: Vec<Bound>, keys: usize, rounds: usize) -> Self {
        // Bounds on few rounds running come together, so that a round is in few blocks.
        let span = |bound: &Bound| (bound.rounds.iter().next().unwrap_or(0), bound.rounds.iter().last().unwrap_or(0));
        bounds.order_by_key(|bound| Some(span(bound)).filter(|(first, last)| last - first < bound.rounds.len() + 1));
        let count = bounds.len().div_ceil(LANES);
        let (blocks, steps) = (vec![Block::default(); count], vec![Lanes::default(); keys * count]);
        let mut bank =
            Self { blocks, hard: vec![0; count], steps, rounds: vec![Vec::new(); rounds], kernel: Kernel::detect() };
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

    /// Has things of the keys `added` replace those of `removed` in `round`, if it `WRITES`; and adds the rise
    /// in cost to `rise`, if it `PRICES`.
    #[inline(always)]
    pub fn shift<const PRICES: bool, const WRITES: bool, const N: usize>(
        &mut self,
        round: usize,
        added: [usize; N],
        removed: [usize; N],
        rise: &mut Rise,
    ) {
        let count = self.blocks.len();
        for &(at, ref mask) in &self.rounds[round] {
            let mut exchanges = [(mask, mask); N];
            for thing in 0..N {
                exchanges[thing] = (&self.steps[added[thing] * count + at], &self.steps[removed[thing] * count + at]);
            }
            self.kernel.shift::<PRICES, WRITES, N>(&mut self.blocks[at], exchanges, mask, rise);
        }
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
