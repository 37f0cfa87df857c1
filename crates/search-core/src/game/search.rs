//! The searcher: its settings, and what it keeps from one search to the next.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, RangeInclusive};

use super::analysis::Analysis;
use super::budget::Budget;
use super::evaluator::Evaluator;
use super::parallel::{self, Launch};
use super::pool::Pool;
use super::root::{Request, Root};
use super::rules::Game;
use super::score::{self, MAX_PLIES};
use super::table::{TableAccess, TranspositionTable};
use super::thread::{SearchThread, Shared};
use crate::Limits;

const DEFAULT_TABLE_BYTES: usize = 1 << 20;
/// In nodes. Reading the clock then takes well under 1% of the time, even where a node is cheap.
const DEFAULT_POLL_INTERVAL: u64 = 256;

/// Alpha-beta search, with iterative deepening and a transposition table. [The module](super) has an example.
///
/// It owns its game and its evaluator, because the table is kept from one search to the next, and its entries hold
/// only for them.
#[doc(alias = "negamax", alias = "pvs", alias = "negascout")]
pub struct AlphaBeta<G: Game, E> {
    game: G,
    evaluator: E,
    /// The evaluators of the other threads.
    helpers: Vec<E>,
    /// A function pointer, so that only [`threads`](Self::threads) needs the game to be `Sync`.
    launch: Launch<G, E>,
    table: TranspositionTable<G::Key, G::Move>,
    generation: u8,
    history: Vec<G::Key>,
    /// The positions to which a return was a draw when the table was filled.
    drawn: Vec<G::Key>,
    request: Request,
    poll_interval: u64,
}

impl<G: Game, E: Evaluator<G>> AlphaBeta<G, E> {
    /// A search for one line, to any depth, on one thread, with a table of 1 MiB.
    pub fn new(game: G, evaluator: E) -> Self {
        Self {
            game,
            evaluator,
            helpers: Vec::new(),
            launch: |_, _, _, _, root| root(),
            table: TranspositionTable::new(DEFAULT_TABLE_BYTES),
            generation: 0,
            history: Vec::new(),
            drawn: Vec::new(),
            request: Request { depths: 0..=MAX_PLIES, lines: 1, aspiration: None, only_winner: false },
            poll_interval: DEFAULT_POLL_INTERVAL,
        }
    }

    /// Replaces the transposition table with an empty one of this size. With 0, there is no table.
    #[must_use]
    pub fn table_bytes(self, bytes: usize) -> Self {
        Self { table: TranspositionTable::new(bytes), ..self }
    }

    /// Uses aspiration windows: each iteration begins with a window this far either side of the last score, and
    /// widens it as needed.
    #[must_use]
    pub fn aspiration(mut self, half_width: i32) -> Self {
        self.request.aspiration = Some(score::of_evaluation(half_width).max(1));
        self
    }

    /// Polls the limits once in this many nodes, rather than in 256.
    #[must_use]
    pub fn poll_interval(self, interval: u64) -> Self {
        Self { poll_interval: interval, ..self }
    }

    /// Searches on this many threads, which share the table and have a clone of the evaluator each.
    /// An exact score is the same on any number; estimates, and the choice among equal moves, may differ.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self
    where
        G: Game<State: Send + Sync, Move: Send + Sync, Key: Send> + Sync,
        E: Clone + Send,
    {
        Self { helpers: (1..threads.get()).map(|_| self.evaluator.clone()).collect(), launch: parallel::launch, ..self }
    }

    /// Sets the minimum depth, which only cancelling can cut short, and the maximum, which is at most 250.
    pub fn set_depths(&mut self, depths: RangeInclusive<u32>) {
        self.request.depths = *depths.start()..=(*depths.end()).clamp(1, MAX_PLIES);
    }

    /// Sets how many of the best moves get a score and a principal variation.
    #[doc(alias = "multipv")]
    pub fn set_lines(&mut self, lines: usize) {
        self.request.lines = lines.max(1);
    }

    /// Sets whether a search [to the end](Game::moves_left) is a win/loss/draw search, which is quicker. Its
    /// scores are then a draw, the least win or the least loss. It has no effect unless the game has
    /// `moves_left`, and the evaluator [`UNITS_A_POINT`](Evaluator::UNITS_A_POINT).
    pub fn set_only_winner(&mut self, only_winner: bool) {
        self.request.only_winner = only_winner && E::UNITS_A_POINT.is_some();
    }

    /// Sets the earlier positions to which a return is a draw, in a game with
    /// [draws by repetition](Game::DRAWS_BY_REPETITION). Under a rule of threefold repetition, give those that have
    /// come up twice. A change empties the table, and so does a new root in a search for several lines.
    ///
    /// Each node looks through them all, so leave out those before the last move that cannot be undone.
    pub fn set_history<'s>(&mut self, positions: impl IntoIterator<Item = &'s G::State>)
    where
        G::State: 's,
    {
        self.history = positions.into_iter().map(|state| self.game.key(state)).collect();
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
        self.helpers.iter_mut().chain([&mut self.evaluator]).for_each(E::clear);
    }

    /// Deepens until the position is solved or a limit is reached. A node counts as an expansion.
    /// Its memory is that of [the table](Self::table_bytes), whatever `limits` say, and in a game with
    /// draws by repetition at most as much again.
    pub fn search(&mut self, state: &G::State, limits: &Limits) -> Analysis<G::Move> {
        self.search_with(state, limits, |_| ControlFlow::Continue(()))
    }

    /// As [`search`](Self::search), and passes the result of each iteration to `on_round`, which may end it.
    ///
    /// # Panics
    /// If the game or the evaluator does.
    pub fn search_with(
        &mut self,
        state: &G::State,
        limits: &Limits,
        mut on_round: impl FnMut(&Analysis<G::Move>) -> ControlFlow<()>,
    ) -> Analysis<G::Move> {
        self.generation = self.generation.wrapping_add(1);
        if G::DRAWS_BY_REPETITION {
            // The best line never gains by a return to the root, but another line might.
            let root = (self.request.lines > 1).then(|| self.game.key(state));
            let drawn: Vec<_> = self.history.iter().copied().chain(root).collect();
            if std::mem::replace(&mut self.drawn, drawn) != self.drawn {
                self.table.clear();
            }
        }
        let pool = (!self.helpers.is_empty()).then(Pool::new);
        let budget = Budget::new(limits, self.poll_interval);
        let shared = Shared {
            game: &self.game,
            pool: pool.as_ref(),
            generation: self.generation,
            history_len: self.drawn.len(),
        };
        let mut search_root = |table| {
            let mut thread = SearchThread::new(&shared, table, &mut self.evaluator, budget.fork());
            if G::DRAWS_BY_REPETITION {
                thread.line = [&self.drawn[..], &[self.game.key(state)]].concat();
            }
            let mut root = Root { thread, request: &self.request, state, moves: Vec::new(), retrograde_bytes: 0 };
            root.iterative_deepening(&mut on_round)
        };
        if self.helpers.is_empty() {
            return search_root(TableAccess::Exclusive(&mut self.table));
        }
        let mut analysis = None;
        (self.launch)(&shared, &self.table, &mut self.helpers, &budget, &mut || {
            analysis = Some(search_root(TableAccess::Shared(&self.table)));
        });
        analysis.expect("a launch searches the root")
    }
}

impl<G: Game, E> fmt::Debug for AlphaBeta<G, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Request { depths, lines, .. } = &self.request;
        f.debug_struct("AlphaBeta").field("depths", depths).field("lines", lines).finish_non_exhaustive()
    }
}
