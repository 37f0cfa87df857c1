//! Writing files whole or not at all.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::output;

/// Refuses, before any work is done, outputs that cannot be written or that would replace an input
/// or one another.
///
/// # Errors
/// The first such output, and why.
pub fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> anyhow::Result<()> {
    let inputs: Vec<_> = inputs.into_iter().filter_map(|input| input.canonicalize().ok()).collect();
    let mut taken = Vec::new();
    for output in outputs.into_iter().filter(|output| !is_stream(output)) {
        let name = output.display();
        ensure!(!output.is_dir(), "cannot write {name}: it is a folder");
        ensure!(folder_of(output).is_dir(), "cannot write {name}: there is no folder {}", folder_of(output).display());
        let target = resolve(output);
        ensure!(!inputs.contains(&target), "cannot write {name}: it is an input of this command, and would be lost");
        ensure!(!taken.contains(&target), "cannot write {name}: it is named for two outputs");
        ensure!(!is_read_only(&target), "cannot write {name}: it is read-only");
        taken.push(target);
    }
    Ok(())
}

/// Refuses to put two things on standard output: two of `outputs`, or one and the JSON object.
fn check_standard_output<'a>(outputs: impl IntoIterator<Item = &'a PathBuf>, json: bool) -> anyhow::Result<()> {
    let dashes = outputs.into_iter().filter(|output| output.as_os_str() == "-").count();
    ensure!(
        dashes + usize::from(json) <= 1,
        "only one of --json and the outputs can go to standard output; name a file instead of -"
    );
    Ok(())
}

/// As [`check_outputs`], for a command whose outputs may be `-`, and which may print `json`.
///
/// # Errors
/// Also if two things would go to standard output.
pub fn check<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf> + Clone,
    json: bool,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> anyhow::Result<()> {
    check_standard_output(outputs.clone(), json)?;
    check_outputs(outputs, inputs)
}

/// Opens a file that a long job adds to, and that no other run may add to meanwhile.
///
/// # Errors
/// If it cannot be opened, or another run has it.
pub fn open_log(path: &Path) -> anyhow::Result<fs::File> {
    ensure!(!is_stream(path), "it is read back after a stop, and so must be a file");
    let log = fs::OpenOptions::new().read(true).append(true).create(true).open(path)?;
    log.try_lock().ok().context("another run is writing it; give each shard its own")?;
    Ok(log)
}

/// Replaces `path` with `contents` in one step; `-` is standard output.
///
/// # Errors
/// If it cannot be written, in which case the old file is as it was.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    if path == Path::new("-") {
        return output::stream(|out| out.write_all(contents.as_ref()));
    }
    let written = if is_stream(path) { fs::write(path, contents) } else { replace(&resolve(path), contents.as_ref()) };
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn replace(target: &Path, contents: &[u8]) -> std::io::Result<()> {
    // Opened by hand, the draft gets the permissions of any new file rather than private ones.
    let mut draft = tempfile::Builder::new().make_in(folder_of(target), |path| fs::File::create_new(path))?;
    if let Ok(old) = target.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// Whether `path` is standard output, a pipe or a device, none of which can be replaced.
fn is_stream(path: &Path) -> bool {
    path == Path::new("-") || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.permissions().readonly())
}

/// The file that `path` leads to, so that writing through a link keeps the link.
fn resolve(path: &Path) -> PathBuf {
    let beside = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(beside).unwrap_or_else(|| path.to_owned())
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_that_would_lose_a_file_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::write(at("in.txt"), "").unwrap();
        let message = |outputs: &[PathBuf]| check_outputs(outputs, [&at("in.txt")]).unwrap_err().to_string();
        assert!(message(&[at("./in.txt")]).contains("is an input"));
        assert!(message(&[at("out"), at("./out")]).contains("two outputs"));
        assert!(message(&[at("no/out")]).contains("no folder"));
        assert!(
            check_standard_output(&["-".into()], true).is_err() && check_standard_output(&["-".into()], false).is_ok()
        );
        assert!(check_outputs(&[at("out")], [&at("in.txt")]).is_ok());
    }

    #[test]
    #[cfg(unix)]
    fn replacing_keeps_links_and_permissions_and_leaves_no_draft() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        write(&link, "new").unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert!(link.is_symlink());
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
