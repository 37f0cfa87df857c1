//! The adaptive penalty weights of a timetable's hard constraints.

use search_core::local::{Adaptation, PenaltyWeights};

use super::landscape::Timetable;
use super::prices::Kind;
use super::rounds::Rounds;

/// A figure for each [`Kind`].
pub type ByKind<T> = [T; 4];
pub type Weights = PenaltyWeights<4>;

/// Tuned on ITC2021. A season must be whole only now and then, and one total has no other to be weighed against.
pub const BRISK: ByKind<Adaptation> = [
    Adaptation { satisfied: 0.15, growth: 0.09 },
    Adaptation { satisfied: 0.5, growth: 0.0 },
    Adaptation { satisfied: 0.6, growth: 0.05 },
    Adaptation { satisfied: 0.5, growth: 0.01 },
];
/// For a run that weighs wishes. Prices of meetings that swing less melt less of what it has gained.
pub const GENTLE: ByKind<Adaptation> = [Adaptation { satisfied: 0.25, growth: 0.05 }, BRISK[1], BRISK[2], BRISK[3]];

pub fn for_timetable<R: Rounds>(
    timetable: &mut Timetable<R>,
    levels: ByKind<f64>,
    adaptations: ByKind<Adaptation>,
) -> Weights {
    let mut counts = [0; 4];
    timetable.reprice(|kind, _, _| counts[kind as usize] += 1);
    Weights::new(counts, levels, adaptations)
}

/// Sets the timetable's hard prices, and gives the dearest of a rule that is broken.
#[inline(always)]
pub fn charge<R: Rounds>(weights: &mut Weights, timetable: &mut Timetable<R>) -> i32 {
    let mut update = weights.update();
    let mut dearest = 0;
    timetable.reprice(
        #[inline(always)]
        |kind, price, deviation| {
            price.amount = (update.weigh(kind as usize, deviation) + 0.5) as i16;
            if kind == Kind::Rule && deviation > 0 {
                dearest = dearest.max(price.amount);
            }
        },
    );
    dearest.into()
}
