//! PGN for Othello. Passes are left out, so a move's place in its pair does not tell its colour. A
//! game that begins elsewhere has its board in the tag `Position`.

use super::shared::check_count;
use super::text;
use crate::annotations::Notation;
use crate::{Board, InputError, Move, Record, Termination};

/// Values of the tag `Termination`.
const TERMINATIONS: [(&str, Termination); 3] = [
    ("resignation", Termination::Resignation),
    ("time forfeit", Termination::Timeout),
    ("agreement", Termination::Agreement),
];

pub fn read(text: &str) -> Result<Vec<Record>, InputError> {
    let mut records = Vec::<Record>::new();
    let mut is_in_tags = false;
    let mut open_comment = None;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.starts_with(['%', '#']) && open_comment.is_none() {
            continue;
        }
        let is_tag = line.starts_with('[') && open_comment.is_none();
        let begins_game = is_tag
            && (!is_in_tags
                || line.starts_with("[Event ") && records.last().is_some_and(|last| !last.event.is_empty()));
        if begins_game {
            records.push(Record::default());
        }
        check_count(records.len())?;
        is_in_tags = is_tag || (is_in_tags && line.is_empty());
        let Some(record) = records.last_mut() else { continue };
        let done = if is_tag {
            read_tags(record, line, &mut is_in_tags, &mut open_comment)
        } else {
            read_moves(record, line, &mut open_comment)
        };
        done.map_err(|error| error.moved_to(number))?;
    }
    if open_comment.is_some() {
        Err(InputError::new("a comment is opened with `{` and never closed"))
    } else {
        Ok(records)
    }
}

/// A line may have several tags, and moves after them.
fn read_tags(
    record: &mut Record,
    mut line: &str,
    is_in_tags: &mut bool,
    open_comment: &mut Option<String>,
) -> Result<(), InputError> {
    while let Some(tag) = line.trim_start().strip_prefix('[') {
        let parts = tag.split_once('"').and_then(|(name, rest)| Some((name, tag_value(rest)?)));
        let (name, (value, rest)) = parts.ok_or(InputError::new("a tag is written [Name \"value\"]"))?;
        read_tag(record, name.trim(), &value)?;
        line = rest;
    }
    *is_in_tags = line.trim().is_empty();
    read_moves(record, line, open_comment)
}

/// The value that `text` begins with, without its escapes, and what follows the tag.
fn tag_value(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut characters = text.chars();
    loop {
        match characters.next()? {
            '\\' if characters.as_str().starts_with(['\\', '"']) && characters.as_str() != "\"]" => {
                value.extend(characters.next())
            }
            '"' if let Some(rest) = characters.as_str().trim_start().strip_prefix(']') => return Some((value, rest)),
            character => value.push(character),
        }
    }
}

fn read_tag(record: &mut Record, name: &str, value: &str) -> Result<(), InputError> {
    match name.to_lowercase().as_str() {
        "event" | "date" | "black" | "white" | "result" | "position" | "fen" if value == "?" => {}
        "event" => value.clone_into(&mut record.event),
        "date" => value.clone_into(&mut record.date),
        "black" => value.clone_into(&mut record.players[0]),
        "white" => value.clone_into(&mut record.players[1]),
        "result" => read_result(record, value),
        "termination"
            if let Some(&(_, termination)) = TERMINATIONS.iter().find(|(text, _)| text.eq_ignore_ascii_case(value)) =>
        {
            record.termination = Some(termination);
        }
        "position" => record.restart(value.parse()?),
        "fen" => return Err(InputError::new("a FEN tag cannot be read; give the board in a Position tag")),
        _ => record.annotations.add_tag(Notation::Pgn, 0, &name.replace(char::is_control, ""), value),
    }
    Ok(())
}

fn read_result(record: &mut Record, result: &str) {
    record.stated_margin = stated_margin(result);
    let is_standard = result == record.stated_margin.map_or("*".to_owned(), score);
    record.annotations.pgn_result = (!is_standard).then(|| result.to_owned());
}

/// `1-0` and `0-1` name only the winner, as in chess.
fn stated_margin(result: &str) -> Option<i32> {
    margin(result).filter(|margin| is_possible(margin) && !["1-0", "0-1"].contains(&result))
}

/// The disc counts that give `margin`, such as `40-24`.
fn score(margin: i32) -> String {
    let winner = 32 + margin.abs() / 2;
    let loser = winner - margin.abs();
    if margin >= 0 { format!("{winner}-{loser}") } else { format!("{loser}-{winner}") }
}

fn is_result(word: &str) -> bool {
    ["*", "1/2-1/2"].contains(&word) || margin(word).is_some()
}

fn margin(result: &str) -> Option<i32> {
    let (black, white) = result.split_once('-')?;
    Some(i32::from(black.parse::<u8>().ok()?) - i32::from(white.parse::<u8>().ok()?))
}

fn is_possible(margin: &i32) -> bool {
    (-64..=64).contains(margin)
}

fn read_moves(record: &mut Record, mut line: &str, open_comment: &mut Option<String>) -> Result<(), InputError> {
    let comment = |record: &mut Record, text: &str| {
        record.annotations.add_comment(Notation::Pgn, record.moves().len(), text.trim())
    };
    loop {
        if let Some(begun) = open_comment {
            let Some((end, rest)) = line.split_once('}') else {
                begun.extend([line, " "]);
                return Ok(());
            };
            comment(record, &format!("{begun}{end}"));
            *open_comment = None;
            line = rest;
        }
        let (moves, rest) = line.split_at(line.find(['{', ';']).unwrap_or(line.len()));
        for word in moves.split_whitespace() {
            if !is_result(word) {
                text::play_all(record, word)?;
            } else if record.stated_margin.is_none() && record.annotations.pgn_result.is_none() {
                read_result(record, word);
            }
        }
        let Some(inside) = rest.strip_prefix('{') else {
            if let Some(text) = rest.strip_prefix(';') {
                comment(record, text);
            }
            return Ok(());
        };
        *open_comment = Some(String::new());
        line = inside;
    }
}

pub fn write(record: &Record) -> String {
    let annotations = &record.annotations;
    let original = annotations.pgn_result.clone().filter(|result| stated_margin(result) == record.stated_margin);
    let margin = record.stated_margin.filter(is_possible).or(record.margin());
    let result = original.or(margin.map(score)).unwrap_or("*".to_owned());
    let start = record.start().to_string();
    let [black, white] = &record.players;
    let standard =
        [("Event", &record.event), ("Date", &record.date), ("Black", black), ("White", white), ("Result", &result)];
    let tags = standard
        .into_iter()
        .map(|(name, value)| (name, if value.is_empty() { "?" } else { value }))
        .chain(
            TERMINATIONS
                .iter()
                .filter(|&&(_, termination)| record.termination == Some(termination))
                .map(|&(text, _)| ("Termination", text)),
        )
        .chain(annotations.tags(Notation::Pgn, 0))
        .chain((record.start() != Board::default()).then_some(("Position", &start[..])));
    let escaped = |value: &str| value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
    let mut text: String = tags.map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect();

    let comments =
        |after| annotations.comments(Notation::Pgn, after).map(|comment| format!("{{{}}}", comment.replace('}', ")")));
    let mut turns: Vec<Vec<String>> = Vec::new();
    text.extend(comments(0).map(|comment| comment + "\n"));
    for (number, &played) in (1..).zip(record.moves()) {
        if played != Move::Pass {
            turns.push(vec![played.to_string().to_uppercase()]);
        }
        if let Some(turn) = turns.last_mut() {
            turn.extend(comments(number));
        }
    }
    text.extend(
        (1..).zip(turns.chunks(2)).map(|(number, pair): (u32, _)| format!("{number}. {}\n", pair.concat().join(" "))),
    );
    text + if is_result(&result) { &result } else { "*" } + "\n"
}
