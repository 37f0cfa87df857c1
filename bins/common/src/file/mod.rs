//! Output files: tried before the work, written all or none, and never over an input.

mod checkpoint;
mod destination;
mod force;

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};

use crate::input;
use crate::paths::{cannot_write, folder_of};
pub use checkpoint::{Checkpoint, Overwriting};
use destination::Destination;
pub use force::Force;

/// Refuses outputs that cannot be written, or that would replace an input or one another. Call it once the
/// inputs are read, and before the work. With `json`, standard output is taken.
///
/// # Errors
/// The first such output, and why.
pub fn check(outputs: impl IntoIterator<Item = impl AsRef<Path>>, json: bool) -> anyhow::Result<()> {
    let mut is_stdout_taken = json;
    let mut taken = Vec::new();
    for path in outputs {
        let path = path.as_ref();
        ensure!(
            path != "-" || !std::mem::replace(&mut is_stdout_taken, true),
            "only one of --json and the outputs can go to standard output; name a file instead of -"
        );
        if let Destination::File(target) = Destination::of(path).with_context(|| cannot_write(path))? {
            ensure!(!taken.contains(&target), "{}: it is named for two outputs", cannot_write(path));
            destination::probe(&target).with_context(|| cannot_write(path))?;
            taken.push(target);
        }
    }
    Ok(())
}

/// [`write_all`] for one output.
///
/// # Errors
/// As [`write_all`].
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    write_all([(path, contents)])
}

/// Writes every one of `outputs`, or changes none of them; `-` is standard output.
///
/// # Errors
/// If one cannot be written. The message then says where the results were kept instead.
pub fn write_all<'a>(outputs: impl IntoIterator<Item = (&'a Path, impl AsRef<[u8]>)>) -> anyhow::Result<()> {
    let outputs: Vec<_> = outputs.into_iter().collect();
    let outputs: Vec<_> = outputs.iter().map(|(path, contents)| (*path, contents.as_ref())).collect();
    destination::commit(&outputs).map_err(|error| {
        let rescued: Vec<_> = outputs.iter().filter_map(|&(path, contents)| rescue(path, contents)).collect();
        match &rescued[..] {
            [] => error,
            paths => anyhow!("{error:#}. No output was changed, and the result is kept as {}", paths.join(", ")),
        }
    })
}

/// Keeps `contents` under a new name: beside `path`, or else among the temporary files.
fn rescue(path: &Path, contents: &[u8]) -> Option<String> {
    let elsewhere = std::env::temp_dir().join(path.file_name().filter(|_| path != "-")?);
    let places = [path, &elsewhere].into_iter().filter(|place| !folder_of(place).ends_with("dev"));
    places
        .map(|place| unused_name(place, "rescued"))
        .find(|name| destination::commit(&[(name, contents)]).is_ok())
        .map(|name| name.display().to_string())
}

/// Opens a file that a long job adds to, and that no other run may add to meanwhile. Gives what it holds, and
/// leaves the file at its end.
///
/// # Errors
/// If it cannot be opened, another run has it, or it is longer than `max_bytes`.
pub fn open_log(path: &Path, max_bytes: u64) -> anyhow::Result<(fs::File, Vec<u8>)> {
    ensure!(
        matches!(Destination::of(path)?, Destination::File(_)),
        "it is read back after a stop, and so must be a file"
    );
    // Windows does not let a handle that was opened to append cut the file, nor another handle read a locked one.
    let mut log = fs::OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
    log.try_lock().ok().context("another run is writing it; give each shard its own")?;
    ensure!(log.metadata()?.len() <= max_bytes, input::too_large(max_bytes));
    let mut contents = Vec::new();
    log.read_to_end(&mut contents)?;
    Ok((log, contents))
}

/// A folder for outputs. If it was made for them and gets none, dropping this takes it away again.
#[derive(Debug)]
pub struct Folder {
    /// The folders that were made, the innermost first.
    made: Vec<PathBuf>,
}

impl Folder {
    /// Makes `path` and its parents, unless they are there.
    ///
    /// # Errors
    /// If that fails.
    pub fn make(path: &Path) -> anyhow::Result<Self> {
        let made = path.ancestors().take_while(|folder| !folder.exists()).map(Path::to_owned).collect();
        let not_a_folder = |error: io::Error| match error.kind() {
            ErrorKind::AlreadyExists => anyhow!("it is not a folder"),
            _ => error.into(),
        };
        fs::create_dir_all(path)
            .map_err(not_a_folder)
            .with_context(|| format!("cannot write into {}", path.display()))?;
        Ok(Self { made })
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // This fails, as it should, if there is anything in it.
        let _ = self.made.iter().try_for_each(fs::remove_dir);
    }
}

/// Whether `path` and `other` are two names of one existing file.
pub fn is_same(path: &Path, other: &Path) -> bool {
    path.is_file() && other.is_file() && same_file::is_same_file(path, other).unwrap_or(false)
}

/// `season.csv` as `season.LABEL.csv`, which the same programs open.
fn labelled(path: &Path, label: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(".{label}"));
    if let Some(extension) = path.extension() {
        name.extend([".".as_ref(), extension]);
    }
    path.with_file_name(name)
}

/// The same, with a number if that name is taken.
fn unused_name(path: &Path, label: &str) -> PathBuf {
    let mut name = labelled(path, label);
    for number in 2.. {
        if name.symlink_metadata().is_err() {
            break;
        }
        name = labelled(path, &format!("{label}-{number}"));
    }
    name
}
