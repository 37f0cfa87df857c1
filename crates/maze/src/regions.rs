//! The connected components of the free cells, and their repair when walls change. Corners cannot be cut, so four
//! moves and eight give the same components.

use std::collections::VecDeque;

use crate::direction::Direction;
use crate::grid_graph::Change;
use crate::{Cell, Grid};

const WALL: u32 = u32::MAX;
/// A free cell that has no label yet.
const UNLABELLED: u32 = u32::MAX - 1;
/// While a region is tested for a split, this plus the number of a front marks the cells that the front has reached.
/// No grid has as many regions.
const FIRST_FRONT: u32 = 1 << 30;

/// The connected regions of a [`Map`](crate::Map): two cells are in the same one exactly when a route joins them.
///
/// Each region has a number, which may change when a wall does.
///
/// ```
/// use maze::{Cell, Map, Maze, Moves};
///
/// let maze: Maze = "S.#E".parse()?;
/// let map = Map::new(maze.grid().clone(), Moves::Four);
/// assert_eq!(map.regions().sizes().collect::<Vec<_>>(), [(0, 2), (1, 1)]);
/// assert_eq!([1, 2, 3].map(|x| map.regions().of(Cell::new(x, 0))), [Some(0), None, Some(1)]);
/// # Ok::<(), maze::InputError>(())
/// ```
#[doc(alias = "components")]
#[derive(Clone, Debug)]
pub struct Regions {
    width: u32,
    height: u32,
    labels: Vec<u32>,
    /// By label, the number of cells. It is zero for the labels in `unused`.
    sizes: Vec<u32>,
    unused: Vec<u32>,
}

impl Regions {
    pub(crate) fn new(grid: &Grid) -> Self {
        let labels = grid.codes().iter().map(|code| if code.is_free() { UNLABELLED } else { WALL }).collect();
        let mut regions =
            Self { width: grid.width(), height: grid.height(), labels, sizes: Vec::new(), unused: Vec::new() };
        for index in 0..regions.labels.len() {
            if regions.labels[index] == UNLABELLED {
                let label = regions.new_label();
                let seed = grid.cell(index);
                regions.sizes[label as usize] = if grid.has_thin_walls() {
                    regions.flood_by_steps(grid, seed, label)
                } else {
                    regions.flood(seed, label)
                };
            }
        }
        regions
    }

    /// Labels the cells that can be reached from `seed` without crossing a thin wall, and counts them.
    fn flood_by_steps(&mut self, grid: &Grid, seed: Cell, label: u32) -> u32 {
        let mut size = 0;
        let mut stack = vec![seed];
        while let Some(cell) = stack.pop() {
            if self.label(cell) == UNLABELLED {
                *self.label_mut(cell) = label;
                size += 1;
                stack.extend(neighbours(cell).into_iter().filter(|&next| !grid.has_thin_wall(cell, next)));
            }
        }
        size
    }

    /// The number of the region that holds `cell`; `None` where the map's unit cannot stand.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<usize> {
        Some(self.label(cell)).filter(|&label| label != WALL).map(|label| label as usize)
    }

    /// Whether two free cells are in one region.
    #[inline]
    pub(crate) fn are_joined(&self, a: Cell, b: Cell) -> bool {
        self.sizes.len() - self.unused.len() == 1 || self.label(a) == self.label(b)
    }

    /// The number of each region, and how many cells it has.
    pub fn sizes(&self) -> impl Iterator<Item = (usize, usize)> {
        self.sizes.iter().map(|&size| size as usize).enumerate().filter(|&(_, size)| size > 0)
    }

    /// The first cell, in reading order, of a largest region.
    pub(crate) fn cell_of_largest(&self) -> Option<Cell> {
        let (largest, _) = self.sizes().max_by_key(|&(_, size)| size)?;
        let index = self.labels.iter().position(|&label| label as usize == largest)? as u32;
        Some(Cell::new(index % self.width, index / self.width))
    }

    /// Follows `changes`. A join relabels the smaller side. A new wall is searched around until the sides meet, or one is
    /// exhausted.
    pub(crate) fn repair(&mut self, changes: &[Change]) {
        let walls = || changes.iter().filter(|change| change.is_of_wall());
        walls().filter(|change| change.new.is_free()).for_each(|change| self.join(change.cell));
        let blocked = || walls().filter(|change| change.old.is_free()).map(|change| change.cell);
        for cell in blocked() {
            let label = std::mem::replace(self.label_mut(cell), WALL);
            self.shrink(label, 1);
        }
        let mut shore: Vec<_> = blocked().flat_map(neighbours).map(|cell| (self.label(cell), cell)).collect();
        shore.retain(|&(label, _)| label != WALL);
        shore.sort_unstable();
        shore.dedup();
        for seeds in shore.chunk_by(|a, b| a.0 == b.0) {
            self.split(seeds[0].0, seeds.iter().map(|&(_, cell)| cell).collect());
        }
    }

    /// Adds a freed cell to the largest region beside it, and the others beside it too.
    fn join(&mut self, cell: Cell) {
        let beside = neighbours(cell).map(|neighbour| self.label(neighbour)).into_iter().filter(|&label| label != WALL);
        let label = beside.max_by_key(|&label| self.sizes[label as usize]).unwrap_or_else(|| self.new_label());
        *self.label_mut(cell) = label;
        self.sizes[label as usize] += 1;
        for neighbour in neighbours(cell) {
            let other = self.label(neighbour);
            if other != WALL && other != label {
                let moved = self.flood(neighbour, label);
                self.sizes[label as usize] += moved;
                self.shrink(other, moved);
            }
        }
    }

    /// Gives a new label to each part of the region `label` that is cut off from the rest. Every part has some of `seeds`.
    ///
    /// A breadth-first front grows from each seed, and fronts that meet are merged. One that runs dry has found a part.
    /// The last keeps the old label, and so need not be followed to its end.
    fn split(&mut self, label: u32, seeds: Vec<Cell>) {
        let mut fronts = Fronts::new(seeds.len());
        for (mark, &seed) in (FIRST_FRONT..).zip(&seeds) {
            *self.label_mut(seed) = mark;
        }
        let mut reached = seeds;
        let mut expanded = 0;
        while fronts.growing > 1 {
            let cell = reached[expanded];
            expanded += 1;
            let front = fronts.root(self.label(cell) - FIRST_FRONT);
            for neighbour in neighbours(cell) {
                match self.label(neighbour) {
                    WALL => {}
                    mark @ FIRST_FRONT.. => fronts.merge(mark - FIRST_FRONT, front),
                    _ => {
                        *self.label_mut(neighbour) = FIRST_FRONT + front;
                        fronts.queued[front as usize] += 1;
                        reached.push(neighbour);
                    }
                }
            }
            fronts.dequeue(front);
        }
        let mut labels: Vec<_> = fronts.queued.iter().map(|&queued| (queued > 0).then_some(label)).collect();
        for cell in reached {
            let front = fronts.root(self.label(cell) - FIRST_FRONT);
            let part = *labels[front as usize].get_or_insert_with(|| self.new_label());
            *self.label_mut(cell) = part;
            self.sizes[part as usize] += 1;
            self.shrink(label, 1);
        }
    }

    /// Gives `label` to `seed` and to all the cells that are joined to it and had its label, and counts them. It fills
    /// a run of a row at a time.
    fn flood(&mut self, seed: Cell, label: u32) -> u32 {
        let old = self.label(seed);
        let width = self.width as usize;
        let mut count = 0;
        let mut waiting = VecDeque::from([(seed.x as usize, seed.y as usize)]);
        while let Some((x, y)) = waiting.pop_front() {
            let row = &mut self.labels[y * width..][..width];
            if row[x] != old {
                continue;
            }
            let first = x - row[..x].iter().rev().take_while(|&&other| other == old).count();
            let end = x + row[x..].iter().take_while(|&&other| other == old).count();
            row[first..end].fill(label);
            count += (end - first) as u32;
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < self.height as usize) {
                let row = &self.labels[y * width..][..end];
                let begins_run = |&x: &usize| row[x] == old && (x == first || row[x - 1] != old);
                waiting.extend((first..end).filter(begins_run).map(|x| (x, y)));
            }
        }
        count
    }

    #[inline]
    fn label(&self, cell: Cell) -> u32 {
        let is_inside = cell.x < self.width && cell.y < self.height;
        if is_inside { self.labels[(cell.y * self.width + cell.x) as usize] } else { WALL }
    }

    fn label_mut(&mut self, cell: Cell) -> &mut u32 {
        &mut self.labels[(cell.y * self.width + cell.x) as usize]
    }

    fn new_label(&mut self) -> u32 {
        self.unused.pop().unwrap_or_else(|| {
            self.sizes.push(0);
            self.sizes.len() as u32 - 1
        })
    }

    fn shrink(&mut self, label: u32, cells: u32) {
        self.sizes[label as usize] -= cells;
        if self.sizes[label as usize] == 0 {
            self.unused.push(label);
        }
    }
}

fn neighbours(cell: Cell) -> [Cell; 4] {
    Direction::STRAIGHT.map(|direction| direction.advance(cell, 1))
}

/// The fronts of [`Regions::split`], as a union-find forest.
struct Fronts {
    parents: Vec<u32>,
    /// For a root, its cells that have not been expanded.
    queued: Vec<u32>,
    /// The number of roots that have such cells.
    growing: usize,
}

impl Fronts {
    fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), queued: vec![1; count], growing: count }
    }

    /// With path halving.
    fn root(&mut self, mut front: u32) -> u32 {
        while self.parents[front as usize] != front {
            self.parents[front as usize] = self.parents[self.parents[front as usize] as usize];
            front = self.parents[front as usize];
        }
        front
    }

    /// A front that has run dry has met all that it can, so both of these are growing.
    fn merge(&mut self, other: u32, root: u32) {
        let other = self.root(other);
        if other != root {
            self.parents[other as usize] = root;
            self.queued[root as usize] += self.queued[other as usize];
            self.growing -= 1;
        }
    }

    fn dequeue(&mut self, root: u32) {
        self.queued[root as usize] -= 1;
        self.growing -= usize::from(self.queued[root as usize] == 0);
    }
}
