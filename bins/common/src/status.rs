//! How a run ends.

use search_core::Outcome;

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

/// Skips the C library's exit handlers, which would wait for a thread that is still inside clingo.
pub(crate) fn exit(code: i32) -> ! {
    signal_hook::low_level::exit(code)
}
