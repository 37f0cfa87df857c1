//! Variants of the rules, and the goal of a game.

use std::fmt;
use std::str::FromStr;

use common::InputError;
use common::words::{quote, suggestion};

use crate::Standing;

/// A rule variant: one departure from the default rules.
#[doc(alias = "Variant")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Switch {
    /// `ice=smash`: the armed monster slides through ice and removes it, and breaks none beside it.
    SmashIce,
    /// `portal=stop`: the monster passes over the portal, and wins only by resting on it.
    StopOnPortal,
    /// `fixtures=floor`: the other pieces pass over, and may rest on, the portal and the hammer.
    FloorFixtures,
    /// `bonus=diagonal`: gems that touch at a corner are neighbours too.
    DiagonalBonus,
    /// `objects=all`: ice and portal slide too, and the monster wins by meeting the portal.
    AllObjects,
}

/// A set of [`Switch`]es that are compatible. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(u8);

/// The goal: what counts as success.
#[doc(alias = "Goal")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// Reaching the portal, with or without the bonus.
    #[default]
    Portal,
    /// Reaching it with the bonus.
    Bonus,
}

impl Aim {
    /// Whether a game with this `standing` has succeeded.
    pub fn is_met(self, standing: Standing) -> bool {
        standing == Standing::WonWithBonus || (standing == Standing::Won && self == Self::Portal)
    }

    /// The words that follow "win" in a sentence about this aim.
    pub(crate) fn qualifier(self) -> &'static str {
        if self == Self::Bonus { " with the bonus" } else { "" }
    }
}

impl Switch {
    /// Every switch.
    pub const ALL: &[Self] =
        &[Self::SmashIce, Self::StopOnPortal, Self::FloorFixtures, Self::DiagonalBonus, Self::AllObjects];

    /// Its name, such as `ice=smash`.
    pub fn name(self) -> &'static str {
        match self {
            Self::SmashIce => "ice=smash",
            Self::StopOnPortal => "portal=stop",
            Self::FloorFixtures => "fixtures=floor",
            Self::DiagonalBonus => "bonus=diagonal",
            Self::AllObjects => "objects=all",
        }
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Switch {
    type Err = InputError;

    fn from_str(given: &str) -> Result<Self, InputError> {
        let wanted = given.to_lowercase().replace(char::is_whitespace, "");
        Self::ALL.iter().copied().find(|switch| switch.name() == wanted).ok_or_else(|| {
            let hint = suggestion(&wanted, Self::ALL.iter().map(|switch| switch.name()));
            InputError::unknown_name(format!("there is no switch {}{hint}", quote(given)))
        })
    }
}

impl Rules {
    /// The default rules, changed by `switches`.
    ///
    /// # Errors
    /// If two of them contradict each other.
    pub fn new(switches: impl IntoIterator<Item = Switch>) -> Result<Self, InputError> {
        let mut rules = Self::default();
        for switch in switches {
            rules.0 |= 1 << switch as u8;
        }
        if rules.has(Switch::StopOnPortal) && rules.has(Switch::AllObjects) {
            return Err(InputError::invalid(
                "`portal=stop` and `objects=all` do not go together: a portal that slides cannot be passed over",
            ));
        }
        Ok(rules)
    }

    /// Whether `switch` is on.
    #[inline(always)]
    pub fn has(self, switch: Switch) -> bool {
        self.0 >> switch as u8 & 1 == 1
    }
}
