//! How the times, pitches and chores of a season are shared among the teams.

use std::collections::BTreeMap;

use serde::Serialize;

use super::ledger::Ledger;
use crate::model::Set;
use crate::words;

/// One thing that the teams share out, such as a kick-off time, and how often each gets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Share {
    /// A time such as `18:30`, a pitch, `No pitch`, `Spare dates`, `Duties` or `Byes`.
    pub name: String,
    /// For each team, in the league's order.
    pub counts: Vec<usize>,
}

impl Share {
    /// Whether any of `teams` has some of it.
    pub(crate) fn concerns(&self, teams: &Set) -> bool {
        teams.iter().any(|team| self.counts[team] > 0)
    }
}

/// In the order in which they are shown.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Shared {
    KickOff(String),
    Pitch(usize, String),
    NoPitch,
    SpareDate,
    Duty,
    Bye,
}

/// Only what the league has a choice of is listed.
pub fn shares(ledger: &Ledger<'_>) -> Vec<Share> {
    let league = ledger.league;
    let mut counts: BTreeMap<Shared, Vec<usize>> = BTreeMap::new();
    let mut add = |shared: Shared, teams: &[usize], count: usize| {
        let counts = counts.entry(shared).or_insert_with(|| vec![0; league.teams.len()]);
        teams.iter().for_each(|&team| counts[team] += count);
    };
    for (at, (game, booking)) in ledger.schedule.entries().enumerate() {
        let teams = [game.home, game.away];
        let calendar = league.calendar_of(game.home);
        let has_times = league.ground_of(game.home).is_some_and(|ground| ground.kick_offs.len() > 1)
            && calendar.rounds[game.round].kick_off.is_none();
        if booking.is_overflow {
            add(Shared::NoPitch, &teams, 1);
        } else if let Some(time) = booking.kick_off.filter(|_| has_times) {
            add(Shared::KickOff(words::clock(time)), &teams, 1);
        }
        if let Some(pitch) = booking.pitch {
            let title = ledger.schedule.fixture(at).pitch_title().unwrap_or_default();
            add(Shared::Pitch(pitch, words::capitalised(&title)), &teams, 1);
        }
        if calendar.spare_period(booking.date).is_some() {
            add(Shared::SpareDate, &teams, 1);
        }
        booking.duty.into_iter().for_each(|team| add(Shared::Duty, &[team], 1));
    }
    for team in 0..league.teams.len() {
        let calendar = league.calendar_of(team);
        let byes = calendar.rounds.len().saturating_sub(ledger.of(team).len());
        if byes > 0 && !calendar.is_by_date && calendar.rounds[0].kick_off.is_none() {
            add(Shared::Bye, &[team], byes);
        }
    }
    let name = |shared| match shared {
        Shared::KickOff(name) | Shared::Pitch(_, name) => name,
        Shared::NoPitch => "No pitch".to_owned(),
        Shared::SpareDate => "Spare dates".to_owned(),
        Shared::Duty => "Duties".to_owned(),
        Shared::Bye => "Byes".to_owned(),
    };
    counts.into_iter().map(|(shared, counts)| Share { name: name(shared), counts }).collect()
}
