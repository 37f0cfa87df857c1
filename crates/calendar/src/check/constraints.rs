//! Which count each kind of constraint calls for.

use super::ledger::{Breaches, Ledger};
use super::{rounds, times};
use crate::model::Constraint;

/// The breaches of `constraint`.
pub fn breaches(ledger: &Ledger<'_>, constraint: &Constraint) -> Breaches {
    let mut breaches = Breaches::default();
    let found = &mut breaches;
    match *constraint {
        Constraint::TeamGames { ref teams, ref opponents, side, ref when, bounds } => {
            let count = rounds::TeamCount { opponents: opponents.as_ref(), side, bounds };
            teams.iter().for_each(|team| count.during(ledger, team, when, found));
        }
        Constraint::Window { ref teams, ref opponents, side, length, bounds } => {
            let count = rounds::TeamCount { opponents: opponents.as_ref(), side, bounds };
            teams.iter().for_each(|team| count.in_windows(ledger, team, length, found));
        }
        Constraint::EachRound { ref games, ref when, bounds } => rounds::each_round(ledger, games, when, bounds, found),
        Constraint::Total { ref games, ref when, bounds } => rounds::total(ledger, games, when, bounds, found),
        Constraint::Run { ref teams, longest } => rounds::runs(ledger, teams, longest, found),
        Constraint::Breaks { ref teams, ref periods, side, most } => {
            rounds::breaks(ledger, teams, periods, side, most, found);
        }
        Constraint::TotalBreaks { ref teams, ref periods, most } => {
            rounds::total_breaks(ledger, teams, periods, most, found);
        }
        Constraint::Balance { ref teams, ref periods, most } => rounds::balance(ledger, teams, periods, most, found),
        Constraint::Separation { ref teams, least } => rounds::separation(ledger, teams, least, found),
        Constraint::Mirrored(division) => rounds::mirroring(ledger, division, true, found),
        Constraint::Unmirrored(division) => rounds::mirroring(ledger, division, false, found),
        Constraint::Phased(division) => rounds::phases(ledger, division, found),
        Constraint::Timetable(_, ref games) => rounds::timetable(ledger, games.iter().copied(), found),
        Constraint::Played { ref entries, .. } => times::kept(ledger, entries, found),
        Constraint::Kept(ref entry) => times::kept(ledger, std::slice::from_ref(entry), found),
        Constraint::PutOff { game, .. } => rounds::timetable(ledger, [game].into_iter(), found),
        Constraint::Vacated { game, date, kick_off } => {
            found.add(times::is_at(ledger, game, date, kick_off).into(), || "it has not moved".to_owned());
        }
        Constraint::Busy { ref teams, span } => times::busy(ledger, teams, span, found),
        Constraint::Held { ground, span, ref pitches } => times::held(ledger, ground, span, pitches, found),
        Constraint::Pitches(ground) => times::pitches(ledger, ground, found),
        Constraint::Overflow(ground) => times::overflow(ledger, ground, found),
        Constraint::NeverTogether { ref teams } => times::never_together(ledger, teams, found),
        Constraint::KickOff { ref teams, ref times, ref when } => times::kick_offs(ledger, teams, times, when, found),
        Constraint::RestDays { ref teams, least } => times::rest_days(ledger, teams, least, found),
        Constraint::GamesADay { ref teams, bounds } => times::games_a_day(ledger, teams, bounds, found),
        Constraint::MinutesBetween { ref teams, bounds } => times::minutes_between(ledger, teams, bounds, found),
        Constraint::Duty { ref hosts } => times::duties(ledger, hosts, found),
    }
    breaches
}
