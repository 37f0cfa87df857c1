//! An event of a calendar file, and the properties that are both written and read back.

pub const PRODUCT: &str = "PRODID:-//Searchlight//calendar//EN";

/// The properties by which a later run knows whose file this is.
pub const SEASON: &str = "X-SEARCHLIGHT-SEASON";

pub const TEAM: &str = "X-SEARCHLIGHT-TEAM";

pub const CANCELLED: &str = "STATUS:CANCELLED";

/// A calendar event.
#[derive(Clone, Default)]
pub struct Entry {
    pub uid: String,
    pub sequence: u32,
    /// What it shows, unfolded.
    pub lines: Vec<String>,
}

impl Entry {
    pub fn cancelled(mut self) -> Self {
        if !self.lines.iter().any(|line| line == CANCELLED) {
            // Some programs show a cancelled event like any other.
            self.lines
                .iter_mut()
                .filter(|line| line.starts_with("SUMMARY:"))
                .for_each(|line| line.insert_str("SUMMARY:".len(), "Cancelled: "));
            self.lines.push(CANCELLED.to_owned());
            self.sequence = self.sequence.saturating_add(1);
        }
        self
    }
}
