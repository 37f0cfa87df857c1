//! Maps as the course's referee has them, in Python: a list of rows such as `[HC.EMPTY, HC.GUARD_S]`, the northernmost
//! first, or a dictionary from `(x, y)` to such contents. Any other code may stand around it.

use std::collections::HashMap;

use common::words::{excerpt, suggestion};

use crate::{Cell, Content, Facing, InputError, Map, Pose};

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// What follows `HC.`.
    Constant(&'a str),
    Number(usize),
    Word,
    Mark(char),
}

/// A token and its line.
type Placed<'a> = (Token<'a>, usize);
type Rows<'a> = Vec<Vec<(&'a str, usize)>>;

fn name_of(content: Content) -> String {
    match content {
        Content::Empty => "EMPTY".to_owned(),
        Content::Wall => "WALL".to_owned(),
        Content::Target => "TARGET".to_owned(),
        Content::Suit => "SUIT".to_owned(),
        Content::Wire => "PIANO_WIRE".to_owned(),
        Content::Guard(looks) => format!("GUARD_{}", Facing::letter(looks)),
        Content::Civilian(looks) => format!("CIVIL_{}", Facing::letter(looks)),
    }
}

/// The tokens without comments and commas. Python prints a constant as `<HC.EMPTY: 1>`, which is one token.
fn tokens(text: &str) -> Vec<Placed<'_>> {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_' || character == '.';
    let mut tokens = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let mut rest = text.split('#').next().unwrap_or_default();
        while let Some(first) = rest.chars().next() {
            let is_printed = rest.starts_with("<HC.");
            let end = match rest.find(|character| if is_printed { character == '>' } else { !is_in_word(character) }) {
                Some(0) => first.len_utf8(),
                Some(end) => end + usize::from(is_printed),
                None => rest.len(),
            };
            let (word, after) = rest.split_at(end);
            let token = match word.split_once("HC.") {
                Some((_, name)) => Token::Constant(name.split(':').next().unwrap_or(name)),
                None if is_in_word(first) => word.parse().map_or(Token::Word, Token::Number),
                None => Token::Mark(first),
            };
            tokens.extend((first != ',' && !first.is_whitespace()).then_some((token, line)));
            rest = after;
        }
    }
    tokens
}

pub fn read(text: &str, start: Pose) -> Result<Map, InputError> {
    let tokens = tokens(text);
    let mut worlds: Vec<(usize, Rows<'_>)> = Vec::new();
    for (at, &(_, line)) in tokens.iter().enumerate() {
        let rows = match tokens[at..] {
            [(Token::Mark('['), _), (Token::Mark('['), _), (Token::Constant(_), _), ..] => list(&tokens[at + 1..])?,
            [
                (Token::Mark('{'), _),
                (Token::Mark('('), _),
                (Token::Number(_), _),
                _,
                _,
                _,
                (Token::Constant(_), _),
                ..,
            ] => dictionary(&tokens[at + 1..], line)?,
            _ => continue,
        };
        if let Some((first, _)) = worlds.first() {
            return Err(InputError::invalid(format!("this is a second map, after that of line {first}; keep one"))
                .on_line(line));
        }
        worlds.push((line, rows));
    }
    let (line, rows) =
        worlds.pop().ok_or(InputError::new("it has no list of rows, such as `[[HC.EMPTY, HC.WALL]]`"))?;
    let width = rows[0].len();
    Map::check_size(width, rows.len()).map_err(|error| error.on_line(line))?;
    let names: HashMap<String, Content> = Content::all().map(|content| (name_of(content), content)).collect();
    let content = |&(name, line): &(&str, usize)| {
        names.get(name).copied().ok_or_else(|| {
            let known: Vec<String> = Content::all().map(name_of).collect();
            let hint = suggestion(name, known.iter().map(String::as_str));
            InputError::unknown_name(format!("`HC.{}` is not a cell{hint}", excerpt(name))).on_line(line)
        })
    };
    let mut contents: Vec<Vec<Content>> = Vec::new();
    for row in rows.iter().rev() {
        if row.len() != width {
            let message = format!("this row has {} cells, and the first has {width}", row.len());
            return Err(InputError::new(message).on_line(row.first().map_or(line, |&(_, line)| line)));
        }
        contents.push(row.iter().map(content).collect::<Result<_, _>>()?);
    }
    Map::new(width, rows.len(), start, |Cell { x, y }| contents[y][x])
}

/// The rows up to the bracket that closes their list.
fn list<'a>(tokens: &[Placed<'a>]) -> Result<Rows<'a>, InputError> {
    let mut rows: Rows<'a> = Vec::new();
    let mut row = None;
    for &(token, line) in tokens {
        match (token, &mut row) {
            (Token::Mark('['), None) => row = Some(Vec::new()),
            (Token::Constant(name), Some(row)) => row.push((name, line)),
            (Token::Mark(']'), Some(_)) => rows.extend(row.take()),
            (Token::Mark(']'), None) => return Ok(rows),
            _ => {
                return Err(
                    InputError::new("a map's list may hold only rows of cells such as `HC.EMPTY`").on_line(line)
                );
            }
        }
    }
    Err(InputError::new("the list of rows is not closed"))
}

/// The same from entries such as `(0, 0): HC.EMPTY`.
fn dictionary<'a>(mut tokens: &[Placed<'a>], line: usize) -> Result<Rows<'a>, InputError> {
    use Token::{Constant, Mark, Number};
    let mut cells = HashMap::new();
    while let [
        (Mark('('), _),
        (Number(x), _),
        (Number(y), _),
        (Mark(')'), _),
        (Mark(':'), _),
        (Constant(name), line),
        ..,
    ] = *tokens
    {
        cells.insert((x, y), (name, line));
        tokens = &tokens[6..];
    }
    if tokens.first().is_none_or(|&(token, _)| token != Mark('}')) {
        let line = tokens.first().map_or(line, |&(_, line)| line);
        return Err(
            InputError::new("a map's dictionary may hold only entries such as `(0, 0): HC.EMPTY`").on_line(line)
        );
    }
    let width = cells.keys().map(|&(x, _)| x.saturating_add(1)).max().unwrap_or(0);
    let height = cells.keys().map(|&(_, y)| y.saturating_add(1)).max().unwrap_or(0);
    Map::check_size(width, height).map_err(|error| error.on_line(line))?;
    let cell = |x, y| {
        cells
            .get(&(x, y))
            .copied()
            .ok_or_else(|| InputError::new(format!("the cell ({x}, {y}) is missing")).on_line(line))
    };
    (0..height).rev().map(|y| (0..width).map(|x| cell(x, y)).collect()).collect()
}
