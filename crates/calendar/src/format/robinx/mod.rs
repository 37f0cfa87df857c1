//! RobinX instances, as far as the competition ITC2021 used the format. The rest of it is refused by name.

mod constraints;
mod solution;

use super::xml::Element;
use crate::builder::{Format, Origin, Team};
use crate::value::Value;
use crate::words::{self, quote};
use crate::{InputError, League};
pub use solution::Solution;

/// What an instance may have. Anything else must be empty.
const PARTS: [&str; 5] = ["MetaData", "Structure", "ObjectiveFunction", "Resources", "Constraints"];
const FORMAT: [&str; 3] = ["numberRoundRobin", "compactness", "gameMode"];

impl League {
    /// Reads a RobinX instance of the kind used in ITC2021. Slot 0 is the first round, and a break costs
    /// only what the constraints say.
    ///
    /// # Errors
    /// If it is not such an instance, or uses more of RobinX than that.
    pub fn from_robinx(xml: &str) -> Result<Self, InputError> {
        let root = Element::parse(xml)?;
        if !root.is("Instance") {
            return Err(root.error("is the root element, where a RobinX instance has `Instance`"));
        }
        let (structure, resources) = (root.child("Structure")?, root.child("Resources")?);
        let format = structure.child("Format")?;
        refuse_others(&root, &PARTS)?;
        refuse_others(structure, &["Format"])?;
        refuse_others(format, &FORMAT)?;
        refuse_others(resources, &["Leagues", "Teams", "Slots"])?;
        if let Some(second) = resources.find("Leagues")?.and_then(|leagues| leagues.children.get(1)) {
            return Err(second.error("is a second one; several leagues are not supported"));
        }
        let setting = |parent: &Element, name: &str, known| choice(name, &parent.child(name)?.text(), known);
        setting(format, "numberRoundRobin", &["2"])?;
        setting(format, "compactness", &["C"])?;
        setting(root.child("ObjectiveFunction")?, "Objective", &["SC"])?;
        let is_phased = setting(format, "gameMode", &["P", "NULL", "NP"])? == "P";

        let mut builder = Self::builder().format(Format::default().phased(is_phased).break_weight(0));
        for team in by_id(resources.child("Teams")?, "team")? {
            let name = team.optional("name").map(|name| name.text).filter(|name| !name.is_empty());
            let name = name.unwrap_or(format!("Team {}", team.attribute("id")?.text));
            builder.teams.push(Team { origin: Origin { line: Some(team.line), keys: Vec::new() }, ..Team::new(name) });
        }
        let name = root.find("MetaData")?.map(|data| data.find("InstanceName")).transpose()?.flatten();
        builder.name = name.map(|name| name.text().text.chars().take(80).collect());
        let mut league = builder.build()?;
        let teams = league.teams.len();
        if teams % 2 == 1 {
            return Err(resources.child("Teams")?.error(&format!("has {teams} teams; an odd number is not supported")));
        }
        let slots = resources.child("Slots")?;
        if by_id(slots, "slot")?.len() != league.rounds() {
            return Err(slots.error(&format!(
                "has {} slots, and {teams} teams play in {}",
                slots.children.len(),
                league.rounds()
            )));
        }
        league.rules = constraints::read(root.child("Constraints")?, &league)?;
        Ok(league)
    }
}

/// Empty elements of the whole format are common, and say nothing.
fn refuse_others(parent: &Element, known: &[&str]) -> Result<(), InputError> {
    fn content(element: &Element) -> Option<&Element> {
        let says_something = !element.attributes.is_empty() || !element.text().text.is_empty();
        says_something.then_some(element).or(element.children.iter().find(|child| content(child).is_some()))
    }
    let mut others = parent.children.iter().filter(|child| !known.iter().any(|name| child.is(name)));
    match others.find_map(|other| Some((other, content(other)?))) {
        Some((other, inner)) if other.name == inner.name => Err(other.error("is not supported")),
        Some((other, inner)) => Err(inner.error(&format!("in {} is not supported", quote(&other.name)))),
        None => Ok(()),
    }
}

/// The one of `known` that the setting `name` is.
fn choice(name: &str, value: &Value, known: &[&'static str]) -> Result<&'static str, InputError> {
    known.iter().copied().find(|known| known.eq_ignore_ascii_case(&value.text)).ok_or_else(|| {
        value.error(format!(
            "{} is not supported for `{name}`; it must be {}",
            quote(&value.text),
            words::list(known, "or")
        ))
    })
}

/// The children in the order of their ids, which must count up from 0.
fn by_id<'a>(parent: &'a Element, name: &str) -> Result<Vec<&'a Element>, InputError> {
    let mut placed = vec![None; parent.children.len()];
    for child in parent.all(name)? {
        let id = child.number("id", placed.len() - 1)?;
        if placed[id].replace(child).is_some() {
            return Err(child.error(&format!("has the id {id}, which is taken")));
        }
    }
    Ok(placed.into_iter().flatten().collect())
}
