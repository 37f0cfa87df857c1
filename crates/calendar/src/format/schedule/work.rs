//! The organiser's work in a file, which no other file may replace unless it has that too.

use std::collections::{HashMap, HashSet};

use super::named::Named;
use super::row::{Field, Row};
use crate::format::times::DateReader;
use crate::model::{Fixture, Record, Source};
use crate::platform::Layout;
use crate::words::{key, quote};
use crate::{League, Schedule};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Kind {
    Score,
    Status,
    Own(String),
    /// A date, time or place that the league did not choose.
    Agreed,
}

/// A game's teams in order, or an event's name.
type Teams = [String; 2];

/// Far above any real one, and low enough to be added up.
const MAX_REVISION: u32 = 10_000;

/// A team that has been replaced has handed on its games, with all that is noted about them.
fn teams_of(fixture: &Fixture, league: &League) -> Teams {
    let current = |name: &String| key(league.team_index.get(&key(name)).map_or(name, |&team| &league.teams[team].name));
    let mut teams =
        fixture.event.as_ref().map_or([&fixture.home, &fixture.away].map(current), |name| [key(name), String::new()]);
    teams.sort();
    teams
}

/// Each thing that was entered for a game, with its value.
fn work_in(fixture: &Fixture, record: &Record) -> Vec<(Kind, String)> {
    let status = fixture.status.as_deref().map(key).filter(|status| status != "scheduled");
    let is_agreed = record.source != Source::League || record.is_waiting();
    let agreed = is_agreed.then(|| format!("{} {}", fixture.when(), key(&fixture.place())));
    let own = fixture.columns.iter().map(|(title, cell)| (Kind::Own(title.clone()), Some(key(cell))));
    let all = [(Kind::Score, fixture.score()), (Kind::Status, status), (Kind::Agreed, agreed)].into_iter().chain(own);
    all.filter_map(|(kind, value)| Some((kind, value?))).collect()
}

/// What is to replace a file.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Successor<'s> {
    /// Something that has none of its work, such as a fresh season.
    Unrelated,
    /// This schedule.
    Copy(&'s Schedule<'s>),
    /// A repair of this schedule, which will find dates of its own for the games that are put off.
    Repair(&'s Schedule<'s>),
}

impl Named {
    /// The first thing in this file that `successor`, written in `layout`, would not keep.
    pub fn work_lost(&self, league: &League, successor: Successor<'_>, layout: Option<Layout>) -> Option<String> {
        let next = match successor {
            Successor::Unrelated => None,
            Successor::Copy(next) | Successor::Repair(next) => Some(next),
        };
        let kept_remarks: HashSet<&String> =
            next.filter(|_| layout.is_none()).iter().flat_map(|next| next.remarks.iter().flatten()).collect();
        let lost_remark = self.remarks.iter().flatten().find(|cell| !cell.is_empty() && !kept_remarks.contains(cell));
        if let Some(lost) = self.addition.clone().or(lost_remark.map(|note| format!("the note {}", quote(note)))) {
            return Some(lost);
        }
        let Ok(old) = self.schedule(league) else { return self.any_work() };
        let has_room = |kind: &Kind| match (layout, kind) {
            (None, _) | (Some(_), Kind::Agreed) => true,
            (Some(layout), Kind::Score) => layout.has_scores(),
            (Some(layout), Kind::Own(title)) => layout.has_title(title),
            (Some(_), Kind::Status) => false,
        };
        let mut kept: HashMap<(Teams, Kind), Vec<String>> = HashMap::new();
        let mut revisions: HashMap<Teams, u32> = HashMap::new();
        for (fixture, record) in next.iter().flat_map(|next| next.rows()) {
            let teams = teams_of(&fixture, league);
            for (kind, value) in work_in(&fixture, record).into_iter().filter(|(kind, _)| has_room(kind)) {
                kept.entry((teams.clone(), kind)).or_default().push(value);
            }
            *revisions.entry(teams).or_default() += fixture.revision.min(MAX_REVISION);
        }
        let rows = old.rows();
        let mut old_revisions: HashMap<Teams, u32> = HashMap::new();
        rows.iter().for_each(|(fixture, _)| {
            *old_revisions.entry(teams_of(fixture, league)).or_default() += fixture.revision.min(MAX_REVISION)
        });
        for (fixture, record) in rows {
            let teams = teams_of(&fixture, league);
            // A date that we wrote, or the lack of one, may give way to a later revision.
            let is_superseded = (revisions.get(&teams) > old_revisions.get(&teams)
                && (!record.is_edited || record.is_waiting()))
                || (matches!(successor, Successor::Repair(_)) && record.source == Source::Repair && !record.is_edited);
            for (kind, value) in work_in(&fixture, record) {
                let values = kept.entry((teams.clone(), kind.clone())).or_default();
                let may_go = match &kind {
                    // A platform's file is only an export, in which a score may be put right.
                    Kind::Score => self.layout.is_some() && self.layout == layout && !values.is_empty(),
                    Kind::Own(title) => self.layout.is_some_and(|layout| layout.has_title(title)),
                    Kind::Status => is_superseded && (record.is_waiting() || record.source == Source::Repair),
                    Kind::Agreed => is_superseded || self.layout.is_some(),
                };
                match values.iter().position(|kept| *kept == value) {
                    Some(at) => _ = values.swap_remove(at),
                    None if may_go => {}
                    None => return Some(describe(&kind, &fixture)),
                }
            }
        }
        None
    }

    /// For a file that is of another league, or has a fault: whether anything was entered at all.
    fn any_work(&self) -> Option<String> {
        let has_work = |row: &&Row| {
            let is_moved = || {
                let reader = DateReader { order: self.header_order, earliest: None };
                let common = self.common(row, true, None, reader);
                row.given(Field::Stamp).is_some()
                    && common.map_or(true, |common| common.edits.is_some_and(|edits| edits.source != Source::League))
            };
            let is_entered = |field| row.given(field).is_some_and(|value| key(&value.text) != "scheduled");
            [Field::HomeScore, Field::Score, Field::Status].into_iter().any(is_entered)
                || (self.layout.is_none() && row.own.iter().any(|cell| !cell.is_empty()))
                || is_moved()
        };
        self.rows.iter().find(has_work).map(|row| format!("what was entered for {}", row.teams().join(" v ")))
    }
}

fn describe(kind: &Kind, fixture: &Fixture) -> String {
    let what = match kind {
        Kind::Score => "the score".to_owned(),
        Kind::Status => "the status".to_owned(),
        Kind::Own(title) => format!("the {}", quote(title)),
        Kind::Agreed => "the agreed date or place".to_owned(),
    };
    format!("{what} of {}", fixture.title())
}
