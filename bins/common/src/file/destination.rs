//! What a path leads to, and replacing several files as one step.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use same_file::Handle;
use tempfile::{Builder, TempPath};

use crate::paths::{cannot_write, folder_of};
use crate::{input, output};

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

pub enum Destination {
    StandardOutput,
    /// A pipe, a device or an open descriptor, which can only be added to.
    Stream,
    /// A file, whether there yet or not, with all the links to it followed.
    File(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> anyhow::Result<Self> {
        if path == "-" {
            return Ok(Self::StandardOutput);
        }
        match path.metadata() {
            Ok(found) if found.is_dir() => bail!("it is a folder"),
            Ok(found) if !found.is_file() => return Ok(Self::Stream),
            Ok(_) if input::was_read(path) => bail!("it is an input of this command, and would be lost"),
            Ok(_) if Handle::from_path(path).is_ok_and(|file| Handle::stdout().is_ok_and(|out| out == file)) => {
                return Ok(Self::StandardOutput);
            }
            Ok(_) if ["/dev/fd", "/dev/stderr", "/proc/self/fd"].iter().any(|open| path.starts_with(open)) => {
                return Ok(Self::Stream);
            }
            Err(error) if error.kind() != ErrorKind::NotFound => bail!(error),
            _ => {}
        }
        let links =
            std::iter::successors(Some(path.to_owned()), |link| Some(folder_of(link).join(link.read_link().ok()?)));
        let end = links.take(MAX_LINKS).last().unwrap_or_default();
        let folder = folder_of(&end);
        let folder = folder.canonicalize().ok().with_context(|| format!("there is no folder {}", folder.display()))?;
        Ok(Self::File(folder.join(end.file_name().context("it is not the name of a file")?)))
    }
}

/// Whether `output` leads to a file, existing or not, rather than to a stream.
pub fn is_file(output: &Path) -> bool {
    matches!(Destination::of(output), Ok(Destination::File(_)))
}

/// Tries what writing `target` will need, and changes nothing.
pub fn probe(target: &Path) -> anyhow::Result<()> {
    if let Ok(found) = target.metadata() {
        ensure!(!found.permissions().readonly(), "it is read-only");
        let file =
            OpenOptions::new().write(true).open(target).context("it is protected, or open in another program")?;
        ensure!(!matches!(file.try_lock(), Err(TryLockError::WouldBlock)), "another program has locked it");
    }
    draft(target, b"\n").context("no file can be made in its folder")?;
    Ok(())
}

/// Writes drafts of the files, then the streams, which cannot be taken back, and only then renames the drafts.
pub fn commit(outputs: &[(&Path, &[u8])]) -> anyhow::Result<()> {
    let mut drafts = Vec::new();
    let mut streams = Vec::new();
    for &(path, contents) in outputs {
        match Destination::of(path).with_context(|| cannot_write(path))? {
            Destination::File(target) => {
                let (file, name) = draft(&target, contents).with_context(|| cannot_write(path))?;
                file.sync_all().with_context(|| cannot_write(path))?;
                drafts.push((path, name, target));
            }
            stream => streams.push((path, stream, contents)),
        }
    }
    for (path, stream, contents) in streams {
        match stream {
            Destination::StandardOutput => output::stream(|out| out.write_all(contents))?,
            _ => output::unless_closed(
                OpenOptions::new().append(true).open(path).and_then(|mut out| out.write_all(contents)),
            )
            .with_context(|| cannot_write(path))?,
        }
    }
    let mut replaced = Vec::new();
    for (path, name, target) in drafts {
        let renamed = backup(&target).and_then(|old| Ok(name.persist(&target).map(|()| old)?));
        match renamed {
            Ok(old) => replaced.push((old, target)),
            Err(error) => {
                replaced.into_iter().for_each(|(old, target)| restore(old, &target));
                return Err(error).with_context(|| cannot_write(path));
            }
        }
    }
    Ok(())
}

fn draft(target: &Path, contents: &[u8]) -> io::Result<(File, TempPath)> {
    // Opened by hand, the draft gets the permissions of any new file rather than private ones.
    let (mut file, name) = Builder::new().make_in(folder_of(target), |name| File::create_new(name))?.into_parts();
    if let Ok(old) = target.metadata() {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(contents)?;
    Ok((file, name))
}

/// A second name for `target`, if it is there.
fn backup(target: &Path) -> io::Result<Option<TempPath>> {
    // Memory sticks have no hard links.
    let link = |name: &Path| fs::hard_link(target, name).or_else(|_| fs::copy(target, name).map(drop));
    target.exists().then(|| Ok(Builder::new().make_in(folder_of(target), link)?.into_temp_path())).transpose()
}

fn restore(old: Option<TempPath>, target: &Path) {
    // The folder has just allowed the opposite rename, and nothing more could be done if it refused this one.
    let _ = match old {
        Some(old) => old.persist(target).map_err(io::Error::from),
        None => fs::remove_file(target),
    };
}
