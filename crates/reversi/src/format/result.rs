//! A result as PGN and people write it: `40-24`, `1-0`, `1/2-1/2` or `*`.

use crate::Record;

pub fn read_result(record: &mut Record, result: &str) {
    record.stated_margin = stated_margin(result);
    let is_standard = result == record.stated_margin.map_or("*".to_owned(), score);
    record.annotations.pgn_result = (!is_standard).then(|| result.to_owned());
}

/// `1-0` and `0-1` name only the winner, as in chess.
pub fn stated_margin(result: &str) -> Option<i32> {
    margin(result).filter(|margin| is_possible(margin) && !["1-0", "0-1"].contains(&result))
}

/// The disc counts that give `margin`, such as `40-24`.
pub fn score(margin: i32) -> String {
    let winner = 32 + margin.abs() / 2;
    let loser = winner - margin.abs();
    if margin >= 0 { format!("{winner}-{loser}") } else { format!("{loser}-{winner}") }
}

pub fn is_result(word: &str) -> bool {
    ["*", "1/2-1/2"].contains(&word) || margin(word).is_some()
}

fn margin(result: &str) -> Option<i32> {
    let (black, white) = result.split_once('-')?;
    Some(i32::from(black.parse::<u8>().ok()?) - i32::from(white.parse::<u8>().ok()?))
}

pub fn is_possible(margin: &i32) -> bool {
    (-64..=64).contains(margin)
}
