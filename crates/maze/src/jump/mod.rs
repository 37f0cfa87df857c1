//! Jump point search (Harabor and Grastien, 2011), without corner cutting, as a state space for search-core's A*.
//!
//! On open ground many routes are equally short. Jump point search breaks this symmetry with a canonical ordering: a
//! route first **sweeps** and then **scans**, and makes any other turn only towards a forced neighbour.
//!
//! | Moves | Sweep directions | Scan directions, from each cell of a sweep |
//! |---|---|---|
//! | eight | the diagonals | the diagonal's two straight components |
//! | four | north and south | east and west |
//!
//! A scan ends at a wall or at a *jump point*, which is a cell with a *forced neighbour*: a free cell at its side,
//! where the previous cell of the scan had a wall.
//!
//! With terrain costs, this is weighted jump point search (Carlson and others, 2023). Every jump also stops at a
//! *border*, which is a cell beside ground of another cost, and there the neighbours are pruned by their true costs.
//! So all the cells that one jump enters cost the same.
//!
//! That loses no route. For any cell, take a neighbour that a cheapest route comes from, by a scan if there is such a
//! one. The step from that neighbour is pruned only for a way that is cheaper, or as cheap and ends in a scan where this
//! does not. There is no such way, whichever parent the neighbour has. So by induction every cell is reached at its
//! least cost.
//!
//! Three refinements come from Harabor and Grastien (2014). Intermediate jump points are pruned, so only the ends of
//! scans and the exits are states, and one action is a sweep followed by a scan. Jumps are found by block-based
//! scanning ([`BlockJumps`]) or, on a prepared map, looked up as in JPS+ ([`JumpTable`]). Until such a map
//! changes, the jumps from every jump point are also stored ([`JumpGraph`]).

mod blocks;
mod graph;
mod landmarks;
mod numbering;
mod space;
mod table;
mod way;

use blocks::BlockJumps;
pub use graph::{GraphSpace, JumpGraph, Vertex};
pub use landmarks::{Bounds, Landmarks};
pub use space::JumpSpace;
pub use table::JumpTable;
pub use way::unobstructed_turn;

use crate::grid_graph::GridGraph;
use crate::pruning::{Jump, Jumps};
use crate::{Cell, Direction};

/// The table if the map has one, and otherwise block-based jumps.
impl Jumps for Option<&JumpTable> {
    #[inline(always)]
    fn scan(&self, graph: &GridGraph, from: Cell, direction: Direction) -> Jump {
        match self {
            Some(table) => table.scan(graph, from, direction),
            None => BlockJumps.scan(graph, from, direction),
        }
    }

    #[inline(always)]
    fn sweep(&self, graph: &GridGraph, from: Cell, direction: Direction) -> Jump {
        match self {
            Some(table) => table.sweep(graph, from, direction),
            None => BlockJumps.sweep(graph, from, direction),
        }
    }
}
