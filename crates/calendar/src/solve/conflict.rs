//! Why a league is impossible: hard rules that cannot all hold, none of which can be left out.

use super::compact::{self, RoundRobin};
use super::options::Encoding;
use super::search::Search;
use super::{counting, general, portfolio};
use crate::lower::Problem;
use crate::model::{Amount, Constraint, Objective, Rule, RuleId};
use crate::{League, SolveError};

/// A list of up to this many rules is cut one rule at a time. A longer one is cut by halves first.
const MAX_SINGLY: usize = 16;

/// Hard rules that no season can meet together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The rules, a sentence each.
    pub rules: Vec<String>,
    /// What counting shows of the conflict, and what would mend it.
    pub reason: Option<String>,
    /// Whether a season was found for each way of leaving one rule out. False only if time ran out.
    pub minimal: bool,
}

/// `failed` must have proved its league impossible.
pub fn explain(failed: &Search<'_>) -> Result<Conflict, SolveError> {
    let mut options = failed.options.clone().encoding(Encoding::Staged).first_only();
    options.start.clear();
    let published = failed.problem.published;
    let mut suspect = failed.problem.league.clone();
    suspect.rules.retain(Rule::is_hard);
    suspect.rewards.clear();
    suspect.objective = Objective::Wishes;
    for division in &mut suspect.divisions {
        division.break_weight = 0;
        division.travel_weight = Amount::default();
    }
    let is_short = |league: &League| counting::shortage(&Problem::new(league, &[])).is_some();
    if is_short(&suspect) {
        suspect.own_rules = None;
        delete_rules(&mut suspect, |rest| Ok(failed.stop().is_none() && is_short(rest)))?;
    } else {
        let problem = Problem::new(&suspect, &[]);
        let search = failed.aside(&problem, &options);
        let core = match RoundRobin::of(&problem) {
            Some(round_robin) => compact::core(&search, &round_robin)?,
            None => general::core(&search, failed.state().nearest.as_ref().map_or(published, |(entries, _)| entries))?,
        };
        if let Some(core) = core {
            // These rules also decide which slots there are, so a core may rest on them without naming them.
            let shapes_slots = |rule: &Rule| {
                matches!(rule.constraint, Constraint::Played { .. } | Constraint::Kept(_) | Constraint::PutOff { .. })
            };
            let is_kept = |(at, rule): &(usize, Rule)| core.contains(&RuleId(*at)) || shapes_slots(rule);
            suspect.rules = std::mem::take(&mut suspect.rules)
                .into_iter()
                .enumerate()
                .filter(is_kept)
                .map(|(_, rule)| rule)
                .collect();
        }
    }

    let mut minimal = true;
    let mut is_impossible = |rest: &League| {
        if failed.stop().is_some() {
            minimal = false;
            return Ok(false);
        }
        let problem = Problem::new(rest, &[]);
        let search = failed.aside(&problem, &options);
        portfolio::find(&search)?;
        let state = search.state();
        minimal &= state.best.is_some() || state.is_proved;
        Ok(state.best.is_none() && state.is_proved)
    };
    if suspect.own_rules.is_some() && is_impossible(&League { own_rules: None, ..suspect.clone() })? {
        suspect.own_rules = None;
    }
    delete_rules(&mut suspect, is_impossible)?;
    let reason = counting::shortage(&Problem::new(&suspect, &[])).into_iter().chain(unused_time(&suspect));
    Ok(Conflict { reason: reason.reduce(|first, second| format!("{first} {second}")), ..of_all(&suspect, minimal) })
}

/// The conflict of all the hard rules of `league`.
pub fn of_all(league: &League, minimal: bool) -> Conflict {
    let own = league.own_rules.iter().map(|own| format!("The rules in {} must hold.", own.name));
    let hard = league.rules.iter().filter(|rule| rule.is_hard());
    Conflict { rules: hard.map(|rule| format!("{}.", rule.sentence)).chain(own).collect(), reason: None, minimal }
}

/// The proof holds for the rounds that the season has, and the organiser may have time for more.
fn unused_time(league: &League) -> Option<String> {
    let short = league.calendars.iter().find(|calendar| calendar.rounds.len() < calendar.max_rounds)?;
    Some(format!(
        "The season takes {} rounds, and there is time for {} by `last_day`: set `rounds` under [format] to give the teams byes.",
        short.rounds.len(),
        short.max_rounds
    ))
}

/// The deletion filter (Chinneck and Dravnieks, 1991): drops each rule without which the league is still impossible.
/// The format's rules come first in the list, and are tried first, so a conflict among the organiser's own is preferred.
fn delete_rules(
    league: &mut League,
    mut is_impossible: impl FnMut(&League) -> Result<bool, SolveError>,
) -> Result<(), SolveError> {
    let mut block = league.rules.len();
    loop {
        block = if league.rules.len() > MAX_SINGLY { block.min(league.rules.len()).div_ceil(2) } else { 1 };
        let mut at = 0;
        while at < league.rules.len() {
            let end = league.rules.len().min(at + block);
            let removed: Vec<Rule> = league.rules.drain(at..end).collect();
            if !is_impossible(league)? {
                league.rules.splice(at..at, removed);
                at = end;
            }
        }
        if block == 1 {
            return Ok(());
        }
    }
}
