//! One thread's branch and bound.
//!
//! The total of a set of n secrets is n, for the next guess, plus the totals of the groups that the
//! guess leaves. A guess begins at the sum of its groups' bounds. Those are tightened in rounds of
//! rising price, and the guess is dropped as soon as the sum reaches the total to beat.

use std::sync::atomic::Ordering::Relaxed;

use super::Exact;
use super::cache::{Bound, Key, Role, key};
use super::choices::Choices;
use super::scan::Scanner;
use super::table::{Cell, Row, Table, legal_key};
use crate::guess::{Code, Feedback, GuessingGame, Knowledge};
use crate::meter::Meter;
use crate::{Limits, Stats, Stop};

/// The total of what cannot be done. Sums saturate at it.
pub const NEVER: u32 = u32::MAX;
/// More guesses than any tree needs; it also bounds the depth of the recursion.
pub const MOST_GUESSES: u32 = 250;

/// Below this many secrets, ranking a table's guesses costs more than it saves.
const FEWEST_FOR_RANKING: usize = 100;

/// Some secrets of a table, with their guesses left.
#[derive(Clone, Copy)]
pub struct Position<'a, T> {
    pub table: &'a Table<T>,
    pub set: &'a [Row],
    pub left: u32,
}

pub enum Opening {
    Settled(Bound),
    Open(Choices),
}

/// The secrets that give one feedback, as a span of a list.
#[derive(Clone, Copy)]
struct Group {
    feedback: Feedback,
    start: u32,
    size: u32,
    bound: Bound,
    /// Whether its bound is as good as a scan of all guesses would make it.
    is_scanned: bool,
}

pub struct Worker<'a, G, T> {
    exact: &'a Exact<'a, G>,
    /// From the start of the game; `None` if that is not known, and so there are no symmetries.
    history: Option<Vec<(Code, Feedback)>>,
    scanner: Scanner<T>,
    /// For each feedback: zero, except within one call.
    counts: Vec<u32>,
    spare: Vec<(Vec<Group>, Vec<Row>)>,
    is_restricted: bool,
    meter: Meter,
    pub stats: Stats,
}

impl<'a, G: GuessingGame, T: Cell> Worker<'a, G, T> {
    pub fn new(exact: &'a Exact<'a, G>, limits: Limits) -> Self {
        let (game, stats) = (exact.game, Stats::default());
        Self {
            exact,
            history: None,
            scanner: Scanner::new(game.feedback_count()),
            counts: vec![0; game.feedback_count() as usize],
            spare: Vec::new(),
            is_restricted: game.restrict(0, game.feedback(0, 0), &[]).is_some(),
            meter: Meter::new(limits, &stats),
            stats,
        }
    }

    pub fn stand_at(&mut self, knowledge: &Knowledge<'_, G>) {
        self.history = knowledge.is_from_start.then(|| knowledge.history().to_vec());
    }

    /// A table for `secrets`. A large one gets its best guesses first: a scan then meets the best of
    /// a subset early, and gives up on each later block of guesses sooner.
    pub fn table(&mut self, secrets: Vec<Code>, guesses: Vec<Code>) -> Result<Table<T>, Stop> {
        let table = Table::new(self.exact.game, secrets, guesses, &self.meter)?;
        // A restricted game needs its lists in order, and soon has short ones anyway.
        if self.is_restricted || table.secrets.len() < FEWEST_FOR_RANKING {
            return Ok(table);
        }
        let sample: Vec<Row> =
            table.all_rows().into_iter().step_by(table.secrets.len().div_ceil(FEWEST_FOR_RANKING)).collect();
        self.scanner.scan(&table, &sample, &self.meter)?;
        let mut order: Vec<u32> = (0..table.guesses.len() as u32).collect();
        order.sort_by_key(|&column| std::cmp::Reverse(self.scanner.splits.groups[column as usize]));
        table.reordered(self.exact.game, &order, &self.meter)
    }

    fn key_of(&self, Position { table, set, left }: Position<'_, T>, legal: Key) -> Key {
        set.iter().fold(legal.wrapping_add(key(Role::GuessesLeft, left)), |sum, &row| {
            sum.wrapping_add(table.keys[row as usize])
        })
    }

    /// One secret can be found at once, one more for each other feedback at the next guess, and so on.
    #[inline]
    fn by_size(&self, size: u32, left: u32) -> u32 {
        let branches = (self.counts.len() as u32).saturating_sub(1);
        let (mut total, mut unplaced, mut room) = (0_u32, size, 1_u32);
        for _ in 0..left {
            total = total.saturating_add(unplaced);
            unplaced = unplaced.saturating_sub(room);
            if unplaced == 0 {
                return total;
            }
            room = room.saturating_mul(branches);
        }
        NEVER
    }

    /// The total of `position`, if that is below `to_beat`; otherwise a bound that is not.
    pub fn solve(&mut self, position: Position<'_, T>, to_beat: u32) -> Result<Bound, Stop> {
        match self.open(position, to_beat)? {
            Opening::Settled(bound) => Ok(bound),
            Opening::Open(choices) => {
                self.work(position, &choices, &|| ())?;
                Ok(self.close(position, &choices))
            }
        }
    }

    /// Bounds a position, and lists the guesses that could beat `to_beat`.
    pub fn open(&mut self, position: Position<'_, T>, to_beat: u32) -> Result<Opening, Stop> {
        let Position { table, set, left } = position;
        let (size, key) = (set.len() as u32, self.key_of(position, table.key));
        let mut known = self.exact.cache.get(key).unwrap_or_else(|| self.by_candidates(position).0);
        let codes = table.codes(set);
        if known.guess.is_none() {
            known.total = known.total.max(self.exact.game.least_total(&codes, left).unwrap_or(NEVER));
        }
        if known.guess.is_some() || known.total >= to_beat {
            return Ok(Opening::Settled(known));
        }
        self.meter.tick(|| self.stats)?;
        self.stats.expanded += 1;
        self.scanner.scan(table, set, &self.meter)?;

        // Each group but the winning one costs at least twice its size, less one.
        let splits = &mut self.scanner.splits;
        for &row in set {
            splits.groups[table.own_columns[row as usize] as usize] += 1;
        }
        let needed = (3 * size + 1).saturating_sub(to_beat).max(if left <= 2 { size } else { 2 });
        let mut dropped = NEVER;
        let mut ranked = Vec::new();
        for (column, (&groups, &pairs)) in (0..).zip(splits.groups.iter().zip(&splits.pairs)).take(table.guesses.len())
        {
            if groups >= needed && (left > 2 || pairs == 0) {
                let bound = 3 * size - groups;
                ranked.push((4 * u64::from(pairs) + u64::from(size) * u64::from(bound), column, bound));
            }
        }
        if left > 2 && needed > 2 {
            dropped = 3 * size
                - splits.groups.iter().map(|&groups| if groups < needed { groups } else { 0 }).max().unwrap_or(0);
        } else if left <= 2 && needed > size {
            dropped = to_beat;
        }
        self.narrow(table, &codes, &mut ranked);

        // The likeliest guess usually leaves so few rivals that sorting all of them would be waste.
        let mut opened = Choices::new(to_beat, dropped, known.total);
        if let Some(at) = (0..ranked.len()).min_by_key(|&at| ranked[at]) {
            let (_, column, _) = ranked.swap_remove(at);
            opened.record(column, self.price(position, column, to_beat)?, to_beat);
        }
        let to_beat = opened.to_beat();
        ranked.retain(|&(.., bound)| bound < to_beat);
        ranked.sort_unstable();
        opened.order = ranked.into_iter().map(|(_, column, bound)| (column, bound)).collect();
        Ok(Opening::Open(opened))
    }

    /// Leaves out symmetric guesses, and any beyond the breadth.
    fn narrow(&self, table: &Table<T>, candidates: &[Code], ranked: &mut Vec<(u64, u32, u32)>) {
        if let Some(history) = &self.history {
            let mut guesses: Vec<Code> = ranked.iter().map(|&(_, column, _)| table.guesses[column as usize]).collect();
            self.exact.game.drop_symmetric(history, candidates, &mut guesses);
            if guesses.len() < ranked.len() {
                guesses.sort_unstable();
                ranked.retain(|&(_, column, _)| guesses.binary_search(&table.guesses[column as usize]).is_ok());
            }
        }
        if let Some(breadth) = self.exact.breadth.filter(|breadth| breadth.get() < ranked.len()) {
            ranked.select_nth_unstable(breadth.get());
            ranked.truncate(breadth.get());
        }
    }

    /// Tries guesses until none is left, and calls `tried` after each.
    pub fn work(&mut self, position: Position<'_, T>, choices: &Choices, tried: &dyn Fn()) -> Result<(), Stop> {
        while let Some(&(column, bound)) = choices.order.get(choices.next.fetch_add(1, Relaxed)) {
            let to_beat = choices.to_beat();
            if choices.is_at_floor() {
                break;
            }
            if bound < to_beat {
                choices.record(column, self.price(position, column, to_beat)?, to_beat);
            }
            tried();
        }
        Ok(())
    }

    /// Records what trying all of `choices` has shown.
    pub fn close(&self, position: Position<'_, T>, choices: &Choices) -> Bound {
        let bound = choices.bound(position.table);
        self.exact.cache.put(self.key_of(position, position.table.key), position.set.len(), bound);
        bound
    }

    /// What trying only the candidates shows; and the most groups that one of them makes.
    fn by_candidates(&mut self, Position { table, set, left }: Position<'_, T>) -> (Bound, u32) {
        let (size, first) = (set.len() as u32, table.secrets[set[0] as usize]);
        let by_size = self.by_size(size, left);
        if by_size == NEVER || size as usize > self.counts.len() {
            return (Bound::at_least(by_size), 0);
        }
        let mut best = (size.min(2), first);
        for &guess in set.iter().take_while(|_| size > 2) {
            let column = table.own_columns[guess as usize];
            let feedbacks = || set.iter().map(|&row| table.feedback(row, column) as usize);
            let groups = feedbacks().map(|feedback| 1 - std::mem::replace(&mut self.counts[feedback], 1)).sum();
            feedbacks().for_each(|feedback| self.counts[feedback] = 0);
            if groups > best.0 {
                best = (groups, table.secrets[guess as usize]);
            }
            if groups == size {
                break;
            }
        }
        let bound = match size - best.0 {
            0 => Bound::exactly(2 * size - 1, best.1),
            1 if left > 2 => Bound::exactly(2 * size, best.1),
            _ => Bound::at_least(2 * size),
        };
        (bound, best.0)
    }

    /// A bound from the most groups that any guess of the table makes. In a restricted game those
    /// are more guesses than the group may use, so only a bound can come of it.
    fn by_scan(&mut self, position: Position<'_, T>) -> Result<Bound, Stop> {
        let (size, (known, by_candidate)) = (position.set.len() as u32, self.by_candidates(position));
        if known.guess.is_some() || known.total == NEVER {
            return Ok(known);
        }
        self.stats.evaluated += 1;
        // A candidate is worth one more group, since it may win.
        let floor = if position.left <= 2 { size - 1 } else { by_candidate + 1 };
        Ok(match self.scanner.most_groups(position.table, position.set, floor, &self.meter)? {
            Some((groups, column)) if groups == size && !self.is_restricted => {
                Bound::exactly(2 * size, position.table.guesses[column as usize])
            }
            None if position.left <= 2 => Bound::at_least(NEVER),
            // With too many secrets the candidates were not tried, so any guess may be one.
            found => Bound::at_least(
                known.total.max(3 * size - found.map_or(floor, |(groups, _)| groups) - u32::from(by_candidate == 0)),
            ),
        })
    }

    /// The total after the guess in `column`, if that is below `to_beat`; otherwise a bound that is not.
    pub fn price(&mut self, position: Position<'_, T>, column: u32, to_beat: u32) -> Result<u32, Stop> {
        self.scanner.spend(position.set.len(), &self.meter)?;
        self.stats.generated += 1;
        let (mut groups, mut members) = self.spare.pop().unwrap_or_default();
        let first_bound = self.split(position, column, &mut groups, &mut members);
        let total = self.tighten(position, column, (&mut groups, &members), first_bound, to_beat);
        self.spare.push((groups, members));
        total
    }

    /// Lists the groups of three or more, smallest first, and bounds the guess by sizes alone.
    fn split(
        &mut self,
        Position { table, set, left }: Position<'_, T>,
        column: u32,
        groups: &mut Vec<Group>,
        members: &mut Vec<Row>,
    ) -> u32 {
        // The first half of `members` will be the groups; the second is each secret's feedback.
        members.clear();
        members.resize(set.len(), 0);
        members.extend(set.iter().map(|&row| table.feedback(row, column)));
        let (placed, feedbacks) = members.split_at_mut(set.len());
        groups.clear();
        for &feedback in feedbacks.iter() {
            let count = &mut self.counts[feedback as usize];
            if *count == 0 {
                groups.push(Group { feedback, start: 0, size: 0, bound: Bound::at_least(0), is_scanned: false });
            }
            *count += 1;
        }
        let wins = set
            .binary_search_by_key(&table.guesses[column as usize], |&row| table.secrets[row as usize])
            .ok()
            .map(|at| feedbacks[at]);
        let (mut total, mut start) = (set.len() as u32, 0);
        for group in groups.iter_mut() {
            group.size = std::mem::replace(&mut self.counts[group.feedback as usize], start);
            group.start = start;
            start += group.size;
            group.bound.total =
                if wins == Some(group.feedback) { 0 } else { self.by_size(group.size, left.saturating_sub(1)) };
            total = total.saturating_add(group.bound.total);
        }
        for (&row, &feedback) in set.iter().zip(feedbacks.iter()) {
            let next = &mut self.counts[feedback as usize];
            placed[*next as usize] = row;
            *next += 1;
        }
        groups.iter().for_each(|group| self.counts[group.feedback as usize] = 0);
        groups.retain(|group| group.size > 2);
        groups.sort_unstable_by_key(|group| group.size);
        total
    }

    fn tighten(
        &mut self,
        parent: Position<'_, T>,
        column: u32,
        (groups, members): (&mut [Group], &[Row]),
        mut total: u32,
        to_beat: u32,
    ) -> Result<u32, Stop> {
        /// Keeps bounds under the parent's guesses apart from a position's own.
        const RELAXED: Key = 1;
        let table = parent.table;
        let at = |group: &Group| Position {
            table,
            set: &members[group.start as usize..][..group.size as usize],
            left: parent.left - 1,
        };
        let legal = table.key.wrapping_add(if self.is_restricted { RELAXED } else { 0 });
        let raise = |total: &mut u32, group: &mut Group, bound: Bound| {
            if bound.guess.is_some() || bound.total > group.bound.total {
                *total =
                    if bound.total == NEVER { NEVER } else { (*total - group.bound.total).saturating_add(bound.total) };
                group.bound = bound;
            }
            *total >= to_beat
        };
        if total >= to_beat {
            return Ok(total);
        }
        for group in groups.iter_mut().rev() {
            let cached = (group.size > 3).then(|| self.exact.cache.get(self.key_of(at(group), legal))).flatten();
            group.is_scanned = cached.is_some();
            let Some(bound) = cached.or_else(|| (group.size <= 8).then(|| self.by_candidates(at(group)).0)) else {
                continue;
            };
            if raise(&mut total, group, bound) {
                return Ok(total);
            }
        }
        for group in groups.iter_mut().rev().filter(|group| group.bound.guess.is_none() && !group.is_scanned) {
            let key = self.key_of(at(group), legal);
            let bound = match (group.size <= 3).then(|| self.exact.cache.get(key)).flatten() {
                Some(cached) => cached,
                None => {
                    self.by_scan(at(group)).inspect(|&bound| self.exact.cache.put(key, group.size as usize, bound))?
                }
            };
            if raise(&mut total, group, bound) {
                return Ok(total);
            }
        }
        for group in groups.iter_mut().filter(|group| group.bound.guess.is_none()) {
            let allowance = if to_beat == NEVER { NEVER } else { to_beat - (total - group.bound.total) };
            let turn = (table.guesses[column as usize], group.feedback);
            let bound = self.descend(
                at(group),
                turn,
                |worker, child| worker.solve(child, allowance),
                |known| (known.guess.is_some() || known.total >= allowance).then_some(known),
            )?;
            if raise(&mut total, group, bound) {
                break;
            }
        }
        Ok(total)
    }

    /// Visits a group after `turn`, in a table of its own if it is large or fewer guesses are legal there. That
    /// table is not built if what is cached is `enough`.
    fn descend<R>(
        &mut self,
        group: Position<'_, T>,
        turn: (Code, Feedback),
        visit: impl FnOnce(&mut Self, Position<'_, T>) -> Result<R, Stop>,
        enough: impl FnOnce(Bound) -> Option<R>,
    ) -> Result<R, Stop> {
        let (game, parent) = (self.exact.game, group.table);
        let mut own = None;
        if let Some(legal) =
            game.restrict(turn.0, turn.1, &parent.guesses).filter(|legal| legal.len() < parent.guesses.len())
        {
            if let Some(result) = self.exact.cache.get(self.key_of(group, legal_key(game, &legal))).and_then(enough) {
                return Ok(result);
            }
            let table = Table::new(game, parent.codes(group.set), legal, &self.meter)?;
            own = Some((table.all_rows(), table));
        } else if !self.is_restricted && (FEWEST_FOR_RANKING..parent.secrets.len() / 2).contains(&group.set.len()) {
            if let Some(result) = self.exact.cache.get(self.key_of(group, parent.key)).and_then(enough) {
                return Ok(result);
            }
            let mut guesses = parent.guesses.clone();
            guesses.sort_unstable();
            let table = self.table(parent.codes(group.set), guesses)?;
            own = Some((table.all_rows(), table));
        }
        self.history.iter_mut().for_each(|history| history.push(turn));
        let result = visit(self, own.as_ref().map_or(group, |(set, table)| Position { table, set, ..group }));
        self.history.iter_mut().for_each(|history| history.truncate(history.len() - 1));
        result
    }

    /// Adds to `paths` the guesses for each secret of `position`, beginning with `guess`.
    pub fn write_out(
        &mut self,
        position: Position<'_, T>,
        guess: Code,
        prefix: &mut Vec<Code>,
        paths: &mut Vec<Vec<Code>>,
    ) -> Result<(), Stop> {
        let (game, table) = (self.exact.game, position.table);
        let mut marked: Vec<_> =
            position.set.iter().map(|&row| (game.feedback(guess, table.secrets[row as usize]), row)).collect();
        marked.sort_unstable();
        prefix.push(guess);
        for group in marked.chunk_by(|a, b| a.0 == b.0) {
            let set: Vec<Row> = group.iter().map(|&(_, row)| row).collect();
            let child = Position { table, set: &set, left: position.left - 1 };
            if table.codes(&set) == [guess] {
                paths.push(prefix.clone());
            } else if let Some(next) = self.by_candidates(child).0.guess {
                self.write_out(child, next, prefix, paths)?;
            } else {
                let visit = |worker: &mut Self, child: Position<'_, T>| {
                    let next = worker.solve(child, NEVER)?.guess.ok_or(Stop::BeamWidth)?;
                    worker.write_out(child, next, prefix, paths)
                };
                self.descend(child, (guess, group[0].0), visit, |_| None)?;
            }
        }
        prefix.pop();
        Ok(())
    }
}
