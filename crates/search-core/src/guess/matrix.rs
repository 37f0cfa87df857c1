//! The feedback matrix: a row for each secret, and a column for each legal guess.
//!
//! There is no matrix for a whole game, only for the part of it that is being solved. Rows are contiguous,
//! so that one vector instruction works on many guesses at once.

use std::ops::BitXor;

use super::game::{Code, Feedback, GuessingGame};
use super::zobrist::{Feature, Key, key};
use crate::{Deadline, Stop};

/// The guesses that are processed together: one AVX-512 register of bytes.
pub const LANES: usize = 64;
const MAX_BYTES: usize = 1 << 30;
/// The feedbacks that are worked out between two polls of the deadline: some tens of milliseconds.
const BATCH: usize = 1 << 23;

/// The narrowest integer that holds a game's feedback.
pub trait Element: Copy + Ord + BitXor<Output = Self> + Default + Into<u32> + Send + Sync {
    fn narrowed(feedback: Feedback) -> Self;
}

macro_rules! elements {
    ($($integer:ty),*) => {$(
        impl Element for $integer {
            #[inline(always)]
            fn narrowed(feedback: Feedback) -> Self {
                feedback as Self
            }
        }
    )*};
}
elements!(u8, u16, u32);

/// Calls a function that is generic over the narrowest integer that holds the game's feedback.
macro_rules! with_element_type {
    ($game:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $game.feedback_count() {
            ..=0x100 => $($function)::+::<_, u8>($($argument),*),
            0x101..=0x1_0000 => $($function)::+::<_, u16>($($argument),*),
            _ => $($function)::+::<_, u32>($($argument),*),
        }
    };
}
pub(super) use with_element_type;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block<T>(pub [T; LANES]);

/// A secret, by its place in a [`Matrix`].
pub type Row = u32;

pub struct Matrix<T> {
    pub secrets: Vec<Code>,
    pub guesses: Vec<Code>,
    /// Each row's part of a position's key.
    pub keys: Vec<Key>,
    /// For each row, the column in which that secret is the guess.
    pub own_columns: Vec<u32>,
    /// The guesses' part of a position's key.
    pub key: Key,
    /// The lanes after the last guess are all alike, so they never look like a good guess.
    blocks: Vec<Block<T>>,
    width: usize,
}

/// The key of a list of legal guesses. The whole list is the usual case, and needs no work.
pub fn legal_key(game: &impl GuessingGame, guesses: &[Code]) -> Key {
    if guesses.len() == game.code_count() as usize {
        return 0;
    }
    // Two independent 64-bit hashes by folded multiplication. The constants are arbitrary, with well-mixed bits.
    let mut halves = [0x243f_6a88_85a3_08d3_u64, 0x1319_8a2e_0370_7344];
    for pair in guesses.chunks(2) {
        let word = u64::from(pair[0]) << 32 | u64::from(pair[pair.len() - 1]);
        for (half, factor) in halves.iter_mut().zip([0x9e37_79b9_7f4a_7c15_u64, 0xbf58_476d_1ce4_e5b9]) {
            let product = u128::from(*half ^ word) * u128::from(factor);
            *half = (product >> 64) as u64 ^ product as u64;
        }
    }
    (u128::from(halves[0]) << 64 | u128::from(halves[1])) ^ key(Feature::Legal, guesses.len() as u32)
}

impl<T: Element> Matrix<T> {
    /// The guesses are in ascending order, and the secrets are among them.
    pub fn new(
        game: &impl GuessingGame,
        secrets: Vec<Code>,
        guesses: Vec<Code>,
        deadline: &Deadline,
    ) -> Result<Self, Stop> {
        let width = guesses.len().div_ceil(LANES);
        if (width * size_of::<Block<T>>()).saturating_mul(secrets.len()) > MAX_BYTES {
            return Err(Stop::Memory);
        }
        let mut blocks = Vec::with_capacity(width * secrets.len());
        fill(&mut blocks, game, &secrets, &guesses, deadline)?;
        let own_column =
            |secret| guesses.binary_search(secret).expect("a code that could be the secret stays legal") as u32;
        Ok(Self {
            keys: secrets.iter().map(|&secret| key(Feature::Candidate, secret)).collect(),
            own_columns: secrets.iter().map(own_column).collect(),
            key: legal_key(game, &guesses),
            secrets,
            guesses,
            blocks,
            width,
        })
    }

    /// The same matrix with its columns in `order`.
    pub fn reordered(self, game: &impl GuessingGame, order: &[u32], deadline: &Deadline) -> Result<Self, Stop> {
        let mut blocks = self.blocks;
        let mut moved_to = vec![0; order.len()];
        for (column, &old) in (0..).zip(order) {
            moved_to[old as usize] = column;
        }
        let guesses: Vec<Code> = order.iter().map(|&old| self.guesses[old as usize]).collect();
        blocks.clear();
        fill(&mut blocks, game, &self.secrets, &guesses, deadline)?;
        Ok(Self {
            own_columns: self.own_columns.iter().map(|&old| moved_to[old as usize]).collect(),
            guesses,
            blocks,
            ..self
        })
    }

    pub fn all_rows(&self) -> Vec<Row> {
        (0..self.secrets.len() as Row).collect()
    }

    pub fn codes(&self, rows: &[Row]) -> Vec<Code> {
        rows.iter().map(|&row| self.secrets[row as usize]).collect()
    }

    #[inline(always)]
    pub fn row(&self, row: Row) -> &[Block<T>] {
        &self.blocks[row as usize * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn feedback(&self, row: Row, column: u32) -> Feedback {
        self.blocks[row as usize * self.width + column as usize / LANES].0[column as usize % LANES].into()
    }

    /// The blocks of a row.
    pub fn width(&self) -> usize {
        self.width
    }
}

fn fill<T: Element>(
    blocks: &mut Vec<Block<T>>,
    game: &impl GuessingGame,
    secrets: &[Code],
    guesses: &[Code],
    deadline: &Deadline,
) -> Result<(), Stop> {
    let batch_rows = BATCH.div_ceil(guesses.len().max(1));
    for batch in secrets.chunks(batch_rows) {
        // Most tables are one small batch, for which the clock would be a burden. A larger one is checked before its
        // first, since a stopped search may still ask for hundreds of them.
        if secrets.len() > batch_rows {
            deadline.check()?;
        }
        game.rows(batch, guesses, |row| push_row(blocks, row));
    }
    Ok(())
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn push_row<T: Element>(blocks: &mut Vec<Block<T>>, row: &[Feedback]) {
    let (whole, rest) = row.as_chunks::<LANES>();
    for feedbacks in whole {
        let mut block = [T::default(); LANES];
        for lane in 0..LANES {
            block[lane] = T::narrowed(feedbacks[lane]);
        }
        blocks.push(Block(block));
    }
    if !rest.is_empty() {
        blocks.push(Block(std::array::from_fn(|lane| T::narrowed(rest.get(lane).copied().unwrap_or(0)))));
    }
}

/// For each lane, how many of `earlier` equal `block`.
#[inline(always)]
pub fn matches<T: Element>(block: &Block<T>, earlier: &[Block<T>]) -> [u8; LANES] {
    let mut counts = [0_u8; LANES];
    for other in earlier {
        // The hint keeps the compiler from vectorising across the blocks rather than the lanes.
        let other = std::hint::black_box(other);
        for (count, (a, b)) in counts.iter_mut().zip(block.0.iter().zip(&other.0)) {
            *count = count.wrapping_add(u8::from(a == b));
        }
    }
    counts
}
