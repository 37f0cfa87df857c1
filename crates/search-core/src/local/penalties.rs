//! Adaptive penalty weights. They serve calendar's annealers, and are not an interface.

/// How the weights of one kind of hard constraint adapt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Adaptation {
    /// The share of the time in which the violations of this kind should be within what is allowed.
    pub satisfied: f64,
    /// What a weight gains at each update that finds its constraint violated, as a share of its kind's level.
    pub growth: f32,
}

/// No weight falls below this share of its level, so that a constraint that has long held is not forgotten.
const MIN_SHARE: f32 = 0.8;

/// The weights at which a [`Landscape`](super::Landscape) charges for violated hard constraints.
///
/// Too low, and no solution is feasible; too high, and nothing moves. So each of the `KINDS` of constraint has a
/// level, which is steered until its violations are few often enough, as in strategic oscillation (Glover, 1977).
/// Within a kind, whatever stays violated grows dearer than the rest, which pushes the search out of the place
/// where it is stuck, as in the breakout method (Morris, 1993).
///
/// ```
/// use search_core::local::{Adaptation, PenaltyWeights};
///
/// // Three constraints of one kind, of which the first stays violated.
/// let mut penalties = PenaltyWeights::new([3], [10.0], [Adaptation { satisfied: 0.5, growth: 0.1 }]);
/// let mut weights = [0.0; 3];
/// for _ in 0..20 {
///     let mut update = penalties.update();
///     weights = [1, 0, 0].map(|violation| update.weigh(0, violation));
///     penalties.steer([0.0], 0.01, [100.0]);
/// }
/// assert!(weights[0] > 1.5 * weights[1] && penalties.levels[0] > 10.0);
/// ```
#[derive(Clone, Debug)]
pub struct PenaltyWeights<const KINDS: usize> {
    /// The mean weight of each kind; 0 for a kind without constraints.
    pub levels: [f64; KINDS],
    adaptations: [Adaptation; KINDS],
    /// Each weight as a multiple of its level, in the order of the updates.
    shares: Vec<f32>,
    counts: [f32; KINDS],
    sums: [f32; KINDS],
    violations: [i32; KINDS],
}

impl<const KINDS: usize> PenaltyWeights<KINDS> {
    /// Weights for so many constraints of each kind, all at the level of their kind.
    pub fn new(counts: [usize; KINDS], levels: [f64; KINDS], adaptations: [Adaptation; KINDS]) -> Self {
        let levels = std::array::from_fn(|kind| if counts[kind] > 0 { levels[kind] } else { 0.0 });
        let shares = vec![1.0; counts.iter().sum()];
        let counts = counts.map(|count| count as f32);
        Self { levels, adaptations, shares, counts, sums: counts, violations: [i32::MAX; KINDS] }
    }

    /// The sum of each kind's violations at the last update; `i32::MAX` before the first.
    pub fn violations(&self) -> [i32; KINDS] {
        self.violations
    }

    /// Moves each level by about `step` of itself, towards where its violations are often within `allowed`. Levels
    /// stay between 1 and `highest`.
    #[inline(always)]
    pub fn steer(&mut self, allowed: [f64; KINDS], step: f64, highest: [f64; KINDS]) {
        for kind in (0..KINDS).filter(|&kind| self.counts[kind] > 0.0) {
            let is_within = f64::from(self.violations[kind]) <= allowed[kind];
            let wanted = self.adaptations[kind].satisfied;
            let rise = step * (wanted - f64::from(is_within)) / wanted.sqrt();
            self.levels[kind] = (self.levels[kind] * (1.0 + rise)).max(1.0).min(highest[kind]);
        }
    }

    /// Begins an update, in which every constraint is [weighed](WeightUpdate::weigh), always in the same order.
    #[inline(always)]
    pub fn update(&mut self) -> WeightUpdate<'_, KINDS> {
        let to_mean = std::array::from_fn(|kind| self.counts[kind] / self.sums[kind]);
        self.sums = [0.0; KINDS];
        self.violations = [0; KINDS];
        WeightUpdate {
            levels: self.levels.map(|level| level as f32),
            growth: self.adaptations.map(|adaptation| adaptation.growth),
            to_mean,
            shares: self.shares.iter_mut(),
            sums: &mut self.sums,
            violations: &mut self.violations,
        }
    }
}

/// One pass over the constraints of [`PenaltyWeights`].
#[derive(Debug)]
pub struct WeightUpdate<'a, const KINDS: usize> {
    levels: [f32; KINDS],
    growth: [f32; KINDS],
    to_mean: [f32; KINDS],
    shares: std::slice::IterMut<'a, f32>,
    sums: &'a mut [f32; KINDS],
    violations: &'a mut [i32; KINDS],
}

impl<const KINDS: usize> WeightUpdate<'_, KINDS> {
    /// The new weight of the next constraint, which is of this `kind` and is now violated by so much.
    ///
    /// # Panics
    /// If there is no such kind.
    #[inline(always)]
    pub fn weigh(&mut self, kind: usize, violation: i32) -> f32 {
        let Some(share) = self.shares.next() else { return self.levels[kind] };
        *share = (*share * self.to_mean[kind] + if violation > 0 { self.growth[kind] } else { 0.0 }).max(MIN_SHARE);
        self.sums[kind] += *share;
        self.violations[kind] += violation;
        *share * self.levels[kind]
    }
}
