//! Games in JSON: Othello Quest's, and any other object that has `moves`.

use serde_json::Value;

use super::shared::check_count;
use super::text;
use crate::{Board, InputError, Record, Termination};

/// The margin that stands for a game that was won without being played out.
const FORFEIT: i32 = 64;

/// The JSON that `text` is, after the numbers and colons with which Othello Quest's server frames a message.
pub fn body(text: &str) -> Option<&str> {
    let body = text.trim_start_matches(|it: char| it.is_whitespace() || it.is_ascii_digit() || it == ':');
    let inside = body.trim_start_matches(|it: char| it == '[' || it.is_whitespace());
    let is_object = inside.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    (is_object || (body.starts_with('[') && inside.starts_with('"'))).then_some(body)
}

/// Reads every game in one JSON value, or in several that follow each other.
pub fn read(text: &str) -> Result<Vec<Result<Record, InputError>>, InputError> {
    let mut games = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
        let value = value.map_err(|error| InputError::new(format!("this JSON is cut short or damaged: {error}")))?;
        let mut open = vec![&value];
        while let Some(value) = open.pop() {
            let place = if value["position"].is_object() { &value["position"] } else { value };
            let is_bare_list =
                value.as_array().and_then(|list| list.first()?.as_str()).is_some_and(text::begins_a_game);
            if place["moves"].is_array() || place["moves"].is_string() || is_bare_list {
                let number = games.len() + 1;
                games.push(game(value, place).map_err(|error| error.within(format_args!("game {number}"))));
                check_count(games.len())?;
            } else if let Some(odd) = value.as_array().and_then(|list| entry_without_moves(list)) {
                return Err(InputError::new(format!("entry {} of the list of games has no `moves`", odd + 1)));
            } else {
                open.extend(value.as_array().into_iter().flatten().rev());
                open.extend(value.as_object().into_iter().flat_map(|object| object.values().rev()));
            }
        }
    }
    Ok(games)
}

/// In a list of games, the place of an object that is none.
fn entry_without_moves(list: &[Value]) -> Option<usize> {
    let has_moves = |entry: &Value| !entry["moves"].is_null();
    let is_odd = |entry: &Value| entry.is_object() && !has_moves(entry) && !has_moves(&entry["position"]);
    list.iter().position(is_odd).filter(|_| list.iter().any(has_moves))
}

/// `place` is the part of `game` that has the start and the moves.
fn game(game: &Value, place: &Value) -> Result<Record, InputError> {
    if place["size"].as_u64().is_some_and(|size| size != 8) {
        return Err(InputError::invalid("only games on boards of 8 by 8 can be read"));
    }
    let mut record = match ["startPos", "start"].iter().map(|key| &place[key]).find(|start| !start.is_null()) {
        None => Record::new(Board::default()),
        Some(Value::String(start)) => text::game(start).map_err(|error| error.within("the start"))?,
        Some(_) => return Err(InputError::new("the start is neither a position nor moves")),
    };
    let moves = if game.is_array() { game } else { &place["moves"] };
    for entry in moves.as_array().map_or(std::slice::from_ref(moves), Vec::as_slice) {
        match (entry.as_str().or(entry["m"].as_str()).or(entry["move"].as_str()), entry["s"].as_str()) {
            (Some("-"), _) => text::play_all(&mut record, "pass")?,
            (Some(written), _) => text::play_all(&mut record, written)?,
            (None, Some(_)) => {}
            (None, None) => {
                let (number, entry) = (record.moves().len() + 1, common::words::quote(&entry.to_string()));
                return Err(InputError::new(format!("move {number}: {entry} is not a square from a1 to h8")));
            }
        }
        entry["s"].as_str().into_iter().for_each(|status| read_status(&mut record, status));
    }
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let name = |index: usize, key| text(game["players"][index].get("name").unwrap_or(&game[key]));
    record.players = [name(0, "black"), name(1, "white")];
    record.date = text(&game["created"]).split('T').next().unwrap_or_default().to_owned();
    text::state_result(&mut record, &text(&game["result"]));
    Ok(record)
}

/// A status such as `LOSE:RESIGN` speaks of the side to move.
fn read_status(record: &mut Record, status: &str) {
    let (sign, reason) = match status.split_once(':') {
        Some(("LOSE", reason)) => (-1, reason),
        Some(("WIN", reason)) => (1, reason),
        _ => return,
    };
    if record.margin().is_none() {
        record.stated_margin = Some(sign * record.board().to_move().sign() * FORFEIT);
        record.termination =
            Some(if reason.starts_with("TIME") { Termination::Timeout } else { Termination::Resignation });
    }
}
