//! The jump point graph (Harabor and others, 2019): the jumps from every jump point, stored side by side.
//!
//! A search of it touches a small part of the memory that one of the grid does, which is where the time goes.

use search_core::graph::{Indexed, StateSpace};

use super::JumpSpace;
use super::numbering::Numbering;
use super::way::Way;
use crate::metric::Metric;
use crate::{Cell, Direction};

/// The graph is given up beyond this, so that it grows no faster than the map.
const MAX_JUMPS_PER_CELL: usize = 8;

#[derive(Clone)]
struct Node {
    x: u16,
    y: u16,
    /// For each direction of arrival, the directions to go on in.
    onward: [u8; 8],
    reach: [u16; 8],
    first_jump: u32,
    /// For each direction, where its jumps end, counted from the first of them all.
    ends: [u16; 8],
}

#[derive(Clone, Copy)]
struct Landing {
    number: u32,
    x: u16,
    y: u16,
}

#[derive(Clone)]
pub struct JumpGraph {
    nodes: Vec<Node>,
    jumps: Vec<Landing>,
}

impl JumpGraph {
    /// It is `None` if it would be too large. No side of the map may be longer than 16 bits hold.
    pub fn new<M: Metric>(space: &JumpSpace<'_, M>, numbering: &Numbering) -> Option<Self> {
        let mut nodes = Vec::with_capacity(numbering.cells.len());
        let mut jumps = Vec::new();
        for &cell in &numbering.cells {
            let legal = space.graph.legal_moves(cell) & M::DIRECTIONS;
            let onward = Direction::ALL.map(|arrival| {
                if legal & arrival.turned(2).bit() != 0 { space.directions_after(cell, arrival) } else { 0 }
            });
            let mut node = Node {
                x: cell.x as u16,
                y: cell.y as u16,
                onward,
                reach: [0; 8],
                first_jump: jumps.len() as u32,
                ends: [0; 8],
            };
            for direction in Direction::ALL {
                let land = |to: Cell| {
                    jumps.extend(numbering.of(to).map(|number| Landing { number, x: to.x as u16, y: to.y as u16 }))
                };
                node.reach[direction.index()] =
                    space.jump_from(cell, direction.bit() & legal, land)[direction.index()] as u16;
                node.ends[direction.index()] = u16::try_from(jumps.len() - node.first_jump as usize).ok()?;
            }
            nodes.push(node);
            (jumps.len() <= MAX_JUMPS_PER_CELL * space.graph.grid().codes().len()).then_some(())?;
        }
        jumps.shrink_to_fit();
        Some(Self { nodes, jumps })
    }
}

/// A jump point, the start or an exit. The last two are numbered after the jump points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vertex {
    pub number: u32,
    pub cell: Cell,
}

impl From<Vertex> for Cell {
    #[inline(always)]
    fn from(vertex: Vertex) -> Self {
        vertex.cell
    }
}

/// The graph, with the ends of one query joined to it.
pub struct GraphSpace<'a, M> {
    pub graph: &'a JumpGraph,
    pub numbering: &'a Numbering,
    /// The same jumps on the grid, for the start and the exits.
    pub grid: JumpSpace<'a, M>,
    pub start: Cell,
}

impl<M: Metric> GraphSpace<'_, M> {
    pub fn start(&self) -> Vertex {
        Vertex { number: self.graph.nodes.len() as u32, cell: self.start }
    }

    #[inline(always)]
    pub fn is_jump_point(&self, vertex: Vertex) -> bool {
        vertex.number < self.start().number
    }

    #[inline(always)]
    fn emit_exits(&self, from: Cell, reach: impl Fn(Direction) -> u32, mut emit: impl FnMut((), Vertex, M::Cost)) {
        for (number, &cell) in (self.start().number + 1..).zip(self.grid.exits) {
            if self.grid.passes(from, &reach, cell) {
                emit((), Vertex { number, cell }, self.grid.cost(from, cell));
            }
        }
    }
}

impl<M: Metric> StateSpace for GraphSpace<'_, M> {
    type State = Vertex;
    type Action = ();
    type Cost = M::Cost;

    fn successors(&self, &Vertex { cell: from, .. }: &Vertex, mut emit: impl FnMut((), Vertex, M::Cost)) {
        let reach = self.grid.jump_from(from, self.grid.graph.legal_moves(from), |cell| {
            if let Some(number) = self.numbering.of(cell) {
                emit((), Vertex { number, cell }, self.grid.cost(from, cell));
            }
        });
        self.emit_exits(from, |direction| reach[direction.index()], emit);
    }

    #[inline(always)]
    fn successors_after(&self, parent: &Vertex, from: &Vertex, mut emit: impl FnMut((), Vertex, M::Cost)) {
        let node = &self.graph.nodes[from.number as usize];
        let directions = node.onward[Way::between(M::MOVES, parent.cell, from.cell).last_step().index()];
        let jumps = &self.graph.jumps[node.first_jump as usize..];
        for direction in Direction::in_set(directions).map(Direction::index) {
            let first = direction.checked_sub(1).map_or(0, |before| node.ends[before]);
            for &Landing { number, x, y } in &jumps[first.into()..node.ends[direction].into()] {
                let cell = Cell::new(x.into(), y.into());
                emit((), Vertex { number, cell }, self.grid.cost(from.cell, cell));
            }
        }
        let reach = |direction: Direction| {
            if directions & direction.bit() != 0 { node.reach[direction.index()].into() } else { 0 }
        };
        self.emit_exits(from.cell, reach, emit);
    }

    #[inline(always)]
    fn step(&self, from: &Vertex, to: &Vertex) -> Option<((), M::Cost)> {
        Some(((), self.grid.cost(from.cell, to.cell)))
    }
}

impl<M: Metric> Indexed for GraphSpace<'_, M> {
    fn state_count(&self) -> usize {
        self.graph.nodes.len() + 1 + self.grid.exits.len()
    }

    #[inline(always)]
    fn index(&self, vertex: &Vertex) -> usize {
        vertex.number as usize
    }

    #[inline(always)]
    fn state(&self, index: usize) -> Vertex {
        let cell = match self.graph.nodes.get(index) {
            Some(node) => Cell::new(node.x.into(), node.y.into()),
            None => (index - self.graph.nodes.len()).checked_sub(1).map_or(self.start, |exit| self.grid.exits[exit]),
        };
        Vertex { number: index as u32, cell }
    }
}
