//! Which rows are games of the round robin, and which are cup ties and play-offs.

use std::collections::HashMap;

use super::row::{Field, Row};
use crate::League;
use crate::format::times;
use crate::words::{key, place_key};

const CUP_WORDS: &str = "cup final finals semi semis semifinal semifinals quarter quarterfinal quarterfinals playoff playoffs \
                         friendly trophy shield plate vase knockout qualifier replay pokal coppa copa coupe";
const ROUND_WORDS: &str =
    "round r rd week wk w matchday md gameweek gw matchweek day league spieltag giornata jornada journée";

fn is_cup(label: &str) -> bool {
    let lowered = key(label).replace("play-off", "playoff").replace("play off", "playoff");
    lowered
        .split(|character: char| !character.is_alphabetic())
        .any(|word| CUP_WORDS.split_whitespace().any(|cup| cup == word))
}

/// A round's label without its number.
fn stem(row: &Row) -> String {
    place_key(&row[Field::Round].text).replace(|character: char| character.is_ascii_digit() || character == ' ', "")
}

/// "3 (rearranged)", or "Round 3 moved".
fn begins_as_round(label: &str) -> bool {
    let lowered = key(label);
    let first = lowered.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default();
    first.is_empty() || ROUND_WORDS.split_whitespace().any(|word| word == first)
}

/// What a row without teams says, unless it only heads a round or a division.
pub fn note(row: &Row) -> String {
    let fields = [Field::Round, Field::Date, Field::KickOff, Field::Ground, Field::Pitch, Field::Duty, Field::Status];
    let cells = || fields.into_iter().filter_map(|field| row.given(field)).map(|value| value.text.as_str());
    let says_something = |cell: &str| {
        let letters: String = key(cell).chars().filter(|character| character.is_alphabetic()).collect();
        !letters.is_empty()
            && !ROUND_WORDS.split_whitespace().any(|word| word == letters)
            && !times::looks_like_date(cell)
    };
    if cells().any(says_something) { cells().collect::<Vec<_>>().join(" ") } else { String::new() }
}

/// For each row, the name of its event if it is one. That stands in place of its round or, in a file that has no
/// rounds, of its division.
pub fn events<'a>(rows: &'a [Row], league: Option<&League>) -> Vec<Option<&'a str>> {
    let is_planned = |label: &str| league.is_some_and(|league| league.event_named(label).is_some());
    let is_division = |label: &str| league.is_some_and(|league| league.divisions().any(|name| key(name) == key(label)));
    let mut stems: HashMap<String, usize> = HashMap::new();
    for row in rows.iter().filter(|row| row.round_number().is_some()) {
        *stems.entry(stem(row)).or_default() += if is_cup(&row[Field::Round].text) { 1 } else { rows.len() };
    }
    let usual = stems.into_iter().max_by_key(|(stem, count)| (*count, stem.clone())).map(|(stem, _)| stem);
    let has_plain_divisions = rows.iter().any(|row| !is_cup(&row[Field::Division].text));
    let mut known: HashMap<(&str, &str), Option<&str>> = HashMap::new();
    let event = |row: &'a Row| {
        let (round, division) = (row[Field::Round].text.as_str(), row[Field::Division].text.as_str());
        *known.entry((round, division)).or_insert_with(|| {
            if round.is_empty() {
                let is_event = is_planned(division) || (is_cup(division) && has_plain_divisions);
                return Some(division).filter(|_| is_event && !is_division(division));
            }
            let stem = stem(row);
            // A letter or two is more likely a slip than a name.
            let is_round = stem.chars().count() < 3 && !is_cup(round) && row.round_number().is_none()
                || stem.is_empty()
                || (begins_as_round(round) && row.round_number().is_some() && !is_cup(round))
                || ROUND_WORDS.split_whitespace().any(|word| word == stem)
                || (Some(stem) == usual && row.round_number().is_some());
            Some(round).filter(|_| is_planned(round) || !is_round)
        })
    };
    rows.iter().map(event).collect()
}
