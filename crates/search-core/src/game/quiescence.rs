//! Quiescence search: beyond the horizon, only the noisy moves are followed.

use super::evaluator::Evaluator;
use super::rules::Game;
use super::score::{self, INFINITE, MAX_PLIES, Window};
use super::thread::SearchThread;
use crate::Stop;

/// Noisy moves that never die down are cut off here.
const MAX_NOISY_PLY: u32 = 2 * MAX_PLIES;

impl<G: Game, E: Evaluator<G>> SearchThread<'_, G, E> {
    /// The value of a position with no depth left. For an evaluator without noisy moves, this folds to one evaluation.
    #[inline(always)]
    pub fn horizon_value(&mut self, state: &G::State, ply: u32, window: Window) -> Result<i32, Stop> {
        let game = self.shared.game;
        let may_stand_pat = self.evaluator.may_stand_pat(game, state) || ply >= MAX_NOISY_PLY;
        let stand_pat =
            if may_stand_pat { score::of_evaluation(self.evaluator.evaluate(game, state)) } else { -INFINITE };
        let start = self.move_stack.len();
        if !may_stand_pat {
            game.moves(state, |found| self.move_stack.push(found));
        } else if stand_pat < window.1 && ply < MAX_NOISY_PLY {
            self.evaluator.noisy_moves(game, state, |found| self.move_stack.push(found));
        }
        if self.move_stack.len() == start {
            return if may_stand_pat { Ok(stand_pat) } else { Err(Stop::SpaceChanged) };
        }
        self.search_noisy_moves(state, ply, window, stand_pat, start)
    }

    /// The best of `stand_pat` and the moves that are on the stack from `start` on.
    #[inline(never)]
    fn search_noisy_moves(
        &mut self,
        state: &G::State,
        ply: u32,
        (alpha, beta): Window,
        stand_pat: i32,
        start: usize,
    ) -> Result<i32, Stop> {
        let game = self.shared.game;
        game.enter(
            #[inline(always)]
            || {
                let mut best = stand_pat;
                for index in start..self.move_stack.len() {
                    let child = game.play(state, self.move_stack[index]);
                    best = best.max(self.child_value(state, &child, ply + 1, 0, (alpha.max(best), beta))?);
                    if best >= beta {
                        break;
                    }
                }
                self.move_stack.truncate(start);
                Ok(best)
            },
        )
    }
}
