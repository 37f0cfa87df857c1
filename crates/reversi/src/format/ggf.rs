//! GGF: a game is `(;`, properties such as `B[f5/eval/seconds]`, and `;)`. Passes are written out.

use super::{Format, plain, text};
use crate::{Colour, InputError, Move, Record, Termination};

/// What follows the margin in `RE`.
const FLAGS: [(&str, Termination); 2] = [(":r", Termination::Resignation), (":t", Termination::Timeout)];

/// After this many faults running, the text is not taken for games any longer.
const MOST_FAULTS: usize = 1000;

/// Each game or, for one that cannot be read, its fault.
pub fn read(text: &str) -> Result<Vec<Result<Record, InputError>>, InputError> {
    let (mut records, mut rest) = (Vec::new(), text);
    let (mut line, mut counted_to) = (1, 0);
    // An archive puts a count before its games.
    let is_filler = |sign: char| sign.is_whitespace() || sign.is_ascii_digit();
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
        let is_hopeless = records.len() >= MOST_FAULTS
            && read.is_err()
            && records[records.len() - MOST_FAULTS..].iter().all(Result::is_err);
        records.push(read.map(|(record, _)| record).map_err(|error| error.moved_to(line)));
        super::check_count(records.len())?;
        rest = if is_hopeless { "" } else { after };
    }
}

fn game(mut rest: &str) -> Result<(Record, &str), InputError> {
    let mut record = Record::default();
    loop {
        if let Some(after) = rest.trim_start().strip_prefix(";)") {
            return Ok((record, after));
        }
        let property = rest.split_once('[').and_then(|(key, tail)| Some((key.trim(), tail.split_once(']')?)));
        let property = property.filter(|(key, _)| key.chars().all(|sign| sign.is_ascii_alphanumeric()));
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
                record.termination =
                    FLAGS.iter().find(|(flag, _)| value.trim().to_lowercase().ends_with(flag)).map(|&(_, how)| how);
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
                if !value.trim_start_matches(|sign: char| sign.is_alphabetic() || sign == ' ').starts_with('8') =>
            {
                return Err(InputError::new("only boards of 8 by 8 can be read"));
            }
            "TY" if value.contains('a') => {
                return Err(InputError::new("this is anti-Othello, in which the fewest discs win"));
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
                if let Some(at) = value.find('/').filter(|_| record.moves().len() >= number) {
                    record.annotations.add_comment(Format::Ggf, record.moves().len(), &value[at..]);
                }
            }
            key => record.annotations.add_tag(Format::Ggf, key, &value.replace(char::is_control, " ")),
        }
        rest = after;
    }
}

pub fn write(record: &Record) -> String {
    let [event, date, black, white] =
        [&record.event, &record.date, &record.players[0], &record.players[1]].map(|text| plain(text));
    let flag = FLAGS.iter().find(|&&(_, how)| record.termination == Some(how)).map_or("", |(flag, _)| flag);
    let result = record.stated_margin.or(record.margin()).map_or("?".to_owned(), |margin| format!("{margin:+}.000"));
    let (discs, side) = (record.start().spelt(['*', 'O', '-']), ['*', 'O'][record.start().to_move() as usize]);
    let kind = record.annotations.tags(Format::Ggf).all(|(key, _)| key != "TY").then_some(("TY", "8"));
    let others: String =
        record.annotations.tags(Format::Ggf).chain(kind).map(|(key, value)| format!("{key}[{value}]")).collect();
    let turns = (1..).zip(record.turns()).map(|(number, (board, played))| {
        let side = if board.to_move() == Colour::Black { 'B' } else { 'W' };
        let figures: String = record.annotations.comments(Format::Ggf, number).collect();
        format!("{side}[{}{figures}]", crate::protocol::shouted(played))
    });
    format!(
        "(;GM[Othello]PC[{event}]DT[{date}]PB[{black}]PW[{white}]{others}RE[{result}{flag}]BO[8 {discs} {side}]{};)",
        turns.collect::<String>()
    )
}
