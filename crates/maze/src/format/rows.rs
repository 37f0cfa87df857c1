//! Rows with one character for each cell, as in the text format and in MovingAI maps.

use super::error::Fault;
use super::lines::Line;
use crate::rules::Code;
use crate::{Cell, Grid, InputError, Terrain};

/// The characters that a format uses for cells.
pub struct Alphabet {
    /// The terrain that each byte stands for.
    terrain: [Option<Terrain>; 256],
    /// A description of the characters, for error messages.
    legend: &'static str,
}

impl Alphabet {
    /// Letters are accepted in either case. A later meaning of a character replaces an earlier one.
    pub fn new(characters: impl IntoIterator<Item = (u8, Terrain)>, legend: &'static str) -> Self {
        let mut table = [None; 256];
        for (character, terrain) in characters {
            table[usize::from(character.to_ascii_uppercase())] = Some(terrain);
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
        let mut characters = Vec::new();
        for (height, row) in (1..).zip(rows) {
            self.check(row)?;
            if row.text.len() != width {
                return Err(row.error(Fault::RaggedRow { found: row.text.len(), expected: width, source_of_width }));
            }
            Grid::area(width as u64, height).map_err(|error| row.error(Fault::Rules(error)))?;
            characters.extend(row.text.bytes());
        }
        let terrain = |character: u8| self.terrain[usize::from(character)].unwrap_or(Terrain::WALL);
        let grid = if self.terrain.iter().flatten().all(|&terrain| Code::of(terrain).terrain().is_some()) {
            let codes = self.terrain.map(|terrain| terrain.map_or(Code::WALL, Code::of));
            Grid::from_codes(width, characters.into_iter().map(|character| codes[usize::from(character)]).collect())
        } else {
            let height = characters.len().checked_div(width).unwrap_or(0);
            Grid::from_fn(width as u32, height as u32, |Cell { x, y }| {
                terrain(characters[y as usize * width + x as usize])
            })
        };
        Ok(grid.map_err(Fault::Rules)?)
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
    let mut terrains = grid.terrains().map(character);
    let mut text = Vec::with_capacity(grid.codes().len() + grid.height() as usize);
    for _ in 0..grid.height() {
        text.extend(terrains.by_ref().take(grid.width() as usize).chain([b'\n']));
    }
    text
}
