//! Each kind of rule, as constraints and as sentences.
//!
//! A rule about several teams or rounds is split up where it can be, so that a conflict names just the team and the
//! round that matter.

mod games;
mod reader;
mod sequences;
mod times;
mod venues;

use super::RuleKind;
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
    let parts = match kind {
        RuleKind::HomeGame => reader.required_venue(Side::Home),
        RuleKind::AwayGame => reader.required_venue(Side::Away),
        RuleKind::NoHomeGame => reader.barred(Side::Home, "cannot play at home"),
        RuleKind::NoAwayGame => reader.barred(Side::Away, "cannot play away"),
        RuleKind::Unavailable => reader.unavailable(),
        RuleKind::Alternate => reader.alternate(),
        RuleKind::HomeFirstOrLast => reader.home_first_or_last(),
        RuleKind::HomeGames => reader.home_games(),
        RuleKind::FixedGame => reader.fixed_game(),
        RuleKind::ForbiddenGame => reader.forbidden_game(),
        RuleKind::Derbies => reader.derbies(),
        RuleKind::TopGames => reader.top_games(),
        RuleKind::LongestRun => reader.longest_run(),
        RuleKind::LeastGap => reader.least_gap(),
        RuleKind::Breaks => reader.breaks(),
        RuleKind::TotalBreaks => reader.total_breaks(),
        RuleKind::Balance => reader.balance(),
        RuleKind::NeverTogether => reader.never_together(),
        RuleKind::KickOffBetween => reader.kick_off_between(),
        RuleKind::RestDays => reader.rest_days(),
        RuleKind::GamesADay => reader.games_a_day(),
        RuleKind::MinutesBetween => reader.minutes_between(),
    }?;
    let weight = rule.origin.weight("weight", rule.weight)?;
    let notices = reader.times.idle_dates();
    league.notices.extend(notices);
    Ok(parts.into_iter().map(|(sentence, constraint)| Rule::new(sentence, weight, constraint)).collect())
}
