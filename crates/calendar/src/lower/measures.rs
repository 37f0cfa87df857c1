//! The terms for travel, carry-over effects, the prices of games, and rewards.

use std::collections::HashMap;
use std::sync::Arc;

use super::fares::Fares;
use super::problem::Problem;
use super::term::{Count, Counted, Kind, Penalty, Related, Scope, Sequence, Slots, Tier};
use crate::model::{Amount, Bounds, Constraint, Objective, Set, Side, When};

pub fn add(problem: &mut Problem<'_>) {
    let league = problem.league;
    let mut tables = HashMap::new();
    for division in league.divisions.iter().filter(|division| division.travel_weight > Amount::default()) {
        let Some(team) = division.teams.iter().next() else { continue };
        let fares = tables
            .entry((division.calendar, division.travel_weight, division.is_touring))
            .or_insert_with(|| Arc::new(Fares::of(league, team)));
        problem.add(Tier::Wish, 1, Kind::Sequence(division.teams.clone(), Sequence::Travel(fares.clone())));
    }
    league.rewards.iter().for_each(|(reward, constraint)| add_reward(problem, *reward, constraint));
    match &league.objective {
        Objective::Wishes | Objective::Breaks => {}
        Objective::CarryOver(weights) => {
            for division in &league.divisions {
                problem.add(Tier::Wish, 1, Kind::Related(division.teams.clone(), Related::CarryOver(weights.clone())));
            }
        }
        Objective::Prices(prices) => {
            // While it anneals, a season may have the cheapest game many times over.
            let games = league.teams.iter().map(|team| team.all_games()).sum::<usize>() / 2;
            let most = games as i64 * i64::from(prices.values().copied().fold(0, i32::min));
            problem.offset -= most;
            let spending = Related::Spending { prices: prices.clone(), rounds: league.all_periods(), most };
            problem.add(Tier::Wish, 1, Kind::Related(league.everyone(), spending));
        }
    }
}

/// The reader allows a reward only for a count over the season.
fn add_reward(problem: &mut Problem<'_>, reward: u32, constraint: &Constraint) {
    let league = problem.league;
    let mut add = |games: Counted, when: &When, bounds: Bounds, highest: usize| {
        let most = bounds.least.max(highest.saturating_sub(bounds.most));
        let count = Count {
            games,
            slots: Slots::During(when.clone()),
            scope: Scope::Season,
            penalty: Penalty::Forgone(bounds, most),
        };
        problem.offset += i64::from(reward) * most as i64;
        problem.add(Tier::Wish, reward, Kind::Count(count));
    };
    match constraint {
        Constraint::TeamGames { teams, opponents, side, when, bounds } => {
            for team in teams {
                let rivals = league.calendar_of(team).teams.iter().filter(|&rival| rival != team);
                let rivals =
                    rivals.filter(|&rival| opponents.as_ref().is_none_or(|opponents| opponents.contains(rival)));
                let on_other_side = |rival| match side {
                    Side::Home => league.min_hosted(rival, team),
                    Side::Away => league.min_hosted(team, rival),
                    Side::Either => 0,
                };
                let games: usize = rivals.map(|rival| league.meetings(team, rival).most - on_other_side(rival)).sum();
                let counted =
                    Counted::EachTeam { teams: Set::from_iter([team]), opponents: opponents.clone(), side: *side };
                add(counted, when, *bounds, games.min(when.periods.count()));
            }
        }
        Constraint::Total { games, when, bounds } => {
            add(Counted::Together(games.clone()), when, *bounds, games.teams().count() * when.periods.count());
        }
        _ => {}
    }
}
