//! A problem compiled for delta evaluation.
//!
//! A season's penalty is a sum over parts: counters, pairs, teams and groups. These tables say which parts a game
//! in a slot bears on, so that a move evaluates only those.

use super::counters::Lists;
use super::jagged::Jagged;
use crate::lower::{Kind, Meetings, Penalty, Problem, Related, Sequence, SlotId, Term, Tier};
use crate::model::{Bounds, Pairing, Set};
use crate::solve::domains::Domains;
use crate::solve::shape::Shape;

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
struct Watcher {
    part: PartId,
    opponents: Opponents,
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

/// One deviation of a [`Related`] term.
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
    seat_counters: Jagged<PartId>,
    /// By seat, the other counters, and the groups.
    watchers: Jagged<Watcher>,
    /// Those that count only a few opponents are listed by seat and opponent instead, unless the list is too long.
    game_watchers: Jagged<PartId>,
    /// The most teams of a calendar; 0 if there is no such list.
    game_stride: usize,
    /// For each team, what is added to a slot to give its place among all the teams' slots.
    seat_offsets: Vec<usize>,
    /// For each team, its row and its column in `pair_index`.
    pair_places: Vec<(usize, usize)>,
    pub pair_index: Vec<u32>,
}

impl<'a> Tables<'a> {
    /// For a search, which leaves fairness to the polish that follows it.
    pub fn new(problem: &'a Problem<'a>) -> Self {
        Self::down_to(problem, Tier::Wish)
    }

    /// With the terms of this tier and those above it.
    pub fn down_to(problem: &'a Problem<'a>, lowest: Tier) -> Self {
        let league = problem.league;
        let teams = league.teams.len();
        let mut tables = Self {
            problem,
            domains: Domains::new(problem),
            counters: Vec::new(),
            members: Jagged::new(0, Vec::new()),
            opponents: vec![Set::new()],
            tills: Vec::new(),
            heeds_opponents: problem.terms.iter().any(|term| {
                matches!(
                    term.kind,
                    Kind::Sequence(_, Sequence::Travel(_) | Sequence::Window { opponents: Some(_), .. })
                        | Kind::Related(_, Related::CarryOver(_))
                )
            }),
            rounds: league.rounds(),
            pairs: Vec::new(),
            pair_terms: Jagged::new(0, Vec::new()),
            team_terms: Jagged::new(0, Vec::new()),
            groups: Vec::new(),
            pattern_groups: Jagged::default(),
            is_unordered: Vec::new(),
            has_one_slot_a_round: Vec::new(),
            is_sparse: (0..teams)
                .map(|team| league.calendar_of(team))
                .map(|it| !it.is_by_date && 2 * it.min_rounds <= it.rounds.len())
                .collect(),
            counts_breaks_by_bits: problem.terms.iter().any(|term| {
                matches!(
                    term.kind,
                    Kind::Sequence(_, Sequence::Breaks { .. }) | Kind::Related(_, Related::TotalBreaks { .. })
                )
            }) && league.periods.len() <= u128::BITS as usize
                && league.calendars.iter().all(|calendar| !calendar.is_by_date),
            has_loose_legs: problem
                .terms
                .iter()
                .any(|term| matches!(term.kind, Kind::Meetings(_, Meetings::Phased(_)))),
            tenants: league.grounds.iter().map(|ground| ground.tenants.iter().collect()).collect(),
            calendar_teams: league.calendars.iter().map(|calendar| calendar.teams.iter().collect()).collect(),
            ranks: ranks(problem),
            seat_counters: Jagged::default(),
            watchers: Jagged::default(),
            game_watchers: Jagged::default(),
            game_stride: 0,
            seat_offsets: Vec::new(),
            pair_places: vec![(0, 0); teams],
            pair_index: Vec::new(),
        };
        let mut seats = 0_usize;
        for team in 0..teams {
            tables.seat_offsets.push(seats.wrapping_sub(problem.slots_of(team).start as usize));
            seats += problem.slots_of(team).len();
            let is_ordered = league.calendar_of(team).is_by_date
                || problem.slots.are_rounds_in_order(league.division_of(team).calendar);
            tables.is_unordered.push(!is_ordered);
            let rounds = problem.slots.offered(team).iter().map(|&slot| problem.slots[slot].round);
            tables.has_one_slot_a_round.push(rounds.eq(0..league.calendar_of(team).rounds.len()));
        }
        tables.add_pairs();
        let mut lists = Lists::default();
        for (at, term) in problem.terms.iter().enumerate().filter(|(_, term)| term.tier <= lowest) {
            match &term.kind {
                Kind::Count(count) => tables.add_counters(at, count, &mut lists),
                Kind::Sequence(teams, _) => lists.team_terms.extend(teams.iter().map(|team| (team as u32, term))),
                Kind::Meetings(teams, _) => {
                    lists.pair_terms.extend(league.pairs(teams).map(|(a, b)| (tables.pair(a, b) as u32, term)))
                }
                Kind::Related(teams, related) => tables.add_groups(at, teams, related, &mut lists),
            }
        }
        let first_group = tables.id(Part::Group(0));
        let counted = lists.members.iter().map(|&(counter, member)| (counter, member));
        let watched = counted.chain(lists.watched.into_iter().map(|(group, member)| (first_group + group, member)));
        tables.add_watchers(2 * seats, watched);
        tables.members = Jagged::new(tables.counters.len(), lists.members);
        tables.pair_terms = Jagged::new(tables.pairs.len(), lists.pair_terms);
        tables.team_terms = Jagged::new(teams, lists.team_terms);
        tables.pattern_groups = Jagged::new(
            teams,
            lists.pattern_groups.into_iter().map(|(team, group)| (team, first_group + group)).collect(),
        );
        tables
    }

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
    fn seat(&self, team: usize, slot: SlotId, at_home: bool) -> usize {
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

    fn add_watchers(&mut self, seats: usize, watched: impl Iterator<Item = (PartId, Member)>) {
        /// The most opponents of a watcher that is listed for each, and the most lists.
        const MAX_OPPONENTS: usize = 4;
        const MAX_LISTS: usize = 1 << 20;
        let stride = self.calendar_teams.iter().map(Vec::len).max().unwrap_or(0);
        let is_few: Vec<bool> = self
            .opponents
            .iter()
            .map(|set| (1..=MAX_OPPONENTS).contains(&set.count()) && seats * stride <= MAX_LISTS)
            .collect();
        let mut plain = Vec::new();
        let mut by_seat = Vec::new();
        let mut by_game = Vec::new();
        for (part, Member { team, at_home, slot, opponents }) in watched {
            let seat = self.seat(team.into(), slot, at_home);
            if opponents == ANYONE && (part as usize) < self.counters.len() {
                plain.push((seat as u32, part));
            } else if is_few[opponents as usize] {
                let rivals = self.opponents[opponents as usize]
                    .intersection(&self.problem.league.calendar_of(team.into()).teams);
                by_game.extend(rivals.map(|rival| ((seat * stride + self.pair_places[rival].1) as u32, part)));
            } else {
                by_seat.push((seat as u32, Watcher { part, opponents }));
            }
        }
        self.game_stride = if by_game.is_empty() { 0 } else { stride };
        self.game_watchers = Jagged::new(seats * self.game_stride, by_game);
        self.seat_counters = Jagged::new(seats, plain);
        self.watchers = Jagged::new(seats, by_seat);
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

    fn add_pairs(&mut self) {
        let league = self.problem.league;
        let shapes = Shape::all(self.problem);
        for teams in &self.calendar_teams {
            let first = self.pair_index.len();
            self.pair_index.resize(first + teams.len().pow(2), 0);
            for (row, &a) in teams.iter().enumerate() {
                self.pair_places[a] = (first + row * teams.len(), row);
                for (column, &b) in teams.iter().enumerate().skip(row + 1) {
                    self.pair_index[first + row * teams.len() + column] = self.pairs.len() as u32;
                    self.pair_index[first + column * teams.len() + row] = self.pairs.len() as u32;
                    let pairing = league.pairing(a, b);
                    let division =
                        Some(league.division_of(a)).filter(|division| division.teams.contains(b) && pairing.is_none());
                    self.pairs.push(Pair {
                        teams: [a, b],
                        meetings: league.meetings(a, b),
                        pairing,
                        least_gap: shapes[league.teams[a].division.0].least_gap,
                        leg_length: division
                            .filter(|_| shapes[league.teams[a].division.0].phased)
                            .map(|division| division.leg_length()),
                    });
                }
            }
        }
    }
}

fn ranks(problem: &Problem<'_>) -> Vec<i32> {
    let mut ranks = Vec::new();
    for (at, calendar) in problem.league.calendars.iter().enumerate() {
        let mut last = None;
        let mut rank = -1;
        for slot in problem.slots.of_calendar(crate::model::CalendarId(at)).map(|slot| problem.slots[slot]) {
            let time = if calendar.is_by_date { slot.span.day() } else { slot.round as i32 };
            rank += i32::from(last.replace(time) != Some(time));
            ranks.push(rank);
        }
    }
    ranks
}
