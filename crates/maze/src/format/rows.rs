//! Rows of signs, one a cell, which both the text format and MovingAI maps are made of.

use super::{Fault, InputError, Line};
use crate::{Grid, Terrain};

/// A format's signs.
pub struct Signs {
    /// By byte, the terrain that it stands for.
    terrain: [Option<Terrain>; 256],
    legend: &'static str,
}

impl Signs {
    /// Letters stand for the same in either case.
    pub fn new(signs: impl IntoIterator<Item = (u8, Terrain)>, legend: &'static str) -> Self {
        let mut table = [None; 256];
        for (sign, terrain) in signs {
            table[usize::from(sign)] = Some(terrain);
            table[usize::from(sign.to_ascii_lowercase())] = Some(terrain);
        }
        Self { terrain: table, legend }
    }

    /// Reads `rows`, each of which must have `width` cells, as `source_of_width` says.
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
            cells.extend(row.text.bytes().map(|sign| self.terrain[usize::from(sign)].unwrap_or(Terrain::WALL)));
        }
        Ok(Grid::from_rows(width, cells).map_err(Fault::Rules)?)
    }

    /// All signs are ASCII, so up to the first fault a byte is a character.
    fn check(&self, row: Line<'_>) -> Result<(), InputError> {
        let Some(position) = row.text.bytes().position(|sign| self.terrain[usize::from(sign)].is_none()) else {
            return Ok(());
        };
        let fault = match row.text[position..].chars().next() {
            Some(sign) if !sign.is_whitespace() => Fault::UnknownSign { sign, legend: self.legend },
            _ => Fault::SpaceInRow,
        };
        Err(row.error_at(position, fault))
    }
}

/// The rows of `grid`, each followed by a line feed.
pub fn write(grid: &Grid, sign: impl Fn(Terrain) -> u8) -> Vec<u8> {
    grid.rows().flat_map(|row| row.iter().map(|&terrain| sign(terrain)).chain([b'\n'])).collect()
}
