//! The envelope of our binary files: eight bytes that say what it is, a version, the contents, and a
//! CRC-32 of all that. Numbers are little-endian.

use crate::InputError;

/// Version 1 of a format.
pub fn seal(magic: &[u8; 8], contents: impl IntoIterator<Item = u8>) -> Vec<u8> {
    seal_version(magic, 1, contents)
}

pub fn seal_version(magic: &[u8; 8], version: u32, contents: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let mut bytes: Vec<u8> = magic.iter().copied().chain(version.to_le_bytes()).chain(contents).collect();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The contents, for a format that has only version 1.
pub fn open<'a>(magic: &[u8; 8], bytes: &'a [u8], what: &str) -> Result<&'a [u8], InputError> {
    open_version(magic, 1, bytes, what).map(|(_, contents)| contents)
}

/// The version, which is at most `latest`, and the contents.
pub fn open_version<'a>(
    magic: &[u8; 8],
    latest: u32,
    bytes: &'a [u8],
    what: &str,
) -> Result<(u32, &'a [u8]), InputError> {
    let damaged = || InputError::new(format!("this {what} is damaged or cut short"));
    let rest = bytes.strip_prefix(magic).ok_or_else(|| InputError::new(format!("this is not a Searchlight {what}")))?;
    let (version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
    let (contents, sum) = rest.split_last_chunk().ok_or_else(damaged)?;
    if crc32fast::hash(&bytes[..bytes.len() - sum.len()]) != u32::from_le_bytes(*sum) {
        return Err(damaged());
    }
    let version = u32::from_le_bytes(*version);
    if !(1..=latest).contains(&version) {
        return Err(InputError::new(format!(
            "this {what} is of version {version}, and this release reads up to version {latest}"
        )));
    }
    Ok((version, contents))
}
