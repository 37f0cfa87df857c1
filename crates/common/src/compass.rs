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

/// What Prolog, and people, say when there is no plan.
const DENIALS: [&str; 9] =
    ["false", "no", "none", "no route", "no path", "no plan", "no solution", "unsolvable", "impossible"];
const ARROWS: [(char, &str); 4] = [('↑', " up "), ('→', " right "), ('↓', " down "), ('←', " left ")];

/// Reads the one plan in `text`, which may be a program's whole output. It is `None` for the claim that there is no plan.
/// With `has_diagonals`, `NE` as an item of its own is one move.
///
/// # Errors
/// If something in a plan is no move, or there are several different plans.
pub fn read_answer(text: &str, has_diagonals: bool) -> Result<Option<Vec<Offset>>, InputError> {
    // `NO` in capitals is north and then ovest.
    let is_denial = |line: &str| line != "NO" && DENIALS.contains(&line.trim_end_matches('.').to_lowercase().as_str());
    let is_denied = text.lines().map(str::trim).rfind(|line| !line.is_empty()).is_some_and(is_denial);
    // Prolog's warnings list variables, such as `[S]`.
    let is_noise = |line: &String| line.starts_with("warning") || line.starts_with("singleton") || line == "true.";
    let lines = text.lines().map(str::trim).filter(|line| !is_denial(line)).map(str::to_lowercase);
    let mut text = lines.filter(|line| !is_noise(line)).collect::<Vec<_>>().join("\n");
    // An arrow to the right may only stand between two moves.
    if text.contains(['↑', '↓', '←']) || !text.contains(char::is_alphabetic) {
        text = ARROWS.iter().fold(text, |text, (arrow, word)| text.replace(*arrow, word));
    }
    let mut only = OnlyPlan { plan: Vec::new(), has_diagonals, doubt: None };
    text.split('[').skip(1).filter_map(|rest| rest.split_once(']')).try_for_each(|(list, _)| only.offer(list))?;
    if only.plan.is_empty() {
        let without_lists = text.split('[').map(|part| part.split_once(']').map_or(part, |(_, after)| after));
        for part in labelled_parts(&without_lists.collect::<Vec<_>>().join(" ")) {
            only.offer(&part)?;
        }
    }
    match only.doubt {
        _ if !only.plan.is_empty() => Ok(Some(only.plan)),
        _ if is_denied => Ok(None),
        Some(error) => Err(error),
        None => Ok(Some(Vec::new())),
    }
}

/// The text under each label, as in `Path: N N E`. Labels that differ only by a number, as steps do, are one label.
fn labelled_parts(text: &str) -> Vec<String> {
    let mut parts = vec![String::new()];
    let mut current = String::new();
    for line in text.lines() {
        let (label, rest) = line.rsplit_once([':', '=']).unwrap_or(("", line));
        let label = label.replace(|character: char| !character.is_alphabetic(), "");
        if !label.is_empty() && label != current {
            parts.push(String::new());
            current = label;
        }
        // The `no` of `Optimal: no` is not two moves.
        if let Some(part) = parts.last_mut().filter(|_| rest.len() == line.len() || rest.trim() != "no") {
            part.extend([rest, "\n"]);
        }
    }
    parts
}

/// The plan among the parts of a program's output.
struct OnlyPlan {
    plan: Vec<Offset>,
    has_diagonals: bool,
    /// Why the first part that is no plan at all could not be read.
    doubt: Option<InputError>,
}

impl OnlyPlan {
    fn offer(&mut self, list: &str) -> Result<(), InputError> {
        let is_move = |item: &str| read_item(split_count(item).1, false).is_some();
        match read_list(list, self.has_diagonals) {
            Ok(plan) if self.plan.is_empty() => self.plan = plan,
            Ok(plan) if plan.is_empty() || plan == self.plan => {}
            Ok(_) => return Err(InputError::invalid("it has several different plans; give one")),
            // A list with a slip in it must not lose to another list.
            Err(error) if items(list).any(is_move) => return Err(error),
            Err(error) => _ = self.doubt.get_or_insert(error),
        }
        Ok(())
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    let is_separator = |character: char| character.is_whitespace() || ",;'\"→>|[]".contains(character);
    // Steps may be numbered, as in `1.` or `1)`.
    let is_numbering = |item: &str| {
        item.strip_suffix(['.', ')']).is_some_and(|number| number.bytes().all(|byte| byte.is_ascii_digit()))
    };
    // One hyphen joins the halves of a diagonal, and more separate moves.
    fn parts(item: &str) -> std::str::SplitN<'_, char> {
        item.splitn(if item.matches('-').count() > 1 { usize::MAX } else { 1 }, '-')
    }
    let items = list.split(is_separator).filter(move |item| !is_numbering(item));
    items.flat_map(|item| parts(item.trim_end_matches(['.', '-']))).flat_map(runs)
}

/// The runs of an item such as `s2e2` or `2s2e`. Any other item is one run, unless it is empty.
fn runs(mut item: &str) -> impl Iterator<Item = &str> {
    let is_plain = item.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let counts_first = item.starts_with(|character: char| character.is_ascii_digit());
    let is_border =
        move |pair: &[u8]| pair[0].is_ascii_digit() != counts_first && pair[1].is_ascii_digit() == counts_first;
    std::iter::from_fn(move || {
        let border = item.as_bytes().windows(2).position(is_border).filter(|_| is_plain);
        let (run, rest) = item.split_at(border.map_or(item.len(), |last| last + 1));
        item = rest;
        (!run.is_empty()).then_some(run)
    })
}

fn read_list(list: &str, has_diagonals: bool) -> Result<Vec<Offset>, InputError> {
    if list.contains("|...") || list.contains('…') {
        let advice = "Prolog has cut this list short; print it with write/1, or press w at the prompt";
        return Err(InputError::new(advice));
    }
    let letters = || items(list).filter(|item| item.len() == 1 && read_item(item, false).is_some());
    if !ALPHABETS.iter().any(|alphabet| letters().all(|letter| alphabet.contains(letter))) {
        return Err(InputError::invalid("the plan mixes letters; write N, E, S and W, or U, R, D and L"));
    }
    let mut moves = Vec::new();
    for (number, item) in (1..).zip(items(list)) {
        let (count, name) = split_count(item);
        let run = read_item(name, has_diagonals).filter(|run| count == 1 || run.len() == 1).ok_or_else(|| {
            let hint = if item.contains('(') { "a plan lists moves and not positions, so " } else { "" };
            InputError::unknown_name(format!(
                "item {number} of the plan, {}, is no move; {hint}write N, E, S and W, or words such as north, nord or up",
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

/// The count and the name of a run such as `2s` or `s2`. Without a number, the count is 1.
fn split_count(item: &str) -> (usize, &str) {
    let is_digit = |character: char| character.is_ascii_digit();
    let name =
        if item.starts_with(is_digit) { item.trim_start_matches(is_digit) } else { item.trim_end_matches(is_digit) };
    let digits = item.strip_suffix(name).or(item.strip_prefix(name)).unwrap_or_default();
    (if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) }, name)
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

    fn read_moves(text: &str, has_diagonals: bool) -> Result<Vec<Offset>, InputError> {
        read_answer(text, has_diagonals).map(Option::unwrap)
    }

    #[test]
    fn a_denial_counts_only_without_a_plan() {
        for text in ["false.", "No solution", "Warning: Singleton variables: [S]\nfalse.\n", "?- ida(X).\nno"] {
            assert_eq!(read_answer(text, false), Ok(None), "{text}");
        }
    }

    #[test]
    fn every_way_to_print_a_plan_gives_the_same_moves() {
        for text in [
            "SSE",
            "2S 1E",
            "S2 E1",
            "S2E1",
            "2S1E",
            "DDR",
            "?- ida(X).\nSoglia: [3]\nX = [sud, sud, est] ;\nfalse.",
            "['South', 'South', 'East']",
            "Path: down -> down -> right",
            "sud\nsud\nest\nfalse.",
            "Visited: []\nPath: S-S-E\nCost: 5\nOptimal: no",
            "Step 1: south\nStep 2: south\nStep 3: east",
            "↓↓→",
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
            ("[sud] [est]", "several different plans"),
            ("BFS: SE\nDFS: ES", "several different plans"),
            ("[sud] [sud, sudd]", "`sudd`"),
            ("[sud] [est, sud|...]", "cut this list short"),
            ("[s, s, d]", "mixes letters"),
            ("[pos(1,1), pos(2,1)]", "not positions"),
            ("sud, nrod", "item 2 of the plan, `nrod`"),
            ("99999999999N", "at most"),
        ] {
            assert!(read_moves(text, false).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
