//! Games of the engine against itself, with a TD(λ) target for each position.
//!
//! Near the end of a game the target is the proved margin. Before that it is the λ-return of the search's scores,
//! which has less variance than the game's result and less bias than one search. As in Watkins's Q(λ), the return
//! is cut at an exploratory move, because what follows a random move says nothing about the position before it.

use std::ops::Range;

use search_core::local::Random;
use search_core::{Deadline, Limits};

use super::sample::{Game, Turn};
use super::work::in_parallel;
use crate::eval::Weights;
use crate::score::SCORE_SCALE;
use crate::{Board, Engine, Move, Options};

/// The weight of a position's own search in its target, which is 1 - λ.
const SEARCH_WEIGHT: f64 = 0.3;
/// The λ of TD(λ): the weight of the next position's target.
const LAMBDA: f64 = 1.0 - SEARCH_WEIGHT;
/// ε-greedy exploration: one move in this many is random.
const EXPLORATION_ODDS: usize = 40;
/// A game opens with up to this many random plies, so that games differ.
const MAX_OPENING_PLIES: usize = 12;
/// One game in this many has a long random opening, which shows the evaluation the lopsided positions that a
/// search visits and good play never reaches.
const LONG_OPENING_ODDS: usize = 8;
const MAX_LONG_OPENING_PLIES: usize = 44;
/// Play is perfect from this many more empty squares than the search depth, since solving is that much cheaper.
const EXTRA_EXACT_EMPTIES: u32 = 9;

/// Some games of a run. A game depends on the seed and its number, and not on the thread that plays it.
pub struct Batch<'a> {
    pub weights: &'a Weights,
    pub depth: u32,
    pub seed: u64,
    pub numbers: Range<u64>,
    pub deadline: &'a Deadline,
}

/// A move as it was played, before the targets are known.
struct Step {
    played: Move,
    /// The search's score of the position before it, in discs. The random opening has none.
    score: Option<f64>,
    /// Whether the score is the whole target, because it is proved or the move was exploratory.
    cuts_return: bool,
}

impl Batch<'_> {
    /// Plays the games on `threads`, of which this one runs `meanwhile` first. Returns `None` at the deadline.
    pub fn play(&self, threads: usize, meanwhile: impl FnOnce()) -> Option<Vec<Game>> {
        in_parallel(self.numbers.clone(), threads, self.deadline, meanwhile, || {
            // The table is cleared before each game, so it is kept as small as the depth allows.
            let options = Options::default()
                .weights(self.weights.clone())
                .book(None)
                .depth(self.depth)
                .exact_empties(self.depth + EXTRA_EXACT_EMPTIES)
                .table_bytes(1 << (14 + self.depth.min(12)));
            let mut engine = Engine::new(options);
            move |number| self.play_game(&mut engine, number)
        })
    }

    fn play_game(&self, engine: &mut Engine, number: u64) -> Game {
        engine.clear();
        let mut random = Random::new(Random::new(self.seed).bits() ^ Random::new(number).bits().rotate_left(32));
        let max_plies = if random.below(LONG_OPENING_ODDS) == 0 { MAX_LONG_OPENING_PLIES } else { MAX_OPENING_PLIES };
        let opening_plies = 1 + random.below(max_plies);
        let mut board = Board::default();
        let mut steps = Vec::with_capacity(64);
        while let Some(random_move) = board.moves().nth(random.below(board.moves().count().max(1))) {
            let mut step = Step { played: random_move, score: None, cuts_return: false };
            if steps.len() >= opening_plies {
                let thought = engine.analyse(&board, 1, &Limits::none().until(self.deadline), |_| {});
                if let Some(best) = thought.best_move()
                    && random.below(EXPLORATION_ODDS) > 0
                {
                    step.played = best;
                }
                step.score = Some(thought.discs);
                step.cuts_return = thought.is_exact || thought.best_move() != Some(step.played);
            }
            board = board.after(step.played);
            steps.push(step);
        }
        with_lambda_returns(&steps, board.bits.final_margin())
    }
}

/// Computes the targets backwards from the end of the game. The side to move changes at every step, passes
/// included, so the next position's target enters with a minus.
fn with_lambda_returns(steps: &[Step], final_margin: i32) -> Game {
    let mut target = f64::from(final_margin);
    let mut game = Vec::with_capacity(steps.len());
    for step in steps.iter().rev() {
        let scaled = step.score.map(|score| {
            target = if step.cuts_return { score } else { SEARCH_WEIGHT * score - LAMBDA * target };
            (target * f64::from(SCORE_SCALE)).round() as i16
        });
        game.push(Turn { played: step.played, target: scaled });
    }
    game.reverse();
    game
}
