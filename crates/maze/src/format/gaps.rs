//! A maze without marks is entered and left through the gaps in its border.

use super::document::Document;
use crate::Cell;

/// The cells of the border of a grid this size, clockwise from the top left. A grid one cell wide or high has none.
fn border(width: u32, height: u32) -> Vec<Cell> {
    if width < 2 || height < 2 {
        return Vec::new();
    }
    let top = (0..width - 1).map(|x| Cell::new(x, 0));
    let right = (0..height - 1).map(|y| Cell::new(width - 1, y));
    let bottom = (1..width).rev().map(|x| Cell::new(x, height - 1));
    top.chain(right).chain(bottom).chain((1..height).rev().map(|y| Cell::new(0, y))).collect()
}

/// The middles of the two runs of `is_open` cells in a border that is mostly closed, in reading order.
pub fn two_gaps(width: u32, height: u32, is_open: impl Fn(Cell) -> bool) -> Option<[Cell; 2]> {
    let mut border = border(width, height);
    let first_closed = border.iter().position(|&cell| !is_open(cell))?;
    border.rotate_left(first_closed);
    let gaps: Vec<&[Cell]> = border.split(|&cell| !is_open(cell)).filter(|run| !run.is_empty()).collect();
    let [one, other] = gaps[..] else { return None };
    let mut middles = [one, other].map(|gap| gap[gap.len() / 2]);
    middles.sort_by_key(|cell| (cell.y, cell.x));
    (2 * (one.len() + other.len()) < border.len()).then_some(middles)
}

impl Document {
    /// Takes `gaps` for the start and the exit, if it has neither.
    pub(super) fn enter_by(&mut self, gaps: Option<[Cell; 2]>) {
        if let (None, [], Some([start, exit])) = (self.start, &self.exits[..], gaps) {
            self.notices.push(format!("the gaps in its border are taken for the start, {start}, and the exit, {exit}"));
            self.start = Some(start);
            self.exits = vec![exit];
        }
    }
}
