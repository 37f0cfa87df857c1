//! How a run ends.

use std::io::ErrorKind;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use search_core::{CancelToken, Outcome};

use crate::output;

const BAD_INPUT: u8 = 2;

/// The end of a run whose input was good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is an answer, whether proved best or not.
    Answered = 0,
    /// It is proved that there is none, or a check failed.
    Refuted = 1,
    /// A limit or Ctrl-C came before any answer.
    Stopped = 3,
}

impl<T> From<&Outcome<T>> for Status {
    fn from(outcome: &Outcome<T>) -> Self {
        match outcome {
            Outcome::Solved(_) => Self::Answered,
            Outcome::Unsolvable => Self::Refuted,
            Outcome::Stopped(_) => Self::Stopped,
        }
    }
}

/// The value of the JSON field `outcome`.
pub fn outcome_name<T>(outcome: &Outcome<T>) -> &'static str {
    match outcome {
        Outcome::Solved(_) => "solved",
        Outcome::Unsolvable => "unsolvable",
        Outcome::Stopped(_) => "stopped",
    }
}

/// Reports an error, if there is one, and gives the exit code. A closed pipe is not an error.
pub fn conclude(result: anyhow::Result<Status>) -> ExitCode {
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            output::to_standard_error("error", format_args!("{error:#}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}

/// The token that Ctrl-C cancels. Another Ctrl-C, half a second or more later, ends the program.
///
/// Call this once the input is read, so that Ctrl-C still ends a wait for standard input.
pub fn cancel_on_ctrl_c() -> CancelToken {
    /// Wrappers such as `timeout` deliver one interrupt twice.
    const ECHO: Duration = Duration::from_millis(500);
    static TOKEN: OnceLock<CancelToken> = OnceLock::new();
    let install = || {
        let token = CancelToken::new();
        let (shared, mut first) = (token.clone(), None);
        // Without a handler Ctrl-C ends the program at once, which loses only the partial result.
        let _ = ctrlc::set_handler(move || {
            if first.get_or_insert_with(Instant::now).elapsed() >= ECHO {
                std::process::exit(Status::Stopped as i32);
            }
            shared.cancel();
        });
        token
    };
    TOKEN.get_or_init(install).clone()
}

/// The token of [`cancel_on_ctrl_c`], which `time_limit` cancels too. It bounds work that is made of
/// many searches.
pub fn cancel_after(time_limit: Option<Duration>) -> CancelToken {
    let token = cancel_on_ctrl_c();
    if let Some(time_limit) = time_limit {
        let shared = token.clone();
        std::thread::spawn(move || {
            std::thread::sleep(time_limit);
            shared.cancel();
        });
    }
    token
}
