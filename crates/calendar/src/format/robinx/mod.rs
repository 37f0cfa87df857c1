//! RobinX instances and solutions. The official validator defines what they mean, and what it does not know is refused
//! by name.

mod attributes;
mod capacity;
mod constraints;
mod data;
mod games;
mod patterns;
mod resources;
mod solution;
mod structure;

use super::xml::Element;
use crate::value::Value;
use crate::words::{self, quote};
use crate::{InputError, League};
pub use data::MAX_COST;
use resources::Resources;
pub use solution::Solution;
pub use structure::{SCHEMES, repeated_rounds};

/// What an instance may have. Anything else must be empty.
const PARTS: [&str; 6] = ["MetaData", "Structure", "ObjectiveFunction", "Data", "Resources", "Constraints"];

impl League {
    /// Reads a RobinX instance. Slot 0 is the first round, and a break costs only what the instance says.
    ///
    /// # Errors
    /// If it is not an instance, has a type, element or attribute that RobinX has not, or is past a limit.
    pub fn from_robinx(xml: &str) -> Result<Self, InputError> {
        let root = Element::parse(xml)?;
        if !root.is("Instance") {
            return Err(root.error("is the root element, where a RobinX instance has `Instance`"));
        }
        refuse_others(&root, &PARTS.into_iter().chain(constraints::types()).collect::<Vec<_>>())?;
        let resources = Resources::read(root.child("Resources")?)?;
        let stated = constraints::all(root.child("Constraints")?);
        let has_optional_games = stated.iter().any(|constraint| constraint.is("BA1"));
        let mut league = structure::league(&root, &resources, has_optional_games)?;
        let prices = data::add_objective(&root, &resources, &mut league)?;
        constraints::add(&stated, &resources, &prices, &mut league)?;
        for stray in root.children.iter().filter(|child| constraints::types().any(|name| child.is(name))) {
            league.unscored.push(format!("{} on line {}, which is outside `Constraints`", stray.name, stray.line));
        }
        if has_optional_games {
            structure::settle_totals(&mut league);
        }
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

/// Refuses any child, and any other attribute that is not empty.
fn expect_only(element: &Element, keys: &[&str]) -> Result<(), InputError> {
    refuse_others(element, &[])?;
    let is_known = |key: &str| keys.iter().any(|known| known.eq_ignore_ascii_case(key));
    match element.attributes.iter().find(|(key, value)| !is_known(key) && !value.trim().is_empty()) {
        Some((key, _)) => Err(element.error(&format!("has the attribute {}, which is not supported", quote(key)))),
        None => Ok(()),
    }
}

/// The children of the element `list`, if `parent` has one. Each must be called `name`, and have only these attributes.
fn listed<'a>(parent: &'a Element, list: &str, name: &str, keys: &[&str]) -> Result<&'a [Element], InputError> {
    let children = parent.find(list)?.map_or(Ok(&[][..]), |list| list.all(name))?;
    children.iter().try_for_each(|child| expect_only(child, keys)).map(|()| children)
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
