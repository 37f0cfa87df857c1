//! Round robins by formula, for anonymous teams called rows.
//!
//! One leg is de Werra's canonical round robin (1981). Read as a cycle of rounds, it gives each row exactly one break,
//! or none when the number of teams is odd. A season cuts the cycle somewhere for its first leg, and somewhere for its
//! second, which runs forwards or backwards with hosts swapped. Each further leg follows the one before in that way.

use crate::model::{Game, Set};
use crate::order::OrderByKey;
use crate::solve::shape::Shape;

/// In a longer leg only its last few cuts are tried, which are the useful ones.
const MAX_LENGTH_FOR_ALL_CUTS: usize = 39;
const FEW_CUTS: usize = 5;

#[derive(Clone, Copy, Debug)]
pub struct Construction {
    first_cut: usize,
    second_cut: usize,
    backwards: bool,
    pub breaks: usize,
}

impl Construction {
    /// The constructions that are worth a try, fewest breaks first.
    pub fn all(shape: Shape) -> Vec<Self> {
        let length = shape.leg_length();
        let leg = canonical_leg(shape);
        let bits = |side: fn(&(usize, usize)) -> usize| -> Vec<u128> {
            leg.iter().map(|round| round.iter().map(|game| 1 << side(game)).sum()).collect()
        };
        let sides = [bits(|game| game.0), bits(|game| game.1)];
        let first_cuts = match length {
            // With byes the cycle looks the same from every round, so one first cut is enough.
            _ if shape.is_odd() => 0..1,
            ..=MAX_LENGTH_FOR_ALL_CUTS => 0..length,
            _ => length - FEW_CUTS..length,
        };
        let seconds =
            (0..length).flat_map(|cut| [(cut, true), (cut, false)]).take(if shape.legs > 1 { usize::MAX } else { 1 });
        let mut all = Vec::new();
        // Late first cuts keep the two adjacent rounds with breaks away from the turn of the season,
        // where they would force a rematch in the very next round.
        for first_cut in first_cuts.rev() {
            for (second_cut, backwards) in seconds.clone() {
                let mut construction = Self { first_cut, second_cut, backwards, breaks: 0 };
                let (mut last_home, mut last_away) = (0, 0);
                for (round, is_swapped) in construction.rounds(shape) {
                    let (home, away) = (sides[usize::from(is_swapped)][round], sides[usize::from(!is_swapped)][round]);
                    construction.breaks += (home & last_home | away & last_away).count_ones() as usize;
                    (last_home, last_away) = (home | last_home & !away, away | last_away & !home);
                }
                all.push(construction);
            }
        }
        all.order_by_key(|construction| (construction.breaks, !construction.backwards));
        all
    }

    /// For each round of the season: its round of the cycle, and whether hosts are swapped.
    fn rounds(self, shape: Shape) -> impl Iterator<Item = (usize, bool)> {
        let length = shape.leg_length();
        let place_before = move |at: usize| {
            (length + self.second_cut - self.first_cut + if self.backwards { length - 1 - at } else { at }) % length
        };
        (0..shape.legs * length).map(move |round| {
            let leg = round / length;
            ((self.first_cut + (0..leg).fold(round % length, |at, _| place_before(at))) % length, leg % 2 == 1)
        })
    }

    /// In the order of their rounds.
    pub fn games(self, shape: Shape) -> Vec<Game> {
        let leg = canonical_leg(shape);
        let rounds = self.rounds(shape).enumerate().flat_map(|(round, (original, is_swapped))| {
            leg[original].iter().map(move |&(a, b)| {
                if is_swapped { Game { round, home: b, away: a } } else { Game { round, home: a, away: b } }
            })
        });
        rounds.collect()
    }
}

/// The circle method: rows sit on a circle, with the last one at its centre. If that one does not exist, its
/// opponent has a bye.
fn canonical_leg(shape: Shape) -> Vec<Vec<(usize, usize)>> {
    let length = shape.leg_length();
    let round = |round: usize| {
        let centre = (!shape.is_odd()).then_some(if round % 2 == 1 { (round, length) } else { (length, round) });
        let chords = (1..=length / 2).map(|step| {
            let (ahead, behind) = ((round + step) % length, (round + length - step) % length);
            if step % 2 == 1 { (ahead, behind) } else { (behind, ahead) }
        });
        centre.into_iter().chain(chords).collect()
    };
    (0..length).map(round).collect()
}

/// Whether no row of `games`, which are in order, has too long a run.
pub fn keeps_runs(shape: Shape, games: &[Game]) -> bool {
    let mut runs = vec![(true, 0); shape.teams];
    games.iter().flat_map(|game| [(game.home, true), (game.away, false)]).all(|(row, at_home)| {
        runs[row] = (at_home, if runs[row].0 == at_home { runs[row].1 + 1 } else { 1 });
        runs[row].1 <= shape.longest_run
    })
}

/// Whether the rematches of `games`, which are in order and phased, have their gap and their mirroring.
pub fn keeps_rematches(shape: Shape, games: &[Game]) -> bool {
    let mut last_met = vec![None; shape.teams * shape.teams];
    games.chunk_by(|a, b| a.round == b.round).all(|round| {
        let gap = |game: &Game| {
            let pair = game.home.min(game.away) * shape.teams + game.home.max(game.away);
            last_met[pair].replace(game.round).map(|earlier| game.round - earlier - 1)
        };
        let gaps: Vec<usize> = round.iter().filter_map(gap).collect();
        let is_mirror = gaps.iter().all(|gap| gap + 1 == shape.leg_length());
        gaps.iter().all(|&gap| gap >= shape.least_gap)
            && (gaps.is_empty() || shape.mirrored.is_none_or(|wanted| wanted == is_mirror))
    })
}

/// The rows of a template: in pairs that are never both at home, and the rest.
pub struct Rows {
    pub pairs: Vec<[usize; 2]>,
    pub unpaired: Vec<usize>,
}

pub fn complementary_rows(teams: usize, games: &[Game]) -> Rows {
    let mut at_home = vec![Set::new(); teams];
    games.iter().for_each(|game| _ = at_home[game.home].insert(game.round));
    let mut left: Vec<usize> = (0..teams).collect();
    let mut rows = Rows { pairs: Vec::new(), unpaired: Vec::new() };
    while let Some(row) = left.pop() {
        match left.iter().rposition(|&other| at_home[row].is_disjoint(&at_home[other])) {
            Some(partner) => rows.pairs.push([row, left.remove(partner)]),
            None => rows.unpaired.push(row),
        }
    }
    rows
}
