//! The bindings of the Othello page.

// Every error is a message for the user, which the page catches as an exception.
#![allow(clippy::missing_errors_doc)]

use std::time::Duration;

use reversi::format::{self, Format};
use reversi::report::ReviewReport;
use reversi::{Board, Colour, Engine, Limits, Move, Options, Record};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web::{Listener, Reply, reply};

/// However slow the device, a move or a hint takes no longer.
const MAX_THINKING_TIME: Duration = Duration::from_secs(4);
/// Hints and reviews are proved from this many empty squares, as those of `reversi review` are.
const EXACT_EMPTIES: u32 = 18;
/// A file with more games is an archive, which is for `reversi coach`.
const MAX_GAMES: usize = 500;

fn main() {}

/// A game, finished or not.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Game {
    /// A position string, unless the game has the usual start.
    start: Option<String>,
    /// Squares such as `f5`. Passes are left out.
    moves: Vec<String>,
    /// Black and White; empty if unknown.
    players: [String; 2],
}

impl Game {
    fn of(record: &Record) -> Self {
        Self {
            start: Some(record.start()).filter(|&start| start != Board::default()).map(|start| start.to_string()),
            moves: record.moves().iter().filter(|&&played| played != Move::Pass).map(Move::to_string).collect(),
            players: record.players.clone(),
        }
    }

    fn record(&self) -> Result<Record, JsError> {
        let mut record = Record::new(self.start.as_deref().map_or(Ok(Board::default()), str::parse)?);
        record.players.clone_from(&self.players);
        for square in &self.moves {
            record.play(square.parse()?)?;
        }
        Ok(record)
    }
}

/// `board`, or the position after its forced pass.
fn after_any_pass(board: Board) -> Board {
    board.play(Move::Pass).unwrap_or(board)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Side {
    Black,
    White,
}

impl From<Colour> for Side {
    fn from(colour: Colour) -> Self {
        if colour == Colour::Black { Self::Black } else { Self::White }
    }
}

#[derive(Serialize, Tsify)]
struct Position {
    /// Row by row from a1.
    discs: Vec<Option<Side>>,
    /// Nobody, once the game is over.
    to_move: Option<Side>,
    legal: Vec<String>,
    /// Whether the other side has just had to pass.
    follows_pass: bool,
    /// Black's margin, once the game is over.
    margin: Option<i32>,
}

impl Position {
    fn of(reached: Board) -> Self {
        let board = after_any_pass(reached);
        let disc = |index: usize| board.get(reversi::Square::new(index % 8, index / 8)?).map(Side::from);
        Self {
            discs: (0..64).map(disc).collect(),
            to_move: board.result().is_none().then(|| board.to_move().into()),
            legal: board.moves().map(|legal| legal.to_string()).collect(),
            follows_pass: board != reached,
            margin: Record::new(board).margin(),
        }
    }
}

/// The course of a game.
#[derive(Serialize, Tsify)]
pub struct Positions {
    /// The start, and then the position after each move.
    all: Vec<Position>,
}

/// Replays a game.
#[wasm_bindgen]
pub fn positions(game: Ts<Game>) -> Reply<Positions> {
    let record = game.to_rust()?.record()?;
    let mut all = vec![Position::of(record.start())];
    for (board, played) in record.turns().filter(|&(_, played)| played != Move::Pass) {
        all.push(Position::of(board.play(played)?));
    }
    reply(Positions { all })
}

/// The engine's move at a `level` from 1 to 10. The `seed` decides the slips of the low levels.
#[wasm_bindgen]
pub fn choose(game: Ts<Game>, level: u32, seed: u32) -> Result<String, JsError> {
    let board = after_any_pass(game.to_rust()?.record()?.board());
    let mut engine = Engine::new(Options::default().level(level).seed(seed.into()).move_time(MAX_THINKING_TIME));
    let chosen = engine.think(&board, &Limits::none()).best_move();
    chosen.map(|chosen| chosen.to_string()).ok_or_else(|| JsError::new("the game is over"))
}

#[derive(Serialize, Tsify)]
struct Hint {
    square: String,
    discs: f64,
}

/// The value of each move.
#[derive(Serialize, Tsify)]
pub struct Hints {
    /// The best first, with the margins that the mover can expect.
    moves: Vec<Hint>,
    is_exact: bool,
}

/// Scores every move of the last position, by searches of this `depth`.
#[wasm_bindgen]
pub fn hints(game: Ts<Game>, depth: u32) -> Reply<Hints> {
    let board = after_any_pass(game.to_rust()?.record()?.board());
    let options = Options::default().depth(depth).exact_empties(EXACT_EMPTIES);
    let mut engine = Engine::new(options.move_time(MAX_THINKING_TIME));
    let thought = engine.analyse(&board, usize::MAX, &Limits::none(), |_| {});
    let moves =
        thought.lines.iter().map(|line| Hint { square: line.moves[0].to_string(), discs: line.discs }).collect();
    reply(Hints { moves, is_exact: thought.is_exact })
}

/// The games in a text.
#[derive(Serialize, Tsify)]
pub struct Games {
    all: Vec<Game>,
}

/// Reads the games in a text, in any form that the command reads.
#[wasm_bindgen]
pub fn read(text: &str) -> Reply<Games> {
    let records = format::read(text)?;
    if records.len() > MAX_GAMES {
        return Err(JsError::new(&format!("this has {} games, and the page takes up to {MAX_GAMES}", records.len())));
    }
    reply(Games { all: records.iter().map(Game::of).collect() })
}

/// Decodes a file.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], locale: &str) -> Result<String, JsError> {
    Ok(common::text::decode(bytes, locale)?)
}

/// The game as a GGF file, which keeps its players and its start.
#[wasm_bindgen]
pub fn write(game: Ts<Game>) -> Result<String, JsError> {
    Ok(format::write(&[game.to_rust()?.record()?], Format::Ggf))
}

#[derive(Serialize, Tsify)]
struct Verdict {
    side: Side,
    played: String,
    /// The best move, and the play that is expected after it.
    line: Vec<String>,
    loss: f64,
    black_discs: f64,
    is_exact: bool,
}

/// The verdicts on a whole game.
#[derive(Serialize, Tsify)]
pub struct Review {
    moves: Vec<Verdict>,
    /// The number of a move, from 1.
    turning_point: Option<usize>,
    summary: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct Progress {
    done: usize,
    total: usize,
}

/// Scores each move of a game by searches of this `depth`.
#[wasm_bindgen]
pub fn review(
    game: Ts<Game>,
    depth: u32,
    #[wasm_bindgen(unchecked_param_type = "(progress: Progress) => void")] listener: js_sys::Function,
) -> Reply<Review> {
    let record = game.to_rust()?.record()?;
    let listener = Listener::new(listener);
    let mut engine = Engine::new(Options::default().depth(depth).exact_empties(EXACT_EMPTIES));
    let verdicts = reversi::review(&record, &mut engine, &Limits::none(), |progress| {
        listener.tell(Progress { done: progress.done, total: progress.total });
    });
    let report = ReviewReport::new(&record, verdicts, depth);
    let verdict = |verdict: &reversi::Verdict| Verdict {
        side: verdict.colour.into(),
        played: verdict.played.to_string(),
        line: verdict.line.moves().iter().map(Move::to_string).collect(),
        loss: verdict.loss,
        black_discs: verdict.black_discs,
        is_exact: verdict.is_exact,
    };
    let moves = report.moves.iter().map(verdict).collect();
    reply(Review { moves, turning_point: report.turning_point, summary: report.summary() })
}
