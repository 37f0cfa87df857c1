//! How a run ends.

use std::fmt;
use std::io::{self, ErrorKind, Write};

use search_core::Outcome;

use crate::output;

const BAD_INPUT: i32 = 2;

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

/// Runs `command`, reports its error if there is one, and ends the process. A closed pipe is not an error.
pub fn run(command: impl FnOnce() -> anyhow::Result<Status>) -> ! {
    crate::interrupt::begin();
    exit(match command() {
        Ok(status) => status as i32,
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) => 0,
        Err(error) => {
            output::to_standard_error("error", format_args!("{error:#}"));
            BAD_INPUT
        }
    })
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

/// Skips the C library's exit handlers, which would wait for a thread that is still inside clingo.
pub(crate) fn exit(code: i32) -> ! {
    signal_hook::low_level::exit(code)
}
