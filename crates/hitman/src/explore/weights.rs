//! The explorers' parameters, and their file.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Index;
use std::str::FromStr;

use common::words::{line_and_column, quote, suggestion};
use toml::Spanned;

use super::explorer::Explorer;
use crate::InputError;

const VERSION: i64 = 1;
/// The largest magnitude of a weight in a file.
const MAX_WEIGHT: f64 = 1000.0;

/// An index into [`TABLE`].
#[derive(Clone, Copy)]
pub(super) enum Weight {
    Haste,
    Caution,
    Suspicion,
    Doubt,
    Tidiness,
    Alone3,
    Alone5,
    AloneNear,
    AloneFar,
    Cornered,
    Guarded,
    Sighting,
    Exposure,
}

pub(super) struct Entry {
    pub name: &'static str,
    pub explorer: Explorer,
    untuned: f32,
    /// The scale of the changes that tuning makes to it.
    pub step: f32,
    meaning: &'static str,
}

const fn entry(explorer: Explorer, name: &'static str, untuned: f32, step: f32, meaning: &'static str) -> Entry {
    Entry { name, explorer, untuned, step, meaning }
}

pub(super) const TABLE: [Entry; 13] = [
    entry(Explorer::Lookahead, "haste", 0.13, 0.04, "the share of a sight's worth that each action before it takes"),
    entry(Explorer::Lookahead, "caution", 5.0, 1.5, "the actions that being watched by a guard counts as"),
    entry(Explorer::Lookahead, "suspicion", 1.0, 0.3, "how much a guard who is only likely counts"),
    entry(Explorer::Lookahead, "doubt", 1.0, 0.4, "how much it counts that a cell may not be open"),
    entry(Explorer::Lookahead, "tidiness", 0.3, 0.4, "the added worth of a cell for each seen cell beside it"),
    entry(Explorer::Lookahead, "alone_3", 0.0, 0.25, "the worth of a cell with few unknown ones in its 3 by 3 square"),
    entry(Explorer::Lookahead, "alone_5", 1.0, 0.3, "the same for 5 by 5"),
    entry(Explorer::Lookahead, "alone_near", 0.0, 0.3, "the same within a short walk"),
    entry(Explorer::Lookahead, "alone_far", 0.0, 0.35, "the same within a long walk"),
    entry(Explorer::Lookahead, "cornered", 0.0, 0.12, "the worth of a cell for each side that is blocked"),
    entry(Explorer::Lookahead, "guarded", 0.0, 0.15, "the worth of a cell for each guard who watches a cell beside it"),
    entry(Explorer::Frontier, "sighting", 1.0, 0.3, "the actions that one new cell is worth"),
    entry(Explorer::Frontier, "exposure", 5.0, 1.0, "the actions that being watched by a guard counts as"),
];

/// The parameters of the explorers' heuristics. The default was learnt by [`Tuner`](super::Tuner).
///
/// It parses from and prints as TOML. A weight that the text leaves out has its default.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub(super) [f32; TABLE.len()]);

impl Weights {
    /// The initial values, before any tuning.
    pub fn untuned() -> Self {
        Self(TABLE.map(|entry| entry.untuned))
    }

    fn changed_by(mut self, text: &str) -> Result<Self, InputError> {
        common::check_table_count(text)?;
        let table: BTreeMap<Spanned<String>, toml::Value> = toml::from_str(text).map_err(|error| {
            let line = error.span().map(|span| line_and_column(text, span.start).0);
            InputError::at(line, format!("this is not TOML: {}", error.message()))
        })?;
        // The version comes first, since a later one may have other weights. The rest follow in the order of the text.
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| (key.get_ref() != "version", key.span().start));
        for (key, value) in entries {
            self.set(key.get_ref(), value).map_err(|error| {
                let (line, column) = line_and_column(text, key.span().start);
                error.placed(line, column)
            })?;
        }
        Ok(self)
    }

    /// Applies one entry of a file.
    fn set(&mut self, key: &str, value: &toml::Value) -> Result<(), InputError> {
        if key == "version" {
            let unsupported =
                || InputError::unsupported_version(format!("this release reads version {VERSION} of the weights"));
            return if value.as_integer() == Some(VERSION) { Ok(()) } else { Err(unsupported()) };
        }
        let names = || TABLE.iter().map(|entry| entry.name);
        let index = names().position(|name| name.eq_ignore_ascii_case(key)).ok_or_else(|| {
            InputError::unknown_name(format!("there is no weight {}{}", quote(key), suggestion(key, names())))
        })?;
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
        let number = number.filter(|number| number.abs() <= MAX_WEIGHT).ok_or_else(|| {
            InputError::invalid(format!("`{key}` must be a number from -{MAX_WEIGHT} to {MAX_WEIGHT}"))
        })?;
        self.0[index] = number as f32;
        Ok(())
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self::untuned().changed_by(include_str!("../../data/weights.toml")).expect("the built-in weights are valid")
    }
}

impl Index<Weight> for Weights {
    type Output = f32;

    fn index(&self, weight: Weight) -> &f32 {
        &self.0[weight as usize]
    }
}

impl FromStr for Weights {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::default().changed_by(text)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "version = {VERSION}")?;
        TABLE.iter().zip(self.0).try_for_each(|(Entry { name, explorer, meaning, .. }, value)| {
            writeln!(f, "{:20}# {}: {meaning}", format!("{name} = {value:?} "), explorer.name())
        })
    }
}
