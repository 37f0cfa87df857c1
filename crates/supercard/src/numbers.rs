//! Whole numbers as people write them, in English or Spanish.

use common::words::{quote, tidy};

use crate::{CONTESTS, InputError};

/// Reads `11634`, `11,634`, `11.634`, `11 634` or `11634.0`. A number that is too large saturates at `u64::MAX`.
/// Error messages call the number `what`.
pub fn whole(text: &str, what: &str) -> Result<u64, InputError> {
    let text = tidy(text);
    let refuse = |cause: &str| Err(InputError::new(format!("{what} is {}, which is {cause}", quote(&text))));
    let unsigned = text.strip_prefix(['+', '-', '−']).unwrap_or(&text);
    let groups: Vec<_> = unsigned.split([',', '.', ' ', '\'', '’', '_']).collect();
    if text.is_empty() {
        return Err(InputError::new(format!("{what} is missing")));
    }
    if groups.iter().any(|group| group.is_empty() || !group.bytes().all(|byte| byte.is_ascii_digit())) {
        return refuse("not a whole number");
    }
    if text.starts_with(['-', '−']) {
        return refuse("negative");
    }
    let marks: Vec<_> = unsigned.chars().filter(|character| !character.is_ascii_digit()).collect();
    let are_thousands = |groups: &[&str]| {
        let starts_well = groups.len() == 1 || (groups[0].len() <= 3 && !groups[0].starts_with('0'));
        starts_well && groups[1..].iter().zip(&marks).all(|(group, mark)| group.len() == 3 && *mark == marks[0])
    };
    let digits = match (groups.split_last(), marks.split_last()) {
        _ if are_thousands(&groups) => groups.concat(),
        (Some((fraction, before)), Some((point @ (',' | '.'), others)))
            if are_thousands(before) && !others.contains(point) =>
        {
            if fraction.bytes().any(|digit| digit != b'0') {
                return refuse("a fraction; after a thousands separator come three digits");
            }
            before.concat()
        }
        _ => return refuse("not a whole number; after a thousands separator come three digits"),
    };
    Ok(digits.parse().unwrap_or(u64::MAX))
}

/// Reads a level. It saturates, because any level above a category's highest counts as the highest.
pub fn level(text: &str) -> Result<u32, InputError> {
    Ok(u32::try_from(whole(text, "the level")?).unwrap_or(u32::MAX))
}

/// Reads power, toughness, speed and charisma.
pub fn statistics(texts: [&str; 4]) -> Result<[u64; 4], InputError> {
    let read = |at: usize| whole(texts[at], CONTESTS[at]);
    Ok([read(0)?, read(1)?, read(2)?, read(3)?])
}
