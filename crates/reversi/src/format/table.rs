//! A table of games, with a heading and one game in each row.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::prose::{self, Field};
use super::shared::check_count;
use super::text;
use crate::{InputError, Record};

/// The separator of `line`, if it is a heading with a column of moves.
pub fn separator(line: &str) -> Option<u8> {
    let has_moves = |separator: &u8| {
        let mut names = line.split(char::from(*separator)).map(|name| name.trim().trim_matches('"'));
        line.contains(char::from(*separator)) && names.any(prose::names_the_game)
    };
    (*b",;\t").into_iter().find(has_moves).filter(|_| !line.contains([':', '{']))
}

/// Reads the table `text`, which begins on the line `heading` of its file. Each row has a result of its own.
pub fn read(text: &str, heading: usize, separator: u8) -> Result<Vec<Result<Record, InputError>>, InputError> {
    let mut rows = Vec::new();
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).trim(Trim::All).flexible(true).has_headers(false);
    for row in reader.from_reader(text.as_bytes()).into_records() {
        let row = row.map_err(|error| InputError::new(error.to_string()))?;
        if row.iter().any(|cell| !cell.is_empty()) {
            check_count(rows.len())?;
            rows.push(row);
        }
    }
    let Some((names, rows)) = rows.split_first() else { return Ok(Vec::new()) };
    // A column named `moves` or `game` may only count or number them, so its cells decide.
    let has_games = |column: &usize| {
        prose::names_the_game(&names[*column])
            && rows.iter().any(|row| row.get(*column).is_some_and(text::begins_a_game))
    };
    let columns: Vec<usize> = (0..names.len()).filter(has_games).collect();
    if columns.is_empty() {
        return Err(InputError::at(Some(heading), "no column of this table has moves, such as f5d6c3"));
    }
    let fields: Vec<_> = names.iter().map(Field::named).collect();
    let game = |row: &StringRecord| {
        if row.len() > names.len() && row.iter().skip(names.len()).any(|cell| !cell.is_empty()) {
            return Err(InputError::new("this row has more cells than the heading; put its moves in quotes"));
        }
        let is_name = |field: &Option<Field>| field.is_some_and(|field| !matches!(field, Field::Remark));
        if fields
            .iter()
            .zip(row)
            .any(|(field, cell)| is_name(field) && cell.contains('\n') && cell.lines().any(prose::has_game))
        {
            return Err(InputError::new("a quote is opened in this row and not closed"));
        }
        // A set-up and its moves may each have a column.
        let mut cells: Vec<&str> = columns.iter().filter_map(|&column| row.get(column)).collect();
        cells.sort_by_key(|cell| !text::is_board(cell));
        let mut record = text::game(&cells.join(" "))?;
        fields.iter().zip(row).for_each(|(field, cell)| field.iter().for_each(|field| field.set(&mut record, cell)));
        Ok(record)
    };
    let line = |row: &StringRecord| heading - 1 + row.position().map_or(1, |position| position.line() as usize);
    Ok(rows.iter().map(|row| game(row).map_err(|error| error.on_line(line(row)))).collect())
}
