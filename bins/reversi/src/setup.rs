//! The arguments that set up the engine, and what the commands that use it share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use cli_common::{Status, arguments, input};
use reversi::eval::{Combiner, Weights};
use reversi::report::Completion;
use reversi::{Book, Instructions, Options};

pub const MAX_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Engine")]
pub struct Setup {
    /// How positions are judged
    #[arg(long, default_value = "patterns")]
    #[arg(ignore_case = true, value_parser = arguments::one_of(Combiner::ALL, Combiner::name))]
    eval: Combiner,
    /// Weights from `reversi train`
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
    /// A book from `reversi book`
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Use no book
    #[arg(long, conflicts_with = "book")]
    no_book: bool,
    /// Prune nothing that could matter, and so search less deep
    #[arg(long)]
    full_width: bool,
    /// Search at least this deep, even past the time limit
    #[arg(long, value_name = "PLIES", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=60))]
    min_depth: u32,
    /// The size of the transposition tables, of all threads together [default: 16, less at low levels, and up to 256 for solve]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u16).range(..=16384))]
    table: Option<u16>,
    #[command(flatten)]
    threads: arguments::Threads,
    #[command(flatten)]
    processor: Processor,
    /// The nodes between two readings of the clock; see `reversi calibrate`
    #[arg(long, value_name = "NODES", default_value_t = 256, value_parser = clap::value_parser!(u64).range(1..))]
    poll_interval: u64,
    /// The part of a time limit that is kept back [default: a fifth, up to 0.25]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    safety_margin: Option<Duration>,
}

#[derive(clap::Args)]
pub struct Processor {
    /// The processor's instructions to use [default: the fastest that it has]
    #[arg(long, ignore_case = true, value_parser = arguments::one_of(Instructions::ALL, Instructions::name))]
    instructions: Option<Instructions>,
}

impl Processor {
    pub fn instructions(&self) -> anyhow::Result<Instructions> {
        let chosen = self.instructions.unwrap_or_default();
        let fastest = Instructions::default().name();
        ensure!(chosen.is_available(), "this processor lacks {}; the fastest that it has is {fastest}", chosen.name());
        Ok(chosen)
    }
}

impl Setup {
    pub fn table_bytes(&self) -> Option<usize> {
        self.table.map(|mib| usize::from(mib) << 20)
    }

    pub fn options(&self) -> anyhow::Result<Options> {
        let mut options = Options::default()
            .combiner(self.eval)
            .least_depth(self.min_depth)
            .poll_interval(self.poll_interval)
            .threads(self.threads.get())
            .instructions(self.processor.instructions()?);
        if let Some(path) = &self.weights {
            options = options.weights(read_weights(path)?);
        }
        if self.no_book || self.book.is_some() {
            options = options.book(self.book.as_deref().map(read_book).transpose()?);
        }
        if let Some(bytes) = self.table_bytes() {
            options = options.table_bytes(bytes);
        }
        if let Some(margin) = self.safety_margin {
            options = options.safety_margin(margin);
        }
        Ok(if self.full_width { options.full_width() } else { options })
    }
}

pub fn read_weights(path: &Path) -> anyhow::Result<Weights> {
    Weights::from_bytes(&input::read_bytes(path, MAX_BYTES)?).context(input::name_of(path))
}

pub fn weights_or_default(path: Option<&Path>) -> anyhow::Result<Weights> {
    path.map_or_else(|| Ok(Weights::default()), read_weights)
}

pub fn read_book(path: &Path) -> anyhow::Result<Book> {
    Book::from_bytes(&input::read_bytes(path, MAX_BYTES)?).context(input::name_of(path))
}

pub fn status(outcome: Completion) -> Status {
    if outcome == Completion::Solved { Status::Answered } else { Status::Stopped }
}
