//! Reading files of cards and of rules.

mod cards;
mod document;
mod row;
mod rules;

pub use cards::{Figures, Reading, Source};
pub use rules::RULES;
