//! Results to standard output, and notices to standard error.
//!
//! Once the reader has closed the pipe, output is dropped and the run goes on to its own status.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};

use anyhow::Context;
use common::Style;
use serde::Serialize;

/// The version of every command's JSON. Fields may be added without changing it.
const JSON_VERSION: u32 = 1;

/// Prints `text` as it is.
///
/// # Errors
/// If standard output cannot be written, for another reason than a closed pipe.
pub fn print(text: impl Display) -> anyhow::Result<()> {
    stream(|out| write!(out, "{text}"))
}

/// Prints `text` and a line end.
///
/// # Errors
/// As [`print()`].
pub fn line(text: impl Display) -> anyhow::Result<()> {
    stream(|out| writeln!(out, "{text}"))
}

/// Prints the fields of `result` as one JSON object, after a `version`.
///
/// # Errors
/// As [`print()`].
pub fn json(result: &impl Serialize) -> anyhow::Result<()> {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u32,
        #[serde(flatten)]
        result: T,
    }
    stream(|out| {
        serde_json::to_writer(&mut *out, &Versioned { version: JSON_VERSION, result })?;
        writeln!(out)
    })
}

/// Lets `write` print piece by piece.
///
/// # Errors
/// As [`print()`].
pub(crate) fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    unless_closed(write(&mut out).and_then(|()| out.flush())).context("cannot write to standard output")
}

/// A reader that has closed its pipe has all that it wants.
pub(crate) fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Tells the user something that is not a result.
pub fn notice(text: impl Display) {
    to_standard_error("note", text);
}

pub(crate) fn to_standard_error(label: &str, text: impl Display) {
    // Messages quote files, whose control characters must not reach the terminal.
    let text = text.to_string().replace(|character: char| character.is_control() && character != '\n', " ");
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{label}: {text}");
}

/// Whether standard output is a terminal that wants colour.
fn wants_colour() -> bool {
    anstream::stdout().current_choice() != anstream::ColorChoice::Never && obeys_escapes()
}

/// A Windows console prints escapes as text until it is asked to obey them, and an old one always does.
pub(crate) fn obeys_escapes() -> bool {
    #[cfg(windows)]
    return !io::stdout().is_terminal() || crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

/// How to draw pictures on standard output.
pub fn style() -> Style {
    if wants_colour() { Style::Colour } else { Style::Plain }
}

/// Takes the terminal's cursor off a prompt, a progress bar or the echo of Ctrl-C.
pub(crate) fn end_line() {
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr());
    }
}

/// The columns and rows of standard output, if it is a terminal.
pub fn screen() -> Option<(usize, usize)> {
    let size = terminal_size::terminal_size_of(io::stdout()).map(|(columns, rows)| (columns.0.into(), rows.0.into()));
    io::stdout().is_terminal().then(|| size.unwrap_or((80, 24)))
}
