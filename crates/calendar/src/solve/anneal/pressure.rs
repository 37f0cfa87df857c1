//! The prices of the hard rules, which follow the search.
//!
//! Too low, and no schedule is valid; too high, and nothing moves. So each kind of rule has a level, which
//! rises until its deviation is small enough often enough. Within a kind, whatever is broken grows dearer
//! than the rest, which pushes the search out of the place where it is stuck.

use super::landscape::Timetable;
use super::prices::Kind;
use super::rounds::Rounds;

/// A figure for each [`Kind`].
pub type ByKind<T> = [T; 4];

/// How often each kind's deviation should be within what is allowed.
const OFTEN: ByKind<f64> = [0.15, 0.5, 0.6, 0.5];
/// What a price gains each time that it is found to be paid, and the least that it falls to, as shares of its level.
const GROWTH: ByKind<f32> = [0.09, 0.0, 0.05, 0.01];
const LEAST_SHARE: f32 = 0.8;

pub struct Pressure {
    /// The mean price of each kind.
    pub levels: ByKind<f64>,
    /// Each price as a multiple of its level, in the order in which the timetable shows them.
    shares: Vec<f32>,
    counts: ByKind<f32>,
    sums: ByKind<f32>,
    /// As they were at the last [`charge`](Self::charge).
    pub deviations: ByKind<i32>,
}

impl Pressure {
    pub fn new<R: Rounds>(timetable: &mut Timetable<R>, levels: ByKind<f64>) -> Self {
        let mut counts = [0.0; 4];
        timetable.reprice(|kind, _, _| counts[kind as usize] += 1.0);
        let levels = std::array::from_fn(|kind| if counts[kind] > 0.0 { levels[kind] } else { 0.0 });
        let shares = vec![1.0; counts.iter().sum::<f32>() as usize];
        Self { levels, shares, counts, sums: counts, deviations: [i32::MAX; 4] }
    }

    /// Moves each level by about `step` of itself, towards where its deviation is often within `allowed`.
    #[inline(always)]
    pub fn steer(&mut self, allowed: ByKind<f64>, step: f64, highest: ByKind<f64>) {
        for kind in (0..4).filter(|&kind| self.counts[kind] > 0.0) {
            let (is_within, often) = (f64::from(self.deviations[kind]) <= allowed[kind], OFTEN[kind]);
            let rise = step * (often - f64::from(is_within)) / often.sqrt();
            self.levels[kind] = (self.levels[kind] * (1.0 + rise)).max(1.0).min(highest[kind]);
        }
    }

    /// Sets the timetable's hard prices, and gives the dearest of a rule that is broken.
    #[inline(always)]
    pub fn charge<R: Rounds>(&mut self, timetable: &mut Timetable<R>) -> i32 {
        let to_mean: ByKind<f32> = std::array::from_fn(|kind| self.counts[kind] / self.sums[kind]);
        let (levels, mut shares, mut dearest) = (self.levels.map(|level| level as f32), self.shares.iter_mut(), 0);
        let (mut deviations, mut sums) = ([0; 4], [0.0; 4]);
        timetable.reprice(
            #[inline(always)]
            |kind, price, deviation| {
                let (Some(share), at) = (shares.next(), kind as usize) else { return };
                *share = (*share * to_mean[at] + if deviation > 0 { GROWTH[at] } else { 0.0 }).max(LEAST_SHARE);
                price.amount = (*share * levels[at] + 0.5) as i16;
                (deviations[at], sums[at]) = (deviations[at] + deviation, sums[at] + *share);
                if kind == Kind::Rule && deviation > 0 {
                    dearest = dearest.max(price.amount);
                }
            },
        );
        (self.deviations, self.sums) = (deviations, sums);
        dearest.into()
    }
}
