//! Training data: games with a target for each position, and the replay buffer.

use std::collections::VecDeque;

use search_core::local::Random;

use crate::bitboard::Bitboards;
use crate::board::{Board, Move};
use crate::score::SCORE_SCALE;

/// The replay buffer keeps one batch in this many of those so far, since early games come from weaker weights.
const REPLAY_DIVISOR: usize = 4;
/// It keeps at most this many batches, which bounds its memory.
const MAX_REPLAY_BATCHES: usize = 64;

/// One move of a game of self-play.
#[derive(Clone, Copy)]
pub struct Turn {
    pub played: Move,
    /// The target of the position before the move, in score units. The random opening has none.
    pub target: Option<i16>,
}

/// A game from the standard start.
pub type Game = Vec<Turn>;

/// A position, and the margin in discs that the evaluation should give it.
#[derive(Clone, Copy)]
pub struct Sample {
    pub bits: Bitboards,
    pub target: f32,
}

/// The positions of `game` that have a target.
pub fn samples(game: &Game) -> impl Iterator<Item = Sample> {
    let mut board = Board::default();
    game.iter().filter_map(move |turn| {
        let bits = board.bits;
        board = board.after(turn.played);
        turn.target.map(|score| Sample { bits, target: f32::from(score) / SCORE_SCALE as f32 })
    })
}

/// The samples of the latest batches of games. Drawing from them at random (experience replay; Lin, 1992) breaks
/// the correlation between the positions of one game.
#[derive(Default)]
pub struct ReplayBuffer {
    /// The newest batch comes first.
    batches: VecDeque<Vec<Sample>>,
    batches_seen: usize,
}

impl ReplayBuffer {
    pub fn push(&mut self, batch: Vec<Sample>) {
        self.batches_seen += 1;
        self.batches.push_front(batch);
        self.batches.truncate((self.batches_seen / REPLAY_DIVISOR).clamp(1, MAX_REPLAY_BATCHES));
    }

    /// Draws a batch, and then one of its samples, with replacement. Call it only after a `push`.
    pub fn draw(&self, random: &mut Random) -> Option<Sample> {
        let batch = &self.batches[random.below(self.batches.len())];
        batch.get(random.below(batch.len())).copied()
    }
}
