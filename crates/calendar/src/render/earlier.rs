//! A calendar file as it was last published, which knows what subscribers have.

use std::collections::BTreeMap;

use super::entry::{Entry, PRODUCT, SEASON, TEAM};

#[derive(Default)]
pub struct Earlier {
    /// These three are as they were written, with their escapes.
    pub title: String,
    pub season: Option<String>,
    pub team: Option<String>,
    /// By UID.
    pub entries: BTreeMap<String, Entry>,
}

impl Earlier {
    /// `None` unless we wrote it. A parser of all iCalendar is not needed for that.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.replace("\r\n", "\n").replace("\n ", "");
        text.lines().any(|line| line == PRODUCT).then_some(())?;
        let mut earlier = Self::default();
        let mut open: Option<Entry> = None;
        for line in text.lines() {
            match (line.split_once(':').unwrap_or_default(), &mut open) {
                (("BEGIN", "VEVENT"), _) => open = Some(Entry::default()),
                (("END", "VEVENT"), _) => earlier.entries.extend(open.take().map(|entry| (entry.uid.clone(), entry))),
                (("UID", uid), Some(entry)) => uid.clone_into(&mut entry.uid),
                (("SEQUENCE", sequence), Some(entry)) => entry.sequence = sequence.parse().unwrap_or(0),
                (("DTSTAMP", _), _) => {}
                (_, Some(entry)) => entry.lines.push(line.to_owned()),
                (("X-WR-CALNAME", title), None) => title.clone_into(&mut earlier.title),
                ((SEASON, season), None) => earlier.season = Some(season.to_owned()),
                ((TEAM, team), None) => earlier.team = Some(team.to_owned()),
                (_, None) => {}
            }
        }
        Some(earlier)
    }

    /// `entries`, each with a sequence above its earlier one if it has changed; and then those that are no longer
    /// among them, cancelled.
    pub fn updated(&self, mut entries: Vec<Entry>) -> Vec<Entry> {
        let mut left = self.entries.clone();
        for entry in &mut entries {
            if let Some(old) = left.remove(&entry.uid) {
                entry.sequence = entry.sequence.max(old.sequence.saturating_add((old.lines != entry.lines).into()));
            }
        }
        entries.into_iter().chain(left.into_values().map(Entry::cancelled)).collect()
    }
}
