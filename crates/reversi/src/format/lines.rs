//! Text that is read line by line: transcripts, positions and OBF, with any words around them.

use common::words::quote;

use super::prose::{self, Content, Field};
use super::shared::check_count;
use super::text;
use crate::{InputError, Record};

/// Reads one game a line. A board that is drawn over several lines continues until it has its side to move, and a line
/// of moves continues the game before it if it cannot begin one.
pub fn read(text: &str) -> Result<Vec<Record>, InputError> {
    let mut games = Games::default();
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !is_blank(line)).peekable();
    let mut previous = 0;
    let mut has_linked_game = false;
    let mut bare_link = None;
    while let Some((number, line)) = lines.next() {
        if number > previous + 1 {
            games.end_paragraph();
        }
        previous = number;
        let added = match prose::content(line) {
            Content::Field(field, value) => {
                games.describe(field, value);
                continue;
            }
            Content::Game(mut game) => {
                while let Some((row_number, row)) = lines.next_if(|(_, next)| text::continues_board(&game, next)) {
                    game += &format!(" {}", text::without_comments(row));
                    previous = row_number;
                }
                games.add(&game)
            }
            Content::Mentions(found) => {
                for link in line.split_whitespace().filter(|word| word.contains("://")) {
                    if prose::has_game(link) {
                        has_linked_game = true;
                    } else {
                        bare_link.get_or_insert((number, link));
                    }
                }
                found.iter().try_for_each(|game| games.add_mentioned(game))
            }
        };
        added.map_err(|error| error.on_line(number))?;
    }
    // Beside written moves a link is mostly an app's signature, but among links to games it is one more game.
    if let Some((number, link)) = bare_link.filter(|_| has_linked_game) {
        let advice = "paste its moves, or begin its line with # to pass over it";
        return Err(InputError::at(Some(number), format!("the link {} spells out no moves; {advice}", quote(link))));
    }
    games.has_fields_first = false;
    games.end_paragraph();
    Ok(games.records)
}

fn is_blank(line: &str) -> bool {
    line.is_empty() || line.starts_with(['%', '#', ';'])
}

#[derive(Default)]
struct Games<'a> {
    records: Vec<Record>,
    /// Whether the last game took several lines. Then a line that could also begin a game is taken to continue it.
    is_wrapped: bool,
    /// Whether names and dates stand before their game, which is so if the first of them does.
    has_fields_first: bool,
    /// Whether the last game is in the paragraph that is being read.
    is_adjacent: bool,
    waiting_fields: Vec<(Field, &'a str)>,
}

impl<'a> Games<'a> {
    fn describe(&mut self, field: Field, value: &'a str) {
        self.has_fields_first |= self.records.is_empty();
        let follows_its_game =
            !self.has_fields_first || (matches!(field, Field::Result) && self.waiting_fields.is_empty());
        match self.records.last_mut() {
            Some(record) if self.is_adjacent && follows_its_game => field.set(record, value),
            _ => self.waiting_fields.push((field, value)),
        }
    }

    /// Fields that have a paragraph to themselves are the last game's, unless fields stand first.
    fn end_paragraph(&mut self) {
        self.is_adjacent = false;
        if let Some(record) = self.records.last_mut().filter(|_| !self.has_fields_first) {
            self.waiting_fields.drain(..).for_each(|(field, value)| field.set(record, value));
        }
    }

    /// Moves in a sentence may be advice and not play, so they continue no game that has moves of its own.
    fn add_mentioned(&mut self, game: &str) -> Result<(), InputError> {
        if self.records.last().is_none_or(|last| last.moves().is_empty()) {
            return self.add(game);
        }
        let advice = "to continue the game, give the moves a line of their own; to pass over a line, begin it with #";
        self.push(text::game(game).map_err(|error| InputError::of_kind(error.kind(), format!("{error}; {advice}")))?)
    }

    fn add(&mut self, game: &str) -> Result<(), InputError> {
        let number = game.split_once('.').and_then(|(number, _)| number.parse::<u32>().ok());
        let fresh = text::game(game);
        if let Some(last) = self.records.last_mut().filter(|_| !text::is_board(game) && number != Some(1)) {
            let must_continue = number.is_some();
            if must_continue || self.is_wrapped || fresh.is_err() {
                let mut longer = last.clone();
                match text::play_to_result(&mut longer, game) {
                    Ok(()) => {
                        *last = longer;
                        self.is_wrapped = true;
                        self.is_adjacent = true;
                        return Ok(());
                    }
                    Err(error) if must_continue || (self.is_wrapped && fresh.is_err()) => return Err(error),
                    Err(_) => {}
                }
            }
        }
        self.push(fresh?)
    }

    fn push(&mut self, mut record: Record) -> Result<(), InputError> {
        self.waiting_fields.drain(..).for_each(|(field, value)| field.set(&mut record, value));
        self.records.push(record);
        self.is_wrapped = false;
        self.is_adjacent = true;
        check_count(self.records.len())
    }
}
