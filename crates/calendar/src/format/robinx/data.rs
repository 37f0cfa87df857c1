//! The objective of an instance, and the distances, costs and weights that it goes by.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::resources::Resources;
use super::strict::{choice, listed, refuse_others};
use crate::format::xml::Element;
use crate::model::{Amount, Game, Map, Objective, Prices};
use crate::{InputError, League};

/// These keep the sums of a season within 32 bits.
const MAX_DISTANCE: usize = 1_000_000;
pub const MAX_COST: i32 = 10_000;
const MAX_WEIGHT: usize = 1000;

/// Returns the games' costs, which a constraint may go by too.
pub fn add_objective(root: &Element, resources: &Resources<'_>, league: &mut League) -> Result<Prices, InputError> {
    let function = root.child("ObjectiveFunction")?;
    refuse_others(function, &["Objective"])?;
    let stated = function.child("Objective")?;
    let data = root.find("Data")?;
    data.map_or(Ok(()), |data| refuse_others(data, &["Distances", "COEWeights", "Costs"]))?;
    let entries = |list, name, keys| data.map_or(Ok(&[][..]), |data| listed(data, list, name, keys));
    let pair = |entry: &Element| Ok((resources.teams.one(entry, "team1")?, resources.teams.one(entry, "team2")?));
    let distances = table(entries("Distances", "distance", &["team1", "team2", "dist"])?, |entry| {
        Ok((pair(entry)?, entry.number("dist", MAX_DISTANCE)? as u32))
    })?;
    let weights = table(entries("COEWeights", "COEWeight", &["team1", "team2", "weight"])?, |entry| {
        Ok((pair(entry)?, entry.number("weight", MAX_WEIGHT)?))
    })?;
    let prices = Arc::new(table(entries("Costs", "cost", &["team1", "team2", "slot", "cost"])?, |entry| {
        let (home, away) = pair(entry)?;
        Ok((Game { round: resources.slots.one(entry, "slot")?, home, away }, entry.signed("cost", MAX_COST)?))
    })?);
    match choice("Objective", &stated.text(), &["SC", "BM", "TR", "CO", "CR", "NONE"])? {
        "BM" => {
            league.objective = Objective::Breaks;
            league.divisions.iter_mut().for_each(|division| division.break_weight = 1);
        }
        "TR" => {
            league.map = Some(map(&distances, league).map_err(|fault| stated.error(&format!("is TR, and {fault}")))?);
            for division in &mut league.divisions {
                division.travel_weight = Amount::from(1);
                division.is_touring = true;
            }
        }
        "CO" => league.objective = Objective::CarryOver(Arc::new(weights)),
        "CR" => league.objective = Objective::Prices(prices.clone()),
        _ => {}
    }
    Ok(prices)
}

fn table<K: Ord, V>(
    entries: &[Element],
    read: impl Fn(&Element) -> Result<(K, V), InputError>,
) -> Result<BTreeMap<K, V>, InputError> {
    let mut table = BTreeMap::new();
    for entry in entries {
        let (key, value) = read(entry)?;
        if table.insert(key, value).is_some() {
            return Err(entry.error("is given twice for the same teams"));
        }
    }
    Ok(table)
}

/// Teams that have no calendar in common need no distance.
fn map(distances: &BTreeMap<(usize, usize), u32>, league: &League) -> Result<Map, String> {
    let teams = || 0..league.teams.len();
    let distance = |from: usize, to: usize| match distances.get(&(from, to)) {
        Some(1..) if from == to => Err(format!("the distance from team {from} to itself is not 0")),
        None if from != to && league.calendar_of(from).teams.contains(to) => {
            Err(format!("there is no distance from team {from} to team {to}"))
        }
        known => Ok(known.copied().unwrap_or(0)),
    };
    teams().map(|from| teams().map(|to| distance(from, to)).collect()).collect::<Result<_, _>>().map(Map::Table)
}
