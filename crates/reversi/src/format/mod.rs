//! Positions and games in files: position strings, OBF, transcripts, PGN, GGF and WTHOR.
//!
//! A board is 64 signs from a1, row by row: `X`, `*` or `B` for black, `O`, `0` or `W` for white, and
//! `-` or `.` for empty, in any case and with any spaces. The side to move follows, and then perhaps
//! moves. Moves may have numbers between them, and forced passes may be left out.

mod ggf;
mod pgn;
mod text;
mod wthor;

use std::str::FromStr;

use crate::{Board, Colour, InputError, Record};
pub use wthor::{read_wthor, read_wthor_names};

/// Eight times the games of the whole WTHOR archive.
const MOST_GAMES: usize = 1_000_000;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A game a line: its moves, after its first board if that is not the usual one.
    Transcript,
    /// The last position of each game, one a line.
    Obf,
    /// Tags and numbered moves.
    Pgn,
    /// The format of game servers and NBoard.
    Ggf,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Transcript, Self::Obf, Self::Pgn, Self::Ggf];

    /// The ending of its files.
    pub fn extension(self) -> &'static str {
        ["txt", "obf", "pgn", "ggf"][self as usize]
    }
}

/// What a file says of a game beyond the fields of a [`Record`]. It is written back in the same format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotations {
    format: Option<Format>,
    tags: Vec<(String, String)>,
    /// Each with the number of moves and passes before it. In GGF, a move's evaluation and time.
    pub comments: Vec<(usize, String)>,
    /// As PGN gave it, which may name only the winner.
    pub result: Option<String>,
}

impl Annotations {
    fn add_tag(&mut self, format: Format, name: &str, value: &str) {
        self.format = Some(format);
        self.tags.push((name.to_owned(), value.to_owned()));
    }

    fn add_comment(&mut self, format: Format, after: usize, text: &str) {
        self.format = Some(format);
        self.comments.push((after, text.replace(char::is_control, " ")));
    }

    fn tags(&self, format: Format) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().filter(move |_| self.format == Some(format)).map(|(name, value)| (&name[..], &value[..]))
    }

    fn comments(&self, format: Format, after: usize) -> impl Iterator<Item = &str> {
        self.comments
            .iter()
            .filter(move |&&(at, _)| at == after && self.format == Some(format))
            .map(|(_, text)| &text[..])
    }
}

/// `records` as text.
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

/// Reads any of the text formats. A position is a game without moves.
///
/// # Errors
/// The first fault, with its line; or if `text` has no game, or more than a million.
pub fn read(text: &str) -> Result<Vec<Record>, InputError> {
    read_each(text)?.into_iter().collect()
}

/// As [`read`], but a GGF game that cannot be read, such as one on another board, spoils only itself.
///
/// # Errors
/// As [`read`], for the other formats.
pub fn read_each(text: &str) -> Result<Vec<Result<Record, InputError>>, InputError> {
    let first =
        text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with(['%', '#'])).unwrap_or_default();
    let records = match () {
        () if first.starts_with('[') => pgn::read(text)?.into_iter().map(Ok).collect(),
        () if first.contains("(;") => ggf::read(text)?,
        () => text::read(text)?.into_iter().map(Ok).collect(),
    };
    if records.is_empty() { Err(InputError::new("there is no position or game in it")) } else { Ok(records) }
}

/// Reads the tournament's state file: eight lines of `B`, `W` and `.`, with no side to move.
///
/// # Errors
/// If it is not such a board.
pub fn read_state(text: &str, to_move: Colour) -> Result<Board, InputError> {
    let rows = (1..).zip(text.lines()).filter(|(_, row)| !row.trim().is_empty());
    if let Some((line, row)) =
        rows.clone().find(|(_, row)| row.chars().filter(|sign| !sign.is_whitespace()).count() % 8 != 0)
    {
        return Err(InputError::at(
            Some(line),
            format!("a row has 8 squares, and this is `{}`", common::words::excerpt(row)),
        ));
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

fn check_count(games: usize) -> Result<(), InputError> {
    if games > MOST_GAMES { Err(InputError::new("it has more than 1,000,000 games; split it")) } else { Ok(()) }
}

/// A name without what would end its field or its line.
pub(crate) fn plain(name: &str) -> String {
    name.replace(|sign: char| sign.is_control() || "[]\"\\".contains(sign), " ")
}
