//! Keeps a search to its time limit, although clingo cannot be stopped while it grounds or prepares a program.
//!
//! The search runs on a thread of its own. If that is late, the caller goes on without it, with the best schedule
//! so far. The thread ends by itself once clingo returns.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::search::{Listener, Search, State};
use super::{Conflict, Options, asp, conflict, stages};
use crate::rules::Game;
use crate::{Audit, League, SolveError};

/// How long a search gets to stop by itself.
const GRACE: Duration = Duration::from_millis(100);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// All that a search needs, owned, so that it can outlive its caller.
pub struct Job {
    pub league: League,
    pub options: Options,
    /// The schedule to stay close to; empty unless rescheduling.
    pub published: Vec<Game>,
    /// The rounds of it that have been played.
    pub played: usize,
    pub started: Instant,
}

impl Job {
    /// Searches, and tells `listener` of each improvement. The conflict is there exactly if no season can be.
    pub fn run(self: &Arc<Self>, listener: Listener<'_>) -> Result<(State, Option<Conflict>), SolveError> {
        let state = Arc::<Mutex<State>>::default();
        let (sender, improvements) = mpsc::channel();
        let work = {
            let (job, state) = (self.clone(), state.clone());
            move || {
                job.work(state, &move |games: &[Game], audit: &Audit, moved| {
                    _ = sender.send((games.to_vec(), audit.clone(), moved))
                })
            }
        };
        let conflict = match asp::IS_BUILT_IN.then(|| std::thread::Builder::new().spawn(work)) {
            Some(Ok(worker)) if self.relay(&improvements, listener) => {
                worker.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))?
            }
            Some(Ok(_)) => {
                asp::wait_at_exit();
                None
            }
            _ => self.work(state.clone(), listener)?,
        };
        let state = state.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let is_impossible = state.is_proved && state.best.is_none();
        Ok((state, conflict.or_else(|| is_impossible.then(|| conflict::of_all(&self.league, false)))))
    }

    pub fn search(&self) -> Search<'_> {
        let mut search = Search::new(&self.league, &self.options, self.started);
        search.published = &self.published;
        search.played = self.played;
        search
    }

    fn work(&self, state: Arc<Mutex<State>>, listener: Listener<'_>) -> Result<Option<Conflict>, SolveError> {
        let search = self.search().reporting_to(state, listener);
        stages::run(&search)?;
        let is_impossible = search.score().is_none() && search.state().is_proved;
        is_impossible.then(|| conflict::explain(&self.league, &self.options, self.started)).transpose()
    }

    /// Passes on the worker's improvements, and says whether it ended in time.
    fn relay(&self, improvements: &mpsc::Receiver<(Vec<Game>, Audit, usize)>, listener: Listener<'_>) -> bool {
        let clock = self.search();
        let mut stopped_at = None;
        loop {
            match improvements.recv_timeout(POLL_INTERVAL) {
                Ok((games, audit, moved)) => listener(&games, &audit, moved),
                Err(RecvTimeoutError::Disconnected) => return true,
                Err(RecvTimeoutError::Timeout) => {}
            }
            if clock.stop().is_some() && stopped_at.get_or_insert_with(Instant::now).elapsed() > GRACE {
                return false;
            }
        }
    }
}
