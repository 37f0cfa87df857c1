//! `reversi tournament`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use cli_common::arguments::TimeLimit;
use cli_common::input::Input;
use cli_common::{Status, file, output};
use reversi::{Colour, Engine, format, tournament};

use crate::setup::Setup;

const ANSWER: &str = "move.txt";
const DRAFT: &str = "move.txt.part";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("The referee's limit, start-up included").default_value("5")))]
pub struct Tournament {
    /// Eight lines of B, W and .
    state: PathBuf,
    /// The side to move
    #[arg(value_name = "black|white")]
    colour: Colour,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    setup: Setup,
}

/// Replaces the answer atomically. It is not flushed to the disk, which could take longer than the move, and which
/// a referee on the same machine does not need.
fn write_answer(text: &str) -> anyhow::Result<()> {
    let written = std::fs::write(DRAFT, text).and_then(|()| std::fs::rename(DRAFT, ANSWER));
    written.with_context(|| format!("cannot write {ANSWER}"))
}

impl Tournament {
    pub fn run(self, started: Instant) -> anyhow::Result<Status> {
        let board = Input::read(&self.state, 1 << 16)?.parse(|text| format::read_state(text, self.colour))?;
        file::check([ANSWER], false)?;
        // The referee never deletes the last answer, so a legal one replaces it before anything else is done.
        write_answer(&tournament::answer(board.moves().next()))?;
        if board.moves().count() > 1 {
            let mut engine = Engine::new(self.setup.options()?);
            let time_limit = self.time_limit.get().unwrap_or_default();
            let thought = tournament::think(&mut engine, &board, time_limit, started.elapsed(), write_answer)?;
            output::line(tournament::summary(&thought))?;
        }
        Ok(Status::Answered)
    }
}
