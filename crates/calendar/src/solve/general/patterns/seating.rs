//! Which team follows which of its division's patterns. Exchanging them keeps every round robin, and its breaks.

use search_core::Limits;
use search_core::local::{Annealer, Landscape, Random};

use super::venues::Venues;
use crate::model::Game;
use crate::solve::construct::Pattern;
use crate::solve::general::tables::Tables;

/// The attempts, for each team.
const EFFORT: u64 = 400;
/// A longer chain is given up. In a league of many divisions the shorter ones are plenty.
const MAX_CHAIN: usize = 24;
/// What a unit of cost is charged, where a clash costs 500 and the first temperature is 100.
const DEAREST_WISH_PRICE: f64 = 200.0;

/// `games`, which are whole round robins, with the teams of each division exchanged to suit the terms about venues.
/// `weights` are those of the dearest wish and the cheapest.
pub fn reseat(tables: &Tables<'_>, games: &[Game], weights: (f64, f64), seed: u64, limits: Limits) -> Vec<Game> {
    let teams = tables.problem.league.teams.len();
    let mut venues = Venues::new(tables, Pattern::of_rows(teams, games));
    venues.wish_price = (DEAREST_WISH_PRICE / weights.0).ceil() as i64;
    let coldest = 0.15 * weights.1 * venues.wish_price as f64;
    let cost = venues.cost_of_counters();
    let partners = (0..teams).map(|team| venues.partner(team)).collect();
    let mut seating = Seating { venues, partners, rows: (0..teams).collect(), swaps: Vec::new(), cost };
    let annealer = Annealer::new(EFFORT * teams as u64).cooling(DEAREST_WISH_PRICE, coldest).target(0);
    let mut team_of = vec![0; teams];
    for (team, row) in annealer.seed(seed).limits(limits).run(&mut seating).best.into_iter().enumerate() {
        team_of[row] = team;
    }
    games.iter().map(|game| Game { round: game.round, home: team_of[game.home], away: team_of[game.away] }).collect()
}

struct Seating<'a> {
    venues: Venues<'a>,
    /// For each team, one that shares its ground.
    partners: Vec<Option<usize>>,
    /// For each team, the team whose games it has taken over.
    rows: Vec<usize>,
    swaps: Vec<(usize, usize)>,
    cost: i64,
}

impl Seating<'_> {
    fn swap_patterns(&mut self, a: usize, b: usize) -> i64 {
        let [of_a, of_b] = [a, b].map(|team| self.venues.patterns[team]);
        self.venues.replace(a, of_b) + self.venues.replace(b, of_a)
    }

    /// The exchange that gives the partner of `team` the complement of its pattern, if it lacks that.
    fn follow(&self, team: usize, patterns: impl Fn(usize) -> Pattern) -> Option<(usize, usize)> {
        let partner = self.partners[team]?;
        let clashes = |other: usize| (patterns(other).home & patterns(team).home).count_ones();
        let best = self.venues.rivals(partner).filter(|&other| other != team).min_by_key(|&other| clashes(other))?;
        (clashes(best) < clashes(partner)).then_some((partner, best))
    }
}

impl Landscape for Seating<'_> {
    /// The rise in cost. The exchanges stay in the landscape, so that they are allocated once.
    type Move = i64;
    type Solution = Vec<usize>;

    fn cost(&self) -> i64 {
        self.cost
    }

    /// Exchanges two teams; and mostly their partners follow, and the partners of those whom they displace. Between
    /// like divisions that is a Kempe chain, which makes no clash.
    fn propose(&mut self, random: &mut Random) -> Option<i64> {
        let team = random.below(self.rows.len());
        let rivals = self.venues.rivals(team).count();
        let rival = self.venues.rivals(team).nth(random.below(rivals))?;
        self.swaps = vec![(team, rival)];
        let mut unsettled = if random.below(4) > 0 { vec![team, rival] } else { Vec::new() };
        while let Some(moved) = unsettled.pop().filter(|_| self.swaps.len() < MAX_CHAIN) {
            let source = |team: usize| {
                self.swaps
                    .iter()
                    .rev()
                    .fold(team, |team, &(a, b)| if team == a || team == b { a + b - team } else { team })
            };
            if let Some((partner, displaced)) = self.follow(moved, |team| self.venues.patterns[source(team)]) {
                self.swaps.push((partner, displaced));
                unsettled.push(displaced);
            }
        }
        Some(0)
    }

    fn price(&mut self, rise: &mut i64, most: i64) -> Option<i64> {
        let swaps = std::mem::take(&mut self.swaps);
        *rise = swaps.iter().map(|&(a, b)| self.swap_patterns(a, b)).sum();
        if *rise > most {
            swaps.iter().rev().for_each(|&(a, b)| _ = self.swap_patterns(a, b));
        }
        self.swaps = swaps;
        Some(*rise)
    }

    /// The patterns have been exchanged already.
    fn apply(&mut self, rise: i64) {
        self.swaps.iter().for_each(|&(a, b)| self.rows.swap(a, b));
        self.cost += rise;
    }

    fn solution(&self) -> Vec<usize> {
        self.rows.clone()
    }
}
