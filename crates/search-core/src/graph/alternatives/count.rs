//! Counting the paths of a graph of shortest paths.
//!
//! Counts flow from the sink to the source in topological order. Free cycles form strongly connected components,
//! through which the loopless ways are enumerated, since counting them is #P-complete (Valiant, 1979).

use std::fmt;

use num_bigint::BigUint;

use super::components::Components;
use super::subgraph::{Node, SINK, SOURCE, Subgraph};
use crate::graph::Cost;
use crate::meter::Meter;
use crate::{Limits, Stats, Stop};

/// A number of paths, of any size. It prints in decimal, and serializes as that string.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PathCount(BigUint);

impl PathCount {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl fmt::Display for PathCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for PathCount {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for PathCount {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

pub fn paths<C: Cost>(graph: &Subgraph<C>, limits: &Limits) -> Result<PathCount, Stop> {
    let stats = Stats { peak_stored: graph.len() as u64, ..Stats::default() };
    let mut counter = Counter {
        graph,
        ways: vec![BigUint::ZERO; graph.len()],
        meter: Meter::new(limits, &stats),
        stats: Stats {
            peak_bytes: (graph.bytes() + graph.len() * (size_of::<BigUint>() + Components::BYTES)) as u64,
            ..stats
        },
    };
    counter.add(SINK, &BigUint::from(1_u8));
    let components = Components::of(graph, || counter.tick())?;
    for members in components.nodes.chunk_by(|&a, &b| components.are_joined(a, b)).rev() {
        if members.len() > 1 {
            counter.cross(members, &components)?;
        }
        for &node in members.iter().filter(|&&node| node != SOURCE) {
            counter.tick()?;
            let ways = counter.take(node);
            for &(parent, _) in graph.parents(node).iter().filter(|&&(parent, _)| !components.are_joined(node, parent))
            {
                counter.add(parent, &ways);
            }
        }
    }
    Ok(PathCount(counter.take(SOURCE)))
}

struct Counter<'a, C> {
    graph: &'a Subgraph<C>,
    /// By node, the ways from it to a goal that are known so far. A number is freed once it has been passed on.
    ways: Vec<BigUint>,
    meter: Meter,
    /// Its bytes are those in use now.
    stats: Stats,
}

impl<C: Cost> Counter<'_, C> {
    fn tick(&mut self) -> Result<(), Stop> {
        self.meter.tick(|| self.stats)?;
        self.stats.expanded += 1;
        Ok(())
    }

    fn add(&mut self, node: Node, more: &BigUint) {
        let ways = &mut self.ways[node as usize];
        self.stats.peak_bytes -= ways.bits() / 8;
        *ways += more;
        self.stats.peak_bytes += ways.bits() / 8;
    }

    fn take(&mut self, node: Node) -> BigUint {
        let ways = std::mem::take(&mut self.ways[node as usize]);
        self.stats.peak_bytes -= ways.bits() / 8;
        ways
    }

    /// Extends the ways that enter a component by every loopless walk inside it.
    fn cross(&mut self, members: &[Node], components: &Components) -> Result<(), Stop> {
        let entries: Vec<_> = members.iter().map(|&node| (node, self.take(node))).collect();
        let mut on_path = hashbrown::HashSet::with_hasher(foldhash::fast::FixedState::default());
        for (entry, ways) in entries.into_iter().filter(|(_, ways)| ways.bits() > 0) {
            let mut stack = Vec::new();
            let mut next = Some(entry);
            loop {
                if let Some(node) = next {
                    self.tick()?;
                    self.add(node, &ways);
                    on_path.insert(node);
                    stack.push((node, self.graph.parents(node).iter()));
                }
                let Some((node, parents)) = stack.last_mut() else { break };
                let is_open = |parent: &Node| components.are_joined(entry, *parent) && !on_path.contains(parent);
                next = parents.map(|&(parent, _)| parent).find(is_open);
                if next.is_none() {
                    on_path.remove(node);
                    stack.pop();
                }
            }
        }
        Ok(())
    }
}
