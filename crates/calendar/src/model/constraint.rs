//! Rules as the organiser states them, and the constraints that they come down to.
//!
//! What a constraint means is defined twice: by `check`, which counts its deviation in a schedule, and by `lower`,
//! which turns it into terms for the engines.

use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::{Date, Time};

use super::booking::Entry;
use super::bounds::Bounds;
use super::game::{Game, Side};
use super::ids::{DivisionId, GroundId, RuleId, Set, index_by};
use super::objective::Prices;
use super::slots::{Slot, Span};
use crate::order::OrderByKey;

/// One thing that the organiser asked for.
#[derive(Clone, Debug)]
pub struct Rule {
    /// The rule in words, without a full stop.
    pub sentence: String,
    /// What each breach of a soft rule, a wish, costs; `None` for a hard rule.
    pub weight: Option<u32>,
    /// What each breach of a hard rule adds to the infeasibility.
    pub severity: u32,
    pub constraint: Constraint,
}

index_by!(RuleId, Rule);

impl Rule {
    pub fn new(sentence: String, weight: Option<u32>, constraint: Constraint) -> Self {
        Self { sentence, weight, severity: 1, constraint }
    }

    pub fn is_hard(&self) -> bool {
        self.weight.is_none()
    }

    pub fn penalty(&self) -> u32 {
        self.weight.unwrap_or(self.severity)
    }
}

/// The games that take place in one of these periods, or on one of these dates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct When {
    pub periods: Set,
    /// In order, and apart.
    pub dates: Vec<RangeInclusive<Date>>,
}

impl When {
    pub fn periods(periods: impl IntoIterator<Item = usize>) -> Self {
        Self { periods: periods.into_iter().collect(), dates: Vec::new() }
    }

    pub fn dates(dates: impl IntoIterator<Item = RangeInclusive<Date>>) -> Self {
        let mut dates: Vec<_> = dates.into_iter().collect();
        dates.order_by_key(|period| *period.start());
        dates.dedup_by(|later, earlier| {
            let overlaps = later.start() <= earlier.end();
            if overlaps {
                *earlier = *earlier.start()..=*earlier.end().max(later.end());
            }
            overlaps
        });
        Self { periods: Set::new(), dates }
    }

    /// The days of `dates` that this leaves out. Each of its own periods must lie inside those, or outside.
    pub fn rest_of(&self, dates: &RangeInclusive<Date>) -> Self {
        let inside = || self.dates.iter().filter(|part| dates.contains(part.start()));
        let starts = [*dates.start()].into_iter().chain(inside().map(|part| part.end().saturating_add(1.day())));
        let ends = inside().map(|part| part.start().saturating_sub(1.day())).chain([*dates.end()]);
        Self::dates(starts.zip(ends).map(|(start, end)| start..=end).filter(|part| !part.is_empty()))
    }

    pub fn covers(&self, period: usize, date: Option<Date>) -> bool {
        self.periods.contains(period) || self.has_date(date)
    }

    pub fn has_date(&self, date: Option<Date>) -> bool {
        date.is_some_and(|date| {
            let at = self.dates.partition_point(|dates| *dates.end() < date);
            self.dates.get(at).is_some_and(|dates| dates.contains(&date))
        })
    }
}

/// Games, by who plays in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    /// Those that one of `teams` plays on this `side` against one of `opponents`, or against anyone.
    Between { teams: Set, opponents: Option<Set>, side: Side },
    /// As host and guest, in order and without repeats.
    Listed(Vec<(usize, usize)>),
}

impl Selection {
    pub fn hosted_by(teams: Set) -> Self {
        Self::Between { teams, opponents: None, side: Side::Home }
    }

    pub fn listed(games: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_unstable();
        games.dedup();
        Self::Listed(games)
    }

    pub fn contains(&self, home: usize, away: usize) -> bool {
        match self {
            Self::Between { teams, opponents, side } => {
                let counts_for = |team: usize, opponent: usize, at_home: bool| {
                    side.includes(at_home)
                        && teams.contains(team)
                        && opponents.as_ref().is_none_or(|opponents| opponents.contains(opponent))
                };
                counts_for(home, away, true) || counts_for(away, home, false)
            }
            Self::Listed(games) => games.binary_search(&(home, away)).is_ok(),
        }
    }

    /// Each of its games has one of these teams.
    pub fn teams(&self) -> Set {
        match self {
            Self::Between { teams, .. } => teams.clone(),
            Self::Listed(games) => games.iter().map(|&(home, _)| home).collect(),
        }
    }
}

/// That one of some games is played in one of some periods.
#[derive(Clone, Debug)]
pub struct Occasion {
    pub games: Selection,
    pub periods: Set,
}

/// What a rule demands. The codes are those of RobinX (Van Bulck, Goossens, Schönberger and Guajardo, 2020).
#[derive(Clone, Debug)]
pub enum Constraint {
    /// CA1 and CA2: each team's games against `opponents`, or against anyone.
    TeamGames { teams: Set, opponents: Option<Set>, side: Side, when: When, bounds: Bounds },
    /// CA2: each team's games against each one of `opponents`.
    PairGames { teams: Set, opponents: Set, side: Side, when: When, bounds: Bounds },
    /// CA3: each team's games against `opponents`, or anyone, in every window of `length` consecutive rounds.
    Window { teams: Set, opponents: Option<Set>, side: Side, length: usize, bounds: Bounds },
    /// CA3: the same among every `length` consecutive games of the team.
    GameWindow { teams: Set, opponents: Option<Set>, side: Side, length: usize, bounds: Bounds },
    /// CA4: some games in each period.
    EachRound { games: Selection, when: When, bounds: Bounds },
    /// GA1: some games, all together.
    Total { games: Selection, when: When, bounds: Bounds },
    /// GA2: if the premise happens, the consequence does too; or else does not.
    Conditional { premise: Occasion, consequence: Occasion, is_wanted: bool },
    /// FA6: what the games of these periods cost together.
    Spending { prices: Prices, periods: Set, most: usize },
    /// Each team's consecutive games at one venue.
    Run { teams: Set, longest: usize },
    /// FA1, as the official validator has it: each team's most breaks in a row, up to one in these periods. Its first
    /// game counts as a break. More than `most` deviate by their whole number.
    Streak { teams: Set, periods: Set, most: usize },
    /// BR1: each team's breaks in the rounds of these periods.
    Breaks { teams: Set, periods: Set, side: Side, bounds: Bounds },
    /// BR2: their breaks together.
    TotalBreaks { teams: Set, periods: Set, bounds: Bounds },
    /// FA2: for each pair, the difference between their games so far on this side, at its worst in the rounds of these
    /// periods. Teams of different divisions are compared only if it `spans_divisions`, which needs like rounds.
    Balance { teams: Set, periods: Set, side: Side, most: usize, spans_divisions: bool },
    /// SE1: the rounds between consecutive meetings of each pair.
    Separation { teams: Set, least: usize },
    /// SE2, and the game modes: a pair that meets in one of two such rounds also meets in the other.
    Repeats { teams: Set, rounds: Vec<(usize, usize)>, swaps_hosts: bool },
    /// Each round after the first leg repeats its round of the leg before, with hosts swapped.
    Mirrored(DivisionId),
    /// No round does.
    Unmirrored(DivisionId),
    /// No pair meets again until every pair has met as often.
    Phased(DivisionId),
    /// The division plays exactly these games.
    Timetable(DivisionId, Vec<Game>),
    /// These games keep their bookings. No other comes into the first so many rounds, or begins by its calendar's
    /// horizon, which is in minutes as a [`Span`] has them.
    Played { rounds: usize, horizons: Vec<i32>, entries: Vec<Entry> },
    /// This game keeps its booking.
    Kept(Box<Entry>),
    /// This game keeps its round, in which its host then has just these slots.
    PutOff { game: Game, slots: Vec<Slot> },
    /// This game leaves its round; or only this date and time, where they are given.
    Vacated { game: Game, date: Option<Date>, kick_off: Option<Time> },
    /// These teams have no game during this.
    Busy { teams: Set, span: Span },
    /// Throughout this, the ground has a pitch fewer for each of these, and not those that they name.
    Held { ground: GroundId, span: Span, pitches: Vec<Option<usize>> },
    /// Each pitch of the ground holds one game at a time.
    Pitches(GroundId),
    /// No game at the ground is left without a pitch.
    Overflow(GroundId),
    /// The separate games of any two of these teams do not overlap in time.
    NeverTogether { teams: Set },
    /// When these teams' games may begin.
    KickOff { teams: Set, times: RangeInclusive<Time>, when: When },
    /// The free days between two days on which a team plays.
    RestDays { teams: Set, least: usize },
    /// A team's games on a day on which it plays.
    GamesADay { teams: Set, bounds: Bounds },
    /// From the end of a team's game to its next on that day.
    MinutesBetween { teams: Set, bounds: Bounds },
    /// Each game hosted by these teams has a third team, which is free then and plays at that ground that day.
    Duty { hosts: Set },
}

impl Constraint {
    /// The time that it is about, if it names one.
    pub fn when_mut(&mut self) -> Option<&mut When> {
        match self {
            Self::TeamGames { when, .. }
            | Self::PairGames { when, .. }
            | Self::EachRound { when, .. }
            | Self::Total { when, .. }
            | Self::KickOff { when, .. } => Some(when),
            Self::Window { .. }
            | Self::GameWindow { .. }
            | Self::Conditional { .. }
            | Self::Spending { .. }
            | Self::Run { .. }
            | Self::Streak { .. }
            | Self::Breaks { .. }
            | Self::TotalBreaks { .. }
            | Self::Balance { .. }
            | Self::Separation { .. }
            | Self::Repeats { .. }
            | Self::Mirrored(_)
            | Self::Unmirrored(_)
            | Self::Phased(_)
            | Self::Timetable(..)
            | Self::Played { .. }
            | Self::Kept(_)
            | Self::PutOff { .. }
            | Self::Vacated { .. }
            | Self::Busy { .. }
            | Self::Held { .. }
            | Self::Pitches(_)
            | Self::Overflow(_)
            | Self::NeverTogether { .. }
            | Self::RestDays { .. }
            | Self::GamesADay { .. }
            | Self::MinutesBetween { .. }
            | Self::Duty { .. } => None,
        }
    }

    /// None of the games of `teams` is at that time.
    pub fn absent(teams: Set, when: When) -> Self {
        let games = Selection::Between { teams, opponents: None, side: Side::Either };
        Self::Total { games, when, bounds: Bounds::at_most(0) }
    }
}
