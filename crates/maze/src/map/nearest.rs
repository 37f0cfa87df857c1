//! Where to go when the place that was asked for cannot be reached.

use super::Map;
use crate::{Cell, RulesError};

impl Map {
    /// The cell nearest to `target`, as the crow flies, that can be reached from `start`. That is `target` itself if a
    /// route leads there. Of equally near cells it is the one nearest to `start`.
    ///
    /// ```
    /// use maze::{Cell, Map, Maze, Moves};
    ///
    /// let maze: Maze = "S..##E".parse()?;
    /// let map = Map::new(maze.grid().clone(), Moves::Four);
    /// let click = Cell::new(4, 0);
    /// assert_eq!(map.nearest_reachable(maze.start(), click)?, Cell::new(2, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the unit cannot stand at `start`, or `target` is outside the map.
    pub fn nearest_reachable(&self, start: Cell, target: Cell) -> Result<Cell, RulesError> {
        let grid = self.grid();
        grid.check_end(self.unit_size(), "start", start)?;
        grid.inside("target", target)?;
        let region = self.regions().of(start);
        let squared = |a: Cell, b: Cell| u64::from(a.x.abs_diff(b.x)).pow(2) + u64::from(a.y.abs_diff(b.y)).pow(2);
        let rank = |cell| (squared(cell, target), squared(cell, start), cell);
        let mut best = rank(start);
        // Square rings around the target, until one is farther off than the best cell.
        let mut radius = 0_u32;
        while u64::from(radius).pow(2) <= best.0 {
            let span = |centre: u32, side: u32| centre.saturating_sub(radius)..side.min(centre + radius + 1);
            let ends = |centre: u32, side| {
                [centre.wrapping_sub(radius), centre + radius].into_iter().filter(move |&end| end < side)
            };
            let rows =
                ends(target.y, grid.height()).flat_map(|y| span(target.x, grid.width()).map(move |x| Cell::new(x, y)));
            let columns =
                ends(target.x, grid.width()).flat_map(|x| span(target.y, grid.height()).map(move |y| Cell::new(x, y)));
            best = rows.chain(columns).filter(|&cell| self.regions().of(cell) == region).map(rank).fold(best, Ord::min);
            radius += 1;
        }
        Ok(best.2)
    }
}
