//! Rows with one character for each cell, as in the text format and in MovingAI maps.

use super::error::Fault;
use super::lines::Line;
use crate::{Grid, InputError, Terrain};

/// The characters that a format uses for cells.
pub struct Alphabet {
    /// The terrain that each byte stands for.
    terrain: [Option<Terrain>; 256],
    /// A description of the characters, for error messages.
    legend: &'static str,
}

impl Alphabet {
    /// Letters are accepted in either case.
    pub fn new(characters: impl IntoIterator<Item = (u8, Terrain)>, legend: &'static str) -> Self {
        let mut table = [None; 256];
        for (character, terrain) in characters {
            table[usize::from(character)] = Some(terrain);
            table[usize::from(character.to_ascii_lowercase())] = Some(terrain);
        }
        Self { terrain: table, legend }
    }

    /// Reads `rows`, each of which must have `width` cells, where `source_of_width` says in an error
    /// message where that width came from.
    pub fn read<'a>(
        &self,
        rows: impl Iterator<Item = Line<'a>>,
        width: usize,
        source_of_width: &'static str,
    ) -> Result<Grid, InputError> {
        let mut cells = Vec::new();
        for (height, row) in (1..).zip(rows) {
            self.check(row)?;
            if row.text.len() != width {
                return Err(row.error(Fault::RaggedRow { found: row.text.len(), expected: width, source_of_width }));
            }
            Grid::area(width as u64, height).map_err(|error| row.error(Fault::Rules(error)))?;
            cells.extend(
                row.text.bytes().map(|character| self.terrain[usize::from(character)].unwrap_or(Terrain::WALL)),
            );
        }
        Ok(Grid::from_rows(width, cells).map_err(Fault::Rules)?)
    }

    /// Rejects the first unknown character. The alphabet is ASCII, so its byte offset is also its column.
    fn check(&self, row: Line<'_>) -> Result<(), InputError> {
        let Some(position) = row.text.bytes().position(|character| self.terrain[usize::from(character)].is_none())
        else {
            return Ok(());
        };
        let fault = match row.text[position..].chars().next() {
            Some(character) if !character.is_whitespace() => Fault::UnknownCharacter { character, legend: self.legend },
            _ => Fault::SpaceInRow,
        };
        Err(row.error_at(position, fault))
    }
}

/// The rows of `grid`, each followed by a line feed.
pub fn write(grid: &Grid, character: impl Fn(Terrain) -> u8) -> Vec<u8> {
    grid.rows().flat_map(|row| row.iter().map(|&terrain| character(terrain)).chain([b'\n'])).collect()
}
