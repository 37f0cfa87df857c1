//! The search over all openers in parts: `wordle optimal --journal`.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, display, file, output, text};
use wordle::optimal::{self, Journal, Options};
use wordle::{Game, Limits, Outcome, Shard};

use crate::delivery::Delivery;
use crate::lists::MOST_BYTES;

/// A journal holds totals, and so the tree of its best opener must be found again.
const TREE_TIME_AFTER_STOP: Duration = Duration::from_millis(250);

pub fn run(
    game: &Game,
    path: &Path,
    shard: Shard,
    watchdog: Watchdog,
    delivery: &Delivery,
    started: Instant,
) -> anyhow::Result<Status> {
    let mut journal = Journal::new(game, delivery.max_guesses as usize);
    let log = open(path, &mut journal).context(path.display().to_string())?;
    let limits = watchdog.into_limits();
    let deadline = limits.deadline();
    let options = Options::default().threads(delivery.threads()).limits(limits);
    let (progress, failure) = (Progress::steps(journal.missing(shard).len() as u64), OnceLock::new());
    let outcome = optimal::survey(&mut journal, shard, &options, |line| {
        if let Err(error) = (&log).write_all(format!("{line}\n").as_bytes()) {
            failure.get_or_init(|| error);
            cli_common::cancel_on_ctrl_c().cancel();
        }
        progress.advance();
    });
    drop(progress);
    if let Some(error) = failure.into_inner() {
        return Err(anyhow!("cannot write {}: {error}", path.display()));
    }
    let standing = journal.standing();
    if outcome == Outcome::Solved(()) && standing.best.is_none() && !standing.is_optimal {
        // The shard did its job, though it has no tree to show.
        if delivery.json {
            output::json(&serde_json::json!({
                "outcome": "solved",
                "optimal": false,
                "opener": null,
                "total": null,
                "worst": null,
            }))?;
        } else {
            output::line(
                "This shard is done, and none of its openers is the best. Join the journals with `wordle merge`.",
            )?;
        }
        return Ok(Status::Answered);
    }
    if let Outcome::Stopped(stop) = outcome {
        output::notice("stopped before the end of the shard; the same command goes on from here");
        if standing.best.is_none() {
            return delivery.deliver(game, &Outcome::Stopped(stop), "", started);
        }
    }
    let limits = match deadline.reached() {
        Some(_) => Limits::none().timeout(TREE_TIME_AFTER_STOP),
        None => Limits::none().until(&deadline),
    };
    conclude(game, &journal, delivery, limits, started)
}

/// Reads what the file has, and leaves it ready for more lines.
fn open(path: &Path, journal: &mut Journal<'_>) -> anyhow::Result<File> {
    let (mut log, bytes) = file::open_log(path, MOST_BYTES)?;
    let text = text::decode(&bytes)?;
    if text.is_empty() {
        writeln!(log, "{}", journal.header())?;
    } else {
        journal.merge(&text)?;
        log.write_all(if text.ends_with('\n') { b"" } else { b"\n" })?;
    }
    Ok(log)
}

/// Delivers the tree of the best opener in `journal`.
pub fn conclude(
    game: &Game,
    journal: &Journal<'_>,
    delivery: &Delivery,
    limits: Limits,
    started: Instant,
) -> anyhow::Result<Status> {
    let standing = journal.standing();
    output::notice(format_args!(
        "{} of {} openers are settled",
        display::count(standing.settled),
        display::count(standing.openers)
    ));
    let outcome = optimal::conclude(journal, &Options::default().threads(delivery.threads()).limits(limits));
    delivery.deliver(game, &outcome, "the best of all", started)
}
