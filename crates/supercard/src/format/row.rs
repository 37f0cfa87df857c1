//! One card as a file gives it: a row of a sheet, or a `[[card]]` table.

use common::tables::{Cell, Column, Table};

use super::document::Document;
use crate::InputError;

/// Each field of a card, and the column titles that are accepted for it.
pub const COLUMNS: [Column; 10] = [
    ("name", &["name", "card", "nombre", "carta"]),
    ("pow", &["pow", "power", "potencia"]),
    ("tgh", &["tgh", "toughness", "resistencia"]),
    ("spd", &["spd", "speed", "velocidad"]),
    ("cha", &["cha", "charisma", "carisma"]),
    ("category", &["category", "rarity", "tier", "categoría", "categoria", "rareza"]),
    ("level", &["level", "lvl", "nivel"]),
    ("stats", &["stats"]),
    ("move", &["move", "signature_move", "maniobra"]),
    ("arrow", &["arrow", "flecha"]),
];

pub struct Row {
    pub line: usize,
    /// The cells that are not empty, under the names of their fields.
    cells: Vec<(&'static str, Cell)>,
}

impl Row {
    /// The rows of a CSV file or a workbook. Warnings about the table are added to `notices`.
    pub fn from_table(table: &Table, notices: &mut Vec<String>) -> Result<Vec<Self>, InputError> {
        let names = &COLUMNS[0];
        table.near_misses(&COLUMNS)?;
        table.refuse_totals(names)?;
        notices.extend(table.notices(&COLUMNS)?);
        let mut rows: Vec<_> =
            table.column(names)?.iter().map(|cell| Self { line: cell.line, cells: Vec::new() }).collect();
        for column @ (field, _) in &COLUMNS {
            for (row, cell) in rows.iter_mut().zip(table.column(column)?) {
                if !cell.text.is_empty() {
                    row.cells.push((field, cell));
                }
            }
        }
        Ok(rows)
    }

    /// The `[[card]]` tables of a TOML file.
    pub fn from_toml(document: &Document<'_>) -> Result<Vec<Self>, InputError> {
        let mut rows = Vec::new();
        for item in document.items(&COLUMNS.map(|(field, _)| field))? {
            let mut cells = Vec::new();
            for entry in &item.entries {
                cells.extend(document.scalar(entry)?.map(|cell| (entry.key, cell)));
            }
            rows.push(Self { line: item.line, cells });
        }
        Ok(rows)
    }

    pub fn cell(&self, field: &str) -> Option<&Cell> {
        self.cells.iter().find(|(name, _)| *name == field).map(|(_, cell)| cell)
    }

    /// The text of `field`, which is empty if the row leaves the field out.
    pub fn text(&self, field: &str) -> &str {
        self.cell(field).map_or("", |cell| &cell.text)
    }

    /// Parses `field` if the row has it. An error gets the line of the cell.
    pub fn parsed<T>(
        &self,
        field: &str,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Result<Option<T>, InputError> {
        self.cell(field).map(|cell| parse(&cell.text).map_err(|error| error.on_line(cell.line))).transpose()
    }
}
