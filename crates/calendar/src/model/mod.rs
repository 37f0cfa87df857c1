//! The validated model: a league, its rules, and a schedule for it.
//!
//! A league has divisions, whose teams meet in the rounds of a calendar. In each round a host has some slots, which
//! are periods of time at its ground. A schedule gives each game a round and a booking: a slot, a pitch, and perhaps
//! a team on duty. Its record has what the organiser adds: a score, a status, and cells of their own.

mod amount;
mod booking;
mod bounds;
mod calendar;
mod constraint;
mod diaries;
mod event;
mod fixture;
mod game;
mod hosting;
mod ids;
mod journeys;
mod layout;
mod league;
mod numbering;
mod objective;
mod occupancy;
mod pairing;
mod parts;
mod phrases;
mod publication;
mod record;
mod schedule;
mod scoring;
mod slots;
mod stamp;
mod style;
mod travel;

pub use amount::Amount;
pub use booking::{Booking, Entry};
pub use bounds::Bounds;
pub use calendar::{Calendar, Period, Round};
pub use constraint::{Constraint, Occasion, Rule, Selection, When};
pub use diaries::{Diaries, book};
pub use event::{Entrant, Event};
pub use fixture::Fixture;
pub use game::{Game, Side};
pub use ids::{CalendarId, DivisionId, GroundId, RuleId, Set};
pub use layout::RoundView;
pub use league::League;
pub use numbering::Numbering;
pub use objective::{CarryOverWeights, Objective, Prices};
pub use pairing::Pairing;
pub use parts::{Division, Former, Ground, Team};
pub use record::{Record, Source, Status};
pub use schedule::{Identity, Schedule};
pub use scoring::{Scoring, TieBreak};
pub use slots::{DEFAULT_MINUTES, Slot, SlotKind, Span, most_disjoint};
pub use stamp::{Stamp, Written};
pub use style::{DateOrder, Style};
pub use travel::{Location, Map, Site, Trips};
