//! `reversi analyse`.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, output};
use reversi::eval::{Combiner, Heuristic, Weights};
use reversi::{Engine, Line, render};
use serde_json::{Map, Value, json};

use crate::games::{self, Choice};
use crate::setup::{self, Setup, discs};

const USUAL_TIME: Duration = Duration::from_secs(2);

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
        let watchdog = Watchdog::start(self.time_limit);
        let record = self.choice.load()?.map_or_else(|| games::example(20), Ok)?;
        let weights = self.setup.weights.as_deref().map_or_else(|| Ok(Weights::default()), setup::read_weights)?;
        let mut engine = Engine::new(self.setup.options()?.depth(self.depth.unwrap_or(u32::MAX)));
        engine.set_move_time(self.time_limit.or(self.depth.is_none().then_some(USUAL_TIME)));
        let (board, progress, started) = (record.board(), Progress::spinner("searching"), Instant::now());
        let thought = engine.analyse(&board, self.lines.get(), &watchdog.into_limits(), |round| {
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
                "outcome": "solved",
                "optimal": thought.is_exact,
                "position": board.to_string(),
                "board": board.array(),
                "move": thought.best_move().map(|best| best.to_string()),
                "score": thought.discs,
                "depth": thought.depth,
                "nodes": thought.nodes,
                "seconds": elapsed.as_secs_f64(),
                "lines": thought.lines.iter().map(line).collect::<Value>(),
                "heuristics": heuristics,
                "combiners": combiners,
            }))?;
            return Ok(Status::Answered);
        }
        output::line(render::board(&board, record.moves().last().copied(), output::style()))?;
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
            display::table(&["Move", ">Score", "Line"], rows),
            board.to_move().name(),
            display::counted(thought.nodes, "node"),
            display::time(elapsed),
            listed(&heuristics),
            listed(&combiners),
        ))?;
        Ok(Status::Answered)
    }
}
