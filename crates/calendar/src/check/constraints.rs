//! Which count each kind of constraint calls for, and whether it can judge a part of a schedule.

use super::ledger::{Breaches, Ledger};
use super::{patterns, rematches, rounds, times};
use crate::model::{Bounds, Constraint};

/// The breaches of `constraint`.
pub fn breaches(ledger: &Ledger<'_>, constraint: &Constraint) -> Breaches {
    let mut breaches = Breaches::default();
    let found = &mut breaches;
    match *constraint {
        Constraint::TeamGames { ref teams, ref opponents, side, ref when, bounds } => {
            let count = rounds::TeamCount { opponents: opponents.as_ref(), side, bounds };
            teams.iter().for_each(|team| count.during(ledger, team, when, found));
        }
        Constraint::PairGames { ref teams, ref opponents, side, ref when, bounds } => {
            rounds::pair_games(ledger, [teams, opponents], side, when, bounds, found);
        }
        Constraint::GameWindow { ref teams, ref opponents, side, length, bounds } => {
            let count = rounds::TeamCount { opponents: opponents.as_ref(), side, bounds };
            teams.iter().for_each(|team| count.in_game_windows(ledger, team, length, found));
        }
        Constraint::Window { ref teams, ref opponents, side, length, bounds } => {
            let count = rounds::TeamCount { opponents: opponents.as_ref(), side, bounds };
            teams.iter().for_each(|team| count.in_windows(ledger, team, length, found));
        }
        Constraint::EachRound { ref games, ref when, bounds } => rounds::each_round(ledger, games, when, bounds, found),
        Constraint::Total { ref games, ref when, bounds } => rounds::total(ledger, games, when, bounds, found),
        Constraint::Conditional { ref premise, ref consequence, is_wanted } => {
            rounds::conditional(ledger, premise, consequence, is_wanted, found);
        }
        Constraint::Spending { ref prices, ref periods, most } => {
            let spent = rounds::prices(ledger, prices, periods);
            found.add(usize::try_from(spent).unwrap_or(0).saturating_sub(most), || format!("they cost {spent}"));
        }
        Constraint::Run { ref teams, longest } => patterns::runs(ledger, teams, longest, found),
        Constraint::Streak { ref teams, ref periods, most } => patterns::streaks(ledger, teams, periods, most, found),
        Constraint::Breaks { ref teams, ref periods, side, bounds } => {
            patterns::breaks(ledger, teams, periods, side, bounds, found);
        }
        Constraint::TotalBreaks { ref teams, ref periods, bounds } => {
            patterns::total_breaks(ledger, teams, periods, bounds, found);
        }
        Constraint::Balance { ref teams, ref periods, side, most, spans_divisions: true } => {
            patterns::balance(ledger, teams, periods, side, most, found);
        }
        Constraint::Balance { ref teams, ref periods, side, most, spans_divisions: false } => {
            for division in &ledger.league.divisions {
                patterns::balance(ledger, &division.teams.intersection(teams).collect(), periods, side, most, found);
            }
        }
        Constraint::Separation { ref teams, least } => rematches::separation(ledger, teams, least, found),
        Constraint::Repeats { ref teams, ref rounds, swaps_hosts } => {
            rematches::repeats(ledger, teams, rounds, swaps_hosts, found);
        }
        Constraint::Mirrored(division) => rematches::mirroring(ledger, division, true, found),
        Constraint::Unmirrored(division) => rematches::mirroring(ledger, division, false, found),
        Constraint::Phased(division) => rematches::phases(ledger, division, found),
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

/// Whether games can only break `constraint`, and never mend it, so that a part of a schedule can be judged by it.
pub fn only_forbids(constraint: &Constraint) -> bool {
    match constraint {
        Constraint::TeamGames { bounds, .. }
        | Constraint::PairGames { bounds, .. }
        | Constraint::Window { bounds, .. }
        | Constraint::EachRound { bounds, .. }
        | Constraint::Total { bounds, .. } => bounds.least == 0,
        Constraint::GamesADay { bounds, .. } => bounds.least <= 1,
        Constraint::MinutesBetween { bounds, .. } => bounds.most == Bounds::UNBOUNDED,
        Constraint::Separation { .. }
        | Constraint::Vacated { .. }
        | Constraint::Busy { .. }
        | Constraint::Held { .. }
        | Constraint::Pitches(_)
        | Constraint::Overflow(_)
        | Constraint::NeverTogether { .. }
        | Constraint::KickOff { .. }
        | Constraint::RestDays { .. } => true,
        Constraint::GameWindow { .. }
        | Constraint::Conditional { .. }
        | Constraint::Spending { .. }
        | Constraint::Run { .. }
        | Constraint::Streak { .. }
        | Constraint::Repeats { .. }
        | Constraint::Breaks { .. }
        | Constraint::TotalBreaks { .. }
        | Constraint::Balance { .. }
        | Constraint::Mirrored(_)
        | Constraint::Unmirrored(_)
        | Constraint::Phased(_)
        | Constraint::Timetable(..)
        | Constraint::Played { .. }
        | Constraint::Kept(_)
        | Constraint::PutOff { .. }
        | Constraint::Duty { .. } => false,
    }
}
