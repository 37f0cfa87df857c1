//! Finds the moves in a line of other text, such as a message, a link or an app's shared game.

use super::text;
use crate::{Board, Move};

/// Names under which an app gives the game itself.
const GAME_FIELDS: [&str; 10] =
    ["setup", "set_up", "moves", "game", "transcript", "sequence", "record", "kifu", "position", "board"];
/// Single squares in a sentence are a game only if there are this many in a row.
const MIN_SPACED_MOVES: usize = 3;
/// A link's identifier may look like a few squares, but not like this many.
const MIN_MOVES_OF_ANY_LINK: usize = 10;

/// What a line holds.
pub enum Content<'a> {
    /// Something about a game, such as `Black: Ann`.
    Field(Field, &'a str),
    /// A position or moves, which the line is given over to.
    Game(String),
    /// The stretches of moves in a sentence or a link. There are none in a line of plain words.
    Mentions(Vec<String>),
}

#[derive(Clone, Copy)]
pub enum Field {
    Black,
    White,
    Event,
    Date,
    Result,
    /// Free text, which may mention moves.
    Remark,
}

impl Field {
    /// The field that a line or a column of this `name` has.
    pub fn named(name: &str) -> Option<Self> {
        match common::words::setting_key(name).replace('_', "").as_str() {
            "black" | "blackplayer" | "playerblack" | "blackname" => Some(Self::Black),
            "white" | "whiteplayer" | "playerwhite" | "whitename" => Some(Self::White),
            "event" | "tournament" => Some(Self::Event),
            "date" | "year" => Some(Self::Date),
            "result" => Some(Self::Result),
            "notes" | "note" | "comment" | "id" | "opening" => Some(Self::Remark),
            _ => None,
        }
    }

    pub fn set(self, record: &mut crate::Record, value: &str) {
        let field = match self {
            Self::Black => &mut record.players[0],
            Self::White => &mut record.players[1],
            Self::Event => &mut record.event,
            Self::Date => &mut record.date,
            Self::Result => return text::state_result(record, value),
            Self::Remark => return,
        };
        value.trim().clone_into(field);
    }
}

/// Whether a field or a column of this `name` has the game itself.
pub fn names_the_game(name: &str) -> bool {
    let key = common::words::setting_key(name);
    GAME_FIELDS.contains(&key.as_str()) || key.ends_with("moves") || key.starts_with("move_")
}

pub fn content(line: &str) -> Content<'_> {
    let whole = |game: &str| Content::Game(text::without_comments(game));
    match line.split_once([':', '：']) {
        _ if text::begins_a_game(line) => whole(line),
        // A game in another format is an error here, and must not be passed over.
        _ if is_bracketed(line) => Content::Game(line.to_owned()),
        Some((name, value)) if let Some(field) = Field::named(name) => Content::Field(field, value),
        Some((name, value)) if names_the_game(name) && text::begins_a_game(value.trim()) => whole(value),
        _ => Content::Mentions(runs_of_moves(line)),
    }
}

pub fn has_game(line: &str) -> bool {
    match content(line) {
        Content::Field(..) => false,
        Content::Game(_) => true,
        Content::Mentions(games) => !games.is_empty(),
    }
}

/// Whether `line` has a game in GGF or SGF, or a damaged one.
pub fn is_bracketed(line: &str) -> bool {
    line.contains("(;") || (line.contains("];)") || line.contains("]W["))
}

fn squares(word: &str) -> usize {
    word.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])).count()
}

/// Each stretch of `line` that is meant as moves. A slip in one is kept, so that it is reported and not dropped.
fn runs_of_moves(line: &str) -> Vec<String> {
    let is_link = line.contains("://");
    let decoded = line.replace("%20", " ").replace("%2C", " ").replace("%3D", "=");
    let words: Vec<&str> = decoded
        .split(|character: char| !character.is_ascii_alphanumeric())
        .filter(|word| word.contains(|character: char| character.is_ascii_alphabetic()))
        .collect();
    let is_square = |word: &&str| word.len() == 2 && squares(word) == 1;
    if let Some(first) = words.windows(MIN_SPACED_MOVES).position(|run| run.iter().all(is_square)) {
        let could_be_square = |word: &&str| word.len() == 2 && word.ends_with(|it: char| it.is_ascii_digit());
        let last = words.iter().rposition(could_be_square).unwrap_or(first);
        let first = words[..first].iter().rposition(|word| !could_be_square(word)).map_or(0, |before| before + 1);
        return vec![words[first..=last].join(" ")];
    }
    let opens = |word: &str| word[..2].parse::<Move>().is_ok_and(|first| Board::default().play(first).is_ok());
    let is_moves = |word: &&str| {
        let squares = squares(word);
        squares >= 2 && 3 * squares >= word.len() && (!is_link || squares >= MIN_MOVES_OF_ANY_LINK || opens(word))
    };
    words.into_iter().filter(is_moves).map(str::to_owned).collect()
}
