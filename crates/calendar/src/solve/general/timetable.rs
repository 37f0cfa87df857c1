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
    touched: SparseSet,
    /// For each team, a hash of the slots and venues that the change gives it, less those that it takes away.
    signatures: Vec<u64>,
    pending: Vec<(PartId, Deviations)>,
    undo: Change,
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
            touched: SparseSet::new(parts),
            signatures: vec![0; tables.problem.league.teams.len()],
            pending: Vec::new(),
            undo: Vec::new(),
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
            self.unmet.set(part, new[counter.tier as usize] > 0 && counter.penalty != Penalty::Convex);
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
    /// The counters and pairs are quick to evaluate, and come first. The teams and groups can give back no more than
    /// they cost now, so most changes are rejected before those are looked at.
    pub fn attempt(&mut self, change: &Change, most: i64) -> Option<i64> {
        let tables = self.season.tables;
        let before = self.cost();
        self.count_change(change);
        let first_team = tables.id(Part::Team(0));
        let mut sum = self.sum;
        self.pending.clear();
        for &part in &self.touched.members {
            sum.add(self.deviations[part as usize], self.weights[part as usize], -1);
            if part < first_team {
                let new = self.season.deviations(tables.part(part));
                sum.add(new, self.weights[part as usize], 1);
                self.pending.push((part, new));
            }
        }
        if sum.cost(&self.objective) - before > most {
            self.undo_counts(change);
            return None;
        }
        self.undo.iter().for_each(|&(id, old)| self.season.strike(id, old));
        change.iter().for_each(|&(id, new)| self.season.enter(id, new));
        for &part in self.touched.members.iter().filter(|&&part| part >= first_team) {
            let new = self.season.deviations(tables.part(part));
            sum.add(new, self.weights[part as usize], 1);
            self.pending.push((part, new));
        }
        let rise = sum.cost(&self.objective) - before;
        if rise > most {
            change.iter().for_each(|&(id, new)| self.season.strike(id, new));
            self.undo.iter().for_each(|&(id, old)| self.season.enter(id, old));
            self.undo_counts(change);
            return None;
        }
        self.sum = sum;
        while let Some((part, new)) = self.pending.pop() {
            self.store(part, new);
        }
        change.iter().for_each(|&(id, _)| self.strayed.insert(id));
        self.keep_if_best();
        Some(rise)
    }

    /// Changes the games, counters and pairs, and lists every part that the change touches.
    fn count_change(&mut self, change: &Change) {
        let Self { season, touched, signatures, undo, .. } = self;
        let tables = season.tables;
        touched.clear();
        undo.clear();
        for &(id, new) in change {
            let old = std::mem::replace(&mut season.games[id as usize], new);
            undo.push((id, old));
            for (game, step) in [(old, -1), (new, 1)] {
                season.count(id, game, step, |part| touched.insert(part));
                for (team, at_home) in game.sides() {
                    let hash = scramble(2 * u64::from(game.slot) + u64::from(at_home));
                    signatures[team] = signatures[team].wrapping_add(hash.wrapping_mul(step as u64));
                }
            }
        }
        // A team that has only other opponents keeps its deviations.
        for (team, _) in change.iter().chain(&*undo).flat_map(|(_, game)| game.sides()) {
            if std::mem::take(&mut signatures[team]) != 0 {
                touched.insert(tables.id(Part::Team(team)));
                tables.pattern_groups[team].iter().for_each(|&group| touched.insert(group));
            }
        }
    }

    fn undo_counts(&mut self, change: &Change) {
        for (&(id, new), &(_, old)) in change.iter().zip(&self.undo) {
            self.season.count(id, new, -1, |_| ());
            self.season.count(id, old, 1, |_| ());
            self.season.games[id as usize] = old;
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
