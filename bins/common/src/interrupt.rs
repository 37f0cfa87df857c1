//! The time limit and Ctrl-C. Either stops a search, which keeps its best answer, and otherwise ends the program.

use std::io::{self, Write};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use search_core::{CancelToken, Limits};

use crate::status::exit;
use crate::{Status, output};

/// Wrappers such as `timeout` deliver one interrupt twice.
const ECHO: Duration = Duration::from_millis(500);
/// How long a command gets to stop by itself, and so say more than the [`Watchdog`] can.
const GRACE: Duration = Duration::from_millis(250);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
/// Set once there is a search to stop.
static TOKEN: OnceLock<CancelToken> = OnceLock::new();

/// Starts the clock, and listens for Ctrl-C.
pub(crate) fn begin() {
    LazyLock::force(&STARTED);
    let mut first = None;
    // Without a handler Ctrl-C ends the program at once, which loses only the partial result.
    let _ = ctrlc::set_handler(move || match TOKEN.get() {
        Some(token) if first.get_or_insert_with(Instant::now).elapsed() < ECHO => token.cancel(),
        _ => {
            crate::keys::restore_terminal();
            output::end_line();
            exit(Status::Stopped as i32);
        }
    });
}

/// The token that Ctrl-C cancels from now on. Another Ctrl-C, half a second or more later, ends the program.
///
/// Call this once the input is read, so that Ctrl-C still ends a wait for standard input.
pub fn cancel_on_ctrl_c() -> CancelToken {
    TOKEN.get_or_init(CancelToken::new).clone()
}

/// Holds a command to its `--time-limit`, which counts from the start of the process.
///
/// Reading and preparing a large problem cannot be stopped part of the way. So until this is dropped, the time
/// limit and Ctrl-C end the whole run, as stopped. Drop it before anything is printed or written.
#[derive(Debug)]
#[must_use]
pub struct Watchdog {
    time_limit: Option<Duration>,
    is_armed: Arc<Mutex<bool>>,
}

impl Watchdog {
    /// Call this before the input is read.
    pub fn start(time_limit: impl Into<Option<Duration>>) -> Self {
        let time_limit = time_limit.into();
        let is_armed = Arc::new(Mutex::new(true));
        let shared = Arc::downgrade(&is_armed);
        let watch = move || {
            let reached = || {
                time_left(time_limit, Limits::none().cancel_on(TOKEN.get().cloned().unwrap_or_default()))
                    .deadline()
                    .reached()
            };
            while shared.strong_count() > 0 {
                let stop = reached();
                thread::sleep(if stop.is_some() { GRACE } else { POLL_INTERVAL });
                if let (Some(stop), Some(is_armed)) = (stop, shared.upgrade())
                    && let Ok(is_armed) = is_armed.lock()
                    && *is_armed
                {
                    give_up(format_args!("{stop}"));
                }
            }
        };
        // Without the thread, only the searches keep to the limit.
        let _ = thread::Builder::new().spawn(watch);
        Self { time_limit, is_armed }
    }

    /// The time that is left, and [Ctrl-C](cancel_on_ctrl_c), for a search that has nothing to show until it ends.
    pub fn limits(&self) -> Limits {
        time_left(self.time_limit, Limits::none().cancel_on(cancel_on_ctrl_c()))
    }

    /// The same for a search that keeps its best answer, and so must be left to end by itself.
    pub fn into_limits(self) -> Limits {
        self.limits()
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        *self.is_armed.lock().unwrap_or_else(PoisonError::into_inner) = false;
    }
}

fn time_left(time_limit: Option<Duration>, limits: Limits) -> Limits {
    time_limit.map(|limit| limit.saturating_sub(STARTED.elapsed())).into_iter().fold(limits, Limits::timeout)
}

#[derive(serde::Serialize)]
struct GivenUp {
    outcome: &'static str,
    optimal: bool,
    reason: String,
}

/// Ends the run as stopped, from any thread, where the command has no answer to give.
pub fn give_up(reason: fmt::Arguments<'_>) -> ! {
    crate::keys::restore_terminal();
    output::end_line();
    // Neither failure could be reported.
    let _ = writeln!(io::stderr(), "Stopped without an answer, because {reason}.");
    if std::env::args_os().any(|argument| argument == "--json") {
        let _ = output::json(&GivenUp { outcome: "stopped", optimal: false, reason: reason.to_string() });
    }
    exit(Status::Stopped as i32)
}
