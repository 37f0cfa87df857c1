//! Checks a flow field against Bellman's equations, which only the true distances satisfy.

use std::f64::consts::SQRT_2;

use super::{Checker, Violation, agree, tolerance};
use crate::{Cell, FlowField};

impl Checker<'_> {
    /// Proves that `field` holds every cell's least cost to `goals`, and a step that achieves it.
    ///
    /// # Errors
    /// The first cell at which it does not.
    pub fn field(&self, goals: &[Cell], field: &FlowField) -> Result<(), Violation> {
        if self.size > 1 {
            return Checker::new(&self.standing_grid(), self.moves).field(goals, field);
        }
        let mut is_goal = vec![false; self.grid.codes().len()];
        for &goal in goals {
            self.cost_at(goal).ok_or(Violation::NotFree(goal))?;
            is_goal[self.grid.index(goal)] = true;
        }
        let distances: Vec<f64> =
            self.grid.bounds().cells().map(|cell| field.distance(cell).unwrap_or(f64::INFINITY)).collect();
        let is_right = |index: usize, cell: Cell| match (distances[index], field.next(cell)) {
            (distance, next) if is_goal[index] => distance == 0.0 && next.is_none(),
            (f64::INFINITY, next) => next.is_none(),
            (distance, Some(next)) => self.step(cell, next).is_ok_and(|step| {
                self.grid.is_free(cell) && agree(distance, step + distances[self.grid.index(next)], 1).is_ok()
            }),
            (_, None) => false,
        };
        for (index, cell) in self.grid.bounds().cells().enumerate() {
            if let Some(wrong) =
                Some(cell).filter(|_| !is_right(index, cell)).or_else(|| self.short_cut_into(cell, &distances))
            {
                return Err(Violation::WrongField(wrong));
            }
        }
        Ok(())
    }

    /// A neighbour whose distance is more than that of a step into `cell` and on from there.
    #[inline]
    fn short_cut_into(&self, cell: Cell, distances: &[f64]) -> Option<Cell> {
        let cost = self.cost_at(cell)?;
        let rest = distances[self.grid.index(cell)];
        let offsets = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        offsets.into_iter().find_map(|(dx, dy)| {
            let from = Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
            let offered = rest + if dx * dy == 0 { cost } else { cost * SQRT_2 };
            let is_short_cut =
                self.grid.is_free(from) && distances[self.grid.index(from)] > offered + tolerance(offered, 1);
            Some(from).filter(|_| is_short_cut && self.step(from, cell).is_ok())
        })
    }
}
