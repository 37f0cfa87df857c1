//! The best duos among many cards, by branch and bound over pairs of nodes of a k-d tree (Bentley, 1975).
//!
//! Each node stores the greatest value that any of its cards has in each contest. A greater value never loses a
//! contest, so the sum of two nodes' maxima gives an upper bound on the record of any duo drawn from them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use search_core::Deadline;

use crate::duel::MAJORITY;
use crate::{CONTESTS, Record, Stats};

/// A side's value in each contest. Floats hold these values exactly and, unlike 64-bit integers, have a vector
/// comparison on every processor.
type Values = [f64; CONTESTS.len()];
/// The `f64` lanes of an AVX-512 register.
const LANES: usize = 8;
/// The values of [`LANES`] opponents, contest by contest.
type Block = [[f64; LANES]; CONTESTS.len()];

struct Node {
    maxima: Values,
    kind: NodeKind,
    /// The number of cards below the node.
    size: usize,
}

#[derive(Clone, Copy)]
enum NodeKind {
    /// The index of one card.
    Leaf(usize),
    /// The indices of two child nodes.
    Branch([usize; 2]),
}

/// A duo that was found. The greater is the better one or, between equal records, the one with lower indices.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    record: Record,
    cards: Reverse<[usize; 2]>,
}

struct Search<'a> {
    nodes: Vec<Node>,
    /// The opponents. The last block is padded with NaN, which neither takes nor loses a contest.
    field: Vec<Block>,
    /// The best duos so far, with the worst of them on top.
    incumbents: BinaryHeap<Reverse<Candidate>>,
    count: usize,
    deadline: &'a Deadline,
}

/// The `count` best duos of `cards` against `field`, the best first. At the deadline, they are the best so far.
pub fn best(cards: &[Stats], field: &[Stats], count: usize, deadline: &Deadline) -> Vec<([usize; 2], Record)> {
    let values = |stats: &Stats| stats.contests().map(|value| value as f64);
    let block = |opponents: &[Stats]| {
        std::array::from_fn(|contest| {
            std::array::from_fn(|lane| opponents.get(lane).map_or(f64::NAN, |stats| values(stats)[contest]))
        })
    };
    let field = field.chunks(LANES).map(block).collect();
    let mut search = Search { nodes: Vec::new(), field, incumbents: BinaryHeap::new(), count, deadline };
    if !cards.is_empty() && count > 0 {
        let root = search.build(&mut cards.iter().map(values).enumerate().collect::<Vec<_>>());
        search.branch([root, root], search.upper_bound([root, root]));
    }
    search.incumbents.into_sorted_vec().into_iter().map(|Reverse(duo)| (duo.cards.0, duo.record)).collect()
}

impl Search<'_> {
    /// Builds the tree over `cards` and returns its root. It splits at the median of the widest contest.
    fn build(&mut self, cards: &mut [(usize, Values)]) -> usize {
        let extreme = |pick: fn(f64, f64) -> f64| -> Values {
            std::array::from_fn(|contest| {
                cards.iter().map(|(_, values)| values[contest]).fold(cards[0].1[contest], pick)
            })
        };
        let maxima = extreme(f64::max);
        let minima = extreme(f64::min);
        let size = cards.len();
        let kind = if let [(card, _)] = *cards {
            NodeKind::Leaf(card)
        } else {
            let spread = |contest: usize| maxima[contest] - minima[contest];
            let widest = (0..CONTESTS.len()).max_by(|&a, &b| spread(a).total_cmp(&spread(b))).unwrap_or(0);
            cards.select_nth_unstable_by(size / 2, |a, b| b.1[widest].total_cmp(&a.1[widest]).then(a.0.cmp(&b.0)));
            let (stronger, weaker) = cards.split_at_mut(size / 2);
            NodeKind::Branch([self.build(stronger), self.build(weaker)])
        };
        self.nodes.push(Node { maxima, kind, size });
        self.nodes.len() - 1
    }

    /// Bounds the record of any duo with one card from each node. The bound is exact for two leaves.
    fn upper_bound(&self, [a, b]: [usize; 2]) -> Record {
        let sum: Values = std::array::from_fn(|contest| self.nodes[a].maxima[contest] + self.nodes[b].maxima[contest]);
        record(&sum, &self.field)
    }

    /// Searches the duos with one card from each node. It splits the larger node, and tries the best bound first.
    fn branch(&mut self, [a, b]: [usize; 2], bound: Record) {
        let is_full = self.incumbents.len() >= self.count;
        let is_pruned = is_full && self.incumbents.peek().is_some_and(|Reverse(worst)| bound <= worst.record);
        if is_pruned || (self.deadline.reached().is_some() && !self.incumbents.is_empty()) {
            return;
        }
        let [large, small] = if self.nodes[a].size >= self.nodes[b].size { [a, b] } else { [b, a] };
        let pairs = match (self.nodes[large].kind, self.nodes[small].kind) {
            (NodeKind::Branch([x, y]), _) if a == b => [Some([x, x]), Some([x, y]), Some([y, y])],
            (NodeKind::Branch([x, y]), _) => [Some([x, small]), Some([y, small]), None],
            (NodeKind::Leaf(x), NodeKind::Leaf(y)) if a != b => {
                self.incumbents.push(Reverse(Candidate { record: bound, cards: Reverse([x.min(y), x.max(y)]) }));
                if is_full {
                    self.incumbents.pop();
                }
                return;
            }
            // A card cannot be its own partner.
            _ => return,
        };
        let mut children = pairs.map(|pair| pair.map(|pair| (self.upper_bound(pair), pair)));
        children.sort_unstable();
        for (bound, pair) in children.into_iter().rev().flatten() {
            self.branch(pair, bound);
        }
    }
}

/// A vectorised [`Record::of`].
#[multiversion::multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn record(side: &Values, field: &[Block]) -> Record {
    let mut wins = [0.0; LANES];
    let mut margins = [0.0; LANES];
    let one_if = |holds: bool| if holds { 1.0 } else { 0.0 };
    for block in field {
        let mut taken = [0.0; LANES];
        let mut lost = [0.0; LANES];
        for (&ours, theirs) in side.iter().zip(block) {
            for lane in 0..LANES {
                taken[lane] += one_if(ours > theirs[lane]);
                lost[lane] += one_if(ours < theirs[lane]);
            }
        }
        for lane in 0..LANES {
            wins[lane] += one_if(taken[lane] >= f64::from(MAJORITY));
            margins[lane] += taken[lane] - lost[lane];
        }
    }
    Record { wins: wins.iter().sum::<f64>() as usize, margin: margins.iter().sum::<f64>() as i64 }
}
