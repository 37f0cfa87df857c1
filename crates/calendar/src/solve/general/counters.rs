//! Compiles the counts and the related terms of a problem into counters and groups, with the games that each watches.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::tables::{ANYONE, Counter, Group, Member, Opponents, Tables, Till};
use crate::lower::{Count, Counted, Penalty, Related, Scope, SlotId, Slots, Term, Tier};
use crate::model::{Bounds, Game, GroundId, Occasion, Prices, Selection, Set, When};

impl<'a> Tables<'a> {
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

    pub fn add_counters(&mut self, term: usize, count: &Count, lists: &mut Lists<'a>) {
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
                let members = self.members_of(selection, &count.slots, lists);
                self.split(term, count, members, self.problem.league.rounds(), lists);
            }
        }
    }

    fn members_of(&mut self, selection: &Selection, slots: &Slots, lists: &mut Lists<'a>) -> Vec<Member> {
        let mut members = Vec::new();
        for host in &self.problem.league.hosts_of(selection) {
            let guests = self.guests(selection, host);
            if !guests.is_empty() {
                let opponents = self.intern(host, Some(&guests), lists);
                members.extend(self.games_of(host, true, opponents, slots));
            }
        }
        members
    }

    /// Returns its number.
    fn add_counter(&mut self, term: usize, penalty: Penalty, members: &[Member], lists: &mut Lists<'a>) -> usize {
        let Term { tier, weight, .. } = self.problem.terms[term];
        lists.members.extend(members.iter().map(|&member| (self.counters.len() as u32, member)));
        self.counters.push(Counter { term, tier, weight: if tier == Tier::Hard { 1 } else { weight as i32 }, penalty });
        self.counters.len() - 1
    }

    fn add_till(&mut self, term: usize, listed: &Prices, rounds: &Set, most: i64, lists: &mut Lists<'a>) {
        let league = self.problem.league;
        let rise = -listed.values().copied().fold(0, i32::min);
        let mut prices = vec![rise; self.pair_index.len() * self.rounds];
        for (&Game { round, home, away }, price) in listed.iter() {
            if rounds.contains(round) && league.calendar_of(home).teams.contains(away) {
                prices[self.fixture(home, away) * self.rounds + round] += price;
            }
        }
        let games = league.teams.iter().map(|team| team.all_games()).sum::<usize>() / 2;
        let bounds = Bounds::at_most((most + games as i64 * i64::from(rise)) as usize);
        let counter = self.add_counter(term, Penalty::Beyond(bounds), &[], lists);
        self.tills.push(Till { counter, prices });
    }

    /// Two counters that cost nothing, and a group that compares them.
    fn add_conditional(&mut self, term: usize, occasions: [&Occasion; 2], lists: &mut Lists<'a>) {
        let time = self.counters.len() as i32;
        for Occasion { games, periods } in occasions {
            let members = self.members_of(games, &Slots::During(When::periods(periods)), lists);
            self.add_counter(term, Penalty::Beyond(Bounds::at_most(usize::MAX)), &members, lists);
            lists.watched.extend(members.into_iter().map(|member| (self.groups.len() as u32, member)));
        }
        self.groups.push(Group {
            term,
            teams: occasions.iter().flat_map(|it| it.games.teams().iter().collect::<Vec<_>>()).collect(),
            time,
        });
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
        for members in stretches.into_values() {
            if !matches!(count.penalty, Penalty::Beyond(Bounds { least: 0, most }) if most >= members.len() && count.scope == Scope::EachInstant)
            {
                self.add_counter(term, count.penalty, &members, lists);
            }
        }
    }

    pub fn add_groups(&mut self, term: usize, teams: &Set, related: &Related, lists: &mut Lists<'a>) {
        let problem = self.problem;
        let league = problem.league;
        let pairs = || teams.iter().flat_map(|a| teams.iter().filter(move |&b| a < b).map(move |b| vec![a, b]));
        let hosting = |hosts: &Set| {
            hosts.iter().flat_map(|host| self.games_of(host, true, ANYONE, &Slots::Any)).collect::<Vec<_>>()
        };
        // Each group, and the games that it watches. One that watches none goes by its teams' patterns.
        let groups: Vec<(Vec<usize>, i32, Vec<Member>)> = match related {
            Related::Spending { prices, rounds, most } => return self.add_till(term, prices, rounds, *most, lists),
            Related::Conditional { premise, consequence, .. } => {
                return self.add_conditional(term, [premise, consequence], lists);
            }
            Related::TotalBreaks { .. } | Related::CarryOver(_) => vec![(teams.iter().collect(), 0, Vec::new())],
            Related::Balance { spans_divisions: true, .. } => pairs().map(|pair| (pair, 0, Vec::new())).collect(),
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
pub struct Lists<'a> {
    pub members: Vec<(u32, Member)>,
    pub watched: Vec<(u32, Member)>,
    pub pair_terms: Vec<(u32, &'a Term)>,
    pub team_terms: Vec<(u32, &'a Term)>,
    pub pattern_groups: Vec<(u32, u32)>,
    interned: HashMap<Vec<usize>, Opponents>,
}
