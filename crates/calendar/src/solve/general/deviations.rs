//! What each part of a season adds to each tier.

use std::borrow::Cow;

use super::season::{Season, Visit};
use super::tables::{Group, Part};
use crate::lower::{Fares, Kind, Meetings, Related, Sequence, Term, Tier, TimeSlot};
use crate::model::{Bounds, CarryOverWeights, Set, Side, Site, Trips};

/// By [`Tier`]. A hard deviation counts as it is, and any other at its weight.
pub type Deviations = [i32; TIERS];
pub const TIERS: usize = 5;

/// What a team's games cost if they are bunched so that the mean square of its intervals doubles, for each game.
const SPREAD_SCALE: i64 = 16;

#[inline]
fn add(deviations: &mut Deviations, tier: Tier, weight: i32, deviation: usize) {
    let weight = if tier == Tier::Hard { 1 } else { weight };
    deviations[tier as usize] = deviations[tier as usize].saturating_add(weight.saturating_mul(deviation as i32));
}

impl Season<'_> {
    #[inline]
    pub fn deviations(&self, part: Part) -> Deviations {
        let tables = self.tables;
        let mut all = [0; TIERS];
        let mut charge = |term: &Term, deviation| add(&mut all, term.tier, term.weight as i32, deviation);
        let structure = match part {
            Part::Counter(at) => {
                let counter = &tables.counters[at];
                all[counter.tier as usize] = counter.cost(self.tallies[at].count);
                0
            }
            Part::Pair(pair) => {
                for &term in &tables.pair_terms[pair] {
                    let Kind::Meetings(_, meetings) = &term.kind else { continue };
                    charge(term, self.of_meetings(&self.meetings[pair], meetings));
                }
                self.of_pair(pair)
            }
            Part::Team(team) => {
                let by_time = self.by_time(team);
                for &term in &tables.team_terms[team] {
                    let Kind::Sequence(_, sequence) = &term.kind else { continue };
                    charge(term, self.of_sequence(team, &by_time, sequence));
                }
                self.clashes(team, &by_time)
            }
            Part::Group(at) => {
                let term = &tables.problem.terms[tables.groups[at].term];
                if let Kind::Related(teams, related) = &term.kind {
                    charge(term, self.of_group(&tables.groups[at], teams, related));
                }
                0
            }
        };
        all[Tier::Hard as usize] += structure as i32;
        all
    }

    #[inline]
    pub fn slot(&self, visit: &Visit) -> &TimeSlot {
        &self.tables.problem.slots[visit.slot]
    }

    fn by_time(&self, team: usize) -> Cow<'_, [Visit]> {
        let mut visits = Cow::from(&self.agendas[team][..]);
        if self.tables.is_unordered[team] && !visits.is_sorted_by_key(|visit| self.slot(visit).span) {
            visits.to_mut().sort_by_key(|visit| self.slot(visit).span);
        }
        visits
    }

    fn clashes(&self, team: usize, by_time: &[Visit]) -> usize {
        let in_one_turn = self.agendas[team].windows(2).filter(|pair| pair[0].turn == pair[1].turn).count();
        let can_overlap = self.tables.is_unordered[team] || self.tables.problem.league.calendar_of(team).is_by_date;
        let overlap = |pair: &&[Visit]| {
            pair[0].turn != pair[1].turn && self.slot(&pair[0]).span.overlaps(self.slot(&pair[1]).span)
        };
        in_one_turn + if can_overlap { by_time.windows(2).filter(overlap).count() } else { 0 }
    }

    /// How far a pair is from meeting as often as it should, at each ground and in each leg.
    fn of_pair(&self, pair: usize) -> usize {
        let rule = &self.tables.pairs[pair];
        let met = &self.meetings[pair];
        let at_first = met.iter().filter(|visit| visit.at_home).count();
        let at_second = met.len() - at_first;
        let Bounds { least, most } = rule.meetings;
        let hosting = match rule.pairing {
            Some(pairing) => {
                let by_host = pairing.hosting(0).deviation(at_first) + pairing.hosting(1).deviation(at_second);
                by_host.max(rule.meetings.deviation(met.len()))
            }
            None if least == most && most.is_multiple_of(2) => {
                at_first.abs_diff(most / 2) + at_second.abs_diff(most / 2)
            }
            None => rule.meetings.deviation(met.len()) + at_first.abs_diff(at_second) / 2,
        };
        let in_leg = |length: usize, leg: usize| {
            met.iter().filter(|visit| (leg * length..(leg + 1) * length).contains(&(visit.turn as usize))).count()
        };
        hosting + rule.leg_length.map_or(0, |length| (0..most).map(|leg| in_leg(length, leg).abs_diff(1)).sum())
    }

    fn of_meetings(&self, met: &[Visit], meetings: &Meetings) -> usize {
        match *meetings {
            Meetings::Repeated { ref partners, swaps_hosts } => {
                let recurs = |visit: &Visit, round: usize| {
                    met.iter()
                        .any(|other| other.turn as usize == round && !(swaps_hosts && other.at_home == visit.at_home))
                };
                let lapses = |visit: &Visit| {
                    partners[visit.turn as usize].iter().filter(|&&round| !recurs(visit, round)).count()
                };
                met.iter().map(lapses).sum()
            }
            Meetings::Separation(least) => {
                let gap =
                    |pair: &[Visit]| self.slot(&pair[0]).round.abs_diff(self.slot(&pair[1]).round).saturating_sub(1);
                met.windows(2).map(|pair| least.saturating_sub(gap(pair))).sum()
            }
            Meetings::Mirrored(division) => {
                let division = &self.tables.problem.league.divisions[division];
                let length = division.leg_length() as i32;
                let has_image = |visit: &Visit| {
                    met.iter().any(|other| other.turn == visit.turn + length && other.at_home != visit.at_home)
                };
                met.iter()
                    .filter(|visit| visit.turn < length * (division.legs() as i32 - 1) && !has_image(visit))
                    .count()
            }
            Meetings::Phased(division) => {
                let ends = &self.leg_ends[division.0];
                let is_late = |&(visit, &end): &(&Visit, &i32)| visit.turn > end;
                met.iter().zip(ends).filter(is_late).count()
                    + met.iter().skip(1).zip(ends).filter(|it| !is_late(it)).count()
            }
        }
    }

    fn breaks(&self, team: usize, periods: &Set, side: Side) -> usize {
        if self.tables.counts_breaks_by_bits {
            let periods = periods
                .get_ref()
                .blocks()
                .take(4)
                .enumerate()
                .fold(0, |bits, (at, block)| bits | u128::from(block) << (32 * at));
            let count = |at_home: bool| {
                usize::from(side.includes(at_home))
                    * (self.breaks[team][usize::from(at_home)] & periods).count_ones() as usize
            };
            return count(false) + count(true);
        }
        let rounds = &self.tables.problem.league.calendar_of(team).rounds;
        let counts = |pair: &&[Visit]| {
            pair[0].at_home == pair[1].at_home
                && side.includes(pair[1].at_home)
                && periods.contains(rounds[self.slot(&pair[1]).round].period)
        };
        self.agendas[team].windows(2).filter(counts).count()
    }

    fn of_sequence(&self, team: usize, by_time: &[Visit], sequence: &Sequence) -> usize {
        let agenda = &self.agendas[team];
        let spans = || by_time.windows(2).map(|pair| (self.slot(&pair[0]).span, self.slot(&pair[1]).span));
        match *sequence {
            Sequence::EachBreak => agenda.windows(2).filter(|pair| pair[0].at_home == pair[1].at_home).count(),
            Sequence::Run(longest) => {
                let mut run = 1;
                let is_too_long = |pair: &&[Visit]| {
                    run = run * usize::from(pair[0].at_home == pair[1].at_home) + 1;
                    run > longest
                };
                agenda.windows(2).filter(is_too_long).count()
            }
            Sequence::Window { ref opponents, side, length, bounds } => {
                let counts = |visit: &Visit| {
                    let is_rival = opponents.as_ref().is_none_or(|opponents| opponents.contains(visit.opponent.into()));
                    usize::from(side.includes(visit.at_home) && is_rival)
                };
                let mut count: usize = agenda.iter().take(length - 1).map(counts).sum();
                let slide = |window: &[Visit]| {
                    count += counts(&window[length - 1]);
                    let deviation = bounds.deviation(count);
                    count -= counts(&window[0]);
                    deviation
                };
                agenda.windows(length).map(slide).sum()
            }
            Sequence::Streak { ref periods, most } => {
                let mut streak = 1;
                let counted = agenda.windows(2).map(|pair| {
                    streak = if pair[0].at_home == pair[1].at_home { streak + 1 } else { 0 };
                    if periods.contains(self.slot(&pair[1]).period) && streak > most { streak } else { 0 }
                });
                counted.max().unwrap_or(0)
            }
            Sequence::Breaks { ref periods, side, bounds } => bounds.deviation(self.breaks(team, periods, side)),
            Sequence::Travel(ref fares) => self.travel(team, by_time, fares),
            Sequence::RestDays(least) => {
                let free_days =
                    spans().filter_map(|(first, second)| usize::try_from(second.day() - first.day() - 1).ok());
                free_days.map(|free| least.saturating_sub(free)).sum()
            }
            Sequence::GamesADay(bounds) => by_time
                .chunk_by(|a, b| self.slot(a).span.day() == self.slot(b).span.day())
                .map(|day| bounds.deviation(day.len()))
                .sum(),
            Sequence::Pause(bounds) => {
                let pauses = spans().filter(|(first, second)| first.day() == second.day());
                pauses
                    .filter(|(first, second)| bounds.deviation((second.start - first.end).max(0) as usize) > 0)
                    .count()
            }
            Sequence::Spread => self.unevenness(team),
        }
    }

    fn travel(&self, team: usize, by_time: &[Visit], fares: &Fares) -> usize {
        let home = Site::Home(team);
        let mut site = home;
        let mut day = i32::MIN;
        let mut total = 0;
        for visit in by_time {
            let goes_home = match fares.trips {
                Trips::OneGame => true,
                Trips::OneDay => std::mem::replace(&mut day, self.slot(visit).span.day()) != day,
                Trips::Touring => false,
            };
            if goes_home {
                total += fares.between(std::mem::replace(&mut site, home), home);
            }
            let venue = Site::Venue(if visit.at_home { team } else { visit.opponent.into() });
            total += fares.between(std::mem::replace(&mut site, venue), venue);
        }
        (total + fares.between(site, home)) as usize
    }

    fn carry_over(&self, teams: &[usize], weights: &CarryOverWeights) -> usize {
        let mut effects: Vec<(u16, u16)> = Vec::new();
        for agenda in teams.iter().map(|&team| &self.agendas[team]) {
            effects.extend(
                agenda.iter().zip(agenda.iter().cycle().skip(1)).map(|(one, next)| (one.opponent, next.opponent)),
            );
        }
        effects.sort_unstable();
        let weight = |(from, to): (u16, u16)| weights.get(&(from.into(), to.into())).copied().unwrap_or(1);
        effects.chunk_by(|a, b| a == b).map(|alike| weight(alike[0]) * alike.len().pow(2)).sum()
    }

    /// The variance of a team's intervals, relative to their mean. The season's two ends make one more interval.
    fn unevenness(&self, team: usize) -> usize {
        let agenda = &self.agendas[team];
        let rank = |slot: u32| i64::from(self.tables.ranks[slot as usize]);
        let (Some(first), Some(last)) = (agenda.first(), agenda.last()) else { return 0 };
        let length = rank(self.tables.problem.slots_of(team).end - 1) + 1;
        let intervals = agenda.windows(2).map(|pair| rank(pair[1].slot) - rank(pair[0].slot));
        let squares: i64 =
            intervals.chain([length - rank(last.slot) + rank(first.slot)]).map(|interval| interval * interval).sum();
        let games = agenda.len() as i64;
        (SPREAD_SCALE * games * (squares * games - length * length) / (length * length)).max(0) as usize
    }

    fn of_group(&self, group: &Group, subjects: &Set, related: &Related) -> usize {
        let league = self.tables.problem.league;
        let teams = &group.teams;
        match *related {
            Related::TotalBreaks { ref periods, bounds } => {
                bounds.deviation(teams.iter().map(|&team| self.breaks(team, periods, Side::Either)).sum())
            }
            Related::Conditional { is_wanted, .. } => {
                let [premise, consequence] = [0, 1].map(|at| self.tallies[group.time as usize + at].count > 0);
                usize::from(premise && consequence != is_wanted)
            }
            Related::CarryOver(ref weights) => self.carry_over(teams, weights),
            // Its till is a counter, and it has no group.
            Related::Spending { .. } => 0,
            Related::Balance { ref periods, side, most, .. } => {
                let mut played = [teams[0], teams[1]]
                    .map(|team| self.agendas[team].iter().filter(|visit| side.includes(visit.at_home)).peekable());
                let mut so_far = [0_usize; 2];
                let mut worst = 0;
                for (number, round) in league.calendar_of(teams[0]).rounds.iter().enumerate() {
                    for (games, count) in played.iter_mut().zip(&mut so_far) {
                        *count +=
                            std::iter::from_fn(|| games.next_if(|visit| self.slot(visit).round <= number)).count();
                    }
                    worst = worst.max(if periods.contains(round.period) { so_far[0].abs_diff(so_far[1]) } else { 0 });
                }
                worst.saturating_sub(most)
            }
            Related::Unmirrored(division) => {
                let length = league.divisions[division].leg_length() as i32;
                let is_mirrored = |&team: &usize| {
                    let guest = |visit: Visit| self.game(visit.game).opponent(team);
                    let image = || self.at_turn(team, group.time + length).filter(|image| !image.at_home).map(guest);
                    self.at_turn(team, group.time)
                        .filter(|visit| visit.at_home)
                        .is_none_or(|visit| image() == Some(guest(visit)))
                };
                teams.iter().all(is_mirrored).into()
            }
            Related::Apart => {
                let others = self.by_time(teams[1]);
                let overlaps = |one: &Visit| {
                    let span = self.slot(one).span;
                    let near = &others[others.partition_point(|other| self.slot(other).span.day() < span.day() - 1)..];
                    let begun = near.iter().take_while(|other| self.slot(other).span.start < span.end);
                    begun.filter(|other| other.game != one.game && self.slot(other).span.overlaps(span)).count()
                };
                self.agendas[teams[0]].iter().map(overlaps).sum()
            }
            // Each game in progress takes two teams to play and one on duty, from those that are there that day.
            Related::Duty => {
                let hosted = teams.iter().flat_map(|&host| &self.agendas[host]);
                let games: Vec<&Visit> =
                    hosted.filter(|visit| visit.at_home && self.slot(visit).span.day() == group.time).collect();
                let present: Set =
                    games.iter().flat_map(|visit| self.game(visit.game).sides()).map(|(team, _)| team).collect();
                let host = |visit: &Visit| self.game(visit.game).home();
                let lacks_a_team = |visit: &&&Visit| {
                    let in_progress =
                        games.iter().filter(|other| self.slot(other).span.overlaps(self.slot(visit).span));
                    let needed: usize =
                        in_progress.map(|other| 2 + usize::from(league.division_of(host(other)).has_duty)).sum();
                    subjects.contains(host(visit)) && needed > present.count()
                };
                games.iter().filter(lacks_a_team).count()
            }
        }
    }

    /// Moves the ends of the legs of each division that has no fixed ones to where fewest games are on the wrong side.
    /// Returns the pairs whose deviations may have changed.
    pub fn fit_leg_ends(&mut self) -> Vec<usize> {
        let tables = self.tables;
        let league = tables.problem.league;
        let meetings = &self.meetings;
        let mut changed = Vec::new();
        for term in tables.problem.terms.iter().take_while(|_| tables.has_loose_legs) {
            let Kind::Meetings(teams, Meetings::Phased(division)) = &term.kind else { continue };
            let pairs: Vec<usize> = league.pairs(teams).map(|(a, b)| tables.pair(a, b)).collect();
            let best_end = |leg: usize| {
                // Passing a game of this leg mends it, and passing one of the next puts that on the wrong side.
                let games = |number: usize, step: i32| {
                    pairs.iter().filter_map(move |&pair| Some((meetings[pair].get(number)?.turn, step)))
                };
                let mut steps: Vec<(i32, i32)> = games(leg, -1).chain(games(leg + 1, 1)).collect();
                steps.sort_unstable();
                let mut wrong = 0;
                let mut best = (0, steps.first().map_or(0, |&(turn, _)| turn - 1));
                let mut turns = steps.chunk_by(|a, b| a.0 == b.0).peekable();
                while let Some(turn) = turns.next() {
                    wrong += turn.iter().map(|&(_, step)| step).sum::<i32>();
                    let next = turns.peek().map_or(i32::MAX, |next| next[0].0);
                    best = best.min((wrong, turn[0].0.midpoint(next - 1)));
                }
                best.1
            };
            let ends: Vec<i32> = (0..league.divisions[*division].meetings.most - 1).map(best_end).collect();
            if std::mem::replace(&mut self.leg_ends[division.0], ends) != self.leg_ends[division.0] {
                changed.extend(pairs);
            }
        }
        changed
    }
}
