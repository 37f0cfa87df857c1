//! Keeps a search to its time limit, although clingo cannot be stopped while it grounds or prepares a program.
//!
//! The search runs on a thread of its own. If that is late, the caller goes on without it, with the best schedule
//! so far. The thread ends by itself once clingo returns.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use search_core::Stop;
use web_time::Instant;

use super::clock::Clock;
use super::conflict::{self, Conflict};
use super::options::Options;
use super::portfolio;
use super::search::{Improvement, Listener, Search, State};
use crate::lower::Problem;
use crate::model::Entry;
use crate::{League, SolveError, asp};

/// How long a search gets to stop by itself.
const GRACE: Duration = Duration::from_millis(100);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// All that a search needs, owned, so that it can outlive its caller.
pub struct Job {
    pub league: League,
    pub options: Options,
    /// The schedule to stay close to; empty unless rescheduling.
    pub published: Vec<Entry>,
    pub clock: Clock,
}

impl Job {
    /// Searches, and tells `listener` of each improvement. The conflict is there exactly if no season can be.
    pub fn run(self: &Arc<Self>, listener: Listener<'_>) -> Result<(State, Option<Conflict>), SolveError> {
        let state = Arc::<Mutex<State>>::default();
        let (sender, improvements) = mpsc::channel();
        let work = {
            let job = self.clone();
            let state = state.clone();
            move || job.work(state, &move |improvement| _ = sender.send(improvement))
        };
        let conflict = match std::thread::Builder::new().spawn(work) {
            Ok(worker) if self.relay(&improvements, listener) => {
                worker.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))?
            }
            Ok(_) => {
                asp::wait_at_exit();
                None
            }
            Err(_) => self.work(state.clone(), listener)?,
        };
        let state = state.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let is_impossible = state.is_proved && state.best.is_none();
        Ok((state, conflict.or_else(|| is_impossible.then(|| conflict::of_all(&self.league, false)))))
    }

    /// The limit that has been reached, if any.
    pub fn stop(&self) -> Option<Stop> {
        self.clock.stop(self.options.time_limit)
    }

    fn work(&self, state: Arc<Mutex<State>>, listener: Listener<'_>) -> Result<Option<Conflict>, SolveError> {
        let problem = Problem::new(&self.league, &self.published);
        let search = Search::new(&problem, &self.options, self.clock.clone()).reporting_to(state, listener);
        portfolio::run(&search)?;
        let is_impossible = search.score().is_none() && search.state().is_proved;
        (is_impossible && self.options.explains).then(|| conflict::explain(&search)).transpose()
    }

    /// Passes on the worker's improvements, and says whether it ended in time.
    fn relay(&self, improvements: &mpsc::Receiver<Improvement>, listener: Listener<'_>) -> bool {
        let mut stopped_at = None;
        loop {
            match improvements.recv_timeout(POLL_INTERVAL) {
                Ok(improvement) => listener(improvement),
                Err(RecvTimeoutError::Disconnected) => return true,
                Err(RecvTimeoutError::Timeout) => {}
            }
            // A search that has done its work is waited for, or its result would depend on the machine.
            let is_late = self.stop().is_some_and(|stop| stop != Stop::Expansions);
            if is_late && stopped_at.get_or_insert_with(Instant::now).elapsed() > GRACE {
                return false;
            }
        }
    }
}
