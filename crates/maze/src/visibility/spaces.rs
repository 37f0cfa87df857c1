//! The corners as state spaces: with stored lines, and with lines that are found on the way.

use std::cell::RefCell;

use search_core::graph::{Indexed, StateSpace};

use super::corner::{Corner, vector};
use super::graph::VisibilityGraph;
use super::links::{Links, cost};
use super::sweep::Sweep;
use crate::Point;
use crate::grid_graph::GridGraph;

/// A state is a node of the graph. The next number is the start, and the one after stands for any exit.
pub struct StoredSpace<'a> {
    pub graph: &'a VisibilityGraph,
    pub links: &'a Links,
}

impl StoredSpace<'_> {
    pub fn start(&self) -> u32 {
        self.graph.len()
    }

    pub fn exit(&self) -> u32 {
        self.graph.len() + 1
    }

    #[inline(always)]
    pub fn place(&self, state: u32) -> Place {
        match state {
            _ if state < self.start() => Place::Corner(self.graph.corner(state)),
            _ if state == self.start() => Place::Start,
            _ => Place::Exit,
        }
    }
}

impl StateSpace for StoredSpace<'_> {
    type State = u32;
    type Action = ();
    type Cost = u64;

    /// Only the start has no parent.
    fn successors(&self, _: &u32, mut emit: impl FnMut((), u32, u64)) {
        for &corner in &self.links.first_corners {
            emit((), self.graph.node(corner), cost(self.links.start, corner.point()));
        }
        Place::Start.cost_to(Place::Exit, self.links).into_iter().for_each(|cost| emit((), self.exit(), cost));
    }

    #[inline(always)]
    fn successors_after(&self, &parent: &u32, &node: &u32, mut emit: impl FnMut((), u32, u64)) {
        let corner = self.graph.corner(node);
        let arrival = vector(self.place(parent).point(self.links), corner.point());
        self.graph.taut_successors(node, arrival, |next, cost| emit((), next, cost));
        if let Some(cost) = Place::Corner(corner).cost_to(Place::Exit, self.links) {
            emit((), self.exit(), cost);
        }
    }

    fn step(&self, &from: &u32, &to: &u32) -> Option<((), u64)> {
        Some(((), self.place(from).cost_to(self.place(to), self.links)?))
    }
}

impl Indexed for StoredSpace<'_> {
    fn state_count(&self) -> usize {
        self.exit() as usize + 1
    }

    #[inline(always)]
    fn index(&self, &state: &u32) -> usize {
        state as usize
    }

    #[inline(always)]
    fn state(&self, index: usize) -> u32 {
        index as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Start,
    Corner(Corner),
    /// The nearest exit that the place before it sees.
    Exit,
}

impl Place {
    /// Where the start or a corner is.
    #[inline(always)]
    pub fn point(self, links: &Links) -> Point {
        if let Self::Corner(corner) = self { corner.point() } else { links.start }
    }

    /// Where a path from here arrives at `next`; `None` if that is an exit, and none is linked.
    #[inline(always)]
    pub fn line_end(self, next: Self, links: &Links) -> Option<Point> {
        match (self, next) {
            (Self::Corner(corner), Self::Exit) => links.last_corners.get(&corner).copied(),
            (_, Self::Exit) => links.in_sight,
            _ => Some(next.point(links)),
        }
    }

    #[inline(always)]
    fn cost_to(self, next: Self, links: &Links) -> Option<u64> {
        Some(cost(self.point(links), self.line_end(next, links)?))
    }
}

/// Sweeps from each corner when it is expanded.
pub struct SweptSpace<'a> {
    pub graph: &'a GridGraph,
    pub links: &'a Links,
    pub sweep: RefCell<&'a mut Sweep>,
}

impl SweptSpace<'_> {
    fn reach(&self, from: Place, to: Place, emit: &mut impl FnMut((), Place, u64)) {
        from.cost_to(to, self.links).into_iter().for_each(|cost| emit((), to, cost));
    }
}

impl StateSpace for SweptSpace<'_> {
    type State = Place;
    type Action = ();
    type Cost = u64;

    /// Only the start has no parent.
    fn successors(&self, &start: &Place, mut emit: impl FnMut((), Place, u64)) {
        let corners = self.links.first_corners.iter().copied().map(Place::Corner);
        corners.chain([Place::Exit]).for_each(|next| self.reach(start, next, &mut emit));
    }

    fn successors_after(&self, parent: &Place, &place: &Place, mut emit: impl FnMut((), Place, u64)) {
        let Place::Corner(corner) = place else { return };
        self.sweep.borrow_mut().taut(self.graph, corner, vector(parent.point(self.links), corner.point()), |next| {
            if next.bend(vector(corner.point(), next.point())).is_some() {
                self.reach(place, Place::Corner(next), &mut emit);
            }
        });
        self.reach(place, Place::Exit, &mut emit);
    }

    fn step(&self, &from: &Place, &to: &Place) -> Option<((), u64)> {
        Some(((), from.cost_to(to, self.links)?))
    }
}
