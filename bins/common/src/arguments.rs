//! Arguments that mean the same in every binary.

use std::num::NonZeroUsize;
use std::time::{Duration, SystemTime};

use clap::CommandFactory;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap_complete::Shell;

use crate::{Status, output};

/// A longer time limit counts as this, so that adding it to a clock cannot overflow.
const LONGEST_TIME: Duration = Duration::from_secs(100 * 365 * 24 * 3600);
const MOST_THREADS: usize = 1024;

/// Parses `--time-limit`.
///
/// # Errors
/// Unless `text` is a number of seconds from 0.
pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => Ok(Duration::from_secs_f64(seconds.min(LONGEST_TIME.as_secs_f64()))),
        _ => Err("expected seconds, such as 30 or 0.5".to_owned()),
    }
}

/// Parses `--threads`.
///
/// # Errors
/// Unless `text` is a number from 1 to 1,024.
pub fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.trim().parse().ok().filter(|count: &NonZeroUsize| count.get() <= MOST_THREADS);
    count.ok_or(format!("expected a number of threads from 1 to {MOST_THREADS}"))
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
}

/// The time limits of a command that compares several runs.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct SharedTime {
    /// Stop after this long in all; the runs share the time
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// The most time that any one run gets
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_each: Option<Duration>,
}

impl SharedTime {
    /// The limit of the whole command.
    pub fn total(self) -> Option<Duration> {
        self.time_limit
    }

    /// The limit of one run, which is `usual` if neither flag is given.
    pub fn each(self, usual: impl Into<Option<Duration>>) -> Option<Duration> {
        self.time_each.or(usual.into().filter(|_| self.time_limit.is_none()))
    }
}

/// How many cores the program may use.
pub fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// `--seed`, or else a new one each time.
pub fn seed_or_clock(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64))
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
        let (mut command, mut script) = (Arguments::command(), Vec::new());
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
        assert_eq!(seconds("1e300"), Ok(LONGEST_TIME));
        assert!(["-1", "NaN", "1,5", "5s", ""].into_iter().all(|text| seconds(text).is_err()));
    }
}
