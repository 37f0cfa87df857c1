//! The engine, which puts together the book, the search and the clock.

use std::ops::ControlFlow;
use std::time::Duration;

use search_core::Limits;
use search_core::game::{AlphaBeta, Analysis};
use search_core::local::Random;

use crate::board::Board;
use crate::endgame;
use crate::kernel::{Kernel, with_kernel};
use crate::node::{Node, Rules};
use crate::options::Options;
use crate::score::SCORE_SCALE;
use crate::search::{Hooks, MAX_DEPTH};
use crate::thought::Thought;

/// The aspiration window: an iteration begins with a window of 0.75 discs on either side of the last score.
const ASPIRATION_WINDOW: i32 = 3 * SCORE_SCALE / 4;
/// The endgame solvers' tables, of all threads together, get at most one part in this many of the table memory.
const SOLVER_MEMORY_DIVISOR: usize = 4;
/// The score of a win in a search for the winner alone, which is the smallest margin of a win.
const MIN_WINNING_MARGIN: f64 = 2.0;

/// What one search is for.
#[derive(Clone, Copy)]
struct Goal {
    lines: usize,
    only_winner: bool,
}

type OnIteration<'a> = &'a mut dyn FnMut(&Analysis<u8>) -> ControlFlow<()>;

/// The search behind a trait object, which hides the type of its kernel.
trait Search: Send + Sync + std::fmt::Debug {
    fn clear(&mut self);

    fn run(
        &mut self,
        board: &Board,
        options: &Options,
        goal: Goal,
        limits: &Limits,
        on_iteration: OnIteration<'_>,
    ) -> Analysis<u8>;
}

impl<K: Kernel> Search for AlphaBeta<Rules<K>, Hooks> {
    fn clear(&mut self) {
        self.clear();
    }

    fn run(
        &mut self,
        board: &Board,
        options: &Options,
        goal: Goal,
        limits: &Limits,
        on_iteration: OnIteration<'_>,
    ) -> Analysis<u8> {
        let to_the_end = goal.only_winner || options.solves(board);
        self.set_depths(options.least_depth..=if to_the_end { MAX_DEPTH } else { options.depth });
        self.set_lines(goal.lines);
        self.set_only_winner(goal.only_winner);
        let kernel = self.game().kernel;
        let node = kernel.enter(
            #[inline(always)]
            || Node::new(kernel, board.bits),
        );
        let mut limits = limits.clone();
        if let Some(time) = options.search_time().into_iter().chain(limits.deadline().time_left()).min() {
            limits = limits.timeout(time);
        }
        self.search_with(&node, &limits, on_iteration)
    }
}

/// Chooses and scores moves. It keeps its transposition tables between searches, which makes later ones quicker.
///
/// ```
/// use reversi::{Board, Engine, Limits, Options};
///
/// let board: Board = "f5d6c3".parse()?;
/// let mut engine = Engine::new(Options::default().depth(6));
/// let thought = engine.analyse(&board, 2, &Limits::none(), |iteration| println!("depth {}", iteration.depth));
/// assert!(thought.lines[0].discs >= thought.lines[1].discs);
/// # Ok::<(), reversi::InputError>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    search: Box<dyn Search>,
    options: Options,
    random: Random,
}

impl Engine {
    /// Makes an engine. This takes a few milliseconds, mostly to allocate the tables.
    pub fn new(options: Options) -> Self {
        let weights = options.weights.clone().unwrap_or_default();
        let solver_bytes = (options.table_size() / SOLVER_MEMORY_DIVISOR)
            .min(endgame::MAX_TABLE_BYTES.saturating_mul(options.threads.get()));
        let hooks = Hooks::new(weights, options.combiner, options.is_selective, solver_bytes / options.threads);
        let search = with_kernel!(options.instructions, |kernel| {
            let search = AlphaBeta::new(Rules { kernel }, hooks).table_bytes(options.table_size() - solver_bytes);
            Box::new(search.aspiration(ASPIRATION_WINDOW).poll_interval(options.poll_interval).threads(options.threads))
                as Box<dyn Search>
        });
        Self { search, random: Random::new(options.seed), options }
    }

    /// Changes the time limit.
    pub fn set_move_time(&mut self, move_time: Option<Duration>) {
        self.options.move_time = move_time;
    }

    /// Changes the maximum depth, and the number of empty squares from which it searches to the end.
    pub fn set_depth(&mut self, depth: u32, exact_empties: u32) {
        self.options.depth = depth.clamp(1, MAX_DEPTH);
        self.options.exact_empties = exact_empties;
    }

    pub(crate) fn solves(&self, board: &Board) -> bool {
        self.options.solves(board)
    }

    /// Clears the transposition tables.
    pub fn clear(&mut self) {
        self.search.clear();
    }

    /// Chooses a move to play: from the book, at once if it is the only one, or by search.
    pub fn think(&mut self, board: &Board, limits: &Limits) -> Thought {
        self.think_aloud(board, limits, |_| {})
    }

    /// As [`think`](Self::think), and calls `on_iteration` after each iteration of iterative deepening.
    pub fn think_aloud(&mut self, board: &Board, limits: &Limits, mut on_iteration: impl FnMut(&Thought)) -> Thought {
        if let Some(thought) = self.options.book.as_ref().and_then(|book| book.thought(board)) {
            return thought;
        }
        let noise = f64::from(self.options.noise);
        let is_forced = board.moves().nth(1).is_none();
        let goal = Goal { lines: if noise > 0.0 { usize::MAX } else { 1 }, only_winner: false };
        let mut thought = self.run(board, goal, limits, |thought| {
            on_iteration(thought);
            // A forced move needs no more search, unless its exact score is only a moment away.
            if is_forced && board.empties() > endgame::MAX_EMPTIES {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        // A low level adds random noise to each move's score, and plays the move that then looks best.
        let noisy: Vec<_> = thought.lines.iter().map(|line| line.discs + noise * self.random.fraction()).collect();
        if !thought.is_exact
            && let Some(best) = (0..noisy.len()).max_by(|&a, &b| noisy[a].total_cmp(&noisy[b]))
        {
            thought.lines[..=best].rotate_right(1);
        }
        thought
    }

    /// Searches for this many best `lines` (multi-PV), without the book. It calls `on_iteration` after each iteration
    /// of iterative deepening.
    pub fn analyse(
        &mut self,
        board: &Board,
        lines: usize,
        limits: &Limits,
        mut on_iteration: impl FnMut(&Thought),
    ) -> Thought {
        self.run(board, Goal { lines, only_winner: false }, limits, |thought| {
            on_iteration(thought);
            ControlFlow::Continue(())
        })
    }

    /// A win/loss/draw (WLD) solve of this many best `lines`, whatever the depth. It is several times quicker than
    /// proving the margins.
    ///
    /// Once there is an [`outcome`](Thought::outcome), the discs are 2 for a win by any margin, 0 for a draw and -2 for
    /// a loss.
    #[doc(alias = "WLD")]
    pub fn decide(&mut self, board: &Board, lines: usize, limits: &Limits) -> Thought {
        let thought = self.run(board, Goal { lines, only_winner: true }, limits, |_| ControlFlow::Continue(()));
        Thought {
            discs: if thought.outcome.is_some() {
                thought.discs.clamp(-MIN_WINNING_MARGIN, MIN_WINNING_MARGIN)
            } else {
                thought.discs
            },
            ..thought
        }
    }

    fn run(
        &mut self,
        board: &Board,
        goal: Goal,
        limits: &Limits,
        mut on_iteration: impl FnMut(&Thought) -> ControlFlow<()>,
    ) -> Thought {
        let on_iteration = &mut |analysis: &Analysis<u8>| on_iteration(&Thought::of(board, analysis, goal.only_winner));
        Thought::of(board, &self.search.run(board, &self.options, goal, limits, on_iteration), goal.only_winner)
    }
}
