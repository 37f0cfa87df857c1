//! Telling a text's format from its first characters and from the ending of its file's name.

use super::schedule::is_atoms;
use crate::{Draft, InputError, League, Listing};

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

impl League {
    /// Whether `text`, from a file whose name has this `extension`, is for [`from_robinx`](Self::from_robinx).
    pub fn is_robinx(text: &str, extension: &str) -> bool {
        // A list may begin with a team such as `<3 United`, but has no closing tags.
        extension == "xml" || (text.trim_start().starts_with('<') && (text.contains("</") || text.contains("<?xml")))
    }
}

impl Draft {
    /// Whether `text`, from a file whose name has this `extension`, is for [`from_toml`](Self::from_toml).
    pub fn is_toml(text: &str, extension: &str) -> bool {
        match extension {
            "toml" => true,
            "csv" | "tsv" => false,
            _ => {
                let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
                first.is_some_and(|line| line.starts_with('[') || line.contains('='))
            }
        }
    }

    /// Reads a league file, a backup or a team list. `extension` is the ending of the file's name in small letters and
    /// without its dot, or empty.
    ///
    /// # Errors
    /// If it is none of those, or as that format's reader.
    pub fn from_text(text: &str, extension: &str) -> Result<Self, InputError> {
        let refusal = |message| Err(InputError::new(message));
        if is_json(text) {
            Self::from_backup(text).unwrap_or_else(|| {
                refusal("this is JSON, as a schedule is; a league is a TOML file, a backup or a team list")
            })
        } else if League::is_robinx(text, extension) {
            refusal("this is XML, and a team list is CSV, xlsx or ods")
        } else if Self::is_toml(text, extension) {
            Self::from_toml(text)
        } else {
            Self::from_csv(text)
        }
    }
}

impl Listing {
    /// Reads a schedule in any format but a workbook. `extension` is as for [`Draft::from_text`].
    ///
    /// # Errors
    /// As that format's reader.
    pub fn from_text(text: &str, extension: &str) -> Result<Self, InputError> {
        if League::is_robinx(text, extension) {
            Self::from_robinx(text)
        } else if extension == "json" || is_json(text) {
            Self::from_json(text)
        } else if is_atoms(text) {
            Self::from_atoms(text)
        } else {
            Self::from_csv(text)
        }
    }
}
