//! Saves the best schedule so far beside each output while the search goes on, so that a kill loses little.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};

use calendar::Progress;
use cli_common::file::Checkpoint;
use search_core::threads::with_helpers;

use crate::outputs::{self, Outputs};

/// Runs `search`, which is given a function to pass its progress to. Discard the checkpoints once the outputs
/// are written.
pub fn saving<'a, T>(
    outputs: &Outputs,
    search: impl FnOnce(&(dyn Fn(Progress<'a>) + Sync)) -> T,
) -> (T, Vec<Checkpoint>) {
    let unsaved = &Mutex::new(None::<Progress<'a>>);
    let swap = move |next| std::mem::replace(&mut *unsaved.lock().unwrap_or_else(PoisonError::into_inner), next);
    let (running, ended) = mpsc::channel::<()>();
    let save = move || {
        let mut checkpoints: Vec<_> = outputs.files.iter().map(|path| Checkpoint::fresh(path)).collect();
        while ended.recv_timeout(Checkpoint::INTERVAL) == Err(RecvTimeoutError::Timeout) {
            let Some(best) = swap(None).filter(|best| best.audit.infeasibility == 0) else { continue };
            for (path, checkpoint) in outputs.files.iter().zip(&mut checkpoints) {
                // A schedule that cannot be rendered is reported by the last write.
                outputs::contents(&best.schedule, path).into_iter().for_each(|contents| _ = checkpoint.save(contents));
            }
        }
        checkpoints
    };
    let (result, checkpoints) = with_helpers([save], || {
        let _running = running;
        search(&|best| drop(swap(Some(best))))
    });
    (result, checkpoints.into_iter().flatten().collect())
}
