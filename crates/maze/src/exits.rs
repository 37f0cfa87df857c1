//! The exits of a query: the goal test, and the distance to the nearest.

use crate::Cell;
use crate::metric::Metric;

/// Up to this many exits are simply looked through.
pub const FEW: usize = 8;

/// Many exits are kept sorted, in about √n runs with a bounding box each, most of which a question
/// can skip.
#[derive(Debug, Default)]
pub struct Exits {
    cells: Vec<Cell>,
    run_length: usize,
    boxes: Vec<(Cell, Cell)>,
}

impl Exits {
    pub fn refill(&mut self, cells: impl Iterator<Item = Cell>) {
        self.cells.clear();
        self.cells.extend(cells);
        self.boxes.clear();
        if self.cells.len() > FEW {
            self.cells.sort_unstable();
            self.run_length = self.cells.len().isqrt();
            self.boxes.extend(self.cells.chunks(self.run_length).map(|run| {
                let (top, bottom) =
                    run.iter().fold((u32::MAX, 0), |(top, bottom), cell| (top.min(cell.y), bottom.max(cell.y)));
                (Cell::new(run[0].x, top), Cell::new(run[run.len() - 1].x, bottom))
            }));
        }
    }

    #[inline(always)]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        match self.cells[..] {
            [only] => only == cell,
            _ if self.boxes.is_empty() => self.cells.contains(&cell),
            _ => self.cells.binary_search(&cell).is_ok(),
        }
    }

    /// The price of open ground to the nearest exit; `None` if there is no exit.
    #[inline(always)]
    pub fn estimate<M: Metric>(&self, from: Cell) -> Option<M::Price> {
        match self.cells[..] {
            [only] => Some(between::<M>(from, only)),
            _ => self.nearest_of_several::<M>(from),
        }
    }

    fn nearest_of_several<M: Metric>(&self, from: Cell) -> Option<M::Price> {
        let nearest_of = |run: &[Cell]| run.iter().map(|&exit| between::<M>(from, exit)).min();
        let to_box = |&(low, high): &(Cell, Cell)| {
            between::<M>(from, Cell::new(from.x.clamp(low.x, high.x), from.y.clamp(low.y, high.y)))
        };
        let runs = || self.boxes.iter().map(to_box).zip(self.cells.chunks(self.run_length.max(1)));
        let Some((_, likeliest)) = runs().min_by_key(|&(bound, _)| bound) else {
            return nearest_of(&self.cells);
        };
        runs().fold(
            nearest_of(likeliest),
            |best, (bound, run)| if Some(bound) < best { best.min(nearest_of(run)) } else { best },
        )
    }
}

#[inline(always)]
pub fn between<M: Metric>(a: Cell, b: Cell) -> M::Price {
    M::distance(a.x.abs_diff(b.x), a.y.abs_diff(b.y))
}
