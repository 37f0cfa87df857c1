//! The games that the engine plays against itself, and what each of their positions should be worth.
//!
//! Near the end that is a position's exact margin. Before that it is a blend of the search's value and
//! the next position's worth, which is steadier than either.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use search_core::local::Random;
use search_core::threads::with_helpers;
use search_core::{Deadline, Limits};

use super::Sample;
use crate::eval::{UNITS, Weights};
use crate::{Board, Engine, Move, Options};

const SEARCH_SHARE: f64 = 0.3;
/// One move in this many is random.
const WHIM: usize = 40;
/// A game opens with up to so many random moves; one in eight, with up to the second number.
const OPENINGS: (usize, usize) = (12, 44);
/// Play is perfect from this many more empty squares than the depth.
const PERFECT_LEAD: u32 = 9;

/// A game's moves from the start, each with the worth of the position before it in 128ths of a disc,
/// unless that is of the random opening.
pub type Game = Vec<(Move, Option<i16>)>;

pub fn samples(game: &Game) -> impl Iterator<Item = Sample> {
    let mut board = Board::default();
    game.iter().filter_map(move |&(played, worth)| {
        let bits = board.bits;
        board = board.after(played);
        worth.map(|units| Sample { bits, discs: f32::from(units) / UNITS as f32 })
    })
}

/// Some games of a run. A game depends on its number, and not on the thread that plays it.
pub struct Batch<'a> {
    pub weights: &'a Weights,
    pub depth: u32,
    pub seed: u64,
    pub numbers: Range<u64>,
    pub deadline: &'a Deadline,
}

impl Batch<'_> {
    /// Plays on `threads`, of which this one does `meanwhile` first. `None` if it is cancelled.
    pub fn play(&self, threads: usize, meanwhile: impl FnOnce()) -> Option<Vec<Game>> {
        in_parallel(self.numbers.clone(), threads, self.deadline, meanwhile, || {
            let options = Options::default().weights(self.weights.clone()).book(None).depth(self.depth);
            let options = options.exact_empties(self.depth + PERFECT_LEAD).table_bytes(1 << (14 + self.depth.min(12)));
            let mut engine = Engine::new(options);
            move |number| self.game(&mut engine, number)
        })
    }

    fn game(&self, engine: &mut Engine, number: u64) -> Game {
        engine.clear();
        let mut random = Random::new(Random::new(self.seed).bits() ^ Random::new(number).bits().rotate_left(32));
        let longest = if random.below(8) == 0 { OPENINGS.1 } else { OPENINGS.0 };
        let (opening, mut board, mut turns) = (1 + random.below(longest), Board::default(), Vec::with_capacity(64));
        while let Some(whim) = board.moves().nth(random.below(board.moves().count().max(1))) {
            let limits = Limits::none().until(self.deadline);
            let thought = (turns.len() >= opening).then(|| engine.analyse(&board, 1, &limits, |_| {}));
            let best = thought.as_ref().and_then(|thought| thought.best_move());
            let chosen = best.filter(|_| random.below(WHIM) > 0).unwrap_or(whim);
            turns.push((chosen, thought.map(|thought| (thought.discs, thought.is_exact || best != Some(chosen)))));
            board = board.after(chosen);
        }
        let mut next = f64::from(board.bits.final_margin());
        let mut worth = |(discs, stands_alone): (f64, bool)| {
            next = if stands_alone { discs } else { SEARCH_SHARE * discs - (1.0 - SEARCH_SHARE) * next };
            (next * f64::from(UNITS)).round() as i16
        };
        let mut game: Game = turns.into_iter().rev().map(|(played, value)| (played, value.map(&mut worth))).collect();
        game.reverse();
        game
    }
}

/// The results for `numbers`, in order, from a `worker` on each of `threads`. This thread does `meanwhile` first.
pub fn in_parallel<T: Send, W: FnMut(u64) -> T>(
    numbers: Range<u64>,
    threads: usize,
    deadline: &Deadline,
    meanwhile: impl FnOnce(),
    worker: impl Fn() -> W + Sync,
) -> Option<Vec<T>> {
    let next = AtomicU64::new(numbers.start);
    let work = || {
        let (mut worker, taken) = (worker(), std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)));
        let taken = taken.take_while(|number| numbers.contains(number) && deadline.reached().is_none());
        taken.map(|number| (number, worker(number))).collect::<Vec<_>>()
    };
    let (own, others) = with_helpers((1..threads).map(|_| work), || {
        meanwhile();
        work()
    });
    let mut results: Vec<_> = others.into_iter().flatten().chain(own).collect();
    results.sort_unstable_by_key(|&(number, _)| number);
    (deadline.reached().is_none()).then(|| results.into_iter().map(|(_, result)| result).collect())
}
