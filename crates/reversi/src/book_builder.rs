//! Grows an opening book by drop-out expansion (Lincke, 2000).
//!
//! A line of play costs what its moves lose against the best ones, plus a constant for each ply. Dijkstra's search
//! adds the positions in order of that cost, so the book is deep along good lines and shallow along poor ones.

use std::cell::RefCell;
use std::sync::Arc;

use common::Progress;
use search_core::graph::{Query, Searcher, space_fn};
use search_core::{Deadline, Limits};

use crate::bitboard::Bitboards;
use crate::book::{Book, Entry, UNKNOWN_EVALUATION};
use crate::score::SCORE_SCALE;
use crate::{Board, Engine, Move, Options, Square};

/// The depth of the quick search that finds what each move loses.
const QUICK_DEPTH: u32 = 6;
/// The cost of a ply, in discs. A higher cost gives a wider and shallower book.
const PLY_COST: f64 = 0.6;
/// Dijkstra's search needs integer costs, so it counts in hundredths of a disc.
const COST_SCALE: f64 = 100.0;

/// How far [`Book::extend`] has got.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BookProgress<'a> {
    /// The positions that have been visited, of all those that will be.
    pub positions: Progress,
    /// The book so far, which can be saved as a checkpoint.
    pub book: &'a Book,
}

impl Book {
    /// The number of positions that are not known to have been scored by the evaluation of `options`.
    pub fn stale_positions(&self, options: &Options) -> usize {
        let evaluation = evaluation_checksum(options);
        self.0.values().filter(|entry| entry.evaluation != evaluation).count()
    }

    /// Makes sure that the book has the likeliest `positions`, each searched to `depth` or deeper.
    ///
    /// It first searches every [stale](Self::stale_positions) position again, so that all scores come from one
    /// evaluation. It calls `progress` after each position. At the time limit or the token of `limits`, the book
    /// keeps what is done.
    ///
    /// ```
    /// use reversi::{Book, Limits, Options};
    ///
    /// let mut book = Book::default();
    /// book.extend(5, 4, &Options::default(), &Limits::none(), |progress| assert_eq!(progress.positions.total, 5));
    /// assert_eq!(book.len(), 5);
    /// ```
    pub fn extend(
        &mut self,
        positions: u64,
        depth: u32,
        options: &Options,
        limits: &Limits,
        mut progress: impl FnMut(BookProgress<'_>),
    ) {
        let deadline = &limits.deadline();
        let mut scorer = Scorer::new(options, deadline);
        let stale = self.0.iter().filter(|(_, entry)| entry.evaluation != scorer.evaluation);
        let mut stale: Vec<_> = stale.map(|(&bits, entry)| (bits, entry.depth)).collect();
        stale.sort_unstable();

        let total = usize::try_from(positions).unwrap_or(usize::MAX).saturating_add(stale.len());
        let mut done = 0;
        let mut count_position = |book: &Self| {
            done += 1;
            progress(BookProgress { positions: Progress::new(done, total), book });
        };
        for (bits, old_depth) in stale.into_iter().take_while(|_| deadline.reached().is_none()) {
            scorer.add(self, bits, depth.max(old_depth.into()));
            count_position(self);
        }

        // Expanding a position adds it to the book. A space's successor function is `Fn`, hence the `RefCell`.
        let mut quick = Engine::new(options.clone().depth(QUICK_DEPTH.min(depth)));
        let expand = RefCell::new(|bits: Bitboards| {
            if self.0.get(&bits).is_none_or(|entry| u32::from(entry.depth) < depth.min(bits.empties())) {
                scorer.add(self, bits, depth);
            }
            count_position(self);
            let book_move = self.0.get(&bits).map(|entry| Move::Place(Square(entry.square)));
            successors(&mut quick, bits, book_move, deadline)
        });
        let openings = space_fn(|&bits: &Bitboards| expand.borrow_mut()(bits));
        let query = Query::new(&openings, Board::default().bits.canonical().0, |_| false);
        // There is no goal, so the search always ends at a limit, and its result says nothing.
        let _ = Searcher::new().explore(query.limits(Limits::none().until(deadline).max_expansions(positions)));
    }
}

/// Runs the deep searches whose results go into the book.
struct Scorer<'a> {
    engine: Engine,
    exact_empties: u32,
    evaluation: u32,
    deadline: &'a Deadline,
}

impl<'a> Scorer<'a> {
    fn new(options: &Options, deadline: &'a Deadline) -> Self {
        let evaluation = evaluation_checksum(options);
        Self { engine: Engine::new(options.clone()), exact_empties: options.exact_empties, evaluation, deadline }
    }

    /// Searches a position and stores the result, unless the move is a pass or the deadline cut the search short.
    fn add(&mut self, book: &mut Book, bits: Bitboards, depth: u32) {
        self.engine.set_depth(depth, self.exact_empties);
        let limits = Limits::none().until(self.deadline);
        let thought = self.engine.analyse(&Board::with_black_to_move(bits), 1, &limits, |_| {});
        if let Some(Move::Place(square)) = thought.best_move()
            && self.deadline.reached().is_none()
        {
            let score = (thought.discs * f64::from(SCORE_SCALE)) as i16;
            let entry = Entry { square: square.0, depth: thought.depth as u8, score, evaluation: self.evaluation };
            Arc::make_mut(&mut book.0).insert(bits, entry);
        }
    }
}

/// The canonical position after each move, with the move's cost. The book's own move loses nothing.
fn successors(
    quick: &mut Engine,
    bits: Bitboards,
    book_move: Option<Move>,
    deadline: &Deadline,
) -> Vec<(Bitboards, u32)> {
    let board = Board::with_black_to_move(bits);
    let thought = quick.analyse(&board, usize::MAX, &Limits::none().until(deadline), |_| {});
    let successors = thought.lines.iter().map(|line| {
        let loss = if Some(line.moves[0]) == book_move { 0.0 } else { thought.discs - line.discs };
        (board.after(line.moves[0]).bits.canonical().0, (COST_SCALE * (PLY_COST + loss)) as u32)
    });
    successors.collect()
}

/// Identifies the weights and the combiner of `options`. It is never [`UNKNOWN_EVALUATION`].
fn evaluation_checksum(options: &Options) -> u32 {
    (options.weights.clone().unwrap_or_default().checksum() ^ options.combiner as u32).max(UNKNOWN_EVALUATION + 1)
}
