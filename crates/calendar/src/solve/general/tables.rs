//! A problem compiled for delta evaluation.
//!
//! A season's penalty is a sum over parts: counters, pairs, teams and groups. These tables say which parts a game
//! in a slot bears on, so that a move evaluates only those.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::jagged::Jagged;
use crate::lower::{Count, Counted, Kind, Penalty, Problem, Related, Scope, SlotId, Slots, Term, Tier};
use crate::model::{Bounds, GroundId, Selection, Set};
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
#[derive(Clone, Copy)]
pub struct Watcher {
    pub part: PartId,
    pub opponents: Opponents,
}

/// Two teams of one calendar, the lower number first.
pub struct Pair {
    pub teams: [usize; 2],
    pub meetings: Bounds,
    /// Whether the two host each other as evenly as can be.
    pub shares_hosting: bool,
    /// The rounds of a leg, if it must meet once in each.
    pub leg_length: Option<usize>,
}

/// One deviation of a [`Related`] term.
pub struct Group {
    pub term: usize,
    pub teams: Vec<usize>,
    /// The round of a mirror, or the day of a ground's duties.
    pub time: i32,
}

pub struct Tables<'a> {
    pub problem: &'a Problem<'a>,
    pub domains: Domains,
    pub counters: Vec<Counter>,
    /// By counter.
    pub members: Jagged<Member>,
    pub opponents: Vec<Set>,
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
    /// For each ground, its teams.
    pub tenants: Vec<Vec<usize>>,
    /// For each calendar, its teams.
    pub calendar_teams: Vec<Vec<usize>>,
    /// For each slot, the place of its day, or else of its round, among those of its calendar.
    pub ranks: Vec<i32>,
    watchers: Jagged<Watcher>,
    /// For each team, what is added to a slot to give its place among all the teams' slots.
    seat_offsets: Vec<usize>,
    /// For each team, its row and its column in `pair_index`.
    pair_places: Vec<(usize, usize)>,
    pair_index: Vec<u32>,
}

impl<'a> Tables<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let league = problem.league;
        let teams = league.teams.len();
        let mut tables = Self {
            problem,
            domains: Domains::new(problem),
            counters: Vec::new(),
            members: Jagged::new(0, Vec::new()),
            opponents: vec![Set::new()],
            pairs: Vec::new(),
            pair_terms: Jagged::new(0, Vec::new()),
            team_terms: Jagged::new(0, Vec::new()),
            groups: Vec::new(),
            pattern_groups: Jagged::default(),
            is_unordered: Vec::new(),
            has_one_slot_a_round: Vec::new(),
            tenants: league.grounds.iter().map(|ground| ground.tenants.iter().collect()).collect(),
            calendar_teams: league.calendars.iter().map(|calendar| calendar.teams.iter().collect()).collect(),
            ranks: ranks(problem),
            watchers: Jagged::new(0, Vec::new()),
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
        for (at, term) in problem.terms.iter().enumerate() {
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
        let watcher = |(part, Member { team, at_home, slot, opponents })| {
            (tables.seat(team.into(), slot, at_home) as u32, Watcher { part, opponents })
        };
        tables.watchers = Jagged::new(2 * seats, watched.map(watcher).collect());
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
        self.pair_index[self.pair_places[a].0 + self.pair_places[b].1] as usize
    }

    #[inline]
    fn seat(&self, team: usize, slot: SlotId, at_home: bool) -> usize {
        2 * self.seat_offsets[team].wrapping_add(slot as usize) + usize::from(at_home)
    }

    #[inline]
    pub fn watchers(&self, team: usize, slot: SlotId, at_home: bool) -> &[Watcher] {
        &self.watchers[self.seat(team, slot, at_home)]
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
        for teams in &self.calendar_teams {
            let first = self.pair_index.len();
            self.pair_index.resize(first + teams.len().pow(2), 0);
            for (row, &a) in teams.iter().enumerate() {
                self.pair_places[a] = (first + row * teams.len(), row);
                for (column, &b) in teams.iter().enumerate().skip(row + 1) {
                    self.pair_index[first + row * teams.len() + column] = self.pairs.len() as u32;
                    self.pair_index[first + column * teams.len() + row] = self.pairs.len() as u32;
                    let is_whole = !league.has_lost_games(a, b);
                    let division =
                        Some(league.division_of(a)).filter(|division| division.teams.contains(b) && is_whole);
                    self.pairs.push(Pair {
                        teams: [a, b],
                        meetings: league.meetings(a, b),
                        shares_hosting: is_whole,
                        leg_length: division.filter(|division| division.phased).map(|division| division.leg_length()),
                    });
                }
            }
        }
    }

    fn intern(&mut self, team: usize, opponents: Option<&Set>, lists: &mut Lists<'a>) -> Opponents {
        let rivals = &self.calendar_teams[self.calendar_of(team)];
        let Some(set) = opponents.filter(|set| rivals.iter().any(|&rival| rival != team && !set.contains(rival)))
        else {
            return ANYONE;
        };
        *lists.interned.entry(set.iter().collect()).or_insert_with(|| {
            self.opponents.push(set.clone());
            self.opponents.len() as Opponents - 1
        })
    }

    fn games_of(&self, team: usize, at_home: bool, opponents: Opponents, slots: &Slots) -> Vec<Member> {
        let problem = self.problem;
        let all: Vec<SlotId> =
            if at_home { problem.slots.offered(team).to_vec() } else { problem.slots_of(team).collect() };
        let wanted = all.into_iter().filter(|&slot| slots.contains(&problem.slots[slot]));
        wanted.map(|slot| Member { team: team as u16, at_home, slot, opponents }).collect()
    }

    fn add_counters(&mut self, term: usize, count: &Count, lists: &mut Lists<'a>) {
        match &count.games {
            Counted::EachTeam { teams, opponents, side } => {
                for team in teams {
                    let opponents = self.intern(team, opponents.as_ref(), lists);
                    let sides = [true, false].into_iter().filter(|&at_home| side.includes(at_home));
                    let members =
                        sides.flat_map(|at_home| self.games_of(team, at_home, opponents, &count.slots)).collect();
                    self.split(term, count, members, self.problem.league.calendar_of(team).rounds.len(), lists);
                }
            }
            Counted::Together(selection) => {
                let mut members = Vec::new();
                for host in &self.problem.league.hosts_of(selection) {
                    let guests = self.guests(selection, host);
                    if !guests.is_empty() {
                        let opponents = self.intern(host, Some(&guests), lists);
                        members.extend(self.games_of(host, true, opponents, &count.slots));
                    }
                }
                self.split(term, count, members, self.problem.league.rounds(), lists);
            }
        }
    }

    fn guests(&self, selection: &Selection, host: usize) -> Set {
        let rivals = self.calendar_teams[self.calendar_of(host)].iter().copied();
        rivals.filter(|&guest| guest != host && selection.contains(host, guest)).collect()
    }

    /// Makes a counter of `members` for each stretch of time in the count's scope.
    fn split(&mut self, term: usize, count: &Count, members: Vec<Member>, rounds: usize, lists: &mut Lists<'a>) {
        let slots = &self.problem.slots;
        let mut stretches: BTreeMap<i64, Vec<Member>> = BTreeMap::new();
        match count.scope {
            Scope::Season => _ = stretches.insert(0, members),
            Scope::EachPeriod => {
                if let Slots::During(when) = &count.slots {
                    stretches.extend(when.periods.iter().map(|period| (period as i64, Vec::new())));
                }
                members
                    .into_iter()
                    .for_each(|member| stretches.entry(slots[member.slot].period as i64).or_default().push(member));
            }
            Scope::Windows(length) => {
                stretches.extend((0..(rounds + 1).saturating_sub(length)).map(|start| (start as i64, Vec::new())));
                for member in members {
                    let round = slots[member.slot].round as i64;
                    stretches.range_mut(round + 1 - length as i64..=round).for_each(|(_, window)| window.push(member));
                }
            }
            // Games that overlap all do so when the last of them begins.
            Scope::EachInstant => {
                stretches.extend(members.iter().map(|member| (slots[member.slot].span.start.into(), Vec::new())));
                for member in members {
                    let span = slots[member.slot].span;
                    stretches
                        .range_mut(i64::from(span.start)..span.end.into())
                        .for_each(|(_, instant)| instant.push(member));
                }
            }
        }
        let Term { tier, weight, .. } = self.problem.terms[term];
        for members in stretches.into_values() {
            if !matches!(count.penalty, Penalty::Beyond(Bounds { least: 0, most }) if most >= members.len() && count.scope == Scope::EachInstant)
            {
                lists.members.extend(members.into_iter().map(|member| (self.counters.len() as u32, member)));
                self.counters.push(Counter { term, tier, weight: weight as i32, penalty: count.penalty });
            }
        }
    }

    fn add_groups(&mut self, term: usize, teams: &Set, related: &Related, lists: &mut Lists<'a>) {
        let problem = self.problem;
        let league = problem.league;
        let pairs = || teams.iter().flat_map(|a| teams.iter().filter(move |&b| a < b).map(move |b| vec![a, b]));
        let hosting = |hosts: &Set| {
            hosts.iter().flat_map(|host| self.games_of(host, true, ANYONE, &Slots::Any)).collect::<Vec<_>>()
        };
        // Each group, and the games that it watches. One that watches none goes by its teams' patterns.
        let groups: Vec<(Vec<usize>, i32, Vec<Member>)> = match related {
            Related::TotalBreaks { .. } => vec![(teams.iter().collect(), 0, Vec::new())],
            Related::Balance { .. } => {
                let rivals = league.pairs(teams).filter(|&(a, b)| league.teams[a].division == league.teams[b].division);
                rivals.map(|(a, b)| (vec![a, b], 0, Vec::new())).collect()
            }
            Related::Apart => {
                let all_games = |pair: &[usize]| {
                    pair.iter()
                        .flat_map(|&team| {
                            [true, false].map(|at_home| self.games_of(team, at_home, ANYONE, &Slots::Any))
                        })
                        .flatten()
                        .collect()
                };
                pairs().map(|pair| (pair.clone(), 0, all_games(&pair))).collect()
            }
            Related::Unmirrored(division) => {
                let length = league.divisions[*division].leg_length();
                let games = hosting(teams);
                let of_round = |round: usize| {
                    let watched =
                        games.iter().filter(|game| [round, round + length].contains(&problem.slots[game.slot].round));
                    (teams.iter().collect(), round as i32, watched.copied().collect())
                };
                (0..length * (league.divisions[*division].legs() - 1)).map(of_round).collect()
            }
            Related::Duty => {
                let grounds: BTreeSet<GroundId> = teams.iter().filter_map(|host| league.teams[host].ground).collect();
                let mut sites: BTreeMap<(GroundId, i32), Vec<Member>> = BTreeMap::new();
                for ground in grounds {
                    for game in hosting(&league.grounds[ground].tenants) {
                        sites.entry((ground, problem.slots[game.slot].span.day())).or_default().push(game);
                    }
                }
                sites
                    .into_iter()
                    .map(|((ground, day), games)| (league.grounds[ground].tenants.iter().collect(), day, games))
                    .collect()
            }
        };
        for (teams, time, watched) in groups {
            let group = self.groups.len() as u32;
            lists.pattern_groups.extend(teams.iter().filter(|_| watched.is_empty()).map(|&team| (team as u32, group)));
            lists.watched.extend(watched.into_iter().map(|member| (group, member)));
            self.groups.push(Group { term, teams, time });
        }
    }
}

/// The lists of the tables, while they are gathered.
#[derive(Default)]
struct Lists<'a> {
    members: Vec<(u32, Member)>,
    watched: Vec<(u32, Member)>,
    pair_terms: Vec<(u32, &'a Term)>,
    team_terms: Vec<(u32, &'a Term)>,
    pattern_groups: Vec<(u32, u32)>,
    interned: HashMap<Vec<usize>, Opponents>,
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
