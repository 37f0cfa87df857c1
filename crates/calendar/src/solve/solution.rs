//! What a search gives its caller, while it runs and when it ends.

use search_core::Outcome;
use serde::Serialize;

use super::conflict::Conflict;
use crate::{Audit, Fixture, Schedule};

impl Change {
    /// Whether the game has moved to another round, host or day, rather than just with its round or within its day.
    pub fn is_move(&self) -> bool {
        self.is_move
    }

    /// Whether the game will not be played.
    pub fn is_cancellation(&self) -> bool {
        self.is_cancellation
    }
}

/// The result of a search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution<'a> {
    /// A season, a proof that there is none, or the limit that came first.
    pub outcome: Outcome<Season<'a>>,
    /// Why there is none, exactly when that is proved.
    pub conflict: Option<Conflict>,
    /// If the search was stopped without a season: the round robin that came nearest to meeting the hard rules.
    pub nearest: Option<Schedule<'a>>,
    /// No season has a lower [`cost`](Season::cost).
    pub lower_bound: u64,
    /// No season has a lower [`signed_cost`](Audit::signed_cost).
    pub signed_lower_bound: i64,
}

/// A schedule that the checker has passed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Season<'a> {
    /// Its games.
    pub schedule: Schedule<'a>,
    /// What the checker found.
    pub audit: Audit,
    /// The [cost](Audit::cost) of the wishes not met, of any travel, and of the breaks at their weight.
    pub cost: u64,
    /// Whether it is proved that no season uses fewer spare dates, or as few at a lower cost. After [`reschedule`](crate::reschedule), it is
    /// whether none moves fewer games.
    pub is_optimal: bool,
    /// The stage that found it, in words.
    pub method: &'static str,
    /// After [`reschedule`](crate::reschedule), the games that differ from the old schedule.
    pub changes: Vec<Change>,
}

/// The best schedule so far. Until there is a valid one, it is the nearest to being so.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// Its games.
    pub schedule: Schedule<'a>,
    /// What the checker found.
    pub audit: Audit,
    /// The games that it moves, when rescheduling.
    pub moved: usize,
    /// The games that differ from the old schedule then, without their alternatives.
    pub changes: Vec<Change>,
    /// No season costs less.
    pub lower_bound: u64,
}

/// A game that is new or cancelled, or whose teams, round, date, time, time zone, length, pitch, ground or duty has
/// changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// As it was published; `None` if it was missing.
    pub before: Option<Fixture>,
    /// As it is now.
    pub after: Fixture,
    /// For a game that was put off, the next best dates that it could have with no other game moving.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Fixture>,
    #[serde(skip)]
    pub(super) is_move: bool,
    #[serde(skip)]
    pub(super) is_cancellation: bool,
}
