//! Each kind of rule, as constraints and as sentences.
//!
//! A rule about several teams or rounds is split up where it can be, so that a conflict names just the team and the
//! round that matter.

mod games;
mod reader;
mod sequences;
mod times;
mod venues;

use super::kinds::{RuleKind, call_reader};
use super::scope::{self, Times};
use super::settings::{self, Settings};
use crate::model::{Rule, Side};
use crate::{InputError, League};
use reader::Reader;

/// The parts of `rule`. What its author should know goes to the league's notices.
pub fn read(rule: &settings::Rule, league: &mut League) -> Result<Vec<Rule>, InputError> {
    let kind = rule.kind.ok_or_else(|| rule.origin.error("kind", "a rule needs `kind`"))?;
    if let Some(key) = rule.given().into_iter().find(|key| !kind.keys().contains(key)) {
        return Err(rule.origin.error(key, format!("`{key}` is not a key of a `{}` rule", kind.name())));
    }
    let reader = Reader { rule, kind, league, named: scope::teams(rule, league)?, times: Times::new(rule, league)? };
    let parts = call_reader!(reader)?;
    let weight = rule.origin.weight("weight", rule.weight)?;
    let notices = reader.times.idle_dates();
    league.notices.extend(notices);
    Ok(parts.into_iter().map(|(sentence, constraint)| Rule::new(sentence, weight, constraint)).collect())
}
