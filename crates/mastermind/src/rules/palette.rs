//! The names of the colours of somebody's own board.

use common::InputError;
use common::words::quote;

/// Room for a dozen long names. They are kept inline, so that [`Rules`](super::Rules) can be copied.
const MAX_BYTES: usize = 127;

/// Names in lower case, with spaces between them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    text: [u8; MAX_BYTES],
    length: u8,
}

impl Palette {
    pub const NONE: Self = Self { text: [0; MAX_BYTES], length: 0 };

    pub fn new(names: &[String]) -> Result<Self, InputError> {
        for (index, name) in names.iter().enumerate() {
            if name.is_empty() || !name.chars().all(|character| character.is_alphabetic() || character == '-') {
                return Err(InputError::invalid(format!("a colour's name is one word, and {} is not", quote(name))));
            }
            if names[..index].contains(name) {
                return Err(InputError::invalid(format!("{} is named twice", quote(name))));
            }
        }
        let joined = names.join(" ");
        let mut palette = Self { length: joined.len() as u8, ..Self::NONE };
        let too_long = || InputError::too_large(format!("the colours' names may have {MAX_BYTES} bytes in all"));
        palette.text.get_mut(..joined.len()).ok_or_else(too_long)?.copy_from_slice(joined.as_bytes());
        Ok(palette)
    }

    pub fn name(&self, colour: usize) -> Option<&str> {
        str::from_utf8(&self.text[..self.length.into()]).ok()?.split_whitespace().nth(colour)
    }
}

impl std::fmt::Debug for Palette {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries((0..).map_while(|colour| self.name(colour))).finish()
    }
}
