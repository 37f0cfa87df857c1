//! The lines of a file, with their positions for error messages.

use super::error::Fault;
use crate::InputError;

/// A line that is not blank, without the spaces around it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// The number of characters that were trimmed from its front.
    pub indent: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn error(&self, fault: Fault) -> InputError {
        InputError::from(fault).on_line(self.number)
    }

    /// An error at the character `position` of the trimmed text, from 0.
    pub fn error_at(&self, position: usize, fault: Fault) -> InputError {
        InputError::from(fault).placed(self.number, self.indent + position + 1)
    }
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines()).filter_map(|(number, raw)| {
        let text = raw.trim();
        (!text.is_empty()).then(|| Line {
            number,
            indent: raw.chars().take_while(|character| character.is_whitespace()).count(),
            text,
        })
    })
}
