//! Precomputed jump distances (JPS+), in two bytes for each cell and direction.
//!
//! An entry depends only on the next cell in its direction. The table is built by applying that recurrence backwards
//! from the far edge, and repaired by applying it backwards from a change until an entry stays the same.

use super::pruning::{Jump, Jumps, forced_neighbours, scan_directions, scans_of, sweep_directions};
use crate::Cell;
use crate::direction::Direction;
use crate::grid_graph::GridGraph;

/// The longest distance that fits in an entry.
const MAX_SIDE: u32 = (1 << 15) - 1;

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
        let mut table = Self(vec![[0; 8]; grid.cells().len()]);
        let backwards = |step: i32, length: u32, at: u32| if step > 0 { length - 1 - at } else { at };
        // Sweeps depend on scans, so the scans are computed first.
        let scans = Direction::in_set(scan_directions(graph.moves()));
        for direction in scans.chain(Direction::in_set(sweep_directions(graph.moves()))) {
            let (dx, dy) = direction.offset();
            for y in (0..grid.height()).map(|y| backwards(dy, grid.height(), y)) {
                for x in (0..grid.width()).map(|x| backwards(dx, grid.width(), x)) {
                    table.update(graph, Cell::new(x, y), direction);
                }
            }
        }
        Some(table)
    }

    /// Updates the table after `changed` was blocked or freed.
    pub fn repair_around(&mut self, graph: &GridGraph, changed: Cell) {
        // The list starts with the cells whose legal moves may have changed. Each cell whose scan changes is added,
        // because the sweeps through it must be recomputed too.
        let mut dirty: Vec<Cell> = Direction::ALL.iter().map(|direction| direction.advance(changed, 1)).collect();
        dirty.push(changed);
        let nearby = dirty.len();
        for direction in Direction::in_set(scan_directions(graph.moves())) {
            for at in 0..nearby {
                self.propagate(graph, dirty[at], direction, |cell| dirty.push(cell));
            }
        }
        for direction in Direction::in_set(sweep_directions(graph.moves())) {
            for &cell in &dirty {
                self.propagate(graph, cell, direction, |_| ());
            }
        }
    }

    /// Updates `origin` and then the cells behind it, until one of those keeps its entry.
    fn propagate(&mut self, graph: &GridGraph, origin: Cell, direction: Direction, mut on_change: impl FnMut(Cell)) {
        let behind = (0..).map(|steps| direction.turned(2).advance(origin, steps));
        for cell in behind.take_while(|&cell| graph.grid().get(cell).is_some()) {
            if self.update(graph, cell, direction) {
                on_change(cell);
            } else if cell != origin {
                break;
            }
        }
    }

    /// Computes one entry from the next cell's entries, and returns whether it changed.
    #[inline(always)]
    fn update(&mut self, graph: &GridGraph, cell: Cell, direction: Direction) -> bool {
        let mut entry = 0;
        if graph.legal_moves(cell) & direction.bit() != 0 {
            let next = direction.advance(cell, 1);
            let ahead = &self.0[graph.grid().index(next)];
            let found = if sweep_directions(graph.moves()) & direction.bit() != 0 {
                scans_of(direction).iter().any(|scan| ahead[scan.index()] & 1 != 0)
            } else {
                forced_neighbours(direction, graph.legal_moves(next)) != 0
            };
            entry = (1 << 1) + if found { 1 } else { ahead[direction.index()] };
        }
        std::mem::replace(&mut self.0[graph.grid().index(cell)][direction.index()], entry) != entry
    }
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
