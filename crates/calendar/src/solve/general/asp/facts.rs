//! A problem as facts for `general.lp`, which says what each means. Every number there counts from 1.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::relaxation::Relaxation;
use crate::asp::programs::{self, remark};
use crate::lower::{Count, Fares, Kind, Meetings, Penalty, Related, Sequence, SlotId, Term, Tier};
use crate::model::{Bounds, CalendarId, Prices, Set, Side, Site, Trips};
use crate::solve::general::tables::{ANYONE, Member, Tables};

/// Appends the fact `__name(arguments).`
macro_rules! fact {
    ($facts:expr, $name:ident $(, $argument:expr)*) => {{
        let arguments = [$($argument.to_string()),*].join(",");
        let _ = write!($facts.text, "__{}({arguments}). ", stringify!($name));
    }};
}

/// The facts of `relaxation`, with the hard terms and those of `tiers`.
pub fn write(tables: &Tables<'_>, relaxation: Relaxation, tiers: &[Tier]) -> String {
    let problem = tables.problem;
    let teams = relaxation.calendars(tables).flat_map(|calendar| &tables.calendar_teams[calendar]).copied().collect();
    let mut facts = Facts {
        tables,
        teams,
        has_opponents: relaxation != Relaxation::Venues,
        turns: BTreeMap::new(),
        text: format!("% {}\n\n", remark(&problem.league.name)),
    };
    if problem.league.own_rules.is_none() {
        facts.text += &programs::name_facts(&problem.league.teams().map(str::to_owned).collect::<Vec<_>>());
    }
    relaxation.calendars(tables).for_each(|calendar| facts.calendar(calendar));
    let level = |tier: Tier| Tier::Fairness as usize - tier as usize;
    tiers.iter().for_each(|&tier| fact!(facts, level, level(tier)));
    let mut counters = tables.counters.iter().enumerate().peekable();
    for (at, term) in problem.terms.iter().enumerate() {
        let own: Vec<usize> =
            std::iter::from_fn(|| counters.next_if(|(_, counter)| counter.term == at)).map(|(at, _)| at).collect();
        facts.text.push('\n');
        match term.tier {
            Tier::Hard => fact!(facts, hard, at + 1, term.rule.map_or(0, |rule| rule.0 + 1)),
            tier if tiers.contains(&tier) => {
                let is_reward = matches!(term.kind, Kind::Count(Count { penalty: Penalty::Forgone(..), .. }));
                fact!(facts, soft, at + 1, i64::from(term.weight) * if is_reward { -1 } else { 1 }, level(tier));
            }
            _ => continue,
        }
        match term.kind {
            Kind::Count(_) => own.into_iter().for_each(|counter| facts.counter(counter)),
            _ => facts.term(at + 1, term, &own),
        }
    }
    for (at, opponents) in tables.opponents.iter().enumerate() {
        opponents.iter().for_each(|team| fact!(facts, against, at, team + 1));
    }
    facts.text + "\n"
}

struct Facts<'a> {
    tables: &'a Tables<'a>,
    teams: Set,
    has_opponents: bool,
    /// By calendar, the period of each turn's round.
    turns: BTreeMap<usize, Vec<usize>>,
    text: String,
}

impl Facts<'_> {
    fn calendar(&mut self, at: usize) {
        let problem = self.tables.problem;
        let league = problem.league;
        let calendar = &league.calendars[at];
        let slots = || problem.slots.of_calendar(CalendarId(at)).map(|id| (id, problem.slots[id]));
        let turns: Vec<(i32, usize)> = match calendar.is_by_date {
            true => slots().map(|(_, slot)| (slot.turn, slot.round)).collect::<BTreeMap<_, _>>().into_iter().collect(),
            false => (0..calendar.rounds.len()).map(|round| (round as i32, round)).collect(),
        };
        self.turns.insert(at, turns.iter().map(|&(_, round)| calendar.rounds[round].period).collect());
        fact!(self, turns, at + 1, turns.len());
        let is_unordered = self.tables.calendar_teams[at].iter().any(|&team| self.tables.is_unordered[team]);
        let instants: BTreeSet<i32> =
            slots().map(|(_, slot)| slot.span.start).filter(|_| is_unordered || calendar.is_by_date).collect();
        for (id, slot) in slots() {
            fact!(self, slot, id + 1, at + 1, turns.partition_point(|&(turn, _)| turn < slot.turn) + 1);
            fact!(self, round, id + 1, slot.round + 1);
            fact!(self, span, id + 1, slot.span.start, slot.span.end, slot.span.day());
            instants.range(slot.span.start..slot.span.end).for_each(|instant| fact!(self, during, id + 1, instant));
        }
        for team in &calendar.teams {
            self.text.push('\n');
            fact!(self, team, team + 1, at + 1, league.teams[team].all_games());
            if !self.has_opponents {
                fact!(self, without_opponents, team + 1, league.min_games_each_way(team));
            }
            problem.slots.offered(team).iter().for_each(|slot| fact!(self, offer, team + 1, slot + 1));
        }
        for (a, b) in league.pairs(&calendar.teams) {
            let pair = &self.tables.pairs[self.tables.pair(a, b)];
            if pair.meetings.most > 0 && self.has_opponents {
                fact!(self, pair, a + 1, b + 1, pair.meetings.least, pair.meetings.most);
                for (pairing, (at, (host, guest))) in
                    pair.pairing.into_iter().cycle().zip([(a, b), (b, a)].into_iter().enumerate())
                {
                    fact!(self, hosting, host + 1, guest + 1, pairing.hosting(at).least, pairing.hosting(at).most);
                }
                pair.leg_length.into_iter().for_each(|length| fact!(self, leg_length, a + 1, b + 1, length));
            }
        }
    }

    fn counter(&mut self, at: usize) {
        let counter = &self.tables.counters[at];
        let (Penalty::Beyond(Bounds { least, most }) | Penalty::Forgone(Bounds { least, most }, _)) = counter.penalty
        else {
            return;
        };
        if let Penalty::Forgone(_, highest) = counter.penalty {
            fact!(self, priced, counter.term + 1, -(highest as i64));
        }
        let all = &self.tables.members[at];
        let members: Vec<&Member> = all
            .iter()
            .filter(|member| {
                self.teams.contains(member.team.into()) && (self.has_opponents || member.opponents == ANYONE)
            })
            .collect();
        // Games that are left out could meet a lower bound.
        let least = if members.len() == all.len() { least } else { 0 };
        let teams: Set = members.iter().map(|member| usize::from(member.team)).collect();
        let highest = teams
            .iter()
            .map(|team| self.tables.problem.league.teams[team].all_games())
            .sum::<usize>()
            .min(members.len());
        let worst = least.max(highest.saturating_sub(most));
        if worst > 0 {
            fact!(
                self,
                bounds,
                at + 1,
                counter.term + 1,
                least,
                most.min(highest),
                if counter.tier == Tier::Hard { 1 } else { worst }
            );
            members.into_iter().for_each(|member| self.member(at, member));
        }
    }

    fn member(&mut self, counter: usize, &Member { team, at_home, slot, opponents }: &Member) {
        let against = if opponents == ANYONE { "anyone".to_owned() } else { opponents.to_string() };
        fact!(self, member, counter + 1, team + 1, if at_home { "home" } else { "away" }, slot + 1, against);
    }

    fn travel(&mut self, number: usize, teams: &Set, fares: &Fares) {
        let problem = self.tables.problem;
        let Some(first) = teams.iter().next() else { return };
        let sites =
            || problem.league.calendar_of(first).teams.iter().flat_map(|team| [Site::Home(team), Site::Venue(team)]);
        let name = |site| match site {
            Site::Home(team) => format!("home({})", team + 1),
            Site::Venue(team) => (team + 1).to_string(),
        };
        fact!(self, travel, number);
        for (from, to) in sites().flat_map(|from| sites().map(move |to| (from, to))) {
            fact!(self, fare, number, name(from), name(to), fares.between(from, to));
        }
        let calendar = problem.league.calendar_of(first);
        let slots = problem.slots_of(first).map(|slot| problem.slots[slot]);
        let days: Vec<i32> = match calendar.is_by_date {
            true => slots.map(|slot| (slot.turn, slot.span.day())).collect::<BTreeMap<_, _>>().into_values().collect(),
            false => vec![0; calendar.rounds.len()],
        };
        for (turn, day) in days.iter().enumerate() {
            let stays = |next: &i32| fares.trips == Trips::Touring || (fares.trips == Trips::OneDay && next == day);
            if !days.get(turn + 1).is_some_and(stays) {
                fact!(self, goes_home, number, turn + 1);
            }
        }
    }

    fn spending(&mut self, number: usize, term: &Term, prices: &Prices, rounds: &Set, most: i64) {
        let mut dearest: BTreeMap<(usize, usize), i64> = BTreeMap::new();
        for (game, &price) in prices.iter().filter(|(game, _)| rounds.contains(game.round)) {
            fact!(self, price, number, game.home + 1, game.away + 1, game.round + 1, price);
            let highest = dearest.entry((game.round, game.home)).or_default();
            *highest = (*highest).max(price.into());
        }
        if term.rule.is_none() {
            fact!(self, priced, number, -most);
        } else {
            fact!(
                self,
                spending,
                number,
                most,
                if term.tier == Tier::Hard { 1 } else { dearest.values().sum::<i64>() - most }
            );
        }
    }

    /// `counters` are those that the tables have for it.
    fn term(&mut self, number: usize, term: &Term, counters: &[usize]) {
        let league = self.tables.problem.league;
        let (Kind::Sequence(teams, _) | Kind::Meetings(teams, _) | Kind::Related(teams, _)) = &term.kind else {
            return;
        };
        let is_whole = teams.is_subset(&self.teams);
        let has_all_games = self.has_opponents && self.teams.count() == league.teams.len();
        let teams: Set = teams.intersection(&self.teams).collect();
        teams.iter().for_each(|team| fact!(self, subject, number, team + 1));
        let games = || teams.iter().map(|team| league.teams[team].all_games());
        let worst = if matches!(term.kind, Kind::Related(_, Related::TotalBreaks { .. })) {
            games().sum()
        } else {
            games().max().unwrap_or(0)
        };
        fact!(self, worst, number, if term.tier == Tier::Hard { 1 } else { worst });
        match term.kind {
            Kind::Meetings(..) | Kind::Related(_, Related::Unmirrored(_) | Related::Apart | Related::Duty)
                if !self.has_opponents => {}
            Kind::Related(_, Related::Conditional { .. } | Related::Spending { .. }) if !has_all_games => {}
            Kind::Count(_) | Kind::Sequence(_, Sequence::Spread) => {}
            Kind::Sequence(_, Sequence::Window { ref opponents, side, length, bounds }) => {
                let rivals = |team| &league.calendar_of(team).teams;
                match opponents.as_ref().filter(|them| teams.iter().any(|team| !rivals(team).is_subset(them))) {
                    Some(_) if !self.has_opponents => return,
                    Some(opponents) => opponents.iter().for_each(|team| fact!(self, window_against, number, team + 1)),
                    None => fact!(self, window_against, number, "anyone"),
                }
                fact!(self, window, number, length, bounds.least, bounds.most);
                self.scope(number, &teams, &Set::new(), side);
            }
            Kind::Sequence(_, Sequence::Streak { ref periods, most }) => {
                fact!(self, streak_limit, number, most);
                self.scope(number, &teams, periods, Side::Either);
            }
            Kind::Sequence(_, Sequence::Travel(ref fares)) => self.travel(number, &teams, fares),
            Kind::Meetings(_, Meetings::Repeated { ref partners, swaps_hosts }) => {
                for (round, others) in partners.iter().enumerate() {
                    let hosts = if swaps_hosts { "swapped" } else { "any" };
                    others.iter().for_each(|other| fact!(self, recurs, number, round + 1, other + 1, hosts));
                }
            }
            Kind::Related(_, Related::Conditional { is_wanted, .. }) => {
                fact!(self, conditional, number, counters[0] + 1, counters[1] + 1, u8::from(is_wanted));
                for &counter in counters {
                    self.tables.members[counter].iter().for_each(|member| self.member(counter, member));
                }
            }
            Kind::Related(_, Related::Spending { ref prices, ref rounds, most }) => {
                self.spending(number, term, prices, rounds, most);
            }
            Kind::Related(_, Related::CarryOver(ref weights)) => {
                for (from, to) in
                    self.teams.clone().iter().flat_map(|from| (0..league.teams.len()).map(move |to| (from, to)))
                {
                    fact!(self, carry_over, number, from + 1, to + 1, weights.get(&(from, to)).unwrap_or(&1));
                }
            }
            Kind::Sequence(_, Sequence::EachBreak) => fact!(self, each_break, number),
            Kind::Sequence(_, Sequence::Run(longest)) => fact!(self, run, number, longest),
            Kind::Sequence(_, Sequence::Breaks { ref periods, side, bounds }) => {
                fact!(self, breaks, number, bounds.least, bounds.most);
                self.scope(number, &teams, periods, side);
            }
            Kind::Sequence(_, Sequence::RestDays(least)) => fact!(self, rest_days, number, least),
            Kind::Sequence(_, Sequence::GamesADay(bounds)) => {
                fact!(self, games_a_day, number, bounds.least, bounds.most)
            }
            Kind::Sequence(_, Sequence::Pause(bounds)) => fact!(self, pause, number, bounds.least, bounds.most),
            Kind::Meetings(_, Meetings::Separation(least)) => fact!(self, separation, number, least),
            Kind::Meetings(_, Meetings::Mirrored(division)) => {
                fact!(self, mirrored, number, league.divisions[division].leg_length())
            }
            Kind::Meetings(_, Meetings::Phased(_)) => fact!(self, phased, number),
            Kind::Related(_, Related::Unmirrored(division)) => {
                fact!(self, unmirrored, number, league.divisions[division].leg_length())
            }
            Kind::Related(_, Related::TotalBreaks { ref periods, bounds }) => {
                fact!(self, total_breaks, number, if is_whole { bounds.least } else { 0 }, bounds.most);
                self.scope(number, &teams, periods, Side::Either);
            }
            Kind::Related(_, Related::Balance { ref periods, side, most, spans_divisions }) => {
                fact!(self, balance, number, most);
                self.scope(number, &teams, &Set::new(), side);
                for team in &teams {
                    fact!(
                        self,
                        division,
                        number,
                        team + 1,
                        if spans_divisions { 0 } else { league.teams[team].division.0 + 1 }
                    );
                    let rounds = league
                        .calendar_of(team)
                        .rounds
                        .iter()
                        .enumerate()
                        .filter(|(_, round)| periods.contains(round.period));
                    rounds.for_each(|(round, _)| fact!(self, balanced_after, number, team + 1, round + 1));
                }
            }
            Kind::Related(_, Related::Apart) => {
                fact!(self, apart, number);
                self.overlaps(&teams);
            }
            // With some teams left out, fewer would be at hand than really are.
            Kind::Related(_, Related::Duty) if self.teams.count() < league.teams.len() => {}
            Kind::Related(_, Related::Duty) => {
                fact!(self, on_duty, number);
                let tenants: Set =
                    teams.iter().filter_map(|host| league.ground_of(host)).flat_map(|ground| &ground.tenants).collect();
                for (host, ground) in tenants.iter().filter_map(|host| Some((host, league.teams[host].ground?))) {
                    fact!(self, ground, host + 1, ground.0 + 1);
                }
                self.overlaps(&tenants);
            }
        }
    }

    /// The turns and venues at which a term counts breaks.
    fn scope(&mut self, number: usize, teams: &Set, periods: &Set, side: Side) {
        for calendar in teams.iter().map(|team| self.tables.calendar_of(team)).collect::<BTreeSet<_>>() {
            let turns: Vec<usize> = (1..)
                .zip(&self.turns[&calendar])
                .filter(|(_, period)| periods.contains(**period))
                .map(|(turn, _)| turn)
                .collect();
            turns.into_iter().for_each(|turn| fact!(self, counted, number, calendar + 1, turn));
        }
        for (_, venue) in [(true, "home"), (false, "away")].into_iter().filter(|&(at_home, _)| side.includes(at_home)) {
            fact!(self, side, number, venue);
        }
    }

    /// The pairs of slots that overlap, among those of the calendars of `teams`.
    fn overlaps(&mut self, teams: &Set) {
        let problem = self.tables.problem;
        let mut slots: Vec<SlotId> =
            teams.iter().flat_map(|team| problem.slots_of(team)).collect::<BTreeSet<_>>().into_iter().collect();
        slots.sort_by_key(|&slot| problem.slots[slot].span);
        for (at, &one) in slots.iter().enumerate() {
            for &other in
                slots[at..].iter().take_while(|&&other| problem.slots[other].span.start < problem.slots[one].span.end)
            {
                fact!(self, overlap, one + 1, other + 1);
            }
        }
    }
}
