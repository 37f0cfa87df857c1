//! Loops that stop at a deadline, on one thread or on several.

use std::ops::Range;

use search_core::Deadline;
use search_core::threads::map_until;

/// The `items` that come before the `deadline`.
pub fn until<T>(deadline: &Deadline, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    /// The items between two readings of the clock. Training on this many samples takes some milliseconds.
    const POLL_INTERVAL: usize = 4096;
    items
        .enumerate()
        .take_while(|(index, _)| index % POLL_INTERVAL != 0 || deadline.reached().is_none())
        .map(|(_, item)| item)
}

/// As [`map_until`], but with all the results, or with `None` if the deadline comes first.
pub fn in_parallel<T: Send, W: FnMut(u64) -> T>(
    numbers: Range<u64>,
    threads: usize,
    deadline: &Deadline,
    meanwhile: impl FnOnce(),
    new_worker: impl Fn() -> W + Sync,
) -> Option<Vec<T>> {
    let is_late = || deadline.reached().is_some();
    Some(map_until(numbers, threads, is_late, meanwhile, new_worker)).filter(|_| !is_late())
}
