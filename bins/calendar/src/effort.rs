//! The arguments that say how to search.

use std::num::NonZeroUsize;
use std::time::Duration;

use calendar::{Encoding, Options};
use cli_common::{Watchdog, arguments};

/// Each thread has its own copy of clingo, and beyond this they add more memory than speed.
const MOST_DEFAULT_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum EncodingName {
    /// Constructions first, then more and more set free
    #[default]
    Staged,
    /// A round for each game and nothing else: the slow baseline
    Textbook,
}

impl From<EncodingName> for Encoding {
    fn from(name: EncodingName) -> Self {
        match name {
            EncodingName::Staged => Self::Staged,
            EncodingName::Textbook => Self::Textbook,
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Effort {
    /// Stop after this long, with the best season so far
    #[arg(long, value_name = "SECONDS", default_value = "30")]
    #[arg(value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Another seed draws another season
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The most threads to use [default: one for each core, up to 4]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroUsize>,
}

impl Effort {
    pub fn watchdog(&self) -> Watchdog {
        Watchdog::start(self.time_limit)
    }

    pub fn options(&self, watchdog: Watchdog) -> Options {
        let threads = self.threads.unwrap_or(arguments::cores().min(MOST_DEFAULT_THREADS));
        Options::default().seed(self.seed).threads(threads).limits(watchdog.into_limits())
    }
}
