//! What a [`Builder`](super::Builder) is told. Each setting has the name and the meaning of its key in a league file.

use std::ops::RangeInclusive;

use jiff::civil::{Date, Time, Weekday};

use super::kinds::RuleKind;
use super::values::{Days, Mirroring, Order, PastGame, Rounds};
use crate::InputError;
use crate::model::{Amount, TieBreak};
use crate::value::{Value, invalid};

/// Where in a file some settings were given, for errors to name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub line: Option<usize>,
    pub keys: Vec<(String, Option<usize>)>,
}

impl Origin {
    /// The line of `key`, which the file may have in the singular.
    pub fn of(&self, key: &str) -> Option<usize> {
        let given = self.keys.iter().find(|(given, _)| given == key || Some(&given[..]) == key.strip_suffix('s'));
        given.map_or(self.line, |&(_, line)| line)
    }

    pub fn value(&self, key: &str, text: &str) -> Value {
        Value::new(text, self.of(key))
    }

    pub fn error(&self, key: &str, message: impl Into<String>) -> InputError {
        invalid(self.of(key), message)
    }

    /// `number`, unless it is outside `range`.
    pub fn within(
        &self,
        key: &str,
        number: Option<usize>,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, InputError> {
        match number.filter(|number| !range.contains(number)) {
            None => Ok(number),
            Some(number) => {
                let expected = format!("a whole number from {} to {}, as `{key}` must be", range.start(), range.end());
                Err(self.value(key, &number.to_string()).is_not(&expected))
            }
        }
    }

    pub fn weight(&self, key: &str, weight: Option<usize>) -> Result<Option<u32>, InputError> {
        Ok(self.within(key, weight, 1..=MAX_WEIGHT)?.map(|weight| weight as u32))
    }
}

pub(crate) const MAX_WEIGHT: usize = 10_000;

/// Declares a group of optional settings, with a method to set each.
macro_rules! settings {
    (
        $(#[$about:meta])* $name:ident
        texts { $($(#[$about_text:meta])* $text:ident,)* }
        values { $($(#[$about_value:meta])* $value:ident: $value_type:ty,)* }
        lists { $($(#[$about_list:meta])* $list:ident: $item:ty,)* }
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default)]
        #[must_use]
        pub struct $name {
            pub(crate) origin: Origin,
            $(pub(crate) $text: Option<String>,)*
            $(pub(crate) $value: Option<$value_type>,)*
            $(pub(crate) $list: Option<Vec<$item>>,)*
        }

        impl $name {
            $($(#[$about_text])* pub fn $text(self, $text: impl Into<String>) -> Self {
                Self { $text: Some($text.into()), ..self }
            })*
            $($(#[$about_value])* pub fn $value(self, $value: $value_type) -> Self {
                Self { $value: Some($value), ..self }
            })*
            $($(#[$about_list])* pub fn $list(self, $list: impl IntoIterator<Item = impl Into<$item>>) -> Self {
                Self { $list: Some($list.into_iter().map(Into::into).collect()), ..self }
            })*
        }

        impl Settings for $name {
            fn or(&self, defaults: &Self) -> Self {
                let keys = self.origin.keys.iter().chain(&defaults.origin.keys).cloned().collect();
                Self {
                    origin: Origin { line: self.origin.line.or(defaults.origin.line), keys },
                    $($text: self.$text.as_ref().or(defaults.$text.as_ref()).cloned(),)*
                    $($value: self.$value.as_ref().or(defaults.$value.as_ref()).cloned(),)*
                    $($list: self.$list.as_ref().or(defaults.$list.as_ref()).cloned(),)*
                }
            }

            fn given(&self) -> Vec<&'static str> {
                let all = [
                    $((stringify!($text), self.$text.is_some()),)*
                    $((stringify!($value), self.$value.is_some()),)*
                    $((stringify!($list), self.$list.is_some()),)*
                ];
                all.into_iter().filter_map(|(key, is_given)| is_given.then_some(key)).collect()
            }
        }
    };
}

pub(crate) trait Settings {
    /// These settings, with `defaults` for those that are left out.
    fn or(&self, defaults: &Self) -> Self;

    /// The keys that are set.
    fn given(&self) -> Vec<&'static str>;
}

settings! {
    /// A team.
    Team
    texts {
        /// What it is called. No two teams may share a name.
        name,
        /// The division within which it meets the others.
        division,
        /// Its city, at whose one ground it plays if it names no ground.
        city,
        /// Its ground, which it shares with the teams that name the same.
        ground,
        /// The team whose games it takes over, which need not be listed any more.
        replaces,
    }
    values {
        /// The games that its ground holds in a round.
        capacity: usize,
        /// Its own day for home games.
        weekday: Weekday,
        /// Its own time for home games.
        kick_off: Time,
        /// Its first day, if it joins late.
        from: Date,
        /// Its last day, if it withdraws.
        until: Date,
        /// The points that are taken off it in the table.
        deducted: Amount,
        /// Where it sets out from, in degrees north of the equator.
        latitude: f64,
        /// And in degrees east of Greenwich.
        longitude: f64,
    }
    lists {}
}

settings! {
    /// More about a ground that some team names. Without it, a ground holds one game at a time, on any day.
    Ground
    texts {
        /// As its teams give it; or the city, for a city's ground.
        name,
    }
    values {
        /// The most games that it holds in a round, whatever their days.
        capacity: usize,
        /// How many pitches it has.
        pitches: usize,
        /// Makes its room a wish: each game beyond it costs this much.
        weight: usize,
        /// Where it is, in degrees north of the equator.
        latitude: f64,
        /// And in degrees east of Greenwich.
        longitude: f64,
    }
    lists {
        /// Its pitches by name, in place of their number.
        pitch_names: String,
        /// The times at which its games may begin.
        kick_offs: Time,
        /// The days of the week on which it can be had.
        weekdays: Weekday,
        /// The dates on which it can be had.
        dates: Days,
    }
}

settings! {
    /// A division's own format and days. What it leaves out is as for the league.
    Division
    texts {
        /// As its teams give it.
        name,
    }
    values {
        /// Its format.
        format: Format,
        /// Its days.
        dates: Dates,
    }
    lists {}
}

settings! {
    /// The shape of a season. By default it is a phased double round robin that is not mirrored.
    Format
    texts {}
    values {
        /// How often each pair meets, from 1 to 8.
        legs: usize,
        /// In place of `legs`: each team plays this many games, and meets its opponents as evenly as it can.
        games: usize,
        /// Each team also plays this many games against other divisions.
        cross_games: usize,
        /// The number of rounds, if it is to be more than the games need.
        rounds: usize,
        /// Whether each leg ends before the next begins.
        phased: bool,
        /// Whether each leg repeats the one before with hosts swapped.
        mirrored: Mirroring,
        /// The most games running at home, or away.
        longest_run: usize,
        /// The fewest rounds between two meetings of a pair.
        least_gap: usize,
        /// What a break costs beside the wishes.
        break_weight: usize,
        /// What a kilometre of travel costs beside the wishes.
        travel_weight: Amount,
        /// Whether a team goes from one away game straight to the next, and not home in between.
        touring: bool,
        /// Whether the games follow a fixed table.
        order: Order,
        /// What it costs if a pair has the same host as last season.
        previous_weight: usize,
        /// Whether each game gets a third team to officiate.
        duty: bool,
    }
    lists {
        /// Last season's games. A pair that meets an odd number of times wishes for the other host.
        previous: PastGame,
    }
}

settings! {
    /// When a season is played. Without `first_day` its rounds have no dates.
    Dates
    texts {
        /// Such as `Europe/London`.
        time_zone,
        /// How pages and cards show a date, in a spreadsheet's codes: `dd/mm/yyyy`, or `ddd mmm d`. It also says
        /// whether day or month comes first in a schedule's dates.
        date_style,
    }
    values {
        /// No game is earlier.
        first_day: Date,
        /// No game is later. If it is the first day too, the season is a tournament of one day.
        last_day: Date,
        /// The day of each round, if that is not the weekday of `first_day`.
        weekday: Weekday,
        /// 2 for a round a fortnight.
        every_weeks: usize,
        /// The time of a game whose host and ground have none of their own.
        kick_off: Time,
        /// The time of every game in a midweek round.
        midweek_kick_off: Time,
        /// How long a game lasts.
        minutes: usize,
        /// 12 or 24: the clock by which pages and cards show a time.
        clock: usize,
    }
    lists {
        /// Makes the season one by date: a game may be on any of these days that suits its host and ground.
        weekdays: Weekday,
        /// The days without games.
        skip: Days,
        /// The dates of extra rounds.
        midweek: Date,
        /// Dates for the games that cannot be played in their round.
        spare: Date,
    }
}

settings! {
    /// A rule, or with a weight a wish. Its [kind](RuleKind) says which settings it takes.
    Rule
    texts {
        /// In place of `teams`: all of one division.
        division,
        /// The ground that is unavailable.
        ground,
        /// The host of a game.
        home,
        /// Its guest.
        away,
    }
    values {
        /// What it demands.
        kind: RuleKind,
        /// Makes it a wish, each breach of which costs this much.
        weight: usize,
        /// A lower bound.
        least: usize,
        /// An upper bound.
        most: usize,
        /// The length of a window of consecutive rounds.
        in_any: usize,
        /// The earliest kick-off.
        earliest: Time,
        /// The latest kick-off.
        latest: Time,
    }
    lists {
        /// The teams that it is about.
        teams: String,
        /// Their opponents.
        against: String,
        /// The rounds that it is about.
        rounds: Rounds,
        /// The dates that it is about.
        dates: Days,
    }
}

settings! {
    /// What results are worth in the table. By default that is 3, 1 and 0, and ties go by difference and then by what
    /// was scored.
    Points
    texts {}
    values {
        /// For a win.
        win: Amount,
        /// For a draw.
        draw: Amount,
        /// For a loss.
        loss: Amount,
    }
    lists {
        /// What separates teams that are level on points, the first first.
        tie_breaks: TieBreak,
    }
}

settings! {
    /// A cup tie or a play-off, outside the round robin. It holds its pitch, and its teams once they are known.
    Event
    texts {
        /// What it is called. No two events may share a name.
        name,
        /// A team; a place such as `1st` or `2nd North`; or `Winner NAME` or `Loser NAME`, of an event listed before.
        home,
        /// The same.
        away,
        /// Where it is played, if not at its host's.
        ground,
        /// Its pitch there. By default it gets the first that no other event has.
        pitch,
    }
    values {
        /// Its day.
        date: Date,
        /// Its time. Without one it takes the whole day.
        kick_off: Time,
        /// How long it lasts, if not as long as the league's games.
        minutes: usize,
    }
    lists {}
}

impl Event {
    /// The event of this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self::default().name(name)
    }
}

impl Team {
    /// A team of this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self::default().name(name)
    }
}

impl Ground {
    /// The ground of this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self::default().name(name)
    }
}

impl Division {
    /// The division of this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self::default().name(name)
    }
}

impl Rule {
    /// A rule of this kind.
    pub fn new(kind: RuleKind) -> Self {
        Self::default().kind(kind)
    }
}
