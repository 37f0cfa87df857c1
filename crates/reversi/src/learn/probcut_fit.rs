//! Fits the [error model](crate::eval::probcut) of Multi-ProbCut to some weights.
//!
//! Positions from self-play are searched at every depth without pruning. The errors of shallow scores against deep
//! ones give standard deviations, whose logarithms are fitted by weighted least squares.

use std::collections::BTreeMap;

use search_core::{Deadline, Limits};

use super::sample::samples;
use super::selfplay::Batch;
use super::work::in_parallel;
use crate::eval::probcut::{self, Coefficients, ErrorModel, REGRESSOR_COUNT};
use crate::eval::{Combiner, Weights};
use crate::{Board, Engine, Options};

/// The depth of the games that supply the positions.
const GAME_DEPTH: u32 = 2;
/// The deepest midgame search that is measured. The model extrapolates beyond it.
const MAX_MEASURED_DEPTH: u32 = 10;
/// Smaller endgames belong to the solver, which does not use ProbCut.
const MIN_EMPTIES: u32 = crate::endgame::MAX_EMPTIES + 1;
/// Positions with up to this many empty squares are also solved, which gives the endgame's errors.
const MAX_SOLVED_EMPTIES: u32 = 20;
/// The other positions have from 19 to 55 empty squares.
const MIN_MIDGAME_EMPTIES: u32 = 19;
const MAX_MIDGAME_EMPTIES: u32 = 55;
/// With fewer positions, a fit would be worse than none.
const MIN_POSITIONS: u64 = 40;
/// In discs. More lopsided positions are left out, since no close decision rests on them.
const MAX_MARGIN: f32 = 24.0;
/// Positions are pooled in bands of this many empty squares, so that each variance has enough of them.
const BAND_WIDTH: u32 = 4;
/// The ridge penalty. It keeps the equations solvable when the data say nothing about a regressor.
const RIDGE: f64 = 0.1;
/// In discs squared. It keeps the logarithm finite when all the errors are zero.
const MIN_VARIANCE: f64 = 0.01;

#[derive(Clone, Copy)]
struct DepthScore {
    depth: u32,
    discs: f64,
}

/// The scores of one position by rising depth, beginning with the static evaluation.
struct Measurement {
    empties: u32,
    scores: Vec<DepthScore>,
}

/// Sums over the errors of one band of empty squares and one pair of depths.
#[derive(Default)]
struct Cell {
    count: f64,
    squared_errors: f64,
    regressors: [f64; REGRESSOR_COUNT],
}

/// Returns `None` if there are too few `positions`, or the deadline comes first.
pub fn fit(weights: &Weights, positions: u64, seed: u64, threads: usize, deadline: &Deadline) -> Option<ErrorModel> {
    if positions < MIN_POSITIONS {
        return None;
    }
    // A game gives at most one position, and some give none. The seed differs from that of the training games.
    let batch = Batch { weights, depth: GAME_DEPTH, seed: !seed, numbers: 0..2 * positions, deadline };
    let games = batch.play(threads, || {})?;
    let boards = games.iter().zip((0..).map(empties_to_sample)).filter_map(|(game, empties)| {
        let sample = samples(game).find(|sample| sample.bits.empties() == empties && sample.bits.moves() != 0)?;
        (sample.target.abs() <= MAX_MARGIN).then(|| Board::with_black_to_move(sample.bits))
    });
    let boards: &[Board] = &boards.take(positions as usize).collect::<Vec<_>>();
    let new_worker = || {
        let options = Options::default().weights(weights.clone()).book(None).full_width().table_bytes(4 << 20);
        let mut engine = Engine::new(options.depth(MAX_MEASURED_DEPTH).exact_empties(MAX_SOLVED_EMPTIES));
        move |index| measure(&mut engine, weights, &boards[index as usize], deadline)
    };
    let measurements = in_parallel(0..boards.len() as u64, threads, deadline, || {}, new_worker)?;
    let midgame = regress(&measurements, |depth, empties| depth != empties);
    let endgame = regress(&measurements, |depth, empties| depth == empties);
    Some(ErrorModel::new(midgame, endgame))
}

/// Spreads the positions over the stages of the game. Every third is an endgame that can be solved.
fn empties_to_sample(game: u32) -> u32 {
    if game.is_multiple_of(3) {
        MIN_EMPTIES + game / 3 % (MAX_SOLVED_EMPTIES - MIN_EMPTIES + 1)
    } else {
        MIN_MIDGAME_EMPTIES + game % (MAX_MIDGAME_EMPTIES - MIN_MIDGAME_EMPTIES + 1)
    }
}

fn measure(engine: &mut Engine, weights: &Weights, board: &Board, deadline: &Deadline) -> Measurement {
    let mut scores = vec![DepthScore { depth: 0, discs: weights.evaluate(Combiner::Patterns, board) }];
    engine.clear();
    engine.analyse(board, 1, &Limits::none().until(deadline), |iteration| {
        scores.push(DepthScore { depth: iteration.depth, discs: iteration.discs });
    });
    Measurement { empties: board.empties(), scores }
}

/// Fits ln(sigma) for the deep searches that `is_included` accepts, given their depth and their empty squares. Each
/// is compared with the static evaluation, and with the shallower searches of the same parity.
fn regress(measurements: &[Measurement], is_included: impl Fn(u32, u32) -> bool) -> Coefficients {
    let mut cells = BTreeMap::<_, Cell>::new();
    for &Measurement { empties, ref scores } in measurements {
        for (index, deep) in scores.iter().enumerate().filter(|(_, deep)| is_included(deep.depth, empties)) {
            let predictors =
                scores[..index].iter().filter(|score| score.depth == 0 || score.depth % 2 == deep.depth % 2);
            for shallow in predictors {
                let cell = cells.entry((empties / BAND_WIDTH, shallow.depth, deep.depth)).or_default();
                cell.count += 1.0;
                cell.squared_errors += (deep.discs - shallow.discs).powi(2);
                add_scaled(&mut cell.regressors, &probcut::regressors(empties, shallow.depth, deep.depth), 1.0);
            }
        }
    }
    let mut equations = [[0.0; REGRESSOR_COUNT + 1]; REGRESSOR_COUNT];
    for (index, equation) in equations.iter_mut().enumerate() {
        equation[index] = RIDGE;
    }
    for cell in cells.into_values() {
        let regressors = cell.regressors.map(|sum| sum / cell.count);
        let log_sigma = (cell.squared_errors / cell.count).max(MIN_VARIANCE).ln() / 2.0;
        let observation = [&regressors[..], &[log_sigma]].concat();
        for (equation, regressor) in equations.iter_mut().zip(regressors) {
            add_scaled(equation, &observation, cell.count * regressor);
        }
    }
    solve(equations)
}

/// Gauss-Jordan elimination. The normal equations are positive definite, so they need no pivoting.
fn solve(mut equations: [[f64; REGRESSOR_COUNT + 1]; REGRESSOR_COUNT]) -> Coefficients {
    for pivot in 0..REGRESSOR_COUNT {
        let pivot_row = equations[pivot].map(|value| value / equations[pivot][pivot]);
        for equation in &mut equations {
            let factor = -equation[pivot];
            add_scaled(equation, &pivot_row, factor);
        }
        equations[pivot] = pivot_row;
    }
    equations.map(|equation| equation[REGRESSOR_COUNT] as f32)
}

fn add_scaled(sums: &mut [f64], values: &[f64], factor: f64) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::SCORE_SCALE;

    #[test]
    fn a_known_deviation_is_recovered() {
        let measurement = |index: u32| {
            let error = if index % 7 < 3 { 3.0 } else { -3.0 };
            let scores = vec![DepthScore { depth: 0, discs: 1.0 }, DepthScore { depth: 4, discs: 1.0 + error }];
            Measurement { empties: 20 + index % 30, scores }
        };
        let coefficients = regress(&(0..400).map(measurement).collect::<Vec<_>>(), |_, _| true);
        let sigma = ErrorModel::new(coefficients, coefficients).sigma(35, 4);
        assert!((i32::from(sigma.static_eval) - 3 * SCORE_SCALE).abs() < 8);
    }
}
