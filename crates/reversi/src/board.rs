//! Boards and moves, checked.

use std::fmt;
use std::str::FromStr;

use crate::bits::{self, Bits};
use common::words::excerpt;

use crate::InputError;

/// A side. Black moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// `X`
    Black,
    /// `O`
    White,
}

/// One of the 64 squares. It prints as `a1` to `h8`, with row 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(pub(crate) u8);

/// It prints as a square or `pass`, and also parses from `pa`, `ps` and `--`, in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// A disc on this square.
    Place(Square),
    /// Allowed only with no other move, while the opponent has one.
    Pass,
}

/// The discs, and whose turn it is. The default is the start.
///
/// It prints as 64 of `X`, `O` and `-`, and the side to move. It parses from
/// [whatever is usually pasted](crate::format), as long as that is one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) bits: Bits,
    to_move: Colour,
}

impl Colour {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    /// `Black` or `White`.
    pub fn name(self) -> &'static str {
        ["Black", "White"][self as usize]
    }

    /// 1 for Black and -1 for White, which turns a side's score into Black's and back.
    pub(crate) fn sign(self) -> i32 {
        [1, -1][self as usize]
    }
}

impl FromStr for Colour {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.trim().to_lowercase().as_str() {
            "black" | "b" | "x" | "*" => Ok(Self::Black),
            "white" | "w" | "o" | "0" => Ok(Self::White),
            _ => Err(InputError::new(format!("`{}` is not black or white", excerpt(text)))),
        }
    }
}

impl Square {
    /// The square in this column and row, both from 0 at the top left; `None` from 8 on.
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < 8 && row < 8).then(|| Self((8 * row + column) as u8))
    }

    /// From 0, for `a`.
    pub fn column(self) -> usize {
        usize::from(self.0 % 8)
    }

    /// From 0, for row 1.
    pub fn row(self) -> usize {
        usize::from(self.0 / 8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.0 % 8), self.row() + 1))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Place(square) = self { square.fmt(f) } else { f.pad("pass") }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match *text.trim().to_ascii_lowercase().as_bytes() {
            [column @ b'a'..=b'h', row @ b'1'..=b'8'] => Ok(Self::Place(Square(8 * (row - b'1') + column - b'a'))),
            [b'p', b'a' | b's'] | [b'-', b'-'] | [b'p', b'a', b's', b's'] => Ok(Self::Pass),
            _ => Err(InputError::new(format!("`{}` is not a move: those are a1 to h8, and pass", excerpt(text)))),
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::from_sets(0x0000_0008_1000_0000, 0x0000_0010_0800_0000, Colour::Black)
    }
}

impl Board {
    pub(crate) fn from_sets(black: u64, white: u64, to_move: Colour) -> Self {
        Self { bits: Bits { own: black, other: white }, to_move: Colour::Black }.with_turn(to_move)
    }

    /// The same discs, in the same colours, with `to_move` to move.
    #[must_use]
    pub fn with_turn(self, to_move: Colour) -> Self {
        Self { bits: if to_move == self.to_move { self.bits } else { self.bits.passed() }, to_move }
    }

    /// Whose turn it is, even if only to pass.
    pub fn to_move(&self) -> Colour {
        self.to_move
    }

    /// The disc on `square`, if there is one.
    pub fn get(&self, square: Square) -> Option<Colour> {
        let sides = [(self.bits.own, self.to_move), (self.bits.other, self.to_move.other())];
        sides.into_iter().find(|(discs, _)| discs >> square.0 & 1 == 1).map(|(_, colour)| colour)
    }

    /// By row and then column: -1 for black, 0 for empty and 1 for white.
    pub fn array(&self) -> [[i8; 8]; 8] {
        let cell = |square: usize| self.get(Square(square as u8)).map_or(0, |colour| -colour.sign() as i8);
        std::array::from_fn(|row| std::array::from_fn(|column| cell(8 * row + column)))
    }

    /// The discs of `colour`.
    pub fn discs(&self, colour: Colour) -> u32 {
        self.with_turn(colour).bits.own.count_ones()
    }

    /// The empty squares.
    pub fn empties(&self) -> u32 {
        self.bits.empties()
    }

    /// The legal moves: squares, or else a pass, or none when the game is over.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let squares = self.bits.moves();
        let pass = (squares == 0 && self.bits.passed().moves() != 0).then_some(Move::Pass);
        bits::squares(squares).map(|square| Move::Place(Square(square as u8))).chain(pass)
    }

    /// Each legal move, with the board after it.
    pub fn expand(&self) -> impl Iterator<Item = (Move, Self)> + use<> {
        let board = *self;
        self.moves().map(move |legal| (legal, board.after(legal)))
    }

    /// The board after a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn after(&self, legal: Move) -> Self {
        let bits = if let Move::Place(square) = legal { self.bits.played(square.0.into()) } else { self.bits.passed() };
        Self { bits, to_move: self.to_move.other() }
    }

    /// The board after `chosen`.
    ///
    /// # Errors
    /// If that is not legal.
    pub fn play(&self, chosen: Move) -> Result<Self, InputError> {
        if self.moves().any(|legal| legal == chosen) {
            return Ok(self.after(chosen));
        }
        let legal = self.moves().map(|legal| legal.to_string()).collect::<Vec<_>>().join(" ");
        let reason = if legal.is_empty() {
            "the game is over".to_owned()
        } else {
            format!("{} can play {legal}", self.to_move.name())
        };
        Err(InputError::new(format!("{chosen} is illegal: {reason}")))
    }

    /// The final margin of the side to move, once neither side can.
    #[inline]
    pub fn result(&self) -> Option<i32> {
        (self.bits.moves() == 0 && self.bits.passed().moves() == 0).then(|| self.bits.final_margin())
    }

    /// The 64 squares in the signs for black, white and empty.
    pub(crate) fn spelt(&self, signs: [char; 3]) -> String {
        (0..64).map(|square| signs[self.get(Square(square)).map_or(2, |colour| colour as usize)]).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.spelt(['X', 'O', '-']), ['X', 'O'][self.to_move as usize])
    }
}
