//! The envelope of every binary file: an 8-byte magic number, a 4-byte version, the contents, and a CRC-32 of all
//! that. Numbers are little-endian.

use common::InputError;

/// Every magic number begins with this.
const MAGIC_PREFIX: &[u8] = b"SLOTH";

/// Whether `bytes` begin as a file of weights, a book or self-play does, of any version and even if damaged.
pub fn is_learnt_file(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC_PREFIX)
}

/// One kind of binary file.
pub struct Envelope {
    pub magic: &'static [u8; 8],
    /// The version that is written. Every version from 1 up to it can be read.
    pub version: u32,
    /// What error messages call such a file.
    pub name: &'static str,
}

/// A file whose checksum is right.
pub struct Opened<'a> {
    pub version: u32,
    pub contents: &'a [u8],
    pub checksum: u32,
}

impl Envelope {
    pub fn seal(&self, contents: impl IntoIterator<Item = u8>) -> Vec<u8> {
        let mut bytes = self.magic.to_vec();
        bytes.extend(self.version.to_le_bytes());
        bytes.extend(contents);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<Opened<'a>, InputError> {
        let Self { magic, version: latest, name } = *self;
        let damaged = || InputError::new(format!("this {name} is damaged or cut short"));
        let Some(rest) = bytes.strip_prefix(magic) else {
            return Err(InputError::new(format!("this is not a Searchlight {name}")));
        };
        let (version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        let (contents, checksum) = rest.split_last_chunk().ok_or_else(damaged)?;
        let checksum = u32::from_le_bytes(*checksum);
        if crc32fast::hash(&bytes[..bytes.len() - size_of_val(&checksum)]) != checksum {
            return Err(damaged());
        }
        let version = u32::from_le_bytes(*version);
        if !(1..=latest).contains(&version) {
            return Err(InputError::unsupported_version(format!(
                "this {name} is of version {version}, and this release reads up to version {latest}"
            )));
        }
        Ok(Opened { version, contents, checksum })
    }
}
