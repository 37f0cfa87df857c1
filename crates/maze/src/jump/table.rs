//! Jumps worked out in advance (JPS+): two bytes for each cell and direction.
//!
//! An entry follows from the next cell's in the same direction. That one rule both builds the
//! table, from the far edge backwards, and repairs it, backwards from a change until nothing differs.

use super::{Jump, Jumps, forced, scans_of, sweeps};
use crate::direction::Direction;
use crate::{Cell, Map, Moves};

const LONGEST_SIDE: u32 = (1 << 15) - 1;

/// Each entry is a distance shifted left by one, and [`Jump::found`] in the lowest bit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumpTable(Vec<[u16; 8]>);

impl JumpTable {
    /// `None` if a jump could be too long for an entry.
    pub fn new(map: &Map) -> Option<Self> {
        let grid = map.grid();
        if grid.width().max(grid.height()) > LONGEST_SIDE {
            return None;
        }
        let mut table = Self(vec![[0; 8]; grid.cells().len()]);
        let backwards = |step: i32, length: u32, at: u32| if step > 0 { length - 1 - at } else { at };
        let (scanned, swept) = directions(map.moves());
        for direction in Direction::each(scanned).chain(Direction::each(swept)) {
            let (dx, dy) = direction.offset();
            for y in (0..grid.height()).map(|y| backwards(dy, grid.height(), y)) {
                for x in (0..grid.width()).map(|x| backwards(dx, grid.width(), x)) {
                    table.update(map, Cell::new(x, y), direction);
                }
            }
        }
        Some(table)
    }

    /// Catches up with `changed` being blocked or freed.
    pub fn repair_around(&mut self, map: &Map, changed: Cell) {
        // The cells whose legal moves may differ; then those whose scans do, which sweeps depend on.
        let mut suspects: Vec<Cell> = Direction::ALL.iter().map(|direction| direction.from(changed, 1)).collect();
        suspects.push(changed);
        let nearby = suspects.len();
        let (scanned, swept) = directions(map.moves());
        for direction in Direction::each(scanned) {
            for at in 0..nearby {
                self.ripple(map, suspects[at], direction, |cell| suspects.push(cell));
            }
        }
        for direction in Direction::each(swept) {
            for &suspect in &suspects {
                self.ripple(map, suspect, direction, |_| ());
            }
        }
    }

    /// Updates `origin`, and the cells that jump over it for as long as they change.
    fn ripple(&mut self, map: &Map, origin: Cell, direction: Direction, mut on_change: impl FnMut(Cell)) {
        let behind = (0..).map(|steps| direction.turned(2).from(origin, steps));
        for cell in behind.take_while(|&cell| map.grid().get(cell).is_some()) {
            if self.update(map, cell, direction) {
                on_change(cell);
            } else if cell != origin {
                break;
            }
        }
    }

    /// Works out one entry from the next cell's, and says whether it changed.
    #[inline(always)]
    fn update(&mut self, map: &Map, cell: Cell, direction: Direction) -> bool {
        let mut entry = 0;
        if map.legal_moves(cell) & direction.bit() != 0 {
            let next = direction.from(cell, 1);
            let ahead = &self.0[map.grid().index(next)];
            let found = if sweeps(map.moves()) & direction.bit() != 0 {
                scans_of(direction).iter().any(|scan| ahead[scan.index()] & 1 != 0)
            } else {
                forced(direction, map.legal_moves(next)) != 0
            };
            entry = (1 << 1) + if found { 1 } else { ahead[direction.index()] };
        }
        std::mem::replace(&mut self.0[map.grid().index(cell)][direction.index()], entry) != entry
    }
}

/// The sets of scanned and of swept directions.
fn directions(moves: Moves) -> (u8, u8) {
    (0x0f & !sweeps(moves), sweeps(moves))
}

impl Jumps for JumpTable {
    #[inline(always)]
    fn scan(&self, map: &Map, from: Cell, direction: Direction) -> Jump {
        let entry = self.0[map.grid().index(from)][direction.index()];
        Jump { distance: u32::from(entry >> 1), found: entry & 1 != 0 }
    }

    #[inline(always)]
    fn sweep(&self, map: &Map, from: Cell, direction: Direction) -> Jump {
        self.scan(map, from, direction)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{Grid, Terrain};

    #[test]
    fn repairs_match_a_fresh_table_and_the_table_matches_the_bits() {
        let mut random = ChaCha8Rng::seed_from_u64(3);
        for (width, height, moves) in [(64, 9, Moves::Eight), (7, 129, Moves::Eight), (130, 12, Moves::Four)] {
            let mut map = Map::prepared(Grid::filled(width, height, Terrain::FREE).unwrap(), moves);
            for _ in 0..400 {
                let changed = Cell::new(random.random_range(0..width), random.random_range(0..height));
                map.set(changed, if random.random_ratio(1, 2) { Terrain::WALL } else { Terrain::FREE }).unwrap();
                let fresh = Map::prepared(map.grid().clone(), moves);
                assert_eq!(map.table(), fresh.table());
                assert_eq!(map.suits_jumps(), fresh.suits_jumps());

                let cells = (0..map.grid().cells().len()).map(|index| map.grid().cell(index));
                for cell in cells.filter(|&cell| map.grid().is_free(cell)) {
                    for direction in Direction::each(directions(moves).0) {
                        let looked_up = map.table().unwrap().scan(&map, cell, direction);
                        assert_eq!(map.lines().scan(&map, cell, direction), looked_up);
                        assert_eq!(fresh.lines().scan(&map, cell, direction), looked_up);
                    }
                }
            }
        }
    }
}
