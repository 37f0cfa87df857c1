//! The solvers' coordinates. Cells are numbered row by row inside a border of sentinel walls, so that a step is one
//! addition and a line of sight never leaves the grid. A variable named `at` holds such a cell index.

use crate::rules::HEARING_RANGE;
use crate::{Action, Cell, Content, Facing, Pose, rules};

/// The size of a map, without its border.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

/// A [`Pose`] as one number: four times the cell's index, plus the facing.
pub type PackedPose = u32;

/// The people who see a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watchers {
    pub guards: u32,
    pub civilians: u32,
}

impl Watchers {
    /// Guards and civilians count alike as witnesses.
    #[inline(always)]
    pub fn witnesses(self) -> u32 {
        self.guards + self.civilians
    }
}

#[inline(always)]
pub fn pack(at: usize, facing: Facing) -> PackedPose {
    (4 * at + facing as usize) as PackedPose
}

#[inline(always)]
pub fn unpack(pose: PackedPose) -> (usize, Facing) {
    (pose as usize / 4, Facing::ALL[pose as usize % 4])
}

/// The two turns, and the poses that they lead to.
#[inline(always)]
pub fn turns(pose: PackedPose) -> [(Action, PackedPose); 2] {
    let turned = |quarters: PackedPose| pose & !3 | (pose + quarters) & 3;
    [(Action::TurnClockwise, turned(1)), (Action::TurnAntiClockwise, turned(3))]
}

impl Grid {
    /// The number of cells, including the border.
    pub fn len(self) -> usize {
        (self.width + 2) * (self.height + 2)
    }

    #[inline(always)]
    pub fn at(self, cell: Cell) -> usize {
        (cell.y + 1) * (self.width + 2) + cell.x + 1
    }

    /// The coordinates of `at`, which must not be in the border.
    pub fn cell(self, at: usize) -> Cell {
        Cell { x: at % (self.width + 2) - 1, y: at / (self.width + 2) - 1 }
    }

    pub fn pack(self, pose: Pose) -> PackedPose {
        pack(self.at(pose.cell), pose.facing)
    }

    /// The cells of the map, row by row from the south.
    pub fn inside(self) -> impl Iterator<Item = usize> {
        rules::cells(self.width, self.height).map(move |cell| self.at(cell))
    }

    /// `contents`, which are in the order of [`inside`](Self::inside), with `border` around them.
    pub fn surround<T: Clone>(self, border: T, contents: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut all = vec![border; self.len()];
        self.inside().zip(contents).for_each(|(at, content)| all[at] = content);
        all
    }

    /// The neighbour of `at`, which must not be in the border.
    #[inline(always)]
    pub fn next(self, at: usize, direction: Facing) -> usize {
        let row = self.width as isize + 2;
        at.wrapping_add_signed([row, 1, -row, -1][direction as usize])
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

    /// For each cell, whether a walk from `start` through cells that are `open` reaches it. The border must be closed.
    pub fn flood(self, start: usize, is_open: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut is_reached = vec![false; self.len()];
        is_reached[start] = true;
        let mut stack = vec![start];
        while let Some(at) = stack.pop() {
            for next in self.beside(at) {
                if !is_reached[next] && is_open(next) {
                    is_reached[next] = true;
                    stack.push(next);
                }
            }
        }
        is_reached
    }

    pub fn earshot(self, at: usize) -> impl Iterator<Item = usize> {
        self.square(at, HEARING_RANGE)
    }

    /// The people who see Hitman in `at`. In a civilian's cell he is hidden from all but that civilian.
    #[inline]
    pub fn watchers(self, at: usize, content: impl Fn(usize) -> Content) -> Watchers {
        if content(at).is_civilian() {
            return Watchers { guards: 0, civilians: 1 };
        }
        let mut watchers = Watchers::default();
        for direction in Facing::ALL {
            let near = self.next(at, direction);
            let back = direction.opposite();
            let first = content(near);
            let seen = if first == Content::Empty { content(self.next(near, direction)) } else { first };
            watchers.guards += u32::from(seen == Content::Guard(back));
            watchers.civilians += u32::from(first == Content::Civilian(back));
        }
        watchers
    }
}
