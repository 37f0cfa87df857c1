//! How a run ends.

use std::io::ErrorKind;
use std::process::ExitCode;

use search_core::Outcome;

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

/// Runs `command`, reports its error if there is one, and gives the exit code. A closed pipe is not an error.
pub fn run(command: impl FnOnce() -> anyhow::Result<Status>) -> ExitCode {
    crate::interrupt::install_handler();
    match command() {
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
