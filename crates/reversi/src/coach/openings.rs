//! The names that players give to openings.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::Record;
use crate::bitboard::Bitboards;

/// The main families only, so that a few dozen games put several in each.
const OPENINGS: [(&str, &str); 21] = [
    ("c4c3", "Diagonal"),
    ("c4c3d3c5b3", "Snake"),
    ("c4c3d3c5b4", "Heath"),
    ("c4c3d3c5b5", "Raccoon Dog"),
    ("c4c3d3c5d6", "Cow"),
    ("c4c3d3c5f6", "Buffalo"),
    ("c4c3e6c5", "Wing"),
    ("c4c3f5c5", "Semi-Wing"),
    ("c4c5", "Parallel"),
    ("c4e3", "Perpendicular"),
    ("c4e3f4c5d6f3c6", "Shaman"),
    ("c4e3f4c5d6f3d3", "Inoue"),
    ("c4e3f4c5d6f3e6c3d3e2", "Rose"),
    ("c4e3f4c5e6", "Horse"),
    ("c4e3f5b4", "No-Cat"),
    ("c4e3f5e6f4", "Cat"),
    ("c4e3f6e6f5", "Tiger"),
    ("c4e3f6e6f5c5c3", "Stephenson"),
    ("c4e3f6e6f5c5d3", "Leader's Tiger"),
    ("c4e3f6e6f5c5f4g6f7", "Rose-Bill"),
    ("c4e3f6e6f5g6", "Aubrey"),
];

static BY_POSITION: LazyLock<HashMap<Bitboards, &str>> = LazyLock::new(|| {
    let position = |moves: &str| moves.parse::<Record>().expect("the openings are legal").board().bits.canonical().0;
    OPENINGS.iter().map(|&(moves, name)| (position(moves), name)).collect()
});

/// The name of the last well-known opening that the game passes through, by any order of moves and in any symmetry.
///
/// ```
/// assert_eq!(reversi::coach::opening_name(&"f5d6c3d3c4".parse()?), Some("Tiger"));
/// # Ok::<(), reversi::InputError>(())
/// ```
pub fn opening_name(record: &Record) -> Option<&'static str> {
    let positions = record.turns().map(|(board, played)| board.after(played).bits.canonical().0);
    positions.filter_map(|position| BY_POSITION.get(&position).copied()).last()
}
