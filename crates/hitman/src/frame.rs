//! The solvers' view of a grid: cells numbered row by row inside a ring of walls, so that a step is
//! an addition and no look falls off the edge. A *stance* is four times a cell plus a facing.

use crate::referee::EARSHOT;
use crate::{Action, Cell, Content, Facing, Pose, rules};

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub width: usize,
    pub height: usize,
}

pub type Stance = u32;

#[inline(always)]
pub fn stance(at: usize, facing: Facing) -> Stance {
    (4 * at + facing as usize) as Stance
}

#[inline(always)]
pub fn parts(stance: Stance) -> (usize, Facing) {
    (stance as usize / 4, Facing::ALL[stance as usize % 4])
}

/// The two turns, and the stances that they lead to.
#[inline(always)]
pub fn turns(stance: Stance) -> [(Action, Stance); 2] {
    let turned = |quarters: Stance| stance & !3 | (stance + quarters) & 3;
    [(Action::TurnClockwise, turned(1)), (Action::TurnAntiClockwise, turned(3))]
}

impl Frame {
    /// The cells with the ring.
    pub fn len(self) -> usize {
        (self.width + 2) * (self.height + 2)
    }

    #[inline(always)]
    pub fn at(self, cell: Cell) -> usize {
        (cell.y + 1) * (self.width + 2) + cell.x + 1
    }

    /// `at` is not in the ring.
    pub fn cell(self, at: usize) -> Cell {
        Cell { x: at % (self.width + 2) - 1, y: at / (self.width + 2) - 1 }
    }

    pub fn stance(self, pose: Pose) -> Stance {
        stance(self.at(pose.cell), pose.facing)
    }

    /// The cells of the map, row by row from the south.
    pub fn inside(self) -> impl Iterator<Item = usize> {
        rules::cells(self.width, self.height).map(move |cell| self.at(cell))
    }

    /// `contents`, which are in the order of [`inside`](Self::inside), with `ring` around them.
    pub fn surround<T: Clone>(self, ring: T, contents: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut all = vec![ring; self.len()];
        self.inside().zip(contents).for_each(|(at, content)| all[at] = content);
        all
    }

    /// `at` is not in the ring.
    #[inline(always)]
    pub fn next(self, at: usize, way: Facing) -> usize {
        let row = self.width as isize + 2;
        at.wrapping_add_signed([row, 1, -row, -1][way as usize])
    }

    #[inline(always)]
    pub fn beside(self, at: usize) -> [usize; 4] {
        [at + self.width + 2, at + 1, at - self.width - 2, at - 1]
    }

    /// The cells of the map that are at most `reach` from `at` in both directions.
    pub fn square(self, at: usize, reach: usize) -> impl Iterator<Item = usize> {
        let Cell { x, y } = self.cell(at);
        let span = move |middle: usize, side: usize| middle.saturating_sub(reach)..(middle + reach + 1).min(side);
        span(y, self.height).flat_map(move |y| span(x, self.width).map(move |x| self.at(Cell { x, y })))
    }

    pub fn earshot(self, at: usize) -> impl Iterator<Item = usize> {
        self.square(at, EARSHOT)
    }

    /// The guards and the civilians who count against somebody in `at`.
    #[inline]
    pub fn watchers(self, at: usize, content: impl Fn(usize) -> Content) -> (u32, u32) {
        if content(at).is_civilian() {
            return (0, 1);
        }
        let (mut guards, mut civilians) = (0, 0);
        for way in Facing::ALL {
            let (near, back) = (self.next(at, way), way.turned(2));
            let first = content(near);
            let seen = if first == Content::Empty { content(self.next(near, way)) } else { first };
            guards += u32::from(seen == Content::Guard(back));
            civilians += u32::from(first == Content::Civilian(back));
        }
        (guards, civilians)
    }
}
