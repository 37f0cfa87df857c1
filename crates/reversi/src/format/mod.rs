//! Reading and writing positions and games: position strings, OBF, transcripts, PGN, GGF and WTHOR. SGF,
//! Othello Quest's JSON, tables of games, and moves in a message or a link are read too.
//!
//! A board is 64 characters, row by row from a1: `X`, `*` or `B` for black, `O`, `0` or `W` for white, and `-` or `.`
//! for empty, in any letter case and with any spaces. The side to move follows, and then perhaps moves. Moves may be
//! numbered, and forced passes may be left out.
//!
//! ```
//! use reversi::format::{self, Format};
//!
//! let games = format::read("1. F5 D6 2. C3")?;
//! assert_eq!(format::write(&games, Format::Transcript), "f5d6c3\n");
//! # Ok::<(), reversi::InputError>(())
//! ```

mod detect;
mod fen;
mod ggf;
mod json;
mod kinds;
mod lines;
mod losses;
mod pgn;
mod prose;
mod result;
mod sgf;
mod shared;
mod table;
mod text;
mod wthor;

use std::str::FromStr;

use common::words::{numbered_lines, quote};

pub use crate::envelope::is_learnt_file;
use crate::{Board, Colour, InputError, Record};
pub use detect::{is_inline_game, is_wthor};
pub use kinds::Format;
pub use losses::losses;
pub(crate) use shared::sanitised;
pub use wthor::{read_wthor, read_wthor_names};

/// Writes `records` as text.
pub fn write(records: &[Record], format: Format) -> String {
    let write = |record: &Record| match format {
        Format::Transcript if record.start() == Board::default() && !record.moves().is_empty() => record.transcript(),
        Format::Transcript => format!("{} {}", record.start(), record.transcript()).trim_end().to_owned(),
        Format::Obf => format!("{};", record.board()),
        Format::Pgn => pgn::write(record),
        Format::Ggf => ggf::write(record),
    };
    records.iter().map(|record| write(record) + "\n").collect()
}

/// Reads any of the text formats, which it recognises from the contents. A position is a game without moves.
///
/// # Errors
/// The first error in the text, with its line. A text with no game, or with more than a million, is an error too.
pub fn read(text: &str) -> Result<Vec<Record>, InputError> {
    read_each(text)?.into_iter().collect()
}

/// As [`read`], but each game in GGF, SGF, JSON or a table has a result of its own, so that one on another size of board does not spoil a whole
/// archive.
///
/// # Errors
/// As [`read`], for the other formats.
pub fn read_each(text: &str) -> Result<Vec<Result<Record, InputError>>, InputError> {
    // A chat puts a fence around what is pasted. The opening one is passed over like any other words.
    let text = text.trim_end().trim_end_matches("```");
    let is_content = |(_, line): &(usize, &str)| !line.is_empty() && !line.starts_with(['%', '#']);
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(is_content);
    // The words of a message may stand above a file that was pasted into it.
    let is_opening = |(_, line): &(usize, &str)| {
        is_tag(line)
            || line.starts_with('{')
            || json::body(line).is_some()
            || table::separator(line).is_some()
            || prose::has_game(line)
    };
    let (number, first) = lines.find(is_opening).unwrap_or((1, ""));
    let from_first = &text[text.split_inclusive('\n').take(number - 1).map(str::len).sum()..];
    let all_right = |records: Vec<Record>| records.into_iter().map(Ok).collect();
    let is_annotated = |line: &str| {
        line.split([';', '%', '#']).next().is_some_and(|moves| moves.contains(['{', '$']) || moves.contains("..."))
    };
    let records = if let Some(body) = json::body(text).or_else(|| json::body(from_first)) {
        json::read(body)?
    } else if is_tag(first) || (first.starts_with("1.") && is_annotated(first)) {
        all_right(pgn::read(from_first, number)?)
    } else if prose::is_bracketed(first) && sgf::is_sgf(from_first) {
        sgf::read(from_first)?
    } else if prose::is_bracketed(first) {
        ggf::read(from_first, number)?
    } else if let Some(separator) = table::separator(first) {
        table::read(from_first, number, separator)?
    } else {
        all_right(lines::read(text)?)
    };
    match records.len() {
        0 if text.contains("://") => {
            Err(InputError::new("there is no position or game in it; a link is read only if it spells out the moves"))
        }
        0 => Err(InputError::new("there is no position or game in it")),
        _ => Ok(records),
    }
}

/// Whether `line` begins with a PGN tag.
fn is_tag(line: &str) -> bool {
    line.strip_prefix('[').is_some_and(|tag| tag.split(']').next().is_some_and(|inside| inside.contains('"')))
}

/// Reads the tournament's state file: eight lines of `B`, `W` and `.`, with no side to move.
///
/// # Errors
/// If it is not such a board.
pub fn read_state(text: &str, to_move: Colour) -> Result<Board, InputError> {
    let mut rows = numbered_lines(text);
    if let Some((line, row)) =
        rows.find(|(_, row)| row.chars().filter(|character| !character.is_whitespace()).count() % 8 != 0)
    {
        return Err(InputError::at(Some(line), format!("a row has 8 squares, and this is {}", quote(row))));
    }
    match text::discs(text)? {
        (board, rest) if rest.trim().is_empty() => Ok(board.with_turn(to_move)),
        _ => Err(InputError::new("a board has 64 squares, and this one has more")),
    }
}

impl FromStr for Record {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match <[Self; 1]>::try_from(read(text)?) {
            Ok([record]) => Ok(record),
            Err(all) => Err(InputError::new(format!("one position or game is needed, and there are {}", all.len()))),
        }
    }
}

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(text.parse::<Record>()?.board())
    }
}
