//! What the readers and the writers of our own files agree on.

pub const JSON_VERSION: u32 = 1;

/// The sheets that are written. Any other is the organiser's own.
pub const SHEET_NAMES: [&str; 4] = ["Games", "Table", "Home and away", "Fairness"];
