//! The constraints on home-away patterns. Their deviations are as RobinX defines them.

use super::ledger::{Breaches, Ledger, Visit};
use super::rounds::beyond;
use crate::model::{Bounds, Set, Side};
use crate::words::counted;

pub fn runs(ledger: &Ledger<'_>, teams: &Set, longest: usize, found: &mut Breaches) {
    for team in teams {
        for run in ledger.runs(team) {
            found.add(run.len().saturating_sub(longest), || {
                let games = counted(run.len(), if run[0].at_home { "home game" } else { "away game" });
                format!("{} has {games} running from round {}", ledger.name(team), run[0].round + 1)
            });
        }
    }
}

fn breaks_in(ledger: &Ledger<'_>, team: usize, periods: &Set, side: Side) -> usize {
    let rounds = &ledger.league.calendar_of(team).rounds;
    let counts = |visit: &Visit| side.includes(visit.at_home) && periods.contains(rounds[visit.round].period);
    ledger.breaks(team).filter(counts).count()
}

pub fn breaks(ledger: &Ledger<'_>, teams: &Set, periods: &Set, side: Side, bounds: Bounds, found: &mut Breaches) {
    for team in teams {
        let count = breaks_in(ledger, team, periods, side);
        found.add(beyond(count, bounds), || format!("{} has {}", ledger.name(team), counted(count, "break")));
    }
}

pub fn total_breaks(ledger: &Ledger<'_>, teams: &Set, periods: &Set, bounds: Bounds, found: &mut Breaches) {
    let count: usize = teams.iter().map(|team| breaks_in(ledger, team, periods, Side::Either)).sum();
    found.add(beyond(count, bounds), || format!("they have {}", counted(count, "break")));
}

pub fn streaks(ledger: &Ledger<'_>, teams: &Set, periods: &Set, most: usize, found: &mut Breaches) {
    for team in teams {
        let ends = ledger.runs(team).enumerate().flat_map(|(number, run)| {
            let breaks = run.iter().enumerate().skip(1).filter(|(_, visit)| periods.contains(visit.period));
            breaks.map(move |(at, visit)| (at + usize::from(number == 0), at + 1, visit.round))
        });
        let Some((streak, games, round)) = ends.max().filter(|&(streak, ..)| streak > most) else { continue };
        found.add(streak, || {
            format!("{} has {} running at one venue by round {}", ledger.name(team), counted(games, "game"), round + 1)
        });
    }
}

/// `teams` have like rounds.
pub fn balance(ledger: &Ledger<'_>, teams: &Set, periods: &Set, side: Side, most: usize, found: &mut Breaches) {
    let Some(first) = teams.iter().next() else { return };
    let played_by = |team: usize, round: usize| {
        ledger.of(team).iter().filter(|visit| side.includes(visit.at_home) && visit.round <= round).count()
    };
    let rounds = ledger.league.calendar_of(first).rounds.iter().enumerate();
    let rounds: Vec<usize> = rounds.filter(|(_, round)| periods.contains(round.period)).map(|(at, _)| at).collect();
    let so_far = |team| (team, rounds.iter().map(|&round| played_by(team, round)).collect::<Vec<_>>());
    let members: Vec<_> = teams.iter().map(so_far).collect();
    for (at, (a, of_a)) in members.iter().enumerate() {
        for (b, of_b) in &members[at + 1..] {
            let differences = of_a.iter().zip(of_b).map(|(one, other)| one.abs_diff(*other));
            let (worst, round) = differences.zip(rounds.iter().copied()).max().unwrap_or_default();
            found.add(worst.saturating_sub(most), || {
                let games = counted(worst, &side.qualify("game"));
                format!("{} and {} differ by {games} after round {}", ledger.name(*a), ledger.name(*b), round + 1)
            });
        }
    }
}
