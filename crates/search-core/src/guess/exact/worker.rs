//! One thread's branch and bound.
//!
//! The total of a set of n secrets is n, for the next guess, plus the totals of the groups into which that guess
//! partitions them. A guess starts at the sum of its groups' lower bounds. Those are tightened in stages of rising
//! cost, and the guess is pruned as soon as the sum reaches the upper bound, which is the best total so far.

use std::sync::atomic::Ordering::Relaxed;

use super::cache::Bound;
use super::context::Context;
use super::queue::GuessQueue;
use super::scan::Scanner;
use crate::guess::game::{Code, Feedback, GuessingGame};
use crate::guess::knowledge::Knowledge;
use crate::guess::matrix::{Element, Matrix, Row, legal_key};
use crate::guess::zobrist::{Feature, Key, key};
use crate::meter::Meter;
use crate::{Limits, Stats, Stop};

/// The total of a position that cannot be solved in the guesses left. Sums saturate at it.
pub const INFEASIBLE: u32 = u32::MAX;

/// Below this many secrets, ordering a matrix's columns costs more than it saves.
const MIN_SECRETS_FOR_COLUMN_ORDERING: usize = 100;
/// Up to this many secrets, working out a group's bound is quicker than looking it up, so the lookup comes later.
const MAX_SIZE_FOR_LATE_LOOKUP: u32 = 3;
/// Up to this many secrets, trying each candidate as the guess is cheap enough for the first stage.
const MAX_SIZE_FOR_CANDIDATE_BOUND: u32 = 8;
/// In move ordering, the weight of a pair of secrets that a guess leaves together, beside the guess's lower bound
/// times the number of secrets.
const PAIR_WEIGHT: u64 = 4;

/// A node of the search: the secrets that are still possible, and the guesses that are left.
#[derive(Clone, Copy)]
pub struct Position<'a, T> {
    pub matrix: &'a Matrix<T>,
    /// The rows of the secrets that are still possible, in ascending order.
    pub set: &'a [Row],
    pub guesses_left: u32,
}

/// A guess's key for move ordering (the lowest goes first), its column, and its lower bound.
type RankedGuess = (u64, u32, u32);

pub enum Expansion {
    /// The bounds alone answer the question.
    Settled(Bound),
    /// These guesses must be tried.
    Open(GuessQueue),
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
    pub context: &'a Context<'a, G>,
    /// From the start of the game; `None` if that is not known, and so there are no symmetries.
    history: Option<Vec<(Code, Feedback)>>,
    pub scanner: Scanner<T>,
    /// Scratch space, with a counter for each feedback. All are zero between calls.
    pub counts: Vec<u32>,
    /// Buffers for partitions, kept for reuse by each level of the recursion.
    spare: Vec<(Vec<Group>, Vec<Row>)>,
    /// Whether feedback restricts later guesses, as in hard mode.
    pub is_restricted: bool,
    pub meter: Meter,
    pub stats: Stats,
}

impl<'a, G: GuessingGame, T: Element> Worker<'a, G, T> {
    pub fn new(context: &'a Context<'a, G>, limits: &Limits) -> Self {
        let game = context.game;
        let stats = Stats::default();
        Self {
            context,
            history: None,
            scanner: Scanner::new(game.feedback_count()),
            counts: vec![0; game.feedback_count() as usize],
            spare: Vec::new(),
            is_restricted: game.restrict(0, game.feedback(0, 0), &[]).is_some(),
            meter: Meter::new(limits, &stats),
            stats,
        }
    }

    pub fn set_root(&mut self, knowledge: &Knowledge<'_, G>) {
        self.history = knowledge.is_from_start.then(|| knowledge.history().to_vec());
    }

    /// A matrix for `secrets`. In a large one the best guesses come first, so that a scan of a subset finds a good
    /// guess early, and can abandon each later block of guesses sooner.
    pub fn matrix(&mut self, secrets: Vec<Code>, guesses: Vec<Code>) -> Result<Matrix<T>, Stop> {
        let matrix = Matrix::new(self.context.game, secrets, guesses, &self.meter.deadline)?;
        // Hard mode needs its guesses in ascending order, and soon has few of them anyway.
        if self.is_restricted || matrix.secrets.len() < MIN_SECRETS_FOR_COLUMN_ORDERING {
            return Ok(matrix);
        }
        let sample: Vec<Row> = matrix
            .all_rows()
            .into_iter()
            .step_by(matrix.secrets.len().div_ceil(MIN_SECRETS_FOR_COLUMN_ORDERING))
            .collect();
        self.scanner.scan(&matrix, &sample, &self.meter.deadline)?;
        let mut order: Vec<u32> = (0..matrix.guesses.len() as u32).collect();
        order.sort_by_key(|&column| std::cmp::Reverse(self.scanner.partitions.groups[column as usize]));
        matrix.reordered(self.context.game, &order, &self.meter.deadline)
    }

    fn key_of(&self, Position { matrix, set, guesses_left }: Position<'_, T>, legal: Key) -> Key {
        set.iter().fold(legal.wrapping_add(key(Feature::GuessesLeft, guesses_left)), |sum, &row| {
            sum.wrapping_add(matrix.keys[row as usize])
        })
    }

    /// The total of `position` if that is below `upper_bound`, and otherwise a lower bound that is not.
    pub fn solve(&mut self, position: Position<'_, T>, upper_bound: u32) -> Result<Bound, Stop> {
        match self.expand(position, upper_bound)? {
            Expansion::Settled(bound) => Ok(bound),
            Expansion::Open(queue) => {
                self.search_queue(position, &queue, &|| ())?;
                Ok(self.store_result(position, &queue))
            }
        }
    }

    /// Bounds a position, and lists the guesses that could beat `upper_bound`.
    pub fn expand(&mut self, position: Position<'_, T>, upper_bound: u32) -> Result<Expansion, Stop> {
        let Position { matrix, set, guesses_left } = position;
        let size = set.len() as u32;
        let key = self.key_of(position, matrix.key);
        let mut known = self.context.cache.get(key).unwrap_or_else(|| self.candidate_bound(position).0);
        let codes = matrix.codes(set);
        if known.guess.is_none() {
            known.total = known.total.max(self.context.game.least_total(&codes, guesses_left).unwrap_or(INFEASIBLE));
        }
        if known.guess.is_some() || known.total >= upper_bound {
            return Ok(Expansion::Settled(known));
        }
        self.meter.tick(|| self.stats)?;
        self.stats.expanded += 1;
        self.scanner.scan(matrix, set, &self.meter.deadline)?;

        // A guess that makes g groups has a lower bound of 3n - g, as `bounds` explains. One that can win saves a
        // further guess, and so counts as making one more group.
        let partitions = &mut self.scanner.partitions;
        for &row in set {
            partitions.groups[matrix.own_columns[row as usize] as usize] += 1;
        }
        // To get below the upper bound, a guess needs more than 3n - `upper_bound` groups. One group is no progress,
        // and with two guesses left, only a guess that separates all the secrets will do.
        let min_groups = (3 * size + 1).saturating_sub(upper_bound).max(if guesses_left <= 2 { size } else { 2 });
        let mut min_pruned = INFEASIBLE;
        let mut ranked: Vec<RankedGuess> = Vec::new();
        for (column, (&groups, &pairs)) in
            (0..).zip(partitions.groups.iter().zip(&partitions.pairs)).take(matrix.guesses.len())
        {
            if groups >= min_groups && (guesses_left > 2 || pairs == 0) {
                let bound = 3 * size - groups;
                ranked.push((PAIR_WEIGHT * u64::from(pairs) + u64::from(size) * u64::from(bound), column, bound));
            }
        }
        // The search is fail-soft: if no guess beats the upper bound, it returns the smallest bound of any guess,
        // and that includes the guesses that were just left out for making too few groups.
        if guesses_left > 2 && min_groups > 2 {
            min_pruned = 3 * size
                - partitions
                    .groups
                    .iter()
                    .map(|&groups| if groups < min_groups { groups } else { 0 })
                    .max()
                    .unwrap_or(0);
        } else if guesses_left <= 2 && min_groups > size {
            min_pruned = upper_bound;
        }
        self.prune_guesses(matrix, &codes, &mut ranked);

        // The most promising guess is tried before the rest are sorted, since its total usually prunes most of them.
        let mut queue = GuessQueue::new(upper_bound, min_pruned, known.total);
        if let Some(at) = (0..ranked.len()).min_by_key(|&at| ranked[at]) {
            let (_, column, _) = ranked.swap_remove(at);
            queue.record(column, self.evaluate_guess(position, column, upper_bound)?, upper_bound);
        }
        let upper_bound = queue.upper_bound();
        ranked.retain(|&(.., bound)| bound < upper_bound);
        ranked.sort_unstable();
        queue.order = ranked.into_iter().map(|(_, column, bound)| (column, bound)).collect();
        Ok(Expansion::Open(queue))
    }

    /// Leaves out symmetric guesses, and any beyond the breadth.
    fn prune_guesses(&self, matrix: &Matrix<T>, candidates: &[Code], ranked: &mut Vec<RankedGuess>) {
        if let Some(history) = &self.history {
            let mut guesses: Vec<Code> = ranked.iter().map(|&(_, column, _)| matrix.guesses[column as usize]).collect();
            self.context.game.drop_symmetric(history, candidates, &mut guesses);
            if guesses.len() < ranked.len() {
                guesses.sort_unstable();
                ranked.retain(|&(_, column, _)| guesses.binary_search(&matrix.guesses[column as usize]).is_ok());
            }
        }
        if let Some(breadth) = self.context.breadth.filter(|breadth| breadth.get() < ranked.len()) {
            ranked.select_nth_unstable(breadth.get());
            ranked.truncate(breadth.get());
        }
    }

    /// Tries guesses until none is left, and calls `tried` after each.
    pub fn search_queue(
        &mut self,
        position: Position<'_, T>,
        queue: &GuessQueue,
        tried: &dyn Fn(),
    ) -> Result<(), Stop> {
        while let Some(&(column, bound)) = queue.order.get(queue.next.fetch_add(1, Relaxed)) {
            let upper_bound = queue.upper_bound();
            if queue.is_proved_optimal() {
                break;
            }
            if bound < upper_bound {
                queue.record(column, self.evaluate_guess(position, column, upper_bound)?, upper_bound);
            }
            tried();
        }
        Ok(())
    }

    /// Memoises the result of trying all the guesses of `queue`.
    pub fn store_result(&self, position: Position<'_, T>, queue: &GuessQueue) -> Bound {
        let bound = queue.bound(position.matrix);
        self.context.cache.put(self.key_of(position, position.matrix.key), position.set.len(), bound);
        bound
    }

    /// The total after the guess in `column`, if that is below `upper_bound`, and otherwise a lower bound that is not.
    pub fn evaluate_guess(&mut self, position: Position<'_, T>, column: u32, upper_bound: u32) -> Result<u32, Stop> {
        self.scanner.spend(position.set.len(), &self.meter.deadline)?;
        self.stats.generated += 1;
        let (mut groups, mut members) = self.spare.pop().unwrap_or_default();
        let first_bound = self.partition(position, column, &mut groups, &mut members);
        let total = self.tighten_bounds(position, column, &mut groups, &members, first_bound, upper_bound);
        self.spare.push((groups, members));
        total
    }

    /// Partitions the secrets by a counting sort. Lists the groups of three or more, smallest first, since the totals
    /// of smaller ones are known. Returns the guess's lower bound from the sizes of its groups.
    fn partition(
        &mut self,
        Position { matrix, set, guesses_left }: Position<'_, T>,
        column: u32,
        groups: &mut Vec<Group>,
        members: &mut Vec<Row>,
    ) -> u32 {
        // The first half of `members` will be the groups; the second is each secret's feedback.
        members.clear();
        members.resize(set.len(), 0);
        members.extend(set.iter().map(|&row| matrix.feedback(row, column)));
        let (placed, feedbacks) = members.split_at_mut(set.len());
        groups.clear();
        for &feedback in feedbacks.iter() {
            let count = &mut self.counts[feedback as usize];
            if *count == 0 {
                groups.push(Group { feedback, start: 0, size: 0, bound: Bound::at_least(0), is_scanned: false });
            }
            *count += 1;
        }
        // If the guess is a candidate, the group of this feedback is the guess itself, and needs no further guess.
        let winning_feedback = set
            .binary_search_by_key(&matrix.guesses[column as usize], |&row| matrix.secrets[row as usize])
            .ok()
            .map(|at| feedbacks[at]);
        let mut total = set.len() as u32;
        let mut start = 0;
        for group in groups.iter_mut() {
            group.size = std::mem::replace(&mut self.counts[group.feedback as usize], start);
            group.start = start;
            start += group.size;
            group.bound.total = if winning_feedback == Some(group.feedback) {
                0
            } else {
                self.counting_bound(group.size, guesses_left.saturating_sub(1))
            };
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

    /// Raises `total`, the guess's lower bound, until it is exact or reaches `upper_bound`.
    fn tighten_bounds(
        &mut self,
        parent: Position<'_, T>,
        column: u32,
        groups: &mut [Group],
        members: &[Row],
        mut total: u32,
        upper_bound: u32,
    ) -> Result<u32, Stop> {
        /// Stages 1 and 2 scan the parent's guesses. In hard mode some of those are illegal in the group, so the
        /// bound is that of a relaxed problem. Adding this to the key keeps it apart from the group's true total.
        const RELAXED: Key = 1;
        let matrix = parent.matrix;
        let position_of = |group: &Group| Position {
            matrix,
            set: &members[group.start as usize..][..group.size as usize],
            guesses_left: parent.guesses_left - 1,
        };
        let legal = matrix.key.wrapping_add(if self.is_restricted { RELAXED } else { 0 });
        // Returns whether the guess can now be pruned.
        let raise = |total: &mut u32, group: &mut Group, bound: Bound| {
            if bound.guess.is_some() || bound.total > group.bound.total {
                *total = if bound.total == INFEASIBLE {
                    INFEASIBLE
                } else {
                    (*total - group.bound.total).saturating_add(bound.total)
                };
                group.bound = bound;
            }
            *total >= upper_bound
        };
        if total >= upper_bound {
            return Ok(total);
        }
        // Stage 1: memoised results and the cheapest bounds, largest group first.
        for group in groups.iter_mut().rev() {
            let cached = (group.size > MAX_SIZE_FOR_LATE_LOOKUP)
                .then(|| self.context.cache.get(self.key_of(position_of(group), legal)))
                .flatten();
            group.is_scanned = cached.is_some();
            let Some(bound) = cached.or_else(|| {
                (group.size <= MAX_SIZE_FOR_CANDIDATE_BOUND).then(|| self.candidate_bound(position_of(group)).0)
            }) else {
                continue;
            };
            if raise(&mut total, group, bound) {
                return Ok(total);
            }
        }
        // Stage 2: one scan of all guesses for each group.
        for group in groups.iter_mut().rev().filter(|group| group.bound.guess.is_none() && !group.is_scanned) {
            let key = self.key_of(position_of(group), legal);
            let bound = match (group.size <= MAX_SIZE_FOR_LATE_LOOKUP).then(|| self.context.cache.get(key)).flatten() {
                Some(cached) => cached,
                None => self
                    .scan_bound(position_of(group))
                    .inspect(|&bound| self.context.cache.put(key, group.size as usize, bound))?,
            };
            if raise(&mut total, group, bound) {
                return Ok(total);
            }
        }
        // Stage 3: recursion, smallest group first, so that the largest gets the tightest upper bound.
        for group in groups.iter_mut().filter(|group| group.bound.guess.is_none()) {
            let child_bound =
                if upper_bound == INFEASIBLE { INFEASIBLE } else { upper_bound - (total - group.bound.total) };
            let turn = (matrix.guesses[column as usize], group.feedback);
            let bound = self.descend(
                position_of(group),
                turn,
                |worker, child| worker.solve(child, child_bound),
                |known| (known.guess.is_some() || known.total >= child_bound).then_some(known),
            )?;
            if raise(&mut total, group, bound) {
                break;
            }
        }
        Ok(total)
    }

    /// Calls `visit` on the `group` that `turn` leaves. The group gets a matrix of its own if fewer guesses are legal
    /// there, or if it is large enough for ordering the columns again to pay. Building one is costly, so the cached
    /// bound is first given to `enough`, which may return the result at once.
    pub fn descend<R>(
        &mut self,
        group: Position<'_, T>,
        turn: (Code, Feedback),
        visit: impl FnOnce(&mut Self, Position<'_, T>) -> Result<R, Stop>,
        enough: impl FnOnce(Bound) -> Option<R>,
    ) -> Result<R, Stop> {
        let game = self.context.game;
        let parent = group.matrix;
        let mut own = None;
        if let Some(legal) =
            game.restrict(turn.0, turn.1, &parent.guesses).filter(|legal| legal.len() < parent.guesses.len())
        {
            if let Some(result) = self.context.cache.get(self.key_of(group, legal_key(game, &legal))).and_then(enough) {
                return Ok(result);
            }
            let matrix = Matrix::new(game, parent.codes(group.set), legal, &self.meter.deadline)?;
            own = Some((matrix.all_rows(), matrix));
        } else if !self.is_restricted
            && (MIN_SECRETS_FOR_COLUMN_ORDERING..parent.secrets.len() / 2).contains(&group.set.len())
        {
            if let Some(result) = self.context.cache.get(self.key_of(group, parent.key)).and_then(enough) {
                return Ok(result);
            }
            let mut guesses = parent.guesses.clone();
            guesses.sort_unstable();
            let matrix = self.matrix(parent.codes(group.set), guesses)?;
            own = Some((matrix.all_rows(), matrix));
        }
        self.history.iter_mut().for_each(|history| history.push(turn));
        let result = visit(self, own.as_ref().map_or(group, |(set, matrix)| Position { matrix, set, ..group }));
        self.history.iter_mut().for_each(|history| history.truncate(history.len() - 1));
        result
    }
}
