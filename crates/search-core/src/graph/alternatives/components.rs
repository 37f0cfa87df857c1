//! The free cycles of a graph of shortest paths.

use super::subgraph::{Node, SINK, Subgraph};
use crate::graph::Cost;

/// Strongly connected components, by the path-based algorithm (Gabow, 2000).
pub struct Components {
    /// Component by component, each after those that its members' parents are in.
    pub nodes: Vec<Node>,
    /// By node, a number that its component shares.
    labels: Vec<u32>,
}

impl Components {
    /// The memory for each node.
    pub const BYTES: usize = 2 * size_of::<u32>();
    const UNSEEN: u32 = u32::MAX;
    /// Marks a finished component's label. Until then, a node's label is its place on the stack of open nodes.
    const FINISHED: u32 = 1 << 31;

    pub fn of<C: Cost, E>(graph: &Subgraph<C>, mut tick: impl FnMut() -> Result<(), E>) -> Result<Self, E> {
        let mut nodes = Vec::with_capacity(graph.len());
        let mut labels = vec![Self::UNSEEN; graph.len()];
        let mut open = Vec::new();
        // Where each component that is still open begins on that stack.
        let mut roots = Vec::new();
        let mut path = Vec::new();
        let mut next = Some(SINK);
        loop {
            if let Some(node) = next.take() {
                tick()?;
                labels[node as usize] = open.len() as u32;
                roots.push(open.len() as u32);
                open.push(node);
                path.push((node, graph.parents(node).iter()));
            }
            let Some((node, parents)) = path.last_mut() else { return Ok(Self { nodes, labels }) };
            match parents.next().map(|&(parent, _)| (parent, labels[parent as usize])) {
                Some((parent, Self::UNSEEN)) => next = Some(parent),
                Some((_, label)) => while roots.pop_if(|root| *root > label).is_some() {},
                None => {
                    let node = *node;
                    if let Some(root) = roots.pop_if(|root| *root == labels[node as usize]) {
                        open[root as usize..]
                            .iter()
                            .for_each(|&member| labels[member as usize] = Self::FINISHED | node);
                        nodes.extend(open.drain(root as usize..));
                    }
                    path.pop();
                }
            }
        }
    }

    pub fn are_joined(&self, first: Node, second: Node) -> bool {
        self.labels[first as usize] == self.labels[second as usize]
    }
}
