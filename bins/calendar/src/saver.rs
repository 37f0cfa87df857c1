//! Saves the best schedule so far while the search goes on, so that a kill loses little.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use calendar::Progress;
use cli_common::output;

use crate::outputs::Outputs;

const BETWEEN_SAVES: Duration = Duration::from_secs(2);

/// Runs `search`, which is given a function to pass its progress to.
pub fn saving<'a, T>(outputs: &Outputs, search: impl FnOnce(&(dyn Fn(Progress<'a>) + Sync)) -> T) -> T {
    let (unsaved, (running, ended)) = (&Mutex::new(None::<Progress<'a>>), mpsc::channel::<()>());
    let swap = move |next| std::mem::replace(&mut *unsaved.lock().unwrap_or_else(PoisonError::into_inner), next);
    std::thread::scope(|scope| {
        // The search goes on without this thread if it cannot start or write, and the last save reports any fault.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            while ended.recv_timeout(BETWEEN_SAVES) == Err(RecvTimeoutError::Timeout) {
                let valid = swap(None).filter(|best| best.audit.infeasibility == 0);
                if let Some(Err(error)) = valid.map(|best| outputs.save(&best.schedule)) {
                    return output::notice(format_args!("not saving as the search goes: {error:#}"));
                }
            }
        });
        let _running = running;
        search(&|best| drop(swap(Some(best))))
    })
}
