//! How many unknown cells lie around each cell, at several ranges, by diffusion around the walls.

use super::cost_map::CostMap;
use crate::grid::Grid;

pub const RANGES: usize = 8;
pub type Ranges = [f32; RANGES];

/// The share of a cell's density that comes from its neighbours. The nearer to 1, the longer the range.
const RATES: Ranges = [0.85, 0.98, 0.6, 0.85, 0.95, 0.99, 0.95, 0.997];
/// How much each watching guard slows the flow through a cell. The first two ranges ignore guards.
const GUARD_RESISTANCES: Ranges = [0.0, 0.0, 5.0, 5.0, 5.0, 5.0, 20.0, 20.0];
/// The Gauss-Seidel sweeps, each way. The first update starts from zero, and each later one from the last.
const FIRST_SWEEPS: usize = 50;
const LATER_SWEEPS: usize = 2;
/// Keeps the logarithm of a density finite.
const MIN_DENSITY: f32 = 1e-3;

#[derive(Clone, Default)]
pub struct Densities(Vec<Ranges>);

/// One cell's equation: its density is `source` plus its neighbours' densities, each times its weight.
struct Equation {
    at: usize,
    source: Ranges,
    weights: [Ranges; 4],
}

impl Densities {
    pub fn update(&mut self, grid: Grid, cost_map: &CostMap) {
        let sweeps = if self.0.is_empty() { FIRST_SWEEPS } else { LATER_SWEEPS };
        self.0.resize(grid.len(), [0.0; RANGES]);
        let conductances: Vec<Ranges> = (cost_map.cells.iter())
            .map(|cell| GUARD_RESISTANCES.map(|resistance| cell.open / (1.0 + resistance * cell.watchers)))
            .collect();
        let equation = |at: usize| {
            let mut weights = grid.beside(at).map(|next| conductances[next]);
            let mut source = [0.0; RANGES];
            for range in 0..RANGES {
                // Walls are reflecting boundaries: what does not flow through a side stays in the cell.
                let mut outflow = 1.0 - RATES[range];
                for side in &mut weights {
                    side[range] = side[range].min(conductances[at][range]) * RATES[range] / 4.0;
                    outflow += side[range];
                }
                weights.iter_mut().for_each(|side| side[range] /= outflow);
                source[range] = (1.0 - RATES[range]) * cost_map.cells[at].unseen / outflow;
            }
            Equation { at, source, weights }
        };
        let equations: Vec<Equation> = cost_map.reachable.iter().copied().map(equation).collect();
        for _ in 0..sweeps {
            equations.iter().chain(equations.iter().rev()).for_each(|equation| self.relax(grid, equation));
        }
    }

    #[inline(always)]
    fn relax(&mut self, grid: Grid, equation: &Equation) {
        let mut density = equation.source;
        for (next, weights) in grid.beside(equation.at).into_iter().zip(&equation.weights) {
            for range in 0..RANGES {
                density[range] += weights[range] * self.0[next][range];
            }
        }
        // A density that decayed for ever would become subnormal, and arithmetic on those is very slow.
        self.0[equation.at] = density.map(|density| density.max(f32::EPSILON));
    }

    /// The densities at `at`, which are all above 0.
    pub fn at(&self, at: usize) -> Ranges {
        self.0[at].map(|density| density + MIN_DENSITY)
    }
}
