//! Reading files as people save them.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{output, table};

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
    pub fn read(path: &Path, most_bytes: u64) -> anyhow::Result<Self> {
        let (name, bytes) = (name_of(path), read_bytes(path, most_bytes)?);
        Ok(Self { text: decode(bytes).context(name.clone())?, name })
    }

    /// Reads `path` if there is one, and otherwise says that `example` is used.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn read_or(path: Option<&Path>, most_bytes: u64, example: &str) -> anyhow::Result<Self> {
        let Some(path) = path else {
            output::notice("no file was given, so this is the built-in example");
            return Ok(Self { name: "built-in example".to_owned(), text: example.to_owned() });
        };
        Self::read(path, most_bytes)
    }

    /// Parses the text.
    ///
    /// # Errors
    /// The parser's, after the name of the input.
    pub fn parse<T, E: Display>(&self, parser: impl FnOnce(&str) -> Result<T, E>) -> anyhow::Result<T> {
        parser(&self.text).map_err(|error| anyhow!("{}: {error}", self.name))
    }
}

/// What a file holds, which says more about its format than its name does.
#[derive(Clone, Debug)]
pub enum Contents {
    /// The bytes of an xlsx file.
    Workbook(Vec<u8>),
    /// Decoded text.
    Text(String),
}

/// Reads `path`, which may be a workbook.
///
/// # Errors
/// As [`Input::read`], or if it is a workbook of a kind that cannot be read.
pub fn read_contents(path: &Path, most_bytes: u64) -> anyhow::Result<Contents> {
    let bytes = read_bytes(path, most_bytes)?;
    let contents = match bytes[..] {
        [b'P', b'K', 3, 4, ..] => Ok(Contents::Workbook(bytes)),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Err(anyhow!("this is an old or password-protected workbook; save it as plain xlsx or CSV"))
        }
        _ => decode(bytes).map(Contents::Text),
    };
    contents.with_context(|| name_of(path))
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
    const LONGEST_LINE: u64 = 1 << 16;
    output::print(question)?;
    let mut bytes = Vec::new();
    io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes).context("standard input")?;
    let line = String::from_utf8_lossy(&bytes)
        .replace(|sign: char| sign.is_control() || sign == '\u{feff}', " ")
        .trim()
        .to_owned();
    // A terminal has echoed the line and its end already.
    if bytes.is_empty() || !io::stdin().is_terminal() {
        output::line(&line)?;
    }
    Ok((!bytes.is_empty()).then_some(line))
}

/// What messages call `path`.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads `path`; `-` is standard input.
///
/// # Errors
/// If it cannot be read, is empty, or is longer than `most_bytes`.
pub fn read_bytes(path: &Path, most_bytes: u64) -> anyhow::Result<Vec<u8>> {
    let too_large = || anyhow!("it is larger than {}, the most that this command reads", table::bytes(most_bytes));
    let read = || {
        let mut bytes = Vec::new();
        if path == Path::new("-") {
            io::stdin().lock().take(most_bytes + 1).read_to_end(&mut bytes)?;
        } else {
            let file = File::open(path).map_err(|error| explain_missing(path, error))?;
            let metadata = file.metadata()?;
            ensure!(!metadata.is_dir(), "it is a folder, and a file is needed");
            ensure!(metadata.len() <= most_bytes, too_large());
            bytes.reserve_exact(metadata.len() as usize + 1);
            file.take(most_bytes + 1).read_to_end(&mut bytes)?;
        }
        ensure!(bytes.len() as u64 <= most_bytes, too_large());
        ensure!(!bytes.is_empty(), "it is empty");
        Ok(bytes)
    };
    read().with_context(|| name_of(path))
}

fn explain_missing(path: &Path, error: io::Error) -> anyhow::Error {
    if error.kind() != io::ErrorKind::NotFound {
        return error.into();
    }
    let wanted = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let neighbours = crate::file::folder_of(path).read_dir().into_iter().flatten().flatten().take(10_000);
    let names = neighbours.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let likeness = |name: String| (strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &wanted), name);
    match names.map(likeness).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness >= 0.7 => anyhow!("there is no such file; did you mean `{name}`?"),
        _ => anyhow!("there is no such file"),
    }
}

/// Decodes UTF-8 or UTF-16, with or without a mark, or else Windows-1252.
///
/// # Errors
/// If the bytes are not text, or are damaged text.
pub fn decode(bytes: Vec<u8>) -> anyhow::Result<String> {
    let text = if let Some((encoding, mark)) = Encoding::for_bom(&bytes).or_else(|| Some((unmarked_utf16(&bytes)?, 0)))
    {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
        text.with_context(|| format!("it begins as {} text, but is damaged or cut short", encoding.name()))?
            .into_owned()
    } else {
        String::from_utf8(bytes).or_else(|error| decode_legacy(error.as_bytes(), error.utf8_error().valid_up_to()))?
    };
    ensure!(!text.contains('\0'), "it is not a text file, or not in UTF-8, UTF-16 or Windows-1252");
    Ok(text)
}

/// Mostly Latin text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(512)];
    let zeros = |offset| head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd, most) = (zeros(0), zeros(1), head.len() / 4 + 1);
    match (even >= most, odd >= most) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

fn decode_legacy(bytes: &[u8], first_invalid: usize) -> anyhow::Result<String> {
    // Windows-1252 spells a valid UTF-8 sequence only by rare accident, so a file with as many of
    // those as stray bytes mixes the two, and either reading would garble some of its names.
    let count = |(valid, stray): (usize, usize), chunk: std::str::Utf8Chunk<'_>| {
        (valid + chunk.valid().chars().filter(|sign| !sign.is_ascii()).count(), stray + chunk.invalid().len().min(1))
    };
    let (valid, stray) = bytes.utf8_chunks().fold((0, 0), count);
    if valid >= stray && !bytes.contains(&0) {
        let line = 1 + bytes[..first_invalid].iter().filter(|&&byte| byte == b'\n').count();
        bail!("line {line}: this line is not in UTF-8, though other text in the file is; save the file as UTF-8");
    }
    Ok(WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Forlì, Köln, €5\r\n";

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let marked = format!("\u{feff}{TEXT}");
        let files = [
            TEXT.into(),
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(TEXT, u16::to_le_bytes),
            utf16(TEXT, u16::to_be_bytes),
            WINDOWS_1252.encode(TEXT).0.into_owned(),
        ];
        for file in files {
            assert_eq!(decode(file).unwrap(), TEXT);
        }
    }

    #[test]
    fn what_is_not_plainly_text_is_refused() {
        let message = |bytes: &[u8]| decode(bytes.to_vec()).unwrap_err().to_string();
        assert!(message(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("not a text file"));
        assert!(message(b"\xff\xfeS\0E").contains("cut short"));
        assert!(message(b"Forl\xc3\xac\nK\xf6ln\n").starts_with("line 2"));
    }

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
