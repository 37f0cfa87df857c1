//! A season with its prices: the delta evaluation of a change, and the best valid season so far.

use super::deviations::{Deviations, TIERS};
use super::season::{GameId, Match, Season};
use super::tables::{Part, PartId, Tables};
use crate::lower::{Penalty, Tier};

/// Games, each with what it becomes. No game is listed twice.
pub type Change = Vec<(GameId, Match)>;
/// The deviations of a whole season, by tier.
pub type Totals = [i64; TIERS];

const HARD: usize = Tier::Hard as usize;

/// What the soft tiers cost. One tier is lowered at a time, while those above it are held where they are.
#[derive(Clone, Copy, Default)]
pub struct Objective {
    pub prices: Totals,
    /// What each tier may have for nothing.
    pub allowances: Totals,
}

#[derive(Clone, Copy, Default)]
struct Sum {
    totals: Totals,
    /// The hard deviations at their weights.
    charged: i64,
}

impl Sum {
    #[inline]
    fn add(&mut self, deviations: Deviations, weight: i64, sign: i64) {
        self.totals.iter_mut().zip(deviations).for_each(|(total, deviation)| *total += sign * i64::from(deviation));
        self.charged += sign * weight * i64::from(deviations[HARD]);
    }

    #[inline]
    fn cost(&self, objective: &Objective) -> i64 {
        let soft = (HARD + 1..TIERS)
            .map(|tier| objective.prices[tier] * (self.totals[tier] - objective.allowances[tier]).max(0));
        self.charged + soft.sum::<i64>()
    }
}

/// A set of numbers from which one can be drawn at random.
#[derive(Default)]
pub struct SparseSet {
    pub members: Vec<u32>,
    /// One more than each number's place among the members, or 0.
    places: Vec<u32>,
}

impl SparseSet {
    fn new(size: usize) -> Self {
        Self { members: Vec::new(), places: vec![0; size] }
    }

    #[inline]
    fn insert(&mut self, member: u32) {
        if self.places[member as usize] == 0 {
            self.members.push(member);
            self.places[member as usize] = self.members.len() as u32;
        }
    }

    #[inline]
    fn set(&mut self, member: u32, is_in: bool) {
        let place = self.places[member as usize];
        if is_in {
            self.insert(member);
        } else if place > 0 {
            self.places[self.members[self.members.len() - 1] as usize] = place;
            self.places[member as usize] = 0;
            self.members.swap_remove(place as usize - 1);
        }
    }

    #[inline]
    fn clear(&mut self) {
        self.members.drain(..).for_each(|member| self.places[member as usize] = 0);
    }
}

/// Hashes of what a change gives a team, less what it takes away. They are 0 if it keeps what it had.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Signature {
    /// Its slots and venues.
    seats: u64,
    /// Those with their opponents, where some term goes by them.
    games: u64,
}

pub struct Timetable<'a> {
    pub season: Season<'a>,
    pub objective: Objective,
    /// By part.
    pub deviations: Vec<Deviations>,
    /// By part, what a unit of its hard deviation costs.
    weights: Vec<i64>,
    sum: Sum,
    /// The parts that break a hard term.
    pub violated: SparseSet,
    /// The counters of soft terms that are outside their bounds.
    pub unmet: SparseSet,
    /// The best season that has no hard deviation, once there is one.
    pub record: Option<Totals>,
    pub best: Vec<Match>,
    /// The games that may differ from `best`.
    strayed: SparseSet,
    /// The parts that the change being tried touches, by how dear they are to evaluate. Each counter has its old count.
    touched_counters: Vec<(PartId, i32)>,
    counters_touched: usize,
    touched_pairs: Vec<PartId>,
    touched_others: Vec<PartId>,
    /// By part, the number of the last attempt that touched it. Counters have theirs in their tallies.
    stamps: Vec<u32>,
    attempts: u32,
    /// By team.
    signatures: Vec<Signature>,
    pending: Vec<(PartId, Deviations)>,
    undo: Change,
    old_breaks: Vec<(usize, [u128; 2])>,
}

impl<'a> Timetable<'a> {
    pub fn new(tables: &'a Tables<'a>, games: Vec<Match>) -> Self {
        let parts = tables.part_count();
        let mut timetable = Self {
            objective: Objective::default(),
            deviations: vec![[0; TIERS]; parts],
            weights: vec![1; parts],
            sum: Sum::default(),
            violated: SparseSet::new(parts),
            unmet: SparseSet::new(parts),
            record: None,
            best: games.clone(),
            strayed: SparseSet::new(games.len()),
            touched_counters: vec![(0, 0); tables.counters.len() + 1],
            counters_touched: 0,
            touched_pairs: Vec::new(),
            touched_others: Vec::new(),
            stamps: vec![0; parts],
            attempts: 0,
            signatures: vec![Signature::default(); tables.problem.league.teams.len()],
            pending: Vec::new(),
            undo: Vec::new(),
            old_breaks: Vec::new(),
            season: Season::new(tables, games),
        };
        timetable.season.fit_leg_ends();
        (0..parts as PartId).for_each(|part| timetable.refresh(part));
        timetable.keep_if_best();
        timetable
    }

    pub fn totals(&self) -> Totals {
        self.sum.totals
    }

    pub fn cost(&self) -> i64 {
        self.sum.cost(&self.objective)
    }

    fn refresh(&mut self, part: PartId) {
        let new = self.season.deviations(self.season.tables.part(part));
        self.sum.add(self.deviations[part as usize], self.weights[part as usize], -1);
        self.sum.add(new, self.weights[part as usize], 1);
        self.store(part, new);
    }

    #[inline]
    fn store(&mut self, part: PartId, new: Deviations) {
        self.deviations[part as usize] = new;
        self.violated.set(part, new[HARD] > 0);
        if let Some(counter) =
            self.season.tables.counters.get(part as usize).filter(|counter| counter.tier != Tier::Hard)
        {
            self.unmet.set(part, new[counter.tier as usize] > 0 && matches!(counter.penalty, Penalty::Beyond(_)));
        }
    }

    pub fn fit_leg_ends(&mut self) {
        for pair in self.season.fit_leg_ends() {
            self.refresh(self.season.tables.id(Part::Pair(pair)));
        }
        self.keep_if_best();
    }

    /// Gives each of `parts` the weight that `weigh` returns for it and its hard deviation.
    pub fn reweigh(&mut self, parts: &[PartId], mut weigh: impl FnMut(PartId, i32) -> i64) {
        for &part in parts {
            let deviation = self.deviations[part as usize][HARD];
            let weight = weigh(part, deviation);
            self.sum.charged +=
                (weight - std::mem::replace(&mut self.weights[part as usize], weight)) * i64::from(deviation);
        }
    }

    /// Makes `change` if that raises the cost by `most` or less, and returns the rise.
    ///
    /// The counters are quickest to evaluate, then the pairs, and then the teams and groups. What has not been evaluated
    /// yet can give back no more than it costs now, so most changes are rejected early.
    pub fn attempt(&mut self, change: &Change, most: i64) -> Option<i64> {
        let before = self.cost();
        let objective = self.objective;
        let is_too_dear = |sum: &Sum| sum.cost(&objective) - before > most;
        self.pending.clear();
        self.count_change(change);
        let mut sum = self.sum;
        for &(part, old) in &self.touched_counters[..self.counters_touched] {
            let tally = self.season.tallies[part as usize];
            if tally.matters(old) {
                let counter = &self.season.tables.counters[part as usize];
                let cost = counter.cost(tally.count);
                let mut new = [0; TIERS];
                new[counter.tier as usize] = cost;
                let rise = i64::from(cost - counter.cost(old));
                sum.totals[counter.tier as usize] += rise;
                sum.charged += if counter.tier == Tier::Hard { rise * self.weights[part as usize] } else { 0 };
                self.pending.push((part, new));
            }
        }
        for &part in self.touched_pairs.iter().chain(&self.touched_others) {
            sum.add(self.deviations[part as usize], self.weights[part as usize], -1);
        }
        let is_made = !is_too_dear(&sum) && self.try_pairs(change, &mut sum, is_too_dear);
        if !is_made {
            self.touched_counters[..self.counters_touched]
                .iter()
                .for_each(|&(part, old)| self.season.tallies[part as usize].count = old);
            return None;
        }
        self.sum = sum;
        while let Some((part, new)) = self.pending.pop() {
            self.store(part, new);
        }
        change.iter().for_each(|&(id, _)| self.strayed.insert(id));
        self.keep_if_best();
        Some(self.cost() - before)
    }

    /// Changes the counts, and lists every part that the change touches.
    #[inline]
    fn count_change(&mut self, change: &Change) {
        let Self { season, touched_counters, touched_pairs, touched_others, stamps, signatures, undo, .. } = self;
        let tables = season.tables;
        if self.attempts == u32::MAX {
            self.attempts = 0;
            stamps.fill(0);
            season.tallies.iter_mut().for_each(|tally| tally.stamp = 0);
        }
        self.attempts += 1;
        let attempt = self.attempts;
        let mut is_new = |part: PartId| std::mem::replace(&mut stamps[part as usize], attempt) != attempt;
        touched_pairs.clear();
        touched_others.clear();
        undo.clear();
        undo.extend(change.iter().map(|&(id, _)| (id, season.game(id))));
        let steps = || undo.iter().map(|&(_, old)| (old, -1)).chain(change.iter().map(|&(_, new)| (new, 1_i32)));
        for (game, step) in steps() {
            for (team, at_home) in game.sides() {
                let seat = u64::from(game.slot) << 1 | u64::from(at_home);
                let add = |signature: &mut u64, key| {
                    *signature = signature.wrapping_add(scramble(key).wrapping_mul(step as u64))
                };
                add(&mut signatures[team].seats, seat);
                if tables.heeds_opponents {
                    add(&mut signatures[team].games, (game.opponent(team) as u64) << 40 | seat);
                }
            }
        }
        let tallies = &mut season.tallies[..];
        let counters = tallies.len();
        let mut touched = 0;
        // Whether a counter is new is hard to predict, so it is always written, and kept only then.
        let mut count = |counter: PartId, amount: i32| {
            let tally = &mut tallies[counter as usize];
            touched_counters[touched] = (counter, tally.count);
            touched += usize::from(std::mem::replace(&mut tally.stamp, attempt) != attempt);
            tally.count += amount;
        };
        for (game, step) in steps() {
            // A team that has only other opponents keeps the counts of its seats.
            for (team, at_home) in game.sides().into_iter().filter(|&(team, _)| signatures[team].seats != 0) {
                tables.seat_counters(team, game.slot, at_home).iter().for_each(|&counter| count(counter, step));
            }
            tables.count(game, |part, amount| match (part as usize) < counters {
                true => count(part, step * amount),
                false => touched_others.extend(is_new(part).then_some(part)),
            });
            let pair = tables.id(Part::Pair(tables.pair(game.home(), game.away())));
            touched_pairs.extend(is_new(pair).then_some(pair));
        }
        self.counters_touched = touched;
        self.old_breaks.clear();
        for (team, _) in steps().flat_map(|(game, _)| game.sides()) {
            if std::mem::take(&mut signatures[team]) != Signature::default() {
                self.old_breaks.push((team, season.breaks[team]));
                touched_others.push(tables.id(Part::Team(team)));
                touched_others.extend(tables.pattern_groups[team].iter().filter(|&&group| is_new(group)));
            }
        }
    }

    /// Adds the pairs to `sum`, and then the teams and groups. If that is too dear, it puts them all back.
    #[inline]
    fn try_pairs(&mut self, change: &Change, sum: &mut Sum, is_too_dear: impl Fn(&Sum) -> bool) -> bool {
        self.undo.iter().for_each(|&(id, old)| self.season.strike_pair(id, old));
        change.iter().for_each(|&(id, new)| self.season.enter_pair(id, new));
        let is_made = (0..self.touched_pairs.len()).all(|at| {
            self.evaluate(self.touched_pairs[at], sum);
            !is_too_dear(sum)
        }) && self.try_teams(change, sum, is_too_dear);
        if !is_made {
            change.iter().for_each(|&(id, new)| self.season.strike_pair(id, new));
            self.undo.iter().for_each(|&(id, old)| self.season.enter_pair(id, old));
        }
        is_made
    }

    #[inline]
    fn try_teams(&mut self, change: &Change, sum: &mut Sum, is_too_dear: impl Fn(&Sum) -> bool) -> bool {
        change.iter().for_each(|&(id, new)| self.season.games[id as usize] = new);
        self.season.rewrite_agendas(&self.undo, change);
        self.old_breaks.iter().for_each(|&(team, _)| self.season.mark_breaks(team));
        let is_made = (0..self.touched_others.len()).all(|at| {
            self.evaluate(self.touched_others[at], sum);
            !is_too_dear(sum)
        });
        if !is_made {
            self.undo.iter().for_each(|&(id, old)| self.season.games[id as usize] = old);
            self.season.rewrite_agendas(change, &self.undo);
            self.old_breaks.iter().for_each(|&(team, breaks)| self.season.breaks[team] = breaks);
        }
        is_made
    }

    #[inline]
    fn evaluate(&mut self, part: PartId, sum: &mut Sum) {
        let new = self.season.deviations(self.season.tables.part(part));
        sum.add(new, self.weights[part as usize], 1);
        if new != self.deviations[part as usize] {
            self.pending.push((part, new));
        }
    }

    #[inline]
    fn keep_if_best(&mut self) {
        if self.sum.totals[HARD] == 0 && self.record.is_none_or(|record| self.sum.totals <= record) {
            self.record = Some(self.sum.totals);
            self.strayed.members.iter().for_each(|&id| self.best[id as usize] = self.season.game(id));
            self.strayed.clear();
        }
    }

    /// Goes back to the best valid season, if there is one.
    pub fn restore(&mut self) {
        if self.record.is_some() {
            let change = self.strayed.members.iter().map(|&id| (id, self.best[id as usize])).collect();
            self.attempt(&change, i64::MAX);
            self.fit_leg_ends();
        }
    }
}

/// SplitMix64's finaliser, so that sums of different slots all but never agree.
#[inline]
fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9) ^ mixed >> 27
}
