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
mod strict;
mod structure;

use super::xml::Element;
use crate::{InputError, League};
pub use data::MAX_COST;
use resources::Resources;
pub use solution::Solution;
use strict::refuse_others;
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
