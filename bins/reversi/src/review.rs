//! `reversi review`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, file, output};
use reversi::{Colour, Engine, Verdict, render};
use serde_json::{Value, json};

use crate::games::{self, Choice};
use crate::setup::{Setup, discs};

#[derive(clap::Args)]
pub struct Review {
    #[command(flatten)]
    choice: Choice,
    /// How deep to search each move
    #[arg(long, value_name = "PLIES", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,
    /// Search to the end from this many empty squares
    #[arg(long, value_name = "N", default_value_t = 18)]
    exact: u32,
    /// Stop after this long, with the last moves, which are reviewed first
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Draw the course of the game in this SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
}

impl Review {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.time_limit);
        let record = self.choice.load()?.map_or_else(|| games::example(60), Ok)?;
        let moves = record.transcript().len() / 2;
        ensure!(moves > 0, "there are no moves to review; for a position, use `reversi analyse`");
        let mut engine = Engine::new(self.setup.options()?.depth(self.depth).exact_empties(self.exact));
        file::check(&self.svg, self.json)?;
        let (progress, limits) = (Progress::steps(moves as u64), watchdog.into_limits());
        let verdicts = reversi::review(&record, &mut engine, &limits, || progress.advance());
        drop(progress);
        if verdicts.len() < moves {
            output::notice(format_args!(
                "stopped with only the last {} reviewed",
                display::counted(verdicts.len(), "move")
            ));
        }
        self.svg
            .iter()
            .filter(|_| !verdicts.is_empty())
            .try_for_each(|path| file::write(path, render::svg(&verdicts)))?;
        let [black, white] = [Colour::Black, Colour::White].map(|colour| {
            verdicts.iter().filter(|verdict| verdict.colour == colour).fold(0.0, |sum, verdict| sum + verdict.loss)
        });
        if self.json {
            let describe = |verdict: &Verdict| {
                json!({
                    "number": verdict.number,
                    "colour": verdict.colour.name().to_lowercase(),
                    "move": verdict.played.to_string(),
                    "best": verdict.best.to_string(),
                    "loss": verdict.loss,
                    "black_score": verdict.black_discs,
                    "exact": verdict.is_exact,
                })
            };
            let (outcome, moves_judged) = (
                if verdicts.is_empty() { "stopped" } else { "solved" },
                verdicts.iter().map(describe).collect::<Value>(),
            );
            output::json(&json!({
                "outcome": outcome,
                "complete": verdicts.len() == moves,
                "black_loss": black,
                "white_loss": white,
                "moves": moves_judged,
            }))?;
        } else if self.svg.as_ref().is_none_or(|path| path.as_os_str() != "-") {
            let row = |&Verdict { number, colour, played, best, loss, black_discs, is_exact, .. }: &Verdict| {
                let [loss, best] = if loss < 0.05 {
                    Default::default()
                } else {
                    [discs(loss, is_exact)[1..].to_owned(), best.to_string()]
                };
                [
                    number.to_string(),
                    colour.name().to_owned(),
                    played.to_string(),
                    loss,
                    best,
                    discs(black_discs, is_exact),
                    if is_exact { "proved" } else { "" }.to_owned(),
                ]
            };
            let rows =
                display::table(&[">#", "Side", "Move", ">Loss", "Better", ">For Black", ""], verdicts.iter().map(row));
            output::line(format_args!(
                "{rows}\n\nBlack lost {black:.1} discs in all, and White {white:.1}. \
                 Figures that are not proved are estimates from depth {}.",
                self.depth
            ))?;
        }
        Ok(if verdicts.is_empty() { Status::Stopped } else { Status::Answered })
    }
}
