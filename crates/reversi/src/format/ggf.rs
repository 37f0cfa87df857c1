//! GGF: a game is `(;`, properties such as `B[f5/eval/seconds]`, and `;)`. Passes are written out.

use super::shared::{check_count, sanitised};
use super::text;
use crate::annotations::Notation;
use crate::{Colour, InputError, Move, Record, Termination};

/// What follows the margin in `RE`.
const FLAGS: [(&str, Termination); 2] = [(":r", Termination::Resignation), (":t", Termination::Timeout)];

/// After this many unreadable games in a row, the rest of the text is skipped.
const MAX_CONSECUTIVE_ERRORS: usize = 1000;

/// Reads each game, or the error that makes it unreadable.
pub fn read(text: &str) -> Result<Vec<Result<Record, InputError>>, InputError> {
    let mut records = Vec::new();
    let mut rest = text;
    let mut line = 1;
    let mut counted_to = 0;
    // An archive puts a count before its games.
    let is_filler = |character: char| character.is_whitespace() || character.is_ascii_digit();
    loop {
        rest = rest.trim_start_matches(is_filler);
        let read = match rest.strip_prefix("(;") {
            _ if rest.is_empty() => return Ok(records),
            _ if rest.starts_with(['%', '#']) => {
                rest = rest.split_once('\n').map_or("", |(_, next)| next);
                continue;
            }
            Some(inside) => game(inside),
            None => {
                Err(InputError::new(format!("a game begins with `(;`, and this is `{}`", common::words::excerpt(rest))))
            }
        };
        let after =
            read.as_ref().map_or_else(|_| rest.split_once(";)").map_or("", |(_, after)| after), |&(_, after)| after);
        line += text[counted_to..text.len() - rest.len()].matches('\n').count();
        counted_to = text.len() - rest.len();
        let is_hopeless = records.len() >= MAX_CONSECUTIVE_ERRORS
            && read.is_err()
            && records[records.len() - MAX_CONSECUTIVE_ERRORS..].iter().all(Result::is_err);
        records.push(read.map(|(record, _)| record).map_err(|error| error.moved_to(line)));
        check_count(records.len())?;
        rest = if is_hopeless { "" } else { after };
    }
}

/// Reads the properties that follow a `(;`. Returns the game, and the text after its `;)`.
fn game(mut rest: &str) -> Result<(Record, &str), InputError> {
    let mut record = Record::default();
    loop {
        if let Some(after) = rest.trim_start().strip_prefix(";)") {
            return Ok((record, after));
        }
        let property = rest.split_once('[').and_then(|(key, tail)| Some((key.trim(), tail.split_once(']')?)));
        let property = property.filter(|(key, _)| key.chars().all(|character| character.is_ascii_alphanumeric()));
        let (key, (value, after)) = property
            .ok_or(InputError::new("the game is cut short or damaged: here comes neither KEY[value] nor `;)`"))?;
        let number = record.moves().len() + 1;
        match key.to_ascii_uppercase().as_str() {
            "PB" => value.clone_into(&mut record.players[0]),
            "PW" => value.clone_into(&mut record.players[1]),
            "PC" => value.clone_into(&mut record.event),
            "DT" => value.clone_into(&mut record.date),
            "GM" => {}
            "RE" => {
                record.termination = FLAGS
                    .iter()
                    .find(|(flag, _)| value.trim().to_lowercase().ends_with(flag))
                    .map(|&(_, termination)| termination);
                record.stated_margin = value
                    .split(':')
                    .next()
                    .unwrap_or_default()
                    .parse::<f64>()
                    .ok()
                    .filter(|margin| margin.abs() <= 64.0)
                    .map(|margin| margin.round() as i32)
            }
            "TY" if ["", "8"].contains(&value.trim()) => {}
            "TY" | "BO"
                if !value
                    .trim_start_matches(|character: char| character.is_alphabetic() || character == ' ')
                    .starts_with('8') =>
            {
                return Err(InputError::invalid("only boards of 8 by 8 can be read"));
            }
            "TY" if value.contains('a') => {
                return Err(InputError::invalid("this is anti-Othello, in which the fewest discs win"));
            }
            "BO" => record.restart(text::board(value.trim_start().trim_start_matches('8'))?.0),
            side @ ("B" | "W") => {
                let played = value.split('/').next().unwrap_or_default().parse().and_then(|played: Move| {
                    // Servers may write a last pass after the end.
                    if played == Move::Pass && record.margin().is_some() {
                        Ok(())
                    } else {
                        record.play_as(side.parse()?, played)
                    }
                });
                played.map_err(|error| error.within(format_args!("move {number}")))?;
                if let Some(index) = value.find('/').filter(|_| record.moves().len() >= number) {
                    record.annotations.add_comment(Notation::Ggf, record.moves().len(), &value[index..]);
                }
            }
            key => record.annotations.add_tag(Notation::Ggf, key, &value.replace(char::is_control, " ")),
        }
        rest = after;
    }
}

pub fn write(record: &Record) -> String {
    let [event, date, black, white] =
        [&record.event, &record.date, &record.players[0], &record.players[1]].map(|text| sanitised(text));
    let flag =
        FLAGS.iter().find(|&&(_, termination)| record.termination == Some(termination)).map_or("", |(flag, _)| flag);
    let result = record.stated_margin.or(record.margin()).map_or("?".to_owned(), |margin| format!("{margin:+}.000"));
    let discs = record.start().squares_as_text(['*', 'O', '-']);
    let side = ['*', 'O'][record.start().to_move() as usize];
    let kind = record.annotations.tags(Notation::Ggf).all(|(key, _)| key != "TY").then_some(("TY", "8"));
    let others: String =
        record.annotations.tags(Notation::Ggf).chain(kind).map(|(key, value)| format!("{key}[{value}]")).collect();
    let turns = (1..).zip(record.turns()).map(|(number, (board, played))| {
        let side = if board.to_move() == Colour::Black { 'B' } else { 'W' };
        let evaluation_and_time: String = record.annotations.comments(Notation::Ggf, number).collect();
        format!("{side}[{}{evaluation_and_time}]", played.to_ggf())
    });
    format!(
        "(;GM[Othello]PC[{event}]DT[{date}]PB[{black}]PW[{white}]{others}RE[{result}{flag}]BO[8 {discs} {side}]{};)",
        turns.collect::<String>()
    )
}
