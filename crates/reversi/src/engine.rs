//! The player: the book, the search and the clock.

use std::cmp::Ordering;
use std::ops::ControlFlow;
use std::time::Duration;

use search_core::game::{AlphaBeta, Analysis, Score};
use search_core::local::Random;
use search_core::{Limits, Stop};

use crate::endgame::MOST_TABLE_BYTES;
use crate::eval::UNITS;
use crate::kernel::{Kernel, with_kernel};
use crate::rules::{Node, Rules, move_of};
use crate::search::{Judge, TO_THE_END};
use crate::{Board, Move, Options};

/// A round begins with a window this far either side of the last score.
const ASPIRATION: i32 = 3 * UNITS / 2;
/// Of the memory for tables, the endgame solvers of all threads together get at most one part in this many.
const SOLVERS_SHARE: usize = 4;

/// A move, and what is expected of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The move, and some of those expected after it.
    pub moves: Vec<Move>,
    /// The final margin that is expected, for the side that plays it.
    pub discs: f64,
}

/// What the engine makes of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thought {
    /// The best moves, the best first; none if the game is over.
    pub lines: Vec<Line>,
    /// The final margin that is expected, for the side to move.
    pub discs: f64,
    /// Whether the margins are proved.
    pub is_exact: bool,
    /// Whether the side to move wins (`Greater`), draws or loses, if that is proved.
    pub outcome: Option<Ordering>,
    /// Whether the move comes from the book.
    pub is_from_book: bool,
    /// The plies searched. As many as the empty squares reach the end, but prove nothing if they were selective.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// What ended the search before it was exact.
    pub stopped: Option<Stop>,
}

impl Thought {
    /// `None` only if the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    fn of(board: &Board, analysis: &Analysis<u8>, goal: Goal) -> Self {
        let discs = |score: Score| f64::from(score.estimate().unwrap_or(0)) / f64::from(UNITS);
        let line = |line: &search_core::game::Line<u8>| Line {
            moves: line.moves.iter().copied().map(move_of).collect(),
            discs: discs(line.score),
        };
        let lines: Vec<_> = analysis.lines().iter().map(line).collect();
        Self {
            discs: discs(analysis.score()),
            is_exact: analysis.is_exact() && !goal.only_winner,
            outcome: analysis.score().margin().map(|margin| margin.cmp(&0)),
            is_from_book: false,
            depth: if analysis.is_exact() { board.empties() } else { analysis.depth() },
            nodes: analysis.nodes(),
            stopped: analysis.stopped(),
            lines,
        }
    }
}

/// What one search is for.
#[derive(Clone, Copy)]
struct Goal {
    lines: usize,
    only_winner: bool,
}

type OnRound<'a> = &'a mut dyn FnMut(&Analysis<u8>) -> ControlFlow<()>;

/// The search, whichever kernel it was made with.
trait Search: Send + Sync + std::fmt::Debug {
    fn clear(&mut self);

    fn run(
        &mut self,
        board: &Board,
        options: &Options,
        goal: Goal,
        limits: &Limits,
        on_round: OnRound<'_>,
    ) -> Analysis<u8>;
}

impl<K: Kernel> Search for AlphaBeta<Rules<K>, Judge> {
    fn clear(&mut self) {
        self.clear();
    }

    fn run(
        &mut self,
        board: &Board,
        options: &Options,
        goal: Goal,
        limits: &Limits,
        on_round: OnRound<'_>,
    ) -> Analysis<u8> {
        let ends = goal.only_winner || options.solves(board);
        self.set_depths(options.least_depth..=if ends { TO_THE_END } else { options.depth });
        self.set_lines(goal.lines);
        self.set_only_winner(goal.only_winner);
        let kernel = self.game().0;
        let node = kernel.enter(
            #[inline(always)]
            || Node::new(kernel, board.bits),
        );
        let time = options.search_time().into_iter().chain(limits.deadline().time_left()).min();
        self.search_with(&node, &time.into_iter().fold(limits.clone(), Limits::timeout), on_round)
    }
}

/// Chooses and judges moves. It remembers its earlier searches, which makes later ones quicker.
#[derive(Debug)]
pub struct Engine {
    search: Box<dyn Search>,
    options: Options,
    random: Random,
}

impl Engine {
    /// Takes a few milliseconds, most of them for the tables.
    pub fn new(options: Options) -> Self {
        let weights = options.weights.clone().unwrap_or_default();
        let for_solvers =
            (options.table_bytes / SOLVERS_SHARE).min(MOST_TABLE_BYTES.saturating_mul(options.threads.get()));
        let judge = Judge::new(weights, options.combiner, options.is_selective, for_solvers / options.threads);
        let search = with_kernel!(options.instructions, |kernel| {
            let search = AlphaBeta::new(Rules(kernel), judge).table_bytes(options.table_bytes - for_solvers);
            Box::new(search.aspiration(ASPIRATION).poll_interval(options.poll_interval).threads(options.threads))
                as Box<dyn Search>
        });
        Self { search, random: Random::new(options.seed), options }
    }

    /// Changes the time limit.
    pub fn set_move_time(&mut self, move_time: Option<Duration>) {
        self.options.move_time = move_time;
    }

    /// Changes the greatest depth, and the empty squares from which it searches to the end.
    pub fn set_depth(&mut self, depth: u32, exact_empties: u32) {
        (self.options.depth, self.options.exact_empties) = (depth.clamp(1, TO_THE_END), exact_empties);
    }

    pub(crate) fn solves(&self, board: &Board) -> bool {
        self.options.solves(board)
    }

    /// Forgets its earlier searches.
    pub fn clear(&mut self) {
        self.search.clear();
    }

    /// Chooses a move to play: from the book, at once if it is the only one, or by search.
    pub fn think(&mut self, board: &Board, limits: &Limits) -> Thought {
        self.think_aloud(board, limits, |_| {})
    }

    /// As [`think`](Self::think), and shows each finished round to `on_round`.
    pub fn think_aloud(&mut self, board: &Board, limits: &Limits, mut on_round: impl FnMut(&Thought)) -> Thought {
        if let Some(thought) = self.options.book.as_ref().and_then(|book| book.thought(board)) {
            return thought;
        }
        let (noise, is_forced) = (f64::from(self.options.noise), board.moves().nth(1).is_none());
        let goal = Goal { lines: if noise > 0.0 { usize::MAX } else { 1 }, only_winner: false };
        let mut thought = self.run(board, goal, limits, |thought| {
            on_round(thought);
            if is_forced && board.empties() > 12 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let blurred: Vec<_> = thought.lines.iter().map(|line| line.discs + noise * self.random.fraction()).collect();
        if let Some(at) =
            (0..blurred.len()).max_by(|&a, &b| blurred[a].total_cmp(&blurred[b])).filter(|_| !thought.is_exact)
        {
            thought.lines[..=at].rotate_right(1);
        }
        thought
    }

    /// Searches for this many best `lines`, without the book, and shows each finished round to `on_round`.
    pub fn analyse(
        &mut self,
        board: &Board,
        lines: usize,
        limits: &Limits,
        mut on_round: impl FnMut(&Thought),
    ) -> Thought {
        self.run(board, Goal { lines, only_winner: false }, limits, |thought| {
            on_round(thought);
            ControlFlow::Continue(())
        })
    }

    /// Proves only who wins after this many best `lines`, whatever the depth, which is several times
    /// quicker than proving the margins. Once there is an [`outcome`](Thought::outcome), the discs are
    /// 2 for a win by any margin, 0 for a draw and -2 for a loss.
    pub fn decide(&mut self, board: &Board, lines: usize, limits: &Limits) -> Thought {
        let thought = self.run(board, Goal { lines, only_winner: true }, limits, |_| ControlFlow::Continue(()));
        Thought {
            discs: if thought.outcome.is_some() { thought.discs.clamp(-2.0, 2.0) } else { thought.discs },
            ..thought
        }
    }

    fn run(
        &mut self,
        board: &Board,
        goal: Goal,
        limits: &Limits,
        mut on_round: impl FnMut(&Thought) -> ControlFlow<()>,
    ) -> Thought {
        let on_round = &mut |analysis: &Analysis<u8>| on_round(&Thought::of(board, analysis, goal));
        Thought::of(board, &self.search.run(board, &self.options, goal, limits, on_round), goal)
    }
}
