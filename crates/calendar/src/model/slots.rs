//! The slots in which games are played, and the spans of time that they take.

use jiff::civil::{self, Date, Time};

/// How long a game lasts, unless the league says, or its ground's next kick-off is sooner.
pub const DEFAULT_MINUTES: usize = 120;
const MINUTES_A_DAY: i32 = 24 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SlotKind {
    Usual,
    /// On a spare date.
    Spare,
    /// Without a pitch, at a ground that has more games than room.
    Overflow,
}

/// A period of time in which a host can play, on any pitch of its ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub date: Option<Date>,
    pub kick_off: Option<Time>,
    pub kind: SlotKind,
}

/// When a game is in progress. One without a time takes its whole day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// In minutes from day 0.
    pub start: i32,
    pub end: i32,
}

impl Span {
    pub fn on(date: Date, kick_off: Option<Time>, minutes: usize) -> Self {
        Self::on_day(day_number(date), kick_off, minutes)
    }

    pub(super) fn on_day(day: i32, kick_off: Option<Time>, minutes: usize) -> Self {
        let start = day * MINUTES_A_DAY + kick_off.map_or(0, minute_of_day);
        Self { start, end: start + kick_off.map_or(MINUTES_A_DAY, |_| minutes as i32) }
    }

    pub fn whole_day(self) -> Self {
        Self::on_day(self.day(), None, 0)
    }

    /// The first instant of its day, which overlaps no game.
    pub fn vacated(self) -> Self {
        let start = self.whole_day().start;
        Self { start, end: start }
    }

    pub fn day(self) -> i32 {
        self.start.div_euclid(MINUTES_A_DAY)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start.max(other.start) < self.end.min(other.end)
    }
}

/// The most of `spans` that can follow one another.
pub fn most_disjoint(mut spans: Vec<Span>) -> usize {
    spans.sort_unstable_by_key(|span| span.end);
    let mut free_from = i32::MIN;
    spans.retain(|span| {
        let fits = span.start >= free_from;
        free_from = if fits { span.end } else { free_from };
        fits
    });
    spans.len()
}

/// The days since 1800, which is before any date that is read, and long after the rounds of a league without dates.
pub(super) fn day_number(date: Date) -> i32 {
    (date.duration_since(civil::date(1800, 1, 1)).as_hours() / 24) as i32
}

pub(super) fn minute_of_day(time: Time) -> i32 {
    60 * i32::from(time.hour()) + i32::from(time.minute())
}
