//! The analysis of one position.

use std::fmt;
use std::time::Duration;

use common::{Style, display};
use serde::{Serialize, Serializer};

use crate::completion::Completion;
use crate::diagram;
use crate::eval::{Combiner, Heuristic, Weights};
use crate::score::signed;
use crate::{Board, Line, Move, Record, Thought};

/// The best moves in a position, with its static evaluations.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AnalysisReport {
    /// Whether any iteration of the search was finished.
    pub outcome: Completion,
    /// Whether the scores are proved.
    pub optimal: bool,
    /// The best move, unless the game is over or the search was stopped.
    #[serde(rename = "move")]
    pub best_move: Option<Move>,
    /// The expected final margin of the side to move, unless the search was stopped.
    pub score: Option<f64>,
    /// The rest of the analysis, unless the search was stopped.
    #[serde(flatten)]
    pub details: Option<AnalysisDetails>,
    #[serde(skip)]
    last_move: Option<Move>,
    #[serde(skip)]
    style: Style,
}

/// The part of an [`AnalysisReport`] that a stopped search lacks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AnalysisDetails {
    /// The position.
    pub position: Board,
    /// The same as an [array](Board::array).
    pub board: [[i8; 8]; 8],
    /// The depth that was reached, in plies.
    pub depth: u32,
    /// The positions that were visited.
    pub nodes: u64,
    /// The time that the search took.
    pub seconds: f64,
    /// The best moves, beginning with the best.
    pub lines: Vec<Variation>,
    /// The value of each [`Heuristic`].
    #[serde(serialize_with = "as_map")]
    pub heuristics: Vec<NamedValue>,
    /// The static evaluation by each [`Combiner`].
    #[serde(serialize_with = "as_map")]
    pub combiners: Vec<NamedValue>,
}

/// A move with its principal variation.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Variation {
    /// The move.
    #[serde(rename = "move")]
    pub first: Move,
    /// The expected final margin of the side that plays it.
    pub score: f64,
    /// The move and those that are expected to follow, separated by spaces.
    pub line: String,
}

/// The value of a heuristic or of an evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct NamedValue {
    /// Its name.
    pub name: &'static str,
    /// Its value, for the side to move.
    pub value: f64,
}

fn as_map<S: Serializer>(values: &[NamedValue], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|named| (named.name, named.value)))
}

fn as_list(values: &[NamedValue]) -> String {
    values.iter().map(|named| format!("{} {:+.2}", named.name, named.value)).collect::<Vec<_>>().join(", ")
}

impl Variation {
    fn of(line: &Line) -> Self {
        let moves: Vec<_> = line.moves.iter().map(Move::to_string).collect();
        Self { first: line.moves[0], score: line.discs, line: moves.join(" ") }
    }
}

impl AnalysisReport {
    /// Describes `thought`, a search of the last position of `record` that ran for `elapsed`. The static
    /// evaluations come from `weights`.
    pub fn new(record: &Record, thought: &Thought, weights: &Weights, elapsed: Duration) -> Self {
        let board = record.board();
        let has_result = thought.depth > 0 || thought.is_exact;
        let heuristic =
            |&heuristic: &Heuristic| NamedValue { name: heuristic.name(), value: weights.heuristic(heuristic, &board) };
        let combiner =
            |&combiner: &Combiner| NamedValue { name: combiner.name(), value: weights.evaluate(combiner, &board) };
        let details = has_result.then(|| AnalysisDetails {
            position: board,
            board: board.array(),
            depth: thought.depth,
            nodes: thought.nodes,
            seconds: elapsed.as_secs_f64(),
            lines: thought.lines.iter().map(Variation::of).collect(),
            heuristics: Heuristic::ALL.iter().map(heuristic).collect(),
            combiners: Combiner::ALL.iter().map(combiner).collect(),
        });
        Self {
            outcome: Completion::solved_if(has_result),
            optimal: thought.is_exact,
            best_move: thought.best_move().filter(|_| has_result),
            score: has_result.then_some(thought.discs),
            details,
            last_move: record.moves().last().copied(),
            style: Style::Plain,
        }
    }

    /// Sets how the board is drawn when the report is printed.
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }
}

impl fmt::Display for AnalysisReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(details) = &self.details else { return f.write_str("Stopped before any move was searched.") };
        writeln!(f, "{}", diagram::board(&details.position, self.last_move, self.style))?;
        if let Some(result) = diagram::final_result(&details.position) {
            return f.write_str(&result);
        }
        let row = |line: &Variation| [line.first.to_string(), signed(line.score, self.optimal), line.line.clone()];
        writeln!(f, "{}\n", display::table(&["Move", ">Score", "Line"], details.lines.iter().map(row)))?;
        let side = details.position.to_move().name();
        let certainty =
            if self.optimal { "proved".to_owned() } else { format!("estimates from depth {}", details.depth) };
        let nodes = display::counted(details.nodes, "node");
        let time = display::time(Duration::from_secs_f64(details.seconds));
        writeln!(f, "Discs for {side}, who is to move: {certainty}. {nodes} in {time}.")?;
        writeln!(f, "Heuristics: {}.", as_list(&details.heuristics))?;
        write!(f, "Without search: {}.", as_list(&details.combiners))
    }
}
