//! What Ctrl-C does: it stops a search, which keeps its best answer, and otherwise ends the program.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use search_core::{CancelToken, Limits};

use crate::Status;

/// Wrappers such as `timeout` deliver one interrupt twice.
const ECHO: Duration = Duration::from_millis(500);

/// Set once there is a search to stop.
static TOKEN: OnceLock<CancelToken> = OnceLock::new();

pub(crate) fn install_handler() {
    let mut first = None;
    // Without a handler Ctrl-C ends the program at once, which loses only the partial result.
    let _ = ctrlc::set_handler(move || match TOKEN.get() {
        Some(token) if first.get_or_insert_with(Instant::now).elapsed() < ECHO => token.cancel(),
        _ => {
            crate::keys::restore_terminal();
            crate::output::end_line();
            std::process::exit(Status::Stopped as i32);
        }
    });
}

/// The token that Ctrl-C cancels from now on. Another Ctrl-C, half a second or more later, ends the program.
///
/// Call this once the input is read, so that Ctrl-C still ends a wait for standard input.
pub fn cancel_on_ctrl_c() -> CancelToken {
    TOKEN.get_or_init(CancelToken::new).clone()
}

/// The limits of `--time-limit` and [Ctrl-C](cancel_on_ctrl_c).
pub fn limits(time_limit: impl Into<Option<Duration>>) -> Limits {
    time_limit.into().into_iter().fold(Limits::none().cancel_on(cancel_on_ctrl_c()), Limits::timeout)
}
