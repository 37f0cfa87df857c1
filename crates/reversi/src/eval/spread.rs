//! How far a deep search strays from a shallow one, which sets the margins of ProbCut.
//!
//! The logarithm of the standard deviation is a sum of [`terms`], each with a fitted weight: one set for
//! searches that stop at a horizon, and one for those that reach the end.

use super::UNITS;

pub const TERMS: usize = 7;
const SIDE: usize = 65;

/// The depth that stands in for `depth` in a search that stops short of the end, or that does not.
/// It keeps the parity, since values swing between odd and even depths.
#[inline(always)]
pub fn shallow_depth(depth: u32, ends: bool) -> u32 {
    let pairs = if ends { depth.saturating_sub(10) / 4 } else { depth / 6 };
    (2 * pairs + depth % 2).min(depth.saturating_sub(2))
}

pub fn terms(empties: u32, shallow: u32, deep: u32) -> [f64; TERMS] {
    let [time, shallow, gap] = [f64::from(empties) / 30.0 - 1.0, f64::from(shallow), f64::from(deep - shallow)];
    match deep < empties {
        true => [1.0, time, time * time, shallow.ln_1p(), gap.ln(), time * shallow.ln_1p(), time * gap.ln()],
        false => [1.0, gap.ln(), shallow.ln_1p(), 0.0, 0.0, 0.0, 0.0],
    }
}

#[derive(Clone)]
pub struct Spread {
    weights: [[f32; TERMS]; 2],
    /// By empty squares and depth, in units: the deviation from the evaluation, and from the shallow search.
    table: Vec<[i16; 2]>,
}

impl Spread {
    pub const BYTES: usize = 2 * TERMS * size_of::<f32>();

    pub fn new(weights: [[f32; TERMS]; 2]) -> Self {
        let deviations = |at: usize| {
            let (empties, deep) = ((at / SIDE) as u32, (at % SIDE) as u32);
            if deep < 2 || deep > empties {
                return [0; 2];
            }
            [0, shallow_depth(deep, deep == empties)].map(|shallow| {
                let terms = terms(empties, shallow, deep).into_iter().zip(weights[usize::from(deep == empties)]);
                let discs = terms.map(|(term, weight)| term * f64::from(weight)).sum::<f64>().exp();
                (discs.clamp(0.25, 64.0) * f64::from(UNITS)) as i16
            })
        };
        Self { weights, table: (0..SIDE * SIDE).map(deviations).collect() }
    }

    /// For weights that have not been measured: six discs everywhere, which prunes little.
    pub fn unfitted() -> Self {
        Self::new([std::array::from_fn(|at| if at == 0 { 1.8 } else { 0.0 }); 2])
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<f32> = bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let weights = numbers.as_chunks().0.try_into().ok()?;
        numbers.iter().all(|number| number.is_finite()).then(|| Self::new(weights))
    }

    pub fn to_bytes(&self) -> impl Iterator<Item = u8> {
        self.weights.into_iter().flatten().flat_map(f32::to_le_bytes)
    }

    #[inline(always)]
    pub fn deviations(&self, empties: u32, depth: u32) -> [i32; 2] {
        self.table[empties as usize * SIDE + depth as usize].map(i32::from)
    }
}
