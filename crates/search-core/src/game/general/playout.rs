//! Playing a game to its end at random.

use super::rules::{self, GameError, GeneralGame, Turn};
use crate::local::Random;

/// A playout that is not over after this many plies counts as a draw.
const MAX_PLAYOUT_PLIES: u32 = 10_000;

/// The lists of one playout's moves, kept for their memory.
pub struct Playout<M> {
    pub moves: Vec<M>,
    pub chances: Vec<(M, f64)>,
}

impl<M: Copy> Playout<M> {
    pub fn new() -> Self {
        Self { moves: Vec::new(), chances: Vec::new() }
    }

    /// Plays on from `state`, and leaves what each player gets in `payoffs`.
    pub fn finish<G: GeneralGame<Move = M>>(
        &mut self,
        game: &G,
        mut state: G::State,
        random: &mut Random,
        payoffs: &mut [f64],
    ) -> Result<(), GameError> {
        let range = game.payoff_range();
        for _ in 0..MAX_PLAYOUT_PLIES {
            let chosen = match game.turn(&state) {
                Turn::Over => return rules::fill_payoffs(payoffs, &range, |player| game.payoff(&state, player)),
                Turn::Player(player) => {
                    self.moves.clear();
                    rules::list_moves(game, &state, player, &mut self.moves, |chosen| chosen)?;
                    self.moves[random.below(self.moves.len())]
                }
                Turn::Chance => {
                    self.chances.clear();
                    rules::list_chances(game, &state, &mut self.chances)?;
                    self.chances[draw(self.chances.iter().map(|&(_, chance)| chance), random)].0
                }
            };
            state = game.play(&state, chosen);
        }
        payoffs.fill(range.start().midpoint(*range.end()));
        Ok(())
    }
}

/// The place of one of `chances`, which add up to about 1, drawn at random.
#[inline]
pub fn draw(mut chances: impl ExactSizeIterator<Item = f64>, random: &mut Random) -> usize {
    let last = chances.len() - 1;
    let mut left = random.fraction();
    let is_drawn = |chance| {
        left -= chance;
        left < 0.0
    };
    chances.position(is_drawn).unwrap_or(last)
}
