//! What a season costs beside its unmet wishes and its breaks: travel, carry-over effects, prices and rewards.

use std::collections::HashMap;

use serde::Serialize;

use super::constraints;
use super::ledger::Ledger;
use super::rounds::prices;
use crate::model::{CarryOverWeights, Objective, Set, Site, Trips};
use crate::order::OrderByKey;

/// A figure of the whole season that counts towards its objective.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Measure {
    /// `travel`, `carry-over`, `game costs`, or `rewards` for what constraints with a negative penalty earn.
    pub name: &'static str,
    /// How much there is of it. A league's travel is in kilometres, and an instance's in its own unit.
    pub amount: i64,
    /// What it adds to the objective.
    pub cost: i64,
}

pub const TRAVEL: &str = "travel";

pub fn all(ledger: &Ledger<'_>) -> Vec<Measure> {
    let league = ledger.league;
    let everyone = league.everyone();
    let fares = |team| journeys(ledger, team).into_iter().map(move |(from, to)| i64::from(league.fare(team, from, to)));
    let travel = league.map.as_ref().map(|_| Measure {
        name: TRAVEL,
        amount: everyone.iter().filter_map(|team| distance(ledger, team)).sum::<u64>() as i64,
        cost: everyone.iter().flat_map(fares).sum(),
    });
    let other = match &league.objective {
        Objective::Wishes | Objective::Breaks => None,
        Objective::CarryOver(weights) => {
            Some(("carry-over", league.divisions.iter().map(|it| carry_over(ledger, &it.teams, weights)).sum()))
        }
        Objective::Prices(table) => Some(("game costs", prices(ledger, table, &league.all_periods()))),
    };
    let earned = league.rewards.iter().flat_map(|(reward, constraint)| {
        constraints::breaches(ledger, constraint)
            .0
            .into_iter()
            .map(|(deviation, _)| deviation as i64 * i64::from(*reward))
    });
    let earned: i64 = earned.sum();
    let rewards = (!league.rewards.is_empty()).then_some(Measure { name: "rewards", amount: earned, cost: -earned });
    travel
        .into_iter()
        .chain(other.map(|(name, amount)| Measure { name, amount, cost: amount }))
        .chain(rewards)
        .collect()
}

/// How far `team` travels, if the league has a map.
pub fn distance(ledger: &Ledger<'_>, team: usize) -> Option<u64> {
    let map = ledger.league.map.as_ref()?;
    Some(journeys(ledger, team).into_iter().map(|(from, to)| map.distance(from, to)).sum::<f64>().round() as u64)
}

fn journeys(ledger: &Ledger<'_>, team: usize) -> Vec<(Site, Site)> {
    let mut visits = ledger.of(team).to_vec();
    visits.order_by_key(|visit| visit.span);
    let trips = visits.chunk_by(|one, next| match ledger.league.trips_of(team) {
        Trips::OneGame => false,
        Trips::OneDay => one.date == next.date,
        Trips::Touring => true,
    });
    let mut route = vec![Site::Home(team)];
    for trip in trips {
        route.extend(trip.iter().map(|visit| Site::Venue(if visit.at_home { team } else { visit.opponent })));
        route.push(Site::Home(team));
    }
    route.windows(2).map(|leg| (leg[0], leg[1])).collect()
}

fn carry_over(ledger: &Ledger<'_>, teams: &Set, weights: &CarryOverWeights) -> i64 {
    let mut effects: HashMap<(usize, usize), usize> = HashMap::new();
    for games in teams.iter().map(|team| ledger.of(team)) {
        for (one, next) in games.iter().zip(games.iter().cycle().skip(1)) {
            *effects.entry((one.opponent, next.opponent)).or_default() += 1;
        }
    }
    effects.into_iter().map(|(pair, count)| (weights.get(&pair).unwrap_or(&1) * count * count) as i64).sum()
}
