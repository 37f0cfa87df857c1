//! The opening book: a hash table from positions in canonical form to searched moves.
//!
//! An entry of the file is the mover's discs and the opponent's (8 bytes each), the square, the depth, the score in
//! 128ths of a disc (2 bytes), and a checksum of the evaluation that gave the score (4 bytes). Version 1 lacks that
//! checksum.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use common::InputError;

use crate::bitboard::{self, Bitboards};
use crate::board::{Board, Move, Square};
use crate::envelope::{Envelope, Opened};
use crate::score::to_discs;
use crate::thought::{Line, Thought};

const FILE: Envelope = Envelope { magic: b"SLOTHBOK", version: 2, name: "book" };
/// The size of an entry in versions 1 and 2.
const ENTRY_BYTES: [usize; 2] = [20, 24];
/// Stands for the checksum in an entry of version 1.
pub const UNKNOWN_EVALUATION: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub square: u8,
    pub depth: u8,
    pub score: i16,
    /// A checksum of the weights and the combiner that gave the score.
    pub evaluation: u32,
}

/// An opening book. The default is empty, and clones share their memory.
///
/// ```
/// use reversi::{Board, Book};
///
/// let thought = Book::built_in().thought(&Board::default()).unwrap();
/// assert!(thought.is_from_book);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(pub(crate) Arc<HashMap<Bitboards, Entry>>);

impl Book {
    /// The built-in book.
    ///
    /// # Panics
    /// Never. A test checks that it can be read.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Book> =
            LazyLock::new(|| Book::from_bytes(include_bytes!("../data/book.bin")).expect("the built-in book is valid"));
        BUILT_IN.clone()
    }

    /// Reads a book file.
    ///
    /// # Errors
    /// If it is something else, damaged, or of a later version, or has an illegal move.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InputError> {
        let Opened { version, contents, .. } = FILE.open(bytes)?;
        let read = |entry: &[u8]| {
            let (&[ref discs @ .., square, depth, low, high], rest) = entry.split_first_chunk::<20>()?;
            let discs = u128::from_le_bytes(*discs);
            let bits = Bitboards { own: discs as u64, opponent: (discs >> 64) as u64 };
            let evaluation = if version == 1 { UNKNOWN_EVALUATION } else { u32::from_le_bytes(*rest.first_chunk()?) };
            let is_valid = bits.own & bits.opponent == 0 && square < 64 && bits.moves() >> square & 1 == 1;
            is_valid.then_some((bits, Entry { square, depth, score: i16::from_le_bytes([low, high]), evaluation }))
        };
        let entries: Option<_> = contents.chunks(ENTRY_BYTES[version as usize - 1]).map(read).collect();
        entries
            .map(|entries| Self(Arc::new(entries)))
            .ok_or(InputError::new("this book is damaged: one of its moves is illegal"))
    }

    /// The contents of a book file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut entries: Vec<_> = self.0.iter().collect();
        entries.sort_unstable_by_key(|&(bits, _)| bits);
        let write = |(bits, entry): (&Bitboards, &Entry)| {
            [
                &bits.own.to_le_bytes()[..],
                &bits.opponent.to_le_bytes(),
                &[entry.square, entry.depth],
                &entry.score.to_le_bytes(),
                &entry.evaluation.to_le_bytes(),
            ]
            .concat()
        };
        FILE.seal(entries.into_iter().flat_map(write))
    }

    /// The number of positions.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The book's move and score for `board`. A position in which the mover must pass is never in a book.
    pub fn thought(&self, board: &Board) -> Option<Thought> {
        let (canonical, symmetry) = board.bits.canonical();
        let entry = self.0.get(&canonical)?;
        let square = (0..64).find(|square| bitboard::transformed(1 << square, symmetry) == 1 << entry.square)?;
        let discs = to_discs(entry.score.into());
        let lines = vec![Line { moves: vec![Move::Place(Square(square))], discs }];
        Some(Thought {
            lines,
            discs,
            is_exact: false,
            outcome: None,
            is_from_book: true,
            depth: entry.depth.into(),
            nodes: 0,
            stopped: None,
        })
    }

    /// Whether its scores come from more than one evaluation, because [`extend`](Self::extend) was stopped.
    pub fn is_mixed(&self) -> bool {
        let mut evaluations = self.0.values().map(|entry| entry.evaluation);
        evaluations.next().is_some_and(|first| evaluations.any(|other| other != first))
    }
}
