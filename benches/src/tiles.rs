//! Generic A* and IDA* on the 15-puzzle of search-core's example.

#[path = "../../crates/search-core/examples/fifteen_puzzle/puzzle.rs"]
mod puzzle;

pub use puzzle::{Board, Instance, Puzzle, Slide, read_instances};
use search_core::graph::{Algorithm, Duplicates, Query, Searcher};

/// Which search to run.
#[derive(Clone, Copy, Debug)]
pub enum Search {
    /// A*, with hashed storage.
    AStar,
    /// IDA*. Ours prunes the step back, and `pathfinding`'s the current path.
    IdaStar,
}

/// What a search found, and the work it did.
#[derive(Clone, Copy, Debug)]
pub struct Solved {
    /// The length of the solution.
    pub moves: u32,
    /// The number of times that successors were requested.
    pub expanded: u64,
}

/// Solves `board` with `search-core`.
pub fn ours(searcher: &mut Searcher<Board, u32>, search: Search, board: Board) -> Option<Solved> {
    let algorithm = match search {
        Search::AStar => Algorithm::AStar,
        Search::IdaStar => Algorithm::IdaStar(Duplicates::Parent),
    };
    let query = Query::new(&Puzzle, board, |&board| board == Board::GOAL).heuristic(Board::manhattan);
    let report = searcher.run(algorithm, query);
    report.outcome.solved().map(|path| Solved { moves: path.cost(), expanded: report.stats.expanded })
}

/// Solves `board` with `pathfinding`.
pub fn theirs(search: Search, board: Board) -> Option<Solved> {
    let mut expanded = 0;
    let successors = |&board: &Board| {
        expanded += 1;
        board.slides().map(|(_, next)| (next, 1))
    };
    let is_goal = |&board: &Board| board == Board::GOAL;
    let (_, moves) = match search {
        Search::AStar => pathfinding::prelude::astar(&board, successors, Board::manhattan, is_goal),
        Search::IdaStar => pathfinding::prelude::idastar(&board, successors, Board::manhattan, is_goal),
    }?;
    Some(Solved { moves, expanded })
}
