//! Mending a published schedule after its league's rules have changed.

use std::collections::HashMap;
use std::time::Instant;

use serde::Serialize;

use super::supervisor::Job;
use super::{Encoding, Options, Progress, Solution, bound, conclude};
use crate::rules::{Booking, Constraint, Game, Range, Rule, Set, book};
use crate::{Audit, Fixture, League, Schedule, SolveError, words};

/// A game whose round, host, date, time, time zone, length, pitch or ground has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// As it was published; `None` if it was missing.
    pub before: Option<Fixture>,
    /// As it is now.
    pub after: Fixture,
}

impl Change {
    /// Whether the game is in another round or has another host, rather than just another time.
    pub fn is_move(&self) -> bool {
        self.before.as_ref().is_none_or(|before| (before.round, &before.home) != (self.after.round, &self.after.home))
    }
}

/// Makes `published` meet its league's hard rules by moving the fewest games, and none of the first
/// `played` rounds. Among such repairs it looks briefly for one of low cost.
///
/// Read the old schedule against the league with the new rules, and pass that.
///
/// # Errors
/// If clingo refuses the user's own ASP, or is not built in.
pub fn reschedule<'a>(
    published: &Schedule<'a>,
    played: usize,
    options: &Options,
    progress: impl Fn(Progress<'a>) + Sync,
) -> Result<Solution<'a>, SolveError> {
    let (started, mut league) = (Instant::now(), published.league.clone());
    let played = played.min(league.rounds());
    if played > 0 {
        let rounds = words::capitalised(&words::rounds(&league, Set::first(played), "and"));
        let sentence =
            format!("{rounds} {} been played", if played == 1 || played == league.rounds() { "has" } else { "have" });
        let stays = published.games.iter().filter(|game| game.round < played).map(|game| Constraint::Games {
            games: vec![(game.home, game.away)],
            rounds: Set::only(game.round),
            range: Range::at_least(1),
        });
        league.rules.push(Rule::new(sentence, None, stays.collect()));
    }
    let (options, lower_bound) =
        (Options { start: Vec::new(), ..options.clone().encoding(Encoding::Staged) }, bound::cost(&league));
    let listener = |games: &[Game], audit: &Audit, moved| {
        progress(Progress {
            schedule: republish(published, played, games.to_vec()).0,
            audit: audit.clone(),
            moved,
            lower_bound,
        });
    };
    let job = Job { league, options, published: published.games.clone(), played, started };
    conclude(job, &listener, |games| republish(published, played, games))
}

/// Books `games`, leaving those that stay as they were, and raises the revision of the others.
fn republish<'a>(published: &Schedule<'a>, played: usize, games: Vec<Game>) -> (Schedule<'a>, Vec<Change>) {
    let league = published.league;
    let old: HashMap<_, usize> =
        published.games.iter().enumerate().map(|(at, &game)| (identity(league, game), at)).collect();
    let old_of = |game: Game| old.get(&identity(league, game)).copied();
    let kept = games.iter().map(|&game| {
        let at = old_of(game).filter(|&at| published.games[at] == game)?;
        let is_sound = published.bookings[at].is_offered(league, game) && published.earlier_in_same_place(at).is_none();
        (game.round < played || is_sound).then_some(published.bookings[at])
    });
    let mut elsewhere = published.elsewhere.clone();
    // A host with no ground in the league has no better one to return to.
    elsewhere.retain(|game, _| game.round < played || league.teams[game.home].ground.is_none());
    let revise = |(&game, booking): (&Game, Booking)| {
        let Some(at) = old_of(game) else { return (game, booking) };
        let before = published.bookings[at];
        let is_changed = published.games[at] != game
            || Booking { revision: before.revision, ..booking } != before
            || elsewhere.get(&game) != published.elsewhere.get(&game)
            || (booking.kick_off.is_some() && published.is_retimed_by_league());
        (game, Booking { revision: before.revision.saturating_add(is_changed.into()), ..booking })
    };
    let bookings = book(league, &games, kept.collect());
    let entries = games.iter().zip(bookings).map(revise).collect();
    let schedule = Schedule {
        elsewhere,
        season: published.season.clone(),
        timing: published.league_timing(),
        ..Schedule::with_bookings(league, entries)
    };
    let changes = schedule.games.iter().enumerate().map(|(at, &game)| Change {
        before: old_of(game).map(|old| published.fixture(old)),
        after: schedule.fixture(at),
    });
    let changes = changes.filter(|change| change.before.as_ref() != Some(&change.after)).collect();
    (schedule, changes)
}

/// What makes a game the same one after a move. With one leg, even its host may change.
fn identity(league: &League, Game { home, away, .. }: Game) -> (usize, usize) {
    if league.legs == 2 { (home, away) } else { (home.min(away), home.max(away)) }
}
