//! Checks a flow field against Bellman's equations, which only the true distances satisfy.

use super::{Checker, Violation, agree};
use crate::{Cell, FlowField, Terrain};

impl Checker<'_> {
    /// Proves that `field` holds every cell's least cost to `goals`, and a step that achieves it.
    ///
    /// # Errors
    /// The first cell at which it does not.
    pub fn field(&self, goals: &[Cell], field: &FlowField) -> Result<(), Violation> {
        if self.size > 1 {
            // Looks under the unit once for each cell, and not for each step.
            let footprint = |cell| self.cost_at(cell).and_then(|cost| Terrain::new(cost).ok()).unwrap_or(Terrain::WALL);
            return Checker::new(&self.grid.mapped(footprint), self.moves).field(goals, field);
        }
        let mut is_goal = vec![false; self.grid.codes().len()];
        for &goal in goals {
            self.cost_at(goal).ok_or(Violation::NotFree(goal))?;
            is_goal[self.grid.index(goal)] = true;
        }
        let is_right = |cell: Cell| match (field.distance(cell), field.next(cell)) {
            (distance, next) if is_goal[self.grid.index(cell)] => distance == Some(0.0) && next.is_none(),
            (distance, next) if !self.grid.is_free(cell) => distance.is_none() && next.is_none(),
            (Some(distance), Some(next)) => {
                [self.through(field, cell, next), self.least_through_a_neighbour(field, cell)]
                    .iter()
                    .all(|cost| cost.is_some_and(|cost| agree(distance, cost, 1).is_ok()))
            }
            (distance, next) => {
                distance.is_none() && next.is_none() && self.least_through_a_neighbour(field, cell).is_none()
            }
        };
        self.grid.bounds().cells().find(|&cell| !is_right(cell)).map_or(Ok(()), |cell| Err(Violation::WrongField(cell)))
    }

    #[inline]
    fn through(&self, field: &FlowField, cell: Cell, neighbour: Cell) -> Option<f64> {
        Some(field.distance(neighbour)? + self.step(cell, neighbour).ok()?)
    }

    fn least_through_a_neighbour(&self, field: &FlowField, cell: Cell) -> Option<f64> {
        let offsets = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let neighbours =
            offsets.map(|(dx, dy)| Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy)));
        neighbours.into_iter().filter_map(|neighbour| self.through(field, cell, neighbour)).reduce(f64::min)
    }
}
