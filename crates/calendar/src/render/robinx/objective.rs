//! What a season costs beside its wishes, as the objective and the data of an instance.

use std::collections::BTreeMap;

use super::constraints::Constraints;
use super::markup::lines;
use crate::League;
use crate::format::MAX_COST;
use crate::model::{Amount, Bounds, Constraint, Game, Numbering, Objective, Prices, Site, Trips};

/// With more costs than this, an instance is too large to be read.
const MAX_COSTS: usize = 100_000;
const NO_TRAVEL: &str = "The cost of travel: either all teams must tour, from their own grounds and at one `travel_weight`, \
                         or none, in a league small enough to list each game's cost in each slot";

/// The name of the objective, and the element `Data` if there is any.
pub fn write(league: &League, constraints: &mut Constraints<'_>) -> (&'static str, String) {
    for division in league.divisions.iter().filter(|_| !matches!(league.objective, Objective::Breaks)) {
        let periods = (0..Numbering::of(league).count()).collect();
        let breaks = Constraint::TotalBreaks { teams: division.teams.clone(), periods, bounds: Bounds::at_most(0) };
        constraints.add_soft(&breaks, division.break_weight.into());
    }
    let spent = league.rules.iter().find_map(|rule| match &rule.constraint {
        Constraint::Spending { prices, .. } => Some(prices),
        _ => None,
    });
    let listed = |prices: &Prices| prices.iter().map(|(&game, &price)| (game, i64::from(price))).collect();
    let mut costs: BTreeMap<Game, i64> = spent.map(listed).unwrap_or_default();
    let mut distances = String::new();
    let mut weights = String::new();
    let name = match &league.objective {
        Objective::Breaks => "BM",
        Objective::CarryOver(all) => {
            let tag = |((from, to), weight)| format!("COEWeight team1=\"{from}\" team2=\"{to}\" weight=\"{weight}\"");
            weights = lines(all.iter().map(|(&pair, &weight)| (pair, weight)).map(tag));
            "CO"
        }
        Objective::Prices(prices) => {
            costs = listed(prices);
            "CR"
        }
        Objective::Wishes if league.divisions.iter().all(|division| division.travel_weight == Amount::default()) => {
            "SC"
        }
        Objective::Wishes => match (tours(league), day_trips(league)) {
            (Some(tags), _) => {
                distances = lines(tags);
                "TR"
            }
            (None, Some(trips)) => {
                costs = trips;
                "CR"
            }
            (None, None) => {
                constraints.left_out.push(NO_TRAVEL.to_owned());
                "SC"
            }
        },
    };
    let tag = |(Game { round, home, away }, cost)| {
        format!("cost team1=\"{home}\" team2=\"{away}\" slot=\"{round}\" cost=\"{cost}\"")
    };
    let parts = [("Distances", distances), ("COEWeights", weights), ("Costs", lines(costs.into_iter().map(tag)))];
    if parts.iter().all(|(_, tags)| tags.is_empty()) {
        return (name, String::new());
    }
    let data = parts.map(|(part, tags)| format!("    <{part}>\n{tags}    </{part}>\n")).concat();
    (name, format!("  <Data>\n{data}  </Data>\n"))
}

/// Each team with each of its calendar, and with itself.
fn pairs(league: &League) -> impl Iterator<Item = (usize, usize)> {
    (0..league.teams.len()).flat_map(|team| league.calendar_of(team).teams.iter().map(move |other| (team, other)))
}

/// The fares as distances, if every team tours from its own venue, and all pay alike.
fn tours(league: &League) -> Option<Vec<String>> {
    let distance = |(from, to): (usize, usize)| {
        let fare = league.fare(from, Site::Venue(from), Site::Venue(to));
        let is_usual = league.trips_of(from) == Trips::Touring
            && fare == league.fare(from, Site::Home(from), Site::Venue(to))
            && fare == league.fare(to, Site::Venue(from), Site::Venue(to));
        is_usual.then(|| format!("distance team1=\"{from}\" team2=\"{to}\" dist=\"{fare}\""))
    };
    pairs(league).map(distance).collect()
}

/// What each game costs in each slot, if every team goes home after each.
fn day_trips(league: &League) -> Option<BTreeMap<Game, i64>> {
    let slots = Numbering::of(league).count();
    let goes_home = |team: usize| match league.trips_of(team) {
        Trips::OneGame => true,
        Trips::OneDay => league.calendar_of(team).is_by_date,
        Trips::Touring => false,
    };
    (pairs(league).count() * slots <= MAX_COSTS && (0..league.teams.len()).all(goes_home)).then_some(())?;
    let trip = |team, host| {
        league.fare(team, Site::Home(team), Site::Venue(host)) + league.fare(team, Site::Venue(host), Site::Home(team))
    };
    let games = pairs(league).filter(|(home, away)| home != away);
    let costs = games.flat_map(|(home, away)| {
        (0..slots).map(move |round| (Game { round, home, away }, i64::from(trip(home, home) + trip(away, home))))
    });
    costs.map(|(game, cost)| (cost <= MAX_COST.into()).then_some((game, cost))).collect()
}
