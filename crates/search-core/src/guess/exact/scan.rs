//! How every guess partitions a set of secrets into groups of equal feedback, 64 guesses at a time.
//!
//! A histogram cannot be vectorised, but comparing each secret's feedback with each earlier one's
//! can, and that wins until the set is large. Vector instructions are chosen when the program runs.

use crate::guess::matrix::{Block, Element, LANES, Matrix, Row, matches};
use crate::{Deadline, Stop};

/// Above this many secrets a histogram is the quicker. Counts must fit a byte.
const MAX_SECRETS_FOR_PAIRWISE: usize = 220;

/// With up to this many counters for each secret, a histogram is cleared whole, which vectorises. A sparser one has
/// only its used counters cleared.
const MAX_COUNTERS_PER_SECRET: usize = 8;

/// The secrets that are compared with each earlier one together, so that it is loaded once.
const TILE: usize = 4;

/// The blocks that are read between two polls of the deadline: some milliseconds.
const POLL_BLOCKS: usize = 1 << 16;

/// For each guess: the groups that it makes, and the pairs of secrets that it leaves together.
#[derive(Default)]
pub struct Partitions {
    pub groups: Vec<u32>,
    pub pairs: Vec<u32>,
}

pub struct Scanner<T> {
    blocks: Vec<Block<T>>,
    sizes: Vec<u32>,
    unpolled_blocks: usize,
    pub partitions: Partitions,
}

impl<T: Element> Scanner<T> {
    pub fn new(feedback_count: u32) -> Self {
        Self {
            blocks: Vec::new(),
            sizes: vec![0; feedback_count as usize],
            unpolled_blocks: 0,
            partitions: Partitions::default(),
        }
    }

    /// Counts `blocks` as read, and polls the deadline once there are enough. One position can take seconds, so
    /// counting positions is not enough.
    #[inline]
    pub fn spend(&mut self, blocks: usize, deadline: &Deadline) -> Result<(), Stop> {
        self.unpolled_blocks += blocks;
        if self.unpolled_blocks < POLL_BLOCKS {
            return Ok(());
        }
        self.unpolled_blocks = 0;
        deadline.check()
    }

    /// Fills in [`partitions`](Self::partitions).
    pub fn scan(&mut self, matrix: &Matrix<T>, set: &[Row], deadline: &Deadline) -> Result<(), Stop> {
        self.partitions.groups.resize(matrix.width() * LANES, 0);
        self.partitions.pairs.resize(matrix.width() * LANES, 0);
        self.blocks.resize(set.len(), Block([T::default(); LANES]));
        if set.len() <= MAX_SECRETS_FOR_PAIRWISE {
            scan_pairwise(matrix, set, &mut self.blocks, &mut self.partitions);
            self.spend(set.len() * matrix.width(), deadline)
        } else {
            self.scan_by_histogram(matrix, set, deadline)
        }
    }

    /// The most groups that any guess makes, if that is over `threshold`; and a column that makes them.
    pub fn max_groups(
        &mut self,
        matrix: &Matrix<T>,
        set: &[Row],
        threshold: u32,
        deadline: &Deadline,
    ) -> Result<Option<(u32, u32)>, Stop> {
        if set.len() <= MAX_SECRETS_FOR_PAIRWISE {
            self.blocks.resize(set.len(), Block([T::default(); LANES]));
            self.spend(set.len() * matrix.width(), deadline)?;
            return Ok(max_groups_pairwise(matrix, set, &mut self.blocks, threshold));
        }
        self.scan(matrix, set, deadline)?;
        Ok(self.partitions.groups.iter().copied().zip(0..).max().filter(|&(groups, _)| groups > threshold))
    }

    fn scan_by_histogram(&mut self, matrix: &Matrix<T>, set: &[Row], deadline: &Deadline) -> Result<(), Stop> {
        for at in 0..matrix.width() {
            self.spend(set.len(), deadline)?;
            for (block, &row) in self.blocks.iter_mut().zip(set) {
                *block = matrix.row(row)[at];
            }
            for lane in 0..LANES {
                let mut groups = 0;
                let mut pairs = 0_u32;
                for block in &self.blocks {
                    let size = &mut self.sizes[block.0[lane].into() as usize];
                    groups += u32::from(*size == 0);
                    pairs = pairs.saturating_add(*size);
                    *size += 1;
                }
                self.partitions.groups[at * LANES + lane] = groups;
                self.partitions.pairs[at * LANES + lane] = pairs;
                if self.sizes.len() <= MAX_COUNTERS_PER_SECRET * set.len() {
                    self.sizes.fill(0);
                } else {
                    self.blocks.iter().for_each(|block| self.sizes[block.0[lane].into() as usize] = 0);
                }
            }
        }
        Ok(())
    }
}

/// Adds to each lane how many of `tile` equal one of `earlier`, or an earlier one of the tile.
#[inline(always)]
fn add_repeats<T: Element>(tile: [&Block<T>; TILE], earlier: &[Block<T>], repeats: &mut [u8; LANES]) {
    // The least exclusive-or so far is zero once there has been a match.
    let [a, b, c, d] = [tile[0].0, tile[1].0, tile[2].0, tile[3].0];
    let zero = T::default();
    let mut least = [[T::narrowed(1); LANES]; TILE];
    for other in earlier {
        let other = std::hint::black_box(other).0;
        for lane in 0..LANES {
            least[0][lane] = least[0][lane].min(a[lane] ^ other[lane]);
            least[1][lane] = least[1][lane].min(b[lane] ^ other[lane]);
            least[2][lane] = least[2][lane].min(c[lane] ^ other[lane]);
            least[3][lane] = least[3][lane].min(d[lane] ^ other[lane]);
        }
    }
    for lane in 0..LANES {
        let [a, b, c, d] = [a[lane], b[lane], c[lane], d[lane]];
        let found = u8::from(least[0][lane] == zero)
            .wrapping_add(u8::from(least[1][lane].min(b ^ a) == zero))
            .wrapping_add(u8::from(least[2][lane].min(c ^ a).min(c ^ b) == zero))
            .wrapping_add(u8::from(least[3][lane].min(d ^ a).min(d ^ b).min(d ^ c) == zero));
        repeats[lane] = repeats[lane].wrapping_add(found);
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn scan_pairwise<T: Element>(matrix: &Matrix<T>, set: &[Row], blocks: &mut [Block<T>], partitions: &mut Partitions) {
    let outputs =
        partitions.groups.as_chunks_mut::<LANES>().0.iter_mut().zip(partitions.pairs.as_chunks_mut::<LANES>().0);
    for (at, (all_groups, all_pairs)) in outputs.enumerate() {
        let mut groups = [0_u8; LANES];
        let mut pairs = [0_u16; LANES];
        for (seen, &row) in set.iter().enumerate() {
            blocks[seen] = matrix.row(row)[at];
            let counts = matches(&blocks[seen], &blocks[..seen]);
            for lane in 0..LANES {
                groups[lane] = groups[lane].wrapping_add(u8::from(counts[lane] == 0));
                pairs[lane] = pairs[lane].wrapping_add(counts[lane].into());
            }
        }
        for lane in 0..LANES {
            all_groups[lane] = groups[lane].into();
            all_pairs[lane] = pairs[lane].into();
        }
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn max_groups_pairwise<T: Element>(
    matrix: &Matrix<T>,
    set: &[Row],
    blocks: &mut [Block<T>],
    threshold: u32,
) -> Option<(u32, u32)> {
    // A guess makes as many groups as there are secrets, less those that repeat a feedback.
    let mut fewest_repeats = u8::try_from(set.len().checked_sub(threshold as usize)?).ok()?;
    let mut best = None;
    'blocks: for at in 0..matrix.width() {
        let mut repeats = [0_u8; LANES];
        let (head, tiles) = set.as_rchunks::<TILE>();
        for (seen, &row) in head.iter().enumerate() {
            blocks[seen] = matrix.row(row)[at];
            let counts = matches(&blocks[seen], &blocks[..seen]);
            for lane in 0..LANES {
                repeats[lane] = repeats[lane].wrapping_add(u8::from(counts[lane] != 0));
            }
        }
        for (seen, rows) in (head.len()..).step_by(TILE).zip(tiles) {
            let tile = [
                &matrix.row(rows[0])[at],
                &matrix.row(rows[1])[at],
                &matrix.row(rows[2])[at],
                &matrix.row(rows[3])[at],
            ];
            add_repeats(tile, &blocks[..seen], &mut repeats);
            // Repeats only grow, so the block is abandoned once no lane can win. Unlike `any`, a fold is vectorised.
            if !repeats.iter().fold(false, |is_hopeful, &count| is_hopeful | (count < fewest_repeats)) {
                continue 'blocks;
            }
            blocks[seen..seen + TILE].copy_from_slice(&[*tile[0], *tile[1], *tile[2], *tile[3]]);
        }
        if !repeats.iter().fold(false, |is_better, &count| is_better | (count < fewest_repeats)) {
            continue;
        }
        let (least, lane) = repeats.into_iter().zip(0..).min()?;
        fewest_repeats = least;
        best = Some((set.len() as u32 - u32::from(least), (at * LANES) as u32 + lane));
        if least == 0 {
            break;
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::{Code, Feedback, GuessingGame};
    use crate::local::Random;

    struct Noise(u32);

    impl GuessingGame for Noise {
        fn code_count(&self) -> u32 {
            300
        }

        fn feedback_count(&self) -> u32 {
            self.0
        }

        fn feedback(&self, guess: Code, secret: Code) -> Feedback {
            Random::new(u64::from(guess) << 32 | u64::from(secret)).below(self.0 as usize) as Feedback
        }
    }

    fn agree<T: Element>(game: &Noise) {
        let deadline = crate::Limits::none().deadline();
        let matrix = Matrix::<T>::new(game, game.secrets(), game.secrets(), &deadline).unwrap();
        let mut scanner = Scanner::new(game.0);
        for size in [3, 9, 64, MAX_SECRETS_FOR_PAIRWISE as Row] {
            let set: Vec<Row> = (0..size).map(|row| row + 7).collect();
            scanner.scan(&matrix, &set, &deadline).unwrap();
            let groups = scanner.partitions.groups.clone();
            let pairs = scanner.partitions.pairs.clone();
            scanner.scan_by_histogram(&matrix, &set, &deadline).unwrap();
            assert_eq!((&groups, &pairs), (&scanner.partitions.groups, &scanner.partitions.pairs));
            let most = *groups.iter().max().unwrap();
            let (found, column) = scanner.max_groups(&matrix, &set, 1, &deadline).unwrap().unwrap();
            assert_eq!(
                (found, groups[column as usize], scanner.max_groups(&matrix, &set, most, &deadline)),
                (most, most, Ok(None))
            );
        }
    }

    #[test]
    fn the_vector_scans_agree_with_the_histogram() {
        agree::<u8>(&Noise(5));
        agree::<u8>(&Noise(243));
        agree::<u16>(&Noise(729));
        agree::<u32>(&Noise(70_000));
    }
}
