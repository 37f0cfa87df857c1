//! Move ordering: by the evaluator, by shallow searches, or by the killer heuristic.

use super::evaluator::Evaluator;
use super::node::Node;
use super::rules::Game;
use super::score;
use super::thread::SearchThread;
use crate::Stop;

impl<G: Game, E: Evaluator<G>> SearchThread<'_, G, E> {
    /// Orders the moves that are on the stack from `start` on.
    #[inline(always)]
    pub fn order_moves(&mut self, state: &G::State, node: Node, start: usize) -> Result<(), Stop> {
        let game = self.shared.game;
        let shallow_depth = self.evaluator.sorting_depth(game, state, node.depth);
        if let Some(depth) = shallow_depth.filter(|&depth| depth < node.depth) {
            return self.order_by_search(state, node, depth, start);
        }
        let moves = &mut self.move_stack[start..];
        if !self.evaluator.order(game, state, node.depth, moves) && E::TRIES_KILLERS {
            for &killer in self.killers.get(node.ply as usize).into_iter().flatten().rev().flatten() {
                move_to_front(moves, killer);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn record_killer(&mut self, ply: usize, killer: Option<G::Move>) {
        if E::TRIES_KILLERS {
            if self.killers.len() <= ply {
                self.killers.resize(ply + 1, [None; 2]);
            }
            if self.killers[ply][0] != killer {
                self.killers[ply] = [killer, self.killers[ply][0]];
            }
        }
    }

    /// An insertion sort by the values of searches to `depth`. Those decide only the order, so they prune as
    /// much as they can, and do not make this node inexact.
    #[inline(always)]
    fn order_by_search(&mut self, state: &G::State, node: Node, depth: u32, start: usize) -> Result<(), Stop> {
        let game = self.shared.game;
        let base = self.scored_moves.len();
        let inexact_before = self.inexact_count;
        let selectivity = std::mem::take(&mut self.selectivity);
        for index in start..self.move_stack.len() {
            let child = game.play(state, self.move_stack[index]);
            let value = self.child_value(state, &child, node.ply + 1, depth, score::FULL_WINDOW)?;
            let value = value.saturating_add(self.evaluator.sorting_bonus(game, &child, node.depth));
            let rank = self.scored_moves[base..].iter().rposition(|&(other, _)| other >= value).map_or(0, |at| at + 1);
            self.scored_moves.insert(base + rank, (value, self.move_stack[index]));
        }
        self.inexact_count = inexact_before;
        self.selectivity = selectivity;
        self.move_stack.truncate(start);
        self.move_stack.extend(self.scored_moves.drain(base..).map(|(_, sorted)| sorted));
        Ok(())
    }
}

/// Moves `wanted` to the front, keeps the order of the rest, and returns whether it was there.
#[inline(always)]
pub fn move_to_front<M: Copy + Eq>(moves: &mut [M], wanted: M) -> bool {
    let Some(index) = moves.iter().position(|&found| found == wanted) else { return false };
    (0..index).rev().for_each(|before| moves.swap(before, before + 1));
    true
}
