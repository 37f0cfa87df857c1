//! The pool of split points, where threads offer work and find it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};

use parking_lot::Mutex;

use super::abort::AbortFlag;
use super::node::{BestMove, Node};
use super::rules::Game;
use super::score::Window;
use crate::Stop;

/// In choosing a split point to help at, each move that has failed to cause a cut-off there counts as this much
/// depth, for up to [`MAX_COUNTED_MOVES`]. Such a node is probably an all-node, where help is not wasted.
const DEPTH_PER_SEARCHED_MOVE: u32 = 4;
const MAX_COUNTED_MOVES: usize = 2;

/// A node whose remaining moves any thread may search.
pub struct SplitPoint<G: Game> {
    pub state: G::State,
    pub node: Node,
    pub window: Window,
    pub selectivity: u8,
    pub must_finish: bool,
    pub abort: Arc<AbortFlag>,
    pub moves: Vec<G::Move>,
    /// The owner's line. The lock spares keys from having to be `Sync`.
    pub line: Mutex<Vec<G::Key>>,
    /// The index of the next move that no thread has taken.
    pub next_move: AtomicUsize,
    pub moves_searched: AtomicUsize,
    /// The threads that are working here, besides the owner.
    pub helpers: AtomicUsize,
    pub result: Mutex<SplitResult<G::Move>>,
}

#[derive(Clone, Copy)]
pub struct SplitResult<M> {
    pub best: BestMove<M>,
    /// What stopped the search of some move.
    pub stop: Option<Stop>,
}

pub struct Pool<G: Game> {
    open: Mutex<Vec<Arc<SplitPoint<G>>>>,
    /// Counts the split points ever offered, so that an idle thread can wait for a new one without the lock.
    pub offers: AtomicU64,
    pub is_search_over: AtomicBool,
}

impl<G: Game> Pool<G> {
    pub fn new() -> Self {
        Self { open: Mutex::default(), offers: AtomicU64::new(0), is_search_over: AtomicBool::new(false) }
    }

    pub fn offer(&self, split: &Arc<SplitPoint<G>>) {
        self.open.lock().push(split.clone());
        self.offers.fetch_add(1, Ordering::Release);
    }

    pub fn withdraw(&self, split: &Arc<SplitPoint<G>>) {
        self.open.lock().retain(|offered| !Arc::ptr_eq(offered, split));
    }

    /// Joins the most promising split point that has moves left, in the subtree of `below` if that is given.
    pub fn join(&self, below: Option<&SplitPoint<G>>) -> Option<Arc<SplitPoint<G>>> {
        let open = self.open.lock();
        let needs_help = |split: &&Arc<SplitPoint<G>>| {
            split.next_move.load(Ordering::Relaxed) < split.moves.len()
                && below.is_none_or(|top| split.abort.descends_from(&top.abort))
                && !split.abort.is_aborted()
        };
        let promise = |split: &&Arc<SplitPoint<G>>| {
            let searched = split.moves_searched.load(Ordering::Relaxed).min(MAX_COUNTED_MOVES);
            split.node.depth + DEPTH_PER_SEARCHED_MOVE * searched as u32
        };
        let split = open.iter().filter(needs_help).max_by_key(promise)?;
        split.helpers.fetch_add(1, Ordering::Relaxed);
        Some(split.clone())
    }
}
