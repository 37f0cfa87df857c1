//! Reading leagues and schedules: TOML, CSV, xlsx, ods, JSON and RobinX XML. Every league is read into the builder.

mod backup;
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

pub use draft::Draft;
pub use form::{Fields, Form, FormPlace};
pub use schedule::{Listing, Successor};
pub use times::date;

use common::tables::{Column, Table};

use crate::InputError;
use crate::value::Value;

fn values(table: &Table, column: &Column) -> Result<Vec<Value>, InputError> {
    Ok(table.column(column)?.into_iter().map(|cell| Value { text: cell.text, line: Some(cell.line) }).collect())
}
pub(crate) use robinx::{MAX_COST, SCHEMES, repeated_rounds};
