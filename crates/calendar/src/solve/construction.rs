//! Seasons built by formula, for anonymous teams called rows.
//!
//! One leg is de Werra's canonical round robin. Read as a cycle of rounds, it gives each row exactly
//! one break, or none when the number of teams is odd. A season cuts the cycle somewhere for its
//! first half, and somewhere for its second, which runs forwards or backwards with hosts swapped.

use crate::League;
use crate::rules::{Game, Set};

#[derive(Clone, Copy, Debug)]
pub struct Construction {
    first_cut: usize,
    second_cut: usize,
    backwards: bool,
    pub breaks: usize,
}

impl Construction {
    /// The constructions that are worth a try, fewest breaks first.
    pub fn all(league: &League) -> Vec<Self> {
        let (half, leg) = (league.half(), canonical_leg(league));
        let hosts: Vec<Set> = leg.iter().map(|round| round.iter().map(|&(home, _)| home).collect()).collect();
        let guests: Vec<Set> = leg.iter().map(|round| round.iter().map(|&(_, away)| away).collect()).collect();
        // With rests the cycle looks the same from every round, so one first cut is enough.
        let first_cuts = if league.is_odd() { 1 } else { half };
        let seconds =
            (0..half).flat_map(|cut| [(cut, true), (cut, false)]).take(if league.legs == 2 { usize::MAX } else { 1 });
        let mut all = Vec::new();
        // Late first cuts keep the two adjacent rounds with breaks away from the turn of the season,
        // where they would force a rematch in the very next round.
        for first_cut in (0..first_cuts).rev() {
            for (second_cut, backwards) in seconds.clone() {
                let mut construction = Self { first_cut, second_cut, backwards, breaks: 0 };
                let mut last_at_home = vec![None; league.teams.len()];
                for (round, swapped) in construction.rounds(league) {
                    for (rows, at_home) in [(hosts[round], !swapped), (guests[round], swapped)] {
                        construction.breaks +=
                            rows.iter().filter(|&row| last_at_home[row].replace(at_home) == Some(at_home)).count();
                    }
                }
                all.push(construction);
            }
        }
        all.sort_by_key(|construction| (construction.breaks, !construction.backwards));
        all
    }

    /// For each round of the season: its round of the cycle, and whether hosts are swapped.
    fn rounds(self, league: &League) -> impl Iterator<Item = (usize, bool)> + use<> {
        let half = league.half();
        let first = (0..half).map(move |at| ((self.first_cut + at) % half, false));
        let second =
            (0..half).map(move |at| ((self.second_cut + if self.backwards { half - 1 - at } else { at }) % half, true));
        first.chain(second).take(league.rounds())
    }

    pub fn games(self, league: &League) -> Vec<Game> {
        let leg = canonical_leg(league);
        let rounds = self.rounds(league).enumerate().flat_map(|(round, (original, swapped))| {
            leg[original].iter().map(move |&(a, b)| {
                if swapped { Game { round, home: b, away: a } } else { Game { round, home: a, away: b } }
            })
        });
        rounds.collect()
    }
}

/// Rows sit on a circle, with the last one at its centre. If that one does not exist, its opponent rests.
fn canonical_leg(league: &League) -> Vec<Vec<(usize, usize)>> {
    let half = league.half();
    let round = |round: usize| {
        let centre = (!league.is_odd()).then_some(if round % 2 == 1 { (round, half) } else { (half, round) });
        let chords = (1..=half / 2).map(|step| {
            let (ahead, behind) = ((round + step) % half, (round + half - step) % half);
            if step % 2 == 1 { (ahead, behind) } else { (behind, ahead) }
        });
        centre.into_iter().chain(chords).collect()
    };
    (0..half).map(round).collect()
}

/// The rows in an order such that the first two are never both at home, nor the next two, and so on.
pub fn rows_in_pairs(league: &League, games: &[Game]) -> Vec<usize> {
    let at_home: Vec<Set> = league
        .everyone()
        .iter()
        .map(|row| games.iter().filter(|game| game.home == row).map(|game| game.round).collect())
        .collect();
    let (mut left, mut order, mut unpaired): (Vec<_>, _, Vec<_>) =
        (league.everyone().iter().collect(), Vec::new(), Vec::new());
    while let Some(row) = left.pop() {
        match left.iter().rposition(|&other| at_home[row].iter().all(|round| !at_home[other].contains(round))) {
            Some(partner) => order.extend([row, left.remove(partner)]),
            None => unpaired.push(row),
        }
    }
    order.extend(unpaired);
    order
}
