//! Loops that stop at a deadline, on one thread or on several.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use search_core::Deadline;
use search_core::threads::with_helpers;

/// The `items` that come before the `deadline`.
pub fn until<T>(deadline: &Deadline, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    /// The items between two readings of the clock. Training on this many samples takes some milliseconds.
    const POLL_INTERVAL: usize = 4096;
    items
        .enumerate()
        .take_while(|(index, _)| index % POLL_INTERVAL != 0 || deadline.reached().is_none())
        .map(|(_, item)| item)
}

/// Maps `numbers` in parallel, and returns the results in order, or `None` if the deadline comes first.
///
/// Each thread makes its own worker with `new_worker`. The calling thread runs `meanwhile` before it joins in.
pub fn in_parallel<T: Send, W: FnMut(u64) -> T>(
    numbers: Range<u64>,
    threads: usize,
    deadline: &Deadline,
    meanwhile: impl FnOnce(),
    new_worker: impl Fn() -> W + Sync,
) -> Option<Vec<T>> {
    let next = AtomicU64::new(numbers.start);
    let work = || {
        let mut worker = new_worker();
        let mut results = Vec::new();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if !numbers.contains(&number) || deadline.reached().is_some() {
                return results;
            }
            results.push((number, worker(number)));
        }
    };
    let (own, others) = with_helpers((1..threads).map(|_| work), || {
        meanwhile();
        work()
    });
    let mut results: Vec<_> = others.into_iter().flatten().chain(own).collect();
    results.sort_unstable_by_key(|&(number, _)| number);
    deadline.reached().is_none().then(|| results.into_iter().map(|(_, result)| result).collect())
}
