//! `reversi solve`.

use std::cmp::Ordering;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::ensure;
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, output};
use reversi::{Board, Engine, Limits, Line, Record, Thought};
use serde_json::{Value, json};

use crate::games;
use crate::setup::{Setup, discs};

/// A solve of more empty squares takes hours, or for ever.
const MOST_EMPTIES_UNASKED: u32 = 32;
const MOST_UNFINISHED_SHOWN: usize = 100;

#[derive(clap::Args)]
pub struct Solve {
    /// Positions, or games whose last positions are meant; - is standard input
    #[arg(value_name = "FILE")]
    given: Option<PathBuf>,
    /// Score every move, not only the best
    #[arg(long)]
    all_moves: bool,
    /// Prove only who wins, which is several times quicker
    #[arg(long, alias = "wld")]
    winner: bool,
    /// Stop after this long in all; it is needed above 32 empty squares
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
}

struct Solved {
    board: Board,
    thought: Thought,
    took: Duration,
}

fn result(discs: f64) -> &'static str {
    match discs.partial_cmp(&0.0) {
        Some(Ordering::Greater) => "win",
        Some(Ordering::Less) => "loss",
        _ => "draw",
    }
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.time_limit);
        let records = self.given.as_deref().map_or_else(|| Ok(vec![games::example(42)?]), games::read)?;
        let boards: Vec<Board> = records.iter().map(Record::board).collect();
        let most = boards.iter().filter(|board| board.result().is_none()).map(Board::empties).max().unwrap_or(0);
        ensure!(
            most <= MOST_EMPTIES_UNASKED || self.time_limit.is_some(),
            "a position has {most} empty squares, which may take for ever; give --time-limit, or use `reversi analyse`"
        );
        // Each empty square makes the search about three times as large.
        let table_mib = self.setup.table.map_or(16 << (most.clamp(22, 26) - 22), usize::from);
        let mut engine = Engine::new(self.setup.options()?.table_bytes(table_mib << 20));
        let (progress, lines) = (Progress::steps(boards.len() as u64), if self.all_moves { usize::MAX } else { 1 });
        let deadline = watchdog.into_limits().deadline();
        let mut unfinished: Option<Thought> = None;
        let solve = |board: Board| {
            if let Some(mut thought) = unfinished.clone() {
                thought.nodes = 0;
                return Solved { board, thought, took: Duration::ZERO };
            }
            let (started, limits) = (Instant::now(), Limits::none().until(&deadline));
            let thought = match self.winner {
                true => engine.decide(&board, lines, &limits),
                false => engine.analyse(&board, lines, &limits, |_| {}),
            };
            progress.advance();
            unfinished = (thought.outcome.is_none() && deadline.reached().is_some()).then(|| thought.clone());
            Solved { board, thought, took: started.elapsed() }
        };
        let results: Vec<_> = boards.into_iter().map(solve).collect();
        drop(progress);

        let proved = results.iter().filter(|solved| solved.thought.outcome.is_some()).count();
        if self.json {
            let positions: Value = results.iter().map(|solved| self.described(solved)).collect();
            let outcome = if proved > 0 { "solved" } else { "stopped" };
            output::json(&json!({
                "outcome": outcome,
                "optimal": proved == results.len() && !self.winner,
                "positions": positions,
            }))?;
        } else {
            let header = [
                ">#",
                ">Empties",
                "To move",
                if self.winner { ">Result" } else { ">Score" },
                ">Nodes",
                ">Time",
                "Best",
            ];
            output::line(format_args!(
                "{}\n\n{proved} of {} proved, with {} in {}.",
                display::table(
                    &header,
                    (1..)
                        .zip(&results)
                        .take(proved + MOST_UNFINISHED_SHOWN)
                        .map(|(number, solved)| self.row(number, solved))
                ),
                results.len(),
                display::counted(results.iter().map(|solved| solved.thought.nodes).sum::<u64>(), "node"),
                display::time(results.iter().map(|solved| solved.took).sum()),
            ))?;
        }
        Ok(if proved > 0 { Status::Answered } else { Status::Stopped })
    }

    fn described(&self, Solved { board, thought, took }: &Solved) -> Value {
        let (proved, score) = (thought.outcome.map(|_| thought), |discs: f64| (!self.winner).then_some(discs as i64));
        let line = |line: &Line| {
            json!({
                "move": line.moves[0].to_string(),
                "score": score(line.discs),
                "result": result(line.discs),
            })
        };
        json!({
            "outcome": if proved.is_some() { "solved" } else { "stopped" },
            "score": proved.and_then(|thought| score(thought.discs)),
            "result": proved.map(|thought| result(thought.discs)),
            "move": proved.and_then(Thought::best_move).map(|best| best.to_string()),
            "moves": proved.iter().flat_map(|thought| &thought.lines).map(line).collect::<Value>(),
            "empties": board.empties(),
            "nodes": thought.nodes,
            "seconds": took.as_secs_f64(),
        })
    }

    fn row(&self, number: usize, Solved { board, thought, took }: &Solved) -> [String; 7] {
        let shown = |margin: f64| if self.winner { result(margin).to_owned() } else { discs(margin, true) };
        let scored = |line: &Line| match self.all_moves {
            true => format!("{}:{}", line.moves[0], shown(line.discs)),
            false => line.moves[0].to_string(),
        };
        let (score, moves) = match thought.outcome {
            None => ("stopped".to_owned(), String::new()),
            Some(_) if thought.lines.is_empty() => (shown(thought.discs), "game over".to_owned()),
            Some(_) => (shown(thought.discs), thought.lines.iter().map(scored).collect::<Vec<_>>().join(" ")),
        };
        let (empties, side) = (board.empties().to_string(), board.to_move().name().to_owned());
        [number.to_string(), empties, side, score, display::count(thought.nodes), display::time(*took), moves]
    }
}
