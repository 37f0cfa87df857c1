//! The validated model: a league, its rules, and a schedule for it.
//!
//! A league has divisions, whose teams meet in the rounds of a calendar. In each round a host has some slots, which
//! are periods of time at its ground. A schedule gives each game a round and a booking: a slot, a pitch, and perhaps
//! a team on duty.

mod booking;
mod calendar;
mod constraint;
mod fixture;
mod ids;
mod layout;
mod league;
mod parts;
mod phrases;
mod schedule;
mod slots;

pub use booking::{Booking, Entry, Game, book};
pub use calendar::{Calendar, Period, Round};
pub use constraint::{Bounds, Constraint, Rule, Selection, Set, Side, When};
pub use fixture::Fixture;
pub use ids::{CalendarId, DivisionId, GroundId, RuleId};
pub use layout::RoundView;
pub use league::League;
pub use parts::{Division, Ground, Team};
pub use schedule::{Identity, Schedule};
pub use slots::{DEFAULT_MINUTES, Slot, SlotKind, Span, most_disjoint};
