//! Moves on a grid, as people and their programs print them: `SSE`, `[sud,sud,est]`, `down down right` or `2S 1E`.

use crate::InputError;
use crate::words::quote;

/// What a move adds to the column and to the row. North is up.
pub type Offset = (i8, i8);

/// The most moves of a plan.
pub const MAX_MOVES: usize = 10_000_000;

/// The words for each move, in English, Italian, French and Spanish.
const WORDS: [(Offset, &[&str]); 4] = [
    ((0, -1), &["n", "u", "north", "up", "nord", "su", "sopra", "alto", "haut", "norte", "arriba"]),
    ((1, 0), &["e", "r", "east", "right", "est", "destra", "dx", "droite", "este", "derecha"]),
    ((0, 1), &["s", "d", "south", "down", "sud", "giu", "giù", "sotto", "basso", "bas", "sur", "abajo"]),
    ((-1, 0), &["w", "l", "o", "west", "left", "ovest", "sinistra", "sx", "ouest", "gauche", "oeste", "izquierda"]),
];
/// A run of letters takes them all from one of these, so that a misspelt word is not read letter by letter.
const ALPHABETS: [&str; 3] = ["nesw", "neso", "urdl"];

/// Reads the moves in `text`. If it has a list in brackets, only that is read, so a program's whole output will do.
/// With `has_diagonals`, `NE` as an item of its own is one move.
///
/// # Errors
/// If something is no move, or there are several different lists.
pub fn read_moves(text: &str, has_diagonals: bool) -> Result<Vec<Offset>, InputError> {
    let text = text.to_lowercase();
    let lists: Vec<&str> = text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)).collect();
    if lists.is_empty() {
        // A label may stand before the moves of a line, as in `Path: N N E` or `3: north`.
        let unlabelled: Vec<&str> = text.lines().map(|line| line.rsplit([':', '=']).next().unwrap_or(line)).collect();
        return read_list(&unlabelled.join("\n"), has_diagonals);
    }
    let (plans, errors): (Vec<_>, Vec<_>) =
        lists.iter().map(|list| read_list(list, has_diagonals)).partition(Result::is_ok);
    let mut plans: Vec<Vec<Offset>> = plans.into_iter().flatten().filter(|plan| !plan.is_empty()).collect();
    plans.dedup();
    match (plans.len(), errors.into_iter().next()) {
        (0, Some(error)) => error,
        (0 | 1, _) => Ok(plans.pop().unwrap_or_default()),
        (count, _) => Err(InputError::invalid(format!("it has {count} different lists of moves; give one"))),
    }
}

fn read_list(list: &str, has_diagonals: bool) -> Result<Vec<Offset>, InputError> {
    if list.contains("|...") || list.contains('…') {
        let advice = "Prolog has cut this list short; print it with write/1, or press w at the prompt";
        return Err(InputError::new(advice));
    }
    let list = list.replace("->", " ");
    let is_separator = |character: char| character.is_whitespace() || ",;'\"→[]".contains(character);
    // Steps may be numbered, as in `1.` or `1)`.
    let is_numbering = |item: &str| {
        item.strip_suffix(['.', ')']).is_some_and(|number| number.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let items = list.split(is_separator).filter(|item| !is_numbering(item)).map(|item| item.trim_end_matches('.'));
    let mut moves = Vec::new();
    for (number, item) in (1..).zip(items.filter(|item| !item.is_empty() && *item != "-")) {
        let name = item.trim_start_matches(|character: char| character.is_ascii_digit());
        let count =
            if name.len() == item.len() { 1 } else { item[..item.len() - name.len()].parse().unwrap_or(usize::MAX) };
        let run = read_item(name, has_diagonals).filter(|run| count == 1 || run.len() == 1).ok_or_else(|| {
            InputError::unknown_name(format!(
                "item {number} of the plan, {}, is no move; write N, E, S and W, or words such as north, nord or up",
                quote(item)
            ))
        })?;
        if count.saturating_mul(run.len()) > MAX_MOVES - moves.len() {
            return Err(InputError::too_large("a plan has at most 10,000,000 moves"));
        }
        moves.extend(run.iter().cycle().take(count * run.len()));
    }
    Ok(moves)
}

fn read_item(item: &str, has_diagonals: bool) -> Option<Vec<Offset>> {
    let straight = |word: &str| WORDS.iter().find(|(_, words)| words.contains(&word)).map(|&(offset, _)| offset);
    let diagonal = |(vertical, horizontal): (&str, &str)| match (
        straight(vertical)?,
        straight(horizontal.trim_start_matches(['-', '_']))?,
    ) {
        ((0, dy), (dx, 0)) => Some((dx, dy)),
        _ => None,
    };
    /// No name of a diagonal is longer than this.
    const MAX_NAME_BYTES: usize = 16;
    let as_diagonal =
        || (1..item.len().min(MAX_NAME_BYTES)).filter_map(|at| item.split_at_checked(at)).find_map(diagonal);
    let is_run =
        !item.is_empty() && ALPHABETS.iter().any(|alphabet| item.chars().all(|letter| alphabet.contains(letter)));
    match straight(item) {
        Some(offset) => Some(vec![offset]),
        None if is_run && !(has_diagonals && item.len() == 2 && as_diagonal().is_some()) => {
            (0..item.len()).map(|at| straight(&item[at..=at])).collect()
        }
        None => as_diagonal().map(|offset| vec![offset]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_print_a_plan_gives_the_same_moves() {
        for text in [
            "SSE",
            "2S 1E",
            "DDR",
            "?- ida(X).\nSoglia: [3]\nX = [sud, sud, est] ;\nfalse.",
            "['South', 'South', 'East']",
            "Path: down -> down -> right",
            "1. giù\n2. giù\n3. destra\n",
        ] {
            assert_eq!(read_moves(text, false), Ok(vec![(0, 1), (0, 1), (1, 0)]), "{text}");
        }
        assert_eq!(read_moves("SE south-east sudest", true), Ok(vec![(1, 1); 3]));
        assert_eq!(read_moves("SE", false), Ok(vec![(0, 1), (1, 0)]));
    }

    #[test]
    fn what_may_be_misread_is_refused() {
        for (text, cause) in [
            ("[sud, sud|...]", "cut this list short"),
            ("[sud] [est]", "2 different lists"),
            ("sud, nrod", "item 2 of the plan, `nrod`"),
            ("99999999999N", "at most"),
        ] {
            assert!(read_moves(text, false).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
