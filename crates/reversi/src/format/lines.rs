//! Text that is read line by line: transcripts, positions and OBF, with any words around them.

use super::prose::{self, Content, Field};
use super::shared::check_count;
use super::text;
use crate::{InputError, Record};

/// Reads one game a line. A board that is drawn over several lines continues until it has its side to move, and a line
/// of moves continues the game before it if it cannot begin one.
pub fn read(text: &str) -> Result<Vec<Record>, InputError> {
    let mut games = Games::default();
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !is_blank(line)).peekable();
    while let Some((number, line)) = lines.next() {
        match prose::content(line) {
            Content::Field(field, value) => games.describe(field, value),
            Content::Games(found) => {
                for mut game in found {
                    while let Some((_, row)) = lines.next_if(|(_, next)| text::continues_board(&game, next)) {
                        game += &format!(" {}", text::without_comments(row));
                    }
                    games.add(&game).map_err(|error| error.on_line(number))?;
                }
            }
        }
    }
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
    waiting_fields: Vec<(Field, &'a str)>,
}

impl<'a> Games<'a> {
    fn describe(&mut self, field: Field, value: &'a str) {
        self.has_fields_first |= self.records.is_empty();
        match self.records.last_mut() {
            Some(record) if !self.has_fields_first => field.set(record, value),
            _ => self.waiting_fields.push((field, value)),
        }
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
                        (*last, self.is_wrapped) = (longer, true);
                        return Ok(());
                    }
                    Err(error) if must_continue || (self.is_wrapped && fresh.is_err()) => return Err(error),
                    Err(_) => {}
                }
            }
        }
        let mut record = fresh?;
        self.waiting_fields.drain(..).for_each(|(field, value)| field.set(&mut record, value));
        self.records.push(record);
        self.is_wrapped = false;
        check_count(self.records.len())
    }
}
