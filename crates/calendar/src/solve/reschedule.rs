//! Mending a published schedule after its league's rules have changed.

use std::collections::HashMap;
use std::time::Instant;

use serde::Serialize;

use super::supervisor::Job;
use super::{Encoding, Options, Progress, Solution, conclude};
use crate::model::{Booking, Constraint, Entry, Rule};
use crate::{Fixture, Schedule, SolveError, words};

/// A game whose round, host, date, time, time zone, length, pitch, ground or duty has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// As it was published; `None` if it was missing.
    pub before: Option<Fixture>,
    /// As it is now.
    pub after: Fixture,
    /// Whether it has left a date that the league still offers.
    #[serde(skip)]
    is_put_off: bool,
}

impl Change {
    /// Whether the game has moved to another round, host or day, rather than just with its round or within its day.
    pub fn is_move(&self) -> bool {
        let place = |game: &Fixture| (game.round, game.home.clone(), game.away.clone());
        self.is_put_off || self.before.as_ref().is_none_or(|before| place(before) != place(&self.after))
    }
}

/// Makes `published` meet its league's hard rules by moving the fewest games, and none of the first
/// `played` rounds. Among such repairs it looks briefly for one of low cost.
///
/// Read the old schedule against the league with the new rules, and pass that.
///
/// # Errors
/// If clingo refuses the user's own ASP, or is needed for that and not built in.
pub fn reschedule<'a>(
    published: &Schedule<'a>,
    played: usize,
    options: &Options,
    progress: impl Fn(Progress<'a>) + Sync,
) -> Result<Solution<'a>, SolveError> {
    let started = Instant::now();
    let mut league = published.league.clone();
    let rounds = played.min(league.rounds());
    if rounds > 0 {
        let sentence = match rounds {
            _ if rounds == league.rounds() => "The season has been played".to_owned(),
            1 => "Round 1 has been played".to_owned(),
            _ => format!("{} have been played", words::capitalised(&words::rounds(0..rounds, "and"))),
        };
        let mut entries = published.to_entries();
        entries.retain(|(game, _)| game.round < rounds);
        // A game that waits for a spare date after those rounds is still to come.
        let is_spare = |(game, booking): &Entry| league.calendar_of(game.home).spare_period(booking.date).is_some();
        let today = entries.iter().filter(|entry| !is_spare(entry)).filter_map(|(_, booking)| booking.date).max();
        entries.retain(|entry| !is_spare(entry) || entry.1.date <= today || rounds == league.rounds());
        league.rules.push(Rule::new(sentence, None, Constraint::Played { rounds, entries }));
    }
    let options = Options { start: Vec::new(), ..options.clone().encoding(Encoding::Staged) };
    let job = Job { league, options, published: published.to_entries(), started };
    conclude(job, progress, |entries| republish(published, entries))
}

/// Raises the revision of each game that differs from the published one, and lists the changes.
fn republish<'a>(published: &Schedule<'a>, entries: Vec<Entry>) -> (Schedule<'a>, Vec<Change>) {
    let league = published.league;
    let mut schedule = Schedule {
        season: published.season.clone(),
        zone: published.league_zone(),
        ..Schedule::from_entries(league, entries)
    };
    let old: HashMap<_, usize> = published.identities().into_iter().zip(0..).collect();
    let identities = schedule.identities();
    let is_same = |one: Fixture, other: Fixture| Fixture { revision: other.revision, ..one } == other;
    for (at, identity) in identities.iter().enumerate() {
        if !league.is_dated() && league.calendar_of(schedule.games[at].home).minutes.is_none() {
            schedule.bookings[at].minutes =
                old.get(identity).map_or(schedule.bookings[at].minutes, |&old| published.bookings[old].minutes);
        }
        schedule.bookings[at].revision = old.get(identity).map_or(0, |&old| {
            let is_changed = !is_same(published.fixture(old), schedule.fixture(at));
            published.bookings[old].revision.saturating_add(is_changed.into())
        });
    }

    // A pair's games that stay are set aside first, so that one move does not seem to shift its other games.
    let mut left: HashMap<_, Vec<usize>> = HashMap::new();
    for (at, identity) in published.identities().into_iter().enumerate() {
        left.entry(identity.teams).or_default().push(at);
    }
    let mut take = |at: usize, must_stay: bool| {
        let candidates = left.get_mut(&identities[at].teams)?;
        let found = candidates.iter().position(|&old| !must_stay || published.games[old] == schedule.games[at])?;
        Some(candidates.remove(found))
    };
    let stayed: Vec<_> = (0..identities.len()).map(|at| take(at, true)).collect();
    let origins: Vec<_> = stayed.into_iter().enumerate().map(|(at, old)| old.or_else(|| take(at, false))).collect();
    let change = |(at, old): (usize, Option<usize>)| {
        let is_put_off = old.is_some_and(|old| {
            let game = published.games[old];
            let Booking { date, .. } = published.bookings[old];
            date != schedule.bookings[at].date
                && league.slots(game.home, game.round).iter().any(|slot| slot.date == date)
        });
        let before = old.map(|old| published.fixture(old));
        let after = schedule.fixture(at);
        before.clone().is_none_or(|before| !is_same(before, after.clone())).then_some(Change {
            before,
            after,
            is_put_off,
        })
    };
    let changes = origins.into_iter().enumerate().filter_map(change).collect();
    (schedule, changes)
}
