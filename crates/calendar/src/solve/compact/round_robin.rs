//! A league as the compact engines see it.

use super::constraint::{Constraint, Rule};
use super::set::Set;
use crate::asp::OwnRules;
use crate::model::Game;
use crate::solve::shape::Shape;

#[derive(Clone)]
pub struct RoundRobin {
    pub name: String,
    /// Their names.
    pub teams: Vec<String>,
    pub shape: Shape,
    pub legs: usize,
    /// Never true of a single round robin.
    pub phased: bool,
    pub rules: Vec<Rule>,
    pub break_weight: u32,
    pub own_rules: Option<OwnRules>,
    /// The games to keep in their rounds; empty unless rescheduling.
    pub published: Vec<Game>,
}

impl RoundRobin {
    pub const MAX_TEAMS: usize = 40;

    pub fn rounds(&self) -> usize {
        self.legs * self.half()
    }

    /// The rounds of one leg.
    pub fn half(&self) -> usize {
        self.shape.leg_length()
    }

    pub fn is_odd(&self) -> bool {
        self.shape.is_odd()
    }

    pub fn everyone(&self) -> Set {
        Set::first(self.teams.len())
    }

    pub fn all_rounds(&self) -> Set {
        Set::first(self.rounds())
    }

    pub fn has_wishes(&self) -> bool {
        self.rules.iter().any(|rule| !rule.is_hard())
    }

    pub fn hard_constraints(&self) -> impl Iterator<Item = &Constraint> {
        self.rules.iter().filter(|rule| rule.is_hard()).flat_map(|rule| &rule.constraints)
    }
}
