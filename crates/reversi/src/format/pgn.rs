//! PGN for Othello. Passes are left out, so a move's place in its pair does not tell its colour. A
//! game that begins elsewhere has its board in the tag `Position` or `FEN`.

use super::result::{is_possible, is_result, read_result, score, stated_margin};
use super::shared::check_count;
use super::{fen, text};
use crate::annotations::Notation;
use crate::{Board, InputError, Move, Record, Termination};

/// Values of the tag `Termination`.
const TERMINATIONS: [(&str, Termination); 3] = [
    ("resignation", Termination::Resignation),
    ("time forfeit", Termination::Timeout),
    ("agreement", Termination::Agreement),
];

/// Reads the games of `text`, which begins on the line `first` of its file.
pub fn read(text: &str, first: usize) -> Result<Vec<Record>, InputError> {
    let mut records = Vec::<Record>::new();
    let mut reader = Reader::default();
    for (number, line) in (first..).zip(text.lines().map(str::trim)) {
        if (line.starts_with(['%', '#']) || line.is_empty()) && reader.aside.is_none() {
            continue;
        }
        // A comment that runs on into the next game's tags would swallow that game.
        if reader.aside.is_some() && ["[Event \"", "[Black \"", "[White \""].iter().any(|tag| line.starts_with(tag)) {
            break;
        }
        let is_tag = line.starts_with('[') && reader.aside.is_none();
        let repeats_event = line.starts_with("[Event ") && records.last().is_some_and(|last| !last.event.is_empty());
        if records.is_empty() || (is_tag && (!reader.is_in_tags || repeats_event)) {
            records.push(Record::default());
            reader = Reader::default();
        }
        check_count(records.len())?;
        let Some(record) = records.last_mut() else { continue };
        let done = if is_tag { reader.tags(record, line) } else { reader.moves(record, line) };
        done.map_err(|error| error.moved_to(number))?;
    }
    match reader.aside {
        Some(Aside { depth: 0, .. }) => Err(InputError::new("a comment is opened with `{` and never closed")),
        Some(_) => Err(InputError::new("a variation is opened with `(` and never closed")),
        None => Ok(records),
    }
}

/// What carries over from one line of a game to the next.
#[derive(Default)]
struct Reader {
    is_in_tags: bool,
    aside: Option<Aside>,
    /// The other way to read a FEN tag. It is taken if the moves are legal only there.
    mirrored_start: Option<Board>,
}

/// A comment or a variation that is still open. Both are kept as comments.
#[derive(Default)]
struct Aside {
    text: String,
    /// The number of open variations.
    depth: usize,
    is_in_comment: bool,
}

impl Aside {
    /// Takes in `line`, and returns the rest of it if this closes there.
    fn extend<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        for (index, character) in line.char_indices() {
            match character {
                '{' | '}' => self.is_in_comment = character == '{',
                '(' if !self.is_in_comment => self.depth += 1,
                ')' if !self.is_in_comment => self.depth -= 1,
                _ => {}
            }
            self.text.push(character);
            if self.depth == 0 && !self.is_in_comment {
                return Some(&line[index + 1..]);
            }
        }
        self.text.push(' ');
        None
    }
}

impl Reader {
    /// A line may have several tags, and moves after them.
    fn tags(&mut self, record: &mut Record, mut line: &str) -> Result<(), InputError> {
        while let Some(tag) = line.trim_start().strip_prefix('[') {
            let parts = tag.split_once('"').and_then(|(name, rest)| Some((name.trim(), tag_value(rest)?)));
            let (name, (value, rest)) = parts.ok_or(InputError::new("a tag is written [Name \"value\"]"))?;
            if name.eq_ignore_ascii_case("fen") && value.contains('/') {
                let [start, mirrored] = fen::boards(&value)?;
                record.restart(start);
                self.mirrored_start = Some(mirrored);
            } else {
                read_tag(record, name, &value)?;
            }
            line = rest;
        }
        self.moves(record, line)?;
        self.is_in_tags = line.trim().is_empty();
        Ok(())
    }

    fn moves(&mut self, record: &mut Record, mut line: &str) -> Result<(), InputError> {
        self.is_in_tags = false;
        loop {
            if let Some(aside) = &mut self.aside {
                let Some(rest) = aside.extend(line) else { return Ok(()) };
                let braced = aside.text.strip_prefix('{').and_then(|text| text.strip_suffix('}'));
                add_comment(record, braced.unwrap_or(&aside.text));
                (self.aside, line) = (None, rest);
            }
            let (moves, rest) = line.split_at(line.find(['{', '(', ';']).unwrap_or(line.len()));
            moves.split_whitespace().try_for_each(|word| self.word(record, word))?;
            if rest.is_empty() || rest.starts_with(';') {
                rest.strip_prefix(';').into_iter().for_each(|text| add_comment(record, text));
                return Ok(());
            }
            (self.aside, line) = (Some(Aside::default()), rest);
        }
    }

    fn word(&mut self, record: &mut Record, word: &str) -> Result<(), InputError> {
        if is_result(word) {
            if record.stated_margin.is_none() && record.annotations.pgn_result.is_none() {
                read_result(record, word);
            }
            return Ok(());
        }
        let is_glyph = |glyph: &str| glyph.chars().all(|it| "!?$".contains(it) || it.is_ascii_digit());
        let glyph_begins = word.find(['!', '?', '$']).filter(|&at| is_glyph(&word[at..]));
        let (moves, glyph) = word.split_at(glyph_begins.unwrap_or(word.len()));
        let before = self.mirrored_start.map(|start| (start, record.transcript()));
        if let Err(error) = text::play_all(record, moves) {
            let Some((start, transcript)) = before else { return Err(error) };
            self.mirrored_start = None;
            record.restart(start);
            text::play_all(record, &(transcript + " " + moves)).map_err(|_| error)?;
        }
        if !glyph.is_empty() {
            add_comment(record, glyph);
        }
        Ok(())
    }
}

fn add_comment(record: &mut Record, text: &str) {
    record.annotations.add_comment(Notation::Pgn, record.moves().len(), text.trim());
}

/// The value that `text` begins with, without its escapes, and what follows the tag.
fn tag_value(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut characters = text.chars();
    loop {
        match characters.next()? {
            '\\' if characters.as_str().starts_with(['\\', '"']) && characters.as_str() != "\"]" => {
                value.extend(characters.next())
            }
            '"' if let Some(rest) = characters.as_str().trim_start().strip_prefix(']') => return Some((value, rest)),
            character => value.push(character),
        }
    }
}

fn read_tag(record: &mut Record, name: &str, value: &str) -> Result<(), InputError> {
    match name.to_lowercase().as_str() {
        "event" | "date" | "black" | "white" | "result" | "position" | "fen" if value == "?" => {}
        "event" => value.clone_into(&mut record.event),
        "date" => value.clone_into(&mut record.date),
        "black" => value.clone_into(&mut record.players[0]),
        "white" => value.clone_into(&mut record.players[1]),
        "result" => read_result(record, value),
        "termination"
            if let Some(&(_, termination)) = TERMINATIONS.iter().find(|(text, _)| text.eq_ignore_ascii_case(value)) =>
        {
            record.termination = Some(termination);
        }
        "position" | "fen" => record.restart(text::game(value)?.board()),
        _ => record.annotations.add_tag(Notation::Pgn, 0, &name.replace(char::is_control, ""), value),
    }
    Ok(())
}

pub fn write(record: &Record) -> String {
    let annotations = &record.annotations;
    let original = annotations.pgn_result.clone().filter(|result| stated_margin(result) == record.stated_margin);
    let margin = record.stated_margin.filter(is_possible).or(record.margin());
    let result = original.or(margin.map(score)).unwrap_or("*".to_owned());
    let start = record.start().to_string();
    let [black, white] = &record.players;
    let standard =
        [("Event", &record.event), ("Date", &record.date), ("Black", black), ("White", white), ("Result", &result)];
    let tags = standard
        .into_iter()
        .map(|(name, value)| (name, if value.is_empty() { "?" } else { value }))
        .chain(
            TERMINATIONS
                .iter()
                .filter(|&&(_, termination)| record.termination == Some(termination))
                .map(|&(text, _)| ("Termination", text)),
        )
        .chain(annotations.tags(Notation::Pgn, 0))
        .chain((record.start() != Board::default()).then_some(("Position", &start[..])));
    let escaped = |value: &str| value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
    let mut text: String = tags.map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect();

    let comments = |after| annotations.remarks(after).map(|comment| format!("{{{}}}", comment.replace('}', ")")));
    let mut turns: Vec<Vec<String>> = Vec::new();
    text.extend(comments(0).map(|comment| comment + "\n"));
    for (number, &played) in (1..).zip(record.moves()) {
        if played != Move::Pass {
            turns.push(vec![played.to_string().to_uppercase()]);
        }
        if let Some(turn) = turns.last_mut() {
            turn.extend(comments(number));
        }
    }
    text.extend(
        (1..).zip(turns.chunks(2)).map(|(number, pair): (u32, _)| format!("{number}. {}\n", pair.concat().join(" "))),
    );
    text + if is_result(&result) { &result } else { "*" } + "\n"
}
