//! A board as text, the course of a game as SVG, and reviews as web pages.

mod graph;
mod pages;

pub use common::Style;
pub use graph::svg;
pub use pages::{review_page, study_page};

pub use crate::diagram::board;
