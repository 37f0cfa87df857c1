//! `reversi review`.

use std::path::PathBuf;

use anyhow::ensure;
use cli_common::arguments::{Json, TimeLimit};
use cli_common::file::Force;
use cli_common::progress::Progress;
use cli_common::{Status, display, file, output};
use reversi::report::ReviewReport;
use reversi::{Engine, render};

use crate::games::{self, Choice};
use crate::setup::{Setup, status};

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| {
    flag.help("Stop after this long, with the last moves, which are reviewed first")
}))]
pub struct Review {
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Draw the course of the game in this SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write a web page that steps through the game on a board
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    judge: Judge,
}

/// The engine that judges the moves.
#[derive(clap::Args)]
pub struct Judge {
    /// How deep to search each move
    #[arg(long, value_name = "PLIES", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,
    /// Search to the end from this many empty squares
    #[arg(long, value_name = "N", default_value_t = 18)]
    exact: u32,
    #[command(flatten)]
    setup: Setup,
}

impl Judge {
    pub fn engine(&self) -> anyhow::Result<Engine> {
        Ok(Engine::new(self.setup.options()?.depth(self.depth).exact_empties(self.exact)))
    }
}

impl Review {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let record = self.choice.load_or_example(60)?;
        let moves = record.transcript().len() / 2;
        ensure!(moves > 0, "there are no moves to review; for a position, use `reversi analyse`");
        let mut engine = self.judge.engine()?;
        file::check(self.svg.iter().chain(&self.html), self.json.get())?;
        self.force.protect(self.svg.iter().chain(&self.html), |path| games::work_lost(path, ""))?;
        let progress = Progress::steps(moves as u64);
        let verdicts = reversi::review(&record, &mut engine, &watchdog.into_limits(), |moves| progress.show(moves));
        drop(progress);
        let report = ReviewReport::new(&record, verdicts, self.judge.depth);
        if !report.complete {
            let reviewed = display::counted(report.moves.len(), "move");
            output::notice(format_args!("stopped with only the last {reviewed} reviewed"));
        }
        if !report.moves.is_empty() {
            self.svg.iter().try_for_each(|path| file::write(path, render::svg(&report.moves)))?;
            self.html.iter().try_for_each(|path| file::write(path, render::review_page(&record, &report)))?;
        }
        if self.svg.iter().chain(&self.html).all(|path| *path != *"-") {
            self.json.print(&report)?;
        }
        Ok(status(report.outcome))
    }
}
