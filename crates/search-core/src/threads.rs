//! The fork and join of all the solvers. It is not an interface for other programs.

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
