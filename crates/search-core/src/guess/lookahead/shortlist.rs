//! Move ordering for the lookahead: the guesses that split a set of weighted secrets best.
//!
//! After a guess, the likeliest secret of each group takes at least one more guess, and each other at least two. That
//! gives a lower bound. Guesses are ordered by it, plus a little for each pair of secrets that they leave together.

use crate::guess::matrix::{Block, Element, LANES, Matrix, Row, matches};
use crate::{Deadline, Stop};

/// The weight of the pairs in the order, as in the exact search.
const PAIR_WEIGHT: f32 = 4.0;
/// In a large set, each further secret of a group adds less to the guesses. The cost of a secret's pairs starts with at
/// least this slope, and is half of its limit at this many. That fits the optimal totals of Wordle's positions.
const MIN_PAIR_COST: f32 = 0.044;
const HALF_SATURATION: f32 = 33.0;
/// A guess is not tried unless it could save this many guesses, on average over the whole game.
pub const TOLERANCE: f32 = 1e-4;
/// The scan of all guesses takes time in the square of the secrets, so it uses a sample of at most this many at the
/// root, and the second number below it. The sample is drawn from those that hold this share of the chance.
const MAX_SCANNED: (usize, usize) = (160, 40);
const SCANNED_SHARE: f32 = 0.985;
/// So few secrets are all scanned where it matters most: at the root, and when the guesses are running out.
const MAX_SCANNED_WHOLE: usize = 32;
/// After a scan of a sample, this many times as many guesses as are wanted are scored on all the secrets, as if at
/// least the second number were wanted.
const OVERSAMPLING: usize = 10;
const MIN_OVERSAMPLED: usize = 10;
/// Reading a feedback down a column of the matrix takes as long as clearing this many counters in a row.
const COUNTERS_PER_READ: usize = 32;

/// A position of the search.
#[derive(Clone, Copy)]
pub struct Node<'a, T> {
    /// Its rows are in order of falling chance.
    pub matrix: &'a Matrix<T>,
    /// For each row of the matrix.
    pub chances: &'a [f32],
    /// The rows of the secrets that are still possible, in ascending order.
    pub set: &'a [Row],
    pub guesses_left: usize,
    /// How many of the turns from the root have already restricted the matrix's guesses.
    pub turns_applied: usize,
}

impl<T> Node<'_, T> {
    pub fn chance(&self) -> f32 {
        self.set.iter().map(|&row| self.chances[row as usize]).sum()
    }

    /// The chance of all its secrets but the likeliest.
    pub fn chance_of_rest(&self) -> f32 {
        self.set[1..].iter().map(|&row| self.chances[row as usize]).sum()
    }

    /// What a pair adds to a guess's key, for each unit of the chance of its less likely secret.
    fn pair_cost(&self) -> f32 {
        // With two guesses left, only the likeliest secret of each group can still be found.
        if self.guesses_left <= 2 { 0.0 } else { PAIR_WEIGHT * self.chances[self.set[0] as usize] / self.chance() }
    }
}

/// A guess that is worth trying.
pub struct Promise {
    pub column: u32,
    /// A lower bound on its value.
    pub bound: f32,
    /// The lowest goes first.
    key: f32,
}

pub struct Shortlister<T> {
    blocks: Vec<Block<T>>,
    keys: Vec<[f32; LANES]>,
    /// A counter for each feedback. All are zero between calls.
    sizes: Vec<u32>,
}

/// How many of the first `chances` hold `share` of their sum.
pub fn holding(chances: impl Iterator<Item = f32> + Clone, share: f32) -> usize {
    let mut left = f64::from(share) * chances.clone().map(f64::from).sum::<f64>();
    let is_needed = |&chance: &f32| {
        let was_left = left > 0.0;
        left -= f64::from(chance);
        was_left
    };
    chances.take_while(is_needed).count()
}

impl<T: Element> Shortlister<T> {
    pub fn new(feedback_count: u32) -> Self {
        Self { blocks: Vec::new(), keys: Vec::new(), sizes: vec![0; feedback_count as usize] }
    }

    /// The `count` most promising guesses of the matrix, in a position below the root.
    pub fn best(&mut self, node: Node<'_, T>, count: usize) -> Vec<Promise> {
        let shortlist = self.shortlist(node, count, &[]);
        let mut promises = self.sorted(node, shortlist.into_iter());
        promises.truncate(count);
        promises
    }

    /// The columns of the `count` most promising first guesses, with `handicaps` added to the keys of the scan. The user
    /// sets the count, and scoring thousands of guesses on every secret takes seconds, so this watches the deadline.
    pub fn first_guesses(
        &mut self,
        root: Node<'_, T>,
        count: usize,
        handicaps: &[f32],
        deadline: &Deadline,
    ) -> Result<Vec<u32>, Stop> {
        let shortlist = self.shortlist(root, count, handicaps);
        let promises = self.sorted(root, shortlist.into_iter().take_while(|_| deadline.reached().is_none()));
        deadline.check()?;
        Ok(promises.iter().take(count).map(|promise| promise.column).collect())
    }

    /// The guesses among which the best `count` are likely to be. Only the root has `handicaps`.
    fn shortlist(&mut self, node: Node<'_, T>, count: usize, handicaps: &[f32]) -> Vec<u32> {
        let chances = node.set.iter().map(|&row| node.chances[row as usize]);
        let is_root = !handicaps.is_empty();
        let is_whole = node.set.len() <= MAX_SCANNED_WHOLE && (is_root || node.guesses_left <= 3);
        let likely = if is_whole { node.set.len() } else { holding(chances, SCANNED_SHARE).max(node.set.len().min(3)) };
        let stride = likely.div_ceil(if is_root { MAX_SCANNED.0 } else { MAX_SCANNED.1 });
        let sample: Vec<Row> = node.set[..likely].iter().copied().step_by(stride).collect();
        let sampled = Node { set: &sample, ..node };
        // Below the root, any guess that leaves next to nothing together will do.
        let good_enough = match () {
            () if is_root => f32::MIN,
            () if is_whole => 0.0,
            () => TOLERANCE,
        };
        let adjust = |keys: &mut [f32]| {
            for &row in node.set {
                keys[node.matrix.own_columns[row as usize] as usize] -= node.chances[row as usize] / stride as f32;
            }
            keys.iter_mut().zip(handicaps).for_each(|(key, handicap)| *key += handicap / stride as f32);
        };
        let wanted = if stride > 1 {
            count.max(if is_root { 3 * MIN_OVERSAMPLED } else { MIN_OVERSAMPLED }).saturating_mul(OVERSAMPLING)
        } else {
            count
        };
        self.scanned(sampled, good_enough, wanted, adjust)
    }

    /// `count` promising guesses that split `trap` well, which is a part of the node's set.
    pub fn splitting(&mut self, node: Node<'_, T>, trap: &[Row], count: usize) -> Vec<Promise> {
        let part = Node { set: &trap[..trap.len().min(MAX_SCANNED_WHOLE)], ..node };
        let shortlist = self.scanned(part, f32::MIN, count * OVERSAMPLING, |_| {});
        // Half are the very best against the trap, since only those may escape it.
        let mut promises = self.sorted(node, shortlist.iter().copied().take(count / 2));
        let others = self.sorted(node, shortlist.into_iter().skip(count / 2));
        promises.extend(others.into_iter().take(count.div_ceil(2)));
        promises
    }

    /// The `count` guesses with the lowest keys on the set of `node`, once `adjust` has changed those.
    fn scanned(
        &mut self,
        node: Node<'_, T>,
        good_enough: f32,
        count: usize,
        adjust: impl FnOnce(&mut [f32]),
    ) -> Vec<u32> {
        self.blocks.resize(node.set.len(), Block([T::default(); LANES]));
        self.keys.resize(node.matrix.width(), [0.0; LANES]);
        scan(node, node.pair_cost(), good_enough, &mut self.blocks, &mut self.keys);
        let keys = &mut self.keys.as_flattened_mut()[..node.matrix.guesses.len()];
        adjust(keys);
        lowest(keys, count)
    }

    /// Those of `columns` that can win or split the secrets, the most promising first.
    pub fn sorted(&mut self, node: Node<'_, T>, columns: impl Iterator<Item = u32>) -> Vec<Promise> {
        let pair_cost = if node.guesses_left <= 2 { 0.0 } else { node.pair_cost().max(MIN_PAIR_COST) };
        let mut promises: Vec<Promise> = columns.filter_map(|column| self.promise(node, pair_cost, column)).collect();
        promises.sort_by(|a, b| a.key.total_cmp(&b.key));
        promises
    }

    fn promise(&mut self, node: Node<'_, T>, pair_cost: f32, column: u32) -> Option<Promise> {
        let mut bound = 0.0;
        let mut pairs = 0.0;
        let mut groups = 0;
        let mut can_win = false;
        for &row in node.set {
            let chance = node.chances[row as usize];
            let size = &mut self.sizes[node.matrix.feedback(row, column) as usize];
            let is_win = node.matrix.own_columns[row as usize] == column;
            bound += chance * f32::from(3 - u8::from(*size == 0) - u8::from(is_win));
            pairs += chance * *size as f32 / (1.0 + *size as f32 / HALF_SATURATION);
            groups += usize::from(*size == 0);
            can_win |= is_win;
            *size += 1;
        }
        if self.sizes.len() <= COUNTERS_PER_READ * node.set.len() {
            self.sizes.fill(0);
        } else {
            node.set.iter().for_each(|&row| self.sizes[node.matrix.feedback(row, column) as usize] = 0);
        }
        // The last guess must be a candidate.
        let is_useful = can_win || (groups > 1 && node.guesses_left > 1);
        is_useful.then_some(Promise { column, bound, key: bound + pair_cost * pairs })
    }
}

/// Gives each guess its key, less a constant and less its own chance of winning. Once a key is `good_enough`, the
/// guesses that are left get none.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn scan<T: Element>(
    node: Node<'_, T>,
    pair_cost: f32,
    good_enough: f32,
    blocks: &mut [Block<T>],
    keys: &mut [[f32; LANES]],
) {
    // No guess but a candidate is of any use as the last one.
    let repeat_cost = if node.guesses_left > 1 { 1.0 } else { 0.0 };
    for at in 0..keys.len() {
        let mut sums = [0.0; LANES];
        blocks[0] = node.matrix.row(node.set[0])[at];
        for (seen, &row) in node.set.iter().enumerate().skip(1) {
            blocks[seen] = node.matrix.row(row)[at];
            let counts = std::hint::black_box(matches(&blocks[seen], &blocks[..seen]));
            let chance = node.chances[row as usize];
            for lane in 0..LANES {
                let earlier = f32::from(counts[lane]);
                sums[lane] += chance * (if earlier > 0.0 { repeat_cost } else { 0.0 } + pair_cost * earlier);
            }
        }
        keys[at] = sums;
        // The lanes after the last guess tell nothing apart, so they never end the scan.
        if sums.iter().fold(false, |is_found, &sum| is_found | (sum <= good_enough)) {
            return keys[at + 1..].fill([f32::INFINITY; LANES]);
        }
    }
}

/// The places of the `count` lowest `keys`, in order. Ties go to the first.
fn lowest(keys: &[f32], count: usize) -> Vec<u32> {
    let Some(last) = count.checked_sub(1) else { return Vec::new() };
    let order = |a: &(f32, u32), b: &(f32, u32)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
    let mut kept: Vec<(f32, u32)> = Vec::with_capacity(2 * LANES);
    let mut threshold = f32::INFINITY;
    for (start, block) in (0..).step_by(LANES).zip(keys.chunks(LANES)) {
        // Unlike `any`, a fold is vectorised.
        if block.iter().fold(false, |is_hopeful, &key| is_hopeful | (key < threshold)) {
            kept.extend(block.iter().copied().zip(start..).filter(|&(key, _)| key < threshold));
            if kept.len() / 2 >= count {
                (threshold, _) = *kept.select_nth_unstable_by(last, order).1;
                kept.truncate(count);
            }
        }
    }
    kept.sort_unstable_by(order);
    kept.into_iter().take(count).map(|(_, place)| place).collect()
}

#[cfg(test)]
mod tests {
    use super::lowest;

    #[test]
    fn the_lowest_keys_are_those_that_a_stable_sort_puts_first() {
        let keys: Vec<f32> = (0..1000_u32).map(|place| (place * place % 97) as f32 - (place / 300) as f32).collect();
        let mut places: Vec<u32> = (0..1000).collect();
        places.sort_by(|&a, &b| keys[a as usize].total_cmp(&keys[b as usize]));
        for count in [0, 1, 2, 31, 64, 499, 1000, usize::MAX] {
            assert_eq!(lowest(&keys, count), places[..count.min(1000)], "{count}");
        }
    }
}
