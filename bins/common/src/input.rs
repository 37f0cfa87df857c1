//! Reading files as people save them.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, anyhow, ensure};
pub use common::text::Contents;
use same_file::Handle;

use crate::text::{self, decode};
use crate::{display, output};

/// Every file that this run has read, so that no output can replace one.
fn files_read() -> MutexGuard<'static, Vec<PathBuf>> {
    static FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether this run has read the file `path`, by any name or through standard input.
pub(crate) fn was_read(path: &Path) -> bool {
    let open = |input: &PathBuf| {
        if input == "-" { Handle::stdin().ok() } else { input.is_file().then(|| Handle::from_path(input).ok())? }
    };
    Handle::from_path(path).is_ok_and(|file| files_read().iter().filter_map(open).any(|input| input == file))
}

/// Calls `read` for files that the run improves on, and so may replace.
pub fn replaceable<T>(read: impl FnOnce() -> T) -> T {
    let protected = files_read().len();
    let result = read();
    files_read().truncate(protected);
    result
}

/// A text, and what to call it in messages.
#[derive(Clone, Debug)]
pub struct Input {
    /// The path as it was given, `standard input`, or `built-in example`.
    pub name: String,
    /// The decoded text.
    pub text: String,
}

impl Input {
    /// Reads and decodes `path`; `-` is standard input.
    ///
    /// # Errors
    /// As [`read_bytes`] and [`decode`].
    pub fn read(path: &Path, max_bytes: u64) -> anyhow::Result<Self> {
        let name = name_of(path);
        let bytes = read_bytes(path, max_bytes)?;
        Ok(Self { text: decode(&bytes).context(name.clone())?, name })
    }

    /// Reads `path` if there is one, and otherwise says that `example` is used.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn read_or(path: Option<&Path>, max_bytes: u64, example: &str) -> anyhow::Result<Self> {
        let Some(path) = path else {
            output::notice("no file was given, so this is the built-in example");
            return Ok(Self { name: "built-in example".to_owned(), text: example.to_owned() });
        };
        Self::read(path, max_bytes)
    }

    /// Parses the text.
    ///
    /// # Errors
    /// The parser's, after the name of the input.
    pub fn parse<T, E: Display>(&self, parser: impl FnOnce(&str) -> Result<T, E>) -> anyhow::Result<T> {
        parser(&self.text).map_err(|error| anyhow!("{}: {error}", self.name))
    }
}

/// Parses an `argument` that is either a short text, such as a plan, or the name of a file that has one. `what` says
/// what it is, for messages.
///
/// # Errors
/// As [`Input::read`], or the parser's.
pub fn given_or_read<T, E: Display>(
    argument: &str,
    what: &str,
    parser: impl Fn(&str) -> Result<T, E>,
) -> anyhow::Result<T> {
    const MAX_BYTES: u64 = 128 << 20;
    let path = Path::new(argument);
    if argument == "-" || (path.exists() && !path.is_dir()) {
        return Input::read(path, MAX_BYTES)?.parse(parser).with_context(|| format!("the last argument is {what}"));
    }
    let is_like_a_file = argument.contains('/')
        || (path.extension().is_some_and(|end| !end.is_empty()) && !argument.contains([' ', ',']));
    parser(argument)
        .map_err(|error| if is_like_a_file { anyhow!("there is no file {argument}") } else { anyhow!("{error}") })
}

/// Reads `path`, which may be a workbook.
///
/// # Errors
/// As [`Input::read`], or if it is a workbook of a kind that cannot be read.
pub fn read_contents(path: &Path, max_bytes: u64) -> anyhow::Result<Contents> {
    Contents::of(read_bytes(path, max_bytes)?, &text::LOCALE).with_context(|| name_of(path))
}

/// The ending of `path`, in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether `line` asks a game to end.
pub fn is_quit(line: &str) -> bool {
    ["quit", "exit", "q"].iter().any(|word| word.eq_ignore_ascii_case(line))
}

/// Asks for a line, and gives it without the spaces around it; `None` at the end of the input.
///
/// # Errors
/// If standard input cannot be read, or standard output written.
pub fn prompt(question: &str) -> anyhow::Result<Option<String>> {
    output::print(question)?;
    let line = text::next_line()?.map(|line| line.replace(char::is_control, " ").trim().to_owned());
    // A terminal has echoed the line and its end already.
    if line.is_none() || !io::stdin().is_terminal() {
        output::line(line.as_deref().unwrap_or_default())?;
    }
    Ok(line)
}

/// What messages call `path`.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads `path`; `-` is standard input.
///
/// # Errors
/// If it cannot be read, is empty, or is longer than `max_bytes`.
pub fn read_bytes(path: &Path, max_bytes: u64) -> anyhow::Result<Vec<u8>> {
    files_read().push(path.to_owned());
    let read = || {
        let mut bytes = Vec::new();
        if path == Path::new("-") {
            io::stdin().lock().take(max_bytes + 1).read_to_end(&mut bytes)?;
        } else {
            let file = File::open(path).map_err(|error| explain_missing(path, error))?;
            let metadata = file.metadata()?;
            ensure!(!metadata.is_dir(), "it is a folder, and a file is needed");
            ensure!(metadata.len() <= max_bytes, too_large(max_bytes));
            bytes.reserve_exact(metadata.len() as usize + 1);
            file.take(max_bytes + 1).read_to_end(&mut bytes)?;
        }
        ensure!(bytes.len() as u64 <= max_bytes, too_large(max_bytes));
        ensure!(!bytes.is_empty(), "it is empty");
        Ok(bytes)
    };
    read().with_context(|| name_of(path))
}

pub(crate) fn too_large(max_bytes: u64) -> String {
    format!("it is larger than {}, the most that this command reads", display::bytes(max_bytes))
}

fn explain_missing(path: &Path, error: io::Error) -> anyhow::Error {
    if error.kind() != io::ErrorKind::NotFound {
        return error.into();
    }
    let wanted = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let neighbours = crate::paths::folder_of(path).read_dir().into_iter().flatten().flatten().take(10_000);
    let names = neighbours.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let likeness = |name: String| (strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &wanted), name);
    match names.map(likeness).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness >= 0.7 => anyhow!("there is no such file; did you mean `{name}`?"),
        _ => anyhow!("there is no such file"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unreadable_files_are_explained() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("league.toml"), "0123456789").unwrap();
        std::fs::write(folder.path().join("empty"), "").unwrap();
        let message = |name, most| format!("{:#}", read_bytes(&folder.path().join(name), most).unwrap_err());
        assert!(message("leage.toml", 99).ends_with("did you mean `league.toml`?"));
        assert!(message("league.toml", 9).contains("larger than 9 B"));
        assert!(message("empty", 9).ends_with("empty: it is empty"));
        assert!(message("", 9).contains("folder"));
    }
}
