//! Measures how far deep searches stray from shallow ones, and fits a [`Spread`] to that.

use std::collections::BTreeMap;

use search_core::{Deadline, Limits};

use super::selfplay::{self, Batch};
use crate::eval::spread::{self, Spread, TERMS};
use crate::eval::{Combiner, Weights};
use crate::{Board, Colour, Engine, Options};

const DEPTH: u32 = 10;
const FEWEST_EMPTIES: u32 = 13;
const MOST_SOLVED_EMPTIES: u32 = 20;
/// With fewer positions, a fit would be worse than none.
const FEWEST_POSITIONS: u64 = 40;
/// Lopsided positions are left out, since no close decision rests on them.
const GREATEST_LEAD: f32 = 24.0;
/// Positions within this many empty squares of one another are pooled.
const BAND: u32 = 4;

/// The values of a position by depth, from 0.
type Values = (u32, Vec<(u32, f64)>);

/// `None` if there are too few `positions`, or the deadline comes.
pub fn measure(weights: &Weights, positions: u64, seed: u64, threads: usize, deadline: &Deadline) -> Option<Spread> {
    if positions < FEWEST_POSITIONS {
        return None;
    }
    let games = Batch { weights, depth: 2, seed: !seed, numbers: 0..2 * positions, deadline }.play(threads, || {})?;
    // Every third is one that can be solved.
    let wanted = (0..).map(|at| {
        FEWEST_EMPTIES + if at % 3 == 0 { at / 3 % (MOST_SOLVED_EMPTIES - FEWEST_EMPTIES + 1) } else { 6 + at % 37 }
    });
    let boards = games.iter().zip(wanted).filter_map(|(game, empties)| {
        let sample =
            selfplay::samples(game).find(|sample| sample.bits.empties() == empties && sample.bits.moves() != 0)?;
        (sample.discs.abs() <= GREATEST_LEAD)
            .then(|| Board::from_sets(sample.bits.own, sample.bits.other, Colour::Black))
    });
    let boards: Vec<_> = boards.take(positions as usize).collect();
    let values = selfplay::in_parallel(
        0..boards.len() as u64,
        threads,
        deadline,
        || {},
        || {
            let options = Options::default().weights(weights.clone()).book(None).full_width().table_bytes(4 << 20);
            let (mut engine, boards) = (Engine::new(options), &boards);
            move |at| values(&mut engine, weights, &boards[at as usize], deadline)
        },
    )?;
    Some(Spread::new([false, true].map(|ends| fit(&values, ends))))
}

fn values(engine: &mut Engine, weights: &Weights, board: &Board, deadline: &Deadline) -> Values {
    let (mut values, limits) = (vec![(0, weights.evaluate(Combiner::Patterns, board))], Limits::none().until(deadline));
    engine.clear();
    engine.set_depth(DEPTH, MOST_SOLVED_EMPTIES);
    engine.analyse(board, 1, &limits, |round| values.push((round.depth, round.discs)));
    (board.empties(), values)
}

/// Least squares on the logarithm of the deviation of each band and pair of depths of one parity.
fn fit(positions: &[Values], ends: bool) -> [f32; TERMS] {
    let mut cells = BTreeMap::<_, (f64, f64, [f64; TERMS])>::new();
    for &(empties, ref values) in positions {
        for (at, &(deep, truth)) in values.iter().enumerate().filter(|(_, value)| (value.0 == empties) == ends) {
            for &(shallow, guess) in values[..at].iter().filter(|value| value.0 == 0 || value.0 % 2 == deep % 2) {
                let (count, squares, terms) = cells.entry((empties / BAND, shallow, deep)).or_default();
                (*count, *squares) = (*count + 1.0, *squares + (truth - guess).powi(2));
                terms.iter_mut().zip(spread::terms(empties, shallow, deep)).for_each(|(sum, term)| *sum += term);
            }
        }
    }
    // The normal equations, with a touch on the diagonal for the terms that the data say nothing of.
    let mut rows: [[f64; TERMS + 1]; TERMS] =
        std::array::from_fn(|row| std::array::from_fn(|at| f64::from(row == at) / 10.0));
    for (count, squares, terms) in cells.into_values() {
        let terms = terms.map(|sum| sum / count);
        let values: Vec<_> = terms.into_iter().chain([(squares / count).max(0.01).ln() / 2.0]).collect();
        for (row, term) in rows.iter_mut().zip(terms) {
            row.iter_mut().zip(&values).for_each(|(sum, value)| *sum += count * term * value);
        }
    }
    for pivot in 0..TERMS {
        let unit = rows[pivot].map(|value| value / rows[pivot][pivot]);
        for row in &mut rows {
            let times = row[pivot];
            row.iter_mut().zip(unit).for_each(|(value, unit)| *value -= times * unit);
        }
        rows[pivot] = unit;
    }
    rows.map(|row| row[TERMS] as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_known_deviation_is_recovered() {
        let positions: Vec<_> =
            (0..400).map(|at| (20 + at % 30, vec![(0, 1.0), (4, if at % 7 < 3 { 4.0 } else { -2.0 })])).collect();
        let spread = Spread::new([fit(&positions, false); 2]);
        assert!((spread.deviations(35, 4)[0] - 3 * crate::eval::UNITS).abs() < 8);
    }
}
