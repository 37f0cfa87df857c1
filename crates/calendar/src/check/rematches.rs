//! The constraints on when a pair meets again.

use std::collections::BTreeMap;

use super::ledger::{Breaches, Ledger, Visit};
use crate::model::{DivisionId, Game, Set};
use crate::words::counted;

pub fn separation(ledger: &Ledger<'_>, teams: &Set, least: usize, found: &mut Breaches) {
    for (a, b) in ledger.league.pairs(teams) {
        for gap in ledger.gaps(a, b) {
            found.add(least.saturating_sub(gap), || {
                format!("{} and {} have {} between them", ledger.name(a), ledger.name(b), counted(gap, "round"))
            });
        }
    }
}

pub fn mirroring(ledger: &Ledger<'_>, division: DivisionId, is_wanted: bool, found: &mut Breaches) {
    let division = &ledger.league.divisions[division];
    let length = division.leg_length();
    let mut unmirrored = vec![0; length * (division.legs() - 1)];
    for team in &division.teams {
        for visit in ledger.of(team).iter().filter(|visit| visit.at_home) {
            let is_image = |other: &Visit| other.round == visit.round + length && !other.at_home;
            if let Some(count) = unmirrored.get_mut(visit.round) {
                *count += usize::from(!ledger.meetings(team, visit.opponent).any(is_image));
            }
        }
    }
    for (round, count) in unmirrored.into_iter().enumerate() {
        let deviation = if is_wanted { count } else { usize::from(count == 0) };
        let verb = if is_wanted { "does not mirror" } else { "mirrors" };
        found.add(deviation, || format!("round {} {verb} round {}", round + length + 1, round + 1));
    }
}

pub fn phases(ledger: &Ledger<'_>, division: DivisionId, found: &mut Breaches) {
    let division = &ledger.league.divisions[division];
    let pairs = || ledger.league.pairs(&division.teams).map(|(a, b)| (a, ledger.meetings(a, b)));
    for leg in 1..division.meetings.most {
        let ends =
            pairs().filter_map(|(a, mut meetings)| meetings.nth(leg - 1).map(|it| (ledger.turn(a, it), it.game)));
        let Some((end, last)) = ends.max() else { continue };
        for (a, mut meetings) in pairs() {
            if let Some(visit) = meetings.nth(leg).filter(|visit| ledger.turn(a, visit) <= end) {
                found.add(1, || {
                    format!(
                        "{} is of leg {}, and leg {leg} ends with {}",
                        ledger.title(visit.game),
                        leg + 1,
                        ledger.title(last)
                    )
                });
            }
        }
    }
}

pub fn repeats(ledger: &Ledger<'_>, teams: &Set, rounds: &[(usize, usize)], swaps_hosts: bool, found: &mut Breaches) {
    let games = &ledger.schedule.games;
    for &(first, second) in rounds {
        // For each pair, with its host first where that matters, its games in the two rounds.
        let mut met: BTreeMap<(usize, usize), [usize; 2]> = BTreeMap::new();
        for (at, round) in [first, second].into_iter().enumerate() {
            let counts = |game: &&Game| game.round == round && teams.contains(game.home) && teams.contains(game.away);
            for &Game { home, away, .. } in games.iter().filter(counts) {
                let keeps_order = if swaps_hosts { at == 0 } else { home < away };
                met.entry(if keeps_order { (home, away) } else { (away, home) }).or_default()[at] += 1;
            }
        }
        for ((a, b), counts) in met {
            found.add(usize::from(counts[0] != counts[1]), || {
                let (played, lacking) = if counts[0] > counts[1] { (first, second) } else { (second, first) };
                let [a, b] = [a, b].map(|team| ledger.name(team));
                format!("the game of {a} and {b} in round {} has no counterpart in round {}", played + 1, lacking + 1)
            });
        }
    }
}
