//! The ways to get a node's value without searching its moves.

use super::evaluator::{Evaluator, Round};
use super::node::{BestMove, Node};
use super::rules::Game;
use super::score::{self, Window};
use super::thread::SearchThread;
use crate::Stop;

impl<G: Game, E: Evaluator<G>> SearchThread<'_, G, E> {
    /// The value from the evaluator's endgame solver, if that takes this position.
    #[inline(always)]
    pub fn endgame_value(&mut self, state: &G::State, node: Node, (alpha, beta): Window) -> Option<Result<i32, Stop>> {
        let scale = E::UNITS_A_POINT?;
        // The solver counts in whole points, so the window is rounded outwards.
        let floor = |value: i32| value.div_euclid(scale).clamp(-i32::from(i16::MAX), i16::MAX.into()) as i16;
        let window = (floor(alpha), -floor(-beta));
        let margin = self.evaluator.solve(self.shared.game, state, node.depth, window, &mut self.budget)?;
        Some(margin.map(|margin| i32::from(margin) * scale))
    }

    /// The value of the best move that ends the game, if that causes a cut-off. Only null-window nodes try this, since
    /// it stores no move, and a principal variation would lose its last.
    #[inline(always)]
    pub fn decisive_value(&self, state: &G::State, node: Node, (alpha, beta): Window) -> Option<i32> {
        let game = self.shared.game;
        if !self.evaluator.seeks_decisive_moves(game, state, node.depth) || beta - alpha > Self::null_width(node) {
            return None;
        }
        // If there is no such move, the node's bucket has had time to arrive in the cache.
        self.table.prefetch(&game.key(state));
        let mut best = -score::INFINITE;
        game.moves(
            state,
            #[inline(always)]
            |chosen| {
                let child = game.play(state, chosen);
                if let Some(margin) = game.result(&child) {
                    let value = score::of_result(margin, node.ply + 1, E::UNITS_A_POINT);
                    best = best.max(if game.to_move(&child) == game.to_move(state) { value } else { -value });
                }
            },
        );
        (best >= beta).then_some(best)
    }

    /// ProbCut (Buro, 1995), at null-window nodes: if a shallow search is outside the window by a margin, the deep
    /// search very probably is too. Returns alpha or beta if so.
    #[inline(always)]
    pub fn prob_cut(&mut self, state: &G::State, node: Node, (alpha, beta): Window) -> Result<Option<i32>, Stop> {
        let game = self.shared.game;
        let round = Round { depth: node.depth, caution: self.selectivity };
        let is_null_window = beta - alpha <= Self::null_width(node) && !score::is_mate(beta);
        let probe = if is_null_window { self.evaluator.probe(game, state, round) } else { None };
        let Some(probe) = probe.filter(|probe| probe.depth < node.depth) else { return Ok(None) };

        // Only the cut-off that the static evaluation suggests is tried.
        let static_value = score::of_evaluation(self.evaluator.evaluate(game, state));
        let middle = alpha.midpoint(beta);
        let expects_fail_high = static_value > middle;
        let lead = (static_value - middle).abs();
        let cutoff = if expects_fail_high { beta } else { alpha };
        let margin = score::of_evaluation(probe.margin).max(0);
        if lead >= probe.sure_lead {
            return Ok(Some(cutoff));
        }
        // A shallow search of depth 0 is the static evaluation itself.
        if probe.depth == 0 {
            return Ok((lead >= margin).then_some(cutoff));
        }
        let threshold = if expects_fail_high { middle + margin } else { middle - margin };
        // The shallow search is only a prediction, so it runs at selectivity 0, and does not make this node inexact
        // unless it cuts off. After a stop, the next iteration or split point sets the selectivity again.
        let inexact_before = self.inexact_count;
        let selectivity = std::mem::take(&mut self.selectivity);
        let value = self.interior_value(state, node.ply, probe.depth, (threshold, threshold + 1))?;
        self.inexact_count = inexact_before;
        self.selectivity = selectivity;
        Ok(((value > threshold) == expects_fail_high).then_some(cutoff))
    }

    /// Enhanced transposition cut-off (Plaat and others, 1996): before searching any of the moves that are on the
    /// stack from `start` on, looks for one whose position the table already shows to cause a cut-off.
    #[inline(always)]
    pub fn enhanced_transposition_cutoff(
        &mut self,
        state: &G::State,
        node: Node,
        beta: i32,
        start: usize,
    ) -> Option<BestMove<G::Move>> {
        let game = self.shared.game;
        if !self.evaluator.seeks_transpositions(game, state, node.depth) {
            return None;
        }
        for &chosen in &self.move_stack[start..] {
            self.table.prefetch(&game.key(&game.play(state, chosen)));
        }
        for &chosen in &self.move_stack[start..] {
            let child = game.play(state, chosen);
            let round =
                Round { depth: Node::new(game, &child, 0, node.child_depth()).depth, caution: self.selectivity };
            let moves_again = game.to_move(&child) == game.to_move(state);
            let sign = if moves_again { 1 } else { -1 };
            let window = if moves_again { (-score::INFINITE, beta) } else { (-beta, score::INFINITE) };
            let stored = self.table.probe(&game.key(&child), node.ply + 1, round, window).cutoff;
            if let Some(stored) = stored.filter(|stored| sign * stored.value >= beta) {
                return Some(BestMove {
                    value: sign * stored.value,
                    chosen: Some(chosen),
                    is_inexact: stored.is_inexact,
                });
            }
        }
        None
    }
}
