//! SGF, in which Othello is game 2. Only the main line of each game is read.

use super::shared::check_count;
use crate::{Board, Colour, InputError, Move, Record, Square, Termination};

/// Whether `text` is SGF. GGF begins in the same way, but names its game in words and has no further nodes.
pub fn is_sgf(text: &str) -> bool {
    let root = text.split_once("(;").map_or("", |(_, root)| root);
    let root = root.split_once(";)").map_or(root, |(first, _)| first);
    ["GM[2]", "FF[", ";B[", ";W["].iter().any(|mark| root.contains(mark)) && !root.contains("GM[Othello]")
}

/// A property's name and one of its values.
type Property<'a> = (&'a str, String);

/// Reads each game, or the error that makes it unreadable.
pub fn read(text: &str) -> Result<Vec<Result<Record, InputError>>, InputError> {
    let mut games = Vec::new();
    let mut rest = text;
    while let Some((_, tree)) = rest.split_once('(') {
        let within = |error: InputError| error.within(format_args!("game {}", games.len() + 1));
        let (properties, after) = main_line(tree).map_err(within)?;
        games.push(game(&properties).map_err(within));
        check_count(games.len())?;
        rest = after;
    }
    Ok(games)
}

/// The properties of a tree whose `(` has been read, and what follows it. The main line ends at the first `)`.
fn main_line(mut rest: &str) -> Result<(Vec<Property<'_>>, &str), InputError> {
    let cut_short = || InputError::new("it is cut short: a `(` or a `[` is never closed");
    let mut properties = Vec::new();
    let (mut depth, mut is_main, mut name) = (1, true, "");
    while depth > 0 {
        let (before, marked) = rest.split_at(rest.find(['(', ')', '[']).ok_or_else(cut_short)?);
        rest = &marked[1..];
        match marked.as_bytes()[0] {
            b'(' => depth += 1,
            b')' => (depth, is_main) = (depth - 1, false),
            _ => {
                let written = before.rsplit(';').next().unwrap_or_default().trim();
                name = if written.is_empty() { name } else { written };
                let (value, after) = value(rest).ok_or_else(cut_short)?;
                properties.extend(is_main.then_some((name, value)));
                rest = after;
            }
        }
    }
    Ok((properties, rest))
}

/// The value that `text` begins with, without its escapes, and what follows its `]`.
fn value(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut characters = text.chars();
    loop {
        match characters.next()? {
            '\\' => value.extend(characters.next()),
            ']' => return Some((value, characters.as_str())),
            character => value.push(character),
        }
    }
}

fn game(properties: &[Property<'_>]) -> Result<Record, InputError> {
    let mut record = Record::default();
    let mut set_up: Option<[u64; 2]> = None;
    let mut to_move = None;
    for (name, value) in properties {
        let value = value.trim();
        let colour = if name.ends_with('B') { Colour::Black } else { Colour::White };
        match *name {
            "GM" if value != "2" => {
                return Err(InputError::invalid(format!("it is SGF's game {value:.9}, and Othello is 2")));
            }
            "SZ" if value != "8" => return Err(InputError::invalid("only games on boards of 8 by 8 can be read")),
            "PB" | "PW" => value.clone_into(&mut record.players[colour as usize]),
            "EV" => value.clone_into(&mut record.event),
            "DT" => value.clone_into(&mut record.date),
            "RE" => read_result(&mut record, value),
            "PL" => to_move = Some(if value.eq_ignore_ascii_case("w") { Colour::White } else { Colour::Black }),
            "AB" | "AW" | "AE" if !record.moves().is_empty() => {
                return Err(InputError::invalid("discs are added or removed after the first move"));
            }
            "AB" | "AW" => {
                let Move::Place(square) = point(value)? else { continue };
                let sets = set_up.get_or_insert_default();
                sets[colour as usize] |= 1 << square.0;
                sets[colour.other() as usize] &= !(1 << square.0);
            }
            "B" | "W" => {
                if record.moves().is_empty() {
                    record.restart(start(set_up, to_move.or(set_up.map(|_| colour))));
                }
                let place = format!("move {}", record.moves().len() + 1);
                point(value).and_then(|chosen| record.play_as(colour, chosen)).map_err(|error| error.within(place))?;
            }
            _ => {}
        }
    }
    if record.moves().is_empty() {
        record.restart(start(set_up, to_move));
    }
    Ok(record)
}

fn start(set_up: Option<[u64; 2]>, to_move: Option<Colour>) -> Board {
    let board = set_up.map_or_else(Board::default, |[black, white]| Board::from_sets(black, white));
    board.with_turn(to_move.unwrap_or(Colour::Black))
}

/// A point is a square, or two letters as in Go. No point, or `tt`, is a pass.
fn point(value: &str) -> Result<Move, InputError> {
    match *value.as_bytes() {
        [] | [b't', b't'] => Ok(Move::Pass),
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Ok(Move::Place(Square(8 * (row - b'a') + column - b'a'))),
        _ => value.parse(),
    }
}

/// A result is the winner's letter, a plus, and then the margin or how the game ended.
fn read_result(record: &mut Record, result: &str) {
    let Some((winner, how)) = result.split_once('+') else { return };
    record.termination = match how.chars().next() {
        Some('R' | 'F') => Some(Termination::Resignation),
        Some('T') => Some(Termination::Timeout),
        _ => None,
    };
    let margin = how.trim_end_matches(".0").parse::<u8>().ok().filter(|&margin| margin <= 64);
    let margin = margin.map(i32::from).or(record.termination.map(|_| 64));
    record.stated_margin = margin.map(|margin| if winner == "B" { margin } else { -margin });
}
