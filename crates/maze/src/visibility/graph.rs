//! The sparse visibility graph: the corners, and the lines between them that are tangent to the walls at both ends.

use super::corner::{Bend, Corner, Vector, vector};
use super::links;
use super::sweep::Sweep;
use crate::bitmap::next_change;
use crate::grid_graph::GridGraph;

/// With few and scattered walls, every corner sees a share of all the others. The graph is given up when it has this many
/// lines for each cell, so that it grows no faster than the map.
const MAX_LINES_PER_CELL: usize = 24;
/// A small map may have this many all the same.
const ALWAYS_ALLOWED_LINES: usize = 1 << 20;

#[derive(Clone)]
struct Node {
    corner: Corner,
    /// Where its lines for the horizontal bend begin, then those for the vertical one, and where they end.
    lines: [u32; 3],
}

#[derive(Clone)]
pub struct VisibilityGraph {
    /// In reading order.
    nodes: Vec<Node>,
    /// For each row of corners, the number of its first node.
    rows: Vec<u32>,
    /// The node at the far end of each line. Those of one bend begin with the one nearest to the wall's edge.
    lines: Vec<u32>,
}

impl VisibilityGraph {
    /// The corners, and the lines that are tangent at their near end. It is `None` if they are too many.
    pub fn of_tangents(graph: &GridGraph) -> Option<Self> {
        let mut visibility = Self::of_corners(graph);
        visibility.add_lines(graph)?;
        Some(visibility)
    }

    pub fn len(&self) -> u32 {
        self.nodes.len() as u32
    }

    #[inline(always)]
    pub fn corner(&self, node: u32) -> Corner {
        self.nodes[node as usize].corner
    }

    #[inline]
    pub fn node(&self, corner: Corner) -> u32 {
        let first = self.rows[corner.y as usize];
        let row = &self.nodes[first as usize..self.rows[corner.y as usize + 1] as usize];
        first + row.partition_point(|node| node.corner.x < corner.x) as u32
    }

    /// Calls `emit` with each node to which a path can go on tautly from `node` after this `arrival`, and the cost.
    #[inline(always)]
    pub fn taut_successors(&self, node: u32, arrival: Vector, mut emit: impl FnMut(u32, u64)) {
        let Node { corner, lines } = &self.nodes[node as usize];
        let Some(bend) = corner.bend(arrival) else { return };
        for &next in &self.lines[lines[bend as usize] as usize..lines[bend as usize + 1] as usize] {
            let to = self.corner(next).point();
            if !bend.is_taut(arrival, vector(corner.point(), to)) {
                break;
            }
            emit(next, links::cost(corner.point(), to));
        }
    }

    fn of_corners(graph: &GridGraph) -> Self {
        let free = graph.free();
        let width = i64::from(graph.grid().width());
        let mut nodes = Vec::new();
        let mut rows = vec![0];
        for y in 0..=i64::from(graph.grid().height()) {
            let sides = [free.rows.line(y - 1), free.rows.line(y)];
            let mut x = 0;
            while x < width {
                x = next_change(sides, x, width);
                nodes.extend(Corner::at(free, x, y).map(|corner| Node { corner, lines: [0; 3] }));
            }
            rows.push(nodes.len() as u32);
        }
        Self { nodes, rows, lines: Vec::new() }
    }

    fn add_lines(&mut self, graph: &GridGraph) -> Option<()> {
        let max_lines = graph
            .grid()
            .codes()
            .len()
            .saturating_mul(MAX_LINES_PER_CELL)
            .clamp(ALWAYS_ALLOWED_LINES, i32::MAX as usize);
        let mut sweep = Sweep::default();
        let mut seen = Vec::new();
        for node in 0..self.nodes.len() {
            let corner = self.nodes[node].corner;
            self.nodes[node].lines[0] = self.lines.len() as u32;
            for bend in [Bend::Horizontal, Bend::Vertical] {
                sweep.taut(graph, corner, corner.widest_arrival(bend), |other| {
                    let (dx, dy) = (f64::from(other.x.abs_diff(corner.x)), f64::from(other.y.abs_diff(corner.y)));
                    let angle = if bend == Bend::Horizontal { dy / dx } else { dx / dy };
                    seen.push((angle.to_bits(), self.node(other)));
                });
                seen.sort_unstable_by_key(|&(angle, _)| angle);
                self.lines.extend(seen.drain(..).map(|(_, other)| other));
                self.nodes[node].lines[bend as usize + 1] = self.lines.len() as u32;
            }
            (self.lines.len() <= max_lines).then_some(())?;
        }
        Some(())
    }

    /// Drops the lines that are no tangents at their far end, from which no shortest path goes on.
    pub fn keep_bitangents(&mut self) {
        let mut kept = 0;
        for node in 0..self.nodes.len() {
            let Node { corner, lines } = self.nodes[node];
            self.nodes[node].lines[0] = kept;
            for bend in 0..2 {
                for line in lines[bend]..lines[bend + 1] {
                    let other = self.lines[line as usize];
                    self.lines[kept as usize] = other;
                    kept += u32::from(
                        self.corner(other).bend(vector(corner.point(), self.corner(other).point())).is_some(),
                    );
                }
                self.nodes[node].lines[bend + 1] = kept;
            }
        }
        self.lines.truncate(kept as usize);
        self.lines.shrink_to_fit();
    }
}
