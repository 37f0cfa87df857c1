//! The date, time and pitch that a game is given.

use jiff::civil::{Date, Time};

use super::game::Game;
use super::record::Record;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Booking {
    pub date: Option<Date>,
    pub kick_off: Option<Time>,
    pub minutes: usize,
    /// From 0, where the ground's pitches have names or numbers.
    pub pitch: Option<usize>,
    /// Whether the ground has no pitch left for it.
    pub is_overflow: bool,
    /// The ground, if it is not the host's.
    pub elsewhere: Option<String>,
    /// Its pitch there, if that has a name.
    pub pitch_elsewhere: Option<String>,
    /// The team that officiates.
    pub duty: Option<usize>,
    pub revision: u32,
    pub record: Record,
}

pub type Entry = (Game, Booking);
