//! Computes a flow field.

use super::FlowField;
use crate::{Cell, Map, RulesError, SolveError};

impl FlowField {
    /// The field of `goals`. The [checker](crate::check::Checker::field) proves every step of it shortest.
    ///
    /// # Errors
    /// As [`update_unchecked`](Self::update_unchecked), or if the check fails.
    pub fn new(map: &Map, goals: &[Cell]) -> Result<Self, SolveError> {
        let mut field = Self::default();
        field.update_unchecked(map, goals)?;
        map.checker().field(goals, &field)?;
        Ok(field)
    }

    /// Computes the field anew in the same memory, without the check, which takes several times as long. The default
    /// field has no cells.
    ///
    /// # Errors
    /// If there is no goal, or the unit cannot stand at one, and then the field is unchanged. If a cell is too far from
    /// the goals for its cost to be added up, the field is left with no cells.
    pub fn update_unchecked(&mut self, map: &Map, goals: &[Cell]) -> Result<(), RulesError> {
        let grid = map.grid();
        goals.first().ok_or(RulesError::NoExit)?;
        goals.iter().try_for_each(|&goal| grid.check_end(map.unit_size(), "exit", goal))?;
        (self.width, self.height) = (0, 0);
        // The front runs against the units, so the cell that it leaves is the one that they enter.
        self.wavefront.spread(map.graph(), goals, |left, _| left)?;
        (self.width, self.height) = (grid.width(), grid.height());
        self.moves = map.moves();
        Ok(())
    }
}
