//! Reading leagues and schedules: TOML, CSV, xlsx, ods, JSON and RobinX XML. Every league is read into the builder.

mod backup;
mod conventions;
mod detect;
mod draft;
mod form;
mod league;
mod names;
mod robinx;
mod schedule;
mod section;
mod settings;
mod starter;
mod team_list;
mod times;
mod xml;

use common::tables::{Column, Table};

use crate::InputError;
use crate::value::Value;
pub(crate) use conventions::{JSON_VERSION, SHEET_NAMES};
pub use draft::Draft;
pub use form::{Fields, Form, FormPlace};
pub(crate) use robinx::{MAX_COST, SCHEMES, repeated_rounds};
pub use schedule::{Listing, Successor};
pub use times::date;

fn values(table: &Table, column: &Column) -> Result<Vec<Value>, InputError> {
    Ok(table.column(column)?.into_iter().map(|cell| Value { text: cell.text, line: Some(cell.line) }).collect())
}
