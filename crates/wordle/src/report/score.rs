//! The colours of one guess.

use std::fmt;

use serde::Serialize;

use crate::render::Screen;
use crate::rules::{Pattern, Row};

/// The colours that a guess gets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// The colours.
    pub feedback: Pattern,
    /// The row's [`remarks`](Row::remarks) on repeated letters.
    pub remarks: Vec<String>,
    #[serde(skip)]
    tiles: String,
}

impl Score {
    /// The report on `row`, whose tiles are drawn for `screen`.
    pub fn new(row: &Row, screen: Screen) -> Self {
        Self { feedback: row.pattern(), remarks: row.remarks(), tiles: screen.row(row) }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  {}", self.tiles, self.feedback)?;
        self.remarks.iter().try_for_each(|remark| write!(f, "\n{remark}"))
    }
}
