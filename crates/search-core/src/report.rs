//! What a search hands back.

use std::error::Error;
use std::fmt;

/// How a search ended, and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
#[non_exhaustive]
pub struct Report<T> {
    /// The answer, or why there is none.
    pub outcome: Outcome<T>,
    /// The work done since the search began, over all the calls that advanced it.
    pub stats: Stats,
}

impl<T> Report<T> {
    /// Pairs an outcome with its statistics.
    pub fn new(outcome: Outcome<T>, stats: Stats) -> Self {
        Self { outcome, stats }
    }

    /// Converts the answer and keeps the rest.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Report<U> {
        Report::new(self.outcome.map(convert), self.stats)
    }
}

/// The three ways a search can end. No more will be added, so match on all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Outcome<T> {
    /// An answer was found.
    Solved(T),
    /// It is proved that no answer exists.
    Unsolvable,
    /// The search ended with neither an answer nor a proof.
    Stopped(Stop),
}

impl<T> Outcome<T> {
    /// The answer, if there is one.
    pub fn solved(self) -> Option<T> {
        match self {
            Self::Solved(answer) => Some(answer),
            Self::Unsolvable | Self::Stopped(_) => None,
        }
    }

    /// The answer as a `Result`, for use with `?`.
    ///
    /// ```
    /// use search_core::{NoAnswer, Outcome};
    ///
    /// assert_eq!(Outcome::Solved(4).into_result(), Ok(4));
    /// assert_eq!(Outcome::<u32>::Unsolvable.into_result(), Err(NoAnswer::Unsolvable));
    /// ```
    ///
    /// # Errors
    /// If there is no answer, or none was found.
    pub fn into_result(self) -> Result<T, NoAnswer> {
        match self {
            Self::Solved(answer) => Ok(answer),
            Self::Unsolvable => Err(NoAnswer::Unsolvable),
            Self::Stopped(stop) => Err(NoAnswer::Stopped(stop)),
        }
    }

    /// Whether there is an answer.
    pub fn is_solved(&self) -> bool {
        matches!(self, Self::Solved(_))
    }

    /// `solved`, `unsolvable` or `stopped`, as the solvers' JSON has it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Solved(_) => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Stopped(_) => "stopped",
        }
    }

    /// Borrows the answer.
    pub fn as_ref(&self) -> Outcome<&T> {
        match self {
            Self::Solved(answer) => Outcome::Solved(answer),
            Self::Unsolvable => Outcome::Unsolvable,
            Self::Stopped(stop) => Outcome::Stopped(*stop),
        }
    }

    /// Converts the answer, if there is one.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Solved(answer) => Outcome::Solved(convert(answer)),
            Self::Unsolvable => Outcome::Unsolvable,
            Self::Stopped(stop) => Outcome::Stopped(stop),
        }
    }
}

/// An [`Outcome`] that has no answer, as an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoAnswer {
    /// It is proved that no answer exists.
    Unsolvable,
    /// The search ended with neither an answer nor a proof.
    Stopped(Stop),
}

impl fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsolvable => f.write_str("it is proved that there is no answer"),
            Self::Stopped(stop) => write!(f, "no answer was found, because {stop}"),
        }
    }
}

impl Error for NoAnswer {}

/// Why a search ended without a proof: with no answer, or with one that may not be the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Stop {
    /// The allowed expansions were spent.
    Expansions,
    /// The allowed states or bytes were in use, or the 2³¹ states that a search can number.
    Memory,
    /// The allowed time was spent.
    Timeout,
    /// The [`CancelToken`](crate::CancelToken) was cancelled.
    Cancelled,
    /// The observer asked to stop.
    Observer,
    /// Paths beyond the greatest depth were left out.
    Depth,
    /// Paths beyond the greatest cost were left out.
    CostBound,
    /// Paths whose cost does not fit the cost type were left out.
    CostOverflow,
    /// States that did not fit the beam were left out.
    BeamWidth,
    /// The problem changed under the search: its space, its goal or its bounds. In a game, a position had
    /// neither a move nor a result.
    SpaceChanged,
    /// The space could not list a state's successors. A [`TrySpace`](crate::graph::TrySpace) has the error.
    Failed,
    /// A step, an estimate or a bound was negative or not a number.
    InvalidCost,
    /// A game was searched to its end, but its value depends on a choice that is all the same to the player who makes it.
    Indifference,
}

impl Stop {
    /// Whether the search is only paused, so that resuming it can make progress.
    pub fn is_pause(self) -> bool {
        matches!(
            self,
            Self::Expansions | Self::Memory | Self::Timeout | Self::Cancelled | Self::Observer | Self::Failed
        )
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Expansions => "the expansion limit was reached",
            Self::Memory => "the memory limit was reached",
            Self::Timeout => "the time limit was reached",
            Self::Cancelled => "the search was cancelled",
            Self::Observer => "the observer ended the search",
            Self::Depth => "the depth limit left paths untried",
            Self::CostBound => "the cost limit left paths untried",
            Self::CostOverflow => "a path cost overflowed its type",
            Self::BeamWidth => "the beam left states untried",
            Self::SpaceChanged => "the state space changed during the search",
            Self::Failed => "the successors of a state could not be listed",
            Self::InvalidCost => "a cost was negative or not a number",
            Self::Indifference => "the value depends on a choice that is all the same to its player",
        })
    }
}

impl Error for Stop {}

/// Exact counts of a search's work. There is no time among them, so equal runs compare equal.
///
/// They are defined here for [`graph`](crate::graph) search; [`Exact`](crate::guess::Exact) defines its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Stats {
    /// Times that the search requested a state's successors, repeats included. A goal is not expanded.
    pub expanded: u64,
    /// Steps of the path that were replayed to check it. Each is a call to
    /// [`StateSpace::step`](crate::graph::StateSpace::step), which by default requests the successors once
    /// more. They are in no other count, and no limit applies to them.
    pub replayed: u64,
    /// Successors emitted, duplicates included.
    pub generated: u64,
    /// Calls to the heuristic.
    pub evaluated: u64,
    /// Times that a cheaper path put an expanded state back on the frontier.
    pub reopened: u64,
    /// The most entries that waited for expansion at once. A state may have several.
    pub peak_frontier: u64,
    /// The most states that were remembered at once.
    pub peak_stored: u64,
    /// The bytes that the records of `peak_frontier` and `peak_stored` take, and in a search for several paths those
    /// of the steps and the paths.
    ///
    /// Spare capacity is not counted, nor is heap memory that a state owns.
    pub peak_bytes: u64,
    /// Rounds of iterative deepening; 1 for any other search.
    pub iterations: u64,
}
