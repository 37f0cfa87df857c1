//! Where bytes become text. What comes out has no byte order mark, and its lines end in a line feed.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::InputError;

/// The text, and whether some bytes stood for nothing in its encoding.
///
/// The country of the user's `locale`, such as `pl-PL`, settles the code page of a text that is too short to show it.
pub fn decode_lossy(bytes: &[u8], locale: &str) -> (String, bool) {
    let is_country = |part: &&str| part.len() == 2 && part.bytes().all(|letter| letter.is_ascii_uppercase());
    // With no country at all, a lone accent is often taken for a letter of another alphabet.
    let country = locale.split('-').find(is_country).unwrap_or("FR").to_ascii_lowercase();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_damaged) = detector.guess(Some(country.as_bytes()), Utf8Detection::Allow).decode(bytes);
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
pub fn decode(bytes: &[u8], locale: &str) -> Result<String, InputError> {
    match decode_lossy(bytes, locale) {
        (text, _) if text.contains('\0') => {
            Err(InputError::new("it is not a text file, or is UTF-16 without a byte order mark; save it as UTF-8"))
        }
        (_, true) => Err(InputError::new("its text is damaged or cut short")),
        (text, false) => Ok(text),
    }
}

/// What a file holds, which says more about its format than its name does.
#[derive(Clone, Debug)]
pub enum Contents {
    /// The bytes of an xlsx or ods file.
    Workbook(Vec<u8>),
    /// Decoded text.
    Text(String),
}

impl Contents {
    /// Tells a workbook from text, which it decodes.
    ///
    /// # Errors
    /// As [`decode`], or if it is a workbook of a kind that cannot be read.
    pub fn of(bytes: Vec<u8>, locale: &str) -> Result<Self, InputError> {
        match bytes[..] {
            [b'P', b'K', 3, 4, ..] => Ok(Self::Workbook(bytes)),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                Err(InputError::new("this is an old or password-protected workbook; save it as plain xlsx or CSV"))
            }
            _ => decode(&bytes, locale).map(Self::Text),
        }
    }
}
