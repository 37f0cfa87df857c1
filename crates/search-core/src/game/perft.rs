//! Perft, for testing a game's move generator.

use super::rules::Game;

/// Counts the sequences of `depth` moves from `state`. A game that ends sooner counts once.
pub fn perft<G: Game>(game: &G, state: &G::State, depth: u32) -> u64 {
    if depth == 0 || game.result(state).is_some() {
        return 1;
    }
    let mut leaves = 0;
    game.moves(state, |chosen| leaves += perft(game, &game.play(state, chosen), depth - 1));
    leaves
}
