//! Why a league is impossible: hard rules that cannot all hold, none of which can be left out.

use std::time::Instant;

use super::search::Search;
use super::{Encoding, Options, asp, bound, stages};
use crate::rules::Rule;
use crate::{League, SolveError};

/// Hard rules that no season can meet together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The rules, a sentence each.
    pub rules: Vec<String>,
    /// Where counting shows the conflict: the count, and what would mend it.
    pub reason: Option<String>,
    /// Whether a season was found for each way of leaving one rule out. False only if time ran out.
    pub minimal: bool,
}

/// `league` must be proved impossible.
pub fn explain(league: &League, options: &Options, started: Instant) -> Result<Conflict, SolveError> {
    let options = options.clone().encoding(Encoding::Staged).first_only();
    let options = Options { start: Vec::new(), ..options };
    let mut suspect = league.clone();
    suspect.rules.retain(Rule::is_hard);
    if bound::shortage(&suspect).is_some() {
        suspect.own_rules = None;
        let clock = Search::new(league, &options, started);
        leave_out_each(&mut suspect, |rest| Ok(clock.goes_on() && bound::shortage(rest).is_some()))?;
    } else if let Some(core) = asp::core(&Search::new(&suspect, &options, started))? {
        suspect.rules = core.into_iter().map(|rule| suspect.rules[rule].clone()).collect();
    }

    let mut minimal = true;
    let mut is_impossible = |rest: &League| {
        let search = Search::new(rest, &options, started);
        if search.goes_on() {
            stages::run(&search)?;
        }
        let state = search.state();
        minimal &= state.best.is_some() || state.is_proved;
        Ok(state.best.is_none() && state.is_proved)
    };
    if suspect.own_rules.is_some() && is_impossible(&League { own_rules: None, ..suspect.clone() })? {
        suspect.own_rules = None;
    }
    leave_out_each(&mut suspect, is_impossible)?;

    Ok(of_all(&suspect, minimal))
}

/// The conflict of all the hard rules of `league`.
pub fn of_all(league: &League, minimal: bool) -> Conflict {
    let own = league.own_rules.iter().map(|own| format!("The rules in {} must hold.", own.name));
    let hard = league.rules.iter().filter(|rule| rule.is_hard());
    let rules = hard.map(|rule| format!("{}.", rule.sentence)).chain(own).collect();
    Conflict { rules, reason: bound::shortage(league), minimal }
}

/// Drops each rule without which the league is still impossible. The format's rules come first in
/// the list, and are tried first, so that a conflict among the organiser's own is preferred.
fn leave_out_each(
    league: &mut League,
    mut is_impossible: impl FnMut(&League) -> Result<bool, SolveError>,
) -> Result<(), SolveError> {
    let mut at = 0;
    while at < league.rules.len() {
        let rule = league.rules.remove(at);
        if !is_impossible(league)? {
            league.rules.insert(at, rule);
            at += 1;
        }
    }
    Ok(())
}
