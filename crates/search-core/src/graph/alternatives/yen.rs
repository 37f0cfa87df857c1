//! Yen's algorithm (1971) on an explicit graph, with Lawler's partition of the paths (1972).
//!
//! It runs from the sink to the source, so that the costs from the start guide each spur search straight there. A
//! spur is searched only when its lower bound is the least in the queue, which few ever are.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::subgraph::{Node, SINK, SOURCE, Subgraph};
use crate::graph::{Algorithm, Cost, Dense, Indexed, Query, Searcher, StateSpace};
use crate::{Limits, Outcome, Stop};

const OFF_ROUTE: u32 = u32::MAX;

/// A loopless path from the sink to the source.
struct Route<C> {
    nodes: Vec<Node>,
    /// Up to each node.
    costs: Vec<C>,
    /// The place of its spur node, after which it leaves the route that it came from.
    spur: usize,
    /// The nodes that it and its elder siblings go on to from there.
    taken: Vec<Node>,
}

/// A set of paths, known by its cheapest or by a lower bound.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Candidate {
    /// This route.
    Found(usize),
    /// The paths that follow a route as far as its node at `spur`, and then leave it.
    Deviation { route: usize, spur: usize },
}

pub struct Yen<'a, C> {
    graph: &'a Subgraph<C>,
    searcher: Searcher<Node, C, Dense>,
    routes: Vec<Route<C>>,
    candidates: BinaryHeap<Reverse<(C, Candidate)>>,
    /// By node, its place in the route of the number `placed`, so that a root path is known without being marked.
    places: Vec<u32>,
    placed: usize,
    /// The last route given, whose deviations are not yet candidates.
    last: Option<usize>,
    /// A lower bound on the paths that overflowed.
    pub overflow: Option<C>,
    route_bytes: usize,
}

impl<'a, C: Cost> Yen<'a, C> {
    pub fn new(graph: &'a Subgraph<C>) -> Self {
        // Every path deviates from the empty route.
        let empty = Route { nodes: vec![SINK], costs: vec![C::ZERO], spur: 0, taken: Vec::new() };
        Self {
            graph,
            searcher: Searcher::dense(),
            routes: vec![empty],
            candidates: BinaryHeap::from([Reverse((C::ZERO, Candidate::Deviation { route: 0, spur: 0 }))]),
            places: std::iter::once(0).chain(std::iter::repeat(OFF_ROUTE)).take(graph.len()).collect(),
            placed: 0,
            last: None,
            overflow: None,
            route_bytes: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        let per_node = size_of::<C>() + 3 * size_of::<Node>();
        self.route_bytes + self.candidates.len() * size_of::<(C, Candidate)>() + self.graph.len() * per_node
    }

    /// The nodes of the next cheapest path, from its goal to its start, if it costs no more than `bound`.
    pub fn next_path(&mut self, bound: Option<C>, limits: impl Fn() -> Limits) -> Result<Option<&[Node]>, Stop> {
        if let Some(route) = self.last.take() {
            self.add_deviations(route);
        }
        let is_within = |cost: C, overflow: Option<C>| bound.into_iter().chain(overflow).all(|bound| cost <= bound);
        while self.candidates.peek().is_some_and(|Reverse((cost, _))| is_within(*cost, self.overflow))
            && let Some(Reverse((_, candidate))) = self.candidates.pop()
        {
            match candidate {
                Candidate::Deviation { route, spur } => self.search_spur(route, spur, limits())?,
                Candidate::Found(route) => {
                    self.last = Some(route);
                    let nodes = &self.routes[route].nodes;
                    return Ok(Some(&nodes[1..nodes.len() - 1]));
                }
            }
        }
        Ok(None)
    }

    /// Whether any paths may be left.
    pub fn has_candidates(&self) -> bool {
        !self.candidates.is_empty()
    }

    fn place(&mut self, number: usize) {
        let earlier = std::mem::replace(&mut self.placed, number);
        if earlier != number {
            self.routes[earlier].nodes.iter().for_each(|&node| self.places[node as usize] = OFF_ROUTE);
            self.routes[number].nodes.iter().zip(0..).for_each(|(&node, place)| self.places[node as usize] = place);
        }
    }

    fn add_deviations(&mut self, number: usize) {
        self.place(number);
        let route = &self.routes[number];
        for (spur, &node) in route.nodes.iter().enumerate().skip(route.spur) {
            let taken = route.taken_at(spur);
            let is_open =
                |&&(parent, _): &&(Node, C)| self.places[parent as usize] as usize > spur && !taken.contains(&parent);
            let total =
                |&(parent, step): &(Node, C)| route.costs[spur].sum_or_less(step).sum_or_less(self.graph.cost(parent));
            if let Some(least) = self.graph.parents(node).iter().filter(is_open).map(total).min() {
                self.candidates.push(Reverse((least, Candidate::Deviation { route: number, spur })));
            }
        }
    }

    fn search_spur(&mut self, number: usize, spur: usize, limits: Limits) -> Result<(), Stop> {
        self.place(number);
        let graph = self.graph;
        let route = &self.routes[number];
        let root = &route.nodes[..=spur];
        let taken = route.taken_at(spur);
        let space = Spur { graph, node: root[spur], root_cost: route.costs[spur], taken, places: &self.places };
        let query = Query::new(&space, ROOT, |&node| node == SOURCE).heuristic(|&node| space.estimate(node));
        let report = self.searcher.run(Algorithm::AStar, query.limits(limits));
        self.overflow = self.overflow.into_iter().chain(self.searcher.history.pruned.overflow).min();

        let path = match report.outcome {
            Outcome::Solved(path) => path,
            Outcome::Unsolvable | Outcome::Stopped(Stop::CostOverflow) => return Ok(()),
            Outcome::Stopped(stop) => return Err(stop),
        };
        // The path begins with the root and the spur node, and each of its actions is the cost of that step.
        let onward = &path.states()[2..];
        let costs = path.actions()[1..].iter().scan(route.costs[spur], |cost, &step| {
            *cost = cost.sum_or_less(step);
            Some(*cost)
        });
        let found = Route {
            nodes: [root, onward].concat(),
            costs: route.costs[..=spur].iter().copied().chain(costs).collect(),
            spur,
            taken: [taken, &onward[..1]].concat(),
        };
        self.route_bytes += size_of::<Route<C>>()
            + found.nodes.len() * (size_of::<Node>() + size_of::<C>())
            + size_of_val(found.taken.as_slice());
        self.candidates.push(Reverse((path.cost(), Candidate::Found(self.routes.len()))));
        self.routes.push(found);
        Ok(())
    }
}

impl<C> Route<C> {
    /// The nodes that a deviation at `spur` may not go on to.
    fn taken_at(&self, spur: usize) -> &[Node] {
        if spur == self.spur { &self.taken } else { self.nodes.get(spur + 1..spur + 2).unwrap_or_default() }
    }
}

/// Where a spur search begins. Its one step leads to the spur node for the cost of the root path, so that the
/// search's costs, and what it says of overflow, are those of whole paths.
const ROOT: Node = Node::MAX;

/// The graph without a root path, and without the steps that earlier paths took from its last `node`.
struct Spur<'a, C> {
    graph: &'a Subgraph<C>,
    node: Node,
    root_cost: C,
    taken: &'a [Node],
    places: &'a [u32],
}

impl<C: Cost> Spur<'_, C> {
    fn estimate(&self, node: Node) -> C {
        if node == ROOT { C::ZERO } else { self.graph.cost(node) }
    }
}

impl<C: Cost> StateSpace for Spur<'_, C> {
    type State = Node;
    type Action = C;
    type Cost = C;

    #[inline]
    fn successors(&self, &node: &Node, mut emit: impl FnMut(C, Node, C)) {
        if node == ROOT {
            return emit(self.root_cost, self.node, self.root_cost);
        }
        for &(parent, step) in self.graph.parents(node) {
            if self.places[parent as usize] > self.places[self.node as usize]
                && (node != self.node || !self.taken.contains(&parent))
            {
                emit(step, parent, step);
            }
        }
    }
}

impl<C: Cost> Indexed for Spur<'_, C> {
    fn state_count(&self) -> usize {
        self.graph.len() + 1
    }

    #[inline]
    fn index(&self, &node: &Node) -> usize {
        node.wrapping_add(1) as usize
    }

    #[inline]
    fn state(&self, index: usize) -> Node {
        (index as Node).wrapping_sub(1)
    }
}
