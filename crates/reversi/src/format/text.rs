//! A position string, and a list of moves.

use common::words::quote;

use super::result::{is_result, read_result};
use crate::{Board, Colour, InputError, Move, Record};

/// Reads one square. Returns `Some(None)` for an empty one, and `None` for a character that is not a square.
fn square(character: char) -> Option<Option<Colour>> {
    match character.to_ascii_lowercase() {
        'x' | '*' | 'b' => Some(Some(Colour::Black)),
        'o' | '0' | 'w' => Some(Some(Colour::White)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}

/// `text` without the size that GGF puts before a board.
fn without_size(text: &str) -> &str {
    text.trim_start().strip_prefix("8 ").unwrap_or(text)
}

/// Whether `text` begins with five squares, which no list of moves does.
pub fn is_board(text: &str) -> bool {
    without_size(text)
        .chars()
        .filter(|character| !character.is_whitespace())
        .take(5)
        .filter(|&character| square(character).is_some())
        .count()
        == 5
}

/// The first 64 squares of `text`, with Black to move, and what follows them.
pub fn discs(text: &str) -> Result<(Board, &str), InputError> {
    let mut sets = [0; 2];
    let mut characters = text.char_indices().filter(|(_, character)| !character.is_whitespace());
    for index in 0..64 {
        let (_, character) = characters
            .next()
            .ok_or_else(|| InputError::new(format!("a board has 64 squares, and this has only {index} characters")))?;
        let disc = square(character).ok_or_else(|| {
            InputError::new(format!("square {} of the board is {character:?}, and not X, O or -", index + 1))
        })?;
        if let Some(colour) = disc {
            sets[colour as usize] |= 1 << index;
        }
    }
    Ok((Board::from_sets(sets[0], sets[1]), characters.next().map_or("", |(index, _)| &text[index..])))
}

/// A board with its side to move, and what follows them.
pub fn board(text: &str) -> Result<(Board, &str), InputError> {
    let (board, rest) = discs(without_size(text))?;
    let word = rest.get(..5).and_then(|word| word.parse().ok()).map(|colour| (colour, 5));
    let character = rest.chars().next().and_then(square).flatten().map(|colour| (colour, 1));
    let missing = || {
        InputError::new("after 64 squares comes the side to move, X or O; either it is missing, or there are not 64")
    };
    word.or(character).map(|(colour, length)| (board.with_turn(colour), &rest[length..])).ok_or_else(missing)
}

/// Appends `moves`, which may be numbered, marked with `!` or `?`, and separated by spaces or commas.
pub fn play_all(record: &mut Record, moves: &str) -> Result<(), InputError> {
    let mut rest = moves;
    loop {
        rest = rest.trim_start_matches(|character: char| character.is_whitespace() || ",!?".contains(character));
        let unnumbered = rest.trim_start_matches(|character: char| character.is_ascii_digit());
        if unnumbered.len() < rest.len() && unnumbered.starts_with(['.', ')']) {
            rest = unnumbered.trim_start_matches(['.', ')']);
            continue;
        }
        if rest.is_empty() {
            return Ok(());
        }
        let place = format_args!("move {}", record.moves().len() + 1).to_string();
        let read = |length: usize| Some((rest.get(..length)?.parse().ok()?, length));
        let unknown = || InputError::new(format!("{} is not a square from a1 to h8, or a pass", quote(rest)));
        let (next, length) = read(4)
            .filter(|_| rest[..4].trim().len() == 4)
            .or_else(|| read(2))
            .ok_or_else(|| unknown().within(&place))?;
        record.append(next).map_err(|error| error.within(place))?;
        rest = &rest[length..];
    }
}

pub fn game(text: &str) -> Result<Record, InputError> {
    let (start, moves) = if is_board(text) { board(text)? } else { (Board::default(), text) };
    // Sets of labelled positions put a score after the side to move.
    let moves = if moves.len() < text.len() && moves.trim().parse::<i8>().is_ok() { "" } else { moves };
    let mut record = Record::new(start);
    play_to_result(&mut record, moves).map(|()| record)
}

/// As [`play_all`], but a score such as `33-31` may close the moves.
pub fn play_to_result(record: &mut Record, text: &str) -> Result<(), InputError> {
    let (moves, last) = text.trim_end().rsplit_once(char::is_whitespace).unwrap_or(("", text));
    if !is_result(&as_score(last)) {
        return play_all(record, text);
    }
    play_all(record, moves).map(|()| state_result(record, last))
}

fn as_score(text: &str) -> String {
    text.trim().trim_matches(['(', ')']).replace(':', "-")
}

/// Takes `text` as the result, if it is one. People often put the winner's discs first, so a finished board is the
/// better witness.
pub fn state_result(record: &mut Record, text: &str) {
    let score = as_score(text);
    if is_result(&score) && record.margin().is_none() {
        read_result(record, &score);
    }
}

/// What follows a semicolon is a comment or OBF's scores, unless it is nothing but moves. A slip in those,
/// such as `c9`, is kept, so that it is reported.
pub fn without_comments(line: &str) -> String {
    let is_moves = |field: &str| {
        let words = field.split([' ', '\t', ',']).filter(|word| word.trim_end_matches('.').parse::<u8>().is_err());
        let characters: Vec<_> = words.flat_map(str::chars).collect();
        let is_move = |pair: &[char]| String::from_iter(pair).parse::<Move>().is_ok();
        let is_slip = |pair: &[char]| matches!(pair, [letter, digit] if letter.is_alphabetic() && digit.is_numeric());
        characters.chunks(2).next().is_some_and(is_move) && characters.chunks(2).all(|it| is_move(it) || is_slip(it))
    };
    let mut fields = line.split(['%', '#']).next().unwrap_or_default().split(';').map(str::trim);
    let first = fields.next().unwrap_or_default();
    match fields.next() {
        Some(moves) if !first.is_empty() && !moves.is_empty() && is_moves(moves) => format!("{first} {moves}"),
        _ => first.to_owned(),
    }
}

/// Whether `line` begins as a position or moves do. One that is nearly a board counts, so that its fault is reported.
pub fn begins_a_game(line: &str) -> bool {
    let unnumbered = line.trim_start_matches(|it: char| it.is_ascii_digit() || ".) ".contains(it));
    let is_numbered = line[..line.len() - unnumbered.len()].contains(['.', ')']);
    let moves = if is_numbered { unnumbered } else { line };
    let squares = line
        .chars()
        .take_while(|&it| it != ':')
        .filter(|it| !it.is_whitespace())
        .take(64)
        .filter(|&it| square(it).is_some())
        .count();
    is_board(line) || squares >= 56 || moves.get(..2).is_some_and(|first| matches!(first.parse(), Ok(Move::Place(_))))
}

/// Whether the line `next` is a further row of the board that `game` has begun, or its side to move.
pub fn continues_board(game: &str, next: &str) -> bool {
    let characters = |text: &str| without_size(text).chars().filter(|character| !character.is_whitespace()).count();
    is_board(game) && characters(game) <= 64 && characters(&without_comments(next)) < 60
}
