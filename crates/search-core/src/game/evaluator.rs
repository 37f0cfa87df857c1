//! The hooks through which a game guides the search: evaluation, move ordering and selective pruning.

use super::budget::Budget;
use super::rules::Game;
use crate::Stop;

/// One iteration of iterative deepening: a depth and a selectivity. Later iterations compare as greater.
#[doc(alias = "iteration")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Round {
    /// The plies to search.
    pub depth: u32,
    /// The selectivity level, from 0 to 254: the higher, the less is pruned. [`Evaluator::probe`] gives the levels
    /// their meaning. The search only ensures that a stored value is never used for a higher level than its own.
    #[doc(alias = "selectivity")]
    pub caution: u8,
}

impl Round {
    /// A round of this depth and caution.
    pub fn new(depth: u32, caution: u8) -> Self {
        Self { depth, caution }
    }
}

/// The parameters of ProbCut at one node: a shallow search whose result may replace the deep one.
#[doc(alias = "probcut")]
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

    /// Skips the shallow search too if the static evaluation is outside the window by `lead`.
    pub fn sure_lead(self, lead: i32) -> Self {
        Self { sure_lead: lead, ..self }
    }
}

/// The evaluation function, with optional hooks for move ordering and pruning. Only [`evaluate`](Self::evaluate) is
/// required. The evaluator `()` scores every position as 0.
pub trait Evaluator<G: Game> {
    /// The score scale: if the evaluation predicts the final margin, how many of its units make one point of that
    /// margin, up to 1,024.
    ///
    /// With `None`, any win is better than any evaluation, a draw equals an evaluation of zero, and of two equal
    /// wins the quicker is better.
    #[doc(alias = "score scale")]
    const UNITS_A_POINT: Option<i32> = None;

    /// Every final margin is a multiple of this, which lets a search to the end use wider null windows.
    const MARGIN_STEP: u8 = 1;

    /// Whether to use the killer heuristic where [`order`](Self::order) does nothing: the moves that last caused a
    /// cut-off at the same ply go first. It helps unless the game already generates its moves in a good order.
    const TRIES_KILLERS: bool = false;

    /// The static evaluation of `state` for the side to move. It is clamped to a million either way.
    fn evaluate(&mut self, game: &G, state: &G::State) -> i32;

    /// Quiescence search: calls `emit` with those moves, such as captures, that make the static evaluation of `state`
    /// unreliable, the most promising first. Beyond its depth, the search follows these until there are none.
    #[doc(alias = "quiescence")]
    #[inline(always)]
    fn noisy_moves(&mut self, game: &G, state: &G::State, emit: impl FnMut(G::Move)) {
        let _ = (game, state, emit);
    }

    /// Whether quiescence search may take the static evaluation instead of making a move. Where it may not, as in
    /// check, it tries every move.
    #[inline(always)]
    fn may_stand_pat(&self, game: &G, state: &G::State) -> bool {
        let _ = (game, state);
        true
    }

    /// Move ordering: puts the most promising `moves` first, and returns whether it did. The move from the
    /// transposition table is always tried before them.
    #[inline(always)]
    fn order(&mut self, game: &G, state: &G::State, depth: u32, moves: &mut [G::Move]) -> bool {
        let _ = (game, state, depth, moves);
        false
    }

    /// Move ordering by shallow search, in place of [`order`](Self::order): the depth to which the position after
    /// each move is searched. It must be less than `depth`, and 0 means the static evaluation.
    #[inline(always)]
    fn sorting_depth(&self, game: &G, state: &G::State, depth: u32) -> Option<u32> {
        let _ = (game, state, depth);
        None
    }

    /// A bonus that this ordering adds to the value of the move that leads to `next`.
    #[inline(always)]
    fn sorting_bonus(&self, game: &G, next: &G::State, depth: u32) -> i32 {
        let _ = (game, next, depth);
        0
    }

    /// Whether to look for a decisive move, one that ends the game well enough for a cut-off, before searching any.
    /// That pays where games often end suddenly, and [`Game::result`] is cheap.
    #[doc(alias = "mate in one")]
    #[inline(always)]
    fn seeks_decisive_moves(&self, game: &G, state: &G::State, depth: u32) -> bool {
        let _ = (game, state, depth);
        false
    }

    /// Whether to try enhanced transposition cut-offs: to look up the position after every move before searching
    /// any. That pays far from the horizon, in games with many transpositions.
    #[doc(alias = "etc")]
    #[inline(always)]
    fn seeks_transpositions(&self, game: &G, state: &G::State, depth: u32) -> bool {
        let _ = (game, state, depth);
        false
    }

    /// Allows ProbCut at `state`. A result that rests on it is never called exact. The shallow searches of ProbCut
    /// and of move ordering have a [`caution`](Round::caution) of 0.
    #[inline(always)]
    fn probe(&mut self, game: &G, state: &G::State, round: Round) -> Option<Probe> {
        let _ = (game, state, round);
        None
    }

    /// An exact endgame solver, or `None` to let the search go on. It returns the final margin if that is strictly
    /// inside `window`, and otherwise a fail-soft bound. It is called only if there is a
    /// [score scale](Self::UNITS_A_POINT), and must count its nodes with [`Budget::spend`].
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

    /// The iteration that follows `last`, which is `Round::default()` before the first. If the result is no greater
    /// than `last`, or is beyond the maximum depth, the search goes one ply deeper instead.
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
