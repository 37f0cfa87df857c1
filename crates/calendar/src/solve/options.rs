//! How to search.

use std::num::NonZeroUsize;
use std::time::Duration;

use jiff::civil::{Date, date};
use search_core::Limits;

use super::clock::Clock;
use crate::{Game, Schedule};

/// Which ASP program does the work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// Constructions first, and then more and more of the schedule set free.
    #[default]
    Staged,
    /// One choice of a round for each game, and nothing else: the baseline.
    Textbook,
}

const DEFAULT_TIME: Duration = Duration::from_secs(30);

/// The settings of a search. By default: staged, seed 0, one thread, and 30 seconds.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) encoding: Encoding,
    pub(crate) seed: u64,
    pub(crate) threads: NonZeroUsize,
    /// On the search's own clock.
    pub(crate) time_limit: Duration,
    pub(crate) counts_work: bool,
    pub(crate) limits: Limits,
    pub(crate) first_only: bool,
    pub(crate) start: Vec<Game>,
    pub(crate) today: Option<Date>,
    pub(crate) extends: bool,
    /// Whether a conflict is cut down to the rules that matter.
    pub(crate) explains: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            encoding: Encoding::default(),
            seed: 0,
            threads: NonZeroUsize::MIN,
            time_limit: DEFAULT_TIME,
            counts_work: false,
            limits: Limits::none(),
            first_only: false,
            start: Vec::new(),
            today: None,
            extends: false,
            explains: true,
        }
    }
}

impl Options {
    /// Sets the encoding.
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self { encoding, ..self }
    }

    /// Sets the seed. Different seeds draw different seasons. Annealing fits itself to the time limit, so where
    /// it is needed, one seed may too, unless there is a [`budget`](Self::budget).
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the most threads to use.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Stops with the best schedule so far at the time limit or the token of `limits`. The search fits itself
    /// to its time, so without a time limit it takes 30 seconds. clingo cannot be stopped while it grounds,
    /// which takes seconds in the largest leagues, so a thread may go on with that after the call has returned.
    pub fn limits(self, limits: Limits) -> Self {
        let time_limit =
            if self.counts_work { self.time_limit } else { limits.deadline().time_left().unwrap_or(DEFAULT_TIME) };
        Self { time_limit, limits, ..self }
    }

    /// Fits the search to an amount of work instead of to its time: about what one core of a recent computer does in
    /// `work`. It then uses one thread, and a seed gives the same season each time, unless the limits cut it short.
    pub fn budget(self, work: Duration) -> Self {
        Self { time_limit: work, counts_work: true, ..self }
    }

    /// Starts from `schedule`, which need not be valid or whole. If it is valid, the result is no worse. Games
    /// that are not of the league being solved are left out, and [`reschedule`](crate::reschedule) ignores it.
    pub fn start(self, schedule: &Schedule<'_>) -> Self {
        Self { start: schedule.games().to_vec(), ..self }
    }

    /// Keeps [`reschedule`](crate::reschedule) from moving a game to a day before this. By default it goes by the latest
    /// game that has been played.
    pub fn today(self, today: Date) -> Self {
        Self { today: Some(today.clamp(date(1900, 1, 1), date(2999, 12, 31))), ..self }
    }

    /// Lets [`reschedule`](crate::reschedule) treat each game that cannot stay as postponed, so that it may be made up
    /// after the last round. Otherwise that happens only if no repair is found within the rounds, for a
    /// closed ground or for lack of time.
    pub fn extend(self) -> Self {
        Self { extends: true, ..self }
    }

    /// Stops at the first schedule that meets the hard rules.
    pub fn first_only(self) -> Self {
        Self { first_only: true, ..self }
    }

    pub(crate) fn thread_count(&self) -> usize {
        if self.counts_work { 1 } else { self.threads.get() }
    }

    /// For a search that begins now.
    pub(crate) fn start_clock(&self) -> Clock {
        Clock::start(self.counts_work, self.limits.deadline())
    }
}
