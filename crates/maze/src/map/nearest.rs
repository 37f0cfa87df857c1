//! Where to go when the place that was asked for cannot be reached.

use super::Map;
use crate::{Cell, RulesError};

impl Map {
    /// The cells nearest to `target`, as the crow flies, that can be reached from `start`. That is `target` alone if a route
    /// leads there. Give them all to a [`Solver`](crate::Solver) as its exits, and it goes to the cheapest.
    ///
    /// ```
    /// use maze::{Cell, Map, Maze, Moves};
    ///
    /// let maze: Maze = "S..##E".parse()?;
    /// let map = Map::new(maze.grid().clone(), Moves::Four);
    /// let click = Cell::new(4, 0);
    /// assert_eq!(map.nearest_reachable(maze.start(), click)?, [Cell::new(2, 0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the unit cannot stand at `start`, or `target` is outside the map.
    pub fn nearest_reachable(&self, start: Cell, target: Cell) -> Result<Vec<Cell>, RulesError> {
        let grid = self.grid();
        grid.check_end(self.unit_size(), "start", start)?;
        grid.inside("target", target)?;
        let region = self.regions().of(start);
        let squared =
            |cell: Cell| u64::from(cell.x.abs_diff(target.x)).pow(2) + u64::from(cell.y.abs_diff(target.y)).pow(2);
        let mut nearest = vec![start];
        // Square rings around the target, until one is farther off than the best cell.
        let mut radius = 0_u32;
        while u64::from(radius).pow(2) <= squared(nearest[0]) {
            let span = |centre: u32, side: u32| centre.saturating_sub(radius)..side.min(centre + radius + 1);
            let ends = |centre: u32, side| {
                [centre.wrapping_sub(radius), centre + radius].into_iter().filter(move |&end| end < side)
            };
            let rows =
                ends(target.y, grid.height()).flat_map(|y| span(target.x, grid.width()).map(move |x| Cell::new(x, y)));
            let columns =
                ends(target.x, grid.width()).flat_map(|x| span(target.y, grid.height()).map(move |y| Cell::new(x, y)));
            for cell in rows.chain(columns).filter(|&cell| self.regions().of(cell) == region) {
                if squared(cell) < squared(nearest[0]) {
                    nearest = vec![cell];
                } else if squared(cell) == squared(nearest[0]) && !nearest.contains(&cell) {
                    nearest.push(cell);
                }
            }
            radius += 1;
        }
        Ok(nearest)
    }
}
