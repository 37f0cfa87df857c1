//! The 15-puzzle as a state space. The goal has the blank first: 0 1 2 ... 15.

use std::error::Error;
use std::path::Path;
use std::str::FromStr;

use search_core::graph::StateSpace;

/// Sixteen tiles of four bits each, the top left in the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(u64);

/// The way that the blank moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slide {
    /// Towards the top row.
    Up,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the bottom row.
    Down,
}

/// For each pair of squares and the two tiles on it, how far those tiles are from home.
static DISTANCES: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 16 * 256 {
        let square = entry / 256_usize;
        let tiles = entry % 256;
        let tile = tiles >> (4 * (square % 2)) & 15;
        if tile != 0 {
            table[square / 2][tiles] += ((tile / 4).abs_diff(square / 4) + (tile % 4).abs_diff(square % 4)) as u8;
        }
        entry += 1;
    }
    table
};

/// For each square of the blank, how many slides there are, and the square that each moves it to.
static SLIDES: [(usize, [(Slide, u8); 4]); 16] = {
    let mut table = [(0, [(Slide::Up, 0); 4]); 16];
    let mut entry = 0;
    while entry < 16 * 4 {
        let blank = entry / 4;
        let way = entry % 4;
        let (slide, legal, square) = [
            (Slide::Up, blank >= 4, blank as i8 - 4),
            (Slide::Left, blank % 4 > 0, blank as i8 - 1),
            (Slide::Right, blank % 4 < 3, blank as i8 + 1),
            (Slide::Down, blank < 12, blank as i8 + 4),
        ][way];
        if legal {
            let (count, slides) = &mut table[blank];
            slides[*count] = (slide, square as u8);
            *count += 1;
        }
        entry += 1;
    }
    table
};

impl Board {
    /// The solved board.
    pub const GOAL: Self = Self(0xfedc_ba98_7654_3210);

    /// The sum of the tiles' distances from home, which no solution can beat.
    #[inline]
    pub fn manhattan(&self) -> u32 {
        self.0.to_le_bytes().iter().zip(&DISTANCES).map(|(&tiles, row)| u32::from(row[usize::from(tiles)])).sum()
    }

    /// Each legal slide, and the board after it.
    #[inline]
    pub fn slides(self) -> impl Iterator<Item = (Slide, Self)> {
        // The blank is the lowest group of four bits that is all zero.
        const ONES: u64 = u64::MAX / 15;
        let blank = (self.0.wrapping_sub(ONES) & !self.0 & (ONES * 8)).trailing_zeros() / 4;
        let (count, slides) = &SLIDES[blank as usize % 16];
        slides[..*count].iter().map(move |&(slide, square)| {
            let tile = self.0 >> (4 * square) & 15;
            (slide, Self(self.0 ^ tile << (4 * square) ^ tile << (4 * blank)))
        })
    }
}

impl FromStr for Board {
    type Err = Box<dyn Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tiles = text.split_whitespace().map(str::parse).collect::<Result<Vec<u64>, _>>()?;
        if tiles.len() != 16 || !(0..16).all(|tile| tiles.contains(&tile)) {
            return Err(format!("`{text}` is not the tiles 0 to 15, once each").into());
        }
        Ok(Self(tiles.iter().rev().fold(0, |packed, tile| packed << 4 | tile)))
    }
}

/// The rules. Every slide costs 1.
pub struct Puzzle;

impl StateSpace for Puzzle {
    type State = Board;
    type Action = Slide;
    type Cost = u32;

    #[inline]
    fn successors(&self, board: &Board, mut emit: impl FnMut(Slide, Board, u32)) {
        for (slide, next) in board.slides() {
            emit(slide, next, 1);
        }
    }
}

/// One of Korf's hundred instances.
pub struct Instance {
    /// Its number in Korf's paper.
    pub id: u32,
    /// The scrambled board.
    pub board: Board,
    /// The fewest moves that solve it.
    pub optimal_length: u32,
}

/// Reads the instances with the given ids from a table with the columns `id`, `tiles` and `optimal_length`.
///
/// # Errors
/// If the table cannot be read, or lacks an instance or a column.
pub fn read_instances(table: &Path, ids: &[u32]) -> Result<Vec<Instance>, Box<dyn Error>> {
    let mut reader = csv::Reader::from_path(table).map_err(|error| format!("{}: {error}", table.display()))?;
    let rows: Vec<std::collections::HashMap<String, String>> = reader.deserialize().collect::<Result<_, _>>()?;
    let instance = |&id: &u32| {
        let row = rows.iter().find(|row| row.get("id") == Some(&id.to_string())).ok_or(format!("no instance {id}"))?;
        let column = |name| row.get(name).ok_or(format!("no column `{name}`"));
        Ok(Instance { id, board: column("tiles")?.parse()?, optimal_length: column("optimal_length")?.parse()? })
    };
    ids.iter().map(instance).collect()
}
