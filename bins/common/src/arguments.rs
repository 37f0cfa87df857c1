//! Arguments that mean the same in every binary.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::time::{Duration, SystemTime};

use clap::CommandFactory;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap_complete::Shell;
use serde::Serialize;

use crate::{Status, Watchdog, output};

const MAX_THREADS: usize = 1024;

/// Parses `--time-limit`.
///
/// # Errors
/// Unless `text` is a number of seconds from 0.
pub fn seconds(text: &str) -> Result<Duration, String> {
    common::words::seconds(text).ok_or_else(|| "expected seconds, such as 30 or 0.5".to_owned())
}

/// Parses `--threads`.
///
/// # Errors
/// Unless `text` is a number from 1 to 1,024.
pub fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.trim().parse().ok().filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or(format!("expected a number of threads from 1 to {MAX_THREADS}"))
}

/// The flag `--threads`, where the default is every core.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Threads {
    /// How many threads work at once; on several, the choice among equal answers may vary [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    /// The number given, or else the default.
    pub fn get(self) -> NonZeroUsize {
        self.threads.unwrap_or_else(cores)
    }

    /// The number given, or else this command's own default.
    pub fn or(self, default: NonZeroUsize) -> NonZeroUsize {
        self.threads.unwrap_or(default)
    }
}

/// The flag `--time-limit`. A command that has more to say of it does so as in
/// `#[command(mut_arg("time_limit", |flag| flag.help("...").default_value("30")))]`, and likewise for the other flags.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct TimeLimit {
    /// Stop after this long, with the best answer so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    /// The time given, or the command's default.
    pub fn get(self) -> Option<Duration> {
        self.time_limit
    }

    /// Holds the whole command to the limit. Call this before the input is read.
    pub fn watchdog(self) -> Watchdog {
        Watchdog::start(self.time_limit)
    }
}

/// The time limits of a command that compares several runs.
#[derive(Clone, Copy, Debug, clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long in all; the runs share the time")))]
pub struct SharedTime {
    #[command(flatten)]
    total: TimeLimit,
    /// The most time that any one run gets
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_each: Option<Duration>,
}

impl SharedTime {
    /// As [`TimeLimit::watchdog`].
    pub fn watchdog(self) -> Watchdog {
        self.total.watchdog()
    }

    /// The limit of one run, which is `default` if neither flag is given.
    pub fn each(self, default: impl Into<Option<Duration>>) -> Option<Duration> {
        self.time_each.or(default.into().filter(|_| self.total.get().is_none()))
    }
}

/// The flag `--seed`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Seed {
    /// One seed gives one result [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// The number given, or else 0.
    pub fn get(self) -> u64 {
        self.seed.unwrap_or(0)
    }

    /// The number given, if any.
    pub fn given(self) -> Option<u64> {
        self.seed
    }

    /// The number given, or else a new one each time.
    pub fn or_clock(self) -> u64 {
        self.seed.unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64))
    }
}

/// The flag `--json`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Json {
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Json {
    /// Whether it was given.
    pub fn get(self) -> bool {
        self.json
    }

    /// Prints `report` as JSON or, for people, with a line end.
    ///
    /// # Errors
    /// If standard output cannot be written.
    pub fn print(self, report: &(impl Display + Serialize)) -> anyhow::Result<()> {
        if self.json { output::json(report) } else { output::line(report) }
    }
}

/// How many cores the program may use.
pub fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// A parser for one of a library's `choices`, which lists their names in the help and suggests the
/// nearest. Give the argument `ignore_case = true`.
pub fn one_of<T>(choices: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).try_map(move |given| {
        choices.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(&given)).ok_or("not a choice")
    })
}

/// The `completions` command.
#[derive(Debug, clap::Args)]
pub struct Completions {
    /// The shell to write a script for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    /// Prints the script for the program whose arguments are `Arguments`.
    ///
    /// # Errors
    /// If standard output cannot be written.
    pub fn run<Arguments: CommandFactory>(self) -> anyhow::Result<Status> {
        let mut command = Arguments::command();
        let mut script = Vec::new();
        let name = command.get_name().to_owned();
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        output::stream(|out| out.write_all(&script))?;
        Ok(Status::Answered)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_limits_are_never_negative_and_never_overflow() {
        assert_eq!(seconds("0.25"), Ok(Duration::from_millis(250)));
        assert_eq!(seconds("1e300"), Ok(Duration::from_secs(1_000_000_000)));
        assert!(["-1", "NaN", "1,5", "5s", ""].into_iter().all(|text| seconds(text).is_err()));
    }
}
