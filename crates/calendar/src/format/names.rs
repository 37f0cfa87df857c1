//! Names in a team list as secretaries type them: after their clubs, and under headings.

use std::collections::HashSet;

use super::section::Section;
use crate::value::Value;
use crate::words::key;

/// What a division is called, beside what tells it from the others.
const KINDS: &str = "division div league group section pool conference flight";
const RANKS: &str = "one two three four five six seven eight nine ten first second third fourth fifth sixth premier \
                     championship north south east west central northern southern eastern western upper lower senior \
                     junior men's women's mixed ii iii iv vi";
/// What a club calls its sides, beside those.
const SIDES: &str =
    "firsts seconds thirds fourths fifths reserves vets veterans ladies women men colts xi xv team under";

fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// "A", "2nd", "U11" or "North".
fn is_rank(word: &str) -> bool {
    let is_short =
        word.chars().count() == 1 || (word.len() <= 4 && word.contains(|character: char| character.is_ascii_digit()));
    is_short || is_among(RANKS, word)
}

fn words_of(name: &str) -> Vec<String> {
    key(name).split([' ', '.', '-', ':']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Puts each team's club before its name, where the names need that to mean anything, and says whether it did.
pub fn with_clubs(teams: &mut [Value], clubs: &[Value]) -> bool {
    let named = || teams.iter().filter(|team| !team.text.is_empty());
    let mut seen = HashSet::new();
    let has_repeats = !named().all(|team| seen.insert(key(&team.text)));
    let is_side = |team: &Value| words_of(&team.text).iter().all(|word| is_rank(word) || is_among(SIDES, word));
    let is_needed = has_repeats || named().any(is_side);
    let mut club = "";
    for (team, cell) in teams.iter_mut().zip(clubs) {
        // A club may be named only beside the first of its sides.
        club = if cell.text.is_empty() && is_side(team) && !team.text.is_empty() { club } else { &cell.text };
        if (is_needed || team.text.is_empty()) && !key(&team.text).contains(&key(club)) {
            *team = Value::new(&format!("{club} {}", team.text), team.line);
        }
    }
    is_needed
}

/// The division that a row names, if it has nothing else: "Division 2", "Under 9", or any words before a colon.
fn heading(row: &Section) -> Option<Value> {
    let [field] = &row.fields[..] else { return None };
    let value = field.values.first()?;
    let words = words_of(&value.text);
    let is_age = |word: &String| {
        word == "under" || word.strip_prefix('u').is_some_and(|age| age.trim_end_matches('s').parse::<u8>().is_ok())
    };
    let is_kind = |word: &String| is_among(KINDS, word) || is_age(word);
    let is_division = (words.iter().any(is_kind) && words.iter().all(|word| is_kind(word) || is_rank(word)))
        || matches!(&words[..], [only] if is_among("premier premiership championship", only));
    let is_heading = field.key == "division" || (field.key == "name" && (is_division || value.text.ends_with(':')));
    is_heading.then(|| Value::new(value.text.trim_end_matches(':'), value.line))
}

/// Takes out the rows that are headings, and gives the teams under each its division. A list does not have headings
/// if two such rows follow each other, as in a club's list of its age groups.
pub fn under_headings(rows: Vec<Section>) -> Vec<Section> {
    let headings: Vec<Option<Value>> = rows.iter().map(heading).collect();
    if headings.windows(2).any(|pair| pair[0].is_some() && pair[1].is_some())
        || headings.last().is_some_and(Option::is_some)
    {
        return rows;
    }
    let mut division = None;
    let mut teams = Vec::new();
    for (mut row, heading) in rows.into_iter().zip(headings) {
        if heading.is_some() {
            division = heading;
            continue;
        }
        if let Some(division) = division.as_ref().filter(|_| !row.has(&["division"])) {
            row.set("division", division.clone());
        }
        teams.push(row);
    }
    teams
}

/// Takes the numbers off a list that counts 1., 2., 3., perhaps afresh in each division.
pub fn strip_numbers(teams: &mut [Section]) {
    let mut last = 0;
    let unnumbered = |team: &Section| {
        let value = team.one("name").ok()??;
        let (number, name) = value.text.split_once(['.', ')'])?;
        last = number.parse().ok().filter(|&number| number == 1 || number == last + 1)?;
        Some((last, Value::new(name, value.line)))
    };
    let names: Option<Vec<(usize, Value)>> = teams.iter().map(unnumbered).collect();
    // Several clubs may be called "1. FC".
    for (team, (_, name)) in
        teams.iter_mut().zip(names.filter(|names| names.iter().any(|&(number, _)| number > 1)).into_iter().flatten())
    {
        team.set("name", name);
    }
}
