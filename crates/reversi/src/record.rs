//! A game: where it began, its legal moves, and who played them.

use crate::annotations::Annotations;
use crate::{Board, Colour, InputError, Move};

/// A game record, finished or not. Its moves are legal, and include the passes.
///
/// ```
/// use reversi::Record;
///
/// let mut game: Record = "f5d6".parse()?;
/// game.play("c3".parse()?)?;
/// assert_eq!(game.transcript(), "f5d6c3");
/// # Ok::<(), reversi::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    start: Board,
    moves: Vec<Move>,
    /// The board after them.
    board: Board,
    /// The names of Black and White; empty if unknown.
    pub players: [String; 2],
    /// The event or the place; empty if unknown.
    pub event: String,
    /// The date, as it was given; empty if unknown.
    pub date: String,
    /// Black's margin, if the file that it came from gives one.
    pub stated_margin: Option<i32>,
    /// What decided the game, if that was not the board.
    pub termination: Option<Termination>,
    pub(crate) annotations: Annotations,
}

/// How a game was decided, other than by its discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Termination {
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed on the result.
    Agreement,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(start: Board) -> Self {
        Self { start, board: start, ..Self::default() }
    }

    /// Drops the moves, and begins again from `start`.
    pub(crate) fn restart(&mut self, start: Board) {
        self.start = start;
        self.board = start;
        self.moves = Vec::new();
    }

    /// The first board.
    pub fn start(&self) -> Board {
        self.start
    }

    /// The moves, with the passes.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move with the board before it.
    pub fn turns(&self) -> impl Iterator<Item = (Board, Move)> {
        self.moves
            .iter()
            .scan(self.start, |board, &played| Some((std::mem::replace(board, board.after(played)), played)))
    }

    /// The board after all the moves.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Adds a move. A forced pass before it may be left out. A result that a file stated no longer holds.
    ///
    /// # Errors
    /// If it is not legal, in which case nothing changes.
    pub fn play(&mut self, chosen: Move) -> Result<(), InputError> {
        self.append(chosen)?;
        self.forget_result();
        Ok(())
    }

    fn forget_result(&mut self) {
        self.stated_margin = None;
        self.termination = None;
        self.annotations.pgn_result = None;
        self.annotations.ggf_result = None;
    }

    /// As [`play`](Self::play), but keeps the stated result. Readers use it for a file's own moves.
    pub(crate) fn append(&mut self, chosen: Move) -> Result<(), InputError> {
        let skipped = self.after_implied_pass(chosen);
        self.board = skipped.unwrap_or(self.board).play(chosen)?;
        if skipped.is_some() {
            self.moves.push(Move::Pass);
        }
        self.moves.push(chosen);
        Ok(())
    }

    /// As [`append`](Self::append), for a move that must be `colour`'s.
    pub(crate) fn play_as(&mut self, colour: Colour, chosen: Move) -> Result<(), InputError> {
        let mover = self.after_implied_pass(chosen).unwrap_or(self.board).to_move();
        if mover != colour && self.board.result().is_none() {
            return Err(InputError::invalid(format!("{chosen} is illegal: it is not {}'s turn", colour.name())));
        }
        self.append(chosen)
    }

    /// The board after a forced pass that `chosen` leaves out, if it does.
    fn after_implied_pass(&self, chosen: Move) -> Option<Board> {
        (chosen != Move::Pass && self.board.moves().next() == Some(Move::Pass)).then(|| self.board.after(Move::Pass))
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) -> Option<Move> {
        self.board = self.turns().last()?.0;
        self.forget_result();
        self.annotations.forget_from(self.moves.len());
        self.moves.pop()
    }

    /// Black's margin, if the game is over.
    pub fn margin(&self) -> Option<i32> {
        let board = self.board();
        board.result().map(|margin| margin * board.to_move().sign())
    }

    /// The moves as one string such as `f5d6c3`, without the passes.
    pub fn transcript(&self) -> String {
        self.moves.iter().filter(|&&played| played != Move::Pass).map(Move::to_string).collect()
    }
}
