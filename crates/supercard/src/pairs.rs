//! The best pairs among many cards, by branch and bound.
//!
//! The cards are split again and again into groups of similar ones. No pair from two groups does
//! better than the sum of the groups' best values in each contest, so most pairs are never looked at.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use search_core::Deadline;

use crate::duel::MAJORITY;
use crate::{CONTESTS, Record, Stats};

/// Floats hold these values exactly, and unlike 64-bit integers can be compared several at a time
/// on every processor.
type Values = [f64; CONTESTS.len()];
const LANES: usize = 8;
type Block = [[f64; LANES]; CONTESTS.len()];

struct Group {
    best: Values,
    /// Its two halves or, for one card, that card's place.
    parts: Result<[usize; 2], usize>,
    size: usize,
}

struct Search<'a> {
    groups: Vec<Group>,
    /// By contest, eight opponents at a time; the last are padded with numbers that compare with nothing.
    field: Vec<Block>,
    found: BinaryHeap<Reverse<(Record, Reverse<[usize; 2]>)>>,
    count: usize,
    deadline: &'a Deadline,
}

/// The `count` best pairs of `cards` against `field`, the best first; fewer or worse if the deadline comes.
pub fn best(cards: &[Stats], field: &[Stats], count: usize, deadline: &Deadline) -> Vec<([usize; 2], Record)> {
    let values = |stats: &Stats| stats.contests().map(|value| value as f64);
    let block = |opponents: &[Stats]| {
        std::array::from_fn(|contest| {
            std::array::from_fn(|lane| opponents.get(lane).map_or(f64::NAN, |stats| values(stats)[contest]))
        })
    };
    let mut search = Search {
        groups: Vec::new(),
        field: field.chunks(LANES).map(block).collect(),
        found: BinaryHeap::new(),
        count,
        deadline,
    };
    if !cards.is_empty() && count > 0 {
        let all = search.group(&mut cards.iter().map(values).enumerate().collect::<Vec<_>>());
        search.visit([all, all], search.bound([all, all]));
    }
    search.found.into_sorted_vec().into_iter().map(|Reverse((record, Reverse(pair)))| (pair, record)).collect()
}

impl Search<'_> {
    /// Splits at the middle of the contest in which the cards differ most.
    fn group(&mut self, cards: &mut [(usize, Values)]) -> usize {
        let extreme = |pick: fn(f64, f64) -> f64| -> Values {
            std::array::from_fn(|contest| {
                cards.iter().map(|(_, values)| values[contest]).fold(cards[0].1[contest], pick)
            })
        };
        let (best, worst, size) = (extreme(f64::max), extreme(f64::min), cards.len());
        let parts = if let [(place, _)] = *cards {
            Err(place)
        } else {
            let widest =
                (0..CONTESTS.len()).max_by(|&a, &b| (best[a] - worst[a]).total_cmp(&(best[b] - worst[b]))).unwrap_or(0);
            cards.select_nth_unstable_by(size / 2, |a, b| b.1[widest].total_cmp(&a.1[widest]).then(a.0.cmp(&b.0)));
            let (stronger, weaker) = cards.split_at_mut(size / 2);
            Ok([self.group(stronger), self.group(weaker)])
        };
        self.groups.push(Group { best, parts, size });
        self.groups.len() - 1
    }

    /// For two single cards, their very record.
    fn bound(&self, [a, b]: [usize; 2]) -> Record {
        let sum: Values = std::array::from_fn(|contest| self.groups[a].best[contest] + self.groups[b].best[contest]);
        record(&sum, &self.field)
    }

    fn visit(&mut self, [a, b]: [usize; 2], bound: Record) {
        let is_full = self.found.len() >= self.count;
        let is_beaten = is_full && self.found.peek().is_some_and(|Reverse((worst, _))| bound <= *worst);
        if is_beaten || (self.deadline.reached().is_some() && !self.found.is_empty()) {
            return;
        }
        let [large, small] = if self.groups[a].size >= self.groups[b].size { [a, b] } else { [b, a] };
        let mut children = match (self.groups[large].parts, self.groups[small].parts) {
            (Ok([x, y]), _) if a == b => [Some([x, x]), Some([x, y]), Some([y, y])],
            (Ok([x, y]), _) => [Some([x, small]), Some([y, small]), None],
            (Err(x), Err(y)) if a != b => {
                self.found.push(Reverse((bound, Reverse([x.min(y), x.max(y)]))));
                if is_full {
                    self.found.pop();
                }
                return;
            }
            _ => return,
        }
        .map(|pair| pair.map(|pair| (self.bound(pair), pair)));
        children.sort_unstable();
        children.into_iter().rev().flatten().for_each(|(bound, pair)| self.visit(pair, bound));
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn record(side: &Values, field: &[Block]) -> Record {
    let (mut wins, mut margins) = ([0.0; LANES], [0.0; LANES]);
    let one_if = |holds: bool| if holds { 1.0 } else { 0.0 };
    for block in field {
        let (mut taken, mut lost) = ([0.0; LANES], [0.0; LANES]);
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
