//! What the agent believes of a cell, and on what grounds.

use crate::{Cell, Content};

/// Why a cell is believed to hold what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Basis {
    /// Hitman saw it.
    Seen,
    /// It is proved from what he saw, heard and paid.
    Deduced,
    /// It is the likeliest content, or follows only if the map has one target, suit and wire.
    Guessed,
}

impl Basis {
    /// `seen`, `deduced` or `guessed`.
    pub fn name(self) -> &'static str {
        ["seen", "deduced", "guessed"][self as usize]
    }
}

/// What is believed of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The cell.
    pub cell: Cell,
    /// What it is believed to hold.
    pub content: Content,
    /// Why.
    pub basis: Basis,
    /// After how many actions that was first believed.
    pub since: usize,
}
