//! Fills the tables from a problem.

use super::counters::Lists;
use super::jagged::Jagged;
use super::tables::{ANYONE, Member, Pair, Part, PartId, Tables, Watcher};
use crate::lower::{Kind, Meetings, Problem, Related, Sequence, Tier};
use crate::model::Set;
use crate::solve::domains::Domains;
use crate::solve::shape::Shape;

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

pub fn ranks(problem: &Problem<'_>) -> Vec<i32> {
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
