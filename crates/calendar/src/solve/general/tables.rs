//! A problem compiled for delta evaluation.
//!
//! A season's penalty is a sum over parts: counters, pairs, teams and groups. These tables say which parts a game
//! in a slot bears on, so that a move evaluates only those.

use super::jagged::Jagged;
use crate::lower::{Penalty, Problem, SlotId, Term, Tier};
use crate::model::{Bounds, Pairing, Set};
use crate::solve::domains::Domains;

/// A part's place in the list of all: the counters, the pairs, the teams and then the groups.
pub type PartId = u32;

#[derive(Clone, Copy)]
pub enum Part {
    Counter(usize),
    Pair(usize),
    Team(usize),
    Group(usize),
}

pub struct Counter {
    pub term: usize,
    pub tier: Tier,
    pub weight: i32,
    pub penalty: Penalty,
}

impl Counter {
    /// What it adds to its tier. A hard deviation counts as it is, and any other at its weight.
    #[inline(always)]
    pub fn cost(&self, count: i32) -> i32 {
        let count = count as usize;
        let deviation = match self.penalty {
            Penalty::Beyond(bounds) => bounds.deviation(count),
            Penalty::Forgone(bounds, most) => most.saturating_sub(bounds.deviation(count)),
            Penalty::Convex => count * count.saturating_sub(1) / 2,
        };
        self.weight.saturating_mul(deviation as i32)
    }
}

/// A place in [`Tables::opponents`].
pub type Opponents = u32;
pub const ANYONE: Opponents = 0;

/// A team's game that a counter counts.
#[derive(Clone, Copy)]
pub struct Member {
    pub team: u16,
    pub at_home: bool,
    pub slot: SlotId,
    pub opponents: Opponents,
}

/// A counter or a group that a team's game in some slot bears on.
#[derive(Clone, Copy, Default)]
pub struct Watcher {
    pub part: PartId,
    pub opponents: Opponents,
}

/// Two teams of one calendar, the lower number first.
pub struct Pair {
    pub teams: [usize; 2],
    pub meetings: Bounds,
    /// Without one, the two host each other as evenly as can be.
    pub pairing: Option<Pairing>,
    /// The rounds of a leg, if it must meet once in each.
    pub leg_length: Option<usize>,
    /// The rounds that its division must have between two meetings.
    pub least_gap: usize,
}

/// One deviation of a [`Related`](crate::lower::Related) term.
pub struct Group {
    pub term: usize,
    pub teams: Vec<usize>,
    /// The round of a mirror, the day of a ground's duties, or the first of a conditional's two counters.
    pub time: i32,
}

/// A counter to which each game adds its price.
pub struct Till {
    pub counter: usize,
    /// By [`Tables::fixture`] and round. They are all raised alike, so that none is negative.
    pub prices: Vec<i32>,
}

pub struct Tables<'a> {
    pub problem: &'a Problem<'a>,
    pub domains: Domains,
    pub counters: Vec<Counter>,
    /// By counter.
    pub members: Jagged<Member>,
    pub opponents: Vec<Set>,
    pub tills: Vec<Till>,
    /// Whether any term of a team or a group goes by opponents, as well as by slots and venues.
    pub heeds_opponents: bool,
    pub rounds: usize,
    pub pairs: Vec<Pair>,
    pub pair_terms: Jagged<&'a Term>,
    pub team_terms: Jagged<&'a Term>,
    pub groups: Vec<Group>,
    /// For each team, the groups that go by its home-away pattern.
    pub pattern_groups: Jagged<PartId>,
    /// For each team, whether the order of its rounds may differ from the order in time.
    pub is_unordered: Vec<bool>,
    /// For each team, whether it can host in every round, and has no choice of day or time.
    pub has_one_slot_a_round: Vec<bool>,
    /// For each team, whether its calendar is in rounds, and has twice as many as it needs, or more.
    pub is_sparse: Vec<bool>,
    /// Whether some term counts breaks by period, and each game of a team has a period of its own below 128.
    pub counts_breaks_by_bits: bool,
    /// Whether any division has legs whose ends must be fitted to its games.
    pub has_loose_legs: bool,
    /// For each ground, its teams.
    pub tenants: Vec<Vec<usize>>,
    /// For each calendar, its teams.
    pub calendar_teams: Vec<Vec<usize>>,
    /// For each slot, the place of its day, or else of its round, among those of its calendar.
    pub ranks: Vec<i32>,
    /// By seat, which is a team, a slot and a venue: the counters that count it whoever the opponent is.
    pub(super) seat_counters: Jagged<PartId>,
    /// By seat, the other counters, and the groups.
    pub(super) watchers: Jagged<Watcher>,
    /// Those that count only a few opponents are listed by seat and opponent instead, unless the list is too long.
    pub(super) game_watchers: Jagged<PartId>,
    /// The most teams of a calendar; 0 if there is no such list.
    pub(super) game_stride: usize,
    /// For each team, what is added to a slot to give its place among all the teams' slots.
    pub(super) seat_offsets: Vec<usize>,
    /// For each team, its row and its column in `pair_index`.
    pub(super) pair_places: Vec<(usize, usize)>,
    pub pair_index: Vec<u32>,
}

impl<'a> Tables<'a> {
    pub fn part_count(&self) -> usize {
        self.id(Part::Group(self.groups.len())) as usize
    }

    #[inline]
    pub fn id(&self, part: Part) -> PartId {
        let first_team = self.counters.len() + self.pairs.len();
        (match part {
            Part::Counter(at) => at,
            Part::Pair(at) => self.counters.len() + at,
            Part::Team(at) => first_team + at,
            Part::Group(at) => first_team + self.seat_offsets.len() + at,
        }) as PartId
    }

    #[inline]
    pub fn part(&self, id: PartId) -> Part {
        let after = |first: Part| id.checked_sub(self.id(first)).map(|at| at as usize);
        let later = after(Part::Group(0)).map(Part::Group).or(after(Part::Team(0)).map(Part::Team));
        later.or(after(Part::Pair(0)).map(Part::Pair)).unwrap_or(Part::Counter(id as usize))
    }

    /// The pair of two different teams of one calendar.
    #[inline]
    pub fn pair(&self, a: usize, b: usize) -> usize {
        self.pair_index[self.fixture(a, b)] as usize
    }

    /// The number of a host and a guest of one calendar.
    #[inline]
    pub fn fixture(&self, host: usize, guest: usize) -> usize {
        self.pair_places[host].0 + self.pair_places[guest].1
    }

    #[inline]
    pub(super) fn seat(&self, team: usize, slot: SlotId, at_home: bool) -> usize {
        2 * self.seat_offsets[team].wrapping_add(slot as usize) + usize::from(at_home)
    }

    #[inline(always)]
    pub fn seat_counters(&self, team: usize, slot: SlotId, at_home: bool) -> &[PartId] {
        &self.seat_counters[self.seat(team, slot, at_home)]
    }

    /// Shows `each` the other counters, and the groups, that this game of `team` bears on.
    #[inline(always)]
    pub fn watchers(&self, team: usize, slot: SlotId, at_home: bool, opponent: usize, mut each: impl FnMut(PartId)) {
        let seat = self.seat(team, slot, at_home);
        for watcher in &self.watchers[seat] {
            if self.admits(watcher.opponents, opponent) {
                each(watcher.part);
            }
        }
        if self.game_stride > 0 {
            self.game_watchers[seat * self.game_stride + self.pair_places[opponent].1].iter().copied().for_each(each);
        }
    }

    #[inline]
    pub fn can_visit(&self, team: usize, slot: SlotId) -> bool {
        self.domains.can_visit(self.problem, team, slot)
    }

    #[inline]
    pub fn admits(&self, opponents: Opponents, team: usize) -> bool {
        opponents == ANYONE || self.opponents[opponents as usize].contains(team)
    }

    pub fn calendar_of(&self, team: usize) -> usize {
        self.problem.league.division_of(team).calendar.0
    }
}
