//! The recursion: fail-soft principal variation search (Marsland and Campbell, 1982), in negamax form.

use super::evaluator::{Evaluator, Round};
use super::node::{BestMove, Node, Valued};
use super::ordering::move_to_front;
use super::rules::Game;
use super::score::{self, Window};
use super::table::{Bound, BoundAndGeneration, Entry, Lookup, PROVED};
use super::thread::{SearchThread, Shared};
use crate::Stop;

/// Below this remaining depth, probing the transposition table costs more than it saves.
const MIN_TABLE_DEPTH: u32 = 2;
/// Below this remaining depth, searching a move takes less time than handing it to another thread.
const MIN_SPLIT_DEPTH: u32 = 7;

impl<G: Game, E: Evaluator<G>> SearchThread<'_, G, E> {
    /// The width of a null window at `node`, which is the smallest difference between two of its values: one unit
    /// of the evaluation or, in a search to the end, one step between final margins.
    #[inline(always)]
    pub fn null_width(node: Node) -> i32 {
        E::UNITS_A_POINT.filter(|_| node.reaches_end).map_or(1, |scale| scale * i32::from(E::MARGIN_STEP.max(1)))
    }

    /// Searches one move. Any but the first gets a null window, and is searched again if it beats alpha.
    #[inline(always)]
    pub fn search_move(
        &mut self,
        state: &G::State,
        chosen: G::Move,
        node: Node,
        (alpha, beta): Window,
        is_first: bool,
    ) -> Result<Valued, Stop> {
        let child = self.shared.game.play(state, chosen);
        let inexact_before = self.inexact_count;
        let null_beta = alpha + Self::null_width(node);
        // A quiet leaf's value does not depend on the window, so at depth 1 a null window would only cause re-searches.
        let mut window =
            if !is_first && node.depth > 1 && beta > null_beta { (alpha, null_beta) } else { (alpha, beta) };
        loop {
            let value = self.child_value(state, &child, node.ply + 1, node.child_depth(), window)?;
            let is_inexact = std::mem::replace(&mut self.inexact_count, inexact_before) != inexact_before;
            if window.1 == beta || value <= alpha || value >= beta {
                return Ok(Valued { value, is_inexact });
            }
            window = (alpha, beta);
        }
    }

    /// The value of `child` for the side to move in `state`. It is negated unless that side moves again.
    #[inline(always)]
    pub fn child_value(
        &mut self,
        state: &G::State,
        child: &G::State,
        ply: u32,
        depth: u32,
        (alpha, beta): Window,
    ) -> Result<i32, Stop> {
        let moves_again = self.shared.game.to_move(child) == self.shared.game.to_move(state);
        let value = self.negamax(child, ply, depth, if moves_again { (alpha, beta) } else { (-beta, -alpha) })?;
        Ok(if moves_again { value } else { -value })
    }

    /// Handles terminal nodes and leaves here, so that they cost no call.
    #[inline(always)]
    fn negamax(&mut self, state: &G::State, ply: u32, depth: u32, mut window: Window) -> Result<i32, Stop> {
        self.budget.spend()?;
        if let Some(margin) = self.shared.game.result(state) {
            return Ok(score::of_result(margin, ply, E::UNITS_A_POINT));
        }
        if G::DRAWS_BY_REPETITION && self.is_repetition(state, ply, window) {
            return Ok(0);
        }
        // Mate distance pruning: no move from here can win by more, or sooner, than this.
        if let Some(margin) = self.shared.game.max_margin() {
            let ceiling = score::of_result(margin.max(0), ply + 1, E::UNITS_A_POINT);
            if ceiling <= window.0 || -ceiling >= window.1 {
                return Ok(if ceiling <= window.0 { ceiling } else { -ceiling });
            }
            if ceiling > 0 {
                window = (window.0.max(-ceiling), window.1.min(ceiling));
            }
        }
        if depth == 0 {
            self.inexact_count += 1;
            return self.horizon_value(state, ply, window);
        }
        self.interior_value(state, ply, depth, window)
    }

    /// The value of a node that is neither terminal nor a leaf. The recursion passes through [`Game::enter`] here.
    #[inline(always)]
    pub fn interior_value(&mut self, state: &G::State, ply: u32, depth: u32, window: Window) -> Result<i32, Stop> {
        self.shared.game.enter(
            #[inline(always)]
            move || self.search_node(state, Node::new(self.shared.game, state, ply, depth), window),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, state: &G::State, node: Node, (alpha, beta): Window) -> Result<i32, Stop> {
        if let Some(value) = self.endgame_value(state, node, (alpha, beta)) {
            return value;
        }
        if let Some(value) = self.decisive_value(state, node, (alpha, beta)) {
            return Ok(value);
        }
        let Shared { game, generation, .. } = *self.shared;
        let key = game.key(state);
        let uses_table = node.depth >= MIN_TABLE_DEPTH;
        let round = Round { depth: node.depth, caution: self.selectivity };
        let lookup = if uses_table { self.table.probe(&key, node.ply, round, (alpha, beta)) } else { Lookup::MISS };
        if let Some(Valued { value, is_inexact }) = lookup.cutoff {
            self.inexact_count += u64::from(is_inexact);
            return Ok(value);
        }
        if let Some(value) = self.prob_cut(state, node, (alpha, beta))? {
            self.inexact_count += 1;
            return Ok(value);
        }

        // In a search to the end, the best move of a depth-limited search seldom gives the smallest proof tree.
        let hash_move =
            lookup.hash_move.filter(|&(_, depth)| !node.reaches_end || depth >= node.depth).map(|(best, _)| best);
        let start = self.move_stack.len();
        game.moves(state, |found| self.move_stack.push(found));
        // The game broke its contract: a position that has no result must have a move, if only a pass.
        if self.move_stack.len() == start {
            return Err(Stop::SpaceChanged);
        }
        let best = match self.enhanced_transposition_cutoff(state, node, beta, start) {
            Some(best) => best,
            None => self.search_moves(state, node, (alpha, beta), start, hash_move)?,
        };
        let first_move = self.move_stack.get(start).copied();
        self.move_stack.truncate(start);
        self.inexact_count += u64::from(best.is_inexact);

        if let Some((chosen, first_move)) = best.chosen.zip(first_move).filter(|_| uses_table) {
            let bound = match best.value {
                value if value >= beta => Bound::Lower,
                value if value <= alpha => Bound::Upper,
                _ => Bound::Exact,
            };
            self.table.store(Entry {
                key,
                value: score::adjust_mate(best.value, node.ply as i32),
                // After a fail-low the values are only upper bounds, which say little about which move is best.
                best: if bound == Bound::Upper { first_move } else { chosen },
                depth: node.depth as u8,
                selectivity: if best.is_inexact { self.selectivity } else { PROVED },
                flags: BoundAndGeneration::new(bound, generation),
            });
        }
        Ok(best.value)
    }

    /// The move loop, over the moves that are on the stack from `start` on.
    #[inline(always)]
    fn search_moves(
        &mut self,
        state: &G::State,
        node: Node,
        (alpha, beta): Window,
        start: usize,
        hash_move: Option<G::Move>,
    ) -> Result<BestMove<G::Move>, Stop> {
        let end = self.move_stack.len();
        let has_hash_move = hash_move.is_some_and(|hash_move| move_to_front(&mut self.move_stack[start..], hash_move));
        let mut best = BestMove::NONE;
        for index in start..end {
            // The hash move often causes a cut-off, so the others are ordered only after it has failed to.
            if index == start + usize::from(has_hash_move) && index + 1 < end {
                self.order_moves(state, node, index)?;
            }
            if let Some(pool) = self.shared.pool
                && node.depth >= MIN_SPLIT_DEPTH
                && index > start
                && index + 1 < end
            {
                return self.split(pool, state, node, (alpha, beta), index, best);
            }
            // The next move's bucket arrives in the cache while this move is searched.
            if node.depth > MIN_TABLE_DEPTH && index + 1 < end {
                let game = self.shared.game;
                self.table.prefetch(&game.key(&game.play(state, self.move_stack[index + 1])));
            }
            let chosen = self.move_stack[index];
            let result = self.search_move(state, chosen, node, (alpha.max(best.value), beta), index == start)?;
            best.update(chosen, result, beta);
            if best.value >= beta {
                self.record_killer(node.ply as usize, best.chosen);
                break;
            }
        }
        Ok(best)
    }
}
