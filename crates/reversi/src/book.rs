//! The opening book: a hash table from positions, with the eight symmetries folded, to searched moves.
//!
//! In the file, an entry is the mover's discs and the opponent's (8 bytes each), the square, the
//! depth, the score in 128ths of a disc (2 bytes), and a checksum of the evaluation that gave it (4 bytes).
//! Version 1 has no such checksum.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use search_core::Limits;
use search_core::graph::{Query, Searcher, space_fn};

use crate::bits::{self, Bits};
use crate::eval::UNITS;
use crate::{Board, Colour, Engine, InputError, Line, Move, Options, Square, Thought, sealed};

const MAGIC: &[u8; 8] = b"SLOTHBOK";
const VERSION: u32 = 2;
/// By version, from 1.
const ENTRY_BYTES: [usize; 2] = [20, 24];
const UNKNOWN_EVALUATION: u32 = 0;
/// A quick search says how likely each move is to be played. The book grows along the lines that
/// lose least, where a ply counts as this much of a disc.
const QUICK_DEPTH: u32 = 6;
const PLY_PRICE: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    square: u8,
    depth: u8,
    units: i16,
    evaluation: u32,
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
        let (version, contents) = sealed::open_version(MAGIC, VERSION, bytes, "book")?;
        let read = |entry: &[u8]| {
            let (&[ref discs @ .., square, depth, low, high], rest) = entry.split_first_chunk::<20>()?;
            let discs = u128::from_le_bytes(*discs);
            let bits = Bits { own: discs as u64, other: (discs >> 64) as u64 };
            let evaluation = if version == 1 { UNKNOWN_EVALUATION } else { u32::from_le_bytes(*rest.first_chunk()?) };
            let is_sound = bits.own & bits.other == 0 && square < 64 && bits.moves() >> square & 1 == 1;
            is_sound.then_some((bits, Entry { square, depth, units: i16::from_le_bytes([low, high]), evaluation }))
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
        let write = |(bits, entry): (&Bits, &Entry)| {
            [
                &bits.own.to_le_bytes()[..],
                &bits.other.to_le_bytes(),
                &[entry.square, entry.depth],
                &entry.units.to_le_bytes(),
                &entry.evaluation.to_le_bytes(),
            ]
            .concat()
        };
        sealed::seal_version(MAGIC, VERSION, entries.into_iter().flat_map(write))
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

    /// Whether its scores come from more than one evaluation, because [`extend`](Self::extend) was stopped.
    pub fn is_mixed(&self) -> bool {
        let mut evaluations = self.0.values().map(|entry| entry.evaluation);
        evaluations.next().is_some_and(|first| evaluations.any(|other| other != first))
    }

    /// How many of its positions were not, or are not known to have been, scored by the evaluation of `options`.
    pub fn foreign_to(&self, options: &Options) -> usize {
        let evaluation = evaluation_of(options);
        self.0.values().filter(|entry| entry.evaluation != evaluation).count()
    }

    /// Sees to it that the likeliest `positions` are in the book, searched to `depth` or deeper, and
    /// calls `progress` after each. At the time limit or the token of `limits`, it keeps what is done.
    ///
    /// It first searches again every position that is [foreign](Self::foreign_to) to `options`.
    pub fn extend(&mut self, positions: u64, depth: u32, options: &Options, limits: &Limits, progress: impl Fn()) {
        self.extend_with(positions, depth, options, limits, |_| progress());
    }

    /// As [`extend`](Self::extend), and shows `progress` the book so far.
    pub fn extend_with(
        &mut self,
        positions: u64,
        depth: u32,
        options: &Options,
        limits: &Limits,
        mut progress: impl FnMut(&Self),
    ) {
        let deadline = limits.deadline();
        let limits = || Limits::none().until(&deadline);
        let evaluation = evaluation_of(options);
        let mut deep = Engine::new(options.clone());
        let mut search = |book: &mut Self, bits: Bits, depth: u32| {
            deep.set_depth(depth, options.exact_empties);
            let thought = deep.analyse(&board_of(bits), 1, &limits(), |_| {});
            if let (Some(Move::Place(square)), None) = (thought.best_move(), deadline.reached()) {
                let units = (thought.discs * f64::from(UNITS)) as i16;
                Arc::make_mut(&mut book.0)
                    .insert(bits, Entry { square: square.0, depth: thought.depth as u8, units, evaluation });
            }
        };
        let foreign = self.0.iter().filter(|(_, entry)| entry.evaluation != evaluation);
        let mut foreign: Vec<_> = foreign.map(|(&bits, entry)| (bits, entry.depth)).collect();
        foreign.sort_unstable();
        for (bits, old_depth) in foreign.into_iter().take_while(|_| deadline.reached().is_none()) {
            search(self, bits, depth.max(old_depth.into()));
            progress(self);
        }

        let visit = RefCell::new(|bits: Bits| {
            if self.0.get(&bits).is_none_or(|entry| u32::from(entry.depth) < depth.min(bits.empties())) {
                search(self, bits, depth);
            }
            progress(self);
            self.0.get(&bits).map(|entry| Move::Place(Square(entry.square)))
        });
        let quick = RefCell::new(Engine::new(options.clone().depth(QUICK_DEPTH.min(depth))));
        let openings = space_fn(|&bits: &Bits| {
            let board = board_of(bits);
            let own = visit.borrow_mut()(bits);
            let all = quick.borrow_mut().analyse(&board, usize::MAX, &limits(), |_| {});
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

fn board_of(bits: Bits) -> Board {
    Board::from_sets(bits.own, bits.other, Colour::Black)
}

fn evaluation_of(options: &Options) -> u32 {
    (options.weights.clone().unwrap_or_default().checksum() ^ options.combiner as u32).max(UNKNOWN_EVALUATION + 1)
}
