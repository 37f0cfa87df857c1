//! Which games were moved by hand, and which are only out of step with a league that has changed.

use std::collections::HashMap;
use std::hash::Hash;

use super::row::{Field, Row};
use crate::model::{Entry, Fixture, Ground, Record, Source, Stamp, Status};
use crate::words::place_key;
use crate::{League, Schedule};

/// What a row's stamp shows.
pub struct Edits {
    pub source: Source,
    /// Whether calendars need to hear of it.
    pub is_revised: bool,
    /// Whether anything in the row has changed.
    pub is_edited: bool,
    /// Whether it is marked as postponed, and has been given its new date.
    pub is_redated: bool,
}

impl Edits {
    pub fn apply(self, record: &mut Record, revision: &mut u32) {
        if self.is_redated && record.status == Status::Postponed {
            record.stop_waiting();
        }
        record.source = self.source;
        record.is_edited = self.is_edited;
        *revision = revision.saturating_add(self.is_revised.into());
    }
}

/// `now` is the stamp that `row` would get as it stands, and `venue` is the ground that the league gives it. `None` if it
/// has no stamp of ours.
pub fn by_stamp(row: &Row, now: Stamp, venue: Option<&Ground>) -> Option<Edits> {
    let old = Stamp::parse(&row[Field::Stamp].text)?;
    // A cell that is emptied, or a column that is deleted, gives the choice back to the league.
    let is_retimed = (now.day, now.time) != (old.day, old.time);
    let is_given_back = is_retimed && row.given(Field::Date).or(row.given(Field::KickOff)).is_none();
    // Teams that swap hosts take the game to the other ground, and fix nothing by that.
    let is_swapped = now.hosting != old.hosting;
    let is_relocated =
        now.place != old.place && !is_swapped && row.given(Field::Ground).or(row.given(Field::Pitch)).is_some();
    // Nor does a row that follows the league to a new ground, or to a new name for its old one.
    let is_following = is_relocated
        && venue
            .is_some_and(|venue| place_key(&venue.name) == place_key(&row[Field::Ground].text) && !old.is_at(venue));
    let is_moved = (is_retimed && !is_given_back) || (is_relocated && !is_following);
    let source = match old.source {
        _ if is_moved || (now.state == 'c' && old.state != 'c') => Source::Hand,
        _ if is_given_back => Source::League,
        source => source,
    };
    let is_revised = is_moved || is_following || is_swapped || now.state != old.state || source != old.source;
    let has_date = row.given(Field::Date).is_some_and(|date| date.text.contains(|it: char| it.is_ascii_digit()));
    Some(Edits {
        source,
        is_revised,
        is_edited: is_revised || now.work != old.work,
        is_redated: now.day != old.day && has_date,
    })
}

/// The same for a row without a stamp, which `is_moved` by hand or not.
pub fn without_stamp(record: &Record, is_moved: bool) -> Edits {
    let source = if is_moved || record.status == Status::Cancelled { Source::Hand } else { Source::League };
    Edits { source, is_revised: source == Source::Hand || record.is_waiting(), is_edited: true, is_redated: false }
}

/// For each group, its games and those of them that are off.
fn tally<K: Hash + Eq>(games: impl Iterator<Item = (K, bool)>) -> HashMap<K, (usize, usize)> {
    let mut counts: HashMap<K, (usize, usize)> = HashMap::new();
    for (group, is_off) in games {
        let (all, off) = counts.entry(group).or_default();
        *all += 1;
        *off += usize::from(is_off);
    }
    counts
}

/// For each game of a file without stamps, whether it is the odd one out.
///
/// A change to the league puts whole groups of games out of step: most of a division, all those of one host alike,
/// or every round from a skipped week on. What no such change explains was done by hand.
pub fn odd_ones(league: &League, entries: &[Entry]) -> Vec<bool> {
    let deviations: Vec<[Option<String>; 3]> = entries.iter().map(|entry| deviation(league, entry)).collect();
    let calendar_id = |host: usize| league.division_of(host).calendar;
    let mut odd = vec![false; entries.len()];
    for part in [DAY, TIME, PLACE] {
        let games = || entries.iter().zip(&deviations).map(|((game, _), deviation)| (game, deviation[part].as_ref()));
        let by_calendar = tally(games().map(|(game, off)| (calendar_id(game.home), off.is_some())));
        let by_round = tally(games().map(|(game, off)| ((calendar_id(game.home), game.round), off.is_some())));
        let by_host = tally(games().map(|(game, off)| (game.home, off.is_some())));
        let alike = tally(games().map(|(game, off)| ((game.home, off), true)));
        let is_most = |&(all, off): &(usize, usize)| 2 * off > all && off > 1;
        for (at, (game, off)) in games().enumerate().filter(|(_, (_, off))| off.is_some()) {
            let calendar = league.calendar_of(game.home);
            let is_shifted =
                |round: usize| by_round.get(&(calendar_id(game.home), round)).is_some_and(|&(all, off)| 2 * off > all);
            let is_skipped =
                calendar.skipped.iter().any(|days| entries[at].1.date.is_some_and(|date| days.contains(&date)));
            let is_with_its_round = match part {
                DAY if !calendar.is_weekly() => is_skipped,
                DAY => {
                    is_shifted(game.round)
                        && (is_skipped || is_shifted(game.round + 1) || is_shifted(game.round.wrapping_sub(1)))
                }
                TIME => is_shifted(game.round) && calendar.rounds[game.round].is_midweek,
                _ => false,
            };
            let hosted = by_host[&game.home].0;
            let is_with_its_host = hosted > 1 && alike[&(game.home, off)].0 == hosted;
            odd[at] |= !(is_most(&by_calendar[&calendar_id(game.home)]) || is_with_its_host || is_with_its_round);
        }
    }
    odd
}

const DAY: usize = 0;
const TIME: usize = 1;
const PLACE: usize = 2;

/// A game's weekday, time and place, each only if the league does not offer it.
fn deviation(league: &League, (game, booking): &Entry) -> [Option<String>; 3] {
    let slots = league.slots(game.home, game.round);
    let date = booking.date.filter(|&date| league.is_dated() && slots.iter().all(|slot| slot.date != Some(date)));
    let has_times = slots.iter().any(|slot| slot.kick_off.is_some());
    let time = booking.kick_off.filter(|&time| has_times && slots.iter().all(|slot| slot.kick_off != Some(time)));
    let place = league.ground_of(game.home).and_then(|ground| match &booking.elsewhere {
        Some(other) => Some(place_key(other)),
        None => booking.pitch.filter(|&pitch| pitch >= ground.pitch_count).map(|pitch| pitch.to_string()),
    });
    [date.map(|date| format!("{:?}", date.weekday())), time.map(|time| time.to_string()), place]
}

/// Raises the revision of each event that is no longer as its row has it. One without a row counts the sides that
/// have been filled in.
pub fn raise_revisions(schedule: &mut Schedule<'_>) {
    for (at, written) in schedule.written_events.iter().enumerate() {
        let shown = |fixture: &Fixture| (fixture.title(), fixture.when(), fixture.place(), fixture.status.clone());
        let event = &schedule.events[at];
        let changes = match written {
            Some(written) => usize::from(shown(written) != shown(&schedule.event_fixture(event))),
            None => event
                .sides
                .iter()
                .zip(&schedule.league.events[at].sides)
                .filter(|(now, planned)| now != planned)
                .count(),
        };
        schedule.events[at].revision = event.revision.saturating_add(changes as u32);
    }
}
