//! Exhausting a portal board that cannot be won. Both sides call the same tilt function.

use portal::{Aim, Board, Packed, PackedSpace, Rules};
use search_core::graph::{Algorithm, Query, StateSpace};

/// The positions in reach on the board of [`space`].
pub const STATES: u64 = 534_281;

/// The board `fixtures/portal/no-way.txt`, with its rival.
///
/// # Panics
/// If that file is not a board.
pub fn space() -> PackedSpace {
    let board: Board = include_str!("../../fixtures/portal/no-way.txt").parse().expect("the fixture is a board");
    PackedSpace::new(&board, Rules::default(), Aim::Portal).expect("it has little ice")
}

/// The expansions of search-core's breadth-first search, if it finds no way.
pub fn ours(space: &PackedSpace) -> Option<u64> {
    let report = Query::new(space, space.start(), |state| space.is_goal(state)).run(Algorithm::Bfs);
    report.outcome.solved().is_none().then_some(report.stats.expanded)
}

/// The expansions of `pathfinding`'s, if it finds no way.
pub fn theirs(space: &PackedSpace) -> Option<u64> {
    let mut expanded = 0;
    let successors = |state: &Packed| {
        let (mut found, mut count) = ([*state; 4], 0);
        space.successors(state, |_, next, _| (found[count], count) = (next, count + 1));
        expanded += 1;
        found.into_iter().take(count)
    };
    pathfinding::prelude::bfs(&space.start(), successors, |state| space.is_goal(state)).is_none().then_some(expanded)
}
