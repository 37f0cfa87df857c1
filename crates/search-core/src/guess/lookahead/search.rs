//! The recursion of the lookahead. All values are sums over secrets, each weighted by its chance at the root.

use std::rc::Rc;

use super::shortlist::{Node, Promise, Shortlister, TOLERANCE};
use crate::guess::game::{Code, Feedback, GuessingGame};
use crate::guess::matrix::{Element, Matrix, Row};
use crate::{Deadline, Stop};

/// The guesses that are tried in each position below the root, and the number of secrets at the root up to which that
/// is affordable. With more secrets, only the most promising guess is tried.
const BREADTH: usize = 3;
const MAX_SECRETS_FOR_BREADTH: usize = 500;
/// While the risk of losing costs the best guess more than this many guesses, the guesses that split its trap are tried:
/// this many for each of this many traps.
const MAX_RISK_COST: f32 = 0.001;
const BREADTH_FOR_TRAP: usize = 5;
const MAX_TRAPS: usize = 2;
/// A trap is the largest group of at most this many secrets on the way to a loss, such as the words that end in -ight.
const MAX_TRAP_SIZE: usize = 14;
/// Work is counted in blocks of a matrix that are scanned, and each scan counts this many more. After this much work on
/// one first guess, only one guess is tried in each further position.
const WORK_PER_SCAN: usize = 300;
const WORK_PER_GUESS: usize = 2_000_000;
/// Restricting the guesses takes as long as scanning this many rows.
const RESTRICTION_WORK: usize = 8;
/// A secret is tried as the guess, before any scan, if it has this share of its position's chance.
const LIKELY_SHARE: f32 = 0.1;

#[derive(Clone)]
pub struct Value {
    pub guesses: f32,
    pub lost: f32,
    /// The trap in which the most is lost.
    pub trap: Option<Rc<[Code]>>,
}

/// The best value so far in a position, and its cost; or, until there is one, the position's budget.
struct Incumbent {
    value: Option<Value>,
    cost: f32,
}

pub struct Search<'a, G, T> {
    game: &'a G,
    loss_cost: f32,
    breadth: usize,
    deadline: &'a Deadline,
    /// The guesses from the root, each with its feedback.
    turns: Vec<(Code, Feedback)>,
    /// The work so far, and that at which the search of this first guess narrows.
    pub work: usize,
    max_work: usize,
    pub shortlister: Shortlister<T>,
}

impl<'a, G: GuessingGame, T: Element> Search<'a, G, T> {
    pub fn new(game: &'a G, loss_cost: f32, secrets: usize, deadline: &'a Deadline) -> Self {
        Self {
            game,
            loss_cost,
            breadth: if secrets <= MAX_SECRETS_FOR_BREADTH { BREADTH } else { 1 },
            deadline,
            turns: Vec::new(),
            work: 0,
            max_work: 0,
            shortlister: Shortlister::new(game.feedback_count()),
        }
    }

    /// The value of the guess in `column`, if its cost is below `budget`.
    pub fn first_guess(&mut self, root: Node<'_, T>, column: u32, budget: f32) -> Result<Option<Value>, Stop> {
        self.deadline.check()?;
        self.max_work = self.work + WORK_PER_GUESS;
        let value = self.after(root, column, budget);
        self.max_work = usize::MAX;
        value
    }

    pub fn cost(&self, value: &Value) -> f32 {
        value.guesses + self.loss_cost * value.lost
    }

    /// The same below the root. Each group starts at its lower bound, and the likeliest are searched first.
    fn after(&mut self, node: Node<'_, T>, column: u32, budget: f32) -> Result<Option<Value>, Stop> {
        let guess = node.matrix.guesses[column as usize];
        let mut marked: Vec<(Feedback, Row)> =
            node.set.iter().map(|&row| (node.matrix.feedback(row, column), row)).collect();
        marked.retain(|&(_, row)| node.matrix.secrets[row as usize] != guess);
        // The sort is stable, so each group's rows stay in ascending order.
        marked.sort_by_key(|&(feedback, _)| feedback);
        let rows: Vec<Row> = marked.iter().map(|&(_, row)| row).collect();
        let mut groups = Vec::with_capacity(rows.len());
        let mut rest = &rows[..];
        for run in marked.chunk_by(|a, b| a.0 == b.0) {
            let (set, after) = rest.split_at(run.len());
            let group = Node { set, guesses_left: node.guesses_left - 1, ..node };
            groups.push((run[0].0, group, group.chance() + group.chance_of_rest()));
            rest = after;
        }
        groups.sort_by(|a, b| b.2.total_cmp(&a.2));
        let mut value = Value { guesses: node.chance(), lost: 0.0, trap: None };
        let mut most_lost = 0.0;
        let mut bound_of_rest: f32 = groups.iter().filter(|group| group.1.guesses_left > 0).map(|group| group.2).sum();
        for (feedback, group, bound) in groups {
            bound_of_rest -= if group.guesses_left > 0 { bound } else { 0.0 };
            self.turns.push((guess, feedback));
            let below = self.best(group, budget - self.cost(&value) - bound_of_rest);
            self.turns.pop();
            let Some(below) = below? else { return Ok(None) };
            value.guesses += below.guesses;
            value.lost += below.lost;
            if below.lost > most_lost {
                most_lost = below.lost;
                let is_trap = group.set.len() <= MAX_TRAP_SIZE || below.trap.is_none();
                value.trap = if is_trap { Some(node.matrix.codes(group.set).into()) } else { below.trap };
            }
        }
        Ok(Some(value).filter(|value| self.cost(value) < budget))
    }

    /// The value of the best guess that is found, if its cost is below `budget`.
    fn best(&mut self, node: Node<'_, T>, budget: f32) -> Result<Option<Value>, Stop> {
        let chance = node.chance();
        let rest = node.chance_of_rest();
        let known = match node.guesses_left {
            0 => Some(Value { guesses: chance, lost: chance, trap: None }),
            1 => Some(Value { guesses: chance + rest, lost: rest, trap: None }),
            _ => (node.set.len() <= 2).then_some(Value { guesses: chance + rest, lost: 0.0, trap: None }),
        };
        if known.is_some() || chance + rest >= budget {
            return Ok(known.filter(|value| self.cost(value) < budget));
        }
        let is_likely = |&&row: &&Row| node.chances[row as usize] >= LIKELY_SHARE * chance;
        let columns = node.set.iter().take_while(is_likely).map(|&row| node.matrix.own_columns[row as usize]);
        let likely = self.shortlister.sorted(node, columns);
        // Any other guess costs at least this. While the likely ones may be as cheap, the scan may not be needed.
        let unlikely = node.set.get(likely.len()).map_or(0.0, |&row| node.chances[row as usize]);
        let other_bound = 2.0 * chance - unlikely + TOLERANCE;
        let mut best = Incumbent { value: None, cost: budget };
        if likely.first().is_some_and(|promise| promise.bound <= other_bound) {
            self.try_each(node, &likely[..likely.len().min(self.breadth)], &mut best)?;
        }
        if best.cost > other_bound {
            self.try_all(node, &mut best)?;
        }
        Ok(best.value)
    }

    /// Tries the most promising of all legal guesses. Where feedback restricts them, they get a matrix of their own.
    fn try_all(&mut self, node: Node<'_, T>, best: &mut Incumbent) -> Result<(), Stop> {
        self.deadline.check()?;
        let mut legal: Option<Vec<Code>> = None;
        for &(guess, feedback) in &self.turns[node.turns_applied..] {
            legal = self.game.restrict(guess, feedback, legal.as_ref().unwrap_or(&node.matrix.guesses)).or(legal);
        }
        let Some(legal) = legal.filter(|legal| legal.len() < node.matrix.guesses.len()) else {
            return self.try_shortlist(node, best);
        };
        self.work += RESTRICTION_WORK * node.matrix.width();
        let matrix = Matrix::new(self.game, node.matrix.codes(node.set), legal, self.deadline)?;
        let chances: Vec<f32> = node.set.iter().map(|&row| node.chances[row as usize]).collect();
        let turns_applied = self.turns.len();
        self.try_shortlist(
            Node { matrix: &matrix, chances: &chances, set: &matrix.all_rows(), turns_applied, ..node },
            best,
        )
    }

    fn try_shortlist(&mut self, node: Node<'_, T>, best: &mut Incumbent) -> Result<(), Stop> {
        self.work += WORK_PER_SCAN + node.set.len() * node.matrix.width();
        let promises = self.shortlister.best(node, self.breadth);
        // A guess that goes over the budget shows no trap, so one that may only be lost on a trap is searched in full.
        let budget = best.cost;
        let may_be_trapped = |promise: &Promise| budget - promise.bound - node.chance() > MAX_RISK_COST;
        if best.value.is_none() && promises.first().is_some_and(may_be_trapped) {
            best.cost = f32::INFINITY;
        }
        self.try_each(node, &promises, best)?;
        for _ in 0..MAX_TRAPS {
            let Some(promises) = best.value.as_ref().and_then(|value| self.against_trap(node, value, BREADTH_FOR_TRAP))
            else {
                break;
            };
            let before = best.cost;
            self.try_each(node, &promises, best)?;
            if best.cost == before {
                break;
            }
        }
        if best.cost > budget {
            *best = Incumbent { value: None, cost: budget };
        }
        Ok(())
    }

    /// `count` guesses that split the trap of `value` and are good otherwise, if its risk is worth more work.
    pub fn against_trap(&mut self, node: Node<'_, T>, value: &Value, count: usize) -> Option<Vec<Promise>> {
        let trap = value
            .trap
            .as_ref()
            .filter(|_| self.loss_cost * value.lost > MAX_RISK_COST && self.work <= self.max_work)?;
        let rows: Vec<Row> =
            node.set.iter().copied().filter(|&row| trap.contains(&node.matrix.secrets[row as usize])).collect();
        self.work += WORK_PER_SCAN + rows.len() * node.matrix.width();
        Some(self.shortlister.splitting(node, &rows, count))
    }

    fn try_each(&mut self, node: Node<'_, T>, promises: &[Promise], best: &mut Incumbent) -> Result<(), Stop> {
        for promise in promises {
            if promise.bound + TOLERANCE < best.cost
                && let Some(value) = self.after(node, promise.column, best.cost)?
            {
                *best = Incumbent { cost: self.cost(&value), value: Some(value) };
            }
        }
        Ok(())
    }
}
