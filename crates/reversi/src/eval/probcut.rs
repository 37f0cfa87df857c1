//! The error model of Multi-ProbCut: how far a deep search's score lies from a shallow one's.
//!
//! Buro fits a standard deviation, sigma, for each stage of the game and each pair of depths. Here one smooth
//! formula covers them all, so that it extends to depths that are too slow to measure: ln(sigma) is a linear
//! function of the [`regressors`]. Midgame searches and searches to the end each have their own coefficients,
//! which [training](crate::learn) fits and the weights file stores.

use crate::score::SCORE_SCALE;

pub const REGRESSOR_COUNT: usize = 7;
/// Both the empty squares and the depth run from 0 to 64.
const TABLE_SIDE: usize = 65;
/// In discs. These bounds keep the formula sensible far from the depths that it was fitted on.
const MIN_SIGMA: f64 = 0.25;
const MAX_SIGMA: f64 = 64.0;
/// ln(sigma) before any fit. It makes sigma about six discs everywhere, which prunes little.
const UNFITTED_LOG_SIGMA: f32 = 1.8;

pub type Coefficients = [f32; REGRESSOR_COUNT];

/// The depth of the shallow search that predicts one of `depth`: about a third of it in the midgame, and about
/// half of what exceeds 10 in the endgame. It has the same parity, because of the odd-even effect on scores.
/// Depth 1 is predicted by the static evaluation.
#[inline(always)]
pub fn shallow_depth(depth: u32, is_endgame: bool) -> u32 {
    let ply_pairs = if is_endgame { depth.saturating_sub(10) / 4 } else { depth / 6 };
    (2 * ply_pairs + depth % 2).min(depth.saturating_sub(2))
}

/// The terms of the regression, for a search of depth `shallow` that predicts one of depth `deep`.
pub fn regressors(empties: u32, shallow: u32, deep: u32) -> [f64; REGRESSOR_COUNT] {
    // The stage runs from 1 at the start of the game to -1 at its end.
    let stage = f64::from(empties) / 30.0 - 1.0;
    let log_shallow = f64::from(shallow).ln_1p();
    let log_gap = f64::from(deep - shallow).ln();
    // In a search to the end, the depth already gives the stage, so that needs no terms of its own.
    if deep < empties {
        [1.0, stage, stage * stage, log_shallow, log_gap, stage * log_shallow, stage * log_gap]
    } else {
        [1.0, log_gap, log_shallow, 0.0, 0.0, 0.0, 0.0]
    }
}

/// The standard deviations of the errors of two predictions of a deep search, in score units.
#[derive(Clone, Copy, Default)]
pub struct Sigma {
    pub static_eval: i16,
    /// For the search of [`shallow_depth`].
    pub shallow_search: i16,
}

#[derive(Clone)]
pub struct ErrorModel {
    midgame: Coefficients,
    endgame: Coefficients,
    /// The formula's values, by empty squares and then by depth.
    table: Vec<Sigma>,
}

impl ErrorModel {
    pub const BYTES: usize = 2 * size_of::<Coefficients>();

    pub fn new(midgame: Coefficients, endgame: Coefficients) -> Self {
        let entry = |index: usize| {
            let empties = (index / TABLE_SIDE) as u32;
            let deep = (index % TABLE_SIDE) as u32;
            if deep == 0 || deep > empties {
                return Sigma::default();
            }
            let is_endgame = deep == empties;
            let coefficients = if is_endgame { endgame } else { midgame };
            let sigma = |shallow| {
                let terms = regressors(empties, shallow, deep).into_iter().zip(coefficients);
                let discs = terms.map(|(term, coefficient)| term * f64::from(coefficient)).sum::<f64>().exp();
                (discs.clamp(MIN_SIGMA, MAX_SIGMA) * f64::from(SCORE_SCALE)) as i16
            };
            Sigma { static_eval: sigma(0), shallow_search: sigma(shallow_depth(deep, is_endgame)) }
        };
        Self { midgame, endgame, table: (0..TABLE_SIDE * TABLE_SIDE).map(entry).collect() }
    }

    /// The model for weights whose errors have not been measured.
    pub fn unfitted() -> Self {
        let mut coefficients = [0.0; REGRESSOR_COUNT];
        coefficients[0] = UNFITTED_LOG_SIGMA;
        Self::new(coefficients, coefficients)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let values: Vec<f32> = bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let &[midgame, endgame] = values.as_chunks().0 else { return None };
        values.iter().all(|value| value.is_finite()).then(|| Self::new(midgame, endgame))
    }

    pub fn to_bytes(&self) -> impl Iterator<Item = u8> {
        self.midgame.into_iter().chain(self.endgame).flat_map(f32::to_le_bytes)
    }

    #[inline(always)]
    pub fn sigma(&self, empties: u32, depth: u32) -> Sigma {
        self.table[empties as usize * TABLE_SIDE + depth as usize]
    }
}
