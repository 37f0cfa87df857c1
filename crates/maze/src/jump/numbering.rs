//! Numbers for the cells that can be jump points, so that what is stored about them lies close together.

use crate::grid_graph::GridGraph;
use crate::pruning::{forced_neighbours, scan_directions};
use crate::{Cell, Direction};

/// The cells with a forced neighbour or on a border, in reading order, as a bit vector with ranks.
#[derive(Clone)]
pub struct Numbering {
    width: u32,
    /// For each 32 cells, which of them have numbers, and the first of those numbers.
    words: Vec<(u32, u32)>,
    pub cells: Vec<Cell>,
}

impl Numbering {
    pub fn new(graph: &GridGraph) -> Self {
        let grid = graph.grid();
        let is_forced: [bool; 256] = std::array::from_fn(|legal| {
            let can_arrive = |arrival: &Direction| legal as u8 & arrival.turned(2).bit() != 0;
            let mut arrivals = Direction::in_set(scan_directions(graph.moves())).filter(can_arrive);
            arrivals.any(|arrival| forced_neighbours(arrival, legal as u8) != 0)
        });
        let mut words = Vec::with_capacity(grid.codes().len().div_ceil(32));
        let mut cells = Vec::new();
        grid.bounds().cells().enumerate().for_each(|(index, cell)| {
            if index % 32 == 0 {
                words.push((0, cells.len() as u32));
            }
            if is_forced[usize::from(graph.legal().at(index))] || graph.is_border(cell) {
                words[index / 32].0 |= 1 << (index % 32);
                cells.push(cell);
            }
        });
        Self { width: grid.width(), words, cells }
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> Option<u32> {
        let index = cell.y * self.width + cell.x;
        let (bits, first) = self.words[index as usize / 32];
        let bit = 1 << (index % 32);
        (bits & bit != 0).then(|| first + (bits & (bit - 1)).count_ones())
    }
}
