//! Many seeds of one league, spread over threads and machines. Their record is in JSON Lines, so that a killed run loses
//! one line at most.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use common::words::numbered_lines;
use search_core::threads::with_helpers;
use search_core::{Limits, Outcome, Shard, Stop};
use serde::{Deserialize, Serialize};

use super::solution::{Progress, Season, Solution};
use super::{Options, bound, solve};
use crate::lower::Problem;
use crate::{Audit, InputError, League, Listing, SolveError, amend, check, check_asp, render};

const KIND: &str = "calendar seeds";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    kind: String,
    version: u32,
    league: String,
}

/// One seed's search.
#[derive(Serialize, Deserialize)]
struct Line {
    seed: u64,
    /// A hash of the league as it then was.
    league: String,
    /// In seconds; `None` if it was cut short.
    budget: Option<f64>,
    /// `None` if it found no season.
    cost: Option<i64>,
    /// Only if it is the best so far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    season: Option<serde_json::Value>,
}

/// The seeds that have been searched for one league, and the best season that they found.
///
/// ```
/// use std::time::Duration;
/// use calendar::{Draft, Journal, Options};
///
/// let league = Draft::from_csv("team\nAsh\nBirch\nCedar\nDamson")?.build()?;
/// let options = Options::default().budget(Duration::from_secs(1));
/// let mut journal = Journal::new(&league);
/// let mut file = journal.header();
/// journal.search(4, "1/2".parse()?, &options, |line| file += line, |_| ())?;
///
/// let mut merged = Journal::new(&league);
/// merged.merge(&file)?;
/// assert!(merged.best_seed() == Some(0) && merged.solution().outcome.solved().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Journal<'a> {
    league: &'a League,
    /// For each seed, the largest budget that it has had.
    budgets: BTreeMap<u64, Duration>,
    best: Option<(u64, Solution<'a>)>,
    fingerprint: String,
    outdated: usize,
}

/// Lower is better. A proof that there is no season ends the matter.
fn rank(seed: u64, solution: &Solution<'_>) -> (u8, usize, i64, u64) {
    match (&solution.outcome, &solution.nearest) {
        (Outcome::Solved(season), _) => (0, season.audit.spare_games, season.audit.signed_cost, seed),
        (Outcome::Unsolvable, _) => (1, 0, 0, seed),
        (Outcome::Stopped(_), nearest) => {
            (2, nearest.as_ref().map_or(usize::MAX, |it| check(it).infeasibility as usize), 0, seed)
        }
    }
}

impl<'a> Journal<'a> {
    /// An empty one.
    pub fn new(league: &'a League) -> Self {
        Self { league, budgets: BTreeMap::new(), best: None, fingerprint: league.fingerprint(), outdated: 0 }
    }

    /// The first line of its file.
    pub fn header(&self) -> String {
        json_line(&Header { kind: KIND.to_owned(), version: VERSION, league: self.league.name.clone() })
    }

    /// Adds what a file has recorded. Each season in it is checked again, and a line that a kill has cut short is
    /// passed over. A seed that was searched before the league changed does not count, and its season is kept only if
    /// it is still one of this league's.
    ///
    /// # Errors
    /// If it is not such a file, or is of a league of another name.
    pub fn merge(&mut self, text: &str) -> Result<(), InputError> {
        let mut lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
        let header = lines.next().and_then(|(_, line)| serde_json::from_str::<Header>(line).ok());
        match header.filter(|header| header.kind == KIND) {
            None => return Err(InputError::new("this is not a journal of `calendar solve`")),
            Some(Header { version, .. }) if version > VERSION => {
                return Err(InputError::new(format!(
                    "this journal is of version {version}, and needs a later calendar"
                )));
            }
            Some(Header { league, .. }) if league != self.league.name => {
                return Err(InputError::new(format!("this journal is of {league}, and not of {}", self.league.name)));
            }
            Some(_) => {}
        }
        for (number, text) in lines {
            let fault = |cause: String| InputError::at(Some(number), cause);
            let line: Line = match serde_json::from_str(text) {
                Ok(line) => line,
                Err(error) if error.is_eof() => continue,
                Err(error) => return Err(fault(format!("this is not the record of a seed: {error}"))),
            };
            if let Some(solution) = line.season.as_ref().and_then(|season| self.restore(season)) {
                self.keep_if_best(line.seed, solution);
            }
            match line.budget.map(Duration::try_from_secs_f64).transpose().map_err(|error| fault(error.to_string()))? {
                _ if line.league != self.fingerprint => self.outdated += 1,
                Some(budget) => {
                    let had = self.budgets.entry(line.seed).or_default();
                    *had = budget.max(*had);
                }
                None => {}
            }
        }
        Ok(())
    }

    /// A file is trusted with no proof, so the season is optimal only if it meets the bound by counting.
    fn restore(&self, season: &serde_json::Value) -> Option<Solution<'a>> {
        let league = amend::before_the_season(self.league);
        let problem = Problem::new(&league, &[]);
        let schedule = Listing::from_json(&season.to_string()).ok()?.schedule(self.league).ok()?;
        let mut audit: Audit = check(&schedule);
        check_asp(&schedule, &mut audit).ok()?;
        // The checker lets an organiser agree on any day, but a search may use only the league's.
        let is_offered = schedule
            .entries()
            .all(|(game, booking)| league.has_game(game) && problem.slots.find(game, booking).is_some());
        (audit.infeasibility == 0 && is_offered).then_some(())?;
        let is_whole = league.teams.iter().all(|team| team.until.is_none());
        let floor = if is_whole { bound::score(&problem) } else { bound::Score::default() };
        let signed_lower_bound = floor.cost as i64 - problem.offset;
        let is_optimal =
            !league.has_open_totals && (audit.spare_games, audit.signed_cost) == (floor.spare, signed_lower_bound);
        let season =
            Season { cost: audit.cost, audit, schedule, is_optimal, method: "an earlier search", changes: Vec::new() };
        let lower_bound = signed_lower_bound.try_into().unwrap_or(0);
        Some(Solution {
            outcome: Outcome::Solved(season),
            conflict: None,
            nearest: None,
            lower_bound,
            signed_lower_bound,
        })
    }

    fn keep_if_best(&mut self, seed: u64, solution: Solution<'a>) -> bool {
        let is_best = self.best.as_ref().is_none_or(|(other, best)| rank(seed, &solution) <= rank(*other, best));
        // A proof holds for any season that is as good, whichever seed made it.
        let is_proved =
            |solution: &Solution<'_>| solution.outcome.as_ref().solved().is_some_and(|season| season.is_optimal);
        let earlier =
            self.best.as_ref().map(|(_, best)| best).filter(|best| matches!(best.outcome, Outcome::Solved(_)));
        let has_proof = is_proved(&solution) || earlier.is_some_and(is_proved);
        let bound = earlier.map(|best| best.signed_lower_bound).max(Some(solution.signed_lower_bound));
        if is_best {
            self.best = Some((seed, solution));
        }
        if let Some(((_, Solution { outcome: Outcome::Solved(season), lower_bound, signed_lower_bound, .. }), bound)) =
            self.best.as_mut().zip(bound)
        {
            season.is_optimal = has_proof;
            *signed_lower_bound = bound;
            *lower_bound = bound.try_into().unwrap_or(0);
        }
        is_best
    }

    fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(|(_, best)| match &best.outcome {
            Outcome::Solved(season) => season.is_optimal,
            Outcome::Unsolvable => true,
            Outcome::Stopped(_) => false,
        })
    }

    /// Searches its share of `seeds` seeds, which count up from that of `options`, each with that
    /// [budget](Options::budget). Each thread takes other seeds. It leaves out those that have had as much already, and
    /// stops at a proof. `record` is given each line for the file, and `progress` each season that is the best so far.
    ///
    /// # Errors
    /// As [`solve`].
    pub fn search(
        &mut self,
        seeds: u64,
        shard: Shard,
        options: &Options,
        record: impl FnMut(&str) + Send,
        progress: impl Fn(Progress<'a>) + Sync,
    ) -> Result<(), SolveError> {
        let league = self.league;
        let budget = options.time_limit;
        let deadline = options.limits.deadline();
        let done = self.budgets.clone();
        let own = (0..seeds).filter(|&number| shard.contains(number)).map(|number| options.seed.wrapping_add(number));
        let left = own.filter(|seed| done.get(seed).is_none_or(|&had| had < budget));
        let shown = self.best.as_ref().and_then(|(_, best)| best.outcome.as_ref().solved());
        let shown = Mutex::new(shown.map(|season| (0, season.audit.spare_games, season.audit.signed_cost)));
        let show = |best: Progress<'a>| {
            let rank = (best.audit.infeasibility, best.audit.spare_games, best.audit.signed_cost);
            let mut shown = shown.lock().unwrap_or_else(PoisonError::into_inner);
            if shown.is_none_or(|shown| rank < shown) {
                *shown = Some(rank);
                progress(best);
            }
        };
        let shared = Mutex::new((self, left, record));
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let work = || loop {
            let next =
                |(journal, left, _): &mut (&mut Self, _, _)| Iterator::next(left).filter(|_| !journal.is_settled());
            let Some(seed) = next(&mut lock()) else { return Ok(()) };
            let solution = solve(
                league,
                &options.clone().seed(seed).budget(budget).limits(Limits::none().until(&deadline)),
                show,
            )?;
            let season = solution.outcome.as_ref().solved();
            let cost = season.map(|season| season.audit.signed_cost);
            let file = season.and_then(|season| serde_json::from_str(&render::json(&season.schedule).ok()?).ok());
            let is_whole = deadline.reached().is_none();
            let (journal, _, record) = &mut *lock();
            let season = if journal.keep_if_best(seed, solution) { file } else { None };
            // A seed that was cut short is searched again, and a proof that there is no season is made again.
            let is_done = is_whole && (cost.is_some() || !journal.is_settled());
            if is_done || season.is_some() {
                let league = journal.fingerprint.clone();
                record(&json_line(&Line {
                    seed,
                    league,
                    budget: is_done.then_some(budget.as_secs_f64()),
                    cost,
                    season,
                }));
            }
            if !is_done {
                return Ok(());
            }
            journal.budgets.insert(seed, budget);
        };
        let (own, helped) = with_helpers((1..options.threads.get()).map(|_| work), work);
        helped.into_iter().fold(own, Result::and)
    }

    /// How many seeds have been searched to the end.
    pub fn searched(&self) -> usize {
        self.budgets.len()
    }

    /// How many of the lines that it has read are from before the league, or `calendar` itself, changed.
    pub fn outdated(&self) -> usize {
        self.outdated
    }

    /// The seed of the best season; the lowest, of several that are as good.
    pub fn best_seed(&self) -> Option<u64> {
        self.best.as_ref().filter(|(_, best)| matches!(best.outcome, Outcome::Solved(_))).map(|&(seed, _)| seed)
    }

    /// The best result of any seed.
    pub fn solution(&self) -> Solution<'a> {
        let nothing = || Solution {
            outcome: Outcome::Stopped(Stop::Expansions),
            conflict: None,
            nearest: None,
            lower_bound: 0,
            signed_lower_bound: 0,
        };
        self.best.as_ref().map_or_else(nothing, |(_, best)| best.clone())
    }
}

/// It is all ASCII, so that a line which is cut short still leaves a file of text.
fn json_line(value: &impl Serialize) -> String {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    serde_json::to_string(value).unwrap_or_default().encode_utf16().map(escaped).chain(["\n".to_owned()]).collect()
}
