//! Many seeds of one league: the journal of `calendar solve`, and `calendar merge`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use calendar::report::SolutionReport;
use calendar::{Journal, League, Options, Progress, Shard, Solution, Successor};
use cli_common::input::Input;
use cli_common::{Status, file, output, text};

use crate::inputs::Settings;
use crate::outputs::{Outputs, Times};
use crate::search;

const MAX_JOURNAL_BYTES: u64 = 256 << 20;
const MAX_SEEDS: u64 = 1_000_000;

pub const EXAMPLES: &str = "\
Examples:
  parallel calendar solve nl16.xml --budget 600 --seeds 64 --threads 1 --shard {}/8 --journal part-{}.jsonl ::: $(seq 8)
  calendar merge nl16.xml part-*.jsonl -o best.xml";

#[derive(clap::Args)]
#[command(next_help_heading = "Many seeds")]
pub struct Seeds {
    /// Search this many seeds, from --seed up, each with the whole --budget, and keep the best season
    #[arg(long, value_name = "N", requires = "budget", value_parser = clap::value_parser!(u64).range(1..=MAX_SEEDS))]
    seeds: Option<u64>,
    /// Record each seed in this file, and go on from what it has
    #[arg(long, value_name = "FILE", requires = "seeds")]
    pub journal: Option<PathBuf>,
    /// Search only part K of N of the seeds; join the journals with `calendar merge`
    #[arg(long, value_name = "K/N", requires = "journal")]
    shard: Option<Shard>,
}

impl Seeds {
    /// Solves with one seed, or with all that were asked for. If the journal cannot be written, the search is still
    /// worth its outputs, so that failure is put in `logged`.
    pub fn solve<'a>(
        &self,
        league: &'a League,
        options: &Options,
        progress: &(dyn Fn(Progress<'a>) + Sync),
        logged: &mut io::Result<()>,
    ) -> anyhow::Result<Solution<'a>> {
        let Some(seeds) = self.seeds else { return Ok(calendar::solve(league, options, progress)?) };
        let shard = self.shard.unwrap_or_default();
        ensure!(
            (0..seeds).any(|number| shard.contains(number)),
            "shard {shard} has none of the {seeds} seeds; give more --seeds"
        );
        let mut journal = Journal::new(league);
        let opened = self.journal.iter().map(|path| open(path, &mut journal).context(path.display().to_string()));
        let mut logs: Vec<File> = opened.collect::<Result<_, _>>()?;
        let record = |line: &str| {
            if let Err(error) = logs.iter_mut().try_for_each(|log| log.write_all(line.as_bytes())) {
                *logged = Err(error);
            }
        };
        journal.search(seeds, shard, options, record, progress)?;
        Ok(conclude(&journal))
    }
}

/// Merges what the file has into `journal`, and leaves the file ready for more lines.
fn open(path: &Path, journal: &mut Journal<'_>) -> anyhow::Result<File> {
    let (mut log, bytes) = file::open_log(path, MAX_JOURNAL_BYTES)?;
    let text = text::decode(&bytes)?;
    if text.is_empty() {
        log.write_all(journal.header().as_bytes())?;
    } else {
        journal.merge(&text)?;
        log.write_all(if text.ends_with('\n') { b"" } else { b"\n" })?;
    }
    Ok(log)
}

fn conclude<'a>(journal: &Journal<'a>) -> Solution<'a> {
    if journal.outdated() > 0 {
        output::notice(format_args!(
            "seeds that do not count, since the league or this program has changed: {}",
            journal.outdated()
        ));
    }
    let best = journal.best_seed().map_or(String::new(), |seed| format!("; the best season is that of seed {seed}"));
    output::notice(format_args!("seeds searched: {}{best}", journal.searched()));
    journal.solution()
}

#[derive(clap::Args)]
pub struct Merge {
    /// The league file, team list or RobinX instance that was solved
    file: PathBuf,
    /// The journals of `calendar solve --journal`
    #[arg(value_name = "JOURNAL", required = true)]
    journals: Vec<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
    #[command(flatten)]
    settings: Settings,
}

impl Merge {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut league = self.settings.load(Some(&self.file))?;
        self.outputs.assume_zone(&mut league)?;
        let mut journal = Journal::new(&league);
        for path in &self.journals {
            Input::read(path, MAX_JOURNAL_BYTES)?.parse(|text| journal.merge(text))?;
        }
        let _folder = self.outputs.check(&league, Times::of_league(&league), Successor::Unrelated)?;
        search::run(
            &self.outputs,
            |_| Ok(conclude(&journal)),
            |solution, elapsed| SolutionReport::of_solve(solution, elapsed),
        )
    }
}
