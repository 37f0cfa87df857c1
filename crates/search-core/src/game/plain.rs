//! Plain minimax and perft, for testing games and the real search.

use super::evaluator::Evaluator;
use super::rules::Game;
use super::score::{self, Score};

/// The minimax value of `state` at `depth`, with no pruning. Of the evaluator, it uses only the evaluation.
pub fn minimax<G: Game, E: Evaluator<G>>(game: &G, evaluator: &mut E, state: &G::State, depth: u32) -> Score {
    let mut is_exact = true;
    let value = value(game, evaluator, state, 0, depth.min(score::MAX_PLIES), &mut is_exact);
    Score::new(value, E::UNITS_A_POINT, is_exact)
}

fn value<G: Game, E: Evaluator<G>>(
    game: &G,
    evaluator: &mut E,
    state: &G::State,
    ply: u32,
    depth: u32,
    is_exact: &mut bool,
) -> i32 {
    if let Some(margin) = game.result(state) {
        return score::of_result(margin, ply, E::UNITS_A_POINT);
    }
    let mut best = None;
    let try_move = |chosen| {
        let next = game.play(state, chosen);
        let sign = if game.to_move(&next) == game.to_move(state) { 1 } else { -1 };
        best = best.max(Some(sign * value(game, evaluator, &next, ply + 1, depth, is_exact)));
    };
    if ply < depth {
        game.moves(state, try_move);
    }
    best.unwrap_or_else(|| {
        *is_exact = false;
        score::of_evaluation(evaluator.evaluate(game, state))
    })
}

/// Counts the sequences of `depth` moves from `state`. A game that ends sooner counts once.
pub fn perft<G: Game>(game: &G, state: &G::State, depth: u32) -> u64 {
    if depth == 0 || game.result(state).is_some() {
        return 1;
    }
    let mut leaves = 0;
    game.moves(state, |chosen| leaves += perft(game, &game.play(state, chosen), depth - 1));
    leaves
}
