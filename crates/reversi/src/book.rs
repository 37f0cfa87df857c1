//! The opening book: a hash table from positions, with the eight symmetries folded, to searched moves.
//!
//! In the file, an entry is the mover's discs and the opponent's (8 bytes each), the square, the
//! depth, and the score in 128ths of a disc (2 bytes).

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use search_core::Limits;
use search_core::graph::{Query, Searcher, space_fn};

use crate::bits::{self, Bits};
use crate::eval::UNITS;
use crate::{Board, Colour, Engine, InputError, Line, Move, Options, Square, Thought, sealed};

const MAGIC: &[u8; 8] = b"SLOTHBOK";
const ENTRY_BYTES: usize = 20;
/// A quick search says how likely each move is to be played. The book grows along the lines that
/// lose least, where a ply counts as this much of a disc.
const QUICK_DEPTH: u32 = 6;
const PLY_PRICE: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    square: u8,
    depth: u8,
    units: i16,
}

/// Moves for positions of the opening. The default is empty, and clones share their memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(Arc<HashMap<Bits, Entry>>);

impl Book {
    /// The one that ships.
    ///
    /// # Panics
    /// Never: a test reads it.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Book> =
            LazyLock::new(|| Book::from_bytes(include_bytes!("../data/book.bin")).expect("the built-in book is whole"));
        BUILT_IN.clone()
    }

    /// Reads a book file.
    ///
    /// # Errors
    /// If it is something else, damaged, or of a later version, or has an illegal move.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InputError> {
        let (entries, rest) = sealed::open(MAGIC, bytes, "book")?.as_chunks::<ENTRY_BYTES>();
        let read = |&[ref discs @ .., square, depth, low, high]: &[u8; ENTRY_BYTES]| {
            let discs = u128::from_le_bytes(*discs);
            let bits = Bits { own: discs as u64, other: (discs >> 64) as u64 };
            let is_sound = bits.own & bits.other == 0 && square < 64 && bits.moves() >> square & 1 == 1;
            is_sound.then_some((bits, Entry { square, depth, units: i16::from_le_bytes([low, high]) }))
        };
        let entries = entries.iter().map(read).collect::<Option<_>>().filter(|_| rest.is_empty());
        entries
            .map(|entries| Self(Arc::new(entries)))
            .ok_or(InputError::new("this book is damaged: one of its moves is illegal"))
    }

    /// The contents of a book file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut entries: Vec<_> = self.0.iter().collect();
        entries.sort_unstable_by_key(|&(bits, _)| bits);
        let write = |(bits, entry): (&Bits, &Entry)| {
            [
                &bits.own.to_le_bytes()[..],
                &bits.other.to_le_bytes(),
                &[entry.square, entry.depth],
                &entry.units.to_le_bytes(),
            ]
            .concat()
        };
        sealed::seal(MAGIC, entries.into_iter().flat_map(write))
    }

    /// Its positions.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What it says of `board`. A position in which the mover must pass is never in it.
    pub fn thought(&self, board: &Board) -> Option<Thought> {
        let (canonical, symmetry) = board.bits.canonical();
        let entry = self.0.get(&canonical)?;
        let square = (0..64).find(|square| bits::transformed(1 << square, symmetry) == 1 << entry.square)?;
        let discs = f64::from(entry.units) / f64::from(UNITS);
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

    /// Sees to it that the likeliest `positions` are in the book, searched to `depth` or deeper, and
    /// calls `progress` after each. At the time limit or the token of `limits`, it keeps what is done.
    pub fn extend(&mut self, positions: u64, depth: u32, options: &Options, limits: &Limits, progress: impl Fn()) {
        let (entries, deadline) = (RefCell::new(Arc::make_mut(&mut self.0)), limits.deadline());
        let limits = || Limits::none().until(&deadline);
        let [quick, deep] =
            [QUICK_DEPTH.min(depth), depth].map(|depth| RefCell::new(Engine::new(options.clone().depth(depth))));
        let openings = space_fn(|&bits: &Bits| {
            let (board, mut entries) = (Board::from_sets(bits.own, bits.other, Colour::Black), entries.borrow_mut());
            if entries.get(&bits).is_none_or(|entry| u32::from(entry.depth) < depth.min(bits.empties())) {
                let thought = deep.borrow_mut().analyse(&board, 1, &limits(), |_| {});
                if let (Some(Move::Place(square)), false) = (thought.best_move(), deadline.reached().is_some()) {
                    entries.insert(
                        bits,
                        Entry {
                            square: square.0,
                            depth: thought.depth as u8,
                            units: (thought.discs * f64::from(UNITS)) as i16,
                        },
                    );
                }
            }
            progress();
            let (own, all) = (
                entries.get(&bits).map(|entry| Move::Place(Square(entry.square))),
                quick.borrow_mut().analyse(&board, usize::MAX, &limits(), |_| {}),
            );
            let loss = |line: &Line| if Some(line.moves[0]) == own { 0.0 } else { all.discs - line.discs };
            let step = |line: &Line| {
                (board.after(line.moves[0]).bits.canonical().0, (100.0 * (PLY_PRICE + loss(line))) as u32)
            };
            all.lines.iter().map(step).collect::<Vec<_>>()
        });
        let query = Query::new(&openings, Board::default().bits.canonical().0, |_| false);
        let _ = Searcher::new().explore(query.limits(limits().max_expansions(positions)));
    }
}
