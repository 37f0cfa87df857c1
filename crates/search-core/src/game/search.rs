//! The searcher: its settings, and what it keeps from one search to the next.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, RangeInclusive};

use super::node::{Common, Nodes};
use super::root::{Request, Root};
use super::score::{self, MOST_PLIES};
use super::table::Table;
use super::team::{self, Launch, Team};
use super::{Analysis, Budget, Evaluator, Game};
use crate::Limits;

/// Alpha-beta search. It owns its game and its evaluator, so that what its table remembers from one
/// search to the next cannot outlive its meaning.
pub struct AlphaBeta<G: Game, E> {
    game: G,
    evaluator: E,
    /// The evaluators of the other threads.
    helpers: Vec<E>,
    /// Kept as a pointer, so that only [`threads`](Self::threads) asks that the game can be shared.
    launch: Launch<G, E>,
    table: Table<G::Key, G::Move>,
    age: u8,
    request: Request,
    interval: u64,
}

impl<G: Game, E: Evaluator<G>> AlphaBeta<G, E> {
    /// A search for one line, to any depth, on one thread, with a table of 1 MiB.
    pub fn new(game: G, evaluator: E) -> Self {
        Self {
            game,
            evaluator,
            helpers: Vec::new(),
            launch: |_, _, _, root| root(),
            table: Table::new(1 << 20),
            age: 0,
            request: Request { depths: 0..=MOST_PLIES, lines: 1, aspiration: None, only_winner: false },
            interval: 256,
        }
    }

    /// Replaces the table with an empty one of this size; 0 does without.
    #[must_use]
    pub fn table_bytes(self, bytes: usize) -> Self {
        Self { table: Table::new(bytes), ..self }
    }

    /// Begins each round with a window this far either side of the last score, and widens it as needed.
    #[must_use]
    pub fn aspiration(mut self, half_width: i32) -> Self {
        self.request.aspiration = Some(score::of_estimate(half_width).max(1));
        self
    }

    /// Looks at the limits once in this many nodes, rather than in 256.
    #[must_use]
    pub fn poll_interval(self, interval: u64) -> Self {
        Self { interval, ..self }
    }

    /// Searches on this many threads, which share the table and have a clone of the evaluator each.
    /// An exact score is the same on any number; estimates, and the choice among equal moves, may differ.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self
    where
        G: Game<State: Send + Sync, Move: Send + Sync, Key: Send> + Sync,
        E: Clone + Send,
    {
        Self { helpers: (1..threads.get()).map(|_| self.evaluator.clone()).collect(), launch: team::launch, ..self }
    }

    /// Sets the least depth, which only the token can cut short, and the greatest, at most 250.
    pub fn set_depths(&mut self, depths: RangeInclusive<u32>) {
        self.request.depths = *depths.start()..=(*depths.end()).clamp(1, MOST_PLIES);
    }

    /// Sets how many of the best moves get a score and a line.
    pub fn set_lines(&mut self, lines: usize) {
        self.request.lines = lines.max(1);
    }

    /// Sets whether a search [to the end](Game::moves_left) asks only who wins, which is quicker. Its
    /// scores are then a draw, the least win or the least loss. It has no effect unless the game has
    /// `moves_left`, and the evaluator [`UNITS_A_POINT`](Evaluator::UNITS_A_POINT).
    pub fn set_only_winner(&mut self, only_winner: bool) {
        self.request.only_winner = only_winner && E::UNITS_A_POINT.is_some();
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
    /// Its memory is that of [the table](Self::table_bytes), whatever `limits` say.
    pub fn search(&mut self, state: &G::State, limits: &Limits) -> Analysis<G::Move> {
        self.search_with(state, limits, |_| ControlFlow::Continue(()))
    }

    /// As [`search`](Self::search), and shows each finished round to `on_round`, which may end it.
    ///
    /// # Panics
    /// If the game or the evaluator does.
    pub fn search_with(
        &mut self,
        state: &G::State,
        limits: &Limits,
        mut on_round: impl FnMut(&Analysis<G::Move>) -> ControlFlow<()>,
    ) -> Analysis<G::Move> {
        self.age = self.age.wrapping_add(1);
        let (team, budget) = ((!self.helpers.is_empty()).then(Team::new), Budget::new(limits, self.interval));
        let common = Common { game: &self.game, table: &self.table, team: team.as_ref(), age: self.age };
        let nodes = Nodes::new(&common, &mut self.evaluator, budget.shared());
        let (mut root, mut analysis) = (Root { nodes, request: &self.request, state, ranked: Vec::new() }, None);
        (self.launch)(&common, &mut self.helpers, &budget, &mut || analysis = Some(root.deepen(&mut on_round)));
        analysis.expect("a launch searches the root")
    }
}

impl<G: Game, E> fmt::Debug for AlphaBeta<G, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Request { depths, lines, .. } = &self.request;
        f.debug_struct("AlphaBeta").field("depths", depths).field("lines", lines).finish_non_exhaustive()
    }
}
