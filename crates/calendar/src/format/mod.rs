//! Reading leagues and schedules: TOML, CSV, xlsx, JSON and RobinX XML.

mod league;
mod robinx;
mod schedule;
mod starter;
mod team_list;
mod xml;

pub use schedule::Listing;

use common::tables::{Column, Table};

use crate::InputError;
use crate::draft::section::Value;

fn values(table: &Table, column: &Column) -> Result<Vec<Value>, InputError> {
    Ok(table.column(column)?.into_iter().map(|cell| Value { text: cell.text, line: Some(cell.line) }).collect())
}
