//! Trees as text.

use search_core::guess::{Code, Tree};

use crate::game::Game;

/// A line for each secret, with its guesses joined by commas.
///
/// # Panics
/// If `tree` is not of `game`.
pub fn write_tree(game: &Game, tree: &Tree) -> String {
    let line = |path: &Vec<Code>| {
        path.iter().map(|&guess| game.rules().signs(game.pegs(guess))).collect::<Vec<_>>().join(",") + "\n"
    };
    tree.paths().iter().map(line).collect()
}
