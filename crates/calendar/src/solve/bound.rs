//! Lower bounds on a season's score, by counting.

use std::collections::HashMap;

use super::counting;
use super::domains::Domains;
use super::shape::{self, Shape};
use super::travel_bound::least_travel;
use crate::League;
use crate::lower::{Kind, Problem, Related, Sequence, Tier};
use crate::model::{Game, Prices, SlotKind};

/// Lower is better, and each field outranks those after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub moved: usize,
    /// The games on spare dates, and the published ones that lose their time.
    pub spare: usize,
    pub cost: u64,
}

/// No season has less in any field.
pub fn score(problem: &Problem<'_>) -> Score {
    if problem.league.has_open_totals {
        return Score::default();
    }
    let cost =
        cost_of_breaks(problem, &breaks(problem)) + counting::cost_of_crowding(problem) + cost_of_measures(problem);
    Score { moved: 0, spare: if problem.has(Tier::Spare) { spare_games(problem) } else { 0 }, cost }
}

/// The fewest breaks of each division.
pub fn breaks(problem: &Problem<'_>) -> Vec<usize> {
    let league = problem.league;
    let divisions = league.divisions.iter().zip(Shape::all(problem)).zip(shape::pinned_games(problem));
    let bounds = divisions.map(|((division, shape), pinned)| {
        let calendar = &league.calendars[division.calendar];
        let has_no_byes = division.teams.iter().all(|team| league.teams[team].all_games() == calendar.rounds.len());
        match division.is_compact {
            true if pinned.len() == calendar.rounds.len() * (shape.teams / 2) => shape::breaks_in(&pinned),
            true => shape.min_breaks(),
            // Two teams with one home-away pattern could not meet, and only two patterns have no break.
            false if has_no_byes && !calendar.is_by_date && division.meetings.least > 0 => shape.teams - 2,
            false => 0,
        }
    });
    bounds.collect()
}

/// What a season costs for having this many breaks in each division, wherever they are.
pub fn cost_of_breaks(problem: &Problem<'_>, breaks: &[usize]) -> u64 {
    let league = problem.league;
    let divisions = || league.divisions.iter().zip(breaks);
    let totals = problem.terms_of(Tier::Wish).map(|term| match &term.kind {
        Kind::Related(teams, Related::TotalBreaks { periods, bounds }) if periods.count() == league.periods.len() => {
            let counted: usize =
                divisions().filter(|(division, _)| division.teams.is_subset(teams)).map(|(_, breaks)| breaks).sum();
            counted.saturating_sub(bounds.most) as u64 * u64::from(term.weight)
        }
        _ => 0,
    });
    divisions().map(|(division, &breaks)| breaks as u64 * u64::from(division.break_weight)).chain(totals).sum()
}

/// The least that travel, carry-over effects and the prices of games can cost.
pub fn cost_of_measures(problem: &Problem<'_>) -> u64 {
    let league = problem.league;
    let bounds = problem.terms_of(Tier::Wish).filter(|term| term.rule.is_none()).map(|term| match &term.kind {
        Kind::Sequence(teams, Sequence::Travel(fares)) => {
            teams.iter().map(|team| least_travel(problem, fares, team)).sum()
        }
        Kind::Related(_, Related::Spending { prices, most, .. }) => {
            (least_spending(league, prices) - most).try_into().unwrap_or(0)
        }
        // Each game of each team gives one effect, and no count is above its square.
        Kind::Related(teams, Related::CarryOver(weights)) => {
            let games: usize = teams.iter().map(|team| league.teams[team].all_games()).sum();
            (games * weights.values().copied().fold(1, usize::min)) as u64
        }
        _ => 0,
    });
    bounds.sum()
}

/// No season's games have lower prices in all: each pair has its cheapest, as often as it may or must meet.
fn least_spending(league: &League, prices: &Prices) -> i64 {
    let of_pair = |(a, b): (usize, usize)| {
        let games =
            (0..league.rounds()).flat_map(|round| [(a, b), (b, a)].map(|(home, away)| Game { round, home, away }));
        let cheapest = games.map(|game| prices.get(&game).copied().unwrap_or(0)).min().unwrap_or(0);
        let meetings = league.meetings(a, b);
        i64::from(cheapest) * if cheapest < 0 { meetings.most } else { meetings.least } as i64
    };
    league.pairs(&league.everyone()).map(of_pair).sum()
}

/// A team without byes that cannot play in a round needs a spare date, which may serve two such teams.
fn spare_games(problem: &Problem<'_>) -> usize {
    let league = problem.league;
    let domains = Domains::new(problem);
    let mut absentees: HashMap<_, usize> = HashMap::new();
    for team in 0..league.teams.len() {
        let mut is_open = vec![false; league.calendar_of(team).rounds.len()];
        for slot in domains.of_team(problem, team).map(|slot| problem.slots[slot]) {
            is_open[slot.round] |= slot.slot.kind != SlotKind::Spare;
        }
        for round in
            (0..is_open.len()).filter(|&round| !is_open[round] && league.teams[team].all_games() == is_open.len())
        {
            *absentees.entry((league.division_of(team).calendar, round)).or_default() += 1;
        }
    }
    absentees.into_values().map(|teams| teams.div_ceil(2)).sum()
}
