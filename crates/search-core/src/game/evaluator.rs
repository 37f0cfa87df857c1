//! The hooks through which a search learns what is known about a game.

use super::{Budget, Game};
use crate::Stop;

/// How hard a search looks. Later rounds are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Round {
    /// The plies to search.
    pub depth: u32,
    /// How wary of pruning it is, from 0 to 254. What that means is up to [`Evaluator::probe`]; the search
    /// only sees to it that no value stands in for one of greater caution.
    pub caution: u8,
}

impl Round {
    /// A round of this depth and caution.
    pub fn new(depth: u32, caution: u8) -> Self {
        Self { depth, caution }
    }
}

/// A shallow search that may stand in for a deep one, as in ProbCut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Probe {
    pub(super) depth: u32,
    pub(super) margin: i32,
    pub(super) sure_lead: i32,
}

impl Probe {
    /// The deep search is skipped if one of `depth`, which must be smaller, is outside the window by `margin`.
    pub fn new(depth: u32, margin: i32) -> Self {
        Self { depth, margin, sure_lead: i32::MAX }
    }

    /// Skips even the probe if the evaluation alone is outside the window by `lead`.
    pub fn sure_lead(self, lead: i32) -> Self {
        Self { sure_lead: lead, ..self }
    }
}

/// What is known about playing a game well. Only [`evaluate`](Self::evaluate) is required; `()`
/// thinks every position even.
pub trait Evaluator<G: Game> {
    /// If estimates foretell the final margin, how many of their units make one of its units, up to 1,024.
    ///
    /// Without this, any win is better than any estimate, a draw equals an estimate of zero, and of
    /// equal wins the quicker is better.
    const UNITS_A_POINT: Option<i32> = None;

    /// Every final margin is a multiple of this, which lets a search to the end use wider steps.
    const MARGIN_STEP: u8 = 1;

    /// Whether, where moves are not put in order, those that last refuted others at that ply go first.
    /// That helps unless the game gives its moves in a good order already.
    const TRIES_KILLERS: bool = false;

    /// How good `state` is for the side to move, within a million either way.
    fn evaluate(&mut self, game: &G, state: &G::State) -> i32;

    /// Puts the likeliest `moves` first, and says whether it did. The best move of an earlier search
    /// is always tried before them.
    #[inline(always)]
    fn order(&mut self, game: &G, state: &G::State, depth: u32, moves: &mut [G::Move]) -> bool {
        let _ = (game, state, depth, moves);
        false
    }

    /// Asks that the moves be put in order by searching the position after each this deep, in place of
    /// [`order`](Self::order). It must be less than `depth`; 0 takes the evaluation.
    #[inline(always)]
    fn sorting_depth(&self, game: &G, state: &G::State, depth: u32) -> Option<u32> {
        let _ = (game, state, depth);
        None
    }

    /// What is added in that sorting to the value of the move that leads to `next`.
    #[inline(always)]
    fn sorting_bonus(&self, game: &G, next: &G::State, depth: u32) -> i32 {
        let _ = (game, next, depth);
        0
    }

    /// Whether to ask the table about the position after every move before searching any, in the hope
    /// that one is known to refute. That pays far from the horizon, in games with many transpositions.
    #[inline(always)]
    fn seeks_transpositions(&self, game: &G, state: &G::State, depth: u32) -> bool {
        let _ = (game, state, depth);
        false
    }

    /// Allows selective pruning at `state`. A result that rests on it is never called exact. Probes,
    /// and the searches that sort moves, have a caution of 0.
    #[inline(always)]
    fn probe(&mut self, game: &G, state: &G::State, round: Round) -> Option<Probe> {
        let _ = (game, state, round);
        None
    }

    /// Hands over to an exact solver, which gives the final margin if that is strictly inside
    /// `window`, and otherwise a bound at or beyond the side that it is on. It is asked only if
    /// there are [`UNITS_A_POINT`](Self::UNITS_A_POINT), and must [spend](Budget::spend) for its nodes.
    #[inline(always)]
    fn solve(
        &mut self,
        game: &G,
        state: &G::State,
        depth: u32,
        window: (i16, i16),
        budget: &mut Budget,
    ) -> Option<Result<i16, Stop>> {
        let _ = (game, state, depth, window, budget);
        None
    }

    /// The round from `state` after `last`, which is the default before the first. If it is no greater, or
    /// deeper than the search may go, the search goes one ply deeper instead.
    fn next_round(&self, game: &G, state: &G::State, last: Round) -> Round {
        let _ = (game, state);
        Round { depth: last.depth + 1, ..last }
    }

    /// Forgets whatever it remembers of earlier searches.
    fn clear(&mut self) {}
}

impl<G: Game> Evaluator<G> for () {
    fn evaluate(&mut self, _: &G, _: &G::State) -> i32 {
        0
    }
}
