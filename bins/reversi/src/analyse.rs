//! `reversi analyse` and `reversi solve`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::ensure;
use cli_common::progress::Progress;
use cli_common::{Status, arguments, output, table};
use reversi::eval::{Combiner, Heuristic, Weights};
use reversi::{Board, Engine, Limits, Line, Record, Thought, render};
use serde_json::{Map, Value, json};

use crate::games::{self, Choice};
use crate::setup::{self, Setup, discs};

const USUAL_TIME: Duration = Duration::from_secs(2);
/// A solve of more empty squares takes hours, or for ever.
const MOST_EMPTIES_UNASKED: u32 = 32;

#[derive(clap::Args)]
pub struct Analyse {
    #[command(flatten)]
    choice: Choice,
    /// How many of the best moves to score
    #[arg(long, value_name = "N", default_value = "3")]
    lines: NonZeroUsize,
    /// Search at most this deep
    #[arg(long, alias = "max-depth", value_name = "PLIES", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Stop after this long [default: 2, unless there is a --depth]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
}

fn spaced(line: &Line) -> String {
    line.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

impl Analyse {
    pub fn run(self) -> anyhow::Result<Status> {
        let record = self.choice.load()?.map_or_else(|| games::example(20), Ok)?;
        let weights = self.setup.weights.as_deref().map_or_else(|| Ok(Weights::default()), setup::read_weights)?;
        let mut engine = Engine::new(self.setup.settings()?.depth(self.depth.unwrap_or(u32::MAX)));
        engine.set_time_limit(self.time_limit.or(self.depth.is_none().then_some(USUAL_TIME)));
        let (board, progress, started) = (record.board(), Progress::spinner("searching"), Instant::now());
        let thought = engine.analyse(&board, self.lines.get(), &setup::until_ctrl_c(), |round| {
            progress.say(format!("depth {}", round.depth))
        });
        let elapsed = started.elapsed();
        drop(progress);
        if thought.depth == 0 && !thought.is_exact {
            let stopped = json!({ "outcome": "stopped", "optimal": false, "move": null, "score": null });
            return if self.json {
                output::json(&stopped)
            } else {
                output::line("Stopped before any move was searched.")
            }
            .map(|()| Status::Stopped);
        }
        let heuristics: Vec<_> =
            Heuristic::ALL.iter().map(|&one| (one.name(), weights.heuristic(one, &board))).collect();
        let combiners: Vec<_> = Combiner::ALL.iter().map(|&one| (one.name(), weights.evaluate(one, &board))).collect();
        if self.json {
            let line =
                |line: &Line| json!({ "move": line.moves[0].to_string(), "score": line.discs, "line": spaced(line) });
            let [heuristics, combiners] = [heuristics, combiners]
                .map(|all| all.into_iter().map(|(name, value)| (name.to_owned(), value.into())).collect::<Map<_, _>>());
            output::json(&json!({
                "outcome": "solved", "optimal": thought.is_exact, "position": board.to_string(), "board": board.array(),
                "move": thought.best_move().map(|best| best.to_string()), "score": thought.discs, "depth": thought.depth, "nodes": thought.nodes,
                "seconds": elapsed.as_secs_f64(), "lines": thought.lines.iter().map(line).collect::<Value>(), "heuristics": heuristics, "combiners": combiners,
            }))?;
            return Ok(Status::Answered);
        }
        output::line(render::board(&board, record.moves().last().copied(), setup::style()))?;
        if board.result().is_some() {
            return output::line(crate::play::ending(&record)).map(|()| Status::Answered);
        }
        let rows = thought
            .lines
            .iter()
            .map(|line| [line.moves[0].to_string(), discs(line.discs, thought.is_exact), spaced(line)]);
        let standing =
            if thought.is_exact { "proved".to_owned() } else { format!("estimates from depth {}", thought.depth) };
        let listed = |all: &[(&str, f64)]| {
            all.iter().map(|(name, value)| format!("{name} {value:+.2}")).collect::<Vec<_>>().join(", ")
        };
        output::line(format_args!(
            "{}\n\nDiscs for {}, who is to move: {standing}. {} in {}.\nHeuristics: {}.\nWithout search: {}.",
            table::render(&["Move", ">Score", "Line"], rows),
            board.to_move().name(),
            table::counted(thought.nodes, "node"),
            table::time(elapsed),
            listed(&heuristics),
            listed(&combiners),
        ))?;
        Ok(Status::Answered)
    }
}

#[derive(clap::Args)]
pub struct Solve {
    /// Positions, or games whose last positions are meant; - is standard input
    #[arg(value_name = "FILE")]
    given: Option<PathBuf>,
    /// Score every move, not only the best
    #[arg(long)]
    all_moves: bool,
    /// Stop after this long in all; it is needed above 32 empty squares
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        let records = self.given.as_deref().map_or_else(|| Ok(vec![games::example(42)?]), games::read)?;
        let boards: Vec<Board> = records.iter().map(Record::board).collect();
        let most = boards.iter().filter(|board| board.result().is_none()).map(Board::empties).max().unwrap_or(0);
        ensure!(
            most <= MOST_EMPTIES_UNASKED || self.time_limit.is_some(),
            "a position has {most} empty squares, which may take for ever; give --time-limit, or use `reversi analyse`"
        );
        let table_mib = self.setup.table.map_or(if most > 20 { 256 } else { 16 }, usize::from);
        let mut engine = Engine::new(self.setup.settings()?.table_bytes(table_mib << 20));
        let (progress, limits) =
            (Progress::steps(boards.len() as u64), Limits::none().cancel_on(cli_common::cancel_after(self.time_limit)));
        let solve = |board: &Board| {
            let started = Instant::now();
            let thought = engine.analyse(board, if self.all_moves { usize::MAX } else { 1 }, &limits, |_| {});
            progress.advance();
            (thought, started.elapsed())
        };
        let results: Vec<(Thought, Duration)> = boards.iter().map(solve).collect();
        drop(progress);

        let solved = results.iter().filter(|(thought, _)| thought.is_exact).count();
        let (nodes, elapsed) = results
            .iter()
            .fold((0, Duration::ZERO), |(nodes, time), (thought, took)| (nodes + thought.nodes, time + *took));
        if self.json {
            let describe = |(board, (thought, took)): (&Board, &(Thought, Duration))| {
                let exact = Some(thought).filter(|thought| thought.is_exact);
                let moves: Value = exact
                    .iter()
                    .flat_map(|thought| &thought.lines)
                    .map(|line| json!({ "move": line.moves[0].to_string(), "score": line.discs as i64 }))
                    .collect();
                json!({
                    "outcome": if thought.is_exact { "solved" } else { "stopped" }, "score": exact.map(|thought| thought.discs as i64),
                    "move": exact.and_then(Thought::best_move).map(|best| best.to_string()), "moves": moves,
                    "empties": board.empties(), "nodes": thought.nodes, "seconds": took.as_secs_f64(),
                })
            };
            let positions: Value = boards.iter().zip(&results).map(describe).collect();
            output::json(
                &json!({ "outcome": if solved > 0 { "solved" } else { "stopped" }, "optimal": solved == boards.len(), "positions": positions }),
            )?;
        } else {
            let row = |(number, (board, (thought, took))): (usize, (&Board, &(Thought, Duration)))| {
                let scored = |line: &Line| {
                    format!(
                        "{}{}",
                        line.moves[0],
                        if self.all_moves { format!(":{}", discs(line.discs, true)) } else { String::new() }
                    )
                };
                let moves = if board.result().is_some() {
                    "game over".to_owned()
                } else {
                    thought.lines.iter().map(scored).collect::<Vec<_>>().join(" ")
                };
                let [score, moves] = if thought.is_exact {
                    [discs(thought.discs, true), moves]
                } else {
                    ["stopped".to_owned(), String::new()]
                };
                [
                    number.to_string(),
                    board.empties().to_string(),
                    board.to_move().name().to_owned(),
                    score,
                    table::count(thought.nodes),
                    table::time(*took),
                    moves,
                ]
            };
            let rows = table::render(
                &[">#", ">Empties", "To move", ">Score", ">Nodes", ">Time", "Best"],
                (1..).zip(boards.iter().zip(&results)).map(row),
            );
            output::line(format_args!(
                "{rows}\n\n{solved} of {} proved, with {} in {}.",
                boards.len(),
                table::counted(nodes, "node"),
                table::time(elapsed)
            ))?;
        }
        Ok(if solved > 0 { Status::Answered } else { Status::Stopped })
    }
}
