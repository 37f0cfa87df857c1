//! The fork and join of all the solvers. It is not an interface for other programs.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{panic, thread};

/// Runs each of `helpers` on a new thread and `leader` on this one, and waits for them all.
///
/// If the system refuses a thread there are fewer helpers, so the work must not count on any. A helper's
/// panic is passed on.
pub fn with_helpers<L, H: Send>(
    helpers: impl IntoIterator<Item = impl FnOnce() -> H + Send>,
    leader: impl FnOnce() -> L,
) -> (L, Vec<H>) {
    thread::scope(|scope| {
        let spawn = |helper| thread::Builder::new().spawn_scoped(scope, helper).ok();
        let running: Vec<_> = helpers.into_iter().map_while(spawn).collect();
        let led = leader();
        let joined =
            running.into_iter().map(|helper| helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        (led, joined.collect())
    })
}

/// Runs `work` on up to `threads` threads, this one first among them. They should share it out as they go.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    let (first, mut results) = with_helpers((1..threads).map(|_| &work), &work);
    results.insert(0, first);
    results
}

/// Maps `numbers` on up to `threads` threads, and returns the results in order. Once `is_late`, no further number is
/// begun, so the results are those of the first numbers.
///
/// Each thread makes its own worker with `new_worker`. The calling thread runs `meanwhile` before it joins in.
pub fn map_until<T: Send, W: FnMut(u64) -> T>(
    numbers: Range<u64>,
    threads: usize,
    is_late: impl Fn() -> bool + Sync,
    meanwhile: impl FnOnce(),
    new_worker: impl Fn() -> W + Sync,
) -> Vec<T> {
    let next = AtomicU64::new(numbers.start);
    let work = || {
        let mut worker = new_worker();
        let mut results = Vec::new();
        while !is_late() {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if !numbers.contains(&number) {
                break;
            }
            results.push((number, worker(number)));
        }
        results
    };
    let (own, others) = with_helpers((1..threads).zip(numbers.clone().skip(1)).map(|_| &work), || {
        meanwhile();
        work()
    });
    let mut results: Vec<_> = others.into_iter().flatten().chain(own).collect();
    results.sort_unstable_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_that_is_cut_short_has_the_first_results_in_order() {
        assert_eq!(map_until(2..6, 3, || false, || {}, || |number| 10 * number), [20, 30, 40, 50]);
        let polls = AtomicU64::new(0);
        let is_late = || polls.fetch_add(1, Ordering::Relaxed) >= 5;
        assert_eq!(map_until(0..100, 3, is_late, || {}, || |number| number), [0, 1, 2, 3, 4]);
    }
}
