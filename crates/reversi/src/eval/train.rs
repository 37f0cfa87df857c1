//! Learning from self-play, from nothing but the rules.
//!
//! The patterns play, since they play best, and every combiner learns from their games. Near the end
//! a position's target is its exact margin. Before that it is a blend of the search's value and the
//! next target, which is steadier than either.

use std::num::NonZeroUsize;
use std::sync::Arc;

use search_core::game::AlphaBeta;
use search_core::local::Random;
use search_core::{CancelToken, Limits};

use super::combiners::Small;
use super::patterns::Learner;
use super::{Combiner, UNITS, Weights};
use crate::bits::Bits;
use crate::search::{Judge, Reversi};
use crate::{Board, Move};

/// The games between two passes of learning.
const BATCH: usize = 2000;
const SEARCH_SHARE: f32 = 0.3;
/// One move in this many is random.
const WHIM: usize = 40;
/// The first and the last rate of learning, for the patterns and for the other combiners.
const RATES: [(f32, f32); 2] = [(0.004, 0.0007), (0.002, 0.0001)];

/// The settings of a run of learning.
#[derive(Clone, Debug)]
#[must_use]
pub struct Trainer {
    games: usize,
    depth: u32,
    seed: u64,
    threads: NonZeroUsize,
    start: Option<Weights>,
}

impl Trainer {
    /// Plays this many `games`, searching to `depth`, and perfectly from 8 more empty squares than that.
    pub fn new(games: usize, depth: u32) -> Self {
        Self { games, depth: depth.clamp(1, 60), seed: 0, threads: NonZeroUsize::MIN, start: None }
    }

    /// Sets the seed, which decides the result whatever the threads.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Goes on from `start`, at half the rate, rather than from nothing.
    pub fn start(self, start: Weights) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Learns until the games are played or `token` is cancelled. After each batch, `progress` hears the
    /// games so far, and the patterns' mean error on that batch in discs.
    pub fn run(&self, token: &CancelToken, mut progress: impl FnMut(usize, f64)) -> Weights {
        let mut random = Random::new(self.seed);
        let mut small = self.start.as_ref().map_or_else(|| Small::untrained(&mut random), |start| start.0.0.clone());
        let mut learner = Learner::new(self.start.as_ref().map(|start| &start.0.1));
        for done in (0..self.games).step_by(BATCH) {
            let seeds: Vec<_> = (0..BATCH.min(self.games - done)).map(|_| random.bits()).collect();
            let mut samples = self.play_all(&Weights(Arc::new((small.clone(), learner.patterns()))), &seeds, token);
            if token.is_cancelled() {
                break;
            }
            random.shuffle(&mut samples);
            let care = if self.start.is_some() { 0.5 } else { 1.0 };
            let rates = RATES.map(|(first, last)| care * first * (last / first).powf(done as f32 / self.games as f32));
            let mut error = 0.0;
            for &(bits, target) in &samples {
                error += f64::from(learner.learn(bits, target, rates[0]));
                small.learn(bits, target, rates[1]);
            }
            progress(done + seeds.len(), error / samples.len().max(1) as f64);
        }
        Weights(Arc::new((small, learner.patterns())))
    }

    fn play_all(&self, weights: &Weights, seeds: &[u64], token: &CancelToken) -> Vec<(Bits, f32)> {
        let work = |seeds: &[u64]| {
            let mut search = AlphaBeta::new(Reversi, Judge::new(weights.clone(), Combiner::Patterns, false))
                .table_bytes(1 << (10 + self.depth.min(12)));
            let limits = Limits::none().cancel_on(token.clone());
            seeds.iter().flat_map(|&seed| self.play(&mut search, &limits, &mut Random::new(seed))).collect::<Vec<_>>()
        };
        std::thread::scope(|scope| {
            let shares: Vec<_> = seeds
                .chunks(seeds.len().div_ceil(self.threads.get()))
                .map(|share| scope.spawn(move || work(share)))
                .collect();
            shares
                .into_iter()
                .flat_map(|share| share.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    fn play(&self, search: &mut AlphaBeta<Reversi, Judge>, limits: &Limits, random: &mut Random) -> Vec<(Bits, f32)> {
        search.clear();
        let longest = if random.below(5) == 0 { 44 } else { 12 };
        let (opening, mut board, mut turns) = (1 + random.below(longest), Board::default(), Vec::new());
        for ply in 0.. {
            let moves: Vec<Move> = board.moves().collect();
            let Some(&whim) = moves.get(random.below(moves.len().max(1))) else { break };
            let mut chosen = whim;
            if ply >= opening {
                search.set_depths(0..=if board.empties() <= self.depth + 8 { u32::MAX } else { self.depth });
                let analysis = search.search(&board, limits);
                chosen = analysis.best_move().filter(|_| random.below(WHIM) > 0).unwrap_or(whim);
                let value = analysis.score().estimate().unwrap_or(0) as f32 / UNITS as f32;
                turns.push((board.bits, value, analysis.is_exact() || analysis.best_move() != Some(chosen)));
            }
            board = board.after(chosen);
        }
        let mut next = board.bits.final_margin() as f32;
        let target = |(bits, value, stands_alone): (Bits, f32, bool)| {
            next = if stands_alone { value } else { SEARCH_SHARE * value - (1.0 - SEARCH_SHARE) * next };
            (bits, next)
        };
        turns.into_iter().rev().map(target).collect()
    }
}
