//! Colours, squares, moves and boards, with legality checked.

use std::fmt;
use std::str::FromStr;

use common::InputError;
use common::words::quote;
use serde::{Serialize, Serializer};

use crate::bitboard::{self, Bitboards};

/// A side. Black moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// `X`
    Black,
    /// `O`
    White,
}

/// One of the 64 squares. It prints as `a1` to `h8`, with row 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(pub(crate) u8);

/// A move. It prints as a square or `pass`. A pass also parses from `pa`, `ps` and `--`, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// A disc on this square.
    Place(Square),
    /// Allowed only with no other move, while the opponent has one.
    Pass,
}

/// A position: the discs, and whose turn it is. The default is the standard start.
///
/// It prints as 64 characters `X`, `O` and `-`, followed by the side to move. It parses from [any of the text
/// formats](crate::format), as long as the text holds one position or game.
///
/// ```
/// use reversi::{Board, Colour};
///
/// let board: Board = "f5d6".parse()?;
/// let next = board.play("c3".parse()?)?;
/// assert_eq!((next.to_move(), next.empties()), (Colour::White, 57));
/// # Ok::<(), reversi::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) bits: Bitboards,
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
            _ => Err(InputError::unknown_name(format!("{} is not black or white", quote(text)))),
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

impl Move {
    /// The move as GGF and NBoard write it: a square in capitals, or `PA`.
    pub(crate) fn to_ggf(self) -> String {
        if self == Self::Pass { "PA".to_owned() } else { self.to_string().to_uppercase() }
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
            _ => Err(InputError::new(format!("{} is not a move: those are a1 to h8, and pass", quote(text)))),
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::from_sets(0x0000_0008_1000_0000, 0x0000_0010_0800_0000)
    }
}

impl Board {
    /// The board with these discs, and Black to move.
    pub(crate) fn from_sets(black: u64, white: u64) -> Self {
        Self::with_black_to_move(Bitboards { own: black, opponent: white })
    }

    pub(crate) fn with_black_to_move(bits: Bitboards) -> Self {
        Self { bits, to_move: Colour::Black }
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
        let sides = [(self.bits.own, self.to_move), (self.bits.opponent, self.to_move.other())];
        sides.into_iter().find(|(discs, _)| discs >> square.0 & 1 == 1).map(|(_, colour)| colour)
    }

    /// By row and then column: -1 for black, 0 for empty and 1 for white.
    pub fn array(&self) -> [[i8; 8]; 8] {
        let cell = |square: usize| self.get(Square(square as u8)).map_or(0, |colour| -colour.sign() as i8);
        std::array::from_fn(|row| std::array::from_fn(|column| cell(8 * row + column)))
    }

    /// The number of discs of `colour`.
    pub fn discs(&self, colour: Colour) -> u32 {
        self.with_turn(colour).bits.own.count_ones()
    }

    /// The number of empty squares.
    pub fn empties(&self) -> u32 {
        self.bits.empties()
    }

    /// The legal moves. If the side to move must pass, that is its one move. A finished game has none.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let squares = self.bits.moves();
        let pass = (squares == 0 && self.bits.passed().moves() != 0).then_some(Move::Pass);
        bitboard::squares(squares).map(|square| Move::Place(Square(square as u8))).chain(pass)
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
        Err(InputError::invalid(format!("{chosen} is illegal: {reason}")))
    }

    /// The final margin of the side to move, if neither side can move.
    #[inline]
    pub fn result(&self) -> Option<i32> {
        (self.bits.moves() == 0 && self.bits.passed().moves() == 0).then(|| self.bits.final_margin())
    }

    /// The 64 squares, in the given characters for black, white and empty.
    pub(crate) fn squares_as_text(&self, characters: [char; 3]) -> String {
        (0..64).map(|square| characters[self.get(Square(square)).map_or(2, |colour| colour as usize)]).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.squares_as_text(['X', 'O', '-']), ['X', 'O'][self.to_move as usize])
    }
}

/// It serialises as the text that it prints as.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// It serialises as the text that it prints as.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
