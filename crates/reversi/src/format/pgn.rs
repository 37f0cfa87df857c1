//! PGN for Othello. Passes are left out, so a move's place in its pair does not tell its colour. A
//! game that begins elsewhere has its board in the tag `Position`.

use super::{plain, text};
use crate::{Board, InputError, Move, Record};

pub fn read(text: &str) -> Result<Vec<Record>, InputError> {
    let (mut records, mut is_in_tags, mut is_in_comment) = (Vec::<Record>::new(), false, false);
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.starts_with(['%', '#'])) {
        let is_tag = line.starts_with('[') && !is_in_comment;
        let begins_game = is_tag
            && (!is_in_tags
                || line.starts_with("[Event ") && records.last().is_some_and(|last| !last.event.is_empty()));
        records.extend(begins_game.then(Record::default));
        super::check_count(records.len())?;
        is_in_tags = is_tag || (is_in_tags && line.is_empty());
        let Some(record) = records.last_mut() else { continue };
        let done = if is_tag {
            read_tags(record, line, &mut is_in_tags, &mut is_in_comment)
        } else {
            read_moves(record, line, &mut is_in_comment)
        };
        done.map_err(|error| error.moved_to(number))?;
    }
    if is_in_comment { Err(InputError::new("a comment is opened with `{` and never closed")) } else { Ok(records) }
}

/// A line may have several tags, and moves after them.
fn read_tags(
    record: &mut Record,
    mut line: &str,
    is_in_tags: &mut bool,
    is_in_comment: &mut bool,
) -> Result<(), InputError> {
    while let Some(tag) = line.trim_start().strip_prefix('[') {
        let parts = tag
            .split_once('"')
            .and_then(|(name, rest)| Some((name, rest.split_once("\"]").or(rest.split_once("\" ]"))?)));
        let (name, (value, rest)) = parts.ok_or(InputError::new("a tag is written [Name \"value\"]"))?;
        read_tag(record, &name.trim().to_lowercase(), value)?;
        line = rest;
    }
    *is_in_tags = line.trim().is_empty();
    read_moves(record, line, is_in_comment)
}

fn read_tag(record: &mut Record, name: &str, value: &str) -> Result<(), InputError> {
    match name {
        _ if value == "?" => {}
        "event" => value.clone_into(&mut record.event),
        "date" => value.clone_into(&mut record.date),
        "black" | "white" => value.clone_into(&mut record.players[usize::from(name == "white")]),
        "result" => {
            record.stated_margin =
                margin(value).filter(|margin| is_possible(margin) && !["1-0", "0-1"].contains(&value))
        }
        "position" => record.restart(value.parse()?),
        "fen" => return Err(InputError::new("a FEN tag cannot be read; give the board in a Position tag")),
        _ => {}
    }
    Ok(())
}

fn margin(result: &str) -> Option<i32> {
    let (black, white) = result.split_once('-')?;
    Some(i32::from(black.parse::<u8>().ok()?) - i32::from(white.parse::<u8>().ok()?))
}

fn is_possible(margin: &i32) -> bool {
    (-64..=64).contains(margin)
}

fn read_moves(record: &mut Record, line: &str, is_in_comment: &mut bool) -> Result<(), InputError> {
    let is_kept =
        |&sign: &char| !std::mem::replace(is_in_comment, sign == '{' || (*is_in_comment && sign != '}')) && sign != '{';
    let line: String = line.chars().filter(is_kept).collect();
    let is_result = |word: &&str| ["*", "1/2-1/2"].contains(word) || margin(word).is_some();
    line.split(';')
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .filter(|word| !is_result(word))
        .try_for_each(|word| text::play_all(record, word))
}

pub fn write(record: &Record) -> String {
    let result = record.margin().or(record.stated_margin.filter(is_possible)).map_or("*".to_owned(), |margin| {
        let (winner, loser) = (32 + margin.abs() / 2, 32 + margin.abs() / 2 - margin.abs());
        if margin >= 0 { format!("{winner}-{loser}") } else { format!("{loser}-{winner}") }
    });
    let start = (record.start() != Board::default()).then(|| ("Position", record.start().to_string()));
    let [black, white] = record.players.clone();
    let tags = [
        ("Event", record.event.clone()),
        ("Date", record.date.clone()),
        ("Black", black),
        ("White", white),
        ("Result", result.clone()),
    ];
    let tag = |(name, value): (&str, String)| {
        format!("[{name} \"{}\"]\n", if value.is_empty() { "?".to_owned() } else { plain(&value) })
    };
    let squares: Vec<_> = record
        .moves()
        .iter()
        .filter(|&&played| played != Move::Pass)
        .map(|played| played.to_string().to_uppercase())
        .collect();
    let pairs = (1..).zip(squares.chunks(2)).map(|(number, pair): (u32, _)| format!("{number}. {}\n", pair.join(" ")));
    tags.into_iter().chain(start).map(tag).chain(pairs).collect::<String>() + &result + "\n"
}
