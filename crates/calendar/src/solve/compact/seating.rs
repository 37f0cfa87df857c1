//! Which team takes which row of a construction, found by annealing.

use std::time::Duration;

use search_core::local::{Annealer, Landscape, Random};

use super::constraint::Constraint;
use super::context::Context;
use super::deviation::Table;
use super::round_robin::RoundRobin;
use crate::model::{Bounds, Game, Side};
use crate::order::OrderByKey;
use crate::solve::construct::complementary_rows;

/// The work of one attempt, for each game.
const ATTEMPT_TIME: Duration = Duration::from_nanos(40);

/// A construction with its teams seated.
#[derive(Clone)]
pub struct Seated {
    pub games: Vec<Game>,
    /// The deviation from those hard rules that the seating affects.
    pub faults: usize,
}

/// Whether `constraint` treats all teams alike, so that no seating changes its deviation.
pub fn is_impartial(league: &RoundRobin, constraint: &Constraint) -> bool {
    use Constraint::*;
    match *constraint {
        Mirrored | Unmirrored => true,
        Games { .. } => false,
        Venues { teams, .. }
        | Run { teams, .. }
        | Breaks { teams, .. }
        | TotalBreaks { teams, .. }
        | Balance { teams, .. }
        | Separation { teams, .. } => teams == league.everyone(),
        Opponents { teams, opponents, .. } | Window { teams, opponents, .. } | EachRound { teams, opponents, .. } => {
            teams == league.everyone() && opponents == teams
        }
    }
}

/// Whether the home and away patterns alone decide `constraint`.
pub fn is_about_venues(league: &RoundRobin, constraint: &Constraint) -> bool {
    use Constraint::*;
    match *constraint {
        Venues { .. } | Run { .. } | Breaks { .. } | TotalBreaks { .. } | Balance { .. } => true,
        Games { .. } | Separation { .. } | Mirrored | Unmirrored => false,
        Opponents { opponents, .. } | Window { opponents, .. } => opponents == league.everyone(),
        EachRound { opponents, side, .. } => opponents == league.everyone() && side != Side::Either,
    }
}

/// Seats the teams in `rows` to suit the constraints that `matter`, in about `effort` attempts.
pub fn seat(
    search: &Context<'_>,
    rows: &[Game],
    matter: impl Fn(&Constraint) -> bool,
    effort: u64,
    seed: u64,
) -> Seated {
    let league = search.league;
    let dearest_wish = league.rules.iter().filter_map(|rule| rule.weight).max().unwrap_or(0);
    let cheapest_wish = league.rules.iter().filter_map(|rule| rule.weight).min().unwrap_or(1);
    let hard_price = 4 * i64::from(dearest_wish) + 1;
    let mut priced = Vec::new();
    for rule in &league.rules {
        let relevant =
            rule.constraints.iter().filter(|constraint| !is_impartial(league, constraint) && matter(constraint));
        priced.extend(relevant.map(|constraint| (constraint, rule.weight.map_or(hard_price, i64::from))));
    }
    let paired = complementary_rows(league.teams.len(), rows);
    let order = [paired.pairs.as_flattened(), &paired.unpaired].concat();
    let mut seating =
        Seating { league, rows, teams: teams_in_pairs(league, &mut Random::new(seed)), order, priced, cost: 0 };
    seating.cost = seating.cost_of(&seating.teams);
    let annealer = Annealer::new(effort).cooling(0.4 * hard_price as f64, 0.1 * f64::from(cheapest_wish)).target(0);
    let each = ATTEMPT_TIME * rows.len() as u32;
    let affordable =
        if search.clock.counts_work() { search.time_left().div_duration_f64(each) as u64 } else { u64::MAX };
    let annealed = annealer.seed(seed).limits(search.limits().max_expansions(affordable)).run(&mut seating);
    search.clock.charge(each.mul_f64(annealed.attempts as f64));
    let teams = annealed.best;

    let games = seating.games(&teams);
    let table = Table::new(league, games.iter().copied());
    let faults = seating
        .priced
        .iter()
        .filter(|&&(_, price)| price == hard_price)
        .map(|(constraint, _)| table.deviation(constraint))
        .sum();
    Seated { games, faults }
}

/// The teams in a random order, but with those that share a ground, or alternate, side by side in pairs.
fn teams_in_pairs(league: &RoundRobin, random: &mut Random) -> Vec<usize> {
    let mut groups: Vec<_> = league
        .rules
        .iter()
        .flat_map(|rule| rule.constraints.iter().map(move |constraint| (rule, constraint)))
        .filter_map(|(rule, constraint)| match *constraint {
            Constraint::EachRound { teams, side: Side::Home, range: Bounds { most: 1.., .. }, .. } => {
                Some((!rule.is_hard(), teams.len(), teams))
            }
            _ => None,
        })
        .collect();
    groups.order_by_key(|&(is_wish, size, _)| (is_wish, size));
    let mut left: Vec<usize> = league.everyone().iter().collect();
    random.shuffle(&mut left);
    let mut pairs = Vec::new();
    for group in groups.into_iter().map(|(.., teams)| teams).chain([league.everyone()]) {
        let members: Vec<usize> = left.iter().copied().filter(|&team| group.contains(team)).collect();
        pairs.extend(members.chunks_exact(2).map(|pair| [pair[0], pair[1]]));
        left.retain(|team| !pairs.as_flattened().contains(team));
    }
    random.shuffle(&mut pairs);
    pairs.into_iter().flatten().chain(left).collect()
}

struct Seating<'a> {
    league: &'a RoundRobin,
    rows: &'a [Game],
    /// The row of each seat. Seats 0 and 1 are never both at home, nor 2 and 3, and so on.
    order: Vec<usize>,
    /// The team in each seat.
    teams: Vec<usize>,
    priced: Vec<(&'a Constraint, i64)>,
    cost: i64,
}

impl Seating<'_> {
    fn games(&self, teams: &[usize]) -> Vec<Game> {
        let mut team_of = vec![0; teams.len()];
        for (&row, &team) in self.order.iter().zip(teams) {
            team_of[row] = team;
        }
        self.rows
            .iter()
            .map(|game| Game { round: game.round, home: team_of[game.home], away: team_of[game.away] })
            .collect()
    }

    fn cost_of(&self, teams: &[usize]) -> i64 {
        let table = Table::new(self.league, self.games(teams));
        self.priced.iter().map(|&(constraint, price)| price * table.deviation(constraint) as i64).sum()
    }
}

impl Landscape for Seating<'_> {
    /// The new seating, and its cost.
    type Move = (Vec<usize>, i64);
    type Solution = Vec<usize>;

    fn cost(&self) -> i64 {
        self.cost
    }

    /// Swaps two teams, and half the time their partners too, which keeps a shared ground intact.
    fn propose(&mut self, random: &mut Random) -> Option<Self::Move> {
        let (mut teams, count) = (self.teams.clone(), self.teams.len());
        let (a, b) = (random.below(count), random.below(count));
        teams.swap(a, b);
        if random.below(2) == 0 && a ^ 1 != b && (a ^ 1).max(b ^ 1) < count {
            teams.swap(a ^ 1, b ^ 1);
        }
        (a != b).then_some((teams, 0))
    }

    fn price(&mut self, (teams, cost): &mut Self::Move, _: i64) -> Option<i64> {
        *cost = self.cost_of(teams);
        Some(*cost - self.cost)
    }

    fn apply(&mut self, change: Self::Move) {
        (self.teams, self.cost) = change;
    }

    fn solution(&self) -> Vec<usize> {
        self.teams.clone()
    }
}
