//! `reversi tournament`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use cli_common::input::Input;
use cli_common::{Status, arguments, file, output};
use reversi::{Colour, Engine, Limits, Move, format};

use crate::setup::{Setup, discs};

const ANSWER: &str = "move.txt";
/// For writing the last answer and ending the process, as a share of the time.
const ENDING_SHARE: u32 = 10;

#[derive(clap::Args)]
pub struct Tournament {
    /// Eight lines of B, W and .
    state: PathBuf,
    /// The side to move
    #[arg(value_name = "black|white")]
    colour: Colour,
    /// The referee's limit, start-up included
    #[arg(long, value_name = "SECONDS", default_value = "5")]
    #[arg(value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    #[command(flatten)]
    setup: Setup,
}

/// Replaces the answer in one step. It is not flushed to the disk, which could take longer than the
/// move, and a referee on the same machine needs no such thing.
fn answer(chosen: Option<Move>) -> anyhow::Result<()> {
    const DRAFT: &str = "move.txt.part";
    let text = match chosen {
        Some(Move::Place(square)) => format!("{},{}", square.column(), square.row()),
        _ => "-1,-1".to_owned(),
    };
    std::fs::write(DRAFT, text)
        .and_then(|()| std::fs::rename(DRAFT, ANSWER))
        .with_context(|| format!("cannot write {ANSWER}"))
}

impl Tournament {
    pub fn run(self, started: Instant) -> anyhow::Result<Status> {
        let board = Input::read(&self.state, 1 << 16)?.parse(|text| format::read_state(text, self.colour))?;
        file::check([ANSWER], false)?;
        // The referee never deletes the last answer, so a legal one replaces it before anything else is done.
        let mut written = board.moves().next();
        answer(written)?;
        if board.moves().nth(1).is_some() {
            let mut engine = Engine::new(self.setup.options()?);
            engine.set_move_time(Some(
                (self.time_limit - self.time_limit / ENDING_SHARE).saturating_sub(started.elapsed()),
            ));
            let thought = engine.think_aloud(&board, &Limits::none(), |round| {
                // A failure here is met again, and reported, by the last write.
                if round.best_move() != written && answer(round.best_move()).is_ok() {
                    written = round.best_move();
                }
            });
            if thought.best_move() != written {
                answer(thought.best_move())?;
            }
            let source = if thought.is_from_book { "the book".to_owned() } else { format!("depth {}", thought.depth) };
            output::line(format_args!(
                "{} {} from {source}",
                thought.best_move().unwrap_or(Move::Pass),
                discs(thought.discs, thought.is_exact)
            ))?;
        }
        Ok(Status::Answered)
    }
}
