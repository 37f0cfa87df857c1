//! The recursion: fail-soft principal-variation search.

use super::table::{Bound, Entry, Known, PROVED, Stamp, Table};
use super::team::Team;
use super::{Budget, Evaluator, Game, Round, score};
use crate::Stop;

/// Nearer the horizon than this, a look at the table costs more than it saves.
const LEAST_STORED_DEPTH: u32 = 2;
/// Nearer the horizon than this, a move is searched sooner than it is handed to another thread.
const LEAST_SHARED_DEPTH: u32 = 7;

pub type Window = (i32, i32);

/// What all the threads of a search have in common.
pub struct Common<'a, G: Game> {
    pub game: &'a G,
    pub table: &'a Table<G::Key, G::Move>,
    pub team: Option<&'a Team<G>>,
    pub age: u8,
}

/// One thread's search.
pub struct Nodes<'a, G: Game, E> {
    pub common: &'a Common<'a, G>,
    pub evaluator: &'a mut E,
    pub budget: Budget,
    pub caution: u8,
    /// Goes up whenever a value rests on an estimate. One that was found without that is proved.
    pub doubts: u64,
    /// The moves of all the nodes on the current path.
    pub stack: Vec<G::Move>,
    /// The moves that are being sorted, with their values.
    pub sorted: Vec<(i32, G::Move)>,
    /// By ply, the last two moves that refuted something.
    pub killers: Vec<[Option<G::Move>; 2]>,
}

/// Where a node is in the search.
#[derive(Clone, Copy)]
pub struct Place {
    pub ply: u32,
    pub depth: u32,
    /// Whether that depth reaches the end of the game.
    pub ends: bool,
}

impl Place {
    #[inline(always)]
    pub fn new<G: Game>(game: &G, state: &G::State, ply: u32, depth: u32) -> Self {
        let left = game.moves_left(state).filter(|&left| left <= depth);
        Self { ply, depth: left.unwrap_or(depth), ends: left.is_some() }
    }

    /// The depth after a move, which on the way to the end may be a pass.
    #[inline(always)]
    pub fn next_depth(self) -> u32 {
        self.depth - u32::from(!self.ends)
    }
}

/// The best of the moves of a node that have been searched.
#[derive(Clone, Copy)]
pub struct Best<M> {
    pub value: i32,
    pub chosen: Option<M>,
    /// Whether an estimate went into the value.
    pub is_doubted: bool,
}

impl<M> Best<M> {
    /// A move that refutes makes the others' doubts irrelevant.
    #[inline(always)]
    pub fn consider(&mut self, chosen: M, (value, is_doubted): (i32, bool), beta: i32) {
        self.is_doubted = is_doubted || self.is_doubted && value < beta;
        if value > self.value {
            (self.value, self.chosen) = (value, Some(chosen));
        }
    }
}

impl<'a, G: Game, E: Evaluator<G>> Nodes<'a, G, E> {
    pub fn new(common: &'a Common<'a, G>, evaluator: &'a mut E, budget: Budget) -> Self {
        let (stack, sorted, killers) = (Vec::with_capacity(64), Vec::new(), Vec::new());
        Self { common, evaluator, budget, caution: 0, doubts: 0, stack, sorted, killers }
    }

    /// The least difference between two values of a search at `place`.
    #[inline(always)]
    pub fn grain(place: Place) -> i32 {
        E::UNITS_A_POINT.filter(|_| place.ends).map_or(1, |units| units * i32::from(E::MARGIN_STEP.max(1)))
    }

    /// The worth of a move, and whether that is in doubt. Unless it is the first, it is
    /// first only asked whether it is better.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        state: &G::State,
        chosen: G::Move,
        place: Place,
        (alpha, beta): Window,
        is_first: bool,
    ) -> Result<(i32, bool), Stop> {
        let (next, doubts, scout) = (self.common.game.play(state, chosen), self.doubts, alpha + Self::grain(place));
        let mut window = if !is_first && place.depth > 1 && beta > scout { (alpha, scout) } else { (alpha, beta) };
        loop {
            let value = self.value_after(state, &next, place.ply + 1, place.next_depth(), window)?;
            let is_doubted = std::mem::replace(&mut self.doubts, doubts) != doubts;
            if window.1 == beta || value <= alpha || value >= beta {
                return Ok((value, is_doubted));
            }
            window = (alpha, beta);
        }
    }

    /// The value of `next` for the side to move in `state`.
    #[inline(always)]
    pub fn value_after(
        &mut self,
        state: &G::State,
        next: &G::State,
        ply: u32,
        depth: u32,
        (alpha, beta): Window,
    ) -> Result<i32, Stop> {
        let moves_again = self.common.game.to_move(next) == self.common.game.to_move(state);
        let value = self.value(next, ply, depth, if moves_again { (alpha, beta) } else { (-beta, -alpha) })?;
        Ok(if moves_again { value } else { -value })
    }

    #[inline(always)]
    fn value(&mut self, state: &G::State, ply: u32, depth: u32, mut window: Window) -> Result<i32, Stop> {
        self.budget.spend()?;
        if let Some(margin) = self.common.game.result(state) {
            return Ok(score::of_result(margin, ply, E::UNITS_A_POINT));
        }
        // Mate distance pruning: no move from here can win by more, or sooner, than this.
        if let Some(margin) = self.common.game.max_margin() {
            let ceiling = score::of_result(margin.max(0), ply + 1, E::UNITS_A_POINT);
            if ceiling <= window.0 || -ceiling >= window.1 {
                return Ok(if ceiling <= window.0 { ceiling } else { -ceiling });
            }
            if ceiling > 0 {
                window = (window.0.max(-ceiling), window.1.min(ceiling));
            }
        }
        if depth == 0 {
            self.doubts += 1;
            return Ok(score::of_estimate(self.evaluator.evaluate(self.common.game, state)));
        }
        self.inner_value(state, ply, depth, window)
    }

    /// The value of a state that is not the end, at a depth above 0.
    #[inline(always)]
    pub fn inner_value(&mut self, state: &G::State, ply: u32, depth: u32, window: Window) -> Result<i32, Stop> {
        self.common.game.enter(
            #[inline(always)]
            move || self.search(state, Place::new(self.common.game, state, ply, depth), window),
        )
    }

    #[inline(always)]
    fn search(&mut self, state: &G::State, place: Place, (alpha, beta): Window) -> Result<i32, Stop> {
        if let Some(value) = self.solved(state, place, (alpha, beta)) {
            return value;
        }
        let Common { game, table, age, .. } = *self.common;
        let (key, is_stored) = (game.key(state), place.depth >= LEAST_STORED_DEPTH);
        let round = Round { depth: place.depth, caution: self.caution };
        let known = match is_stored {
            true => table.get(&key, place.ply, round, (alpha, beta)),
            false => Known { best: None, settled: None },
        };
        if let Some((value, is_proved)) = known.settled {
            self.doubts += u64::from(!is_proved);
            return Ok(value);
        }
        if let Some(value) = self.probed(state, place, (alpha, beta))? {
            self.doubts += 1;
            return Ok(value);
        }

        // On the way to the end, the move that looked best at a horizon is seldom the quickest to prove.
        let hint = known.best.filter(|&(_, depth)| !place.ends || depth >= place.depth).map(|(best, _)| best);
        let first = self.stack.len();
        game.moves(state, |found| self.stack.push(found));
        if self.stack.len() == first {
            return Err(Stop::SpaceChanged);
        }
        let best = match self.transposed(state, place, beta, first) {
            Some(best) => best,
            None => self.best_of(state, place, (alpha, beta), first, hint)?,
        };
        let eldest = self.stack.get(first).copied();
        self.stack.truncate(first);
        self.doubts += u64::from(best.is_doubted);

        if let Some((chosen, eldest)) = best.chosen.zip(eldest).filter(|_| is_stored) {
            let bound = match best.value {
                value if value >= beta => Bound::AtLeast,
                value if value <= alpha => Bound::AtMost,
                _ => Bound::Exactly,
            };
            table.put(Entry {
                key,
                value: score::nearer(best.value, place.ply as i32),
                // Where every move failed, their values are mere bounds, and say little about which is best.
                best: if bound == Bound::AtMost { eldest } else { chosen },
                depth: place.depth as u8,
                caution: if best.is_doubted { self.caution } else { PROVED },
                stamp: Stamp::new(bound, age),
            });
        }
        Ok(best.value)
    }

    /// Searches the moves that are on the stack from `first` on.
    #[inline(always)]
    fn best_of(
        &mut self,
        state: &G::State,
        place: Place,
        (alpha, beta): Window,
        first: usize,
        hint: Option<G::Move>,
    ) -> Result<Best<G::Move>, Stop> {
        let end = self.stack.len();
        let has_hint = hint.is_some_and(|hint| bring_forward(&mut self.stack[first..], hint));
        let mut best = Best { value: -score::INFINITE, chosen: None, is_doubted: false };
        for at in first..end {
            // The hinted move often ends the search, and then the others need no sorting.
            if at == first + usize::from(has_hint) && at + 1 < end {
                self.order(state, place, at)?;
            }
            if let Some(team) = self.common.team
                && place.depth >= LEAST_SHARED_DEPTH
                && at > first
                && at + 1 < end
            {
                return self.share(team, state, place, (alpha, beta), at, best);
            }
            let chosen = self.stack[at];
            best.consider(
                chosen,
                self.try_move(state, chosen, place, (alpha.max(best.value), beta), at == first)?,
                beta,
            );
            if best.value >= beta {
                self.remember_killer(place.ply as usize, best.chosen);
                break;
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn remember_killer(&mut self, ply: usize, killer: Option<G::Move>) {
        if E::TRIES_KILLERS {
            if self.killers.len() <= ply {
                self.killers.resize(ply + 8, [None; 2]);
            }
            if self.killers[ply][0] != killer {
                self.killers[ply] = [killer, self.killers[ply][0]];
            }
        }
    }

    /// Puts the moves that are on the stack from `from` on in order.
    #[inline(always)]
    fn order(&mut self, state: &G::State, place: Place, from: usize) -> Result<(), Stop> {
        let game = self.common.game;
        if let Some(depth) = self.evaluator.sorting_depth(game, state, place.depth).filter(|&depth| depth < place.depth)
        {
            return self.sort(state, place, depth, from);
        }
        let moves = &mut self.stack[from..];
        if !self.evaluator.order(game, state, place.depth, moves) && E::TRIES_KILLERS {
            for &killer in self.killers.get(place.ply as usize).into_iter().flatten().rev().flatten() {
                bring_forward(moves, killer);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn sort(&mut self, state: &G::State, place: Place, depth: u32, from: usize) -> Result<(), Stop> {
        let (game, first) = (self.common.game, self.sorted.len());
        let before = (self.doubts, std::mem::take(&mut self.caution));
        for at in from..self.stack.len() {
            let next = game.play(state, self.stack[at]);
            let value = self.value_after(state, &next, place.ply + 1, depth, score::ANY)?;
            let value = value.saturating_add(self.evaluator.sorting_bonus(game, &next, place.depth));
            let later = self.sorted[first..].iter().rposition(|&(other, _)| other >= value).map_or(0, |at| at + 1);
            self.sorted.insert(first + later, (value, self.stack[at]));
        }
        (self.doubts, self.caution) = before;
        self.stack.truncate(from);
        self.stack.extend(self.sorted.drain(first..).map(|(_, sorted)| sorted));
        Ok(())
    }
}

/// Moves `wanted` to the front, keeps the order of the rest, and says whether it was there.
#[inline(always)]
fn bring_forward<M: Copy + Eq>(moves: &mut [M], wanted: M) -> bool {
    let Some(at) = moves.iter().position(|&found| found == wanted) else { return false };
    (0..at).rev().for_each(|before| moves.swap(before, before + 1));
    true
}
