//! The recorded steps that lead to a goal, as an explicit graph with every step turned round.

use crate::Stop;
use crate::graph::engine::recorder::Recorder;
use crate::graph::store::{Id, Store};
use crate::graph::{Cost, StateSpace};

/// A state's number in a [`Subgraph`].
pub type Node = u32;

/// The node after every goal, and the node before every start. With them, all paths have the same two ends.
pub const SINK: Node = 0;
pub const SOURCE: Node = 1;
/// The number of the first node that is a state.
const FIRST_STATE: usize = 2;
/// In nodes.
const CHECK_INTERVAL: usize = 256;

pub struct Subgraph<C> {
    /// The stored state of each node.
    ids: Vec<Id>,
    /// By node, the least known cost from a start.
    costs: Vec<C>,
    /// By node, where its parents begin.
    offsets: Vec<u32>,
    /// Each with the cost of its cheapest step to the node.
    parents: Vec<(Node, C)>,
    /// If so, a node may cost a little less than its parent.
    pub has_rounded_ties: bool,
}

impl<C: Cost> Subgraph<C> {
    /// Walks back from the recorder's goals, of which it takes those that `is_wanted`.
    ///
    /// Now and then, and at the end, `check_limits` is given the graph so far.
    pub fn of<S: StateSpace<Cost = C>>(
        recorder: &mut Recorder<S::State, C>,
        table: &impl Store<S>,
        is_wanted: impl Fn(C) -> bool,
        mut check_limits: impl FnMut(&Self) -> Result<(), Stop>,
    ) -> Result<Self, Stop> {
        let mut numbers = std::mem::take(&mut recorder.numbers);
        let mut graph = Self {
            ids: vec![0; FIRST_STATE],
            costs: vec![C::ZERO; FIRST_STATE],
            offsets: vec![0],
            parents: Vec::new(),
            has_rounded_ties: recorder.has_rounded_ties,
        };
        // By node, where it last stood among `parents`.
        let mut places = vec![u32::MAX; FIRST_STATE];
        let mut add = |graph: &mut Self, from: Option<Id>, step: C| {
            let parent = from.map_or(SOURCE, |id| graph.number(id, &mut numbers));
            places.resize(graph.ids.len(), u32::MAX);
            let place = &mut places[parent as usize];
            let is_parallel = *place >= graph.offsets[graph.offsets.len() - 1];
            match graph.parents.get_mut(*place as usize).filter(|_| is_parallel) {
                Some((_, cheapest)) => *cheapest = step.min(*cheapest),
                None => {
                    *place = graph.parents.len() as u32;
                    graph.parents.push((parent, step));
                }
            }
        };
        for &goal in recorder.goals.iter().filter(|&&goal| is_wanted(table.record(goal).cost)) {
            add(&mut graph, Some(goal), C::ZERO);
        }
        graph.offsets.extend([graph.parents.len() as u32; FIRST_STATE]);
        while let Some(&id) = graph.ids.get(graph.costs.len()) {
            if graph.costs.len().is_multiple_of(CHECK_INTERVAL) {
                check_limits(&graph)?;
            }
            let record = table.record(id);
            graph.costs.push(record.cost);
            recorder.steps_into(record).for_each(|(from, step)| add(&mut graph, from, step));
            graph.offsets.push(graph.parents.len() as u32);
        }
        graph.costs[SINK as usize] =
            graph.parents(SINK).iter().map(|&(goal, _)| graph.cost(goal)).min().unwrap_or(C::ZERO);
        recorder.numbers = numbers;
        check_limits(&graph).map(|()| graph)
    }

    /// The node of a stored state, which is new if it has none. `numbers` is a sparse set (Briggs and Torczon, 1993),
    /// and so is never cleared.
    #[inline(always)]
    fn number(&mut self, id: Id, numbers: &mut Vec<Node>) -> Node {
        if numbers.len() <= id as usize {
            numbers.resize(id as usize + 1, SINK);
        }
        let number = &mut numbers[id as usize];
        if *number <= SOURCE || self.ids.get(*number as usize) != Some(&id) {
            *number = self.ids.len() as Node;
            self.ids.push(id);
        }
        *number
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn bytes(&self) -> usize {
        self.len() * (3 * size_of::<u32>() + size_of::<C>()) + size_of_val(self.parents.as_slice())
    }

    #[inline]
    pub fn cost(&self, node: Node) -> C {
        self.costs[node as usize]
    }

    #[inline]
    pub fn parents(&self, node: Node) -> &[(Node, C)] {
        &self.parents[self.offsets[node as usize] as usize..self.offsets[node as usize + 1] as usize]
    }

    /// The stored state of `node`, which is neither the sink nor the source.
    pub fn id(&self, node: Node) -> Id {
        self.ids[node as usize]
    }

    /// The nodes that are states, in order.
    pub fn states(&self) -> impl Iterator<Item = Node> + use<C> {
        FIRST_STATE as Node..self.len() as Node
    }
}
