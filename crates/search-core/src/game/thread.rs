//! The state of one search thread. Its methods are in `pvs` and the modules beside it.

use super::budget::Budget;
use super::pool::Pool;
use super::rules::Game;
use super::table::TableAccess;

/// What all the threads of a search share.
pub struct Shared<'a, G: Game> {
    pub game: &'a G,
    /// `None` in a search on one thread.
    pub pool: Option<&'a Pool<G>>,
    /// Numbers this search, so that the table can replace the entries of older ones first.
    pub generation: u8,
    /// How many positions before the root begin each thread's line.
    pub history_len: usize,
}

pub struct SearchThread<'a, G: Game, E> {
    pub shared: &'a Shared<'a, G>,
    pub table: TableAccess<'a, G::Key, G::Move>,
    pub evaluator: &'a mut E,
    pub budget: Budget,
    /// The selectivity level, which is [`Round::caution`](super::Round::caution): the higher, the less is pruned.
    pub selectivity: u8,
    /// Counts the inexact values that have been used. A subtree whose search leaves it unchanged is proved.
    ///
    /// It saves the recursion from returning a flag with each value. `search_move` turns a change into
    /// [`Valued::is_inexact`](super::node::Valued) and undoes it, and the node then counts itself once if the moves
    /// that decide its value were inexact.
    pub inexact_count: u64,
    /// The move lists of all the nodes on the current path, end to end.
    pub move_stack: Vec<G::Move>,
    /// The moves that shallow searches are ordering, with their values.
    pub scored_moves: Vec<(i32, G::Move)>,
    /// By ply, the last two moves that caused a cut-off.
    pub killers: Vec<[Option<G::Move>; 2]>,
    /// In a game with draws by repetition, the positions before the root, and then those from it to the current node.
    pub line: Vec<G::Key>,
}

impl<'a, G: Game, E> SearchThread<'a, G, E> {
    pub fn new(
        shared: &'a Shared<'a, G>,
        table: TableAccess<'a, G::Key, G::Move>,
        evaluator: &'a mut E,
        budget: Budget,
    ) -> Self {
        Self {
            shared,
            table,
            evaluator,
            budget,
            selectivity: 0,
            inexact_count: 0,
            move_stack: Vec::with_capacity(64),
            scored_moves: Vec::new(),
            killers: Vec::new(),
            line: Vec::new(),
        }
    }
}
