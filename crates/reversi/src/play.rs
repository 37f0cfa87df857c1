//! A game between a person and the engine, as a state machine that a front end feeds with lines.
//!
//! ```
//! use reversi::play::{Reply, Session};
//! use reversi::{Colour, Limits, Options, Record};
//!
//! let mut session = Session::new(Record::default(), Colour::Black, 1, Options::default());
//! assert_eq!(session.handle("f5", &Limits::none())?, Reply::Done);
//! while let Some(turn) = session.advance(&Limits::none()) {
//!     println!("{turn}");
//! }
//! assert_eq!(session.record().moves().len(), 2);
//! # Ok::<(), reversi::InputError>(())
//! ```

use std::fmt;
use std::time::Duration;

use common::Style;

use crate::diagram;
use crate::score::signed;
use crate::{Board, Colour, Engine, InputError, Limits, Move, Options, Record};

const HELP: &str = "Type a square marked +, such as f5. Also: hint, undo, new, save FILE, load FILE, quit.";
/// A hint comes from a search at full strength, which is kept short enough not to hold up the game.
const HINT_TIME: Duration = Duration::from_millis(500);
const HINT_MOVES: usize = 3;

/// A move that the session made by itself: the engine's, or either side's forced pass. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The side that moved.
    pub colour: Colour,
    /// The move.
    pub played: Move,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.played {
            Move::Pass => write!(f, "{} has no move, and passes.", self.colour.name()),
            played => write!(f, "{} plays {played}.", self.colour.name()),
        }
    }
}

/// What the front end should do after a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// Nothing more. The game may have changed.
    Done,
    /// Show this text.
    Say(String),
    /// Write [`Session::record_to_save`] to the file of this name.
    Save(String),
    /// Read the file of this name, and pass its game to [`Session::set_record`].
    Load(String),
}

/// A game against the engine.
#[derive(Debug)]
pub struct Session {
    record: Record,
    person: Colour,
    level: u32,
    opponent: Engine,
    adviser: Engine,
    last_shown: Option<Board>,
}

impl Session {
    /// Continues `record`, with the person playing the colour `person`. The opponent has `options` at this
    /// [`level`](Options::level), and hints come from the same options at full strength.
    pub fn new(record: Record, person: Colour, level: u32, options: Options) -> Self {
        let opponent = Engine::new(options.clone().level(level));
        let adviser = Engine::new(options.move_time(HINT_TIME));
        Self { record, person, level, opponent, adviser, last_shown: None }
    }

    /// Says who plays what, and lists the commands. Ending the game at `quit` is left to the front end.
    pub fn greeting(&self) -> String {
        format!("You are {}, against level {}. {HELP}", self.person.name(), self.level)
    }

    /// The game so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Replaces the game.
    pub fn set_record(&mut self, record: Record) {
        self.record = record;
    }

    /// The game so far, with the engine named as the opponent unless the game names one already.
    pub fn record_to_save(&self) -> Record {
        let mut record = self.record.clone();
        let opponent = &mut record.players[self.person.other() as usize];
        if opponent.is_empty() {
            *opponent = format!("Searchlight level {}", self.level);
        }
        record
    }

    /// Plays the engine's move or a forced pass. Returns `None` if the person is to choose, or the game is over.
    pub fn advance(&mut self, limits: &Limits) -> Option<Turn> {
        let board = self.record.board();
        let played = match board.moves().next()? {
            Move::Pass => Move::Pass,
            _ if board.to_move() == self.person => return None,
            first => self.opponent.think(&board, limits).best_move().unwrap_or(first),
        };
        self.record.play(played).ok()?;
        Some(Turn { colour: board.to_move(), played })
    }

    /// Draws the board with the disc counts or the result. Returns `None` if it is the board that was drawn last.
    pub fn draw_if_changed(&mut self, style: Style) -> Option<String> {
        let board = self.record.board();
        if self.last_shown.replace(board) == Some(board) {
            return None;
        }
        let last = self.record.moves().iter().copied().rfind(|&played| played != Move::Pass);
        let caption = diagram::final_result(&board).unwrap_or_else(|| {
            let [black, white] = [Colour::Black, Colour::White].map(|colour| board.discs(colour));
            match style {
                Style::Plain => format!("Black (X) {black}, White (O) {white}."),
                _ => format!("Black {black}, White {white}."),
            }
        });
        Some(diagram::board(&board, last, style) + &caption)
    }

    /// Acts on a line that the person typed. `limits` applies to the search for a hint.
    ///
    /// # Errors
    /// If the line is neither a legal move nor a command that is possible now. The game is then unchanged.
    pub fn handle(&mut self, line: &str, limits: &Limits) -> Result<Reply, InputError> {
        let (command, argument) = line.split_once(' ').unwrap_or((line, ""));
        match (command.to_lowercase().as_str(), argument.trim()) {
            ("" | "help" | "?", _) => return Ok(Reply::Say(HELP.to_owned())),
            ("hint", _) => return self.hint(limits).map(Reply::Say),
            ("save" | "load", name @ ("" | "-")) => {
                return Err(InputError::new(format!("Name a file, such as game.ggf, and not `{name}`")));
            }
            ("save", name) => return Ok(Reply::Save(name.to_owned())),
            ("load", name) => return Ok(Reply::Load(name.to_owned())),
            ("new", _) => self.record = Record::default(),
            ("undo" | "u", _) => self.undo()?,
            _ => self.record.play(line.parse()?)?,
        }
        Ok(Reply::Done)
    }

    fn hint(&mut self, limits: &Limits) -> Result<String, InputError> {
        let thought = self.adviser.analyse(&self.record.board(), HINT_MOVES, limits, |_| {});
        if thought.lines.is_empty() {
            return Err(InputError::invalid("The game is over"));
        }
        let moves =
            thought.lines.iter().map(|line| format!("{} {}", line.moves[0], signed(line.discs, thought.is_exact)));
        let certainty = if thought.is_exact { "proved" } else { "estimates" };
        Ok(format!("{} ({certainty}, in discs).", moves.collect::<Vec<_>>().join(", ")))
    }

    /// Takes back the person's last move, and everything after it.
    fn undo(&mut self) -> Result<(), InputError> {
        let turns: Vec<_> = self.record.turns().collect();
        let last_own =
            turns.iter().rposition(|&(board, played)| board.to_move() == self.person && played != Move::Pass);
        for _ in last_own.ok_or(InputError::invalid("There is nothing to undo"))?..turns.len() {
            self.record.undo();
        }
        Ok(())
    }
}
