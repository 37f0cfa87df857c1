//! Precomputed jump distances (JPS+), in two bytes for each cell and direction.
//!
//! An entry depends only on the next cell in its direction. The table is built by applying that recurrence backwards
//! from the far edge, and repaired by applying it backwards from a change until an entry stays the same.

use crate::Cell;
use crate::direction::Direction;
use crate::grid_graph::GridGraph;
use crate::pruning::{Jump, Jumps, forced_neighbours, scan_directions, scans_of, sweep_directions};
use crate::rules::Area;

/// The longest distance that fits in an entry.
const MAX_SIDE: u32 = (1 << 15) - 1;

/// A sweep is stored in stretches of at most this many steps. Otherwise one wall on open ground would change the entries
/// of the whole map, and not only those near its row and column.
const MAX_SWEEP: u16 = 16;

/// Each entry is a distance shifted left by one, and [`Jump::found`] in the lowest bit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumpTable(Vec<[u16; 8]>);

impl JumpTable {
    /// Returns `None` if a jump could be too long for an entry.
    pub fn new(graph: &GridGraph) -> Option<Self> {
        let grid = graph.grid();
        if grid.width().max(grid.height()) > MAX_SIDE {
            return None;
        }
        let mut table = Self(vec![[0; 8]; grid.codes().len()]);
        // Sweeps depend on scans, so the scans are computed first.
        let scans = Direction::in_set(scan_directions(graph.moves()));
        for direction in scans.chain(Direction::in_set(sweep_directions(graph.moves()))) {
            upstream(grid.bounds(), direction).for_each(|cell| {
                table.update(graph, cell, direction);
            });
        }
        Some(table)
    }

    /// Updates the table after cells in `changed` were given other terrain.
    pub fn repair(&mut self, graph: &GridGraph, changed: Area) {
        // An entry depends on the neighbours of the next cell.
        let nearby = changed.grown(2, 2, graph.grid().bounds());
        // The cells from which a scan now finds a jump point, or no longer does. The sweeps into them change too.
        let mut flipped = Vec::new();
        for direction in Direction::in_set(scan_directions(graph.moves())) {
            self.refresh(graph, nearby, direction, |cell| flipped.push(cell));
        }
        for direction in Direction::in_set(sweep_directions(graph.moves())) {
            self.refresh(graph, nearby, direction, |_| ());
            // From the far end of each sweep, so that no entry is written twice.
            let (dx, dy) = direction.offset();
            flipped.sort_unstable_by_key(|cell| -(cell.x as i32 * dx + cell.y as i32 * dy));
            for &cell in &flipped {
                self.propagate(graph, cell, direction, &mut |_| ());
            }
        }
    }

    /// Updates the entries of `area` in one `direction`, and those behind it that depend on them.
    fn refresh(&mut self, graph: &GridGraph, area: Area, direction: Direction, mut on_flip: impl FnMut(Cell)) {
        for cell in upstream(area, direction) {
            if self.update(graph, cell, direction) & 1 != 0 {
                on_flip(cell);
            }
            if !area.contains(direction.turned(2).advance(cell, 1)) {
                self.propagate(graph, cell, direction, &mut on_flip);
            }
        }
    }

    /// Updates the cells behind `origin`, until one of them keeps its entry.
    fn propagate(&mut self, graph: &GridGraph, origin: Cell, direction: Direction, on_flip: &mut impl FnMut(Cell)) {
        let behind = (1..).map(|steps| direction.turned(2).advance(origin, steps));
        for cell in behind.take_while(|&cell| graph.grid().contains(cell)) {
            match self.update(graph, cell, direction) {
                0 => break,
                difference if difference & 1 != 0 => on_flip(cell),
                _ => {}
            }
        }
    }

    /// Computes one entry from the next cell's entries, and returns the bits that changed.
    #[inline(always)]
    fn update(&mut self, graph: &GridGraph, cell: Cell, direction: Direction) -> u16 {
        let mut entry = 0;
        if graph.legal_moves(cell) & direction.bit() != 0 {
            let next = direction.advance(cell, 1);
            let ahead = &self.0[graph.grid().index(next)];
            let is_sweep = sweep_directions(graph.moves()) & direction.bit() != 0;
            let found = if is_sweep {
                scans_of(direction).iter().any(|scan| ahead[scan.index()] & 1 != 0)
            } else {
                forced_neighbours(direction, graph.legal_moves(next)) != 0
            };
            entry = (1 << 1) + if found || graph.is_border(next) { 1 } else { ahead[direction.index()] };
            if is_sweep {
                entry = entry.min(MAX_SWEEP << 1 | 1);
            }
        }
        std::mem::replace(&mut self.0[graph.grid().index(cell)][direction.index()], entry) ^ entry
    }
}

/// The cells of `area`, each after the one that lies next in `direction`.
fn upstream(area: Area, direction: Direction) -> impl Iterator<Item = Cell> {
    let (dx, dy) = direction.offset();
    let mirrored = |step: i32, first: u32, end: u32, at: u32| if step > 0 { first + end - 1 - at } else { at };
    area.cells().map(move |Cell { x, y }| {
        Cell::new(mirrored(dx, area.first.x, area.end.x, x), mirrored(dy, area.first.y, area.end.y, y))
    })
}

impl Jumps for JumpTable {
    #[inline(always)]
    fn scan(&self, graph: &GridGraph, from: Cell, direction: Direction) -> Jump {
        let entry = self.0[graph.grid().index(from)][direction.index()];
        Jump { distance: u32::from(entry >> 1), found: entry & 1 != 0 }
    }

    #[inline(always)]
    fn sweep(&self, graph: &GridGraph, from: Cell, direction: Direction) -> Jump {
        self.scan(graph, from, direction)
    }
}
