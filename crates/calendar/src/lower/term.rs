//! The few kinds of term that every rule comes down to.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::civil::{Date, Time};

use super::fares::Fares;
use super::slots::TimeSlot;
use crate::model::{
    Bounds, CarryOverWeights, DivisionId, Game, Occasion, Prices, RuleId, Selection, Set, Side, SlotKind, Span, When,
};

/// What a term's deviation counts towards. Each tier outranks all those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Hard,
    /// The published games that move.
    Move,
    /// The games on spare dates, and the published ones that lose their time.
    Spare,
    /// The cost of the season: its soft constraints, the wishes, and its breaks.
    Wish,
    /// How unevenly times and rests are shared out. This is no part of the cost, and nothing is proved of it.
    Fairness,
}

#[derive(Clone, Debug)]
pub struct Term {
    /// The rule that it comes from. The format's own terms, which cannot be waived, have none.
    pub rule: Option<RuleId>,
    pub tier: Tier,
    /// What each unit of deviation costs.
    pub weight: u32,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Count(Count),
    /// For each of these teams, about its games in their order.
    Sequence(Set, Sequence),
    /// For each pair of these teams, about its meetings.
    Meetings(Set, Meetings),
    /// About the games of these teams taken together.
    Related(Set, Related),
}

impl Kind {
    /// A count over the whole season.
    pub fn bounded(games: Counted, slots: Slots, bounds: Bounds) -> Self {
        Self::Count(Count { games, slots, scope: Scope::Season, penalty: Penalty::Beyond(bounds) })
    }

    /// How often `game` is played in its round; and on this date and at this time, where they are given.
    pub fn game_at(
        Game { round, home, away }: Game,
        date: Option<Date>,
        kick_off: Option<Time>,
        bounds: Bounds,
    ) -> Self {
        Self::bounded(Counted::Together(Selection::listed([(home, away)])), Slots::At { round, date, kick_off }, bounds)
    }
}

/// Counts some games in some slots. RobinX's capacity and game constraints, CA1 to CA4 and GA1, are all such counts.
#[derive(Clone, Debug)]
pub struct Count {
    pub games: Counted,
    pub slots: Slots,
    pub scope: Scope,
    pub penalty: Penalty,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Counted {
    /// A count for each team, of its games against `opponents` or against anyone.
    EachTeam { teams: Set, opponents: Option<Set>, side: Side },
    /// One count, in which a game counts once.
    Together(Selection),
}

#[derive(Clone, Debug)]
pub enum Slots {
    Any,
    During(When),
    /// In this round; and on this date and at this time, where they are given.
    At {
        round: usize,
        date: Option<Date>,
        kick_off: Option<Time>,
    },
    /// With a pitch, at this time.
    KickOff(Time),
    /// At a time outside these, and during this.
    Outside(RangeInclusive<Time>, When),
    Of(SlotKind),
    /// Those that take a pitch of the host's ground.
    OnPitch,
    /// Those of them that overlap this.
    OnPitchDuring(Span),
    Overlapping(Span),
}

impl Slots {
    pub fn contains(&self, time: &TimeSlot) -> bool {
        let slot = time.slot;
        match self {
            Self::Any => true,
            Self::During(when) => when.covers(time.period, slot.date),
            Self::At { round, date, kick_off } => {
                time.round == *round
                    && date.is_none_or(|_| *date == slot.date)
                    && kick_off.is_none_or(|_| *kick_off == slot.kick_off)
            }
            Self::KickOff(kick_off) => slot.kick_off == Some(*kick_off) && slot.kind != SlotKind::Overflow,
            Self::Outside(times, when) => {
                when.covers(time.period, slot.date) && slot.kick_off.is_some_and(|kick_off| !times.contains(&kick_off))
            }
            Self::Of(kind) => slot.kind == *kind,
            Self::OnPitch => slot.kind != SlotKind::Overflow && !time.is_elsewhere,
            Self::OnPitchDuring(span) => Self::OnPitch.contains(time) && time.span.overlaps(*span),
            Self::Overlapping(span) => time.span.overlaps(*span),
        }
    }
}

/// The stretches of time that each have a count of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Season,
    EachPeriod,
    /// Every window of this many consecutive rounds.
    Windows(usize),
    /// Every instant, for the games in progress then.
    EachInstant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    /// The count's distance from these bounds.
    Beyond(Bounds),
    /// By how much that distance falls short of the most that it can be: a reward, as a cost that is never negative.
    Forgone(Bounds, usize),
    /// n(n - 1) / 2 for a count of n. Counts with a fixed sum cost least when they are even.
    Convex,
}

#[derive(Clone, Debug)]
pub enum Sequence {
    EachBreak,
    /// The games beyond this many running at one venue.
    Run(usize),
    /// The games against `opponents`, or anyone, among every `length` consecutive ones.
    Window {
        opponents: Option<Set>,
        side: Side,
        length: usize,
        bounds: Bounds,
    },
    /// As [`Constraint::Streak`](crate::model::Constraint::Streak) has it.
    Streak {
        periods: Set,
        most: usize,
    },
    Breaks {
        periods: Set,
        side: Side,
        bounds: Bounds,
    },
    /// The fares of all its journeys.
    Travel(Arc<Fares>),
    /// The free days by which two days with games fall short of this.
    RestDays(usize),
    GamesADay(Bounds),
    /// The pauses between two games of one day, in minutes, that are outside these bounds.
    Pause(Bounds),
    /// The unevenness of the intervals between games.
    Spread,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meetings {
    /// The rounds by which two consecutive meetings fall short of this gap.
    Separation(usize),
    /// The meetings that are not repeated a leg later, with hosts swapped.
    Mirrored(DivisionId),
    /// For each round, those in which its meetings must recur. The deviation is the times that one does not.
    Repeated { partners: Vec<Vec<usize>>, swaps_hosts: bool },
    /// The meetings that come before some pair has met as often as this one had.
    Phased(DivisionId),
}

#[derive(Clone, Debug)]
pub enum Related {
    TotalBreaks {
        periods: Set,
        bounds: Bounds,
    },
    /// For each pair, the most that their games so far on this side differ.
    Balance {
        periods: Set,
        side: Side,
        most: usize,
        spans_divisions: bool,
    },
    /// 1 if the premise happens, and the consequence is not as wanted.
    Conditional {
        premise: Occasion,
        consequence: Occasion,
        is_wanted: bool,
    },
    /// What the prices of the games in these rounds come to, beyond `most`.
    Spending {
        prices: Prices,
        rounds: Set,
        most: i64,
    },
    /// The carry-over effects value.
    CarryOver(CarryOverWeights),
    /// The rounds that mirror their round of the leg before.
    Unmirrored(DivisionId),
    /// The pairs of separate games that overlap.
    Apart,
    /// The games of these hosts for which no third team is at hand.
    Duty,
}
