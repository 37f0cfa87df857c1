//! The work of a long job so far, kept beside its output until the job ends well.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use super::destination::{commit, is_file};
use super::{labelled, unused_name};
use crate::paths::cannot_write;
use crate::{input, output};

/// What to do about earlier work in the output of a long job. With neither flag, the run is refused.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Overwriting {
    /// Go on from the work that the output holds, or that a stopped run saved beside it
    #[arg(long, requires = "output")]
    pub resume: bool,
    /// Start again, and replace the output although it holds earlier work
    #[arg(long, requires = "output", conflicts_with = "resume")]
    pub force: bool,
}

/// The file `NAME.partial.EXT` beside an output `NAME.EXT`. The default has no output, and saves nothing.
#[derive(Debug, Default)]
pub struct Checkpoint {
    path: Option<PathBuf>,
    earlier: Option<PathBuf>,
    next_save: Option<Instant>,
    has_failed: bool,
}

impl Checkpoint {
    /// A kill loses about this much work.
    pub const INTERVAL: Duration = Duration::from_secs(2);
    /// Saving a large file takes at most one part in this many of the time.
    const WORK_PER_SAVE: u32 = 20;

    /// For a job that the next run does not continue. It takes a name that no file has.
    pub fn fresh(output: &Path) -> Self {
        Self { path: is_file(output).then(|| unused_name(output, "partial")), ..Self::default() }
    }

    /// For a job that can be continued. `keeps` says whether this run keeps all of a file even without `--resume`.
    ///
    /// # Errors
    /// If the run would lose earlier work in `output` or beside it.
    pub fn resumable(output: &Path, flags: Overwriting, keeps: impl Fn(&Path) -> bool) -> anyhow::Result<Self> {
        if !is_file(output) {
            return Ok(Self::default());
        }
        let path = labelled(output, "partial");
        let holds_work = |path: &&Path| path.metadata().is_ok_and(|found| found.len() > 0) && !flags.force;
        let held: Vec<&Path> = [&path, output].into_iter().filter(holds_work).collect();
        if let Some(lost) = held.iter().find(|path| !flags.resume && !keeps(path)) {
            anyhow::bail!(
                "{} holds earlier work, which would be lost; give --resume to go on from it, or --force to replace it",
                lost.display()
            );
        }
        ensure!(!input::was_read(&path), "{}: it is an input of this command; rename it", cannot_write(&path));
        let earlier = held.first().map(|path| path.to_path_buf());
        Ok(Self { path: Some(path), earlier, next_save: Some(Instant::now() + Self::INTERVAL), has_failed: false })
    }

    /// What `read` makes of the latest work that this run continues, if there is any.
    ///
    /// # Errors
    /// Those of `read`.
    pub fn load<T>(&self, read: impl FnOnce(&Path) -> anyhow::Result<T>) -> anyhow::Result<Option<T>> {
        self.earlier.as_deref().map(|path| input::replaceable(|| read(path)).context("cannot resume")).transpose()
    }

    /// Saves what `contents` gives, unless the last save was a moment ago.
    pub fn save_if_due<T: AsRef<[u8]>>(&mut self, contents: impl FnOnce() -> T) {
        let started = Instant::now();
        if self.path.is_some() && self.next_save.is_none_or(|due| due <= started) {
            self.save(contents());
            self.next_save = Some(Instant::now() + Self::INTERVAL.max(started.elapsed() * Self::WORK_PER_SAVE));
        }
    }

    /// Saves `contents` now, and says where. The job goes on after a failure, which is reported once.
    pub fn save(&mut self, contents: impl AsRef<[u8]>) -> Option<&Path> {
        let path = self.path.as_deref()?;
        let Err(error) = commit(&[(path, contents.as_ref())]) else { return Some(path) };
        if !std::mem::replace(&mut self.has_failed, true) {
            output::notice(format_args!("the work so far is not saved: {error:#}"));
        }
        None
    }

    /// Removes the file, once the output holds all that it did.
    pub fn discard(self) {
        // There may have been no save.
        let _ = self.path.map(std::fs::remove_file);
    }
}
