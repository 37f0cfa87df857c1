//! The import files of league platforms, as their help pages and the programs that feed them have them.

use crate::model::DateOrder;
use crate::words;

/// The columns and formats in which a platform imports games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// The FA's Full-Time: days first, and a 24-hour clock.
    FullTime,
    /// TeamSnap: months first, and a 12-hour clock.
    TeamSnap,
    /// SportsEngine: the same.
    SportsEngine,
    /// TopScore: no header, a 24-hour clock, and dates in the league's `date_style`.
    TopScore,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[Self::FullTime, Self::TeamSnap, Self::SportsEngine, Self::TopScore];

    /// Such as `full-time`.
    pub fn name(self) -> &'static str {
        match self {
            Self::FullTime => "full-time",
            Self::TeamSnap => "teamsnap",
            Self::SportsEngine => "sportsengine",
            Self::TopScore => "topscore",
        }
    }

    /// TopScore's are not written.
    pub(crate) fn titles(self) -> &'static [&'static str] {
        match self {
            Self::FullTime => {
                &["Date", "Time", "Division", "Home Team", "Away Team", "Venue", "Pitch", "Home Score", "Away Score"]
            }
            Self::TeamSnap => &[
                "Date",
                "Start time",
                "End time",
                "Arrival Time",
                "Short label",
                "Event type",
                "Division",
                "Home Team",
                "Away Team",
                "Location",
            ],
            Self::SportsEngine => &[
                "Date",
                "Time",
                "Duration",
                "Home Team",
                "Home Team Score",
                "Away Team",
                "Away Team Score",
                "Division Name",
                "Location",
                "Status",
            ],
            Self::TopScore => {
                &["Home Team", "Away Team", "Date", "Start time", "End date", "End time", "Venue", "Pitch"]
            }
        }
    }

    pub(crate) fn has_title(self, title: &str) -> bool {
        self.titles().iter().any(|own| words::key(own) == words::key(title))
    }

    pub(crate) fn has_scores(self) -> bool {
        matches!(self, Self::FullTime | Self::SportsEngine)
    }

    pub(crate) fn date_order(self) -> Option<DateOrder> {
        match self {
            Self::FullTime => Some(DateOrder::DayFirst),
            Self::TeamSnap | Self::SportsEngine => Some(DateOrder::MonthFirst),
            Self::TopScore => None,
        }
    }

    /// The layout all of whose columns are among `titles`.
    pub(crate) fn shown_by(titles: &[String]) -> Option<Self> {
        let given: Vec<String> = titles.iter().map(|title| words::key(title)).collect();
        Self::ALL.iter().copied().find(|layout| layout.titles().iter().all(|title| given.contains(&words::key(title))))
    }
}
