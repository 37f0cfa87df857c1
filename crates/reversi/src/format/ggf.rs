//! GGF: a game is `(;`, properties such as `B[f5/eval/seconds]`, and `;)`. Passes are written out.

use super::shared::{check_count, sanitised};
use super::text;
use crate::annotations::{GGF_COMMENT, Notation};
use crate::{Colour, InputError, Move, Record, Termination};

/// What follows the margin in `RE`.
const FLAGS: [(&str, Termination); 3] =
    [(":r", Termination::Resignation), (":t", Termination::Timeout), (":s", Termination::Agreement)];

/// The greatest margin, which servers also give to the winner of a game that was not played out.
const MAX_MARGIN: i32 = 64;

/// After this many unreadable games in a row, the rest of the text is skipped.
const MAX_CONSECUTIVE_ERRORS: usize = 1000;

/// Reads each game, or the error that makes it unreadable. `text` begins on this `line` of its file.
pub fn read(text: &str, mut line: usize) -> Result<Vec<Result<Record, InputError>>, InputError> {
    let mut records = Vec::new();
    let mut rest = text;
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
                Err(InputError::new(format!("a game begins with `(;`, and this is {}", common::words::quote(rest))))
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
            "RE" => read_result(&mut record, value.trim()),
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
            key => {
                let after = if key == "TY" { 0 } else { record.moves().len() };
                record.annotations.add_tag(Notation::Ggf, after, key, &value.replace(char::is_control, " "));
            }
        }
        rest = after;
    }
}

/// The value of `RE`, as far as a [`Record`] can hold it.
struct StatedResult {
    /// Black's margin, rounded to whole discs.
    margin: Option<i32>,
    termination: Option<Termination>,
    /// Whether those two say all that the text did.
    is_lossless: bool,
}

impl StatedResult {
    fn parse(text: &str) -> Self {
        let (number, flag) = text.split_at(text.find(':').unwrap_or(text.len()));
        let exact = number.trim().parse::<f64>().ok().filter(|margin| margin.abs() <= MAX_MARGIN.into());
        let termination =
            FLAGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(flag)).map(|&(_, termination)| termination);
        let is_whole = exact.map_or(["", "?"].contains(&number), |margin| margin.fract() == 0.0);
        Self {
            margin: exact.map(|margin| margin.round() as i32),
            termination,
            is_lossless: is_whole && (flag.is_empty() || termination.is_some()),
        }
    }
}

fn read_result(record: &mut Record, text: &str) {
    let text = text.replace(char::is_control, " ");
    let result = StatedResult::parse(&text);
    record.stated_margin = result.margin;
    record.termination = result.termination;
    record.annotations.ggf_result = (!result.is_lossless).then_some(text);
}

/// Whether PGN named a winner, or a draw, against the finished board, and gave no reason such as a loss on time.
pub fn is_overruled(record: &Record) -> bool {
    let signs = record.annotations.winner_only().zip(record.margin().map(i32::signum));
    record.stated_margin.is_none()
        && record.termination.is_none()
        && signs.is_some_and(|(stated, on_board)| stated != on_board)
}

/// The value of `RE`.
fn write_result(record: &Record) -> String {
    // A program may have changed the record's result since it was read.
    if let Some(original) = &record.annotations.ggf_result
        && let StatedResult { margin, termination, .. } = StatedResult::parse(original)
        && margin == record.stated_margin
        && termination == record.termination
    {
        return original.clone();
    }
    let mut margin = record.stated_margin.or(record.margin());
    let mut termination = record.termination;
    // GGF cannot name a winner without a margin, so a game that was decided off the board gets that of a forfeit.
    if let Some(sign) = record.annotations.winner_only().filter(|_| record.stated_margin.is_none())
        && margin.map(i32::signum) != Some(sign)
        && !is_overruled(record)
    {
        margin = Some(sign * MAX_MARGIN);
        termination = termination.or(Some(if sign == 0 { Termination::Agreement } else { Termination::Resignation }));
    }
    let flag = FLAGS.iter().find(|&&(_, known)| termination == Some(known)).map_or("", |(flag, _)| flag);
    margin.map_or("?".to_owned(), |margin| format!("{margin:+}.000")) + flag
}

pub fn write(record: &Record) -> String {
    let [event, date, black, white] =
        [&record.event, &record.date, &record.players[0], &record.players[1]].map(|text| sanitised(text));
    let result = write_result(record);
    let discs = record.start().squares_as_text(['*', 'O', '-']);
    let side = ['*', 'O'][record.start().to_move() as usize];
    let tags_after = |moves| -> String {
        let tags = record.annotations.tags(Notation::Ggf, moves);
        let of_pgn = record.annotations.comments(Notation::Pgn, moves).map(|text| (GGF_COMMENT, text));
        // GGF has no escapes, so a bracket in a comment of PGN would end its value.
        let of_pgn = of_pgn.map(|(key, text)| format!("{key}[{}]", text.replace('[', "(").replace(']', ")")));
        tags.map(|(key, value)| format!("{key}[{value}]")).chain(of_pgn).collect()
    };
    let mut others = tags_after(0);
    if record.annotations.tags(Notation::Ggf, 0).all(|(key, _)| key != "TY") {
        others += "TY[8]";
    }
    let turns = (1..).zip(record.turns()).map(|(number, (board, played))| {
        let side = if board.to_move() == Colour::Black { 'B' } else { 'W' };
        let evaluation_and_time: String = record.annotations.comments(Notation::Ggf, number).collect();
        format!("{side}[{}{evaluation_and_time}]{}", played.to_ggf(), tags_after(number))
    });
    format!(
        "(;GM[Othello]PC[{event}]DT[{date}]PB[{black}]PW[{white}]{others}RE[{result}]BO[8 {discs} {side}]{};)",
        turns.collect::<String>()
    )
}
