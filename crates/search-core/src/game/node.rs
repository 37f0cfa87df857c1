//! The recursion: fail-soft principal-variation search.

use super::score::{self, MOST_PLIES};
use super::table::{Bound, Entry, PROVED, Table};
use super::{Budget, Evaluator, Game, Probe};
use crate::Stop;

/// Nearer the horizon than this, a look at the table costs more than it saves.
const LEAST_STORED_DEPTH: u32 = 2;

pub type Window = (i32, i32);

pub struct Nodes<G: Game, E> {
    pub game: G,
    pub evaluator: E,
    pub table: Table<G::Key, G::Move>,
    pub budget: Budget,
    pub age: u8,
    /// Goes up whenever a value rests on an estimate. One that was found without that is proved.
    pub doubts: u64,
    /// The moves of all the nodes on the current path.
    pub stack: Vec<G::Move>,
    /// By ply, the last two moves that refuted something.
    pub killers: Vec<[Option<G::Move>; 2]>,
}

impl<G: Game, E: Evaluator<G>> Nodes<G, E> {
    pub fn forget_path(&mut self) {
        self.stack.clear();
        self.killers.clear();
        self.killers.resize(MOST_PLIES as usize + 1, [None; 2]);
    }

    /// The worth of a move. One that is not `expected` to be best is first only asked whether it is better.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        state: &G::State,
        chosen: G::Move,
        (ply, depth): (u32, u32),
        (alpha, beta): Window,
        expected: bool,
    ) -> Result<i32, Stop> {
        let next = self.game.play(state, chosen);
        let moves_again = self.game.to_move(&next) == self.game.to_move(state);
        let mut within = |(alpha, beta): Window| match moves_again {
            true => self.value(&next, ply + 1, depth - 1, (alpha, beta)),
            false => self.value(&next, ply + 1, depth - 1, (-beta, -alpha)).map(|value| -value),
        };
        if !expected && depth > 1 && beta > alpha + 1 {
            let value = within((alpha, alpha + 1))?;
            if value <= alpha || value >= beta {
                return Ok(value);
            }
        }
        within((alpha, beta))
    }

    #[inline(always)]
    fn value(&mut self, state: &G::State, ply: u32, depth: u32, window: Window) -> Result<i32, Stop> {
        self.budget.spend()?;
        if let Some(margin) = self.game.result(state) {
            return Ok(score::of_result(margin, ply, E::UNITS_A_POINT));
        }
        if depth == 0 {
            self.doubts += 1;
            return Ok(score::of_estimate(self.evaluator.evaluate(&self.game, state)));
        }
        self.inner_value(state, ply, depth, window)
    }

    fn inner_value(&mut self, state: &G::State, ply: u32, depth: u32, (alpha, beta): Window) -> Result<i32, Stop> {
        let key = self.game.key(state);
        let known = if depth >= LEAST_STORED_DEPTH { self.table.get(&key) } else { None };
        if let Some(entry) = known.filter(|entry| u32::from(entry.depth) >= depth) {
            let value = score::nearer(entry.value, -(ply as i32));
            if entry.bound == Bound::Exactly
                || if entry.bound == Bound::AtLeast { value >= beta } else { value <= alpha }
            {
                self.doubts += u64::from(entry.depth != PROVED);
                return Ok(value);
            }
        }
        if let Some(shortcut) = self.shortcut(state, ply, depth, (alpha, beta))? {
            return Ok(shortcut);
        }

        let (doubts, first) = (self.doubts, self.stack.len());
        self.game.moves(state, |found| self.stack.push(found));
        let end = self.stack.len();
        let has_hint = known.is_some_and(|entry| bring_forward(&mut self.stack[first..], entry.best));
        let (mut best, mut best_move) = (-score::INFINITE, None);
        for at in first..end {
            // The hinted move often ends the search, and then the others need no sorting.
            if at == first + usize::from(has_hint) && at + 1 < end {
                self.order(state, ply, depth, at);
            }
            let chosen = self.stack[at];
            let value = self.try_move(state, chosen, (ply, depth), (alpha.max(best), beta), at == first)?;
            if value > best {
                (best, best_move) = (value, Some(chosen));
            }
            if best >= beta {
                let killers = &mut self.killers[ply as usize];
                if E::TRIES_KILLERS && killers[0] != best_move {
                    *killers = [best_move, killers[0]];
                }
                break;
            }
        }
        self.stack.truncate(first);

        if let Some(best_move) = best_move.filter(|_| depth >= LEAST_STORED_DEPTH) {
            let bound =
                [(best >= beta, Bound::AtLeast), (best <= alpha, Bound::AtMost)].into_iter().find(|&(holds, _)| holds);
            let (bound, value) = (bound.map_or(Bound::Exactly, |(_, bound)| bound), score::nearer(best, ply as i32));
            let depth = if self.doubts == doubts { PROVED } else { depth as u8 };
            // Where every move failed, their values are mere bounds, and say little about which is best.
            let best = known.filter(|_| bound == Bound::AtMost).map_or(best_move, |entry| entry.best);
            self.table.put(Entry { key, value, best, depth, bound, age: self.age });
        }
        Ok(best)
    }

    #[inline(always)]
    fn order(&mut self, state: &G::State, ply: u32, depth: u32, from: usize) {
        let moves = &mut self.stack[from..];
        if !self.evaluator.order(&self.game, state, depth, moves) && E::TRIES_KILLERS {
            for killer in self.killers[ply as usize].into_iter().rev().flatten() {
                bring_forward(moves, killer);
            }
        }
    }

    /// The value from the exact solver, or from a probe that is far outside the window.
    #[inline(always)]
    fn shortcut(&mut self, state: &G::State, ply: u32, depth: u32, (alpha, beta): Window) -> Result<Option<i32>, Stop> {
        if let Some(units) = E::UNITS_A_POINT {
            let points = |value: i32| value.div_euclid(units).clamp(-i32::from(i16::MAX), i16::MAX.into()) as i16;
            if let Some(margin) =
                self.evaluator.solve(&self.game, state, depth, (points(alpha), -points(-beta)), &mut self.budget)
            {
                return Ok(Some(i32::from(margin?) * units));
            }
        }
        let is_scout = beta == alpha + 1 && !score::is_decisive(beta);
        let probe = if is_scout { self.evaluator.probe(&self.game, state, depth) } else { None };
        let Some(Probe { depth: shallow, margin }) = probe.filter(|probe| probe.depth < depth) else { return Ok(None) };
        self.doubts += 1;
        let margin = score::of_estimate(margin).max(0);
        // Only the side that the position looks to be on is worth the probe.
        if self.evaluator.evaluate(&self.game, state) >= beta {
            return Ok(
                (self.value(state, ply, shallow, (alpha + margin, beta + margin))? >= beta + margin).then_some(beta)
            );
        }
        Ok((self.value(state, ply, shallow, (alpha - margin, beta - margin))? <= alpha - margin).then_some(alpha))
    }
}

/// Moves `wanted` to the front, keeps the order of the rest, and says whether it was there.
#[inline(always)]
fn bring_forward<M: Copy + Eq>(moves: &mut [M], wanted: M) -> bool {
    let Some(at) = moves.iter().position(|&found| found == wanted) else { return false };
    (0..at).rev().for_each(|before| moves.swap(before, before + 1));
    true
}
