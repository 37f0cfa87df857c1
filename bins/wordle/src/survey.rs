//! The search over all openers in parts: `wordle optimal --journal`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::OnceLock;
use std::time::Instant;

use anyhow::{Context, anyhow};
use cli_common::progress::Progress;
use cli_common::{Status, file, output, table};
use wordle::optimal::{self, Journal, Options};
use wordle::{Game, Outcome, Shard};

use crate::delivery::Delivery;

pub fn run(
    game: &Game,
    path: &Path,
    shard: Shard,
    options: &Options,
    delivery: &Delivery,
    started: Instant,
) -> anyhow::Result<Status> {
    let mut journal = Journal::new(game, delivery.max_guesses as usize);
    let log = open(path, &mut journal).context(path.display().to_string())?;
    let (progress, failure) = (Progress::steps(journal.missing(shard).len() as u64), OnceLock::new());
    let outcome = optimal::survey(&mut journal, shard, options, |line| {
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
    conclude(game, &journal, delivery, started)
}

/// Reads what the file has, and leaves it ready for more lines.
fn open(path: &Path, journal: &mut Journal<'_>) -> anyhow::Result<File> {
    let mut log = file::open_log(path)?;
    let mut bytes = Vec::new();
    log.read_to_end(&mut bytes)?;
    // A kill can cut the last line in the middle of a letter.
    let text = String::from_utf8_lossy(&bytes);
    if text.is_empty() {
        writeln!(log, "{}", journal.header())?;
    } else {
        journal.merge(&text)?;
        log.write_all(if text.ends_with('\n') { b"" } else { b"\n" })?;
    }
    Ok(log)
}

/// Delivers the tree of the best opener in `journal`.
pub fn conclude(game: &Game, journal: &Journal<'_>, delivery: &Delivery, started: Instant) -> anyhow::Result<Status> {
    let standing = journal.standing();
    output::notice(format_args!(
        "{} of {} openers are settled",
        table::count(standing.settled),
        table::count(standing.openers)
    ));
    let outcome = optimal::conclude(journal, &Options::default().threads(delivery.threads()));
    delivery.deliver(game, &outcome, "the best of all", started)
}
