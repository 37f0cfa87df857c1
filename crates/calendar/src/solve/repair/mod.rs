//! Mending a published schedule: after a postponement, a change of teams, or a new rule.

#[cfg(test)]
mod brute_force;
mod dead_ends;
mod make_up;
mod offers;
mod plan;
mod postpone;
mod republish;
mod standing;

use search_core::{Outcome, Stop};

use super::ending::Ending;
use super::solution::{Progress, Solution};
use super::supervisor::Job;
use super::{Encoding, Options};
use crate::{League, Schedule, SolveError};
use plan::Plan;

/// The share of the time for a search that has a longer season to fall back on.
const BRIEF_SHARE: f64 = 0.15;
/// The share of the time after which a search within the rounds gives way to one that goes beyond them.
const SHARE_WITHIN_ROUNDS: f64 = 0.85;

/// Makes `published` meet its league's hard rules by moving the fewest games. Among such repairs it looks briefly for
/// one of low cost.
///
/// A game never moves if it has a result, lies in the first `played` rounds, is `fixed`, or was moved by hand. One
/// that is `postponed` gets the first date that fits. The games of a team that has withdrawn are cancelled, and one that
/// joins late gets its own. Read the old schedule against the league as it now is, and pass that.
///
/// ```
/// let league: calendar::League = "team = [{ name = 'Ash' }, { name = 'Birch' }, { name = 'Cedar' }]
///     format = { legs = 1 }
///     dates = { first_day = 2027-09-04, spare = [2027-09-15] }".parse()?;
/// let listing = calendar::Listing::from_csv("round,home,away,status\n1,Ash,Birch,postponed\n2,Birch,Cedar\n3,Cedar,Ash")?;
/// let mended = calendar::reschedule(&listing.schedule(&league)?, 1, &Default::default(), |_| ())?;
/// let changes = mended.outcome.solved().unwrap().changes;
/// assert_eq!(changes[0].after.date.as_deref(), Some("2027-09-15"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If clingo refuses the user's own ASP, or is needed for that and not built in.
pub fn reschedule<'a>(
    published: &Schedule<'a>,
    played: usize,
    options: &Options,
    progress: impl Fn(Progress<'a>) + Sync,
) -> Result<Solution<'a>, SolveError> {
    let clock = options.start_clock();
    let mut options = Options { start: Vec::new(), ..options.clone().encoding(Encoding::Staged) };
    let mut plan = Plan::new(published, played, &options);
    // The rule that closes a ground has itself turned the weeks up to `last_day` into rounds. Its games are better put off
    // to those than fitted into them by the rules on legs and runs.
    if !options.extends && plan.has_unused_weeks() && plan.has_lost_a_ground() {
        options = options.extend();
        plan = Plan::new(published, played, &options);
    }
    if let Some(conflict) = dead_ends::find(&plan) {
        return Ok(Solution {
            outcome: Outcome::Unsolvable,
            conflict: Some(conflict),
            nearest: None,
            lower_bound: 0,
            signed_lower_bound: 0,
        });
    }
    let search = |plan: &Plan<'a>, league: League, share: f64, explains: bool| {
        let options = Options { time_limit: options.time_limit.mul_f64(share), explains, ..options.clone() };
        let job = Job { league, options, published: plan.entries.clone(), clock: clock.clone() };
        Ending::of(job, &progress, |entries| republish::republish(plan, entries))
    };
    let short = plan.shortened().map(|league| search(&plan, league, BRIEF_SHARE, false)).transpose()?;
    let is_fewest =
        |ending: &Ending| ending.state.best.as_ref().is_some_and(|best| best.score.moved == ending.state.floor.moved);
    let can_extend = !options.extends && published.league.calendars.iter().any(|calendar| !calendar.later.is_empty());
    // A ground that is lost for some weeks mostly forces a longer run of away games than the rules allow.
    let has_lost_ground = can_extend && plan.has_lost_a_ground();
    let mut ending = match short.filter(is_fewest) {
        Some(short) => short,
        None if has_lost_ground => search(&plan, plan.league.clone(), BRIEF_SHARE, false)?,
        None => search(&plan, plan.league.clone(), if can_extend { SHARE_WITHIN_ROUNDS } else { 1.0 }, true)?,
    };
    let was_refuted = ending.state.is_proved;
    if can_extend && ending.state.best.is_none() && ending.stop != Stop::Cancelled && (has_lost_ground || !was_refuted)
    {
        plan = Plan::new(published, played, &options.clone().extend());
        ending = search(&plan, plan.league.clone(), 1.0, was_refuted)?;
        // What was not tried to the end is not proved by a search that had other dates.
        ending.state.is_proved &= was_refuted;
        ending.conflict.take_if(|_| !was_refuted);
    }
    let offers = ending.state.best.as_mut().map(|best| offers::settle(&plan, &options, clock, &mut best.entries));
    ending.conflict.iter_mut().for_each(|conflict| dead_ends::add_advice(&plan, conflict));
    let is_optimal = ending.state.is_proved || ending.state.are_moves_proved;
    let lower_bound = ending.state.floor.cost;
    ending.conclude(is_optimal, lower_bound, |entries| {
        let (schedule, mut changes) = republish::republish(&plan, entries);
        offers.iter().for_each(|offers| offers.attach(&schedule, &mut changes));
        (schedule, changes)
    })
}
