//! The organiser's work in a file, which no other file may replace unless it has that too.

use std::collections::HashMap;

use super::named::Named;
use super::row::Field;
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

/// One thing that was entered for a game.
struct Work {
    /// The game's teams, in order.
    teams: [String; 2],
    kind: Kind,
    value: String,
}

fn work_in(fixture: &Fixture, record: &Record, schedule: &Schedule<'_>) -> Vec<Work> {
    // A team that has been replaced has handed on its games, with all that is noted about them.
    let league = schedule.league;
    let current = |name: &String| key(league.team_index.get(&key(name)).map_or(name, |&team| &league.teams[team].name));
    let mut teams =
        fixture.event.as_ref().map_or([&fixture.home, &fixture.away].map(current), |name| [key(name), String::new()]);
    teams.sort();
    let status = fixture.status.as_deref().map(key).filter(|status| status != "scheduled");
    let agreed = (record.source != Source::League || record.is_waiting())
        .then(|| format!("{} {}", fixture.when(), key(&fixture.place())));
    let own = fixture.columns.iter().map(|(title, cell)| (Kind::Own(title.clone()), Some(key(cell))));
    let all = [(Kind::Score, fixture.score()), (Kind::Status, status), (Kind::Agreed, agreed)].into_iter().chain(own);
    all.filter_map(|(kind, value)| Some(Work { teams: teams.clone(), kind, value: value? })).collect()
}

impl Named {
    /// The first thing in this file that `next`, written in `layout`, would not keep.
    pub fn work_lost(&self, league: &League, next: Option<&Schedule<'_>>, layout: Option<Layout>) -> Option<String> {
        if let Some(sheet) = self.own_sheets.first() {
            return Some(format!("the sheet {}", quote(sheet)));
        }
        let kept_remarks = next.filter(|_| layout.is_none()).map_or(&[][..], |next| &next.remarks);
        let is_kept = |cell: &String| cell.is_empty() || kept_remarks.iter().flatten().any(|kept| kept == cell);
        if let Some(note) = self.remarks.iter().flatten().find(|cell| !is_kept(cell)) {
            return Some(format!("the note {}", quote(note)));
        }
        let Ok(old) = self.schedule(league) else { return self.any_work() };
        let mut kept: HashMap<([String; 2], Kind), Vec<String>> = HashMap::new();
        let has_room = |kind: &Kind| match (layout, kind) {
            (None, _) | (Some(_), Kind::Agreed) => true,
            (Some(layout), Kind::Score) => layout.has_scores(),
            (Some(layout), Kind::Own(title)) => layout.has_title(title),
            (Some(_), Kind::Status) => false,
        };
        for next in next.into_iter() {
            let all = next.rows().into_iter().flat_map(|(fixture, record)| work_in(&fixture, record, next));
            all.filter(|work| has_room(&work.kind))
                .for_each(|work| kept.entry((work.teams, work.kind)).or_default().push(work.value));
        }
        for (fixture, record) in old.rows() {
            // A row that nobody has typed in since we wrote it only holds an earlier state of the same work.
            let is_copy = next.is_some() && (!record.is_edited || (self.layout.is_some() && self.layout == layout));
            for Work { teams, kind, value } in work_in(&fixture, record, &old) {
                let is_ours = match &kind {
                    Kind::Score => false,
                    Kind::Status => is_copy && (record.is_waiting() || record.source == Source::Repair),
                    Kind::Own(title) => self.layout.is_some_and(|layout| layout.has_title(title)),
                    Kind::Agreed => {
                        self.layout.is_some() || (is_copy && (record.is_waiting() || record.source == Source::Repair))
                    }
                };
                let values = kept.entry((teams, kind.clone())).or_default();
                match values.iter().position(|kept| *kept == value).or((is_copy && !values.is_empty()).then_some(0)) {
                    Some(at) => _ = values.swap_remove(at),
                    None if is_ours => {}
                    None => return Some(describe(&kind, &fixture)),
                }
            }
        }
        None
    }

    /// For a file that is of another league, or has a fault: whether anything was entered at all.
    fn any_work(&self) -> Option<String> {
        let has_work = |row: &&super::row::Row| {
            let is_moved = || {
                let reader = crate::format::times::DateReader { order: self.header_order, earliest: None };
                let common = self.common(row, row.round_number(), reader);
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
