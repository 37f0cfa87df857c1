//! Draws by repetition.
//!
//! That a position is on the current line holds for this line alone, so a value that rests on it is never stored as
//! proved (the graph history interaction problem). Draws are proved by [`retrograde`](super::retrograde) analysis.

use super::evaluator::Evaluator;
use super::rules::Game;
use super::score::{self, MAX_PLIES, Window};
use super::thread::SearchThread;

impl<G: Game, E: Evaluator<G>> SearchThread<'_, G, E> {
    /// Makes `state` the end of the current line, and returns whether it should be scored as a draw.
    #[inline(always)]
    pub fn is_repetition(&mut self, state: &G::State, ply: u32, (alpha, beta): Window) -> bool {
        let key = self.shared.game.key(state);
        self.line.truncate(self.shared.history_len + ply as usize);
        let (history, searched) = self.line.split_at(self.shared.history_len);
        // The quickest win repeats nothing, so a search that only compares wins can ignore the rule, and stay a proof.
        // Passes cost a search to the end no depth, so the rule applies again before they fill the stack.
        let compares_wins = (alpha > 0 && score::is_mate(alpha) || beta < 0 && score::is_mate(beta)) && ply < MAX_PLIES;
        let is_in_history = history.contains(&key);
        let is_on_line = !is_in_history && !compares_wins && searched.contains(&key);
        self.inexact_count += u64::from(is_on_line);
        self.line.push(key);
        is_in_history || is_on_line
    }
}
