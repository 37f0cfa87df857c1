//! What the formats have in common.

use common::InputError;

/// This is eight times the games of the whole WTHOR archive.
const MAX_GAMES: usize = 1_000_000;

pub fn check_count(games: usize) -> Result<(), InputError> {
    if games > MAX_GAMES { Err(InputError::too_large("it has more than 1,000,000 games; split it")) } else { Ok(()) }
}

/// `name` with a space for each character that would end its field or its line.
pub fn sanitised(name: &str) -> String {
    name.replace(|character: char| character.is_control() || "[]\"\\".contains(character), " ")
}
