//! Text from files and from standard input, decoded as suits the user's locale.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::{LazyLock, Mutex, PoisonError};

use anyhow::Context;
use common::text::decode_lossy;

/// The most of one line of standard input that is kept, and of a file that is redirected there.
const MAX_LINE_BYTES: u64 = 4 << 20;

/// It settles the code page of a text that is too short to show it.
pub(crate) static LOCALE: LazyLock<String> = LazyLock::new(|| sys_locale::get_locale().unwrap_or_default());

/// Decodes UTF-8, UTF-16 with a mark, or a code page.
///
/// # Errors
/// If the bytes are not text, or are damaged text.
pub fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    Ok(common::text::decode(bytes, &LOCALE)?)
}

/// Waits for the next line of standard input; `None` at its end.
///
/// # Errors
/// If it cannot be read.
pub fn next_line() -> anyhow::Result<Option<String>> {
    static WAITING: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());
    let mut waiting = WAITING.lock().unwrap_or_else(PoisonError::into_inner);
    if waiting.is_empty() {
        waiting.extend(decode_lossy(&next_bytes().context("standard input")?, &LOCALE).0.lines().map(str::to_owned));
    }
    Ok(waiting.pop_front())
}

/// One line from a person or a program, which waits for the reply; or all of a file, which may be in UTF-16.
fn next_bytes() -> io::Result<Vec<u8>> {
    let is_small_file = same_file::Handle::stdin()
        .and_then(|handle| handle.as_file().metadata())
        .is_ok_and(|found| found.is_file() && found.len() < MAX_LINE_BYTES);
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    if is_small_file {
        input.read_to_end(&mut bytes)?;
    } else if (&mut input).take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? > 0 && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| "\u{feff}Forlì\r\n€5\r".encode_utf16().flat_map(bytes).collect();
        let joined = "\u{feff}Forlì\r\u{feff}€5\r\n";
        for file in ["Forlì\n€5\n".into(), joined.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(decode(Vec::as_slice(&file)).unwrap(), "Forlì\n€5\n");
        }
    }

    #[test]
    fn what_is_not_plainly_text_is_refused() {
        let message = |bytes: &[u8]| decode(bytes).unwrap_err().to_string();
        assert!(message(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("not a text file"));
        assert!(message(b"S\0E\0").contains("UTF-16 without"));
        assert!(message(b"\xff\xfeS\0E").contains("cut short"));
    }
}
