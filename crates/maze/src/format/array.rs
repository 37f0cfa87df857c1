//! The rows of a maze that is written as an array, in JSON, in Python or by numpy.

use super::error::Fault;
use super::lines::Line;
use crate::InputError;

pub struct Array<'a> {
    /// The cells of each row as they are written, with the line on which it ends.
    pub rows: Vec<(Line<'a>, Vec<&'a str>)>,
    /// Whether flat arrays stand beside the nested one, as a start or an exit may.
    pub has_others: bool,
}

impl<'a> Array<'a> {
    /// Takes the inner arrays of the one nested array or, if there is none, every array.
    pub fn new(all: &[Line<'a>]) -> Result<Self, InputError> {
        let has_commas = all.iter().any(|line| line.text.contains(','));
        let is_separator = |character: char| if has_commas { character == ',' } else { character.is_whitespace() };
        let (mut nested, mut flat) = (Vec::new(), Vec::new());
        let (mut depth, mut has_ended) = (0_usize, false);
        let mut open: Option<Vec<&str>> = None;
        for line in all {
            for part in line.text.split_inclusive(['[', ']']) {
                if let Some(cells) = &mut open {
                    let inside = part.trim_end_matches(['[', ']']).split(is_separator).map(str::trim);
                    cells.extend(inside.filter(|cell| !cell.is_empty()));
                }
                if part.ends_with('[') {
                    (depth, open) = (depth + 1, Some(Vec::new()));
                } else if part.ends_with(']') {
                    depth = depth.saturating_sub(1);
                    match open.take() {
                        Some(cells) if depth == 0 => flat.push((*line, cells)),
                        Some(_) if has_ended => return Err(line.error(Fault::SecondArray)),
                        Some(cells) => nested.push((*line, cells)),
                        None => has_ended = true,
                    }
                }
            }
        }
        if let Some(line) = all.last().filter(|_| depth > 0) {
            return Err(line.error(Fault::expected("a closing bracket", line.text)));
        }
        let has_others = !nested.is_empty() && !flat.is_empty();
        Ok(Self { rows: if nested.is_empty() { flat } else { nested }, has_others })
    }
}
