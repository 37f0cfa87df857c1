//! Where bytes become text. What comes out has no byte order mark, and its lines end in a line feed.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::{LazyLock, Mutex, PoisonError};

use anyhow::{Context, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The most of one line of standard input that is kept, and of a file that is redirected there.
const MAX_LINE_BYTES: u64 = 4 << 20;

/// The country of the user's locale, which settles the code page of a text that is too short to show it.
/// With no country at all, a lone accent is often taken for a letter of another alphabet.
static COUNTRY: LazyLock<String> = LazyLock::new(|| {
    let is_country = |part: &&str| part.len() == 2 && part.bytes().all(|letter| letter.is_ascii_uppercase());
    sys_locale::get_locale().unwrap_or_default().split('-').find(is_country).unwrap_or("FR").to_ascii_lowercase()
});

/// The text, and whether some bytes stood for nothing in its encoding.
fn decode_lossy(bytes: &[u8]) -> (String, bool) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_damaged) = detector.guess(Some(COUNTRY.as_bytes()), Utf8Detection::Allow).decode(bytes);
    // Files that were joined have marks inside them too.
    let mut text = text.replace('\u{feff}', "");
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    (text, is_damaged)
}

/// Decodes UTF-8, UTF-16 with a mark, or a code page.
///
/// # Errors
/// If the bytes are not text, or are damaged text.
pub fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    let (text, is_damaged) = decode_lossy(bytes);
    ensure!(!text.contains('\0'), "it is not a text file, or is UTF-16 without a byte order mark; save it as UTF-8");
    ensure!(!is_damaged, "its text is damaged or cut short");
    Ok(text)
}

/// Waits for the next line of standard input; `None` at its end.
///
/// # Errors
/// If it cannot be read.
pub fn next_line() -> anyhow::Result<Option<String>> {
    static WAITING: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());
    let mut waiting = WAITING.lock().unwrap_or_else(PoisonError::into_inner);
    if waiting.is_empty() {
        waiting.extend(decode_lossy(&next_bytes().context("standard input")?).0.lines().map(str::to_owned));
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
